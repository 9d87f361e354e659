//! What kind of puzzle to make, by name and number.

use std::ops::RangeInclusive;

use ninefold::data::PuzzleData;
use ninefold::draw::HAS_VARIANTS;
use ninefold::format::read_pattern;
use ninefold::generate::{Recipe, Symmetry, Variant};
use ninefold::logic::{Level, Score, Technique};
use ninefold::{Puzzle, Shape};
use serde::Deserialize;

use crate::{Invalid, by_name, left_out};

/// The options of `ninefold generate`. What is not set has the default of a [`Recipe`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wishes {
    /// The number of rows. The default is 9.
    pub size: Option<usize>,
    /// The rows and columns of a box.
    #[serde(rename = "box")]
    pub boxes: Option<[usize; 2]>,
    /// How hard the puzzle is.
    pub difficulty: Option<Difficulty>,
    /// The name of a [`Symmetry`].
    pub symmetry: Option<String>,
    /// The fewest and the most givens.
    pub givens: Option<[usize; 2]>,
    /// Whether no given may be spare.
    pub minimal: bool,
    /// The name of a [`Technique`] that the path has to use.
    pub technique: Option<String>,
    /// The name of each [`Variant`] that the puzzle has to need.
    pub rules: Option<Vec<String>>,
    /// The cells of the givens: `x` for each and `.` for the rest, or a puzzle.
    pub pattern: Option<String>,
}

/// A band of ratings.
#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "a difficulty is a level, or the lowest and the highest rating")]
pub enum Difficulty {
    /// The name of a [`Level`].
    Level(String),
    /// The lowest and the highest rating.
    Ratings([f64; 2]),
}

impl Wishes {
    /// The recipe for these wishes.
    ///
    /// # Errors
    /// If a name is unknown, a range falls, or the size makes no grid.
    pub fn recipe(&self) -> Result<Recipe, Invalid> {
        let mut recipe = match &self.pattern {
            None => Recipe::new(self.shape()?),
            Some(_) if !HAS_VARIANTS => return Err(left_out("patterns")),
            Some(text) => {
                let pattern = read_pattern(text.as_bytes())
                    .map_err(|cause| Invalid(format!("pattern: {cause}")))?;
                let is_stated = self.size.is_some() || self.boxes.is_some();
                Recipe::new(if is_stated { self.shape()? } else { pattern.shape() })
                    .pattern(&pattern)
            }
        };
        recipe = recipe.minimal(self.minimal);
        for name in self.rules.iter().flatten() {
            recipe = recipe.variant(by_name("rule", name, Variant::ALL, Variant::name)?);
        }
        if let Some(difficulty) = &self.difficulty {
            recipe = recipe.scores(difficulty.scores()?);
        }
        if let Some(name) = &self.symmetry {
            recipe = recipe.symmetry(by_name("symmetry", name, Symmetry::ALL, Symmetry::name)?);
        }
        if let Some([fewest, most]) = self.givens {
            if fewest > most {
                return Err(Invalid(format!("the range of givens falls, from {fewest} to {most}")));
            }
            recipe = recipe.givens(fewest..=most);
        }
        if let Some(name) = &self.technique {
            recipe = recipe.technique(by_name("technique", name, Technique::ALL, Technique::name)?);
        }
        Ok(recipe)
    }

    /// The shape of the puzzles. Only a variant may have a prime side.
    ///
    /// # Errors
    /// If the size and the boxes make no grid.
    pub fn shape(&self) -> Result<Shape, Invalid> {
        let is_variant = self.rules.as_ref().is_some_and(|rules| !rules.is_empty());
        let Some([rows, columns]) = self.boxes else {
            let of_side = if is_variant { Shape::from_any_side } else { Shape::from_side };
            return Ok(of_side(self.size.unwrap_or(9))?);
        };
        let shape =
            if is_variant { Shape::from_box([rows, columns]) } else { Shape::new(rows, columns) }?;
        match self.size {
            Some(size) if size != shape.side() => Err(Invalid(format!(
                "boxes of {rows}×{columns} make a grid of size {}, but the size is {size}",
                shape.side()
            ))),
            _ => Ok(shape),
        }
    }
}

/// A new puzzle as `ninefold generate` pipes it: its cells, or for a variant JSON with its rules.
pub fn one_line(puzzle: &Puzzle) -> String {
    if puzzle.rules().is_empty() {
        return puzzle.to_string();
    }
    let data = PuzzleData::line(puzzle, puzzle.givens().symbols());
    serde_json::to_string(&data).expect("plain data is JSON")
}

impl Difficulty {
    fn scores(&self) -> Result<RangeInclusive<Score>, Invalid> {
        let score = |rating: f64| Score::from_tenths((rating * 10.0).round() as u8);
        match *self {
            Self::Level(ref name) => {
                Ok(by_name("difficulty", name, &Level::ALL, Level::name)?.scores())
            }
            Self::Ratings([low, high]) if 0.0 <= low && low <= high => Ok(score(low)..=score(high)),
            Self::Ratings([low, high]) => {
                Err(Invalid(format!("expected a rising range of ratings, not {low} to {high}")))
            }
        }
    }
}
