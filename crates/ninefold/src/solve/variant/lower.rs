//! Each rule in the builder's words. A new kind of rule is one more arm here.

use super::builder::Builder;
use super::digits::{self, Digits};
use super::link::Relation;
use super::model::Constraint;
use super::quota::Quota;
use super::set::Set;
use super::skyline::Skyline;
use super::table::Table;
use crate::Rule;
use crate::grid::rules::{Kind, Layout, MAX_SIDE};
use crate::grid::units::BOX;

/// Up to so many pieces with equal sums are compared each with each.
const FEW_PIECES: usize = 6;

pub(super) fn lower(layout: Layout<'_>) -> Builder {
    let mut builder = Builder::new(layout.shape.side());
    let mut lowering = Lowering { layout, to: &mut builder, clues: Vec::new() };
    lowering.units();
    layout.rules.iter().filter(|rule| !rule.is_lifted()).for_each(|rule| lowering.rule(rule));
    builder
}

#[cfg(feature = "logic")]
pub(super) fn lower_rule(layout: Layout<'_>, rule: &Rule, to: &mut Builder) {
    Lowering { layout, to, clues: Vec::new() }.rule(rule);
}

struct Lowering<'a> {
    layout: Layout<'a>,
    to: &'a mut Builder,
    /// The outside clues so far. Their tables are large, so none is built twice.
    clues: Vec<&'a Rule>,
}

