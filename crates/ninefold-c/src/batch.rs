//! Feeds an array of digits to the solver, a part at a time, so that memory stays bounded.

use ninefold::{GaveUp, Puzzle, Shape, Solver};

use crate::failure::{Failure, Outcome};
use crate::pointers::{Input, Output};
use crate::settings::Settings;
use crate::status::Status;

/// The 9×9 puzzles of a part for each thread. The solver shares them out in this number too, so
/// that no answer depends on the threads.
const CLASSIC_SHARE: usize = 16_384;
const OTHER_SHARE: usize = 256;

pub struct Batch {
    pub settings: Settings,
    pub shape: Shape,
    pub puzzles: Input,
    pub statuses: Output<Status>,
}

impl Batch {
    /// Gives `store` each puzzle's index and its answer, if it has one. `store` returns the status
    /// of an answer. Fails as the first puzzle without an answer did, once all are done.
    pub fn run<A>(
        &self,
        ask: impl Fn(&mut Solver, &[Puzzle]) -> Vec<Result<A, GaveUp>>,
        store: impl Fn(usize, Option<&A>) -> Status,
    ) -> Outcome {
        let mut first_failure: Option<(usize, Failure)> = None;
        let mut record = |index: usize, outcome: Outcome<&A>| {
            let stored = store(index, outcome.as_ref().ok().copied());
            let status = outcome.as_ref().map_or_else(|failure| failure.status, |_| stored);
            self.statuses.set_row(index, &[status]);
            if let Err(failure) = outcome
                && first_failure.as_ref().is_none_or(|(first, _)| index < *first)
            {
                first_failure = Some((index, failure));
            }
        };
        let share = if self.shape == Shape::CLASSIC { CLASSIC_SHARE } else { OTHER_SHARE };
        let part = share * self.settings.threads();
        let (mut solver, mut indices, mut puzzles) = (self.settings.solver(), vec![], vec![]);
        let reading = self.settings.reading()?;
        let read = |digits: &[u8]| reading.ruled(Puzzle::new(self.shape, digits)?);
        for index in 0..self.puzzles.count() {
            match self.puzzles.with_row(index, read) {
                Ok(puzzle) => {
                    indices.push(index);
                    puzzles.push(puzzle);
                }
                Err(cause) => record(index, Err(Failure::invalid(cause))),
            }
            if puzzles.len() == part || index + 1 == self.puzzles.count() {
                for (index, answer) in indices.drain(..).zip(&ask(&mut solver, &puzzles)) {
                    record(index, answer.as_ref().map_err(|&reason| reason.into()));
                }
                puzzles.clear();
            }
        }
        first_failure.map_or(Ok(()), |(index, Failure { status, message })| {
            Err(Failure { status, message: format!("puzzles[{index}]: {message}") })
        })
    }
}
