//! Constraints that follow from the stated ones, but that no single one of them shows. They cost
//! more to find than most puzzles take to solve, so they wait until a short search has failed.

use std::collections::HashSet;

use super::board::Board;
use super::builder::{Builder, Equation};
use super::digits;
use super::knob;
use super::model::Constraint;
use super::set::Set;
use super::sum::Term;
use super::table::Table;

/// The most unions of regions that are tried.
const MAX_UNIONS: usize = 600;
/// The most stated sums that are used.
const MAX_SUMS: usize = 256;

/// `board` must hold for all that is still to be searched.
pub(super) fn derive(builder: &mut Builder, board: &mut Board) {
    let stated = builder.equations.iter().filter_map(Balance::of).take(MAX_SUMS);
    let mut stated = Vec::from_iter(stated);
    let side = builder.model.side;
    let house_total = digits::sum(builder.all_digits());
    let (lines, regions) = builder.houses.split_at(2 * side);
    let mut areas = Vec::from_iter(lines.chunks(side).flat_map(runs));
    if stated.is_empty() {
        return;
    }
    areas.extend(unions(&regions[..regions.len().min(side)], &stated));
    areas.extend(regions.iter().skip(side));
    areas.sort_unstable();
    areas.dedup();
    stated.sort_by_key(|sum| std::cmp::Reverse(sum.plus.len()));

    let mut found = Vec::new();
    for area in areas {
        let total = house_total * (area.len() / side) as i32;
        leftovers(Balance { plus: area, total, ..Balance::default() }, &stated, &mut |rest| {
            found.push(rest.without_fixed_cells(board));
        });
    }
    let mut known = HashSet::new();
    known.extend(stated.iter().map(|sum| sum.without_fixed_cells(board)));
    for balance in found {
        if balance.size() <= knob(0, 9) as usize && known.insert(balance) {
            let equation = balance.equation();
            if is_worth_its_cost(builder, &equation, board) {
                builder.build(&equation);
            }
        }
    }
    if knob(1, 1) == 1 {
        add_rests_of_houses(builder, board);
    }
    builder.hand_over(board);
}

/// A sum with small factors, as sets: `plus + double − minus = total`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Balance {
    plus: Set,
    /// Those of `plus` that count twice.
    double: Set,
    minus: Set,
    total: i32,
}

impl Balance {
    fn of(equation: &Equation) -> Option<Self> {
        let mut balance = Self { total: equation.total, ..Self::default() };
        for &Term { cell, factor } in &equation.terms {
            match factor {
                1 => balance.plus.insert(cell),
                -1 => balance.minus.insert(cell),
                _ => return None,
            }
        }
        Some(balance)
    }

    fn size(&self) -> usize {
        (self.plus | self.minus).len()
    }

    /// `None` if a factor would grow too large. `other` has no doubles.
    fn less(self, other: &Self) -> Option<Self> {
        if other.plus.meets(self.minus) || other.minus.meets(self.double) {
            return None;
        }
        Some(Self {
            plus: (self.plus - other.plus) | self.double | (other.minus - self.minus),
            double: (self.double - other.plus) | (self.plus & other.minus),
            minus: (self.minus - other.minus) | (other.plus - self.plus),
            total: self.total - other.total,
        })
    }

    /// It also comes with the sign that has more cells as `plus`, so that equal sums look alike.
    fn without_fixed_cells(self, board: &Board) -> Self {
        let fixed_sum = |cells: Set| -> i32 {
            (cells - board.open).iter().map(|cell| digits::lowest(board.get(cell))).sum()
        };
        let total =
            self.total - fixed_sum(self.plus) - fixed_sum(self.double) + fixed_sum(self.minus);
        let [plus, double, minus] =
            [self.plus, self.double, self.minus].map(|set| set & board.open);
        if double.is_empty() && plus < minus {
            return Self { plus: minus, double, minus: plus, total: -total };
        }
        Self { plus, double, minus, total }
    }

    fn equation(&self) -> Equation {
        let plus = self
            .plus
            .iter()
            .map(|cell| Term { cell, factor: 1 + i32::from(self.double.contains(cell)) });
        let terms = plus.chain(self.minus.iter().map(|cell| Term { cell, factor: -1 })).collect();
        Equation { terms, total: self.total }
    }
}

/// The cells of every run of neighbouring lines.
fn runs(lines: &[Set]) -> impl Iterator<Item = Set> {
    (0..lines.len()).flat_map(|first| {
        lines[first..].iter().scan(Set::EMPTY, |run, &line| {
            *run |= line;
            Some(*run)
        })
    })
}

