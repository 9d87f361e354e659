//! Tells the map of a jigsaw's regions from a grid of digits.

use crate::format::model::mark::Mark;
use crate::format::model::row::Row;
use crate::grid::rules::{HAS_VARIANTS, MAX_SIDE};
use crate::grid::{Rule, Shape};

/// The jigsaw that `rows` draw, if they are its map.
pub fn of_rows(rows: &[Row]) -> Option<Rule> {
    let label = |mark: Mark| match mark {
        Mark::Character(c) => c.is_ascii_alphanumeric().then_some(c as usize),
        mark => mark.value(),
    };
    of_labels(&rows.iter().flat_map(Row::marks).map(label).collect::<Option<Vec<_>>>()?)
}

/// The jigsaw, if equal `labels` form connected regions of the right size, as the digits of no
/// puzzle or solution do. Mere rows or columns are no jigsaw.
pub fn of_labels<L: PartialEq>(labels: &[L]) -> Option<Rule> {
    let side = labels.len().isqrt();
    if !HAS_VARIANTS || side * side != labels.len() || !(Shape::MIN_SIDE..=MAX_SIDE).contains(&side)
    {
        return None;
    }
    let mut is_bent = false;
    for first in (0..labels.len()).filter(|&cell| !labels[..cell].contains(&labels[cell])) {
        let (mut region, mut done) = (vec![first], 0);
        while let Some(&cell) = region.get(done) {
            let left = (cell % side > 0).then(|| cell - 1);
            let right = (cell % side + 1 < side).then_some(cell + 1);
            for next in
                [left, right, cell.checked_sub(side), Some(cell + side)].into_iter().flatten()
            {
                if labels.get(next) == Some(&labels[first]) && !region.contains(&next) {
                    region.push(next);
                }
            }
            done += 1;
        }
        let count = labels.iter().filter(|&label| *label == labels[first]).count();
        if region.len() != side || count != side {
            return None;
        }
        is_bent |= region.iter().any(|cell| cell / side != first / side)
            && region.iter().any(|cell| cell % side != first % side);
    }
    is_bent.then(|| Rule::jigsaw(labels.iter().map(Some)))
}
