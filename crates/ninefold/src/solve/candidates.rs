//! The digits that occur in some solution.
//!
//! Each candidate is proved by a solution, ruled out, or open. A search asks for a solution in which
//! some cells hold open candidates, so that each one found proves many. The number of those cells
//! doubles after a success and halves after a failure. Only a failure with one cell rules anything out.

use super::{GaveUp, Session, Solver, Verdict};
use crate::sorting::sort_by_rank;
use crate::{DigitSet, Grid, Puzzle};

/// A search that steers several cells is only a short cut, so it gets these turns, and one more for
/// every few cells of the grid.
const STEERING_TURNS: usize = 10;

impl Solver {
    /// For each cell in reading order, the digits that it holds in some solution. All sets are empty
    /// if there is no solution. The time limit holds for all of it together.
    ///
    /// ```
    /// use ninefold::{Puzzle, Solver};
    ///
    /// let puzzle = Puzzle::from_rows([[0, 0, 1, 0], [0, 4, 0, 0], [0, 0, 0, 2], [0, 2, 0, 0]])?;
    /// let candidates = Solver::new().candidates(&puzzle)?;
    /// assert!(candidates[0].iter().eq([2]) && candidates[8].iter().eq([3, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn candidates(&mut self, puzzle: &Puzzle) -> Result<Vec<DigitSet>, GaveUp> {
        let session = Session::new(self);
        let mut proved = vec![DigitSet::default(); puzzle.shape().cell_count()];
        match session.check(puzzle)? {
            Verdict::Unsolvable => {}
            Verdict::Unique(solution) => prove(&mut proved, &solution),
            Verdict::Multiple(first, second) => {
                prove(&mut proved, &first);
                prove(&mut proved, &second);
                settle_the_rest(session, puzzle, &mut proved)?;
            }
        }
        Ok(proved)
    }
}

fn prove(proved: &mut [DigitSet], solution: &Grid) {
    for (set, &digit) in proved.iter_mut().zip(solution.digits()) {
        set.0 |= DigitSet::only(digit).0;
    }
}

fn settle_the_rest(
    session: Session<'_>,
    puzzle: &Puzzle,
    proved: &mut [DigitSet],
) -> Result<(), GaveUp> {
    let (mut possible, mut width) = (puzzle.candidates_left_by_units(), 1);
    let turns = (STEERING_TURNS + possible.len() / 8) as i64;
    loop {
        let open = |cell: usize| possible[cell] & !proved[cell].0;
        let mut cells = Vec::from_iter((0..possible.len()).filter(|&cell| open(cell) != 0));
        sort_by_rank(&mut cells, |&cell| open(cell).count_zeros());
        cells.truncate(width);
        let mut steered = possible.clone();
        cells.iter().for_each(|&cell| steered[cell] = open(cell));
        let steered = puzzle.narrowed(&steered);
        let found = match *cells {
            [] => return Ok(()),
            [_] => session.solve(&steered)?,
            _ => session.within(turns, |session| session.solve(&steered))?.flatten(),
        };
        match (found, &*cells) {
            (Some(solution), _) => {
                prove(proved, &solution);
                width = 2 * cells.len();
            }
            (None, &[cell]) => possible[cell] = proved[cell].0,
            (None, _) => width = cells.len() / 2,
        }
    }
}
