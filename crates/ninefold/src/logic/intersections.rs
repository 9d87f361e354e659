//! Pointing and claiming: a digit's places in one unit all lie in a unit that crosses it.

use super::board::{Board, bits, is_single};
use super::{Step, Technique};
use crate::DigitSet;
use crate::grid::units::{BOX, Crossing};

pub(super) const POINTING: u8 = 26;
pub(super) const CLAIMING: u8 = 28;

/// A digit that is confined to where two units meet.
struct Lock {
    source_kind: usize,
    source: usize,
    crossing: usize,
    /// The positions of the source that lie in the crossing unit. They are the same in every unit
    /// of its kind that meets that one.
    overlap: u64,
    digit: usize,
}

pub(super) fn direct(board: &Board) -> Option<Step> {
    scan(board, |lock| {
        let first = lock.source_kind * board.side();
        let unit_of = |cell| board.units_of(cell)[lock.source_kind] - first;
        let affected = lock.victims(board).fold(0, |units, cell| units | 1 << unit_of(cell));
        let left = |unit| board.places(unit, lock.digit) & !lock.overlap;
        let unit = bits(affected).map(|unit| first + unit).find(|&unit| is_single(left(unit)))?;
        let mut step = match lock.source_kind {
            BOX => lock.step(board, Technique::DirectPointing, 17),
            _ => lock.step(board, Technique::DirectClaiming, 19),
        };
        step.units.push(board.unit(unit));
        let cells = board.cells_at(unit, left(unit));
        step.placements.extend(cells.map(|cell| board.candidate(cell, lock.digit)));
        Some(step)
    })
}

pub(super) fn find(board: &Board) -> Option<Step> {
    scan(board, |lock| {
        lock.victims(board).next()?;
        let mut step = match lock.source_kind {
            BOX => lock.step(board, Technique::Pointing, POINTING),
            _ => lock.step(board, Technique::Claiming, CLAIMING),
        };
        step.eliminations.extend(lock.victims(board).map(|cell| board.candidate(cell, lock.digit)));
        Some(step)
    })
}

/// The first step that `accept` makes of a lock, by source, crossing unit and digit.
fn scan(board: &Board, accept: impl Fn(&Lock) -> Option<Step>) -> Option<Step> {
    let mut repeated = [0; crate::Shape::MAX_SIDE / 2];
    for Crossing { kind: source_kind, by, first, shift, count, .. } in board.shape().crossings() {
        for source in board.units_of_kind(source_kind) {
            // The digits with two places in each overlap, and those that are in several overlaps.
            let (mut seen, mut spread) = (0, 0);
            for (index, repeated) in repeated[..count].iter_mut().enumerate() {
                let (mut once, mut twice) = (0, 0);
                for cell in board.cells_at(source, first << (index * shift)) {
                    twice |= once & board.candidates(cell);
                    once |= board.candidates(cell);
                }
                (*repeated, spread, seen) = (twice, spread | seen & once, seen | once);
            }
            for (index, repeated) in repeated[..count].iter().enumerate() {
                for digit in bits(repeated & !spread) {
                    let overlap = first << (index * shift);
                    let crossing = board.units_of(board.member(source, index * shift))[by];
                    let step = accept(&Lock { source_kind, source, crossing, overlap, digit });
                    if step.is_some() {
                        return step;
                    }
                }
            }
        }
    }
    None
}

impl Lock {
    /// The cells of the crossing unit that lose the digit.
    fn victims(&self, board: &Board) -> impl Iterator<Item = usize> {
        let cells = board.cells_at(self.crossing, board.places(self.crossing, self.digit));
        cells.filter(move |&cell| board.units_of(cell)[self.source_kind] != self.source)
    }

    fn step(&self, board: &Board, technique: Technique, tenths: u8) -> Step {
        let cells = board.cells_at(self.source, board.places(self.source, self.digit));
        Step {
            cells: cells.map(|cell| board.cell(cell)).collect(),
            digits: DigitSet(1 << self.digit),
            units: vec![board.unit(self.source), board.unit(self.crossing)],
            ..Step::new(technique, tenths)
        }
    }
}
