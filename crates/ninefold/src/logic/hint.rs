//! The next thing that a player should know.

use super::board::Board;
use super::explain::Path;
use super::game::Game;
use super::{Approach, Step};
use crate::solve::Session;
use crate::{Cell, DigitSet, GaveUp, Grid, Puzzle, Solver, Verdict};

/// Help for a player who is stuck.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The easiest next step.
    Step(Step),
    /// No solution can be reached until these cells are put right.
    Mistakes {
        /// The cells with a wrong digit, in reading order.
        entries: Vec<Cell>,
        /// The cells whose pencil marks leave out the right digit, in reading order.
        pencil_marks: Vec<Cell>,
    },
    /// The grid is full and right.
    Solved,
    /// The givens have no solution.
    Unsolvable,
}

impl Hint {
    /// The cells of [`Hint::Mistakes`] in sentences.
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub fn describe_mistakes(entries: &[Cell], marks: &[Cell]) -> String {
        let kinds =
            [("Wrong entries", entries), ("Pencil marks that leave out the right digit", marks)];
        let said = kinds.iter().filter(|(_, cells)| !cells.is_empty()).map(|(kind, cells)| {
            format!("{kind}: {}.", Vec::from_iter(cells.iter().map(Cell::to_string)).join(", "))
        });
        Vec::from_iter(said).join(" ")
    }
}

/// A hint, with what it rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The hint.
    pub hint: Hint,
    /// For a step, the digits and marks that it starts from. Its premises hold on the
    /// [`candidates`](super::candidates) of these.
    pub position: Option<Puzzle>,
    /// Whether the player's pencil marks went into that position.
    pub uses_marks: bool,
}

impl Advice {
    fn without_step(hint: Hint) -> Self {
        Self { hint, position: None, uses_marks: false }
    }
}

impl Solver {
    /// A hint from the player's position: the puzzle's [progress](Puzzle::progress) if it has any,
    /// else its own entries and pencil marks. Mistakes come before any step.
    pub fn hint(&mut self, puzzle: &Puzzle) -> Result<Hint, GaveUp> {
        Ok(self.hint_with(puzzle, Approach::new())?.hint)
    }

    /// [`hint`](Self::hint) with options.
    ///
    /// ```
    /// use ninefold::logic::{Approach, Hint, Marks};
    /// use ninefold::{DigitSet, Puzzle, Solver};
    ///
    /// // The player has noted a 2 in r1c1, and not yet the 4 that belongs there.
    /// let mut notes = [DigitSet::default(); 16];
    /// notes[0] = DigitSet::from_iter([2]);
    /// let puzzle = "...3..4114..3...".parse::<Puzzle>()?.with_pencil_marks(&notes)?;
    /// let advice = Solver::new().hint_with(&puzzle, Approach::new().marks(Marks::Notes))?;
    /// assert!(matches!(advice.hint, Hint::Step(_)) && !advice.uses_marks);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint_with(&mut self, puzzle: &Puzzle, approach: Approach) -> Result<Advice, GaveUp> {
        let session = Session::new(self);
        let game = Game::of(session, puzzle, approach.marks)?;
        if let Some(position) = game.position() {
            let verdict = session.check(&position)?;
            if let Verdict::Unique(solution) | Verdict::Multiple(solution, _) = &verdict {
                let board = Board::new(&position);
                if board.is_full() {
                    return Ok(Advice::without_step(Hint::Solved));
                }
                let mut path = Path::new(session, &position, &board, &verdict, approach.style)?;
                let step = path.step_or_trial(&board, solution)?;
                return Ok(Advice {
                    hint: Hint::Step(step),
                    position: Some(position),
                    uses_marks: game.played.pencil_marks().is_some(),
                });
            }
        }
        obstacle(session, &game).map(Advice::without_step)
    }
}

/// Why the player's position has no solution.
fn obstacle(session: Session<'_>, Game { task, played }: &Game) -> Result<Hint, GaveUp> {
    let wrong = match session.check(task)? {
        Verdict::Unsolvable => return Ok(Hint::Unsolvable),
        Verdict::Unique(solution) => differences(played, &solution).collect(),
        Verdict::Multiple(solution, _) => dead_ends(session, task, played, &solution)?,
    };
    let (shape, filled) = (task.shape(), played.filled());
    let cells = wrong.into_iter().map(|cell| Cell::at(cell, shape));
    let (entries, pencil_marks) = cells.partition(|cell| filled.digits()[cell.index(shape)] != 0);
    Ok(Hint::Mistakes { entries, pencil_marks })
}

/// The cells in which the player has ruled out the digit of `solution`.
fn differences(played: &Puzzle, solution: &Grid) -> impl Iterator<Item = usize> {
    let cells = played.candidates().zip(solution.digits()).enumerate();
    cells.filter(|&(_, (allowed, &digit))| !DigitSet(allowed).contains(digit)).map(|(cell, _)| cell)
}

/// For a task with several solutions: the cells that no solution agrees with. If there are none,
/// those that no solution agrees with together with the player's sound cells before them.
fn dead_ends(
    session: Session<'_>,
    task: &Puzzle,
    played: &Puzzle,
    solution: &Grid,
) -> Result<Vec<usize>, GaveUp> {
    let allowed: Vec<u64> = played.candidates().collect();
    let mut kept: Vec<u64> = task.candidates().collect();
    let fits = |kept: &[u64], cell: usize| {
        let mut narrowed = kept.to_vec();
        narrowed[cell] &= allowed[cell];
        Ok(narrowed[cell] == kept[cell]
            || narrowed[cell] != 0 && session.is_solvable(&task.narrowed(&narrowed))?)
    };
    let mut wrong = Vec::new();
    for cell in differences(played, solution) {
        if !fits(&kept, cell)? {
            wrong.push(cell);
        }
    }
    if wrong.is_empty() {
        for cell in 0..kept.len() {
            if fits(&kept, cell)? {
                kept[cell] &= allowed[cell];
            } else {
                wrong.push(cell);
            }
        }
    }
    Ok(wrong)
}
