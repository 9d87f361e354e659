//! The functions under the npm package. Arguments and results cross as JSON, but for the lines in
//! [`tray`]. The TypeScript in `js/` gives them their types.

mod books;
mod failure;
mod iterators;
mod pictures;
mod questions;
mod request;
mod tray;
