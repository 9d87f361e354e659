//! Counts the solutions of one puzzle with all lanes.
//!
//! What a lane has left to search is a few boards of plain givens: its position, and for each open
//! guess the position before it with each digit not yet tried. So a lane can be split into pieces
//! for idle lanes, and no solution is lost or counted twice.

use super::{Lanes, Standing, set};
use crate::grid::ClassicDigits;
use crate::solve::limits::{GaveUp, Watch};
use crate::vector::{Kernel, Vector, compiled};

/// How many steps may pass without a look at the limits.
const STEPS_PER_CHECK: usize = 64;

/// The number of solutions of `givens`, up to `limit`.
pub(in crate::solve) struct Count<'a> {
    pub givens: &'a ClassicDigits,
    pub limit: u64,
    pub watch: Watch<'a>,
}

impl Kernel for Count<'_> {
    type Output = Result<u64, GaveUp>;

    fn run<V: Vector>(self) -> Self::Output {
        compiled!(self.count(&mut Lanes::<V>::new()))
    }
}

impl Count<'_> {
    #[inline(always)]
    fn count<V: Vector>(&self, lanes: &mut Lanes<V>) -> Result<u64, GaveUp> {
        // The newest piece is taken first, which keeps the pile small.
        let (mut pieces, mut count) = (vec![*self.givens], 0_u64);
        while count < self.limit && (lanes.busy.any() || !pieces.is_empty()) {
            self.watch.check()?;
            let idle = V::BITS - set::len(lanes.busy);
            if pieces.is_empty() && idle >= V::BITS / 8 {
                // A lane gives several pieces.
                let donors = set::members(&lanes.busy).nth(idle / 4).unwrap_or(V::BITS);
                split(lanes, set::below(lanes.busy, donors), &mut pieces);
            }
            let mut fresh = V::ZERO;
            for (lane, piece) in set::members(&!lanes.busy).zip(std::iter::from_fn(|| pieces.pop()))
            {
                lanes.dock.put(lane, &piece);
                set::insert(&mut fresh, lane);
            }
            lanes.start(fresh);

            let mut wasted = 0;
            for _ in 0..STEPS_PER_CHECK {
                let Standing { dead, solved, stuck } = lanes.deduce();
                count += set::len(solved) as u64;
                lanes.stop(lanes.trail.at_root(dead | solved));
                split(lanes, lanes.trail.at_limit(stuck), &mut pieces);
                lanes.branch(stuck, dead | solved);
                if count >= self.limit || lanes.is_due_for_loading(&mut wasted) {
                    break;
                }
            }
        }
        Ok(count.min(self.limit))
    }
}

/// Stops `donors`, and adds what they had left to `pieces`.
#[inline(always)]
fn split<V: Vector>(lanes: &mut Lanes<V>, donors: V, pieces: &mut Vec<ClassicDigits>) {
    lanes.stop(donors);
    for lane in set::members(&donors) {
        lanes.trail.add_pieces(&lanes.board, lane, pieces);
    }
}
