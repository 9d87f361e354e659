//! Whether a rule makes sense on a grid. What passes here may be taken on trust everywhere else.

use super::kind::{Cells, Kind, Numbers};
use super::text::shortened;
use super::{HAS_VARIANTS, Layout, MAX_SIDE, Rule};
use crate::grid::error::Cause;
use crate::grid::{Cell, GridError, Shape};

pub(crate) const MAX_RULES: usize = 10_000;
pub(crate) const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE + 1;
/// With these two, no sum comes near the end of an `i32`.
const MAX_NUMBER: u32 = 1_000_000;
const MAX_COEFFICIENT: u32 = 10_000;

/// What is wrong with a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Misfit {
    #[error(
        "`{0}` does not fit: after the name come numbers, then cells such as r1c2 or r1c2-r1c5"
    )]
    Word(Box<str>),
    #[error("it takes {0}")]
    Takes(&'static str),
    #[error("it takes at least {0} {cells}", cells = if *.0 == 1 { "cell" } else { "cells" })]
    TooFewCells(usize),
    #[error("{0} lies outside the {1}×{1} grid")]
    Outside(Cell, usize),
    #[error("{0} is no digit of this grid, whose digits count from 1 to {1}")]
    NoDigit(i32, usize),
    #[error("it gives regions for {0} cells, but the grid has {1}")]
    MapSize(usize, usize),
    #[error("the region of {0} has {1} cells, not {2}")]
    RegionSize(Cell, usize, usize),
    #[error("a {0}×{0} grid has no boxes")]
    NeedsBoxes(usize),
    #[error("the puzzle has other regions already")]
    SecondJigsaw,
    #[error("rules work on grids up to {MAX_SIDE}×{MAX_SIDE}")]
    GridTooLarge,
    #[error("a puzzle has at most {MAX_RULES} rules, each with at most {MAX_CELLS} cells")]
    TooMuch,
}

impl Misfit {
    pub(super) fn of(self, rule: &str) -> GridError {
        Cause::Rule(Box::new((shortened(rule.trim()), self))).into()
    }
}

impl Rule {
    /// The rule as a puzzle keeps it, after the `earlier` ones.
    pub(in crate::grid) fn fitted(self, shape: Shape, earlier: &[Self]) -> Result<Self, GridError> {
        if !HAS_VARIANTS {
            return Err(Cause::NoVariants(self.name()).into());
        }
        let fit = if shape.side() > MAX_SIDE {
            Err(Misfit::GridTooLarge)
        } else if earlier.len() >= MAX_RULES || self.cells.len() > MAX_CELLS {
            Err(Misfit::TooMuch)
        } else if self.kind == Kind::Jigsaw && earlier.iter().any(|rule| rule.kind == Kind::Jigsaw)
        {
            Err(Misfit::SecondJigsaw)
        } else {
            self.fit_numbers(shape).and_then(|()| self.fit_cells(shape))
        };
        match fit {
            Ok(()) => Ok(self),
            Err(misfit) => Err(misfit.of(&self.to_string())),
        }
    }

    /// The fitted rule as an open line, if it is a loop whose first cell must not count twice. A
    /// region sum is opened at a border, as any other place would cut one of its pieces in two.
    pub(in crate::grid) fn opened(&self, layout: Layout<'_>) -> Option<Self> {
        let (Cells::Line(_), [first, .., last]) = (self.kind.arguments().1, &*self.cells) else {
            return None;
        };
        let mut cells = (first == last).then(|| self.cells[..self.cells.len() - 1].to_vec())?;
        if self.kind == Kind::RegionSum {
            let region = |cell: &Cell| layout.region_of(cell.index(layout.shape));
            let tail = cells.iter().rev().take_while(|cell| region(cell) == region(first)).count();
            cells.rotate_right(tail);
        }
        Some(Self { cells: cells.into(), ..self.clone() })
    }

