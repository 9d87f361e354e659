//! Naked and hidden pairs: when two groups have two members each, and those lie in the same two
//! *hosts*, the rest of both hosts is eliminated. Either the groups are cells and the hosts are
//! digits of a unit, or the other way round.
//!
//! They save about a third of the conflicts on hard puzzles. Larger subsets and X-wings cost
//! as much to find as they save.

use std::mem;
use std::ops::Range;

use super::bits;
use super::board::{Board, Reason};
use super::groups::{Group, Groups, Seat};
use super::tuning::Tuning;
use crate::grid::units::UNITS_PER_CELL;

/// The work of finding the groups of an assignment, and of seeking a partner in one pair of hosts.
const SCAN_COST: u64 = 4;
const SEEK_COST: u64 = 20;

#[derive(Clone)]
pub(super) struct Pairs {
    /// A bit for each group to examine: all at first, and then those that have shrunk to two.
    suspects: Vec<u64>,
    conflicts: u64,
    /// The numbers of conflicts at which pairs are sought.
    season: Range<u64>,
}

impl Pairs {
    pub fn new(groups: &Groups, tuning: &Tuning) -> Self {
        let count = groups.group_count();
        let ones = |first: usize| u64::MAX >> (64 - (count - first).min(64));
        let suspects = (0..count).step_by(64).map(ones).collect();
        Self {
            suspects,
            conflicts: 0,
            season: tuning.conflicts_before_pairs..tuning.conflicts_ending_pairs,
        }
    }

    pub fn count_conflict(&mut self) {
        self.conflicts += 1;
    }

    /// Makes the eliminations that the trail from `start` on has made possible. No single may be
    /// queued.
    pub fn propagate(&mut self, start: usize, board: &mut Board) {
        if !self.season.contains(&self.conflicts) {
            return;
        }
        let news = &board.trail()[start..];
        for lit in news {
            for &Seat { group, .. } in board.groups().seats(lit.var()) {
                let is_suspect = u64::from(has_two(board.mask(group)));
                self.suspects[group.index() / 64] |= is_suspect << (group.index() % 64);
            }
        }
        board.ticks += SCAN_COST * news.len() as u64 + self.suspects.len() as u64;
        for (index, word) in self.suspects.iter_mut().enumerate() {
            bits(mem::take(word)).for_each(|bit| examine(Group::new(64 * index + bit), board));
        }
    }
}

/// Not every target can count bits quickly.
fn has_two(mask: u64) -> bool {
    let rest = mask & mask.wrapping_sub(1);
    (rest != 0) & (rest & rest.wrapping_sub(1) == 0)
}

fn examine(group: Group, board: &mut Board) {
    if !has_two(board.mask(group)) {
        return;
    }
    if group.index() < board.groups().cell_count() {
        (1..=UNITS_PER_CELL).for_each(|host_seat| seek_partner(group, 0, host_seat, board));
    } else {
        let seats = board.groups().seats(board.groups().member(group, 0));
        let own_seat = seats.iter().position(|seat| seat.group == group);
        seek_partner(group, own_seat.expect("a member has a seat in its group"), 0, board);
    }
}

/// Looks for a second group with the same hosts, and clears those if there is one.
#[inline(always)]
fn seek_partner(group: Group, own_seat: usize, host_seat: usize, board: &mut Board) {
    board.ticks += SEEK_COST;
    let groups = board.groups();
    let seat_of = |group: Group, position: usize, number: usize| {
        groups.seats(groups.member(group, position))[number]
    };
    // Members are in order of digit or of cell, so partners list their hosts in the same order.
    let host_seats = |group: Group| {
        let mask = board.mask(group);
        [mask.trailing_zeros(), mask.ilog2()].map(|at| seat_of(group, at as usize, host_seat))
    };
    let own = host_seats(group);
    let hosts = own.map(|seat| seat.group);
    let partner = bits(board.mask(hosts[0]) & !own[0].bit())
        .map(|position| seat_of(hosts[0], position, own_seat).group)
        .filter(|&other| has_two(board.mask(other)) && other != group)
        .map(|other| (other, host_seats(other)))
        .find(|(_, seats)| seats.map(|seat| seat.group) == hosts);
    let Some((partner, theirs)) = partner else { return };
    for (ours, theirs) in own.into_iter().zip(theirs) {
        for position in bits(board.mask(ours.group) & !ours.bit() & !theirs.bit()) {
            let var = board.groups().member(ours.group, position);
            board.assign(var.eliminated(), Reason::Pair { groups: [group, partner], hosts });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Learner;
    use super::super::groups::Numbering;
    use super::super::singles::Sweep;
    use super::*;
    use crate::Shape;

    /// How many candidates the pairs leave in each cell of the first row of an otherwise empty grid.
    fn sizes_after_pairs(first_row: [u64; 9]) -> [u32; 9] {
        let marks = first_row.into_iter().chain([0x1ff; 72]);
        let mut singles = Learner::new(9, Shape::CLASSIC.units(), marks).singles;
        while matches!(singles.sweep(&mut 0), Sweep::Progress) {}
        let mut numbering = Numbering::new(&singles);
        let groups = (0..1000).find_map(|_| numbering.step(&singles, &mut 0)).unwrap();
        let mut pairs =
            Pairs::new(&groups, &Tuning { conflicts_before_pairs: 0, ..Tuning::DEFAULT });
        let mut board = Board::new(groups);
        pairs.propagate(0, &mut board);
        std::array::from_fn(|cell| board.mask(Group::new(cell)).count_ones())
    }

    #[test]
    fn a_naked_pair_clears_the_other_cells() {
        let mut row = [0x1ff; 9];
        (row[0], row[4]) = (0b11, 0b11);
        assert_eq!(sizes_after_pairs(row), [2, 7, 7, 7, 2, 7, 7, 7, 7]);
    }

    #[test]
    fn a_hidden_pair_clears_its_own_cells() {
        let mut row = [0x1fc; 9];
        (row[0], row[4]) = (0x1ff, 0x1ff);
        assert_eq!(sizes_after_pairs(row), [2, 7, 7, 7, 2, 7, 7, 7, 7]);
    }
}
