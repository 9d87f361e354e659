//! What each page holds.

use std::ops::{Range, RangeInclusive};

use super::frame::{Frame, LARGE_PRINT};
use super::front::contents_length;
use super::grids::{Grids, Numbered, Slots};
use crate::print::board::Board;
use crate::print::page::Bookmark;

const SOLUTIONS: &str = "Solutions";
// The least side of a cell, in points, for which a page takes more grids than one.
const PUZZLE_CELL: f32 = 22.5;
const CELL_ABOVE_NINE: f32 = 17.0;
const SOLUTION_CELL: f32 = 10.0;

pub enum Leaf<'a> {
    Title,
    Copyright,
    /// These of the bookmarks.
    Contents(Range<usize>),
    Opening {
        name: String,
        numbers: RangeInclusive<u64>,
    },
    Grids(Grids<'a>),
    Blank,
}

#[derive(Default)]
pub struct Plan<'a> {
    /// There is at least one.
    pub leaves: Vec<Leaf<'a>>,
    pub bookmarks: Vec<Bookmark>,
}

impl<'a> Plan<'a> {
    pub fn new(frame: &Frame<'a>) -> Self {
        let (edition, mut plan) = (frame.edition, Self::default());
        let (parts, numbers) = (edition.parts(), edition.numbers());
        let has_solutions = edition.items.iter().any(|item| item.solution.is_some());
        plan.front(frame, parts.len() + usize::from(has_solutions));
        // Solutions run on from one section to the next, as long as their pages look alike.
        let mut solved: Vec<(usize, Vec<Numbered<'a>>)> = Vec::new();
        for part in parts {
            let numbered = |&place: &usize| (numbers[place], &edition.items[place]);
            let mut items = Vec::from_iter(part.places.iter().map(numbered));
            let heading = edition.has_sections().then_some(&*part.name);
            let slots = puzzle_slots(frame, &items, heading);
            plan.open(frame, &part.name, items[0].0..=items[items.len() - 1].0);
            plan.grids(&items, slots, heading, false);
            items.retain(|(_, item)| item.solution.is_some());
            let slots = solution_slots(frame, &items, slots);
            match solved.last_mut() {
                _ if items.is_empty() => {}
                Some(last) if last.0 == slots => last.1.extend(items),
                _ => solved.push((slots, items)),
            }
        }
        if let (Some((_, first)), Some((_, last))) = (solved.first(), solved.last()) {
            plan.open(frame, SOLUTIONS, first[0].0..=last[last.len() - 1].0);
        }
        solved.iter().for_each(|(slots, items)| plan.grids(items, *slots, Some(SOLUTIONS), true));
        if plan.leaves.is_empty() {
            let empty = Grids { items: Vec::new(), slots: 1, heading: None, are_solved: false };
            plan.leaves.push(Leaf::Grids(empty));
        }
        plan.turn_to_the_right(frame);
        plan
    }

    /// The pages before the first puzzle, in a book of so many `sections`.
    fn front(&mut self, frame: &Frame<'_>, sections: usize) {
        let Some(page) = frame.edition.title_page() else { return };
        self.leaves.push(Leaf::Title);
        if !page.copyright.is_empty() {
            self.leaves.push(Leaf::Copyright);
        }
        if frame.edition.has_sections() {
            self.turn_to_the_right(frame);
            let length = contents_length(frame);
            let page = |first| Leaf::Contents(first..sections.min(first + length));
            self.leaves.extend((0..sections).step_by(length).map(page));
        }
    }

    /// Starts a section.
    fn open(&mut self, frame: &Frame<'_>, name: &str, numbers: RangeInclusive<u64>) {
        let edition = frame.edition;
        let has_title_page = edition.title_page().is_some();
        if has_title_page {
            self.turn_to_the_right(frame);
        }
        if has_title_page || edition.has_sections() {
            self.bookmarks.push(Bookmark { name: name.into(), page: self.leaves.len() });
        }
        if has_title_page && edition.has_sections() {
            self.leaves.push(Leaf::Opening { name: name.into(), numbers });
        }
    }

    /// In a bound book, the next page is then on the right.
    fn turn_to_the_right(&mut self, frame: &Frame<'_>) {
        if frame.edition.is_bound() && !self.leaves.len().is_multiple_of(2) {
            self.leaves.push(Leaf::Blank);
        }
    }

    fn grids(&mut self, items: &[Numbered<'a>], slots: usize, heading: Option<&str>, solved: bool) {
        self.leaves.extend(items.chunks(slots).map(|items| {
            let (items, heading) = (items.to_vec(), heading.map(String::from));
            Leaf::Grids(Grids { items, slots, heading, are_solved: solved })
        }));
    }
}

fn largest_side(items: &[Numbered<'_>]) -> usize {
    items.iter().map(|(_, item)| item.puzzle.shape().side()).max().unwrap_or(0)
}

fn puzzle_slots(frame: &Frame<'_>, items: &[Numbered<'_>], heading: Option<&str>) -> usize {
    let (most, cell) = match largest_side(items) {
        ..=9 if !frame.edition.is_large() => (4, PUZZLE_CELL),
        10..=16 if !frame.edition.is_large() => (2, CELL_ABOVE_NINE),
        _ => (1, 0.0),
    };
    let most = most.min(frame.edition.items.len().next_power_of_two());
    let least_side = cell * largest_side(items) as f32;
    frame.edition.per_page.unwrap_or_else(|| Slots::most(frame, heading, most, least_side))
}

/// For solutions whose puzzles have so many `slots`.
fn solution_slots(frame: &Frame<'_>, items: &[Numbered<'_>], slots: usize) -> usize {
    let edition = frame.edition;
    let most = match largest_side(items) {
        _ if edition.items.len() <= slots => slots,
        ..=16 => 6,
        17..=25 => 2,
        _ => 1,
    };
    if edition.is_large() {
        let share =
            |(_, item): &Numbered<'_>| Board::new(&item.puzzle, frame.setter, true).digit_share();
        let least_side = LARGE_PRINT / items.iter().map(share).fold(1.0, f32::min);
        return Slots::most(frame, Some(SOLUTIONS), most, least_side);
    }
    let least_side = SOLUTION_CELL * largest_side(items) as f32;
    Slots::most(frame, Some(SOLUTIONS), most, least_side).max(slots)
}
