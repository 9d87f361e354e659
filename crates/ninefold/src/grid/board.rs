//! A square of digits.

use std::hash::{Hash, Hasher};

use super::error::{Cause, GridError};
use super::{ClassicDigits, Shape, Symbols, are_classic};

/// A square of digits: a solution, or the givens of a puzzle.
///
/// Digits count from 1 whatever their [`Symbols`], and 0 is a blank. Two grids are equal when
/// their shapes and digits are, however they are written.
#[derive(Clone, Debug)]
pub struct Grid {
    digits: Digits,
    symbols: Symbols,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Digits {
    /// Inline, because an allocation would cost a good part of the time that solving takes.
    Classic(ClassicDigits),
    Other(Shape, Box<[u8]>),
}

impl Grid {
    /// The grid of `shape` with these digits in reading order, in the shape's usual symbols.
    ///
    /// # Errors
    /// If the number of digits does not fit the shape, or one of them is too large.
    #[inline]
    pub fn new(shape: Shape, digits: &[u8]) -> Result<Self, GridError> {
        if let (Shape::CLASSIC, Ok(digits)) = (shape, ClassicDigits::try_from(digits))
            && are_classic(&digits)
        {
            return Ok(Self::classic(digits, Symbols::DIGITS));
        }
        Self::of_any_shape(shape, digits)
    }

    fn of_any_shape(shape: Shape, digits: &[u8]) -> Result<Self, GridError> {
        let side = shape.side();
        if digits.len() != shape.cell_count() {
            return Err(Cause::CellCount { side, found: digits.len() }.into());
        }
        if let Some(cell) = digits.iter().position(|&digit| usize::from(digit) > side) {
            let (row, column) = (cell / side + 1, cell % side + 1);
            return Err(Cause::DigitTooLarge { row, column, digit: digits[cell], side }.into());
        }
        Ok(Self::from_checked(shape, digits, Symbols::default_for(shape)))
    }

    /// The caller has checked that `digits` and `symbols` fit `shape`.
    pub(crate) fn from_checked(shape: Shape, digits: &[u8], symbols: Symbols) -> Self {
        match ClassicDigits::try_from(digits) {
            Ok(digits) => Self::classic(digits, symbols),
            Err(_) => Self { digits: Digits::Other(shape, digits.into()), symbols },
        }
    }

    /// The caller has checked that no digit is above 9 and that there are nine symbols.
    #[inline]
    pub(crate) fn classic(digits: ClassicDigits, symbols: Symbols) -> Self {
        Self { digits: Digits::Classic(digits), symbols }
    }

    /// The same grid, written in other symbols.
    ///
    /// # Errors
    /// If the alphabet has fewer symbols than the grid has digits.
    pub fn with_symbols(self, symbols: Symbols) -> Result<Self, GridError> {
        symbols.cover(self.shape())?;
        Ok(Self { symbols, ..self })
    }

    /// The size of the grid and of its boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        match self.digits {
            Digits::Classic(_) => Shape::CLASSIC,
            Digits::Other(shape, _) => shape,
        }
    }

    /// How the grid is written. A solution has the symbols of its puzzle.
    #[inline]
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Every cell in reading order.
    #[inline]
    pub fn digits(&self) -> &[u8] {
        match &self.digits {
            Digits::Classic(digits) => digits,
            Digits::Other(_, digits) => digits,
        }
    }

    /// The caller keeps every digit within the shape.
    #[inline]
    pub(crate) fn digits_mut(&mut self) -> &mut [u8] {
        match &mut self.digits {
            Digits::Classic(digits) => digits,
            Digits::Other(_, digits) => digits,
        }
    }

    /// The rows from top to bottom.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.digits().chunks_exact(self.shape().side())
    }

    /// The digits, if this is a 9×9.
    #[inline]
    pub(crate) fn as_classic(&self) -> Option<&ClassicDigits> {
        match &self.digits {
            Digits::Classic(digits) => Some(digits),
            Digits::Other(..) => None,
        }
    }

    /// Whether some unit holds a digit twice.
    pub(crate) fn has_clash(&self) -> bool {
        let digits = self.digits();
        self.shape().units().any(|unit| {
            let mut seen = 0_u128;
            unit.map(|cell| digits[cell]).filter(|&digit| digit != 0).any(|digit| {
                let repeated = seen >> digit & 1 == 1;
                seen |= 1 << digit;
                repeated
            })
        })
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.digits == other.digits
    }
}

impl Eq for Grid {}

impl Hash for Grid {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digits.hash(state);
    }
}
