//! What is placed and eliminated so far, why, and what the groups make of it.
//!
//! Invariants:
//! - A group's mask has a bit for each member that is not eliminated. Placing a variable eliminates
//!   all its rivals in the same stroke, so two rivals are never both placed.
//! - A mask that drops to one bit queues its group as a single. If that member is eliminated
//!   before its turn, the group is empty: the only conflict that a group can have.
//! - Everything in a reason stands earlier on the trail than what it explains.
//! - A level is begun only when no single is queued, and is undone as a whole.
//!
//! Undoing replays the trail. A copy of the masks for each level would take hundreds of
//! megabytes on an empty 64×64.

use std::mem;

use super::bits;
use super::clauses::ClauseRef;
use super::groups::{Group, Groups};
use super::literal::{Lit, Var};
use crate::grid::units::UNITS_PER_CELL;

/// Why a variable has its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// It is a guess, or holds for as long as its level does.
    Assumed,
    /// It was eliminated when this rival was placed.
    Rival(Var),
    /// It was placed as the last member of this group.
    Single(Group),
    /// It was eliminated from `host`, in which all that was left of `group` lay.
    Locked { group: Group, host: Group },
    /// It was eliminated from one of the `hosts`, in which all that was left of both `groups` lay.
    Pair { groups: [Group; 2], hosts: [Group; 2] },
    /// It is the first literal of this clause, and all the others are false.
    Clause(ClauseRef),
}

/// What cannot be satisfied any more.
#[derive(Clone, Copy, Debug)]
pub(super) enum Conflict {
    Group(Group),
    Clause(ClauseRef),
}

/// The first two are numbered as the low bit of a literal, so that testing one is one comparison.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Value {
    Placed = 0,
    Eliminated = 1,
    Open,
}

/// When and why a variable got its value.
#[derive(Clone, Copy)]
struct Origin {
    level: u32,
    reason: Reason,
}

/// The work of assigning a variable, and of undoing that later.
const ASSIGNMENT_COST: u64 = 14;

#[derive(Clone)]
pub(super) struct Board {
    groups: Groups,
    masks: Vec<u64>,
    values: Vec<Value>,
    origins: Vec<Origin>,
    /// Every true literal, oldest first, in `trail[..assigned]`. It never grows, which lets the
    /// compiler keep the tables in registers while a placement eliminates its rivals.
    trail: Vec<Lit>,
    assigned: usize,
    /// Where each level above 0 starts on the trail. Its first literal is its guess.
    level_starts: Vec<u32>,
    /// A bit for each cell that is not filled.
    open_cells: Vec<u64>,
    /// For each cell, the variable that was placed in it last.
    placements: Vec<Var>,
    /// The queue of singles is `singles[next_single..single_count]`.
    singles: Vec<Group>,
    next_single: usize,
    single_count: usize,
    /// A group that has lost its last member. Waiting for its turn in the queue would waste work.
    emptied: Option<Group>,
    /// The work done by the whole search.
    pub ticks: u64,
}

impl Board {
    pub fn new(groups: Groups) -> Self {
        let (vars, cells) = (groups.var_count(), groups.cell_count());
        let ones = |count: usize| u64::MAX >> (64 - count.min(64));
        let sizes = (0..groups.group_count()).map(|group| groups.members(Group::new(group)).len());
        Self {
            masks: sizes.map(ones).collect(),
            values: vec![Value::Open; vars],
            origins: vec![Origin { level: 0, reason: Reason::Assumed }; vars],
            trail: vec![Lit(0); vars],
            assigned: 0,
            level_starts: Vec::new(),
            open_cells: (0..cells).step_by(64).map(|first| ones(cells - first)).collect(),
            placements: vec![Var::default(); cells],
            // A group is queued once, or once for each spare seat in it, and one more is scratch.
            singles: vec![Group::default(); groups.group_count() + cells * UNITS_PER_CELL + 1],
            next_single: 0,
            single_count: 0,
            emptied: None,
            ticks: 0,
            groups,
        }
    }

    pub fn groups(&self) -> &Groups {
        &self.groups
    }

    /// The members of `group` that are not eliminated, by position.
    pub fn mask(&self, group: Group) -> u64 {
        self.masks[group.index()]
    }

