//! Names the reader's own Helvetica.

use pdf_writer::{Name, Ref};

use super::file::File;
use crate::print::font::helvetica::{Encoding, FACES, FIRST_EXTENDED, extended_names};
use crate::print::font::{Glyph, Stock};

#[derive(Default)]
pub struct Fonts {}

impl Fonts {
    pub fn codes(&mut self, glyphs: &[Glyph]) -> Vec<u8> {
        glyphs.iter().map(|glyph| glyph.id as u8).collect()
    }

    /// Gives each face's place in the stock, and its object.
    pub fn declare(self, file: &mut File, _: &Stock) -> Vec<(usize, Ref)> {
        let declare = |(face, (is_bold, encoding))| {
            let id = file.new_id();
            let mut font = file.pdf.type1_font(id);
            font.base_font(Name(if is_bold { b"Helvetica-Bold" } else { b"Helvetica" }));
            if encoding == Encoding::WinAnsi {
                font.encoding_predefined(Name(b"WinAnsiEncoding"));
            } else {
                let names = extended_names();
                let names = names.iter().map(|name| Name(name.as_bytes()));
                font.encoding_custom().differences().consecutive(FIRST_EXTENDED, names);
            }
            (face, id)
        };
        FACES.into_iter().enumerate().map(declare).collect()
    }
}
