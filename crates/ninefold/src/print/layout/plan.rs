//! What each page holds.

use std::ops::{Range, RangeInclusive};

use super::frame::Frame;
use super::front::contents_length;
use super::grids::{Grids, Numbered, Shown};
use super::paging;
use crate::Rule;
use crate::print::page::Bookmark;

const SOLUTIONS: &str = "Solutions";
const IN_LINES: &str = "Fill the grid so that each row and column holds every digit once.";
const IN_LINES_AND_BOXES: &str =
    "Fill the grid so that each row, column and box holds every digit once.";

pub enum Leaf<'a> {
    Title,
    Copyright,
    /// These of the bookmarks.
    Contents(Range<usize>),
    Opening {
        name: String,
        numbers: RangeInclusive<u64>,
        rules: String,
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
        let mut solved = Vec::new();
        for part in parts {
            let numbered = |&place: &usize| (numbers[place], &edition.items[place]);
            let items = Vec::from_iter(part.places.iter().map(numbered));
            let (rules, shown) = if has_openings(frame) {
                shared_rules(frame, &items)
            } else {
                (String::new(), Shown::PuzzlesAndRules)
            };
            plan.open(frame, &part.name, &items, rules);
            let heading = edition.has_sections().then_some(&*part.name);
            plan.add(paging::pages(frame, &items, heading, shown));
            solved.extend(items.into_iter().filter(|(_, item)| item.solution.is_some()));
        }
        if has_solutions {
            plan.open(frame, SOLUTIONS, &solved, String::new());
            plan.add(paging::pages(frame, &solved, Some(SOLUTIONS), Shown::Solutions));
        }
        if plan.leaves.is_empty() {
            let empty = Grids { items: Vec::new(), slots: 1, heading: None, shown: Shown::Puzzles };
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
    fn open(&mut self, frame: &Frame<'_>, name: &str, items: &[Numbered<'_>], rules: String) {
        let edition = frame.edition;
        let has_title_page = edition.title_page().is_some();
        if has_title_page {
            self.turn_to_the_right(frame);
        }
        if has_title_page || edition.has_sections() {
            self.bookmarks.push(Bookmark { name: name.into(), page: self.leaves.len() });
        }
        if has_openings(frame) {
            let numbers = items[0].0..=items[items.len() - 1].0;
            self.leaves.push(Leaf::Opening { name: name.into(), numbers, rules });
        }
    }

    fn add(&mut self, pages: Vec<Grids<'a>>) {
        self.leaves.extend(pages.into_iter().map(Leaf::Grids));
    }

    /// In a bound book, the next page is then on the right.
    fn turn_to_the_right(&mut self, frame: &Frame<'_>) {
        if frame.edition.is_bound() && !self.leaves.len().is_multiple_of(2) {
            self.leaves.push(Leaf::Blank);
        }
    }
}

fn has_openings(frame: &Frame<'_>) -> bool {
    frame.edition.title_page().is_some() && frame.edition.has_sections()
}

/// The rules of a section for its opening page, and what its pages then show. Rules that only some of
/// its puzzles have go under those.
fn shared_rules(frame: &Frame<'_>, items: &[Numbered<'_>]) -> (String, Shown) {
    let rules = Vec::from_iter(items.iter().map(|(_, item)| frame.board(item).rules()));
    let lacks_boxes =
        |(_, item): &Numbered<'_>| item.puzzle.rules().iter().any(Rule::replaces_boxes);
    let basics = if items.iter().any(lacks_boxes) { IN_LINES } else { IN_LINES_AND_BOXES };
    if rules.iter().all(|it| *it == rules[0]) {
        (format!("{basics} {}", rules[0]), Shown::Puzzles)
    } else {
        (basics.into(), Shown::PuzzlesAndRules)
    }
}
