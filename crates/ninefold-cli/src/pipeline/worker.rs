//! One thread's share: reading, parsing, solving and writing answers.

use std::fmt::Display;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{io, iter, mem, slice, thread};

use ninefold::format::{Entry, Guess, ParseError, Record};
use ninefold::{CancelToken, Puzzle, Solver};

use super::job::{Job, Outcome, unasked_diagnosis};
use super::printer::Printer;
use super::schedule::{Schedule, Task, Turn, Work};
use super::stream::{PAGE_BYTES, Stream};
use super::turnstile::Turnstile;
use crate::input::{self, Inputs, Listener, Portion};
use crate::output::{KeptRecord, Report, Style, Topic};
use crate::status::Status;
use crate::sync::lock;

/// What the workers share.
pub struct Shared<J> {
    pub job: J,
    pub threads_per_puzzle: usize,
    pub style: Style,
    pub timeout: Option<Duration>,
    pub guesses_symbols: bool,
    pub cancel: CancelToken,
    pub inputs: Mutex<Inputs>,
    pub schedule: Schedule,
    pub turnstile: Turnstile,
    pub printer: Printer,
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
        report: Report::new(&shared.style),
        symbol_count: alphabet.map_or(usize::MAX, |alphabet| alphabet.chars().count()),
    };
    let (mut portion, mut was_busy) = (Portion::default(), false);
    while let Some(work) = shared.schedule.next(was_busy) {
        was_busy = match work {
            Work::Read(number) => worker.take_block(number, &mut portion),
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
    fn take_block(&mut self, number: u64, portion: &mut Portion) -> bool {
        let Shared { inputs, schedule, printer, .. } = &**self.shared;
        let turn = Turn { block: number, part: 0 };
        if !lock(inputs).read(portion) {
            schedule.end_reading(false);
            return false;
        }
        printer.reserve(turn);
        schedule.end_reading(true);
        self.call_for_help();
        printer.wait_for_room(turn);
        if let Err(failure) = portion.parse() {
            self.in_order(turn, &mut [], iter::empty());
            self.report.page.message(failure);
            self.report.page.raise(Status::BadInput);
            self.report.page.input_lost = true;
            printer.hand_in(turn, &mut self.report.page, true);
        } else {
            self.answer_portion(turn, portion);
        }
        true
    }

    /// Answers what is quick, and queues the rest. It never waits for the printer, which might be
    /// waiting for one of those tasks.
    fn answer_portion(&mut self, turn: Turn, portion: &Portion) {
        let Shared { job, printer, schedule, .. } = &**self.shared;
        // A person waits for each puzzle, so none is held back for a batch.
        let largest_quick =
            if self.report.is_drawn() { 0 } else { J::LARGEST_BATCHED_SIDE.min(self.symbol_count) };
        let is_quick = |puzzle: &&Puzzle| is_quick(puzzle, largest_quick);
        let puzzles = portion.puzzles();
        let mut drafts = if puzzles.iter().all(|puzzle| is_quick(&puzzle)) {
            job.draft(&mut self.solver, puzzles)
        } else {
            let quick: Vec<_> = puzzles.iter().filter(is_quick).cloned().collect();
            job.draft(&mut self.solver, &quick)
        };
        self.in_order(
            turn,
            &mut drafts,
            portion.entries().map(|it| it.as_ref().is_some_and(is_quick)),
        );
        let mut pass =
            Pass { worker: self, drafts: drafts.iter(), largest_quick, turn, tasks: Vec::new() };
        portion.tell(&mut pass);
        let Pass { turn, tasks, .. } = pass;
        printer.hand_in(turn, &mut self.report.page, true);
        schedule.add(tasks.into_iter());
    }

    fn in_order(&self, turn: Turn, drafts: &mut [J::Draft], has_draft: impl Iterator<Item = bool>) {
        if J::NEEDS_ORDER {
            self.shared.turnstile.pass(turn.block, || self.shared.job.in_order(drafts, has_draft));
        }
    }

    fn answer_task(&mut self, turn: Turn, task: &Task) {
        let Shared { job, printer, schedule, timeout, .. } = &**self.shared;
        self.call_for_help();
        printer.wait_for_room(turn);
        self.report.remark(&task.place());
        self.report.set_record(|| task.record.as_ref().map(KeptRecord::as_record));
        let mut stream = Stream { report: &mut self.report, printer, schedule, turn, task };
        let outcome = job.answer_alone(&mut self.solver, &task.puzzle, &mut stream);
        if outcome == Outcome::Unsolvable && !J::EXPLAINS && stream.report.is_drawn() {
            stream.flush();
            if let Some(diagnosis) = unasked_diagnosis(&self.solver, *timeout, &task.puzzle) {
                self.report.reasons(&task.puzzle, &diagnosis);
            }
        }
        self.end_task(task, outcome);
        printer.hand_in(turn, &mut self.report.page, true);
    }

    fn end_task(&mut self, task: &Task, outcome: Outcome) {
        let (wide, tall) = (task.puzzle.shape(), task.puzzle.shape().transposed());
        if outcome == Outcome::Unsolvable
            && task.may_be_tall
            && let Ok(puzzle) = task.puzzle.with_boxes(tall)
            && self.solver.is_solvable(&puzzle) == Ok(true)
        {
            self.report.page.message(format_args!(
                "{}: note: there is no solution with {wide} boxes, but there is one with {tall} \
                 boxes; --box {tall} reads it so",
                task.place()
            ));
        }
        self.report.end_puzzle();
    }

    fn call_for_help(&self) {
        if self.shared.schedule.call_for_help() {
            // If the system has no thread to give, those that run do the work.
            let _ = spawn(self.shared);
        }
    }
}

/// A worker's way through one portion, whose quick puzzles are drafted.
struct Pass<'a, 'w, J: Job> {
    worker: &'a mut Worker<'w, J>,
    drafts: slice::Iter<'a, J::Draft>,
    /// The side of the largest puzzles that have a draft.
    largest_quick: usize,
    turn: Turn,
    tasks: Vec<(Turn, Task)>,
}

impl<J: Job> Listener for Pass<'_, '_, J> {
    #[inline(always)]
    fn puzzle(&mut self, portion: &Portion, entry: Entry<'_>) {
        let (worker, puzzle) = (&mut *self.worker, entry.puzzle());
        let (side, symbol_count) = (puzzle.shape().side(), worker.symbol_count);
        let draft = is_quick(puzzle, self.largest_quick)
            .then(|| self.drafts.next().expect("a draft for each quick puzzle"));
        let lacks_answer = || {
            J::READS_ANSWERS.then(|| worker.shared.job.lack_of_answer(worker.report.record()))?
        };
        let refusal = worker.shared.job.refusal(puzzle).or_else(lacks_answer);
        if let Some(reason) = refusal.or_else(|| worker.report.refusal(puzzle)) {
            self.refuse(portion, entry, &reason);
        } else if let Some(draft) = draft {
            match self.report(puzzle, draft) {
                Outcome::Answered | Outcome::Again => self.worker.report.end_puzzle(),
                Outcome::Unsolvable => {
                    self.worker.end_task(&task(portion, entry), Outcome::Unsolvable)
                }
                Outcome::Unfinished => self.put_off(portion, entry),
            }
        } else if side > symbol_count {
            let reason = format!(
                "a {side}×{side} grid needs {side} symbols, but --symbols has {symbol_count}"
            );
            self.refuse(portion, entry, &reason);
        } else {
            self.put_off(portion, entry);
        }
        self.hand_in_if_full();
    }

    #[inline(always)]
    fn record<'a>(&mut self, record: impl FnOnce() -> Option<Record<'a>>) {
        self.worker.report.set_record(record);
    }

    fn unreadable(&mut self, _: &Portion, error: &ParseError, message: &dyn Display) {
        let Worker { shared, report, .. } = &mut *self.worker;
        let is_guess = shared.guesses_symbols && error.is_about_symbols();
        let advice = if is_guess { "; --input-symbols names the symbols" } else { "" };
        report.unreadable(&format!("{message}{advice}"), &input::pointer(error));
        report.end_puzzle();
        self.hand_in_if_full();
    }

    fn expects_answers(&self) -> bool {
        J::READS_ANSWERS
    }

    fn note(&mut self, message: &dyn Display) {
        self.worker.report.page.message(message);
    }

    fn guess(&mut self, guess: Guess, message: &dyn Display) {
        let Worker { shared, report, .. } = &mut *self.worker;
        match guess {
            Guess::WideBoxes if shared.style.states_boxes() => {
                report.page.once(Topic::Guess(guess), message);
            }
            // The search will show whether it matters.
            Guess::WideBoxes => {}
            _ => report.page.message(message),
        }
    }
}

