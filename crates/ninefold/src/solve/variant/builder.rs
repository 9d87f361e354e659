//! The words in which rules are stated, and the primitives that each becomes.

use std::mem;

use super::board::Board;
use super::digits::{self, Digits};
use super::group::Group;
use super::link::Relation;
use super::model::{Constraint, Model};
use super::set::Set;
use super::sum::{self, Clique, Sum, Term};
use super::table::Table;

/// A sum as a rule states it. Each cell comes once, and no factor is 0.
#[derive(Clone)]
pub(super) struct Equation {
    pub terms: Vec<Term>,
    pub total: i32,
}

/// A model, with what it was made from as far as more can be derived from that.
#[derive(Clone)]
pub(super) struct Builder {
    pub model: Model,
    /// The groups that hold every digit: the rows, then the columns, the regions and any others.
    pub houses: Vec<Set>,
    pub equations: Vec<Equation>,
    /// Pairs of cells that hold the same digit.
    twins: Vec<[u8; 2]>,
    /// What is left of some cells' candidates, until a board takes it.
    pub masks: Vec<(u8, Digits)>,
}

impl Builder {
    pub fn new(side: usize) -> Self {
        let (model, houses) = (Model::new(side), Vec::with_capacity(4 * side));
        Self { model, houses, equations: Vec::new(), twins: Vec::new(), masks: Vec::new() }
    }

    pub fn all_digits(&self) -> Digits {
        digits::up_to(self.model.side as i32)
    }

    pub fn allow(&mut self, cell: u8, digits: Digits) {
        self.masks.push((cell, digits));
    }

    pub fn contradict(&mut self) {
        self.allow(0, 0);
    }

    /// Makes the cells peers, and tells whether there are enough digits for that.
    pub fn differ(&mut self, cells: Set) -> bool {
        let fits = cells.len() <= self.model.side;
        if fits {
            self.model.separate(cells)
        } else {
            self.contradict()
        }
        fits
    }

    /// Like [`differ`](Self::differ), but it also watches for digits that the cells need.
    pub fn group(&mut self, cells: Set) {
        let size = cells.len();
        if !self.differ(cells) || size <= 2 || self.houses.contains(&cells) {
            return;
        } else if size == self.model.side {
            self.houses.push(cells);
        }
        self.model.add(Constraint::Group(Group::new(cells)));
    }

    pub fn pairs(
        &mut self,
        pairs: impl Iterator<Item = [u8; 2]>,
        holds: impl Fn(i32, i32) -> bool,
    ) {
        self.relate(pairs, Relation::new(self.model.side, holds));
    }

    pub fn relate(&mut self, pairs: impl Iterator<Item = [u8; 2]>, relation: Relation) {
        let reversed = relation.reversed(self.model.side);
        for [first, second] in pairs {
            if first == second {
                self.allow(first, relation.equal_digits());
                continue;
            } else if relation.equal_digits() == 0 {
                self.model.make_peers(first, second);
            } else if relation.is_equality() {
                self.twins.push([first, second]);
            }
            self.model.link(first, second, relation);
            self.model.link(second, first, reversed);
        }
    }

    /// The cells, each times its factor, make `total`. A cell may come more than once.
    pub fn sum(&mut self, given: impl Iterator<Item = (u8, i32)>, total: i32) {
        let mut terms: Vec<Term> = Vec::with_capacity(given.size_hint().0);
        for (cell, factor) in given {
            match terms.iter_mut().find(|term| term.cell == cell) {
                Some(term) => term.factor += factor,
                None => terms.push(Term { cell, factor }),
            }
        }
        terms.retain(|term| term.factor != 0);
        self.equations.push(Equation { terms, total });
    }

    pub fn table(&mut self, table: Table) {
        self.model.add(Constraint::Table(table));
    }

