//! Aligned exclusion, on the 9×9 grid.
//!
//! Two or three *base* cells cannot hold digits that leave nothing for an *excluder*, a common peer
//! with few candidates. A candidate that is in no other combination is false.
//!
//! All combinations for two cells are handled at once, as a matrix in a `u128`:
//!
//! ```text
//! bit 9 * y + z: the first cell holds y (a row) and the second holds z (a column)
//! ```

use super::board::{Board, bits};
use super::cell_set::{PEERS, UNITS, candidates_in, cells, cells_where, contains, units_of};
use super::{Step, Technique};
use crate::DigitSet;

/// The combinations in which both cells hold the same digit.
const DIAGONAL: u128 = ((1 << 90) - 1) / ((1 << 10) - 1);

/// For a set of digits, the first bit of each of their rows.
static ROW_STARTS: [u128; 512] = {
    let mut table = [0; 512];
    let mut digits: usize = 1;
    while digits < 512 {
        table[digits] = table[digits & (digits - 1)] | 1 << (9 * digits.trailing_zeros());
        digits += 1;
    }
    table
};

/// For a set of digits, the combinations that use all of them.
static EXHAUSTING: [u128; 512] = {
    let mut table = [0; 512];
    let mut combination = 0;
    while combination < 81 {
        let (y, z) = (1 << (combination / 9), 1 << (combination % 9));
        table[y] |= 1 << combination;
        table[z] |= 1 << combination;
        table[y | z] |= 1 << combination;
        combination += 1;
    }
    table
};

/// The combinations of a digit of `first` with a digit of `second`.
fn product(first: u64, second: u64) -> u128 {
    ROW_STARTS[first as usize] * u128::from(second)
}

/// The combinations that the candidates allow, without a repeated digit between peers.
fn combinations(board: &Board, first: usize, second: usize) -> u128 {
    let repeats = if contains(PEERS[first], second) { DIAGONAL } else { 0 };
    product(board.candidates(first), board.candidates(second)) & !repeats
}

/// The digits that the first and the second cell hold in some combination.
fn used_digits(matrix: u128) -> [u64; 2] {
    (0..9).fold([0; 2], |[first, second], y| {
        let row = (matrix >> (9 * y)) as u64 & 0x1ff;
        [first | u64::from(row != 0) << y, second | row]
    })
}

/// The first step that `examine` gives for two cells and their common excluders, if these are
/// several. Pairs come in the order of their masks.
fn scan_pairs(
    board: &Board,
    excluders: u128,
    mut examine: impl FnMut(usize, usize, u128) -> Option<Step>,
) -> Option<Step> {
    let bases = cells_where(board, |digits| digits.count_ones() >= 2);
    cells(bases).find_map(|second| {
        // The cells that see one excluder of the second, and those that see more.
        let seen = PEERS[second] & excluders;
        let (_, twice) = cells(seen).fold((0, 0), |(once, twice), excluder| {
            (once | PEERS[excluder], twice | once & PEERS[excluder])
        });
        cells(bases & twice & ((1 << second) - 1))
            .find_map(|first| examine(first, second, seen & PEERS[first]))
    })
}

pub(super) fn pair(board: &Board) -> Option<Step> {
    let excluders = cells_where(board, |digits| digits.count_ones() == 2);
    scan_pairs(board, excluders, |first, second, common| {
        let all = combinations(board, first, second);
        let left = cells(common)
            .fold(all, |left, excluder| left & !EXHAUSTING[board.candidates(excluder) as usize]);
        if left == all {
            return None;
        }
        step(board, Technique::AlignedPair, 62, [first, second], used_digits(left))
    })
}

pub(super) fn triple(board: &Board) -> Option<Step> {
    let excluders = cells_where(board, |digits| matches!(digits.count_ones(), 2 | 3));
    scan_pairs(board, excluders, |first, second, common| {
        let pair_digits = board.candidates(first) | board.candidates(second);
        // The third cell supplies one digit at most. An excluder that lacks more never counts.
        let (mut once, mut twice, mut useful, mut sees_useful) = (0, 0, 0, 0);
        for excluder in cells(common) {
            twice |= once & PEERS[excluder];
            once |= PEERS[excluder];
            if (board.candidates(excluder) & !pair_digits).count_ones() < 2 {
                useful |= 1 << excluder;
                sees_useful |= PEERS[excluder];
            }
        }
        let mut thirds = excluders & twice & sees_useful & (PEERS[first] | PEERS[second]);
        thirds &= !(1 << first | 1 << second | tried_before(excluders, first, second));
        let examine = |third| triple_step(board, [first, second, third], useful & PEERS[third]);
        // The order matters only once there is a step.
        cells(thirds).find_map(examine)?;
        let units = units_of(first).into_iter().chain(units_of(second));
        units.flat_map(|unit| cells(thirds & UNITS[unit])).find_map(examine)
    })
}

/// The third cells with which an earlier pair has already made the same triple.
fn tried_before(excluders: u128, first: usize, second: usize) -> u128 {
    let are_peers = contains(PEERS[first], second);
    let with_third = |cell: usize| match (contains(excluders, cell), are_peers) {
        (false, _) => 0,
        (true, false) => PEERS[cell] & ((1 << cell) - 1),
        (true, true) => (1 << cell) - 1,
    };
    with_third(first) | with_third(second)
}

fn triple_step(board: &Board, base: [usize; 3], excluders: u128) -> Option<Step> {
    let [first, second, third] = base;
    let all = combinations(board, second, third);
    let clash = |cell| if contains(PEERS[first], cell) { 0x1ff } else { 0 };
    let (second_clash, third_clash) = (clash(second), clash(third));
    let (mut first_digits, mut used) = (0, 0);
    for digit in bits(board.candidates(first)).map(|digit| 1 << digit) {
        let allowed = all & product(0x1ff ^ digit & second_clash, 0x1ff ^ digit & third_clash);
        let left = cells(excluders).fold(allowed, |left, excluder| {
            left & !EXHAUSTING[(board.candidates(excluder) & !digit) as usize]
        });
        first_digits |= if left == 0 { 0 } else { digit };
        used |= left;
    }
    let [second_digits, third_digits] = used_digits(used);
    step(board, Technique::AlignedTriple, 75, base, [first_digits, second_digits, third_digits])
}

/// The step that leaves each base cell its `used` digits, if it has others.
fn step<const N: usize>(
    board: &Board,
    technique: Technique,
    tenths: u8,
    base: [usize; N],
    used: [u64; N],
) -> Option<Step> {
    if base.map(|cell| board.candidates(cell)) == used {
        return None;
    }
    let unused = |(&cell, used): (&usize, u64)| candidates_in(board, 1 << cell, !used);
    Some(Step {
        cells: base.iter().map(|&cell| board.cell(cell)).collect(),
        digits: DigitSet(base.iter().fold(0, |digits, &cell| digits | board.candidates(cell))),
        eliminations: base.iter().zip(used).flat_map(unused).collect(),
        ..Step::new(technique, tenths)
    })
}
