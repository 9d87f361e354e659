//! A 9×9 as eighteen lines: the rows, and then the columns, which are the rows of the transposed grid.

use crate::grid::ClassicDigits;

pub struct Lines {
    /// Sixteen places for each line, and 32 lines, so that no index needs a check of bounds.
    digits: [[u8; 16]; 32],
    /// For each third of a line, bit n stands for a given in its cell n.
    givens: [[u8; 4]; 32],
}

impl Lines {
    #[inline]
    pub fn of(cells: &ClassicDigits) -> Self {
        let mut lines = Self { digits: [[0; 16]; 32], givens: [[0; 4]; 32] };
        for (row, digits) in cells.as_chunks::<9>().0.iter().enumerate() {
            lines.digits[row][..9].copy_from_slice(digits);
            for (column, &digit) in digits.iter().enumerate() {
                lines.digits[9 + column][row] = digit;
            }
        }
        // Each third of the rows gives a bit to nine columns at once, and likewise the other way.
        for (from, to) in [(0, 9), (9, 0)] {
            for third in 0..3 {
                let is_given =
                    |line: usize, at: usize| lines.digits[from + 3 * third + line][at].min(1);
                let givens: [u8; 16] = std::array::from_fn(|at| {
                    is_given(0, at) + 2 * is_given(1, at) + 4 * is_given(2, at)
                });
                (0..9).for_each(|at| lines.givens[to + at][third] = givens[at]);
            }
        }
        lines
    }

    /// As bits, the lines that can be given the most blanks in front.
    #[inline]
    pub fn with_most_blanks_in_front(&self) -> u32 {
        // One for each blank of the emptiest third that has a given, and three for each that has none.
        let blanks: [u8; 32] = std::array::from_fn(|line| {
            let count = |third: usize| {
                let givens = self.givens[line][third];
                3 - (givens & 1) - (givens >> 1 & 1) - (givens >> 2)
            };
            let (a, b, c) = (count(0), count(1), count(2));
            let part = |count: u8| if count == 3 { 0 } else { count };
            (a - part(a)) + (b - part(b)) + (c - part(c)) + part(a).max(part(b)).max(part(c))
        });
        let most = blanks[..18].iter().fold(0, |most, &it| most.max(it));
        (0..18).fold(0, |lines, line| lines | u32::from(blanks[line] == most) << line)
    }

    #[inline(always)]
    pub fn digit(&self, line: u8, place: u8) -> u8 {
        self.digits[usize::from(line & 31)][usize::from(place & 15)]
    }

    #[inline(always)]
    pub fn givens(&self, line: u8, third: u8) -> u8 {
        self.givens[usize::from(line & 31)][usize::from(third & 3)]
    }
}
