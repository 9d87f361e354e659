//! Seeded boards of any size. Ninefold has no part in making them.

use std::time::Duration;

use anyhow::{Context, Result};
use ninefold::Shape;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::board::{Board, Symmetry, all_digits, bits, permutation};
use super::solvers::{self, Cnf, Goal};

/// A full grid: a regular pattern, stirred by swapping cycles between lines that share boxes.
pub fn grid(shape: Shape, random: &mut impl Rng) -> Board {
    let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
    let pattern = |row: usize, column: usize| {
        1_u64 << ((row % height * width + row / height + column) % side)
    };
    let mut cells: Vec<u64> = (0..side * side).map(|at| pattern(at / side, at % side)).collect();
    for _ in 0..4 * side * side {
        let (lines, across, along) =
            if random.random() { (height, side, 1) } else { (width, 1, side) };
        let first = random.random_range(0..side);
        let second = first / lines * lines + random.random_range(0..lines);
        let at = |line: usize, place: usize| line * across + place * along;
        let mut next = Some(random.random_range(0..side));
        while let Some(place) = next {
            cells.swap(at(first, place), at(second, place));
            let doubled = cells[at(first, place)];
            next = (0..side).find(|&other| other != place && cells[at(first, other)] == doubled);
        }
    }
    Symmetry::random(shape, random).apply(&Board { shape, cells })
}

/// `givens` random cells of `grid`.
pub fn sample(grid: &Board, givens: usize, random: &mut impl Rng) -> Board {
    let mut board = Board::empty(grid.shape);
    for &cell in &permutation(grid.cells.len(), random)[..givens] {
        board.cells[cell] = grid.cells[cell];
    }
    board
}

/// Starts from `percent` of `grid`, and adds givens until CaDiCaL finds no other solution.
pub fn proper(grid: &Board, percent: usize, random: &mut impl Rng) -> Result<Board> {
    let mut board = sample(grid, grid.cells.len() * percent / 100, random);
    loop {
        let run = solvers::cadical(&board, &Cnf::new(&board), Goal::Uniqueness, Duration::MAX)?;
        let solutions = run.solutions.context("CaDiCaL gave up")?;
        let Some(other) = solutions.iter().find(|&other| other != grid) else { return Ok(board) };
        let differing: Vec<usize> =
            (0..grid.cells.len()).filter(|&cell| other.cells[cell] != grid.cells[cell]).collect();
        let &cell = differing.choose(random).expect("the grids differ");
        board.cells[cell] = grid.cells[cell];
    }
}

/// Changes one given to a digit that clashes with no other given, if any can be.
pub fn mistyped(puzzle: &Board, random: &mut impl Rng) -> Board {
    let mut free = vec![all_digits(puzzle.shape); puzzle.cells.len()];
    for unit in puzzle.units() {
        let masks = unit.iter().map(|&cell| puzzle.cells[cell]);
        let placed = masks.filter(|mask| mask.is_power_of_two()).fold(0, |all, mask| all | mask);
        unit.iter().for_each(|&cell| free[cell] &= !placed);
    }
    let changes_of = |cell: usize| bits(free[cell]).map(move |bit| (cell, bit));
    let changes: Vec<_> = puzzle.givens().into_iter().flat_map(changes_of).collect();
    let mut board = puzzle.clone();
    if let Some(&(cell, bit)) = changes.choose(random) {
        board.cells[cell] = 1 << bit;
    }
    board
}

/// Removes up to eight givens.
pub fn thinned(puzzle: &Board, random: &mut impl Rng) -> Board {
    let (mut board, count) = (puzzle.clone(), random.random_range(1..=8));
    for &cell in puzzle.givens().partial_shuffle(random, count).0.iter() {
        board.cells[cell] = all_digits(puzzle.shape);
    }
    board
}

/// Thins the puzzle and gives a third of its blanks marks. Half the time one mark of `grid` is lost.
pub fn marked(puzzle: &Board, grid: &Board, random: &mut impl Rng) -> Board {
    let (mut board, mut loses_mark) = (thinned(puzzle, random), random.random::<bool>());
    for cell in permutation(grid.cells.len(), random) {
        let (mask, truth) = (&mut board.cells[cell], grid.cells[cell]);
        if *mask != truth && random.random_ratio(1, 3) {
            *mask &= random.random::<u64>() | truth;
            if loses_mark && *mask != truth {
                *mask &= !truth;
                loses_mark = false;
            }
        }
    }
    board
}
