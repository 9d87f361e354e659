//! One OpenType font. Lengths are at size 1.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use read_fonts::tables::name::NameId;
use read_fonts::{FontRef, TableProvider};
use subsetter::GlyphRemapper;

/// A whole file. Of a collection, the first font counts.
#[derive(Clone)]
pub struct Face(pub Arc<Cow<'static, [u8]>>);

/// The outlines of some glyphs, in a form that a PDF takes.
pub enum Subset {
    TrueType(Vec<u8>),
    Cff(Vec<u8>),
}

impl Face {
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>) -> Self {
        Self(Arc::new(bytes.into()))
    }

    pub fn tables(&self) -> Option<FontRef<'_>> {
        FontRef::from_index(&self.0, 0).ok()
    }

    pub fn glyph_count(&self) -> u16 {
        self.tables().and_then(|tables| tables.maxp().ok()).map_or(0, |maxp| maxp.num_glyphs())
    }

    pub fn glyph(&self, character: char) -> Option<u16> {
        let (.., map) = self.tables()?.cmap().ok()?.best_subtable()?;
        let id = u16::try_from(map.map_codepoint(character)?.to_u32()).ok()?;
        (1..self.glyph_count()).contains(&id).then_some(id)
    }

    /// The length of one of the font's own units.
    pub fn unit(&self) -> f32 {
        let units = self.tables().and_then(|tables| Some(tables.head().ok()?.units_per_em()));
        1.0 / f32::from(units.unwrap_or(1).max(1))
    }

    pub fn advance(&self, id: u16) -> f32 {
        let units = self.tables().and_then(|tables| tables.hmtx().ok()?.advance(id.into()));
        f32::from(units.unwrap_or(0)) * self.unit()
    }

    /// The left, bottom, right and top of all glyphs together.
    pub fn bounds(&self) -> [f32; 4] {
        let head = self.tables().and_then(|tables| tables.head().ok());
        let units = head.map(|head| [head.x_min(), head.y_min(), head.x_max(), head.y_max()]);
        units.unwrap_or_default().map(|units| f32::from(units) * self.unit())
    }

    /// Its PostScript name, as far as that is plain.
    pub fn name(&self) -> Option<String> {
        let names = self.tables()?.name().ok()?;
        let record = names.name_record().iter().find(|it| it.name_id() == NameId::POSTSCRIPT_NAME);
        let name = record?.string(names.string_data()).ok()?;
        Some(name.chars().filter(|&c| c.is_ascii_alphanumeric() || c == '-').take(63).collect())
    }

    /// `None` if the outlines are damaged, or of a kind that a PDF cannot hold.
    pub fn subset(&self, glyphs: &GlyphRemapper) -> Option<Subset> {
        let bytes = subsetter::subset(&self.0, 0, glyphs).ok()?;
        let tag = read_fonts::types::Tag::new(b"CFF ");
        Some(match FontRef::new(&bytes).ok()?.table_data(tag) {
            Some(table) => Subset::Cff(table.as_bytes().to_vec()),
            None => Subset::TrueType(bytes),
        })
    }

    /// What shapes and draws its glyphs.
    #[cfg(any(feature = "font-files", feature = "png"))]
    pub fn model(&self) -> Option<read_fonts::model::Font> {
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = self.0.clone();
        read_fonts::model::Font::new(bytes, 0)
    }
}

impl fmt::Debug for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Face").field(&self.name()).finish()
    }
}
