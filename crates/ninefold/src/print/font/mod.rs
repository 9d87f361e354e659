//! Turns text into glyphs, and measures it.
//!
//! A build has one of two stocks of type, with the same calls: embedded fonts, or, where there is
//! no room for them, the reader's Helvetica.

#[cfg(feature = "publish")]
mod embedded;
#[cfg(feature = "publish")]
mod face;
#[cfg(feature = "font-files")]
mod file;
#[cfg(not(feature = "publish"))]
pub mod helvetica;
mod line;

#[cfg(feature = "font-files")]
pub use file::Font;
#[cfg(not(feature = "publish"))]
pub use helvetica::{DIGIT_HEIGHT, Face, Stock};
pub use line::{Glyph, Line};
#[cfg(feature = "publish")]
pub use {
    embedded::{DIGIT_HEIGHT, Stock},
    face::{Face, Subset},
};

use super::page::Ink;

pub struct Typesetter {
    pub stock: Stock,
    /// The viewer of an SVG has fonts of its own, for any character.
    is_for_viewer: bool,
}

impl Typesetter {
    pub fn new(fonts: &[Face]) -> Self {
        Self { stock: Stock::new(fonts), is_for_viewer: false }
    }

    pub fn for_viewer() -> Self {
        Self { is_for_viewer: true, ..Self::new(&[]) }
    }

    pub fn has(&self, character: char) -> bool {
        self.is_for_viewer || self.stock.has(character)
    }

    /// A character that no font has becomes `?`.
    pub fn set(&self, text: &str, ink: Ink) -> Line {
        self.stock.set(&text.replace(|character| !self.stock.has(character), "?"), ink)
    }

    /// At size 1.
    pub fn width(&self, text: &str, ink: Ink) -> f32 {
        if !self.is_for_viewer {
            return self.set(text, ink).width;
        }
        // What only the viewer can draw may be as wide as it is high.
        let known = text.replace(|character| !self.stock.has(character), "");
        self.set(&known, ink).width + (text.chars().count() - known.chars().count()) as f32
    }
}
