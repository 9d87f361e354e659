//! What a book refuses, and its limits.

// A book is put together in memory.
pub const MAX_PUZZLES: usize = 10_000;
pub const MAX_CELLS: usize = 1_000_000;
/// A longer text would be too small to read.
pub const MAX_TEXT: usize = 500;
#[cfg(feature = "font-files")]
pub const MAX_FONT_MIB: u64 = 128;
#[cfg(feature = "png")]
pub const MAX_PIXELS: u32 = 8192;

/// Why something cannot go into a book.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PrintError(Cause);

impl From<Cause> for PrintError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("a page holds 1, 2, 4 or 6 puzzles, not {0}")]
    PerPage(usize),
    #[error("{0} has at most {MAX_TEXT} characters")]
    Long(&'static str),
    #[error("a book holds at most {MAX_PUZZLES} puzzles and {MAX_CELLS} cells")]
    Full,
    #[error("the grid does not solve the puzzle")]
    FalseSolution,
    #[cfg(feature = "publish")]
    #[error("{0}")]
    Size(&'static str),
    #[cfg(feature = "font-files")]
    #[error("{0}")]
    Font(String),
    #[cfg(feature = "png")]
    #[error("a PNG is 16 to {MAX_PIXELS} pixels wide, not {0}")]
    Pixels(u32),
}
