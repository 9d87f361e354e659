//! The whole path from a puzzle to a solution.

use super::board::Board;
use super::game::Game;
use super::order::{NO_CEILING, Order, Scope, Stop};
use super::{Approach, Marks, Step, Style, Technique, player, singles};
use crate::solve::Session;
use crate::{DigitSet, GaveUp, Grid, Puzzle, Solver, Verdict};

/// How a person could solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps to the first solution of the verdict, and none if there is no solution.
    ///
    /// Where no technique applies, as at a choice between solutions, a [`Technique::Trial`] takes
    /// a digit from that solution. Its score is the lowest of any technique that was not tried.
    pub steps: Vec<Step>,
    /// Whether the puzzle has no solution, one or several.
    pub verdict: Verdict,
    /// Why the steps end early, if they do.
    pub gave_up: Option<GaveUp>,
    /// If there is a solution, the digits and marks that the steps start from. The premises of the
    /// first hold on the [`candidates`] of these.
    pub position: Option<Puzzle>,
}

impl Solver {
    /// Solves the puzzle step by step as it stands, with its entries and pencil marks.
    ///
    /// # Errors
    /// If the puzzle is a variant, or a limit is reached before the first step is looked for. After
    /// that, the steps so far are kept.
    pub fn explain(&mut self, puzzle: &Puzzle) -> Result<Explanation, GaveUp> {
        self.explain_with(puzzle, Approach::new())
    }

    /// [`explain`](Self::explain) with options. Under [`Marks::Notes`] it starts from the player's
    /// position as a [hint](Self::hint_with) does, so a wrong entry leaves no solution.
    ///
    /// # Errors
    /// As for [`explain`](Self::explain).
    pub fn explain_with(
        &mut self,
        puzzle: &Puzzle,
        approach: Approach,
    ) -> Result<Explanation, GaveUp> {
        puzzle.variant_free().map_err(GaveUp::Unsupported)?;
        let session = Session::new(self);
        let position = match approach.marks {
            Marks::Candidates => Some(puzzle.clone()),
            Marks::Notes => Game::of(session, puzzle, approach.marks)?.position(),
        };
        let verdict = position.as_ref().map_or(Ok(Verdict::Unsolvable), |it| session.check(it))?;
        let (Some(position), Verdict::Unique(solution) | Verdict::Multiple(solution, _)) =
            (position, &verdict)
        else {
            return Ok(Explanation { steps: Vec::new(), verdict, gave_up: None, position: None });
        };
        let mut order = order_for(session, &position, &verdict)?;
        let (mut board, mut steps, mut gave_up) = (Board::new(&position), Vec::new(), None);
        while !board.is_full() && gave_up.is_none() {
            match step_or_trial(&mut order, approach.style, &board, solution) {
                Ok(step) => {
                    board.apply(&step);
                    steps.push(step);
                }
                Err(reason) => gave_up = Some(reason),
            }
        }
        Ok(Explanation { steps, verdict, gave_up, position: Some(position) })
    }
}

/// The candidates of each cell, in reading order, that the reasoning starts from: what the givens,
/// entries and pencil marks allow. A filled cell has none. In a variant, these are the digits that
/// could be entered without breaking a rule outright.
pub fn candidates(puzzle: &Puzzle) -> Vec<DigitSet> {
    if puzzle.is_variant() {
        return candidates_under_rules(puzzle);
    }
    let board = Board::new(puzzle);
    (0..puzzle.shape().cell_count()).map(|cell| DigitSet(board.candidates(cell))).collect()
}

fn candidates_under_rules(puzzle: &Puzzle) -> Vec<DigitSet> {
    let (layout, filled) = (puzzle.layout(), puzzle.filled());
    let fits = |cell: usize, digit: u8| {
        let mut digits = filled.digits().to_vec();
        let is_empty = std::mem::replace(&mut digits[cell], digit) == 0;
        let breaks = |rule| layout.cells_that_break(rule, &digits).contains(&cell);
        is_empty && !puzzle.rules().iter().any(breaks)
    };
    let cells = puzzle.candidates_left_by_units().into_iter().enumerate();
    cells.map(|(cell, left)| DigitSet(left).iter().filter(|&d| fits(cell, d)).collect()).collect()
}

/// The whole order, for a position that has a solution.
pub(super) fn order_for<'a>(
    session: Session<'a>,
    position: &Puzzle,
    verdict: &Verdict,
) -> Result<Order<'a>, GaveUp> {
    let is_unique = matches!(verdict, Verdict::Unique(_));
    let scope = Scope::of(session, position, is_unique)?;
    Ok(Order::new(session, scope, NO_CEILING).nested_if(is_unique))
}

/// The next step on a board that is not full and allows `solution`.
pub(super) fn step_or_trial(
    order: &mut Order<'_>,
    style: Style,
    board: &Board,
    solution: &Grid,
) -> Result<Step, GaveUp> {
    let found = match style {
        Style::Rating => order.next_step(board),
        Style::Player => {
            player::next_step(order.session, order.scope, board)?.ok_or_else(Stop::before_nesting)
        }
    };
    let untried = match found {
        Ok(step) => return Ok(Step { style, ..step }),
        Err(Stop { gave_up: Some(reason), .. }) => return Err(reason),
        Err(Stop { floor, .. }) => floor.min(order.scope.lowest_left_out()),
    };
    let cell = (0..board.shape().cell_count())
        .filter(|&cell| board.candidates(cell) != 0)
        .min_by_key(|&cell| board.candidates(cell).count_ones())
        .expect("an empty cell keeps the digit of the solution");
    let digit = usize::from(solution.digits()[cell] - 1);
    let step = singles::step(board, Technique::Trial, untried.0, None, cell, digit);
    Ok(Step { needs_candidates: false, ..step })
}
