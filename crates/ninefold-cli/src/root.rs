//! The whole command line: the list of subcommands, and the help above them.

use std::ffi::OsString;

use clap::{Args, CommandFactory, FromArgMatches, Parser};
use ninefold::Solver;

use crate::commands::{
    candidates, canonical, check, completions, convert, count, dedupe, explain, generate, grade,
    hint, languages, man, minimize, print, race, rate, shuffle, solve, spare,
};
use crate::options::Reading;
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Examples:
  ninefold                                Pick a puzzle and a language from a menu
  ninefold solve puzzle.txt               Draw the solution
  ninefold solve ...3..4114..3...         Solve a puzzle typed in place
  ninefold solve many.txt -o solved.txt   Write a line for each puzzle
  ninefold check --json < many.txt        Tell which have exactly one solution
  ninefold count --limit 1000 puzzle.txt  Count solutions
  ninefold check --rule diagonal x.txt    Check it under a variant's rule
  ninefold candidates puzzle.txt          Show the digits that occur in some solution
  ninefold spare puzzle.txt               List the givens and rules that could go
  ninefold hint puzzle.txt                Say where to look next
  ninefold hint photo.jpg                 The same for a photo or a screenshot
  ninefold explain puzzle.txt             Solve it step by step
  ninefold rate many.txt                  Rate their difficulty
  ninefold generate --difficulty hard     Make a new puzzle
  ninefold generate --rule killer         Make a variant
  ninefold dedupe data-set.csv            Drop equivalent puzzles
  ninefold grade answers.csv              Tell which answers are right
  ninefold convert --to grid puzzle.sdk   Write a puzzle in another format
  ninefold print many.txt -o book.pdf     Make a puzzle book
  ninefold solve --lang java puzzle.txt   Run the textbook search in Java
  ninefold race puzzle.txt                Time it in every language

Exit status (the highest that applies):
  0 fine, 1 a puzzle has no solution, 2 bad input or usage, 3 gave up

Environment:
  NO_COLOR       Draw without colour
  NINEFOLD_SIMD  Cap the instruction set: avx512, avx2 or portable
  `ninefold languages` names those that choose a compiler or an interpreter";

/// Solve, check, count, explain, rate, generate and convert Sudokus from 4×4 to 64×64
#[derive(Parser)]
#[command(name = "ninefold", bin_name = "ninefold", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Check(check::Check),
    Count(count::Count),
    Candidates(candidates::Candidates),
    Spare(spare::Spare),
    Hint(hint::Hint),
    Explain(explain::Explain),
    Rate(rate::Rate),
    Generate(generate::Generate),
    Minimize(minimize::Minimize),
    Canonical(canonical::Canonical),
    Dedupe(dedupe::Dedupe),
    Shuffle(shuffle::Shuffle),
    Grade(grade::Grade),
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
            Self::Candidates(candidates) => candidates.run(),
            Self::Spare(spare) => spare.run(),
            Self::Hint(hint) => hint.run(),
            Self::Explain(explain) => explain.run(),
            Self::Rate(rate) => rate.run(),
            Self::Generate(generate) => generate.run(),
            Self::Minimize(minimize) => minimize.run(),
            Self::Canonical(canonical) => canonical.run(),
            Self::Dedupe(dedupe) => dedupe.run(),
            Self::Shuffle(shuffle) => shuffle.run(),
            Self::Grade(grade) => grade.run(),
            Self::Convert(convert) => convert.run(),
            Self::Print(print) => print.run(),
            Self::Race(race) => race.run(),
            Self::Languages(languages) => languages.run(),
            Self::Completions(completions) => completions.run(definition()),
            Self::Man(man) => man.run(definition()),
        }
    }
}

/// The description of the whole command line.
fn definition() -> clap::Command {
    let (version, level) = (env!("CARGO_PKG_VERSION"), Solver::instruction_set());
    Cli::command().long_version(format!("{version}\ninstruction set: {level}"))
}

pub fn parse(
    args: impl IntoIterator<Item = impl Into<OsString> + Clone>,
) -> Result<Command, clap::Error> {
    Ok(Cli::from_arg_matches(&definition().try_get_matches_from(args)?)?.command)
}

/// The options for the menu, if `args` holds nothing else.
pub fn parse_for_menu(args: &[OsString]) -> Option<Reading> {
    let matches = Reading::augment_args(clap::Command::new("ninefold")).try_get_matches_from(args);
    // The menu's searches know only classic rules.
    Reading::from_arg_matches(&matches.ok()?).ok().filter(|reading| reading.rules.is_empty())
}
