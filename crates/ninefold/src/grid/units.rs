//! Rows, columns and boxes. All arithmetic on boxes is here, but for the fixed bit layouts of the
//! vector kernels.
//!
//! Everything counts from 0. Cells are numbered in reading order. Units are numbered kind by kind:
//! all rows, then all columns, then all boxes, each kind in reading order.

use std::fmt;
use std::ops::Range;

use super::Shape;

/// The number of units that a cell lies in. It is a constant so that loops over them unroll.
pub(crate) const UNITS_PER_CELL: usize = 3;

// The kinds of unit, in the order of their numbers.
pub(crate) const ROW: usize = 0;
pub(crate) const COLUMN: usize = 1;
pub(crate) const BOX: usize = 2;

/// Cells that must hold every digit once. Each kind is counted from 1 in reading order, and it
/// displays as `row 3`, `column 4`, `box 2` or `region 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// A row.
    Row(usize),
    /// A column.
    Column(usize),
    /// A box.
    Box(usize),
    /// A region of a jigsaw. Regions are counted by their first cells.
    Region(usize),
    /// A long diagonal: 1 falls from the left, and 2 rises.
    Diagonal(usize),
    /// A window of a windoku.
    Window(usize),
    /// Under the rule `disjoint`, the cells that have this place in their boxes.
    Group(usize),
    /// An extra region, counted in the order of the rules.
    Extra(usize),
}

impl Unit {
    /// The unit that has this place in [`Shape::units`].
    pub(crate) const fn at(index: usize, shape: Shape) -> Self {
        let number = index % shape.side() + 1;
        match index / shape.side() {
            ROW => Self::Row(number),
            COLUMN => Self::Column(number),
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
            Self::Region(number) => write!(f, "region {number}"),
            Self::Diagonal(1) => f.write_str("the falling diagonal"),
            Self::Diagonal(_) => f.write_str("the rising diagonal"),
            Self::Window(number) => write!(f, "window {number}"),
            Self::Group(number) => write!(f, "disjoint group {number}"),
            Self::Extra(number) => write!(f, "extra region {number}"),
        }
    }
}

impl Shape {
    /// The box, counted from 1, of the cell that has this place in reading order.
    // For the command. No promise covers it.
    #[doc(hidden)]
    pub fn box_of(self, cell: usize) -> usize {
        self.box_at(cell / self.side(), cell % self.side()) + 1
    }

    /// The shape whose boxes are turned on their side: 3x2 for 2x3.
    // For the command. No promise covers it.
    #[doc(hidden)]
    #[must_use]
    pub fn transposed(self) -> Self {
        // A shape without boxes has nothing to turn.
        Self::new(self.box_columns(), self.box_rows()).unwrap_or(self)
    }

    pub(crate) const fn unit_count(self) -> usize {
        UNITS_PER_CELL * self.side()
    }

    /// The places in [`units`](Self::units) of all rows, all columns or all boxes.
    #[inline]
    pub(crate) const fn units_of_kind(self, kind: usize) -> Range<usize> {
        kind * self.side()..(kind + 1) * self.side()
    }

