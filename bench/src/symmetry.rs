//! The changes that turn a puzzle into another with as many solutions.

use std::array;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::board::{BLANK, Board};

/// Relabels the digits, reorders bands, stacks and the lines in them, and transposes half the time.
pub fn shuffle(board: &Board, random: &mut impl Rng) -> Board {
    let digits = permuted(*b"123456789", random);
    let (rows, columns) = (line_order(random), line_order(random));
    let (row_step, column_step) = if random.random() { (9, 1) } else { (1, 9) };
    Board(array::from_fn(|cell| {
        match board.0[rows[cell / 9] * row_step + columns[cell % 9] * column_step] {
            BLANK => BLANK,
            digit => digits[usize::from(digit - b'1')],
        }
    }))
}

pub fn permuted<T, const N: usize>(mut items: [T; N], random: &mut impl Rng) -> [T; N] {
    items.shuffle(random);
    items
}

/// An order of nine rows or columns that keeps each band or stack together.
fn line_order(random: &mut impl Rng) -> [usize; 9] {
    let bands =
        permuted([[0, 1, 2], [3, 4, 5], [6, 7, 8]], random).map(|band| permuted(band, random));
    array::from_fn(|line| bands[line / 3][line % 3])
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand::rngs::ChaCha8Rng;

    use super::*;
    use crate::reference::solutions;

    #[test]
    fn keeps_the_number_of_solutions() {
        let five =
            "6..27.49...9.8..3.73...6..2.473.8.653..4...799....7.....3...9.7.7256.3....47.2.5.";
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let images: HashSet<_> =
            (0..200).map(|_| shuffle(&Board::parse(five).unwrap(), &mut random)).collect();
        assert_eq!(images.len(), 200);
        assert!(images.iter().all(|image| solutions(image, 100).len() == 5));
    }

    #[test]
    fn takes_a_given_to_every_cell_and_digit() {
        let mut board = Board([BLANK; 81]);
        board.0[0] = b'1';
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let images: HashSet<_> = (0..15_000).map(|_| shuffle(&board, &mut random)).collect();
        assert_eq!(images.len(), 81 * 9);
    }

    #[test]
    fn turns_some_rows_into_columns() {
        let mut board = Board([BLANK; 81]);
        board.0[..9].copy_from_slice(b"123456789");
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let has_full_row = |image: &Board| image.0.chunks(9).any(|row| !row.contains(&BLANK));
        let rows = (0..200).map(|_| shuffle(&board, &mut random)).filter(has_full_row).count();
        assert!((70..130).contains(&rows), "{rows}");
    }
}
