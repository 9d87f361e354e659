//! The candidates that a person would pencil in, by cell and by unit.
//!
//! Here digits count from 0, so digit `d` is bit `d` of a mask. Units are numbered as in
//! [`Shape::units`]: rows, then columns, then boxes.

use super::{Candidate, Step};
use crate::{Cell, Puzzle, Shape};

#[derive(Clone)]
pub(super) struct Board {
    shape: Shape,
    /// The cells of every unit, one unit after the other.
    members: Vec<u16>,
    /// For each cell, its row, column and box, each with the cell's position in it.
    seats: Vec<[(u8, u8); 3]>,
    /// No bit for a filled cell.
    candidates: Vec<u64>,
    /// For each unit and digit, a bit for each position in the unit where the digit may go.
    places: Vec<u64>,
    /// For each unit, the positions of its empty cells.
    empty: Vec<u64>,
}

impl Board {
    /// What the givens, entries and pencil marks allow.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (shape, side, filled) = (puzzle.shape(), puzzle.shape().side(), puzzle.filled());
        let members: Vec<u16> = shape.units().flatten().map(|cell| cell as u16).collect();
        let mut seats = vec![[(0, 0); 3]; shape.cell_count()];
        let mut candidates: Vec<u64> = puzzle.candidates().collect();
        let (mut places, mut empty) = (vec![0; 3 * side * side], vec![0; 3 * side]);
        for (unit, cells) in members.chunks(side).enumerate() {
            let digits = cells.iter().map(|&cell| filled.digits()[usize::from(cell)]);
            let used: crate::DigitSet = digits.clone().collect();
            for (position, (&cell, digit)) in cells.iter().zip(digits).enumerate() {
                seats[usize::from(cell)][unit / side] = (unit as u8, position as u8);
                candidates[usize::from(cell)] &= if digit == 0 { !used.0 } else { 0 };
                empty[unit] |= u64::from(digit == 0) << position;
            }
        }
        for (seats, &digits) in seats.iter().zip(&candidates) {
            for digit in bits(digits) {
                for &(unit, position) in seats {
                    places[usize::from(unit) * side + digit] |= 1 << position;
                }
            }
        }
        Self { shape, members, seats, candidates, places, empty }
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn side(&self) -> usize {
        self.shape.side()
    }

    pub fn is_full(&self) -> bool {
        self.empty[..self.side()].iter().all(|&empty| empty == 0)
    }

    pub fn candidates(&self, cell: usize) -> u64 {
        self.candidates[cell]
    }

    pub fn places(&self, unit: usize, digit: usize) -> u64 {
        self.places[unit * self.side() + digit]
    }

    pub fn empty_positions(&self, unit: usize) -> u64 {
        self.empty[unit]
    }

    pub fn member(&self, unit: usize, position: usize) -> usize {
        self.members[unit * self.side() + position].into()
    }

    /// The cell's row, column and box.
    pub fn units_of(&self, cell: usize) -> [usize; 3] {
        self.seats[cell].map(|(unit, _)| unit.into())
    }

    /// The public name of a cell.
    pub fn cell(&self, cell: usize) -> Cell {
        Cell::at(cell, self.shape)
    }

    /// The public name of a candidate.
    pub fn candidate(&self, cell: usize, digit: usize) -> Candidate {
        Candidate { cell: self.cell(cell), digit: digit as u8 + 1 }
    }

    pub fn apply(&mut self, step: &Step) {
        for &Candidate { cell, digit } in &step.eliminations {
            self.eliminate(cell.index(self.shape), usize::from(digit - 1));
        }
        for &Candidate { cell, digit } in &step.placements {
            self.place(cell.index(self.shape), usize::from(digit - 1));
        }
    }

    pub fn eliminate(&mut self, cell: usize, digit: usize) {
        self.candidates[cell] &= !(1 << digit);
        for (unit, position) in self.seats[cell] {
            self.places[usize::from(unit) * self.shape.side() + digit] &= !(1 << position);
        }
    }

    pub fn place(&mut self, cell: usize, digit: usize) {
        bits(self.candidates[cell]).for_each(|other| self.eliminate(cell, other));
        for (unit, position) in
            self.seats[cell].map(|(unit, position)| (usize::from(unit), position))
        {
            self.empty[unit] &= !(1 << position);
            for rival in bits(self.places(unit, digit)) {
                self.eliminate(self.member(unit, rival), digit);
            }
        }
    }
}

/// The positions of the set bits of `mask`, lowest first.
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let rest = mask & mask.checked_sub(1)?;
        Some(std::mem::replace(&mut mask, rest).trailing_zeros() as usize)
    })
}
