//! A picture in colour, and in grey at several sizes.

mod picture;
mod plane;
mod point;

pub use picture::Picture;
pub use plane::{Plane, Pyramid};
pub use point::Point;
