//! A digit twice in a unit.

use crate::{Cell, Grid, Unit};

/// Two cells of a unit that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The digit that both hold.
    pub digit: u8,
    /// A unit that they share: their row or column, if they also share a box.
    pub unit: Unit,
}

/// Each repeat of a digit, paired with its first place in the unit.
pub(super) fn all(grid: &Grid) -> Vec<Clash> {
    let (shape, digits) = (grid.shape(), grid.digits());
    let mut clashes = Vec::new();
    for (unit, members) in shape.units().enumerate() {
        let mut first_place = vec![None; shape.side() + 1];
        for index in members.filter(|&index| digits[index] != 0) {
            let (digit, cell) = (digits[index], Cell::at(index, shape));
            let first = *first_place[usize::from(digit)].get_or_insert(cell);
            if first != cell {
                clashes.push(Clash { cells: [first, cell], digit, unit: Unit::at(unit, shape) });
            }
        }
    }
    clashes.sort_by_key(|clash| clash.cells);
    clashes.dedup_by_key(|clash| clash.cells);
    clashes
}
