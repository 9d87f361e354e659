//! Ratings, hints, explanations, diagnoses, and what a setter asks.

use std::ffi::c_char;

use ninefold::logic::Rated;

use super::answer_in_json;
use crate::failure::{Failure, guard};
use crate::pointers::{Output, question};
use crate::settings::Handle;
use crate::status::{self, Status, Verdict};

/// Rates the hardest step, which is NaN unless the verdict is unique. If the techniques run out,
/// the rating is only a lower bound, as ninefold_rate_json tells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_rate(
    solver: *const Handle,
    puzzle: *const c_char,
    verdict: *mut Verdict,
    rating: *mut f64,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (verdict, rating, (mut solver, puzzle)) = unsafe {
            (
                Output::one(verdict, "verdict")?,
                Output::one(rating, "rating")?,
                question(solver, puzzle)?,
            )
        };
        puzzle.variant_free().map_err(|why| Failure::invalid(why.by("rate")))?;
        let (count, score) = match solver.rate(&puzzle)? {
            // A number alone cannot say that it was cut short.
            Rated::Unique(ninefold::logic::Rating { gave_up: Some(reason), .. }) => {
                return Err(reason.into());
            }
            Rated::Unique(found) => (1, f64::from(found.hardest.tenths()) / 10.0),
            Rated::Multiple => (2, f64::NAN),
            _ => (0, f64::NAN),
        };
        verdict.set(status::verdict(count));
        rating.set(score);
        Ok(())
    })
}

/// Writes the whole rating, with its level and technique.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_rate_json(
    solver: *const Handle,
    puzzle: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { answer_in_json("rate", solver, puzzle, buffer, capacity, needed) }
}

/// Writes the next step, or the player's mistakes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_hint_json(
    solver: *const Handle,
    puzzle: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { answer_in_json("hint", solver, puzzle, buffer, capacity, needed) }
}

/// Writes every step to the solution. If the solver gives up on the way, the status is NINEFOLD_OK
/// and "complete" is false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_explain_json(
    solver: *const Handle,
    puzzle: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { answer_in_json("explain", solver, puzzle, buffer, capacity, needed) }
}

/// Writes why the puzzle has no solution, or several. If the solver gives up after the verdict,
/// the status is NINEFOLD_OK and "complete" is false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_diagnose_json(
    solver: *const Handle,
    puzzle: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { answer_in_json("diagnose", solver, puzzle, buffer, capacity, needed) }
}

/// Writes a list for each cell, with the digits that it holds in some solution.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_candidates_json(
    solver: *const Handle,
    puzzle: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { answer_in_json("candidates", solver, puzzle, buffer, capacity, needed) }
}

/// Writes the givens and the rules of which each could go alone, with the solution still unique.
/// If the solver gives up after the verdict, the status is NINEFOLD_OK and "complete" is false.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_spare_json(
    solver: *const Handle,
    puzzle: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { answer_in_json("spare", solver, puzzle, buffer, capacity, needed) }
}

/// Writes what to draw and say of the puzzle's rules. There is no search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_figures_json(
    solver: *const Handle,
    puzzle: *const c_char,
    buffer: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Status {
    // SAFETY: the caller keeps the rules for pointers.
    unsafe { answer_in_json("figures", solver, puzzle, buffer, capacity, needed) }
}
