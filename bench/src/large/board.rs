//! A board of any size, its rules and its symmetries. Ninefold only lends the type of the shape.

use std::iter;

use anyhow::Result;
use ninefold::{DigitSet, Puzzle, Shape};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

/// The candidates of each cell, with bit 0 for the digit 1. A cell with just one is a given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub shape: Shape,
    pub cells: Vec<u64>,
}

impl Board {
    pub fn empty(shape: Shape) -> Self {
        Self { shape, cells: vec![all_digits(shape); shape.cell_count()] }
    }

    /// `0` is a blank.
    pub fn from_digits(shape: Shape, digits: &[u8]) -> Self {
        let mask = |&digit: &u8| if digit == 0 { all_digits(shape) } else { 1 << (digit - 1) };
        Self { shape, cells: digits.iter().map(mask).collect() }
    }

    pub fn from_puzzle(puzzle: &Puzzle) -> Self {
        let mut board = Self::from_digits(puzzle.shape(), puzzle.filled().digits());
        for (cell, marks) in board.cells.iter_mut().zip(puzzle.pencil_marks().unwrap_or(&[])) {
            if !marks.is_empty() {
                *cell = marks.iter().map(|digit| 1 << (digit - 1)).sum();
            }
        }
        board
    }

    pub fn to_puzzle(&self) -> Result<Puzzle> {
        let digits = |mask: u64| bits(mask).map(|bit| bit as u8 + 1);
        let given = |&mask: &u64| if mask.is_power_of_two() { digits(mask).sum() } else { 0 };
        let puzzle = Puzzle::new(self.shape, &self.cells.iter().map(given).collect::<Vec<u8>>())?;
        if self.cells.iter().all(|&mask| mask.is_power_of_two() || mask == all_digits(self.shape)) {
            return Ok(puzzle);
        }
        let marks: Vec<DigitSet> = self.cells.iter().map(|&mask| digits(mask).collect()).collect();
        Ok(puzzle.with_pencil_marks(&marks)?)
    }

    pub fn givens(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell].is_power_of_two()).collect()
    }

    /// The cells of every row, column and box.
    pub fn units(&self) -> Vec<Vec<usize>> {
        let (side, height, width) =
            (self.shape.side(), self.shape.box_rows(), self.shape.box_columns());
        let mut units = vec![Vec::new(); 3 * side];
        for cell in 0..self.cells.len() {
            let (row, column) = (cell / side, cell % side);
            for unit in [row, side + column, 2 * side + row / height * height + column / width] {
                units[unit].push(cell);
            }
        }
        units
    }

    /// Whether this board is full, keeps to the candidates of `puzzle`, and breaks no rule.
    pub fn solves(&self, puzzle: &Self) -> bool {
        let keeps = |(&cell, &allowed): (&u64, &u64)| cell.is_power_of_two() && cell & allowed != 0;
        let digits = |unit: &Vec<usize>| unit.iter().fold(0, |seen, &cell| seen | self.cells[cell]);
        self.shape == puzzle.shape
            && self.cells.iter().zip(&puzzle.cells).all(keeps)
            && self.units().iter().all(|unit| digits(unit) == all_digits(self.shape))
    }
}

pub fn all_digits(shape: Shape) -> u64 {
    u64::MAX >> (64 - shape.side())
}

/// The positions of the set bits, lowest first.
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}

/// Relabels digits, reorders bands, stacks and their lines, and may transpose square boxes.
pub struct Symmetry {
    digits: Vec<usize>,
    sources: Vec<usize>,
}

impl Symmetry {
    pub fn random(shape: Shape, random: &mut impl Rng) -> Self {
        let (side, height, width) = (shape.side(), shape.box_rows(), shape.box_columns());
        let (rows, columns) =
            (line_order(width, height, random), line_order(height, width, random));
        let (down, across) = if height == width && random.random() { (1, side) } else { (side, 1) };
        let source = |cell: usize| rows[cell / side] * down + columns[cell % side] * across;
        Self { digits: permutation(side, random), sources: (0..side * side).map(source).collect() }
    }

    pub fn apply(&self, board: &Board) -> Board {
        let image = |&cell: &usize| bits(board.cells[cell]).map(|bit| 1 << self.digits[bit]).sum();
        Board { shape: board.shape, cells: self.sources.iter().map(image).collect() }
    }
}

pub fn permutation(length: usize, random: &mut impl Rng) -> Vec<usize> {
    let mut order: Vec<usize> = (0..length).collect();
    order.shuffle(random);
    order
}

fn line_order(bands: usize, lines: usize, random: &mut impl Rng) -> Vec<usize> {
    let bands = permutation(bands, random).into_iter();
    bands
        .flat_map(|band| {
            permutation(lines, random).into_iter().map(move |line| band * lines + line)
        })
        .collect()
}
