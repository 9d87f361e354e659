//! Helvetica, which every PDF reader has, in the encoding WinAnsi and one for its other letters.

use super::line::Line;
use crate::print::page::Ink;

/// The height of a digit, as a share of the font's size.
pub const DIGIT_HEIGHT: f32 = 0.7;

/// The codes from 128 on, where WinAnsi departs from Latin-1. A space marks an unused one.
const EXTRAS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// Helvetica's letters beyond WinAnsi, by accent: the letters, and the same without it. A glyph is
/// named after its plain letter and its accent.
const ACCENTED: [(&str, &str, &str); 10] = [
    ("acute", "ĆćĹĺŃńŔŕŚśŹź", "CcLlNnRrSsZz"),
    ("breve", "ĂăĞğ", "AaGg"),
    ("caron", "ČčĎďĚěĽľŇňŘřŤť", "CcDdEeLlNnRrTt"),
    ("commaaccent", "ĢģĶķĻļŅņŖŗȘșŢţȚț", "GgKkLlNnRrSsTtTt"),
    ("dotaccent", "ĖėİŻż", "EeIZz"),
    ("hungarumlaut", "ŐőŰű", "OoUu"),
    ("macron", "ĀāĒēĪīŌōŪū", "AaEeIiOoUu"),
    ("ogonek", "ĄąĘęĮįŲų", "AaEeIiUu"),
    ("ring", "Ůů", "Uu"),
    ("cedilla", "Şş", "Ss"),
];
/// The rest: the letter, one that is as wide, and the glyph's name.
const STROKED: [(char, char, &str); 5] = [
    ('Ł', 'L', "Lslash"),
    ('ł', 'l', "lslash"),
    ('Đ', 'D', "Dcroat"),
    ('đ', 'd', "dcroat"),
    ('ı', 'í', "dotlessi"),
];
/// The code of the first of [`extended_names`].
pub const FIRST_EXTENDED: u8 = 128;

/// The stock's four faces: whether each is bold, and its encoding.
pub const FACES: [(bool, Encoding); 4] = [
    (false, Encoding::WinAnsi),
    (true, Encoding::WinAnsi),
    (false, Encoding::Extended),
    (true, Encoding::Extended),
];

/// This build takes no font from the user.
#[derive(Clone, Debug)]
pub enum Face {}

pub struct Stock;

impl Stock {
    pub fn new(_: &[Face]) -> Self {
        Self
    }

    pub fn has(&self, character: char) -> bool {
        code(character).is_some()
    }

    pub fn set(&self, text: &str, ink: Ink) -> Line {
        let mut line = Line::default();
        for character in text.chars() {
            let Some((encoding, code)) = code(character) else { continue };
            let face = FACES.iter().position(|&face| face == (ink.is_bold(), encoding));
            line.push(face.expect("all four"), code.into(), character, width(character, ink));
        }
        line
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    WinAnsi,
    Extended,
}

/// Widths in thousandths of the size: the characters, then regular and bold.
const WIDTHS: [(&str, u16, u16); 27] = [
    ("0123456789#$_aeàáâãäåèéêë–€«»", 556, 556),
    (" ,./\\IÌÍÎÏìíîï·", 278, 278),
    ("!:;[]ft", 278, 333),
    ("ijl‘’‚", 222, 278),
    ("'", 191, 238),
    ("|", 260, 280),
    ("()-`¡", 333, 333),
    ("r{}", 333, 389),
    ("\"", 355, 474),
    ("“”„", 333, 500),
    ("*", 389, 389),
    ("+<=>~^×", 584, 584),
    ("zž", 500, 500),
    ("cksvxyJçšýÿ", 500, 556),
    ("?bdghnopquLñòóôõöùúûü", 556, 611),
    ("FTZŽßø¿", 611, 611),
    ("EPSVXYÈÉÊËŠÝŸ", 667, 667),
    ("&ABKÀÁÂÃÄÅ", 667, 722),
    ("CDHNRUÇÑÙÚÛÜ", 722, 722),
    ("w", 722, 778),
    ("©®", 737, 737),
    ("GOQÒÓÔÕÖØ", 778, 778),
    ("M", 833, 833),
    ("m", 833, 889),
    ("%æ", 889, 889),
    ("Wœ", 944, 944),
    ("@", 1015, 975),
];

/// Each extended letter, one that is about as wide, and the two parts of its glyph's name.
fn extended() -> impl Iterator<Item = (char, char, [&'static str; 2])> {
    let accented = ACCENTED.into_iter().flat_map(|(accent, letters, plain)| {
        let pairs = letters.chars().zip(plain.char_indices());
        pairs.map(move |(letter, (at, twin))| (letter, twin, [&plain[at..=at], accent]))
    });
    accented.chain(STROKED.map(|(letter, twin, name)| (letter, twin, [name, ""])))
}

/// The glyphs of [`Encoding::Extended`], in the order of their codes.
pub fn extended_names() -> Vec<String> {
    extended().map(|(_, _, name)| name.concat()).collect()
}

fn code(character: char) -> Option<(Encoding, u8)> {
    if matches!(character, ' '..='~' | '\u{a0}'..='ÿ') {
        return Some((Encoding::WinAnsi, character as u8));
    }
    if let Some(place) = EXTRAS.chars().position(|extra| extra == character) {
        return Some((Encoding::WinAnsi, 128 + place as u8));
    }
    let place = extended().position(|(letter, ..)| letter == character)?;
    Some((Encoding::Extended, FIRST_EXTENDED + place as u8))
}

/// A rare character counts as a wide one, so that the text fits.
fn width(character: char, ink: Ink) -> f32 {
    let twin = match character {
        'Ā'..='ț' => extended().find(|row| row.0 == character).map_or(character, |row| row.1),
        _ => character,
    };
    match WIDTHS.iter().find(|row| row.0.contains(twin)) {
        Some(&(_, regular, bold)) => f32::from(if ink.is_bold() { bold } else { regular }) / 1000.0,
        None => 1.0,
    }
}
