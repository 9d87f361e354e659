//! Who does what next.
//!
//! A free worker takes the earliest task in the queue, and reads only when there is none. So the
//! earliest unfinished work always has a worker, and a worker that waits for the printer to catch
//! up can never be waiting for itself.

use std::collections::BTreeMap;
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::time::Duration;

use ninefold::Puzzle;

use crate::output::KeptRecord;
use crate::sync::lock;

/// The place of a task in the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Turn {
    pub block: u64,
    pub part: usize,
}

/// A puzzle that is answered on its own.
pub struct Task {
    pub puzzle: Puzzle,
    pub input: Arc<str>,
    pub line: u64,
    /// Whether its boxes were guessed.
    pub may_be_tall: bool,
    pub record: Option<KeptRecord>,
}

impl Task {
    /// Where the puzzle came from.
    pub fn place(&self) -> String {
        format!("{}, line {}", self.input, self.line)
    }
}

#[expect(clippy::large_enum_variant, reason = "one is made at a time, and never stored")]
pub enum Work {
    /// Read the block of this number, then call [`Schedule::end_reading`].
    Read(u64),
    Answer(Turn, Task),
}

pub struct Schedule {
    threads: usize,
    state: Mutex<State>,
    work_came: Condvar,
    ended: Condvar,
}

#[derive(Default)]
struct State {
    queue: BTreeMap<Turn, Task>,
    blocks_read: u64,
    reading: bool,
    input_ended: bool,
    workers: usize,
    idle: usize,
    /// The workers that have a block or a task.
    busy: usize,
    ended: bool,
    crashed: bool,
}

impl Schedule {
    pub fn new(threads: usize) -> Self {
        let state = Mutex::new(State { workers: 1, ..State::default() });
        Self { threads, state, work_came: Condvar::new(), ended: Condvar::new() }
    }

    /// Waits for work. `was_busy` tells that the caller has just finished a block or a task.
    pub fn next(&self, was_busy: bool) -> Option<Work> {
        let mut state = lock(&self.state);
        state.busy -= usize::from(was_busy);
        while !state.ended {
            let has_core = state.busy < self.threads;
            // A reader that woke up may have taken the last core, and be waiting for this task.
            let is_overdue = |turn: &Turn| was_busy && turn.block + 1 < state.blocks_read;
            if (has_core || state.queue.keys().next().is_some_and(is_overdue))
                && let Some((turn, task)) = state.queue.pop_first()
            {
                state.busy += 1;
                return Some(Work::Answer(turn, task));
            }
            if has_core && !state.reading && !state.input_ended {
                state.reading = true;
                return Some(Work::Read(state.blocks_read));
            }
            if state.input_ended && state.busy == 0 {
                drop(state);
                self.end(false);
                break;
            }
            state.idle += 1;
            state = self.work_came.wait(state).unwrap_or_else(PoisonError::into_inner);
            state.idle -= 1;
        }
        None
    }

    /// The reader is busy from now on, if it got a block.
    pub fn end_reading(&self, got_block: bool) {
        let mut state = lock(&self.state);
        state.reading = false;
        state.input_ended = !got_block;
        state.blocks_read += u64::from(got_block);
        state.busy += usize::from(got_block);
    }

    pub fn add(&self, tasks: impl Iterator<Item = (Turn, Task)>) {
        lock(&self.state).queue.extend(tasks);
    }

    /// Wakes a worker if there is work for one. Returns whether a new one has to be started.
    pub fn call_for_help(&self) -> bool {
        let mut state = lock(&self.state);
        let has_work = !state.queue.is_empty() || !(state.reading || state.input_ended);
        if !has_work || state.busy >= self.threads {
            return false;
        }
        if state.idle > 0 {
            self.work_came.notify_one();
            return false;
        }
        // A worker that waits for input uses no core, so another may stand in for it.
        let wanted = state.workers < self.threads + usize::from(state.reading);
        state.workers += usize::from(wanted);
        wanted
    }

    pub fn end(&self, crashed: bool) {
        let mut state = lock(&self.state);
        state.ended = true;
        state.crashed |= crashed;
        self.work_came.notify_all();
        self.ended.notify_all();
    }

    /// Whether the run ended within `time`.
    pub fn wait_for_end(&self, time: Option<Duration>) -> bool {
        let (state, time) = (lock(&self.state), time.unwrap_or(Duration::from_secs(3600)));
        let waited = self.ended.wait_timeout_while(state, time, |state| !state.ended);
        waited.unwrap_or_else(PoisonError::into_inner).0.ended
    }

    /// The threads that a busy worker may use: its own, and those that have nothing to do.
    pub fn threads_to_spare(&self) -> usize {
        let state = lock(&self.state);
        1 + self.threads.saturating_sub(state.busy + state.queue.len())
    }

    pub fn is_busy(&self) -> bool {
        lock(&self.state).busy > 0
    }

    pub fn has_crashed(&self) -> bool {
        lock(&self.state).crashed
    }
}
