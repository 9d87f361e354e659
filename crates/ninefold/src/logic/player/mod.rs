//! The techniques that players name, in the order in which they look for them.
//!
//! A finder looks through a [`Search`](search::Search), which holds the board as sets of [`cells`]
//! and bounds the work. Chains and the patterns that are short chains follow [`links`].

mod als;
mod cells;
mod chains;
mod colouring;
mod finned;
mod links;
mod order;
mod rectangles;
#[cfg(test)]
mod reglib_tests;
mod search;
mod single_digit;
mod sue_de_coq;
#[cfg(test)]
mod tests;
mod w_wing;

#[cfg(feature = "generate")]
pub(crate) use order::{LARGEST_SIDE, is_solved_up_to, leads_to};
pub(super) use order::{next_step, rank};
pub(super) use single_digit::name_of_two_links;
