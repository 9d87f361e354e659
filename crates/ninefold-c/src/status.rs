//! The codes that C sees. Their values never change.

use std::ffi::CStr;

/// How a call went. Later releases may add codes, all of them failures.
pub type Status = i32;

/// The call has its answer.
pub const NINEFOLD_OK: Status = 0;
/// The answer to solving: the puzzle has no solution.
pub const NINEFOLD_NO_SOLUTION: Status = 1;
/// The time limit ran out. This says nothing about the puzzle.
pub const NINEFOLD_TIMED_OUT: Status = 2;
/// The solver was cancelled. This says nothing about the puzzle.
pub const NINEFOLD_CANCELLED: Status = 3;
/// A puzzle, rule, shape, alphabet or wish is malformed or impossible, text is not UTF-8, or the
/// call knows only classic rules and the puzzle has others.
pub const NINEFOLD_INVALID_INPUT: Status = 4;
/// A pointer is NULL or misaligned, or a number is out of range.
pub const NINEFOLD_BAD_ARGUMENT: Status = 5;
/// The answer does not fit the buffer.
pub const NINEFOLD_SHORT_BUFFER: Status = 6;
/// A bug in Ninefold. The solver is still fit for use.
pub const NINEFOLD_INTERNAL_ERROR: Status = 7;

/// How many solutions a puzzle has.
pub type Verdict = i32;

/// In a batch: the puzzle got no answer, and its status says why.
pub const NINEFOLD_VERDICT_UNKNOWN: Verdict = 0;
/// It has none.
pub const NINEFOLD_VERDICT_UNSOLVABLE: Verdict = 1;
/// It has exactly one.
pub const NINEFOLD_VERDICT_UNIQUE: Verdict = 2;
/// It has several.
pub const NINEFOLD_VERDICT_MULTIPLE: Verdict = 3;

/// The verdict on a puzzle with at least this many solutions, counted up to 2.
pub fn verdict(count: u64) -> Verdict {
    match count {
        0 => NINEFOLD_VERDICT_UNSOLVABLE,
        1 => NINEFOLD_VERDICT_UNIQUE,
        _ => NINEFOLD_VERDICT_MULTIPLE,
    }
}

pub fn verdict_name(verdict: Verdict) -> &'static CStr {
    match verdict {
        NINEFOLD_VERDICT_UNSOLVABLE => c"unsolvable",
        NINEFOLD_VERDICT_UNIQUE => c"unique",
        NINEFOLD_VERDICT_MULTIPLE => c"multiple",
        _ => c"unknown",
    }
}

pub fn message(status: Status) -> &'static CStr {
    match status {
        NINEFOLD_OK => c"success",
        NINEFOLD_NO_SOLUTION => c"the puzzle has no solution",
        NINEFOLD_TIMED_OUT => c"the time limit ran out",
        NINEFOLD_CANCELLED => c"the search was cancelled",
        NINEFOLD_INVALID_INPUT => c"the input is invalid",
        NINEFOLD_BAD_ARGUMENT => c"an argument is NULL or out of range",
        NINEFOLD_SHORT_BUFFER => c"the buffer is too short",
        NINEFOLD_INTERNAL_ERROR => c"an internal error occurred",
        _ => c"unknown status",
    }
}
