//! The board of a variant, with its own regions, its further units and its further peers.

use super::{Board, bits};
use crate::grid::rules::HAS_VARIANTS;
use crate::grid::units::BOX;
use crate::solve::Set;
use crate::{DigitSet, Puzzle, Unit};

/// No more further units are used, so that the number of a unit fits a byte.
const MOST_FURTHER_UNITS: usize = 128;

/// What the board of a variant has besides.
#[derive(Clone)]
pub(super) struct Variant {
    /// For every unit.
    pub names: Vec<Unit>,
    /// For each cell, its further units with its position in each. Empty if there are none at all.
    pub seats: Vec<Vec<(u8, u8)>>,
    /// For each cell, all that must differ from it.
    pub peers: Vec<Set>,
    /// 0 for an empty cell.
    pub digits: Vec<u8>,
    pub open: Set,
}

impl Board {
    pub(super) fn of_variant(puzzle: &Puzzle) -> Self {
        let (layout, shape, side) = (puzzle.layout(), puzzle.shape(), puzzle.shape().side());
        let further = Vec::from_iter(layout.further_units().into_iter().take(MOST_FURTHER_UNITS));
        let name = |unit| match Unit::at(unit, shape) {
            Unit::Box(number) if !layout.has_boxes() => Unit::Region(number),
            name => name,
        };
        let names =
            Vec::from_iter((0..shape.unit_count()).map(name).chain(further.iter().map(|it| it.0)));
        let (mut members, mut sizes) = (vec![0; names.len() * side], vec![0; names.len()]);
        let mut seat = |cell: usize, unit: usize| {
            members[unit * side + sizes[unit]] = cell as u16;
            sizes[unit] += 1;
            (unit as u8, sizes[unit] as u8 - 1)
        };
        let seats = Vec::from_iter((0..shape.cell_count()).map(|cell| {
            let (row, column) = (seat(cell, cell / side), seat(cell, side + cell % side));
            [row, column, layout.region_of(cell).map_or(row, |it| seat(cell, BOX * side + it))]
        }));
        let mut further_seats = vec![Vec::new(); if further.is_empty() { 0 } else { seats.len() }];
        for (unit, (_, cells)) in (shape.unit_count()..).zip(&further) {
            cells.iter().for_each(|&cell| further_seats[cell].push(seat(cell, unit)));
        }

        let candidates = Vec::from_iter(puzzle.candidates());
        let (mut places, mut empty) = (vec![0; members.len()], vec![0; names.len()]);
        for (unit, &size) in sizes.iter().enumerate() {
            empty[unit] = (1 << size) - 1;
            places[unit * side..][..side].fill(empty[unit]);
        }
        let mut peers = vec![Set::EMPTY; seats.len()];
        let units = members
            .chunks(side)
            .zip(&sizes)
            .map(|(cells, &size)| cells[..size].iter().map(|&it| it as u8).collect());
        let groups = puzzle.rules().iter().flat_map(|rule| layout.groups_that_differ(rule));
        for group in units.chain(groups.map(|cells| cells.iter().map(|&it| it as u8).collect())) {
            Set::for_each(group, |cell| peers[usize::from(cell)] |= group - Set::of(&[cell]));
        }
        let digits = vec![0; seats.len()];
        let variant =
            Variant { names, seats: further_seats, peers, digits, open: Set::below(seats.len()) };
        let mut board = Self {
            shape,
            members: members.into(),
            seats: seats.into(),
            candidates: vec![shape.all_digits(); candidates.len()],
            places,
            empty,
            variant: Some(Box::new(variant)),
        };
        for (cell, (allowed, &digit)) in
            candidates.into_iter().zip(puzzle.filled().digits()).enumerate()
        {
            match digit {
                0 => bits(shape.all_digits() & !allowed).for_each(|it| board.eliminate(cell, it)),
                _ => board.place(cell, usize::from(digit - 1)),
            }
        }
        board
    }

    pub(super) fn variant(&self) -> Option<&Variant> {
        self.variant.as_deref().filter(|_| HAS_VARIANTS)
    }

    /// In a variant, the cells that must differ from each cell.
    pub fn peers(&self) -> &[Set] {
        self.variant().map_or(&[], |variant| &variant.peers)
    }

    /// In a variant, the digit of a cell counted from 1, or 0 if it is empty.
    pub fn digit(&self, cell: usize) -> u8 {
        self.variant().map_or(0, |variant| variant.digits[cell])
    }

    /// In a variant, the empty ones of `cells`.
    pub fn open(&self, cells: Set) -> Set {
        self.variant().map_or(Set::EMPTY, |variant| cells & variant.open)
    }

    /// In a variant, the sum of the digits in `cells`.
    pub fn sum(&self, cells: Set) -> i32 {
        (cells - self.open(cells)).iter().map(|cell| i32::from(self.digit(cell.into()))).sum()
    }

    /// In a variant, the digit of a filled cell or the candidates of an empty one.
    pub fn options(&self, cell: u8) -> DigitSet {
        DigitSet(self.candidates(cell.into()) | DigitSet::only(self.digit(cell.into())).0)
    }

    /// All cells of a unit, and none of a region that a variant lacks.
    pub fn cells_of(&self, unit: usize) -> impl Iterator<Item = usize> {
        let exists = self.member(unit, 1) != self.member(unit, 0);
        self.cells_at(unit, if exists { self.shape.all_digits() } else { 0 })
    }
}
