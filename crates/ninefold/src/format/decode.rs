//! Settles which symbols a puzzle is written in, and turns its cells into digits.

use std::slice;

use super::batch::Guesses;
use super::error::{Cause, ParseError};
use super::line::{Cell, Mark, Row, is_blank};
use super::options::Options;
use super::table::{Layout, Table};
use crate::{Grid, Puzzle, Shape, Symbols};

const LOWER_DIGITS: Symbols = Symbols::ascii("123456789abcdefghijklmnopqrstuvwxyz");
const LOWER_HEXADECIMAL: Symbols = Symbols::ascii("0123456789abcdef");
const LOWER_LETTERS: Symbols = Symbols::ascii("abcdefghijklmnopqrstuvwxyz");

/// A puzzle, the line where it starts, and what had to be guessed.
pub(super) type Decoded = (Puzzle, u64, Guesses);

/// Reads a document's lists: one for each row, or a single one of all the cells.
///
/// A blank is `Mark::Character('.')`, a number below ten is its character, a larger one is a
/// `Mark::Number`, and a list of candidates is a `Mark::Candidates`. No list may be empty.
pub(super) fn from_cells(rows: Vec<Vec<Cell>>, options: &Options) -> Result<Decoded, ParseError> {
    let row = |cells: Vec<Cell>| {
        Some(Row { line: cells.first()?.line, cells, spaced: true, borders: Vec::new() })
    };
    let mut table = Table::default();
    table.rows = rows.into_iter().filter_map(row).collect();
    let layout = match table.rows.len() {
        0 => Layout::Bad(Cause::NoPuzzle.at(1, 1)),
        1 => Layout::Line(table.rows.remove(0)),
        _ => Layout::Table(table),
    };
    decode(layout, options.symbols.as_ref())
}

/// Reads a document's string that holds a whole puzzle, and starts at `line` and `column`.
pub(super) fn from_string(
    text: &str,
    line: u64,
    column: u32,
    options: &Options,
) -> Result<Decoded, ParseError> {
    let cell = |(c, column)| Cell { mark: Mark::Character(c), line, column };
    let cells = text.chars().zip(column..).map(cell).collect();
    let row = Row { line, cells, spaced: false, borders: Vec::new() };
    decode(Layout::Line(row), options.symbols.as_ref())
}

/// The puzzle, the line where it starts, and what had to be guessed.
pub(super) fn decode(
    layout: Layout,
    named: Option<&Symbols>,
) -> Result<(Puzzle, u64, Guesses), ParseError> {
    let (rows, (shape, boxes_shown)) = match &layout {
        Layout::Line(row) => (slice::from_ref(row), (shape_of_line(row, named)?, false)),
        Layout::Table(table) => (&table.rows[..], table.shape()?),
        Layout::Bad(error) => return Err(error.clone()),
    };
    let text = Text { rows, shape };
    let (symbols, hexadecimal) = match named {
        Some(symbols) => (symbols.clone(), false),
        None => text.guess_symbols()?,
    };
    symbols.cover(shape).map_err(|error| rows[0].error(Cause::Alphabet(error)))?;
    let grid = Grid::from_checked(shape, &text.digits(&symbols)?, symbols);
    let wide_boxes = !boxes_shown && shape.box_rows() != shape.box_columns();
    Ok((grid.into(), rows[0].line, Guesses { hexadecimal, wide_boxes }))
}

fn shape_of_line(row: &Row, named: Option<&Symbols>) -> Result<Shape, ParseError> {
    let (count, side) = (row.cells.len(), row.cells.len().isqrt());
    if side * side == count && side >= Shape::MIN_SIDE {
        return Shape::from_side(side).map_err(|error| row.error(Cause::Size(error)));
    }
    // A stray character explains a wrong length better than the length does.
    let alphabet = named.and_then(Symbols::alphabet).unwrap_or("");
    for cell in &row.cells {
        if let Mark::Character(c) = cell.mark
            && !(c.is_ascii_alphanumeric() || is_blank(c) || alphabet.contains(c))
        {
            return Err(foreign(c).at(row.line, cell.column as usize));
        }
    }
    if count < Shape::MIN_SIDE * Shape::MIN_SIDE - 2 && Shape::from_side(count).is_ok() {
        return Err(row.error(Cause::MissingRows { found: 1, side: count }));
    }
    Err(row.error_at_end(Cause::CellCount(count)))
}

fn foreign(character: char) -> Cause {
    match character {
        char::REPLACEMENT_CHARACTER => Cause::NotUtf8,
        _ => Cause::Foreign(character),
    }
}

/// The right number of cells for a shape.
struct Text<'a> {
    rows: &'a [Row],
    shape: Shape,
}

/// How often each ASCII character occurs.
struct Census([usize; 128]);

impl Census {
    fn count(&self, characters: impl IntoIterator<Item = u8>) -> usize {
        characters.into_iter().map(|character| self.0[usize::from(character)]).sum()
    }

    /// Counts capitals and their small letters, but not X, which is often a blank.
    fn letters(&self, capitals: impl Iterator<Item = u8>) -> usize {
        self.count(capitals.filter(|&c| c != b'X').flat_map(|c| [c, c.to_ascii_lowercase()]))
    }
}

