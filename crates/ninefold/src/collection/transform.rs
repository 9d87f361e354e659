//! The moves that turn a puzzle into an equivalent one.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::error::{Cause, EquivalenceError};
use crate::{DigitSet, Grid, Puzzle, Shape};

/// A new order of the rows and the columns, and new names for the digits. If it is transposed,
/// rows and columns are swapped first. Only grids with square boxes ever are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Transform {
    pub(super) shape: Shape,
    pub(super) is_transposed: bool,
    // All three count from 1, and are 0 past the side.
    pub(super) rows: [u8; Shape::MAX_SIDE],
    pub(super) columns: [u8; Shape::MAX_SIDE],
    pub(super) digits: [u8; Shape::MAX_SIDE],
}

impl Transform {
    /// All that is missing is its orders.
    pub(super) fn blank(shape: Shape, is_transposed: bool) -> Self {
        let none = [0; Shape::MAX_SIDE];
        Self { shape, is_transposed, rows: none, columns: none, digits: none }
    }

    /// The one with this `number` among those of `seed`. All are equally likely.
    pub fn random(shape: Shape, seed: u64, number: u64) -> Self {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(number);
        let is_square = shape.box_rows() == shape.box_columns();
        let (mut it, side) = (Self::blank(shape, is_square && random.random()), shape.side());
        let orders = [
            (&mut it.rows, shape.box_rows()),
            (&mut it.columns, shape.box_columns()),
            (&mut it.digits, side),
        ];
        for (order, group) in orders {
            let mut firsts = Vec::from_iter((1..=side as u8).step_by(group));
            firsts.shuffle(&mut random);
            for (places, first) in order.chunks_mut(group).zip(firsts) {
                places.iter_mut().zip(first..).for_each(|(place, old)| *place = old);
                places.shuffle(&mut random);
            }
        }
        it
    }

    /// Whether rows and columns are swapped before all else.
    pub fn is_transposed(&self) -> bool {
        self.is_transposed
    }

    /// For each new row from the top, the old one that it comes from, counted from 1.
    pub fn rows(&self) -> &[u8] {
        &self.rows[..self.shape.side()]
    }

    /// The same for columns, from the left.
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.shape.side()]
    }

    /// For each old digit from 1 on, the new one that it becomes.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..self.shape.side()]
    }

    /// The equivalent puzzle, with a player's work moved along. A solution is moved as a puzzle
    /// without blanks.
    ///
    /// # Errors
    /// If the puzzle is a variant, or has other boxes.
    pub fn apply(&self, puzzle: &Puzzle) -> Result<Puzzle, EquivalenceError> {
        check_classic(puzzle)?;
        if puzzle.shape() != self.shape {
            return Err(Cause::Shape { own: self.shape, other: puzzle.shape() }.into());
        }
        let fits = "all parts move alike";
        let mut moved = puzzle.with_givens(self.grid(puzzle.givens()));
        if let Some(entries) = puzzle.entries() {
            moved = moved.with_entries(self.grid(entries).digits()).expect(fits);
        }
        if let Some(old) = puzzle.pencil_marks() {
            let mut marks = vec![DigitSet::default(); old.len()];
            self.fill(self.shape.side(), &mut marks, |cell| {
                old[cell].iter().map(|digit| self.digit(digit)).collect()
            });
            moved = moved.with_pencil_marks(&marks).expect(fits);
        }
        if let Some(progress) = puzzle.progress() {
            moved = moved.with_progress(&self.apply(progress)?).expect(fits);
        }
        Ok(moved)
    }

    pub(super) fn grid(&self, old: &Grid) -> Grid {
        let (mut new, digits) = (old.clone(), old.digits());
        let mut labels = [0; 256];
        labels[1..=Shape::MAX_SIDE].copy_from_slice(&self.digits);
        match old.as_classic() {
            // With a side that is known and an index of one byte, the loops unroll and check no bounds.
            Some(digits) => {
                let mut padded = [0; 256];
                padded[..81].copy_from_slice(digits);
                self.fill(9, &mut new.digits_mut()[..81], |cell| {
                    labels[usize::from(padded[cell % 256])]
                });
            }
            None => self.fill(self.shape.side(), new.digits_mut(), |cell| {
                labels[usize::from(digits[cell])]
            }),
        }
        new
    }

    fn digit(&self, old: u8) -> u8 {
        self.digits[usize::from(old) - 1]
    }

    /// Gives each new cell the `value` of the old cell that it comes from.
    #[inline(always)]
    fn fill<T>(&self, side: usize, cells: &mut [T], value: impl Fn(usize) -> T) {
        let (down, along) = if self.is_transposed { (1, side) } else { (side, 1) };
        for (line, &row) in cells.chunks_exact_mut(side).zip(&self.rows) {
            for (cell, &column) in line.iter_mut().zip(&self.columns) {
                *cell = value((usize::from(row) - 1) * down + (usize::from(column) - 1) * along);
            }
        }
    }
}

/// Whether a transform takes the puzzle. It would break any rule but the classic ones.
#[inline]
pub fn check_classic(puzzle: &Puzzle) -> Result<(), EquivalenceError> {
    puzzle.variant_free().map_err(Cause::Variant)?;
    if puzzle.has_unread_rules() { Err(Cause::UnreadRules.into()) } else { Ok(()) }
}
