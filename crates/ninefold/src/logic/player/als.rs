//! Almost locked sets: cells of a unit with one digit more than there are cells. A set that loses
//! one digit takes all the others. Of several steps, that with the fewest cells is taken.
//!
//! A digit is *restricted* between two sets if its places in one all see its places in the other,
//! so that at most one of the sets has it.

use super::cells::Cells;
use super::search::{Search, Subset};
use crate::DigitSet;
use crate::grid::units::BOX;
use crate::logic::board::{bits, is_single};
use crate::logic::{Candidate, Step, Technique};

struct Set {
    unit: usize,
    cells: Cells,
    size: usize,
    digits: u64,
    /// For each of its digits in turn, its places and the cells that see all of them.
    reach: Vec<[Cells; 2]>,
}

impl Set {
    fn reach(&self, digit: usize) -> &[Cells; 2] {
        &self.reach[(self.digits & ((1 << digit) - 1)).count_ones() as usize]
    }

    fn restricted(&self, other: &Self) -> u64 {
        let is_restricted = |&digit: &usize| other.reach(digit)[0].is_within(&self.reach(digit)[1]);
        bits(self.digits & other.digits)
            .filter(is_restricted)
            .fold(0, |all, digit| all | 1 << digit)
    }
}

/// The smallest first. One that lies in a box and in a line is listed for the box.
fn sets(search: &Search<'_>) -> Vec<Set> {
    let board = search.board;
    let mut by_size = Vec::from_iter((0..=board.side()).map(|_| Vec::new()));
    for unit in board.units_in_scan_order().take(board.shape().unit_count()) {
        for Subset { positions, digits } in search.subsets(unit) {
            let size = positions.count_ones() as usize;
            if digits.count_ones() as usize != size + 1 {
                continue;
            }
            let cells = search.cells_at(unit, positions);
            let square = board.units_of(board.member(unit, positions.ilog2() as usize))[BOX];
            if unit == square || !cells.is_within(&search.units[square]) {
                let reach = |digit: usize| {
                    let places = cells & search.holders[digit];
                    [places, search.seeing(places, digit)]
                };
                let reach = bits(digits).map(reach).collect();
                by_size[size].push(Set { unit, cells, size, digits, reach });
            }
        }
    }
    by_size.into_iter().flatten().collect()
}

/// The candidates among `digits` that see all their places in the `sets`.
fn victims(search: &Search<'_>, sets: &[&Set], digits: u64) -> Vec<Candidate> {
    let mut victims = Vec::new();
    for digit in bits(sets.iter().fold(digits, |common, set| common & set.digits)) {
        let cells = sets.iter().fold(Cells::ALL, |cells, set| cells & set.reach(digit)[1]);
        if !cells.is_empty() {
            victims.extend(search.candidates(cells, 1 << digit));
        }
    }
    victims
}

/// `ties` are the restricted digits between each set and the next.
fn with_sets(search: &Search<'_>, step: Step, sets: &[&Set], ties: &[u64]) -> Step {
    let groups = sets.iter().map(|set| search.candidates(set.cells, u64::MAX)).collect();
    let step = search.with_groups(step, groups, &Vec::from_iter(sets.iter().map(|set| set.unit)));
    Step { key_digits: ties.iter().map(|&digits| DigitSet(digits)).collect(), ..step }
}

pub(super) fn xz(search: &Search<'_>, technique: Technique) -> Option<Step> {
    let (sets, mut best, mut limit) = (sets(search), None, usize::MAX);
    for (index, larger) in sets.iter().enumerate() {
        if search.is_spent_after(index) {
            break;
        }
        for smaller in &sets[..index] {
            if smaller.size + larger.size >= limit {
                break;
            }
            let (tie, both) = (smaller.restricted(larger), [smaller, larger]);
            if tie == 0 || smaller.cells.meets(&larger.cells) {
                continue;
            }
            let removed = if is_single(tie) {
                victims(search, &both, !tie)
            } else {
                // Each set loses one of the two digits to the other, so it takes all the rest.
                let [one, other] = both.map(|set| victims(search, &[set], !tie));
                [victims(search, &both, tie), one, other].concat()
            };
            if let Some(step) = search.step(technique, removed) {
                best = Some(with_sets(search, step, &both, &[tie]));
                limit = smaller.size + larger.size;
            }
        }
    }
    best
}

pub(super) fn xy_wing(search: &Search<'_>, technique: Technique) -> Option<Step> {
    let (sets, mut best, mut limit) = (sets(search), None, usize::MAX);
    for pivot in &sets {
        let mut wings: Vec<(&Set, u64)> = Vec::new();
        for set in sets.iter().take_while(|set| pivot.size + set.size < limit) {
            wings.extend(bits(pivot.restricted(set)).map(|digit| (set, 1 << digit)));
        }
        if search.is_spent_after(sets.len() + wings.len() * wings.len() / 2) {
            break;
        }
        for (index, &(last, y)) in wings.iter().enumerate() {
            for &(first, x) in &wings[..index] {
                let size = first.size + pivot.size + last.size;
                if size >= limit {
                    break;
                }
                if x != y
                    && first.cells != last.cells
                    && let removed = victims(search, &[first, last], !(x | y))
                    && let Some(step) = search.step(technique, removed)
                {
                    best = Some(with_sets(search, step, &[first, pivot, last], &[x, y]));
                    limit = size;
                }
            }
        }
    }
    best
}
