//! `ninefold print`

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::time::Duration;

use ninefold::format::{Batch, Block};
use ninefold::logic::Rated;
use ninefold::print::{self, Book, Item, PrintError};
use ninefold::{Puzzle, Solver, Symbols, Verdict};

use crate::args;
use crate::destination::Destination;
use crate::input::{Input, Inputs};
use crate::reading::{self, Reading};
use crate::report::printable;
use crate::status::{Failure, Status};

const AFTER_HELP: &str = "\
Puzzles are numbered and show their level, and their solutions follow at the back. One that has no
solution or several is printed with neither, and gets a warning. An SVG is one picture, with the
pages one below the other. A book holds at most 10,000 puzzles and 1,000,000 cells.

Examples:
  ninefold generate --count 12 | ninefold print --title 'For the train' -o book.pdf
  ninefold print many.txt --paper letter --per-page 6 -o book.pdf
  ninefold print puzzle.txt --no-solutions -o puzzle.svg";

/// A puzzle that takes longer to rate goes without a level.
const RATING_TIME: Duration = Duration::from_secs(1);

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

    /// Give up on solving a puzzle after this long [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,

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
        let (mut book, medium) = (self.empty_book()?, self.medium());
        let arguments = std::mem::take(&mut self.inputs);
        let inputs = Input::from_arguments(arguments, self.reading.input_symbols.as_ref());
        let mut destination = Destination::open(self.output.as_deref(), &inputs)?;
        if medium == Medium::Pdf && destination.is_terminal() {
            let advice = "a PDF is not for a terminal; name a file, as in `-o book.pdf`";
            return Err(Failure::Puzzle(advice.into()));
        }
        let mut status = Status::Fine;
        let puzzles = self.read(inputs, &mut status)?;
        let mut solver = self.timeout.into_iter().fold(Solver::new(), Solver::time_limit);
        let mut rater = Solver::new().time_limit(RATING_TIME);
        for (number, (place, puzzle)) in (1..).zip(puzzles) {
            let item =
                self.item(&mut solver, &mut rater, &puzzle).unwrap_or_else(|(raised, why)| {
                    say(format_args!(
                        "{place}: puzzle {number} {why}, so it gets no level or solution"
                    ));
                    status = status.max(raised);
                    Item::new(puzzle)
                });
            book.add(item).map_err(refused(&place))?;
        }
        let bytes = match medium {
            Medium::Pdf => {
                warn_of_missing(&book.missing_from_pdf());
                book.to_pdf()
            }
            Medium::Svg => book.to_svg().into_bytes(),
        };
        match destination.write(&bytes) {
            Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(destination.failure(error)),
            _ => destination.close(true).map(|()| status),
        }
    }

    fn medium(&self) -> Medium {
        let extension = self.output.as_ref().and_then(|path| path.extension());
        let is_svg = extension.is_some_and(|extension| extension.eq_ignore_ascii_case("svg"));
        self.to.unwrap_or(if is_svg { Medium::Svg } else { Medium::Pdf })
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

    /// The puzzle with its level and solution, or why it has none.
    fn item(
        &self,
        solver: &mut Solver,
        rater: &mut Solver,
        puzzle: &Puzzle,
    ) -> Result<Item, (Status, &'static str)> {
        let solution = match solver.check(puzzle) {
            Ok(Verdict::Unique(solution)) => solution,
            Ok(Verdict::Multiple(..)) => return Err((Status::Fine, "has several solutions")),
            Ok(Verdict::Unsolvable) => return Err((Status::Unsolvable, "is unsolvable")),
            Err(_) => return Err((Status::GaveUp, "ran out of time")),
        };
        let mut item = Item::new(puzzle.clone());
        if let Ok(Rated::Unique(rating)) = rater.rate(puzzle)
            && !rating.is_lower_bound
        {
            item = item.level(rating.level());
        }
        if self.no_solutions {
            return Ok(item);
        }
        Ok(item.solution(solution).expect("the solver's solution is one"))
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
