//! What one line is, judged without its neighbours, and the cells that it holds.

use std::fmt;

use super::error::{Cause, ParseError};
use super::fields::{self, Columns};
use super::options::Options;
use super::prose::{self, Role};
use super::text::{Text, excerpt};
use super::{Format, frame, markup, named, whole, words};
use crate::{DigitSet, Shape};

/// The longest line in bytes: five times a 64×64 in numbers.
pub(super) const LINE_LIMIT: usize = 1 << 16;

/// The widest row that is written without spaces, unless a longer alphabet is named.
const WIDEST_UNSPACED_ROW: usize = 25;

#[derive(Clone, Debug)]
pub(super) enum Line {
    Comment,
    Empty,
    /// Words: a title, a header or a message.
    Prose {
        text: String,
        line: u64,
    },
    /// A horizontal border.
    Rule,
    /// The starred border of Simple Sudoku, which prints several grids of one puzzle.
    StarredRule,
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
    /// Whether it comes from a spreadsheet, where empty cells may also lie outside the grid.
    pub is_sheet: bool,
    /// For each vertical border, the number of cells to its left.
    pub borders: Vec<usize>,
    /// The boxes, if the line states them.
    pub shape: Option<Shape>,
    pub excerpt: Box<str>,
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
    /// Placed by the player.
    Entered(char),
    /// Pencil marks, by rank. A single one is a given.
    Candidates(DigitSet),
    /// Pencil marks, by rank, in a cell that is open however few they are.
    Remaining(DigitSet),
    /// Pencil marks as characters: bit n stands for the digit n of base 36.
    Written(u64),
    /// A field that is not a cell.
    Unreadable,
}

impl Mark {
    pub const BLANK: Self = Self::Character('.');

    pub fn number(number: usize) -> Self {
        match u8::try_from(number) {
            Ok(digit @ 0..=9) => Self::Character((b'0' + digit).into()),
            _ => Self::Number(number.try_into().unwrap_or(u16::MAX)),
        }
    }

    /// Its number, counting letters on from `9`, if it is one symbol and surely no blank.
    pub fn value(self) -> Option<usize> {
        match self {
            Self::Character(c) if !is_blank(c) => c.to_digit(36).map(|digit| digit as usize),
            Self::Number(number) => Some(number.into()),
            _ => None,
        }
    }

    /// The characters that it is written with.
    pub fn characters(self) -> impl Iterator<Item = char> {
        let (one, set) = match self {
            Self::Character(character) | Self::Entered(character) => (Some(character), 0),
            Self::Written(set) => (None, set),
            _ => (None, 0),
        };
        let several =
            DigitSet(set).iter().filter_map(|bit| char::from_digit(u32::from(bit) - 1, 36));
        one.into_iter().chain(several.map(|character| character.to_ascii_uppercase()))
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(character) | Self::Entered(character) => write!(f, "{character:?}"),
            Self::Number(number) => write!(f, "{number}"),
            Self::Candidates(digits) | Self::Remaining(digits) => write!(f, "{digits:?}"),
            Self::Written(_) => {
                write!(f, "the candidates {}", String::from_iter(self.characters()))
            }
            Self::Unreadable => f.write_str("other text"),
        }
    }
}

impl Row {
    pub fn new(line: u64, cells: Vec<Cell>, spaced: bool) -> Self {
        let (borders, excerpt) = Default::default();
        Self { line, cells, spaced, is_sheet: false, borders, shape: None, excerpt }
    }

    pub fn error(&self, cause: Cause) -> ParseError {
        cause.at(self.line, self.cells[0].column as usize)
    }

    /// An error that points just past the last cell.
    pub fn error_at_end(&self, cause: Cause) -> ParseError {
        let last = self.cells[self.cells.len() - 1];
        cause.at(last.line, last.column as usize + 1)
    }

    pub fn is_all(&self, character: char) -> bool {
        self.cells.iter().all(|cell| cell.mark == Mark::Character(character))
    }
}

/// Whether `character` stands for a blank wherever it is not a symbol. `0` has rules of its own.
pub(super) fn is_blank(character: char) -> bool {
    matches!(character, '.' | '_' | '-' | '*' | '?' | 'x' | 'X')
}

