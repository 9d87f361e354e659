//! Sets of candidates and of groups that mean the same on every grid.

use crate::logic::board::{Board, bits};

/// Candidate `9 * cell + digit` is the bit of that number.
pub(super) type CandidateSet = Set<12>;
pub(super) type GroupSet = Set<6>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Set<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    #[inline]
    pub fn insert(&mut self, member: u16) {
        self.0[usize::from(member / 64)] |= 1 << (member % 64);
    }

    #[inline]
    pub fn remove(&mut self, member: u16) {
        self.0[usize::from(member / 64)] &= !(1 << (member % 64));
    }

    #[inline]
    pub fn contains(&self, member: u16) -> bool {
        self.0[usize::from(member / 64)] >> (member % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// The members, ascending.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u16> {
        (0..WORDS).flat_map(move |word| bits(self.0[word]).map(move |bit| (64 * word + bit) as u16))
    }
}

impl<const WORDS: usize> FromIterator<u16> for Set<WORDS> {
    fn from_iter<I: IntoIterator<Item = u16>>(members: I) -> Self {
        let mut set = Self::EMPTY;
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl CandidateSet {
    pub fn of(board: &Board) -> Self {
        let mut set = Self::EMPTY;
        for cell in 0..81 {
            let digits = u128::from(board.candidates(cell)) << (9 * cell % 64);
            set.0[9 * cell / 64] |= digits as u64;
            set.0[(9 * cell + 8) / 64] |= (digits >> 64) as u64;
        }
        set
    }
}
