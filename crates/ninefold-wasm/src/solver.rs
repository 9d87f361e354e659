//! The calls of the engine that only solves. JSON would double its size, so puzzles cross as lines
//! or as bytes.

use js_sys::Uint8Array;
use ninefold::{Grid, Puzzle, Solver};
use ninefold_bindings::{COUNT_LIMIT, Reading};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, each};
use crate::search::{self, Search};

/// The puzzles of one call. Each answer is a line for a line, and else digits.
#[wasm_bindgen]
pub struct Job {
    reading: Reading,
    solver: Solver,
    puzzles: Vec<Puzzle>,
    are_lines: Vec<bool>,
}

#[wasm_bindgen]
impl Job {
    #[wasm_bindgen(constructor)]
    pub fn new(
        box_rows: Option<usize>,
        box_columns: Option<usize>,
        symbols: Option<String>,
        timeout_ms: Option<f64>,
    ) -> Result<Self, Failure> {
        let boxes = box_rows.zip(box_columns).map(Into::into);
        let reading = Reading::new(boxes, symbols.as_deref(), None)?;
        let solver = search::solver(timeout_ms)?;
        Ok(Self { reading, solver, puzzles: Vec::new(), are_lines: Vec::new() })
    }

    pub fn add_line(&mut self, text: &str) -> Result<(), Failure> {
        self.puzzles.push(self.reading.plain_line(text)?);
        self.are_lines.push(true);
        Ok(())
    }

    pub fn add_digits(&mut self, digits: &[u8]) -> Result<(), Failure> {
        self.puzzles.push(self.reading.digits(digits)?);
        self.are_lines.push(false);
        Ok(())
    }

    /// Of the first puzzle.
    pub fn solve(&mut self) -> Result<JsValue, Failure> {
        Ok(answer(self.solver.solve(&self.puzzles[0])?, self.are_lines[0]))
    }

    /// Of the first puzzle.
    pub fn count(&mut self, limit: Option<f64>) -> Result<f64, Failure> {
        let limit = limit.map_or(COUNT_LIMIT, |limit| limit as u64);
        Ok(self.solver.count(&self.puzzles[0], limit)? as f64)
    }

    /// Of the first puzzle.
    pub fn solutions(&self) -> EverySolution {
        let search = Search::start(self.solver.clone(), self.puzzles[0].clone());
        EverySolution { search, is_line: self.are_lines[0] }
    }

    /// An error counts the puzzles from `first`.
    pub fn solve_all(&mut self, first: usize) -> Result<Vec<JsValue>, Failure> {
        let solutions = self.solver.solve_batch(&self.puzzles).into_iter().zip(&self.are_lines);
        each(first, solutions, |(solution, &is_line)| Ok(answer(solution?, is_line)))
    }

    /// The number of each puzzle's solutions, up to 2.
    pub fn check_all(&mut self, first: usize) -> Result<Vec<u8>, Failure> {
        each(first, self.solver.count_batch(&self.puzzles, 2), |count| Ok(count? as u8))
    }
}

#[wasm_bindgen]
pub struct EverySolution {
    search: Search,
    is_line: bool,
}

#[wasm_bindgen]
impl EverySolution {
    /// It is `null` at the end.
    pub fn advance(&mut self) -> Result<JsValue, Failure> {
        Ok(answer(self.search.advance()?, self.is_line))
    }
}

fn answer(solution: Option<Grid>, is_line: bool) -> JsValue {
    match solution {
        None => JsValue::NULL,
        Some(grid) if is_line => grid.to_string().into(),
        Some(grid) => Uint8Array::from(grid.digits()).into(),
    }
}
