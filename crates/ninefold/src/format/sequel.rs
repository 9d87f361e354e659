//! Tells whether a grid is a new puzzle, or the progress or solution of the one before it.

use std::mem;

use super::decode::{Decoded, decode};
use super::error::Cause;
use super::gather::Emit;
use super::line::Mark;
use super::options::Options;
use super::prose::Role;
use super::table::{Layout, Table};
use crate::Puzzle;

/// The last grid that was not the sequel of another.
#[derive(Clone, Debug, Default)]
pub(super) enum Sequel {
    #[default]
    None,
    /// Passed on at once, as nothing announced a player's progress.
    Sent(Puzzle),
    /// Waiting for the grids that may follow.
    Held(Decoded, Role),
    Broken(Table),
}

impl Sequel {
    pub fn end(&mut self, emit: Emit) {
        if let Self::Held(mut decoded, _) = mem::take(self) {
            decoded.2.may_span_lines = true;
            emit(Ok(decoded));
        }
    }

    pub fn push(&mut self, table: Table, options: &Options, emit: Emit) {
        let (role, is_starred) = (table.role, table.is_starred);
        let layout = Layout::Table(table);
        let decoded = decode(&layout, options);
        let Layout::Table(table) = layout else { return };
        let puzzle = decoded.as_ref().ok().map(|(puzzle, ..)| puzzle);
        match (&mut *self, puzzle) {
            (Self::Held((solution, ..), Role::Solution), Some(puzzle))
                if role != Role::Solution && completes(solution, puzzle) =>
            {
                *self = Self::None;
            }
            (Self::Sent(first) | Self::Held((first, ..), _), Some(puzzle))
                if completes(puzzle, first)
                    || (role == Role::Solution && is_full(puzzle) && !is_full(first)) =>
            {
                return;
            }
            (Self::Held((first, ..), _), Some(puzzle)) if role == Role::Progress || is_starred => {
                match first.clone().with_progress(puzzle) {
                    Ok(joined) if role == Role::Progress || extends(puzzle, first) => {
                        *first = joined;
                        return;
                    }
                    Err(error) if role == Role::Progress => {
                        *self = Self::None;
                        return emit(Err(table.rows[0].error(Cause::Progress(error))));
                    }
                    _ => {}
                }
            }
            (Self::Sent(first), Some(puzzle))
                if (role == Role::Progress && extends(puzzle, first))
                    || (table.title.is_none() && continues(puzzle, first)) =>
            {
                return;
            }
            (Self::Broken(_), _) if matches!(role, Role::Progress | Role::Solution) => return,
            (Self::Broken(first), Some(puzzle))
                if (is_full(puzzle) || is_starred) && resembles(first, &table) =>
            {
                return;
            }
            _ => {}
        }
        self.end(emit);
        match decoded {
            Ok(decoded) if role != Role::Unstated || is_starred => {
                *self = Self::Held(decoded, role)
            }
            Ok(decoded) => {
                *self = Self::Sent(decoded.0.clone());
                emit(Ok(decoded));
            }
            Err(error) => {
                *self = Self::Broken(table);
                emit(Err(error));
            }
        }
    }
}

fn is_full(puzzle: &Puzzle) -> bool {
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
    let count = |puzzle: &Puzzle| puzzle.filled().digits().iter().filter(|&&d| d != 0).count();
    first.shape().side() >= 9
        && count(first) * 5 >= first.shape().cell_count()
        && count(later) > count(first)
        && extends(later, first)
}

fn completes(later: &Puzzle, first: &Puzzle) -> bool {
    is_full(later) && !is_full(first) && extends(later, first)
}

/// Whether most givens of a broken grid, which has blanks, recur in `later`.
fn resembles(broken: &Table, later: &Table) -> bool {
    let cells = broken.rows.iter().zip(&later.rows).flat_map(|(a, b)| a.cells.iter().zip(&b.cells));
    let is_given = |mark: Mark| mark.value().is_some_and(|value| value > 0);
    let givens = cells.clone().filter(|(cell, _)| is_given(cell.mark));
    let same = givens.clone().filter(|(a, b)| a.mark == b.mark).count();
    let givens = givens.count();
    same * 2 > givens && givens < cells.count()
}
