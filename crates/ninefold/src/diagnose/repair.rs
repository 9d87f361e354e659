//! The typing errors that would explain why the givens have no solution.

use std::cmp::Reverse;

use crate::solve::Session;
use crate::{Cell, GaveUp, Grid, Puzzle};

/// An edit of one given that leaves exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Repair {
    /// The given should be another digit.
    Change {
        /// The cell of the given.
        cell: Cell,
        /// The digit that it should be.
        digit: u8,
    },
    /// The given belongs in the cell beside, above or below it.
    Shift {
        /// The cell of the given.
        cell: Cell,
        /// The empty cell where it belongs.
        to: Cell,
    },
    /// The cell should be blank.
    Remove {
        /// The cell of the given.
        cell: Cell,
    },
}

impl Repair {
    /// The cell of the given that is at fault.
    pub fn cell(self) -> Cell {
        let (Self::Change { cell, .. } | Self::Shift { cell, .. } | Self::Remove { cell }) = self;
        cell
    }

    fn applied_to(self, puzzle: &Puzzle) -> Puzzle {
        let (shape, mut grid) = (puzzle.shape(), puzzle.givens().clone());
        let given = std::mem::take(&mut grid.digits_mut()[self.cell().index(shape)]);
        match self {
            Self::Change { cell, digit } => grid.digits_mut()[cell.index(shape)] = digit,
            Self::Shift { to, .. } => grid.digits_mut()[to.index(shape)] = given,
            Self::Remove { .. } => {}
        }
        puzzle.with_givens(grid)
    }
}

/// Fills `repairs`, which is in order even if the time runs out. Returns the givens whose removal
/// makes `puzzle` solvable: only those can be the typing error.
pub(super) fn find(
    session: Session<'_>,
    puzzle: &Puzzle,
    is_suspect: &dyn Fn(&Cell) -> bool,
    repairs: &mut Vec<Repair>,
) -> Result<Vec<Cell>, GaveUp> {
    let (givens, mut at_fault, mut ranks) = (puzzle.givens(), Vec::new(), Vec::new());
    for cell in filled_cells(givens).filter(is_suspect) {
        if !session.is_solvable(&Repair::Remove { cell }.applied_to(puzzle))? {
            continue;
        }
        at_fault.push(cell);
        for repair in edits_of(cell, givens) {
            let repaired = repair.applied_to(puzzle);
            if session.is_unique(&repaired)? {
                let rank = Reverse(likelihood(session, repair, givens, &repaired)?);
                let place = ranks.partition_point(|&other| other <= rank);
                ranks.insert(place, rank);
                repairs.insert(place, repair);
            }
        }
    }
    Ok(at_fault)
}

fn filled_cells(grid: &Grid) -> impl Iterator<Item = Cell> {
    let filled = grid.digits().iter().enumerate().filter(|&(_, &digit)| digit != 0);
    filled.map(|(index, _)| Cell::at(index, grid.shape()))
}

fn edits_of(cell: Cell, givens: &Grid) -> impl Iterator<Item = Repair> {
    let (shape, digits) = (givens.shape(), givens.digits());
    let others = (1..=shape.side() as u8).filter(move |&digit| digit != digits[cell.index(shape)]);
    let blanks = (0..digits.len())
        .filter(|&index| digits[index] == 0)
        .map(move |index| Cell::at(index, shape));
    let beside =
        move |to: &Cell| to.row().abs_diff(cell.row()) + to.column().abs_diff(cell.column()) == 1;
    others
        .map(move |digit| Repair::Change { cell, digit })
        .chain(blanks.filter(beside).map(move |to| Repair::Shift { cell, to }))
        .chain([Repair::Remove { cell }])
}

/// Evidence that a repair gives the puzzle that was meant, the strongest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likelihood {
    /// Most printed puzzles are symmetric, and chance makes hardly any so.
    symmetric: bool,
    /// Many generators leave no given to spare.
    minimal: bool,
    slip: Slip,
}

/// Kinds of slip, the rarest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    ExtraDigit,
    WrongRow,
    WrongColumn,
    WrongDigit,
    NeighbouringKey,
}

fn likelihood(
    session: Session<'_>,
    repair: Repair,
    givens: &Grid,
    repaired: &Puzzle,
) -> Result<Likelihood, GaveUp> {
    let typed = givens.digits()[repair.cell().index(givens.shape())];
    let slip = match repair {
        Repair::Change { digit, .. } if digit.abs_diff(typed) == 1 => Slip::NeighbouringKey,
        Repair::Change { .. } => Slip::WrongDigit,
        Repair::Shift { cell, to } if cell.row() == to.row() => Slip::WrongColumn,
        Repair::Shift { .. } => Slip::WrongRow,
        Repair::Remove { .. } => Slip::ExtraDigit,
    };
    // On a larger grid or under rules, the proof would cost more than all the rest.
    let minimal =
        givens.shape().side() <= 9 && !repaired.is_variant() && is_minimal(session, repaired)?;
    Ok(Likelihood { symmetric: is_symmetric(repaired.givens()), minimal, slip })
}

/// Whether the pattern of givens stays the same under a half turn or some reflection.
fn is_symmetric(givens: &Grid) -> bool {
    let side = givens.shape().side();
    let is_given = |(row, column): (usize, usize)| givens.digits()[row * side + column] != 0;
    let images = |row: usize, column: usize| {
        let (up, back) = (side - 1 - row, side - 1 - column);
        [(up, back), (row, back), (up, column), (column, row), (back, up)]
    };
    (0..5).any(|kind| {
        filled_cells(givens).all(|cell| is_given(images(cell.row() - 1, cell.column() - 1)[kind]))
    })
}

fn is_minimal(session: Session<'_>, puzzle: &Puzzle) -> Result<bool, GaveUp> {
    for cell in filled_cells(puzzle.givens()) {
        if session.is_unique(&Repair::Remove { cell }.applied_to(puzzle))? {
            return Ok(false);
        }
    }
    Ok(true)
}
