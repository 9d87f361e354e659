//! Settles which symbols a puzzle is written in, and turns its cells into digits.

use std::slice;

use super::batch::Guesses;
use super::error::{Cause, ParseError};
use super::line::{Cell, Line, Mark, Row, is_blank};
use super::options::Options;
use super::table::{Layout, Table};
use super::{Format, whole, words};
use crate::{DigitSet, Grid, Puzzle, Shape, Symbols};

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
    let row = |cells: Vec<Cell>| Some(Row::new(cells.first()?.line, cells, true));
    let mut rows: Vec<Row> = rows.into_iter().filter_map(row).collect();
    let layout = match rows.len() {
        0 => return Err(Cause::NoPuzzle.at(1, 1)),
        1 => Layout::Line { row: rows.remove(0), among_classics: false },
        _ => Layout::Table(Table { rows, ..Table::default() }),
    };
    decode(&layout, options)
}

/// Reads a document's string that holds a whole puzzle, and starts at `line` and `column`.
pub(super) fn from_string(
    text: &str,
    line: u64,
    column: u32,
    options: &Options,
) -> Result<Decoded, ParseError> {
    let text = super::text::Text::new(text, line, column, options.alphabet());
    let content = text.plain.trim();
    if content.is_empty() {
        return Err(Cause::EmptyField.at(line, column as usize));
    }
    let row = match whole::with_space_blanks(&text, &text.plain)
        .or_else(|| words::spaced(&text, content))
    {
        Some(row) => row,
        None => match words::grouped(&text, content, 0) {
            Line::Whole(row) if content.contains(char::is_whitespace) => row?,
            _ => whole::row_of(&text, content),
        },
    };
    decode(&Layout::Line { row, among_classics: false }, options)
}

pub(super) fn decode(layout: &Layout, options: &Options) -> Result<Decoded, ParseError> {
    let (rows, decoded) = match layout {
        Layout::Line { row, among_classics } => {
            (slice::from_ref(row), decode_line(row, *among_classics, options))
        }
        Layout::Table(table) => {
            let read =
                |(shape, shown)| Text { rows: &table.rows, shape }.read(shown, false, options);
            (&table.rows[..], table.shape(options.shape).and_then(read))
        }
    };
    decoded.map_err(|mut error| {
        if let Some(row) = rows.iter().find(|row| row.line == error.line()) {
            error.show(&row.excerpt);
        }
        error
    })
}

fn decode_line(row: &Row, among_classics: bool, options: &Options) -> Result<Decoded, ParseError> {
    let (rows, count, stated) =
        (slice::from_ref(row), row.cells.len(), options.shape.or(row.shape));
    if let Some(format) = options.format.filter(|_| options.wants_rows() && count > Shape::MAX_SIDE)
    {
        return Err(row.error(Cause::NotFormat(format)));
    }
    if let Some(shape) = shape_of_slots(row, stated, options) {
        return Text { rows, shape }.read(stated.is_some(), true, options);
    }
    let shape = match stated {
        Some(shape) if shape.cell_count() == count => shape,
        Some(shape) => {
            return Err(row.error_at_end(Cause::StatedSize { found: count, side: shape.side() }));
        }
        None => shape_of_line(row, options.symbols.as_ref())?,
    };
    let may_be_cut = stated.is_none() && !row.spaced && count < 81;
    if may_be_cut && count == 64 && (among_classics || starts_a_classic(row)) {
        return Err(row.error_at_end(Cause::CutShort));
    }
    let mut decoded = Text { rows, shape }.read(stated.is_some(), false, options)?;
    decoded.2.other_size = may_be_cut && among_classics;
    Ok(decoded)
}

/// Whether 64 cells break the rules as an 8×8, with either boxes, but not as the start of a 9×9.
fn starts_a_classic(row: &Row) -> bool {
    let is_sound = |(rows, columns): (usize, usize)| {
        let digit = |cell: &Cell| cell.mark.value().map_or(0, |value| value.min(255) as u8);
        let mut digits: Vec<u8> = row.cells.iter().map(digit).collect();
        digits.resize((rows * columns).pow(2), 0);
        Shape::new(rows, columns)
            .and_then(|shape| Grid::new(shape, &digits))
            .is_ok_and(|grid| !grid.has_clash())
    };
    is_sound((3, 3)) && !is_sound((2, 4)) && !is_sound((4, 2))
}

