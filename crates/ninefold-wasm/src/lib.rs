//! The functions under the npm package. Arguments and results cross as JSON, and the TypeScript in
//! `js/` gives them their types.

mod failure;
mod files;
mod iterators;
mod questions;
mod request;
