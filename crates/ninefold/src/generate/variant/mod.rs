//! Variant puzzles: a [`solution`] under the rules for the whole grid, [`figures`] and [`cages`] that
//! fit it, and as few givens as the techniques of the level allow.
//!
//! A puzzle that reasoning solves has one solution, so no search has to prove that.

mod cages;
mod figures;
mod geometry;
mod kind;
mod regions;
mod solution;
#[cfg(test)]
mod tests;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

pub use kind::Variant;
pub(super) use solution::is_impossible;

use super::attempt::Attempt;
use super::dig::dig;
use super::plan::Plan;
use crate::grid::rules::Kind;
use crate::logic::{Level, reach};
use crate::solve::Session;
use crate::{GaveUp, Grid, Puzzle, Rule};

/// One attempt. `None` if the puzzle came out too easy, or could do without one of its rules.
pub(super) fn make(
    session: Session<'_>,
    plan: &Plan,
    level: Level,
    random: &mut ChaCha8Rng,
) -> Result<Option<Puzzle>, GaveUp> {
    let Some((blank, solution)) = solution::random(session, plan, random)? else { return Ok(None) };
    let drawn = figures::fitting(&solution, &plan.variants, random);
    let blank = with_rules(&blank, drawn);
    let puzzle = if plan.variants.contains(&Variant::Killer) {
        cages::added(session, &blank, &solution, level, random)?
    } else {
        Some(with_givens(session, plan, blank, solution, level, random)?)
    };
    let Some(mut puzzle) = puzzle else { return Ok(None) };
    if level > Level::Easy {
        puzzle = with_fewer_dots(session, puzzle, level, random)?;
    }
    let is_right = reach(&puzzle, level).level == level && needs_each_rule(session, plan, &puzzle)?;
    Ok(is_right.then_some(puzzle))
}

fn with_rules(puzzle: &Puzzle, rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    puzzle.clone().with_rules(rules).expect("the rules were made for this grid")
}

fn with_givens(
    session: Session<'_>,
    plan: &Plan,
    blank: Puzzle,
    solution: Grid,
    level: Level,
    random: &mut ChaCha8Rng,
) -> Result<Puzzle, GaveUp> {
    let (count, mut untried) =
        (plan.shape.cell_count(), Vec::from_iter(0..plan.orbits.len() as u16));
    untried.shuffle(random);
    // An easy puzzle keeps some spare givens, though not so many that its rules are idle.
    let percent = match level {
        Level::Easy if plan.variants.iter().any(|variant| variant.is_drawn()) => 20,
        Level::Easy => 32,
        _ => 0,
    };
    let floor = count * percent / 100 / plan.variants.len();
    let mut attempt = Attempt { givens: solution, count, floor, untried };
    let plan = Plan { blank, ..plan.clone() };
    dig(session, &plan, &mut attempt)?;
    Ok(plan.blank.with_givens(attempt.givens))
}

fn with_fewer_dots(
    session: Session<'_>,
    puzzle: Puzzle,
    level: Level,
    random: &mut ChaCha8Rng,
) -> Result<Puzzle, GaveUp> {
    let mut is_kept = vec![true; puzzle.rules().len()];
    let is_dot = |&place: &usize| Variant::Kropki.kinds().contains(&puzzle.rules()[place].kind());
    let mut dots = Vec::from_iter((0..is_kept.len()).filter(is_dot));
    dots.shuffle(random);
    for dot in dots {
        session.check_limits()?;
        is_kept[dot] = false;
        is_kept[dot] =
            !reach(&puzzle.with_only_rules(|place| is_kept[place]), level).open.is_empty();
    }
    Ok(puzzle.with_only_rules(|place| is_kept[place]))
}

/// Whether the puzzle has several solutions as soon as one of its variants is left out.
fn needs_each_rule(session: Session<'_>, plan: &Plan, puzzle: &Puzzle) -> Result<bool, GaveUp> {
    for &variant in &plan.variants {
        let is_other = |place: usize| !variant.kinds().contains(&puzzle.rules()[place].kind());
        let no_boxes = (variant == Variant::Jigsaw).then(|| Rule::new(Kind::NoBoxes, [], []));
        let without = with_rules(&puzzle.with_only_rules(is_other), no_boxes);
        if session.within(solution::TURNS, |session| session.count(&without, 2))? != Some(2) {
            return Ok(false);
        }
    }
    Ok(true)
}
