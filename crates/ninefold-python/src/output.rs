//! What is made for people: books, and the textbook search step by step.

use ninefold::Solver;
use ninefold::textbook::{self, Algorithm};
use ninefold_bindings::{Invalid, Layout, Unanswered, by_name};
use pyo3::prelude::*;

use crate::board::Board;
use crate::worker::{self, time_limit};
use crate::{invalid, unanswered};

/// The bytes of a PDF or an SVG. `layout` is JSON.
#[pyfunction]
pub fn book(
    py: Python<'_>,
    boards: Vec<Bound<'_, Board>>,
    layout: &str,
    is_pdf: bool,
    timeout: Option<f64>,
) -> PyResult<Vec<u8>> {
    let layout: Layout = serde_json::from_str(layout).map_err(invalid)?;
    let puzzles = Vec::from_iter(boards.iter().map(|board| board.get().0.clone()));
    let make = move |mut solver: Solver| -> Result<_, Unanswered> {
        let mut book = layout.empty_book()?;
        puzzles.into_iter().try_for_each(|puzzle| layout.add(&mut book, &mut solver, puzzle))?;
        Ok(if is_pdf { book.to_pdf() } else { book.to_svg().into_bytes() })
    };
    worker::finish(py, time_limit(timeout)?, make)?.map_err(unanswered)
}

/// Yields a row, a column and a digit, which is 0 if the cell is emptied.
#[pyclass(module = "ninefold._native")]
pub struct Walk(textbook::Walk);

#[pymethods]
impl Walk {
    #[new]
    fn new(board: &Board, algorithm: &str) -> PyResult<Self> {
        board.0.variant_free().map_err(|why| invalid(Invalid(why.by("walk"))))?;
        let algorithm =
            by_name("algorithm", algorithm, Algorithm::ALL, Algorithm::name).map_err(invalid)?;
        Ok(Self(textbook::Walk::new(&board.0, algorithm)))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> Option<(usize, usize, u8)> {
        self.0.next().map(|change| (change.cell.row(), change.cell.column(), change.digit))
    }
}
