//! The cubes that wait for a thread, and what all threads have found.
//!
//! The cubes that are waiting, taken or finished are disjoint and cover the puzzle. So the sum of
//! their counts is never too high, and is exact once all are finished.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::cube::Cube;
use crate::{GaveUp, Grid};

#[derive(Default)]
pub(super) struct Finds {
    pub count: u64,
    /// Empty if the question only counts.
    pub solutions: Vec<Grid>,
}

pub(super) struct Pool {
    limit: u64,
    keeps_solutions: bool,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    waiting: Vec<Cube>,
    taken: usize,
    idle_threads: usize,
    finds: Finds,
    /// Nothing that happens after the end changes the answer.
    end: Option<Result<(), GaveUp>>,
}

impl Pool {
    /// At first the whole puzzle counts as taken.
    pub fn new(limit: u64, keeps_solutions: bool) -> Self {
        let finds = Finds::default();
        let state = State { waiting: Vec::new(), taken: 1, idle_threads: 0, finds, end: None };
        Self { limit, keeps_solutions, state: Mutex::new(state), changed: Condvar::new() }
    }

    /// Waits for a cube, or for the end.
    pub fn take(&self) -> Option<Cube> {
        let mut state = self.lock();
        state.idle_threads += 1;
        let must_wait = |state: &mut State| state.end.is_none() && state.waiting.is_empty();
        state = self.changed.wait_while(state, must_wait).unwrap_or_else(PoisonError::into_inner);
        state.idle_threads -= 1;
        state.taken += 1;
        if state.end.is_some() { None } else { state.waiting.pop() }
    }

    /// Exchanges a taken cube for its `parts`, which will find its `recounted` solutions again.
    /// A finished cube has neither.
    pub fn replace(&self, recounted: u64, parts: Vec<Cube>) {
        let mut state = self.lock();
        if state.end.is_some() {
            return;
        }
        if !self.keeps_solutions {
            state.finds.count -= recounted;
        }
        state.waiting.extend(parts);
        state.taken -= 1;
        if state.taken == 0 && state.waiting.is_empty() {
            state.end = Some(Ok(()));
        }
        self.changed.notify_all();
    }

    /// Adds to what has been found, and tells whether more is wanted.
    pub fn report(&self, finds: Finds) -> bool {
        let mut state = self.lock();
        if state.end.is_some() {
            return false;
        }
        let all = &mut state.finds;
        if self.keeps_solutions {
            for solution in finds.solutions {
                if all.count < self.limit && !all.solutions.contains(&solution) {
                    all.solutions.push(solution);
                    all.count += 1;
                }
            }
        } else {
            all.count = all.count.saturating_add(finds.count).min(self.limit);
        }
        if all.count == self.limit {
            state.end = Some(Ok(()));
            self.changed.notify_all();
        }
        state.end.is_none()
    }

    pub fn is_short_of_work(&self) -> bool {
        let state = self.lock();
        state.idle_threads > 0 && state.waiting.is_empty()
    }

    /// Runs `work`, then ends the search for all threads. A panic ends it too, so that none of
    /// them waits for ever.
    pub fn end_with(&self, work: impl FnOnce() -> Result<(), GaveUp>) {
        struct Ending<'a>(&'a Pool, Result<(), GaveUp>);
        impl Drop for Ending<'_> {
            fn drop(&mut self) {
                self.0.lock().end.get_or_insert(self.1);
                self.0.changed.notify_all();
            }
        }
        let mut ending = Ending(self, Err(GaveUp::Cancelled));
        ending.1 = work();
    }

    pub fn into_finds(self) -> Result<Finds, GaveUp> {
        let state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.end.unwrap_or(Ok(())).map(|()| state.finds)
    }

    /// A panic reaches the caller by way of the threads' scope, so poison needs no handling.
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
