//! One rule at a time, without a search. Hints use this, so that each rule is stated only once.

use std::mem;

use super::board::Board;
use super::builder::Builder;
use super::digits::Digits;
use super::link::Link;
use super::lower::lower_rule;
use super::model::{Constraint, Model};
use super::set::Set;
use crate::Rule;
use crate::grid::rules::Layout;

/// A demand on some cells, which tells the candidates that cannot meet it.
#[derive(Default)]
pub(crate) struct Sieve {
    pub cells: Set,
    masks: Vec<(u8, Digits)>,
    links: Vec<(u8, Link)>,
    constraints: Vec<Constraint>,
}

/// Makes the sieves of one puzzle, and runs them.
pub(crate) struct Sieves {
    builder: Builder,
}

impl Sieves {
    pub fn new(side: usize, peers: &[Set]) -> Self {
        let mut builder = Builder::new(side);
        builder.model.peers.copy_from_slice(peers);
        Self { builder }
    }

    /// One sieve, or else one for each pair and each group of cells if the rule reaches beyond the
    /// cells that it names.
    pub fn of_rule(&mut self, layout: Layout<'_>, rule: &Rule) -> Vec<Sieve> {
        lower_rule(layout, rule, &mut self.builder);
        let whole = self.take();
        let named = layout.cells(rule).into_iter().map(|cell| cell as u8).collect();
        if whole.cells.is_within(named) { vec![whole] } else { whole.split() }
    }

    pub fn of_sum(&mut self, cells: Set, total: i32) -> Sieve {
        self.builder.sum(cells.iter().map(|cell| (cell, 1)), total);
        self.take()
    }

    /// What has been stated since the last call.
    fn take(&mut self) -> Sieve {
        let builder = &mut self.builder;
        mem::take(&mut builder.equations).iter().for_each(|equation| builder.build(equation));
        builder.model.sharpen_links();
        let links = (0..=u8::MAX).zip(&mut builder.model.links);
        let links = Vec::from_iter(
            links.flat_map(|(from, links)| links.drain(..).map(move |link| (from, link))),
        );
        let mut constraints = Vec::from_iter(builder.model.constraints.drain(..));
        // The words for a thermo speak of its bounds alone.
        constraints.retain(|it| links.is_empty() || !matches!(it, Constraint::Group(_)));
        Sieve::new(mem::take(&mut builder.masks), links, constraints)
    }

    /// The cells that lose candidates, with what they lose. A solution must fit the `candidates`.
    pub fn run(&self, sieve: &Sieve, candidates: impl Fn(u8) -> Digits) -> Vec<(u8, Digits)> {
        let mut board = Board::of_cells(sieve.cells, &candidates);
        sieve.masks.iter().for_each(|&(cell, digits)| board.narrow(cell, digits));
        loop {
            board.changed = Set::EMPTY;
            for (from, link) in &sieve.links {
                board.narrow(link.to, link.relation.supported(board.get(*from)));
            }
            if board.changed.is_empty() {
                break;
            }
        }
        let Model { peers, .. } = &self.builder.model;
        if sieve.constraints.iter().any(|it| it.propagate(usize::MAX, &mut board, peers).is_err()) {
            return Vec::new();
        }
        let lost = sieve.cells.iter().map(|cell| (cell, candidates(cell) & !board.get(cell)));
        lost.filter(|&(_, digits)| digits != 0).collect()
    }
}

impl Sieve {
    fn new(masks: Vec<(u8, Digits)>, links: Vec<(u8, Link)>, constraints: Vec<Constraint>) -> Self {
        let mut cells = Set::from_iter(masks.iter().map(|mask| mask.0));
        links.iter().for_each(|(from, link)| cells |= Set::of(&[*from, link.to]));
        constraints.iter().for_each(|it| it.for_each_cell(|cell| cells.insert(cell)));
        Self { cells, masks, links, constraints }
    }

    fn split(self) -> Vec<Self> {
        let masks = self.masks.into_iter().map(|mask| Self::new(vec![mask], vec![], vec![]));
        let pairs =
            self.links.iter().filter(|(from, link)| *from < link.to).map(|&(from, link)| {
                let back = self.links.iter().filter(|back| (back.0, back.1.to) == (link.to, from));
                Self::new(vec![], back.copied().chain([(from, link)]).collect(), vec![])
            });
        let others = self.constraints.into_iter().map(|it| Self::new(vec![], vec![], vec![it]));
        masks.chain(pairs).chain(others).collect()
    }
}
