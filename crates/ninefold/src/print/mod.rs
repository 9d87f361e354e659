//! Puzzle books, as PDF or SVG, and one puzzle alone.
//!
//! ```
//! use ninefold::Puzzle;
//! use ninefold::print::{Book, Cutout, Item};
//!
//! let puzzle: Puzzle = "...3..4114..3...".parse()?;
//! let solution = puzzle.solve().unwrap();
//! let mut book = Book::new().title("For the train")?.author("A. Setter")?;
//! book = book.trim("6x9in".parse()?).gutter("0.25in".parse()?);
//! book.section("To warm up")?;
//! book.add(Item::new(puzzle.clone()).solution(solution)?)?;
//! assert!(book.to_pdf().starts_with(b"%PDF"));
//! assert!(Cutout::new(Item::new(puzzle)).to_svg().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `print` alone makes plain sheets in the reader's Helvetica. `publish` adds embedded
//! fonts, trim sizes, title pages, sections, large print and [`Cutout`]. `font-files` adds [`Font`],
//! and `png` adds [`Cutout::to_png`].

mod board;
mod book;
#[cfg(feature = "publish")]
mod cutout;
mod edition;
mod error;
mod figures;
mod font;
mod item;
mod layout;
mod page;
mod paper;
mod pdf;
#[cfg(feature = "png")]
mod png;
mod svg;
#[cfg(all(
    test,
    feature = "font-files",
    feature = "format",
    feature = "generate",
    feature = "variants"
))]
mod tests;

pub use book::Book;
#[cfg(feature = "publish")]
pub use cutout::Cutout;
pub use error::PrintError;
#[cfg(feature = "font-files")]
pub use font::Font;
pub use item::Item;
pub use paper::Paper;
#[cfg(feature = "publish")]
pub use paper::{Gutter, Trim};
