//! The search of one puzzle: picks an engine, and checks the limits between its turns.

use super::engine::{Engine, Pause};
use super::learn::Learner;
use super::limits::{GaveUp, Watch};
use super::single::Single;
use crate::vector::Level;
use crate::{Grid, Puzzle, Shape};

/// The work between two looks at the limits: about a tenth of a millisecond.
const TURN: u64 = 100_000;

/// The turns that the 9×9 kernel gets for a first solution. The hardest proper puzzles need fewer.
/// What needs more is a sparse board with a contradiction far from the guesses, which plain search
/// meets again in every branch and clause learning only once.
const SINGLE_TURNS: u64 = 6;

pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    engine: AnyEngine,
    /// What is left of the current turn.
    work: u64,
    turns: u64,
    has_solution: bool,
}

#[expect(clippy::large_enum_variant, reason = "a 9×9 is solved too fast to afford an allocation")]
enum AnyEngine {
    Single(Single),
    Learner(Box<Learner>),
}

impl AnyEngine {
    fn learner(puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        Self::Learner(Box::new(Learner::new(shape.side(), shape.units(), puzzle.candidates())))
    }

    fn get(&mut self) -> &mut dyn Engine {
        match self {
            Self::Single(engine) => engine,
            Self::Learner(engine) => &mut **engine,
        }
    }
}

impl<'a> Search<'a> {
    #[inline]
    pub fn new(level: Level, puzzle: &'a Puzzle) -> Self {
        let engine = match puzzle.as_plain_classic() {
            Some(givens) => AnyEngine::Single(Single::new(level, givens)),
            None if puzzle.shape() == Shape::CLASSIC => {
                AnyEngine::Single(Single::from_candidates(level, puzzle.candidates()))
            }
            None => AnyEngine::learner(puzzle),
        };
        Self { puzzle, engine, work: 0, turns: 0, has_solution: false }
    }

    /// Goes on to the next solution, and tells whether there is one.
    pub fn advance(&mut self, watch: Watch<'_>) -> Result<bool, GaveUp> {
        loop {
            if self.work == 0 {
                watch.check()?;
                self.start_turn();
            }
            match self.engine.get().advance(&mut self.work) {
                Pause::Solution => {
                    self.has_solution = true;
                    return Ok(true);
                }
                Pause::Exhausted => return Ok(false),
                Pause::OutOfWork => self.work = 0,
            }
        }
    }

    /// The solution that [`advance`](Self::advance) has just found.
    #[inline]
    pub fn solution(&mut self) -> Grid {
        let mut solution = self.puzzle.givens().clone();
        self.engine.get().write_solution(solution.digits_mut());
        solution
    }

    fn start_turn(&mut self) {
        let thrashing = self.turns == SINGLE_TURNS && !self.has_solution;
        if thrashing && matches!(self.engine, AnyEngine::Single(_)) {
            self.engine = AnyEngine::learner(self.puzzle);
        }
        self.turns += 1;
        self.work = TURN;
    }
}
