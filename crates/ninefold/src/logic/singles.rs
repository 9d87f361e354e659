//! A unit with one empty cell, a digit with one place, and a cell with one candidate.

use super::board::{Board, bits, is_single};
use super::{Step, Technique};
use crate::DigitSet;
use crate::grid::units::{BOX, COLUMN, ROW};

pub(super) const FULL_HOUSE: u8 = 10;
pub(super) const IN_BOX: u8 = 12;
pub(super) const IN_LINE: u8 = 15;

pub(super) fn full_house(board: &Board) -> Option<Step> {
    board.units_in_scan_order().find_map(|unit| {
        let (cell, digit) = last_cell(board, unit)?;
        let step = step(board, Technique::FullHouse, FULL_HOUSE, Some(unit), cell, digit);
        Some(Step { needs_candidates: false, ..step })
    })
}

pub(super) fn hidden(board: &Board) -> Option<Step> {
    board.units_in_scan_order().find_map(|unit| hidden_in(board, unit).next())
}

/// A hidden single that can be seen without candidates.
pub(super) fn hidden_in_sight(board: &Board) -> Option<Step> {
    let mut all = board.units_in_scan_order().flat_map(|unit| hidden_in(board, unit));
    all.find(|step| !step.needs_candidates)
}

fn hidden_in(board: &Board, unit: usize) -> impl Iterator<Item = Step> {
    bits(digits_with_one_place(board, unit)).filter_map(move |digit| {
        let cell = board.cells_at(unit, board.places(unit, digit)).next()?;
        let tenths = if board.units_of_kind(BOX).contains(&unit) { IN_BOX } else { IN_LINE };
        let step = step(board, Technique::HiddenSingle, tenths, Some(unit), cell, digit);
        let mut empty = board.cells_at(unit, board.empty_positions(unit));
        let needs_candidates = empty.any(|other| other != cell && !sees(board, other, digit));
        Some(Step { needs_candidates, ..step })
    })
}

/// Whether `digit` is placed in a unit of `cell`. On a solvable board, that is when it has no
/// places there.
fn sees(board: &Board, cell: usize, digit: usize) -> bool {
    board.units_of(cell).into_iter().any(|unit| board.places(unit, digit) == 0)
}

pub(super) fn naked(board: &Board) -> Option<Step> {
    let cell = (0..board.shape().cell_count()).find(|&cell| is_single(board.candidates(cell)))?;
    let digit = board.candidates(cell).trailing_zeros() as usize;
    Some(step(board, Technique::NakedSingle, 23, None, cell, digit))
}

/// Places many singles of the easiest kind there is, up to `ceiling`, and tells that kind.
///
/// A single stays one until it is placed, so their order changes neither the hardest kind that is
/// needed nor the board on which they run out. That lets a rating do without a [`Step`] for each.
pub(super) fn sweep(board: &mut Board, ceiling: u8) -> Option<(Technique, u8)> {
    if ceiling >= FULL_HOUSE && sweep_full_houses(board) {
        Some((Technique::FullHouse, FULL_HOUSE))
    } else if ceiling >= IN_BOX && sweep_hidden(board, BOX) {
        Some((Technique::HiddenSingle, IN_BOX))
    } else if ceiling >= IN_LINE && (sweep_hidden(board, COLUMN) | sweep_hidden(board, ROW)) {
        Some((Technique::HiddenSingle, IN_LINE))
    } else {
        None
    }
}

fn sweep_full_houses(board: &mut Board) -> bool {
    let mut placed = false;
    for unit in 0..3 * board.side() {
        if let Some((cell, digit)) = last_cell(board, unit) {
            board.place(cell, digit);
            placed = true;
        }
    }
    placed
}

fn sweep_hidden(board: &mut Board, kind: usize) -> bool {
    let mut placed = false;
    for unit in board.units_of_kind(kind) {
        for digit in bits(digits_with_one_place(board, unit)) {
            if let Some(position) = bits(board.places(unit, digit)).next() {
                board.place(board.member(unit, position), digit);
                placed = true;
            }
        }
    }
    placed
}

#[inline]
fn last_cell(board: &Board, unit: usize) -> Option<(usize, usize)> {
    let empty = Some(board.empty_positions(unit)).filter(|&empty| is_single(empty))?;
    let cell = board.member(unit, empty.trailing_zeros() as usize);
    Some((cell, bits(board.candidates(cell)).next()?))
}

#[inline]
fn digits_with_one_place(board: &Board, unit: usize) -> u64 {
    if board.empty_positions(unit) == 0 {
        return 0;
    }
    let places = board.places_by_digit(unit).iter().rev();
    places.fold(0, |digits, &places| digits << 1 | u64::from(is_single(places)))
}

pub(super) fn step(
    board: &Board,
    technique: Technique,
    tenths: u8,
    unit: Option<usize>,
    cell: usize,
    digit: usize,
) -> Step {
    Step {
        cells: vec![board.cell(cell)],
        digits: DigitSet(1 << digit),
        units: unit.map(|unit| board.unit(unit)).into_iter().collect(),
        placements: vec![board.candidate(cell, digit)],
        ..Step::new(technique, tenths)
    }
}
