//! Random givens, which the search completes to a random solution.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::grid::units::BOX;
use crate::{Grid, Shape};

/// The search fills wide-open grids in regular patterns. Random givens in one cell of this many
/// break those up, and still leave the search easy.
const SPRINKLE: usize = 6;

/// The digits of `shape` in random order, and then the higher ones.
pub(super) fn shuffled_digits(shape: Shape, random: &mut ChaCha8Rng) -> [u8; 64] {
    let mut digits = std::array::from_fn(|index| index as u8 + 1);
    digits[..shape.side()].shuffle(random);
    digits
}

/// Givens that do not clash. Seldom they have no solution.
pub(super) fn start(shape: Shape, random: &mut ChaCha8Rng) -> Grid {
    let side = shape.side();
    let mut digits = vec![0; shape.cell_count()];
    if shape == Shape::CLASSIC {
        band_and_stack(&mut digits, random);
    } else if side <= 9 {
        for number in shape.diagonal_boxes() {
            for (cell, digit) in shape.cells_of(BOX, number).zip(shuffled_digits(shape, random)) {
                digits[cell] = digit;
            }
        }
    } else {
        let mut used = vec![0_u64; shape.unit_count()];
        for _ in 0..shape.cell_count() / SPRINKLE {
            let [row, column, digit] =
                [(); 3].map(|()| usize::from(random.random_range(0..side as u8)));
            let units = shape.units_of(row * side + column);
            if digits[row * side + column] == 0
                && units.iter().all(|&unit| used[unit] >> digit & 1 == 0)
            {
                digits[row * side + column] = digit as u8 + 1;
                units.iter().for_each(|&unit| used[unit] |= 1 << digit);
            }
        }
    }
    Grid::from_checked(shape, &digits, crate::Symbols::default_for(shape))
}

/// Fills the first band and the first stack of a 9×9, which leaves the search few guesses.
fn band_and_stack(digits: &mut [u8], random: &mut ChaCha8Rng) {
    let corner = shuffled_digits(Shape::CLASSIC, random);
    // The strides from line to line and along a line: first for rows, then for columns.
    for (across, along) in [(9, 1), (1, 9)] {
        let cell = |line: usize, place: usize| line * across + place * along;
        let in_corner = |cell: usize| corner[cell / 9 * 3 + cell % 9];
        let first_box: Triads =
            std::array::from_fn(|line| std::array::from_fn(|place| in_corner(cell(line, place))));
        for (number, triads) in band_from(first_box, random).iter().enumerate() {
            for (line, triad) in triads.iter().enumerate() {
                for (place, &digit) in triad.iter().enumerate() {
                    digits[cell(line, number * 3 + place)] = digit;
                }
            }
        }
    }
}

/// The three lines of a box.
type Triads = [[u8; 3]; 3];

/// Any band that starts with `first`, all equally likely.
///
/// In the second box, the same number of digits from each line lie one line further on, and the
/// others two. In the third box it is the other way round.
fn band_from(first: Triads, random: &mut ChaCha8Rng) -> [Triads; 3] {
    // There are 27 ways to pick one digit from each line, or two, and one way for none or all.
    let near = match random.random_range(0..56_u8) {
        0 => 0,
        1..=27 => 1,
        28..=54 => 2,
        _ => 3,
    };
    let picked = shuffled_lines(first, random);
    let moved = |by_near: usize, by_far: usize| -> Triads {
        std::array::from_fn(|line| {
            std::array::from_fn(|place| {
                picked[(line + 3 - if place < near { by_near } else { by_far }) % 3][place]
            })
        })
    };
    [first, shuffled_lines(moved(1, 2), random), shuffled_lines(moved(2, 1), random)]
}

fn shuffled_lines(triads: Triads, random: &mut ChaCha8Rng) -> Triads {
    const ORDERS: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    // One draw serves all three lines.
    let draw = usize::from(random.random_range(0..216_u8));
    let orders = [draw % 6, draw / 6 % 6, draw / 36];
    std::array::from_fn(|line| ORDERS[orders[line]].map(|place| triads[line][place]))
}

#[test]
fn a_9x9_starts_from_a_sound_band_and_stack_of_every_kind() {
    use rand::SeedableRng;

    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut kinds = std::collections::BTreeSet::new();
    for _ in 0..2000 {
        let start = start(Shape::CLASSIC, &mut random);
        let digits = start.digits();
        assert_eq!(digits.iter().filter(|&&digit| digit != 0).count(), 45);
        // For each digit in the first box, its row in the second.
        let row_of = |digit| (0..3).position(|row| digits[row * 9 + 3..][..3].contains(&digit));
        kinds.insert([0, 1, 2, 9, 10, 11, 18, 19, 20].map(|cell| row_of(digits[cell])));
        assert!(crate::Puzzle::from(start).solve().is_some());
    }
    assert_eq!(kinds.len(), 56);
}
