//! The search of one puzzle: picks the engines, gives them turns, and checks the limits in between.
//!
//! The vector searches are far quicker on nearly all puzzles of their size. But they can thrash:
//! on a sparse board they may meet the same contradiction in every branch, where clause learning
//! meets it once. So after a head start the learner joins in, and the two take turns. Each goes
//! through all solutions by itself, and the first to run out of them ends the search. After
//! a few solutions only one goes on, and a [`Scout`] guards it if it is a vector search.
//!
//! The search for variants takes the place of a vector search in all this.

use super::engine::{DepthFirst, Engine, Pause};
use super::learn::Learner;
use super::limits::{GaveUp, Watch};
use super::scout::{self, Scout};
use super::single::Single;
use super::sixteen::Sixteen;
use super::templates;
use super::variant::Variant;
use crate::grid::rules::HAS_VARIANTS;
use crate::vector::Level;
use crate::{Grid, Puzzle, Shape};

/// The work between two looks at the limits: about a tenth of a millisecond.
const TURN: u64 = 100_000;
/// The turns that a vector search has to itself. The hardest proper 9×9 needs fewer.
const HEAD_START: u64 = 6;
/// The same with variant rules, whose clauses take a few milliseconds to write.
const VARIANT_HEAD_START: u64 = 100;
/// The turns in which the learner has an equal share of a variant.
const VARIANT_EVEN_RACE: u64 = 1000;
/// The turns in which the vector search is the favourite on a 16×16: enough for the hardest known.
const SIXTEEN_LEADS: u64 = 500;
/// The race ends at this many solutions, since each has to be remembered while it lasts.
const RACED_SOLUTIONS: u64 = 4;
/// A 9×9 with this many solutions is counted afresh by templates, which take a while to list.
const MANY_SOLUTIONS: u64 = 1024;

pub(super) struct Search<'a> {
    puzzle: &'a Puzzle,
    level: Level,
    /// The engine whose turn it is.
    engine: AnyEngine,
    /// The one that waits, during a race.
    rival: Option<Box<AnyEngine>>,
    /// Solutions that one engine reported and the other has yet to come upon, each with whether
    /// the learner reported it.
    reported: Vec<(Grid, bool)>,
    scout: Scout,
    /// What is left of the current turn.
    work: u64,
    turns: u64,
    solutions: u64,
}

#[expect(clippy::large_enum_variant, reason = "a 9×9 is solved too fast to afford an allocation")]
enum AnyEngine {
    Single(Single),
    Sixteen(Box<Sixteen>),
    Variant(Box<Variant>),
    Learner(Box<Learner>),
}

impl AnyEngine {
    #[inline]
    fn fastest(level: Level, puzzle: &Puzzle) -> Self {
        let shape = puzzle.shape();
        match (
            puzzle.as_plain_classic(),
            puzzle.variant_free(),
            shape.box_rows(),
            shape.box_columns(),
        ) {
            (Some(givens), ..) => Self::Single(Single::new(level, givens)),
            (None, Ok(puzzle), 3, 3) => Self::Single(Single::from_candidates(level, puzzle)),
            (None, Ok(puzzle), 4, 4) => Self::Sixteen(Box::new(Sixteen::new(level, puzzle))),
            _ if puzzle.is_variant() => {
                Self::Variant(Box::new(Variant::new(level, puzzle, puzzle.candidates())))
            }
            _ => Self::Learner(Box::new(Learner::new(
                shape.side(),
                shape.units(),
                puzzle.candidates(),
            ))),
        }
    }

    fn is_learner(&self) -> bool {
        matches!(self, Self::Learner(_))
    }

    fn fork(&mut self) -> Option<Self> {
        Some(match self {
            Self::Single(engine) => Self::Single(engine.fork()?),
            Self::Sixteen(engine) => Self::Sixteen(Box::new(engine.fork()?)),
            Self::Variant(engine) if HAS_VARIANTS => Self::Variant(Box::new(engine.fork()?)),
            Self::Variant(_) => return None,
            Self::Learner(engine) => Self::Learner(Box::new(engine.fork()?)),
        })
    }

    fn depth_first(&mut self) -> Option<&mut dyn DepthFirst> {
        match self {
            Self::Single(engine) => Some(engine),
            Self::Sixteen(engine) => Some(&mut **engine),
            Self::Variant(engine) if HAS_VARIANTS => Some(&mut **engine),
            Self::Variant(_) | Self::Learner(_) => None,
        }
    }

    #[inline]
    fn get(&mut self) -> &mut dyn Engine {
        match self {
            Self::Single(engine) => engine,
            Self::Sixteen(engine) => &mut **engine,
            Self::Variant(engine) if HAS_VARIANTS => &mut **engine,
            Self::Variant(_) => unreachable!("no puzzle has rules"),
            Self::Learner(engine) => &mut **engine,
        }
    }

