//! Making a solver, and its options.

use std::ffi::c_char;
use std::ptr;

use crate::failure::guard;
use crate::pointers::{handle, optional_text};
use crate::settings::Handle;
use crate::status::Status;

/// A solver with the defaults: no time limit, one thread, and shapes and symbols taken from each
/// puzzle. NULL after an internal error.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_solver_new() -> *mut Handle {
    let mut solver = ptr::null_mut();
    guard(|| {
        solver = Box::into_raw(Box::default());
        Ok(())
    });
    solver
}

/// Frees a solver that no call is using. NULL is ignored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solver_free(solver: *mut Handle) {
    guard(|| {
        if !solver.is_null() {
            // SAFETY: it is the box of `ninefold_solver_new`, and the caller is done with it.
            drop(unsafe { Box::from_raw(solver) });
        }
        Ok(())
    });
}

/// Gives up on a puzzle after this much search. In a batch, each puzzle has its own limit.
/// INFINITY lifts the limit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solver_set_time_limit(
    solver: *mut Handle,
    seconds: f64,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { handle(solver) }?.with(|settings| settings.set_time_limit(seconds))
    })
}

/// Spreads batches and generating over up to this many threads, from 1 to 1024, the calling one
/// included. The answers are the same for any number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solver_set_threads(solver: *mut Handle, threads: u32) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { handle(solver) }?.with(|settings| settings.set_threads(threads))
    })
}

/// Sets the shape of a box, and so the size of the grid. 0 and 0 restore the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solver_set_box(
    solver: *mut Handle,
    rows: u32,
    columns: u32,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { handle(solver) }?.with(|settings| settings.set_box(rows, columns))
    })
}

/// Sets the symbols of text: an alphabet such as "0123456789ABCDEF", or "numbers". NULL restores
/// the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solver_set_symbols(
    solver: *mut Handle,
    symbols: *const c_char,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (solver, symbols) = unsafe { (handle(solver)?, optional_text(symbols, "symbols")?) };
        solver.with(|settings| settings.set_symbols(symbols))
    })
}

/// Sets rules that are added to every puzzle's own, in batches too. Semicolons or line breaks
/// separate them, as in "diagonal; killer 15 r1c1 r1c2". NULL removes them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solver_set_rules(
    solver: *mut Handle,
    rules: *const c_char,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (solver, rules) = unsafe { (handle(solver)?, optional_text(rules, "rules")?) };
        solver.with(|settings| settings.set_rules(rules))
    })
}

/// Sets what a player's pencil marks mean to hints and explanations: "candidates" or "notes". NULL
/// restores the default, "candidates".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solver_set_marks(
    solver: *mut Handle,
    marks: *const c_char,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (solver, marks) = unsafe { (handle(solver)?, optional_text(marks, "marks")?) };
        solver.with(|settings| settings.set_marks(marks))
    })
}

/// Sets which techniques hints and explanations use: "rating" or "player". NULL restores the
/// default, "rating".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solver_set_style(
    solver: *mut Handle,
    style: *const c_char,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let (solver, style) = unsafe { (handle(solver)?, optional_text(style, "style")?) };
        solver.with(|settings| settings.set_style(style))
    })
}

/// Stops every search of this solver, now and until ninefold_solver_reset. It takes a lock, so it
/// is not for signal handlers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solver_cancel(solver: *mut Handle) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { handle(solver) }?.with(|settings| settings.cancel());
        Ok(())
    })
}

/// Lets later calls search again after ninefold_solver_cancel. The options stay.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solver_reset(solver: *mut Handle) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        unsafe { handle(solver) }?.with(|settings| settings.reset());
        Ok(())
    })
}
