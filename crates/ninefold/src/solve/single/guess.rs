//! Where to guess.

use super::board::{Board, Cells, Digits, digits};
use crate::vector::logic::{remove_except, without_both};
use crate::vector::{Vector, each};

/// For each band and bit, that cell's peers in two words: the first two bands, and the third.
static PEERS: [[(u64, u32); 32]; 3] = {
    let mut peers = [[(0, 0); 32]; 3];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
        if cell / 9 == other / 9 || cell % 9 == other % 9 || same_box {
            let entry = &mut peers[cell / 27][cell % 27];
            match other / 27 {
                2 => entry.1 |= 1 << (other % 27),
                band => entry.0 |= 1 << (32 * band + other % 27),
            }
        }
        pair += 1;
    }
    peers
};

/// Splits the board in two: a cell holds its lowest candidate, or it does not.
#[inline(always)]
pub(super) fn split<V: Vector>(board: &Digits<V>, open: V) -> (Digits<V>, Digits<V>) {
    let bivalue = open & !board.crowded();
    let choices = if bivalue.any() { bivalue } else { open };
    let cell = V::splat_group(most_open_peers(cells_of(choices), cells_of(open)));
    let digit = digits!(i => board.0[i] & cell).nonzero_words().trailing_zeros() as usize / 4;
    let only = Digits::<V>::load(&Board::ONLY[digit]);
    (
        digits!(i => remove_except(board.0[i], cell, only.0[i])),
        digits!(i => without_both(board.0[i], cell, only.0[i])),
    )
}

#[inline(always)]
fn cells_of<V: Vector>(vector: V) -> Cells {
    each!(4, band => vector.words()[band])
}

/// Of `choices`, the cell whose digit would bear on the most open cells.
#[inline(always)]
fn most_open_peers(choices: Cells, open: Cells) -> Cells {
    let upper_bands = u64::from(open[0]) | u64::from(open[1]) << 32;
    let mut rest =
        u128::from(choices[0]) | u128::from(choices[1]) << 32 | u128::from(choices[2]) << 64;
    let mut best = 0;
    while rest != 0 {
        let cell = rest.trailing_zeros();
        rest &= rest - 1;
        let (upper, lower) = PEERS.as_flattened()[cell as usize];
        let score = (upper & upper_bands).count_ones() + (lower & open[2]).count_ones();
        best = best.max(score << 8 | cell);
    }
    each!(4, band => u32::from((best & 0xFF) as usize / 32 == band) << (best % 32))
}
