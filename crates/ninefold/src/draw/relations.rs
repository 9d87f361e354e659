//! What a player's board needs to light up cells. Cells are places in reading order, from 0.

use crate::{Puzzle, Unit};

/// The rows, the columns, and the boxes or regions, each with its cells.
pub fn units(puzzle: &Puzzle) -> Vec<(Unit, Vec<usize>)> {
    let (layout, shape) = (puzzle.layout(), puzzle.shape());
    let named = |(index, cells)| match Unit::at(index, shape) {
        Unit::Box(number) if !layout.has_boxes() => (Unit::Region(number), cells),
        unit => (unit, cells),
    };
    layout.units().into_iter().enumerate().map(named).collect()
}

/// For each cell, those that must differ from it.
pub fn peers(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    puzzle.layout().peers()
}

/// The cells whose givens or entries break a unit or a rule as they stand.
pub fn broken(puzzle: &Puzzle) -> Vec<usize> {
    puzzle.layout().broken_cells(puzzle.filled().digits())
}
