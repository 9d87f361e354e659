//! The links that chains are made of.
//!
//! A *node* claims that a digit is in a cell, or in a group of cells where a box meets a line. Of
//! two nodes with a *strong* link at least one is true, and of two with a *weak* link at most one.
//! A *path* alternates between them and is strong at both ends, so one of its ends is true.

use super::cells::Cells;
use super::search::{Search, add_to_pattern};
use crate::grid::units::Crossing;
use crate::logic::step::Alternation;
use crate::logic::{Candidate, Inference, Step};

pub(super) struct Node {
    pub digit: usize,
    pub cells: Cells,
    /// Its only cell, unless it is a group.
    pub cell: Option<usize>,
    /// The cells that lose the digit if it is true.
    pub seen: Cells,
    pub strong: Vec<Strong>,
    pub weak: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Strong {
    pub from: usize,
    pub to: usize,
    /// The unit in which the digit has no other place. Without one, a cell has no other digit.
    pub unit: Option<usize>,
}

/// Only nodes with a strong link are listed, as no path has any other.
pub(super) struct Links<'a> {
    pub search: &'a Search<'a>,
    pub nodes: Vec<Node>,
    by_digit: Vec<Vec<usize>>,
}

impl<'a> Links<'a> {
    pub fn new(search: &'a Search<'a>, with_groups: bool) -> Self {
        let board = search.board;
        let mut links =
            Self { search, nodes: Vec::new(), by_digit: vec![Vec::new(); board.side()] };
        for cell in 0..board.shape().cell_count() {
            let digits = board.candidates(cell);
            if digits.count_ones() == 2 {
                let ends = [digits.trailing_zeros(), digits.ilog2()];
                links.join(ends.map(|digit| (Cells::only(cell), digit as usize)), None);
            }
        }
        for unit in 0..board.shape().unit_count() {
            let overlaps = if with_groups { overlaps(search, unit) } else { Vec::new() };
            for digit in 0..board.side() {
                links.join_places(unit, digit, &overlaps);
            }
        }
        links.add_weak_links();
        links
    }

    /// Links the two places of a digit, or any two parts of them that each lie in an overlap.
    fn join_places(&mut self, unit: usize, digit: usize, overlaps: &[u64]) {
        let search = self.search;
        let places = search.board.places(unit, digit);
        let mut split = |part: u64| {
            let ends = [part, places & !part].map(|part| (search.cells_at(unit, part), digit));
            self.join(ends, Some(unit));
        };
        if places.count_ones() == 2 {
            return split(1 << places.trailing_zeros());
        }
        for overlap in overlaps {
            let (part, rest) = (places & overlap, places & !overlap);
            if part != 0 && rest != 0 && overlaps.iter().any(|other| rest & !other == 0) {
                split(part);
            }
        }
    }

    fn join(&mut self, ends: [(Cells, usize); 2], unit: Option<usize>) {
        let [one, other] = ends.map(|(cells, digit)| self.node(cells, digit));
        for (from, to) in [(one, other), (other, one)] {
            let strong = &mut self.nodes[from].strong;
            if !strong.iter().any(|link| (link.to, link.unit) == (to, unit)) {
                strong.push(Strong { from, to, unit });
            }
        }
    }

    fn node(&mut self, cells: Cells, digit: usize) -> usize {
        if let Some(&known) = self.by_digit[digit].iter().find(|&&it| self.nodes[it].cells == cells)
        {
            return known;
        }
        let cell = cells.iter().next().filter(|&first| Cells::only(first) == cells);
        let seen = self.search.seeing(cells, digit);
        self.by_digit[digit].push(self.nodes.len());
        self.nodes.push(Node { digit, cells, cell, seen, strong: Vec::new(), weak: Vec::new() });
        self.nodes.len() - 1
    }

    fn add_weak_links(&mut self) {
        let mut by_cell = vec![Vec::new(); self.search.board.shape().cell_count()];
        for (index, node) in self.nodes.iter().enumerate() {
            node.cell.inspect(|&cell| by_cell[cell].push(index));
        }
        for index in 0..self.nodes.len() {
            let node = &self.nodes[index];
            let mut weak = self.by_digit[node.digit].clone();
            weak.retain(|&other| self.nodes[other].cells.is_within(&node.seen));
            if let Some(cell) = node.cell {
                weak.extend(by_cell[cell].iter().filter(|&&other| other != index));
            }
            self.nodes[index].weak = weak;
        }
    }

    /// The candidates that are false if either node is true.
    pub fn victims(&self, one: usize, other: usize) -> Vec<Candidate> {
        let (search, one, other) = (self.search, &self.nodes[one], &self.nodes[other]);
        let mut victims = Vec::new();
        if one.digit == other.digit && one.seen.meets(&other.seen) {
            victims = search.candidates(one.seen & other.seen, 1 << one.digit);
        }
        if one.cell.is_some() && one.cell == other.cell {
            victims.extend(search.candidates(one.cells, !(1 << one.digit | 1 << other.digit)));
        }
        for (own, far) in [(one, other), (other, one)] {
            if let Some(cell) = own.cell
                && own.digit != far.digit
                && far.seen.contains(cell)
            {
                victims.push(search.board.candidate(cell, far.digit));
            }
        }
        victims
    }

    /// `step` with a path as its pattern. The chain of a loop ends where it began.
    pub fn with_path(&self, mut step: Step, path: &[Strong], is_loop: bool) -> Step {
        let board = self.search.board;
        let claims = path.iter().flat_map(|link| [(link.from, None), (link.to, link.unit)]);
        let mut chain = Vec::new();
        for (node, unit) in claims.chain(is_loop.then_some((path[0].from, None))) {
            let candidates =
                self.search.candidates(self.nodes[node].cells, 1 << self.nodes[node].digit);
            candidates.iter().for_each(|&candidate| add_to_pattern(&mut step, candidate));
            let unit = unit.map(|unit| board.unit(unit));
            step.units.extend(unit.filter(|unit| !step.units.contains(unit)));
            let cells = candidates.iter().map(|candidate| candidate.cell).collect();
            chain.push(Inference {
                candidate: candidates[0],
                holds: chain.len() % 2 == 1,
                causes: Vec::from_iter(chain.len().checked_sub(1)),
                pattern: None,
                alternation: Some(Box::new(Alternation { cells, unit })),
            });
        }
        Step { chains: vec![chain], ..step }
    }
}

/// The positions of `unit` that it shares with each unit that crosses it.
fn overlaps(search: &Search<'_>, unit: usize) -> Vec<u64> {
    let mut overlaps = Vec::new();
    for Crossing { kind, first, shift, count, .. } in search.board.shape().crossings() {
        if kind == unit / search.board.side() {
            overlaps.extend((0..count).map(|index| first << (index * shift)));
        }
    }
    overlaps
}
