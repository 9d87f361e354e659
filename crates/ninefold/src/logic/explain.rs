//! The whole path from a puzzle to a solution.

use super::board::Board;
use super::game::Game;
use super::order::{NO_CEILING, Order, Scope, Stop};
use super::variant::Reasoner;
use super::{Approach, Marks, Score, Step, Style, Technique, singles, variant};
use crate::grid::rules::HAS_VARIANTS;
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
    /// If a limit is reached before the first step is looked for. After that,
    /// the steps so far are kept.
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
        let (mut board, mut steps, mut gave_up) = (Board::new(&position), Vec::new(), None);
        let mut path = Path::new(session, &position, &board, &verdict, approach.style)?;
        while !board.is_full() && gave_up.is_none() {
            match path.step_or_trial(&board, solution) {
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
/// entries and pencil marks allow. A filled cell has none. In a variant, a cell also lacks the
/// digits of its other peers, such as those of its cage.
pub fn candidates(puzzle: &Puzzle) -> Vec<DigitSet> {
    let board = Board::new(puzzle);
    (0..puzzle.shape().cell_count()).map(|cell| DigitSet(board.candidates(cell))).collect()
}

/// The techniques as they are used from one position on.
pub(super) struct Path<'a> {
    order: Order<'a>,
    style: Style,
    /// A variant has an order of its own, in either style.
    reasoner: Option<Reasoner<'a>>,
}

impl<'a> Path<'a> {
    /// For a position that has a solution, and its board.
    pub fn new(
        session: Session<'a>,
        position: &'a Puzzle,
        board: &Board,
        verdict: &Verdict,
        style: Style,
    ) -> Result<Self, GaveUp> {
        let reasoner =
            (HAS_VARIANTS && position.is_variant()).then(|| Reasoner::new(position, board));
        let is_unique = matches!(verdict, Verdict::Unique(_)) && reasoner.is_none();
        let scope = Scope::of(session, position, is_unique)?;
        let order = Order::new(session, scope, NO_CEILING).nested_if(is_unique);
        Ok(Self { order, style, reasoner })
    }

    /// The next step on a board that is not full and allows `solution`.
    pub fn step_or_trial(&mut self, board: &Board, solution: &Grid) -> Result<Step, GaveUp> {
        let Self { order, style, reasoner } = self;
        let found = match (reasoner, *style) {
            (Some(reasoner), _) if HAS_VARIANTS => {
                variant::next_step(order.session, reasoner, board)?
                    .ok_or(Stop { floor: Score::default(), gave_up: None })
            }
            (_, Style::Rating) => order.next_step(board),
            #[cfg(feature = "player")]
            (_, Style::Player) => super::player::next_step(order.session, order.scope, board)?
                .ok_or_else(Stop::before_nesting),
        };
        let untried = match found {
            Ok(step) => return Ok(Step { style: *style, ..step }),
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
}
