//! The open candidates as numbered variables, and the exactly-one groups that they sit in.
//!
//! Only what the singles left open gets a number, so the search works on small, dense tables.
//!
//! Invariants:
//! - The groups of the open cells come first, in reading order.
//! - A group has from 2 to 64 members.
//! - A variable's first seat is in the group of its cell. If the cell lies in fewer units than
//!   there are seats, the spare ones repeat the first, which does no harm.

use super::literal::Var;
use super::singles::Singles;
use super::{bits, charge};
use crate::grid::units::UNITS_PER_CELL;

/// Variables of which exactly one is placed in a solution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Group(u16);

impl Group {
    pub fn new(index: usize) -> Self {
        debug_assert!(index <= usize::from(u16::MAX));
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A variable's position in a group, and so in the group's mask.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seat {
    pub group: Group,
    /// Wider than it needs to be: a padding byte makes copies of seats slow.
    pub position: u16,
}

impl Seat {
    pub fn bit(self) -> u64 {
        1 << self.position
    }
}

pub(super) type Seats = [Seat; 1 + UNITS_PER_CELL];

#[derive(Clone, Default)]
pub(super) struct Groups {
    seats: Vec<Seats>,
    /// The members of all groups, one group after the other.
    members: Vec<Var>,
    /// Where each group starts in `members`, and where the last one ends.
    starts: Vec<u32>,
    /// For each open cell, its place in the grid.
    cells: Vec<u16>,
    /// For each variable, its digit.
    digits: Vec<u8>,
}

impl Groups {
    pub fn var_count(&self) -> usize {
        self.seats.len()
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn group_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn seats(&self, var: Var) -> &Seats {
        &self.seats[var.index()]
    }

    /// The group of the variable's cell.
    pub fn cell(&self, var: Var) -> Group {
        self.seats[var.index()][0].group
    }

    #[inline(always)]
    pub fn members(&self, group: Group) -> &[Var] {
        &self.members[self.starts[group.index()] as usize..self.starts[group.index() + 1] as usize]
    }

    #[inline(always)]
    pub fn member(&self, group: Group, position: usize) -> Var {
        self.members[self.starts[group.index()] as usize + position]
    }

    /// Writes the variable's digit into its cell, unless that is an extra one outside the grid.
    pub fn write_digit(&self, var: Var, digits: &mut [u8]) {
        if let Some(digit) = digits.get_mut(usize::from(self.cells[self.cell(var).index()])) {
            *digit = self.digits[var.index()];
        }
    }

    /// For each of `count` cells that is open, the index of its first variable.
    pub fn first_vars(&self, count: usize) -> Vec<usize> {
        let mut first_vars = vec![0; count];
        for (&cell, &start) in self.cells.iter().zip(&self.starts) {
            first_vars[usize::from(cell)] = start as usize;
        }
        first_vars
    }
}

/// Builds [`Groups`] a cell or a unit at a time, because a large grid would take too long at once.
pub(super) struct Numbering {
    groups: Groups,
    /// For each cell that has been visited, its first variable and how many seats are taken.
    cells: Vec<(u32, u8)>,
    units_done: usize,
}

impl Numbering {
    /// `singles` must be stuck.
    pub fn new(singles: &Singles) -> Self {
        let candidates = singles.candidates();
        let sizes = candidates.iter().map(|mask| mask.count_ones() as usize);
        let (cells, vars) = sizes
            .filter(|&size| size > 1)
            .fold((0, 0), |(cells, vars), size| (cells + 1, vars + size));
        let mut groups = Groups {
            seats: Vec::with_capacity(vars),
            members: Vec::with_capacity(vars * (1 + UNITS_PER_CELL)),
            starts: Vec::with_capacity(cells * (1 + UNITS_PER_CELL) + 1),
            cells: Vec::with_capacity(cells),
            digits: Vec::with_capacity(vars),
        };
        groups.starts.push(0);
        Self { groups, cells: Vec::with_capacity(candidates.len()), units_done: 0 }
    }

    /// Takes one step, and hands the groups over after the last.
    pub fn step(&mut self, singles: &Singles, work: &mut u64) -> Option<Groups> {
        let members_before = self.groups.members.len();
        if let Some(&mask) = singles.candidates().get(self.cells.len()) {
            self.add_cell(mask);
        } else if self.units_done < singles.open_unit_count() {
            let (cells, missing) = singles.open_unit(self.units_done);
            self.add_unit(cells, missing, singles.candidates());
            self.units_done += 1;
        } else {
            // The search is about to set up its own tables.
            charge(work, 10 * self.groups.var_count());
            return Some(std::mem::take(&mut self.groups));
        }
        charge(work, 5 + 8 * (self.groups.members.len() - members_before));
        None
    }

    fn add_cell(&mut self, mask: u64) {
        let groups = &mut self.groups;
        if !mask.is_power_of_two() {
            let group = Group::new(groups.group_count());
            groups.cells.push(self.cells.len() as u16);
            self.cells.push((groups.var_count() as u32, 1));
            for (position, digit) in (0..).zip(bits(mask)) {
                groups.members.push(Var::new(groups.var_count()));
                groups.seats.push([Seat { group, position }; _]);
                groups.digits.push(digit as u8 + 1);
            }
            groups.starts.push(groups.members.len() as u32);
        } else {
            self.cells.push((0, 0));
        }
    }

    /// Adds a group for each digit that the unit misses.
    fn add_unit(&mut self, cells: &[u16], missing: u64, candidates: &[u64]) {
        let groups = &mut self.groups;
        let mut sizes = [0; 64];
        for &cell in cells {
            bits(candidates[usize::from(cell)]).for_each(|digit| sizes[digit] += 1);
        }
        let mut next_seats = [Seat::default(); 64];
        let mut end = groups.members.len();
        for digit in bits(missing) {
            next_seats[digit].group = Group::new(groups.group_count());
            end += sizes[digit];
            groups.starts.push(end as u32);
        }
        groups.members.resize(end, Var::default());
        for &cell in cells {
            let (first_var, seats_taken) = &mut self.cells[usize::from(cell)];
            for (var, digit) in (*first_var as usize..).zip(bits(candidates[usize::from(cell)])) {
                let seat = next_seats[digit];
                next_seats[digit].position += 1;
                groups.seats[var][usize::from(*seats_taken)] = seat;
                let start = groups.starts[seat.group.index()] as usize;
                groups.members[start + usize::from(seat.position)] = Var::new(var);
            }
            *seats_taken += 1;
        }
    }
}
