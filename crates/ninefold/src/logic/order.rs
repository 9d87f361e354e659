//! The order in which the techniques are tried. Position decides, not value.

use super::board::Board;
use super::chains::Nesting;
use super::{
    Score, Step, aligned, bug, chains, fish, intersections, loops, singles, subsets, wings,
};
use crate::solve::Session;
use crate::{GaveUp, Puzzle, Shape};

/// What a finder needs of the puzzle. Each includes the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    AnySize,
    Classic,
    /// A 9×9 on which reasoning may rest on there being one solution.
    UniqueClassic,
}

use Scope::{AnySize, Classic, UniqueClassic};

type Finder = fn(&Board) -> Option<Step>;

/// The finders that [`singles::sweep`] stands in for.
const SWEPT: usize = 2;

/// Each finder with its lowest value in tenths. Those never fall along the list.
const FINDERS: &[(u8, Scope, Finder)] = &[
    (10, AnySize, singles::full_house),
    (12, AnySize, singles::hidden),
    (17, AnySize, intersections::direct),
    (20, AnySize, subsets::direct_hidden::<2>),
    (23, AnySize, singles::naked),
    (25, AnySize, subsets::direct_hidden::<3>),
    (26, AnySize, intersections::find),
    (30, AnySize, subsets::naked::<2>),
    (32, AnySize, fish::find::<2>),
    (34, AnySize, subsets::hidden::<2>),
    (36, AnySize, subsets::naked::<3>),
    (38, AnySize, fish::find::<3>),
    (40, AnySize, subsets::hidden::<3>),
    (42, AnySize, wings::xy),
    (44, AnySize, wings::xyz),
    (45, UniqueClassic, loops::find),
    (50, AnySize, subsets::naked::<4>),
    (52, AnySize, fish::find::<4>),
    (54, AnySize, subsets::hidden::<4>),
    (56, UniqueClassic, bug::find),
    (62, Classic, aligned::pair),
    (65, Classic, chains::simple),
    (75, Classic, aligned::triple),
    (75, Classic, chains::nishio),
    (80, Classic, chains::multiple),
    (85, Classic, chains::dynamic),
    (90, Classic, chains::dynamic_plus),
];

/// Where a sixth level of chains would start.
const PAST_THE_SCALE: u8 = 115;

pub(super) const NO_CEILING: Score = Score(u8::MAX);

/// Why no step was found.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    /// The lowest value of the first technique that has not failed.
    pub floor: Score,
    pub gave_up: Option<GaveUp>,
}

impl Stop {
    /// Where all techniques but nested chains have failed.
    #[cfg(feature = "player")]
    pub fn before_nesting() -> Self {
        Self { floor: Score(Nesting::bases().next().unwrap_or(PAST_THE_SCALE)), gave_up: None }
    }
}

/// The order as it is used along one path.
pub(super) struct Order<'a> {
    pub session: Session<'a>,
    pub scope: Scope,
    /// Techniques that start above it are not tried.
    pub ceiling: Score,
    /// Nested chains come after the last finder, if they are wanted.
    nesting: Option<Nesting>,
}

impl<'a> Order<'a> {
    /// Without nested chains, so that each step takes milliseconds at most.
    pub fn new(session: Session<'a>, scope: Scope, ceiling: Score) -> Self {
        Self { session, scope, ceiling, nesting: None }
    }

    /// With nested chains, if the puzzle `is_unique`. Otherwise they would fail at every choice
    /// between solutions, and that takes minutes.
    pub fn nested_if(self, is_unique: bool) -> Self {
        Self { nesting: (is_unique && self.scope >= Classic).then(Nesting::default), ..self }
    }

    /// The step of the first technique that makes progress.
    pub fn next_step(&mut self, board: &Board) -> Result<Step, Stop> {
        self.first_of(FINDERS, board)
    }

    /// The same for a board that has been swept.
    pub fn next_step_after_sweep(&mut self, board: &Board) -> Result<Step, Stop> {
        self.first_of(&FINDERS[SWEPT..], board)
    }

    fn first_of(&mut self, finders: &[(u8, Scope, Finder)], board: &Board) -> Result<Step, Stop> {
        let stop = |lowest, gave_up| Stop { floor: Score(lowest), gave_up };
        for &(lowest, _, find) in finders.iter().filter(|finder| finder.1 <= self.scope) {
            if lowest > self.ceiling.0 {
                return Err(stop(lowest, None));
            }
            self.session.check_limits().map_err(|why| stop(lowest, Some(why)))?;
            if let Some(step) = find(board) {
                return Ok(step);
            }
        }
        for (level, lowest) in Nesting::bases().enumerate() {
            let Some(nesting) = self.nesting.as_mut().filter(|_| lowest <= self.ceiling.0) else {
                return Err(stop(lowest, None));
            };
            let found = nesting.find(level, board, self.session);
            if let Some(step) = found.map_err(|why| stop(lowest, Some(why)))? {
                return Ok(step);
            }
        }
        Err(stop(PAST_THE_SCALE, None))
    }
}

impl Scope {
    /// For a puzzle that has a solution, and `is_unique` if it has no other.
    pub fn of(session: Session<'_>, puzzle: &Puzzle, is_unique: bool) -> Result<Self, GaveUp> {
        if puzzle.shape() != Shape::CLASSIC {
            return Ok(AnySize);
        }
        // Where it takes pencil marks to single out the solution, uniqueness is not relied on.
        let is_unique = is_unique
            && (puzzle.pencil_marks().is_none()
                || session.is_unique(&puzzle.with_givens(puzzle.filled().into_owned()))?);
        Ok(if is_unique { UniqueClassic } else { Classic })
    }

    /// The lowest value of any technique of the scale that is left out of this scope.
    pub fn lowest_left_out(self) -> Score {
        FINDERS.iter().find(|finder| finder.1 > self).map_or(NO_CEILING, |finder| Score(finder.0))
    }
}
