//! What the total of one cage tells.

use super::locked::seeing_all;
use super::reasoner::{Cage, Reasoner, about, placing, removing, sift};
use crate::DigitSet;
use crate::grid::rules::MAX_SIDE;
use crate::logic::board::{Board, bits};
use crate::logic::step::Grounds;
use crate::logic::{Step, Technique};
use crate::solve::{Set, sets_with_sum};

/// The last empty cell, or the digits that are in no set that makes the total.
pub(super) fn sets(reasoner: &mut Reasoner<'_>, board: &Board) -> Option<Step> {
    reasoner.cages.iter_mut().find_map(|cage| {
        let (open, rest) = cage.news(0, board)?;
        if open.len() == 1 {
            let step = cage.step(board, Technique::CageRemainder, rest, Vec::new());
            return placing(board, open, rest, step);
        }
        let sets = fitting_sets(board, open, rest);
        let used = sets.iter().fold(0, |used, set| used | set.0);
        let step = || cage.step(board, Technique::CageSets, rest, sets);
        removing(board, open.iter().map(|cell| (cell, !used)), step)
    })
}

/// A digit that is in every set, and so somewhere in the cage.
pub(super) fn needed_digit(reasoner: &mut Reasoner<'_>, board: &Board) -> Option<Step> {
    reasoner.cages.iter_mut().find_map(|cage| {
        let (open, rest) = cage.news(1, board)?;
        let sets = fitting_sets(board, open, rest);
        let step = bits(sets.iter().map(|set| set.0).reduce(|a, b| a & b)?).find_map(|digit| {
            let places = open.filter(|cell| board.candidates(cell.into()) >> digit & 1 == 1);
            let step = || Step {
                digits: DigitSet(1 << digit),
                ..about(board, Technique::CageDigit, places, cage.grounds(rest, sets.clone()))
            };
            if places.len() == 1 {
                let step = placing(board, places, digit as i32 + 1, step())?;
                return Some(Step { needs_candidates: true, ..step });
            }
            removing(
                board,
                board.open(seeing_all(board, places) - open).iter().map(|cell| (cell, 1 << digit)),
                step,
            )
        })?;
        // The step changes other cells, and the cage may need a second digit.
        cage.watches[1] = Default::default();
        Some(step)
    })
}

/// The candidates with which no set can be shared out among the cells.
pub(super) fn arrangements(reasoner: &mut Reasoner<'_>, board: &Board) -> Option<Step> {
    let Reasoner { cages, sieves, .. } = reasoner;
    cages.iter_mut().find_map(|cage| {
        let (open, rest) = cage.news(2, board)?;
        cage.sieve.get_or_insert_with(|| sieves.of_sum(cage.cells, cage.total));
        sift(board, sieves, cage.sieve.as_ref()?, || {
            cage.step(board, Technique::CageArrangement, rest, fitting_sets(board, open, rest))
        })
    })
}

/// The sets of candidates that make `total`, and have a digit for each of the `open` cells.
fn fitting_sets(board: &Board, open: Set, total: i32) -> Vec<DigitSet> {
    let (mut candidates, mut sets) = ([u16::MAX; MAX_SIDE], Vec::new());
    let mut pool = 0;
    for (digits, cell) in candidates.iter_mut().zip(open.iter()) {
        *digits = board.candidates(cell.into()) as u16;
        pool |= *digits;
    }
    sets_with_sum(pool, open.len(), total, &mut |set| {
        if candidates.iter().fold(true, |fits, digits| fits & (digits & set != 0)) {
            sets.push(DigitSet(set.into()));
        }
    });
    sets
}

impl Cage<'_> {
    /// The empty cells and what they must make, if they have changed for this technique.
    fn news(&mut self, technique: usize, board: &Board) -> Option<(Set, i32)> {
        let has_news = self.watches[technique].has_news(board, self.cells);
        has_news.then(|| (board.open(self.cells), self.total - board.sum(self.cells)))
    }

    fn grounds(&self, rest: i32, sets: Vec<DigitSet>) -> Grounds {
        Grounds::Cage { rule: self.rule.clone(), rest, sets }
    }

    fn step(&self, board: &Board, technique: Technique, rest: i32, sets: Vec<DigitSet>) -> Step {
        about(board, technique, self.cells, self.grounds(rest, sets))
    }
}
