//! Embeds the glyphs that the pages use, and no others.

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use super::file::File;
use crate::print::font::{DIGIT_HEIGHT, Face, Glyph, Stock, Subset};

/// A glyph's code is its number in the subset.
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The size at which a PDF states a font's lengths.
const EM: f32 = 1000.0;
/// It is required, but only a reader that replaces the font looks at it.
const STEM_WIDTH: f32 = 90.0;

/// For each face of the stock, what has been used of it.
#[derive(Default)]
pub struct Fonts(Vec<Used>);

struct Used {
    glyphs: GlyphRemapper,
    /// For each code from 1 on. Code 0 is the glyph for a missing character.
    characters: Vec<char>,
}

impl Fonts {
    pub fn codes(&mut self, glyphs: &[Glyph]) -> Vec<u8> {
        let code = |glyph: &Glyph| {
            while self.0.len() <= glyph.face {
                self.0.push(Used { glyphs: GlyphRemapper::new(), characters: Vec::new() });
            }
            let used = &mut self.0[glyph.face];
            let code = used.glyphs.remap(glyph.id);
            if usize::from(code) > used.characters.len() {
                used.characters.push(glyph.character);
            }
            code.to_be_bytes()
        };
        glyphs.iter().flat_map(code).collect()
    }

    /// Gives each face's place in the stock, and its object.
    pub fn declare(self, file: &mut File, stock: &Stock) -> Vec<(usize, Ref)> {
        let used = self.0.iter().enumerate().filter(|(_, used)| !used.characters.is_empty());
        used.map(|(place, used)| (place, used.declare(file, &stock.faces[place]))).collect()
    }
}

impl Used {
    fn declare(&self, file: &mut File, face: &Face) -> Ref {
        let [id, descendant, descriptor, outlines, meanings] = [(); 5].map(|()| file.new_id());
        let name = format!("{}+{}", self.tag(), face.name().unwrap_or("Font".into()));
        let name = Name(name.as_bytes());
        let subset = face.subset(&self.glyphs).expect("a font is checked when it is read");

        let mut font = file.pdf.type0_font(id);
        font.base_font(name).encoding_predefined(Name(b"Identity-H"));
        font.descendant_font(descendant).to_unicode(meanings);
        font.finish();

        let mut font = file.pdf.cid_font(descendant);
        font.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
        font.widths().consecutive(0, self.glyphs.remapped_gids().map(|id| face.advance(id) * EM));
        match subset {
            Subset::Cff(_) => font.subtype(CidFontType::Type0),
            Subset::TrueType(_) => {
                font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"))
            }
        };
        font.finish();

        let [left, bottom, right, top] = face.bounds().map(|length| length * EM);
        let mut font = file.pdf.font_descriptor(descriptor);
        font.name(name).flags(FontFlags::SYMBOLIC).bbox(Rect::new(left, bottom, right, top));
        font.ascent(top).descent(bottom).cap_height(DIGIT_HEIGHT * EM);
        font.italic_angle(0.0).stem_v(STEM_WIDTH);
        match subset {
            Subset::Cff(bytes) => {
                font.font_file3(outlines);
                font.finish();
                file.stream(outlines, &bytes).pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
            }
            Subset::TrueType(bytes) => {
                font.font_file2(outlines);
                font.finish();
                file.stream(outlines, &bytes).pair(Name(b"Length1"), bytes.len() as i32);
            }
        }

        let mut map = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        (1u16..).zip(&self.characters).for_each(|(code, &character)| map.pair(code, character));
        file.stream(meanings, &map.finish());
        id
    }

    /// Six capitals that tell this subset from another of the same font.
    fn tag(&self) -> String {
        let mix = |hash: u32, id: u16| hash.wrapping_mul(31).wrapping_add(id.into());
        let hash = self.glyphs.remapped_gids().fold(0, mix);
        (0..6).map(|place| char::from(b'A' + (hash / 26u32.pow(place) % 26) as u8)).collect()
    }
}
