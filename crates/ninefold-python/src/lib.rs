//! `ninefold._native`, which the Python half of the package calls. It is no public interface.

mod batch;
mod board;
mod file;
mod output;
mod plain;
mod search;
mod seen;
mod table;
mod worker;

use std::ffi::{CString, OsString};
use std::io::{self, Write};

use ninefold::{GaveUp, Puzzle, Solver};
use ninefold_bindings::{Invalid, UNREAD_RULES, Unanswered};
use pyo3::exceptions::{PyTimeoutError, PyUserWarning, PyValueError};
use pyo3::prelude::*;

fn invalid(error: impl Into<Invalid>) -> PyErr {
    PyValueError::new_err(error.into().0)
}

fn gave_up(reason: GaveUp) -> PyErr {
    PyTimeoutError::new_err(reason.to_string())
}

fn unanswered(why: Unanswered) -> PyErr {
    match why {
        Unanswered::Invalid(error) => invalid(error),
        Unanswered::GaveUp(reason) => gave_up(reason),
    }
}

/// Warns if `puzzle` has unread rules. `depth` counts the frames up to the user's own.
#[inline]
fn note_unread_rules(py: Python<'_>, puzzle: &Puzzle, depth: i32) -> PyResult<()> {
    if !puzzle.has_unread_rules() {
        return Ok(());
    }
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &CString::new(UNREAD_RULES)?, depth)
}

#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| {
        let status = ninefold_cli::run(arguments);
        // Only a Rust `main` does this by itself.
        let _ = io::stdout().flush();
        status
    })
}

#[pyfunction]
fn instruction_set() -> &'static str {
    Solver::instruction_set()
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::batch::{Batch, RowError};
    #[pymodule_export]
    use super::board::{Board, Options};
    #[pymodule_export]
    use super::file::Reader;
    #[pymodule_export]
    use super::output::{Walk, book, picture};
    #[pymodule_export]
    use super::plain::{Plain, read_plain};
    #[pymodule_export]
    use super::search::{Solutions, ask, count, generate, solve};
    #[pymodule_export]
    use super::seen::{Key, Seen};
    #[pymodule_export]
    use super::{instruction_set, run_command};

    #[pymodule_export]
    const COUNT_LIMIT: u64 = ninefold_bindings::COUNT_LIMIT;
    #[pymodule_export]
    const UNREAD_RULES: &str = ninefold_bindings::UNREAD_RULES;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
