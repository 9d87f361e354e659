//! Solving: [`Solver`], and below it the engines, which know nothing of each other.

mod bare;
mod batch;
mod engine;
mod lanes;
#[cfg(test)]
mod large_tests;
mod learn;
mod limits;
mod parallel;
mod question;
mod search;
mod session;
mod share;
mod single;
mod sixteen;
mod solutions;
mod solver;
#[cfg(test)]
mod tests;

pub use limits::{CancelToken, GaveUp};
pub(crate) use session::Session;
pub use solutions::Solutions;
pub use solver::Solver;

use crate::{Grid, Puzzle};

/// Whether a puzzle has no solution, one or several, with the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// There is none.
    Unsolvable,
    /// There is exactly this one.
    Unique(Grid),
    /// There are these two, and perhaps more.
    Multiple(Grid, Grid),
}

/// Short cuts that search for as long as it takes. A [`Solver`] can be given limits.
impl Puzzle {
    /// Whether there is a solution. There is none if givens clash.
    pub fn is_solvable(&self) -> bool {
        unlimited(Solver::new().is_solvable(self))
    }

    /// A solution, if there is any.
    pub fn solve(&self) -> Option<Grid> {
        unlimited(Solver::new().solve(self))
    }

    /// Whether there is no solution, one or several.
    pub fn check(&self) -> Verdict {
        unlimited(Solver::new().check(self))
    }
}

fn unlimited<T>(answer: Result<T, GaveUp>) -> T {
    answer.expect("a solver without limits does not give up")
}
