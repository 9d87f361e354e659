//! Bivalue universal graves, on the 9×9 grid.
//!
//! If every empty cell had two candidates and every digit two places in each unit, the solutions
//! would come in pairs. So one of the *surplus* candidates, which prevent that, is true.

use super::board::{Board, bits};
use super::cell_set::{
    UNITS, candidates_in, cells, cells_where, common_peers, digits_in, shared_units, subsets,
    units_of,
};
use super::{Candidate, Step, Technique};
use crate::{DigitSet, Unit};

pub(super) fn find(board: &Board) -> Option<Step> {
    let grave = Grave::of(board)?;
    if grave.marked.is_power_of_two() {
        return grave.step(56, None, candidates_in(board, grave.marked, !grave.digits));
    }
    grave.one_digit().or_else(|| grave.locked_digit()).or_else(|| grave.naked_subset())
}

struct Grave<'a> {
    board: &'a Board,
    /// The cells that have a surplus.
    marked: u128,
    surplus: [u64; 81],
    /// Every digit that is surplus somewhere.
    digits: u64,
}

impl<'a> Grave<'a> {
    fn of(board: &'a Board) -> Option<Self> {
        let marked = cells_where(board, |digits| digits.count_ones() > 2);
        let mut surplus = [0; 81];
        for cell in cells(marked) {
            for unit in units_of(cell) {
                let rivals = digits_in(board, marked & UNITS[unit] & !(1 << cell));
                for digit in bits(board.candidates(cell) & !rivals) {
                    surplus[cell] |=
                        u64::from(board.places(unit, digit).count_ones() != 2) << digit;
                }
            }
            // Nearly every position ends here, at its first cell.
            if (board.candidates(cell) & !surplus[cell]).count_ones() != 2 {
                return None;
            }
        }
        let is_buried = |&unit: &u128| {
            let mut counts = [0; 9];
            for cell in cells(unit) {
                bits(board.candidates(cell) & !surplus[cell]).for_each(|digit| counts[digit] += 1);
            }
            counts.iter().all(|&count| count == 0 || count == 2)
        };
        let digits = surplus.iter().fold(0, |all, digits| all | digits);
        (marked != 0
            && cells_where(board, u64::is_power_of_two) == 0
            && UNITS.iter().all(is_buried))
        .then_some(Self { board, marked, surplus, digits })
    }

    /// Type 2: the only surplus digit leaves the cells that see all its places.
    fn one_digit(&self) -> Option<Step> {
        if !self.digits.is_power_of_two() {
            return None;
        }
        self.step(57, None, candidates_in(self.board, common_peers(self.marked), self.digits))
    }

    /// Type 4: of two cells, one takes a digit that they share, and the other its surplus.
    fn locked_digit(&self) -> Option<Step> {
        let unit = shared_units(self.marked).next()?;
        let rest = |cell| self.board.candidates(cell) & !self.surplus[cell];
        let shared = cells(self.marked).fold(!0, |shared, cell| shared & rest(cell));
        if self.marked.count_ones() != 2 || !shared.is_power_of_two() {
            return None;
        }
        let lost = |cell: usize| candidates_in(self.board, 1_u128 << cell, rest(cell) & !shared);
        self.step(57, Some(unit), cells(self.marked).flat_map(lost).collect())
    }

    /// Type 3: the marked cells act as one cell of a naked subset.
    fn naked_subset(&self) -> Option<Step> {
        if self.digits.is_power_of_two() {
            return None;
        }
        let unmarked = cells_where(self.board, |digits| digits != 0) & !self.marked;
        shared_units(self.marked).find_map(|unit| {
            let others = unmarked & UNITS[unit];
            (1..=5).flat_map(|count| subsets(others, count)).find_map(|partners| {
                let (count, digits) = (partners.count_ones(), digits_in(self.board, partners));
                if digits.count_ones() != count + 1 || self.digits & !digits != 0 {
                    return None;
                }
                let eliminations = candidates_in(self.board, others & !partners, digits);
                self.step(57 + count as u8, Some(unit), eliminations)
            })
        })
    }

    fn step(&self, tenths: u8, unit: Option<usize>, eliminations: Vec<Candidate>) -> Option<Step> {
        (!eliminations.is_empty()).then(|| Step {
            cells: cells(self.marked).map(|cell| self.board.cell(cell)).collect(),
            digits: DigitSet(self.digits),
            units: unit.iter().map(|&unit| Unit::at(unit, self.board.shape())).collect(),
            eliminations,
            ..Step::new(Technique::Bug, tenths)
        })
    }
}
