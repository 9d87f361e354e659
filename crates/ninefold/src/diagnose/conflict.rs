//! A minimal set of cells and rules that cannot hold together.
//!
//! This is Junker's QuickXplain: drop a whole run of suspects, and halve the run if that makes the
//! puzzle solvable. What is left is a true conflict at every moment. A question that takes too long
//! waits for the next round, when fewer suspects are left and it gets more time.

use super::{Diagnosis, clash};
use crate::solve::Session;
use crate::{Cell, GaveUp, Puzzle};

/// The turns that a question gets in the first round, and how many times as many in each next.
const FIRST_TURNS: i64 = 64;
const GROWTH: i64 = 8;

/// Fills in the conflict of the unsolvable `puzzle`. The cells in `needed` are known to belong to it.
pub(super) fn find(
    session: Session<'_>,
    puzzle: &Puzzle,
    needed: &[Cell],
    diagnosis: &mut Diagnosis,
) -> Result<(), GaveUp> {
    let (shape, rules) = (puzzle.shape(), puzzle.rules());
    let mut search = Shrinking { session, puzzle, clues: suspects(puzzle), turns: FIRST_TURNS };
    needed.iter().for_each(|cell| search.clues[cell.index(shape)] = Role::Needed);
    let outcome = search.run();
    let (cells, places) = search.clues.split_at(shape.cell_count());
    diagnosis.conflict = kept(cells).map(|index| Cell::at(index, shape)).collect();
    diagnosis.conflict_rules = kept(places).collect();
    if kept(&search.clues).next().is_none() {
        // Some jigsaws cannot be filled at all.
        diagnosis.conflict_rules.extend((0..rules.len()).filter(|&at| rules[at].replaces_boxes()));
    }
    diagnosis.conflict_may_shrink = outcome.is_err();
    outcome
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Dropped,
    Suspect,
    Needed,
}

/// The role of each cell and then of each rule, at the start.
fn suspects(puzzle: &Puzzle) -> Vec<Role> {
    let (all, broken) = (puzzle.shape().all_digits(), clash::broken_rules(puzzle).next());
    let cells = puzzle.candidates().enumerate().map(|(cell, candidates)| match &broken {
        Some((_, cells)) => cells.contains(&cell),
        None => candidates != all,
    });
    let rules = puzzle.rules().iter().enumerate().map(|(place, rule)| match &broken {
        Some((broken, _)) => place == *broken,
        None => !rule.replaces_boxes(),
    });
    cells.chain(rules).map(|binds| if binds { Role::Suspect } else { Role::Dropped }).collect()
}

fn kept(clues: &[Role]) -> impl Iterator<Item = usize> {
    (0..clues.len()).filter(|&clue| clues[clue] != Role::Dropped)
}

struct Shrinking<'a> {
    session: Session<'a>,
    puzzle: &'a Puzzle,
    /// Each cell, and then each rule.
    clues: Vec<Role>,
    turns: i64,
}

impl Shrinking<'_> {
    fn run(&mut self) -> Result<(), GaveUp> {
        while self.clues.contains(&Role::Suspect) {
            let suspects = (0..self.clues.len()).filter(|&clue| self.clues[clue] == Role::Suspect);
            self.drop_from(&Vec::from_iter(suspects), false)?;
            self.turns = self.turns.saturating_mul(GROWTH);
        }
        Ok(())
    }

    /// Drops what it can of `run`, and tells whether that was all. `is_needed` says that the puzzle
    /// is known to be solvable without the whole run.
    fn drop_from(&mut self, run: &[usize], is_needed: bool) -> Result<bool, GaveUp> {
        let is_solvable = if is_needed { Some(true) } else { self.is_solvable_without(run)? };
        match (is_solvable, run) {
            (Some(false), _) => run.iter().for_each(|&clue| self.clues[clue] = Role::Dropped),
            (Some(true), &[clue]) => self.clues[clue] = Role::Needed,
            (None, [_]) => {}
            _ => {
                let (first, second) = run.split_at(run.len() / 2);
                let first_went = self.drop_from(first, false)?;
                let second_went =
                    self.drop_from(second, first_went && is_solvable == Some(true))?;
                return Ok(first_went && second_went);
            }
        }
        Ok(is_solvable == Some(false))
    }

    /// `None` if that takes too long for this round.
    fn is_solvable_without(&self, run: &[usize]) -> Result<Option<bool>, GaveUp> {
        let (shape, mut clues) = (self.puzzle.shape(), self.clues.clone());
        run.iter().for_each(|&clue| clues[clue] = Role::Dropped);
        let (cells, rules) = clues.split_at(shape.cell_count());
        let freed = |(held, &role)| if role == Role::Dropped { shape.all_digits() } else { held };
        let candidates = Vec::from_iter(self.puzzle.candidates().zip(cells).map(freed));
        let rest = self.puzzle.narrowed(&candidates);
        let rest = rest.with_lifted_rules(|place| rules[place] == Role::Dropped);
        self.session.within(self.turns, |session| session.is_solvable(&rest))
    }
}
