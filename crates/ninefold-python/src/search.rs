//! The calls on one puzzle, and making new ones. Structured results travel as JSON.

use ninefold::{GaveUp, Grid, Solver};
use ninefold_bindings::{Invalid, Reading, Unanswered, Wishes};
use pyo3::prelude::*;
use serde_json::Value;

use crate::board::{Board, in_form_of, puzzle_in};
use crate::worker::{self, Worker, answer, time_limit};
use crate::{gave_up, invalid, note_unread_rules};

#[pyfunction]
pub fn solve<'py>(
    source: &Bound<'py, PyAny>,
    timeout: Option<f64>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    let puzzle = puzzle_in(source, &Reading::default())?;
    note_unread_rules(source.py(), &puzzle, 2)?;
    let solution = answer(source.py(), timeout, move |solver| solver.solve(&puzzle), |_| true)?;
    solution.map(|solution| in_form_of(source, solution)).transpose()
}

#[pyfunction]
pub fn count(source: &Bound<'_, PyAny>, limit: u64, timeout: Option<f64>) -> PyResult<u64> {
    let puzzle = puzzle_in(source, &Reading::default())?;
    note_unread_rules(source.py(), &puzzle, 2)?;
    answer(source.py(), timeout, move |solver| solver.count(&puzzle, limit), |_| true)
}

/// The answer to the question called `name`. The options and the answer are JSON.
#[pyfunction]
pub fn ask(
    py: Python<'_>,
    name: String,
    board: &Board,
    options: &str,
    timeout: Option<f64>,
) -> PyResult<String> {
    if name != "write" {
        note_unread_rules(py, &board.0, 3)?;
    }
    let (puzzle, options) = (board.0.clone(), serde_json::from_str(options).map_err(invalid)?);
    let question =
        move |solver: &mut Solver| match ninefold_bindings::ask(&name, &puzzle, &options, solver) {
            Ok(answer) => Ok(Ok(answer)),
            Err(Unanswered::Invalid(error)) => Ok(Err(error)),
            Err(Unanswered::GaveUp(reason)) => Err(reason),
        };
    let is_final = |answer: &Result<Value, Invalid>| {
        !answer.as_ref().is_ok_and(|answer| answer["complete"] == false)
    };
    Ok(answer(py, timeout, question, is_final)?.map_err(invalid)?.to_string())
}

/// Fewer than `count` puzzles mean that the time ran out.
#[pyfunction]
pub fn generate(
    py: Python<'_>,
    wishes: &str,
    count: usize,
    seed: u64,
    threads: usize,
    timeout: Option<f64>,
) -> PyResult<Vec<Board>> {
    let wishes: Wishes = serde_json::from_str(wishes).map_err(invalid)?;
    let recipe = wishes.recipe().map_err(invalid)?;
    let make = move |solver: Solver| -> Result<_, Invalid> {
        let mut solver = solver.threads(threads);
        Ok(solver.generate(&recipe, seed)?.take(count).map_while(Result::ok).map(Board).collect())
    };
    worker::finish(py, time_limit(timeout)?, make)?.map_err(invalid)
}

/// The solutions of a puzzle. The worker sends `None` after the last.
#[pyclass(module = "ninefold._native")]
pub struct Solutions(Option<Worker<Option<Result<Grid, GaveUp>>>>);

#[pymethods]
impl Solutions {
    #[new]
    fn new(py: Python<'_>, board: &Board, timeout: Option<f64>) -> PyResult<Self> {
        note_unread_rules(py, &board.0, 2)?;
        let puzzle = board.0.clone();
        let worker = Worker::start(time_limit(timeout)?, move |mut solver, results| {
            let mut solutions = solver.solutions(&puzzle).map(Some).chain([None]);
            // A failure to send only means that nobody wants more.
            let _ = solutions.try_for_each(|solution| results.send(solution));
        })?;
        Ok(Self(Some(worker)))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Board>> {
        let Some(worker) = &mut self.0 else { return Ok(None) };
        let solution = worker.receive(py)?;
        if solution.is_none() {
            self.0 = None;
        }
        Ok(solution.transpose().map_err(gave_up)?.map(|grid| Board(grid.into())))
    }
}
