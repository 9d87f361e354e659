//! `ninefold solve`

use std::slice;

use ninefold::{GaveUp, Grid, Puzzle, Solver};

use super::solve_all::SolveAll;
use crate::args::{self, Common};
use crate::pipeline::{Job, Outcome, Run, Stream};
use crate::report::{Finding, Report};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Piped, each puzzle gets one line: its solution, `unsolvable`, `invalid` or `timeout`.

Examples:
  ninefold solve puzzle.txt
  ninefold solve ...3..4114..3...
  ninefold solve many.txt --timeout 2 --output solved.txt
  ninefold solve --all --limit 10 puzzle.txt";

/// Print a solution of each puzzle
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Solve {
    /// Print every solution, and an empty line after each puzzle
    #[arg(long)]
    all: bool,

    /// With --all, stop after N solutions of a puzzle
    #[arg(long, value_name = "N", requires = "all", value_parser = args::limit)]
    limit: Option<u64>,

    #[command(flatten)]
    common: Common,
}

impl Solve {
    pub fn run(self) -> Result<Status, Failure> {
        let run = Run::open(self.common)?;
        if self.all {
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
            Ok(Some(solution)) => report.solution(puzzle, solution, Finding::Solved),
            Ok(None) => report.finding(puzzle, Finding::Unsolvable),
            Err(_) => report.finding(puzzle, Finding::Timeout),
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
            out.report.line(match solver.count_batch(puzzles, 2)[0] {
                Ok(1) => "This is the only solution.",
                Ok(_) => "This solution is not the only one: `ninefold solve --all` lists them.",
                Err(_) => "The time ran out before it was known whether this is the only solution.",
            });
        }
        outcome
    }
}