impl Text<'_> {
    /// Each cell with its line.
    fn cells(&self) -> impl Iterator<Item = (u64, &Cell)> {
        self.rows.iter().flat_map(|row| row.cells.iter().map(|cell| (row.line, cell)))
    }

    /// The line and column of the first cell that holds `character`, in either case.
    fn place_of(&self, character: char) -> (u64, usize) {
        let marks = [character, character.to_ascii_lowercase()].map(Mark::Character);
        let found = self.cells().find(|(_, cell)| marks.contains(&cell.mark));
        found.map_or((self.rows[0].line, 1), |(line, cell)| (line, cell.column as usize))
    }

    fn rows_where_zero_repeats(&self) -> usize {
        let mut zeros = [0; Shape::MAX_SIDE];
        for (index, (_, cell)) in self.cells().enumerate() {
            zeros[index / self.shape.side()] += usize::from(cell.mark == Mark::Character('0'));
        }
        zeros.iter().filter(|&&count| count > 1).count()
    }

    /// The symbols, and whether they are `0-F` where `1-G` fits as well.
    fn guess_symbols(&self) -> Result<(Symbols, bool), ParseError> {
        let mut census = Census([0; 128]);
        for (_, cell) in self.cells() {
            match cell.mark {
                Mark::Number(_) => return Ok((Symbols::NUMBERS, false)),
                Mark::Character(c) if c.is_ascii() => census.0[c as usize] += 1,
                _ => {}
            }
        }
        let side = self.shape.side();
        let (digits, letters) = (census.count(b'1'..=b'9'), census.letters(b'A'..=b'Z'));
        if side == 27 && letters == 0 && digits > 0 && !self.rows[0].spaced {
            return Err(self.rows[0].error(Cause::PencilMarks));
        }
        let zeros = census.count([b'0']);
        let other_blanks = census.count((0..128).filter(|&byte| is_blank(byte.into()))) > 0;
        let lower_case = census.count((b'a'..=b'z').filter(|&c| c != b'x')) * 2 > letters;
        let cased = |upper, lower| if lower_case { lower } else { upper };

        // Letters that `1-9A-…` does not reach at this size. A few among digits are typing errors.
        let late_letters = census.letters(b'A' + side.saturating_sub(9).min(26) as u8..=b'Z');
        if late_letters > digits || (side == 25 && digits == 0 && !self.rows[0].spaced) {
            return Ok((cased(Symbols::LETTERS, LOWER_LETTERS), false));
        }
        let has_g = census.letters(b'G'..=b'G') > 0;
        // Without a G, a repeat or two are slips in a full grid of `0-F`, and have to stay clashes.
        let slips = if has_g { 0 } else { 2 };
        let zero_is_symbol =
            side == 16 && zeros > 0 && (other_blanks || self.rows_where_zero_repeats() <= slips);
        if side > 9 && letters == 0 && !zero_is_symbol && (self.rows[0].spaced || side > 35) {
            return Ok((Symbols::NUMBERS, false));
        }
        if side == 16 && !has_g && (zero_is_symbol || zeros == 0) {
            let guessed = zeros == 0 && digits + letters > 0;
            return Ok((cased(Symbols::HEXADECIMAL, LOWER_HEXADECIMAL), guessed));
        }
        if side > 9 && zeros > 0 && other_blanks {
            let (line, column) = self.place_of('G');
            let cause =
                if side == 16 { Cause::ZeroAndG { line, column } } else { Cause::ZeroBesideBlanks };
            let (line, column) = self.place_of('0');
            return Err(cause.at(line, column));
        }
        Ok((cased(Symbols::DIGITS, LOWER_DIGITS), false))
    }

    fn digits(&self, symbols: &Symbols) -> Result<Vec<u8>, ParseError> {
        let side = self.shape.side();
        let key = Key::new(symbols, side);
        let mut digits = Vec::with_capacity(self.shape.cell_count());
        for (line, cell) in self.cells() {
            let Some(digit) = key.digit(cell.mark) else {
                let (row, column) = (digits.len() / side + 1, digits.len() % side + 1);
                let cause = match cell.mark {
                    Mark::Character(char::REPLACEMENT_CHARACTER) => Cause::NotUtf8,
                    mark => Cause::Symbol { row, column, mark, side, symbols: key.describe() },
                };
                return Err(cause.at(line, cell.column as usize));
            };
            digits.push(digit);
        }
        Ok(digits)
    }
}

/// The digit of each mark.
struct Key<'a> {
    alphabet: Option<&'a str>,
    side: usize,
    ascii: [Option<u8>; 128],
}

impl<'a> Key<'a> {
    fn new(symbols: &'a Symbols, side: usize) -> Self {
        let alphabet = symbols.alphabet();
        let mut ascii = std::array::from_fn(|byte| {
            (byte == usize::from(b'0') || is_blank(char::from(byte as u8))).then_some(0)
        });
        let used = alphabet.unwrap_or("123456789").chars().zip(1..=side as u8);
        // Either case will do, unless the other case is a symbol of its own.
        for spell in [char::to_ascii_lowercase, char::to_ascii_uppercase, char::clone] {
            for (symbol, digit) in used.clone().filter(|(symbol, _)| symbol.is_ascii()) {
                ascii[spell(&symbol) as usize] = Some(digit);
            }
        }
        Self { alphabet, side, ascii }
    }

    fn digit(&self, mark: Mark) -> Option<u8> {
        match mark {
            Mark::Character(c) if c.is_ascii() => self.ascii[c as usize],
            Mark::Character(c) => {
                let rank = self.alphabet?.chars().take(self.side).position(|symbol| symbol == c)?;
                Some(rank as u8 + 1)
            }
            Mark::Candidates(_) => Some(0),
            Mark::Number(number) => (self.alphabet.is_none() && usize::from(number) <= self.side)
                .then_some(number as u8),
        }
    }

    fn describe(&self) -> String {
        match self.alphabet {
            Some(alphabet) => alphabet.chars().take(self.side).collect(),
            None => format!("1 to {}", self.side),
        }
    }
}
