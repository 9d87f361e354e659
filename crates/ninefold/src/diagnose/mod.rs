//! Why a puzzle has no solution or several, and where a player went wrong. See
//! [`Solver::diagnose`].

mod ambiguity;
mod cages;
mod clash;
mod conflict;
mod mistakes;
mod repair;
#[cfg(test)]
mod tests;
mod words;

pub use ambiguity::Ambiguity;
pub use clash::Clash;
pub use repair::Repair;

use crate::solve::Session;
use crate::{Cell, GaveUp, Puzzle, Solver, Verdict};

/// What is wrong with a puzzle. What does not apply is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The verdict on the puzzle with its entries and pencil marks.
    pub verdict: Verdict,
    /// The givens and entries, those of a separate progress grid too, that repeat a digit in a unit.
    pub clashes: Vec<Clash>,
    /// The rules that those digits break outright, as places in [`Puzzle::rules`].
    pub broken_rules: Vec<usize>,
    /// If neither a clash nor a mistake explains why there is no solution: cells whose contents
    /// cannot hold together with `conflict_rules`, though without any one of either the rest can.
    pub conflict: Vec<Cell>,
    /// The rules of that conflict, as places in [`Puzzle::rules`]. A jigsaw's regions count as part
    /// of the grid, and are named only if no digits at all fit them.
    pub conflict_rules: Vec<usize>,
    /// Whether the work stopped before the conflict was proved minimal.
    pub conflict_may_shrink: bool,
    /// If the givens have no solution: every edit of one given that leaves exactly one, the
    /// likeliest first.
    pub repairs: Vec<Repair>,
    /// If there are several solutions: how they differ.
    pub ambiguity: Option<Ambiguity>,
    /// The player's entries that are in no solution of the givens.
    pub wrong_entries: Vec<Cell>,
    /// The cells whose pencil marks leave out every digit that a solution of the givens has there.
    pub wrong_pencil_marks: Vec<Cell>,
    /// Why the work stopped early, if it did. What was found still holds, but lists may lack
    /// items.
    pub gave_up: Option<GaveUp>,
}

impl Solver {
    /// Checks a puzzle, and finds out why it has no solution or several, and which of a player's
    /// entries are wrong. The time limit holds for all of it together.
    ///
    /// ```
    /// use ninefold::{Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "...3..4114..4...".parse()?;
    /// let diagnosis = Solver::new().diagnose(&puzzle)?;
    /// assert_eq!(diagnosis.clashes[0].unit.to_string(), "box 3");
    /// assert!(!diagnosis.repairs.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Only if not even the verdict was reached. See [`Diagnosis::gave_up`].
    pub fn diagnose(&mut self, puzzle: &Puzzle) -> Result<Diagnosis, GaveUp> {
        let (session, shown) = (Session::new(self), puzzle.progress().unwrap_or(puzzle));
        let mut diagnosis = Diagnosis {
            verdict: session.check(puzzle)?,
            clashes: clash::all(shown),
            broken_rules: clash::broken_rules(shown).map(|(place, _)| place).collect(),
            conflict: Vec::new(),
            conflict_rules: Vec::new(),
            conflict_may_shrink: false,
            repairs: Vec::new(),
            ambiguity: None,
            wrong_entries: Vec::new(),
            wrong_pencil_marks: Vec::new(),
            gave_up: None,
        };
        diagnosis.gave_up = diagnosis.investigate(session, puzzle).err();
        Ok(diagnosis)
    }
}

impl Diagnosis {
    /// The most useful findings come first, in case the time runs out.
    fn investigate(&mut self, session: Session<'_>, puzzle: &Puzzle) -> Result<(), GaveUp> {
        let givens = puzzle.without_play();
        let own_verdict =
            if givens == *puzzle { self.verdict.clone() } else { session.check(&givens)? };
        if own_verdict == Verdict::Unsolvable {
            return self.blame_givens(session, &givens);
        }
        for position in [Some(puzzle), puzzle.progress()].into_iter().flatten() {
            mistakes::find(session, position, &own_verdict, self)?;
        }
        let explained = !(self.clashes.is_empty()
            && self.wrong_entries.is_empty()
            && self.wrong_pencil_marks.is_empty());
        match &self.verdict {
            Verdict::Unsolvable if !explained => conflict::find(session, puzzle, &[], self),
            Verdict::Multiple(first, second) => self
                .ambiguity
                .insert(Ambiguity::between(first, second))
                .explore(session, puzzle, first),
            _ => Ok(()),
        }
    }

    /// A typing error lies in every clash and in every conflict, so each finding shortens the search
    /// for the other.
    fn blame_givens(&mut self, session: Session<'_>, givens: &Puzzle) -> Result<(), GaveUp> {
        let clashes = clash::all(givens);
        if !clashes.is_empty() {
            let is_suspect = |cell: &Cell| clashes.iter().all(|clash| clash.cells.contains(cell));
            repair::find(session, givens, &is_suspect, &mut self.repairs)?;
        } else if givens.is_variant() {
            // The fault may well lie in a rule, which only the conflict can show.
            conflict::find(session, givens, &[], self)?;
            repair::find(session, givens, &|cell| self.conflict.contains(cell), &mut self.repairs)?;
        } else {
            let at_fault = repair::find(session, givens, &|_| true, &mut self.repairs)?;
            conflict::find(session, givens, &at_fault, self)?;
        }
        Ok(())
    }
}
