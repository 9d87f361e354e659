//! Digging at any size: each removal is put to a search, or to the plan's guide.

use super::attempt::Attempt;
use super::plan::{Guide, Plan};
use crate::grid::rules::HAS_VARIANTS;
use crate::logic::{HAS_PLAYER, is_solved_up_to, rate_up_to, reach};
use crate::solve::Session;
use crate::{GaveUp, Puzzle};

pub(super) fn dig(session: Session<'_>, plan: &Plan, attempt: &mut Attempt) -> Result<(), GaveUp> {
    // How many orbits to try at once. A nearly full grid can spare many in one check.
    let mut stride = attempt.untried.len().div_ceil(3);
    while !attempt.untried.is_empty() && attempt.count > attempt.floor {
        let rest = attempt.untried.len().saturating_sub(stride);
        let (mut givens, mut count) = (attempt.givens.clone(), attempt.count);
        let digits = givens.digits_mut();
        for &orbit in &attempt.untried[rest..] {
            let cells = &plan.orbits[usize::from(orbit)];
            cells.iter().for_each(|&cell| digits[cell] = 0);
            count -= cells.len();
        }
        let proposal = plan.blank.with_givens(givens);
        if count >= attempt.floor && is_sound(session, plan, &proposal)? {
            attempt.givens.clone_from(proposal.givens());
            attempt.count = count;
            attempt.untried.truncate(rest);
        } else if stride == 1 {
            attempt.untried.pop();
        }
        stride = stride.div_ceil(2);
    }
    Ok(())
}

/// Whether it is still unique, and within reach of the plan's guide.
fn is_sound(session: Session<'_>, plan: &Plan, proposal: &Puzzle) -> Result<bool, GaveUp> {
    session.check_limits()?;
    match plan.guide {
        Some(Guide::Player(hardest)) => {
            Ok(HAS_PLAYER && is_solved_up_to(session, proposal, hardest)?)
        }
        Some(Guide::Rating(ceiling)) => Ok(rate_up_to(session, proposal, ceiling)?.is_some()),
        Some(Guide::Variant(level)) => Ok(HAS_VARIANTS && reach(proposal, level).open.is_empty()),
        None => session.is_unique(proposal),
    }
}
