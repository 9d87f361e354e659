//! One line with its typography undone.

use super::error::{Cause, ParseError};
use super::line::{Cell, Mark, Row};

/// The most characters of a line that an error shows.
const EXCERPT_LENGTH: usize = 120;

/// A line in plain characters, each of which remembers where it was written. The methods that
/// take a `part` want a slice of [`plain`](Self::plain).
pub(super) struct Text<'a> {
    pub plain: String,
    pub line: u64,
    /// The symbols that the user named, or nothing.
    pub alphabet: &'a str,
    /// The column of each byte of `plain`, and of its end.
    columns: Vec<u32>,
}

impl<'a> Text<'a> {
    pub fn new(written: &str, line: u64, first_column: u32, alphabet: &'a str) -> Self {
        let mut plain = String::with_capacity(written.len());
        let (mut columns, mut column) = (Vec::with_capacity(written.len() + 1), first_column);
        for character in written.chars() {
            match character {
                _ if character.is_ascii() || alphabet.contains(character) => plain.push(character),
                // Files that were joined have a byte order mark at the start of each.
                '\u{feff}' if plain.is_empty() => continue,
                '\u{feff}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
                '…' => plain.push_str("..."),
                '‥' => plain.push_str(".."),
                '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '○' | '◯' => {
                    plain.push('.')
                }
                '‐'..='―' | '−' => plain.push('-'),
                '“' | '”' => plain.push('"'),
                '！'..='～' => plain.extend(char::from_u32(u32::from(character) - 0xfee0)),
                _ if character.is_whitespace() => plain.push(' '),
                _ => plain.push(character),
            }
            columns.resize(plain.len(), column);
            column = column.saturating_add(1);
        }
        columns.push(column);
        Self { plain, line, alphabet, columns }
    }

    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.plain.as_ptr().addr()
    }

    /// A cell in the place where `part` starts.
    pub fn cell(&self, part: &str, mark: Mark) -> Cell {
        Cell { mark, line: self.line, column: self.columns[self.offset(part)] }
    }

    /// A cell for each character.
    pub fn cells(&self, part: &str) -> impl Iterator<Item = Cell> {
        part.char_indices().map(move |(at, c)| self.cell(&part[at..], Mark::Character(c)))
    }

    /// A row of these cells, of which there is at least one.
    pub fn row(&self, cells: impl IntoIterator<Item = Cell>, spaced: bool) -> Row {
        Row::new(self.line, cells.into_iter().collect(), spaced)
    }

    pub fn error(&self, part: &str, cause: Cause) -> ParseError {
        cause.at(self.line, self.columns[self.offset(part)] as usize)
    }
}

/// The start of a line, safe to print.
pub(super) fn excerpt(written: &str) -> Box<str> {
    let shown = |c: char| match c {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
        _ if c.is_control() => '?',
        _ => c,
    };
    written.trim_start_matches('\u{feff}').chars().take(EXCERPT_LENGTH).map(shown).collect()
}
