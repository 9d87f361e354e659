//! What one line is, judged without its neighbours, and the cells that it holds.

use std::fmt;
use std::ops::Range;

use super::error::{Cause, ParseError};
use crate::{DigitSet, Shape, Symbols};

/// The longest line in bytes: five times a 64×64 in numbers.
pub(super) const LINE_LIMIT: usize = 1 << 16;

/// The widest row that is written without spaces, unless a longer alphabet is named.
const WIDEST_UNSPACED_ROW: usize = 25;

#[derive(Clone, Debug)]
pub(super) enum Line {
    Comment,
    Empty,
    /// A horizontal border.
    Rule,
    /// Only dashes: a border, or an empty row in a grid whose blank is `-`.
    Dashes(Row),
    /// Short enough to be a row of a grid.
    Row(Row),
    /// A whole puzzle, or what was meant as one. It ends any grid before it.
    Whole(Result<Row, ParseError>),
}

/// The cells of one line.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub line: u64,
    /// Never empty.
    pub cells: Vec<Cell>,
    /// Whether each cell is set apart from the next.
    pub spaced: bool,
    /// For each vertical border, the number of cells to its left.
    pub borders: Vec<usize>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub mark: Mark,
    pub line: u64,
    pub column: u32,
}

/// What is written in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Character(char),
    /// Written with several digits.
    Number(u16),
    /// Pencil marks, by rank.
    Candidates(DigitSet),
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(character) => write!(f, "{character:?}"),
            Self::Candidates(digits) => write!(f, "{digits:?}"),
            Self::Number(number) => write!(f, "{number}"),
        }
    }
}

impl Row {
    pub fn error(&self, cause: Cause) -> ParseError {
        cause.at(self.line, self.cells[0].column as usize)
    }

    /// An error that points just past the last cell.
    pub fn error_at_end(&self, cause: Cause) -> ParseError {
        cause.at(self.line, self.cells.last().map_or(1, |cell| cell.column as usize + 1))
    }

    /// The cells that are one character.
    pub fn characters(&self) -> impl Iterator<Item = char> + Clone {
        self.cells.iter().filter_map(|cell| match cell.mark {
            Mark::Character(character) => Some(character),
            _ => None,
        })
    }
}

/// Whether `character` stands for a blank wherever it is not a symbol. `0` has rules of its own.
pub(super) fn is_blank(character: char) -> bool {
    matches!(character, '.' | '_' | '-' | '*' | '?' | 'x' | 'X')
}

fn is_border(character: char) -> bool {
    matches!(character, '|' | '─'..='╿')
}

/// Tells what `bytes`, a line without its line feed, is. `symbols` are those the user named.
pub(super) fn classify(bytes: &[u8], line: u64, symbols: Option<&Symbols>) -> Line {
    let bad = |cause: Cause, offset: usize| {
        let column = String::from_utf8_lossy(&bytes[..offset]).chars().count() + 1;
        Line::Whole(Err(cause.at(line, column)))
    };
    let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
    let within_limit = &bytes[..bytes.len().min(LINE_LIMIT)];
    if let Some(offset) = memchr::memchr(b'\r', within_limit.trim_ascii_end()) {
        return bad(Cause::CarriageReturn, offset);
    }
    let comment = memchr::memchr(b'#', within_limit);
    let content = &within_limit[..comment.unwrap_or(within_limit.len())];
    if comment.is_some() && content.trim_ascii().is_empty() {
        return Line::Comment;
    }
    if bytes.len() > LINE_LIMIT {
        return bad(Cause::LongLine, LINE_LIMIT);
    }
    // Fields after the puzzle may be in any encoding.
    let text = String::from_utf8_lossy(content);
    // Files that were joined have a byte order mark at the start of each.
    let text = text.trim_start_matches('\u{feff}');
    let alphabet = symbols.and_then(Symbols::alphabet).unwrap_or("");
    if text.trim().is_empty() {
        return if comment.is_some() { Line::Comment } else { Line::Empty };
    }
    if is_rule(text, alphabet) {
        return Line::Rule;
    }
    Words::split(text, line, alphabet).into_line(alphabet)
}

fn is_rule(text: &str, alphabet: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '+' | '=' | '─' | '━' | '═') && !alphabet.contains(c);
    let is_drawing = |c: char| is_border(c) || c.is_whitespace() || "-+=*.:'".contains(c);
    text.chars().all(is_drawing) && text.contains(is_stroke)
}

/// A line split at spaces and borders, up to the first comma, semicolon or colon.
struct Words {
    /// A cell for each character.
    row: Row,
    words: Vec<Range<usize>>,
}

