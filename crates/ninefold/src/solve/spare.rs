//! The givens and rules that a puzzle could do without.

use super::{GaveUp, Session, Solver, Verdict};
use crate::sorting::sort_by_rank;
use crate::{Cell, DigitSet, Grid, Puzzle};

/// The turns that each question gets at first. Those that need more wait for the next round, so a
/// hard one holds back no easy one.
const FIRST_TURNS: i64 = 10_000;

/// What a puzzle could do without. Each could go alone, but two together may not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Spare {
    /// Unless it is unique, nothing is spare.
    pub verdict: Verdict,
    /// The givens without which the solution is still the only one, in reading order.
    pub givens: Vec<Cell>,
    /// The same for rules, as places in [`Puzzle::rules`]. A jigsaw's regions and `no-boxes` are part
    /// of the grid, and never spare.
    pub rules: Vec<usize>,
    /// Why the work stopped early, if it did. What is listed is spare, but more may be.
    pub gave_up: Option<GaveUp>,
}

#[derive(Clone, Copy)]
enum Clue {
    Given(usize),
    Rule(usize),
}

impl Solver {
    /// Finds the givens and rules of which each could go, with the solution still the only one.
    /// Entries and pencil marks count, and stay. The time limit holds for all of it together.
    ///
    /// ```
    /// use ninefold::{Puzzle, Solver};
    ///
    /// let puzzle = Puzzle::from_rows([[0, 0, 0, 3], [0, 0, 4, 1], [1, 4, 0, 0], [3, 0, 0, 0]])?;
    /// let spare = Solver::new().spare(&puzzle)?;
    /// assert_eq!(spare.givens[0].to_string(), "r2c4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Only if not even the verdict was reached. See [`Spare::gave_up`].
    pub fn spare(&mut self, puzzle: &Puzzle) -> Result<Spare, GaveUp> {
        let session = Session::new(self);
        let verdict = session.check(puzzle)?;
        let mut spare = Spare { verdict, givens: Vec::new(), rules: Vec::new(), gave_up: None };
        if let Verdict::Unique(solution) = spare.verdict.clone() {
            spare.gave_up = spare.find(session, puzzle, &solution).err();
            sort_by_rank(&mut spare.givens, |cell| cell.index(puzzle.shape()) as u32);
            sort_by_rank(&mut spare.rules, |&place| place as u32);
        }
        Ok(spare)
    }
}

impl Spare {
    fn find(
        &mut self,
        session: Session<'_>,
        puzzle: &Puzzle,
        solution: &Grid,
    ) -> Result<(), GaveUp> {
        let (givens, rules) = (puzzle.givens().digits(), puzzle.rules());
        let givens = (0..givens.len()).filter(|&cell| givens[cell] != 0).map(Clue::Given);
        let rules = (0..rules.len()).filter(|&at| !rules[at].replaces_boxes()).map(Clue::Rule);
        let (mut waiting, mut turns) = (Vec::from_iter(givens.chain(rules)), FIRST_TURNS);
        while !waiting.is_empty() {
            for clue in std::mem::take(&mut waiting) {
                let ask = |session: Session<'_>| is_spare(session, puzzle, solution, clue);
                match (session.within(turns, ask)?, clue) {
                    (Some(true), Clue::Given(at)) => self.givens.push(Cell::at(at, puzzle.shape())),
                    (Some(true), Clue::Rule(place)) => self.rules.push(place),
                    (Some(false), _) => {}
                    (None, _) => waiting.push(clue),
                }
            }
            turns = turns.saturating_mul(8);
        }
        Ok(())
    }
}

fn is_spare(
    session: Session<'_>,
    puzzle: &Puzzle,
    solution: &Grid,
    clue: Clue,
) -> Result<bool, GaveUp> {
    match clue {
        // Any other solution has another digit in this cell.
        Clue::Given(cell) => {
            let mut candidates = Vec::from_iter(puzzle.candidates());
            let given = DigitSet::only(solution.digits()[cell]);
            candidates[cell] = puzzle.shape().all_digits() & !given.0;
            Ok(!session.is_solvable(&puzzle.narrowed(&candidates))?)
        }
        // Without a dot, a rule about the pairs without dots may forbid the solution.
        Clue::Rule(place) => {
            let fewer = puzzle.with_only_rules(|other| other != place);
            Ok(fewer.is_solved_by(solution) && session.is_unique(&fewer)?)
        }
    }
}
