//! Ratings: how hard the steps on the path through a puzzle are.

use super::board::Board;
use super::order::{NO_CEILING, Scope};
use super::{Level, Score, Technique, singles};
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
    /// Whether the techniques ran out, so that the scores are only known to be at least these.
    pub is_lower_bound: bool,
}

impl Rating {
    /// The level of the hardest step.
    pub fn level(&self) -> Level {
        Level::of(self.hardest)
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
        let session = Session::new(self);
        match session.count(puzzle, 2)? {
            0 => return Ok(Rated::Unsolvable),
            1 => {}
            _ => return Ok(Rated::Multiple),
        }
        let scope = Scope::of(session, puzzle, true)?;
        let (tally, is_solved) = walk(session, puzzle, scope, NO_CEILING)?;
        Ok(Rated::Unique(if is_solved { tally.rating } else { tally.lower_bound(scope) }))
    }
}

/// Rates a puzzle that is known to have one solution, or gives `None` as soon as it proves harder
/// than `ceiling` or beyond the techniques.
pub(crate) fn rate_up_to(
    session: Session<'_>,
    puzzle: &Puzzle,
    ceiling: Score,
) -> Result<Option<(Rating, TechniqueSet)>, GaveUp> {
    let (tally, is_solved) = walk(session, puzzle, Scope::of(session, puzzle, true)?, ceiling)?;
    Ok(is_solved.then_some((tally.rating, tally.techniques)))
}

/// Follows the path while its steps stay within `ceiling`, and tells whether it got to the end.
fn walk(
    session: Session<'_>,
    puzzle: &Puzzle,
    scope: Scope,
    ceiling: Score,
) -> Result<(Tally, bool), GaveUp> {
    let (mut board, mut tally) = (Board::new(puzzle), Tally::default());
    session.check_limits()?;
    while !board.is_full() {
        if let Some((technique, tenths)) = singles::sweep(&mut board, ceiling.0) {
            tally.add(technique, Score(tenths), true);
            continue;
        }
        let step = scope.next_step_after_sweep(session, &board, ceiling)?;
        let Some(step) = step.filter(|step| step.score <= ceiling) else {
            return Ok((tally, false));
        };
        tally.add(step.technique, step.score, !step.placements.is_empty());
        board.apply(&step);
    }
    if tally.has_placed {
        // The last cell is a full house, whichever sweep took it.
        tally.techniques.insert(Technique::FullHouse);
    }
    Ok((tally, true))
}

/// The techniques on a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TechniqueSet(u64);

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

    /// What is certain of a path that got stuck: it needs a technique that was not tried.
    fn lower_bound(mut self, scope: Scope) -> Rating {
        let untried = scope.lowest_untried();
        self.add(Technique::Trial, untried, true);
        // A technique that was left out might have made the harder steps before this needless.
        let cap = if scope == Scope::UniqueClassic { NO_CEILING } else { untried };
        Rating {
            hardest: self.rating.hardest.min(cap),
            until_first_placement: self.rating.until_first_placement.min(cap),
            first_step: self.rating.first_step.min(cap),
            technique: Some(Technique::Trial),
            is_lower_bound: true,
        }
    }
}
