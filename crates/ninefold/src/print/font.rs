//! Helvetica, which every PDF reader has, in the encoding WinAnsi.

use super::page::Ink;

/// The height of a digit, as a share of the font's size.
pub const DIGIT_HEIGHT: f32 = 0.7;

/// The codes from 128 on, where WinAnsi departs from Latin-1. A space marks an unused one.
const EXTRAS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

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

pub fn code(character: char) -> Option<u8> {
    match character {
        ' '..='~' | '\u{a0}'..='ÿ' => Some(character as u8),
        _ => EXTRAS.chars().zip(128..).find(|&(extra, _)| extra == character).map(|(_, code)| code),
    }
}

pub fn can_draw(text: &str) -> bool {
    text.chars().all(|character| code(character).is_some())
}

/// The width of `text` at size 1. A rare character counts as a wide one, so that the text fits.
pub fn width(text: &str, ink: Ink) -> f32 {
    let of = |character: char| match WIDTHS.iter().find(|row| row.0.contains(character)) {
        Some(&(_, regular, bold)) => f32::from(if ink == Ink::Bold { bold } else { regular }),
        None => 1000.0,
    };
    text.chars().map(of).sum::<f32>() / 1000.0
}
