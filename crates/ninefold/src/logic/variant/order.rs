//! The order in which the techniques are tried on a variant, and the level of each.

use super::reasoner::Reasoner;
use super::{cages, clues, leftovers, locked};
use crate::GaveUp;
use crate::logic::Level::{self, Easy, Expert, Hard, Medium};
use crate::logic::board::Board;
use crate::logic::order::Scope;
use crate::logic::{Step, fish, intersections, player, singles, subsets, wings};
use crate::solve::Session;

type Finder = fn(&mut Reasoner<'_>, &Board) -> Option<Step>;

const ORDER: &[(Level, Finder)] = &[
    (Easy, |_, board| singles::full_house(board)),
    (Easy, |_, board| singles::naked(board)),
    (Easy, |_, board| singles::hidden(board)),
    (Easy, cages::sets),
    (Easy, clues::find),
    (Easy, leftovers::find::<1>),
    (Medium, cages::arrangements),
    (Medium, cages::needed_digit),
    (Medium, |it, board| it.puzzle.has_boxes().then(|| intersections::find(board))?),
    (Medium, locked::find),
    (Medium, |_, board| subsets::naked_in_any_unit::<2>(board)),
    (Medium, leftovers::find::<2>),
    (Hard, |_, board| subsets::hidden::<2>(board)),
    (Hard, |_, board| subsets::naked_in_any_unit::<3>(board)),
    (Hard, |_, board| subsets::hidden::<3>(board)),
    (Hard, leftovers::find::<4>),
    (Hard, |_, board| fish::find::<2>(board)),
    (Hard, |_, board| wings::xy(board)),
    (Expert, |_, board| subsets::naked_in_any_unit::<4>(board)),
    (Expert, |_, board| subsets::hidden::<4>(board)),
    (Expert, leftovers::find::<8>),
    (Expert, |_, board| fish::find::<3>(board)),
    (Expert, |_, board| wings::xyz(board)),
];

/// The easiest step. Past the order come the players' techniques, which need boxes.
pub(in crate::logic) fn next_step(
    session: Session<'_>,
    reasoner: &mut Reasoner<'_>,
    board: &Board,
) -> Result<Option<Step>, GaveUp> {
    for (place, (_, find)) in (1..).zip(ORDER) {
        session.check_limits()?;
        if let Some(step) = find(reasoner, board) {
            return Ok(Some(Step { variant_rank: Some(place), ..step }));
        }
    }
    if !reasoner.puzzle.has_boxes() {
        return Ok(None);
    }
    let step = player::next_step(session, Scope::AnySize, board)?;
    Ok(step
        .map(|step| Step { variant_rank: Some(ORDER.len() as u16 + player::rank(&step)), ..step }))
}

/// How far reasoning gets.
#[cfg(any(feature = "generate", feature = "print"))]
pub(crate) struct Reach {
    /// The level of the hardest step that it took.
    pub level: Level,
    /// The cells that are still empty. If there are none, the puzzle has one solution.
    pub open: Vec<usize>,
    /// The number of their candidates.
    pub doubt: u32,
}

/// Reasons with the techniques up to `ceiling`, on a puzzle that has a solution.
///
/// The order of steps changes neither where they run out nor the level that they need. So each
/// finder goes on while it finds something, which is far quicker than starting from the top.
#[cfg(any(feature = "generate", feature = "print"))]
pub(crate) fn reach(puzzle: &crate::Puzzle, ceiling: Level) -> Reach {
    let mut board = Board::new(puzzle);
    let (mut reasoner, mut level) = (Reasoner::new(puzzle, &board), Easy);
    'round: while !board.is_full() {
        while singles::sweep(&mut board, singles::IN_LINE).is_some() {}
        let mut has_moved = false;
        for &(own, find) in ORDER[1..].iter().filter(|row| row.0 <= ceiling) {
            if has_moved && own > level {
                continue 'round;
            }
            while let Some(step) = find(&mut reasoner, &board) {
                board.apply(&step);
                (has_moved, level) = (true, level.max(own));
            }
            if has_moved && own > Easy {
                continue 'round;
            }
        }
        if !has_moved {
            break;
        }
    }
    let cells = 0..puzzle.shape().cell_count();
    let open = Vec::from_iter(cells.filter(|&cell| board.digit(cell) == 0));
    Reach { level, doubt: open.iter().map(|&cell| board.candidates(cell).count_ones()).sum(), open }
}

/// The level of a step in a variant. A trial has none.
#[cfg(test)]
pub(crate) fn level_of(step: &Step) -> Option<Level> {
    Some(ORDER.get(usize::from(step.variant_rank?) - 1).map_or(Expert, |row| row.0))
}
