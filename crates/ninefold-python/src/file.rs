//! Puzzles from a Python file.

use std::io::{self, Read};
use std::sync::{Mutex, PoisonError};

use ninefold::format::ReadError;
use ninefold_bindings::{Found, Invalid};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::board::{Board, Options};
use crate::invalid;

type Puzzles = Box<dyn Iterator<Item = Result<Found, ReadError>> + Send>;

/// Yields each puzzle with its line and its notes. The mutex is never locked: it only makes the
/// iterator fit into a Python object.
#[pyclass(module = "ninefold._native")]
pub struct Reader {
    puzzles: Mutex<Puzzles>,
    name: String,
}

#[pymethods]
impl Reader {
    #[new]
    fn new(read: Py<PyAny>, name: String, options: &Options) -> Self {
        Self { puzzles: Mutex::new(Box::new(options.0.stream(Source(read)))), name }
    }

    fn __next__(&mut self) -> PyResult<Option<(Board, u64, Vec<String>)>> {
        let found = self.puzzles.get_mut().unwrap_or_else(PoisonError::into_inner).next();
        let name = &self.name;
        match found.transpose() {
            Ok(found) => Ok(found.map(|found| (Board(found.puzzle), found.line, found.notes))),
            Err(ReadError::Io(error)) if error.get_ref().is_some_and(|e| e.is::<PyErr>()) => {
                Err(error.into())
            }
            Err(ReadError::Parse(error)) => Err(invalid(Invalid(format!("{name}, {error}")))),
            Err(error) => Err(invalid(Invalid(format!("{name}: {error}")))),
        }
    }
}

/// The `read` method of a binary file.
struct Source(Py<PyAny>);

impl Read for Source {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let fill = |py: Python<'_>| {
            py.check_signals()?;
            let data = self.0.bind(py).call1((buffer.len(),))?;
            let bytes = data.cast::<PyBytes>().map(|bytes| bytes.as_bytes());
            let bytes =
                bytes.ok().filter(|bytes| bytes.len() <= buffer.len()).ok_or_else(|| {
                    PyTypeError::new_err("expected a path, or a file that is open in binary mode")
                })?;
            buffer[..bytes.len()].copy_from_slice(bytes);
            PyResult::Ok(bytes.len())
        };
        Python::attach(fill).map_err(io::Error::other)
    }
}
