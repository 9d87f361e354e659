//! Grading an answer to a puzzle.

use std::fmt;

use super::answer::last_grid;
use crate::solve::Session;
use crate::{Cell, GaveUp, Grid, Puzzle, Solver};

/// A wrong answer is compared with the nearest of so many solutions.
const MOST_SOLUTIONS: usize = 100;

/// Whether an answer is right, or else the first of these faults that it has. It displays as its
/// [`name`](Self::name).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Standing {
    /// It is a solution.
    Right,
    /// It holds no grid of the puzzle's size and symbols.
    Malformed,
    /// It has blanks.
    Unfinished,
    /// It has another digit in the cell of a given.
    ChangesGiven,
    /// It repeats a digit in a unit, or breaks another rule.
    BreaksRule,
    /// The puzzle has no solution, so no answer could be right.
    Unsolvable,
}

impl Standing {
    /// Every standing.
    pub const ALL: &[Self] = &[
        Self::Right,
        Self::Malformed,
        Self::Unfinished,
        Self::ChangesGiven,
        Self::BreaksRule,
        Self::Unsolvable,
    ];

    /// Its name for programs, such as `changes-given`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Malformed => "malformed",
            Self::Unfinished => "unfinished",
            Self::ChangesGiven => "changes-given",
            Self::BreaksRule => "breaks-rule",
            Self::Unsolvable => "unsolvable",
        }
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// How good an answer is.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// Whether it is right, or else why not.
    pub standing: Standing,
    /// From 0 to 1: the share of the puzzle's empty cells in which it agrees with the solution. Of
    /// several solutions that is one that it fits, or else the nearest of the first hundred.
    pub share: f64,
    /// The cells that have the fault, in reading order.
    pub cells: Vec<Cell>,
}

impl Solver {
    /// Grades the last grid in `answer`, which may be in any layout and among other text. Any
    /// solution is right.
    ///
    /// ```
    /// use ninefold::Solver;
    /// use ninefold::collection::Standing;
    ///
    /// let grade = Solver::new().grade(&"...3..4114..3...".parse()?, "I get 412323411432321.")?;
    /// assert_eq!((grade.standing, grade.share), (Standing::Unfinished, 0.9));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Only if a limit is reached. A bad answer is a result.
    pub fn grade(&mut self, puzzle: &Puzzle, answer: &str) -> Result<Grade, GaveUp> {
        let plain = |standing, share| Ok(Grade { standing, share, cells: Vec::new() });
        let (answer, session) = (last_grid(answer, puzzle), Session::new(self));
        if answer.as_ref().is_some_and(|it| puzzle.is_solved_by(it)) {
            return plain(Standing::Right, 1.0);
        }
        let mut solutions = session.solutions(puzzle, MOST_SOLUTIONS)?;
        if solutions.is_empty() {
            return plain(Standing::Unsolvable, 0.0);
        }
        let Some(answer) = answer else { return plain(Standing::Malformed, 0.0) };
        if solutions.len() == MOST_SOLUTIONS
            && let Ok(begun) = puzzle.clone().with_entries(answer.digits())
        {
            solutions.extend(session.solve(&begun)?);
        }
        let (standing, cells) = fault(puzzle, answer.digits());
        let cells = cells.into_iter().map(|cell| Cell::at(cell, puzzle.shape())).collect();
        Ok(Grade { standing, share: share(puzzle, &answer, &solutions), cells })
    }
}

fn fault(puzzle: &Puzzle, answer: &[u8]) -> (Standing, Vec<usize>) {
    let blanks = Vec::from_iter((0..answer.len()).filter(|&cell| answer[cell] == 0));
    if !blanks.is_empty() {
        return (Standing::Unfinished, blanks);
    }
    let cells = puzzle.candidates().zip(answer).enumerate();
    let changed = cells.filter(|&(_, (allowed, digit))| allowed >> (digit - 1) & 1 == 0);
    match Vec::from_iter(changed.map(|(cell, _)| cell)) {
        changed if changed.is_empty() => {
            (Standing::BreaksRule, puzzle.layout().broken_cells(answer))
        }
        changed => (Standing::ChangesGiven, changed),
    }
}

fn share(puzzle: &Puzzle, answer: &Grid, solutions: &[Grid]) -> f64 {
    let filled = puzzle.filled();
    let empty = (0..answer.digits().len()).filter(|&cell| filled.digits()[cell] == 0);
    let agreeing = |solution: &Grid| {
        empty.clone().filter(|&cell| solution.digits()[cell] == answer.digits()[cell]).count()
    };
    let most = solutions.iter().map(agreeing).max().unwrap_or(0);
    most as f64 / empty.count().max(1) as f64
}
