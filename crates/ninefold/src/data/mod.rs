//! The one serde form of a puzzle. It has two spellings, and reads any mix of them:
//!
//! ```text
//! line    {"puzzle":"...R..DW…","box":"3x2","symbols":"WORDLE","entries":"D.…","pencil_marks":[[1,2],…]}
//! digits  {"box":[3,2],"symbols":"WORDLE","givens":[0,…],"entries":[4,…],"pencil_marks":[…],"progress":{…}}
//! ```
//!
//! Files and the command have the line, and the packages have the digits. A variant has
//! `"rules":["anti-knight","killer 15 r1c1 r1c2"]` in both, and perhaps `"unread_rules":true`. It may
//! lack givens: then `box`, `size` or a jigsaw tells its size, which is otherwise 9×9.

mod cells;
mod error;
mod read;
mod rules;
#[cfg(test)]
mod tests;
mod write;

use crate::grid::{Puzzle, Shape, Symbols};
use cells::{Cells, Marks};
use error::Cause;
pub use error::DataError;
#[cfg(feature = "format")]
pub(crate) use rules::{is_cell, is_rule};

/// The value of `symbols` that stands for [`Symbols::NUMBERS`].
const NUMBERS: &str = "numbers";

/// A [`Puzzle`] as plain data. It can be flattened into a larger object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleData {
    givens: Cells,
    details: Details,
    unknown_keys: Vec<String>,
}

/// All but the givens, for a reader that finds those by itself. Unknown keys are ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    boxes: Option<Boxes>,
    symbols: Option<String>,
    entries: Option<Cells>,
    pencil_marks: Option<Marks>,
    progress: Option<Box<PuzzleData>>,
    rules: Option<Vec<String>>,
    has_unread_rules: Option<bool>,
}

/// The rows and columns of a box: `"3x2"` or `[3,2]`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(untagged)]
enum Boxes {
    Text(String),
    Pair([usize; 2]),
}

impl PuzzleData {
    /// The puzzle. A `shape` takes the place of its own.
    ///
    /// # Errors
    /// If the parts do not fit together.
    pub fn to_puzzle(&self, shape: Option<Shape>) -> Result<Puzzle, DataError> {
        let shape = if shape.is_some() { shape } else { self.details.shape()? };
        self.build(shape, self.details.symbols()?)
    }

    /// The keys that were read past although they held something, those of `progress` included.
    pub fn unknown_keys(&self) -> impl Iterator<Item = &str> {
        let nested = std::iter::successors(Some(self), |data| data.details.progress.as_deref());
        nested.flat_map(|data| &data.unknown_keys).map(String::as_str)
    }

    fn build(&self, shape: Option<Shape>, symbols: Option<Symbols>) -> Result<Puzzle, DataError> {
        let in_givens = |cause: Cause| cause.at(self.givens.key());
        let symbols = symbols.or_else(|| self.givens.is_spaced().then_some(Symbols::NUMBERS));
        let shape = shape.map_or_else(|| self.givens.usual_shape(symbols.as_ref()), Ok);
        let shape = shape.map_err(in_givens)?;
        let symbols = symbols.unwrap_or_else(|| Symbols::default_for(shape));
        let digits = self.givens.digits(shape, &symbols).map_err(in_givens)?;
        let puzzle = Puzzle::new(shape, &digits).map_err(|error| in_givens(error.into()))?;
        let puzzle = puzzle.with_symbols(symbols).map_err(|e| Cause::from(e).at("symbols"))?;
        self.details.apply(puzzle)
    }
}

impl Details {
    /// The keys that are read.
    pub const KEYS: &[&str] = &[
        "box",
        "symbols",
        "entries",
        "pencil_marks",
        "pencilMarks",
        "progress",
        "rules",
        "unread_rules",
        "unreadRules",
    ];

    /// The shape, if it is stated.
    ///
    /// # Errors
    /// If such boxes make no grid.
    pub fn shape(&self) -> Result<Option<Shape>, DataError> {
        let stated = self.boxes.as_ref().map(Boxes::shape).transpose();
        let of_jigsaw = || rules::shape(self.rules.as_ref()?).filter(|shape| !shape.has_boxes());
        Ok(stated.map_err(|cause| cause.at("box"))?.or_else(of_jigsaw))
    }

    /// The symbols, if they are stated.
    ///
    /// # Errors
    /// If they are neither an alphabet nor `numbers`.
    pub fn symbols(&self) -> Result<Option<Symbols>, DataError> {
        self.symbols.as_deref().map(symbols).transpose().map_err(|e| Cause::from(e).at("symbols"))
    }

    /// `puzzle` with the rules, the entries, the pencil marks and the progress. It keeps its shape
    /// and its symbols, in which lines are read.
    ///
    /// # Errors
    /// If one of them does not fit the puzzle.
    pub fn apply(&self, mut puzzle: Puzzle) -> Result<Puzzle, DataError> {
        if let Some(texts) = &self.rules {
            puzzle = rules::apply(puzzle, texts).map_err(|cause| cause.at("rules"))?;
        }
        if self.has_unread_rules == Some(true) {
            puzzle = puzzle.with_unread_rules();
        }
        if let Some(entries) = &self.entries {
            puzzle = with_entries(puzzle, entries).map_err(|cause| cause.at("entries"))?;
        }
        if let Some(marks) = &self.pencil_marks {
            puzzle = with_marks(puzzle, marks).map_err(|cause| cause.at("pencil_marks"))?;
        }
        if let Some(progress) = &self.progress {
            puzzle = with_progress(puzzle, progress).map_err(|cause| cause.at("progress"))?;
        }
        Ok(puzzle)
    }
}

impl Boxes {
    fn shape(&self) -> Result<Shape, Cause> {
        let [rows, columns] = match self {
            Self::Pair(pair) => *pair,
            Self::Text(text) => {
                let size = |number: &str| number.trim().parse().ok();
                let sizes = text.split_once(['x', '×']);
                let sizes = sizes.and_then(|(rows, columns)| Some([size(rows)?, size(columns)?]));
                sizes.ok_or(Cause::Boxes)?
            }
        };
        Ok(Shape::from_box([rows, columns])?)
    }
}

/// The symbols that `text` names: an alphabet, or `numbers`.
///
/// # Errors
/// If it is neither.
pub fn symbols(text: &str) -> Result<Symbols, crate::grid::GridError> {
    if text == NUMBERS { Ok(Symbols::NUMBERS) } else { text.parse() }
}

fn with_entries(puzzle: Puzzle, entries: &Cells) -> Result<Puzzle, Cause> {
    let digits = entries.digits(puzzle.shape(), puzzle.givens().symbols())?;
    Ok(puzzle.with_entries(&digits)?)
}

fn with_marks(puzzle: Puzzle, marks: &Marks) -> Result<Puzzle, Cause> {
    let sets = marks.sets(puzzle.shape())?;
    Ok(puzzle.with_pencil_marks(&sets)?)
}

fn with_progress(puzzle: Puzzle, progress: &PuzzleData) -> Result<Puzzle, Cause> {
    let shape = progress.details.shape()?.unwrap_or(puzzle.shape());
    let symbols = progress.details.symbols()?.unwrap_or_else(|| puzzle.givens().symbols().clone());
    Ok(puzzle.with_progress(&progress.build(Some(shape), Some(symbols))?)?)
}
