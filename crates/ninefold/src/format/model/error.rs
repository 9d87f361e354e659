//! Why text could not be read.

use std::{fmt, io};

use super::mark::Mark;
use super::name::Format;
use crate::grid::{GridError, Shape};

/// The longest line in bytes: five times a 64×64 in numbers.
pub const LINE_LIMIT: usize = 1 << 16;
/// The most bytes of one JSON value, array literal or XML document, which has to be held whole.
pub const DOCUMENT_LIMIT: usize = 64 << 20;
/// The deepest nesting of brackets or elements.
pub const NESTING_LIMIT: usize = 64;
/// The most characters of a line that an error shows.
const EXCERPT_LENGTH: usize = 120;

/// Why some text is not a puzzle. It displays as `line 3, column 7: ` and the cause, with any
/// control character of the input escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
pub struct ParseError {
    line: u64,
    column: usize,
    cause: Box<Cause>,
    excerpt: Option<Box<str>>,
}

impl ParseError {
    /// The line of the fault, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The column of the fault in characters, counted from 1.
    pub fn column(&self) -> usize {
        self.column
    }
}

/// Why a [`Reader`](crate::format::Reader) gave no puzzle.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// One puzzle is malformed. Reading goes on with the next.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The input failed, is not text or holds no puzzle. Reading has ended.
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("the line is longer than {LINE_LIMIT} bytes")]
    LongLine,
    #[error("the text is not UTF-8")]
    NotUtf8,
    #[error("expected a puzzle or a row of one; a comment starts with '#'")]
    NotCells,
    #[error(
        "this has the length of a puzzle, but looks like other text; name the format to read it"
    )]
    Lookalike,
    #[error("{0:?} is neither a symbol nor a blank")]
    Foreign(char),
    #[error("the cells come in groups of different lengths; write a blank as '.', not as a space")]
    UnevenGroups,
    #[error("found {} cells; {}", .0, NearestSize(*.0))]
    CellCount(usize),
    #[error("{0}; if a line was wrapped here, join its parts")]
    MayBeWrapped(Box<Cause>),
    #[error("found {0} lines of one cell each; a 9×9 needs 81, with '.' or 0 for each blank")]
    Column(usize),
    #[error("spaces seem to stand for blanks, but not in nine rows of nine; write a blank as '.'")]
    SpaceBlanks,
    #[error("row {row} has {found} cells where the other rows have {side}")]
    RaggedRow { row: usize, found: usize, side: usize },
    #[error("the grid that starts here ends after {found} of {side} rows")]
    MissingRows { found: usize, side: usize },
    #[error("the borders mark boxes of {rows}×{columns}, which do not fit a {side}×{side} grid")]
    Borders { rows: usize, columns: usize, side: usize },
    #[error("the bands of the grid that starts here differ in height; is a row missing?")]
    UnevenBands,
    #[error("{0}; sizes are 4, 6, 8, 9, 10, 12 and the others up to 64 that are not prime")]
    Size(GridError),
    #[error("{0}")]
    Alphabet(GridError),
    #[error(
        "r{row}c{column} holds {mark}, but the symbols of this {side}×{side} grid are {symbols}{}",
        match mark { Mark::Character('O' | 'o') => " (is the digit 0 meant?)", _ => "" }
    )]
    Symbol { row: usize, column: usize, mark: Mark, side: usize, symbols: String },
    #[error(
        "'0' occurs beside other blanks, so it is a symbol, but so is the 'G' at line {line}, \
         column {column}; a 16×16 uses 0-F or 1-G"
    )]
    ZeroAndG { line: u64, column: usize },
    #[error("'0' occurs beside other blanks, so it may be a symbol or a blank")]
    ZeroBesideBlanks,
    #[error("r{row}c{column}: {mark} stands in the slot for candidate {slot}")]
    Slot { row: usize, column: usize, mark: Mark, slot: String },
    #[error("r{row}c{column} has no candidate")]
    NoCandidate { row: usize, column: usize },
    #[error("the grid titled {title:?} (lines {first}-{last}) ends after {found} of {side} rows")]
    TitledMissingRows { title: String, first: u64, last: u64, found: usize, side: usize },
    #[error("found {found} cells; a {side}×{side} needs {}", side * side)]
    StatedSize { found: usize, side: usize },
    #[error("found 64 cells, which look like a 9×9 cut short; for an 8×8, name its boxes (2x4)")]
    CutShort,
    #[error(
        "a number in scientific notation: a spreadsheet has destroyed the digits; import the \
         column as text"
    )]
    Scientific,
    #[error("the puzzle's field is empty")]
    EmptyField,
    /// What is wrong with the link or the string of a variant puzzle.
    #[error("{0}")]
    Variant(String),
    /// Why a link holds no puzzle that could be read.
    #[error("{0}")]
    Link(String),
    #[error("this is a random seed, from which only Solo can make the puzzle; copy the game ID")]
    Seed,
    #[error("a deleted candidate is three digits: the candidate, its row and its column")]
    DeletedCandidate,
    #[error("the progress that starts here does not fit its puzzle: {0}")]
    Progress(GridError),
    #[error("an added rule does not fit this puzzle: {0}")]
    AddedRule(GridError),
    #[error("this line is not in the {0} format")]
    NotFormat(Format),
    #[error(
        "{0:?} states a rule in a form that is not read; JSON lists its rules as texts under \"rules\""
    )]
    Rule(String),
    #[error("{0}")]
    TypedRule(GridError),
    #[error(
        "rules on lines of their own are read only where the input is one puzzle and comes at \
         once; otherwise list them in JSON under \"rules\""
    )]
    StrayRules,
    /// A key, and what is wrong with its value.
    #[error("{0:?} {1}")]
    Member(String, &'static str),
    #[error("r{row}c{column} is {number}, outside 1-{side} for a {side}×{side}")]
    Range { row: usize, column: usize, number: u16, side: usize },
    #[error("this lists cells by row and column, which is read only for a whole 9×9; write a grid")]
    PlacedCells,
    #[error("{0}")]
    Details(crate::data::DataError),
    #[error("brackets are nested more than {NESTING_LIMIT} deep")]
    Nesting,
    #[error(
        "the document is larger than {} MiB; write a puzzle or an object on each line",
        DOCUMENT_LIMIT >> 20
    )]
    TooLarge,
    #[error("this {0:?} is never closed")]
    Unclosed(char),
    #[error("found {found:?} where a {open:?} is still open")]
    Mismatch { open: char, found: char },
    #[error("the {} is malformed: {}", .0, .1.escape_debug())]
    Malformed(&'static str, String),
    #[error("no puzzle found: expected a list of rows or cells, or a puzzle in a string")]
    NoPuzzleInside,
    #[error("no puzzle found")]
    NoPuzzle,
    #[error("a second puzzle starts here, where one was expected")]
    SecondPuzzle,
}