impl<'a> Lowering<'a> {
    fn rule(&mut self, rule: &'a Rule) {
        let (layout, kind, numbers) = (self.layout, rule.kind(), rule.numbers());
        let (side, all) = (layout.shape.side(), self.to.all_digits());
        let (n, number, cells) = (side as i32, rule.number(side), &self.cells(rule)[..]);
        let successive = || cells.windows(2).map(|pair| [pair[0], pair[1]]);
        let third = |d: i32| i32::from(d > (n + 1) / 3) + i32::from(d > n - (n + 1) / 3);
        let is_ratio = |a: i32, b: i32| a == b * number || b == a * number;
        let dots = [Kind::WhiteDot, Kind::BlackDot];
        match kind {
            Kind::Jigsaw | Kind::NoBoxes => {}
            Kind::Diagonal | Kind::DiagonalUp | Kind::DiagonalDown | Kind::Disjoint => {
                self.groups(layout.units_added_by(kind));
            }
            Kind::Windoku => {
                self.groups(layout.units_added_by(kind));
                self.groups(self.hidden_windows());
            }
            Kind::AntiKnight => self.moves(&[[1, 2], [1, -2], [2, 1], [2, -1]]),
            Kind::AntiKing => self.moves(&[[1, 1], [1, -1]]),
            Kind::Nonconsecutive => self.unmarked(&[], |a, b| (a - b).abs() != 1),
            Kind::GlobalEntropy => self.squares_hold_three_classes(&third),
            Kind::GlobalMod => self.squares_hold_three_classes(&|digit| digit % 3),
            Kind::NegativeWhiteDot => self.unmarked(&dots, |a, b| (a - b).abs() != number),
            Kind::NegativeBlackDot => self.unmarked(&dots, |a, b| !is_ratio(a, b)),
            Kind::NegativeXv => {
                let totals = if numbers.is_empty() { &[5, 10] } else { numbers };
                self.unmarked(&[Kind::Xv], |a, b| !totals.contains(&(a + b)));
            }

            Kind::ExtraRegion => self.to.group(Set::of(cells)),
            Kind::Killer if numbers.is_empty() => self.to.group(Set::of(cells)),
            Kind::Killer => {
                self.to.differ(Set::of(cells));
                self.to.sum(times(1, cells), number);
            }
            Kind::Sum | Kind::LittleKiller => {
                let factors = numbers[1..].iter().copied().chain(std::iter::repeat(1));
                self.to.sum(cells.iter().copied().zip(factors), number);
            }
            Kind::Arrow => self.equal_sums(&[&cells[..1], &cells[1..]]),
            Kind::PillArrow => {
                let (pill, shaft) = cells.split_at(number as usize);
                let places = pill.iter().rev().copied().zip([-1, -10, -100, -1000]);
                self.to.sum(places.chain(times(1, shaft)), 0);
            }
            Kind::DoubleArrow => {
                let last = cells.len() - 1;
                self.equal_sums(&[&[cells[0], cells[last]], &cells[1..last]]);
            }

            Kind::WhiteDot => self.to.pairs(successive(), |a, b| (a - b).abs() == number),
            Kind::BlackDot => self.to.pairs(successive(), is_ratio),
            Kind::Xv => self.to.sum(times(1, cells), number),
            Kind::GreaterThan => self.to.pairs(successive(), |a, b| a > b),
            Kind::PairTable => {
                let mut partners = [0; 17];
                numbers
                    .chunks(2)
                    .for_each(|pair| partners[pair[1] as usize] |= digits::only(pair[0]));
                self.to
                    .relate(successive(), Relation::from_partners(side, |b| partners[b as usize]));
            }
            Kind::Clone => self.twins(cells.iter().zip(&cells[cells.len() / 2..])),

            Kind::Odd => self.each_holds(cells, |digit| digit % 2 == 1),
            Kind::Even => self.each_holds(cells, |digit| digit % 2 == 0),
            Kind::Candidates => self.each_holds(cells, |digit| numbers.contains(&digit)),
            Kind::Maximum => self.against_neighbours(kind, cells, |own, other| own > other),
            Kind::Minimum => self.against_neighbours(kind, cells, |own, other| own < other),
            Kind::Quadruple => {
                let count = |digit: i32| numbers.iter().filter(|&&other| other == digit).count();
                let demands = (1..=n).map(|digit| (digits::only(digit), count(digit)));
                let demands = demands.filter(|&(_, count)| count > 0).collect();
                let cells = [cells[0], cells[1], cells[2], cells[3]];
                self.to.model.add(Constraint::Quota(Quota { cells, demands }));
            }
            Kind::RowIndexer | Kind::ColumnIndexer | Kind::BoxIndexer => {
                Set::of(cells).for_each(|cell| self.indexer(kind, cell));
            }

            Kind::Thermo => {
                self.to.pairs(successive(), |a, b| a < b);
                self.to.group(Set::of(cells));
            }
            Kind::SlowThermo => self.to.pairs(successive(), |a, b| a <= b),
            Kind::Whisper => self.to.pairs(successive(), |a, b| (a - b).abs() >= number),
            Kind::Palindrome => self.twins(cells[..cells.len() / 2].iter().zip(cells.iter().rev())),
            Kind::Renban => self.sets(cells, |size, visit| {
                (0..=n - size).for_each(|below| visit(digits::up_to(size) << below));
            }),
            Kind::Nabner => self.sets(cells, |size, visit| spaced_sets(0, all, size, visit)),
            Kind::Between => {
                self.inner_cells(cells, |low, high| digits::up_to(high - 1) & !digits::up_to(low))
            }
            Kind::Lockout => {
                let ends = [cells[0], cells[cells.len() - 1]];
                self.to.pairs([ends].into_iter(), |a, b| (a - b).abs() >= number);
                self.inner_cells(cells, |low, high| digits::up_to(low - 1) | !digits::up_to(high));
            }
            Kind::RegionSum => {
                let region = |&cell: &u8| layout.region_of(cell.into());
                self.equal_sums(&Vec::from_iter(cells.chunk_by(|a, b| region(a) == region(b))));
            }
            Kind::Entropic => self.classes_differ(cells, 3, &third),
            Kind::Modular => self.classes_differ(cells, number as usize, &|digit| digit % number),
            Kind::Zipper => {
                let half = cells.len() / 2;
                let pairs =
                    Vec::from_iter((0..half).map(|at| [cells[at], cells[cells.len() - 1 - at]]));
                let middle = (cells.len() % 2 == 1).then(|| &cells[half..=half]);
                self.equal_sums(&Vec::from_iter(pairs.iter().map(|pair| &pair[..]).chain(middle)));
            }

            Kind::Sandwich | Kind::XSum if self.is_second_clue(rule) => {}
            Kind::Sandwich => self.sandwich(cells, number),
            Kind::XSum => self.x_sum(cells, number),
            Kind::Skyscraper if (1..=n).contains(&number) => {
                let (cells, seen) = (cells.to_vec(), number as usize);
                self.to.model.add(Constraint::Skyline(Skyline { cells, seen }));
            }
            Kind::Skyscraper => self.to.contradict(),
            Kind::NumberedRoom => self.points(cells[0], cells.iter().copied(), number, true),
        }
    }

