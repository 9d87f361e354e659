//! Patterns of givens.

use std::fmt;

use crate::sorting::sort_short;
use crate::{Grid, Shape};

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
        let moves: &[usize] = match self {
            Self::None => &[],
            Self::HalfTurn => &[0],
            Self::QuarterTurn => &[0, 1, 2],
            Self::Mirror => &[3],
            Self::Diagonal => &[4],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6],
        };
        orbits(shape, moves)
    }
}

/// Where a cell goes by each move: the half turn, two quarter turns, and then four reflections, of
/// which the first swaps left with right, and the second rows with columns.
fn images(cell: usize, side: usize) -> [usize; 7] {
    let (row, column) = (cell / side, cell % side);
    let (up, back) = (side - 1 - row, side - 1 - column);
    [(up, back), (column, up), (back, row), (row, back), (column, row), (up, column), (back, up)]
        .map(|(row, column)| row * side + column)
}

/// The groups of cells that these places among the [`images`] move into each other.
fn orbits(shape: Shape, moves: &[usize]) -> Vec<Vec<usize>> {
    let orbit_from = |cell: usize| {
        let images = images(cell, shape.side());
        let mut orbit = Vec::from_iter(moves.iter().map(|&at| images[at]).chain([cell]));
        sort_short(&mut orbit, |&cell| cell);
        orbit.dedup();
        (orbit[0] == cell).then_some(orbit)
    };
    (0..shape.cell_count()).filter_map(orbit_from).collect()
}

/// Each given alone, or with those that the pattern's own symmetry ties it to.
pub(super) fn groups_of_givens(givens: &Grid, keeps_symmetry: bool) -> Vec<Vec<usize>> {
    let (shape, is_given) = (givens.shape(), |cell: usize| givens.digits()[cell] != 0);
    let keeps_pattern = |&at: &usize| {
        (0..shape.cell_count())
            .all(|cell| is_given(cell) == is_given(images(cell, shape.side())[at]))
    };
    let mut groups =
        orbits(shape, &Vec::from_iter((0..7).filter(|at| keeps_symmetry && keeps_pattern(at))));
    groups.retain(|group| is_given(group[0]));
    groups
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