pub(super) fn is_border(character: char) -> bool {
    matches!(character, '|' | '¦' | '─'..='╿')
}

/// Tells what `bytes`, a line without its line feed, is.
pub(super) fn classify(
    bytes: &[u8],
    line: u64,
    options: &Options,
    columns: Option<&Columns>,
) -> Line {
    let bad = |cause: Cause, offset: usize| {
        let column = String::from_utf8_lossy(&bytes[..offset]).chars().count() + 1;
        Line::Whole(Err(cause.at(line, column)))
    };
    let bytes = bytes.strip_suffix(b"\r").unwrap_or(bytes);
    let within_limit = &bytes[..bytes.len().min(LINE_LIMIT)];
    if let Some(offset) = memchr::memchr(b'\r', within_limit.trim_ascii_end()) {
        return bad(Cause::CarriageReturn, offset);
    }
    if bytes.len() > LINE_LIMIT {
        let is_comment = within_limit.trim_ascii_start().starts_with(b"#");
        return if is_comment { Line::Comment } else { bad(Cause::LongLine, LINE_LIMIT) };
    }
    // Fields after the puzzle may be in any encoding.
    let written = String::from_utf8_lossy(bytes);
    let written = written.trim_start_matches('\u{feff}');
    if columns.is_some_and(|columns| columns.header.as_deref() == Some(written)) {
        return Line::Comment;
    }
    let mut found = judge(&Text::new(written, line, 1, options.alphabet()), options, columns)
        .unwrap_or_else(|| Line::Prose { text: written.to_owned(), line });
    match &mut found {
        Line::Row(row) | Line::Whole(Ok(row)) => row.excerpt = excerpt(written),
        Line::Whole(Err(error)) => error.show(&excerpt(written)),
        _ => {}
    }
    found
}

/// What a line is, unless it is prose.
fn judge(text: &Text, options: &Options, columns: Option<&Columns>) -> Option<Line> {
    let inside = markup::inside(&text.plain, text.alphabet);
    let trimmed = inside.trim();
    if ["#", "//", "sep=", "\"sep="].iter().any(|start| trimmed.starts_with(start))
        || (trimmed.starts_with("```") || trimmed.starts_with("~~~")) && trimmed.len() < 20
    {
        return Some(Line::Comment);
    }
    let stated = match options.format {
        Some(Format::Solo) => named::solo(text),
        Some(Format::Hodoku) => named::hodoku(text),
        _ => columns
            .and_then(|columns| columns.read(text))
            .or_else(|| named::solo(text))
            .or_else(|| named::hodoku(text)),
    };
    if let Some(row) = stated {
        return Some(Line::Whole(row));
    }
    if let Some(format @ (Format::Solo | Format::Hodoku)) = options.format
        && !trimmed.is_empty()
    {
        return Some(Line::Whole(Err(text.error(trimmed, Cause::NotFormat(format)))));
    }
    let content = without_comment(inside);
    if trimmed.chars().all(|c| matches!(c, ',' | ';') && !text.alphabet.contains(c)) {
        return fields::sheet_row(text, content).or(Some(Line::Empty));
    }
    if is_rule(content, text.alphabet) {
        return Some(if trimmed.starts_with("*-") { Line::StarredRule } else { Line::Rule });
    }
    let widest_row = match text.alphabet.chars().count() {
        // The margin lets a row with a cell too many stay in its grid.
        symbols @ 24.. => (symbols + 2).min(Shape::MAX_SIDE),
        _ => WIDEST_UNSPACED_ROW,
    };
    if let Some(row) = whole::find(text, content, widest_row) {
        let label =
            content.split_once(':').map(|(label, _)| label).filter(|label| label.len() < 12);
        let is_solution = label.is_some_and(|label| Role::of(label) == Role::Solution);
        return Some(if is_solution { Line::Comment } else { Line::Whole(row) });
    }
    let found = match cells(text, content, widest_row, options) {
        // In `Puzzle #12: …` and in links, `#` starts no comment.
        None => return whole::find(text, &text.plain, widest_row).map(Line::Whole),
        Some(Line::Row(row)) if options.wants_lines() => Line::Whole(Ok(row)),
        Some(found) => found,
    };
    Some(found)
}

