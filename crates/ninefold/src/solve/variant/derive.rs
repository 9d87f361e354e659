//! Constraints that follow from the stated ones, but that no single one of them shows. They cost
//! more to find than most puzzles take to solve, so they wait until a short search has failed.

use std::collections::HashSet;

use super::balance::Balance;
use super::board::Board;
use super::builder::{Builder, Equation};
use super::digits;
use super::model::Constraint;
use super::set::Set;
use super::sum::Clique;
use super::table::Table;

/// The most unions of regions that are tried.
const MAX_UNIONS: usize = 600;
/// The most stated sums that are used.
const MAX_SUMS: usize = 256;
/// The most sums that are tried in pairs.
const MAX_MERGED: usize = 16;
/// The most open cells in a derived sum.
const MAX_CELLS: usize = 10;

/// Adds what pays at once, and returns the looser sums that pay only in a long search. `board` must
/// hold for all that is still to be searched.
pub(super) fn derive(builder: &mut Builder, board: &Board) -> Vec<Equation> {
    let stated = builder.equations.iter().filter_map(Balance::of).take(MAX_SUMS);
    let (mut stated, mut loose) = (Vec::from_iter(stated), Vec::new());
    if stated.is_empty() {
        return loose;
    }
    stated.sort_by_key(|sum| std::cmp::Reverse(sum.plus.len()));
    for equation in innies_and_outies(builder, &stated, board).iter().map(Balance::equation) {
        let cliques = builder.cliques(&equation.terms);
        // A sum tells most if it is short, if its cells differ, or if its total is near an extreme.
        match (equation.terms.len(), cliques.len(), slack(&cliques, equation.total, board)) {
            (..=4, _, _) | (_, 1, _) | (_, _, ..=7) => builder.build(&equation),
            (..=5, _, _) | (..=6, 2, _) | (_, _, ..=12) => loose.push(equation),
            _ => {}
        }
    }
    add_merged_sums(builder, &stated, board);
    add_rests_of_houses(builder, board);
    loose
}

