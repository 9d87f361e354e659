//! A model as clauses, for the learner.
//!
//! The learner knows rows, columns and regions by itself. What a constraint keeps in mind, such as
//! the row of a table or the sum so far, becomes a choice of its own. The cells decide every such
//! choice, so the formula has just as many solutions as the puzzle.

use std::collections::BTreeMap;

use super::board::Board;
use super::builder::Builder;
use super::digits::{self, Digits};
use super::model::Constraint;
use super::quota::Quota;
use super::set::Set;
use super::skyline::Skyline;
use super::sum::{Sum, Term};
use super::table::Table;
use crate::solve::learn::{Claim, Formula, Learner};

/// `None` if the formula would be too large to be of use.
pub(super) fn learner(builder: &Builder, board: &Board) -> Option<Learner> {
    let model = &builder.model;
    let cells = || (0..=u8::MAX).take(model.peers.len());
    // The learner takes three kinds of unit, and a cell lies in one of each kind at most.
    let (lines, others) = builder.houses.split_at(2 * model.side);
    let mut units = lines.to_vec();
    let mut covered = Set::EMPTY;
    for &house in others.iter().take(model.side) {
        if !house.meets(covered) {
            units.push(house);
            covered |= house;
        }
    }

    let formula = Formula::new(cells().map(|cell| board.get(cell).into()).collect());
    let mut writer = Writer { formula, board };
    for cell in cells() {
        let known = units.iter().filter(|unit| unit.contains(cell));
        let peers = known.fold(model.peers[usize::from(cell)], |peers, &unit| peers - unit);
        for peer in (peers & Set::below(cell.into())).iter() {
            for digit in digits::each(board.get(cell) & board.get(peer)) {
                writer.formula.add([!holds(cell, digit), !holds(peer, digit)]);
            }
        }
        for link in &model.links[usize::from(cell)] {
            for digit in digits::each(board.get(cell)) {
                writer.implies(holds(cell, digit), link.to, link.relation.supported(digit));
            }
        }
    }
    for constraint in &model.constraints {
        match constraint {
            Constraint::Group(group) if group.cells.len() == model.side => {
                if !units.contains(&Set::of(&group.cells)) {
                    for digit in digits::each(builder.all_digits()) {
                        writer.formula.add(group.cells.iter().map(|&cell| holds(cell, digit)));
                    }
                }
            }
            Constraint::Group(_) | Constraint::Seen(_) => {}
            Constraint::Table(table) => writer.table(table),
            Constraint::Sum(sum) => writer.sum(sum),
            Constraint::Quota(quota) => writer.quota(quota),
            Constraint::Skyline(skyline) => writer.skyline(skyline),
        }
        if writer.formula.is_too_large() {
            return None;
        }
    }
    let units = units.iter().map(|unit| unit.iter().map(usize::from));
    Some(Learner::of_formula(model.side, units, writer.formula))
}

fn holds(cell: u8, digit: Digits) -> Claim {
    Claim::new(cell.into(), digit.trailing_zeros() as usize)
}

fn holds_any(cell: u8, digits: Digits) -> impl Iterator<Item = Claim> + Clone {
    digits::each(digits).map(move |digit| holds(cell, digit))
}

struct Writer<'a> {
    formula: Formula,
    board: &'a Board,
}

