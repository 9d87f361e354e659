//! Which cell each lane guesses in.

use super::board::{Board, BoxCells};
use super::deduce::Widths;
use super::number::Number;
use crate::vector::logic::{majority, select, with_both, xor3};
use crate::vector::{Vector, each};

/// A cell in every lane, and digits to try in it. Of each array but `digits`, one entry is set.
#[derive(Clone, Copy)]
pub(super) struct Choice<V> {
    pub bands: [V; 3],
    pub stacks: [V; 3],
    /// The row and the column within the box.
    pub rows: [V; 3],
    pub columns: [V; 3],
    pub digits: [V; 9],
}

impl<V: Vector> Choice<V> {
    pub const NONE: Self = Self {
        bands: [V::ZERO; 3],
        stacks: [V::ZERO; 3],
        rows: [V::ZERO; 3],
        columns: [V::ZERO; 3],
        digits: [V::ZERO; 9],
    };

    /// The lanes whose cell is in this box.
    #[inline(always)]
    pub fn in_box(&self, index: usize) -> V {
        self.bands[index / 3] & self.stacks[index % 3]
    }

    /// Takes the choice of `other` in `lanes`.
    #[inline(always)]
    pub fn copy(&mut self, lanes: V, other: &Self) {
        self.bands = each!(3, i => select(lanes, other.bands[i], self.bands[i]));
        self.stacks = each!(3, i => select(lanes, other.stacks[i], self.stacks[i]));
        self.rows = each!(3, i => select(lanes, other.rows[i], self.rows[i]));
        self.columns = each!(3, i => select(lanes, other.columns[i], self.columns[i]));
        self.digits = each!(9, i => select(lanes, other.digits[i], self.digits[i]));
    }
}

/// The best cell of each lane with its candidates: a cell with two candidates, else with three, and
/// among those the one with the most open peers, where a guess has the most consequences.
#[inline(always)]
pub(super) fn choose<V: Vector>(board: &Board<V>, widths: &[Widths<V>; 9]) -> Choice<V> {
    let mut choice = Choice::NONE;
    let mut unserved = !V::ZERO;
    // The best cell is the last one that set a record.
    for (index, records) in records(board, widths).iter().enumerate().rev() {
        let before = unserved;
        each!([8 7 6 5 4 3 2 1 0], cell => {
            choice.rows[cell / 3] = with_both(choice.rows[cell / 3], records[cell], unserved);
            choice.columns[cell % 3] = with_both(choice.columns[cell % 3], records[cell], unserved);
            unserved = unserved & !records[cell];
        });
        let here = before ^ unserved;
        choice.bands[index / 3] = choice.bands[index / 3] | here;
        choice.stacks[index % 3] = choice.stacks[index % 3] | here;
        each!(9, digit => {
            let places = &board[index].digits[digit];
            let possible = crossing(&places.rows, &choice.rows) & crossing(&places.columns, &choice.columns);
            choice.digits[digit] = with_both(choice.digits[digit], possible, here);
        });
    }
    choice
}

#[inline(always)]
fn crossing<V: Vector>(a: &[V; 3], b: &[V; 3]) -> V {
    with_both(with_both(a[0] & b[0], a[1], b[1]), a[2], b[2])
}

/// The open cells that score higher than every cell before them.
///
/// ```text
///         6                   5               4 ... 0
/// [ two candidates | two or three of them | open peers ]
/// ```
#[inline(always)]
fn records<V: Vector>(board: &Board<V>, widths: &[Widths<V>; 9]) -> [BoxCells<V>; 9] {
    let mut in_row = [[Number::<V, 2>::ZERO; 3]; 9];
    let mut in_column = in_row;
    for (index, state) in board.iter().enumerate() {
        let open = &state.open;
        in_row[index] = each!(3, i => count(open[3 * i], open[3 * i + 1], open[3 * i + 2]));
        in_column[index] = each!(3, i => count(open[i], open[i + 3], open[i + 6]));
    }

    let mut best = Number::<V, 7>::ZERO;
    let mut records = [[V::ZERO; 9]; 9];
    for index in 0..9 {
        let beside = each!([1 2], step => &in_row[index / 3 * 3 + (index + step) % 3]);
        let below = each!([1 2], step => &in_column[(index + 3 * step) % 9]);
        let [top, middle, bottom] = in_row[index];
        let in_box: Number<V, 4> = top.plus::<2, 3>(middle).plus(bottom);
        let box_and_row = each!(3, i => in_box.plus::<3, 4>(beside[0][i].plus(beside[1][i])));
        let column = each!(3, i => below[0][i].plus::<2, 3>(below[1][i]));
        records[index] = each!(9, cell => {
            let mut score: Number<V, 7> = box_and_row[cell / 3].plus(column[cell % 3]);
            (score.0[5], score.0[6]) = (widths[index].two_or_three[cell], widths[index].two[cell]);
            let record = score.exceeds(&best) & board[index].open[cell];
            best.copy(record, &score);
            record
        });
    }
    records
}

#[inline(always)]
fn count<V: Vector>(a: V, b: V, c: V) -> Number<V, 2> {
    Number([xor3(a, b, c), majority(a, b, c)])
}
