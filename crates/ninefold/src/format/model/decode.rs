//! Turns a line or a table of marks into a puzzle.

use super::alphabet::Key;
use super::batch::{Found, Outcome};
use super::error::{Cause, ParseError};
use super::mark::{Mark, is_blank};
use super::name::Format;
use super::note::{Guess, Guesses};
use super::options::Options;
use super::row::{Cell, Row, Spacing};
use super::table::Table;
use crate::grid::{ClassicDigits, DigitSet, Grid, Puzzle, Shape};

/// Reads the rows of a grid.
pub fn table(table: &Table, options: &Options) -> Outcome {
    let without_boxes = options.usual_shape(table.width()).ok().filter(|shape| !shape.has_boxes());
    let ((shape, is_shown), first) =
        (table.shape(options.shape.or(without_boxes))?, &table.rows[0]);
    let cells = table.rows.iter().flat_map(|row| &row.cells);
    if let Some(digits) = as_classic(cells.clone(), shape, options) {
        return Ok(Found::classic(digits, first.line()));
    }
    let written =
        Written { cells: cells.copied().collect(), spacing: first.spacing, shape, is_shown };
    written.read(Contents::of_cells, options)
}

/// Reads a puzzle whose cells all stand in one row.
pub fn line(row: Row, options: &Options) -> Outcome {
    let (count, stated) = (row.width(), options.shape.or(row.shape));
    if let Some(format) = options.format.filter(|_| options.wants_rows() && count > Shape::MAX_SIDE)
    {
        return Err(row.error(Cause::NotFormat(format)));
    }
    let written = |row: Row, shape| Written {
        cells: row.cells,
        spacing: row.spacing,
        shape,
        is_shown: stated.is_some(),
    };
    if let Some(shape) = shape_of_slots(&row, stated, options) {
        return written(row, shape).read(Contents::of_slots, options);
    }
    let shape = match stated {
        Some(shape) if shape.cell_count() == count => shape,
        Some(shape) => {
            return Err(row.error_at_end(Cause::StatedSize { found: count, side: shape.side() }));
        }
        None => shape_of_line(&row, options)?,
    };
    if let Some(digits) = as_classic(row.cells.iter(), shape, options) {
        return Ok(Found::classic(digits, row.line()));
    }
    let may_be_cut = stated.is_none() && row.spacing == Spacing::None && count < 81;
    if may_be_cut && count == 64 && (options.among_classics || starts_a_classic(&row)) {
        return Err(row.error_at_end(Cause::CutShort));
    }
    let mut found = written(row, shape).read(Contents::of_cells, options)?;
    found.guesses.add_if(Guess::OtherSize, may_be_cut && options.among_classics);
    Ok(found)
}

/// The digits of a 9×9 that leaves nothing to guess.
fn as_classic<'a>(
    cells: impl Iterator<Item = &'a Cell>,
    shape: Shape,
    options: &Options,
) -> Option<ClassicDigits> {
    let mut digits = [0; 81];
    for (digit, cell) in digits.iter_mut().zip(cells) {
        let Mark::Character(character @ ('.' | '0'..='9')) = cell.mark else { return None };
        *digit = (character as u8).saturating_sub(b'0');
    }
    (shape == Shape::CLASSIC && options.allows_classic()).then_some(digits)
}

/// Whether 64 cells break the rules as an 8×8, with either boxes, but not as the start of a 9×9.
fn starts_a_classic(row: &Row) -> bool {
    let is_sound = |(rows, columns): (usize, usize)| {
        let digit = |mark: Mark| mark.value().map_or(0, |value| value.min(255) as u8);
        let mut digits: Vec<u8> = row.marks().map(digit).collect();
        digits.resize((rows * columns).pow(2), 0);
        Shape::new(rows, columns)
            .and_then(|shape| Grid::new(shape, &digits))
            .is_ok_and(|grid| !grid.has_clash())
    };
    is_sound((3, 3)) && !is_sound((2, 4)) && !is_sound((4, 2))
}

/// The shape, if the line has a slot for every candidate of every cell.
fn shape_of_slots(row: &Row, stated: Option<Shape>, options: &Options) -> Option<Shape> {
    let count = row.width();
    let side = (Shape::MIN_SIDE..=Shape::MAX_SIDE).find(|side| side.pow(3) == count)?;
    if let Some(shape) = stated {
        return (shape.side() == side).then_some(shape);
    }
    // 64, 729 and 4096 are squares too.
    let values = row.marks().map(|mark| mark.value().filter(|&value| value > 0));
    let is_in_slot =
        |(slot, value): (usize, Option<usize>)| value.is_none_or(|value| value == slot % side + 1);
    let is_slots = match count {
        _ if options.format == Some(Format::Sukaku) => true,
        _ if row.spacing != Spacing::None
            || options.alphabet().chars().count() >= count.isqrt() =>
        {
            false
        }
        64 => values.clone().flatten().count() > 16 && values.enumerate().all(is_in_slot),
        729 => values.flatten().all(|value| value <= 9),
        _ => true,
    };
    Shape::from_side(side).ok().filter(|_| is_slots)
}

