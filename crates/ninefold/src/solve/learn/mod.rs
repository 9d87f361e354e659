//! The general engine: conflict-driven clause learning, for any shape.
//!
//! A puzzle is an exact cover. Each candidate is a variable, and each *group* (the candidates of
//! a cell, or the places of a digit in a unit) needs exactly one of them placed. A puzzle goes
//! through three stages, and pays only for those that it reaches:
//!
//! 1. [`singles`] fills in what needs no guess, on plain masks. Most puzzles end here.
//! 2. [`groups`] numbers the candidates that are left.
//! 3. [`search`] guesses ([`branch`]), propagates the groups ([`board`]), the learned clauses
//!    ([`clauses`]), locked candidates ([`locked`]) and [`pairs`], learns from each conflict
//!    ([`analyze`]), and now and then looks for an overfull unit ([`matching`]), starts over
//!    ([`restart`]) or forgets ([`reduce`]).
//!
//! Variant rules come as a [`formula`], whose clauses the search never forgets.
//!
//! Every stage moves in short steps, and no step depends on the work that is left. So the
//! solutions and their order are the same however the work is sliced.

mod analyze;
mod board;
mod branch;
mod clauses;
mod formula;
mod groups;
mod literal;
mod locked;
mod matching;
mod pairs;
mod reduce;
mod restart;
mod search;
mod singles;
#[cfg(test)]
mod tests;
mod tuning;

use std::mem;

pub(super) use self::formula::{Claim, Formula};
use self::groups::Numbering;
use self::search::Search;
use self::singles::{Singles, Sweep};
use self::tuning::Tuning;
use super::engine::{Engine, Pause};
use crate::grid::bits;
use crate::grid::rules::HAS_VARIANTS;

/// The search for all solutions of one puzzle.
pub(crate) struct Learner {
    singles: Singles,
    /// What holds besides the units, until the search takes it over.
    formula: Formula,
    stage: Stage,
    tuning: Tuning,
}

enum Stage {
    Singles,
    Numbering(Box<Numbering>),
    Search(Box<Search>),
    Exhausted,
}

impl Learner {
    /// Every unit must hold each of the `side` digits once, and no cell may lie in more than
    /// [`UNITS_PER_CELL`](crate::grid::units::UNITS_PER_CELL) units. `candidates` has an entry for
    /// each cell, in which bit 0 stands for digit 1.
    pub fn new(
        side: usize,
        units: impl Iterator<Item = impl Iterator<Item = usize>>,
        candidates: impl Iterator<Item = u64>,
    ) -> Self {
        let all = u64::MAX >> (64 - side);
        let singles = Singles::new(side, units, candidates.map(|mask| mask & all));
        Self {
            singles,
            formula: Formula::default(),
            stage: Stage::Singles,
            tuning: Tuning::DEFAULT,
        }
    }

    /// The same for the cells and the further clauses of a formula.
    pub(super) fn of_formula(
        side: usize,
        units: impl Iterator<Item = impl Iterator<Item = usize>>,
        formula: Formula,
    ) -> Self {
        let singles = Singles::new(side, units, formula.candidates.iter().copied());
        Self { singles, formula, stage: Stage::Singles, tuning: Tuning::FOR_FORMULAS }
    }

    /// Gives away a part of what is still to be searched, with all that has been learned. `None`
    /// while no guess is in force.
    pub fn fork(&mut self) -> Option<Self> {
        let Stage::Search(search) = &mut self.stage else { return None };
        let stage = Stage::Search(Box::new(search.fork()?));
        Some(Self {
            singles: self.singles.clone(),
            formula: Formula::default(),
            stage,
            tuning: self.tuning,
        })
    }
}

impl Engine for Learner {
    fn advance(&mut self, work: &mut u64) -> Pause {
        loop {
            match &mut self.stage {
                Stage::Exhausted => return Pause::Exhausted,
                Stage::Search(search) => return search.advance(work),
                _ if *work == 0 => return Pause::OutOfWork,
                Stage::Singles => match self.singles.sweep(work) {
                    Sweep::Progress => {}
                    Sweep::Contradiction => self.stage = Stage::Exhausted,
                    Sweep::Solved if self.formula.is_empty() => {
                        self.stage = Stage::Exhausted;
                        return Pause::Solution;
                    }
                    Sweep::Solved | Sweep::Stuck => {
                        self.stage = Stage::Numbering(Box::new(Numbering::new(&self.singles)));
                    }
                },
                Stage::Numbering(numbering) => {
                    if let Some(groups) = numbering.step(&self.singles, work) {
                        let mut search = Box::new(Search::new(groups, self.tuning));
                        if HAS_VARIANTS && !self.formula.is_empty() {
                            charge(work, 10 * self.formula.size());
                            search.obey(&mem::take(&mut self.formula), self.singles.candidates());
                        }
                        self.stage = Stage::Search(search);
                    }
                }
            }
        }
    }

    fn write_solution(&self, digits: &mut [u8]) {
        self.singles.write_digits(digits);
        if let Stage::Search(search) = &self.stage {
            search.write_digits(digits);
        }
    }
}

/// Takes `cost` from `work`, or all that is left.
fn charge(work: &mut u64, cost: usize) {
    *work = work.saturating_sub(cost as u64);
}
