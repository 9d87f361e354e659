//! The plain recursive search from the textbooks, run by
//! [`Solver::solve_by_textbook`].
//!
//! It is for learning and comparing, and far slower than [`Solver::solve`].
//! The programs in C, Java, Python, JavaScript and Prolog take exactly the same steps.

mod search;
mod walk;

use std::fmt;
use std::ops::ControlFlow;

use crate::solve::Session;
use crate::{GaveUp, Grid, Puzzle, Solver};
use search::{Event, Search};
pub use walk::{Change, Walk};

/// How the search chooses where to go on. Digits are always tried in ascending order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Algorithm {
    /// The first empty cell in reading order.
    Backtrack,
    /// The first cell with the fewest candidates.
    Fewest,
    /// As `Fewest`, but a digit with one place or none left in a unit goes before any guess.
    #[default]
    Singles,
}

impl Algorithm {
    /// Every algorithm, the plainest first.
    pub const ALL: &[Self] = &[Self::Backtrack, Self::Fewest, Self::Singles];

    /// `backtrack`, `fewest` or `singles`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Backtrack => "backtrack",
            Self::Fewest => "fewest",
            Self::Singles => "singles",
        }
    }
}

impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What a search that ran to its end found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The first solution, if there is any.
    pub solution: Option<Grid>,
    /// How often a digit was placed without a clash. Givens do not count.
    pub steps: u64,
}

/// The steps between two looks at the limits: a few milliseconds on the largest grid.
const STEPS_PER_CHECK: u64 = 256;

impl Solver {
    /// Solves by the plain [`textbook`](self) search instead of the engines, and counts its steps.
    /// A variant is [refused](GaveUp::Unsupported).
    pub fn solve_by_textbook(
        &mut self,
        puzzle: &Puzzle,
        algorithm: Algorithm,
    ) -> Result<Outcome, GaveUp> {
        let puzzle = puzzle.variant_free().map_err(GaveUp::Unsupported)?;
        let session = Session::new(self);
        session.check_limits()?;
        let mut steps = 0;
        let end = Search::run(puzzle, algorithm, |event| match event {
            // Boxed, since the result passes through thousands of stack frames.
            Event::Solved(solution) => ControlFlow::Break(Ok(Box::new(solution.clone()))),
            Event::Placed => {
                steps += 1;
                match (steps % STEPS_PER_CHECK == 0).then(|| session.check_limits()) {
                    Some(Err(gave_up)) => ControlFlow::Break(Err(gave_up)),
                    _ => ControlFlow::Continue(()),
                }
            }
        });
        Ok(Outcome { solution: end.break_value().transpose()?.map(|solution| *solution), steps })
    }
}

/// The first `limit` solutions: the oracle that the engines are tested against.
#[cfg(test)]
pub(crate) fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Grid> {
    let mut found = Vec::new();
    let _ = Search::run(puzzle.variant_free().unwrap(), Algorithm::Singles, |event| {
        if let Event::Solved(solution) = event {
            found.push(solution.clone());
        }
        if found.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found.truncate(limit);
    found
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::{boards, seeded};

    fn all_solutions(puzzle: &Puzzle, algorithm: Algorithm) -> std::collections::HashSet<Grid> {
        let mut found = std::collections::HashSet::new();
        let _ = Search::run(puzzle.variant_free().unwrap(), algorithm, |event| {
            if let Event::Solved(solution) = event {
                assert!(puzzle.is_solved_by(solution) && found.insert(solution.clone()));
            }
            ControlFlow::<()>::Continue(())
        });
        found
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn a_walk_replays_the_search(puzzle in boards(&[(2, 2), (2, 3), (3, 2)])) {
            for &algorithm in Algorithm::ALL {
                let outcome = Solver::new().solve_by_textbook(&puzzle, algorithm).unwrap();
                let (mut board, mut steps) = (puzzle.filled().into_owned(), 0);
                let mut walk = Walk::new(&puzzle, algorithm);
                for Change { cell, digit } in &mut walk {
                    let held = &mut board.digits_mut()[cell.index(puzzle.shape())];
                    prop_assert_ne!(*held == 0, digit == 0);
                    *held = digit;
                    steps += u64::from(digit != 0);
                }
                prop_assert_eq!(steps, outcome.steps);
                let end = outcome.solution.clone().unwrap_or_else(|| puzzle.filled().into_owned());
                prop_assert_eq!(board, end);
                prop_assert_eq!(walk.outcome(), Some(outcome));
            }
        }

        #[test]
        fn the_algorithms_find_the_same_solutions(puzzle in boards(&[(2, 2), (2, 3), (3, 2)])) {
            prop_assume!(solutions(&puzzle, 500).len() < 500);
            let plainest = all_solutions(&puzzle, Algorithm::Backtrack);
            prop_assert_eq!(&all_solutions(&puzzle, Algorithm::Fewest), &plainest);
            prop_assert_eq!(&all_solutions(&puzzle, Algorithm::Singles), &plainest);
        }
    }

    #[test]
    fn a_step_is_a_digit_placed_without_a_clash() {
        let steps = |text: &str, algorithm| {
            Solver::new().solve_by_textbook(&text.parse().unwrap(), algorithm).unwrap().steps
        };
        // Backtracking tries 2 and then 1 in r1c1 and r1c2 before it starts again with 4.
        assert_eq!(steps("...3..4114..3...", Algorithm::Backtrack), 12);
        assert_eq!(steps("...3..4114..3...", Algorithm::Fewest), 10);
        assert_eq!(steps("..33..4114..3...", Algorithm::Singles), 0);
    }

    #[test]
    fn the_deepest_search_fits_a_threads_stack_and_times_out() {
        let empty = Puzzle::new(crate::Shape::new(8, 8).unwrap(), &[0; 4096]).unwrap();
        let mut solver = Solver::new().time_limit(Duration::from_millis(300));
        assert_eq!(solver.solve_by_textbook(&empty, Algorithm::Fewest), Err(GaveUp::TimedOut));
    }
}
