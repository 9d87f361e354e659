//! The arguments of a call.

use ninefold::data::PuzzleData;
use ninefold::{Grid, Puzzle, Solver};
use ninefold_bindings::{Invalid, Reading, UNREAD_RULES};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::{Failure, each};
use crate::search;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console)]
    pub fn warn(message: &str);
}

/// Reads an argument. An error names the part at fault, such as `options.box[1]`.
pub fn parse<T: DeserializeOwned>(name: &str, json: &str) -> Result<T, Invalid> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(
        |error| {
            let (path, cause) = (error.path().to_string(), error.inner().to_string());
            // The caller has never seen the JSON, so a place in it would not help.
            let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
            // Nor has it seen the tag of an `Input`, or the `design` of a book.
            let tags = ["rows", "digits", "object.", "object"];
            let path = tags.iter().find_map(|tag| path.strip_prefix(tag)).unwrap_or(&path);
            let path = path.strip_prefix("design.").unwrap_or(path);
            // A puzzle names the keys in its errors, which the path has already.
            let keys = path.split(['.', '[']);
            let cause = keys.fold(cause, |c, key| c.strip_prefix(&format!("{key}: ")).unwrap_or(c));
            let dot = if path.is_empty() || path.starts_with('[') { "" } else { "." };
            let place = if path == "." { name.into() } else { format!("{name}{dot}{path}") };
            Invalid(format!("{place}: {}", in_words(cause)))
        },
    )
}

fn in_words(cause: &str) -> String {
    let integer = "a whole number from 0";
    let kinds = [
        ("u8", "a digit as a number"),
        ("usize", integer),
        ("u32", integer),
        ("u64", integer),
        ("f64", "a number"),
    ];
    kinds.iter().fold(cause.into(), |cause, (rust, words)| {
        cause.replace(&format!("expected {rust}"), &format!("expected {words}"))
    })
}

/// The options that every call has.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Options {
    #[serde(rename = "box")]
    boxes: Option<[usize; 2]>,
    symbols: Option<String>,
    from: Option<String>,
    rules: Option<Vec<String>>,
    timeout_ms: Option<f64>,
}

impl Options {
    pub fn parse(json: &str) -> Result<Self, Invalid> {
        parse("options", json)
    }

    pub fn reading(&self) -> Result<Reading, Invalid> {
        Reading::new(self.boxes, self.symbols.as_deref(), self.from.as_deref())?
            .with_rules(self.rules.as_deref().unwrap_or_default())
    }

    pub fn solver(&self) -> Result<Solver, Invalid> {
        search::solver(self.timeout_ms)
    }
}

/// A puzzle as the caller has it. `null` is a blank.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Text(String),
    Rows(Vec<Vec<Option<u8>>>),
    Digits(Vec<Option<u8>>),
    Object(PuzzleData),
}

impl Input {
    pub fn puzzle(&self, reading: &Reading) -> Result<Puzzle, Invalid> {
        let digits = |cells: &Vec<Option<u8>>| Vec::from_iter(cells.iter().map(|c| c.unwrap_or(0)));
        match self {
            Self::Text(text) => reading.text(text),
            Self::Rows(rows) => reading.rows(&Vec::from_iter(rows.iter().map(digits))),
            Self::Digits(cells) => reading.digits(&digits(cells)),
            Self::Object(data) => reading.object(data),
        }
    }

    /// `grid` in the form of this input.
    pub fn answer(&self, grid: &Grid) -> Value {
        match self {
            Self::Text(_) => grid.to_string().into(),
            Self::Rows(_) => grid.rows().collect(),
            Self::Digits(_) | Self::Object(_) => json!(grid.digits()),
        }
    }
}

/// A call on one puzzle.
pub struct Request {
    pub input: Input,
    pub puzzle: Puzzle,
    pub solver: Solver,
}

impl Request {
    pub fn parse(puzzle: &str, options: &str) -> Result<Self, Invalid> {
        let (input, options) = (parse::<Input>("puzzle", puzzle)?, Options::parse(options)?);
        Ok(Self { puzzle: input.puzzle(&options.reading()?)?, input, solver: options.solver()? })
    }

    /// Warns of unread rules, since a verdict or a count has no room for a note.
    pub fn noted(self) -> Self {
        if self.puzzle.has_unread_rules() {
            warn(&format!("ninefold: {UNREAD_RULES}"));
        }
        self
    }
}

/// A call on many.
pub struct Batch {
    pub inputs: Vec<Input>,
    pub puzzles: Vec<Puzzle>,
    pub solver: Solver,
}

impl Batch {
    /// `puzzles` has a line for each, and `first` is the number of the first.
    pub fn parse(puzzles: &str, options: &str, first: usize) -> Result<Self, Failure> {
        let options = Options::parse(options)?;
        let reading = options.reading()?;
        let read = each(first, puzzles.lines(), |json| {
            let input: Input = parse("puzzle", json)?;
            Ok((input.puzzle(&reading)?, input))
        })?;
        let (puzzles, inputs): (Vec<Puzzle>, _) = read.into_iter().unzip();
        for (index, _) in (first..).zip(&puzzles).filter(|(_, puzzle)| puzzle.has_unread_rules()) {
            warn(&format!("ninefold: puzzles[{index}]: {UNREAD_RULES}"));
        }
        Ok(Self { inputs, puzzles, solver: options.solver()? })
    }
}
