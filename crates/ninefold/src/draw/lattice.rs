//! The straight lines of a printed grid.

use crate::Shape;

/// A straight line from one edge of the grid to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Border {
    /// It has this many rows above it.
    Level(usize),
    /// It has this many columns to its left.
    Upright(usize),
}

/// The lines round every cell.
pub fn cell_borders(shape: Shape) -> impl Iterator<Item = Border> {
    lattice(shape.side(), 0..shape.side(), 0..shape.side())
}

/// The lines round every box.
pub fn box_borders(shape: Shape) -> impl Iterator<Item = Border> {
    let (rows, columns) = (shape.bands(), shape.stacks());
    lattice(shape.side(), rows.map(|band| band.start), columns.map(|stack| stack.start))
}

/// The lines above `rows` and at the bottom, then those left of `columns` and at the right edge.
fn lattice(
    side: usize,
    rows: impl Iterator<Item = usize>,
    columns: impl Iterator<Item = usize>,
) -> impl Iterator<Item = Border> {
    rows.chain([side]).map(Border::Level).chain(columns.chain([side]).map(Border::Upright))
}

#[test]
fn wide_boxes_have_more_level_borders_than_upright_ones() {
    use Border::{Level, Upright};
    let borders: Vec<_> = box_borders(Shape::new(2, 3).unwrap()).collect();
    assert_eq!(
        borders,
        [Level(0), Level(2), Level(4), Level(6), Upright(0), Upright(3), Upright(6)]
    );
}
