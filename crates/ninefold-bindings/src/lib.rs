//! Puzzles, wishes and results as plain data, and one door for questions, [`ask`], so that the
//! packages for Python, JavaScript and C read the same input and use the same names. It is no
//! public interface.

mod books;
#[cfg(feature = "publish")]
mod design;
mod figures;
mod object;
mod questions;
mod reading;
mod results;
mod wishes;

use ninefold::GridError;
use ninefold::collection::EquivalenceError;
use ninefold::data::DataError;
use ninefold::format::{ParseError, WriteError};
use ninefold::generate::RecipeError;
use ninefold::print::PrintError;

pub use books::{Layout, Printing};
#[cfg(feature = "publish")]
pub use design::{cutout, lacking};
pub use questions::{Options, Unanswered, ask};
pub use reading::{Found, Reading};
pub use results::{VERDICTS, number};
pub use wishes::{Difficulty, Wishes, one_line};

/// Where a count stops unless the caller says otherwise, as in the command.
pub const COUNT_LIMIT: u64 = 100_000_000;

/// What a package says beside an answer about a puzzle that has unread rules.
pub const UNREAD_RULES: &str =
    "the puzzle came with drawings or scripts that may be rules, and the answer leaves them out";

/// Bad input. It displays as its place and its cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub String);

macro_rules! invalid_from {
    ($($error:ty),*) => {$(
        impl From<$error> for Invalid {
            fn from(error: $error) -> Self {
                Self(error.to_string())
            }
        }
    )*};
}

invalid_from!(
    EquivalenceError,
    GridError,
    ParseError,
    PrintError,
    RecipeError,
    WriteError,
    serde_json::Error
);

impl From<DataError> for Invalid {
    fn from(error: DataError) -> Self {
        Self(error.cause())
    }
}

/// The one of `all` that is called `name`, in any letter case.
///
/// # Errors
/// If there is none. The message lists the names of this `kind`.
pub fn by_name<T: Copy>(
    kind: &str,
    name: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, Invalid> {
    all.iter().copied().find(|&item| name_of(item).eq_ignore_ascii_case(name)).ok_or_else(|| {
        let names: Vec<_> = all.iter().copied().map(name_of).collect();
        Invalid(format!("the {kind} {name:?} is not one of {}", names.join(", ")))
    })
}

/// The refusal of `what` by one of the npm package's smaller engines.
pub fn left_out(what: &str) -> Invalid {
    Invalid(format!("this engine leaves out {what}; import `ninefold/full`"))
}
