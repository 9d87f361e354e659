//! Solving: [`Solver`], and below it the engines, which know nothing of each other.

mod bare;
mod batch;
mod candidates;
mod engine;
#[cfg(feature = "generate")]
mod inquiry;
mod lanes;
#[cfg(test)]
mod large_tests;
mod learn;
mod limits;
mod parallel;
mod question;
mod scout;
mod search;
mod session;
mod share;
mod short_cuts;
mod single;
mod sixteen;
mod solutions;
mod solver;
mod spare;
#[cfg(test)]
mod stall_tests;
mod templates;
#[cfg(test)]
mod tests;
mod variant;
mod verdict;

#[cfg(feature = "generate")]
pub(crate) use inquiry::Inquiry;
pub use limits::{CancelToken, GaveUp};
pub(crate) use session::Session;
pub use solutions::Solutions;
pub use solver::Solver;
pub use spare::Spare;
#[cfg(feature = "logic")]
pub(crate) use variant::{Set, Sieve, Sieves, sets_with_sum};
pub use verdict::Verdict;
