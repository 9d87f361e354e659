//! The exported functions. Each turns its pointers into safe values first, trusting C to keep the
//! rules at the top of the header, and whatever could panic runs under `guard`.

// The header has them in this order, which the blank line keeps rustfmt from changing.
mod messages;
mod solver;
mod solving;

mod batches;
mod reasoning;

use std::ffi::c_char;
use std::fmt::Display;

use ninefold::{Puzzle, Solver};
use ninefold_bindings::ask;

use crate::failure::{Outcome, guard};
use crate::pointers::{Buffer, question, settings};
use crate::settings::Handle;
use crate::status::Status;

/// A whole call that writes the text of `answer` into the caller's buffer.
///
/// # Safety
/// The pointers keep the header's rules.
unsafe fn answer_in_text<T: Display>(
    solver: *const Handle,
    puzzle: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
    answer: impl FnOnce(&mut Solver, &Puzzle) -> Outcome<T>,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (buffer, (mut solver, puzzle)) =
            unsafe { (Buffer::new(buffer, capacity, needed)?, question(solver, puzzle)?) };
        buffer.fill(answer(&mut solver, &puzzle)?)
    })
}

/// A whole call that writes the answer to the question called `name` into the caller's buffer.
///
/// # Safety
/// The pointers keep the header's rules.
unsafe fn answer_in_json(
    name: &str,
    solver: *const Handle,
    puzzle: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        answer_in_text(solver, puzzle, buffer, capacity, needed, |searcher, puzzle| {
            Ok(ask(name, puzzle, settings(solver).options(), searcher)?)
        })
    }
}
