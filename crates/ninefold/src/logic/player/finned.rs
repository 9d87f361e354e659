//! Finned and sashimi fish: a fish but for some places in one box, its fins.
//!
//! Either a fin is true or the fish holds, so only the fish's victims in that box are certain. A
//! position in a line is the number of the line that crosses it there.

use super::cells::Cells;
use super::search::Search;
use crate::grid::units::{BOX, COLUMN, ROW};
use crate::logic::board::{bits, has_at_most};
use crate::logic::{Step, Technique};

use Technique::{FinnedSwordfish, FinnedXWing, SashimiJellyfish, SashimiSwordfish, SashimiXWing};

pub(super) fn find(search: &Search<'_>, technique: Technique) -> Option<Step> {
    let size = match technique {
        FinnedXWing | SashimiXWing => 2,
        FinnedSwordfish | SashimiSwordfish => 3,
        _ => 4,
    };
    let (board, side) = (search.board, search.board.side());
    for square in board.units_of_kind(BOX) {
        let lines = |kind: usize| {
            let cells = search.units[square].iter();
            cells.fold(0, |lines, cell| lines | 1 << (board.units_of(cell)[kind] % side))
        };
        for (base, cover) in [(ROW, COLUMN), (COLUMN, ROW)] {
            let (first_lines, in_box) = ([base * side, cover * side], [lines(base), lines(cover)]);
            for digit in (0..side).filter(|&digit| !has_at_most(board.places(square, digit), 1)) {
                let fish = Fish { search, technique, size, digit, square, first_lines, in_box };
                let open = (0..side).filter(|&line| fish.places(line) != 0);
                let step = fish.extend(open.fold(0, |lines, line| lines | 1 << line), 0, 0);
                if step.is_some() {
                    return step;
                }
            }
        }
    }
    None
}

struct Fish<'a> {
    search: &'a Search<'a>,
    technique: Technique,
    size: usize,
    digit: usize,
    /// The box of the fins.
    square: usize,
    /// The first unit of the bases' kind, and of the covers'.
    first_lines: [usize; 2],
    /// The lines of those two kinds that pass through the box.
    in_box: [u64; 2],
}

impl Fish<'_> {
    fn places(&self, base: usize) -> u64 {
        self.search.board.places(self.first_lines[0] + base, self.digit)
    }

    /// Adds `eligible` lines to `bases`, whose places outside the box need these `covers`.
    fn extend(&self, eligible: u64, bases: u64, covers: u64) -> Option<Step> {
        if bases.count_ones() as usize == self.size {
            let places = bits(bases).fold(0, |places, base| places | self.places(base));
            return self.complete(places & !covers, bases, covers);
        }
        if self.search.is_spent_after(eligible.count_ones() as usize) {
            return None;
        }
        bits(eligible).find_map(|base| {
            let in_box = if self.in_box[0] >> base & 1 == 1 { self.in_box[1] } else { 0 };
            let covers = covers | self.places(base) & !in_box;
            let lower = eligible & ((1 << base) - 1);
            has_at_most(covers, self.size).then(|| self.extend(lower, bases | 1 << base, covers))?
        })
    }

    /// Adds `eligible` lines to `covers` until there are enough.
    fn complete(&self, eligible: u64, bases: u64, covers: u64) -> Option<Step> {
        if covers.count_ones() as usize == self.size {
            return self.step(bases, covers);
        }
        bits(eligible).find_map(|cover| {
            self.complete(eligible & ((1 << cover) - 1), bases, covers | 1 << cover)
        })
    }

    fn step(&self, bases: u64, covers: u64) -> Option<Step> {
        let (search, digits) = (self.search, 1 << self.digit);
        let is_sashimi = bits(bases).any(|base| has_at_most(self.places(base) & covers, 1));
        if is_sashimi
            != matches!(self.technique, SashimiXWing | SashimiSwordfish | SashimiJellyfish)
            || bits(bases).all(|base| self.places(base) & !covers == 0)
        {
            return None;
        }
        let bases = bits(bases).map(|line| self.first_lines[0] + line);
        let mut units: Vec<usize> = bases.collect();
        units.extend(bits(covers).map(|line| self.first_lines[1] + line));
        let [bases, covers] = [&units[..self.size], &units[self.size..]].map(|lines| {
            lines.iter().fold(Cells::default(), |cells, &line| cells | search.units[line])
        });
        let victims = (covers & search.units[self.square]) - bases;
        let step = search.step(self.technique, search.candidates(victims, digits))?;
        let groups = [bases & covers, bases - covers].map(|cells| search.candidates(cells, digits));
        Some(search.with_groups(step, groups.into(), &units))
    }
}
