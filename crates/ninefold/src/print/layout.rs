//! Where everything goes, for PDF and SVG alike.

use super::page::{Anchor, Ink, Page, Rule, Square, Text, printable};
use super::{Book, Item, board, font};
use crate::draw::HAS_VARIANTS;

const MARGIN: f32 = 44.0;
const GAP: f32 = 26.0;
/// The room for a grid's number and level.
const CAPTION: f32 = 20.0;
const TITLE_HEIGHT: f32 = 32.0;
const LEADING: f32 = 1.2;
/// The least part of its room that a grid keeps, however long its rules are.
const GRID_SHARE: f32 = 0.6;
/// Once the font of the rules is smaller than this, the grid gives way to them.
const SMALL_PRINT: f32 = 7.5;

/// What one page holds.
struct Sheet<'a> {
    items: Vec<(usize, &'a Item)>,
    slots: usize,
    shows_solutions: bool,
}

/// The pages, each made when it is asked for. There is at least one.
pub fn pages(book: &Book, can_draw: fn(&str) -> bool) -> impl ExactSizeIterator<Item = Page> {
    let title = fit(&book.title, book.paper.size().0 - 2.0 * MARGIN);
    sheets(book).into_iter().enumerate().map(move |(index, sheet)| {
        let mut page = Page::default();
        let top = head(&mut page, book, &title, sheet.shows_solutions);
        body(&mut page, book, &sheet, top, can_draw);
        let (width, height) = book.paper.size();
        let number = text((index + 1).to_string(), (width / 2.0, height - 32.0), 9.5, Ink::Faint);
        page.texts.push(Text { anchor: Anchor::Middle, ..number });
        page
    })
}

fn sheets(book: &Book) -> Vec<Sheet<'_>> {
    let largest = book.items.iter().map(|item| item.puzzle.shape().side()).max().unwrap_or(0);
    let (puzzles, solutions) = match largest {
        ..=9 => (4, 6),
        10..=16 => (2, 6),
        17..=25 => (1, 2),
        _ => (1, 1),
    };
    let puzzles = book.per_page.unwrap_or(puzzles.min(book.items.len().max(1).next_power_of_two()));
    let all: Vec<(usize, &Item)> = (1..).zip(&book.items).collect();
    let solved: Vec<_> = all.iter().copied().filter(|(_, item)| item.solution.is_some()).collect();
    let solutions = if solved.len() <= puzzles { puzzles } else { solutions.max(puzzles) };
    let mut sheets = Vec::new();
    for (items, slots, shows_solutions) in [(all, puzzles, false), (solved, solutions, true)] {
        let sheet = |items: &[_]| Sheet { items: items.to_vec(), slots, shows_solutions };
        sheets.extend(items.chunks(slots).map(sheet));
    }
    if sheets.is_empty() {
        sheets.push(Sheet { items: Vec::new(), slots: 1, shows_solutions: false });
    }
    sheets
}

fn text(text: String, (x, baseline): (f32, f32), size: f32, ink: Ink) -> Text {
    Text { text, x, baseline, size, anchor: Anchor::Start, ink }
}

/// Draws the headings, and returns where they end.
fn head(page: &mut Page, book: &Book, (lines, size): &(Vec<&str>, f32), solutions: bool) -> f32 {
    let (width, mut y) = (book.paper.size().0, MARGIN - 8.0);
    let centred = |line: &str, y: f32, size: f32| Text {
        anchor: Anchor::Middle,
        ..text(line.to_owned(), (width / 2.0, y), size, Ink::Bold)
    };
    for line in lines {
        y += size * LEADING;
        page.texts.push(centred(line, y, *size));
    }
    if !lines.is_empty() {
        y += 11.0;
        page.rules.push(Rule { from: (MARGIN, y), to: (width - MARGIN, y), width: 0.6, grey: 0.0 });
    }
    if solutions {
        y += 23.0;
        page.texts.push(centred("Solutions", y, 14.0));
    }
    y
}

