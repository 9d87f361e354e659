//! What a search had covered when it started over, so that it finds no solution twice.

use super::board::{Board, Outcome};
use super::digits::Digits;

/// One turn on the way down the tree of guesses.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub cell: u8,
    pub digits: Digits,
    /// Whether all has been seen that follows from the cell holding one of these digits.
    pub is_done: bool,
}

/// A step that is done is ruled out wherever the earlier steps that are not done hold.
#[derive(Clone)]
pub(super) struct Seen {
    pub path: Vec<Step>,
}

impl Seen {
    #[inline(always)]
    pub fn propagate(&self, board: &mut Board) -> Outcome {
        for step in &self.path {
            if step.is_done {
                board.narrow(step.cell, !step.digits);
            } else if board.get(step.cell) & !step.digits != 0 {
                break;
            }
        }
        Ok(())
    }
}
