//! What is made for people: books, and the textbook search step by step.

use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::PathBuf;

use ninefold::Solver;
use ninefold::print::{Book, Cutout, Font};
use ninefold::textbook::{self, Algorithm};
use ninefold_bindings::{Invalid, Layout, Unanswered, by_name, cutout, lacking};
use pyo3::prelude::*;

use crate::board::Board;
use crate::worker::{self, time_limit};
use crate::{invalid, unanswered};

/// The bytes of a file, and warnings.
type Printed = (Vec<u8>, Vec<String>);

/// A PDF or an SVG. `layout` is JSON.
#[pyfunction]
pub fn book(
    py: Python<'_>,
    boards: Vec<Bound<'_, Board>>,
    layout: &str,
    fonts: Vec<PathBuf>,
    is_svg: bool,
    timeout: Option<f64>,
) -> PyResult<Printed> {
    let layout: Layout = serde_json::from_str(layout).map_err(invalid)?;
    let puzzles = Vec::from_iter(boards.iter().map(|board| board.get().0.clone()));
    let fonts = read_fonts(&fonts)?;
    let make = move |mut solver: Solver| -> Result<_, Unanswered> {
        let mut printing = layout.start(puzzles.len())?;
        printing.book = fonts.into_iter().fold(printing.book, Book::font);
        puzzles.into_iter().try_for_each(|puzzle| printing.add(&mut solver, puzzle))?;
        Ok(printing.finish(is_svg))
    };
    worker::finish(py, time_limit(timeout)?, make)?.map_err(unanswered)
}

/// One grid alone, in the format `to`: `svg`, `pdf`, or else PNG.
#[pyfunction]
pub fn picture(
    board: Bound<'_, Board>,
    to: String,
    is_solved: bool,
    pixels: u32,
    fonts: Vec<PathBuf>,
    timeout: Option<f64>,
) -> PyResult<Printed> {
    let (puzzle, fonts) = (board.get().0.clone(), read_fonts(&fonts)?);
    let make = move |mut solver: Solver| -> Result<_, Unanswered> {
        let cutout = fonts.into_iter().fold(cutout(&puzzle, is_solved, &mut solver)?, Cutout::font);
        let warnings = Vec::from_iter(lacking(&cutout.missing_symbols()));
        Ok(match &*to {
            "svg" => (cutout.to_svg().into_bytes(), Vec::new()),
            "pdf" => (cutout.to_pdf(), warnings),
            _ => (cutout.to_png(pixels).map_err(Invalid::from)?, warnings),
        })
    };
    worker::finish(board.py(), time_limit(timeout)?, make)?.map_err(unanswered)
}

fn read_fonts(paths: &[PathBuf]) -> PyResult<Vec<Font>> {
    let read = |path: &PathBuf| {
        let placed = |why: &dyn Display| format!("{}: {why}", path.display());
        let file = File::open(path).map_err(|why| io::Error::new(why.kind(), placed(&why)))?;
        Font::read(file).map_err(|why| invalid(Invalid(placed(&why))))
    };
    paths.iter().map(read).collect()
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
