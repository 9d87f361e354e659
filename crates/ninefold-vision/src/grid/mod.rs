//! Finds the grid.
//!
//! One clear cell is enough. `seeds` finds such cells, and `grow` adds a row or a column at a time for
//! as long as the picture has lines there. So the grid may be bent, and its border faint or missing.

mod boldness;
mod find;
mod grow;
mod line;
mod mesh;
mod seeds;

pub use boldness::boldness;
pub use find::{Found, find, within};
pub use mesh::Mesh;
