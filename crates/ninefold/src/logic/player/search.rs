//! What the finders share: the board as sets of cells, and the bounds on their work.

use std::cell::Cell as Shared;

use super::cells::Cells;
use crate::logic::board::{Board, bits};
use crate::logic::{Candidate, Step, Technique};
use crate::solve::Session;
use crate::{DigitSet, GaveUp};

/// The work that one finder may do, in links followed or sets compared. It is counted, not timed,
/// so a hint is the same on every machine. Only large grids come near it.
const BUDGET: usize = 8_000_000;
const WORK_BETWEEN_CHECKS: usize = 20_000;

pub(super) type Finder = fn(&Search<'_>, Technique) -> Option<Step>;

pub(super) struct Search<'a> {
    pub board: &'a Board,
    /// The cells of each unit.
    pub units: Vec<Cells>,
    /// For each digit, the cells that may hold it.
    pub holders: Vec<Cells>,
    /// If set, only a step that removes this candidate will do.
    pub target: Option<Candidate>,
    peers: Vec<Cells>,
    session: Session<'a>,
    work: Shared<usize>,
    gave_up: Shared<Option<GaveUp>>,
}

/// Some empty cells of a unit, by position, with all their candidates.
#[derive(Clone, Copy)]
pub(super) struct Subset {
    pub positions: u64,
    pub digits: u64,
}

impl<'a> Search<'a> {
    pub fn new(session: Session<'a>, board: &'a Board) -> Self {
        let shape = board.shape();
        let mut units = vec![Cells::default(); shape.unit_count()];
        let mut holders = vec![Cells::default(); shape.side()];
        for cell in 0..shape.cell_count() {
            board.units_of(cell).into_iter().for_each(|unit| units[unit].insert(cell));
            bits(board.candidates(cell)).for_each(|digit| holders[digit].insert(cell));
        }
        let peers_of = |cell| {
            let [row, column, square] = board.units_of(cell);
            (units[row] | units[column] | units[square]) - Cells::only(cell)
        };
        let peers = (0..shape.cell_count()).map(peers_of).collect();
        let (work, gave_up) = Default::default();
        Self { board, units, holders, target: None, peers, session, work, gave_up }
    }

    /// Runs a finder on a fresh budget.
    pub fn run(&self, find: Finder, technique: Technique) -> Result<Option<Step>, GaveUp> {
        self.work.set(0);
        let step = find(self, technique);
        self.gave_up.take().map_or(Ok(step), Err)
    }

    /// Counts `work`, and tells whether the finder has to stop with what it has.
    pub fn is_spent_after(&self, work: usize) -> bool {
        let before = self.work.replace(self.work.get() + work);
        if before / WORK_BETWEEN_CHECKS != self.work.get() / WORK_BETWEEN_CHECKS
            && let Err(reason) = self.session.check_limits()
        {
            self.gave_up.set(Some(reason));
            self.work.set(BUDGET);
        }
        self.work.get() >= BUDGET
    }

    /// The cells that may hold `digit` and see all of `cells`.
    pub fn seeing(&self, cells: Cells, digit: usize) -> Cells {
        cells.iter().fold(self.holders[digit], |common, cell| common & self.peers[cell])
    }

    pub fn cells_at(&self, unit: usize, positions: u64) -> Cells {
        let mut cells = Cells::default();
        self.board.cells_at(unit, positions).for_each(|cell| cells.insert(cell));
        cells
    }

    /// The candidates of `cells` that are among `digits`.
    pub fn candidates(&self, cells: Cells, digits: u64) -> Vec<Candidate> {
        let mut found = Vec::new();
        for cell in cells.iter() {
            for digit in bits(self.board.candidates(cell) & digits) {
                found.push(self.board.candidate(cell, digit));
            }
        }
        found
    }

    /// The subsets of a unit's empty cells, the smallest first. A large grid gets only small ones.
    pub fn subsets(&self, unit: usize) -> Vec<Subset> {
        let most_cells = match self.board.side() {
            ..=9 => 8,
            10..=16 => 4,
            _ => 2,
        };
        let (mut subsets, mut next) = (vec![Subset { positions: 0, digits: 0 }], 0);
        while let Some(&Subset { positions, digits }) = subsets.get(next)
            && positions.count_ones() < most_cells
        {
            for position in bits(self.board.empty_positions(unit)).filter(|at| positions >> at == 0)
            {
                let added = self.board.candidates(self.board.member(unit, position));
                subsets
                    .push(Subset { positions: positions | 1 << position, digits: digits | added });
            }
            next += 1;
        }
        subsets.split_off(1)
    }

    /// A step that has no pattern yet, unless it would remove nothing that is wanted.
    pub fn step(&self, technique: Technique, removed: Vec<Candidate>) -> Option<Step> {
        if !self.target.map_or(!removed.is_empty(), |target| removed.contains(&target)) {
            return None;
        }
        let mut step = Step::new(technique, 0);
        for candidate in removed {
            if let Err(index) = step.eliminations.binary_search(&candidate) {
                step.eliminations.insert(index, candidate);
            }
        }
        Some(step)
    }

    /// `step` with a pattern that consists of these groups and lies in these units.
    pub fn with_groups(
        &self,
        mut step: Step,
        groups: Vec<Vec<Candidate>>,
        units: &[usize],
    ) -> Step {
        groups.iter().flatten().for_each(|&candidate| add_to_pattern(&mut step, candidate));
        Step { groups, units: units.iter().map(|&unit| self.board.unit(unit)).collect(), ..step }
    }
}

pub(super) fn add_to_pattern(step: &mut Step, Candidate { cell, digit }: Candidate) {
    step.digits.0 |= DigitSet::only(digit).0;
    if !step.cells.contains(&cell) {
        step.cells.push(cell);
    }
}
