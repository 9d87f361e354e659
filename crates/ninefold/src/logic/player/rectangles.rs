//! Hidden rectangle: a candidate that would force two digits into a rectangle in two boxes, where
//! they could trade places.

use super::search::Search;
use crate::DigitSet;
use crate::grid::units::{BOX, COLUMN, ROW};
use crate::logic::board::bits;
use crate::logic::{Step, Technique};

/// The cells of the step go round from the corner that has only the two digits.
pub(super) fn hidden(search: &Search<'_>, technique: Technique) -> Option<Step> {
    let (board, side) = (search.board, search.board.side());
    for corner in (0..side * side).filter(|&cell| board.candidates(cell).count_ones() == 2) {
        let pair = board.candidates(corner);
        for kept in bits(pair) {
            for opposite in search.holders[kept].iter() {
                let [row, column, square] = board.units_of(opposite);
                let [across, down] = [ROW, COLUMN].map(|kind| board.seat(corner, kind).1);
                let beside = [board.member(row, across), board.member(column, down)];
                let is_only_other_place = |unit, cell| {
                    board.places(unit, kept).count_ones() == 2
                        && cell != opposite
                        && search.holders[kept].contains(cell)
                };
                let in_its_box = beside.map(|cell| board.units_of(cell)[BOX] == square);
                let removed = board.candidates(opposite) & pair & !(1 << kept);
                if is_only_other_place(row, beside[0])
                    && is_only_other_place(column, beside[1])
                    && in_its_box[0] != in_its_box[1]
                    && let victims = bits(removed).map(|digit| board.candidate(opposite, digit))
                    && let Some(step) = search.step(technique, victims.collect())
                {
                    let cells = [corner, beside[0], opposite, beside[1]];
                    return Some(Step {
                        cells: cells.map(|cell| board.cell(cell)).into(),
                        digits: DigitSet(pair),
                        units: vec![board.unit(row), board.unit(column)],
                        ..step
                    });
                }
            }
        }
    }
    None
}
