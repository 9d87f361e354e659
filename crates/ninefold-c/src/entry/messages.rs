//! Words for codes.

use std::ffi::c_char;

use crate::failure;
use crate::status::{self, Status, Verdict};

/// The release of the library, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// A few words on any status. They last for ever.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_status_message(status: Status) -> *const c_char {
    status::message(status).as_ptr()
}

/// "unsolvable", "unique" or "multiple", and "unknown" for any other value. It lasts for ever.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_verdict_name(verdict: Verdict) -> *const c_char {
    status::verdict_name(verdict).as_ptr()
}

/// The place and the cause for this thread's last status other than NINEFOLD_OK, or "" if there
/// was none. It lasts until the next such status, or the end of the thread.
#[unsafe(no_mangle)]
pub extern "C" fn ninefold_last_error() -> *const c_char {
    failure::last_message()
}
