//! `ninefold canonical`

use ninefold::collection::{canonical, check_canonical};
use ninefold::{Puzzle, Solver};

use crate::options::{Common, Table};
use crate::output::{Answer, Columns, Report};
use crate::pipeline::{Job, Outcome, Run};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
The form is the smallest line, with a blank counting lowest, over all orders of bands, stacks and
the lines within them, transposition and relabelling. Forums call it minlex. It is for classic
grids up to 9×9, which may be full or have clashes. --json also gives the transform.

Examples:
  ninefold canonical puzzle.txt
  ninefold canonical --json ...3..4114..3...
  ninefold canonical --to csv data-set.csv";

/// Print the form that each puzzle shares with its equivalents
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("timeout", |timeout| timeout.hide(true)))]
#[command(mut_arg("threads", |threads| threads.help("Work on N threads [default: all cores]")))]
pub struct Canonical {
    /// Write in this format
    #[arg(long, value_name = "FORMAT", ignore_case = true, conflicts_with = "json")]
    to: Option<Table>,

    #[command(flatten)]
    common: Common,
}

impl Canonical {
    pub fn run(self) -> Result<Status, Failure> {
        Run::open(self.common)?.undrawn().with_table(self.to, Columns::Canonical).answer(Smallest)
    }
}

struct Smallest;

impl Job for Smallest {
    type Draft = ();

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        check_canonical(puzzle).err().map(|error| error.to_string())
    }

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&self, puzzle: &Puzzle, (): &(), report: &mut Report) -> Outcome {
        let (form, transform) = canonical(puzzle).expect("it was not refused");
        report.answer(puzzle, Answer::Canonical(&form, &transform));
        Outcome::Answered
    }
}
