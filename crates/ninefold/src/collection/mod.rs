//! Work on whole collections: which puzzles are the same but for their looks, and grading answers.
//!
//! Two puzzles are *equivalent* if one becomes the other by reordering bands, stacks and the lines
//! within them, by swapping rows with columns, and by relabelling digits. That is a [`Transform`].
//!
//! ```
//! use ninefold::Puzzle;
//! use ninefold::collection::{Seen, Transform, canonical};
//!
//! let puzzle: Puzzle = "...3..4114..3...".parse()?;
//! let twin = Transform::random(puzzle.shape(), 7, 0).apply(&puzzle)?;
//! assert_eq!(canonical(&twin)?.0, canonical(&puzzle)?.0);
//!
//! let mut seen = Seen::new();
//! assert!(seen.insert(&puzzle)? && !seen.insert(&twin)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod canonical;
mod error;
mod grade;
mod repeats;
mod seen;
#[cfg(test)]
mod tests;
mod transform;

pub use canonical::canonical;
pub use error::EquivalenceError;
pub use grade::{Grade, Standing};
pub use seen::Seen;
pub use transform::Transform;
// For the command and the packages. No promise covers them.
#[doc(hidden)]
pub use {
    canonical::check as check_canonical, repeats::repeats, seen::Fingerprint,
    transform::check_classic,
};
