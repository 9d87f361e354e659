//! Guards a depth-first search that has no learner to race.
//!
//! Such a search can stay for ever in a branch without solutions. So when it has found none for a
//! while, a learner tries the branch that comes next. If it refutes that, the branch is dropped and
//! it tries the one after. It stops at a branch that has a solution or takes too long, and returns
//! with twice the time when the drought has doubled.

use super::engine::{DepthFirst, Engine, Pause};
use super::learn::Learner;
use super::variant::Variant;
use crate::Puzzle;

/// The turns without a solution after which the scout first sets out. A power of two.
const DROUGHT: u32 = 64;
/// The scout spends at most this fraction of the drought on one branch.
const SHARE: u32 = 16;

#[derive(Default)]
pub(super) struct Scout {
    /// How many solutions the search had when the drought began.
    solutions: u64,
    /// The turns that the search has had since.
    drought: u32,
    turns_left: u32,
    learner: Option<Box<Learner>>,
}

impl Scout {
    /// Is asked before each turn of `search`, and takes from `work` what it uses of that turn.
    #[cold]
    pub fn take_turn(
        &mut self,
        search: &mut dyn DepthFirst,
        puzzle: &Puzzle,
        solutions: u64,
        work: &mut u64,
    ) {
        if solutions != self.solutions {
            *self = Self { solutions, ..Self::default() };
        }
        if self.turns_left == 0 {
            self.learner = None;
            self.drought = self.drought.wrapping_add(1);
            if self.drought >= DROUGHT && self.drought.is_power_of_two() {
                self.turns_left = self.drought / SHARE;
            }
            return;
        }
        self.turns_left -= 1;
        while let Some(branch) = search.next_branch() {
            if self.learner.is_none() {
                self.learner = learner(puzzle, branch);
            }
            let Some(learner) = &mut self.learner else { return self.turns_left = 0 };
            match learner.advance(work) {
                Pause::OutOfWork => return,
                Pause::Solution => break,
                Pause::Exhausted => {
                    search.drop_branch();
                    (self.learner, self.turns_left) = (None, self.drought / SHARE);
                }
            }
        }
        *self = Self { solutions, ..Self::default() };
    }
}

/// A learner of the puzzle's rules on these candidates, unless it would be too large.
pub(super) fn learner(puzzle: &Puzzle, candidates: Vec<u64>) -> Option<Box<Learner>> {
    if puzzle.is_variant() {
        return Variant::learner(puzzle, &candidates).map(Box::new);
    }
    let shape = puzzle.shape();
    Some(Box::new(Learner::new(shape.side(), shape.units(), candidates.into_iter())))
}
