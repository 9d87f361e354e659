//! The built-in font and the user's, and which of them draws a character.

use super::face::Face;
#[cfg(feature = "font-files")]
use super::file::Shaper;
use super::line::Line;
use crate::print::page::Ink;

/// The height of a digit, as a share of the font's size.
pub const DIGIT_HEIGHT: f32 = 0.727;

/// Regular and bold, with the same characters. `scripts/cut-fonts` makes them.
const BUILT_IN: [&[u8]; 2] = [
    include_bytes!("../../../fonts/Inter-Regular.otf"),
    include_bytes!("../../../fonts/Inter-Bold.otf"),
];

pub struct Stock {
    /// The built-in ones, then the user's.
    pub faces: Vec<Face>,
    #[cfg(feature = "font-files")]
    shaper: Shaper,
}

impl Stock {
    pub fn new(fonts: &[Face]) -> Self {
        let faces = Vec::from_iter(BUILT_IN.map(Face::new).into_iter().chain(fonts.to_vec()));
        Self {
            #[cfg(feature = "font-files")]
            shaper: Shaper::default(),
            faces,
        }
    }

    pub fn has(&self, character: char) -> bool {
        is_invisible(character) || self.faces.iter().any(|face| face.glyph(character).is_some())
    }

    pub fn set(&self, text: &str, ink: Ink) -> Line {
        let built_in = usize::from(ink.is_bold());
        #[cfg(feature = "font-files")]
        if let Some(order) = self.faces_to_shape_with(text, ink, built_in) {
            return self.shaper.set(text, &self.faces, order);
        }
        let (face, mut line) = (&self.faces[built_in], Line::default());
        for character in text.chars().filter(|&it| !is_invisible(it)) {
            if let Some(id) = face.glyph(character) {
                line.push(built_in, id, character, face.advance(id));
            }
        }
        line
    }

    /// In the order of trying. `None` if the built-in font's glyphs, one after the other, will do.
    #[cfg(feature = "font-files")]
    fn faces_to_shape_with(&self, text: &str, ink: Ink, built_in: usize) -> Option<Vec<usize>> {
        let users = BUILT_IN.len()..self.faces.len();
        if !users.is_empty() && matches!(ink, Ink::Heading | Ink::Byline) {
            return Some(users.chain([built_in]).collect());
        }
        // File names on macOS have their accents apart from the letters.
        let is_accent = |it: char| ('\u{300}'..='\u{36f}').contains(&it);
        let is_hard = |it: char| is_accent(it) || self.faces[built_in].glyph(it).is_none();
        let needs_shaping = !text.is_ascii() && text.chars().any(is_hard);
        needs_shaping.then(|| [built_in].into_iter().chain(users).collect())
    }
}

/// Soft hyphens, joiners, marks of direction and variation selectors need no glyph.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
    )
}
