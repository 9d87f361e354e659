//! Places in a grid.

use std::fmt;

use super::Shape;

/// A place in a grid. It displays as `r3c4`, and cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// Both count from 1.
    pub(crate) const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The cell that has this place in the reading order of `shape`.
    pub(crate) const fn at(index: usize, shape: Shape) -> Self {
        Self { row: (index / shape.side() + 1) as u8, column: (index % shape.side() + 1) as u8 }
    }

    /// Its row, counted from 1.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// Its column, counted from 1.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// Its place in [`Grid::digits`](crate::Grid::digits) of a grid of `shape`, counted from 0.
    pub const fn index(self, shape: Shape) -> usize {
        (self.row() - 1) * shape.side() + self.column() - 1
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row, self.column)
    }
}
