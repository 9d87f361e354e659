//! Where everything goes, for PDF, SVG and PNG alike.
//!
//! `plan` decides what each page holds. `frame` has the margins and the heads that all pages share,
//! and `grids` and `front` fill them.

mod frame;
mod front;
mod grids;
mod legends;
mod lines;
mod paging;
mod plan;
mod slots;

use frame::Frame;
use plan::{Leaf, Plan};

use super::board::Board;
use super::edition::{CAN_PUBLISH, Edition};
use super::font::Typesetter;
use super::item::Item;
use super::page::{Document, Page, Square};

pub fn book<'a>(edition: &'a Edition, setter: &'a Typesetter) -> Document<'a> {
    let frame = Frame::new(edition, setter);
    let Plan { leaves, bookmarks } = Plan::new(&frame);
    let contents = bookmarks.clone();
    let page = move |(index, leaf)| {
        let mut sheet = frame.sheet(index);
        match leaf {
            Leaf::Grids(grids) => grids.draw(&mut sheet),
            _ if !CAN_PUBLISH => {}
            Leaf::Title => front::title(&mut sheet),
            Leaf::Copyright => front::copyright(&mut sheet),
            Leaf::Contents(rows) => front::contents(&mut sheet, &contents[rows]),
            Leaf::Opening { name, numbers, rules } => {
                front::opening(&mut sheet, &name, numbers, &rules)
            }
            Leaf::Blank => {}
        }
        sheet.page
    };
    Document {
        width: edition.trim.width,
        height: edition.trim.height,
        title: &edition.title,
        author: edition.title_page().map_or("", |page| &page.author),
        bookmarks,
        pages: Box::new(leaves.into_iter().enumerate().map(page)),
    }
}

/// The item's solution if it has one, and else its puzzle.
pub fn cutout(item: &Item, setter: &Typesetter) -> Document<'static> {
    const CELL: f32 = 36.0;
    /// Half of the outer border lies outside the grid.
    const EDGE: f32 = 2.0;

    let (board, mut page) = (Board::new(&item.puzzle, setter, false), Page::default());
    let side = board.span() * CELL + 2.0 * EDGE;
    board.draw(&mut page, Square { x: 0.0, y: 0.0, side }.inset(EDGE), item.solution.as_ref());
    let pages = Box::new([page].into_iter());
    Document { width: side, height: side, title: "", author: "", bookmarks: Vec::new(), pages }
}
