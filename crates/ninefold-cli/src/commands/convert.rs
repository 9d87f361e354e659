//! `ninefold convert`

use ninefold::format::Format;
use ninefold::{Puzzle, Solver, logic};

use super::convert_dimacs;
use crate::options::Common;
use crate::options::by_name;
use crate::output::{Answer, Report};
use crate::pipeline::{Job, Outcome, Run};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Nothing is solved. What the format cannot hold gets a warning on standard error.

Examples:
  ninefold convert pasted.txt
  ninefold convert --to grid ...3..4114..3...
  ninefold convert --to pencilmarks --candidates puzzle.txt
  ninefold convert --to csv collection.opensudoku --output collection.csv
  ninefold convert --to dimacs hexadoku.txt --output hexadoku.cnf
  ninefold convert --symbols 123456789ABCDEFG hexadoku.txt";

/// Write each puzzle in another format
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
#[command(mut_arg("timeout", |timeout| timeout.hide(true)))]
#[command(mut_arg("threads", |threads| threads.help("Work on N threads [default: all cores]")))]
pub struct Convert {
    /// The format to write
    #[arg(long, value_name = "FORMAT", value_parser = by_name(Target::all(), Target::name), ignore_case = true)]
    #[arg(default_value = "line", conflicts_with = "json")]
    to: Target,

    /// Fill in the pencil marks: in each empty cell, the digits that it does not see
    #[arg(long)]
    candidates: bool,

    #[command(flatten)]
    common: Common,
}

impl Convert {
    pub fn run(self) -> Result<Status, Failure> {
        let format = match self.to {
            _ if self.common.json => Format::Json,
            Target::Puzzles(format) => format,
            Target::Dimacs if self.candidates => {
                return Err(Failure::Puzzle("--to dimacs has no use for --candidates".into()));
            }
            Target::Dimacs => return convert_dimacs::run(self.common),
        };
        Run::open(self.common)?
            .writing_puzzles(format)
            .answer(Rewrite { marks_candidates: self.candidates })
    }
}

/// DIMACS is no [`Format`]: it cannot be read, and holds neither solutions nor several puzzles.
#[derive(Clone, Copy)]
enum Target {
    Puzzles(Format),
    Dimacs,
}

impl Target {
    fn all() -> Vec<Self> {
        Format::ALL.iter().copied().map(Self::Puzzles).chain([Self::Dimacs]).collect()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Puzzles(format) => format.name(),
            Self::Dimacs => "dimacs",
        }
    }
}

struct Rewrite {
    marks_candidates: bool,
}

impl Job for Rewrite {
    type Draft = ();

    const LARGEST_BATCHED_SIDE: usize = usize::MAX;

    fn draft(&self, _: &mut Solver, puzzles: &[Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&self, puzzle: &Puzzle, (): &(), report: &mut Report) -> Outcome {
        let marked = self.marks_candidates.then(|| with_candidates(puzzle));
        report.answer(marked.as_ref().unwrap_or(puzzle), Answer::Itself(None));
        Outcome::Answered
    }
}

fn with_candidates(puzzle: &Puzzle) -> Puzzle {
    let mut marks = logic::candidates(puzzle);
    // No marks at all would allow any digit.
    for (marks, &own) in marks.iter_mut().zip(puzzle.pencil_marks().unwrap_or_default()) {
        if marks.is_empty() {
            *marks = own;
        }
    }
    puzzle.clone().with_pencil_marks(&marks).expect("the marks are this puzzle's own")
}
