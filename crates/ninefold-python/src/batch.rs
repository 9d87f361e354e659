//! One chunk of a batch at a time. Python cuts the chunks and gives them to its threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use ninefold::{CancelToken, GaveUp, Puzzle, Shape, Solver};
use ninefold_bindings::{Reading, by_name};
use numpy::{PyReadonlyArray1, PyReadwriteArray1};
use pyo3::exceptions::{PyBaseException, PyException};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::board::{Board, Options, in_form_of, puzzle_in};
use crate::plain::Plain;
use crate::table::{Case, Field, QUESTIONS};
use crate::{gave_up, invalid, unanswered, worker};

pyo3::create_exception!(
    ninefold._native,
    RowError,
    PyException,
    "Its arguments are a place in a chunk, and the exception that belongs there."
);

type Table = (Vec<Vec<Py<PyAny>>>, Vec<usize>, Vec<(usize, Py<PyBaseException>)>);

/// What all chunks of a batch share.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Batch {
    reading: Reading,
    solver: Solver,
    token: CancelToken,
    with_unread_rules: AtomicUsize,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(options: &Options, timeout: Option<f64>) -> PyResult<Self> {
        let token = CancelToken::new();
        let solver = worker::solver(worker::time_limit(timeout)?).cancel_token(token.clone());
        Ok(Self { reading: options.0.clone(), solver, token, with_unread_rules: 0.into() })
    }

    fn cancel(&self) {
        self.token.cancel();
    }

    /// How many of the puzzles so far had unread rules.
    fn with_unread_rules(&self) -> usize {
        self.with_unread_rules.load(Ordering::Relaxed)
    }

    fn solve_plain(&self, py: Python<'_>, puzzles: &Plain) -> PyResult<Plain> {
        py.detach(|| {
            let mut solutions = vec![[0; 81]; puzzles.0.len()];
            self.solve(Shape::CLASSIC, puzzles.0.as_flattened(), solutions.as_flattened_mut())?;
            Ok(Plain(solutions))
        })
    }

    fn check_plain(&self, py: Python<'_>, puzzles: &Plain) -> PyResult<Vec<u8>> {
        py.detach(|| self.check(&self.split(Shape::CLASSIC, puzzles.0.as_flattened())?))
    }

    fn solve_list<'py>(
        &self,
        py: Python<'py>,
        sources: Vec<Bound<'py, PyAny>>,
    ) -> PyResult<Vec<Option<Bound<'py, PyAny>>>> {
        let puzzles = self.parse(&sources)?;
        let answers = py.detach(|| self.solver.clone().solve_batch(&puzzles));
        let convert = |(row, answer): (usize, Result<Option<_>, _>)| {
            answered(row, answer)?.map(|solution| in_form_of(&sources[row], solution)).transpose()
        };
        answers.into_iter().enumerate().map(convert).collect()
    }

    /// A byte for each puzzle: the number of its solutions, up to 2.
    fn check_list(&self, py: Python<'_>, sources: Vec<Bound<'_, PyAny>>) -> PyResult<Vec<u8>> {
        let puzzles = self.parse(&sources)?;
        py.detach(|| self.check(&puzzles))
    }

    /// The answers to one of the [`QUESTIONS`] as `width` columns, the place in the chunk of each of
    /// their rows, and the error of each puzzle that has no rows. The chunk starts at row `first`.
    fn table(
        &self,
        py: Python<'_>,
        question: (String, String, usize),
        sources: Vec<Bound<'_, PyAny>>,
        answers: Vec<String>,
        first: u64,
    ) -> PyResult<Table> {
        let (name, options, width) = question;
        let (_, question) = by_name("question", &name, QUESTIONS, |it| it.0).map_err(invalid)?;
        let options = serde_json::from_str(&options).map_err(invalid)?;
        let puzzles = Vec::from_iter(sources.iter().map(|source| puzzle_in(source, &self.reading)));
        self.count_unread(puzzles.iter().flatten());
        let found = py.detach(|| {
            let mut solver = self.solver.clone();
            let ask = |(row, puzzle): (usize, PyResult<Puzzle>)| {
                let answer = answers.get(row).map_or("", String::as_str);
                let case = Case { puzzle: &puzzle?, place: first + row as u64, answer };
                question(case, &options, &mut solver).map_err(unanswered)
            };
            Vec::from_iter(puzzles.into_iter().enumerate().map(ask))
        });
        let (mut columns, mut places, mut errors): Table = Default::default();
        columns.resize_with(width, Vec::new);
        for (place, rows) in found.into_iter().enumerate() {
            let is_text = sources[place].is_instance_of::<PyString>();
            for row in
                rows.map_err(|error| errors.push((place, error.into_value(py)))).unwrap_or_default()
            {
                let fields = row.into_iter().chain(std::iter::repeat_with(|| Field::Missing));
                for (column, field) in columns.iter_mut().zip(fields) {
                    column.push(field.into_python(py, is_text)?);
                }
                places.push(place);
            }
        }
        Ok((columns, places, errors))
    }

    /// `digits` holds puzzles of the shape of `model`. One without a solution gets zeros.
    fn solve_digits(
        &self,
        py: Python<'_>,
        model: &Board,
        digits: PyReadonlyArray1<'_, u8>,
        mut solutions: PyReadwriteArray1<'_, u8>,
    ) -> PyResult<()> {
        let (digits, solutions) = (digits.as_slice()?, solutions.as_slice_mut()?);
        py.detach(|| self.solve(model.0.shape(), digits, solutions))
    }

    fn check_digits(
        &self,
        py: Python<'_>,
        model: &Board,
        digits: PyReadonlyArray1<'_, u8>,
    ) -> PyResult<Vec<u8>> {
        let digits = digits.as_slice()?;
        py.detach(|| self.check(&self.split(model.0.shape(), digits)?))
    }
}