impl<J: Job> Pass<'_, '_, J> {
    #[inline(always)]
    fn report(&mut self, puzzle: &Puzzle, draft: &J::Draft) -> Outcome {
        let shared = self.worker.shared;
        loop {
            match shared.job.report(puzzle, draft, &mut self.worker.report) {
                Outcome::Again if !shared.cancel.is_cancelled() => self.hand_in_if_full(),
                outcome => return outcome,
            }
        }
    }

    /// Makes the puzzle a task with a turn of its own, and moves on past that turn.
    fn put_off(&mut self, portion: &Portion, entry: Entry<'_>) {
        let Worker { shared, report, .. } = &mut *self.worker;
        let mut advance = || {
            let next = Turn { part: self.turn.part + 1, ..self.turn };
            shared.printer.reserve(next);
            mem::replace(&mut self.turn, next)
        };
        if !report.page.is_empty() {
            shared.printer.hand_in(advance(), &mut report.page, true);
        }
        self.tasks.push((advance(), Task { record: report.take_record(), ..task(portion, entry) }));
    }

    #[cold]
    fn refuse(&mut self, portion: &Portion, entry: Entry<'_>, reason: &str) {
        self.worker.report.invalid(&format!("{}: {reason}", portion.place(entry)));
        self.worker.report.end_puzzle();
    }

    #[inline(always)]
    fn hand_in_if_full(&mut self) {
        let page = &mut self.worker.report.page;
        if page.text.len() >= PAGE_BYTES {
            self.worker.shared.printer.hand_in(self.turn, page, false);
        }
    }
}

/// A variant of any size may take long.
#[inline(always)]
fn is_quick(puzzle: &Puzzle, largest_side: usize) -> bool {
    puzzle.shape().side() <= largest_side && puzzle.variant_free().is_ok()
}

fn task(portion: &Portion, entry: Entry<'_>) -> Task {
    Task {
        puzzle: entry.puzzle().clone(),
        input: portion.input().clone(),
        line: entry.line(),
        record: None,
        may_be_tall: entry.guesses().any(|guess| guess == Guess::WideBoxes),
    }
}
