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
//! Every stage moves in short steps, and no step depends on the work that is left. So the
//! solutions and their order are the same however the work is sliced.

mod analyze;
mod board;
mod branch;
mod clauses;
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

use self::groups::Numbering;
use self::search::Search;
use self::singles::{Singles, Sweep};
use self::tuning::Tuning;
use super::engine::{Engine, Pause};
use crate::grid::bits;

/// The search for all solutions of one puzzle.
pub(crate) struct Learner {
    singles: Singles,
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
        let singles = Singles::new(side, units, candidates);
        Self { singles, stage: Stage::Singles, tuning: Tuning::DEFAULT }
    }

    /// Gives away a part of what is still to be searched, with all that has been learned. `None`
    /// while no guess is in force.
    pub fn fork(&mut self) -> Option<Self> {
        let Stage::Search(search) = &mut self.stage else { return None };
        let stage = Stage::Search(Box::new(search.fork()?));
        Some(Self { singles: self.singles.clone(), stage, tuning: self.tuning })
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
                    Sweep::Stuck => {
                        self.stage = Stage::Numbering(Box::new(Numbering::new(&self.singles)));
                    }
                    Sweep::Contradiction => self.stage = Stage::Exhausted,
                    Sweep::Solved => {
                        self.stage = Stage::Exhausted;
                        return Pause::Solution;
                    }
                },
                Stage::Numbering(numbering) => {
                    if let Some(groups) = numbering.step(&self.singles, work) {
                        self.stage = Stage::Search(Box::new(Search::new(groups, self.tuning)));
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
