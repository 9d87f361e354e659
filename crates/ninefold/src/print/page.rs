//! What a page is made of. Lengths are points, from the top left corner.

use super::Paper;
use crate::draw::{Figure, HAS_VARIANTS};

impl Paper {
    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.28, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// Painted in this order: shades, figures under the rules, rules, figures over them, texts.
#[derive(Default)]
pub struct Page {
    pub shades: Vec<Square>,
    pub rules: Vec<Rule>,
    pub figures: Vec<Figure>,
    pub texts: Vec<Text>,
}

impl Page {
    /// The figures over the rules, or those under them.
    pub fn layer(&self, is_over: bool) -> impl Iterator<Item = &Figure> {
        self.figures.iter().filter(move |figure| HAS_VARIANTS && figure.is_over() == is_over)
    }
}

/// Greys go from 0 for black to 1 for white.
pub const SHADE_GREY: f32 = 0.89;

#[derive(Clone, Copy)]
pub struct Square {
    pub x: f32,
    pub y: f32,
    pub side: f32,
}

/// A straight line with square ends.
pub struct Rule {
    pub from: (f32, f32),
    pub to: (f32, f32),
    pub width: f32,
    pub grey: f32,
}

pub struct Text {
    pub text: String,
    pub x: f32,
    pub baseline: f32,
    pub size: f32,
    pub anchor: Anchor,
    pub ink: Ink,
}

/// The part of a text that lies at its `x`.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Bold,
    Plain,
    Faint,
}

impl Ink {
    pub fn grey(self) -> f32 {
        if self == Self::Faint { 0.35 } else { 0.0 }
    }
}

/// `text` with a space for each character that has no place in a line, or in XML.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}
