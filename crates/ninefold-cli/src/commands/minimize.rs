//! `ninefold minimize`

use ninefold::format::Format;
use ninefold::generate::Minimized;
use ninefold::{GaveUp, Puzzle, Solver};

use crate::options::{self, Common};
use crate::output::{Answer, Finding, Mode, Report};
use crate::pipeline::{Job, Outcome, Run};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Piped, each puzzle gets one line: the puzzle with no given to spare, or `multiple`, `unsolvable`,
`invalid` or `timeout`. A variant keeps its rules, and comes as JSON. Another seed may leave fewer.

Examples:
  ninefold minimize puzzle.txt
  ninefold minimize --keep-symmetry --seed 2 puzzle.txt
  ninefold minimize --timeout 60 hexadoku.txt";

/// Remove givens for as long as one solution stays
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Minimize {
    /// Remove them in groups, so that their pattern keeps every turn and reflection that it has
    #[arg(long)]
    keep_symmetry: bool,

    /// Decides which givens are tried first
    #[arg(long, value_name = "N", default_value = "0")]
    seed: u64,

    /// The format to write [default: a line, or JSON where that would lose something]
    #[arg(long, value_name = "FORMAT", value_parser = options::format_parser())]
    #[arg(ignore_case = true, conflicts_with = "json")]
    to: Option<Format>,

    #[command(flatten)]
    common: Common,
}

impl Minimize {
    pub fn run(self) -> Result<Status, Failure> {
        let run = Run::open(self.common)?;
        let run = match self.to {
            Some(format) if format != Format::Json => run.writing_puzzles(format),
            Some(_) => run.in_mode(Mode::Json),
            None if run.mode() == Mode::Lines => run.in_mode(Mode::Lossless),
            None => run,
        };
        run.answer(Digger { keeps_symmetry: self.keep_symmetry, seed: self.seed })
    }
}

struct Digger {
    keeps_symmetry: bool,
    seed: u64,
}

impl Job for Digger {
    type Draft = Result<Minimized, GaveUp>;

    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft> {
        puzzles
            .iter()
            .map(|puzzle| solver.minimize(puzzle, self.keeps_symmetry, self.seed))
            .collect()
    }

    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome {
        match draft {
            Ok(Minimized::Unique(fewer)) => report.answer(fewer, Answer::Itself(None)),
            Ok(Minimized::Unsolvable) => report.answer(puzzle, Answer::Word(Finding::Unsolvable)),
            Ok(_) => report.answer(puzzle, Answer::Word(Finding::Multiple)),
            Err(_) => report.answer(puzzle, Answer::Word(Finding::Timeout)),
        }
        Outcome::from_solvable(draft != &Ok(Minimized::Unsolvable))
    }
}
