//! Human reasoning: hints, explanations, and ratings on the scale of Sudoku Explainer 1.2.1.

mod aligned;
mod approach;
mod board;
mod bug;
mod cell_set;
mod chains;
mod explain;
mod fish;
mod game;
mod hint;
mod intersections;
mod level;
mod loops;
mod order;
#[cfg(test)]
mod premise_tests;
mod rate;
#[cfg(test)]
mod reglib_tests;
#[cfg(test)]
mod sheet;
mod singles;
mod step;
mod subsets;
mod technique;
#[cfg(test)]
mod tests;
mod tight;
mod wings;
mod words;

pub use approach::{Approach, Marks};
pub use explain::{Explanation, candidates};
pub use hint::{Advice, Hint};
pub use level::Level;
#[cfg(any(test, feature = "generate", feature = "print"))]
pub(crate) use rate::rate_up_to;
pub use rate::{Rated, Rating};
pub use step::{Candidate, Inference, Score, Step};
pub use technique::Technique;