fn shape_of_line(row: &Row, options: &Options) -> Result<Shape, ParseError> {
    let (count, side) = (row.width(), row.width().isqrt());
    if side * side == count && side >= Shape::MIN_SIDE {
        return options.usual_shape(side).map_err(|error| row.error(Cause::Size(error)));
    }
    // A stray character explains a wrong length better than the length does.
    for cell in &row.cells {
        match cell.mark {
            Mark::Character(char::REPLACEMENT_CHARACTER) => return Err(cell.error(Cause::NotUtf8)),
            Mark::Character(c)
                if !(c.is_ascii_alphanumeric()
                    || is_blank(c)
                    || c == '+'
                    || options.alphabet().contains(c)) =>
            {
                return Err(cell.error(Cause::Foreign(c)));
            }
            _ => {}
        }
    }
    if count < Shape::MIN_SIDE * Shape::MIN_SIDE - 2 && Shape::from_side(count).is_ok() {
        return Err(row.error(Cause::MissingRows { found: 1, side: count }));
    }
    Err(row.error_at_end(Cause::CellCount(count)))
}

/// The right number of cells for a shape.
struct Written {
    cells: Vec<Cell>,
    spacing: Spacing,
    shape: Shape,
    /// Whether anything but the size tells the boxes.
    is_shown: bool,
}

type Fill = fn(&mut Contents, &[Cell], &Key) -> Result<(), ParseError>;

impl Written {
    fn read(mut self, fill: Fill, options: &Options) -> Outcome {
        let (shape, first) = (self.shape, self.cells[0]);
        // Beside `1A`, `12` is two candidates too.
        if shape.side() > 9 && self.cells.iter().any(|cell| matches!(cell.mark, Mark::Written(_))) {
            for cell in &mut self.cells {
                if let Mark::Number(number @ ..100) = cell.mark {
                    cell.mark = Mark::Written(1 << (number / 10) | 1 << (number % 10));
                }
            }
        }
        let key = Key::new(&self.cells, shape.side(), self.spacing, options)?;
        let invalid = |error| first.error(Cause::Alphabet(error));
        key.symbols.cover(shape).map_err(invalid)?;
        let mut contents = Contents::new(shape);
        fill(&mut contents, &self.cells, &key)?;

        let mut puzzle = Puzzle::from(Grid::from_checked(shape, &contents.givens, key.symbols));
        if contents.entries.iter().any(|&entry| entry != 0) {
            puzzle = puzzle.with_entries(&contents.entries).map_err(invalid)?;
        }
        if contents.marks.iter().any(|marks| !marks.is_empty()) {
            puzzle = puzzle.with_pencil_marks(&contents.marks).map_err(invalid)?;
        }
        let mut guesses = Guesses::default();
        guesses.add_if(Guess::Hexadecimal, key.is_guess);
        guesses.add_if(Guess::WideBoxes, !self.is_shown && shape != shape.transposed());
        Ok(Found { puzzle, line: first.line, guesses })
    }
}

/// What each cell holds.
struct Contents {
    side: usize,
    givens: Vec<u8>,
    entries: Vec<u8>,
    marks: Vec<DigitSet>,
}

impl Contents {
    fn new(shape: Shape) -> Self {
        let (side, cells) = (shape.side(), shape.cell_count());
        Self {
            side,
            givens: vec![0; cells],
            entries: vec![0; cells],
            marks: vec![DigitSet::default(); cells],
        }
    }

    fn of_cells(&mut self, cells: &[Cell], key: &Key) -> Result<(), ParseError> {
        for (index, cell) in cells.iter().enumerate() {
            let digit = |mark| key.digit(mark).ok_or_else(|| key.refuse(cell, index));
            match cell.mark {
                Mark::Entered(c) => self.entries[index] = digit(Mark::Character(c))?,
                Mark::Candidates(digits)
                    if digits.iter().all(|digit| usize::from(digit) <= self.side) =>
                {
                    self.marks[index] = digits;
                }
                Mark::Written(_) => {
                    let candidate = |c| key.digit(Mark::Character(c)).filter(|&digit| digit != 0);
                    let digits = cell.mark.characters().map(candidate).collect::<Option<_>>();
                    self.allow(index, digits.ok_or_else(|| key.refuse(cell, index))?);
                }
                mark => self.givens[index] = digit(mark)?,
            }
        }
        Ok(())
    }

    /// Reads a line that has a slot for every candidate.
    fn of_slots(&mut self, cells: &[Cell], key: &Key) -> Result<(), ParseError> {
        for (index, slots) in cells.chunks(self.side).enumerate() {
            let (row, column) = (index / self.side + 1, index % self.side + 1);
            let mut digits = DigitSet::default();
            for (cell, slot) in slots.iter().zip(1..) {
                match key.digit(cell.mark).ok_or_else(|| key.refuse(cell, index))? {
                    0 => {}
                    digit if digit == slot => digits.0 |= DigitSet::only(digit).0,
                    _ => {
                        let slot = key.symbols.label(slot).to_string();
                        return Err(cell.error(Cause::Slot { row, column, mark: cell.mark, slot }));
                    }
                }
            }
            if digits.is_empty() {
                return Err(slots[0].error(Cause::NoCandidate { row, column }));
            }
            // A cell that allows every digit has no marks.
            if digits.len() < self.side {
                self.allow(index, digits);
            }
        }
        Ok(())
    }

    /// A single candidate is a given.
    fn allow(&mut self, index: usize, digits: DigitSet) {
        match digits.iter().next() {
            Some(digit) if digits.len() == 1 => self.givens[index] = digit,
            _ => self.marks[index] = digits,
        }
    }
}
