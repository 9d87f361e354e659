//! The `rules` of a puzzle as texts.

use super::error::Cause;
use crate::grid::rules::Kind;
use crate::grid::{Puzzle, Rule, Shape};

/// Whether `text` was meant as a rule in our spelling. Other programs keep prose under `rules`.
pub(crate) fn is_rule(text: &str) -> bool {
    let is_cell = |word: &str| matches!(word.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..]);
    let mut words = text.split([' ', ',', ':']).filter(|word| !word.is_empty());
    let Some(name) = words.next() else { return false };
    match (Kind::named(name), words.next()) {
        (Some(Kind::Jigsaw), _) | (Some(_), None) => true,
        (Some(_), Some(next)) => is_cell(next) || next.parse::<i32>().is_ok(),
        (None, None) => name.starts_with("anti"),
        (None, Some(next)) => is_cell(words.next_back().unwrap_or(next)),
    }
}

pub(super) fn texts(puzzle: &Puzzle) -> Option<Vec<String>> {
    let rules = puzzle.rules();
    (!rules.is_empty()).then(|| rules.iter().map(Rule::to_string).collect())
}

pub(super) fn apply(puzzle: Puzzle, texts: &[String]) -> Result<Puzzle, Cause> {
    let rules: Result<Vec<Rule>, _> = texts.iter().map(|text| text.parse()).collect();
    Ok(puzzle.with_rules(rules?)?)
}

/// The usual shape for the jigsaw among `texts`.
pub(super) fn shape(texts: &[String]) -> Option<Shape> {
    let mut rules = texts.iter().filter_map(|text| text.parse::<Rule>().ok());
    let cells = rules.find(|rule| rule.kind() == Kind::Jigsaw)?.numbers().len();
    Shape::from_any_side(cells.isqrt()).ok().filter(|shape| shape.cell_count() == cells)
}
