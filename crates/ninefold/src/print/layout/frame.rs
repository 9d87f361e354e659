//! What all pages share: margins, heads and page numbers.

use super::lines::{Block, LEADING, shortened};
use crate::print::board::Board;
use crate::print::edition::Edition;
use crate::print::font::Typesetter;
use crate::print::item::Item;
use crate::print::page::{Anchor, Ink, Page, Rule, Text};

// Lengths on A4. Other pages have them in proportion.
const A4_WIDTH: f32 = 595.28;
const MARGIN: f32 = 44.0;
const TITLE_SIZE: f32 = 22.0;
const TITLE_HEIGHT: f32 = 32.0;
/// Printers want a quarter of an inch left free, which a smaller page's margins would not.
const LEAST_SCALE: f32 = 0.72;
/// The least size of type in large print, by the usual rule.
pub const LARGE_PRINT: f32 = 18.0;

pub struct Frame<'a> {
    pub edition: &'a Edition,
    pub setter: &'a Typesetter,
    /// Of this page to A4.
    pub scale: f32,
    pub margin: f32,
    /// Between the margins.
    pub width: f32,
    /// The title that heads each page of a book without a title page.
    banner: Block<'a>,
}

/// One page, as it is being filled.
pub struct Sheet<'a> {
    pub frame: &'a Frame<'a>,
    pub page: Page,
    pub left: f32,
    /// From 0, so an even one is on the right.
    index: usize,
}

impl<'a> Frame<'a> {
    pub fn new(edition: &'a Edition, setter: &'a Typesetter) -> Self {
        let scale = (edition.trim.width.min(edition.trim.height) / A4_WIDTH).max(LEAST_SCALE);
        let margin = MARGIN * scale;
        let width = edition.trim.width - 2.0 * margin - edition.gutter.map_or(0.0, |it| it.0);
        let title = if edition.title_page().is_some() { "" } else { &edition.title };
        // Large print keeps its size on small paper, and may take two lines.
        let (size, height) = match TITLE_SIZE * scale {
            size if edition.is_large() => (size.max(LARGE_PRINT), 2.5 * size.max(LARGE_PRINT)),
            size => (size, TITLE_HEIGHT * scale),
        };
        let banner = Block::fitted(setter, (title, Ink::Heading), size, (width, height));
        Self { edition, setter, scale, margin, width, banner }
    }

    pub fn sheet(&self, index: usize) -> Sheet<'_> {
        let gutter = self.edition.gutter.filter(|_| index.is_multiple_of(2));
        let left = self.margin + gutter.map_or(0.0, |it| it.0);
        Sheet { frame: self, page: Page::default(), left, index }
    }

    pub fn board<'i>(&self, item: &'i Item) -> Board<'i> {
        Board::new(&item.puzzle, self.setter, self.edition.is_large())
    }

    /// The size of type that has `size` on A4. It shrinks less than the page does.
    pub fn type_size(&self, size: f32) -> f32 {
        let size = size * self.scale.sqrt();
        if self.edition.is_large() { size.max(LARGE_PRINT) } else { size }
    }

    /// Grey is too weak for large print.
    pub fn quiet_ink(&self) -> Ink {
        if self.edition.is_large() { Ink::Plain } else { Ink::Faint }
    }

    /// Where the head of a page ends.
    pub fn top(&self, heading: Option<&str>) -> f32 {
        self.sheet(0).head(heading)
    }

    /// Where the room for the page number starts.
    pub fn bottom(&self) -> f32 {
        self.folio_baseline() - self.type_size(9.5) - 8.0 * self.scale
    }

    fn folio_baseline(&self) -> f32 {
        self.edition.trim.height - 32.0 * self.scale
    }
}

impl Sheet<'_> {
    pub fn right(&self) -> f32 {
        self.left + self.frame.width
    }

    pub fn middle(&self) -> f32 {
        self.left + self.frame.width / 2.0
    }

    /// Sets the lines under `y`, and returns the last baseline.
    pub fn centre(&mut self, block: &Block<'_>, mut y: f32) -> f32 {
        for &line in &block.lines {
            y += block.size * LEADING;
            let text = Text::new(line, (self.middle(), y), block.size, block.ink);
            self.page.texts.push(text.anchored(Anchor::Middle));
        }
        y
    }

    pub fn underline(&mut self, y: f32) {
        let (from, to) = ((self.left, y), (self.right(), y));
        self.page.rules.push(Rule { from, to, width: 0.6, grey: 0.0 });
    }

    /// Draws the title and the `heading`, and returns where they end.
    pub fn head(&mut self, heading: Option<&str>) -> f32 {
        let Frame { edition, setter, scale, margin, width, banner } = self.frame;
        let mut y = margin - 8.0 * scale;
        if edition.title_page().is_some() {
            return self.running_head(heading.unwrap_or(""), y);
        }
        if !banner.lines.is_empty() {
            y = self.centre(banner, y) + 11.0 * scale;
            self.underline(y);
        }
        if let Some(heading) = heading {
            let size = self.frame.type_size(14.0);
            let heading = shortened(setter, heading, width / size, Ink::Heading);
            let block = Block { lines: vec![&heading], size, ink: Ink::Heading };
            y = self.centre(&block, y + 6.0 * scale);
        }
        y
    }

    /// One small line, with the heading at the outer edge.
    fn running_head(&mut self, heading: &str, top: f32) -> f32 {
        let Frame { edition, setter, scale, width, .. } = self.frame;
        let size = self.frame.type_size(10.5);
        let heading = shortened(setter, heading, 0.6 * width / size, Ink::Heading);
        let free = width / size - setter.width(&heading, Ink::Heading) - 1.0;
        let title = shortened(setter, &edition.title, free, Ink::Byline);
        let [inner, outer] = self.edges();
        for (text, ink, (x, anchor)) in
            [(title, Ink::Byline, inner), (heading, Ink::Heading, outer)]
        {
            self.page.texts.push(Text::new(text, (x, top + size), size, ink).anchored(anchor));
        }
        let y = top + 1.3 * size + 3.0 * scale;
        self.underline(y);
        y + 8.0 * scale
    }

    pub fn folio(&mut self) {
        let frame = self.frame;
        let (x, anchor) = if frame.edition.is_bound() {
            self.edges()[1]
        } else {
            (self.middle(), Anchor::Middle)
        };
        let (number, place) = ((self.index + 1).to_string(), (x, frame.folio_baseline()));
        let text = Text::new(number, place, frame.type_size(9.5), frame.quiet_ink());
        self.page.texts.push(text.anchored(anchor));
    }

    /// The inner and the outer one.
    fn edges(&self) -> [(f32, Anchor); 2] {
        let [left, right] = [(self.left, Anchor::Start), (self.right(), Anchor::End)];
        let is_on_left = self.frame.edition.is_bound() && !self.index.is_multiple_of(2);
        if is_on_left { [right, left] } else { [left, right] }
    }
}
