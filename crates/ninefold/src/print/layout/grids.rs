//! A page of puzzles or of solutions.

use super::frame::{Frame, Sheet};
use super::lines::{LEADING, wrap};
use crate::draw::HAS_VARIANTS;
use crate::print::board::Board;
use crate::print::edition::level_name;
use crate::print::font::Typesetter;
use crate::print::item::Item;
use crate::print::page::{Anchor, Ink, Square, Text, printable};

/// Between grids, on A4.
const GAP: f32 = 26.0;
/// The room for a grid's number and level, in the size of their type.
const CAPTION: f32 = 1.75;
/// A grid is at least this many sizes of its caption wide, which leaves room for number and level.
const CAPTION_WIDTH: f32 = 11.5;
/// Of that, what the longest level and a space take.
const LEVEL_WIDTH: f32 = 4.5;
/// The least part of its room that a grid keeps, however long its rules are.
const GRID_SHARE: f32 = 0.6;

pub type Numbered<'a> = (u64, &'a Item);

pub struct Grids<'a> {
    pub items: Vec<Numbered<'a>>,
    pub slots: usize,
    pub heading: Option<String>,
    pub are_solved: bool,
}

/// The places for grids under a head.
pub struct Slots {
    columns: usize,
    height: f32,
    /// The width of a column.
    widest: f32,
    /// The size of a caption's type.
    caption: f32,
    /// The height that is left for a grid and its rules.
    room: f32,
}

impl Slots {
    /// In as many columns as make the grids largest.
    fn new(frame: &Frame<'_>, top: f32, count: usize) -> Self {
        let gap = GAP * frame.scale;
        let arranged = |columns: usize| {
            let height = (frame.bottom() - top) / (count / columns) as f32;
            let widest = (frame.width - gap * (columns - 1) as f32) / columns as f32;
            let caption = frame.type_size(if count > 2 { 11.0 } else { 13.0 });
            let caption = caption.min(widest.min(height) / CAPTION_WIDTH);
            let room = height - CAPTION * caption - (gap / 2.0).min(height / 8.0);
            Self { columns, height, widest, caption, room }
        };
        let all = (1..=count).filter(|&columns| count.is_multiple_of(columns)).map(arranged);
        all.max_by(|one, other| one.side().total_cmp(&other.side())).expect("one column will do")
    }

    fn side(&self) -> f32 {
        self.widest.min(self.room)
    }

    /// How many grids, up to `most`, fit on a page if each is to have `least_side`.
    pub fn most(frame: &Frame<'_>, heading: Option<&str>, most: usize, least_side: f32) -> usize {
        let top = frame.top(heading);
        let fits =
            |&count: &usize| count <= most && Self::new(frame, top, count).side() >= least_side;
        [6, 4, 2].into_iter().find(fits).unwrap_or(1)
    }
}

impl Grids<'_> {
    pub fn draw(&self, sheet: &mut Sheet<'_>) {
        let frame = sheet.frame;
        let top = sheet.head(self.heading.as_deref());
        let slots = Slots::new(frame, top, self.slots);
        let is_large = frame.edition.is_large();
        let puzzles = self.items.iter().map(|(_, item)| &item.puzzle);
        let boards = Vec::from_iter(puzzles.map(|it| Board::new(it, frame.setter, is_large)));
        let mut legends = Legends::none(frame.setter, &slots);
        if HAS_VARIANTS && !self.are_solved {
            let drawings = boards.iter().map(|board| board.drawing.as_ref());
            let texts = drawings.map(|it| it.map_or(String::new(), |it| it.statements.join(" ")));
            legends.texts = texts.map(|text| printable(&text)).collect();
            legends.fit(slots.room, frame.type_size(if self.slots > 2 { 8.5 } else { 10.0 }));
        }
        let (side, across, size) = (legends.side, slots.columns as f32, slots.caption);
        let gap = GAP * frame.scale + (slots.widest - side) * across / (across + 1.0);
        let left = sheet.middle() - (side * across + gap * (across - 1.0)) / 2.0;
        for (slot, (&(number, item), board)) in self.items.iter().zip(boards).enumerate() {
            let x = left + (slot % slots.columns) as f32 * (side + gap);
            let y = top
                + (slot / slots.columns) as f32 * slots.height
                + (slots.height - side - legends.height + CAPTION * size) / 2.0;
            let (page, above) = (&mut sheet.page, y - 0.62 * size);
            let name = format!("Puzzle {number}");
            let fitted = size.min(side / (frame.setter.width(&name, Ink::Bold) + LEVEL_WIDTH));
            page.texts.push(Text::new(name, (x, above), fitted, Ink::Bold));
            if let Some(level) = item.level.map(level_name) {
                let level = Text::new(level, (x + side, above), fitted, frame.quiet_ink());
                page.texts.push(level.anchored(Anchor::End));
            }
            let solution = item.solution.as_ref().filter(|_| self.are_solved);
            board.draw(page, Square { x, y, side }, solution);
            if let Some(legend) = legends.texts.get(slot).filter(|_| HAS_VARIANTS) {
                let mut baseline = y + side + legends.size / 2.0;
                for line in legends.lines(legend) {
                    baseline += legends.size * LEADING;
                    page.texts.push(Text::new(line, (x, baseline), legends.size, Ink::Plain));
                }
            }
        }
        sheet.folio();
    }
}

/// The rules under the grids of one page, and the side that they leave to each grid.
struct Legends<'a> {
    setter: &'a Typesetter,
    texts: Vec<String>,
    side: f32,
    /// Of the font.
    size: f32,
    /// Of the longest.
    height: f32,
}

impl<'a> Legends<'a> {
    fn none(setter: &'a Typesetter, slots: &Slots) -> Self {
        Self { setter, texts: Vec::new(), side: slots.side(), size: 0.0, height: 0.0 }
    }

    fn lines<'t>(&self, text: &'t str) -> Vec<&'t str> {
        wrap(self.setter, text, self.side / self.size, Ink::Plain)
    }

    /// Makes the grids smaller, and then the font, until both fit into `room`.
    fn fit(&mut self, room: f32, size: f32) {
        self.size = size;
        loop {
            let lines = self.texts.iter().map(|text| self.lines(text).len()).max().unwrap_or(0);
            self.height = if lines == 0 { 0.0 } else { (lines as f32 * LEADING + 0.8) * self.size };
            if self.side + self.height <= room {
                return;
            } else if self.side > GRID_SHARE * room {
                self.side *= 0.98;
            } else {
                self.size *= 0.95;
            }
        }
    }
}