/// The shape, if the line has a slot for every candidate of every cell.
fn shape_of_slots(row: &Row, stated: Option<Shape>, options: &Options) -> Option<Shape> {
    let count = row.cells.len();
    let side = (Shape::MIN_SIDE..=Shape::MAX_SIDE).find(|side| side.pow(3) == count)?;
    if let Some(shape) = stated {
        return (shape.side() == side).then_some(shape);
    }
    // 64, 729 and 4096 are squares too.
    let values = || row.cells.iter().map(|cell| cell.mark.value().filter(|&value| value > 0));
    let is_slots = match count {
        _ if options.format == Some(Format::Sukaku) => true,
        _ if row.spaced || options.alphabet().chars().count() >= count.isqrt() => false,
        64 => {
            values().flatten().count() > 16
                && values()
                    .zip(0..)
                    .all(|(value, slot)| value.is_none_or(|value| value == slot % 4 + 1))
        }
        729 => values().flatten().all(|value| value <= 9),
        _ => true,
    };
    Shape::from_side(side).ok().filter(|_| is_slots)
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
    fn read(
        &self,
        boxes_shown: bool,
        has_slots: bool,
        options: &Options,
    ) -> Result<Decoded, ParseError> {
        let (shape, first) = (self.shape, &self.rows[0]);
        let (symbols, hexadecimal) = match &options.symbols {
            Some(symbols) => (symbols.clone(), false),
            None => self.guess_symbols()?,
        };
        let invalid = |error| first.error(Cause::Alphabet(error));
        symbols.cover(shape).map_err(invalid)?;
        let contents = if has_slots { self.slots(&symbols) } else { self.contents(&symbols) }?;
        let mut puzzle = Puzzle::from(Grid::from_checked(shape, &contents.givens, symbols));
        if contents.entries.iter().any(|&entry| entry != 0) {
            puzzle = puzzle.with_entries(&contents.entries).map_err(invalid)?;
        }
        if contents.marks.iter().any(|marks| !marks.is_empty()) {
            puzzle = puzzle.with_pencil_marks(&contents.marks).map_err(invalid)?;
        }
        let wide_boxes = !boxes_shown && shape.box_rows() != shape.box_columns();
        Ok((puzzle, first.line, Guesses { hexadecimal, wide_boxes, ..Guesses::default() }))
    }

    /// Each cell with its line.
    fn cells(&self) -> impl Iterator<Item = (u64, &Cell)> {
        self.rows.iter().flat_map(|row| row.cells.iter().map(|cell| (cell.line, cell)))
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
            zeros[index / self.shape.side() % Shape::MAX_SIDE] +=
                usize::from(cell.mark == Mark::Character('0'));
        }
        zeros.iter().filter(|&&count| count > 1).count()
    }

    /// The symbols, and whether they are `0-F` where `1-G` fits as well.
    fn guess_symbols(&self) -> Result<(Symbols, bool), ParseError> {
        let (mut census, has_written_marks) = (Census([0; 128]), self.has_written_marks());
        for (_, cell) in self.cells() {
            if matches!(cell.mark, Mark::Number(_)) && !has_written_marks {
                return Ok((Symbols::NUMBERS, false));
            }
            for character in cell.mark.characters().filter(char::is_ascii) {
                census.0[character as usize] += 1;
            }
        }
        let side = self.shape.side();
        let (digits, letters) = (census.count(b'1'..=b'9'), census.letters(b'A'..=b'Z'));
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

    fn has_written_marks(&self) -> bool {
        self.cells().any(|(_, cell)| matches!(cell.mark, Mark::Written(_)))
    }

    fn contents(&self, symbols: &Symbols) -> Result<Contents, ParseError> {
        let (side, has_written_marks) = (self.shape.side(), self.has_written_marks());
        let (key, mut contents) = (Key::new(symbols, side), Contents::new(self.shape));
        for (index, (_, cell)) in self.cells().enumerate() {
            let refused = || key.refuse(cell, index);
            let mark = match cell.mark {
                Mark::Number(number @ ..100) if has_written_marks && side > 9 => {
                    Mark::Written(1 << (number / 10) | 1 << (number % 10))
                }
                mark => mark,
            };
            match mark {
                Mark::Entered(c) => {
                    contents.entries[index] = key.digit(Mark::Character(c)).ok_or_else(refused)?
                }
                Mark::Candidates(digits) | Mark::Remaining(digits)
                    if digits.iter().any(|digit| usize::from(digit) > side) =>
                {
                    return Err(refused());
                }
                Mark::Candidates(digits) => contents.allow(index, digits),
                Mark::Remaining(digits) => contents.marks[index] = digits,
                Mark::Written(_) => {
                    let digit = |c| key.digit(Mark::Character(c)).filter(|&digit| digit != 0);
                    contents.allow(
                        index,
                        mark.characters().map(digit).collect::<Option<_>>().ok_or_else(refused)?,
                    );
                }
                _ => contents.givens[index] = key.digit(mark).ok_or_else(refused)?,
            }
        }
        Ok(contents)
    }

    /// Reads a line that has a slot for every candidate.
    fn slots(&self, symbols: &Symbols) -> Result<Contents, ParseError> {
        let side = self.shape.side();
        let (key, mut contents) = (Key::new(symbols, side), Contents::new(self.shape));
        for (index, slots) in self.rows[0].cells.chunks(side).enumerate() {
            let (row, column, mut digits) =
                (index / side + 1, index % side + 1, DigitSet::default());
            for (cell, slot) in slots.iter().zip(1..) {
                match key.digit(cell.mark).ok_or_else(|| key.refuse(cell, index))? {
                    0 => {}
                    digit if digit == slot => digits.0 |= DigitSet::only(digit).0,
                    _ => {
                        let slot = symbols.label(slot).to_string();
                        let cause = Cause::Slot { row, column, mark: cell.mark, slot };
                        return Err(cause.at(cell.line, cell.column as usize));
                    }
                }
            }
            if digits.is_empty() {
                return Err(
                    Cause::NoCandidate { row, column }.at(slots[0].line, slots[0].column as usize)
                );
            }
            // A cell that allows every digit has no marks.
            if digits.len() < side {
                contents.allow(index, digits);
            }
        }
        Ok(contents)
    }
}

