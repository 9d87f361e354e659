//! `ninefold spare`

use ninefold::{Puzzle, Solver, Verdict};

use crate::options::Common;
use crate::output::{Answer, Finding, Report};
use crate::pipeline::{Job, Outcome, Run, Stream};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Each given or rule that is listed could go alone, but two together may not.
Piped, each puzzle gets one line, whose first word is `spare`, `minimal`, `multiple`, `unsolvable`,
`invalid` or `timeout`. The givens and rules follow ` - `, between semicolons.

Examples:
  ninefold spare puzzle.txt
  ninefold spare --json --timeout 60 killer.json";

/// List the givens and rules that could go, with the solution still the only one
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Spare {
    #[command(flatten)]
    common: Common,
}

impl Spare {
    pub fn run(self) -> Result<Status, Failure> {
        Run::open(self.common)?.answer(Pruner)
    }
}

/// A puzzle takes a search for each given, so each is a task of its own.
struct Pruner;

impl Job for Pruner {
    type Draft = ();

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&self, _: &Puzzle, (): &(), _: &mut Report) -> Outcome {
        Outcome::Unfinished
    }

    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        let spare = solver.spare(puzzle);
        let answer = match &spare {
            Ok(spare) => match spare.verdict {
                Verdict::Unique(_) => Answer::Spare(spare),
                Verdict::Multiple(..) => Answer::Word(Finding::Multiple),
                Verdict::Unsolvable => Answer::Word(Finding::Unsolvable),
            },
            Err(_) => Answer::Word(Finding::Timeout),
        };
        out.report.answer(puzzle, answer);
        Outcome::from_solvable(answer.finding() != Finding::Unsolvable)
    }
}
