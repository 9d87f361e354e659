//! Simple colouring: the two places of a digit in a unit get opposite colours, and so on from them.
//! One colour is true throughout.

use super::cells::Cells;
use super::search::Search;
use crate::logic::{Step, Technique};

pub(super) fn find(search: &Search<'_>, technique: Technique) -> Option<Step> {
    for digit in 0..search.board.side() {
        let mut uncoloured = search.holders[digit];
        while let Some(first) = uncoloured.iter().next() {
            let colours = colours_from(search, first, digit);
            uncoloured = uncoloured - colours[0] - colours[1];
            let seen = colours.map(|colour| {
                let seen_by = |cell| search.seeing(Cells::only(cell), digit);
                colour.iter().fold(Cells::default(), |seen, cell| seen | seen_by(cell))
            });
            // A colour that sees itself is false. Otherwise a cell that sees both colours is.
            let victims = match (0..2).find(|&colour| seen[colour].meets(&colours[colour])) {
                Some(colour) => colours[colour],
                None => seen[0] & seen[1],
            };
            if let Some(step) = search.step(technique, search.candidates(victims, 1 << digit)) {
                let groups = colours.map(|colour| search.candidates(colour, 1 << digit));
                return Some(search.with_groups(step, groups.into(), &[]));
            }
        }
    }
    None
}

fn colours_from(search: &Search<'_>, first: usize, digit: usize) -> [Cells; 2] {
    let (board, mut colours) = (search.board, [Cells::only(first), Cells::default()]);
    let mut pending = vec![(first, 0)];
    while let Some((cell, colour)) = pending.pop() {
        for unit in board.units_of(cell) {
            let places = board.places(unit, digit);
            for other in board.cells_at(unit, places).filter(|_| places.count_ones() == 2) {
                if !colours.iter().any(|colour| colour.contains(other)) {
                    colours[1 - colour].insert(other);
                    pending.push((other, 1 - colour));
                }
            }
        }
    }
    colours
}
