//! Solving and generating, on text.

use std::ffi::{c_char, c_void};

use super::answer_in_text;
use crate::failure::{Failure, guard};
use crate::pointers::{Callback, Output, optional_text, question, receiver, settings};
use crate::settings::Handle;
use crate::status::{self, Status, Verdict};

/// Writes a solution as one line in the puzzle's symbols, or returns NINEFOLD_NO_SOLUTION.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve(
    solver: *const Handle,
    puzzle: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe {
        answer_in_text(solver, puzzle, buffer, capacity, needed, |solver, puzzle| {
            solver.solve(puzzle)?.ok_or_else(|| Failure::plain(status::NINEFOLD_NO_SOLUTION))
        })
    }
}

/// Finds whether the puzzle has a solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_is_solvable(
    solver: *const Handle,
    puzzle: *const c_char,
    solvable: *mut bool,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (solvable, (mut solver, puzzle)) =
            unsafe { (Output::one(solvable, "solvable")?, question(solver, puzzle)?) };
        solvable.set(solver.is_solvable(&puzzle)?);
        Ok(())
    })
}

/// Finds whether the puzzle has no solution, one or several.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_check(
    solver: *const Handle,
    puzzle: *const c_char,
    verdict: *mut Verdict,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (verdict, (mut solver, puzzle)) =
            unsafe { (Output::one(verdict, "verdict")?, question(solver, puzzle)?) };
        verdict.set(status::verdict(solver.count(&puzzle, 2)?));
        Ok(())
    })
}

/// Finds whether the puzzle came with drawings or scripts that may be rules, as a link can. Every
/// answer leaves those out, so say so beside it. No search is involved.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_has_unread_rules(
    solver: *const Handle,
    puzzle: *const c_char,
    unread: *mut bool,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (unread, (_, puzzle)) =
            unsafe { (Output::one(unread, "unread")?, question(solver, puzzle)?) };
        unread.set(puzzle.has_unread_rules());
        Ok(())
    })
}

/// Counts the solutions, and stops at `limit`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_count(
    solver: *const Handle,
    puzzle: *const c_char,
    limit: u64,
    count: *mut u64,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (count, (mut solver, puzzle)) =
            unsafe { (Output::one(count, "count")?, question(solver, puzzle)?) };
        count.set(solver.count(&puzzle, limit)?);
        Ok(())
    })
}

/// Calls back on this thread with each solution, until there is no more or the callback returns
/// false. Both are NINEFOLD_OK. The time limit holds for the whole call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solutions(
    solver: *const Handle,
    puzzle: *const c_char,
    callback: Callback,
    context: *mut c_void,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (take, (mut solver, puzzle)) =
            unsafe { (receiver(callback, context)?, question(solver, puzzle)?) };
        for solution in solver.solutions(&puzzle) {
            if !take(&solution?) {
                break;
            }
        }
        Ok(())
    })
}

/// Calls back on this thread with new puzzles, each with one solution, until the callback returns
/// false. The time limit holds for the whole call, and a rare wish needs one.
///
/// `wishes` is NULL or a JSON object with any of "size", "box", "difficulty", "symmetry",
/// "givens", "minimal", "technique" and "rules", such as ["killer"]. A variant comes as one line of
/// JSON with its rules. Within a release, a seed always gives the same puzzles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_generate(
    solver: *const Handle,
    wishes: *const c_char,
    seed: u64,
    callback: Callback,
    context: *mut c_void,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (take, settings, wishes) = unsafe {
            (receiver(callback, context)?, settings(solver), optional_text(wishes, "wishes")?)
        };
        settings.generate(wishes.unwrap_or("{}"), seed, take)
    })
}
