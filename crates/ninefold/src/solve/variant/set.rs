//! A set of up to 256 cells, or of constraints.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// Member `m` is bit `m % 64` of word `m / 64`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(align(16))]
pub(crate) struct Set([u64; 4]);

impl Set {
    pub const EMPTY: Self = Self([0; 4]);
    pub const FULL: Self = Self([u64::MAX; 4]);

    /// The members from 0 up to, but not including, `end`.
    pub fn below(end: usize) -> Self {
        let ones = |count: usize| u64::MAX.unbounded_shr(64 - count.min(64) as u32);
        Self([0, 64, 128, 192].map(|first| ones(end.saturating_sub(first))))
    }

    pub fn of(members: &[u8]) -> Self {
        members.iter().copied().collect()
    }

    #[inline(always)]
    pub fn contains(&self, member: u8) -> bool {
        self.0[usize::from(member / 64)] >> (member % 64) & 1 != 0
    }

    #[inline(always)]
    pub fn insert(&mut self, member: u8) {
        self.0[usize::from(member / 64)] |= 1 << (member % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, member: u8) {
        self.0[usize::from(member / 64)] &= !(1 << (member % 64));
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The lowest member from `start` on, or else the lowest of all.
    #[inline(always)]
    pub fn next_around(&self, start: u8) -> Option<u8> {
        let index = usize::from(start / 64);
        let ahead = self.0[index] >> (start % 64);
        if ahead != 0 {
            return Some(start + ahead.trailing_zeros() as u8);
        }
        for step in 1..5 {
            let index = (index + step) % 4;
            if self.0[index] != 0 {
                return Some(64 * index as u8 + self.0[index].trailing_zeros() as u8);
            }
        }
        None
    }

    /// Visits the members in rising order. It is quicker than [`iter`](Self::iter).
    #[inline(always)]
    pub fn for_each(self, mut visit: impl FnMut(u8)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * index as u8 + word.trailing_zeros() as u8);
                word &= word - 1;
            }
        }
    }

    pub fn to_vec(self) -> Vec<u8> {
        let mut members = Vec::with_capacity(16);
        self.for_each(|member| members.push(member));
        members
    }

    /// The members for which `keep` is true.
    #[inline(always)]
    pub fn filter(self, mut keep: impl FnMut(u8) -> bool) -> Self {
        let mut kept = Self::EMPTY;
        for (index, mut word) in self.0.into_iter().enumerate() {
            let mut kept_word = 0;
            while word != 0 {
                let bit = word.trailing_zeros();
                kept_word |= u64::from(keep(64 * index as u8 + bit as u8)) << bit;
                word &= word - 1;
            }
            kept.0[index] = kept_word;
        }
        kept
    }

    #[inline(always)]
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let member = 64 * index as u8 + self.0[index].trailing_zeros() as u8;
            self.0[index] &= self.0[index] - 1;
            Some(member)
        })
    }

    #[inline(always)]
    fn combined(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

impl FromIterator<u8> for Set {
    fn from_iter<I: IntoIterator<Item = u8>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl BitAnd for Set {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl BitOr for Set {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl BitOrAssign for Set {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Set {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }
}
