//! How many grids go on each page.

use super::frame::{Frame, LARGE_PRINT};
use super::grids::{Grids, Numbered, Shown};
use super::legends::Legends;
use super::slots::Slots;
use crate::draw::HAS_VARIANTS;
use crate::print::item::Item;

/// The numbers of slots that a page can have.
const COUNTS: [usize; 4] = [6, 4, 2, 1];
// The least side of a cell, in points, for which a page takes more grids than one.
const PUZZLE_CELL: f32 = 22.5;
const CELL_ABOVE_NINE: f32 = 17.0;
const SOLUTION_CELL: f32 = 10.0;

/// Each page holds as many of the next items as all of them allow.
pub fn pages<'a>(
    frame: &Frame<'_>,
    items: &[Numbered<'a>],
    heading: Option<&str>,
    shown: Shown,
) -> Vec<Grids<'a>> {
    let top = frame.top(heading);
    let limits = Vec::from_iter(items.iter().map(|(_, item)| limit(frame, top, item, shown)));
    let (mut pages, mut next) = (Vec::<Grids<'a>>::new(), 0);
    while next < items.len() {
        let fitting =
            |count| limits[next..].iter().take(count).take_while(|&&it| it >= count).count();
        // The last of a run keep the size of the others, even if that leaves slots empty.
        let ends_run =
            |count| count == limits[next] && pages.last().is_some_and(|it| it.slots == count);
        let is_right = |&count: &usize| {
            count <= limits[next]
                && (fitting(count) == count.min(items.len() - next) || ends_run(count))
        };
        let slots = COUNTS.into_iter().find(is_right).unwrap_or(1);
        let items = items[next..][..fitting(slots)].to_vec();
        next += items.len();
        pages.push(Grids { items, slots, heading: heading.map(String::from), shown });
    }
    pages
}

/// The most grids that a page with this one may have.
fn limit(frame: &Frame<'_>, top: f32, item: &Item, shown: Shown) -> usize {
    let (edition, are_solutions) = (frame.edition, shown == Shown::Solutions);
    if let Some(count) = edition.per_page.filter(|_| !are_solutions) {
        return count;
    }
    let board = frame.board(item);
    let (most, least_side) = match (item.puzzle.shape().side(), are_solutions) {
        (_, false) if edition.is_large() => (1, 0.0),
        (_, true) if edition.is_large() => (6, LARGE_PRINT / board.digit_share()),
        (..=9, false) => (4, PUZZLE_CELL * board.span()),
        (..=16, false) => (2, CELL_ABOVE_NINE * board.span()),
        (..=16, true) => (6, SOLUTION_CELL * board.span()),
        (..=25, true) => (2, SOLUTION_CELL * board.span()),
        _ => (1, 0.0),
    };
    let rules = (HAS_VARIANTS && shown == Shown::PuzzlesAndRules).then(|| [board.rules()]);
    let side = |count| {
        let slots = Slots::new(frame, top, count);
        rules.as_ref().map_or(slots.side(), |rules| Legends::fitted(frame, &slots, rules).side)
    };
    // One or two puzzles may as well be large.
    let most = most.min(edition.items.len().next_power_of_two());
    let count = COUNTS.into_iter().find(|&count| count <= most && side(count) >= least_side);
    // Solutions need no more room than their puzzles.
    count.unwrap_or(1).max(edition.per_page.filter(|_| !edition.is_large()).unwrap_or(1))
}