impl Words {
    fn split(text: &str, line: u64, alphabet: &str) -> Self {
        let cells = Vec::with_capacity(text.len());
        let mut row = Row { line, cells, spaced: false, borders: Vec::new() };
        let (mut words, mut start) = (Vec::new(), 0);
        for (character, column) in text.chars().zip(1..) {
            let ends_field = matches!(character, ',' | ';' | ':');
            let separates = ends_field || character.is_whitespace() || is_border(character);
            if !separates || alphabet.contains(character) {
                row.cells.push(Cell { mark: Mark::Character(character), line, column });
                continue;
            }
            if ends_field {
                break;
            }
            if start < row.cells.len() {
                words.push(start..row.cells.len());
                start = row.cells.len();
            }
            if is_border(character) {
                row.borders.push(words.len());
            }
        }
        if start < row.cells.len() {
            words.push(start..row.cells.len());
        }
        Self { row, words }
    }

    fn into_line(mut self, alphabet: &str) -> Line {
        let Some(first) = self.words.first().map(Range::len) else {
            return Line::Whole(Err(Cause::NotCells.at(self.row.line, 1)));
        };
        let only_dashes = self.row.characters().all(|character| character == '-');
        if only_dashes && !alphabet.contains('-') && !matches!(first, 81 | 256) {
            return Line::Dashes(self.as_spaced().unwrap_or_else(|| self.into_groups()));
        }
        if let Some(row) = self.as_spaced() {
            return row_or_whole(row, Shape::MAX_SIDE, alphabet);
        }
        let widest_row = match alphabet.chars().count() {
            0 => WIDEST_UNSPACED_ROW,
            // The margin lets a row with a cell too many stay in its grid.
            symbols => (symbols + 2).min(Shape::MAX_SIDE),
        };
        let even = self.words.iter().all(|word| word.len() == first);
        let is_rows = self.words.len() == first && even;
        let has_fields = first == 16 && self.words.len() > 1 && self.row.borders.is_empty();
        if !is_rows && (first > widest_row.max(WIDEST_UNSPACED_ROW) || has_fields) {
            self.row.cells.truncate(first);
            return Line::Whole(Ok(self.row));
        }
        let last_column = self.row.cells.last().map_or(0, |cell| cell.column as usize);
        let too_long = self.row.cells.len() > widest_row || last_column > Shape::MAX_SIDE;
        if !even && too_long && !is_prose(&self.row, alphabet) {
            let second = self.row.cells[first].column as usize;
            return Line::Whole(Err(Cause::UnevenGroups.at(self.row.line, second - 1)));
        }
        row_or_whole(self.into_groups(), widest_row, alphabet)
    }

    /// Reads each word as a cell, if the words allow it.
    fn as_spaced(&self) -> Option<Row> {
        let as_cell = |word: &Range<usize>| join(&self.row.cells[word.clone()]);
        let cells: Vec<Cell> = self.words.iter().map_while(as_cell).collect();
        let complete = cells.len() == self.words.len() || cells.len() > Shape::MAX_SIDE;
        // `12 34 56` is a row of six: where numbers have two digits, rows are longer.
        let width = self.words[0].len();
        let in_groups =
            width > 1 && self.words.len() <= 9 && self.words.iter().all(|word| word.len() == width);
        (complete && !in_groups && !cells.is_empty()).then(|| Row {
            line: self.row.line,
            cells,
            spaced: true,
            borders: self.row.borders.clone(),
        })
    }

    /// Reads each character as a cell. The gaps between words are borders.
    fn into_groups(self) -> Row {
        Row { borders: self.words.iter().map(|word| word.end).collect(), ..self.row }
    }
}

/// The one cell that a word stands for: a character, a number or a doubled blank.
fn join(word: &[Cell]) -> Option<Cell> {
    let digit = |cell: &Cell| match cell.mark {
        Mark::Character(character) => character.to_digit(10).map(|digit| digit as u16),
        _ => None,
    };
    match word {
        [cell] => Some(*cell),
        [cell @ Cell { mark: Mark::Character('.' | '_' | '-'), .. }, twin]
            if cell.mark == twin.mark =>
        {
            Some(*cell)
        }
        [tens, ones] => {
            Some(Cell { mark: Mark::Number(digit(tens)? * 10 + digit(ones)?), ..*tens })
        }
        _ => None,
    }
}

fn row_or_whole(row: Row, widest_row: usize, alphabet: &str) -> Line {
    if row.cells.len() < Shape::MIN_SIDE - 1 || is_prose(&row, alphabet) {
        Line::Whole(Err(row.error(Cause::NotCells)))
    } else if row.cells.len() > widest_row {
        Line::Whole(Ok(row))
    } else {
        Line::Row(row)
    }
}

/// Whether the line is plainly words, so that it need not wait for more rows to be refused.
fn is_prose(row: &Row, alphabet: &str) -> bool {
    let letters = row.characters().filter(|&c| c.is_lowercase() && !is_blank(c));
    if !alphabet.is_empty() || row.spaced || letters.clone().count() * 2 <= row.cells.len() {
        return false;
    }
    let repeats = letters.clone().enumerate().any(|(i, c)| letters.clone().take(i).any(|b| b == c));
    let blanks = row.characters().filter(|&c| is_blank(c)).count();
    row.cells.len() <= 9 || (repeats && blanks * 8 < row.cells.len())
}
