//! The pages without grids.

use std::ops::RangeInclusive;

use super::frame::{Frame, Sheet};
use super::lines::{Block, shortened};
use crate::print::page::{Anchor, Bookmark, Ink, Text};

/// Sets `text` under `y`, in at most this `share` of the page's height. Returns where it ends.
fn centre(sheet: &mut Sheet<'_>, text: (&str, Ink), size: f32, share: f32, y: f32) -> f32 {
    let frame = sheet.frame;
    let room = (frame.width, share * frame.edition.trim.height);
    sheet.centre(&Block::fitted(frame.setter, text, frame.type_size(size), room), y)
}

pub fn title(sheet: &mut Sheet<'_>) {
    let (edition, height) = (sheet.frame.edition, sheet.frame.edition.trim.height);
    let Some(page) = edition.title_page() else { return };
    let title = if edition.title.is_empty() { "Sudoku" } else { &edition.title };
    let y = centre(sheet, (title, Ink::Heading), 44.0, 0.28, 0.2 * height) + 0.04 * height;
    sheet.underline(y);
    centre(sheet, (&page.subtitle, Ink::Byline), 20.0, 0.15, y + 0.02 * height);
    centre(sheet, (&page.author, Ink::Byline), 17.0, 0.12, 0.75 * height);
}

pub fn copyright(sheet: &mut Sheet<'_>) {
    let frame = sheet.frame;
    let Some(page) = frame.edition.title_page() else { return };
    let (text, room) = ((&*page.copyright, Ink::Byline), (frame.width, frame.bottom() / 2.0));
    let block = Block::fitted(frame.setter, text, frame.type_size(10.0), room);
    sheet.centre(&block, frame.bottom() - block.height());
}

/// The first page of a section.
pub fn opening(sheet: &mut Sheet<'_>, name: &str, numbers: RangeInclusive<u64>, rules: &str) {
    let height = sheet.frame.edition.trim.height;
    let y = centre(sheet, (name, Ink::Heading), 34.0, 0.2, 0.25 * height);
    let numbers = match numbers.into_inner() {
        (first, last) if first == last => format!("Puzzle {first}"),
        (first, last) => format!("Puzzles {first} to {last}"),
    };
    let y = centre(sheet, (&numbers, Ink::Byline), 15.0, 0.1, y + 0.025 * height);
    centre(sheet, (rules, Ink::Plain), 12.0, 0.25, y + 0.06 * height);
}

/// Where the rows of the contents start, and the size and the height of each.
fn rows(frame: &Frame<'_>) -> (f32, f32, f32) {
    let size = frame.type_size(13.0);
    (frame.margin + 0.16 * frame.edition.trim.height, size, 2.0 * size)
}

/// How many rows a page of the contents holds.
pub fn contents_length(frame: &Frame<'_>) -> usize {
    let (top, _, height) = rows(frame);
    (((frame.bottom() - top) / height) as usize).max(1)
}

pub fn contents(sheet: &mut Sheet<'_>, entries: &[Bookmark]) {
    let frame = sheet.frame;
    let (mut y, size, height) = rows(frame);
    centre(sheet, ("Contents", Ink::Heading), 24.0, 0.12, frame.margin + 0.25 * (y - frame.margin));
    let (left, right) = (sheet.left + frame.width / 10.0, sheet.right() - frame.width / 10.0);
    let width = |text: &str| frame.setter.width(text, Ink::Byline);
    for entry in entries {
        y += height;
        let number = (entry.page + 1).to_string();
        let free = (right - left) / size - width(&number) - 1.0;
        let name = shortened(frame.setter, &entry.name, free, Ink::Byline);
        let dots = (free - width(&name)) / frame.setter.width(" .", Ink::Faint);
        let dots_end = right - (width(&number) + 0.5) * size;
        sheet.page.texts.extend([
            Text::new(name, (left, y), size, Ink::Byline),
            Text::new(" .".repeat(dots as usize), (dots_end, y), size, Ink::Faint)
                .anchored(Anchor::End),
            Text::new(number, (right, y), size, Ink::Byline).anchored(Anchor::End),
        ]);
    }
    sheet.folio();
}
