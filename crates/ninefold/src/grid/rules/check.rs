//! What each rule means, written as plainly as can be. The engine shares none of it, and is tested
//! against it.

use super::{HAS_VARIANTS, Kind, Layout, Rule};
use crate::grid::units::BOX;

impl Layout<'_> {
    /// Whether `digits`, with 0 for a blank, break neither a unit nor a rule.
    pub fn allows(self, digits: &[u8]) -> bool {
        self.faults(digits).is_empty()
    }

    /// The cells that break a unit or any rule, in reading order.
    pub fn broken_cells(self, digits: &[u8]) -> Vec<usize> {
        let faults = self.faults(digits);
        (0..digits.len()).filter(|cell| faults.contains(cell)).collect()
    }

    fn faults(self, digits: &[u8]) -> Vec<usize> {
        let mut check = Check { layout: self, digits, broken: Vec::new() };
        self.units().iter().for_each(|unit| check.all_differ(unit));
        let rules = self.rules.iter().filter(|rule| !rule.is_lifted());
        rules.for_each(|rule| check.rule(rule));
        check.broken
    }

    /// The cells that break `rule`, in reading order. A demand is judged only when all its cells
    /// are filled: two cells of a cage can clash, but its total waits for the last.
    pub fn cells_that_break(self, rule: &Rule, digits: &[u8]) -> Vec<usize> {
        let mut check = Check { layout: self, digits, broken: Vec::new() };
        check.rule(rule);
        (0..digits.len()).filter(|cell| check.broken.contains(cell)).collect()
    }
}

struct Check<'a> {
    layout: Layout<'a>,
    digits: &'a [u8],
    broken: Vec<usize>,
}

