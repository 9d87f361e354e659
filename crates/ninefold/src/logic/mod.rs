//! Human reasoning: hints, explanations, and ratings on the scale of Sudoku Explainer 1.2.1.

mod aligned;
mod board;
mod bug;
mod cell_set;
mod chains;
mod loops;
mod step;
mod technique;

pub use step::{Candidate, Inference, Score, Step};
pub use technique::Technique;
