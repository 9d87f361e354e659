//! From what the cells show to a puzzle.

mod entries;
mod notes;
mod odds;
mod settle;
#[cfg(test)]
mod tests;

use ninefold::{Puzzle, Shape};

use crate::cells::Sighting;
use odds::Alphabet;
use settle::Judge;

/// A cell that is read with less confidence is doubtful.
const SURE: f32 = 0.97;

#[derive(Clone, Debug)]
pub struct Reading {
    pub puzzle: Puzzle,
    /// For each cell, the chance that the picture shows what was read.
    pub confidence: Vec<f32>,
    /// The cells that the solver has settled, each with the digit that it looks more like.
    pub changed: Vec<(usize, u8)>,
    /// How many solutions the givens have, up to 2. `None` if that took too long to find.
    pub solutions: Option<u64>,
    /// The givens that look like entries. Without them there would be several solutions.
    pub promoted: Vec<usize>,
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
        let part = |of_entries: bool| {
            let kept = |(&digit, &is_entry): (&u8, &bool)| digit * u8::from(is_entry == of_entries);
            Vec::from_iter(likeliest.iter().zip(&is_entry).map(kept))
        };
        // What may be a player's digit stays as it is, since it may be their mistake.
        let is_locked =
            |cell: usize| is_entry[cell] || likeliest[cell] != 0 && sightings[cell].is_by_hand;
        let mut judge = Judge::new();
        let mut read = |shape: Shape| {
            let (mut givens, mut entries) = (part(false), part(true));
            let mut solutions = judge.settle(shape, &mut givens, &odds, &is_locked);
            let promoted = match solutions {
                Some(2) => judge.missing_givens(shape, &givens, &entries),
                _ => Vec::new(),
            };
            for &cell in &promoted {
                (givens[cell], solutions) = (std::mem::take(&mut entries[cell]), Some(1));
            }
            let puzzle = Puzzle::new(shape, &givens)
                .and_then(|puzzle| puzzle.with_symbols(alphabet.symbols.clone()))
                .and_then(|puzzle| puzzle.with_entries(&entries))
                .expect("the alphabet fits the shape");
            let filled = puzzle.filled().digits().to_vec();
            let changed = (0..filled.len()).filter(|&cell| filled[cell] != likeliest[cell]);
            Self {
                confidence: odds.iter().zip(&filled).map(|(it, &digit)| it.of(digit)).collect(),
                changed: changed.map(|cell| (cell, likeliest[cell])).collect(),
                puzzle,
                solutions,
                promoted,
            }
        };
        shapes.iter().map(|&shape| read(shape)).min_by_key(|it| !it.is_unique())
    }

    pub fn is_unique(&self) -> bool {
        self.solutions == Some(1)
    }
}
