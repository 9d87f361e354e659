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
    pub fn propagate(&self, board: &mut Board, peers: &[Set]) -> Outcome {
        let (mut unmet, mut needed, mut taken) = (0, 0, [false; 4]);
        for &(class, count) in &self.demands {
            self.demand(class, count, board, [false; 4])?;
            let holders = self.cells.map(|cell| board.get(cell) & !class == 0);
            let missing = count.saturating_sub(holders.iter().filter(|&&holds| holds).count());
            taken = [0, 1, 2, 3].map(|at| taken[at] | holders[at]);
            if missing > 0 {
                (unmet, needed) = (unmet | class, needed + missing);
                if digits::is_fixed(class) {
                    board.point(&self.cells, class, peers);
                }
            }
        }
        self.demand(unmet, needed, board, taken)
    }

    /// At least `count` of the cells that are not `taken` hold a digit of `class`.
    fn demand(&self, class: Digits, count: usize, board: &mut Board, taken: [bool; 4]) -> Outcome {
        let able = [0, 1, 2, 3].map(|at| !taken[at] && board.get(self.cells[at]) & class != 0);
        let able_count = able.iter().filter(|&&is_able| is_able).count();
        if able_count == count {
            (0..4).filter(|&at| able[at]).for_each(|at| board.narrow(self.cells[at], class));
        }
        ensure(able_count >= count)
    }
}
