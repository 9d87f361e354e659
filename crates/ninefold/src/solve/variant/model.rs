//! A puzzle's rules as a few primitives, and how their consequences spread over a board.
//!
//! Invariants:
//! - A constraint runs only on a board without an empty cell, whose fixed digits have been struck
//!   from their peers.
//! - On a full board the primitives accept just the solutions. Before that they may miss things.

use std::mem;

use super::board::{Board, Contradiction, Outcome, ensure};
use super::digits;
use super::group::Group;
use super::link::{Link, Relation};
use super::quota::Quota;
use super::seen::Seen;
use super::set::Set;
use super::skyline::Skyline;
use super::sum::Sum;
use super::table::Table;

#[derive(Clone)]
pub(super) enum Constraint {
    Group(Group),
    Table(Table),
    Sum(Sum),
    Quota(Quota),
    Skyline(Skyline),
    Seen(Seen),
}

impl Constraint {
    /// Gives the work that it took. `number` is its place among the constraints.
    #[inline(always)]
    pub fn propagate(
        &self,
        number: usize,
        board: &mut Board,
        peers: &[Set],
    ) -> Result<usize, Contradiction> {
        match self {
            Self::Group(group) => group.propagate(number, board, peers).map(|()| 25),
            Self::Table(table) => table.propagate(board, peers).map(|()| table.cost()),
            Self::Sum(sum) => sum.propagate(board, peers).map(|()| 60),
            Self::Quota(quota) => quota.propagate(board, peers).map(|()| 40),
            Self::Skyline(skyline) => skyline.propagate(board).map(|()| 200),
            Self::Seen(seen) => seen.propagate(board).map(|()| 10),
        }
    }

    pub fn for_each_cell(&self, visit: impl FnMut(u8)) {
        match self {
            Self::Group(Group { cells, .. })
            | Self::Table(Table { cells, .. })
            | Self::Skyline(Skyline { cells, .. }) => cells.iter().copied().for_each(visit),
            Self::Sum(sum) => sum.terms().map(|term| term.cell).for_each(visit),
            Self::Quota(quota) => quota.cells.into_iter().for_each(visit),
            Self::Seen(seen) => seen.path.iter().map(|step| step.cell).for_each(visit),
        }
    }
}

#[derive(Clone)]
pub(super) struct Model {
    pub side: usize,
    /// For each cell, those that must differ from it.
    pub peers: Vec<Set>,
    /// For each cell, at most one link to each other cell.
    pub links: Vec<Vec<Link>>,
    pub constraints: Vec<Constraint>,
    /// For each cell, the constraints on it. Those whose numbers differ by 256 share a member.
    watchers: Vec<Set>,
}

/// What a propagation has still to do, and what it has done.
#[derive(Clone, Default)]
pub(super) struct Agenda {
    /// The constraints whose cells have changed since they last ran.
    pub due: Set,
    /// The constraint that ran last. They take turns, so that none waits long.
    pub last: u8,
    pub work: usize,
}

impl Model {
    pub fn new(side: usize) -> Self {
        let (peers, links) = (vec![Set::EMPTY; side * side], vec![Vec::new(); side * side]);
        Self { side, watchers: peers.clone(), peers, links, constraints: Vec::with_capacity(96) }
    }

    pub fn add(&mut self, constraint: Constraint) {
        let number = self.constraints.len() as u8;
        constraint.for_each_cell(|cell| self.watchers[usize::from(cell)].insert(number));
        self.constraints.push(constraint);
    }

    /// The new constraint must imply the old one.
    pub fn replace(&mut self, number: usize, constraint: Constraint) {
        constraint.for_each_cell(|cell| self.watchers[usize::from(cell)].insert(number as u8));
        self.constraints[number] = constraint;
    }

    /// Makes all these cells peers.
    pub fn separate(&mut self, cells: Set) {
        cells.for_each(|cell| {
            self.peers[usize::from(cell)] |= cells;
            self.peers[usize::from(cell)].remove(cell);
        });
    }

    pub fn make_peers(&mut self, a: u8, b: u8) {
        self.peers[usize::from(a)].insert(b);
        self.peers[usize::from(b)].insert(a);
    }

    pub fn are_peers(&self, a: u8, b: u8) -> bool {
        self.peers[usize::from(a)].contains(b)
    }

    /// Links one way only.
    pub fn link(&mut self, from: u8, to: u8, relation: Relation) {
        let links = &mut self.links[usize::from(from)];
        match links.iter_mut().find(|link| link.to == to) {
            Some(link) => link.relation = link.relation.and(relation),
            None => links.push(Link { relation, to }),
        }
    }

    /// Lets the links know that peers differ.
    pub fn sharpen_links(&mut self) {
        for (links, peers) in self.links.iter_mut().zip(&self.peers) {
            for link in links.iter_mut().filter(|link| peers.contains(link.to)) {
                link.relation = link.relation.without_equal_digits();
            }
        }
    }

    /// Draws the consequences of the board's changes.
    #[inline(always)]
    pub fn propagate(&self, board: &mut Board, agenda: &mut Agenda) -> Outcome {
        let outcome = self.run(board, agenda);
        agenda.due = Set::EMPTY;
        outcome
    }

    #[inline(always)]
    fn run(&self, board: &mut Board, agenda: &mut Agenda) -> Outcome {
        loop {
            while !board.changed.is_empty() {
                self.pass_on(board, agenda)?;
            }
            let Some(next) = agenda.due.next_around(agenda.last.wrapping_add(1)) else {
                return Ok(());
            };
            agenda.last = next;
            agenda.due.remove(next);
            let mut number = usize::from(next);
            agenda.work += self.constraints[number].propagate(number, board, &self.peers)?;
            // What a constraint has struck seldom tells it more, unless that fixes a cell.
            if !board.changed.is_empty() && !self.pass_on(board, agenda)? {
                agenda.due.remove(next);
            }
            while number + 256 < self.constraints.len() {
                while !board.changed.is_empty() {
                    self.pass_on(board, agenda)?;
                }
                number += 256;
                agenda.work += self.constraints[number].propagate(number, board, &self.peers)?;
            }
        }
    }

    /// Tells the peers, links and constraints of the changed cells, and says whether one was fixed.
    #[inline(always)]
    fn pass_on(&self, board: &mut Board, agenda: &mut Agenda) -> Result<bool, Contradiction> {
        let (mut due, mut any_fixed) = (agenda.due, false);
        for cell in mem::take(&mut board.changed).iter() {
            let (digits, index) = (board.get(cell), usize::from(cell));
            if digits::is_fixed(digits) {
                ensure(digits != 0)?;
                any_fixed = true;
                board.open.remove(cell);
                board.strike(self.peers[index], digits);
                agenda.work += 20;
            }
            for link in &self.links[index] {
                board.narrow(link.to, link.relation.supported(digits));
            }
            due |= self.watchers[index];
            agenda.work += 5 + 2 * self.links[index].len();
        }
        agenda.due = due;
        Ok(any_fixed)
    }
}
