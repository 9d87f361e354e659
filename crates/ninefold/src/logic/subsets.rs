//! Naked and hidden pairs, triples and quads.

use super::board::{Board, bits, has_at_most, is_single};
use super::{Step, Technique, tight};
use crate::DigitSet;

pub(super) const NAKED_PAIR: u8 = 30;
pub(super) const HIDDEN_PAIR: u8 = 34;

/// The scale leaves a unit with few empty cells to the smaller hidden subset.
pub(super) fn naked<const SIZE: usize>(board: &Board) -> Option<Step> {
    naked_among::<SIZE>(board, 2 * SIZE)
}

pub(super) fn naked_in_any_unit<const SIZE: usize>(board: &Board) -> Option<Step> {
    naked_among::<SIZE>(board, SIZE + 1)
}

fn naked_among<const SIZE: usize>(board: &Board, least_empty: usize) -> Option<Step> {
    let kind = match SIZE {
        2 => (Technique::NakedPair, NAKED_PAIR),
        3 => (Technique::NakedTriple, 36),
        _ => (Technique::NakedQuad, 50),
    };
    units_with_empty_cells(board, least_empty).find_map(|unit| {
        let empty = board.empty_positions(unit);
        let candidates = |position| board.candidates(board.member(unit, position));
        tight::find(empty, SIZE, candidates, |positions, digits| {
            let eliminations = board.candidates_at(unit, empty & !positions, digits)?;
            Some(Step { eliminations, ..step(board, kind, unit, positions, digits) })
        })
    })
}

pub(super) fn hidden<const SIZE: usize>(board: &Board) -> Option<Step> {
    let kind = match SIZE {
        2 => (Technique::HiddenPair, HIDDEN_PAIR),
        3 => (Technique::HiddenTriple, 40),
        _ => (Technique::HiddenQuad, 54),
    };
    units_with_empty_cells(board, 2 * SIZE + 1).find_map(|unit| {
        let places = |digit| board.places(unit, digit);
        tight::find(board.shape().all_digits(), SIZE, places, |digits, positions| {
            let eliminations = board.candidates_at(unit, positions, !digits)?;
            Some(Step { eliminations, ..step(board, kind, unit, positions, digits) })
        })
    })
}

pub(super) fn direct_hidden<const SIZE: usize>(board: &Board) -> Option<Step> {
    let kind = match SIZE {
        2 => (Technique::DirectHiddenPair, 20),
        _ => (Technique::DirectHiddenTriple, 25),
    };
    let all = board.shape().all_digits();
    units_with_empty_cells(board, SIZE + 1).find_map(|unit| {
        let places = |digit| board.places(unit, digit);
        tight::find(all, SIZE, places, |digits, positions| {
            let left = |digit| places(digit) & !positions;
            let digit = bits(all & !digits)
                .find(|&digit| is_single(left(digit)) && places(digit) & positions != 0)?;
            let placements = board.candidates_at(unit, left(digit), 1 << digit)?;
            Some(Step { placements, ..step(board, kind, unit, positions, digits) })
        })
    })
}

fn units_with_empty_cells(board: &Board, least: usize) -> impl Iterator<Item = usize> {
    board
        .units_in_scan_order()
        .filter(move |&unit| !has_at_most(board.empty_positions(unit), least - 1))
}

fn step(board: &Board, kind: (Technique, u8), unit: usize, positions: u64, digits: u64) -> Step {
    Step {
        cells: board.cells_at(unit, positions).map(|cell| board.cell(cell)).collect(),
        digits: DigitSet(digits),
        units: vec![board.unit(unit)],
        ..Step::new(kind.0, kind.1)
    }
}
