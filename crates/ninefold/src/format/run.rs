//! Runs of lines that mean something only together. They are held until it is clear whether they
//! make a puzzle, and are otherwise read one by one.

use std::ops::RangeInclusive;

use super::decode::{Decoded, decode};
use super::error::{Cause, ParseError};
use super::line::{self, Cell, Line, Mark, Row, is_blank};
use super::options::Options;
use super::table::Layout;
use super::{Format, classic, markup, words};
use crate::{DigitSet, Shape};

/// Narrower lines are rows, and a wider one is too often a 9×9 to be kept waiting.
const WRAP_WIDTHS: RangeInclusive<usize> = 26..=80;
/// The characters of a 9×9 with a slot for every candidate, the longest text that is joined.
const SLOTS: usize = 729;
/// With its markup, no line of a run is longer.
const LONGEST_LINE: usize = 256;
/// Enough for a 25×25 with a cell on every other line.
const MOST_LINES: u64 = 1300;
/// Fewer lines of one cell each are taken for words, such as the numbers of pages.
const FEWEST_CELLS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// The 729 characters of pencil marks, wrapped after each row.
    Marks,
    /// One line, wrapped at any width.
    Wrapped,
    /// Rows of nine characters, where a space is the blank.
    Spaces,
    /// A cell on each line.
    Column,
}

impl Kind {
    /// The kind of run that `line` may start. Once the input `is_settled`, lines that are answered
    /// at once must not wait, so only those that could hardly be anything else start one.
    pub fn started_by(line: &str, is_settled: bool, options: &Options) -> Option<Self> {
        let allows = |format| options.format.is_none_or(|named| named == format);
        [
            (Self::Marks, allows(Format::Sukaku) || allows(Format::Line)),
            (Self::Spaces, allows(Format::Grid)),
            (Self::Column, !is_settled && options.format.is_none()),
            (Self::Wrapped, !is_settled && allows(Format::Sukaku)),
        ]
        .into_iter()
        .filter_map(|(kind, is_allowed)| is_allowed.then_some(kind))
        .find(|&kind| {
            kind.piece(line)
                .is_some_and(|piece| kind != Self::Wrapped || is_cut_off(piece, options))
        })
    }

    /// The cells that `line` adds to a run of this kind.
    pub fn piece(self, line: &str) -> Option<&str> {
        // Mail quotes with `>`, and may end a line that goes on with `=`.
        let unquoted =
            line.trim_start_matches(['>', ' ']).trim_end_matches(['=', '\\', ' ']).trim();
        let piece = if self == Self::Spaces { line } else { unquoted };
        let is_cells = || piece.chars().all(|c| c.is_ascii_alphanumeric() || is_blank(c));
        let fits = match self {
            Self::Marks => piece.len() == 81 && classic::is_marks(piece.as_bytes()),
            Self::Wrapped => !piece.is_empty() && is_cells(),
            Self::Spaces => {
                piece.chars().all(|c| matches!(c, '1'..='9' | ' ' | '\u{a0}'))
                    && piece.chars().count() == 9
            }
            Self::Column => words::single(piece).is_some() && is_cells(),
        };
        fits.then_some(piece)
    }
}

/// The text of a line without its markup, unless it cannot be part of a run.
pub(super) fn text_of<'a>(bytes: &'a [u8], options: &Options) -> Option<&'a str> {
    let text = str::from_utf8(Some(bytes).filter(|_| bytes.len() <= LONGEST_LINE)?).ok()?;
    Some(markup::inside(
        text.trim_start_matches('\u{feff}').trim_end_matches('\r'),
        options.alphabet(),
    ))
}

