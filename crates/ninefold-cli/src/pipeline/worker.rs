//! One thread's share: reading, parsing, solving and writing answers.

use std::sync::Arc;
use std::{io, mem, thread};

use ninefold::format::{Batch, Block, Entry, Format, Guess, ParseError};
use ninefold::{Puzzle, Shape, Solver};

use super::printer::Printer;
use super::schedule::{Schedule, Task, Work};
use super::{Job, Outcome, Shared, Turn, lock};
use crate::reading;
use crate::report::why;
use crate::report::{Mode, Report, Topic};
use crate::status::Status;

/// A page of this many bytes is handed in: few system calls, and it is still in the cache.
const PAGE_BYTES: usize = 120 << 10;

/// The output of a task, which may be long and is passed on as it grows.
pub struct Stream<'a> {
    pub report: &'a mut Report,
    printer: &'a Printer,
    turn: Turn,
    task: &'a Task,
}

impl Stream<'_> {
    /// Where the puzzle came from.
    pub fn place(&self) -> String {
        format!("{}, line {}", self.task.input, self.task.line)
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.report.page.text.len() >= PAGE_BYTES
    }

    /// Passes on what is written so far, and waits if the output is far behind.
    pub fn flush(&mut self) {
        self.printer.hand_in(self.turn, &mut self.report.page, false);
        self.printer.wait_for_room(self.turn);
    }
}

pub(super) fn spawn<J: Job>(shared: &Arc<Shared<J>>) -> io::Result<()> {
    let shared = shared.clone();
    thread::Builder::new().spawn(move || work(&shared)).map(drop)
}

/// Works until the run ends.
pub(super) fn work<J: Job>(shared: &Arc<Shared<J>>) {
    let _alarm = PanicAlarm(&shared.schedule);
    let mut solver = Solver::new().stable_solutions(true).cancel_token(shared.cancel.clone());
    solver = solver.threads(shared.threads_per_puzzle).parallel(shared.threads_per_puzzle > 1);
    if let Some(limit) = shared.timeout {
        solver = solver.time_limit(limit);
    }
    let alphabet = shared.style.symbols.as_ref().and_then(|symbols| symbols.alphabet());
    let mut worker = Worker {
        shared,
        solver,
        report: Report::new(shared.style.clone()),
        symbol_count: alphabet.map_or(usize::MAX, |alphabet| alphabet.chars().count()),
    };
    let (mut block, mut batch, mut was_busy) = (Block::new(), Batch::new(), false);
    while let Some(work) = shared.schedule.next(was_busy) {
        was_busy = match work {
            Work::Read(number) => worker.take_block(number, &mut block, &mut batch),
            Work::Answer(turn, task) => {
                worker.answer_task(turn, &task);
                true
            }
        };
        if shared.cancel.is_cancelled() {
            shared.schedule.end(false);
        }
    }
}

/// Ends the run if its worker panics, where the others would wait for ever.
struct PanicAlarm<'a>(&'a Schedule);

impl Drop for PanicAlarm<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.end(true);
        }
    }
}

struct Worker<'a, J> {
    shared: &'a Arc<Shared<J>>,
    solver: Solver,
    report: Report,
    /// The side of the largest grid that `--symbols` can write.
    symbol_count: usize,
}

