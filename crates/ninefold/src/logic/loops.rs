//! Unique rectangles and loops, on the 9×9 grid.
//!
//! If the cells of a loop were left with the same two digits, the digits could trade places and the
//! puzzle would have two solutions. So one of its *carriers*, the cells with extra candidates, must
//! take an extra digit.

use super::board::{Board, bits};
use super::cell_set::{
    UNITS, candidates_in, cells, cells_where, common_peers, contains, digits_in, shared_units,
    subsets, units_of,
};
use super::{Step, Technique};
use crate::{DigitSet, Unit};

/// The step of the lowest value, then of the lowest type, then the first found.
pub(super) fn find(board: &Board) -> Option<Step> {
    let mut holders = [0; 9];
    for cell in 0..81 {
        bits(board.candidates(cell)).for_each(|digit| holders[digit] |= 1 << cell);
    }
    let mut search = Search { board, pair: 0, holders: 0, path: Vec::new(), best: None };
    for start in cells(cells_where(board, |digits| digits.count_ones() == 2)) {
        search.pair = board.candidates(start);
        search.holders = bits(search.pair).fold(!0, |both, digit| both & holders[digit]);
        if contains(on_loops(search.holders), start) {
            search.extend(start, Walk { units: [0; 2], extras: 0, carriers: 0, last_kind: None });
        }
    }
    search.best.map(|(_, step)| step)
}

/// What is left of `set` once no cell is alone in a unit. Every loop within `set` lies in it.
fn on_loops(mut set: u128) -> u128 {
    loop {
        let is_accompanied =
            |&cell: &usize| units_of(cell).iter().all(|&unit| set & UNITS[unit] != 1 << cell);
        let kept = cells(set).filter(is_accompanied).fold(0, |kept, cell| kept | 1 << cell);
        if kept == set {
            return set;
        }
        set = kept;
    }
}

struct Search<'a> {
    board: &'a Board,
    /// The two digits of the loop.
    pair: u64,
    /// The cells that have both.
    holders: u128,
    path: Vec<usize>,
    /// With its value and type. The scale compares unrounded values, so 4.6 + 0.1 beats 4.7.
    best: Option<((f64, u8), Step)>,
}

/// What a path has met so far.
#[derive(Clone, Copy)]
struct Walk {
    /// The units of its even and of its odd cells, a bit for each.
    units: [u32; 2],
    /// The extra digits of its cells and, a quirk of the scale, of their siblings tried before.
    extras: u64,
    carriers: u128,
    /// Whether the last move was within a box, a row or a column.
    last_kind: Option<usize>,
}

/// A conclusion from a loop.
struct Removal {
    kind: u8,
    /// What a subset adds to the value.
    added_tenths: u32,
    unit: Option<usize>,
    cells: u128,
    digits: u64,
}

