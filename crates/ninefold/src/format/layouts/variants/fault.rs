//! Why the text of a variant puzzle cannot be read.

use super::lz::UNPACKED_LIMIT;
use crate::format::model::note::shortened;
use crate::grid::rules::MAX_RULES;
use crate::grid::{Cell, GridError};

/// It displays as the rest of a sentence whose subject is the text, such as "this ISS string".
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("is cut short")]
    CutShort,
    #[error("is damaged; copy it again, as some sites change `//` or `+` in a link")]
    Damaged,
    #[error("unpacks to more than {} MiB", UNPACKED_LIMIT >> 20)]
    TooLarge,
    #[error("has the rule {0:?}, which is not supported")]
    UnknownRule(String),
    #[error("has {0}, which is not supported")]
    Unsupported(&'static str),
    #[error("has {found:?} where {wanted} should stand")]
    Expected { wanted: &'static str, found: String },
    #[error("has more than {MAX_RULES} rules")]
    TooManyRules,
    #[error("lacks {0}")]
    Lacks(&'static str),
    #[error("has more than the {0} cells of its grid")]
    TooManyCells(usize),
    #[error("has a cell, {0}, that {1}")]
    Cell(Cell, &'static str),
    #[error("is {0}×{0}, but the boxes that were named are those of a {1}×{1}")]
    OtherSize(usize, usize),
    #[error("makes no puzzle: {0}")]
    Grid(#[from] GridError),
}

impl Fault {
    pub fn unknown(rule: &str) -> Self {
        Self::UnknownRule(shortened(rule))
    }

    pub fn expected(wanted: &'static str, found: &str) -> Self {
        Self::Expected { wanted, found: shortened(found) }
    }

    /// Checks that a text has `found` as many cells as are `needed`.
    pub fn count(found: usize, needed: usize) -> Result<(), Self> {
        match found.cmp(&needed) {
            std::cmp::Ordering::Less => Err(Self::CutShort),
            std::cmp::Ordering::Equal => Ok(()),
            std::cmp::Ordering::Greater => Err(Self::TooManyCells(needed)),
        }
    }
}
