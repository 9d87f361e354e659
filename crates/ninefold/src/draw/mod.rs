//! What a grid looks like: as a line, as rows of text in a [`Frame`], and as the figures of a page.
//!
//! It is public for the command, which is released in step with this crate. No promise covers it.

mod display;
mod figures;
mod frame;
pub(crate) mod lattice;
mod line;
mod parts;
mod relations;

pub use figures::{Colour, Drawing, Figure, Form, Point, clues};
pub use frame::{Align, Frame, Strokes};
pub use line::write_line;
pub use parts::Parts;
pub use relations::{broken, peers, units};

pub use crate::grid::rules::HAS_VARIANTS;
