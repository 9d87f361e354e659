//! The calls that answer piece by piece. Each `advance` gives JSON, or nothing at the end.

use std::io::Cursor;

use ninefold::Solver;
use ninefold::data::PuzzleData;
use ninefold::format::ReadError;
use ninefold::generate::Puzzles;
use ninefold::textbook::{self, Algorithm};
use ninefold_bindings::{Found, Invalid, Wishes, by_name, one_line};
use self_cell::{MutBorrow, self_cell};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::request::{self, Input, Options, Request};
use crate::failure::Failure;
use crate::search::Search;

// The iterator borrows its solver, which JavaScript has no way to keep for it.
self_cell!(
    struct OwnedPuzzles {
        owner: MutBorrow<Solver>,
        #[not_covariant]
        dependent: Puzzles,
    }
);

#[wasm_bindgen]
pub struct Solutions {
    input: Input,
    search: Search,
}

#[wasm_bindgen]
impl Solutions {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, options: &str) -> Result<Self, Failure> {
        let Request { input, puzzle, solver } = Request::parse(puzzle, options)?.noted();
        Ok(Self { input, search: Search::start(solver, puzzle) })
    }

    pub fn advance(&mut self) -> Result<Option<String>, Failure> {
        Ok(self.search.advance()?.map(|solution| self.input.answer(&solution).to_string()))
    }
}

#[wasm_bindgen]
pub struct Entries(Box<dyn Iterator<Item = Result<Found, ReadError>>>);

#[wasm_bindgen]
impl Entries {
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>, options: &str) -> Result<Self, Failure> {
        Ok(Self(Box::new(Options::parse(options)?.reading()?.stream(Cursor::new(file)))))
    }

    pub fn advance(&mut self) -> Option<String> {
        let entry = match self.0.next()? {
            Ok(Found { puzzle, line, notes }) => {
                json!({"puzzle": PuzzleData::digits(&puzzle), "line": line, "notes": notes})
            }
            Err(error) => json!({"error": error.to_string()}),
        };
        Some(entry.to_string())
    }
}

#[wasm_bindgen]
pub struct NewPuzzles(OwnedPuzzles);

#[wasm_bindgen]
impl NewPuzzles {
    #[wasm_bindgen(constructor)]
    pub fn new(wishes: &str, options: &str, seed: u64) -> Result<Self, Failure> {
        let recipe = request::parse::<Wishes>("options", wishes)?.recipe()?;
        let solver = MutBorrow::new(Options::parse(options)?.solver()?);
        let puzzles =
            OwnedPuzzles::try_new(solver, |solver| solver.borrow_mut().generate(&recipe, seed));
        Ok(Self(puzzles.map_err(Invalid::from)?))
    }

    pub fn advance(&mut self) -> Result<Option<String>, Failure> {
        let puzzle = self.0.with_dependent_mut(|_, puzzles| puzzles.next()).transpose()?;
        Ok(puzzle.map(|puzzle| Value::from(one_line(&puzzle)).to_string()))
    }
}

#[wasm_bindgen]
pub struct Walk {
    input: Input,
    walk: textbook::Walk,
}

#[wasm_bindgen]
impl Walk {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, options: &str, algorithm: &str) -> Result<Self, Failure> {
        let Request { input, puzzle, .. } = Request::parse(puzzle, options)?.noted();
        puzzle.variant_free().map_err(|why| Invalid(why.by("walk")))?;
        let algorithm = match request::parse::<Option<String>>("options.algorithm", algorithm)? {
            Some(name) => by_name("algorithm", &name, Algorithm::ALL, Algorithm::name)?,
            None => Algorithm::default(),
        };
        Ok(Self { input, walk: textbook::Walk::new(&puzzle, algorithm) })
    }

    /// JSON would cost more than the step, so a change is a number:
    ///
    /// ```text
    /// 23..16  15..8   7..0
    ///  row    column  digit
    /// ```
    pub fn advance(&mut self) -> Option<u32> {
        let change = self.walk.next()?;
        Some((change.cell.row() << 16 | change.cell.column() << 8) as u32 | u32::from(change.digit))
    }

    pub fn outcome(&self) -> String {
        let solution = self.walk.outcome().and_then(|outcome| outcome.solution);
        let solution = solution.map(|solution| self.input.answer(&solution));
        json!({"solution": solution, "steps": self.walk.steps()}).to_string()
    }
}
