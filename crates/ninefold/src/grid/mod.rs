//! What a puzzle is made of. Depends on nothing else in the crate.

mod bits;
mod board;
mod cell;
mod digit_set;
mod error;
mod puzzle;
pub(crate) mod rules;
mod shape;
mod symbols;
pub(crate) mod units;
mod variant_free;

use wide::u8x16;

pub(crate) use bits::bits;
pub use board::Grid;
pub use cell::Cell;
pub use digit_set::DigitSet;
pub use error::GridError;
#[cfg(any(feature = "format", feature = "generate"))]
pub(crate) use error::WAY_OUT;
#[cfg(test)]
pub(crate) use puzzle::FRESH_PUZZLES;
pub use puzzle::Puzzle;
pub use rules::Rule;
pub use shape::Shape;
pub use symbols::Symbols;
pub use units::Unit;
pub use variant_free::Unsupported;
pub(crate) use variant_free::VariantFree;

/// The digits of a 9×9 grid in reading order, with 0 for a blank.
pub(crate) type ClassicDigits = [u8; 81];

/// Whether no digit is above 9. It has no branch for each cell, since arrays of millions come this way.
#[inline]
pub(crate) fn are_classic(digits: &ClassicDigits) -> bool {
    const NINES: u8x16 = u8x16::splat(9);
    let mut largest = NINES;
    for &sixteen in digits.as_chunks().0 {
        largest = largest.max(u8x16::from_array(sixteen));
    }
    (largest == NINES) & (digits[80] <= 9)
}
