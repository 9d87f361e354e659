//! A puzzle in either spelling.

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::cells::{Cells, Item, Marks};
use super::{Boxes, Details, NUMBERS, PuzzleData, rules};
use crate::draw::write_line;
use crate::grid::{DigitSet, Grid, Puzzle, Shape, Symbols};

impl PuzzleData {
    /// The spelling of files and of the command: lines in `symbols`, which must cover the puzzle.
    /// The usual box is left out, as are symbols that are plain digits or numbers, and progress.
    pub fn line(puzzle: &Puzzle, symbols: &Symbols) -> Self {
        let shape = puzzle.shape();
        let alphabet = used(symbols, shape).filter(|used| !"123456789".starts_with(used));
        let details = Details {
            boxes: (!shape.is_usual() || !shape.has_boxes())
                .then(|| Boxes::Text(shape.to_string())),
            symbols: alphabet.map(String::from),
            entries: puzzle.entries().map(|entries| line(entries, symbols)),
            pencil_marks: puzzle.pencil_marks().map(marks),
            progress: None,
            rules: rules::texts(puzzle),
            has_unread_rules: puzzle.has_unread_rules().then_some(true),
        };
        Self { givens: line(puzzle.givens(), symbols), details, unknown_keys: Vec::new() }
    }

    /// The spelling of the packages: lists of digits, and always the box and the symbols.
    pub fn digits(puzzle: &Puzzle) -> Self {
        let (givens, shape) = (puzzle.givens(), puzzle.shape());
        let details = Details {
            boxes: Some(Boxes::Pair([shape.box_rows(), shape.box_columns()])),
            symbols: Some(used(givens.symbols(), shape).unwrap_or(NUMBERS).into()),
            entries: puzzle.entries().map(list),
            pencil_marks: puzzle.pencil_marks().map(marks),
            progress: puzzle.progress().map(|progress| {
                let mut data = Self::digits(progress);
                (data.details.rules, data.details.has_unread_rules) = (None, None);
                Box::new(data)
            }),
            rules: rules::texts(puzzle),
            has_unread_rules: puzzle.has_unread_rules().then_some(true),
        };
        Self { givens: list(givens), details, unknown_keys: Vec::new() }
    }
}

impl Serialize for PuzzleData {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Details { boxes, symbols, entries, pencil_marks, progress, rules, has_unread_rules } =
            &self.details;
        let (line, digits) = match &self.givens {
            Cells::Line(line) => (Some(line), None),
            Cells::List(digits) => (None, Some(digits)),
        };
        let mut map = serializer.serialize_map(None)?;
        member(&mut map, "puzzle", &line)?;
        member(&mut map, "box", boxes)?;
        member(&mut map, "symbols", symbols)?;
        member(&mut map, "givens", &digits)?;
        member(&mut map, "entries", entries)?;
        member(&mut map, "pencil_marks", pencil_marks)?;
        member(&mut map, "progress", progress)?;
        member(&mut map, "rules", rules)?;
        member(&mut map, "unread_rules", has_unread_rules)?;
        map.end()
    }
}

fn member<M: SerializeMap>(
    map: &mut M,
    key: &str,
    value: &Option<impl Serialize>,
) -> Result<(), M::Error> {
    value.as_ref().map_or(Ok(()), |value| map.serialize_entry(key, value))
}

/// The part of the alphabet that a grid of `shape` uses.
fn used(symbols: &Symbols, shape: Shape) -> Option<&str> {
    let alphabet = symbols.alphabet()?;
    let end = alphabet.char_indices().nth(shape.side());
    Some(end.map_or(alphabet, |(end, _)| &alphabet[..end]))
}

fn line(grid: &Grid, symbols: &Symbols) -> Cells {
    let mut line = Vec::with_capacity(grid.digits().len());
    write_line(grid, symbols, &mut line);
    Cells::Line(String::from_utf8(line).expect("a line is UTF-8"))
}

fn list(grid: &Grid) -> Cells {
    Cells::List(grid.digits().iter().copied().map(Item::Digit).collect())
}

fn marks(sets: &[DigitSet]) -> Marks {
    Marks(sets.iter().map(|set| set.iter().map(Item::Digit).collect()).collect())
}