    #[inline]
    fn solution(&mut self, puzzle: &Puzzle) -> Grid {
        let mut solution = puzzle.givens().clone();
        self.get().write_solution(solution.digits_mut());
        solution
    }
}

impl<'a> Search<'a> {
    #[inline]
    pub fn new(level: Level, puzzle: &'a Puzzle) -> Self {
        let engine = AnyEngine::fastest(level, puzzle);
        Self {
            puzzle,
            level,
            engine,
            rival: None,
            reported: Vec::new(),
            scout: Scout::default(),
            work: 0,
            turns: 0,
            solutions: 0,
        }
    }

    /// Goes on to the next solution, and tells whether there is one.
    pub fn advance(&mut self, watch: Watch<'_>) -> Result<bool, GaveUp> {
        if self.rival.is_some() && self.solutions >= RACED_SOLUTIONS {
            self.end_race();
        }
        loop {
            if self.work == 0 {
                watch.check()?;
                self.start_turn();
            }
            match self.engine.get().advance(&mut self.work) {
                Pause::Solution if self.accept_solution() => return Ok(true),
                Pause::Solution => {}
                Pause::Exhausted => {
                    self.rival = None;
                    return Ok(false);
                }
                Pause::OutOfWork => self.work = 0,
            }
        }
    }

    /// The number of solutions, up to `limit`. The search must be new.
    #[inline]
    pub fn count(&mut self, limit: u64, watch: Watch<'_>) -> Result<u64, GaveUp> {
        while self.solutions < limit && self.advance(watch)? {
            if self.solutions == MANY_SOLUTIONS
                && limit >= 3 * MANY_SOLUTIONS
                && !self.engine.is_learner()
                && let Some(givens) = self.puzzle.as_plain_classic()
            {
                return self.level.run(templates::Count { givens, limit, watch });
            }
        }
        Ok(self.solutions)
    }

    /// The solution that [`advance`](Self::advance) has just found.
    #[inline]
    pub fn solution(&mut self) -> Grid {
        self.engine.solution(self.puzzle)
    }

    /// The work done so far, by all engines.
    pub fn work_done(&self) -> u64 {
        self.turns * TURN - self.work
    }

    /// Gives away a part of what is still to be searched, if there is one to spare just now. Each
    /// solution that is yet to come will come from exactly one of the two.
    pub fn fork(&mut self) -> Option<Self> {
        // A learner that raced from here on would search the whole puzzle.
        self.turns = self.turns.max(self.head_start() + 1);
        if self.rival.is_some() {
            self.end_race();
        }
        let engine = self.engine.fork()?;
        let (reported, scout) = (self.reported.clone(), Scout::default());
        Some(Self { engine, rival: None, reported, scout, ..*self })
    }

    /// Counts the engine's solution, unless the other engine has reported it before.
    #[inline]
    fn accept_solution(&mut self) -> bool {
        if self.rival.is_some() || !self.reported.is_empty() {
            let solution = self.solution();
            if let Some(index) =
                self.reported.iter().position(|(reported, _)| *reported == solution)
            {
                self.reported.swap_remove(index);
                return false;
            }
            if self.rival.is_some() {
                self.reported.push((solution, self.engine.is_learner()));
            }
        }
        self.solutions += 1;
        true
    }

    fn head_start(&self) -> u64 {
        if self.puzzle.is_variant() { VARIANT_HEAD_START } else { HEAD_START }
    }

    fn start_turn(&mut self) {
        if self.turns == self.head_start()
            && self.solutions < RACED_SOLUTIONS
            && !self.engine.is_learner()
        {
            self.start_race();
        }
        if let Some(rival) = &mut self.rival {
            let leads = self.puzzle.shape() != Shape::CLASSIC && self.turns < SIXTEEN_LEADS;
            let round = match (&self.engine, &**rival) {
                // Clauses are poor at arithmetic, and where they win it is mostly soon.
                (AnyEngine::Variant(search), _) | (_, AnyEngine::Variant(search))
                    if search.has_sums() || self.turns > VARIANT_EVEN_RACE =>
                {
                    6
                }
                _ if leads && !self.puzzle.is_variant() => 8,
                _ => 2,
            };
            let learners_turn = self.turns.is_multiple_of(round);
            if rival.is_learner() == learners_turn {
                std::mem::swap(&mut self.engine, rival);
            }
        }
        self.turns += 1;
        self.work = TURN;
        if self.turns > self.head_start()
            && self.rival.is_none()
            && let Some(engine) = self.engine.depth_first()
        {
            self.scout.take_turn(engine, self.puzzle, self.solutions, &mut self.work);
        }
    }

    /// Keeps the vector search, which counts faster, unless the learner found every solution.
    #[cold]
    fn end_race(&mut self) {
        let by_learner = self.reported.iter().filter(|&&(_, by_learner)| by_learner).count();
        let keep_learner = by_learner > 0 && by_learner as u64 == self.solutions;
        if let Some(rival) = self.rival.take().filter(|rival| rival.is_learner() == keep_learner) {
            self.engine = *rival;
        }
        self.reported.retain(|&(_, by_learner)| by_learner != keep_learner);
    }

