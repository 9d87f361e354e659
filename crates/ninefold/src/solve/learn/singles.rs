//! Naked and hidden singles on plain masks: all that an easy puzzle needs, at no cost in set-up.
//!
//! Invariants:
//! - A cell has left a unit's list only if it holds one candidate, and that digit has left the
//!   unit's missing digits. So a unit misses as many digits as it lists cells.
//! - Once a sweep is [`Sweep::Stuck`], every listed cell has two candidates or more, all of them
//!   missing from its units, and every missing digit has two places or more.

use super::charge;

/// How a sweep over all units ended.
pub(super) enum Sweep {
    Progress,
    Stuck,
    Solved,
    Contradiction,
}

struct Contradiction;

/// A unit that is not yet full.
#[derive(Clone)]
struct Unit {
    /// Where its list of open cells starts in [`Singles::lists`].
    start: usize,
    len: usize,
    missing: u64,
}

#[derive(Clone)]
pub(super) struct Singles {
    candidates: Vec<u64>,
    units: Vec<Unit>,
    lists: Vec<u16>,
}

impl Singles {
    pub fn new(
        side: usize,
        units: impl Iterator<Item = impl Iterator<Item = usize>>,
        candidates: impl Iterator<Item = u64>,
    ) -> Self {
        let all = u64::MAX >> (64 - side);
        let mut lists = Vec::with_capacity(3 * side * side);
        let mut listed = Vec::with_capacity(3 * side);
        for cells in units {
            let start = lists.len();
            lists.extend(cells.map(|cell| cell as u16));
            listed.push(Unit { start, len: lists.len() - start, missing: all });
        }
        Self { candidates: candidates.collect(), units: listed, lists }
    }

    /// The candidates of every cell.
    pub fn candidates(&self) -> &[u64] {
        &self.candidates
    }

    pub fn open_unit_count(&self) -> usize {
        self.units.len()
    }

    /// The open cells of one of the open units, and the digits that it misses.
    pub fn open_unit(&self, index: usize) -> (&[u16], u64) {
        let unit = &self.units[index];
        (&self.lists[unit.start..][..unit.len], unit.missing)
    }

    /// Writes the lowest candidate of every cell.
    pub fn write_digits(&self, digits: &mut [u8]) {
        for (digit, mask) in digits.iter_mut().zip(&self.candidates) {
            *digit = mask.trailing_zeros() as u8 + 1;
        }
    }

    /// Visits every open unit once.
    pub fn sweep(&mut self, work: &mut u64) -> Sweep {
        let mut progress = false;
        for unit in &mut self.units {
            charge(work, 10 + 3 * unit.len);
            let cells = &mut self.lists[unit.start..][..unit.len];
            match unit.settle(cells, &mut self.candidates) {
                Ok(changed) => progress |= changed,
                Err(Contradiction) => return Sweep::Contradiction,
            }
        }
        self.units.retain(|unit| unit.len > 0);
        match (self.units.is_empty(), progress) {
            (true, _) => Sweep::Solved,
            (false, true) => Sweep::Progress,
            (false, false) => Sweep::Stuck,
        }
    }
}

impl Unit {
    /// Strikes the unit's filled cells from its list and their digits from the other cells, then
    /// places its hidden singles. Tells whether anything changed.
    fn settle(&mut self, cells: &mut [u16], candidates: &mut [u64]) -> Result<bool, Contradiction> {
        // No branch depends on a cell, because whether it is filled cannot be predicted.
        let (mut open, mut filled, mut clash) = (0, 0, false);
        for index in 0..cells.len() {
            let cell = cells[index];
            let mask = candidates[usize::from(cell)];
            let is_open = mask & mask.wrapping_sub(1) != 0;
            let digit = if is_open { 0 } else { mask };
            clash |= !is_open & (digit & self.missing & !filled == 0);
            filled |= digit;
            cells[open] = cell;
            open += usize::from(is_open);
        }
        if clash {
            return Err(Contradiction);
        }
        self.len = open;
        self.missing &= !filled;

        let (mut once, mut twice) = (0, 0);
        for &cell in &cells[..open] {
            let mask = &mut candidates[usize::from(cell)];
            *mask &= self.missing;
            twice |= once & *mask;
            once |= *mask;
        }
        if once != self.missing {
            return Err(Contradiction);
        }

        let hidden = once & !twice;
        if hidden != 0 {
            for &cell in &cells[..open] {
                let mask = &mut candidates[usize::from(cell)];
                let own = *mask & hidden;
                if own & own.wrapping_sub(1) != 0 {
                    return Err(Contradiction);
                }
                *mask = if own == 0 { *mask } else { own };
            }
        }
        Ok(filled | hidden != 0)
    }
}
