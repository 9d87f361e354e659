//! The command line, and the options that the subcommands share.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::TypedValueParser;
use clap::{Args, CommandFactory, FromArgMatches, Parser};
use ninefold::format::Format;
use ninefold::{GridError, Solver, Symbols};

use crate::commands::Command;
use crate::reading::Reading;
use crate::status::Failure;
use crate::textbook;

const AFTER_HELP: &str = "\
Examples:
  ninefold                                Pick a puzzle and a language from a menu
  ninefold solve puzzle.txt               Draw the solution
  ninefold solve ...3..4114..3...         Solve a puzzle typed in place
  ninefold solve many.txt -o solved.txt   Write a line for each puzzle
  ninefold check --json < many.txt        Tell which have exactly one solution
  ninefold count --limit 1000 puzzle.txt  Count solutions
  ninefold hint puzzle.txt                Say where to look next
  ninefold explain puzzle.txt             Solve it step by step
  ninefold rate many.txt                  Rate their difficulty
  ninefold generate --difficulty hard     Make a new puzzle
  ninefold convert --to grid puzzle.sdk   Write a puzzle in another format
  ninefold print many.txt -o book.pdf     Make a puzzle book
  ninefold solve --lang java puzzle.txt   Run the textbook search in Java
  ninefold race puzzle.txt                Time it in every language

Exit status (the highest that applies):
  0 fine, 1 a puzzle has no solution, 2 bad input or usage, 3 gave up

Environment:
  NO_COLOR       Draw without colour
  NINEFOLD_SIMD  Cap the instruction set: avx512, avx2 or portable
  `ninefold languages` names those that choose a compiler or an interpreter";

/// Solve, check, count, explain, rate, generate and convert Sudokus from 4×4 to 64×64
#[derive(Parser)]
#[command(name = "ninefold", bin_name = "ninefold", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

/// The description of the whole command line.
pub fn definition() -> clap::Command {
    let (version, level) = (env!("CARGO_PKG_VERSION"), Solver::instruction_set());
    Cli::command().long_version(format!("{version}\ninstruction set: {level}"))
}

pub fn parse(
    args: impl IntoIterator<Item = impl Into<OsString> + Clone>,
) -> Result<Command, clap::Error> {
    Ok(Cli::from_arg_matches(&definition().try_get_matches_from(args)?)?.command)
}

/// The options for the menu, if `args` holds nothing else.
pub fn parse_for_menu(args: &[OsString]) -> Option<Reading> {
    let matches = Reading::augment_args(clap::Command::new("ninefold")).try_get_matches_from(args);
    Reading::from_arg_matches(&matches.ok()?).ok()
}

// The options of every subcommand that answers puzzles.
#[derive(Args)]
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

pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    textbook::by_name(Format::ALL.to_vec(), Format::name)
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds above 0, such as 2 or 0.5"),
    }
}

pub fn thread_count(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number, 1 or more")
}

pub fn limit(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&limit| limit > 0).ok_or("expected a whole number from 1 to 2^64 - 1")
}

pub fn symbols(text: &str) -> Result<Symbols, GridError> {
    if text == "numbers" { Ok(Symbols::NUMBERS) } else { text.parse() }
}

/// The library ignores a level that it does not know, which would hide a typing error.
pub fn check_environment() -> Result<(), Failure> {
    match std::env::var_os("NINEFOLD_SIMD") {
        Some(level) if !matches!(level.to_str(), Some("" | "avx512" | "avx2" | "portable")) => {
            Err(Failure::InstructionSet(level.to_string_lossy().into_owned()))
        }
        _ => Ok(()),
    }
}
