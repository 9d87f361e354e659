//! Streams puzzles through all cores, and prints their answers in order.
//!
//! Every worker does every step. It takes its turn to read a block, then parses it, solves its
//! small puzzles in one batch and writes their answers on a page. A puzzle that may take long is
//! left in a queue as a task of its own, for whichever worker is free. Whoever hands in the page
//! that is next in order prints it, and those that waited behind it.
//!
//! `schedule` hands out the work, `worker` does it, and `printer` puts the pages in order.

mod printer;
mod schedule;
mod worker;

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{slice, thread};

use ninefold::format::Format;
use ninefold::{CancelToken, Puzzle, Solver};

use crate::args::{self, Common};
use crate::destination::Destination;
use crate::input::{Input, Inputs};
use crate::progress::{self, Progress};
use crate::report::{self, Mode, Report, Style};
use crate::status::{Failure, Status};
use printer::Printer;
use schedule::Schedule;
pub use worker::Stream;

/// More would only cost memory.
const MAX_THREADS: usize = 1024;

/// The threads to start for `--threads`, whose default is all cores.
pub fn threads_for(wish: Option<NonZeroUsize>) -> usize {
    let threads = wish.or_else(|| thread::available_parallelism().ok());
    threads.map_or(1, NonZeroUsize::get).min(MAX_THREADS)
}

/// What a subcommand does with puzzles.
pub trait Job: Send + Sync + 'static {
    /// What a batch finds out about one puzzle.
    type Draft;

    /// Whether [`Job::advice`] is to be asked while the work goes on.
    const ADVISES: bool = false;

    /// Up to this size no puzzle takes long enough to hold a batch back.
    const LARGEST_BATCHED_SIDE: usize = 9;

    /// Whether it tells a person itself why a puzzle has no solution.
    const EXPLAINS: bool = false;

    /// Works on `puzzles` together.
    fn draft(&self, solver: &mut Solver, puzzles: &[Puzzle]) -> Vec<Self::Draft>;

    /// Writes the answer, or writes nothing and returns [`Outcome::Unfinished`].
    fn report(&self, puzzle: &Puzzle, draft: &Self::Draft, report: &mut Report) -> Outcome;

    /// Answers a puzzle that is large, unfinished or drawn for a person.
    fn answer_alone(&self, solver: &mut Solver, puzzle: &Puzzle, out: &mut Stream<'_>) -> Outcome {
        self.report(puzzle, &self.draft(solver, slice::from_ref(puzzle))[0], out.report)
    }

    /// A message that cannot wait for its puzzle's answer.
    fn advice(&self) -> Option<String> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answered,
    /// Answered, and the answer is that there is no solution.
    Unsolvable,
    /// The draft is not enough: the puzzle needs [`Job::answer_alone`].
    Unfinished,
}

impl Outcome {
    #[inline]
    pub fn from_solvable(may_be_solvable: bool) -> Self {
        if may_be_solvable { Self::Answered } else { Self::Unsolvable }
    }
}

/// The place of a task in the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Turn {
    block: u64,
    part: usize,
}

/// A run whose inputs and output are settled.
pub struct Run {
    inputs: Inputs,
    destination: Destination,
    style: Style,
    pub timeout: Option<Duration>,
    /// Cancelled when nothing more can be printed.
    pub cancel: CancelToken,
    threads: usize,
    threads_per_puzzle: usize,
    guesses_symbols: bool,
}

/// What the workers share.
struct Shared<J> {
    job: J,
    threads_per_puzzle: usize,
    style: Style,
    timeout: Option<Duration>,
    guesses_symbols: bool,
    cancel: CancelToken,
    inputs: Mutex<Inputs>,
    schedule: Schedule,
    printer: Printer,
}

impl Run {
    pub fn open(options: Common) -> Result<Self, Failure> {
        args::check_environment()?;
        let inputs = Input::from_arguments(options.inputs, options.reading.input_symbols.as_ref());
        let destination = Destination::open(options.output.as_deref(), &inputs)?;
        let mode = match destination.is_terminal() {
            _ if options.json => Mode::Json,
            true => Mode::Drawn { colour: destination.has_colour() },
            false => Mode::Lines,
        };
        let threads = threads_for(options.threads);
        Ok(Self {
            guesses_symbols: options.reading.input_symbols.is_none(),
            inputs: Inputs::new(inputs, options.reading, threads),
            destination,
            style: Style {
                mode,
                symbols: options.symbols,
                paragraphs: matches!(mode, Mode::Drawn { .. }),
            },
            timeout: options.timeout,
            cancel: CancelToken::new(),
            threads,
            threads_per_puzzle: 1,
        })
    }

    /// If `parallel`, leaves one worker, whose solver has all the threads.
    pub fn parallel(self, parallel: bool) -> Self {
        if parallel { Self { threads: 1, threads_per_puzzle: self.threads, ..self } } else { self }
    }

    /// Writes the puzzles themselves in `format`, on a terminal too.
    pub fn writing_puzzles(self, format: Format) -> Self {
        self.in_mode(Mode::Puzzles(format))
    }

    /// Writes their solutions in `format`, on a terminal too.
    pub fn writing_solutions(self, format: Format) -> Self {
        self.in_mode(if format == Format::Json { Mode::Json } else { Mode::Solutions(format) })
    }

    fn in_mode(self, mode: Mode) -> Self {
        Self { style: Style { mode, paragraphs: false, ..self.style }, ..self }
    }

    /// Ends each puzzle's plain lines with an empty one.
    pub fn in_paragraphs(mut self) -> Self {
        self.style.paragraphs = match self.style.mode {
            Mode::Solutions(format) => report::is_line_like(format),
            mode => mode != Mode::Json,
        };
        self
    }

    pub fn answer<J: Job>(self, job: J) -> Result<Status, Failure> {
        let (cancel, frame) = (self.cancel, self.style.frame());
        let shared = Arc::new(Shared {
            job,
            threads_per_puzzle: self.threads_per_puzzle,
            style: self.style,
            timeout: self.timeout,
            guesses_symbols: self.guesses_symbols,
            inputs: Mutex::new(self.inputs),
            schedule: Schedule::new(self.threads),
            printer: Printer::new(self.destination, frame, self.threads, cancel.clone()),
            cancel,
        });
        let shows_progress = Progress::is_wanted();
        let ticks = shows_progress || J::ADVISES;
        if self.threads == 1 && !ticks {
            worker::work(&shared);
        } else {
            // Workers are not joined: one may wait for input long after the output has closed.
            worker::spawn(&shared).map_err(Failure::Thread)?;
            while !shared.schedule.wait_for_end(ticks.then_some(progress::TICK)) {
                if let Some(advice) = shared.job.advice() {
                    shared.printer.interject(&advice);
                }
                if shows_progress {
                    shared.printer.tick(shared.schedule.is_busy());
                }
            }
        }
        assert!(!shared.schedule.has_crashed(), "a worker panicked");
        shared.printer.close()
    }
}

/// A worker that panics ends the run by way of the schedule, so poison needs no handling.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
