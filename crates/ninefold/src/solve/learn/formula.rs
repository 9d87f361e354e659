//! Clauses that hold besides the units, and the extra choices that they speak of.

use std::ops::Not;

use super::groups::Groups;
use super::literal::{Lit, Var};

/// Past these a formula takes longer to build than a turn may last, or has too many groups.
const MAX_CLAIMS: usize = 3_000_000;
const MAX_CELLS: usize = 30_000;

/// That a cell holds one of its up to 64 values, or that it does not. An extra choice is a cell too.
///
/// ```text
///  31       7 6     1     0
/// [   cell   | value | negated ]
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solve) struct Claim(u32);

impl Claim {
    pub fn new(cell: usize, value: usize) -> Self {
        Self((cell << 7 | value << 1) as u32)
    }

    fn cell(self) -> usize {
        self.0 as usize >> 7
    }

    fn bit(self) -> u64 {
        1 << (self.0 >> 1 & 63)
    }

    fn is_negated(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Default)]
pub(in crate::solve) struct Formula {
    /// The values of the grid's cells, and then of the extra ones.
    pub(super) candidates: Vec<u64>,
    /// The clauses one after the other, and where each ends.
    claims: Vec<Claim>,
    ends: Vec<u32>,
    reserved: usize,
}

impl Formula {
    pub fn new(candidates: Vec<u64>) -> Self {
        Self { candidates, ..Self::default() }
    }

    /// One of `claims` is true.
    pub fn add(&mut self, claims: impl IntoIterator<Item = Claim>) {
        if !self.is_too_large() {
            self.claims.extend(claims);
            self.ends.push(self.claims.len() as u32);
        }
    }

    /// New claims of which exactly one is true.
    pub fn choice(&mut self, count: usize) -> Vec<Claim> {
        if count == 0 {
            self.add([]);
            return Vec::new();
        } else if count <= 64 {
            let cell = self.candidates.len();
            self.candidates.push(u64::MAX >> (64 - count));
            return (0..count).map(|value| Claim::new(cell, value)).collect();
        }
        // A first choice picks a part, and each part has one more value, for "not picked".
        let mut claims = Vec::with_capacity(count);
        for is_picked in self.choice(count.div_ceil(63)) {
            let part = self.choice((count - claims.len()).min(63) + 1);
            self.add([is_picked, part[0]]);
            self.add([!is_picked, !part[0]]);
            claims.extend(&part[1..]);
        }
        claims
    }

    /// A claim that one of `these` is true. They and the `others` are the claims of one choice.
    pub fn any_of(
        &mut self,
        these: impl Iterator<Item = Claim> + Clone,
        others: impl Iterator<Item = Claim> + Clone,
    ) -> Claim {
        if let (Some(only), None) = (these.clone().next(), these.clone().nth(1)) {
            return only;
        }
        let any = self.choice(2)[0];
        these.clone().for_each(|claim| self.add([!claim, any]));
        others.clone().for_each(|claim| self.add([!claim, !any]));
        self.add(these.chain([!any]));
        self.add(others.chain([any]));
        any
    }

    /// Counts work that adds no clause yet towards the limit, and tells whether there is room.
    pub fn reserve(&mut self, claims: usize) -> bool {
        self.reserved += claims;
        !self.is_too_large()
    }

    pub fn is_too_large(&self) -> bool {
        self.claims.len() + self.reserved > MAX_CLAIMS || self.candidates.len() > MAX_CELLS
    }

    pub(super) fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub(super) fn size(&self) -> usize {
        self.claims.len()
    }

    /// Visits each clause that the `candidates` do not yet satisfy, without its false claims.
    pub(super) fn for_each_open_clause(
        &self,
        candidates: &[u64],
        groups: &Groups,
        mut visit: impl FnMut(&[Lit]),
    ) {
        let first_vars = groups.first_vars(candidates.len());
        let (mut start, mut clause) = (0, Vec::new());
        for end in self.ends.iter().map(|&end| end as usize) {
            clause.clear();
            let mut is_true = false;
            for claim in &self.claims[std::mem::replace(&mut start, end)..end] {
                let values = candidates[claim.cell()];
                if values & claim.bit() == 0 || values == claim.bit() {
                    is_true |= (values == claim.bit()) != claim.is_negated();
                    continue;
                }
                let place = (values & (claim.bit() - 1)).count_ones() as usize;
                let var = Var::new(first_vars[claim.cell()] + place);
                clause.push(if claim.is_negated() { var.eliminated() } else { var.placed() });
            }
            clause.sort_unstable_by_key(|lit| lit.0);
            clause.dedup();
            if !is_true && clause.windows(2).all(|pair| pair[0] != !pair[1]) {
                visit(&clause);
            }
        }
    }
}