/// Whether `piece` was meant as a puzzle, but is none by itself.
fn is_cut_off(piece: &str, options: &Options) -> bool {
    WRAP_WIDTHS.contains(&piece.len())
        && !is_nearly_classic(piece)
        && match line::classify(piece.as_bytes(), 1, options, None) {
            // The start of pencil marks can pass for an 8×8.
            Line::Whole(Ok(_)) if piece.len() == 64 && classic::is_marks(piece.as_bytes()) => true,
            Line::Whole(Ok(row)) => decode_row(row, options).is_err(),
            _ => false,
        }
}

/// A 9×9 that lacks a cell or two is the commonest slip. Its error must not wait for the next line,
/// and a stray digit there must not complete it.
fn is_nearly_classic(piece: &str) -> bool {
    piece.len() >= 79
        && piece.chars().all(|c| c.is_ascii_digit() || is_blank(c))
        && !classic::is_marks(piece.as_bytes())
}

pub(super) fn decode_row(row: Row, options: &Options) -> Result<Decoded, ParseError> {
    decode(&Layout::Line { row, among_classics: false }, options)
}

/// Whether nothing clashes and at most one symbol is unused, as in every proper puzzle. Lines that
/// add up by chance hardly ever pass.
fn is_sound((puzzle, ..): &Decoded) -> bool {
    let used: DigitSet = puzzle.givens().digits().iter().copied().filter(|&d| d != 0).collect();
    !puzzle.givens().has_clash() && used.len() + 1 >= puzzle.shape().side()
}

/// What a run has turned out to be.
pub(super) enum Outcome {
    Puzzle(Result<Decoded, ParseError>),
    /// The rows of a grid, with dots for blanks.
    Rows(Vec<u8>),
    /// Lines that add up to a puzzle, but not beyond doubt.
    Doubtful,
    /// Words, which become this error if no puzzle follows.
    Prose(ParseError),
    Lines,
}

#[derive(Clone, Debug)]
pub(super) struct Run {
    kind: Kind,
    /// The lines as they were written, each with its line feed.
    pub text: Vec<u8>,
    pub first_line: u64,
    cells: Vec<Cell>,
    /// The length of the first piece and of the last.
    width: usize,
    last_width: usize,
}

impl Run {
    pub fn new(kind: Kind, first_line: u64) -> Self {
        Self { kind, text: Vec::new(), first_line, cells: Vec::new(), width: 0, last_width: 0 }
    }

    /// Takes the next line, written as `bytes`, if it goes on with the run.
    pub fn take(&mut self, text: &str, bytes: &[u8], line: u64, options: &Options) -> bool {
        let (count, piece) = (self.cells.len(), self.kind.piece(text));
        let goes_on = match (self.kind, piece) {
            _ if line - self.first_line >= MOST_LINES => false,
            (Kind::Column, None) => {
                text.trim().is_empty() && (count != 81 || self.joined(options).is_err())
            }
            (_, None) => false,
            (Kind::Wrapped, Some(piece)) if count > 0 => {
                self.last_width == self.width
                    && piece.len() <= self.width
                    && !(self.adds_up() && self.joined(options).is_ok_and(|found| is_sound(&found)))
            }
            (Kind::Spaces, _) => count < 81,
            _ => true,
        };
        if !goes_on {
            return false;
        }
        self.text.extend(bytes.iter().chain(b"\n"));
        let piece = piece.unwrap_or("");
        let cell = |(mark, column)| Cell { mark, line, column };
        if self.kind == Kind::Column {
            self.cells.extend(words::single(piece).map(|mark| cell((mark, 1))));
        } else {
            let mark = |c: char| if c.is_whitespace() { Mark::BLANK } else { Mark::Character(c) };
            self.cells.extend(piece.chars().map(mark).zip(1..).map(cell));
        }
        self.last_width = piece.len();
        if count == 0 {
            self.width = piece.len();
        }
        true
    }

    /// Whether the next line can make no difference.
    pub fn is_complete(&self) -> bool {
        match self.kind {
            Kind::Marks | Kind::Wrapped => {
                self.cells.len() >= SLOTS || (self.last_width < self.width && !self.adds_up())
            }
            // Nine spaces may also be an empty line above the grid.
            Kind::Spaces => {
                self.cells.len() == 81
                    && self.cells[..9].iter().any(|cell| cell.mark != Mark::BLANK)
            }
            Kind::Column => false,
        }
    }

