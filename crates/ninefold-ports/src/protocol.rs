//! The lines that pass between the driver and a program started with `--serve`.
//!
//! ```text
//! program:  ready
//! driver:   ALGORITHM BOX_ROWS BOX_COLUMNS CELL CELL ...
//! program:  solved STEPS MICROSECONDS CELL CELL ... | unsolvable STEPS MICROSECONDS | error MESSAGE
//! ```

use std::time::Duration;

use ninefold::{Grid, Puzzle, textbook::Algorithm};

use crate::Answer;

pub(crate) const MAX_SIDE: usize = 25;
pub(crate) const READY: &str = "ready";
pub(crate) const REFUSAL: &str = "error ";

/// `puzzle` must not be a variant.
pub(crate) fn request(puzzle: &Puzzle, algorithm: Algorithm) -> String {
    let shape = puzzle.shape();
    let cells: String = puzzle.filled().digits().iter().map(|digit| format!(" {digit}")).collect();
    format!("{} {} {}{cells}\n", algorithm.name(), shape.box_rows(), shape.box_columns())
}

/// Reads an answer that has the right form. Whether it is true remains to be checked.
pub(crate) fn parse_answer(line: &str, puzzle: &Puzzle) -> Option<Answer> {
    let mut words = line.split_ascii_whitespace();
    let verdict = words.next()?;
    let steps = words.next()?.parse().ok()?;
    let search_time = Duration::from_micros(words.next()?.parse().ok()?);
    let digits: Vec<u8> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let solution = match verdict {
        "solved" => {
            let grid = Grid::new(puzzle.shape(), &digits).ok()?;
            Some(grid.with_symbols(puzzle.givens().symbols().clone()).ok()?)
        }
        "unsolvable" if digits.is_empty() => None,
        _ => return None,
    };
    Some(Answer { solution, steps, search_time })
}
