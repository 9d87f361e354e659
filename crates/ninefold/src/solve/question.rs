//! The things that can be asked of a puzzle, each defined once for single calls and for batches.

use super::Verdict;
use super::limits::{GaveUp, Watch};
use super::search::Search;
use crate::Grid;

pub(super) trait Question: Copy + Sync {
    type Answer: Send;

    /// The answer for a puzzle without solutions, from which all others are built up.
    const NONE: Self::Answer;
    /// Whether the answer is built by `add_solution`, rather than `set_count`.
    const KEEPS_SOLUTIONS: bool;

    /// The number of solutions that settles it.
    fn limit(self) -> u64;

    fn add_solution(_answer: &mut Self::Answer, _solution: Grid) {}

    fn set_count(_answer: &mut Self::Answer, _count: u64) {}

    #[inline]
    fn ask(self, search: &mut Search<'_>, watch: Watch<'_>) -> Result<Self::Answer, GaveUp> {
        let mut answer = Self::NONE;
        for _ in 0..self.limit() {
            if !search.advance(watch)? {
                break;
            }
            Self::add_solution(&mut answer, search.solution());
        }
        Ok(answer)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Solve;

impl Question for Solve {
    type Answer = Option<Grid>;
    const NONE: Option<Grid> = None;
    const KEEPS_SOLUTIONS: bool = true;

    fn limit(self) -> u64 {
        1
    }

    #[inline]
    fn add_solution(answer: &mut Option<Grid>, solution: Grid) {
        *answer = Some(solution);
    }
}

#[derive(Clone, Copy)]
pub(super) struct Check;

impl Question for Check {
    type Answer = Verdict;
    const NONE: Verdict = Verdict::Unsolvable;
    const KEEPS_SOLUTIONS: bool = true;

    fn limit(self) -> u64 {
        2
    }

    #[inline]
    fn add_solution(answer: &mut Verdict, solution: Grid) {
        *answer = match std::mem::replace(answer, Verdict::Unsolvable) {
            Verdict::Unsolvable => Verdict::Unique(solution),
            Verdict::Unique(first) | Verdict::Multiple(first, _) => {
                Verdict::Multiple(first, solution)
            }
        };
    }
}

#[derive(Clone, Copy)]
pub(super) struct CountUpTo(pub u64);

impl Question for CountUpTo {
    type Answer = u64;
    const NONE: u64 = 0;
    const KEEPS_SOLUTIONS: bool = false;

    fn limit(self) -> u64 {
        self.0
    }

    fn set_count(answer: &mut u64, count: u64) {
        *answer = count;
    }

    #[inline]
    fn ask(self, search: &mut Search<'_>, watch: Watch<'_>) -> Result<u64, GaveUp> {
        search.count(self.0, watch)
    }
}
