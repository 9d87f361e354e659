//! All that a guess changes. It is copied for each guess, so nothing is ever undone.

use super::digits::Digits;
use super::set::Set;

/// The board has no solution.
pub(super) struct Contradiction;

pub(super) type Outcome = Result<(), Contradiction>;

pub(super) fn ensure(holds: bool) -> Outcome {
    if holds { Ok(()) } else { Err(Contradiction) }
}

/// So many groups remember which digits they have looked at.
const REMEMBERED: usize = 64;

#[derive(Clone)]
pub(super) struct Board {
    /// The candidates of each cell. A `u8` indexes it without a check.
    cells: [Digits; 256],
    /// The cells whose digit has not yet been struck from their peers.
    pub open: Set,
    /// The cells whose loss of candidates has not yet been passed on. Only these can be empty.
    pub changed: Set,
    /// For the first groups, the digits that were last seen with two places, and with three.
    pub narrow_digits: [[Digits; 2]; REMEMBERED],
}

impl Board {
    pub fn new(candidates: impl Iterator<Item = Digits>) -> Self {
        let (mut cells, mut count) = ([0; 256], 0);
        for (cell, digits) in cells.iter_mut().zip(candidates) {
            (*cell, count) = (digits, count + 1);
        }
        let all = Set::below(count);
        Self { cells, open: all, changed: all, narrow_digits: [[0; 2]; REMEMBERED] }
    }

    /// A board on which only `cells` count.
    #[cfg(feature = "logic")]
    pub fn of_cells(cells: Set, candidates: impl Fn(u8) -> Digits) -> Self {
        let mut board = Self::new(std::iter::empty());
        cells.for_each(|cell| board.cells[usize::from(cell)] = candidates(cell));
        board.open = cells.filter(|cell| !super::digits::is_fixed(candidates(cell)));
        board
    }

    #[inline(always)]
    pub fn get(&self, cell: u8) -> Digits {
        self.cells[usize::from(cell)]
    }

    /// Keeps only the `allowed` candidates. A cell that is left empty is found when the change is
    /// passed on.
    #[inline(always)]
    pub fn narrow(&mut self, cell: u8, allowed: Digits) {
        let digits = &mut self.cells[usize::from(cell)];
        if *digits & !allowed != 0 {
            self.changed.insert(cell);
            *digits &= allowed;
        }
    }

    /// Strikes `digit` from those of `cells` that are open.
    #[inline(always)]
    pub fn strike(&mut self, cells: Set, digit: Digits) {
        let cells = cells & self.open;
        if cells.is_empty() {
            return;
        }
        let struck = cells.filter(|cell| {
            let digits = &mut self.cells[usize::from(cell)];
            std::mem::replace(digits, *digits & !digit) & digit != 0
        });
        self.changed |= struck;
    }

    /// One of `cells` holds `digit`, so no cell can that is a peer of all its places. The `own`
    /// cells are known not to need the news.
    #[inline(always)]
    pub fn point(&mut self, cells: &[u8], own: Set, digit: Digits, peers: &[Set]) {
        let mut common = self.open - own;
        for &cell in cells {
            let choices = [&peers[usize::from(cell)], &Set::FULL];
            common = common & *choices[usize::from(self.get(cell) & digit == 0)];
        }
        self.strike(common, digit);
    }
}
