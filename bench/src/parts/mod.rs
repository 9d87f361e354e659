//! The parts of the benchmark. Each is a file that measures one thing and prints its own section.

mod batch;
pub mod memory;
mod typos;

use anyhow::Result;
use clap::ValueEnum;

use crate::options::Options;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Part {
    /// Files of 9×9 puzzles on one thread, against other solvers
    Batch,
    /// The peak memory of `ninefold solve` on very long input
    Memory,
    /// How often and how fast the diagnosis finds a mistyped given
    Typos,
}

impl Part {
    pub fn run(self, options: &Options) -> Result<()> {
        match self {
            Self::Batch => batch::run(options),
            Self::Memory => memory::run(options),
            Self::Typos => typos::run(options),
        }
    }
}