    fn cells(&self, rule: &Rule) -> Vec<u8> {
        rule.cells().iter().map(|cell| cell.index(self.layout.shape) as u8).collect()
    }

    fn units(&mut self) {
        let side = self.layout.shape.side();
        let mut units = [Set::EMPTY; 3 * MAX_SIDE];
        for row in 0..side {
            for column in 0..side {
                let cell = row * side + column;
                let region = self.layout.region_of(cell).map(|region| 2 * side + region);
                let own = [row, side + column].into_iter().chain(region);
                own.for_each(|unit| units[unit].insert(cell as u8));
            }
        }
        units[..3 * side].iter().for_each(|&unit| self.to.group(unit));
    }

    fn groups(&mut self, groups: Vec<Vec<usize>>) {
        for group in groups {
            self.to.group(group.into_iter().map(|cell| cell as u8).collect());
        }
    }

    /// The lines through the windows, and those between them, cut the grid into more groups.
    fn hidden_windows(&self) -> Vec<Vec<usize>> {
        let (side, size) = (self.layout.shape.side(), self.layout.shape.box_rows());
        if size * size != side {
            return Vec::new();
        }
        let band =
            |line: usize| if line.is_multiple_of(size + 1) { 0 } else { line / (size + 1) + 1 };
        let mut groups = vec![Vec::new(); side];
        for cell in 0..side * side {
            groups[band(cell / side) * size + band(cell % side)].push(cell);
        }
        groups
    }

    fn moves(&mut self, moves: &[[isize; 2]]) {
        for [from, to] in self.layout.pairs(moves) {
            self.to.model.make_peers(from as u8, to as u8);
        }
    }

    fn each_holds(&mut self, cells: &[u8], holds: impl Fn(i32) -> bool) {
        let allowed = digits::such_that(self.to.all_digits(), holds);
        cells.iter().for_each(|&cell| self.to.allow(cell, allowed));
    }