    /// The cells of every unit.
    pub(crate) fn units(self) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        [ROW, COLUMN, BOX]
            .into_iter()
            .flat_map(move |kind| (0..self.side()).map(move |number| self.cells_of(kind, number)))
    }

    /// The cells of one row, column or box, in reading order.
    pub(crate) fn cells_of(
        self,
        kind: usize,
        number: usize,
    ) -> impl Iterator<Item = usize> + Clone {
        let side = self.side();
        // Every unit is a rectangle, and each kind of unit tiles the grid.
        let width = [side, 1, self.box_columns()][kind];
        let (height, across) = (side / width, side / width);
        let corner = number / across * height * side + number % across * width;
        (0..side).map(move |place| corner + place / width * side + place % width)
    }

    /// The row, column and box of a cell, as places in [`units`](Self::units).
    #[inline]
    pub(crate) const fn units_of(self, cell: usize) -> [usize; UNITS_PER_CELL] {
        let side = self.side();
        let (row, column) = (cell / side, cell % side);
        [ROW * side + row, COLUMN * side + column, BOX * side + self.box_at(row, column)]
    }

    /// The number of a cell's box among the boxes.
    #[inline]
    pub(crate) const fn box_at(self, row: usize, column: usize) -> usize {
        // A band has as many boxes as a box has rows.
        row / self.box_rows() * self.box_rows() + column / self.box_columns()
    }

    /// The rows of each band, from the top.
    pub(crate) fn bands(self) -> impl Iterator<Item = Range<usize>> + Clone {
        runs(self.box_columns(), self.box_rows())
    }

    /// The columns of each stack, from the left.
    pub(crate) fn stacks(self) -> impl Iterator<Item = Range<usize>> + Clone {
        runs(self.box_rows(), self.box_columns())
    }

    /// The boxes from the top left corner downwards and to the right. No two share a line.
    pub(crate) fn diagonal_boxes(self) -> impl Iterator<Item = usize> {
        let corners = self.bands().zip(self.stacks());
        corners.map(move |(band, stack)| self.box_at(band.start, stack.start))
    }

    /// How boxes are cut by columns and by rows, and then columns and rows by boxes.
    #[inline]
    pub(crate) fn crossings(self) -> [Crossing; 4] {
        let (height, width) = (self.box_rows(), self.box_columns());
        let run = |length: usize| (1_u64 << length) - 1;
        let box_column = (0..height).fold(0, |positions, row| positions | 1_u64 << (row * width));
        let crossing = |[kind, by]: [usize; 2],
                        [first, seen_from_other]: [u64; 2],
                        shift,
                        count| {
            Crossing { kind, by, first, seen_from_other, shift, count }
        };
        [
            crossing([BOX, COLUMN], [box_column, run(height)], 1, width),
            crossing([BOX, ROW], [run(width), run(width)], width, height),
            crossing([COLUMN, BOX], [run(height), box_column], height, width),
            crossing([ROW, BOX], [run(width), run(width)], width, height),
        ]
    }
}

fn runs(count: usize, length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    (0..count).map(move |run| run * length..(run + 1) * length)
}

/// How each unit of one `kind` is cut into `count` overlaps `by` the units of another.
#[derive(Clone, Copy)]
pub(crate) struct Crossing {
    pub kind: usize,
    pub by: usize,
    /// A bit for each position of the unit that lies in the first overlap.
    pub first: u64,
    /// The same for a unit of the other kind, and the first of its overlaps with this kind.
    pub seen_from_other: u64,
    /// The shift from one overlap to the next.
    pub shift: usize,
    pub count: usize,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_shape() -> impl Iterator<Item = Shape> {
        (2..=32).flat_map(|rows| (2..=32).filter_map(move |columns| Shape::new(rows, columns).ok()))
    }

    fn units(shape: Shape) -> Vec<Vec<usize>> {
        shape.units().map(Iterator::collect).collect()
    }

    #[test]
    fn units_are_rows_then_columns_then_boxes() {
        let shape = Shape::new(2, 3).unwrap();
        let units = units(shape);
        assert_eq!(units.len(), 18);
        assert_eq!(units[1], [6, 7, 8, 9, 10, 11]);
        assert_eq!(units[8], [2, 8, 14, 20, 26, 32]);
        assert_eq!(units[15], [15, 16, 17, 21, 22, 23]);
        assert_eq!(crate::Puzzle::new(shape, &[0; 36]).unwrap().cells_of(Unit::Box(4)), units[15]);
        assert!(shape.diagonal_boxes().eq([0, 3]));
        assert!(shape.transposed().diagonal_boxes().eq([0, 4]));
    }

    #[test]
    fn a_cell_names_the_units_that_hold_it() {
        for shape in every_shape() {
            let mut gathered = vec![Vec::new(); shape.unit_count()];
            for cell in 0..shape.cell_count() {
                shape.units_of(cell).into_iter().for_each(|unit| gathered[unit].push(cell));
            }
            assert_eq!(gathered, units(shape), "{shape}");
        }
    }

    #[test]
    fn an_overlap_is_all_that_two_units_share() {
        for shape in every_shape() {
            let crossings = shape.crossings();
            for Crossing { kind, by, first, seen_from_other, shift, count } in crossings {
                let other = crossings.iter().find(|other| (other.kind, other.by) == (by, kind));
                assert_eq!(other.unwrap().first, seen_from_other);
                let cells = shape.cells_of(kind, shape.side() - 1);
                let crossers: Vec<_> = cells.map(|cell| shape.units_of(cell)[by]).collect();
                assert_eq!(count * first.count_ones() as usize, shape.side());
                for start in (0..count).map(|overlap| overlap * shift) {
                    let shared = (0..shape.side()).filter(|&at| crossers[at] == crossers[start]);
                    assert_eq!(shared.map(|at| 1 << at).sum::<u64>(), first << start, "{shape}");
                }
            }
        }
    }
}
