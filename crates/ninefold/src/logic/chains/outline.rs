//! Which pattern a link rests on. A search finds very many, so it keeps only a few numbers of each,
//! and those of the chosen chain become steps.

use crate::DigitSet;
use crate::grid::units::BOX;
use crate::logic::board::{Board, bits};
use crate::logic::{Candidate, Step, Technique, fish, intersections, subsets};

/// `positions` are those of the pattern's cells in `source`, in `unit`, or in each of `bases`.
#[derive(Clone, Copy)]
pub(super) enum Outline {
    Intersection { source: usize, crossing: usize, positions: u64, digit: usize },
    HiddenPair { unit: usize, positions: u64, digits: u64 },
    NakedPair { unit: usize, positions: u64, digits: u64 },
    XWing { bases: [usize; 2], first_cover: usize, positions: u64, digit: usize },
}

impl Outline {
    /// The pattern as a step that removes `victim`. `board` is as it was before the chain.
    pub fn step(self, board: &Board, victim: Candidate) -> Step {
        let step = |(technique, tenths), homes: &[usize], others: &[usize], positions, digits| {
            let cells = homes.iter().flat_map(|&unit| board.cells_at(unit, positions));
            let cells = cells.filter(|&cell| board.candidates(cell) & digits != 0);
            Step {
                cells: cells.map(|cell| board.cell(cell)).collect(),
                digits: DigitSet(digits),
                units: homes.iter().chain(others).map(|&unit| board.unit(unit)).collect(),
                eliminations: vec![victim],
                ..Step::new(technique, tenths)
            }
        };
        match self {
            Self::Intersection { source, crossing, positions, digit } => {
                let kind = if board.units_of_kind(BOX).contains(&source) {
                    (Technique::Pointing, intersections::POINTING)
                } else {
                    (Technique::Claiming, intersections::CLAIMING)
                };
                step(kind, &[source], &[crossing], positions, 1 << digit)
            }
            Self::HiddenPair { unit, positions, digits } => {
                step((Technique::HiddenPair, subsets::HIDDEN_PAIR), &[unit], &[], positions, digits)
            }
            Self::NakedPair { unit, positions, digits } => {
                step((Technique::NakedPair, subsets::NAKED_PAIR), &[unit], &[], positions, digits)
            }
            Self::XWing { bases, first_cover, positions, digit } => {
                let covers = Vec::from_iter(bits(positions).map(|line| first_cover + line));
                step((Technique::XWing, fish::X_WING), &bases, &covers, positions, 1 << digit)
            }
        }
    }
}
