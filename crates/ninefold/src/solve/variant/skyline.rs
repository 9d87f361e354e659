//! A row or column in which so many digits are higher than all before them.

use super::board::{Board, Outcome};
use super::digits::{self, Digits};

#[derive(Clone)]
pub(super) struct Skyline {
    pub cells: Vec<u8>,
    /// From 1 to the number of cells.
    pub seen: usize,
}

impl Skyline {
    #[inline(always)]
    pub fn propagate(&self, board: &mut Board) -> Outcome {
        let above = |digits: Digits| !digits::up_to(digits::lowest(digits));
        let below = |digits: Digits| digits::up_to(digits::highest(digits) - 1);

        // `tops[at][n]`: what the highest digit up to the cell at `at` can be, if `n + 1` are seen.
        let mut tops = [[0; 16]; 16];
        tops[0][0] = board.get(self.cells[0]);
        for at in 1..self.cells.len() {
            let (digits, before) = (board.get(self.cells[at]), tops[at - 1]);
            for n in 0..self.seen {
                // The highest of so many different digits is at least their number.
                tops[at][n] = before[n] & above(digits) & !digits::up_to(at as i32);
                if n > 0 {
                    tops[at][n] |= digits & above(before[n - 1]) & !digits::up_to(at as i32);
                }
            }
        }

        // Back from the end, keep the tops that lead to the right number.
        let mut wanted = [0; 16];
        wanted[self.seen - 1] = tops[self.cells.len() - 1][self.seen - 1];
        for at in (1..self.cells.len()).rev() {
            let (digits, before) = (board.get(self.cells[at]), tops[at - 1]);
            let mut allowed = 0;
            for n in 0..self.seen {
                let kept = wanted[n] & before[n] & above(digits);
                let raised = if n + 1 < self.seen { wanted[n + 1] & digits } else { 0 };
                allowed |= below(kept) | raised & above(before[n]);
                wanted[n] = kept | before[n] & below(raised);
            }
            board.narrow(self.cells[at], allowed);
        }
        board.narrow(self.cells[0], wanted[0]);
        Ok(())
    }
}
