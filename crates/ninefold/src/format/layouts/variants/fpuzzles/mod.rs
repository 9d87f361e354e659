//! The JSON of f-puzzles and its add-ons, which SudokuPad opens too.

pub mod read;
pub mod write;

use crate::grid::rules::Kind;

/// The keys that are true or false.
const FLAGS: [(&str, Kind); 5] = [
    ("diagonal+", Kind::DiagonalUp),
    ("diagonal-", Kind::DiagonalDown),
    ("antiknight", Kind::AntiKnight),
    ("antiking", Kind::AntiKing),
    ("disjointgroups", Kind::Disjoint),
];

/// How the clues under a key name their cells.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Cell,
    Cells,
    Lines,
    /// A `cell` beside the grid.
    Outside,
    /// In a way of their own.
    Own,
}

/// The keys that hold a list of clues.
const CLUES: [(&str, Kind, Form); 32] = [
    ("odd", Kind::Odd, Form::Cell),
    ("even", Kind::Even, Form::Cell),
    ("minimum", Kind::Minimum, Form::Cell),
    ("maximum", Kind::Maximum, Form::Cell),
    ("extraregion", Kind::ExtraRegion, Form::Cells),
    ("rowindexer", Kind::RowIndexer, Form::Cells),
    ("columnindexer", Kind::ColumnIndexer, Form::Cells),
    ("boxindexer", Kind::BoxIndexer, Form::Cells),
    ("thermometer", Kind::Thermo, Form::Lines),
    ("palindrome", Kind::Palindrome, Form::Lines),
    ("betweenline", Kind::Between, Form::Lines),
    ("renban", Kind::Renban, Form::Lines),
    ("whispers", Kind::Whisper, Form::Lines),
    ("regionsumline", Kind::RegionSum, Form::Lines),
    ("entropicline", Kind::Entropic, Form::Lines),
    ("modularline", Kind::Modular, Form::Lines),
    ("zipperline", Kind::Zipper, Form::Lines),
    ("nabner", Kind::Nabner, Form::Lines),
    ("doublearrow", Kind::DoubleArrow, Form::Lines),
    ("slowthermometer", Kind::SlowThermo, Form::Lines),
    ("lockout", Kind::Lockout, Form::Lines),
    ("sandwichsum", Kind::Sandwich, Form::Outside),
    ("xsum", Kind::XSum, Form::Outside),
    ("skyscraper", Kind::Skyscraper, Form::Outside),
    ("killercage", Kind::Killer, Form::Own),
    ("difference", Kind::WhiteDot, Form::Own),
    ("ratio", Kind::BlackDot, Form::Own),
    ("xv", Kind::Xv, Form::Own),
    ("quadruple", Kind::Quadruple, Form::Own),
    ("clone", Kind::Clone, Form::Own),
    ("arrow", Kind::Arrow, Form::Own),
    ("littlekillersum", Kind::LittleKiller, Form::Own),
];

/// The ways in which a little killer points.
const DIRECTIONS: [(&str, [i32; 2]); 4] =
    [("UL", [-1, -1]), ("UR", [-1, 1]), ("DL", [1, -1]), ("DR", [1, 1])];

/// The numbers of the black dots among `rules`, which are the ratios that `negative` forbids.
fn ratios(rules: &[crate::Rule], side: usize) -> Vec<i32> {
    let dots = rules.iter().filter(|rule| rule.kind() == Kind::BlackDot);
    let mut ratios = Vec::from_iter(dots.map(|dot| dot.number(side)));
    ratios.sort_unstable();
    ratios.dedup();
    if ratios.is_empty() { vec![2] } else { ratios }
}
