//! Two strong links of one digit: skyscraper, two-string kite, turbot fish and empty rectangle.

use super::links::{Links, Strong};
use super::search::Search;
use crate::grid::units::{BOX, COLUMN, ROW};
use crate::logic::{Step, Technique};

pub(super) fn find(search: &Search<'_>, technique: Technique) -> Option<Step> {
    let links = Links::new(search, technique == Technique::EmptyRectangle);
    let nodes = &links.nodes;
    for &first in nodes.iter().flat_map(|node| &node.strong) {
        let (start, joint) = (&nodes[first.from], &nodes[first.to]);
        if search.is_spent_after(joint.weak.len()) {
            break;
        }
        for &second in joint.weak.iter().flat_map(|&next| &nodes[next].strong) {
            let (next, end) = (&nodes[second.from], &nodes[second.to]);
            if next.digit == start.digit
                && start.seen.meets(&end.seen)
                && !(start.cells | joint.cells).meets(&(next.cells | end.cells))
                && name(&links, first, second) == Some(technique)
                && let Some(step) = search.step(technique, links.victims(first.from, second.to))
            {
                return Some(links.with_path(step, &[first, second], false));
            }
        }
    }
    None
}

/// What two strong links between single cells are called, by the kinds of their units and by
/// whether the cells that join them share a unit of each kind.
pub(in crate::logic) fn name_of_two_links(kinds: [usize; 2], joint: [bool; 3]) -> Technique {
    match kinds {
        [ROW, ROW] if joint[COLUMN] => Technique::Skyscraper,
        [COLUMN, COLUMN] if joint[ROW] => Technique::Skyscraper,
        [ROW, COLUMN] | [COLUMN, ROW] if joint[BOX] => Technique::TwoStringKite,
        _ => Technique::TurbotFish,
    }
}

fn name(links: &Links<'_>, first: Strong, second: Strong) -> Option<Technique> {
    let (search, board) = (links.search, links.search.board);
    let kinds = [first.unit? / board.side(), second.unit? / board.side()];
    let [start, joint, next, end] =
        [first.from, first.to, second.from, second.to].map(|node| &links.nodes[node]);
    let (units, far_units) = (board.units_of(next.cell?), board.units_of(end.cell?));
    let shared = units.map(|unit| joint.cells.is_within(&search.units[unit]));
    if start.cell.is_some() && joint.cell.is_some() {
        return Some(name_of_two_links(kinds, shared));
    }
    // The box's other places must lie in a line that runs beside the second link.
    let across = match kinds {
        [BOX, ROW] => COLUMN,
        [BOX, COLUMN] => ROW,
        _ => return None,
    };
    let beside = search.units[board.units_of(start.cells.iter().next()?)[kinds[1]]];
    let target = beside & search.units[far_units[across]];
    (shared[across] && !shared[BOX] && start.cells.is_within(&beside) && target.meets(&start.seen))
        .then_some(Technique::EmptyRectangle)
}
