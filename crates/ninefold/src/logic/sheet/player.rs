//! The check of the players' techniques.

use super::Sheet;
use crate::logic::{Candidate, Inference, Step, Technique};
use crate::{Cell, DigitSet, Unit};

use Technique::*;

impl Sheet {
    pub(super) fn bears_out_players(&self, step: &Step) -> bool {
        let holds = match step.technique {
            RemotePair | Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle | WWing
            | XChain | XyChain | Aic | GroupedAic => {
                matches!(&step.chains[..], [chain] if self.alternates(chain, step))
            }
            SimpleColouring => self.is_colouring(step),
            HiddenRectangle => self.is_hidden_rectangle(step),
            SueDeCoq | AlsXz | AlsXyWing => self.sets_exclude(step),
            _ => self.is_finned_fish(step),
        };
        holds && step.placements.is_empty() && !step.eliminations.is_empty()
    }

    fn all_clash(&self, one: &[Candidate], other: &[Candidate]) -> bool {
        one.iter().all(|&one| other.iter().all(|&other| self.clash(one, other)))
    }

    /// Whether they include all candidates of a cell, or all places of a digit in a unit.
    fn has_a_true_one(&self, all: &[Candidate]) -> bool {
        let Candidate { cell, digit } = all[0];
        let has = |cell, digit| all.contains(&Candidate { cell, digit });
        let covers = |&unit: &Unit| self.places(unit, digit).iter().all(|&it| has(it, digit));
        self.at(cell).contains(digit)
            && (self.at(cell).iter().all(|digit| has(cell, digit))
                || self.units_of(cell).iter().any(covers))
    }

    fn alternates(&self, chain: &[Inference], step: &Step) -> bool {
        let node = |link: &Inference| {
            Vec::from_iter(link.cells().iter().map(|&cell| Candidate { cell, ..link.candidate }))
        };
        let nodes = Vec::from_iter(chain.iter().map(node));
        let (last, is_loop) = (nodes.len() - 1, nodes.len() % 2 == 1);
        let is_linked = |index: usize| match index % 2 {
            0 => self.has_a_true_one(&nodes[index..index + 2].concat()),
            _ => self.all_clash(&nodes[index], &nodes[index + 1]),
        };
        let mut either_ors = vec![[0, last]];
        if is_loop {
            either_ors = (1..last).step_by(2).map(|index| [index, index + 1]).collect();
        } else if step.technique == RemotePair {
            // The chain also holds for the other digit, as all its cells have the same two.
            either_ors.push([1, last - 1]);
        }
        let is_victim = |&removed: &Candidate| {
            either_ors
                .iter()
                .any(|ends| ends.iter().all(|&it| self.all_clash(&nodes[it], &[removed])))
        };
        chain.iter().enumerate().all(|(index, link)| link.holds == (index % 2 == 1))
            && (0..last).all(is_linked)
            && (!is_loop || nodes[0] == nodes[last])
            && (step.technique != RemotePair || step.digits.len() == 2)
            && step.eliminations.iter().all(is_victim)
    }

    fn is_colouring(&self, step: &Step) -> bool {
        let colours = &step.groups;
        let mut linked = vec![(colours[0][0], 0)];
        let mut next = 0;
        while let Some(&(one, colour)) = linked.get(next) {
            for &other in &colours[1 - colour] {
                if self.has_a_true_one(&[one, other]) && !linked.contains(&(other, 1 - colour)) {
                    linked.push((other, 1 - colour));
                }
            }
            next += 1;
        }
        let sees = |one, colour: &[Candidate]| colour.iter().any(|&other| self.clash(one, other));
        let is_victim = |&removed: &Candidate| {
            colours.iter().all(|colour| sees(removed, colour))
                || colours.iter().any(|it| it.contains(&removed) && it.iter().any(|&a| sees(a, it)))
        };
        linked.len() == colours.concat().len() && step.eliminations.iter().all(is_victim)
    }

    fn is_hidden_rectangle(&self, step: &Step) -> bool {
        let (&[corner, one, opposite, other], &[removed]) =
            (&step.cells[..], &step.eliminations[..])
        else {
            return false;
        };
        let kept = step.digits.iter().find(|&digit| digit != removed.digit).unwrap();
        let is_tied = |cell| {
            self.has_a_true_one(&[opposite, cell].map(|cell| Candidate { cell, digit: kept }))
        };
        let spans_two = |kind: usize| {
            let units = [corner, one, opposite, other].map(|cell| self.units_of(cell)[kind]);
            units.iter().all(|unit| units.iter().filter(|&it| it == unit).count() == 2)
        };
        self.at(corner) == step.digits
            && step.digits.iter().eq(DigitSet::from_iter([kept, removed.digit]).iter())
            && removed.cell == opposite
            && (0..3).all(spans_two)
            && is_tied(one)
            && is_tied(other)
    }

    fn is_finned_fish(&self, step: &Step) -> bool {
        let (bases, covers) = step.units.split_at(step.units.len() / 2);
        let (digit, fins) = (step.eliminations[0].digit, &step.groups[1]);
        let is_in = |units: &[Unit], cell| units.iter().any(|&unit| self.is_in(unit, cell));
        let mut places = bases.iter().flat_map(|&base| self.places(base, digit));
        places.all(|cell| is_in(covers, cell) != fins.contains(&Candidate { cell, digit }))
            && !fins.is_empty()
            && self.all_clash(fins, &step.eliminations)
            && step.eliminations.iter().all(|it| is_in(covers, it.cell) && !is_in(bases, it.cell))
    }

    /// Whether the cells of the pattern cannot be filled beside any candidate that it removes.
    fn sets_exclude(&self, step: &Step) -> bool {
        step.eliminations.iter().all(|&removed| !self.can_fill(&step.cells, &mut vec![removed]))
    }

    fn can_fill(&self, cells: &[Cell], chosen: &mut Vec<Candidate>) -> bool {
        let Some((&cell, rest)) = cells.split_first() else { return true };
        self.at(cell).iter().any(|digit| {
            let candidate = Candidate { cell, digit };
            if chosen.iter().any(|&other| self.clash(candidate, other)) {
                return false;
            }
            chosen.push(candidate);
            let fits = self.can_fill(rest, chosen);
            chosen.pop();
            fits
        })
    }
}
