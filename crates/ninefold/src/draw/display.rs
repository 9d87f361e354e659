//! `Display` for grids and puzzles.

use std::fmt;

use super::{Frame, write_line};
use crate::{Grid, Puzzle};

/// One line in the grid's symbols, with `.` for a blank. `{:#}` gives rows with borders, which
/// also keep the shape of the boxes.
///
/// ```
/// let puzzle: ninefold::Puzzle = "...3..4114..3...".parse()?;
/// assert_eq!(
///     format!("{:#}", puzzle.givens()),
///     ". . | . 3\n. . | 4 1\n----+----\n1 4 | . .\n3 . | . ."
/// );
/// # Ok::<(), ninefold::format::ParseError>(())
/// ```
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return f.write_str(rows(self, true).trim_end_matches('\n'));
        }
        let mut line = Vec::with_capacity(self.digits().len());
        write_line(self, self.symbols(), &mut line);
        f.pad(&String::from_utf8_lossy(&line))
    }
}

/// The givens, as a [`Grid`] displays them. The rules are left out, and a jigsaw gets no borders.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() && !self.has_boxes() {
            return f.write_str(rows(self.givens(), false).trim_end_matches('\n'));
        }
        self.givens().fmt(f)
    }
}

fn rows(grid: &Grid, boxed: bool) -> String {
    let (shape, symbols) = (grid.shape(), grid.symbols());
    let are_numbers = symbols.alphabet().is_none();
    let width = |digit: u8| if are_numbers && digit > 9 { 2 } else { 1 };
    let cells = grid.digits().iter().map(|&digit| (symbols.label(digit), width(digit)));
    let frame = Frame { boxed, least_width: width(shape.side() as u8), ..Frame::OPEN };
    frame.draw(shape, &Vec::from_iter(cells))
}
