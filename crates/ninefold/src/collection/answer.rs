//! Finds the grid in an answer, which may be the whole reply of a person or a model.

use crate::format::Reader;
use crate::{Grid, Puzzle, Shape};

/// How many lines that may start a grid are tried, from the end.
const MOST_STARTS: usize = 200;

/// The last grid in `text` that has the size of `puzzle`. A reply may state the puzzle first, and
/// the reader would pass over a solution that follows its puzzle. So it reads from the end.
pub fn last_grid(text: &str, puzzle: &Puzzle) -> Option<Grid> {
    let (shape, symbols) = (puzzle.shape(), puzzle.givens().symbols());
    let is_plain = shape == Shape::CLASSIC && symbols.label(9).to_string() == "9";
    let first_in = |text: &str| {
        let found = match is_plain {
            true => text.parse().ok(),
            false => Reader::new(text.as_bytes())
                .shape(shape)
                .symbols(symbols.clone())
                .puzzles()
                .find_map(Result::ok),
        };
        let grid =
            found.filter(|it: &Puzzle| it.shape().side() == shape.side())?.filled().into_owned();
        Grid::new(shape, grid.digits()).ok()
    };
    let lines = Vec::from_iter(text.lines());
    // A drawn grid has a border under each row, and may have empty lines too.
    let longest = 3 * shape.side();
    let is_wide =
        |&start: &usize| lines[start].len() >= shape.side() || lines[start].contains(['[', '{']);
    let from = |start: usize| {
        // A line of cells may stand in a sentence, and before its full stop.
        let words = lines[start].rsplit(|it: char| !it.is_alphanumeric() && it != '.');
        let mut long = words.filter(|word| word.len() >= shape.cell_count());
        long.find_map(|word| first_in(word).or_else(|| first_in(word.strip_suffix('.')?)))
            .or_else(|| first_in(&lines[start..lines.len().min(start + longest)].join("\n")))
            .or_else(|| first_in(lines[start].rsplit_once(':')?.1))
    };
    let mut starts = (0..lines.len()).rev().filter(is_wide).take(MOST_STARTS);
    let (start, last) = starts.find_map(|start| Some((start, from(start)?)))?;
    let keeps_givens = |grid: &Grid| {
        puzzle
            .givens()
            .digits()
            .iter()
            .zip(grid.digits())
            .all(|(&given, &it)| given == 0 || given == it)
    };
    if keeps_givens(&last) {
        return Some(last);
    }
    // A row of digits under the grid may have passed for its last row.
    let shifted = |end: usize| {
        let earlier =
            (start.saturating_sub(2)..start).filter(|&it| lines[it].len() < shape.cell_count());
        earlier.filter_map(|it| first_in(&lines[it..end].join("\n"))).find(keeps_givens)
    };
    (start + shape.side() - 2..lines.len().min(start + longest)).find_map(shifted).or(Some(last))
}