    /// Builds the sums, which had to wait until all peers were known.
    pub fn finish(&mut self, board: &mut Board) {
        // A peer of one twin is a peer of the other. Two rounds serve short chains of twins.
        for &[first, second] in self.twins.iter().chain(self.twins.iter().rev()) {
            for [from, to] in [[first, second], [second, first]] {
                let new = self.model.peers[usize::from(from)] - self.model.peers[usize::from(to)];
                new.iter()
                    .filter(|&peer| peer != to)
                    .for_each(|peer| self.model.make_peers(peer, to));
            }
        }
        let equations = mem::take(&mut self.equations);
        equations.iter().for_each(|equation| self.build(equation));
        self.equations = equations;
        self.hand_over(board);
    }

    /// Brings the model and the board up to date with what has been stated.
    pub fn hand_over(&mut self, board: &mut Board) {
        self.model.sharpen_links();
        self.masks.drain(..).for_each(|(cell, digits)| board.narrow(cell, digits));
        board.changed |= board.open;
    }

    /// Adds the primitive that suits the equation best.
    pub fn build(&mut self, &Equation { ref terms, total }: &Equation) {
        match terms[..] {
            [] if total == 0 => {}
            [] => self.contradict(),
            [only] => self.allow(only.cell, sum::quotient(total, only.factor)),
            [a, b] if a.factor != b.factor || !self.model.are_peers(a.cell, b.cell) => {
                let partner = |digit: i32| sum::quotient(total - b.factor * digit, a.factor);
                let relation = Relation::from_partners(self.model.side, partner);
                self.relate([[a.cell, b.cell]].into_iter(), relation);
            }
            _ => {
                let cliques = self.cliques(terms);
                match self.table_of(&cliques, total) {
                    Some(table) => self.table(table),
                    None => self.model.add(Constraint::Sum(Sum { cliques, total })),
                }
            }
        }
    }

    /// The sets of digits that make the total, if the sum is a cage or an arrow whose cells differ.
    fn table_of(&self, cliques: &[Clique], total: i32) -> Option<Table> {
        let all = self.all_digits();
        match cliques {
            [cage] => {
                let mut table = Table::new(&[&cage.cells], true);
                if total % cage.factor == 0 {
                    let (size, total) = (cage.cells.len(), total / cage.factor);
                    digits::sets_with_sum(all, size, total, &mut |set| table.push(&[set]));
                }
                Some(table)
            }
            [a, b]
                if total == 0 && a.factor == -b.factor && a.cells.len().min(b.cells.len()) == 1 =>
            {
                let (circle, shaft) = if a.cells.len() == 1 { (a, b) } else { (b, a) };
                let mut table = Table::new(&[&circle.cells, &shaft.cells], true);
                for digit in digits::each(all) {
                    let (size, total) = (shaft.cells.len(), digits::lowest(digit));
                    digits::sets_with_sum(all, size, total, &mut |set| table.push(&[digit, set]));
                }
                (table.cells.len() <= self.model.side).then_some(table)
            }
            _ => None,
        }
    }

    /// Splits the terms into few cliques. Each starts from the cell with the most peers among the
    /// rest, and grows likewise.
    pub fn cliques(&self, terms: &[Term]) -> Vec<Clique> {
        let (mut cliques, mut left) =
            (Vec::new(), Set::from_iter(terms.iter().map(|term| term.cell)));
        let peers = |cell: u8| self.model.peers[usize::from(cell)];
        while let Some(&Term { factor, .. }) = terms.iter().find(|term| left.contains(term.cell)) {
            let alike = terms.iter().filter(|term| term.factor == factor).map(|term| term.cell);
            let (mut cells, mut able) = (Vec::new(), left & alike.collect());
            while let Some(first) = able.next_around(0) {
                let mut best = first;
                if (able - peers(first)).len() > 1 {
                    best =
                        able.iter().max_by_key(|&cell| (able & peers(cell)).len()).unwrap_or(first);
                }
                cells.push(best);
                left.remove(best);
                // More peers than digits are a contradiction, which the search will find.
                able = if cells.len() < self.model.side { able & peers(best) } else { Set::EMPTY };
            }
            cliques.push(Clique { cells, factor });
        }
        cliques
    }
}
