//! `ninefold generate`

mod outlet;
mod rater;
mod wishes;

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use ninefold::format::{Format, Keep, Writer};
use ninefold::logic::Rated;
use ninefold::{CancelToken, Puzzle, Shape, Solver, Symbols};

use crate::destination::Destination;
use crate::options::{self, threads_for};
use crate::output::{self, Answer, Mode, Style};
use crate::progress::Progress;
use crate::status::{Failure, Status};
use crate::wording::{counted, grouped};
use outlet::Outlet;
use rater::Rater;
use wishes::Wishes;

const AFTER_HELP: &str = "\
Every puzzle has exactly one solution. Piped, each is one line, which for a variant is JSON.

Levels: easy to 1.5, medium to 2.8, hard to 4.4, expert to 6.9, extreme from 7.0.
A variant has no rating, and is easy, medium (the default) or hard by the steps that it needs.

Examples:
  ninefold generate --difficulty easy
  ninefold generate --difficulty 3.0-4.5 --count 100 --seed 1 --output puzzles.txt
  ninefold generate --minimal --givens 20-22 --timeout 10
  ninefold generate --technique x-wing
  ninefold generate --pattern heart.txt
  ninefold generate --size 16
  ninefold generate --rule killer --difficulty hard
  ninefold generate --rule jigsaw,diagonal --size 7";

/// Make new puzzles
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Generate {
    #[command(flatten)]
    wishes: Wishes,

    /// Make N puzzles
    #[arg(long, value_name = "N", value_parser = options::limit, default_value = "1")]
    count: u64,

    /// Make the same puzzles on every run [default: new ones]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// End the whole run after this long, and keep what was found [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,

    /// Search on N threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = options::thread_count)]
    threads: Option<NonZeroUsize>,

    /// Write digits as the first characters of ALPHABET, or as `numbers`
    #[arg(long, value_name = "ALPHABET", value_parser = options::symbols)]
    symbols: Option<Symbols>,

    /// The format to write [default: line, json for a variant, or a drawing on a terminal]
    #[arg(long, value_name = "FORMAT", value_parser = options::format_parser(), ignore_case = true)]
    to: Option<Format>,

    /// Print one JSON object on each line, with the puzzle and its rating, or a variant's rules
    #[arg(long, conflicts_with = "to")]
    json: bool,

    /// Write to FILE, which appears only once the run has ended
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Generate {
    pub fn run(self) -> Result<Status, Failure> {
        options::check_environment()?;
        let (shape, recipe) = self.wishes.recipe()?;
        self.check_writing(shape)?;
        let seed = self.seed.unwrap_or_else(options::new_seed);
        let cancel = CancelToken::new();
        let rater = Rater::new(self.timeout, cancel.clone());
        let mut solver = self.solver().cancel_token(cancel.clone());
        let puzzles = solver.generate(&recipe, seed).map_err(refusal)?;

        let destination = Destination::open(self.output.as_deref(), &self.wishes.pattern_file())?;
        if self.seed.is_none() {
            options::tell_new_seed(seed);
        }
        let style = self.style(&destination);
        let shows_ratings =
            !self.is_variant() && matches!(style.mode, Mode::Json | Mode::Drawn { .. });
        let outlet = Outlet::new(destination, &style, cancel);
        let (mut found, mut unrated) = (0, 0);
        outlet.serve(|| {
            for puzzle in puzzles.map_while(Result::ok) {
                let rated = shows_ratings.then(|| rater.rate(&puzzle)).flatten();
                unrated += u64::from(shows_ratings && rated.is_none());
                found += 1;
                let rating = match &rated {
                    Some(Rated::Unique(rating)) => Some(rating),
                    _ => None,
                };
                if !outlet.add(&puzzle, Answer::Itself(rating)) || found == self.count {
                    break;
                }
            }
        });
        let is_read = outlet.close()?;
        if (found == self.count && unrated == 0) || !is_read {
            return Ok(Status::Fine);
        }
        let (found, wanted) = (grouped(found), counted(self.count, "puzzle"));
        let mut note = format!("note: the time ran out after {found} of {wanted}");
        if unrated > 0 {
            note += &format!(", {} of them without a rating", grouped(unrated));
        }
        Progress::default().interject(&note);
        Ok(Status::GaveUp)
    }

    fn check_writing(&self, shape: Shape) -> Result<(), Failure> {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        if extension.is_some_and(|end| ["pdf", "svg"].iter().any(|&e| end.eq_ignore_ascii_case(e)))
        {
            return Err(refusal(
                "generate writes text; for a book, use `ninefold generate | ninefold print -o FILE`",
            ));
        }
        let format = self.format();
        if self.is_variant() && !holds_rules(format) {
            let others = Format::ALL.iter().copied().filter(|&other| holds_rules(other));
            let others = Vec::from_iter(others.map(Format::name)).join(", ");
            return Err(refusal(format!(
                "the format {format} would lose the rules; these keep them: {others}"
            )));
        }
        output::writer(format, self.symbols.clone()).check(shape).map_err(refusal)
    }

    fn is_variant(&self) -> bool {
        !self.wishes.variants.is_empty()
    }

    fn format(&self) -> Format {
        self.to.unwrap_or(if self.is_variant() { Format::Json } else { Format::Line })
    }

    fn solver(&self) -> Solver {
        options::solver(self.timeout).threads(threads_for(self.threads))
    }

    fn style(&self, destination: &Destination) -> Style {
        let mode = match self.to {
            Some(format) => Mode::Puzzles(format),
            None if self.json => Mode::Json,
            None if destination.is_terminal() => Mode::Drawn { colour: destination.has_colour() },
            None => Mode::Puzzles(self.format()),
        };
        Style { mode, symbols: self.symbols.clone(), paragraphs: false, keep: Keep::Nothing }
    }
}

/// Whether `format` takes variants. One that does holds every rule that can be generated.
fn holds_rules(format: Format) -> bool {
    let sample: Puzzle = r#"{"size": 9, "rules": ["diagonal"]}"#.parse().expect("it is a puzzle");
    Writer::new(format).append(&sample, &mut Vec::new()).is_ok()
}

fn refusal(reason: impl ToString) -> Failure {
    Failure::Puzzle(reason.to_string())
}
