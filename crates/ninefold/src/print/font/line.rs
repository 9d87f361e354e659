//! Text that has been set, at size 1.

#[derive(Clone, Default)]
pub struct Line {
    /// From left to right.
    pub glyphs: Vec<Glyph>,
    pub width: f32,
    /// Whether some of it is read from right to left.
    pub has_reversed_text: bool,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    /// Its font's place in the stock.
    pub face: usize,
    pub id: u16,
    /// The first of those that it stands for.
    pub character: char,
    /// From the start of the line.
    pub x: f32,
    /// Above the baseline.
    pub rise: f32,
    /// The width that its font states.
    pub advance: f32,
}

impl Line {
    /// Adds a glyph right after the last.
    pub fn push(&mut self, face: usize, id: u16, character: char, advance: f32) {
        self.glyphs.push(Glyph { face, id, character, x: self.width, rise: 0.0, advance });
        self.width += advance;
    }
}
