//! Tells whether a grid is a new puzzle, or the progress or the solution of another.

use std::mem;

use crate::format::model::batch::{Batch, Found, Outcome};
use crate::format::model::error::Cause;
use crate::format::model::mark::Mark;
use crate::format::model::note::Topic;
use crate::format::model::role::Role;
use crate::format::model::table::Table;
use crate::grid::{DigitSet, Puzzle};

/// A grid, and what its heading says of it.
pub struct Candidate {
    pub outcome: Outcome,
    pub table: Option<Table>,
    pub role: Role,
    pub is_starred: bool,
    pub is_titled: bool,
}

/// The last grid that did not belong to another.
#[derive(Clone, Debug, Default)]
pub enum Previous {
    #[default]
    None,
    /// Passed on at once, as nothing announced further grids.
    Sent(Puzzle),
    /// Waiting for the grids that may follow.
    Held(Found, Role),
    Broken(Option<Table>),
}

/// What a grid is to the one before it.
enum Kinship {
    None,
    Solution,
    /// It is full and called a solution, but that of some other puzzle, or wrong.
    OtherSolution,
    Progress,
    /// The one before it was its solution.
    Puzzle,
}

impl Previous {
    pub fn end(&mut self, batch: &mut Batch) {
        if let Self::Held(found, _) = mem::take(self) {
            batch.push(Ok(found));
        }
    }

    pub fn is_variant(&self) -> bool {
        matches!(self, Self::Sent(puzzle) | Self::Held(Found { puzzle, .. }, _) if puzzle.is_variant())
    }

    /// Takes the next grid, and returns whether it is a puzzle of its own.
    pub fn add(&mut self, next: Candidate, batch: &mut Batch) -> bool {
        match (self.kinship(&next), &mut *self, &next.outcome) {
            (Kinship::None, ..) => self.end(batch),
            (Kinship::Puzzle, ..) => {}
            (Kinship::Progress, Self::Held(first, _), Ok(later))
                if next.is_starred || next.role == Role::Progress =>
            {
                match first.puzzle.clone().with_progress(&later.puzzle) {
                    Ok(joined) => first.puzzle = joined,
                    Err(error) => {
                        batch.push(Err(Cause::Progress(error).at(later.line, 1)));
                        *self = Self::None;
                    }
                }
                return false;
            }
            (kinship @ (Kinship::Progress | Kinship::OtherSolution), _, Ok(later)) => {
                let topic = if matches!(kinship, Kinship::Progress) {
                    Topic::Progress
                } else {
                    Topic::OtherSolution
                };
                batch.notes.push(topic.at(later.line));
                return false;
            }
            _ => return false,
        }
        *self = match &next.outcome {
            Ok(found) if next.role != Role::Unstated || next.is_starred => {
                Self::Held(found.clone(), next.role)
            }
            Ok(found) => Self::Sent(found.puzzle.clone()),
            Err(_) => Self::Broken(next.table),
        };
        if !matches!(self, Self::Held(..)) {
            batch.push(next.outcome);
        }
        true
    }

    fn kinship(&self, next: &Candidate) -> Kinship {
        let later = next.outcome.as_ref().map(|found| &found.puzzle);
        let (first, later) = match (self, later) {
            // Solutions and progress are written without the rules.
            (_, Ok(later)) if later.is_variant() => return Kinship::None,
            (Self::Broken(_), _) if matches!(next.role, Role::Progress | Role::Solution) => {
                return Kinship::Solution;
            }
            (Self::Broken(Some(broken)), Ok(later))
                if (is_full(later) || next.is_starred)
                    && next.table.as_ref().is_some_and(|table| resembles(broken, table)) =>
            {
                return Kinship::Solution;
            }
            (Self::Sent(first) | Self::Held(Found { puzzle: first, .. }, _), Ok(later)) => {
                (first, later)
            }
            _ => return Kinship::None,
        };
        let (is_held, is_called_progress) =
            (matches!(self, Self::Held(..)), next.role == Role::Progress);
        if matches!(self, Self::Held(_, Role::Solution))
            && next.role != Role::Solution
            && completes(first, later)
        {
            Kinship::Puzzle
        } else if completes(later, first) {
            Kinship::Solution
        } else if next.role == Role::Solution && is_full(later) && !is_full(first) {
            Kinship::OtherSolution
        } else if (is_held && is_called_progress)
            || ((is_called_progress || (is_held && next.is_starred)) && extends(later, first))
            || (!next.is_titled && continues(later, first))
        {
            Kinship::Progress
        } else {
            Kinship::None
        }
    }
}

/// Whether at most one symbol is unused, as in every proper puzzle.
pub fn uses_its_symbols(puzzle: &Puzzle) -> bool {
    let used: DigitSet =
        puzzle.givens().digits().iter().copied().filter(|&digit| digit != 0).collect();
    used.len() + 1 >= puzzle.shape().side()
}

pub fn is_full(puzzle: &Puzzle) -> bool {
    !puzzle.filled().digits().contains(&0)
}

/// Whether `later` has every given of `first`.
fn extends(later: &Puzzle, first: &Puzzle) -> bool {
    let filled = later.filled();
    let mut pairs = first.givens().digits().iter().zip(filled.digits());
    later.shape() == first.shape() && pairs.all(|(&given, &digit)| given == 0 || given == digit)
}

/// Whether `later` is `first` with more cells filled. A small or nearly empty grid fits others by
/// chance, so it needs nine rows and a fifth of its cells, as the sparsest proper 9×9 has.
fn continues(later: &Puzzle, first: &Puzzle) -> bool {
    let count =
        |puzzle: &Puzzle| puzzle.filled().digits().iter().filter(|&&digit| digit != 0).count();
    first.shape().side() >= 9
        && extends(later, first)
        && count(first) * 5 >= first.shape().cell_count()
        && count(later) > count(first)
}

pub fn completes(later: &Puzzle, first: &Puzzle) -> bool {
    // Any grid has the givens of a killer.
    let keeps_rules = || !first.is_variant() || first.is_solved_by(&later.filled());
    extends(later, first) && is_full(later) && !is_full(first) && keeps_rules()
}

/// Whether `other` is `puzzle` again, its progress or its solution.
pub fn belongs(other: &Puzzle, puzzle: &Puzzle) -> bool {
    other == puzzle || completes(other, puzzle) || continues(other, puzzle)
}

/// Whether most givens of a broken grid, which has blanks, recur in `later`.
fn resembles(broken: &Table, later: &Table) -> bool {
    let marks = broken.rows.iter().zip(&later.rows).flat_map(|(a, b)| a.marks().zip(b.marks()));
    let givens =
        marks.clone().filter(|&(mark, _): &(Mark, _)| mark.value().is_some_and(|value| value > 0));
    let same = givens.clone().filter(|(a, b)| a == b).count();
    same * 2 > givens.clone().count() && givens.count() < marks.count()
}
