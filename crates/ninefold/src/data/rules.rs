//! The `rules` of a puzzle as texts.

use super::error::Cause;
use crate::grid::rules::Kind;
use crate::grid::{Puzzle, Rule, Shape};

/// Whether `text` was meant as a rule in our spelling. Other programs keep prose under `rules`.
pub(crate) fn is_rule(text: &str) -> bool {
    let is_argument = |word: &&str| is_cell(word) || word.parse::<i32>().is_ok();
    let words = Rule::words(text);
    match (Kind::named(&words), &words[..]) {
        (Some((kind, rest)), _) => kind == Kind::Jigsaw || rest.first().is_none_or(is_argument),
        (None, []) => false,
        (None, [name]) => name.starts_with("anti"),
        (None, [_, rest @ .., last]) => is_cell(last) && rest.iter().skip(1).all(is_argument),
    }
}

/// Whether `word` starts as a cell such as `r1c2` does.
pub(crate) fn is_cell(word: &str) -> bool {
    matches!(word.as_bytes(), [b'r' | b'R', b'0'..=b'9', ..])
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
