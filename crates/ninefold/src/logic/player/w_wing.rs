//! W-wing: two cells with the same two digits, which a strong link keeps from both taking one.

use super::links::{Links, Strong};
use super::search::Search;
use crate::logic::{Step, Technique};

pub(super) fn find(search: &Search<'_>, technique: Technique) -> Option<Step> {
    let links = Links::new(search, false);
    let nodes = &links.nodes;
    // The cells with two digits that would lose one of them to `node`.
    let wings = |node: usize| {
        let rivals =
            nodes[node].weak.iter().filter(move |&&it| nodes[it].digit == nodes[node].digit);
        rivals.flat_map(|&rival| &nodes[rival].strong).filter(|link| link.unit.is_none())
    };
    for &bridge in nodes.iter().flat_map(|node| &node.strong).filter(|link| link.unit.is_some()) {
        for one in wings(bridge.from).filter(|wing| wing.from != bridge.to) {
            if search.is_spent_after(nodes[bridge.to].weak.len()) {
                return None;
            }
            for &other in wings(bridge.to).filter(|wing| wing.from != bridge.from) {
                if one.to != other.to
                    && nodes[one.to].digit == nodes[other.to].digit
                    && let Some(step) = search.step(technique, links.victims(one.to, other.to))
                {
                    let first = Strong { from: one.to, to: one.from, unit: None };
                    return Some(links.with_path(step, &[first, bridge, other], false));
                }
            }
        }
    }
    None
}