/// The new sums that remain when the stated ones are taken from the total of some houses.
fn innies_and_outies(builder: &Builder, stated: &[Balance], board: &Board) -> Vec<Balance> {
    let side = builder.model.side;
    let (lines, regions) = builder.houses.split_at(2 * side);
    let mut areas = Vec::from_iter(lines.chunks(side).flat_map(runs));
    areas.extend(unions(&regions[..regions.len().min(side)], stated));
    areas.extend(regions.iter().skip(side));
    areas.sort_unstable();
    areas.dedup();

    let mut known: HashSet<_> = stated.iter().map(|sum| sum.without_fixed_cells(board)).collect();
    let mut found = Vec::new();
    for area in areas {
        let total = digits::sum(builder.all_digits()) * (area.len() / side) as i32;
        for rest in leftovers(Balance { plus: area, total, ..Balance::default() }, stated) {
            if ((rest.plus | rest.minus) & board.open).len() <= MAX_CELLS {
                found.push(rest.without_fixed_cells(board));
            }
        }
    }
    found.retain(|&sum| known.insert(sum));
    found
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

/// Takes the stated sums from an area's total, and gives what is left: the cells inside that
/// no inner sum covers, the cells outside of the sums that stick out, and the shortest mix.
fn leftovers(area: Balance, sums: &[Balance]) -> impl Iterator<Item = Balance> {
    let (mut inside, mut crossing) = (area, Vec::with_capacity(sums.len()));
    for sum in sums.iter().filter(|sum| sum.plus.meets(area.plus)) {
        if !(sum.plus | sum.minus).is_within(area.plus) {
            crossing.push(sum);
        } else if sum.plus.is_within(inside.plus) {
            inside = inside.less(sum).unwrap_or(inside);
        }
    }
    // Each sum that sticks out leaves a cell at least, unless they overlap.
    if crossing.len() > MAX_CELLS {
        crossing.clear();
    }
    let (mut mixed, mut outside) = (inside, inside);
    for sum in crossing.into_iter().filter(|sum| sum.plus.meets(inside.plus)) {
        mixed = mixed.less(sum).filter(|less| less.size() < mixed.size()).unwrap_or(mixed);
        if sum.plus.meets(outside.plus) {
            outside = outside.less(sum).unwrap_or(outside);
        }
    }
    [inside, mixed, outside].into_iter().filter(move |&rest| rest != area)
}

/// How far the total lies from the nearer of the least and the most that the cells can make.
fn slack(cliques: &[Clique], total: i32, board: &Board) -> i32 {
    let (mut above, mut below) = (total, -total);
    for clique in cliques {
        let pool = clique.cells.iter().fold(0, |pool, &cell| pool | board.get(cell));
        let values = || digits::each(pool).map(digits::lowest);
        let spare = digits::count(pool).saturating_sub(clique.cells.len());
        let sums: [i32; 2] = [values().take(clique.cells.len()).sum(), values().skip(spare).sum()];
        let [low, high] = sums.map(|sum| sum * clique.factor);
        above -= low.min(high);
        below += low.max(high);
    }
    above.min(below)
}

/// Sums that run side by side, as little killers do, cannot all take the lowest or highest digits.
fn add_merged_sums(builder: &mut Builder, stated: &[Balance], board: &Board) {
    let measured = |sum: Balance| {
        let cliques = builder.cliques(&sum.equation().terms);
        (cliques.len() > 1).then(|| (sum, slack(&cliques, sum.total, board)))
    };
    let plain = stated.iter().filter(|sum| sum.minus.is_empty());
    let mut sums = Vec::from_iter(plain.filter_map(|&sum| measured(sum)).take(MAX_MERGED));
    let mut merged = Vec::new();
    loop {
        let pairs =
            sums.iter().enumerate().flat_map(|(at, a)| sums[..at].iter().map(move |b| (a, b)));
        let unions = pairs.filter(|(a, b)| !a.0.plus.meets(b.0.plus)).filter_map(|(a, b)| {
            let union = Balance { plus: a.0.plus | b.0.plus, total: a.0.total + b.0.total, ..a.0 };
            // Worth it if the two together lose about a third of their slack.
            measured(union).filter(|union| 10 * union.1 < 7 * (a.1 + b.1))
        });
        let Some((union, slack)) = unions.min_by_key(|union| union.1) else { break };
        sums.retain(|sum| !sum.0.plus.is_within(union.plus));
        sums.push((union, slack));
        merged.push(union);
    }
    merged.iter().for_each(|sum| builder.build(&sum.equation()));
}

/// A set of digits can fill a cage only if the other digits can fill the rest of its house.
fn add_rests_of_houses(builder: &mut Builder, board: &Board) {
    let all = builder.all_digits();
    for number in 0..builder.model.constraints.len() {
        let Constraint::Table(cage) = &builder.model.constraints[number] else { continue };
        let cells = Set::of(&cage.cells);
        if !cage.fills
            || cage.columns.iter().any(|&column| column != 0)
            || (cells & board.open).len() < 3
        {
            continue;
        }
        let houses =
            builder.houses.iter().filter(|&&house| cells.is_within(house) && cells != house);
        let tables = Vec::from_iter(houses.take(2).map(|&house| {
            let mut table = Table::new(&[&cage.cells, &(house - cells).to_vec()], true);
            let sets = (0..cage.row_count()).map(|row| cage.mask(row, 0));
            let fits = |&set: &u16| cage.cells.iter().all(|&cell| board.get(cell) & set != 0);
            sets.filter(fits).for_each(|set| table.push(&[set, all & !set]));
            table
        }));
        let mut tables = tables.into_iter();
        if let Some(first) = tables.next() {
            builder.model.replace(number, Constraint::Table(first));
        }
        tables.for_each(|table| builder.table(table));
    }
}
