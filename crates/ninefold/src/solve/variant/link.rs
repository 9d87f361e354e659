//! Rules between two cells.

use bytemuck::cast;
use wide::u16x16;

use super::digits::{self, Digits};

/// The pairs of digits that a first and a second cell may hold. Lane `n` has the digits of the
/// first that go with digit `n + 1` of the second.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Relation(u16x16);

impl Relation {
    /// `partners` gives the digits of the first cell that go with a digit of the second.
    pub fn from_partners(side: usize, partners: impl Fn(i32) -> Digits) -> Self {
        let mut lanes = [0; 16];
        for (lane, digit) in lanes[..side].iter_mut().zip(1..) {
            *lane = partners(digit) & digits::up_to(side as i32);
        }
        Self(cast(lanes))
    }

    pub fn new(side: usize, holds: impl Fn(i32, i32) -> bool) -> Self {
        let bit = |first, second| Digits::from(holds(first, second)) << (first - 1);
        Self::from_partners(side, |second| {
            (1..=side as i32).fold(0, |partners, first| partners | bit(first, second))
        })
    }

    /// The digits of the second cell that go with one of `first`.
    #[inline(always)]
    pub fn supported(&self, first: Digits) -> Digits {
        digits::lanes_that_meet(self.0, first)
    }

    /// The same with the cells swapped.
    pub fn reversed(&self, side: usize) -> Self {
        Self::from_partners(side, |digit| self.supported(digits::only(digit)))
    }

    /// The digits that both cells may hold at once.
    pub fn equal_digits(&self) -> Digits {
        !(self.0 & DIAGONAL).simd_eq(u16x16::ZERO).to_bitmask() as Digits
    }

    pub fn is_equality(&self) -> bool {
        self.0 & DIAGONAL == self.0
    }

    pub fn without_equal_digits(self) -> Self {
        Self(self.0 & !DIAGONAL)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

const DIAGONAL: u16x16 = u16x16::from_array({
    let (mut lanes, mut lane) = ([0; 16], 0);
    while lane < 16 {
        lanes[lane] = 1 << lane;
        lane += 1;
    }
    lanes
});

/// What one cell demands of another.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub relation: Relation,
    pub to: u8,
}
