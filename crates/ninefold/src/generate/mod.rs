//! New puzzles, each with exactly one solution. See [`Solver::generate`].

mod attempt;
mod classic;
mod clues;
mod dig;
mod fill;
mod minimize;
mod pattern;
mod plan;
mod recipe;
mod spread;
mod symmetry;
#[cfg(test)]
mod tests;
mod variant;

use std::collections::VecDeque;
use std::ops::Range;
use std::{fmt, thread};

pub use minimize::Minimized;
pub use plan::RecipeError;
pub use recipe::Recipe;
pub use symmetry::Symmetry;
pub use variant::Variant;

use crate::grid::rules::HAS_VARIANTS;
use crate::logic::{HAS_PLAYER, Score, leads_to, rate_up_to};
use crate::solve::Session;
use crate::{GaveUp, Puzzle, Shape, Solver};
use attempt::Attempt;
use plan::{Guide, Plan};
use spread::Spread;

/// The attempts that a thread makes at once, when many puzzles are wanted: enough to fill the lanes.
const LARGEST_SHARE: u64 = 4096;
/// For variants: enough to even out the threads.
const VARIANT_SHARE: u64 = 4;

impl Solver {
    /// Puzzles made to `recipe`, without end, on the solver's [threads](Self::threads). The time
    /// limit holds for all of them together, from this call.
    ///
    /// A seed gives the same puzzles on any CPU and any number of threads, though not in every
    /// version of this crate. With another recipe it gives unrelated ones.
    ///
    /// ```
    /// use ninefold::generate::Recipe;
    /// use ninefold::logic::Level;
    /// use ninefold::{Shape, Solver, Verdict};
    ///
    /// let recipe = Recipe::new(Shape::CLASSIC).level(Level::Hard);
    /// for puzzle in Solver::new().generate(&recipe, 7)?.take(3) {
    ///     assert!(matches!(puzzle?.check(), Verdict::Unique(_)));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the recipe is known to be impossible. One that is merely rare keeps the search going.
    pub fn generate(&mut self, recipe: &Recipe, seed: u64) -> Result<Puzzles<'_>, RecipeError> {
        let (plan, seed) = (Plan::new(recipe)?, attempt::mixed(seed, recipe.numbers()));
        Ok(Puzzles {
            spread: plan.spreads.then(|| Spread::new(attempt::random(seed, u64::MAX))),
            plan,
            threads: self.thread_count() as u64,
            session: Session::new(self),
            seed,
            attempts: 0,
            ready: VecDeque::new(),
            has_given_up: false,
        })
    }
}

/// The puzzles of [`Solver::generate`]. If the solver gives up, those found by then come first, and
/// an error is the last item.
pub struct Puzzles<'a> {
    session: Session<'a>,
    plan: Plan,
    spread: Option<Spread>,
    seed: u64,
    threads: u64,
    attempts: u64,
    ready: VecDeque<Result<Puzzle, GaveUp>>,
    has_given_up: bool,
}

impl Puzzles<'_> {
    /// Makes the next attempts. Rounds start small, so that the first puzzle comes at once.
    fn run_round(&mut self) {
        let (session, plan, seed, first) = (self.session, &self.plan, self.seed, self.attempts);
        // Only 9×9 gains from company.
        let largest = match plan.shape.side() {
            _ if plan.pattern.is_some() => 1,
            _ if !plan.variants.is_empty() => VARIANT_SHARE,
            9 if plan.scores.is_none() && plan.technique.is_none() => LARGEST_SHARE,
            ..=9 => LARGEST_SHARE / 8,
            _ => 1,
        };
        let share = (first / self.threads).clamp(1, largest);
        let make_share = move |index: u64| {
            let (start, mut found) = (first + index * share, Vec::new());
            let outcome = make(session, plan, seed, start..start + share, &mut found);
            found.into_iter().map(Ok).chain(outcome.err().map(Err))
        };
        let results: Vec<_> = thread::scope(|scope| {
            let spawn = |index| {
                (index, thread::Builder::new().spawn_scoped(scope, move || make_share(index)))
            };
            let others: Vec<_> = (1..self.threads).map(spawn).collect();
            let own = make_share(0);
            let others = others.into_iter().map(|(index, thread)| match thread {
                Ok(thread) => {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                }
                // The system had no thread to give.
                Err(_) => make_share(index),
            });
            [own].into_iter().chain(others).flatten().collect()
        });
        self.attempts += self.threads * share;
        let gave_up = results.iter().find_map(|result| result.as_ref().err().copied());
        self.has_given_up = gave_up.is_some();
        for (rating, puzzle) in results.into_iter().flatten() {
            let next = match &mut self.spread {
                Some(spread) => spread.pass(rating, puzzle),
                None => Some(puzzle),
            };
            self.ready.extend(next.map(Ok));
        }
        self.ready.extend(gave_up.map(Err));
    }
}

/// Makes these attempts, and adds the puzzles that meet the plan to `found`, in order. Each comes
/// with its rating, or with 0 if the plan needs none.
fn make(
    session: Session<'_>,
    plan: &Plan,
    seed: u64,
    numbers: Range<u64>,
    found: &mut Vec<(Score, Puzzle)>,
) -> Result<(), GaveUp> {
    if HAS_VARIANTS && let Some(Guide::Variant(level)) = plan.guide {
        for number in numbers {
            let made = variant::make(session, plan, level, &mut attempt::random(seed, number))?;
            found.extend(made.map(|puzzle| (Score::default(), puzzle)));
        }
        return Ok(());
    }
    let mut offer = |puzzle: Puzzle| {
        found.extend(rating_if_wanted(session, plan, &puzzle)?.map(|rating| (rating, puzzle)));
        Ok(())
    };
    if let Some(cells) = &plan.pattern {
        for number in numbers {
            let made = pattern::make(session, plan, cells, &mut attempt::random(seed, number))?;
            made.into_iter().try_for_each(&mut offer)?;
        }
        return Ok(());
    }
    let mut attempts = Attempt::all(session, plan, seed, numbers)?;
    if plan.shape == Shape::CLASSIC && plan.guide.is_none() {
        classic::dig(session, plan, &mut attempts)?;
    } else {
        attempts.iter_mut().try_for_each(|attempt| dig::dig(session, plan, attempt))?;
    }
    let mut fitting = attempts.into_iter().filter(|attempt| plan.givens.contains(&attempt.count));
    fitting.try_for_each(|attempt| offer(plan.blank.with_givens(attempt.givens)))
}

fn rating_if_wanted(
    session: Session<'_>,
    plan: &Plan,
    puzzle: &Puzzle,
) -> Result<Option<Score>, GaveUp> {
    if HAS_PLAYER
        && let Some(technique) = plan.technique.filter(|technique| !technique.is_on_the_scale())
        && !leads_to(session, puzzle, technique)?
    {
        return Ok(None);
    }
    let Some(scores) = &plan.scores else { return Ok(Some(Score::default())) };
    let wanted = rate_up_to(session, puzzle, *scores.end())?.filter(|(rating, used)| {
        scores.contains(&rating.hardest)
            && plan.technique.is_none_or(|it| !it.is_on_the_scale() || used.contains(it))
    });
    Ok(wanted.map(|(rating, _)| rating.hardest))
}

impl Iterator for Puzzles<'_> {
    type Item = Result<Puzzle, GaveUp>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.has_given_up {
            self.run_round();
        }
        self.ready.pop_front()
    }
}

impl fmt::Debug for Puzzles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzles").field("seed", &self.seed).finish_non_exhaustive()
    }
}
