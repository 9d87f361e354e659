//! The caller's pointers, checked as far as they can be, behind safe methods.
//!
//! Every `unsafe fn` here asks what the header asks of C: a pointer is NULL, or it points to as
//! much as the call says, which no other thread changes until the call returns. No reference to
//! an output is ever made, so an answer may overwrite the input that it came from.

use std::ffi::{CStr, c_char, c_void};
use std::fmt::Display;
use std::ptr::{self, NonNull};

use crate::failure::{Failure, Outcome};
use crate::settings::{Handle, Settings};
use crate::status::NINEFOLD_SHORT_BUFFER;

/// Takes one grid as text, which lasts until it returns, and says whether to go on. It may call
/// the library, but must not leave by `longjmp` or an exception.
pub type Callback = Option<unsafe extern "C" fn(text: *const c_char, context: *mut c_void) -> bool>;

fn null(name: &str) -> Failure {
    Failure::bad_argument(format!("`{name}` is NULL"))
}

/// A solver that has to be there.
pub unsafe fn handle<'a>(solver: *const Handle) -> Outcome<&'a Handle> {
    // SAFETY: it is NULL, or came from `ninefold_solver_new` and is not freed yet.
    unsafe { solver.as_ref() }.ok_or_else(|| null("solver"))
}

/// A copy of the solver's settings, or the defaults for NULL.
pub unsafe fn settings(solver: *const Handle) -> Settings {
    // SAFETY: as in `handle`.
    let handle = unsafe { solver.as_ref() };
    handle.map(|handle| handle.with(|settings| settings.clone())).unwrap_or_default()
}

/// Text that may be NULL.
pub unsafe fn optional_text<'a>(text: *const c_char, name: &str) -> Outcome<Option<&'a str>> {
    if text.is_null() {
        return Ok(None);
    }
    // SAFETY: it is not NULL, and the caller's strings end with a zero.
    let text = unsafe { CStr::from_ptr(text) }.to_str();
    text.map(Some).map_err(|error| {
        Failure::invalid(format!("`{name}` is not UTF-8 at byte {}", error.valid_up_to() + 1))
    })
}

/// The solver and the puzzle of a call on text.
pub unsafe fn question(
    solver: *const Handle,
    puzzle: *const c_char,
) -> Outcome<(ninefold::Solver, ninefold::Puzzle)> {
    // SAFETY: both ask what this function asks.
    let (settings, text) = unsafe { (settings(solver), optional_text(puzzle, "puzzle")?) };
    Ok((settings.solver(), settings.read(text.ok_or_else(|| null("puzzle"))?)?))
}

/// The callback as a closure.
pub unsafe fn receiver<T: Display>(
    callback: Callback,
    context: *mut c_void,
) -> Outcome<impl Fn(&T) -> bool> {
    let callback = callback.ok_or_else(|| null("callback"))?;
    Ok(move |grid: &T| {
        let text = format!("{grid}\0");
        // SAFETY: the text ends with a zero and outlives the call, and the context is the
        // callback's own.
        unsafe { callback(text.as_ptr().cast(), context) }
    })
}

/// `count` rows of `width` values each.
struct Rows<T> {
    start: NonNull<T>,
    count: usize,
    width: usize,
}

impl<T> Rows<T> {
    fn new(start: *mut T, count: usize, width: usize, name: &str) -> Outcome<Self> {
        let bytes = count.checked_mul(width).and_then(|length| length.checked_mul(size_of::<T>()));
        if bytes.is_none_or(|bytes| isize::try_from(bytes).is_err()) {
            return Err(Failure::bad_argument(format!("`{name}` cannot hold {count} items")));
        }
        if !start.is_aligned() {
            return Err(Failure::bad_argument(format!("`{name}` is misaligned")));
        }
        let start = NonNull::new(start).or((count == 0).then(NonNull::dangling));
        Ok(Self { start: start.ok_or_else(|| null(name))?, count, width })
    }

    fn row(&self, index: usize) -> *mut T {
        assert!(index < self.count);
        self.start.as_ptr().wrapping_add(index * self.width)
    }
}

/// The caller's puzzles.
pub struct Input(Rows<u8>);

impl Input {
    pub unsafe fn new(start: *const u8, count: usize, width: usize, name: &str) -> Outcome<Self> {
        Rows::new(start.cast_mut(), count, width, name).map(Self)
    }

    pub fn count(&self) -> usize {
        self.0.count
    }

    /// Lends a row to `read`, which must write no output.
    pub fn with_row<T>(&self, index: usize, read: impl FnOnce(&[u8]) -> T) -> T {
        // SAFETY: the row is inside the caller's array, and nothing writes to it during `read`.
        read(unsafe { std::slice::from_raw_parts(self.0.row(index), self.0.width) })
    }
}

/// The caller's room for answers, which may be uninitialised.
pub struct Output<T>(Rows<T>);

impl<T: Copy> Output<T> {
    pub unsafe fn new(start: *mut T, count: usize, width: usize, name: &str) -> Outcome<Self> {
        Rows::new(start, count, width, name).map(Self)
    }

    /// Room for a single value.
    pub unsafe fn one(place: *mut T, name: &str) -> Outcome<Self> {
        Rows::new(place, 1, 1, name).map(Self)
    }

    pub fn set(&self, value: T) {
        self.set_row(0, &[value]);
    }

    /// Writes `values` at the start of a row.
    pub fn set_row(&self, index: usize, values: &[T]) {
        assert!(values.len() <= self.0.width);
        // SAFETY: they fit the row, which is aligned and inside the caller's array, while
        // `values` is the library's own memory.
        unsafe { ptr::copy_nonoverlapping(values.as_ptr(), self.0.row(index), values.len()) }
    }
}

/// The caller's room for text.
pub struct Buffer {
    bytes: Output<u8>,
    capacity: usize,
    needed: Option<Output<usize>>,
}

impl Buffer {
    pub unsafe fn new(buffer: *mut c_char, capacity: usize, needed: *mut usize) -> Outcome<Self> {
        if isize::try_from(capacity).is_err() {
            return Err(Failure::bad_argument(format!("no buffer has a capacity of {capacity}")));
        }
        let bytes = Output(Rows::new(buffer.cast(), capacity.min(1), capacity, "buffer")?);
        let needed = (!needed.is_null()).then(|| Rows::new(needed, 1, 1, "needed").map(Output));
        Ok(Self { bytes, capacity, needed: needed.transpose()? })
    }

    /// Writes all of `text` and a zero, or nothing.
    pub fn fill(&self, text: impl Display) -> Outcome {
        let text = format!("{text}\0");
        if let Some(needed) = &self.needed {
            needed.set(text.len());
        }
        if text.len() > self.capacity {
            let message = format!(
                "the answer needs {} bytes, but the buffer has {}",
                text.len(),
                self.capacity
            );
            return Err(Failure { status: NINEFOLD_SHORT_BUFFER, message });
        }
        self.bytes.set_row(0, text.as_bytes());
        Ok(())
    }
}
