//! The search one change at a time, for watching it.

use std::fmt;
use std::iter::FusedIterator;

use super::search::{Move, Search};
use super::{Algorithm, Outcome};
use crate::{Cell, Puzzle, Unsupported};

/// A cell that the search has filled or emptied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Change {
    /// The cell.
    pub cell: Cell,
    /// Its new digit, or 0 if it is empty again.
    pub digit: u8,
}

/// The changes that the search makes on its way to the first solution.
///
/// ```
/// use ninefold::textbook::{Algorithm, Walk};
///
/// let mut walk = Walk::new(&"...3..4114..3...".parse()?, Algorithm::Backtrack);
/// assert_eq!(walk.by_ref().filter(|change| change.digit == 0).count(), 2);
/// assert_eq!(walk.outcome().unwrap().steps, 12);
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
pub struct Walk {
    /// `None` once there is no solution to find.
    search: Option<Search>,
    /// The recursion's stack: each open cell, with the digits still to try in it.
    moves: Vec<Move>,
    /// Whether the last open cell is a dead end, so that the search is on its way back.
    is_returning: bool,
    is_solved: bool,
    steps: u64,
    refusal: Option<Unsupported>,
}

impl Walk {
    /// The search of `puzzle` before its first step. A variant is [refused](Self::refusal).
    pub fn new(puzzle: &Puzzle, algorithm: Algorithm) -> Self {
        let puzzle = puzzle.variant_free();
        let search = puzzle.ok().and_then(|puzzle| Search::start(puzzle, algorithm));
        let refusal = puzzle.err();
        Self { search, moves: Vec::new(), is_returning: false, is_solved: false, steps: 0, refusal }
    }

    /// Why there is no search, if the puzzle is a variant. Such a walk has no change and no outcome.
    pub fn refusal(&self) -> Option<Unsupported> {
        self.refusal
    }

    /// The digits placed so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What the search found, once the iterator has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        let has_ended = self.is_solved || self.search.is_none() && self.refusal.is_none();
        has_ended.then(|| Outcome {
            solution: self.search.as_ref().map(|search| search.board.clone()),
            steps: self.steps,
        })
    }
}

impl Iterator for Walk {
    type Item = Change;

    fn next(&mut self) -> Option<Change> {
        let search = self.search.as_mut()?;
        if !self.is_returning {
            let next = search.choose();
            self.is_solved = next.is_none();
            self.moves.push(next?);
        }
        while let Some((index, digits)) = self.moves.last_mut() {
            let (cell, held) =
                (Cell::at(*index, search.board.shape()), search.board.digits()[*index]);
            // A move without digits may name a cell that is not its own to empty.
            if self.is_returning && held != 0 {
                search.remove(*index, held);
                return Some(Change { cell, digit: 0 });
            }
            if *digits != 0 {
                let digit = digits.trailing_zeros() as u8 + 1;
                *digits &= *digits - 1;
                search.place(*index, digit);
                (self.steps, self.is_returning) = (self.steps + 1, false);
                return Some(Change { cell, digit });
            }
            self.moves.pop();
            self.is_returning = true;
        }
        self.search = None;
        None
    }
}

impl FusedIterator for Walk {}

impl fmt::Debug for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk").field("steps", &self.steps).finish_non_exhaustive()
    }
}
