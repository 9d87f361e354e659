//! `ninefold candidates`

use ninefold::{DigitSet, GaveUp, Puzzle, Solver, Verdict};

use crate::options::Common;
use crate::output::{Answer, Finding, Report};
use crate::pipeline::{Job, Outcome, Run, Stream};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Piped, each puzzle gets one line: a word for each cell in reading order, with the digits that it
holds in some solution. Otherwise the line is `unsolvable`, `invalid` or `timeout`.

Examples:
  ninefold candidates puzzle.txt
  ninefold candidates --rule diagonal --json puzzle.txt";

/// Show the digits that each cell holds in some solution
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Candidates {
    #[command(flatten)]
    common: Common,
}

impl Candidates {
    pub fn run(self) -> Result<Status, Failure> {
        Run::open(self.common)?.answer(Survey)
    }
}

/// A batch settles every puzzle that has at most one solution.
struct Survey;

impl Job for Survey {
    type Draft = Result<Verdict, GaveUp>;

    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft> {
        solver.check_batch(puzzles)
    }

    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome {
        let only = |&digit: &u8| DigitSet::from_iter([digit]);
        let cells = match draft {
            Ok(Verdict::Multiple(..)) => return Outcome::Unfinished,
            Ok(Verdict::Unique(solution)) => Ok(solution.digits().iter().map(only).collect()),
            Ok(Verdict::Unsolvable) => Ok(Vec::new()),
            Err(reason) => Err(*reason),
        };
        write(puzzle, cells, report)
    }

    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        write(puzzle, solver.candidates(puzzle), out.report)
    }
}

fn write(puzzle: &Puzzle, cells: Result<Vec<DigitSet>, GaveUp>, report: &mut Report) -> Outcome {
    let answer = match &cells {
        Ok(cells) if cells.iter().all(|set| set.is_empty()) => Answer::Word(Finding::Unsolvable),
        Ok(cells) => Answer::Candidates(cells),
        Err(_) => Answer::Word(Finding::Timeout),
    };
    report.answer(puzzle, answer);
    Outcome::from_solvable(answer.finding() != Finding::Unsolvable)
}
