//! Ratings: how hard the steps on the path through a puzzle are.

use super::board::Board;
use super::chains::Nesting;
use super::order::{NO_CEILING, Order, Scope, Stop};
use super::{Level, Score, Step, Technique, singles};
use crate::solve::Session;
use crate::{GaveUp, Puzzle, Solver};

/// The difficulty of a puzzle. The scores of a full grid are 0.0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The hardest step, known as ER.
    pub hardest: Score,
    /// The hardest step up to and including the first placement, known as EP.
    pub until_first_placement: Score,
    /// The first step, known as ED.
    pub first_step: Score,
    /// The technique of the hardest step: [`Technique::Trial`] for a lower bound, and none for a
    /// full grid.
    pub technique: Option<Technique>,
    /// Whether the path ended early, so that the scores are only known to be at least these: the
    /// techniques ran out, or a ceiling or a limit was reached.
    pub is_lower_bound: bool,
    /// The limit that cut the rating short, if one did.
    pub gave_up: Option<GaveUp>,
}

impl Rating {
    /// The level of the hardest step.
    pub fn level(&self) -> Level {
        Level::of(self.hardest)
    }

    /// The rating that `steps` give a puzzle with one solution, if they are its whole explanation
    /// in the order of the scale.
    // For the command. No promise covers it.
    #[doc(hidden)]
    pub fn of_steps(steps: &[Step]) -> Self {
        let mut tally = Tally::default();
        for step in steps {
            if step.technique == Technique::Trial {
                let cap = if Nesting::bases().all(|base| step.score.0 < base) {
                    step.score
                } else {
                    NO_CEILING
                };
                return tally.lower_bound(Stop { floor: step.score, gave_up: None }, cap);
            }
            tally.add(step.technique, step.score, !step.placements.is_empty());
        }
        tally.rating
    }
}

/// A rating, or why there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rated {
    /// The puzzle has one solution.
    Unique(Rating),
    /// It has several.
    Multiple,
    /// It has none.
    Unsolvable,
}

impl Solver {
    /// Rates the puzzle as it stands, with its entries and pencil marks but not its separate
    /// progress.
    ///
    /// Grids other than 9×9 are rated by singles, intersections, subsets, fish and wings alone.
    /// The hardest 9×9 take about a second, and use all [threads](Self::threads), with the same
    /// result for any number.
    ///
    /// # Errors
    /// If the puzzle is a variant, or a limit is reached before it is known to have one solution.
    /// After that, the rating is a lower bound that tells of the limit in [`Rating::gave_up`].
    ///
    /// ```
    /// use ninefold::Solver;
    /// use ninefold::logic::{Level, Rated};
    ///
    /// let rated = Solver::new().rate(&"...3..4114..3...".parse()?)?;
    /// assert!(matches!(rated, Rated::Unique(rating) if rating.level() == Level::Easy));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&mut self, puzzle: &Puzzle) -> Result<Rated, GaveUp> {
        self.rate_up_to(puzzle, NO_CEILING)
    }

    /// [`rate`](Self::rate), which stops with a lower bound once the puzzle proves harder than
    /// `ceiling`. Easy puzzles are always rated in full.
    ///
    /// # Errors
    /// As for [`rate`](Self::rate).
    pub fn rate_up_to(&mut self, puzzle: &Puzzle, ceiling: Score) -> Result<Rated, GaveUp> {
        puzzle.variant_free().map_err(GaveUp::Unsupported)?;
        let session = Session::new(self);
        match session.count(puzzle, 2)? {
            0 => return Ok(Rated::Unsolvable),
            1 => {}
            _ => return Ok(Rated::Multiple),
        }
        let scope = Scope::of(session, puzzle, true)?;
        session.check_limits()?;
        let ceiling = ceiling.max(*Level::Easy.scores().end());
        Ok(Rated::Unique(along(puzzle, Order::new(session, scope, ceiling).nested_if(true))))
    }
}

/// Rates a puzzle that is known to have one solution, as far as `order` gets.
pub(super) fn along(puzzle: &Puzzle, order: Order<'_>) -> Rating {
    let cap = order.scope.lowest_left_out();
    match walk(puzzle, order) {
        (tally, None) => tally.rating,
        (tally, Some(stop)) => tally.lower_bound(stop, cap),
    }
}

/// Rates a puzzle that is known to have one solution, or gives `None` as soon as it proves harder
/// than `ceiling` or needs nested chains.
#[cfg(any(test, feature = "generate", feature = "print"))]
pub(crate) fn rate_up_to(
    session: Session<'_>,
    puzzle: &Puzzle,
    ceiling: Score,
) -> Result<Option<(Rating, TechniqueSet)>, GaveUp> {
    let scope = Scope::of(session, puzzle, true)?;
    session.check_limits()?;
    match walk(puzzle, Order::new(session, scope, ceiling)) {
        (tally, None) => Ok(Some((tally.rating, tally.techniques))),
        (_, Some(stop)) => stop.gave_up.map_or(Ok(None), Err),
    }
}

/// Follows the path while its steps stay within the ceiling, and tells why if it ends early.
fn walk(puzzle: &Puzzle, mut order: Order<'_>) -> (Tally, Option<Stop>) {
    let (mut board, mut tally, ceiling) = (Board::new(puzzle), Tally::default(), order.ceiling);
    while !board.is_full() {
        if let Some((technique, tenths)) = singles::sweep(&mut board, ceiling.0) {
            tally.add(technique, Score(tenths), true);
            continue;
        }
        let step = match order.next_step_after_sweep(&board) {
            Ok(step) if step.score <= ceiling => step,
            Ok(step) => return (tally, Some(Stop { floor: step.score, gave_up: None })),
            Err(stop) => return (tally, Some(stop)),
        };
        tally.add(step.technique, step.score, !step.placements.is_empty());
        board.apply(&step);
    }
    if tally.has_placed {
        // The last cell is a full house, whichever sweep took it.
        tally.techniques.insert(Technique::FullHouse);
    }
    (tally, None)
}

/// The techniques on a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TechniqueSet(u128);

impl TechniqueSet {
    fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u8;
    }

    pub fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u8 & 1 == 1
    }
}

#[derive(Default)]
struct Tally {
    rating: Rating,
    techniques: TechniqueSet,
    has_placed: bool,
}

impl Tally {
    fn add(&mut self, technique: Technique, score: Score, places: bool) {
        let rating = &mut self.rating;
        if rating.technique.is_none() {
            rating.first_step = score;
        }
        if score > rating.hardest {
            (rating.hardest, rating.technique) = (score, Some(technique));
        }
        if !self.has_placed {
            rating.until_first_placement = rating.hardest;
        }
        self.has_placed |= places;
        self.techniques.insert(technique);
    }

    /// What is certain of a path that ended early. A technique that was left out might have made
    /// harder steps needless, so `cap` is the lowest value of those.
    fn lower_bound(mut self, stop: Stop, cap: Score) -> Rating {
        self.add(Technique::Trial, stop.floor, true);
        Rating {
            hardest: self.rating.hardest.min(cap),
            until_first_placement: self.rating.until_first_placement.min(cap),
            first_step: self.rating.first_step.min(cap),
            technique: Some(Technique::Trial),
            is_lower_bound: true,
            gave_up: stop.gave_up,
        }
    }
}
