//! The options of every subcommand that answers puzzles.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use ninefold::Symbols;

use super::reading::Reading;
use super::values::{seconds, symbols, thread_count};

#[derive(clap::Args, Clone)]
pub struct Common {
    /// A file, a puzzle typed in place, or - for standard input, which is the default
    #[arg(value_name = "PUZZLES", value_hint = clap::ValueHint::FilePath)]
    pub inputs: Vec<OsString>,

    /// Print one JSON object on each line
    #[arg(long)]
    pub json: bool,

    /// Write to FILE, which appears only once it is complete
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,

    /// Give up on a puzzle after this long [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub timeout: Option<Duration>,

    /// Solve on N threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    pub threads: Option<NonZeroUsize>,

    /// Write digits as the first characters of ALPHABET, or as `numbers` [default: as read]
    #[arg(long, value_name = "ALPHABET", value_parser = symbols)]
    pub symbols: Option<Symbols>,

    #[command(flatten)]
    pub reading: Reading,
}
