//! Parsers for the values of options.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
pub use ninefold::data::symbols;
use ninefold::format::Format;
use ninefold::logic::Score;
use ninefold::textbook::Algorithm;
use ninefold::{Rule, Shape};
use ninefold_ports::Language;

use crate::terminal::say;

pub fn language_parser() -> impl TypedValueParser<Value = Language> {
    by_name(Language::ALL.to_vec(), |language| language.name())
}

pub fn algorithm_parser() -> impl TypedValueParser<Value = Algorithm> {
    by_name(Algorithm::ALL.to_vec(), |algorithm| algorithm.name())
}

pub fn by_name<T: Copy + Send + Sync + 'static>(
    all: Vec<T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().copied().map(name)).try_map(move |text| {
        all.iter().copied().find(|&one| name(one).eq_ignore_ascii_case(&text)).ok_or("unknown")
    })
}

pub fn format_parser() -> impl TypedValueParser<Value = Format> {
    by_name(Format::ALL.to_vec(), Format::name)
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

pub fn shape(text: &str) -> Result<Shape, String> {
    let sizes = text.split_once(['x', 'X', '×']);
    let sizes = sizes.and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()));
    let (rows, columns) = sizes.ok_or("expected the rows and columns of a box, such as 3x2")?;
    Shape::new(rows, columns).map_err(|error| error.to_string())
}

pub fn rule(text: &str) -> Result<Rule, String> {
    text.parse().map_err(|error| {
        let words = text.split([' ', ',', ':', ';', '+']).filter(|word| !word.is_empty());
        match words.filter(|word| word.parse::<Rule>().is_ok()).count() {
            0 => {
                let names = Vec::from_iter(Rule::names());
                let lines = Vec::from_iter(names.chunks(5).map(|line| line.join(", ")));
                format!("{error}\n\nThe rules:\n  {}", lines.join(",\n  "))
            }
            1 => format!("{error}"),
            _ => "these are several rules; give each its own --rule".to_owned(),
        }
    })
}

/// Reads a rating such as `7` or `7.2`.
pub fn score(text: &str) -> Result<Score, &'static str> {
    let (units, tenth) = text.split_once('.').unwrap_or((text, "0"));
    let tenths = format!("{units}{tenth}").parse().ok();
    let tenths = tenths.filter(|_| !units.is_empty() && tenth.len() == 1);
    tenths.map(Score::from_tenths).ok_or("expected a rating such as 7.2")
}

/// The formats of a subcommand whose answer is more than a grid.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Table {
    /// The columns of a data set, and then those of the answer
    Csv,
    /// The same as --json
    Json,
}

/// Tells a person how to repeat a run whose `seed` was drawn for them.
pub fn tell_new_seed(seed: u64) {
    if io::stderr().is_terminal() {
        say(format_args!("--seed {seed} repeats this run"));
    }
}

/// A seed that is short enough to type again. The standard library's hash keys are random.
pub fn new_seed() -> u64 {
    RandomState::new().hash_one(()) >> 24
}
