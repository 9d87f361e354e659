//! For tests: a drawn board, and a plain check of a step on it that shares nothing with the finders.

mod chains;
mod player;

use super::technique::{players_own, variants_own};
use super::{Candidate, Inference, Step, Technique, candidates};
use crate::{Cell, DigitSet, Puzzle, Shape, Unit};

#[derive(Clone)]
pub(super) struct Sheet {
    shape: Shape,
    pub digits: Vec<u8>,
    candidates: Vec<DigitSet>,
}

impl Sheet {
    pub fn new(puzzle: &Puzzle) -> Self {
        let digits = puzzle.filled().digits().to_vec();
        Self { shape: puzzle.shape(), digits, candidates: candidates(puzzle) }
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminations.iter().for_each(|&removed| self.strike(removed));
        for &Candidate { cell, digit } in &step.placements {
            self.digits[cell.index(self.shape)] = digit;
            self.candidates[cell.index(self.shape)] = DigitSet::default();
            for peer in self.cells_where(|other| self.sees(cell, other)) {
                self.strike(Candidate { cell: peer, digit });
            }
        }
    }

    fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index(self.shape)].0 &= !DigitSet::only(digit).0;
    }

    fn at(&self, cell: Cell) -> DigitSet {
        self.candidates[cell.index(self.shape)]
    }

    fn digit(&self, cell: Cell) -> u8 {
        self.digits[cell.index(self.shape)]
    }

    fn cells_where(&self, is_wanted: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let all = (0..self.digits.len()).map(|index| Cell::at(index, self.shape));
        all.filter(|&cell| is_wanted(cell)).collect()
    }

    fn is_in(&self, unit: Unit, cell: Cell) -> bool {
        self.shape
            .units_of(cell.index(self.shape))
            .map(|it| Unit::at(it, self.shape))
            .contains(&unit)
    }

    fn units_of(&self, cell: Cell) -> [Unit; 3] {
        let home = self.shape.box_at(cell.row() - 1, cell.column() - 1);
        [Unit::Row(cell.row()), Unit::Column(cell.column()), Unit::Box(home + 1)]
    }

    fn sees(&self, cell: Cell, other: Cell) -> bool {
        cell != other && self.units_of(cell).iter().any(|&unit| self.is_in(unit, other))
    }

    pub fn places(&self, unit: Unit, digit: u8) -> Vec<Cell> {
        self.cells_where(|cell| self.is_in(unit, cell) && self.at(cell).contains(digit))
    }

    /// Whether all that the step says of the board is true.
    pub fn bears_out(&self, step: &Step) -> bool {
        use Technique::*;
        let Step { cells, digits, units, placements, eliminations, .. } = step;
        let held: DigitSet = cells.iter().flat_map(|&cell| self.at(cell).iter()).collect();
        let is_confined = |homes: &[Unit]| {
            let mut places = homes
                .iter()
                .flat_map(|&unit| digits.iter().flat_map(move |digit| self.places(unit, digit)));
            places.all(|place| cells.contains(&place))
        };
        let lies_in = |units: &[Unit]| {
            let mut all = cells.iter().chain(eliminations.iter().map(|removed| &removed.cell));
            all.all(|&cell| units.iter().any(|&unit| self.is_in(unit, cell)))
        };
        let leaves_single = |is_excluded: &dyn Fn(Cell) -> bool| {
            placements.iter().all(|placed| {
                let places = self.places(units[units.len() - 1], placed.digit);
                places.into_iter().filter(|&cell| !is_excluded(cell)).eq([placed.cell])
            })
        };
        let premises_hold = match step.technique {
            FullHouse => {
                self.cells_where(|cell| self.is_in(units[0], cell) && self.digit(cell) == 0)
                    == *cells
            }
            HiddenSingle => is_confined(units),
            NakedSingle => held == *digits,
            Pointing | Claiming | DirectPointing | DirectClaiming => {
                is_confined(&units[..1])
                    && lies_in(&units[1..2])
                    && leaves_single(&|cell| self.is_in(units[1], cell))
            }
            NakedPair | NakedTriple | NakedQuad => {
                held == *digits && cells.len() == digits.len() && lies_in(units)
            }
            HiddenPair | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple => {
                is_confined(units)
                    && cells.len() == digits.len()
                    && leaves_single(&|cell| cells.contains(&cell))
            }
            XWing | Swordfish | Jellyfish => {
                let (bases, covers) = units.split_at(units.len() / 2);
                is_confined(bases) && lies_in(covers)
            }
            XyWing | XyzWing => {
                let is_pincer =
                    |&cell: &Cell| self.sees(cells[0], cell) && self.at(cell).len() == 2;
                let is_victim = |removed: &Candidate| {
                    let holders =
                        cells.iter().filter(|&&cell| self.at(cell).contains(removed.digit));
                    cells[1..].iter().all(|&pincer| self.at(pincer).contains(removed.digit))
                        && holders.into_iter().all(|&cell| self.sees(cell, removed.cell))
                };
                held == *digits
                    && digits.len() == 3
                    && self.at(cells[1]) != self.at(cells[2])
                    && cells[1..].iter().all(is_pincer)
                    && eliminations.iter().all(is_victim)
            }
            UniqueRectangle | UniqueLoop => {
                cells.iter().all(|&cell| digits.0 & !self.at(cell).0 == 0)
            }
            Bug => self
                .cells_where(|cell| ![0, 2].contains(&self.at(cell).len()))
                .iter()
                .all(|cell| cells.contains(cell)),
            AlignedPair | AlignedTriple => {
                eliminations.iter().all(|&removed| !self.has_combination(cells, &[removed]))
            }
            Cycle | ForcingChain | Nishio | MultipleChains | DynamicChains | DynamicChainsPlus
            | NestedChains => {
                step.chains
                    .iter()
                    .all(|chain| chain[1..].iter().all(|link| self.follows(link, chain)))
                    && self.ends_prove(step)
            }
            Trial => true,
            players_own!() => self.bears_out_players(step),
            variants_own!() => false,
        };
        premises_hold
            && placements.iter().chain(eliminations).all(|it| self.at(it.cell).contains(it.digit))
            && step.needs_candidates != self.digits_show(step)
    }

    /// Whether the placed digits alone show the step.
    fn digits_show(&self, step: &Step) -> bool {
        if step.technique != Technique::HiddenSingle {
            return matches!(step.technique, Technique::FullHouse | Technique::Trial);
        }
        let placed = self.cells_where(|cell| step.digits.iter().eq([self.digit(cell)]));
        let is_open = |cell| self.digit(cell) == 0 && !placed.iter().any(|&it| self.sees(it, cell));
        self.cells_where(|cell| self.is_in(step.units[0], cell) && is_open(cell)) == step.cells
    }

    /// Whether the rest of `cells` can be filled beside `chosen`, leaving each other cell a digit.
    fn has_combination(&self, cells: &[Cell], chosen: &[Candidate]) -> bool {
        let fits = |cell: Cell, digit: u8| {
            !chosen.iter().any(|it| it.digit == digit && self.sees(it.cell, cell))
        };
        let Some(&cell) = cells.iter().find(|&&cell| chosen.iter().all(|it| it.cell != cell))
        else {
            let empty = self.cells_where(|cell| self.digit(cell) == 0);
            return empty
                .into_iter()
                .all(|cell| self.at(cell).iter().any(|digit| fits(cell, digit)));
        };
        let mut digits = self.at(cell).iter().filter(|&digit| fits(cell, digit));
        digits.any(|digit| {
            self.has_combination(cells, &[chosen, &[Candidate { cell, digit }]].concat())
        })
    }

    /// Whether the link follows from its causes alone.
    fn follows(&self, link: &Inference, chain: &[Inference]) -> bool {
        let (mut left, Candidate { cell, digit }) = (self.clone(), link.candidate);
        for cause in link.causes.iter().map(|&cause| &chain[cause]) {
            let Candidate { cell: other, digit: its_digit } = cause.candidate;
            if cause.holds {
                return !link.holds
                    && if digit == its_digit { self.sees(cell, other) } else { cell == other };
            }
            left.strike(cause.candidate);
        }
        if let Some(pattern) = &link.pattern {
            let displaces = |placed: &Candidate| placed.cell == cell && placed.digit != digit;
            let removes = pattern.eliminations.contains(&link.candidate)
                || pattern.placements.iter().any(displaces);
            return !link.holds && removes && left.bears_out(pattern);
        }
        let is_last_place = |&unit: &Unit| left.places(unit, digit) == [cell];
        link.holds
            && (left.at(cell).iter().eq([digit]) || self.units_of(cell).iter().any(is_last_place))
    }
}
