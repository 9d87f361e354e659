//! The slips in a killer that can be seen without solving it.

use crate::grid::rules::Kind;
use crate::{Cell, Puzzle, Rule};

/// What is wrong with cages that were meant to cover the grid.
pub(super) enum Slip {
    /// Each cell is in one cage, but the totals do not add up to the sum of all rows.
    Total { found: i32, needed: i32 },
    /// A few cells are in several cages or in none. Each comes with its number of cages.
    Cover(Vec<(Cell, usize)>),
}

pub(super) fn slip(puzzle: &Puzzle) -> Option<Slip> {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    let cages = Vec::from_iter(puzzle.rules().iter().filter(|rule| rule.kind() == Kind::Killer));
    if cages.is_empty() {
        return None;
    }
    let count = |cell: Cell| cages.iter().filter(|cage| cage.cells().contains(&cell)).count();
    let cells = (0..shape.cell_count()).map(|index| Cell::at(index, shape));
    let mut odd = Vec::from_iter(cells.map(|cell| (cell, count(cell))).filter(|cell| cell.1 != 1));
    if !odd.is_empty() {
        odd.sort_by_key(|&(_, cages)| cages == 0);
        // With more of them, the cages were not meant to cover the grid.
        return (odd.len() <= side / 2).then_some(Slip::Cover(odd));
    }
    let total = |cage: &&Rule| cage.numbers().first().copied();
    let found = cages.iter().map(total).sum::<Option<i32>>()?;
    let needed = (side * side * (side + 1) / 2) as i32;
    (found != needed).then_some(Slip::Total { found, needed })
}
