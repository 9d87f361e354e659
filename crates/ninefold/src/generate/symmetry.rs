//! Patterns of givens.

use std::fmt;

use crate::Shape;
use crate::sorting::sort_short;

/// What leaves the pattern of a puzzle's givens unchanged. It displays as its [name](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Nothing need.
    None,
    /// Turning it upside down, as with most printed puzzles.
    HalfTurn,
    /// Turning it on its side.
    QuarterTurn,
    /// Swapping left and right.
    Mirror,
    /// Swapping rows and columns.
    Diagonal,
    /// Every turn and reflection.
    Full,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] =
        &[Self::None, Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Diagonal, Self::Full];

    /// Its name for programs, such as `half-turn`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
            Self::Full => "full",
        }
    }

    /// The groups of cells that are givens together or not at all.
    pub(super) fn orbits(self, shape: Shape) -> Vec<Vec<usize>> {
        let side = shape.side();
        let orbit_from = |cell: usize| {
            let (row, column) = (cell / side, cell % side);
            let (up, back) = (side - 1 - row, side - 1 - column);
            let turns = [(up, back), (column, up), (back, row)];
            let reflections = [(row, back), (column, row), (up, column), (back, up)];
            let images = match self {
                Self::None => Vec::new(),
                Self::HalfTurn => vec![turns[0]],
                Self::QuarterTurn => turns.to_vec(),
                Self::Mirror => vec![reflections[0]],
                Self::Diagonal => vec![reflections[1]],
                Self::Full => [&turns[..], &reflections].concat(),
            };
            let mut orbit: Vec<usize> =
                images.iter().map(|(row, column)| row * side + column).chain([cell]).collect();
            sort_short(&mut orbit, |&cell| cell);
            orbit.dedup();
            (orbit[0] == cell).then_some(orbit)
        };
        (0..shape.cell_count()).filter_map(orbit_from).collect()
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
