//! A board to be solved.

use super::error::{Cause, GridError};
use super::{Grid, Shape, Symbols};

/// A board to be solved. Its givens may clash: that makes it unsolvable, not invalid.
///
/// Parse one from text with [`str::parse`], or build one from digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
}

impl Puzzle {
    /// The puzzle of `shape` with these digits in reading order. Digits count from 1, and 0 is a
    /// blank.
    ///
    /// # Errors
    /// If the number of digits does not fit the shape, or one of them is too large.
    pub fn new(shape: Shape, digits: &[u8]) -> Result<Self, GridError> {
        Grid::new(shape, digits).map(Self::from)
    }

    /// The puzzle with these rows, in the [usual shape](Shape::from_side) for their number.
    ///
    /// ```
    /// use ninefold::Puzzle;
    ///
    /// let puzzle = Puzzle::from_rows([[0, 0, 0, 3], [0, 0, 4, 1], [1, 4, 0, 0], [3, 0, 0, 0]])?;
    /// assert_eq!(puzzle.solve().unwrap().rows().next().unwrap(), [4, 1, 2, 3]);
    /// # Ok::<(), ninefold::GridError>(())
    /// ```
    ///
    /// # Errors
    /// If the rows do not make a square that has boxes, or a digit is too large.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Result<Self, GridError> {
        let rows: Vec<_> = rows.into_iter().collect();
        let side = rows.len();
        let shape = Shape::from_side(side)?;
        let mut digits = Vec::with_capacity(shape.cell_count());
        for (row, cells) in (1..).zip(rows.iter().map(AsRef::as_ref)) {
            if cells.len() != side {
                return Err(Cause::RowLength { row, side, found: cells.len() }.into());
            }
            digits.extend_from_slice(cells);
        }
        Self::new(shape, &digits)
    }

    /// The same puzzle, written in other symbols. Its solutions will be too.
    ///
    /// # Errors
    /// If the alphabet has fewer symbols than the grid has digits.
    pub fn with_symbols(self, symbols: Symbols) -> Result<Self, GridError> {
        Ok(Self { givens: self.givens.with_symbols(symbols)? })
    }

    /// The digits that the puzzle starts with.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The size of the grid and of its boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.givens.shape()
    }

    /// Whether `grid` is full, breaks no rule and keeps every given. No search is involved.
    pub fn is_solved_by(&self, grid: &Grid) -> bool {
        let allowed =
            |(candidates, &digit): (u64, &u8)| digit != 0 && candidates >> (digit - 1) & 1 == 1;
        grid.shape() == self.shape()
            && self.candidates().zip(grid.digits()).all(allowed)
            && !grid.has_clash()
    }

    /// What each cell may hold, before any deduction: bit 0 stands for digit 1.
    pub(crate) fn candidates(&self) -> impl Iterator<Item = u64> {
        let all = self.shape().all_digits();
        self.givens
            .digits()
            .iter()
            .map(move |&given| if given == 0 { all } else { 1 << (given - 1) })
    }
}

impl From<Grid> for Puzzle {
    #[inline]
    fn from(givens: Grid) -> Self {
        Self { givens }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SOLVED: [[u8; 4]; 4] = [[4, 1, 2, 3], [2, 3, 4, 1], [1, 4, 3, 2], [3, 2, 1, 4]];

    fn grid(rows: [[u8; 4]; 4]) -> Grid {
        Puzzle::from_rows(rows).unwrap().givens
    }

    #[test]
    fn errors_name_the_place() {
        let error = |rows: &[&[u8]]| Puzzle::from_rows(rows).unwrap_err().to_string();
        assert_eq!(
            error(&[&[0; 4], &[0; 3], &[0; 4], &[0; 4]]),
            "row 2 has 3 cells, but there are 4 rows"
        );
        assert_eq!(
            error(&[&[0; 4], &[0; 4], &[0, 5, 0, 0], &[0; 4]]),
            "r3c2 holds 5, but the digits of this grid end at 4"
        );
    }

    #[test]
    fn a_solution_is_full_legal_and_keeps_the_givens() {
        let empty = Puzzle::from_rows([[0; 4]; 4]).unwrap();
        assert!(empty.is_solved_by(&grid(SOLVED)));
        assert!(!empty.is_solved_by(empty.givens()));
        let latin_square = [[1, 2, 3, 4], [2, 3, 4, 1], [3, 4, 1, 2], [4, 1, 2, 3]];
        assert!(!empty.is_solved_by(&grid(latin_square)));
        let other_given = Puzzle::from_rows([[1, 0, 0, 0], [0; 4], [0; 4], [0; 4]]).unwrap();
        assert!(!other_given.is_solved_by(&grid(SOLVED)));
    }
}
