//! The strings of sigh's Interactive Sudoku Solver: items such as `.Cage~10~R1C1~R1C2`.

pub mod lines;
pub mod read;
pub mod write;

use super::draft::{place_of, ray};
use crate::grid::Cell;
use crate::grid::rules::Kind;

/// The items that take nothing.
pub const GLOBALS: [(&str, Kind); 7] = [
    ("AntiKnight", Kind::AntiKnight),
    ("AntiKing", Kind::AntiKing),
    ("AntiConsecutive", Kind::Nonconsecutive),
    ("Windoku", Kind::Windoku),
    ("DisjointSets", Kind::Disjoint),
    ("GlobalEntropy", Kind::GlobalEntropy),
    ("GlobalMod", Kind::GlobalMod),
];

/// The items that take only cells.
const LINES: [(&str, Kind); 10] = [
    ("AllDifferent", Kind::ExtraRegion),
    ("Thermo", Kind::Thermo),
    ("Renban", Kind::Renban),
    ("Palindrome", Kind::Palindrome),
    ("Between", Kind::Between),
    ("Zipper", Kind::Zipper),
    ("Entropic", Kind::Entropic),
    ("RegionSumLine", Kind::RegionSum),
    ("DoubleArrow", Kind::DoubleArrow),
    ("Arrow", Kind::Arrow),
];

/// The items that take a number and cells.
const NUMBERED: [(&str, Kind); 3] =
    [("Whisper", Kind::Whisper), ("Lockout", Kind::Lockout), ("Modular", Kind::Modular)];

/// The items that take a row or a column, and a clue for each of its ends.
const OUTSIDE: [(&str, Kind); 3] =
    [("XSum", Kind::XSum), ("Skyscraper", Kind::Skyscraper), ("NumberedRoom", Kind::NumberedRoom)];

/// The key of a `Pair` is a truth table in these characters, six bits to each, lowest first.
const KEY_ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The diagonal of the little killer that starts at `first`.
fn diagonal(first: Cell, side: usize) -> Vec<Cell> {
    let step = match (first.row(), first.column()) {
        (_, 1) => [1, 1],
        (1, _) => [1, -1],
        (_, column) if column == side => [-1, -1],
        _ => [-1, 1],
    };
    let [row, column] = place_of(first);
    ray([row - step[0], column - step[1]], step, side)
}
