//! From what the cells show to a puzzle.

mod entries;
mod odds;
mod settle;
#[cfg(test)]
mod tests;

use ninefold::{Puzzle, Shape};

use crate::cells::Sighting;
use odds::Alphabet;
use settle::Judge;

/// A cell that is read with less confidence is doubtful.
pub const SURE: f32 = 0.97;

#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// For each cell, the chance that the picture shows what was read.
    pub confidence: Vec<f32>,
    /// The cells that the solver has settled, each with the digit that it looks more like.
    pub changed: Vec<(usize, u8)>,
    /// How many solutions the givens have, up to 2. `None` if that took too long to find.
    pub solutions: Option<u64>,
}

impl Reading {
    /// `None` if the cells hold no digits, or much else. The shapes differ in their boxes, and the
    /// first is taken unless only another gives one solution.
    pub fn of(sightings: &[Sighting], shapes: &[Shape]) -> Option<Self> {
        let alphabet = Alphabet::of(sightings);
        let odds = Vec::from_iter(sightings.iter().map(|it| alphabet.odds(it)));
        let likeliest = Vec::from_iter(odds.iter().map(|it| it.likeliest()));
        let digits = likeliest.iter().filter(|&&digit| digit != 0).count();
        if 2 * odds.iter().filter(|it| it.is_foreign()).count() >= digits {
            return None;
        }
        let is_entry = entries::by_their_look(sightings, &likeliest);
        let has_entries = is_entry.contains(&true);
        let mut judge = Judge::new();
        let mut read = |shape: Shape, has_entries: bool| {
            let is_given = |cell: usize| !(has_entries && is_entry[cell]);
            let part = |digits: &[u8], of_givens: bool| {
                let kept = |(cell, &digit)| if is_given(cell) == of_givens { digit } else { 0 };
                Vec::from_iter(digits.iter().enumerate().map(kept))
            };
            let mut givens = part(&likeliest, true);
            // What looks like a player's digit stays as it is, since it may be their mistake.
            let solutions = judge.settle(shape, &mut givens, &odds, &is_entry);
            let puzzle = Puzzle::new(shape, &givens)
                .and_then(|puzzle| puzzle.with_symbols(alphabet.symbols.clone()))
                .and_then(|puzzle| puzzle.with_entries(&part(&likeliest, false)))
                .expect("the alphabet fits the shape");
            let filled = puzzle.filled().digits().to_vec();
            let changed = (0..filled.len()).filter(|&cell| filled[cell] != likeliest[cell]);
            Self {
                confidence: odds.iter().zip(&filled).map(|(it, &digit)| it.of(digit)).collect(),
                changed: changed.map(|cell| (cell, likeliest[cell])).collect(),
                puzzle,
                solutions,
            }
        };
        let first = read(shapes[0], has_entries);
        if first.is_unique() {
            return Some(first);
        }
        // Some givens may only be highlighted.
        let ways = shapes.iter().flat_map(|&shape| [(shape, true), (shape, false)]);
        let mut others = ways.filter(|way| has_entries || !way.1).skip(1);
        Some(
            others
                .find_map(|way| Some(read(way.0, way.1)).filter(Self::is_unique))
                .unwrap_or(first),
        )
    }

    pub fn is_unique(&self) -> bool {
        self.solutions == Some(1)
    }
}