    /// What the lines are, given the `title` above them and the `next` line.
    pub fn outcome(&self, title: Option<&str>, next: Option<&[u8]>, options: &Options) -> Outcome {
        match self.kind {
            Kind::Marks | Kind::Wrapped if !self.adds_up() => Outcome::Lines,
            Kind::Marks | Kind::Wrapped
                if self.cells.len() == SLOTS && classic::is_marks(&characters(&self.cells)) =>
            {
                Outcome::Puzzle(self.joined(options))
            }
            Kind::Marks => Outcome::Lines,
            Kind::Wrapped => match self.joined(options) {
                Ok(found) if is_sound(&found) && !self.has_other_reading(title, next, options) => {
                    Outcome::Puzzle(Ok(found))
                }
                _ => Outcome::Doubtful,
            },
            Kind::Spaces => self.as_grid(next.and_then(|next| text_of(next, options))),
            Kind::Column => self.as_column(options),
        }
    }

    fn adds_up(&self) -> bool {
        let (count, side) = (self.cells.len(), self.cells.len().isqrt());
        side >= 9 && side * side == count && Shape::from_side(side).is_ok()
    }

    fn joined(&self, options: &Options) -> Result<Decoded, ParseError> {
        decode_row(
            Row::new(self.first_line, self.cells.clone(), self.kind == Kind::Column),
            options,
        )
    }

    /// Whether the first line may simply be short, and the last be something else: the number of
    /// the next puzzle, a field in a file whose lines are not wrapped, or the top row of a grid.
    fn has_other_reading(
        &self,
        title: Option<&str>,
        next: Option<&[u8]>,
        options: &Options,
    ) -> bool {
        let number =
            |text: &str| text.trim().trim_end_matches('.').parse::<u32>().ok().map(u64::from);
        let last = characters(&self.cells[self.cells.len() - self.last_width..]);
        let counts_on = title
            .and_then(number)
            .is_some_and(|above| str::from_utf8(&last).ok().and_then(number) == Some(above + 1));
        counts_on
            || match next.map(|next| line::classify(next, 1, options, None)) {
                Some(Line::Whole(Ok(row))) => row.cells.len() > self.width,
                Some(Line::Row(row)) => row.cells.len() == self.last_width,
                _ => false,
            }
    }

    fn as_grid(&self, next: Option<&str>) -> Outcome {
        // Spaces that stand alike in every row indent or group the cells.
        let is_blank = |index: usize| self.cells[index].mark == Mark::BLANK;
        let is_grid = self.cells.len() == 81
            && (9..81).any(|index| is_blank(index) != is_blank(index % 9))
            && next.and_then(|next| Kind::Spaces.piece(next)).is_none();
        if is_grid { Outcome::Rows(characters(&self.cells)) } else { Outcome::Lines }
    }

    fn as_column(&self, options: &Options) -> Outcome {
        let count = self.cells.len();
        if count < FEWEST_CELLS {
            return Outcome::Lines;
        }
        let has_blank = self.cells.iter().any(|cell| matches!(cell.mark.value(), None | Some(0)));
        let (joined, error) = (self.joined(options), Cause::Column(count).at(self.first_line, 1));
        if (count == 81 && has_blank) || joined.as_ref().is_ok_and(is_sound) {
            Outcome::Puzzle(joined)
        } else if has_blank {
            Outcome::Puzzle(Err(error))
        } else {
            Outcome::Prose(error)
        }
    }
}

/// The cells of pieces, which are ASCII.
fn characters(cells: &[Cell]) -> Vec<u8> {
    cells.iter().flat_map(|cell| cell.mark.characters()).map(|character| character as u8).collect()
}
