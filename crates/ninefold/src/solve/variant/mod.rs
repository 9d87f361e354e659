//! The engine for puzzles with variant rules.
//!
//! [`lower`] states each rule to a [`builder`], which makes a [`model`] of a few primitives: peers,
//! [`link`]s between two cells, [`group`]s, [`table`]s, [`sum`]s, [`quota`]s and [`skyline`]s. A
//! puzzle then goes through three stages, and pays only for those that it reaches:
//!
//! 1. A short [`search`] on copies of the [`board`]. Most puzzles end here.
//! 2. The same with more sums ([`derive`]), guessing where guesses have failed ([`branch`]), and
//!    starting over without repeating what it has [`seen`].
//! 3. A race against clause learning, on the model as a [`formula`].

mod balance;
mod board;
mod branch;
mod builder;
mod derive;
mod digits;
mod formula;
mod group;
mod link;
mod lower;
mod model;
mod quota;
mod search;
mod seen;
mod set;
#[cfg(feature = "logic")]
mod sieve;
mod skyline;
mod sum;
mod table;
#[cfg(test)]
mod tests;

#[cfg(feature = "logic")]
pub(crate) use digits::sets_with_sum;
pub(super) use search::Variant;
#[cfg(feature = "logic")]
pub(crate) use set::Set;
#[cfg(feature = "logic")]
pub(crate) use sieve::{Sieve, Sieves};
