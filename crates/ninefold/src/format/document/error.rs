//! Why a document could not be read.

use super::stream::DOCUMENT_LIMIT;
use super::tree::NESTING_LIMIT;
use crate::GridError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(in crate::format) enum Fault {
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
    #[error("no puzzle found: expected a list of rows or cells, or a puzzle in a string")]
    NoPuzzle,
    #[error("r{row}c{column} is neither a digit, a blank nor a list of candidates")]
    NotCell { row: usize, column: usize },
    #[error("r{row}c{column} is {number}, outside 1-{side} for a {side}×{side}")]
    Range { row: usize, column: usize, number: u16, side: usize },
    #[error("row {row} has {found} cells where the other rows have {side}")]
    Ragged { row: usize, found: usize, side: usize },
    #[error("the grid that starts here has {found} rows of {side} cells")]
    Rows { found: usize, side: usize },
    #[error("the list has {0} cells, which fill no square grid; a 9×9 needs 81")]
    Cells(usize),
    #[error("expected boxes such as \"2x3\"")]
    Boxes,
    #[error("{0}")]
    Grid(GridError),
    #[error("the XML is malformed: {}", .0.escape_debug())]
    Xml(String),
    #[error("no puzzle found: expected OpenSudoku's <game data=\"…\"/>")]
    NoGame,
}
