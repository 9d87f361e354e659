//! Fonts from the user. Their scripts may join letters, move them, or run from right to left.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::Read;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};
use read_fonts::TableProvider;
use subsetter::GlyphRemapper;
use unicode_bidi::{BidiClass, ParagraphBidiInfo, bidi_class};

use super::face::Face;
use super::line::{Glyph, Line};
use crate::print::error::{Cause, MAX_FONT_MIB, PrintError};

/// A TrueType or OpenType font. Of a collection (`.ttc`) it is the first, and of a variable font
/// the default weight. A clone shares the bytes.
#[derive(Clone, Debug)]
pub struct Font(pub(in crate::print) Face);

impl Font {
    /// The font in a file, or in a slice of bytes.
    ///
    /// # Errors
    /// If reading fails or gives over 128 MiB, if that is no font with outlines that a PDF can hold,
    /// or if the font forbids embedding.
    pub fn read(source: impl Read) -> Result<Self, PrintError> {
        let (mut bytes, most) = (Vec::new(), MAX_FONT_MIB << 20);
        let length = source.take(most + 1).read_to_end(&mut bytes);
        if length.map_err(|error| Cause::Font(error.to_string()))? as u64 > most {
            return Err(Cause::Font(format!("a font has at most {MAX_FONT_MIB} MiB")).into());
        }
        let face = Face::new(bytes);
        refusal(&face).map_or(Ok(Self(face)), |cause| Err(Cause::Font(cause.into()).into()))
    }
}

fn refusal(face: &Face) -> Option<&'static str> {
    // The values of `fsType` in the table OS/2.
    const USAGE: u16 = 0x000f;
    const RESTRICTED: u16 = 0x0002;
    const NO_SUBSETS_OR_ONLY_BITMAPS: u16 = 0x0300;

    let Some(tables) = face.tables() else {
        return Some("it is not a TrueType or OpenType font (.ttf, .otf or .ttc)");
    };
    let rights = tables.os2().map_or(0, |os2| os2.fs_type());
    if rights & USAGE == RESTRICTED || rights & NO_SUBSETS_OR_ONLY_BITMAPS != 0 {
        return Some("the font's licence flags forbid embedding a part of it");
    }
    // What works for all glyphs works for those of any book.
    let all = GlyphRemapper::new_from_glyphs(&Vec::from_iter(0..face.glyph_count()));
    let is_whole = tables.cmap().is_ok() && face.model().is_some() && face.subset(&all).is_some();
    (!is_whole).then_some("the font is damaged, or has only bitmaps or variable CFF outlines")
}

/// It keeps what it has set, since a grid's symbols come again in every cell.
#[derive(Default)]
pub struct Shaper(RefCell<HashMap<(String, Vec<usize>), Line>>);

impl Shaper {
    /// Each character is drawn by the first of the faces in `order` that has it.
    pub fn set(&self, text: &str, faces: &[Face], order: Vec<usize>) -> Line {
        let set = |(_, order): &(_, Vec<usize>)| {
            let mut line = Line::default();
            if text.is_empty() {
                return line;
            }
            let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for run in runs {
                let is_backwards = levels[run.start].is_rtl();
                let mut pieces = pieces(&text[run], faces, order);
                if is_backwards {
                    pieces.reverse();
                    line.has_reversed_text = true;
                }
                for (face, piece) in pieces {
                    shape(&mut line, &piece, (face, &faces[face]), is_backwards);
                }
            }
            line
        };
        self.0.borrow_mut().entry((text.into(), order)).or_insert_with_key(set).clone()
    }
}

/// The text, cut where the face changes, or where Latin letters meet those of another script.
fn pieces(text: &str, faces: &[Face], order: &[usize]) -> Vec<(usize, String)> {
    let (mut pieces, mut is_in_latin) = (Vec::<(usize, String)>::new(), None);
    for character in text.chars() {
        let has = |&face: &usize| faces[face].glyph(character).is_some();
        let last = pieces.last().map(|piece| piece.0);
        // An accent or a joiner has to be shaped with its letter.
        let clings = matches!(bidi_class(character), BidiClass::NSM | BidiClass::BN);
        let face = last.filter(|last| clings && has(last)).or(order.iter().copied().find(has));
        let face = face.or(last).unwrap_or(order[0]);
        let is_latin = character.is_alphabetic().then_some(character < '\u{370}');
        let changes_script = is_latin.zip(is_in_latin).is_some_and(|(now, before)| now != before);
        is_in_latin = is_latin.or(is_in_latin);
        match pieces.last_mut() {
            Some(piece) if piece.0 == face && !changes_script => piece.1.push(character),
            _ => pieces.push((face, character.into())),
        }
    }
    pieces
}

fn shape(line: &mut Line, text: &str, (place, face): (usize, &Face), is_backwards: bool) {
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.set_direction(if is_backwards {
        Direction::RightToLeft
    } else {
        Direction::LeftToRight
    });
    buffer.guess_segment_properties();
    let model = face.model().expect("`Font::read` has checked it");
    harfrust::shape(&ShaperFont::new(&model), &mut buffer, ShapeOptions::new())
        .expect("the buffer holds text, and has a direction");
    let unit = face.unit();
    for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
        let id = u16::try_from(info.glyph_id).ok().filter(|&id| id < face.glyph_count());
        let id = id.unwrap_or(0);
        line.glyphs.push(Glyph {
            face: place,
            id,
            character: text[info.cluster as usize..].chars().next().unwrap_or(' '),
            x: line.width + position.x_offset as f32 * unit,
            rise: position.y_offset as f32 * unit,
            advance: face.advance(id),
        });
        line.width += position.x_advance as f32 * unit;
    }
}