impl Search<'_> {
    fn extend(&mut self, cell: usize, mut walk: Walk) {
        let (units, parity) = (units_of(cell), self.path.len() % 2);
        let unit_bits = units.iter().fold(0, |mask, unit| mask | 1 << unit);
        if walk.units[parity] & unit_bits != 0 {
            return;
        }
        walk.units[parity] |= unit_bits;
        self.path.push(cell);
        for (kind, unit) in units.into_iter().enumerate() {
            if walk.last_kind == Some(kind) {
                continue;
            }
            for next in cells(self.holders & UNITS[unit]) {
                if next == self.path[0] && self.path.len() >= 4 && walk.units[0] == walk.units[1] {
                    self.conclude(walk.carriers);
                } else if !self.path.contains(&next) {
                    let extras = self.board.candidates(next) & !self.pair;
                    walk.extras |= extras;
                    if extras == 0
                        || walk.extras.is_power_of_two()
                        || walk.carriers.count_ones() < 2
                    {
                        let carriers = walk.carriers | u128::from(extras != 0) << next;
                        self.extend(next, Walk { carriers, last_kind: Some(kind), ..walk });
                    }
                }
            }
        }
        self.path.pop();
    }

    fn conclude(&mut self, carriers: u128) {
        let extras = digits_in(self.board, carriers) & !self.pair;
        let plain =
            |kind, cells, digits| Removal { kind, added_tenths: 0, unit: None, cells, digits };
        match carriers.count_ones() {
            0 => {}
            1 => self.offer(plain(1, carriers, self.pair)),
            count => {
                if extras.is_power_of_two() {
                    self.offer(plain(2, common_peers(carriers), extras));
                } else {
                    self.subsets_with_extras(carriers, extras);
                }
                if count == 2 {
                    self.locked_digit(carriers);
                }
            }
        }
    }

    /// Type 3: the two carriers act as one cell of a subset.
    fn subsets_with_extras(&mut self, carriers: u128, extras: u64) {
        let board = self.board;
        let common_extras = cells(carriers).fold(extras, |all, cell| all & board.candidates(cell));
        for size in extras.count_ones()..=4 {
            for unit in shared_units(carriers) {
                let others = cells(UNITS[unit] & !carriers).filter(|&c| board.candidates(c) != 0);
                let others = others.fold(0, |set: u128, cell| set | 1 << cell);
                let (empty, unit_digits) = (others.count_ones() + 2, digits_in(board, others));
                let removal = |added_tenths, cells, digits| Removal {
                    kind: 3,
                    added_tenths,
                    unit: Some(unit),
                    cells,
                    digits,
                };
                if 2 * size <= empty {
                    for partners in subsets(others, size - 1) {
                        let digits = digits_in(board, partners) | common_extras;
                        if digits.count_ones() == size && extras & !digits == 0 {
                            self.offer(removal(size - 1, others & !partners, digits));
                        }
                    }
                }
                if 2 * size < empty {
                    for more in subsets((unit_digits & !self.pair & !extras).into(), size - 2) {
                        let digits = self.pair | more as u64;
                        let places = cells(others).filter(|&c| board.candidates(c) & digits != 0);
                        let places = places.fold(0, |set: u128, cell| set | 1 << cell);
                        if places.count_ones() == size - 1 {
                            self.offer(removal(size - 2, places, !digits));
                        }
                    }
                }
            }
        }
    }

    /// Type 4: a carrier must take one digit of the pair, so neither may take the other.
    fn locked_digit(&mut self, carriers: u128) {
        let locked = bits(self.pair).find_map(|digit| {
            let is_locked = |&unit: &usize| self.board.places(unit, digit).count_ones() == 2;
            Some((digit, shared_units(carriers).find(is_locked)?))
        });
        if let Some((digit, unit)) = locked {
            let (unit, digits) = (Some(unit), self.pair & !(1 << digit));
            self.offer(Removal { kind: 4, added_tenths: 0, unit, cells: carriers, digits });
        }
    }

    /// Keeps the removal if it removes something and beats the best so far.
    fn offer(&mut self, removal: Removal) {
        let (technique, base) = match self.path.len() {
            4 => (Technique::UniqueRectangle, 4.5),
            6 => (Technique::UniqueLoop, 4.6),
            8 => (Technique::UniqueLoop, 4.7),
            _ => (Technique::UniqueLoop, 5.0),
        };
        let rank = (base + 0.1 * f64::from(removal.added_tenths), removal.kind);
        let board = self.board;
        if digits_in(board, removal.cells) & removal.digits == 0
            || self.best.as_ref().is_some_and(|(best, _)| *best <= rank)
        {
            return;
        }
        let step = Step {
            cells: self.path.iter().map(|&cell| board.cell(cell)).collect(),
            digits: DigitSet(self.pair),
            units: removal.unit.iter().map(|&unit| Unit::at(unit, board.shape())).collect(),
            eliminations: candidates_in(board, removal.cells, removal.digits),
            ..Step::new(technique, (rank.0 * 10.0).round() as u8)
        };
        self.best = Some((rank, step));
    }
}
