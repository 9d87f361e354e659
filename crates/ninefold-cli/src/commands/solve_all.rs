//! `ninefold solve --all`

use std::time::{Duration, Instant};

use ninefold::{GaveUp, Puzzle, Solver, Verdict};

use crate::output::{Answer, Finding, Report};
use crate::pipeline::{Job, Outcome, Stream};

/// Solutions of a large grid or a variant that come further apart than this are printed one by one.
const SLOW: Duration = Duration::from_millis(1);

pub struct SolveAll {
    pub limit: u64,
}

impl SolveAll {
    /// Follows the last solution.
    fn sum_up(&self, puzzle: &Puzzle, count: u64, report: &mut Report) -> Outcome {
        report.answer(puzzle, Answer::Listed { count, limit: self.limit });
        Outcome::from_solvable(count > 0)
    }
}

impl Job for SolveAll {
    type Draft = Result<Verdict, GaveUp>;

    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft> {
        solver.check_batch(puzzles)
    }

    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome {
        match draft {
            Ok(Verdict::Unsolvable) => self.sum_up(puzzle, 0, report),
            Ok(Verdict::Unique(solution)) => {
                report.answer(puzzle, Answer::Solution(solution, Finding::Solved));
                self.sum_up(puzzle, 1, report)
            }
            Ok(Verdict::Multiple(..)) => Outcome::Unfinished,
            Err(_) => {
                report.answer(puzzle, Answer::Word(Finding::Timeout));
                Outcome::Answered
            }
        }
    }

    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        let may_be_slow = puzzle.shape().side() > 9 || puzzle.variant_free().is_err();
        let (mut count, mut flushed) = (0, Instant::now());
        let mut solutions = solver.solutions(puzzle);
        while let Some(solution) = solutions.next() {
            let Ok(solution) = solution else {
                out.report.answer(puzzle, Answer::Word(Finding::Timeout));
                return Outcome::Answered;
            };
            out.report.answer(puzzle, Answer::Solution(&solution, Finding::Solved));
            out.report.page.listed_solutions += 1;
            count += 1;
            if count == self.limit {
                break;
            }
            if out.is_full() || (may_be_slow && (count == 1 || flushed.elapsed() > SLOW)) {
                // The time limit is for the search, not for waiting on other output or the reader.
                let paused = Instant::now();
                out.flush();
                flushed = Instant::now();
                solutions.extend_time_limit(flushed - paused);
            }
        }
        self.sum_up(puzzle, count, out.report)
    }
}
