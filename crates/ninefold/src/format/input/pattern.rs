//! A pattern of cells, as setters write it.

use std::io::Read;

use super::source::Source;
use crate::{Grid, Puzzle};

/// More than any drawn grid takes.
const LIMIT: usize = 1 << 18;

/// A grid with digits in the cells that are marked with `x`, `*` or `#`, or else in those of a puzzle's
/// givens. An error names the place and the cause.
pub fn read_pattern(file: impl Read) -> Result<Grid, String> {
    let (mut source, mut bytes, mut length) = (Source::new(file), vec![0; LIMIT], 0);
    while let count @ 1.. = source.read(&mut bytes[length..]).map_err(|error| error.to_string())? {
        length += count;
    }
    let text = String::from_utf8_lossy(&bytes[..length]);
    // A title has other letters, and stays as it is.
    let is_marks = |line: &str| line.chars().all(|it| !it.is_alphanumeric() || "xX0".contains(it));
    let is_puzzle =
        text.parse().is_ok_and(|it: Puzzle| it.givens().digits().iter().any(|&digit| digit != 0));
    let marked = |line: &str| match !is_puzzle && is_marks(line) {
        true => line.replace(['x', 'X', '*', '#'], "1") + "\n",
        false => format!("{line}\n"),
    };
    let puzzle = String::from_iter(text.lines().map(marked)).parse::<Puzzle>();
    puzzle.map(|it| it.givens().clone()).map_err(|error| error.to_string())
}
