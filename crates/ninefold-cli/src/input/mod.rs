//! From arguments to puzzles.
//!
//! An [`Input`] is what an argument names, [`Inputs`] cuts them into [`Portion`]s, and a portion
//! tells a [`Listener`] what it holds. Every subcommand reads in this way.

mod content;
mod first;
mod picture;
mod pipe;
mod pointer;
mod portion;
mod queue;
mod source;
mod typed;
mod workbook;

pub use first::first_puzzle;
pub use pointer::pointer;
pub use portion::{Listener, Portion};
pub use queue::Inputs;
pub use source::Input;
pub use typed::looks_like_path;