impl Batch {
    fn parse(&self, sources: &[Bound<'_, PyAny>]) -> PyResult<Vec<Puzzle>> {
        let parse = |(row, source)| puzzle_in(source, &self.reading).map_err(|e| at(row, e));
        let puzzles: Vec<_> = sources.iter().enumerate().map(parse).collect::<PyResult<_>>()?;
        self.count_unread(puzzles.iter());
        Ok(puzzles)
    }

    fn count_unread<'a>(&self, puzzles: impl Iterator<Item = &'a Puzzle>) {
        let unread = puzzles.filter(|puzzle| puzzle.has_unread_rules()).count();
        self.with_unread_rules.fetch_add(unread, Ordering::Relaxed);
    }

    #[inline]
    fn puzzle(&self, row: usize, shape: Shape, digits: &[u8]) -> PyResult<Puzzle> {
        let puzzle = Puzzle::new(shape, digits).and_then(|puzzle| self.reading.ruled(puzzle));
        puzzle.map_err(|error| at(row, invalid(error)))
    }

    fn split(&self, shape: Shape, digits: &[u8]) -> PyResult<Vec<Puzzle>> {
        let rows = digits.chunks(shape.cell_count());
        let mut puzzles = Vec::with_capacity(rows.len());
        for (row, digits) in rows.enumerate() {
            puzzles.push(self.puzzle(row, shape, digits)?);
        }
        Ok(puzzles)
    }

    fn solve(&self, shape: Shape, digits: &[u8], solutions: &mut [u8]) -> PyResult<()> {
        let (cells, mut solver) = (shape.cell_count(), self.solver.clone());
        let left = match shape {
            Shape::CLASSIC if !self.reading.has_rules() => {
                solver.solve_bare(digits.as_chunks().0, solutions.as_chunks_mut().0)
            }
            _ => (0..digits.len() / cells).collect(),
        };
        for row in left {
            let puzzle = self.puzzle(row, shape, &digits[row * cells..][..cells])?;
            let place = &mut solutions[row * cells..][..cells];
            match answered(row, solver.solve(&puzzle))? {
                Some(solution) => place.copy_from_slice(solution.digits()),
                None => place.fill(0),
            }
        }
        Ok(())
    }

    fn check(&self, puzzles: &[Puzzle]) -> PyResult<Vec<u8>> {
        let counts = self.solver.clone().count_batch(puzzles, 2).into_iter();
        counts.enumerate().map(|(row, count)| Ok(answered(row, count)? as u8)).collect()
    }
}

#[inline]
fn answered<T>(row: usize, answer: Result<T, GaveUp>) -> PyResult<T> {
    answer.map_err(|reason| at(row, gave_up(reason)))
}

#[cold]
fn at(row: usize, error: PyErr) -> PyErr {
    Python::attach(|py| RowError::new_err((row, error.into_value(py))))
}
