//! What each cell of a grid shows.

mod network;
mod patch;
mod sighting;

pub use network::{BLANK, FIRST_LETTER, FIRST_NUMBER, OTHER, ZERO};
pub use sighting::{Sighting, look};
