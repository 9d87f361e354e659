//! One puzzle on one line and nothing else, for a build that has no room for the whole reader.

use super::one_line::is_stroke;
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
    let options = Options { shape, symbols, ..Options::default() };
    let cells = text.trim_matches(|c: char| c.is_ascii_whitespace() || c == '\u{feff}');
    let is_cell =
        |c: char| c.is_ascii_alphanumeric() || is_blank(c) || options.alphabet().contains(c);
    // Where spaces are the blanks, those at the ends are cells.
    let has_space_blanks = cells.len() < 81 && text.trim_end_matches(['\r', '\n']).len() == 81;
    if is_stroke(cells) || has_space_blanks || !cells.chars().all(is_cell) {
        return None;
    }
    let before = &text[..text.find(cells)?];
    let line = 1 + before.matches('\n').count() as u64;
    let first = 1 + before.chars().rev().take_while(|&c| c != '\n').count() as u32;
    let cell = |(character, column)| Cell { mark: Mark::Character(character), line, column };
    let row = Row::new(cells.chars().zip(first..).map(cell), Spacing::None);
    Some(decode::line(row, &options).map(|found| found.puzzle))
}
