//! Filling a given pattern of cells. Random digits in a sparse one have thousands of solutions, so
//! they are changed one at a time towards fewer.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;

use super::fill;
use super::plan::Plan;
use crate::solve::Session;
use crate::{GaveUp, Puzzle};

/// The changes that one attempt tries for each cell of the pattern and each digit.
const PATIENCE: usize = 30;

/// Givens in just these `cells` that have one solution, unless the attempt runs out of patience.
pub(super) fn make(
    session: Session<'_>,
    plan: &Plan,
    cells: &[usize],
    random: &mut ChaCha8Rng,
) -> Result<Option<Puzzle>, GaveUp> {
    let (side, start) =
        (plan.shape.side(), plan.blank.with_givens(fill::start(plan.shape, random)));
    let Some(solution) = session.solutions(&start, 1)?.pop() else { return Ok(None) };
    let mut givens = plan.blank.givens().clone();
    cells.iter().for_each(|&cell| givens.digits_mut()[cell] = solution.digits()[cell]);
    // Larger grids are slow to count.
    let most = if side <= 9 { 1_000_000 } else { 2000 };
    let mut count = session.count(&plan.blank.with_givens(givens.clone()), most)?;
    for _ in 0..PATIENCE * cells.len() * side {
        session.check_limits()?;
        if count == 1 {
            return Ok(Some(plan.blank.with_givens(givens)));
        }
        let mut changed = givens.clone();
        let cell = cells[random.random_range(0..cells.len() as u32) as usize];
        changed.digits_mut()[cell] = random.random_range(1..=side as u8);
        // Now and then a change for the worse is taken, to get out of a dead end.
        let limit =
            count + count * u64::from(random.random::<u32>().trailing_ones().pow(2)) / 8 + 1;
        let found = session.count(&plan.blank.with_givens(changed.clone()), limit.min(most))?;
        if (1..limit).contains(&found) {
            (givens, count) = (changed, found);
        }
    }
    Ok(None)
}

/// Whether two lines of one band or stack are empty, so that they could always trade places.
pub(super) fn has_twin_lines(plan: &Plan, cells: &[usize]) -> bool {
    let side = plan.shape.side();
    let has_twins = |group: usize, line_of: &dyn Fn(usize) -> usize| {
        let is_empty = |line: &usize| cells.iter().all(|&cell| line_of(cell) != *line);
        (0..side).step_by(group).any(|first| (first..first + group).filter(is_empty).count() > 1)
    };
    has_twins(plan.shape.box_rows(), &|cell| cell / side)
        || has_twins(plan.shape.box_columns(), &|cell| cell % side)
}
