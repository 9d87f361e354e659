//! Text broken into lines.

use crate::print::font::Typesetter;
use crate::print::page::Ink;

/// From one baseline to the next, at size 1.
pub const LEADING: f32 = 1.2;

/// Lines of one size.
pub struct Block<'a> {
    pub lines: Vec<&'a str>,
    pub size: f32,
    pub ink: Ink,
}

impl<'a> Block<'a> {
    /// At `size`, or smaller if it does not fit into `width` and `height`.
    pub fn fitted(
        setter: &Typesetter,
        (text, ink): (&'a str, Ink),
        mut size: f32,
        (width, height): (f32, f32),
    ) -> Self {
        // A word is only broken once it would be too small to read.
        let longest = text.split_whitespace().map(|it| setter.width(it, ink)).fold(0.0, f32::max);
        size = size.min((0.97 * width / longest).max(size / 2.0));
        let lines_in = |width: f32| {
            let wrapped = |line: &'a str| {
                if line.is_empty() { vec![""] } else { wrap(setter, line, width, ink) }
            };
            Vec::from_iter(text.lines().flat_map(wrapped))
        };
        while lines_in(width / size).len() as f32 * size * LEADING > height {
            size *= 0.95;
        }
        // Lines of about the same length leave no word alone on the last.
        let (mut measure, count) = (width / size, lines_in(width / size).len());
        while count > 1 && 0.95 * measure > longest && lines_in(0.95 * measure).len() == count {
            measure *= 0.95;
        }
        Self { lines: lines_in(measure), size, ink }
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.size * LEADING
    }
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
pub fn wrap<'a>(setter: &Typesetter, mut rest: &'a str, width: f32, ink: Ink) -> Vec<&'a str> {
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let mut used = 0.0;
        let overflow = rest.char_indices().find(|&(at, character)| {
            used += setter.width(character.encode_utf8(&mut [0; 4]), ink);
            at > 0 && used > width && character != ' '
        });
        let end = overflow.map_or(rest.len(), |(end, _)| rest[..end].rfind(' ').unwrap_or(end));
        lines.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    lines
}

/// As much of `text` as fits on a line, with an ellipsis for the rest.
pub fn shortened(setter: &Typesetter, text: &str, width: f32, ink: Ink) -> String {
    if text.is_empty() || setter.width(text, ink) <= width {
        return text.into();
    }
    format!("{}…", wrap(setter, text, width - 1.0, ink)[0])
}