/// The unions of regions that sums tie together, the small ones first.
fn unions(regions: &[Set], sums: &[Balance]) -> Vec<Set> {
    let touched = |cells: Set| {
        (0..regions.len()).fold(0_u16, |all, at| all | u16::from(regions[at].meets(cells)) << at)
    };
    let mut ties = vec![0; regions.len()];
    for touched in sums.iter().map(|sum| touched(sum.plus | sum.minus)) {
        digits::each(touched).for_each(|region| ties[region.trailing_zeros() as usize] |= touched);
    }
    let mut is_listed = vec![false; 1 << regions.len()];
    let mut list =
        Vec::from_iter((0..regions.len()).map(|at| (1_u16 << at, ties[at], regions[at])));
    let mut next = 0;
    while let Some(&(members, tied, cells)) = list.get(next).filter(|_| list.len() < MAX_UNIONS) {
        for region in digits::each(tied & !members) {
            let at = region.trailing_zeros() as usize;
            if !std::mem::replace(&mut is_listed[usize::from(members | region)], true) {
                list.push((members | region, tied | ties[at], cells | regions[at]));
            }
        }
        next += 1;
    }
    // Regions must not overlap if their totals are to add up.
    let side = regions.first().map_or(0, Set::len);
    list.retain(|&(members, _, cells)| cells.len() == side * digits::count(members));
    list.into_iter().map(|(.., cells)| cells).collect()
}

/// Takes the stated sums from an area's total, and visits what is left: the cells inside that
/// no inner sum covers, the cells outside of the sums that stick out, and the shortest mix.
fn leftovers(area: Balance, sums: &[Balance], visit: &mut impl FnMut(Balance)) {
    let mut inside = area;
    for sum in sums {
        if sum.plus.is_within(inside.plus) && sum.minus.is_within(area.plus) {
            inside = inside.less(sum).unwrap_or(inside);
        }
    }
    let (mut mixed, mut outside) = (inside, inside);
    for sum in sums
        .iter()
        .filter(|sum| sum.plus.meets(inside.plus) && !(sum.plus | sum.minus).is_within(area.plus))
    {
        mixed = mixed.less(sum).filter(|less| less.size() < mixed.size()).unwrap_or(mixed);
        if sum.plus.meets(outside.plus) {
            outside = outside.less(sum).unwrap_or(outside);
        }
    }
    let limit = 16;
    for rest in [inside, mixed, outside] {
        if rest != area && rest.size() <= limit {
            visit(rest);
        }
    }
}

/// A sum pays if it is short, if its cells all differ, or if its total is near an extreme.
fn is_worth_its_cost(builder: &Builder, equation: &Equation, board: &Board) -> bool {
    let size = equation.terms.len();
    if size <= knob(2, 4) as usize {
        return true;
    }
    let cliques = builder.cliques(&equation.terms);
    if cliques.len() == 1 {
        return true;
    }
    let (mut above, mut below) = (equation.total, -equation.total);
    for clique in &cliques {
        let pool = clique.cells.iter().fold(0, |pool, &cell| pool | board.get(cell));
        let values = || digits::each(pool).map(digits::lowest);
        let spare = digits::count(pool).saturating_sub(clique.cells.len());
        let sums: [i32; 2] = [values().take(clique.cells.len()).sum(), values().skip(spare).sum()];
        let [low, high] = sums.map(|sum| sum * clique.factor);
        above -= low.min(high);
        below += low.max(high);
    }
    above.min(below) <= knob(3, 8) || size <= knob(4, 5) as usize && cliques.len() <= 2
}

/// A set of digits can fill a cage only if the other digits can fill the rest of its house.
fn add_rests_of_houses(builder: &mut Builder, board: &Board) {
    let all = builder.all_digits();
    for number in 0..builder.model.constraints.len() {
        let Constraint::Table(cage) = &builder.model.constraints[number] else { continue };
        let cells = Set::of(&cage.cells);
        if !cage.fills
            || cage.columns.iter().any(|&column| column != 0)
            || (cells & board.open).len() < knob(5, 3) as usize
        {
            continue;
        }
        let houses =
            builder.houses.iter().filter(|&&house| cells.is_within(house) && cells != house);
        let tables = Vec::from_iter(houses.take(2).map(|&house| {
            let mut table =
                Table::new(&[&cage.cells, &Vec::from_iter((house - cells).iter())], true);
            let sets = (0..cage.row_count()).map(|row| cage.mask(row, 0));
            let fits = |&set: &u16| cage.cells.iter().all(|&cell| board.get(cell) & set != 0);
            sets.filter(fits).for_each(|set| table.push(&[set, all & !set]));
            table
        }));
        let mut tables = tables.into_iter();
        if knob(6, 1) == 1
            && let Some(first) = tables.next()
        {
            builder.model.replace(number, Constraint::Table(first));
        }
        tables.for_each(|table| builder.table(table));
    }
}
