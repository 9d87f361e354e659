//! All that a puzzle holds, as plain data.

use ninefold::{DigitSet, Grid, Puzzle, Shape, Symbols};
use serde::{Deserialize, Serialize};

use crate::Invalid;

/// A [`Puzzle`]. Cells are in reading order, digits count from 1, and 0 is a blank.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// The rows and columns of a box. The default is the usual shape for the size.
    #[serde(rename = "box")]
    pub boxes: Option<[usize; 2]>,
    /// An alphabet, or `numbers`. The default is the usual one for the size.
    pub symbols: Option<String>,
    /// The digits that the puzzle starts with.
    pub givens: Vec<u8>,
    /// The digits that a player has entered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entries: Option<Vec<u8>>,
    /// The only digits that each cell may hold. An empty list allows any.
    #[serde(skip_serializing_if = "Option::is_none", alias = "pencilMarks")]
    pub pencil_marks: Option<Vec<Vec<u8>>>,
    /// How far a player has got, where that is kept apart and constrains nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<Box<Self>>,
}

impl From<&Puzzle> for Position {
    fn from(puzzle: &Puzzle) -> Self {
        let (givens, shape) = (puzzle.givens(), puzzle.shape());
        let alphabet = givens.symbols().alphabet();
        let used = alphabet.map(|alphabet| alphabet.chars().take(shape.side()).collect());
        Self {
            boxes: Some([shape.box_rows(), shape.box_columns()]),
            symbols: Some(used.unwrap_or_else(|| NUMBERS.into())),
            givens: givens.digits().into(),
            entries: puzzle.entries().map(Grid::digits).map(Vec::from),
            pencil_marks: puzzle.pencil_marks().map(lists),
            progress: puzzle.progress().map(|progress| Box::new(progress.into())),
        }
    }
}

impl TryFrom<&Position> for Puzzle {
    type Error = Invalid;

    fn try_from(position: &Position) -> Result<Self, Invalid> {
        let shape = match position.boxes {
            Some([rows, columns]) => Shape::new(rows, columns)?,
            None => shape_for(position.givens.len())?,
        };
        let mut puzzle = Self::new(shape, &position.givens)?;
        if let Some(text) = &position.symbols {
            puzzle = puzzle.with_symbols(symbols(text)?)?;
        }
        if let Some(entries) = &position.entries {
            puzzle = puzzle.with_entries(entries)?;
        }
        if let Some(marks) = &position.pencil_marks {
            puzzle = puzzle.with_pencil_marks(&sets(marks, shape)?)?;
        }
        if let Some(progress) = &position.progress {
            puzzle = puzzle.with_progress(&Self::try_from(&**progress)?)?;
        }
        Ok(puzzle)
    }
}

const NUMBERS: &str = "numbers";

pub(crate) fn symbols(text: &str) -> Result<Symbols, Invalid> {
    Ok(if text == NUMBERS { Symbols::NUMBERS } else { text.parse()? })
}

pub(crate) fn lists(sets: &[DigitSet]) -> Vec<Vec<u8>> {
    sets.iter().map(|set| set.iter().collect()).collect()
}

fn shape_for(cells: usize) -> Result<Shape, Invalid> {
    let side = cells.isqrt();
    if side * side != cells {
        return Err(Invalid(format!("{cells} cells do not make a square grid")));
    }
    Ok(Shape::from_side(side)?)
}

/// A set would drop numbers that are no digit, without a word.
fn sets(marks: &[Vec<u8>], shape: Shape) -> Result<Vec<DigitSet>, Invalid> {
    let side = shape.side();
    let set = |(cell, marks): (usize, &Vec<u8>)| {
        let Some(mark) = marks.iter().find(|&&mark| !(1..=side).contains(&usize::from(mark)))
        else {
            return Ok(marks.iter().copied().collect());
        };
        let (row, column) = (cell / side + 1, cell % side + 1);
        Err(Invalid(format!(
            "r{row}c{column} has the pencil mark {mark}, but digits are 1 to {side}"
        )))
    };
    marks.iter().enumerate().map(set).collect()
}
