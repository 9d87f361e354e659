//! What one line is, judged without its neighbours.

pub mod classic;
pub mod fields;
mod frame;
pub mod markup;
pub mod one_line;
pub mod plain;
mod prose;
mod row;
pub mod text;
pub mod words;

use super::model::error::ParseError;
use super::model::row::Row;
use text::Text;

#[derive(Clone, Debug)]
pub enum Line {
    Comment,
    Empty,
    /// Words or code. The row that seems to stand among them counts only if its neighbours fit.
    Prose(Option<Row>),
    /// A horizontal border. Simple Sudoku stars those of the grids that make up one puzzle.
    Rule {
        is_starred: bool,
    },
    /// Only `-` or only `+`: a border, or an empty row of a grid that has this blank.
    Strokes(Row),
    Row(Row),
    /// The rows of grids that stand side by side.
    Rows(Vec<Row>),
    /// A whole puzzle, or what was meant as one, and any other grids on its line.
    Whole(Result<Row, ParseError>, Vec<Row>),
}

impl Line {
    pub fn whole(row: Result<Row, ParseError>) -> Self {
        Self::Whole(row, Vec::new())
    }
}

/// Tells what a part of a line is, if it is of the recogniser's kind.
type Recogniser = fn(&Text, &str) -> Option<Line>;

/// The kinds of line that are known by how they look as a whole, once their markup is off.
const LINES: [Recogniser; 3] = [
    prose::comment, // # easy
    frame::rule,    // ------+-------+------
    fields::empty,  // ,,
];

/// The kinds that may have a comment after them. Where two fit, the earlier is meant.
const CONTENTS: [Recogniser; 4] = [
    row::side_by_side,      // 53..7....   8........
    one_line::among_fields, // 17 53..7....6..195… 1.2
    prose::stated_size,     // 6 2 3
    row::without_lead,      // Row 3: 5 3 . . 7 . . . .
];

pub fn classify(text: &Text) -> Line {
    let inside = markup::inside(&text.plain, text.alphabet);
    let content = prose::without_comment(inside);
    let first =
        |kinds: &[Recogniser], part| kinds.iter().find_map(|recognise| recognise(text, part));
    first(&LINES, inside)
        .or_else(|| first(&CONTENTS, content))
        // In `Puzzle #12: …` and in links, `#` starts no comment.
        .or_else(|| one_line::among_fields(text, &text.plain))
        .or_else(|| one_line::small_among_words(text, inside))
        .unwrap_or_else(|| Line::Prose(row::among_words(text, content)))
}