fn body(page: &mut Page, book: &Book, sheet: &Sheet<'_>, top: f32, can_draw: fn(&str) -> bool) {
    let (width, height) = book.paper.size();
    let columns = if sheet.slots > 2 { 2 } else { 1 };
    let (across, down) = (columns as f32, (sheet.slots / columns) as f32);
    let slot_height = (height - MARGIN - 6.0 - top) / down;
    let widest = (width - 2.0 * MARGIN - GAP * (across - 1.0)) / across;
    let room = slot_height - CAPTION - GAP / 2.0;
    let drawings =
        Vec::from_iter(sheet.items.iter().map(|item| board::drawing(&item.1.puzzle, can_draw)));
    let mut legends =
        Legends { texts: Vec::new(), widest, side: widest.min(room), size: 0.0, height: 0.0 };
    if HAS_VARIANTS && !sheet.shows_solutions {
        let statements =
            drawings.iter().map(|drawing| Some(drawing.as_ref()?.statements.join(" ")));
        legends.texts = statements.map(|text| printable(&text.unwrap_or_default())).collect();
        legends.fit(room, if sheet.slots > 2 { 8.5 } else { 10.5 });
    }
    let side = legends.side;
    let gap = GAP + (widest - side) * 2.0 / 3.0;
    let left = (width - side * across - gap * (across - 1.0)) / 2.0;
    for (slot, (&(number, item), drawing)) in sheet.items.iter().zip(drawings).enumerate() {
        let x = left + (slot % columns) as f32 * (side + gap);
        let y = top
            + (slot / columns) as f32 * slot_height
            + (slot_height - side - legends.height + CAPTION) / 2.0;
        let size = if sheet.slots > 2 { 11.0 } else { 13.0 };
        page.texts.push(text(format!("Puzzle {number}"), (x, y - 7.5), size, Ink::Bold));
        if let Some(level) = item.level {
            let (initial, rest) = level.name().split_at(1);
            let level =
                text(initial.to_ascii_uppercase() + rest, (x + side, y - 7.5), size, Ink::Faint);
            page.texts.push(Text { anchor: Anchor::End, ..level });
        }
        let solution = item.solution.as_ref().filter(|_| sheet.shows_solutions);
        board::draw(page, Square { x, y, side }, &item.puzzle, drawing, solution, can_draw);
        if let Some(legend) = legends.texts.get(slot).filter(|_| HAS_VARIANTS) {
            let mut baseline = y + side + legends.size / 2.0;
            for line in legends.lines(legend) {
                baseline += legends.size * LEADING;
                page.texts.push(text(line.to_owned(), (x, baseline), legends.size, Ink::Plain));
            }
        }
    }
}

/// The rules under the grids of one page, and the side that they leave to each grid.
struct Legends {
    texts: Vec<String>,
    /// The width of a column of the page.
    widest: f32,
    side: f32,
    /// Of the font.
    size: f32,
    /// Of the longest.
    height: f32,
}

impl Legends {
    fn lines<'a>(&self, text: &'a str) -> Vec<&'a str> {
        // It starts under the grid, and may use the free room on the right.
        wrap(text, self.side.midpoint(self.widest) / self.size, Ink::Plain)
    }

    /// Makes the font and the grids smaller until both fit into `room`.
    fn fit(&mut self, room: f32, size: f32) {
        self.size = size;
        loop {
            let lines = self.texts.iter().map(|text| self.lines(text).len()).max().unwrap_or(0);
            self.height = if lines == 0 { 0.0 } else { (lines as f32 * LEADING + 0.5) * self.size };
            if self.side + self.height <= room {
                return;
            } else if self.size < SMALL_PRINT && self.side > GRID_SHARE * room {
                self.side *= 0.98;
            } else {
                self.size *= 0.95;
            }
        }
    }
}

/// The lines of `title`, and the largest size at which they fit the head of a page.
fn fit(title: &str, width: f32) -> (Vec<&str>, f32) {
    let mut size = 22.0;
    loop {
        let lines = wrap(title, width / size, Ink::Bold);
        if lines.len() as f32 * size * LEADING <= TITLE_HEIGHT {
            return (lines, size);
        }
        size *= 0.95;
    }
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
fn wrap(mut rest: &str, width: f32, ink: Ink) -> Vec<&str> {
    let mut lines = Vec::new();
    while !rest.is_empty() {
        let mut used = 0.0;
        let overflow = rest.char_indices().find(|&(_, character)| {
            used += font::width(character.encode_utf8(&mut [0; 4]), ink);
            used > width
        });
        let end = overflow.map_or(rest.len(), |(end, _)| rest[..end].rfind(' ').unwrap_or(end));
        lines.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    lines
}
