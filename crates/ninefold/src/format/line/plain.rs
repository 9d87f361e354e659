//! One puzzle on one line and nothing else, for a build that has no room for the whole reader.

use crate::format::model::decode;
use crate::format::model::error::ParseError;
use crate::format::model::mark::{Mark, is_blank};
use crate::format::model::options::Options;
use crate::format::model::row::{Cell, Row, Spacing};
use crate::grid::{Puzzle, Shape, Symbols};

/// Reads a cell from each character, as the whole reader would. `None` if that might not be what
/// the text means.
pub fn read_plain_line(
    text: &str,
    shape: Option<Shape>,
    symbols: Option<Symbols>,
) -> Option<Result<Puzzle, ParseError>> {
    let (text, options) = (text.trim_end(), Options { shape, symbols, ..Options::default() });
    let is_cell =
        |c: char| c.is_ascii_alphanumeric() || is_blank(c) || options.alphabet().contains(c);
    if text.is_empty() || !text.chars().all(is_cell) {
        return None;
    }
    let cell = |(character, column)| Cell { mark: Mark::Character(character), line: 1, column };
    let row = Row::new(text.chars().zip(1..).map(cell), Spacing::None);
    Some(decode::line(row, &options).map(|found| found.puzzle))
}
