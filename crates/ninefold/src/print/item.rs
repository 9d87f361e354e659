//! One puzzle of a book.

use super::error::{Cause, PrintError};
use crate::draw::HAS_VARIANTS;
use crate::logic::{Level, rate_up_to, reach};
use crate::solve::Session;
use crate::{GaveUp, Grid, Puzzle, Shape, Solver};

/// A puzzle, and what the book says about it.
#[derive(Clone, Debug)]
pub struct Item {
    pub(super) puzzle: Puzzle,
    pub(super) level: Option<Level>,
    pub(super) solution: Option<Grid>,
}

impl Item {
    /// The puzzle without a level or a solution.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, level: None, solution: None }
    }

    /// Names `level` above the puzzle.
    pub fn level(self, level: Level) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Names the level that [`Solver::rate`] finds, in far less time for a hard puzzle. A variant
    /// gets that of the hardest step that it needs, and is expert if that is beyond hard. A puzzle
    /// gets none unless it has one solution.
    ///
    /// # Errors
    /// If the solver gives up.
    pub fn rated(self, solver: &mut Solver) -> Result<Self, GaveUp> {
        let session = Session::new(solver);
        if !session.is_unique(&self.puzzle)? {
            return Ok(Self { level: None, ..self });
        }
        if HAS_VARIANTS && self.puzzle.is_variant() {
            let reach = reach(&self.puzzle.with_givens(self.puzzle.givens().clone()), Level::Hard);
            return Ok(self.level(if reach.open.is_empty() { reach.level } else { Level::Expert }));
        }
        // The slow techniques would only tell one extreme puzzle from another.
        let level = match rate_up_to(session, &self.puzzle, *Level::Expert.scores().end())? {
            Some((rating, _)) => rating.level(),
            None if self.puzzle.shape() == Shape::CLASSIC => Level::Extreme,
            // The techniques for other sizes end within this level.
            None => Level::Expert,
        };
        Ok(self.level(level))
    }

    /// Prints `solution` at the back.
    ///
    /// # Errors
    /// If it does not solve the puzzle.
    pub fn solution(self, solution: Grid) -> Result<Self, PrintError> {
        if !self.puzzle.is_solved_by(&solution) {
            return Err(Cause::FalseSolution.into());
        }
        Ok(Self { solution: Some(solution), ..self })
    }
}
