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
        let name = |cell: usize| format!("r{}c{}", cell / side + 1, cell % side + 1);
        let read = |cell: usize| format!("{} as {}", name(cell), label(filled.digits()[cell]));
        let mut notes = Vec::from_iter(self.changed.iter().map(|&(cell, seen)| {
            let (read, seen) = (read(cell), label(seen));
            format!("read {read}, which gives one solution, though it looks more like {seen}")
        }));
        let is_unchanged = |&cell: &usize| self.changed.iter().all(|it| it.0 != cell);
        let unsure = Vec::from_iter(self.doubtful().filter(is_unchanged).map(read));
        if !unsure.is_empty() {
            notes.push(format!("not sure of reading {}", listed(&unsure)));
        }
        if !self.promoted.is_empty() {
            let cells = listed(&Vec::from_iter(self.promoted.iter().map(|&cell| name(cell))));
            notes.push(format!(
                "counted {cells} among the givens, for one solution, though that looks like a \
                 player's work; cages and other rules are not read"
            ));
        }
        if label(1) == "0" && !filled.digits().contains(&1) {
            notes.push("neither 0 nor G occurs, so the symbols were read as 0-F, not 1-G".into());
        }
        let verdict = match self.solutions {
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

fn listed(items: &[String]) -> String {
    match items.split_at(items.len().min(MOST_NAMED)) {
        (named, []) => named.join(", "),
        (named, rest) => format!("{} and {} more", named.join(", "), rest.len()),
    }
}
