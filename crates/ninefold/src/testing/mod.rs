//! Seeded boards of every kind for the tests.

#[cfg(feature = "variants")]
pub(crate) mod variants;

use std::path::Path;
use std::{env, fs};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::grid::FRESH_PUZZLES;
use crate::{Puzzle, Shape, textbook};

/// The same `cases` cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Default::default()
    }
}

/// What `work` returns, and how many puzzles without a parent it made on this thread.
pub(crate) fn counting_fresh_puzzles<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = FRESH_PUZZLES.get();
    (work(), FRESH_PUZZLES.get() - before)
}

/// The text of a file among the public sets. A test that calls this is marked `#[ignore]`.
pub(crate) fn public_set(file: &str) -> String {
    let sets = env::var_os("NINEFOLD_SETS").expect("NINEFOLD_SETS names the folder of the sets");
    let path = Path::new(&sets).join(file);
    let bytes = fs::read(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    String::from_utf8_lossy(&bytes).into_owned()
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    /// One solution, and no given to spare.
    Proper,
    /// A random part of a solution.
    Improper,
    /// A proper puzzle with one more given, wrong but in no clash.
    Spoiled,
    /// A board of any density with a digit twice in one unit.
    Clashing,
    NearlyEmpty,
    Full,
}

pub(crate) const KINDS: [Kind; 6] =
    [Kind::Proper, Kind::Improper, Kind::Spoiled, Kind::Clashing, Kind::NearlyEmpty, Kind::Full];

/// Boards of every kind in these shapes, which must be small enough for the textbook search.
pub(crate) fn boards(boxes: &'static [(usize, usize)]) -> impl Strategy<Value = Puzzle> {
    (prop::sample::select(boxes), prop::sample::select(&KINDS[..]), any::<u64>()).prop_map(
        |((rows, columns), kind, seed)| board(Shape::new(rows, columns).unwrap(), kind, seed),
    )
}

pub(crate) fn board(shape: Shape, kind: Kind, seed: u64) -> Puzzle {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let puzzle = |digits: &[u8]| Puzzle::new(shape, digits).unwrap();
    let solution = full_grid(shape, rng);
    let cells = shuffled(0..shape.cell_count(), rng);
    let mut digits = solution.clone();
    let mut keep = |givens: usize| cells[givens..].iter().for_each(|&cell| digits[cell] = 0);
    match kind {
        Kind::Full => {}
        Kind::Improper => keep(rng.random_range(cells.len() * 2 / 5..cells.len() * 3 / 5)),
        Kind::NearlyEmpty => keep(rng.random_range(0..shape.side())),
        Kind::Clashing => {
            keep(rng.random_range(0..=cells.len()));
            let unit = shape.units().nth(rng.random_range(0..shape.unit_count())).unwrap();
            let unit = shuffled(unit, rng);
            (digits[unit[0]], digits[unit[1]]) = (solution[unit[0]], solution[unit[0]]);
        }
        Kind::Proper | Kind::Spoiled => {
            for &cell in &cells {
                digits[cell] = 0;
                if textbook::solutions(&puzzle(&digits), 2).len() > 1 {
                    digits[cell] = solution[cell];
                }
            }
        }
    }
    if matches!(kind, Kind::Spoiled) {
        let mut spoiled = cells.iter().filter(|&&cell| digits[cell] == 0).flat_map(|&cell| {
            let (digits, right) = (&digits, solution[cell]);
            (1..=shape.side() as u8).filter(move |&digit| digit != right).map(move |digit| {
                let mut digits = digits.clone();
                digits[cell] = digit;
                puzzle(&digits)
            })
        });
        return spoiled
            .find(|board| !board.givens().has_clash())
            .unwrap_or_else(|| puzzle(&digits));
    }
    puzzle(&digits)
}

/// A random solution of any size: a regular pattern, stirred by swaps that keep it legal.
pub(crate) fn full_grid(shape: Shape, rng: &mut ChaCha8Rng) -> Vec<u8> {
    let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
    let labels = shuffled(1..=side as u8, rng);
    let pattern =
        |row: usize, column: usize| labels[(row % height * width + row / height + column) % side];
    let mut grid: Vec<u8> =
        (0..side * side).map(|cell| pattern(cell / side, cell % side)).collect();
    for round in 0..side * side {
        let (group, across, along) =
            if round % 2 == 0 { (height, side, 1) } else { (width, 1, side) };
        let first = rng.random_range(0..side);
        let second = first / group * group + rng.random_range(0..group);
        // Two lines of one band or stack may trade the digits along any cycle between them.
        let mut place = Some(rng.random_range(0..side));
        while let Some(here) = place {
            let cell = |line: usize, place: usize| line * across + place * along;
            grid.swap(cell(first, here), cell(second, here));
            place = (0..side).find(|&other| {
                other != here && grid[cell(first, other)] == grid[cell(first, here)]
            });
        }
    }
    grid
}

fn shuffled<T>(items: impl Iterator<Item = T>, rng: &mut ChaCha8Rng) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.shuffle(rng);
    items
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn each_kind_has_the_verdict_that_it_was_built_for(seed: u64) {
        let count = |kind| textbook::solutions(&board(Shape::new(2, 3).unwrap(), kind, seed), 2).len();
        let kinds = [Kind::Proper, Kind::Full, Kind::Spoiled, Kind::Clashing, Kind::NearlyEmpty];
        prop_assert_eq!(kinds.map(count), [1, 1, 0, 0, 2]);
    }
}
