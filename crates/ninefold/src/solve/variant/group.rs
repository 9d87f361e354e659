//! Cells that all differ, such as a row or a thermo.

use bytemuck::cast;

use super::board::{Board, Outcome, ensure};
use super::digits::{self, Digits};
use super::set::Set;

/// Its cells are peers, which is all that the rule demands. The group adds what follows when they
/// have only as many digits as cells, and so need each one.
#[derive(Clone)]
pub(super) struct Group {
    pub cells: Vec<u8>,
    /// The cells once more.
    set: Set,
}

impl Group {
    pub fn new(set: Set) -> Self {
        Self { cells: set.to_vec(), set }
    }

    /// `number` is its place among the constraints.
    #[inline(always)]
    pub fn propagate(&self, number: usize, board: &mut Board, peers: &[Set]) -> Outcome {
        // The digits with at least so many places.
        let (mut once, mut twice, mut thrice, mut often, mut fixed) = (0, 0, 0, 0, 0);
        let mut held = [0; 16];
        for (held, &cell) in held.iter_mut().zip(&self.cells) {
            let digits = board.get(cell);
            *held = digits;
            often |= thrice & digits;
            thrice |= twice & digits;
            twice |= once & digits;
            once |= digits;
            fixed |= if digits::is_fixed(digits) { digits } else { 0 };
        }
        if digits::count(once) != self.cells.len() {
            return ensure(digits::count(once) > self.cells.len());
        }

        let hidden = once & !twice & !fixed;
        if hidden != 0 {
            for &cell in &self.cells {
                let own = board.get(cell) & hidden;
                ensure(digits::is_fixed(own))?;
                board.narrow(cell, if own == 0 { Digits::MAX } else { own });
            }
            return Ok(());
        }

        let narrow = [twice & !thrice, thrice & !often];
        let known = board.narrow_digits.get_mut(number);
        let known = known.map_or([0; 2], |known| std::mem::replace(known, narrow));
        for digit in digits::each(narrow[0] & !known[0] | narrow[1] & !known[1]) {
            let places = digits::lanes_that_meet(cast(held), digit);
            // The first, the second and the last, which is the second again if there are two.
            let [a, b, c] =
                [places.trailing_zeros(), (places & (places - 1)).trailing_zeros(), places.ilog2()];
            let seen_by = |place: u32| peers[usize::from(self.cells[place as usize])];
            board.strike((seen_by(a) & seen_by(b) & seen_by(c)) - self.set, digit);
        }
        Ok(())
    }
}
