//! Plain 9×9 text, which is 81 digits and dots, to and from bare digits. Anything else is left to
//! the reader, which also words the errors.

use std::borrow::Borrow;
use std::mem;

use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

type Digits = [u8; 81];

/// Writes the digits of `text`, and tells whether it is plain. It has no branch for each cell.
#[inline]
fn read(text: &[u8; 81], digits: &mut Digits) -> bool {
    // '.' comes before '0' in ASCII.
    digits.iter_mut().zip(text).for_each(|(digit, byte)| *digit = byte.saturating_sub(b'0'));
    text.iter().fold(true, |all, &byte| all & (byte.is_ascii_digit() | (byte == b'.')))
}

/// A chunk of plain strings, or of their solutions, as digits.
///
/// The strings are read where they lie, and made where they will stay. Any list in between would
/// fetch each of them into the cache twice more, just to count the reference.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Plain(pub Vec<Digits>);

#[pymethods]
impl Plain {
    /// The digits of `sources[start:end]`, if all are plain strings.
    #[staticmethod]
    fn from_list(sources: &Bound<'_, PyList>, start: usize, end: usize) -> Option<Self> {
        // `skip` costs nothing on the list's own iterator.
        Self::from_sources(sources.iter().skip(start).take(end.saturating_sub(start)))
    }

    #[staticmethod]
    fn from_array(sources: PyReadonlyArray1<'_, Py<PyAny>>) -> PyResult<Option<Self>> {
        Ok(Self::from_sources(sources.as_slice()?.iter().map(|source| source.bind(sources.py()))))
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn append_to(&self, list: &Bound<'_, PyList>) -> PyResult<()> {
        self.0.iter().try_for_each(|digits| list.append(string_of(list.py(), digits)?))
    }

    /// Overwrites the first items of `array`.
    fn write_to(
        &self,
        py: Python<'_>,
        mut array: PyReadwriteArray1<'_, Py<PyAny>>,
    ) -> PyResult<()> {
        for (digits, place) in self.0.iter().zip(array.as_slice_mut()?) {
            mem::replace(place, string_of(py, digits)?.unbind()).drop_ref(py);
        }
        Ok(())
    }
}

impl Plain {
    /// White space may follow the cells.
    fn from_sources<'py>(
        sources: impl ExactSizeIterator<Item: Borrow<Bound<'py, PyAny>>>,
    ) -> Option<Self> {
        let mut puzzles = Vec::with_capacity(sources.len());
        for source in sources {
            let text = source.borrow().cast::<PyString>().ok()?.encode_utf8().ok()?;
            let mut digits = [0; 81];
            if !read(text.as_bytes().trim_ascii_end().try_into().ok()?, &mut digits) {
                return None;
            }
            puzzles.push(digits);
        }
        Some(Self(puzzles))
    }
}

/// The string for a solution, or Python's `None` for a row of zeros.
#[inline]
fn string_of<'py>(py: Python<'py>, solution: &Digits) -> PyResult<Bound<'py, PyAny>> {
    if solution[0] == 0 {
        return Ok(py.None().into_bound(py));
    }
    let mut text = *solution;
    text.iter_mut().for_each(|byte| *byte += b'0');
    PyString::from_bytes(py, &text).map(Bound::into_any)
}

/// Fills `digits` from texts of 81 bytes that lie end to end, and tells whether all are plain.
#[pyfunction]
pub fn read_plain(
    py: Python<'_>,
    texts: PyReadonlyArray1<'_, u8>,
    mut digits: PyReadwriteArray1<'_, u8>,
) -> PyResult<bool> {
    let (texts, digits) =
        (texts.as_slice()?.as_chunks().0, digits.as_slice_mut()?.as_chunks_mut().0);
    Ok(py.detach(|| texts.iter().zip(digits).all(|(text, digits)| read(text, digits))))
}
