//! What kind of puzzle to make, by name and number.

use std::ops::RangeInclusive;

use ninefold::Shape;
use ninefold::generate::{Recipe, Symmetry};
use ninefold::logic::{Level, Score, Technique};
use serde::Deserialize;

use crate::{Invalid, by_name};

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
        let mut recipe = Recipe::new(self.shape()?).minimal(self.minimal);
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

    fn shape(&self) -> Result<Shape, Invalid> {
        let Some([rows, columns]) = self.boxes else {
            return Ok(Shape::from_side(self.size.unwrap_or(9))?);
        };
        let shape = Shape::new(rows, columns)?;
        match self.size {
            Some(size) if size != shape.side() => Err(Invalid(format!(
                "boxes of {rows}×{columns} make a grid of size {}, but the size is {size}",
                shape.side()
            ))),
            _ => Ok(shape),
        }
    }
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
