//! The search that subsets and fish share: some members that have just as many options in all.

use super::board::{bits, has_at_most};

/// The first thing that `accept` makes of `size` of the `members` and of their `size` options.
///
/// Sets come by increasing mask, and each of their members has at least two options.
pub(super) fn find<T>(
    members: u64,
    size: usize,
    options: impl Fn(usize) -> u64,
    accept: impl Fn(u64, u64) -> Option<T>,
) -> Option<T> {
    let fits = |options| !has_at_most(options, 1) & has_at_most(options, size);
    let eligible =
        bits(members).fold(0, |set, member| set | u64::from(fits(options(member))) << member);
    Search { size, options, accept }.extend(eligible, size, 0, 0)
}

struct Search<O, A> {
    size: usize,
    options: O,
    accept: A,
}

impl<T, O: Fn(usize) -> u64, A: Fn(u64, u64) -> Option<T>> Search<O, A> {
    /// Adds `missing` of the `eligible` to `chosen`, the highest first.
    fn extend(&self, eligible: u64, missing: usize, chosen: u64, covered: u64) -> Option<T> {
        bits(eligible).skip(missing - 1).find_map(|member| {
            let (chosen, covered) = (chosen | 1 << member, covered | (self.options)(member));
            if !has_at_most(covered, self.size) {
                None
            } else if missing > 1 {
                self.extend(eligible & ((1 << member) - 1), missing - 1, chosen, covered)
            } else if has_at_most(covered, self.size - 1) {
                None
            } else {
                (self.accept)(chosen, covered)
            }
        })
    }
}
