//! The options that subcommands share.

mod common;
mod reading;
mod reasoning;
mod resources;
mod values;

pub use common::Common;
pub use reading::Reading;
pub use reasoning::Reasoning;
pub use resources::{check_environment, solver, threads_for};
pub use values::{
    Table, algorithm_parser, by_name, format_parser, language_parser, limit, new_seed, score,
    seconds, shape, symbols, tell_new_seed, thread_count,
};
