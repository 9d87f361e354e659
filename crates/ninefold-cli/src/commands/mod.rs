//! The subcommands, a file for each.

mod check;
mod completions;
mod convert;
mod convert_dimacs;
mod count;
mod explain;
mod generate;
mod hint;
pub mod languages;
mod man;
mod print;
mod race;
mod rate;
mod solve;
mod solve_all;
mod solve_textbook;

use crate::status::{Failure, Status};

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Count(count::Count),
    Hint(hint::Hint),
    Explain(explain::Explain),
    Rate(rate::Rate),
    Generate(generate::Generate),
    Convert(convert::Convert),
    Print(print::Print),
    Race(race::Race),
    Languages(languages::Languages),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Command {
    pub fn run(self) -> Result<Status, Failure> {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Check(check) => check.run(),
            Self::Count(count) => count.run(),
            Self::Hint(hint) => hint.run(),
            Self::Explain(explain) => explain.run(),
            Self::Rate(rate) => rate.run(),
            Self::Generate(generate) => generate.run(),
            Self::Convert(convert) => convert.run(),
            Self::Print(print) => print.run(),
            Self::Race(race) => race.run(),
            Self::Languages(languages) => languages.run(),
            Self::Completions(completions) => completions.run(),
            Self::Man(man) => man.run(),
        }
    }
}
