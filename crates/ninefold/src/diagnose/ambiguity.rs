//! How the solutions of a puzzle differ, and what would make it unique.

use crate::solve::Session;
use crate::sorting::sort_short;
use crate::{Cell, DigitSet, GaveUp, Grid, Puzzle};

const COUNT_LIMIT: usize = 1000;
/// The solutions looked at to choose the next given.
const SAMPLE: usize = 64;

/// What a puzzle with several solutions leaves open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ambiguity {
    /// The number of solutions found, up to a thousand.
    pub count: u64,
    /// Whether there may be more than `count`.
    pub limited: bool,
    /// The cells that do not hold the same digit in all solutions.
    pub cells: Vec<Cell>,
    /// Givens that would make the puzzle unique, none of them to spare.
    pub givens: Vec<(Cell, u8)>,
}

impl Ambiguity {
    /// What two solutions show.
    pub(super) fn between(first: &Grid, second: &Grid) -> Self {
        let mut ambiguity = Self { count: 2, limited: true, cells: Vec::new(), givens: Vec::new() };
        ambiguity.add_differences(first, second);
        ambiguity
    }

    /// Fills in the rest. The givens will lead to the solution `target`.
    pub(super) fn explore(
        &mut self,
        session: Session<'_>,
        puzzle: &Puzzle,
        target: &Grid,
    ) -> Result<(), GaveUp> {
        let solutions = session.solutions(puzzle, COUNT_LIMIT)?;
        (self.count, self.limited) = (solutions.len() as u64, solutions.len() == COUNT_LIMIT);
        solutions.iter().for_each(|solution| self.add_differences(target, solution));
        if self.limited {
            self.try_other_digits(session, puzzle, target)?;
        }
        self.givens = givens_towards(session, puzzle, target)?;
        for spare in self.givens.clone() {
            let rest: Vec<_> =
                self.givens.iter().copied().filter(|&given| given != spare).collect();
            if session.is_unique(&with_more_givens(puzzle, &rest))? {
                self.givens = rest;
            }
        }
        sort_short(&mut self.givens, |&given| given);
        Ok(())
    }

    fn add_differences(&mut self, one: &Grid, other: &Grid) {
        for cell in differences(one, other).map(|index| Cell::at(index, one.shape())) {
            if let Err(place) = self.cells.binary_search(&cell) {
                self.cells.insert(place, cell);
            }
        }
    }

    /// Asks of each cell that has not differed yet whether it can.
    fn try_other_digits(
        &mut self,
        session: Session<'_>,
        puzzle: &Puzzle,
        target: &Grid,
    ) -> Result<(), GaveUp> {
        let (shape, candidates) = (puzzle.shape(), puzzle.candidates().collect::<Vec<_>>());
        for (index, &digit) in target.digits().iter().enumerate() {
            let others = candidates[index] & !DigitSet::only(digit).0;
            if others != 0 && self.cells.binary_search(&Cell::at(index, shape)).is_err() {
                let mut changed = candidates.clone();
                changed[index] = others;
                for solution in session.solutions(&puzzle.narrowed(&changed), 1)? {
                    self.add_differences(target, &solution);
                }
            }
        }
        Ok(())
    }
}

fn differences(one: &Grid, other: &Grid) -> impl Iterator<Item = usize> {
    (0..one.digits().len()).filter(|&index| one.digits()[index] != other.digits()[index])
}

/// Adds digits of `target`, each time the one that rules out most other solutions, until none is left.
fn givens_towards(
    session: Session<'_>,
    puzzle: &Puzzle,
    target: &Grid,
) -> Result<Vec<(Cell, u8)>, GaveUp> {
    let mut givens = Vec::new();
    loop {
        let mut ruled_out = vec![0; target.digits().len()];
        for solution in session.solutions(&with_more_givens(puzzle, &givens), SAMPLE)? {
            differences(target, &solution).for_each(|index| ruled_out[index] += 1);
        }
        match (0..ruled_out.len())
            .filter(|&index| ruled_out[index] > 0)
            .max_by_key(|&index| ruled_out[index])
        {
            Some(best) => givens.push((Cell::at(best, puzzle.shape()), target.digits()[best])),
            None => return Ok(givens),
        }
    }
}

fn with_more_givens(puzzle: &Puzzle, givens: &[(Cell, u8)]) -> Puzzle {
    let mut candidates: Vec<u64> = puzzle.candidates().collect();
    for &(cell, digit) in givens {
        candidates[cell.index(puzzle.shape())] = DigitSet::only(digit).0;
    }
    puzzle.narrowed(&candidates)
}
