//! The candidates that a person would pencil in, by cell and by unit.
//!
//! Here digits count from 0, so digit `d` is bit `d` of a mask. Units are numbered as in
//! [`Shape::units`]: rows, then columns, then boxes. In a variant, regions may stand for the boxes,
//! and further units follow. A cell in no region has its row in that seat once more.

mod variant;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use super::{Candidate, Step};
pub(super) use crate::grid::bits;
use crate::grid::rules::HAS_VARIANTS;
use crate::grid::units::{BOX, COLUMN, ROW, UNITS_PER_CELL};
use crate::{Cell, DigitSet, Puzzle, Shape, Unit};
use variant::Variant;

type Seats = [(u8, u8); UNITS_PER_CELL];

/// Working this out for each puzzle would take as long as rating an easy one.
static CLASSIC_LAYOUT: LazyLock<(Vec<u16>, Vec<Seats>)> = LazyLock::new(|| layout(Shape::CLASSIC));

/// The members and seats of a [`Board`].
fn layout(shape: Shape) -> (Vec<u16>, Vec<Seats>) {
    let members: Vec<u16> = shape.units().flatten().map(|cell| cell as u16).collect();
    let mut seats = vec![[(0, 0); UNITS_PER_CELL]; shape.cell_count()];
    for (unit, cells) in members.chunks(shape.side()).enumerate() {
        for (position, &cell) in cells.iter().enumerate() {
            seats[usize::from(cell)][unit / shape.side()] = (unit as u8, position as u8);
        }
    }
    (members, seats)
}

#[derive(Clone)]
pub(super) struct Board {
    shape: Shape,
    /// The cells of every unit, one unit after the other.
    members: Cow<'static, [u16]>,
    /// For each cell, its row, column and box, each with the cell's position in it.
    seats: Cow<'static, [Seats]>,
    /// No bit for a filled cell.
    candidates: Vec<u64>,
    /// For each unit and digit, a bit for each position in the unit where the digit may go.
    places: Vec<u64>,
    /// For each unit, the positions of its empty cells.
    empty: Vec<u64>,
    variant: Option<Box<Variant>>,
}

impl Board {
    /// What the givens, entries and pencil marks allow.
    pub fn new(puzzle: &Puzzle) -> Self {
        if puzzle.is_variant() {
            return Self::of_variant(puzzle);
        }
        let (shape, side, filled) = (puzzle.shape(), puzzle.shape().side(), puzzle.filled());
        let (members, seats): (Cow<[u16]>, Cow<[Seats]>) = if shape == Shape::CLASSIC {
            (Cow::Borrowed(&CLASSIC_LAYOUT.0), Cow::Borrowed(&CLASSIC_LAYOUT.1))
        } else {
            let (members, seats) = layout(shape);
            (members.into(), seats.into())
        };
        let (mut places, mut empty) =
            (vec![0; shape.unit_count() * side], vec![0; shape.unit_count()]);
        let mut used = [0; UNITS_PER_CELL * Shape::MAX_SIDE];
        for (seats, &digit) in seats.iter().zip(filled.digits()) {
            for &(unit, position) in seats {
                used[usize::from(unit)] |= DigitSet::only(digit).0;
                empty[usize::from(unit)] |= u64::from(digit == 0) << position;
            }
        }
        let mut candidates: Vec<u64> = puzzle.candidates().collect();
        for (seats, digits) in seats.iter().zip(&mut candidates) {
            // A filled cell loses its own digit here, which was its only candidate.
            seats.iter().for_each(|&(unit, _)| *digits &= !used[usize::from(unit)]);
            for digit in bits(*digits) {
                for &(unit, position) in seats {
                    places[usize::from(unit) * side + digit] |= 1 << position;
                }
            }
        }
        Self { shape, members, seats, candidates, places, empty, variant: None }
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
    pub fn units_of(&self, cell: usize) -> [usize; UNITS_PER_CELL] {
        self.seats[cell].map(|(unit, _)| unit.into())
    }

    /// The cell's unit of this kind, and its position there.
    pub fn seat(&self, cell: usize, kind: usize) -> (usize, usize) {
        let (unit, position) = self.seats[cell][kind];
        (unit.into(), position.into())
    }

    pub fn units_of_kind(&self, kind: usize) -> Range<usize> {
        self.shape.units_of_kind(kind)
    }

    /// All boxes, then all columns, then all rows, then any further units.
    pub fn units_in_scan_order(&self) -> impl Iterator<Item = usize> {
        let lines = self.units_of_kind(COLUMN).chain(self.units_of_kind(ROW));
        self.units_of_kind(BOX).chain(lines).chain(self.shape.unit_count()..self.empty.len())
    }

    /// The [`places`](Self::places) of every digit.
    pub fn places_by_digit(&self, unit: usize) -> &[u64] {
        &self.places[unit * self.side()..][..self.side()]
    }

    pub fn cells_at(&self, unit: usize, positions: u64) -> impl Iterator<Item = usize> {
        bits(positions).map(move |position| self.member(unit, position))
    }

    /// Those of `digits` that are candidates at these positions, if there are any.
    pub fn candidates_at(
        &self,
        unit: usize,
        positions: u64,
        digits: u64,
    ) -> Option<Vec<Candidate>> {
        let mut found = Vec::new();
        for cell in self.cells_at(unit, positions) {
            for digit in bits(self.candidates(cell) & digits) {
                found.push(self.candidate(cell, digit));
            }
        }
        (!found.is_empty()).then_some(found)
    }

    /// The public name of a unit.
    pub fn unit(&self, unit: usize) -> Unit {
        self.variant().map_or(Unit::at(unit, self.shape), |variant| variant.names[unit])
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

    #[inline]
    pub fn eliminate(&mut self, cell: usize, digit: usize) {
        self.candidates[cell] &= !(1 << digit);
        for (unit, position) in self.seats[cell] {
            self.places[usize::from(unit) * self.shape.side() + digit] &= !(1 << position);
        }
        if HAS_VARIANTS && let Some(variant) = &self.variant {
            for &(unit, position) in variant.seats.get(cell).into_iter().flatten() {
                self.places[usize::from(unit) * self.shape.side() + digit] &= !(1 << position);
            }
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
        if HAS_VARIANTS && let Some(variant) = &mut self.variant {
            variant.digits[cell] = digit as u8 + 1;
            variant.open.remove(cell as u8);
            for &(unit, position) in variant.seats.get(cell).into_iter().flatten() {
                self.empty[usize::from(unit)] &= !(1 << position);
            }
            let rivals =
                variant.peers[cell].filter(|it| self.candidates[usize::from(it)] >> digit & 1 == 1);
            rivals.for_each(|rival| self.eliminate(rival.into(), digit));
        }
    }
}

/// Whether exactly one bit is set.
#[inline]
pub(super) fn is_single(mask: u64) -> bool {
    mask ^ mask.wrapping_sub(1) > mask.wrapping_sub(1)
}

/// Whether at most `count` bits are set. For a small count this beats counting them on a CPU that
/// is not known to have an instruction for it.
#[inline]
pub(super) fn has_at_most(mask: u64, count: usize) -> bool {
    (0..count).fold(mask, |rest, _| rest & rest.wrapping_sub(1)) == 0
}
