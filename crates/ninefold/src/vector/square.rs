//! Sixteen numbers of 16 bits: a 256-bit vector, or two portable ones.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not};

/// Sixteen 16-bit numbers, seen as a 4×4 square.
///
/// ```text
///  0  1  2  3       each row is 64 bits
///  4  5  6  7
///  8  9 10 11
/// 12 13 14 15
/// ```
pub(crate) trait Square:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
{
    fn from_array(numbers: [u16; 16]) -> Self;

    fn to_array(self) -> [u16; 16];

    #[inline(always)]
    fn splat(number: u16) -> Self {
        Self::from_array([number; 16])
    }

    /// Whether any bit is set.
    fn any(self) -> bool;

    /// All ones where a number is zero, and zero elsewhere.
    fn is_zero(self) -> Self;

    /// The greater of each pair of numbers, which must be below 2¹⁵.
    fn max(self, other: Self) -> Self;

    fn shift_right(self, bits: u32) -> Self;

    /// Moves each number to the left in its row, and the first to the end.
    fn rotate_left(self) -> Self;

    /// Moves each row up, and the first to the bottom.
    fn rotate_up(self) -> Self;

    /// Each number less its lowest set bit: zero unless it has several.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self + Self::splat(u16::MAX))
    }
}
