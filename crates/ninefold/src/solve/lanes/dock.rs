//! Where puzzles go into their lanes, and solutions come out.
//!
//! A grid is packed into eleven words, four bits to a cell. Block `n` of the dock holds word `n`
//! of every lane, and transposing its bits turns it into bit planes and back:
//!
//! ```text
//!                  packed                               planes
//!  vector v, word w, bit b:  lane 32w + v, bit b   <->  lane 32w + b, bit v
//!
//!  bits of a packed word:  31..28  27..24  23..20  19..16  15..12  11..8  7..4  3..0
//!  cell, after 8n:            7       3       6       2       5      1      4     0
//! ```

use super::board::{Board, Places, boxed};
use super::number::Number;
use crate::grid::ClassicDigits;
use crate::vector::logic::{select, with_both};
use crate::vector::{Vector, each};

const BLOCKS: usize = 81_usize.div_ceil(8);

/// For each box and cell, the first of its four planes.
const PLANES: [[usize; 9]; 9] = {
    let (mut planes, mut cell) = ([[0; 9]; 9], 0);
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let nibble = cell / 8 * 8 + cell % 4 * 2 + cell / 4 % 2;
        planes[row / 3 * 3 + column / 3][row % 3 * 3 + column % 3] = 4 * nibble;
        cell += 1;
    }
    planes
};

pub(super) struct Dock<V>(Box<[[V; 32]; BLOCKS]>);

impl<V: Vector> Dock<V> {
    pub fn new() -> Self {
        Self(boxed([V::ZERO; 32]))
    }

    /// Leaves a puzzle for the next [`embark`](Self::embark).
    #[inline(always)]
    pub fn put(&mut self, lane: usize, givens: &ClassicDigits) {
        let (eights, last) = givens.as_chunks::<8>();
        let (vector, word) = (lane % 32, lane / 32 % V::WORDS);
        for (block, &eight) in self.0.iter_mut().zip(eights) {
            let eight = u64::from_le_bytes(eight);
            block[vector].words_mut()[word] = (eight | eight >> 28) as u32;
        }
        self.0[BLOCKS - 1][vector].words_mut()[word] = last[0].into();
    }

    /// A grid as of the last [`disembark`](Self::disembark).
    #[inline(always)]
    pub fn get(&self, lane: usize) -> ClassicDigits {
        let mut digits = [0; 81];
        let (eights, last) = digits.as_chunks_mut::<8>();
        let (vector, word) = (lane % 32, lane / 32 % V::WORDS);
        for (block, eight) in self.0.iter().zip(eights) {
            let packed = u64::from(block[vector].words()[word]);
            *eight = ((packed | packed << 28) & 0x0F0F_0F0F_0F0F_0F0F).to_le_bytes();
        }
        last[0] = self.0[BLOCKS - 1][vector].words()[word] as u8 & 0x0F;
        digits
    }

    /// Starts `lanes` on the puzzles left for them. Returns those with a digit twice in a box.
    #[inline(always)]
    pub fn embark(&mut self, board: &mut Board<V>, lanes: V) -> V {
        self.transpose();
        let planes = self.0.as_flattened();
        let mut clashing = V::ZERO;
        for (state, firsts) in board.iter_mut().zip(&PLANES) {
            let given = each!(9, cell => Number(each!(4, bit => planes[firsts[cell] + bit])));
            state.open = each!(9, cell => state.open[cell] & !lanes | given[cell].is(0, lanes));
            each!(9, digit => {
                let here = Places::of(&each!(9, cell => holds(&given[cell], digit + 1)));
                clashing = clashing | here.is_scattered();
                let places = &mut state.digits[digit];
                places.rows = each!(3, i => select(lanes, here.rows[i] | !here.placed, places.rows[i]));
                places.columns = each!(3, i => select(lanes, here.columns[i] | !here.placed, places.columns[i]));
                places.placed = select(lanes, here.placed, places.placed);
            });
        }
        clashing & lanes
    }

    /// Copies the grids out of the lanes. Only full ones make sense.
    #[inline(always)]
    pub fn disembark(&mut self, board: &Board<V>) {
        let planes = self.0.as_flattened_mut();
        for (state, firsts) in board.iter().zip(&PLANES) {
            each!(9, cell => each!(4, bit => {
                let mut plane = V::ZERO;
                each!(9, digit => if (digit + 1) >> bit & 1 == 1 {
                    let places = &state.digits[digit];
                    plane = with_both(plane, places.rows[cell / 3], places.columns[cell % 3]);
                });
                planes[firsts[cell] + bit] = plane;
            }));
        }
        self.transpose();
    }

    /// Transposes each 32×32 square of bits by swapping ever smaller corners. Two passes over a
    /// block keep the vectors at hand in registers.
    #[inline(always)]
    fn transpose(&mut self) {
        for block in self.0.iter_mut() {
            for first in 0..8 {
                let mut four = each!(4, i => block[first + 8 * i]);
                each!([0 1], i => swap_corners(&mut four, i, i + 2, 16));
                each!([0 2], i => swap_corners(&mut four, i, i + 1, 8));
                each!(4, i => block[first + 8 * i] = four[i]);
            }
            for eight in block.as_chunks_mut::<8>().0 {
                each!([0 1 2 3], i => swap_corners(eight, i, i + 4, 4));
                each!([0 1 4 5], i => swap_corners(eight, i, i + 2, 2));
                each!([0 2 4 6], i => swap_corners(eight, i, i + 1, 1));
            }
        }
    }
}

/// The lanes in which a cell holds `digit`. No digit is above 9, so some planes need no look.
#[inline(always)]
fn holds<V: Vector>(given: &Number<V, 4>, digit: usize) -> V {
    let [ones, twos, fours, eights] = given.0;
    match digit {
        1 => ones & !(twos | fours | eights),
        8 => eights & !ones,
        9 => eights & ones,
        _ => Number([ones, twos, fours]).is(digit, !V::ZERO),
    }
}

/// Trades the upper `width` bits of each field of `2 * width` in `low` for the lower in `high`.
#[inline(always)]
fn swap_corners<V: Vector>(vectors: &mut [V], low: usize, high: usize, width: u32) {
    let lower_halves = V::splat(u32::MAX / ((1 << width) + 1));
    let (a, b) = (vectors[low], vectors[high]);
    vectors[low] = select(lower_halves, a, b << width);
    vectors[high] = select(lower_halves, a >> width, b);
}
