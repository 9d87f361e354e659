//! XY-wing and XYZ-wing: a pivot and two pincers, one of which must hold the digit they share.

use super::board::Board;
use super::{Step, Technique};
use crate::DigitSet;
use crate::grid::units::{BOX, COLUMN, ROW};

pub(super) fn xy(board: &Board) -> Option<Step> {
    find(board, 2, Technique::XyWing, 42)
}

pub(super) fn xyz(board: &Board) -> Option<Step> {
    find(board, 3, Technique::XyzWing, 44)
}

fn find(board: &Board, pivot_size: u32, technique: Technique, tenths: u8) -> Option<Step> {
    let size = |cell| board.candidates(cell).count_ones();
    let mut pincers = Vec::new();
    for pivot in (0..board.shape().cell_count()).filter(|&cell| size(cell) == pivot_size) {
        let own = board.candidates(pivot);
        let fits =
            |&cell: &usize| size(cell) == 2 && (own | board.candidates(cell)).count_ones() == 3;
        pincers.clear();
        empty_peers(board, pivot).filter(fits).for_each(|cell| pincers.push(cell));
        for (index, &first) in pincers.iter().enumerate() {
            for &second in &pincers[index + 1..] {
                let (one, other) = (board.candidates(first), board.candidates(second));
                let (digits, shared) = (one | other, one & other);
                let pivot_holds_it = own & shared != 0;
                if digits.count_ones() != 3
                    || own & !digits != 0
                    || pivot_holds_it != (pivot_size == 3)
                {
                    continue;
                }
                let eliminations: Vec<_> = empty_peers(board, first)
                    .filter(|&cell| board.candidates(cell) & shared != 0)
                    .filter(|&cell| sees(board, cell, second))
                    .filter(|&cell| !pivot_holds_it || sees(board, cell, pivot))
                    .map(|cell| board.candidate(cell, shared.trailing_zeros() as usize))
                    .collect();
                if !eliminations.is_empty() {
                    return Some(Step {
                        cells: [pivot, first, second].map(|cell| board.cell(cell)).into(),
                        digits: DigitSet(digits),
                        key_digits: [own, one, other].map(DigitSet).into(),
                        eliminations,
                        ..Step::new(technique, tenths)
                    });
                }
            }
        }
    }
    None
}

/// Each once: those in the box, then in the row, then in the column.
fn empty_peers(board: &Board, cell: usize) -> impl Iterator<Item = usize> {
    let units = board.units_of(cell);
    let empty = move |kind: usize| board.cells_at(units[kind], board.empty_positions(units[kind]));
    let in_lines = empty(ROW).chain(empty(COLUMN));
    let outside_box = in_lines.filter(move |&peer| board.units_of(peer)[BOX] != units[BOX]);
    empty(BOX).filter(move |&peer| peer != cell).chain(outside_box)
}

fn sees(board: &Board, cell: usize, other: usize) -> bool {
    cell != other
        && board.units_of(cell).into_iter().zip(board.units_of(other)).any(|(a, b)| a == b)
}
