//! Sue de Coq: a *core* of cells where a box meets a line, and a *wing* of more cells in each.
//!
//! The wings share no digit of the core, so each such digit fits in the pattern only once. Any other
//! fits once in each wing that has it. If that makes as many digits as cells, all of them are used.

use super::cells::Cells;
use super::search::{Search, Subset};
use crate::grid::units::BOX;
use crate::logic::{Step, Technique};

pub(super) fn find(search: &Search<'_>, technique: Technique) -> Option<Step> {
    let board = search.board;
    let subsets: Vec<_> = (0..search.units.len()).map(|unit| search.subsets(unit)).collect();
    let (mut best, mut limit) = (None, u32::MAX);
    for square in board.units_of_kind(BOX) {
        for line in 0..board.units_of_kind(BOX).start {
            let overlap = positions(search, square, search.units[line]);
            let cores = subsets[square].iter().filter(|it| it.positions & !overlap == 0);
            for core in cores.filter(|it| size(it) >= 2 && it.digits.count_ones() >= size(it) + 2) {
                let cells = search.cells_at(square, core.positions);
                let surplus = core.digits.count_ones() - size(core);
                let [in_line, in_box] = [line, square].map(|unit| {
                    let taken = positions(search, unit, cells);
                    let fits = |wing: &&Subset| {
                        wing.positions & taken == 0 && (1..surplus).contains(&gain(wing, core))
                    };
                    Vec::from_iter(subsets[unit].iter().filter(fits))
                });
                if search.is_spent_after(subsets[line].len() + in_line.len() * in_box.len()) {
                    return best;
                }
                for &one in &in_line {
                    for &other in &in_box {
                        let total = size(core) + size(one) + size(other);
                        if one.digits & other.digits & core.digits == 0
                            && total < limit
                            && gain(one, core) + gain(other, core) == surplus
                            && let wings = [(line, one), (square, other)]
                            && let Some(step) = step(search, technique, cells, core.digits, wings)
                        {
                            (best, limit) = (Some(step), total);
                        }
                    }
                }
            }
        }
    }
    best
}

fn size(subset: &Subset) -> u32 {
    subset.positions.count_ones()
}

/// How many digits of the core the wing has to take.
fn gain(wing: &Subset, core: &Subset) -> u32 {
    size(wing).saturating_sub((wing.digits & !core.digits).count_ones())
}

/// The positions of `unit` that are among `cells`.
fn positions(search: &Search<'_>, unit: usize, cells: Cells) -> u64 {
    let kind = unit / search.board.side();
    let shared = (cells & search.units[unit]).iter();
    shared.fold(0, |positions, cell| positions | 1 << search.board.seat(cell, kind).1)
}

fn step(
    search: &Search<'_>,
    technique: Technique,
    core: Cells,
    digits: u64,
    wings: [(usize, &Subset); 2],
) -> Option<Step> {
    let cells = wings.map(|(unit, wing)| search.cells_at(unit, wing.positions));
    if cells[0].meets(&cells[1]) {
        return None;
    }
    let mut victims = Vec::new();
    for (index, (unit, wing)) in wings.into_iter().enumerate() {
        let used = wing.digits | digits & !wings[1 - index].1.digits;
        victims.extend(search.candidates(search.units[unit] - core - cells[index], used));
    }
    let step = search.step(technique, victims)?;
    let groups = [core, cells[0], cells[1]].map(|cells| search.candidates(cells, u64::MAX));
    Some(search.with_groups(step, groups.into(), &wings.map(|(unit, _)| unit)))
}
