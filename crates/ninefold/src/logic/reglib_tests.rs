//! The finders against HoDoKu's regression library, and against cases of our own in its form.
//!
//! A case is a line `:CODE:DIGITS:GRID:DELETED:ELIMINATIONS:PLACEMENTS:`, where `436` stands for the
//! digit 4 in r3c6. HoDoKu's techniques are wider than those of the scale, which [`Excuse`] lists.

use std::collections::BTreeMap;

use super::board::{Board, bits};
use super::cell_set::{UNITS, cells_where, contains};
use super::{Step, bug, fish, intersections, loops, singles, subsets, wings};
use crate::testing::public_set;

type Finder = fn(&Board) -> Option<Step>;

fn finder(code: &str) -> Option<Finder> {
    Some(match code {
        "0000" => singles::full_house,
        "0002" => singles::hidden,
        "0003" => singles::naked,
        "0100" | "0101" => intersections::find,
        "0110" | "0200" => subsets::naked::<2>,
        "0111" | "0201" => subsets::naked::<3>,
        "0202" => subsets::naked::<4>,
        "0210" => subsets::hidden::<2>,
        "0211" => subsets::hidden::<3>,
        "0212" => subsets::hidden::<4>,
        "0300" => fish::find::<2>,
        "0301" => fish::find::<3>,
        "0302" => fish::find::<4>,
        "0600" | "0601" | "0602" | "0603" | "0604" => loops::find,
        "0610" => bug::find,
        "0800" => wings::xy,
        "0801" => wings::xyz,
        _ => return None,
    })
}

/// A condition of the scale that rules a case out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Excuse {
    /// A naked subset of `k` needs `2k` empty cells in its unit, and a hidden one more than that.
    FewEmptyCells,
    /// Every cell of a loop must have both of its digits.
    MissingCandidates,
    /// Loops are sorted by value, and a type 4 of the same digits comes before this type 3.
    LowerValueFirst,
}

pub(super) struct Case<'a> {
    pub code: &'a str,
    pub variant: &'a str,
    digits: u64,
    pub board: Board,
    /// As cells and digits, both from 0.
    pub eliminations: Vec<(usize, usize)>,
    placements: Vec<(usize, usize)>,
}

impl<'a> Case<'a> {
    pub fn parse(line: &'a str) -> Self {
        let fields: Vec<&str> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        let numbers = |text: &str| text.bytes().map(|byte| usize::from(byte - b'1')).collect();
        let candidates = |field: &str| -> Vec<_> {
            let triples = field.split_whitespace().map(numbers);
            triples.map(|triple: Vec<_>| (9 * triple[1] + triple[2], triple[0])).collect()
        };
        let mut board = Board::new(&fields[3].replace('+', "").parse().unwrap());
        candidates(fields[4]).into_iter().for_each(|(cell, digit)| board.eliminate(cell, digit));
        let digits = numbers(fields[2]).into_iter().fold(0, |digits, digit| digits | 1 << digit);
        let (eliminations, placements) = (candidates(fields[5]), candidates(fields[6]));
        Self { code, variant, digits, board, eliminations, placements }
    }

    /// The expected eliminations and placements that no step makes.
    fn missed_by(&self, finder: Finder) -> Vec<(usize, usize)> {
        let mut missed = [&self.eliminations[..], &self.placements].concat();
        // An earlier pattern can spoil the case's. Clearing one of its cells takes it away, and
        // creates no naked subset or wing.
        let may_isolate = matches!(&self.code[..3], "011" | "020" | "080");
        let cleared = (0..81).filter(|_| may_isolate).map(|cell| {
            let mut board = self.board.clone();
            bits(board.candidates(cell)).for_each(|digit| board.eliminate(cell, digit));
            board
        });
        for mut board in std::iter::once(self.board.clone()).chain(cleared) {
            while let Some(step) = finder(&board).filter(|_| !missed.is_empty()) {
                board.apply(&step);
                let made =
                    if self.placements.is_empty() { step.eliminations } else { step.placements };
                missed.retain(|&(cell, digit)| !made.contains(&board.candidate(cell, digit)));
            }
        }
        missed
    }

    /// Why the scale does not make the expected elimination in `cell`.
    fn excuse(&self, cell: usize) -> Option<Excuse> {
        let size = self.digits.count_ones();
        let empty = cells_where(&self.board, |digits| digits != 0);
        let is_cramped = |members: u128, least_empty: u32| {
            let holds_subset =
                |unit: &&u128| contains(**unit, cell) && (**unit & members).count_ones() == size;
            let roomiest =
                UNITS.iter().filter(holds_subset).map(|u| (u & empty).count_ones()).max();
            roomiest.is_some_and(|count| count < least_empty).then_some(Excuse::FewEmptyCells)
        };
        match self.code {
            "0110" | "0111" | "0200" | "0201" | "0202" => is_cramped(
                empty & cells_where(&self.board, |own| own & !self.digits == 0),
                2 * size,
            ),
            "0210" | "0211" | "0212" => {
                is_cramped(cells_where(&self.board, |own| own & self.digits != 0), 2 * size + 1)
            }
            _ if self.code.starts_with("060") && self.variant == "2" => {
                Some(Excuse::MissingCandidates)
            }
            "0602" => loops::find(&self.board)
                .filter(|step| step.score.0 == 45 && step.digits.0 == self.digits)
                .map(|_| Excuse::LowerValueFirst),
            _ => None,
        }
    }
}

/// How many cases are found, and how many have each excuse. Any other case is a failure.
fn tally(text: &str) -> Vec<(Option<Excuse>, usize)> {
    let (mut tally, mut failures) = (BTreeMap::new(), Vec::new());
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let Some(finder) = line[1..].split([':', '-']).next().and_then(finder) else { continue };
        let case = Case::parse(line);
        if case.variant == "x" {
            assert_eq!(finder(&case.board), None, "{line}");
            continue;
        }
        let missed = case.missed_by(finder);
        match missed.iter().map(|&(cell, _)| case.excuse(cell)).collect::<Option<Vec<_>>>() {
            Some(excuses) => *tally.entry(excuses.first().copied()).or_insert(0) += 1,
            None => failures.push(format!("{line} misses {missed:?}")),
        }
    }
    assert!(failures.is_empty(), "{tally:?}\n{}", failures.join("\n"));
    Vec::from_iter(tally)
}

#[test]
fn our_own_cases_are_found() {
    assert_eq!(tally(include_str!("samples/techniques.txt")), [(None, 17)]);
}

#[test]
#[ignore = "needs the public sets in NINEFOLD_SETS"]
fn the_cases_of_our_techniques_are_found_unless_the_scale_excludes_them() {
    let expected = [
        (None, 430),
        (Some(Excuse::FewEmptyCells), 40),
        (Some(Excuse::MissingCandidates), 22),
        (Some(Excuse::LowerValueFirst), 6),
    ];
    assert_eq!(tally(&public_set("rating/reglib-1.3.txt")), expected);
}
