//! The calls of the small and the full engine. Arguments and results cross as JSON.

mod books;
mod iterators;
mod pictures;
mod questions;
mod request;
