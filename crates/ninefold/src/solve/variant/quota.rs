//! Cells among which certain digits must occur.

use super::board::{Board, Outcome, ensure};
use super::digits::{self, Digits};
use super::set::Set;

#[derive(Clone)]
pub(super) struct Quota {
    pub cells: [u8; 4],
    /// Classes of digits that do not overlap, each with how many cells must hold one of it.
    pub demands: Vec<(Digits, usize)>,
}

impl Quota {
    #[inline(always)]
    pub fn propagate(&self, board: &mut Board, peers: &[Set]) -> Outcome {
        let held = self.cells.map(|cell| board.get(cell));
        // A bit for each cell that may hold one of these digits.
        let able =
            |digits: Digits| (0..4).fold(0, |all, at| all | u8::from(held[at] & digits != 0) << at);
        let (mut unmet, mut needed, mut taken) = (0, 0, 0);
        for &(class, count) in &self.demands {
            let holders = able(class) & !able(!class);
            taken |= holders;
            if let Some(missing @ 1..) = count.checked_sub(holders.count_ones() as usize) {
                self.demand(class, count, able(class), board)?;
                (unmet, needed) = (unmet | class, needed + missing);
                if digits::is_fixed(class) {
                    board.point(&self.cells, Set::EMPTY, class, peers);
                }
            }
        }
        self.demand(unmet, needed, able(unmet) & !taken, board)
    }

    /// At least `count` of the `able` cells hold a digit of `class`.
    #[inline(always)]
    fn demand(&self, class: Digits, count: usize, able: u8, board: &mut Board) -> Outcome {
        let able_count = able.count_ones() as usize;
        if able_count == count {
            for at in (0..4).filter(|at| able >> at & 1 == 1) {
                board.narrow(self.cells[at], class);
            }
        }
        ensure(able_count >= count)
    }
}
