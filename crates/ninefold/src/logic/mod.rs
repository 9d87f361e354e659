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
#[cfg(test)]
mod nested_tests;
mod order;
mod player;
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
mod variant;
mod wings;
mod words;

pub(crate) use approach::HAS_PLAYER;
pub use approach::{Approach, Marks, Style};
pub use explain::{Explanation, candidates};
pub use hint::{Advice, Hint};
pub use level::Level;
#[cfg(feature = "generate")]
pub(crate) use player::{LARGEST_SIDE, is_solved_up_to, leads_to};
#[cfg(any(test, feature = "generate", feature = "print"))]
pub(crate) use rate::rate_up_to;
pub use rate::{Rated, Rating};
pub use step::{Candidate, Inference, Score, Step};
pub use technique::Technique;
#[cfg(feature = "generate")]
pub(crate) use variant::Reach;
#[cfg(test)]
pub(crate) use variant::level_of as variant_level;
#[cfg(any(feature = "generate", feature = "print"))]
pub(crate) use variant::reach;