impl Check<'_> {
    fn rule(&mut self, rule: &Rule) {
        if !HAS_VARIANTS {
            return;
        }
        let (layout, kind, numbers) = (self.layout, rule.kind(), rule.numbers());
        let side = layout.shape.side();
        let (n, number, cells) = (side as i32, rule.number(side), &layout.cells(rule)[..]);
        let sum = |digits: &[i32]| digits.iter().sum::<i32>();
        let third = |d: i32| i32::from(d > (n + 1) / 3) + i32::from(d > n - (n + 1) / 3);
        let is_ratio = |a: i32, b: i32| a == b * number || b == a * number;
        let dots = [Kind::WhiteDot, Kind::BlackDot];
        match kind {
            // `Layout::units` has the regions.
            Kind::Jigsaw | Kind::NoBoxes => {}
            Kind::Diagonal
            | Kind::DiagonalUp
            | Kind::DiagonalDown
            | Kind::Windoku
            | Kind::Disjoint => {
                layout.units_added_by(kind).iter().for_each(|unit| self.all_differ(unit));
            }
            Kind::AntiKnight => {
                self.pairs(&layout.pairs(&[[1, 2], [1, -2], [2, 1], [2, -1]]), &|a, b| a != b);
            }
            Kind::AntiKing => self.pairs(&layout.pairs(&[[1, 1], [1, -1]]), &|a, b| a != b),
            Kind::Nonconsecutive => self.pairs(&layout.neighbours(), &|a, b| (a - b).abs() != 1),
            Kind::GlobalEntropy => self.squares_hold_three_classes(&third),
            Kind::GlobalMod => self.squares_hold_three_classes(&|digit| digit % 3),
            Kind::NegativeWhiteDot => self.unmarked(&dots, &|a, b| (a - b).abs() != number),
            Kind::NegativeBlackDot => self.unmarked(&dots, &|a, b| !is_ratio(a, b)),
            Kind::NegativeXv => {
                let totals = if numbers.is_empty() { &[5, 10] } else { numbers };
                self.unmarked(&[Kind::Xv], &|a, b| !totals.contains(&(a + b)));
            }

            Kind::ExtraRegion => self.all_differ(cells),
            Kind::Killer => {
                self.all_differ(cells);
                self.demand(cells, &|d| numbers.is_empty() || sum(d) == number);
            }
            Kind::Sum | Kind::LittleKiller => self.demand(cells, &|d| {
                let factor = |place: usize| numbers.get(place + 1).copied().unwrap_or(1);
                (0..d.len()).map(|place| d[place] * factor(place)).sum::<i32>() == number
            }),
            Kind::Arrow => self.demand(cells, &|d| d[0] == sum(&d[1..])),
            Kind::PillArrow => self.demand(cells, &|d| {
                let (pill, shaft) = d.split_at(number as usize);
                pill.iter().fold(0, |value, digit| 10 * value + digit) == sum(shaft)
            }),
            Kind::DoubleArrow => self.demand(cells, &|d| sum(d) == 2 * (d[0] + d[d.len() - 1])),

            Kind::WhiteDot => self.successive(cells, &|a, b| (a - b).abs() == number),
            Kind::BlackDot => self.successive(cells, &is_ratio),
            Kind::Xv => self.successive(cells, &|a, b| a + b == number),
            Kind::GreaterThan => self.successive(cells, &|a, b| a > b),
            Kind::PairTable => {
                self.successive(cells, &|a, b| numbers.chunks(2).any(|pair| pair == [a, b]));
            }
            Kind::Clone => {
                let (originals, copies) = cells.split_at(cells.len() / 2);
                for (&original, &copy) in originals.iter().zip(copies) {
                    self.pairs(&[[original, copy]], &|a, b| a == b);
                }
            }

            Kind::Odd => self.windows(cells, 1, &|d| d[0] % 2 == 1),
            Kind::Even => self.windows(cells, 1, &|d| d[0] % 2 == 0),
            Kind::Candidates => self.windows(cells, 1, &|d| numbers.contains(&d[0])),
            Kind::Maximum => self.against_neighbours(rule, &|own, other| own > other),
            Kind::Minimum => self.against_neighbours(rule, &|own, other| own < other),
            Kind::Quadruple => self.demand(cells, &|d| {
                let count = |list: &[i32], digit: i32| list.iter().filter(|&&d| d == digit).count();
                numbers.iter().all(|&digit| count(d, digit) >= count(numbers, digit))
            }),
            Kind::RowIndexer | Kind::ColumnIndexer | Kind::BoxIndexer => {
                cells.iter().for_each(|&cell| self.indexer(kind, cell));
            }

            Kind::Thermo => self.successive(cells, &|a, b| a < b),
            Kind::SlowThermo => self.successive(cells, &|a, b| a <= b),
            Kind::Whisper => self.successive(cells, &|a, b| (a - b).abs() >= number),
            Kind::Palindrome => {
                for (&cell, &mirrored) in cells.iter().zip(cells.iter().rev()) {
                    self.pairs(&[[cell, mirrored]], &|a, b| a == b);
                }
            }
            Kind::Renban => {
                let length =
                    (0..cells.len()).filter(|&at| !cells[..at].contains(&cells[at])).count();
                self.all_pairs(cells, &|a, b| a != b && (a - b).abs() < length as i32);
            }
            Kind::Nabner => self.all_pairs(cells, &|a, b| (a - b).abs() >= 2),
            Kind::Between => {
                self.inner_cells(cells, &|low, high, digit| low < digit && digit < high)
            }
            Kind::Lockout => {
                self.pairs(&[[cells[0], cells[cells.len() - 1]]], &|a, b| (a - b).abs() >= number);
                self.inner_cells(cells, &|low, high, digit| digit < low || high < digit);
            }
            Kind::RegionSum => self.demand(cells, &|mut d| {
                let pieces = cells.chunk_by(|&a, &b| layout.region_of(a) == layout.region_of(b));
                let totals =
                    Vec::from_iter(pieces.map(|piece| d.split_off(..piece.len()).map(sum)));
                totals.iter().all(|total| *total == totals[0])
            }),
            Kind::Entropic => self.classes_differ(cells, 3, &third),
            Kind::Modular => self.classes_differ(cells, number as usize, &|digit| digit % number),
            Kind::Zipper => self.demand(cells, &|d| {
                let total = |at: usize| d[at] + d[d.len() - 1 - at];
                let middle = (d.len() % 2 == 1).then(|| d[d.len() / 2]);
                (0..d.len() / 2).all(|at| total(at) == middle.unwrap_or(total(0)))
            }),

            Kind::Sandwich => self.demand(cells, &|d| {
                let mut pieces = d.split(|&digit| digit == 1 || digit == n);
                pieces.nth(1).map(sum) == Some(number)
            }),
            Kind::XSum => self.demand(cells, &|d| sum(&d[..d[0] as usize]) == number),
            Kind::Skyscraper => self.demand(cells, &|d| {
                let is_seen = |&at: &usize| d[..at].iter().all(|&before| before < d[at]);
                (0..d.len()).filter(is_seen).count() == number as usize
            }),
            Kind::NumberedRoom => self.demand(cells, &|d| d[d[0] as usize - 1] == number),
        }
    }

    fn demand(&mut self, cells: &[usize], holds: &dyn Fn(&[i32]) -> bool) {
        if cells.iter().all(|&cell| self.digits[cell] != 0)
            && !holds(&Vec::from_iter(cells.iter().map(|&cell| i32::from(self.digits[cell]))))
        {
            self.broken.extend(cells);
        }
    }

    fn windows(&mut self, cells: &[usize], length: usize, holds: &dyn Fn(&[i32]) -> bool) {
        cells.windows(length).for_each(|window| self.demand(window, holds));
    }

    fn pairs(&mut self, pairs: &[[usize; 2]], holds: &dyn Fn(i32, i32) -> bool) {
        for pair in pairs {
            let [a, b] = pair.map(|cell| i32::from(self.digits[cell]));
            if a != 0 && b != 0 && !holds(a, b) {
                self.broken.extend(pair);
            }
        }
    }

    fn successive(&mut self, cells: &[usize], holds: &dyn Fn(i32, i32) -> bool) {
        cells.windows(2).for_each(|pair| self.pairs(&[[pair[0], pair[1]]], holds));
    }

    /// Any two different cells.
    fn all_pairs(&mut self, cells: &[usize], holds: &dyn Fn(i32, i32) -> bool) {
        for (at, &second) in cells.iter().enumerate() {
            for &first in cells[..at].iter().filter(|&&first| first != second) {
                self.pairs(&[[first, second]], holds);
            }
        }
    }

    fn all_differ(&mut self, cells: &[usize]) {
        self.all_pairs(cells, &|a, b| a != b);
    }

    /// Any two cells among `span` successive ones.
    fn classes_differ(&mut self, cells: &[usize], span: usize, class: &dyn Fn(i32) -> i32) {
        for (at, &second) in cells.iter().enumerate() {
            for &first in &cells[(at + 1).saturating_sub(span)..at] {
                self.pairs(&[[first, second]], &|a, b| class(a) != class(b));
            }
        }
    }

    fn squares_hold_three_classes(&mut self, class: &dyn Fn(i32) -> i32) {
        for [first, last] in self.layout.pairs(&[[1, 1]]) {
            self.demand(&[first, first + 1, last - 1, last], &|digits| {
                (0..3).all(|wanted| digits.iter().any(|&digit| class(digit) == wanted))
            });
        }
    }

    /// `holds` is given the lower end, the higher end and an inner digit.
    fn inner_cells(&mut self, cells: &[usize], holds: &dyn Fn(i32, i32, i32) -> bool) {
        let [first, ref inner @ .., last] = *cells else { return };
        for &cell in inner {
            self.demand(&[first, last, cell], &|d| holds(d[0].min(d[1]), d[0].max(d[1]), d[2]));
        }
    }

    /// Whether one rule of these kinds names all of `cells`.
    fn is_marked(&self, kinds: &[Kind], cells: &[usize]) -> bool {
        let names = |rule: &Rule, cell: usize| {
            rule.cells().iter().any(|named| named.index(self.layout.shape) == cell)
        };
        let mut marks = self.layout.rules.iter().filter(|rule| kinds.contains(&rule.kind()));
        marks.any(|rule| cells.iter().all(|&cell| names(rule, cell)))
    }

    fn unmarked(&mut self, marks: &[Kind], holds: &dyn Fn(i32, i32) -> bool) {
        let mut pairs = self.layout.neighbours();
        pairs.retain(|pair| !self.is_marked(marks, pair));
        self.pairs(&pairs, holds);
    }

    fn against_neighbours(&mut self, rule: &Rule, holds: &dyn Fn(i32, i32) -> bool) {
        let cells = self.layout.cells(rule);
        for [own, other] in self.layout.neighbours().into_iter().flat_map(|[a, b]| [[a, b], [b, a]])
        {
            if cells.contains(&own) && !self.is_marked(&[rule.kind()], &[other]) {
                self.pairs(&[[own, other]], holds);
            }
        }
    }

    fn indexer(&mut self, kind: Kind, cell: usize) {
        let (shape, side) = (self.layout.shape, self.layout.shape.side());
        let Some(pointed) = usize::from(self.digits[cell]).checked_sub(1) else { return };
        let (row, column) = (cell / side, cell % side);
        let (target, place) = match kind {
            Kind::RowIndexer => (pointed * side + column, row),
            Kind::ColumnIndexer => (row * side + pointed, column),
            _ => {
                let cells = Vec::from_iter(shape.cells_of(BOX, shape.box_at(row, column)));
                (cells[pointed], cells.iter().take_while(|&&other| other != cell).count())
            }
        };
        self.pairs(&[[cell, target]], &|_, digit| digit == place as i32 + 1);
    }
}