impl Writer<'_> {
    /// If `cause` is true, the cell holds one of the `allowed` digits.
    fn implies(&mut self, cause: Claim, cell: u8, allowed: Digits) {
        let (allowed, barred) = (self.board.get(cell) & allowed, self.board.get(cell) & !allowed);
        holds_any(cell, barred).for_each(|barred| self.formula.add([!cause, !barred]));
        if barred != 0 && digits::count(allowed) <= 2 {
            self.formula.add(holds_any(cell, allowed).chain([!cause]));
        }
    }

    fn table(&mut self, table: &Table) {
        let places = || table.cells.iter().copied().zip(table.columns.iter().copied());
        let fits = |&row: &usize| {
            places().all(|(cell, column)| self.board.get(cell) & table.mask(row, column) != 0)
        };
        let rows = Vec::from_iter((0..table.row_count()).filter(fits));
        let chosen = self.formula.choice(rows.len());
        let mut columns = table.columns.clone();
        columns.dedup();
        for column in columns {
            let cells =
                Vec::from_iter(places().filter(|place| place.1 == column).map(|place| place.0));
            let pool = cells.iter().fold(0, |pool, &cell| pool | self.board.get(cell));
            let masks =
                || rows.iter().map(|&row| table.mask(row, column)).zip(chosen.iter().copied());
            let offered = masks().fold(0, |offered, (mask, _)| offered | mask);
            let is_filled =
                table.fills && masks().all(|(mask, _)| digits::count(mask) == cells.len());
            for digit in digits::each(pool | offered) {
                let with = masks().filter(|(mask, _)| mask & digit != 0).map(|(_, row)| row);
                let places = cells.iter().map(|&cell| holds(cell, digit));
                let is_offered = self.formula.any_of(
                    with,
                    masks().filter(|(mask, _)| mask & digit == 0).map(|(_, row)| row),
                );
                places.clone().for_each(|place| self.formula.add([!place, is_offered]));
                if is_filled {
                    self.formula.add(places.chain([!is_offered]));
                }
            }
        }
    }

    fn quota(&mut self, quota: &Quota) {
        for &(class, count) in &quota.demands {
            // Of any `5 - count` cells, one at least holds such a digit.
            for picked in (0..16_u16).filter(|&picked| digits::count(picked) == 5 - count) {
                let cells = (0..4).filter(|at| picked >> at & 1 == 1).map(|at| quota.cells[at]);
                self.formula.add(cells.flat_map(|cell| holds_any(cell, class)));
            }
        }
    }

    fn sum(&mut self, sum: &Sum) {
        let mut terms = Vec::from_iter(sum.terms());
        terms.sort_by_key(|term| std::cmp::Reverse(term.factor.abs()));
        let cells = Vec::from_iter(terms.iter().map(|&Term { cell, .. }| cell));
        self.machine(&cells, &|at, so_far, digit| so_far + terms[at].factor * digit, sum.total);
    }

    fn skyline(&mut self, skyline: &Skyline) {
        // A state is 32 × the digits seen + the highest of them.
        let step = |_, state: i32, digit| {
            if digit > state % 32 { state / 32 * 32 + 32 + digit } else { state }
        };
        self.machine(&skyline.cells, &step, (32 * skyline.seen + skyline.cells.len()) as i32);
    }

    /// From state 0, `step` reads the digit of each cell in turn, and must end at `goal`.
    fn machine(&mut self, cells: &[u8], step: &dyn Fn(usize, i32, i32) -> i32, goal: i32) {
        let board = self.board;
        let moves = |at: usize, state: i32| {
            let digits = digits::each(board.get(cells[at]));
            digits.map(move |digit| (digit, step(at, state, digits::lowest(digit))))
        };
        let mut layers = vec![vec![0]];
        for at in 0..cells.len() {
            let next = layers[at].iter().flat_map(|&state| moves(at, state).map(|(_, next)| next));
            let mut next = Vec::from_iter(next);
            if !self.formula.reserve(next.len()) {
                return;
            }
            next.sort_unstable();
            next.dedup();
            layers.push(next);
        }
        layers[cells.len()].retain(|&state| state == goal);
        for at in (0..cells.len()).rev() {
            let [here, next] = layers.get_disjoint_mut([at, at + 1]).expect("two layers");
            here.retain(|&state| moves(at, state).any(|(_, to)| next.binary_search(&to).is_ok()));
        }
        let claims = |states: &Vec<i32>| {
            BTreeMap::from_iter(states.iter().copied().zip(self.formula.choice(states.len())))
        };
        let layers = Vec::from_iter(layers.iter().map(claims));
        for (at, &cell) in cells.iter().enumerate() {
            let mut edges = Vec::new();
            for (&state, &from) in &layers[at] {
                for (digit, to) in moves(at, state) {
                    let (digit, to) = (holds(cell, digit), layers[at + 1].get(&to).copied());
                    self.formula.add([!from, !digit].into_iter().chain(to));
                    edges.extend(to.map(|to| [from, digit, to]));
                }
            }
            // Whatever holds at one end of an edge needs something at each of the others.
            for (end, other) in [(0, 2), (2, 0), (1, 0), (1, 2), (0, 1), (2, 1)] {
                edges.sort_by_key(|edge| edge[end]);
                for edges in edges.chunk_by(|a, b| a[end] == b[end]) {
                    self.formula.add(edges.iter().map(|edge| edge[other]).chain([!edges[0][end]]));
                }
            }
        }
    }
}
