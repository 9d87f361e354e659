//! Why plain data is no puzzle.

use crate::grid::GridError;

/// Why plain data is no puzzle. It displays as the key and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{key}: {cause}")]
pub struct DataError {
    key: &'static str,
    cause: Cause,
}

impl DataError {
    /// The key whose value is at fault.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// Whether it is the fault of the rule that is written as `text`.
    #[cfg(feature = "format")]
    pub(crate) fn is_about_rule(&self, text: &str) -> bool {
        matches!(&self.cause, Cause::Grid(error) if error.is_about_rule(text))
    }

    /// The cause without any key.
    pub fn cause(&self) -> String {
        match &self.cause {
            Cause::Nested(inner) => inner.cause(),
            cause => cause.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error(transparent)]
    Grid(#[from] GridError),
    #[error("expected the rows and columns of a box, such as \"2x3\"")]
    Boxes,
    #[error("{0} cells do not make a square grid")]
    NotSquare(usize),
    #[error("r{row}c{column} holds {found:?}, which is neither a blank nor a symbol of this grid")]
    Symbol { row: usize, column: usize, found: String },
    #[error("r{row}c{column} has the pencil mark {mark}, but digits are 1 to {side}")]
    Mark { row: usize, column: usize, mark: u8, side: usize },
    #[error("expected all cells in one list, or {0} rows of {0} cells")]
    Rows(usize),
    #[error(transparent)]
    Nested(Box<DataError>),
}

impl Cause {
    pub(super) fn at(self, key: &'static str) -> DataError {
        DataError { key, cause: self }
    }
}

impl From<DataError> for Cause {
    fn from(error: DataError) -> Self {
        Self::Nested(Box::new(error))
    }
}
