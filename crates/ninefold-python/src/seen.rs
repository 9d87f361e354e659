//! The puzzles that have been seen, up to equivalence.

use ninefold::collection::{self, Fingerprint};
use pyo3::prelude::*;

/// What stands for a puzzle and its equivalents.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Key(pub Fingerprint);

#[pyclass(module = "ninefold._native")]
pub struct Seen(collection::Seen);

#[pymethods]
impl Seen {
    #[new]
    fn new() -> Self {
        Self(collection::Seen::new())
    }

    /// Whether each is new. A missing one is not.
    fn admit(&mut self, keys: Vec<Option<Bound<'_, Key>>>) -> Vec<bool> {
        let admit = |key: &Option<Bound<'_, Key>>| {
            key.as_ref().is_some_and(|it| self.0.insert_fingerprint(it.get().0))
        };
        keys.iter().map(admit).collect()
    }
}