    fn twins<'c>(&mut self, pairs: impl Iterator<Item = (&'c u8, &'c u8)>) {
        let equality = Relation::from_partners(self.layout.shape.side(), digits::only);
        self.to.relate(pairs.map(|(&a, &b)| [a, b]), equality);
    }

    /// The cells of each rule of these kinds, lifted or not.
    fn marks(&self, kinds: &[Kind]) -> Vec<Set> {
        let rules = self.layout.rules.iter().filter(|rule| kinds.contains(&rule.kind()));
        let cell = |cell: &crate::Cell| cell.index(self.layout.shape) as u8;
        rules.map(|rule| rule.cells().iter().map(cell).collect()).collect()
    }

    fn neighbours(&self) -> impl Iterator<Item = [u8; 2]> + use<> {
        self.layout.neighbours().into_iter().map(|pair| pair.map(|cell| cell as u8))
    }

    fn unmarked(&mut self, kinds: &[Kind], holds: impl Fn(i32, i32) -> bool) {
        let mut marked = vec![Set::EMPTY; self.layout.shape.cell_count()];
        for mark in self.marks(kinds) {
            mark.for_each(|cell| marked[usize::from(cell)] |= mark);
        }
        let pairs = self.neighbours().filter(|&[a, b]| !marked[usize::from(a)].contains(b));
        self.to.pairs(pairs, holds);
    }

    fn against_neighbours(&mut self, kind: Kind, cells: &[u8], holds: impl Fn(i32, i32) -> bool) {
        let marked = self.marks(&[kind]).into_iter().fold(Set::EMPTY, |all, mark| all | mark);
        let (cells, pairs) =
            (Set::of(cells), self.neighbours().flat_map(|[a, b]| [[a, b], [b, a]]));
        let binds = |&[own, other]: &[u8; 2]| cells.contains(own) && !marked.contains(other);
        self.to.pairs(pairs.filter(binds), holds);
    }

    fn squares_hold_three_classes(&mut self, class: &dyn Fn(i32) -> i32) {
        let members =
            |wanted| digits::such_that(self.to.all_digits(), |digit| class(digit) == wanted);
        let demands = [0, 1, 2].map(|wanted| (members(wanted), 1));
        for [first, last] in self.layout.pairs(&[[1, 1]]) {
            let cells = [first, first + 1, last - 1, last].map(|cell| cell as u8);
            self.to.model.add(Constraint::Quota(Quota { cells, demands: demands.to_vec() }));
        }
    }

    /// Among `span` successive cells no class comes twice. There are no more classes than that, so
    /// they come round in a fixed order.
    fn classes_differ(&mut self, cells: &[u8], span: usize, class: &dyn Fn(i32) -> i32) {
        if span.min(cells.len()) > self.layout.shape.side() {
            return self.to.contradict();
        }
        let apart =
            |distance: usize| cells.windows(distance + 1).map(move |run| [run[0], run[distance]]);
        self.to.pairs((1..span.min(cells.len())).flat_map(apart), |a, b| class(a) != class(b));
        self.to.pairs(apart(span), |a, b| class(a) == class(b));
    }

    fn equal_sums(&mut self, pieces: &[&[u8]]) {
        let Some(shortest) = (0..pieces.len()).min_by_key(|&at| pieces[at].len()) else { return };
        let compares_all = pieces[shortest].len() > 1 && pieces.len() <= FEW_PIECES;
        for second in 0..pieces.len() {
            for first in
                (0..second).filter(|&first| compares_all || [first, second].contains(&shortest))
            {
                let [short, long] =
                    if second == shortest { [second, first] } else { [first, second] };
                let [short, long] = [pieces[short], pieces[long]];
                self.to.sum(times(1, long).chain(times(-1, short)), 0);
                // A sum of several digits is higher than each of them.
                if let ([circle], [_, _, ..]) = (short, long) {
                    let others = long.iter().filter(|&cell| cell != circle);
                    others.for_each(|&cell| self.to.model.make_peers(cell, *circle));
                }
            }
        }
    }

    /// The cells differ, and hold one of the sets that `list` visits when given their number.
    fn sets(&mut self, cells: &[u8], list: impl Fn(i32, &mut dyn FnMut(Digits))) {
        let set = Set::of(cells);
        if !self.to.differ(set) {
            return;
        }
        let cells = set.to_vec();
        let mut table = Table::new(&[&cells], true);
        list(cells.len() as i32, &mut |set| table.push(&[set]));
        self.to.table(table);
    }

    /// `allowed` gives the digits of the inner cells from the lower and the higher end.
    fn inner_cells(&mut self, cells: &[u8], allowed: impl Fn(i32, i32) -> Digits) {
        let [first, ref inner @ .., last] = *cells else { return };
        if inner.is_empty() {
            return;
        }
        let (mut table, side) =
            (Table::new(&[&[first], &[last], inner], false), self.to.model.side);
        for (a, b) in (1..=side as i32).flat_map(|a| (1..=side as i32).map(move |b| (a, b))) {
            let allowed = allowed(a.min(b), a.max(b)) & self.to.all_digits();
            if allowed != 0 && (a != b || !self.to.model.are_peers(first, last)) {
                table.push(&[digits::only(a), digits::only(b), allowed]);
            }
        }
        self.to.table(table);
    }

    fn indexer(&mut self, kind: Kind, cell: u8) {
        let (shape, side) = (self.layout.shape, self.layout.shape.side());
        let (row, column) = (usize::from(cell) / side, usize::from(cell) % side);
        let targets: Vec<usize> = match kind {
            Kind::RowIndexer => (0..side).map(|row| row * side + column).collect(),
            Kind::ColumnIndexer => (0..side).map(|column| row * side + column).collect(),
            _ => shape.cells_of(BOX, shape.box_at(row, column)).collect(),
        };
        let place = targets.iter().take_while(|&&target| target != usize::from(cell)).count();
        let is_house = kind != Kind::BoxIndexer || self.layout.has_boxes();
        self.points(cell, targets.into_iter().map(|cell| cell as u8), place as i32 + 1, is_house);
    }

    /// The digit of `cell` says which of `targets` holds `wanted`. In a house no other does.
    fn points(&mut self, cell: u8, targets: impl Iterator<Item = u8>, wanted: i32, is_house: bool) {
        for (target, pointer) in targets.zip(digits::each(self.to.all_digits())) {
            let if_wanted = if is_house { pointer } else { Digits::MAX };
            let partners = |digit: i32| if digit == wanted { if_wanted } else { !pointer };
            let relation = Relation::from_partners(self.layout.shape.side(), partners);
            self.to.relate([[cell, target]].into_iter(), relation);
        }
    }

    /// Whether the place of this clue has one of its kind already. They must agree.
    fn is_second_clue(&mut self, rule: &'a Rule) -> bool {
        let is_alike = |clue: &&&Rule| clue.kind() == rule.kind() && clue.cells() == rule.cells();
        match self.clues.iter().find(is_alike) {
            None => self.clues.push(rule),
            Some(&clue) if clue == rule => return true,
            Some(_) => {
                self.to.contradict();
                return true;
            }
        }
        false
    }

    fn sandwich(&mut self, cells: &[u8], total: i32) {
        let (side, mut table) = (cells.len(), Table::new(&Vec::from_iter(cells.chunks(1)), true));
        let crusts = 1 | digits::only(side as i32);
        let others = self.to.all_digits() & !crusts;
        for size in 0..=side - 2 {
            digits::sets_with_sum(others, size, total, &mut |filling| {
                for start in 0..side - size - 1 {
                    let mut row = [others & !filling; 16];
                    row[start..=start + size + 1].fill(crusts);
                    row[start + 1..][..size].fill(filling);
                    table.push(&row);
                }
            });
        }
        self.to.table(table);
    }

    fn x_sum(&mut self, cells: &[u8], total: i32) {
        let mut table = Table::new(&Vec::from_iter(cells.chunks(1)), true);
        for size in 1..=cells.len() {
            let first = digits::only(size as i32);
            let others = self.to.all_digits() & !first;
            digits::sets_with_sum(others, size - 1, total - size as i32, &mut |set| {
                let mut row = [others & !set; 16];
                row[..size].fill(set);
                row[0] = first;
                table.push(&row);
            });
        }
        self.to.table(table);
    }
}

fn times(factor: i32, cells: &[u8]) -> impl Iterator<Item = (u8, i32)> {
    cells.iter().map(move |&cell| (cell, factor))
}

/// Visits every way to add `size` digits of `pool` to `chosen` so that no two are consecutive.
fn spaced_sets(chosen: Digits, pool: Digits, size: i32, visit: &mut dyn FnMut(Digits)) {
    if size == 0 {
        return visit(chosen);
    }
    for digit in digits::each(pool) {
        let higher = pool & !digits::up_to(digits::lowest(digit) + 1);
        spaced_sets(chosen | digit, higher, size - 1, visit);
    }
}
