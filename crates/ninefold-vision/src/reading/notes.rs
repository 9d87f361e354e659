//! The reasons to compare a reading with its picture, in words.

use super::{Reading, SURE};

/// A note names so many cells, and counts the rest.
const MOST_NAMED: usize = 12;

impl Reading {
    pub fn doubtful(&self) -> impl Iterator<Item = usize> {
        (0..self.confidence.len()).filter(|&cell| self.confidence[cell] < SURE)
    }

    pub fn notes(&self) -> Vec<String> {
        let (filled, side) = (self.puzzle.filled(), self.puzzle.shape().side());
        let label = |digit: u8| match digit {
            0 => "blank".to_owned(),
            _ => filled.symbols().label(digit).to_string(),
        };
        let read = |cell: usize| {
            format!("r{}c{} as {}", cell / side + 1, cell % side + 1, label(filled.digits()[cell]))
        };
        let mut notes = Vec::from_iter(self.changed.iter().map(|&(cell, seen)| {
            let (read, seen) = (read(cell), label(seen));
            format!("read {read}, which gives one solution, though it looks more like {seen}")
        }));
        let is_unchanged = |&cell: &usize| self.changed.iter().all(|it| it.0 != cell);
        let unsure = Vec::from_iter(self.doubtful().filter(is_unchanged).map(read));
        match unsure.split_at(unsure.len().min(MOST_NAMED)) {
            ([], _) => {}
            (named, []) => notes.push(format!("not sure of reading {}", named.join(", "))),
            (named, rest) => {
                notes.push(format!(
                    "not sure of reading {} and {} more",
                    named.join(", "),
                    rest.len()
                ));
            }
        }
        if label(1) == "0" && !filled.digits().contains(&1) {
            notes.push("neither 0 nor G occurs, so the symbols were read as 0-F, not 1-G".into());
        }
        let verdict = match self.solutions {
            Some(1) if self.has_entries_as_givens => {
                "have one solution only with some digits that look like a player's"
            }
            Some(1) => return notes,
            Some(0) => "have no solution",
            Some(_) => "have several solutions",
            None => "are hard to check",
        };
        notes.push(format!(
            "the givens as read {verdict}, so compare them with the picture; cages and other \
             rules are not read"
        ));
        notes
    }
}
