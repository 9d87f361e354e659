//! `ninefold print`

mod study;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use ninefold::format::{Batch, Block};
use ninefold::print::{self, Book, Item, PrintError};
use ninefold::{Puzzle, Solver, Symbols};

use crate::args;
use crate::destination::Destination;
use crate::input::{Input, Inputs};
use crate::pipeline::threads_for;
use crate::progress;
use crate::reading::{self, Reading};
use crate::report::printable;
use crate::status::{Failure, Status};
use study::Study;

const AFTER_HELP: &str = "\
Puzzles are numbered and show their level, and their solutions follow at the back. One that has no
solution or several is printed with neither, and gets a warning. An SVG is one picture, with the
pages one below the other. A book holds at most 10,000 puzzles and 1,000,000 cells.

Examples:
  ninefold generate --count 12 | ninefold print --title 'For the train' -o book.pdf
  ninefold print many.txt --paper letter --per-page 6 -o book.pdf
  ninefold print puzzle.txt --no-solutions -o puzzle.svg";

/// Make a puzzle book, as PDF or SVG
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Print {
    /// A file, a puzzle typed in place, or - for standard input, which is the default
    #[arg(value_name = "PUZZLES", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// Write to FILE, which appears only once it is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write this format [default: svg if FILE ends in .svg, else pdf]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Medium>,

    /// Head every page with TEXT
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// The size of the pages
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,

    /// Put 1, 2, 4 or 6 puzzles on a page [default: by their number and size]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,

    /// Leave the solutions out
    #[arg(long)]
    no_solutions: bool,

    /// Give up on solving or rating a puzzle after this long [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,

    /// Solve and rate on N threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = args::thread_count)]
    threads: Option<NonZeroUsize>,

    /// Write digits as the first characters of ALPHABET, or as `numbers` [default: as read]
    #[arg(long, value_name = "ALPHABET", value_parser = args::symbols)]
    symbols: Option<Symbols>,

    #[command(flatten)]
    reading: Reading,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Medium {
    Pdf,
    Svg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Paper {
    A4,
    Letter,
}

impl Print {
    pub fn run(mut self) -> Result<Status, Failure> {
        args::check_environment()?;
        let (mut book, medium) = (self.empty_book()?, self.medium()?);
        let arguments = std::mem::take(&mut self.inputs);
        let inputs = Input::from_arguments(arguments, self.reading.input_symbols.as_ref());
        let mut destination = Destination::open(self.output.as_deref(), &inputs)?;
        if medium == Medium::Pdf && destination.is_terminal() {
            let advice = "a PDF is not for a terminal; name a file, as in `-o book.pdf`";
            return Err(Failure::Puzzle(advice.into()));
        }
        let mut status = Status::Fine;
        let (places, puzzles): (Vec<_>, Vec<_>) =
            self.read(inputs, &mut status)?.into_iter().unzip();
        for ((number, place), (item, lack)) in (1..).zip(places).zip(self.study().all(&puzzles)?) {
            if let Some((raised, why)) = lack {
                say(format_args!("{place}: puzzle {number} {why}"));
                status = status.max(raised);
            }
            book.add(item).map_err(refused(&place))?;
        }
        if medium == Medium::Pdf {
            warn_of_missing(&book.missing_from_pdf());
        }
        let bytes = progress::during("Setting pages", None, || match medium {
            Medium::Pdf => book.to_pdf(),
            Medium::Svg => book.to_svg().into_bytes(),
        });
        match destination.write(&bytes) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(destination.failure(error)),
            _ => destination.close(true).map(|()| status),
        }
    }

    fn medium(&self) -> Result<Medium, Failure> {
        let extension = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        match (self.to, extension.map(str::to_ascii_lowercase).as_deref()) {
            (Some(medium), _) => Ok(medium),
            (None, Some("svg")) => Ok(Medium::Svg),
            (None, Some(other @ ("png" | "jpg" | "jpeg" | "html" | "txt" | "ps" | "docx"))) => {
                Err(Failure::Puzzle(format!(
                    "a book is PDF or SVG, not .{other}; name the file .pdf or .svg, or give --to"
                )))
            }
            _ => Ok(Medium::Pdf),
        }
    }

    fn study(&self) -> Study {
        Study {
            solver: self.timeout.into_iter().fold(Solver::new(), Solver::time_limit),
            threads: threads_for(self.threads),
            keeps_solutions: !self.no_solutions,
        }
    }

    fn empty_book(&self) -> Result<Book, Failure> {
        let book = Book::new().paper(match self.paper {
            Paper::A4 => print::Paper::A4,
            Paper::Letter => print::Paper::Letter,
        });
        let book = book.title(self.title.as_deref().unwrap_or("")).map_err(refused("--title"))?;
        self.per_page.into_iter().try_fold(book, Book::per_page).map_err(refused("--per-page"))
    }

    /// Every puzzle that can be read, with its place.
    fn read(
        &self,
        inputs: Vec<Input>,
        status: &mut Status,
    ) -> Result<Vec<(String, Puzzle)>, Failure> {
        let mut reject = |message: String| {
            say(message);
            *status = Status::BadInput;
        };
        let (mut block, mut batch) = (Block::new(), Batch::new());
        let (mut puzzles, mut guesses) = (Vec::new(), Vec::new());
        // It refuses too many puzzles before any time goes into solving them.
        let mut trial = Book::new();
        for input in inputs {
            let (name, mut is_empty) = (input.name(), true);
            let mut input = Inputs::new(vec![input], self.reading.clone(), 1);
            while let Some((_, outcome)) = input.read(&mut block) {
                outcome.map_err(|error| Failure::Puzzle(format!("{name}: {error}")))?;
                block.parse(&mut batch);
                for entry in batch.entries() {
                    is_empty = false;
                    let entry = match entry {
                        Ok(entry) => entry,
                        Err(error) => {
                            reject(format!("{name}, {error}{}", reading::pointer(error)));
                            continue;
                        }
                    };
                    let place = format!("{name}, line {}", entry.line());
                    for guess in entry.guesses() {
                        if !guesses.contains(&guess) {
                            guesses.push(guess);
                            say(format_args!("{place}: {}", reading::note(guess)));
                        }
                    }
                    let puzzle = entry.puzzle().clone();
                    match self.symbols.iter().cloned().try_fold(puzzle, Puzzle::with_symbols) {
                        Ok(puzzle) => {
                            trial.add(Item::new(puzzle.clone())).map_err(refused(&place))?;
                            puzzles.push((place, puzzle));
                        }
                        Err(error) => reject(format!("{place}: {error}")),
                    }
                }
            }
            if is_empty {
                reject(format!("{name}: there is no puzzle"));
            }
        }
        if puzzles.is_empty() {
            return Err(Failure::Puzzle("there is nothing to print".into()));
        }
        Ok(puzzles)
    }
}

fn refused(place: &str) -> impl Fn(PrintError) -> Failure {
    move |error| Failure::Puzzle(format!("{place}: {error}"))
}

fn warn_of_missing(characters: &[char]) {
    if !characters.is_empty() {
        say(format_args!(
            "warning: the PDF's font cannot draw {}: a title shows ? instead, and a grid numbers; \
             SVG keeps every character",
            printable(&String::from_iter(characters))
        ));
    }
}

fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "ninefold: {message}");
}