/// Reads a line that has no long run of cells.
fn cells(text: &Text, content: &str, widest_row: usize, options: &Options) -> Option<Line> {
    let content = without_lead(content, text.alphabet);
    let is_dashes = content.contains('-')
        && !text.alphabet.contains('-')
        && content.chars().all(|c| c == '-' || c == ' ' || is_border(c));
    if is_dashes {
        return Some(
            match words::spaced(text, content)
                .map_or_else(|| words::grouped(text, content, usize::MAX), Line::Row)
            {
                Line::Row(row) => Line::Dashes(row),
                _ => Line::Rule,
            },
        );
    }
    let framed = frame::without_label(content);
    let pencil_row = || words::pencil_row(text, framed).filter(|_| !options.wants_lines());
    if let Some(row) = whole::with_space_blanks(text, content) {
        return Some(
            pencil_row().filter(|row| row.cells.len() == 9).map_or(Line::Whole(Ok(row)), Line::Row),
        );
    }
    if let Some(gap) = whole::first_gap_if_trimmed(content) {
        return Some(Line::Whole(Err(text.error(gap, Cause::UnevenGroups))));
    }
    if let Some(line) = fields::sheet_row(text, content) {
        return Some(line);
    }
    if let Some(row) = frame::row(text, framed).or_else(pencil_row) {
        return Some(Line::Row(row));
    }
    let ends_field = |c: char| matches!(c, ',' | ';' | ':') && !text.alphabet.contains(c);
    let field = framed.split(ends_field).next().unwrap_or(framed);
    if let Some(row) = words::spaced(text, field).filter(|row| row.cells.len() > 2) {
        return Some(if row.cells.len() > Shape::MAX_SIDE {
            Line::Whole(Ok(row))
        } else {
            Line::Row(row)
        });
    }
    // A 4×4 with other fields.
    let mut words =
        framed.split(|c: char| c.is_whitespace() || ends_field(c)).filter(|word| !word.is_empty());
    let is_small =
        |word: &&str| word.chars().count() == 16 && !prose::is_prose(word, text.alphabet);
    let count = words.clone().count();
    if count > 1
        && !framed.contains(is_border)
        && let Some(word) = words.find(is_small)
    {
        let is_rows = count == 16 && framed.split_whitespace().all(|word| word.len() == 16);
        if !is_rows {
            return Some(Line::Whole(Ok(whole::row_of(text, word))));
        }
    }
    if prose::is_prose(framed, text.alphabet) {
        return None;
    }
    if field.trim().is_empty() || prose::is_prose(field, text.alphabet) {
        return Some(Line::Whole(Err(text.error(framed, Cause::NotCells))));
    }
    Some(words::grouped(text, field, widest_row))
}

/// Within a frame `#` flags a cell.
fn without_comment(text: &str) -> &str {
    let frame = if text.trim_start().starts_with(is_border) { text.rfind(is_border) } else { None };
    let start = frame.unwrap_or(0);
    text[start..].find('#').map_or(text, |at| &text[..start + at])
}

/// `content` without the `>` of a quoted message, and without a label such as `Row 3:` or `r3`.
fn without_lead<'a>(content: &'a str, alphabet: &str) -> &'a str {
    let content = if alphabet.contains('>') { content } else { content.trim_start_matches('>') };
    if let Some((label, rest)) = content.split_once(':')
        && !alphabet.contains(':')
    {
        let is_index = label.trim().len() <= 2 || prose::is_row_label(label);
        let figures = rest.chars().filter(|&c| c.is_ascii_digit() || is_blank(c)).count();
        if (is_index && figures >= 4) || (figures >= 64 && prose::is_prose(label, alphabet)) {
            return rest;
        }
    }
    match content.trim_start().split_once(' ') {
        Some((label, rest)) if prose::is_row_label(label) => rest,
        _ => content,
    }
}

fn is_rule(text: &str, alphabet: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '+' | '=' | '─' | '━' | '═') && !alphabet.contains(c);
    let is_drawing = |c: char| is_border(c) || c.is_whitespace() || "-+=*.:'".contains(c);
    let has_corners = text.contains("---") && text.contains(['*', '.', '\'']);
    text.chars().all(is_drawing)
        && (text.contains(is_stroke) || has_corners || text.contains(":-") || text.contains("-:"))
}
