//! One grid alone.

use super::book::Book;
#[cfg(feature = "png")]
use super::error::PrintError;
#[cfg(feature = "font-files")]
use super::font::Font;
use super::font::Typesetter;
use super::item::Item;
use super::{layout, pdf, svg};

/// One grid with no page around it, to place in a magazine or on a site. It has no caption, and
/// does not state a variant's rules.
#[derive(Clone, Debug)]
pub struct Cutout(Book);

impl Cutout {
    /// The item's solution if it has one, and else its puzzle.
    pub fn new(item: Item) -> Self {
        let mut book = Book::new();
        book.edition.items.push(item);
        Self(book)
    }

    /// Draws the symbols that the built-in font lacks in `font`.
    #[cfg(feature = "font-files")]
    pub fn font(self, font: Font) -> Self {
        Self(self.0.font(font))
    }

    /// The symbols that the fonts lack. If there are any, a PDF or a PNG shows numbers.
    pub fn missing_symbols(&self) -> Vec<char> {
        self.0.missing_from_pdf()
    }

    /// As an SVG picture, whose viewer chooses the fonts.
    pub fn to_svg(&self) -> String {
        svg::write(layout::cutout(self.item(), &Typesetter::for_viewer()))
    }

    /// As a PDF of one page.
    pub fn to_pdf(&self) -> Vec<u8> {
        let setter = Typesetter::new(&self.0.edition.fonts);
        pdf::write(layout::cutout(self.item(), &setter), &setter)
    }

    /// As a PNG file that is so many `pixels` wide and high.
    ///
    /// # Errors
    /// Unless that is 16 to 8,192.
    #[cfg(feature = "png")]
    pub fn to_png(&self, pixels: u32) -> Result<Vec<u8>, PrintError> {
        let setter = Typesetter::new(&self.0.edition.fonts);
        super::png::write(layout::cutout(self.item(), &setter), &setter, pixels)
    }

    fn item(&self) -> &Item {
        &self.0.edition.items[0]
    }
}
