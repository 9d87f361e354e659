//! Why a puzzle cannot be moved or compared.

use crate::{Shape, Unsupported};

/// Why a puzzle has no equivalents, or no canonical form. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct EquivalenceError(#[from] Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("{}", .0.by("equivalence"))]
    Variant(Unsupported),
    #[error(
        "the puzzle came with drawings or scripts that may be rules, and equivalence knows only classic ones"
    )]
    UnreadRules,
    #[error("the canonical form is for grids up to 9×9, and this one is {0}×{0}")]
    Size(usize),
    #[error("the canonical form is for givens alone, and the puzzle has pencil marks")]
    PencilMarks,
    #[error("the transform is for boxes of {own}, and the puzzle has {other}")]
    Shape { own: Shape, other: Shape },
}
