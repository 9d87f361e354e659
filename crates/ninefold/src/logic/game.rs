//! Which part of a puzzle is the task, and which is the player's work on it.

use super::Marks;
use crate::solve::Session;
use crate::{DigitSet, GaveUp, Puzzle};

pub(super) struct Game {
    pub task: Puzzle,
    /// The same givens, with the player's entries and with the marks that count.
    pub played: Puzzle,
}

impl Game {
    pub fn of(session: Session<'_>, puzzle: &Puzzle, marks: Marks) -> Result<Self, GaveUp> {
        let givens = puzzle.without_play();
        let (task, played) = match puzzle.progress() {
            // Beside a separate progress, the puzzle's own entries and marks are part of the task.
            Some(progress) if session.is_solvable(puzzle)? => (puzzle, progress),
            // Marks without any given, as in a Sukaku, are the task and not the player's.
            None if puzzle.entries().is_none()
                && puzzle.rules().is_empty()
                && givens.givens().digits().iter().all(|&digit| digit == 0) =>
            {
                (puzzle, &givens)
            }
            progress => (&givens, progress.unwrap_or(puzzle)),
        };
        let mut game = Self { task: task.clone(), played: played.clone() };
        if marks == Marks::Notes && !game.has_usable_notes(session)? {
            let none = vec![DigitSet::default(); puzzle.shape().cell_count()];
            game.played = game.played.with_pencil_marks(&none).expect("there is a set per cell");
        }
        Ok(game)
    }

    /// Whether every empty cell has marks, and a solution fits them all.
    fn has_usable_notes(&self, session: Session<'_>) -> Result<bool, GaveUp> {
        let (Some(marks), Some(position)) = (self.played.pencil_marks(), self.position()) else {
            return Ok(false);
        };
        let mut cells = position.givens().digits().iter().zip(marks);
        Ok(cells.all(|(&digit, marks)| digit != 0 || !marks.is_empty())
            && session.is_solvable(&position)?)
    }

    /// The entries and marks of both, unless they leave some cell no digit.
    pub fn position(&self) -> Option<Puzzle> {
        let Self { task, played } = self;
        let both = task.candidates().zip(played.candidates()).map(|(one, other)| one & other);
        let both: Vec<u64> =
            both.map(|digits| (digits != 0).then_some(digits)).collect::<Option<_>>()?;
        let all = task.shape().all_digits();
        let marks: Vec<_> =
            both.iter().map(|&set| DigitSet(if set == all { 0 } else { set })).collect();
        let (mut filled, entered) = (task.filled().into_owned(), played.filled());
        for (digit, entry) in filled.digits_mut().iter_mut().zip(entered.digits()) {
            *digit |= entry;
        }
        task.with_givens(filled).with_pencil_marks(&marks).ok()
    }
}
