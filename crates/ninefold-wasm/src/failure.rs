//! What is thrown.

use ninefold::GaveUp;
use ninefold_bindings::{Invalid, Unanswered};
use wasm_bindgen::JsValue;

pub enum Failure {
    /// A `RangeError`.
    Invalid(Invalid),
    /// An error named `TimeoutError`, as the web's own are.
    GaveUp(String),
}

impl Failure {
    /// The same failure, in one of many puzzles.
    fn at(self, index: usize) -> Self {
        let placed = |cause| format!("puzzles[{index}]: {cause}");
        match self {
            Self::Invalid(Invalid(cause)) => Self::Invalid(Invalid(placed(cause))),
            Self::GaveUp(cause) => Self::GaveUp(placed(cause)),
        }
    }
}

impl From<Invalid> for Failure {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl From<GaveUp> for Failure {
    fn from(gave_up: GaveUp) -> Self {
        Self::GaveUp(gave_up.to_string())
    }
}

impl From<Unanswered> for Failure {
    fn from(unanswered: Unanswered) -> Self {
        match unanswered {
            Unanswered::Invalid(invalid) => invalid.into(),
            Unanswered::GaveUp(gave_up) => gave_up.into(),
        }
    }
}

impl From<Failure> for JsValue {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Invalid(Invalid(cause)) => js_sys::RangeError::new(&cause).into(),
            Failure::GaveUp(cause) => {
                let error = js_sys::Error::new(&cause);
                error.set_name("TimeoutError");
                error.into()
            }
        }
    }
}

/// Does `work` for each of many puzzles, numbered from `first`. A failure names its puzzle.
pub fn each<T, U>(
    first: usize,
    items: impl IntoIterator<Item = T>,
    mut work: impl FnMut(T) -> Result<U, Failure>,
) -> Result<Vec<U>, Failure> {
    let items = (first..).zip(items);
    items.map(|(index, item)| work(item).map_err(|failure| failure.at(index))).collect()
}
