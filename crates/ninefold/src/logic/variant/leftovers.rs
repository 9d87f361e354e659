//! The rule of 45: whole units have a known total, so cages that nearly fit them give away the sum
//! of the cells that are left over inside ("innies") or that stick out ("outies").

use super::reasoner::{Cage, Leftover, Reasoner, Watch, about, placing, sift};
use crate::grid::units::{BOX, COLUMN, ROW};
use crate::logic::board::Board;
use crate::logic::step::Grounds;
use crate::logic::{Step, Technique};
use crate::solve::Set;

/// No more cells are left over in a sum that is of any use.
const MOST_CELLS: usize = 8;

/// Uses leftovers with up to `MOST_EMPTY` empty cells.
pub(super) fn find<const MOST_EMPTY: usize>(
    reasoner: &mut Reasoner<'_>,
    board: &Board,
) -> Option<Step> {
    let Reasoner { cages, sieves, leftovers, .. } = reasoner;
    leftovers.get_or_insert_with(|| all(board, cages)).iter_mut().find_map(|leftover| {
        let open = board.open(leftover.cells);
        if open.len() > MOST_EMPTY || !leftover.watch.has_news(board, open) {
            return None;
        }
        let Leftover { units, cells, total, is_inside, ref mut sieve, .. } = *leftover;
        let filled = board.sum(cells);
        let step = || {
            let technique = if is_inside { Technique::Innies } else { Technique::Outies };
            let whole = unit_total(board) * units.len() as i32;
            let grounds = Grounds::Leftover { whole, total, rest: total - filled };
            Step {
                units: units.iter().map(|unit| board.unit(unit.into())).collect(),
                ..about(board, technique, cells, grounds)
            }
        };
        if open.len() == 1 {
            return placing(board, open, total - filled, step());
        }
        let sieve = sieve.get_or_insert_with(|| sieves.of_sum(cells, total));
        sift(board, sieves, sieve, step)
    })
}

fn unit_total(board: &Board) -> i32 {
    (board.side() * (board.side() + 1) / 2) as i32
}

/// Those of few units come first.
fn all(board: &Board, cages: &[Cage<'_>]) -> Vec<Leftover> {
    let mut found: Vec<Leftover> = Vec::new();
    if cages.is_empty() {
        return found;
    }
    for (units, area) in areas(board) {
        let whole = unit_total(board) * units.len() as i32;
        // The cells and the total of the cages that lie inside, and of all that meet the area.
        let (mut inner, mut meeting) = ((Set::EMPTY, 0), (Set::EMPTY, 0));
        for cage in cages.iter().filter(|cage| cage.cells.meets(area)) {
            if cage.cells.is_within(area) && !cage.cells.meets(inner.0) {
                inner = (inner.0 | cage.cells, inner.1 + cage.total);
            }
            if !cage.cells.meets(meeting.0) {
                meeting = (meeting.0 | cage.cells, meeting.1 + cage.total);
            }
        }
        let innies = (!inner.0.is_empty()).then_some((area - inner.0, whole - inner.1, true));
        let outies =
            area.is_within(meeting.0).then_some((meeting.0 - area, meeting.1 - whole, false));
        for (cells, total, is_inside) in innies.into_iter().chain(outies) {
            if (1..=MOST_CELLS).contains(&cells.len()) && found.iter().all(|it| it.cells != cells) {
                let watch = Watch::default();
                found.push(Leftover { units, cells, total, is_inside, sieve: None, watch });
            }
        }
    }
    found
}

/// The units and the cells of each unit, each two regions that touch, and each run of lines.
fn areas(board: &Board) -> Vec<(Set, Set)> {
    let side = board.side();
    let mut singles = Vec::from_iter(board.units_in_scan_order());
    singles.sort_unstable();
    let singles = Vec::from_iter(singles.into_iter().map(|unit| {
        (Set::of(&[unit as u8]), board.cells_of(unit).map(|cell| cell as u8).collect::<Set>())
    }));
    let joined = |a: (Set, Set), b: &(Set, Set)| (a.0 | b.0, a.1 | b.1);
    let mut areas = Vec::with_capacity(side * (side + 5));
    areas.extend(singles.iter().rev().filter(|area| !area.1.is_empty()));
    let regions = &singles[board.units_of_kind(BOX)];
    for (at, region) in regions.iter().enumerate() {
        let mut beside = Set::EMPTY;
        region.1.for_each(|cell| {
            beside.insert(if usize::from(cell) % side + 1 < side { cell + 1 } else { cell });
            beside.insert(cell.checked_add(side as u8).unwrap_or(cell));
        });
        let later = regions[at + 1..].iter().filter(|other| other.1.meets(beside));
        areas.extend(later.map(|other| joined(*region, other)));
    }
    for length in 2..side {
        let runs = [ROW, COLUMN].map(|kind| singles[board.units_of_kind(kind)].windows(length));
        areas.extend(
            runs.into_iter().flatten().map(|run| run.iter().fold(Default::default(), joined)),
        );
    }
    areas
}
