//! The parts of the benchmark. Each is a file that measures one thing and prints its own section.

mod batch;
mod builds;
mod empty;
mod generate;
mod large;
mod limits;
pub mod memory;
mod rating;
mod reading;
mod record;
mod stalls;
mod typos;
mod variants;
mod verdicts;

use anyhow::Result;

use crate::options::{Options, Part};

pub fn run(part: Part, options: &Options) -> Result<()> {
    match part {
        Part::Batch => batch::run(options),
        Part::Record => record::run(options),
        Part::Limits => limits::run(options),
        Part::Memory => memory::run(options),
        Part::Reading => reading::run(options),
        Part::Typos => typos::run(options),
        Part::Rating => rating::run(options),
        Part::Generate => generate::run(options),
        Part::GenerateVariants => variants::generating::run(options),
        Part::Large => large::run(options),
        Part::Parallel => builds::parallel(options),
        Part::Variants => variants::run(options),
        Part::Verdicts => verdicts::run(options),
    }
}
