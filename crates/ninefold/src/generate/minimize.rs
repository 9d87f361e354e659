//! Taking givens from a puzzle that someone has set.

use rand::seq::SliceRandom;

use super::{attempt, symmetry};
use crate::solve::Session;
use crate::{GaveUp, Puzzle, Solver};

/// A puzzle with no given to spare, or why there is none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Minimized {
    /// It has the one solution of the puzzle that it came from.
    Unique(Puzzle),
    /// The puzzle has several solutions.
    Multiple,
    /// It has none.
    Unsolvable,
}

impl Solver {
    /// Removes givens for as long as one solution stays. The `seed` decides which are tried first.
    /// With `keeps_symmetry` they go in groups, so that every turn and reflection that left their
    /// pattern unchanged still does. Rules, entries and pencil marks count, and stay.
    ///
    /// ```
    /// use ninefold::Solver;
    /// use ninefold::generate::Minimized;
    ///
    /// let minimized = Solver::new().minimize(&"4123234114323214".parse()?, false, 1)?;
    /// assert!(matches!(minimized, Minimized::Unique(it) if it.to_string().matches('.').count() >= 10));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a limit is reached. The time limit holds for all of it together.
    pub fn minimize(
        &mut self,
        puzzle: &Puzzle,
        keeps_symmetry: bool,
        seed: u64,
    ) -> Result<Minimized, GaveUp> {
        let session = Session::new(self);
        match session.count(puzzle, 2)? {
            0 => return Ok(Minimized::Unsolvable),
            1 => {}
            _ => return Ok(Minimized::Multiple),
        }
        let mut groups = symmetry::groups_of_givens(puzzle.givens(), keeps_symmetry);
        // Else all full grids would lose their cells in one order, and get much the same pattern.
        let own = attempt::mixed(seed, puzzle.givens().digits().iter().map(|&digit| digit.into()));
        groups.shuffle(&mut attempt::random(own, 0));
        let mut fewest = puzzle.clone();
        for group in groups {
            let fewer = fewest.without_givens_in(&group);
            if session.is_unique(&fewer)? {
                fewest = fewer;
            }
        }
        Ok(Minimized::Unique(fewest))
    }
}
