//! `ninefold check`

use ninefold::{GaveUp, Puzzle, Solver, Verdict};

use crate::args::Common;
use crate::pipeline::{Job, Outcome, Run};
use crate::report::{Finding, Report};
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Piped, each puzzle gets one line, whose first word is `unique`, `multiple`, `unsolvable`,
`invalid` or `timeout`.

Examples:
  ninefold check puzzle.txt
  ninefold check many.txt | sort | uniq -c
  ninefold check --json many.txt";

/// Tell whether each puzzle has one solution, several or none
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Check {
    #[command(flatten)]
    common: Common,
}

impl Check {
    pub fn run(self) -> Result<Status, Failure> {
        let json = self.common.json;
        let run = Run::open(self.common)?;
        if json { run.answer(WithSolution) } else { run.answer(VerdictOnly) }
    }
}

struct VerdictOnly;

impl Job for VerdictOnly {
    type Draft = Result<u64, GaveUp>;

    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft> {
        solver.count_batch(puzzles, 2)
    }

    #[inline]
    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome {
        report
            .finding(puzzle, draft.map_or(Finding::Timeout, |count| Finding::from_count(count, 2)));
        Outcome::from_solvable(*draft != Ok(0))
    }
}

/// Also gives the solution that is unique.
struct WithSolution;

impl Job for WithSolution {
    type Draft = Result<Verdict, GaveUp>;

    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft> {
        solver.check_batch(puzzles)
    }

    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome {
        match draft {
            Ok(Verdict::Unique(solution)) => report.solution(puzzle, solution, Finding::Unique),
            Ok(Verdict::Multiple(..)) => report.finding(puzzle, Finding::Multiple),
            Ok(Verdict::Unsolvable) => report.finding(puzzle, Finding::Unsolvable),
            Err(_) => report.finding(puzzle, Finding::Timeout),
        }
        Outcome::from_solvable(!matches!(draft, Ok(Verdict::Unsolvable)))
    }
}