impl<J: Job> Worker<'_, J> {
    /// Reads and answers a block. Returns whether there was one.
    fn take_block(&mut self, number: u64, block: &mut Block, batch: &mut Batch) -> bool {
        let Shared { inputs, schedule, printer, .. } = &**self.shared;
        let turn = Turn { block: number, part: 0 };
        let Some((input, outcome)) = lock(inputs).read(block) else {
            schedule.end_reading(false);
            return false;
        };
        printer.reserve(turn);
        schedule.end_reading(true);
        self.call_for_help();
        if let Err(error) = outcome {
            self.report.message(format_args!("{input}: {error}"));
            self.report.raise(Status::BadInput);
            self.report.page.input_lost = true;
            printer.hand_in(turn, &mut self.report.page, true);
        } else {
            printer.wait_for_room(turn);
            block.parse(batch);
            self.answer_batch(turn, &input, batch);
        }
        true
    }

    /// Answers what is quick, and queues the rest. It never waits for the printer, which might be
    /// waiting for one of those tasks.
    fn answer_batch(&mut self, mut turn: Turn, input: &Arc<str>, batch: &Batch) {
        let Shared { job, printer, schedule, .. } = &**self.shared;
        // A person waits for each puzzle, so none is held back for a batch.
        let largest =
            if self.report.is_drawn() { 0 } else { J::LARGEST_BATCHED_SIDE.min(self.symbol_count) };
        let is_quick = |puzzle: &Puzzle| puzzle.shape().side() <= largest;
        let drafts = if batch.puzzles().iter().all(is_quick) {
            job.draft(&mut self.solver, batch.puzzles())
        } else {
            let quick: Vec<_> = batch.puzzles().iter().filter(|p| is_quick(p)).cloned().collect();
            job.draft(&mut self.solver, &quick)
        };
        let (mut drafts, mut tasks) = (drafts.iter(), Vec::new());
        let is_written = matches!(self.report.style.mode, Mode::Puzzles(_) | Mode::Solutions(_));
        let keeps_records = self.report.style.mode == Mode::Solutions(Format::Csv);
        for entry in batch.entries() {
            if keeps_records {
                let record = entry.map_or_else(|error| batch.record_of(error), Entry::record);
                self.report.record = record.map(Into::into);
            }
            if let Ok(entry) = entry
                && entry.guesses().next().is_some()
            {
                self.note_guesses(input, entry);
            }
            match entry {
                Ok(entry) if is_written && self.refuse_size(input, entry) => {
                    if is_quick(entry.puzzle()) {
                        drafts.next();
                    }
                }
                Ok(entry) if is_quick(entry.puzzle()) => {
                    let draft = drafts.next().expect("a draft for each quick puzzle");
                    match job.report(entry.puzzle(), draft, &mut self.report) {
                        Outcome::Answered => self.report.end_puzzle(),
                        Outcome::Unsolvable => {
                            self.end_task(&task(input, entry), Outcome::Unsolvable)
                        }
                        Outcome::Unfinished => self.put_off(&mut turn, input, entry, &mut tasks),
                    }
                }
                Ok(entry) if entry.puzzle().shape().side() > self.symbol_count => {
                    self.refuse_symbols(input, entry);
                }
                Ok(entry) => self.put_off(&mut turn, input, entry, &mut tasks),
                Err(error) => self.refuse_text(input, error),
            }
            if self.report.page.text.len() >= PAGE_BYTES {
                printer.hand_in(turn, &mut self.report.page, false);
            }
        }
        printer.hand_in(turn, &mut self.report.page, true);
        schedule.add(tasks.into_iter());
    }

    /// Makes the puzzle a task with a turn of its own, and moves `turn` on past it.
    fn put_off(
        &mut self,
        turn: &mut Turn,
        input: &Arc<str>,
        entry: Entry<'_>,
        tasks: &mut Vec<(Turn, Task)>,
    ) {
        let printer = &self.shared.printer;
        let mut advance = || {
            let next = Turn { part: turn.part + 1, ..*turn };
            printer.reserve(next);
            mem::replace(turn, next)
        };
        if !self.report.page.is_empty() {
            printer.hand_in(advance(), &mut self.report.page, true);
        }
        tasks.push((advance(), Task { record: self.report.record.take(), ..task(input, entry) }));
    }

    fn answer_task(&mut self, turn: Turn, task: &Task) {
        let Shared { job, printer, .. } = &**self.shared;
        self.call_for_help();
        printer.wait_for_room(turn);
        if self.report.is_drawn() {
            self.report.line(&format!("{}, line {}", task.input, task.line));
        }
        self.report.record.clone_from(&task.record);
        let mut stream = Stream { report: &mut self.report, printer, turn, task };
        let outcome = job.answer_alone(&mut self.solver, &task.puzzle, &mut stream);
        if outcome == Outcome::Unsolvable && !J::EXPLAINS && stream.report.is_drawn() {
            stream.flush();
            if let Some(diagnosis) = why::unasked(&self.solver, self.shared.timeout, &task.puzzle) {
                self.report.reasons(&task.puzzle, &diagnosis);
            }
        }
        self.end_task(task, outcome);
        printer.hand_in(turn, &mut self.report.page, true);
    }

    fn end_task(&mut self, task: &Task, outcome: Outcome) {
        if outcome == Outcome::Unsolvable && task.may_be_tall {
            let wide = task.puzzle.shape();
            if let Ok(tall) = Shape::new(wide.box_columns(), wide.box_rows())
                && let Ok(puzzle) = Puzzle::new(tall, task.puzzle.filled().digits())
                && let Ok(puzzle) = match task.puzzle.pencil_marks() {
                    Some(marks) => puzzle.with_pencil_marks(marks),
                    None => Ok(puzzle),
                }
                && self.solver.is_solvable(&puzzle) == Ok(true)
            {
                self.report.message(format_args!(
                    "{}, line {}: note: there is no solution with {wide} boxes, but there is one \
                     with {tall} boxes; --box {tall} reads it so",
                    task.input, task.line
                ));
            }
        }
        self.report.end_puzzle();
    }

    #[cold]
    fn note_guesses(&mut self, input: &str, entry: Entry<'_>) {
        for guess in entry.guesses() {
            let note = || format!("{input}, line {}: {}", entry.line(), reading::note(guess));
            match (guess, self.report.style.mode) {
                // These formats would turn the guess into a statement.
                (
                    Guess::WideBoxes,
                    Mode::Puzzles(Format::Grid | Format::Solo | Format::PencilMarks),
                ) => {
                    self.report.once(Topic::Guess(guess), note);
                }
                // The search will show whether it matters.
                (Guess::WideBoxes, _) => {}
                _ => self.report.message(note()),
            }
        }
    }

    /// Refuses a puzzle that `--to` cannot write, and returns whether it did.
    fn refuse_size(&mut self, input: &str, entry: Entry<'_>) -> bool {
        let Some(reason) = self.report.refusal(entry.puzzle()) else { return false };
        self.report.invalid(&format!("{input}, line {}: {reason}", entry.line()));
        self.report.end_puzzle();
        true
    }

    fn refuse_text(&mut self, input: &str, error: &ParseError) {
        let is_guess = self.shared.guesses_symbols && error.is_about_symbols();
        let advice = if is_guess { "; --input-symbols names the symbols" } else { "" };
        self.report.unreadable(&format!("{input}, {error}{advice}"), &reading::pointer(error));
        self.report.end_puzzle();
    }

    fn refuse_symbols(&mut self, input: &str, entry: Entry<'_>) {
        let (line, side, found) = (entry.line(), entry.puzzle().shape().side(), self.symbol_count);
        self.report.invalid(&format!(
            "{input}, line {line}: a {side}×{side} grid needs {side} symbols, but --symbols has {found}"
        ));
        self.report.end_puzzle();
    }

    fn call_for_help(&self) {
        if self.shared.schedule.call_for_help() {
            // If the system has no thread to give, those that run do the work.
            let _ = spawn(self.shared);
        }
    }
}

fn task(input: &Arc<str>, entry: Entry<'_>) -> Task {
    Task {
        puzzle: entry.puzzle().clone(),
        input: input.clone(),
        line: entry.line(),
        record: None,
        may_be_tall: entry.guesses().any(|guess| guess == Guess::WideBoxes),
    }
}
