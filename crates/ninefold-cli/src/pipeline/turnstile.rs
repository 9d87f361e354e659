//! Lets blocks through one at a time, in the order in which they were read.

use std::sync::{Condvar, Mutex, PoisonError};

use crate::sync::lock;

#[derive(Default)]
pub struct Turnstile {
    next: Mutex<u64>,
    moved: Condvar,
}

impl Turnstile {
    /// Does `work` once all earlier blocks have passed. So every block has to, even an empty one.
    pub fn pass(&self, block: u64, work: impl FnOnce()) {
        let waited = self.moved.wait_while(lock(&self.next), |next| *next != block);
        let mut next = waited.unwrap_or_else(PoisonError::into_inner);
        work();
        *next += 1;
        self.moved.notify_all();
    }
}
