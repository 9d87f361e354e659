//! Whether the effect of a forcing chain or a cycle follows from its ends.

use super::Sheet;
use crate::logic::{Candidate, Inference, Step, Technique};

/// A candidate, and whether it is true.
type Claim = (Candidate, bool);

fn claim(link: &Inference) -> Claim {
    (link.candidate, link.holds)
}

fn opposite((candidate, holds): Claim) -> Claim {
    (candidate, !holds)
}

impl Sheet {
    pub(super) fn ends_prove(&self, step: &Step) -> bool {
        if step.technique == Technique::Cycle {
            return matches!(&step.chains[..], [chain] if self.cycle_proves(chain, step));
        }
        let starts = Vec::from_iter(step.chains.iter().map(|chain| claim(&chain[0])));
        let ends = Vec::from_iter(step.chains.iter().map(|chain| claim(&chain[chain.len() - 1])));
        let (candidate, holds) = match (&starts[..], &ends[..]) {
            (&[start], &[end]) if end == opposite(start) => end,
            (&[start, same], &[end, other]) if start == same && end == opposite(other) => {
                opposite(start)
            }
            (_, &[end, ..]) if ends.iter().all(|&it| it == end) && self.cover_all(&starts) => end,
            _ => return false,
        };
        if holds {
            step.placements == [candidate]
                && step.eliminations.iter().all(|&removed| self.clash(removed, candidate))
        } else {
            step.placements.is_empty() && step.eliminations == [candidate]
        }
    }

    fn cycle_proves(&self, chain: &[Inference], step: &Step) -> bool {
        let closing = Inference { causes: vec![chain.len() - 1], ..chain[0].clone() };
        let clashes = |removed: Candidate, holds: bool| {
            chain.iter().any(|link| link.holds == holds && self.clash(removed, link.candidate))
        };
        self.follows(&closing, chain)
            && step.placements.is_empty()
            && step.eliminations.iter().all(|&it| clashes(it, true) && clashes(it, false))
    }

    /// Whether one of the assumptions must be true.
    fn cover_all(&self, starts: &[Claim]) -> bool {
        let (Candidate { cell, digit }, _) = starts[0];
        let is_assumed = |cell, digit| starts.contains(&(Candidate { cell, digit }, true));
        let covers = |&unit: &_| self.places(unit, digit).iter().all(|&it| is_assumed(it, digit));
        starts.contains(&opposite(starts[0]))
            || self.at(cell).iter().all(|digit| is_assumed(cell, digit))
            || self.units_of(cell).iter().any(covers)
    }

    /// Whether the two cannot both be true.
    pub(super) fn clash(&self, one: Candidate, other: Candidate) -> bool {
        if one.digit == other.digit {
            self.sees(one.cell, other.cell)
        } else {
            one.cell == other.cell
        }
    }
}
