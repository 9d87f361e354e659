//! A page of puzzles or of solutions.

use super::frame::Sheet;
use super::legends::Legends;
use super::lines::LEADING;
use super::slots::{CAPTION, Slots};
use crate::draw::HAS_VARIANTS;
use crate::print::board::Board;
use crate::print::edition::level_name;
use crate::print::item::Item;
use crate::print::page::{Anchor, Ink, Square, Text};

/// What the longest level and a space take of a caption, in the size of its type.
const LEVEL_WIDTH: f32 = 4.5;

pub type Numbered<'a> = (u64, &'a Item);

pub struct Grids<'a> {
    pub items: Vec<Numbered<'a>>,
    pub slots: usize,
    pub heading: Option<String>,
    pub shown: Shown,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Puzzles,
    PuzzlesAndRules,
    Solutions,
}

impl Grids<'_> {
    pub fn draw(&self, sheet: &mut Sheet<'_>) {
        let frame = sheet.frame;
        let top = sheet.head(self.heading.as_deref());
        let slots = Slots::new(frame, top, self.slots);
        let boards = Vec::from_iter(self.items.iter().map(|(_, item)| frame.board(item)));
        let (mut rules, mut legends) = (Vec::new(), Legends::none(&slots));
        if HAS_VARIANTS && self.shown == Shown::PuzzlesAndRules {
            rules = boards.iter().map(Board::rules).collect();
            legends = Legends::fitted(frame, &slots, &rules);
        }
        let side = legends.side;
        for (slot, (&(number, item), board)) in self.items.iter().zip(boards).enumerate() {
            let (row, column) = ((slot / slots.columns) as f32, (slot % slots.columns) as f32);
            let middle = sheet.left + column * (slots.widest + slots.gap) + slots.widest / 2.0;
            let free = slots.height - side - legends.height;
            let y = top + row * slots.height + (free + CAPTION * slots.caption) / 2.0;
            let place = Square { x: middle - side / 2.0, y, side };
            caption(sheet, (number, item), place, slots.caption);
            let solution = item.solution.as_ref().filter(|_| self.shown == Shown::Solutions);
            board.draw(&mut sheet.page, place, solution);
            if let Some(rules) = rules.get(slot).filter(|_| HAS_VARIANTS) {
                let (x, mut baseline) =
                    (middle - legends.width / 2.0, y + side + legends.size / 2.0);
                for line in legends.lines(frame, rules) {
                    baseline += legends.size * LEADING;
                    sheet.page.texts.push(Text::new(line, (x, baseline), legends.size, Ink::Plain));
                }
            }
        }
        sheet.folio();
    }
}

/// Above the `grid`.
fn caption(sheet: &mut Sheet<'_>, (number, item): Numbered<'_>, grid: Square, size: f32) {
    let (name, baseline) = (format!("Puzzle {number}"), grid.y - 0.62 * size);
    let size = size.min(grid.side / (sheet.frame.setter.width(&name, Ink::Bold) + LEVEL_WIDTH));
    sheet.page.texts.push(Text::new(name, (grid.x, baseline), size, Ink::Bold));
    if let Some(level) = item.level.map(level_name) {
        let level = Text::new(level, (grid.x + grid.side, baseline), size, sheet.frame.quiet_ink());
        sheet.page.texts.push(level.anchored(Anchor::End));
    }
}
