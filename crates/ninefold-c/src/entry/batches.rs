//! Many puzzles at once, as arrays of digits.

use ninefold::Solver;

use crate::batch::Batch;
use crate::failure::{Outcome, guard};
use crate::pointers::{Input, Output, settings};
use crate::settings::Handle;
use crate::status::{self, Status, Verdict};

unsafe fn batch(
    solver: *const Handle,
    side: u32,
    puzzles: *const u8,
    length: usize,
    statuses: *mut Status,
) -> Outcome<Batch> {
    // SAFETY: the caller keeps the rules for pointers.
    let settings = unsafe { settings(solver) };
    let shape = settings.shape(side)?;
    // SAFETY: both arrays hold `length` items.
    let (puzzles, statuses) = unsafe {
        (
            Input::new(puzzles, length, shape.cell_count(), "puzzles")?,
            Output::new(statuses, length, 1, "statuses")?,
        )
    };
    Ok(Batch { settings, shape, puzzles, statuses })
}

/// Solves `length` puzzles with `side` rows each. For 9x9 this is several times faster than a loop.
///
/// A puzzle or solution is side * side digits in reading order, from 1, with 0 for a blank.
/// `solutions` may be `puzzles` itself, but the arrays must not overlap otherwise.
///
/// Each puzzle gets a status, and zeros for an answer unless that is NINEFOLD_OK. The call returns
/// the first status that is neither NINEFOLD_OK nor NINEFOLD_NO_SOLUTION, or else NINEFOLD_OK.
/// With a bad argument or an impossible side, it writes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_solve_batch(
    solver: *const Handle,
    side: u32,
    puzzles: *const u8,
    length: usize,
    solutions: *mut u8,
    statuses: *mut Status,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let batch = unsafe { batch(solver, side, puzzles, length, statuses) }?;
        let blank = vec![0; batch.shape.cell_count()];
        // SAFETY: it has room for `length` grids.
        let solutions = unsafe { Output::new(solutions, length, blank.len(), "solutions") }?;
        batch.run(Solver::solve_batch, |index, answer| {
            let solution = answer.and_then(Option::as_ref);
            solutions.set_row(index, solution.map_or(&blank, |grid| grid.digits()));
            solution.map_or(status::NINEFOLD_NO_SOLUTION, |_| status::NINEFOLD_OK)
        })
    })
}

/// Gives each puzzle a verdict, under the rules of ninefold_solve_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_check_batch(
    solver: *const Handle,
    side: u32,
    puzzles: *const u8,
    length: usize,
    verdicts: *mut Verdict,
    statuses: *mut Status,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let batch = unsafe { batch(solver, side, puzzles, length, statuses) }?;
        // SAFETY: it has room for `length` verdicts.
        let verdicts = unsafe { Output::new(verdicts, length, 1, "verdicts") }?;
        batch.run(
            |solver, puzzles| solver.count_batch(puzzles, 2),
            |index, count| {
                let verdict =
                    count.copied().map_or(status::NINEFOLD_VERDICT_UNKNOWN, status::verdict);
                verdicts.set_row(index, &[verdict]);
                status::NINEFOLD_OK
            },
        )
    })
}

/// Counts each puzzle's solutions up to `limit`, under the rules of ninefold_solve_batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn ninefold_count_batch(
    solver: *const Handle,
    side: u32,
    puzzles: *const u8,
    length: usize,
    limit: u64,
    counts: *mut u64,
    statuses: *mut Status,
) -> Status {
    guard(|| {
        // SAFETY: the caller keeps the rules for pointers.
        let batch = unsafe { batch(solver, side, puzzles, length, statuses) }?;
        // SAFETY: it has room for `length` counts.
        let counts = unsafe { Output::new(counts, length, 1, "counts") }?;
        batch.run(
            |solver, puzzles| solver.count_batch(puzzles, limit),
            |index, count| {
                counts.set_row(index, &[count.copied().unwrap_or(0)]);
                status::NINEFOLD_OK
            },
        )
    })
}
