//! The calls that have one answer.

use ninefold_bindings::VERDICTS;
use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

use super::request::{self, Batch, Request};
use crate::failure::{Failure, each};

/// `options` are those that every call has, and `own` those of this question, if it has any.
#[wasm_bindgen]
pub fn ask(
    name: &str,
    puzzle: &str,
    options: &str,
    own: Option<String>,
) -> Result<String, Failure> {
    let own = own.map(|own| request::parse("options", &own)).transpose()?.unwrap_or_default();
    let request = Request::parse(puzzle, options)?;
    let is_conversion = matches!(name, "parse" | "write");
    let Request { puzzle, mut solver, .. } = if is_conversion { request } else { request.noted() };
    Ok(ninefold_bindings::ask(name, &puzzle, &own, &mut solver)?.to_string())
}

/// It does not go through [`ask`], since a solution takes the form of its puzzle.
#[wasm_bindgen]
pub fn solve(puzzle: &str, options: &str) -> Result<String, Failure> {
    let Request { input, puzzle, mut solver } = Request::parse(puzzle, options)?.noted();
    let solution = solver.solve(&puzzle)?.map(|solution| input.answer(&solution));
    Ok(Value::from(solution).to_string())
}

#[wasm_bindgen]
pub fn solve_many(puzzles: &str, options: &str, first: usize) -> Result<String, Failure> {
    let Batch { inputs, puzzles, mut solver } = Batch::parse(puzzles, options, first)?;
    let answers =
        each(first, inputs.iter().zip(solver.solve_batch(&puzzles)), |(input, solution)| {
            Ok(solution?.map(|solution| input.answer(&solution)))
        })?;
    Ok(Value::from(answers).to_string())
}

#[wasm_bindgen]
pub fn check_many(puzzles: &str, options: &str, first: usize) -> Result<String, Failure> {
    let Batch { puzzles, mut solver, .. } = Batch::parse(puzzles, options, first)?;
    let verdicts =
        each(first, solver.count_batch(&puzzles, 2), |count| Ok(VERDICTS[count? as usize]))?;
    Ok(Value::from(verdicts).to_string())
}