    /// The groups of the cells that are not filled, in reading order.
    pub fn open_cells(&self) -> impl Iterator<Item = Group> {
        let mut words = self.open_cells.iter().enumerate();
        let (mut index, mut word) = (0, 0_u64);
        std::iter::from_fn(move || {
            while word == 0 {
                (index, word) = words.next().map(|(index, &word)| (index, word))?;
            }
            let cell = 64 * index + word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Group::new(cell))
        })
    }

    pub fn is_true(&self, lit: Lit) -> bool {
        self.values[lit.var().index()] as u32 == lit.0 & 1
    }

    pub fn is_false(&self, lit: Lit) -> bool {
        self.is_true(!lit)
    }

    /// The level at which an assigned variable got its value.
    pub fn level_of(&self, var: Var) -> usize {
        self.origins[var.index()].level as usize
    }

    /// Why an assigned variable has its value.
    pub fn reason(&self, var: Var) -> Reason {
        self.origins[var.index()].reason
    }

    /// Records that the clause which is the reason of `var` has moved.
    pub fn move_reason(&mut self, var: Var, clause: ClauseRef) {
        self.origins[var.index()].reason = Reason::Clause(clause);
    }

    pub fn trail(&self) -> &[Lit] {
        &self.trail[..self.assigned]
    }

    /// The number of guesses in force.
    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    pub fn first_guess(&self) -> Option<Lit> {
        self.level_starts.first().map(|&start| self.trail[start as usize])
    }

    /// Makes the first guess hold for good: its level joins level 0, and the others move down.
    pub fn keep_first_guess(&mut self) {
        let start = self.level_starts.remove(0) as usize;
        for lit in &self.trail[start..self.assigned] {
            self.origins[lit.var().index()].level -= 1;
        }
    }

    pub fn last_guess(&self) -> Option<Lit> {
        self.level_starts.last().map(|&start| self.trail[start as usize])
    }

    /// Writes the digits of a full board.
    pub fn write_digits(&self, digits: &mut [u8]) {
        self.placements.iter().for_each(|&var| self.groups.write_digit(var, digits));
    }

    /// Begins a level by placing an open variable.
    pub fn guess(&mut self, var: Var) {
        self.level_starts.push(self.assigned as u32);
        self.place(var, Reason::Assumed);
    }

    /// Makes an open literal true.
    pub fn assign(&mut self, lit: Lit, reason: Reason) {
        if lit.is_placement() {
            self.place(lit.var(), reason);
        } else {
            self.eliminate(lit.var(), reason);
        }
    }

    /// Places singles until there are no more.
    pub fn propagate(&mut self) -> Result<(), Conflict> {
        while self.next_single < self.single_count {
            if let Some(group) = self.emptied {
                return Err(Conflict::Group(group));
            }
            let group = self.singles[self.next_single];
            self.next_single += 1;
            let position = bits(self.mask(group)).next().ok_or(Conflict::Group(group))?;
            let var = self.groups.member(group, position);
            if self.values[var.index()] == Value::Open {
                self.place(var, Reason::Single(group));
            }
        }
        (self.next_single, self.single_count) = (0, 0);
        Ok(())
    }

    /// Undoes every level above `level`, of which there must be one.
    pub fn backtrack(&mut self, level: usize) {
        let start = self.level_starts[level] as usize;
        for lit in &self.trail[start..self.assigned] {
            let seats = self.groups.seats(lit.var());
            self.values[lit.var().index()] = Value::Open;
            for &seat in seats {
                self.masks[seat.group.index()] |= seat.bit();
            }
            let cell = seats[0].group.index();
            self.open_cells[cell / 64] |= 1 << (cell % 64);
        }
        self.assigned = start;
        self.emptied = None;
        self.level_starts.truncate(level);
        (self.next_single, self.single_count) = (0, 0);
    }

    fn place(&mut self, var: Var, reason: Reason) {
        self.record(var.placed(), Value::Placed, reason);
        let seats = *self.groups.seats(var);
        let cell = seats[0].group.index();
        self.open_cells[cell / 64] &= !(1 << (cell % 64));
        self.placements[cell] = var;
        for seat in seats {
            // Emptying the mask first keeps the eliminations from queueing `var` as a single.
            let rivals = mem::take(&mut self.masks[seat.group.index()]) & !seat.bit();
            for position in bits(rivals) {
                self.eliminate(self.groups.member(seat.group, position), Reason::Rival(var));
            }
            self.masks[seat.group.index()] = seat.bit();
        }
    }

    #[inline(always)]
    fn eliminate(&mut self, var: Var, reason: Reason) {
        self.record(var.eliminated(), Value::Eliminated, reason);
        let (masks, singles) = (&mut self.masks[..], &mut self.singles[..]);
        let mut count = self.single_count;
        for &seat in self.groups.seats(var) {
            if masks[seat.group.index()] == seat.bit() {
                self.emptied = Some(seat.group);
            }
            let mask = masks[seat.group.index()] & !seat.bit();
            masks[seat.group.index()] = mask;
            // Always written and only sometimes kept: a branch here would be mispredicted.
            singles[count] = seat.group;
            count += usize::from(mask.is_power_of_two());
        }
        self.single_count = count;
    }

    #[inline(always)]
    fn record(&mut self, lit: Lit, value: Value, reason: Reason) {
        let var = lit.var().index();
        debug_assert!(self.values[var] == Value::Open);
        self.values[var] = value;
        self.origins[var] = Origin { level: self.level() as u32, reason };
        self.trail[self.assigned] = lit;
        self.assigned += 1;
        self.ticks += ASSIGNMENT_COST;
    }
}
