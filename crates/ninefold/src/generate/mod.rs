//! New puzzles, each with exactly one solution. See [`Solver::generate`].

mod attempt;
mod classic;
mod clues;
mod dig;
mod fill;
mod plan;
mod recipe;
mod symmetry;
#[cfg(test)]
mod tests;
mod variant;

use std::collections::VecDeque;
use std::ops::Range;
use std::{fmt, thread};

pub use plan::RecipeError;
pub use recipe::Recipe;
pub use symmetry::Symmetry;
pub use variant::Variant;

use crate::grid::rules::HAS_VARIANTS;
use crate::logic::{HAS_PLAYER, leads_to, rate_up_to};
use crate::solve::Session;
use crate::{GaveUp, Puzzle, Shape, Solver};
use attempt::Attempt;
use plan::{Guide, Plan};

/// The attempts that a thread makes at once, when many puzzles are wanted: enough to fill the lanes.
const LARGEST_SHARE: u64 = 4096;
/// For variants: enough to even out the threads.
const VARIANT_SHARE: u64 = 4;

impl Solver {
    /// Puzzles made to `recipe`, without end, on the solver's [threads](Self::threads). The time
    /// limit holds for all of them together, from this call.
    ///
    /// A seed gives the same puzzles on any CPU and any number of threads, though not in every
    /// version of this crate.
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
        Ok(Puzzles {
            plan: Plan::new(recipe)?,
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
        let gave_up = results.iter().find(|result| result.is_err()).cloned();
        self.has_given_up = gave_up.is_some();
        self.ready.extend(results.into_iter().filter(Result::is_ok).chain(gave_up));
    }
}

/// Makes these attempts, and adds the puzzles that meet the plan to `found`, in order.
fn make(
    session: Session<'_>,
    plan: &Plan,
    seed: u64,
    numbers: Range<u64>,
    found: &mut Vec<Puzzle>,
) -> Result<(), GaveUp> {
    if HAS_VARIANTS && let Some(Guide::Variant(level)) = plan.guide {
        // Else a killer and a kropki from one seed would share their solution.
        let wish = plan.variants.iter().fold(level as u64, |wish, &it| wish | 8 << it as u64);
        let seed = seed ^ wish.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        for number in numbers {
            found.extend(variant::make(session, plan, level, &mut attempt::random(seed, number))?);
        }
        return Ok(());
    }
    let mut attempts = Attempt::all(session, plan, seed, numbers)?;
    if plan.shape == Shape::CLASSIC && plan.guide.is_none() {
        classic::dig(session, plan, &mut attempts)?;
    } else {
        attempts.iter_mut().try_for_each(|attempt| dig::dig(session, plan, attempt))?;
    }
    for attempt in attempts.into_iter().filter(|attempt| plan.givens.contains(&attempt.count)) {
        let puzzle = plan.blank.with_givens(attempt.givens);
        if has_the_difficulty(session, plan, &puzzle)? {
            found.push(puzzle);
        }
    }
    Ok(())
}

fn has_the_difficulty(session: Session<'_>, plan: &Plan, puzzle: &Puzzle) -> Result<bool, GaveUp> {
    if HAS_PLAYER
        && let Some(technique) = plan.technique.filter(|technique| !technique.is_on_the_scale())
        && !leads_to(session, puzzle, technique)?
    {
        return Ok(false);
    }
    let Some(scores) = &plan.scores else { return Ok(true) };
    Ok(rate_up_to(session, puzzle, *scores.end())?.is_some_and(|(rating, used)| {
        scores.contains(&rating.hardest)
            && plan.technique.is_none_or(|it| !it.is_on_the_scale() || used.contains(it))
    }))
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
