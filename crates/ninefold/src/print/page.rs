//! What a page is made of. Lengths are points, from the top left corner.

use crate::draw::{Figure, HAS_VARIANTS};

/// What a file is written from.
pub struct Document<'a> {
    pub width: f32,
    pub height: f32,
    pub title: &'a str,
    pub author: &'a str,
    pub bookmarks: Vec<Bookmark>,
    /// Each is made when it is asked for. There is at least one.
    pub pages: Box<dyn ExactSizeIterator<Item = Page> + 'a>,
}

#[derive(Clone)]
pub struct Bookmark {
    pub name: String,
    /// Counted from 0.
    pub page: usize,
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

impl Square {
    /// Smaller by `length` on each side.
    pub fn inset(self, length: f32) -> Self {
        Self { x: self.x + length, y: self.y + length, side: self.side - 2.0 * length }
    }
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

impl Text {
    /// One that starts at `x`.
    pub fn new(text: impl Into<String>, (x, baseline): (f32, f32), size: f32, ink: Ink) -> Self {
        Self { text: text.into(), x, baseline, size, anchor: Anchor::Start, ink }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Where it starts, if it is `width` wide at size 1.
    pub fn left(&self, width: f32) -> f32 {
        match self.anchor {
            Anchor::Start => self.x,
            Anchor::Middle => self.x - width * self.size / 2.0,
            Anchor::End => self.x - width * self.size,
        }
    }
}

/// The part of a text that lies at its `x`.
#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ink {
    Bold,
    Plain,
    Faint,
    /// Bold, or in the user's font if there is one.
    Heading,
    /// Plain, or in the user's font if there is one.
    Byline,
}

impl Ink {
    pub fn is_bold(self) -> bool {
        matches!(self, Self::Bold | Self::Heading)
    }

    pub fn grey(self) -> f32 {
        if self == Self::Faint { 0.35 } else { 0.0 }
    }
}

/// `text` with a space for each character that has no place in a line, or in XML.
pub fn printable(text: &str) -> String {
    text.replace(
        |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}