    fn fit_numbers(&self, shape: Shape) -> Result<(), Misfit> {
        let (numbers, side) = (&*self.numbers, shape.side());
        let count = numbers.len();
        let digits = || match numbers.iter().find(|number| !(1..=side as i32).contains(number)) {
            Some(&number) => Err(Misfit::NoDigit(number, side)),
            None => Ok(()),
        };
        match self.kind.arguments().0 {
            Numbers::None => takes(count == 0, "no number"),
            Numbers::One => takes(count == 1, "one number"),
            Numbers::Optional => takes(count <= 1, "one number at most"),
            Numbers::Weighted => takes(
                count == 1 || count == 1 + self.cells.len(),
                "a total, and then either no coefficient or one for each cell",
            ),
            Numbers::Digits => takes(count > 0, "at least one digit").and_then(|()| digits()),
            Numbers::DigitPairs => takes(count % 2 == 0, "pairs of digits").and_then(|()| digits()),
            Numbers::Regions => return fit_regions(numbers, shape),
        }?;
        let number = self.number(side);
        takes(number.unsigned_abs() <= MAX_NUMBER, "numbers up to a million")?;
        match self.kind {
            Kind::Sum => takes(
                numbers[1..].iter().all(|factor| factor.unsigned_abs() <= MAX_COEFFICIENT),
                "coefficients up to 10000",
            ),
            Kind::PillArrow => takes(
                (2..=4).contains(&number) && self.cells.len() > number as usize,
                "the length of the pill, from 2 to 4, then the cells of the pill and of the shaft",
            ),
            Kind::Quadruple => takes(count <= 4, "four digits at most"),
            Kind::Modular => takes(number > 0, "a number from 1"),
            Kind::BoxIndexer if !shape.has_boxes() => Err(Misfit::NeedsBoxes(side)),
            _ => takes(number >= 0, "no negative number"),
        }
    }

    fn fit_cells(&self, shape: Shape) -> Result<(), Misfit> {
        let (cells, side) = (&*self.cells, shape.side());
        let inside = 1..=side;
        let is_inside =
            |cell: &&Cell| inside.contains(&cell.row()) && inside.contains(&cell.column());
        if let Some(&cell) = cells.iter().find(|cell| !is_inside(cell)) {
            return Err(Misfit::Outside(cell, side));
        }
        match self.kind.arguments().1 {
            Cells::NoneButBoxes if !shape.has_boxes() => Err(Misfit::NeedsBoxes(side)),
            Cells::None | Cells::NoneButBoxes => takes(cells.is_empty(), "no cells"),
            Cells::AtLeast(count) | Cells::Line(count) if cells.len() < count => {
                Err(Misfit::TooFewCells(count))
            }
            Cells::AtLeast(_) | Cells::Line(_) => Ok(()),
            Cells::Two => takes(matches!(cells, [a, b] if a != b), "two cells"),
            Cells::Halves => takes(
                !cells.is_empty() && cells.len() % 2 == 0,
                "some cells, and then as many that equal them",
            ),
            Cells::Square => takes(is_square(cells), "the four cells of a 2×2 block"),
            Cells::FromOutside => takes(
                [[0, 1], [0, -1], [1, 0], [-1, 0]].iter().any(|&way| crosses(cells, way, side)),
                "a whole row or column, from the clue inwards, such as r3c1-r3c9",
            ),
            Cells::Slant => takes(
                [[1, 1], [1, -1], [-1, 1], [-1, -1]].iter().any(|&way| crosses(cells, way, side)),
                "a diagonal from edge to edge, such as r1c3-r3c1",
            ),
        }
    }
}

fn takes(fits: bool, what: &'static str) -> Result<(), Misfit> {
    if fits { Ok(()) } else { Err(Misfit::Takes(what)) }
}

fn fit_regions(regions: &[i32], shape: Shape) -> Result<(), Misfit> {
    if regions.len() != shape.cell_count() {
        return Err(Misfit::MapSize(regions.len(), shape.cell_count()));
    }
    let mut sizes = [0; MAX_SIDE + 3];
    regions.iter().for_each(|&region| sizes[region as usize] += 1);
    let size = |cell: usize| sizes[regions[cell] as usize];
    match (0..regions.len()).find(|&cell| regions[cell] != 0 && size(cell) != shape.side()) {
        Some(cell) => Err(Misfit::RegionSize(Cell::at(cell, shape), size(cell), shape.side())),
        None => Ok(()),
    }
}

fn is_square(cells: &[Cell]) -> bool {
    let Some(corner) = cells.iter().min() else { return false };
    let block = [[0, 0], [0, 1], [1, 0], [1, 1]];
    let is_named = |[down, across]: [usize; 2]| {
        cells.contains(&Cell::new((corner.row() + down) as u8, (corner.column() + across) as u8))
    };
    cells.len() == 4 && block.into_iter().all(is_named)
}

/// Whether `cells` go one `way` from edge to edge.
fn crosses(cells: &[Cell], [down, across]: [i32; 2], side: usize) -> bool {
    let Some(first) = cells.first() else { return false };
    let at = |step: i32| {
        let place = [first.row() as i32 + step * down, first.column() as i32 + step * across];
        let is_inside = place.iter().all(|number| (1..=side as i32).contains(number));
        is_inside.then(|| Cell::new(place[0] as u8, place[1] as u8))
    };
    at(-1).is_none() && (0..).map_while(at).eq(cells.iter().copied())
}
