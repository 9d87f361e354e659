//! Why a picture gives no puzzle.

/// Why a picture gives no puzzle. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Error(#[from] Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[cfg(feature = "decode")]
    #[error("the picture is damaged or cut short: {0}")]
    Damaged(String),
    #[cfg(feature = "decode")]
    #[error("the picture's file is larger than {0} MiB")]
    LargeFile(usize),
    #[error("the picture has {width}×{height} pixels, and the limit is {megapixels} million")]
    TooLarge { width: usize, height: usize, megapixels: usize },
    #[error("{width}×{height} pixels take four bytes each, but there are {bytes} bytes")]
    Bytes { width: usize, height: usize, bytes: usize },
    #[error("the corners must go round the grid, and lie in the picture or close to it")]
    Corners,
    #[error("no Sudoku grid was found in the picture; it should show the whole grid, in focus")]
    NoGrid,
    #[error(
        "the grid in the picture has {rows} rows and {columns} columns in view; only a whole 4×4, \
         6×6, 9×9 or 16×16 is read"
    )]
    Size { rows: usize, columns: usize },
    #[error("the {0}×{0} grid in the picture is empty, or holds something other than its digits")]
    NoDigits(usize),
}
