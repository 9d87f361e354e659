//! The smallest line among a puzzle's equivalents.
//!
//! Both searches build it a row at a time, and keep every way to get the smallest rows so far.
//! `small` starts from all orders of the columns. `nine` orders a column only once it holds a given.

mod contest;
mod labels;
mod lines;
mod nine;
mod small;
mod stacks;

use super::error::{Cause, EquivalenceError};
use super::transform::{Transform, check_classic};
use crate::{Puzzle, Symbols};
#[cfg(test)]
pub(super) use small::smallest as by_all_orders;

/// The form that all equivalents of the puzzle share, and a transform that leads there.
///
/// It is the smallest of their lines, with a blank counting lowest, which Sudoku forums call
/// *minlex*. The givens may clash or fill the grid. A player's entries are left out.
///
/// # Errors
/// If the puzzle is larger than 9×9, is a variant, or has pencil marks.
pub fn canonical(puzzle: &Puzzle) -> Result<(Puzzle, Transform), EquivalenceError> {
    check(puzzle)?;
    let givens = puzzle.givens();
    let transform = givens.as_classic().map_or_else(|| small::smallest(givens), nine::smallest);
    let form = transform.grid(givens).with_symbols(Symbols::DIGITS).expect("there are nine digits");
    Ok((puzzle.with_givens(form), transform))
}

/// Whether [`canonical`] takes the puzzle.
#[inline]
pub fn check(puzzle: &Puzzle) -> Result<(), EquivalenceError> {
    check_classic(puzzle)?;
    match puzzle.shape().side() {
        side @ 10.. => Err(Cause::Size(side).into()),
        _ if puzzle.pencil_marks().is_some() => Err(Cause::PencilMarks.into()),
        _ => Ok(()),
    }
}
