//! Puzzles from a Python file.

use std::io::{self, BufRead, BufReader, Read};
use std::iter;
use std::sync::{Mutex, PoisonError};

use ninefold::data::PuzzleData;
use ninefold::format::ReadError;
use ninefold_bindings::{Found, Invalid, Reading};
use ninefold_vision::Picture;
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
        let reading = options.0.clone();
        let puzzles = iter::once_with(move || puzzles_in(Source(read), &reading)).flatten();
        Self { puzzles: Mutex::new(Box::new(puzzles)), name }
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

fn puzzles_in(source: Source, reading: &Reading) -> Puzzles {
    let mut source = BufReader::new(source);
    match source.fill_buf().map(Picture::is_file) {
        Ok(false) => Box::new(reading.stream(source)),
        Ok(true) => Box::new(iter::once(picture_in(source, reading).map_err(ReadError::Io))),
        Err(error) => Box::new(iter::once(Err(ReadError::Io(error)))),
    }
}

/// A picture has no lines, so its puzzle is on line 0.
fn picture_in(source: impl Read, reading: &Reading) -> io::Result<Found> {
    let mut file = Vec::new();
    source.take(Picture::FILE_LIMIT as u64 + 1).read_to_end(&mut file)?;
    let scan = Python::attach(|py| py.detach(|| Picture::decode(&file)?.scan()));
    let scan = scan.map_err(io::Error::other)?;
    let puzzle = reading.object(&PuzzleData::digits(scan.puzzle())).map_err(io::Error::other)?;
    Ok(Found { puzzle, line: 0, notes: scan.notes() })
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