/// What each cell holds.
struct Contents {
    givens: Vec<u8>,
    entries: Vec<u8>,
    marks: Vec<DigitSet>,
}

impl Contents {
    fn new(shape: Shape) -> Self {
        let cells = shape.cell_count();
        Self {
            givens: vec![0; cells],
            entries: vec![0; cells],
            marks: vec![DigitSet::default(); cells],
        }
    }

    /// A single candidate is a given.
    fn allow(&mut self, index: usize, digits: DigitSet) {
        match digits.iter().next() {
            Some(digit) if digits.len() == 1 => self.givens[index] = digit,
            _ => self.marks[index] = digits,
        }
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
            Mark::Number(number) => (self.alphabet.is_none() && usize::from(number) <= self.side)
                .then_some(number as u8),
            _ => None,
        }
    }

    /// The error for the cell at `index`, which holds no symbol.
    fn refuse(&self, cell: &Cell, index: usize) -> ParseError {
        let (side, symbols) = (self.side, self.describe());
        let cause = match cell.mark {
            Mark::Character(char::REPLACEMENT_CHARACTER) => Cause::NotUtf8,
            mark => Cause::Symbol {
                row: index / side + 1,
                column: index % side + 1,
                mark,
                side,
                symbols,
            },
        };
        cause.at(cell.line, cell.column as usize)
    }

    fn describe(&self) -> String {
        match self.alphabet {
            Some(alphabet) => alphabet.chars().take(self.side).collect(),
            None => format!("1 to {}", self.side),
        }
    }
}
