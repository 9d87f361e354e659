//! The search of one puzzle: picks an engine, and checks the limits between its turns.

use super::engine::{Engine, Pause};
use super::learn::Learner;
use super::limits::{GaveUp, Watch};
use crate::{Grid, Puzzle};

/// The work between two looks at the limits: about a tenth of a millisecond.
const TURN: u64 = 100_000;

pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    engine: Learner,
    work: u64,
}

impl<'a> Search<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let shape = puzzle.shape();
        Self {
            puzzle,
            engine: Learner::new(shape.side(), shape.units(), puzzle.candidates()),
            work: 0,
        }
    }

    /// Goes on to the next solution, and tells whether there is one.
    pub fn advance(&mut self, watch: Watch<'_>) -> Result<bool, GaveUp> {
        loop {
            if self.work == 0 {
                watch.check()?;
                self.work = TURN;
            }
            match self.engine.advance(&mut self.work) {
                Pause::Solution => return Ok(true),
                Pause::Exhausted => return Ok(false),
                Pause::OutOfWork => self.work = 0,
            }
        }
    }

    pub fn next_solution(&mut self, watch: Watch<'_>) -> Result<Option<Grid>, GaveUp> {
        Ok(self.advance(watch)?.then(|| {
            let mut digits = vec![0; self.puzzle.shape().cell_count()];
            self.engine.write_solution(&mut digits);
            self.puzzle.filled_with(&digits)
        }))
    }
}
