//! Pointing and claiming for any units and any peers.

use super::reasoner::{Reasoner, removing};
use crate::DigitSet;
use crate::logic::board::{Board, has_at_most};
use crate::logic::{Step, Technique};
use crate::solve::Set;

/// A cell that sees every place of a digit in a unit cannot hold that digit.
pub(super) fn find(_: &mut Reasoner<'_>, board: &Board) -> Option<Step> {
    board.units_in_scan_order().find_map(|unit| {
        let mut own = Set::EMPTY;
        board.cells_at(unit, board.empty_positions(unit)).for_each(|cell| own.insert(cell as u8));
        (0..board.side()).filter(|&digit| !has_at_most(board.places(unit, digit), 1)).find_map(
            |digit| {
                let places = || board.cells_at(unit, board.places(unit, digit));
                let victims = places()
                    .fold(board.open(Set::FULL) - own, |common, cell| common & board.peers()[cell]);
                removing(board, victims.iter().map(|cell| (cell, 1 << digit)), || Step {
                    cells: places().map(|cell| board.cell(cell)).collect(),
                    digits: DigitSet(1 << digit),
                    units: vec![board.unit(unit)],
                    ..Step::new(Technique::LockedDigit, 0)
                })
            },
        )
    })
}

/// The peers of all of `cells`, which are not none.
pub(super) fn seeing_all(board: &Board, cells: Set) -> Set {
    cells
        .iter()
        .map(|cell| board.peers()[usize::from(cell)])
        .reduce(|a, b| a & b)
        .unwrap_or_default()
}
