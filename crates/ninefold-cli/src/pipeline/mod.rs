//! Streams puzzles through all cores, and prints their answers in order.
//!
//! Every worker does every step. It takes its turn to read a block, or in a regular file only to
//! see where the block ends. Then it parses it, solves its small puzzles in one batch and writes
//! their answers on a page. A puzzle that may take long is left in a queue as a task of its own,
//! for whichever worker is free. Whoever hands in the page that is next in order prints it, and
//! those that waited behind it. Linux lets one thread at a time write to a file, so at offsets of
//! their own the workers would only wait there.
//!
//! `schedule` hands out the work, `worker` does it, and `printer` puts the pages in order.

mod job;
mod printer;
mod schedule;
mod stream;
mod turnstile;
mod worker;

use std::hint;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ninefold::CancelToken;
use ninefold::format::{Format, Keep};

use crate::destination::Destination;
use crate::input::{Input, Inputs};
use crate::options::{self, Common, Table};
use crate::output::{Columns, Mode, Report, Style};
use crate::progress::{self, Progress};
use crate::status::{Failure, Status};
pub use job::{Job, Outcome, unasked_diagnosis};
use printer::Printer;
use schedule::Schedule;
pub use stream::{Stream, with_time_left};
use turnstile::Turnstile;
use worker::Shared;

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

impl Run {
    pub fn open(options: Common) -> Result<Self, Failure> {
        Self::open_beside(options, &[])
    }

    /// As [`open`](Self::open), where `also_read` may not be the output either.
    pub fn open_beside(options: Common, also_read: &[Input]) -> Result<Self, Failure> {
        options::check_environment()?;
        let inputs = Input::from_arguments(options.inputs, options.reading.input_symbols.as_ref());
        let destination =
            Destination::open(options.output.as_deref(), inputs.iter().chain(also_read))?;
        let mode = match destination.is_terminal() {
            _ if options.json => Mode::Json,
            true => Mode::Drawn { colour: destination.has_colour() },
            false => Mode::Lines,
        };
        let threads = options::threads_for(options.threads);
        Ok(Self {
            guesses_symbols: options.reading.input_symbols.is_none(),
            inputs: Inputs::new(inputs, options.reading, threads),
            destination,
            style: Style { mode, symbols: options.symbols, paragraphs: false, keep: Keep::Nothing },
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
        self.in_mode(if format == Format::Csv {
            Mode::Records(Columns::Solution)
        } else {
            Mode::Solutions(format)
        })
    }

    /// Adds these `columns` to the input's own, if `--to csv` asks for that.
    pub fn with_table(self, to: Option<Table>, columns: Columns) -> Self {
        match to {
            Some(Table::Csv) => self.in_mode(Mode::Records(columns)),
            Some(Table::Json) => self.in_mode(Mode::Json),
            None => self,
        }
    }

    /// Gives a terminal the piped lines too.
    pub fn undrawn(self) -> Self {
        if self.style.is_drawn() { self.in_mode(Mode::Lines) } else { self }
    }

    pub fn mode(&self) -> Mode {
        self.style.mode
    }

    pub fn in_mode(self, mode: Mode) -> Self {
        Self { style: Style { mode, ..self.style }, ..self }
    }

    /// Ends each puzzle's plain lines with an empty one.
    pub fn in_paragraphs(mut self) -> Self {
        self.style.paragraphs = true;
        self
    }

    pub fn answer<J: Job>(mut self, job: J) -> Result<Status, Failure> {
        keep_freed_memory();
        self.destination.keep_colour(self.style.is_drawn());
        self.style.keep = match self.style.mode {
            _ if J::READS_ANSWERS => Keep::Lines,
            Mode::Records(Columns::Unchanged) => Keep::Lines,
            Mode::Records(_) => Keep::Tables,
            _ => Keep::Nothing,
        };
        self.inputs.keep = self.style.keep;
        let (cancel, frame) = (self.cancel, Report::new(&self.style).frame());
        let shared = Arc::new(Shared {
            job,
            threads_per_puzzle: self.threads_per_puzzle,
            style: self.style,
            timeout: self.timeout,
            guesses_symbols: self.guesses_symbols,
            inputs: Mutex::new(self.inputs),
            schedule: Schedule::new(self.threads),
            turnstile: Turnstile::default(),
            printer: Printer::new(self.destination, frame, self.threads, cancel.clone()),
            cancel,
        });
        let shows_progress = Progress::is_wanted() && !J::SHOWS_ITS_WORK;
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

/// glibc gives large buffers back to the system, until it has seen a larger one freed. Without
/// this, a megabyte of drafts would be paged in twice.
fn keep_freed_memory() {
    drop(hint::black_box(Vec::<u8>::with_capacity(2 << 20)));
}
