//! The options that say what kind of puzzle to make.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::Path;

use ninefold::format::read_pattern;
use ninefold::generate::{Recipe, Symmetry, Variant};
use ninefold::logic::{Level, Score, Technique};
use ninefold::{Grid, Shape};

use crate::input::{Input, looks_like_path};
use crate::options::{self, by_name};
use crate::status::Failure;

#[derive(clap::Args)]
pub struct Wishes {
    /// Make a variant that needs this rule. Repeat it, or use commas, to combine several
    #[arg(long = "rule", value_name = "NAME", value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = by_name(Variant::ALL.to_vec(), Variant::name))]
    pub variants: Vec<Variant>,

    /// Make grids of N×N cells; a jigsaw may have a prime N, such as 7 [default: 9]
    #[arg(long, value_name = "N", value_parser = size)]
    size: Option<Shape>,

    /// Make boxes of R rows by C columns, such as 3x2 [default: square or wide]
    #[arg(long = "box", value_name = "RxC", value_parser = options::shape)]
    boxes: Option<Shape>,

    /// easy, medium, hard, expert or extreme; a rating such as 7.2; or a range such as 3.0-4.5
    #[arg(long, value_name = "LEVEL", value_parser = difficulty)]
    difficulty: Option<RangeInclusive<Score>>,

    /// The pattern of the givens [default: half-turn, or none with --minimal]
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = by_name(Symmetry::ALL.to_vec(), Symmetry::name))]
    symmetry: Option<Symmetry>,

    /// The number of givens, or a range such as 24-28
    #[arg(long, value_name = "N", value_parser = givens)]
    givens: Option<RangeInclusive<usize>>,

    /// Put givens in just these cells: a file or a line with x for each and . for the rest, or a puzzle
    #[arg(long, value_name = "PATTERN", conflicts_with_all = ["variants", "size", "symmetry", "givens", "minimal"])]
    pattern: Option<String>,

    /// Leave no spare given; with --symmetry, no spare symmetric group
    #[arg(long)]
    minimal: bool,

    /// A technique that the steps of `ninefold explain` must use, such as x-wing, or those of
    /// `explain --style player`, such as skyscraper. An unknown name, such as `list`, shows them all
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true)]
    #[arg(value_parser = by_name(classic_techniques(), Technique::name))]
    technique: Option<Technique>,
}

impl Wishes {
    fn shape(&self) -> Result<Shape, Failure> {
        if let Some(size) = self.size.filter(|_| self.variants.is_empty()) {
            let refusal = |error| Failure::Puzzle(format!("{error}; --rule jigsaw needs none"));
            Shape::from_side(size.side()).map_err(refusal)?;
        }
        match (self.size.map(Shape::side), self.boxes) {
            (Some(size), Some(boxes)) if size != boxes.side() => Err(Failure::Puzzle(format!(
                "--box {boxes} makes a grid of size {}, but --size is {size}",
                boxes.side()
            ))),
            _ => Ok(self.boxes.or(self.size).unwrap_or(Shape::CLASSIC)),
        }
    }

    pub fn pattern_file(&self) -> Option<Input> {
        self.pattern
            .as_ref()
            .filter(|name| Path::new(name).exists() || looks_like_path(name))
            .map(|name| Input::File(name.into()))
    }

    fn pattern(&self) -> Result<Option<Grid>, Failure> {
        let Some(typed) = &self.pattern else { return Ok(None) };
        let (name, pattern) = match self.pattern_file() {
            Some(file) => {
                (file.name(), File::open(typed).map_err(|it| it.to_string()).and_then(read_pattern))
            }
            None => ("--pattern".into(), read_pattern(typed.as_bytes())),
        };
        pattern.map(Some).map_err(|cause| Failure::Puzzle(format!("{name}: {cause}")))
    }

    pub fn recipe(&self) -> Result<(Shape, Recipe), Failure> {
        let pattern = self.pattern()?;
        let shape = match &pattern {
            Some(pattern) => self.boxes.unwrap_or(pattern.shape()),
            None => self.shape()?,
        };
        let mut recipe = Recipe::new(shape).minimal(self.minimal);
        if let Some(pattern) = &pattern {
            recipe = recipe.pattern(pattern);
        }
        for &variant in &self.variants {
            recipe = recipe.variant(variant);
        }
        if let Some(symmetry) = self.symmetry {
            recipe = recipe.symmetry(symmetry);
        }
        if let Some(scores) = &self.difficulty {
            recipe = recipe.scores(scores.clone());
        }
        if let Some(givens) = &self.givens {
            recipe = recipe.givens(givens.clone());
        }
        if let Some(technique) = self.technique {
            recipe = recipe.technique(technique);
        }
        Ok((shape, recipe))
    }
}

/// Variants are made by level alone, so their own techniques are left out.
fn classic_techniques() -> Vec<Technique> {
    Technique::ALL.iter().copied().filter(|it| !it.is_for_variants()).collect()
}

fn size(text: &str) -> Result<Shape, String> {
    let side = text.parse().map_err(|_| "expected the number of rows, such as 16")?;
    Shape::from_any_side(side).map_err(|error| error.to_string())
}

fn difficulty(text: &str) -> Result<RangeInclusive<Score>, &'static str> {
    let level = Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
    level.map(Level::scores).or_else(|| range(text, |text| crate::options::score(text).ok())).ok_or(
        "expected easy, medium, hard, expert, extreme, a rating such as 7.2, or a rising range \
         such as 3.0-4.5",
    )
}

fn givens(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    range(text, |number| number.parse().ok())
        .ok_or("expected a number, or a rising range such as 24-28")
}

/// Reads `A-B`, or `A` for `A-A`.
fn range<T: Ord>(text: &str, read: fn(&str) -> Option<T>) -> Option<RangeInclusive<T>> {
    let (low, high) = text.split_once('-').unwrap_or((text, text));
    let (low, high) = (read(low)?, read(high)?);
    (low <= high).then_some(low..=high)
}
