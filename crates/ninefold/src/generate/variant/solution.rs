//! A random full grid under the rules for the whole grid.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::{Variant, regions, with_rules};
use crate::generate::fill;
use crate::generate::plan::Plan;
use crate::grid::rules::Kind;
use crate::solve::Session;
use crate::{GaveUp, Grid, Puzzle, Rule, Solver};

/// A search that needs more turns than this is dropped, and another attempt is made.
pub(super) const TURNS: i64 = 300;

/// The puzzle without givens, and a solution of it.
pub(super) fn random(
    session: Session<'_>,
    plan: &Plan,
    random: &mut ChaCha8Rng,
) -> Result<Option<(Puzzle, Grid)>, GaveUp> {
    let blank = with_fixed_rules(&plan.blank, &plan.variants);
    if !plan.variants.contains(&Variant::Jigsaw) {
        return Ok(filled(session, &blank, random)?.map(|solution| (blank, solution)));
    }
    // Free regions seldom have a solution under further rules, and a large one is hard to find.
    let is_tight = !blank.rules().is_empty() || plan.shape.side() > 9;
    let known = if is_tight && blank.has_boxes() { filled(session, &blank, random)? } else { None };
    let Some(map) = regions::random(plan.shape, known.as_ref(), random) else { return Ok(None) };
    let blank = with_rules(&blank, [Rule::jigsaw(map.into_iter().map(Some))]);
    // The known solution fits the boxes too, which a player could exploit. It is the last resort.
    Ok(filled(session, &blank, random)?.or(known).map(|solution| (blank, solution)))
}

/// Whether a short search shows that no grid keeps all of these rules.
pub(in crate::generate) fn is_impossible(blank: &Puzzle, variants: &[Variant]) -> bool {
    let no_boxes = variants.contains(&Variant::Jigsaw).then(|| Rule::new(Kind::NoBoxes, [], []));
    let (solver, blank) = (Solver::new(), with_rules(&with_fixed_rules(blank, variants), no_boxes));
    Session::new(&solver).within(20 * TURNS, |session| session.is_solvable(&blank))
        == Ok(Some(false))
}

fn with_fixed_rules(blank: &Puzzle, variants: &[Variant]) -> Puzzle {
    let fixed = variants.iter().filter(|&&it| !it.is_drawn() && it != Variant::Jigsaw);
    with_rules(blank, fixed.map(|variant| Rule::new(variant.kinds()[0], [], [])))
}

fn filled(
    session: Session<'_>,
    blank: &Puzzle,
    random: &mut ChaCha8Rng,
) -> Result<Option<Grid>, GaveUp> {
    let shape = blank.shape();
    // The tighter the rules, the fewer random givens they can bear.
    for givens in [shape.side() * 3 / 2, shape.side(), shape.side() / 2, 0] {
        let start = match blank.is_variant() {
            true => sprinkled(blank, givens, random),
            false => fill::start(shape, random),
        };
        let found = session.within(TURNS, |it| it.solutions(&blank.with_givens(start), 1))?;
        if let Some(mut solution) = found.and_then(|mut found| found.pop()) {
            let labels = fill::shuffled_digits(shape, random);
            solution.digits_mut().iter_mut().for_each(|it| *it = labels[usize::from(*it - 1)]);
            return Ok(Some(solution));
        }
    }
    Ok(None)
}

/// Up to `count` random givens that do not clash.
fn sprinkled(blank: &Puzzle, count: usize, random: &mut ChaCha8Rng) -> Grid {
    let (mut grid, peers) = (blank.givens().clone(), blank.layout().peers());
    let digits = grid.digits_mut();
    for _ in 0..count {
        let cell = random.random_range(0..digits.len() as u32) as usize;
        let digit = random.random_range(1..=blank.shape().side() as u8);
        if peers[cell].iter().all(|&peer| digits[peer] != digit) {
            digits[cell] = digit;
        }
    }
    grid
}
