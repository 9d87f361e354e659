//! Lines of delimited fields: the records of a data set, and the rows of a spreadsheet.

use super::error::{Cause, ParseError};
use super::line::{Line, Mark, Row};
use super::prose::{Role, is_row_label};
use super::text::Text;
use super::{whole, words};
use crate::Shape;

const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The columns of a data set.
#[derive(Clone, Debug)]
pub(super) struct Columns {
    pub header: Option<String>,
    pub delimiter: u8,
    /// The column that the header calls the puzzle.
    pub puzzle: Option<usize>,
}

impl Columns {
    /// Takes a line of words for a header, if it could be one.
    pub fn from_header(header: &str) -> Option<Self> {
        let delimiter = delimiter_of(header);
        let names: Vec<&str> = split(header, delimiter.unwrap_or(',')).collect();
        let is_exact = |name: &&str| {
            ["puzzle", "quizzes"].iter().any(|exact| name.eq_ignore_ascii_case(exact))
        };
        let is_puzzle =
            |name: &&str| Role::of(name) == Role::Puzzle && name.chars().all(char::is_alphabetic);
        let puzzle = names.iter().position(is_exact).or_else(|| names.iter().position(is_puzzle));
        let is_title = names.iter().rev().take(2).all(|name| name.is_empty());
        ((delimiter.is_some() || puzzle.is_some()) && !is_title).then(|| Self {
            header: Some(header.to_owned()),
            delimiter: delimiter.unwrap_or(',') as u8,
            puzzle,
        })
    }

    /// Whether `record` has fields if the header has.
    pub fn fit(&self, record: &str) -> bool {
        let delimiter = char::from(self.delimiter);
        self.header
            .as_ref()
            .is_none_or(|header| !header.contains(delimiter) || record.contains(delimiter))
    }

    /// The puzzle in its column, unless that column plainly holds something else, such as a name.
    pub fn read(&self, text: &Text) -> Option<Result<Row, ParseError>> {
        let delimiter = char::from(self.delimiter);
        let fields: Vec<&str> = split(&text.plain, delimiter).collect();
        let field = *fields.get(self.puzzle?).filter(|_| fields.len() > 1)?;
        if field.is_empty() {
            let is_record = fields.iter().any(|field| field.len() >= 16);
            return is_record.then(|| Err(text.error(field, Cause::EmptyField)));
        }
        if whole::is_scientific(field) {
            return Some(Err(text.error(field, Cause::Scientific)));
        }
        whole::find(text, field, 13).or_else(|| {
            let row = words::spaced(text, field)?;
            (row.cells.len() >= 16).then_some(Ok(row))
        })
    }
}

/// The commonest delimiter outside quotes.
pub(super) fn delimiter_of(line: &str) -> Option<char> {
    let count = |delimiter| split(line, delimiter).count();
    DELIMITERS.into_iter().rev().filter(|&delimiter| count(delimiter) > 1).max_by_key(|&d| count(d))
}

/// The fields without their quotes and padding.
fn split(line: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let ends_field = move |c: char| {
        quoted ^= c == '"';
        c == delimiter && !quoted
    };
    line.split(ends_field).map(|field| field.trim_matches([' ', '"']))
}

/// Reads a line with a field for each cell.
pub(super) fn sheet_row(text: &Text, content: &str) -> Option<Line> {
    if !content.contains(DELIMITERS) {
        return None;
    }
    let delimiter = delimiter_of(content).filter(|&c| !text.alphabet.contains(c))?;
    let fields: Vec<&str> = split(content, delimiter).collect();
    // Tabs also indent drawings and set their boxes apart.
    let is_drawn =
        |field: &&str| field.len() > 4 && !field.contains(char::is_alphabetic) || *field == "|";
    if fields.len() < Shape::MIN_SIDE
        || (delimiter == '\t' && fields.iter().any(is_drawn) && fields.len() != 9)
    {
        return None;
    }
    let mut row = row_of_fields(text, &fields)?;
    if row.cells.len() > Shape::MAX_SIDE {
        if row.cells.len() == 82 && fields[81].is_empty() {
            row.cells.pop();
        }
        return Some(Line::Whole(Ok(row)));
    }
    Some(Line::Row(Row { is_sheet: true, ..row }))
}

/// A cell for each field but a label, unless the fields are rather a title or the names of columns.
pub(super) fn row_of_fields(text: &Text, fields: &[&str]) -> Option<Row> {
    let fields = &fields[usize::from(is_row_label(fields[0]))..];
    let mark = |field: &str| {
        let field =
            field.strip_prefix("**").and_then(|bold| bold.strip_suffix("**")).unwrap_or(field);
        let whole_number = field.split_once(['.', ',']).filter(|(number, zeros)| {
            !number.is_empty() && !zeros.is_empty() && zeros.bytes().all(|byte| byte == b'0')
        });
        match whole_number.map_or(field, |(number, _)| number) {
            "" | "nan" | "NaN" | "NA" | "None" | "null" | "NULL" | "&nbsp;" | "-1" => {
                Some(Mark::BLANK)
            }
            field => words::candidates(field, fields.len())
                .filter(|_| fields.len() <= 9 && !field.contains(|c: char| !c.is_ascii_digit()))
                .or_else(|| words::single(field)),
        }
    };
    let cell = |field: &&str| text.cell(field, mark(field).unwrap_or(Mark::Unreadable));
    let row = text.row(fields.iter().map(cell), true);
    let unreadable = row.cells.iter().filter(|cell| cell.mark == Mark::Unreadable).count();
    let filled = fields.iter().filter(|field| !field.is_empty()).count();
    (unreadable == 0 || (unreadable * 2 < filled)).then_some(row)
}
