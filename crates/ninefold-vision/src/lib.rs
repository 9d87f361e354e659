//! Reads a Sudoku from a photo or a screenshot: 4×4, 6×6, 9×9 or 16×16.
//!
//! ```
//! # let bytes = include_bytes!("../../../examples/photo.jpg");
//! let scan = ninefold_vision::Picture::decode(bytes)?.scan()?;
//! assert!(scan.puzzle().solve().is_some());
//! for note in scan.notes() {
//!     eprintln!("{note}");
//! }
//! # Ok::<(), ninefold_vision::Error>(())
//! ```

// Each stage imports only those before it: `pixels`, `grid`, `cells`, `reading`, `scan`.
mod cells;
#[cfg(feature = "decode")]
mod decode;
mod error;
mod grid;
mod pixels;
mod quantile;
mod reading;
mod scan;

pub use error::Error;
pub use pixels::Picture;
pub use scan::Scan;
