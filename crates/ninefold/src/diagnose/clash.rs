//! What is wrong at a glance: a digit twice in a unit, or a broken rule.

use crate::sorting::sort_by_rank;
use crate::{Cell, Puzzle, Unit};

/// Two cells of a unit that hold the same digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The digit that both hold.
    pub digit: u8,
    /// A unit that they share: their row or column, if they also share a box or a region.
    pub unit: Unit,
}

/// Each repeat of a digit, paired with its first place in the unit.
pub(super) fn all(puzzle: &Puzzle) -> Vec<Clash> {
    let (layout, filled) = (puzzle.layout(), puzzle.filled());
    let (shape, digits) = (puzzle.shape(), filled.digits());
    let mut clashes = Vec::new();
    for (unit, members) in layout.units().into_iter().enumerate() {
        let unit = match Unit::at(unit, shape) {
            Unit::Box(number) if !layout.has_boxes() => Unit::Region(number),
            unit => unit,
        };
        let mut first_place = vec![None; shape.side() + 1];
        for index in members.into_iter().filter(|&index| digits[index] != 0) {
            let (digit, cell) = (digits[index], Cell::at(index, shape));
            let first = *first_place[usize::from(digit)].get_or_insert(cell);
            if first != cell {
                clashes.push(Clash { cells: [first, cell], digit, unit });
            }
        }
    }
    let place = |cell: Cell| cell.index(shape) as u32;
    sort_by_rank(&mut clashes, |clash| place(clash.cells[0]) << 16 | place(clash.cells[1]));
    clashes.dedup_by_key(|clash| clash.cells);
    clashes
}

/// The place of each rule that the filled cells break, with those cells.
pub(super) fn broken_rules(puzzle: &Puzzle) -> impl Iterator<Item = (usize, Vec<usize>)> {
    let (layout, filled) = (puzzle.layout(), puzzle.filled());
    let cells =
        puzzle.rules().iter().map(move |rule| layout.cells_that_break(rule, filled.digits()));
    cells.enumerate().filter(|(_, cells)| !cells.is_empty())
}
