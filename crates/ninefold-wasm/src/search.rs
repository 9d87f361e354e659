//! A solver, and the search for every solution that it keeps going.

use std::time::Duration;

use ninefold::{GaveUp, Grid, Puzzle, Solutions, Solver};
use ninefold_bindings::Invalid;
use self_cell::{MutBorrow, self_cell};

pub fn solver(timeout_ms: Option<f64>) -> Result<Solver, Invalid> {
    let Some(milliseconds) = timeout_ms else { return Ok(Solver::new()) };
    let limit = Duration::try_from_secs_f64(milliseconds / 1000.0);
    let limit = limit.map_err(|_| Invalid("options.timeoutMs: expected a time from 0".into()))?;
    Ok(Solver::new().time_limit(limit))
}

// The iterator borrows its solver, which JavaScript has no way to keep for it.
self_cell!(
    pub struct Search {
        owner: (MutBorrow<Solver>, Puzzle),
        #[not_covariant]
        dependent: Solutions,
    }
);

impl Search {
    pub fn start(solver: Solver, puzzle: Puzzle) -> Self {
        Self::new((MutBorrow::new(solver), puzzle), |(solver, puzzle)| {
            solver.borrow_mut().solutions(puzzle)
        })
    }

    pub fn advance(&mut self) -> Result<Option<Grid>, GaveUp> {
        self.with_dependent_mut(|_, solutions| solutions.next()).transpose()
    }
}
