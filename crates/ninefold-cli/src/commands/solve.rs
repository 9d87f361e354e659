//! `ninefold solve`

use std::slice;

use ninefold::format::Format;
use ninefold::textbook::Algorithm;
use ninefold::{GaveUp, Grid, Puzzle, Solver};
use ninefold_ports::Language;

use super::solve_all::SolveAll;
use super::{solve_textbook, solve_trace};
use crate::options::{self, Common};
use crate::output::{Answer, Finding, Report};
use crate::pipeline::{Job, Outcome, Run, Stream};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Piped, each puzzle gets one line: its solution, `unsolvable`, `invalid` or `timeout`.
With --lang, it is `error` if that language's program fails.

Examples:
  ninefold solve puzzle.txt
  ninefold solve ...3..4114..3...
  ninefold solve many.txt --timeout 2 --output solved.txt
  ninefold solve --rule diagonal --rule anti-knight puzzle.txt
  ninefold solve --to csv data-set.csv
  ninefold solve --all --limit 10 puzzle.txt
  ninefold solve --lang python --algorithm fewest puzzle.txt
  ninefold solve --algorithm backtrack --trace puzzle.txt";

/// Print a solution of each puzzle
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Solve {
    /// Print every solution, and an empty line after each puzzle
    #[arg(long)]
    all: bool,

    /// With --all, stop after N solutions of a puzzle
    #[arg(long, value_name = "N", requires = "all", value_parser = options::limit)]
    limit: Option<u64>,

    /// Run the textbook search in this language, instead of the fast engines
    #[arg(long, value_name = "LANGUAGE", value_parser = options::language_parser())]
    #[arg(ignore_case = true, conflicts_with_all = ["all", "limit"])]
    lang: Option<Language>,

    /// How the textbook search chooses its next move; alone it means --lang rust [default: singles]
    #[arg(long, value_parser = options::algorithm_parser())]
    #[arg(ignore_case = true, conflicts_with_all = ["all", "limit"])]
    algorithm: Option<Algorithm>,

    /// Show each digit that the textbook search places and takes back
    #[arg(long, conflicts_with_all = ["all", "limit", "lang", "to", "json", "parallel"])]
    trace: bool,

    /// Write the solutions in this format; csv keeps the other columns of a data set
    #[arg(long, value_name = "FORMAT", value_parser = options::format_parser())]
    #[arg(ignore_case = true, conflicts_with = "json")]
    to: Option<Format>,

    /// Give all threads to one puzzle at a time, for a hard puzzle
    #[arg(long, conflicts_with_all = ["all", "lang", "algorithm"])]
    parallel: bool,

    #[command(flatten)]
    common: Common,
}

impl Solve {
    pub fn run(self) -> Result<Status, Failure> {
        let mut run = Run::open(self.common)?.parallel(self.parallel);
        if let Some(format) = self.to {
            run = run.writing_solutions(format);
        }
        if self.trace {
            solve_trace::run(run, self.algorithm.unwrap_or_default())
        } else if self.lang.is_some() || self.algorithm.is_some() {
            let language = self.lang.unwrap_or(Language::Rust);
            solve_textbook::run(run, language, self.algorithm.unwrap_or_default())
        } else if self.all {
            run.in_paragraphs().answer(SolveAll { limit: self.limit.unwrap_or(u64::MAX) })
        } else {
            run.answer(SolveOne)
        }
    }
}

struct SolveOne;

impl Job for SolveOne {
    type Draft = Result<Option<Grid>, GaveUp>;

    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft> {
        solver.solve_batch(puzzles)
    }

    #[inline]
    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome {
        match draft {
            Ok(Some(solution)) => {
                report.answer(puzzle, Answer::Solution(solution, Finding::Solved))
            }
            Ok(None) => report.answer(puzzle, Answer::Word(Finding::Unsolvable)),
            Err(_) => report.answer(puzzle, Answer::Word(Finding::Timeout)),
        }
        Outcome::from_solvable(!matches!(draft, Ok(None)))
    }

    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        let puzzles = slice::from_ref(puzzle);
        let draft = self.draft(solver, puzzles).remove(0);
        let outcome = self.report(puzzle, &draft, out.report);
        if out.report.is_drawn() && matches!(draft, Ok(Some(_))) {
            // The proof can take far longer than the solution, which need not wait for it.
            out.flush();
            out.report.remark(match solver.count_batch(puzzles, 2)[0] {
                Ok(1) => "This is the only solution.",
                Ok(_) => "This solution is not the only one: `ninefold solve --all` lists them.",
                Err(_) => "The time ran out before it was known whether this is the only solution.",
            });
        }
        outcome
    }
}