    /// Finds the solutions reported so far once more, which spares quick searches keeping them.
    #[cold]
    fn start_race(&mut self) {
        let (mut again, mut work) = (AnyEngine::fastest(self.level, self.puzzle), u64::MAX);
        for _ in 0..self.solutions {
            again.get().advance(&mut work);
            self.reported.push((again.solution(self.puzzle), false));
        }
        let learner = scout::learner(self.puzzle, self.puzzle.candidates().collect());
        self.rival = learner.map(|learner| Box::new(AnyEngine::Learner(learner)));
        if self.rival.is_none() {
            self.reported.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;
    use rand::SeedableRng;

    use super::*;
    use crate::solve::limits::Limits;
    use crate::testing::{boards, full_grid, seeded};
    use crate::{DigitSet, textbook};

    /// A 16×16 that the textbook search can do: dense, and perhaps with a wrong given or marks.
    fn sixteen() -> impl Strategy<Value = Puzzle> {
        let cells = prop::collection::vec((0..100, any::<u16>()), 256);
        (any::<u64>(), 46..60, cells, 0..4).prop_map(|(seed, density, cells, twist)| {
            let shape = Shape::new(4, 4).unwrap();
            let mut digits = full_grid(shape, &mut SeedableRng::seed_from_u64(seed));
            let mut marks = vec![DigitSet::default(); 256];
            for (cell, &(_, mask)) in cells.iter().enumerate().filter(|(_, cell)| cell.0 >= density)
            {
                let own = DigitSet::only(std::mem::take(&mut digits[cell]));
                marks[cell] = DigitSet(if twist == 0 { own.0 | u64::from(mask) } else { 0 });
            }
            if twist == 1 {
                digits[seed as usize % 256] = (seed >> 8) as u8 % 16 + 1;
            }
            Puzzle::new(shape, &digits).unwrap().with_pencil_marks(&marks).unwrap()
        })
    }

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn forks_share_out_the_solutions(
            puzzle in prop_oneof![sixteen(), boards(&[(2, 3), (3, 3), (2, 4)])],
            races in any::<bool>(),
        ) {
            let expected = textbook::solutions(&puzzle, 300);
            let (limits, mut found) = (Limits::default(), Vec::new());
            let mut parts = vec![Search::new(Level::best(), &puzzle)];
            parts[0].turns = if races { HEAD_START } else { 0 };
            while found.len() < 300 && let Some(mut part) = parts.pop() {
                if part.advance(limits.start()).unwrap() {
                    found.push(part.solution());
                    parts.extend(part.fork());
                    parts.insert(0, part);
                }
            }
            prop_assert!(found.iter().all(|grid| puzzle.is_solved_by(grid)));
            prop_assert_eq!(found.len(), expected.len());
            prop_assert_eq!(found.into_iter().collect::<HashSet<_>>().len(), expected.len());
        }

        #[test]
        fn the_next_branch_holds_the_solutions_that_dropping_it_loses(
            puzzle in prop_oneof![sixteen(), boards(&[(3, 3)])],
            mut work in 0..500_u64,
        ) {
            let mut engine = AnyEngine::fastest(Level::best(), &puzzle);
            let mut count = usize::from(engine.get().advance(&mut work) == Pause::Solution);
            let search = engine.depth_first().unwrap();
            while let Some(branch) = search.next_branch() {
                if !branch.contains(&0) {
                    count += textbook::solutions(&puzzle.narrowed(&branch), 50).len();
                }
                search.drop_branch();
            }
            prop_assert_eq!(count.min(50), textbook::solutions(&puzzle, 50).len());
        }

        #[test]
        fn a_16x16_has_the_textbooks_solutions_however_the_race_goes(
            puzzle in sixteen(),
            race_after in 0..5_usize,
            turn in 1..3000_u64,
        ) {
            let expected: HashSet<Grid> = textbook::solutions(&puzzle, 300).into_iter().collect();
            let limits = Limits::default();
            for level in Level::available() {
                let (mut search, mut found) = (Search::new(level, &puzzle), Vec::new());
                while found.len() < 300 {
                    if found.len() == race_after && search.turns <= HEAD_START {
                        search.turns = HEAD_START;
                        search.start_turn();
                        search.turns = SIXTEEN_LEADS + turn % 2;
                    }
                    // Short turns let both engines find solutions.
                    search.work = if found.len() < race_after { TURN } else { turn % 2 * turn };
                    if !search.advance(limits.start()).unwrap() {
                        break;
                    }
                    found.push(search.solution());
                }
                prop_assert!(found.iter().all(|grid| puzzle.is_solved_by(grid)));
                prop_assert_eq!(found.len(), expected.len());
                prop_assert_eq!(found.into_iter().collect::<HashSet<_>>().len(), expected.len());
            }
        }
    }
}
