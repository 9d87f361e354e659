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

/// Cells that must hold every digit once. Each kind is counted from 1 in reading order, and it
/// displays as `row 3`, `column 4` or `box 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// A box.
    Box(usize),
}

impl Unit {
    /// The unit that has this place in [`Shape::units`].
    pub(crate) const fn at(index: usize, shape: Shape) -> Self {
        let number = index % shape.side() + 1;
        match index / shape.side() {
            0 => Self::Row(number),
            1 => Self::Column(number),
            _ => Self::Box(number),
        }
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(number) => write!(f, "row {number}"),
            Self::Column(number) => write!(f, "column {number}"),
            Self::Box(number) => write!(f, "box {number}"),
        }
    }
}
