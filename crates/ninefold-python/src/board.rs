//! Puzzles on their way in, and solutions on their way out.

use ninefold::data::PuzzleData;
use ninefold::{Grid, Puzzle};
use ninefold_bindings::Reading;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::invalid;

/// A puzzle, or a solution as a puzzle without blanks.
#[pyclass(frozen, eq, hash, module = "ninefold._native")]
#[derive(PartialEq, Eq, Hash)]
pub struct Board(pub Puzzle);

#[pymethods]
impl Board {
    #[staticmethod]
    fn from_json(text: &str) -> PyResult<Self> {
        Options(Reading::default()).json(text)
    }

    fn json(&self) -> PyResult<String> {
        serde_json::to_string(&PuzzleData::digits(&self.0)).map_err(invalid)
    }

    fn line(&self) -> String {
        self.0.to_string()
    }

    fn digits(&self) -> &[u8] {
        self.0.givens().digits()
    }

    fn size(&self) -> usize {
        self.0.shape().side()
    }

    fn rules(&self) -> Vec<String> {
        self.0.rules().iter().map(ToString::to_string).collect()
    }

    /// How the blank and each digit are written.
    fn labels(&self) -> Vec<String> {
        let symbols = self.0.givens().symbols();
        (0..=self.size() as u8).map(|digit| symbols.label(digit).to_string()).collect()
    }
}

/// What the caller has said about the input.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Options(pub Reading);

#[pymethods]
impl Options {
    #[new]
    fn new(
        boxes: Option<[usize; 2]>,
        symbols: Option<String>,
        format: Option<String>,
        rules: Vec<String>,
    ) -> PyResult<Self> {
        let reading = Reading::new(boxes, symbols.as_deref(), format.as_deref());
        reading.and_then(|reading| reading.with_rules(&rules)).map(Self).map_err(invalid)
    }

    fn text(&self, text: &str) -> PyResult<Board> {
        self.0.text(text).map(Board).map_err(invalid)
    }

    fn digits(&self, digits: &[u8]) -> PyResult<Board> {
        self.0.digits(digits).map(Board).map_err(invalid)
    }

    fn json(&self, text: &str) -> PyResult<Board> {
        let data: PuzzleData = serde_json::from_str(text).map_err(invalid)?;
        self.0.object(&data).map(Board).map_err(invalid)
    }

    fn board(&self, board: &Board) -> PyResult<Board> {
        self.0.object(&PuzzleData::digits(&board.0)).map(Board).map_err(invalid)
    }
}

/// The puzzle in a `str` or a [`Board`].
#[inline]
pub fn puzzle_in(source: &Bound<'_, PyAny>, reading: &Reading) -> PyResult<Puzzle> {
    match source.cast::<PyString>() {
        Ok(text) => reading.text(&text.to_cow()?).map_err(invalid),
        Err(_) => Ok(source.cast::<Board>()?.get().0.clone()),
    }
}

/// `solution` as a `str` or a [`Board`], whichever `source` is.
pub fn in_form_of<'py>(source: &Bound<'py, PyAny>, solution: Grid) -> PyResult<Bound<'py, PyAny>> {
    if source.is_instance_of::<PyString>() {
        Ok(PyString::new(source.py(), &solution.to_string()).into_any())
    } else {
        Ok(Bound::new(source.py(), Board(solution.into()))?.into_any())
    }
}
