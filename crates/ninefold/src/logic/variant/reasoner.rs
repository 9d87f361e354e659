//! The rules of one puzzle, prepared for reasoning.

use crate::grid::rules::Kind;
use crate::logic::board::{Board, bits};
use crate::logic::step::Grounds;
use crate::logic::{Step, Technique};
use crate::solve::{Set, Sieve, Sieves};
use crate::{Puzzle, Rule};

/// It serves one path, along which candidates only go. What is costly is made when first needed.
pub(in crate::logic) struct Reasoner<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) sieves: Sieves,
    pub(super) cages: Vec<Cage<'a>>,
    pub(super) clues: Vec<Clue<'a>>,
    pub(super) leftovers: Option<Vec<Leftover>>,
}

/// A killer cage with a total.
pub(super) struct Cage<'a> {
    pub rule: &'a Rule,
    pub cells: Set,
    pub total: i32,
    pub sieve: Option<Sieve>,
    /// One for each technique.
    pub watches: [Watch; 3],
}

/// Any other rule, or one part of it.
pub(super) struct Clue<'a> {
    pub rule: &'a Rule,
    pub sieve: Sieve,
    pub watch: Watch,
}

/// Cells whose total follows from that of some units.
pub(super) struct Leftover {
    /// By their numbers on the board.
    pub units: Set,
    pub cells: Set,
    pub total: i32,
    /// Whether the cells lie in the units, or stick out of them.
    pub is_inside: bool,
    pub sieve: Option<Sieve>,
    pub watch: Watch,
}

/// Spares a technique a second look at cells that have not changed.
#[derive(Clone, Copy, Default)]
pub(super) struct Watch(u64);

impl Watch {
    /// Candidates only go, so the sum of their masks falls with every change.
    pub fn has_news(&mut self, board: &Board, cells: Set) -> bool {
        let mut sum = 0;
        board.open(cells).for_each(|cell| sum += board.candidates(cell.into()));
        std::mem::replace(&mut self.0, sum) != sum && sum != 0
    }
}

impl<'a> Reasoner<'a> {
    pub fn new(puzzle: &'a Puzzle, board: &Board) -> Self {
        let layout = puzzle.layout();
        let mut sieves = Sieves::new(board.side(), board.peers());
        let (mut cages, mut clues) = (Vec::new(), Vec::new());
        for rule in puzzle.rules().iter().filter(|rule| !rule.is_lifted()) {
            let cells = Set::from_iter(rule.cells().iter().map(|it| it.index(layout.shape) as u8));
            match (rule.kind(), rule.numbers()) {
                (Kind::Killer, &[total]) if cells.len() == rule.cells().len() => {
                    cages.push(Cage {
                        rule,
                        cells,
                        total,
                        sieve: None,
                        watches: Default::default(),
                    });
                }
                // The board has these as units and peers.
                (Kind::Jigsaw | Kind::NoBoxes | Kind::AntiKnight | Kind::AntiKing, _)
                | (Kind::Diagonal | Kind::DiagonalUp | Kind::DiagonalDown, _)
                | (Kind::Windoku | Kind::Disjoint | Kind::ExtraRegion, _) => {}
                _ => {
                    let clue = |sieve| Clue { rule, sieve, watch: Watch::default() };
                    clues.extend(sieves.of_rule(layout, rule).into_iter().map(clue));
                }
            }
        }
        Self { puzzle, sieves, cages, clues, leftovers: None }
    }
}

/// `step` with what `sieve` removes, if it removes anything.
pub(super) fn sift(
    board: &Board,
    sieves: &Sieves,
    sieve: &Sieve,
    step: impl FnOnce() -> Step,
) -> Option<Step> {
    let lost = sieves.run(sieve, |cell| board.options(cell).0 as u16);
    removing(board, lost.into_iter().map(|(cell, digits)| (cell, digits.into())), step)
}

/// `step` with those of these digits as eliminations that are candidates, if any are.
pub(super) fn removing(
    board: &Board,
    lost: impl Iterator<Item = (u8, u64)>,
    step: impl FnOnce() -> Step,
) -> Option<Step> {
    let mut eliminations = Vec::new();
    for (cell, digits) in lost {
        let digits = bits(digits & board.candidates(cell.into()));
        eliminations.extend(digits.map(|digit| board.candidate(cell.into(), digit)));
    }
    (!eliminations.is_empty()).then(|| Step { eliminations, ..step() })
}

/// A step without an effect yet.
pub(super) fn about(board: &Board, technique: Technique, cells: Set, grounds: Grounds) -> Step {
    Step {
        cells: cells.iter().map(|cell| board.cell(cell.into())).collect(),
        grounds: Some(Box::new(grounds)),
        ..Step::new(technique, 0)
    }
}

/// `step` with `digit` put in the one cell of `open`. The placed digits are enough to see that.
pub(super) fn placing(board: &Board, open: Set, digit: i32, step: Step) -> Option<Step> {
    let (cell, digit) = (open.iter().next()?.into(), usize::try_from(digit - 1).ok()?);
    let placements = vec![board.candidate(cell, digit)];
    let is_candidate = bits(board.candidates(cell)).any(|own| own == digit);
    is_candidate.then_some(Step { placements, needs_candidates: false, ..step })
}
