//! Reasoning under variant rules.
//!
//! The [`Board`](super::board::Board) of a variant knows its further units and peers, so singles and
//! subsets work on those as they are. This module adds [`cages`], the rule of 45 ([`leftovers`]),
//! [`locked`] digits and all other [`clues`], and has the [`order`] of it all. Nothing here rests on
//! there being one solution, as a rule may tell apart two grids that the units do not.

mod cages;
mod clues;
mod leftovers;
mod locked;
mod order;
mod reasoner;
#[cfg(test)]
mod tests;

#[cfg(feature = "generate")]
pub(crate) use order::Reach;
#[cfg(test)]
pub(crate) use order::level_of;
pub(super) use order::next_step;
#[cfg(any(feature = "generate", feature = "print"))]
pub(crate) use order::reach;
pub(super) use reasoner::Reasoner;
