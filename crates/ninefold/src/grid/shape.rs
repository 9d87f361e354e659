//! The size of a grid and of its boxes.

use std::fmt;

use super::error::{Cause, GridError};
use super::rules::{self, HAS_VARIANTS};

/// The size of a grid's boxes, which fixes the size of the grid: boxes of 2 rows and 3 columns
/// make a 6×6. It displays as `2x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_rows: u8,
    box_columns: u8,
}

impl Shape {
    /// The usual 9×9.
    pub const CLASSIC: Self = Self { box_rows: 3, box_columns: 3 };

    pub(crate) const MIN_SIDE: usize = 4;
    /// The candidates of a cell fit one `u64`.
    pub(crate) const MAX_SIDE: usize = 64;

    /// The shape whose boxes have this many rows and columns.
    ///
    /// # Errors
    /// If a box is smaller than 2×2 or has more than 64 cells.
    pub fn new(box_rows: usize, box_columns: usize) -> Result<Self, GridError> {
        if box_rows.min(box_columns) < 2 || box_rows.saturating_mul(box_columns) > Self::MAX_SIDE {
            return Err(Cause::BoxSize { rows: box_rows, columns: box_columns }.into());
        }
        Ok(Self { box_rows: box_rows as u8, box_columns: box_columns as u8 })
    }

    /// Whether the side alone tells this shape.
    #[cfg(feature = "serde")]
    pub(crate) fn is_usual(self) -> bool {
        self == Self::CLASSIC || Self::from_any_side(self.side()) == Ok(self)
    }

    /// The usual shape of a grid with `side` rows: boxes as square as possible, else wide.
    ///
    /// # Errors
    /// If `side` is prime or not between 4 and 64.
    pub fn from_side(side: usize) -> Result<Self, GridError> {
        if !(Self::MIN_SIDE..=Self::MAX_SIDE).contains(&side) {
            return Err(Cause::SideOutOfRange(side).into());
        }
        let box_rows = (2..=side.isqrt())
            .rfind(|&rows| side.is_multiple_of(rows))
            .ok_or(Cause::NoBoxes(side))?;
        Self::new(box_rows, side / box_rows)
    }

    /// The usual shape, or for a prime `side` up to 16 one without boxes, which suits a jigsaw. It
    /// counts each row as a box.
    ///
    /// # Errors
    /// If `side` is not between 4 and 64, or is a prime above 16.
    pub fn from_any_side(side: usize) -> Result<Self, GridError> {
        let is_small = HAS_VARIANTS && (Self::MIN_SIDE..=rules::MAX_SIDE).contains(&side);
        let without_boxes = Self { box_rows: 1, box_columns: side as u8 };
        Self::from_side(side).or_else(|error| if is_small { Ok(without_boxes) } else { Err(error) })
    }

    /// As [`new`](Self::new), but a box of one row stands for a grid of a prime side.
    ///
    /// # Errors
    /// If such boxes make no grid.
    // For the packages. No promise covers it.
    #[doc(hidden)]
    pub fn from_box([rows, columns]: [usize; 2]) -> Result<Self, GridError> {
        let without_boxes = Self::from_any_side(columns).ok().filter(|shape| !shape.has_boxes());
        without_boxes.filter(|_| rows == 1).map_or_else(|| Self::new(rows, columns), Ok)
    }

    #[inline]
    pub(crate) const fn has_boxes(self) -> bool {
        !HAS_VARIANTS || self.box_rows > 1
    }

    /// The number of rows in a box.
    #[inline]
    pub const fn box_rows(self) -> usize {
        self.box_rows as usize
    }

    /// The number of columns in a box.
    #[inline]
    pub const fn box_columns(self) -> usize {
        self.box_columns as usize
    }

    /// The number of rows in the grid, which is also its number of columns, boxes and digits.
    #[inline]
    pub const fn side(self) -> usize {
        self.box_rows() * self.box_columns()
    }

    /// The number of cells in the grid.
    #[inline]
    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// Every digit as a set of candidates: bit 0 stands for digit 1.
    pub(crate) const fn all_digits(self) -> u64 {
        u64::MAX >> (Self::MAX_SIDE - self.side())
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_rows, self.box_columns)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn usual_boxes_are_square_or_wide() {
        let usual = |side| Shape::from_side(side).unwrap().to_string();
        assert_eq!(
            [4, 6, 9, 12, 20, 62, 64].map(usual),
            ["2x2", "2x3", "3x3", "3x4", "4x5", "2x31", "8x8"]
        );
    }

    #[test]
    fn impossible_shapes_are_refused() {
        for side in [0, 1, 3, 7, 61, 65, 81, usize::MAX] {
            assert!(Shape::from_side(side).is_err(), "{side}");
        }
        for (rows, columns) in [(0, 4), (1, 9), (5, 13), (usize::MAX, 2), (258, 2)] {
            assert!(Shape::new(rows, columns).is_err(), "{rows}x{columns}");
        }
    }
}