impl Cause {
    pub fn at(self, line: u64, column: usize) -> ParseError {
        ParseError { line, column, cause: Box::new(self), excerpt: None }
    }
}

impl ParseError {
    /// The line of the fault from its start, shortened, with a space or `?` for each control
    /// character. It is absent if the column lies too far right to show.
    #[doc(hidden)]
    pub fn excerpt(&self) -> Option<&str> {
        self.excerpt.as_deref()
    }

    /// Keeps the start of the fault's `line`, if it reaches the fault.
    pub(in crate::format) fn show(&mut self, line: &[u8]) {
        let shown = |c: char| match c {
            '\t' => ' ',
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
            _ if c.is_control() => '?',
            _ => c,
        };
        let start = String::from_utf8_lossy(&line[..line.len().min(4 * EXCERPT_LENGTH)]);
        let excerpt: String =
            start.trim_end_matches('\r').chars().take(EXCERPT_LENGTH).map(shown).collect();
        let reaches = !excerpt.is_empty() && self.column <= excerpt.chars().count() + 1;
        self.excerpt = reaches.then(|| excerpt.into());
    }

    pub(in crate::format) fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The same fault in another place.
    pub(in crate::format) fn moved(self, line: u64, column: usize) -> Self {
        Self { line, column, ..self }
    }

    /// Names wrapping as the likely cause, if the fault is a lack of cells.
    pub(in crate::format) fn suspect_wrapping(mut self) -> Self {
        use Cause::{CellCount, CutShort, MissingRows, NotCells};
        if matches!(*self.cause, CellCount(_) | CutShort | MissingRows { .. } | NotCells) {
            self.cause = Box::new(Cause::MayBeWrapped(self.cause));
        }
        self
    }

    /// Whether the text was recognised as the link or the string of a variant puzzle.
    #[doc(hidden)]
    pub fn is_about_link_or_string(&self) -> bool {
        matches!(*self.cause, Cause::Variant(_) | Cause::Link(_))
    }

    /// Whether the fault may lie only in the guess at the symbols, so that
    /// [naming them](crate::format::Reader::symbols) could mend it.
    #[doc(hidden)]
    pub fn is_about_symbols(&self) -> bool {
        matches!(
            *self.cause,
            Cause::Symbol { .. } | Cause::ZeroAndG { .. } | Cause::ZeroBesideBlanks
        )
    }
}

/// So many cells were far more likely meant as a 9×9 than as an 8×8 or a 10×10.
pub const ROUGHLY_CLASSIC: std::ops::Range<usize> = 68..97;

/// Says how far a number of cells is from the nearest grid.
struct NearestSize(usize);

impl fmt::Display for NearestSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = self.0;
        let nearest = (Shape::MIN_SIDE..=Shape::MAX_SIDE)
            .filter(|&side| Shape::from_side(side).is_ok())
            .min_by_key(|side| found.abs_diff(side * side))
            .unwrap_or(Shape::MIN_SIDE);
        let side = if ROUGHLY_CLASSIC.contains(&found) { 9 } else { nearest };
        let needed = side * side;
        let fault = if found < needed { "missing" } else { "too many" };
        write!(f, "a {side}×{side} needs {needed} ({} {fault})", found.abs_diff(needed))
    }
}
