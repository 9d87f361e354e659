//! Cells next to each other. A cell is its place in reading order.

use crate::grid::rules::Kind;
use crate::{Cell, Rule, Shape};

/// Rows down and columns across.
pub(super) type Move = [isize; 2];

pub(super) const STRAIGHT: [Move; 4] = [[-1, 0], [0, -1], [0, 1], [1, 0]];
pub(super) const SLANTED: [Move; 4] = [[-1, -1], [-1, 1], [1, -1], [1, 1]];

pub(super) fn moved(side: usize, cell: usize, [down, across]: Move) -> Option<usize> {
    let row = (cell / side).checked_add_signed(down).filter(|&row| row < side)?;
    let column = (cell % side).checked_add_signed(across).filter(|&column| column < side)?;
    Some(row * side + column)
}

/// The cells that share an edge with `cell`.
pub(super) fn neighbours(side: usize, cell: usize) -> impl Iterator<Item = usize> {
    STRAIGHT.into_iter().filter_map(move |step| moved(side, cell, step))
}

pub(super) fn rule(kind: Kind, numbers: &[i32], cells: &[usize], shape: Shape) -> Rule {
    Rule::new(kind, numbers, Vec::from_iter(cells.iter().map(|&cell| Cell::at(cell, shape))))
}
