//! X-wing, swordfish and jellyfish, without fins.

use super::board::{Board, bits};
use super::{Step, Technique, tight};
use crate::DigitSet;
use crate::grid::units::{COLUMN, ROW};

pub(super) const X_WING: u8 = 32;

pub(super) fn find<const SIZE: usize>(board: &Board) -> Option<Step> {
    let (technique, tenths) = match SIZE {
        2 => (Technique::XWing, X_WING),
        3 => (Technique::Swordfish, 38),
        _ => (Technique::Jellyfish, 52),
    };
    let (side, all_lines) = (board.side(), board.shape().all_digits());
    [(COLUMN, ROW), (ROW, COLUMN)].into_iter().find_map(|(base_kind, cover_kind)| {
        let (base, cover) = (|line| base_kind * side + line, |line| cover_kind * side + line);
        // A position in a line is the number of the line that crosses it there.
        let first_fish = |digit| {
            let places = |line| board.places(base(line), digit);
            tight::find(all_lines, SIZE, places, |bases, covers| {
                let has_victim = |line| board.places(cover(line), digit) & !bases != 0;
                bits(covers).any(has_victim).then_some((bases, digit, covers))
            })
        };
        let (bases, digit, covers) = (0..side).filter_map(first_fish).min()?;
        let cells = |positions: u64| {
            bits(covers)
                .map(cover)
                .flat_map(move |unit| board.cells_at(unit, board.places(unit, digit) & positions))
        };
        let lines = bits(bases).map(base).chain(bits(covers).map(cover));
        Some(Step {
            cells: cells(bases).map(|cell| board.cell(cell)).collect(),
            digits: DigitSet(1 << digit),
            units: lines.map(|unit| board.unit(unit)).collect(),
            eliminations: cells(!bases).map(|cell| board.candidate(cell, digit)).collect(),
            ..Step::new(technique, tenths)
        })
    })
}
