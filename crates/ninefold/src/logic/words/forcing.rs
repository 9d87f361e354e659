//! The words of forcing chains: each link, and why the branches prove anything.

use super::joined;
use crate::logic::{Candidate, Inference, Step, Technique};
use crate::{Cell, Shape, Symbols};

impl Step {
    /// Why the branches of a chain prove anything.
    pub(super) fn moral(&self, symbols: &Symbols) -> String {
        let ends: Vec<_> = self.chains.iter().filter_map(|chain| chain.last()).collect();
        match (self.technique, &ends[..]) {
            (Technique::Cycle, _) => {
                "That leads back to the assumption, so either all of the chain \
                                      holds or the opposite of all of it. Each candidate to remove \
                                      clashes with a digit that is placed, whichever way it goes."
                    .into()
            }
            (_, [_]) => "The assumption leads to its own opposite, so it is false.".into(),
            (_, [one, other]) if one.holds != other.holds => {
                "These two ends contradict each other, so the assumption is false.".into()
            }
            _ => format!(
                "{}, so one of them is true, and each ends in the same: {}.",
                self.alternatives(symbols),
                joined(ends.first().map(|end| claim(end, symbols)), "and")
            ),
        }
    }

    /// Why the assumptions of several branches leave no other case.
    fn alternatives(&self, symbols: &Symbols) -> String {
        let mut assumptions = self.chains.iter().filter_map(|chain| chain.first());
        let all = match self.units.first() {
            _ if assumptions.any(|assumption| !assumption.holds) => "both cases".into(),
            Some(unit) => {
                format!("every place for {} in {unit}", self.digits_joined("or", symbols))
            }
            None => format!("every candidate of {}", joined(&self.cells, "and")),
        };
        format!("These assumptions cover {all}")
    }

    /// The pattern as a chain has left it.
    fn as_ground(&self, symbols: &Symbols) -> String {
        let (cells, digits) = (joined(&self.cells, "and"), self.digits_joined("and", symbols));
        let (homes, others) = self.units.split_at(self.units.len().div_ceil(2));
        let (homes, others) = (joined(homes, "and"), joined(others, "and"));
        match self.technique {
            Technique::NakedPair => format!("{cells} are now a naked pair of {digits} in {homes}"),
            Technique::HiddenPair => {
                format!("{cells} are now a hidden pair of {digits} in {homes}")
            }
            Technique::XWing => {
                format!("{digits} in {homes} is now only in {others}, an X-wing on {cells}")
            }
            _ => format!(
                "{digits} in {homes} is now only in {others}, at {}",
                joined(&self.cells, "or")
            ),
        }
    }
}

impl Inference {
    /// The link as one sentence that stands alone. `chain` is the one that it is a link of.
    pub fn describe(&self, chain: &[Self], symbols: &Symbols) -> String {
        let causes = joined(self.causes_in(chain).map(|cause| claim(cause, symbols)), "and");
        let outcome = self.outcome(chain, symbols);
        if causes.is_empty() {
            format!("Suppose {outcome}.")
        } else {
            format!("As {causes}, {outcome}.")
        }
    }

    /// What it claims, with its ground.
    fn outcome(&self, chain: &[Self], symbols: &Symbols) -> String {
        let ground = match &self.pattern {
            Some(pattern) => Some(pattern.as_ground(symbols)),
            None => last_one_left(self, &Vec::from_iter(self.causes_in(chain))),
        };
        claim(self, symbols) + &ground.map_or(String::new(), |ground| format!(" ({ground})"))
    }

    fn causes_in<'a>(&self, chain: &'a [Self]) -> impl Iterator<Item = &'a Self> {
        self.causes.iter().filter_map(|&cause| chain.get(cause))
    }
}

/// A chain link by link. A link that follows from the one before it alone does not repeat that.
pub(super) fn branch(chain: &[Inference], symbols: &Symbols) -> String {
    let mut sentences: Vec<String> = Vec::new();
    for (index, link) in chain.iter().enumerate() {
        match (&link.causes[..], sentences.last_mut()) {
            ([0], _) if index == 1 => {
                sentences.push(format!("Then {}.", link.outcome(chain, symbols)))
            }
            (&[cause], Some(sentence)) if cause + 1 == index => {
                let before_full_stop = sentence.len() - 1;
                sentence.insert_str(
                    before_full_stop,
                    &format!(", so {}", link.outcome(chain, symbols)),
                );
            }
            _ => sentences.push(link.describe(chain, symbols)),
        }
    }
    sentences.join(" ")
}

fn claim(link: &Inference, symbols: &Symbols) -> String {
    let Candidate { cell, digit } = link.candidate;
    format!("{cell} is {}{}", if link.holds { "" } else { "not " }, symbols.label(digit))
}

/// Of what a true link is the last one left, unless it is assumed. Chains are 9×9 only.
fn last_one_left(link: &Inference, causes: &[&Inference]) -> Option<String> {
    let cell = link.candidate.cell;
    let share = |key: fn(Cell) -> usize| causes.iter().all(|c| key(c.candidate.cell) == key(cell));
    let (row, column) = (share(Cell::row), share(Cell::column));
    let in_box = share(|cell| Shape::CLASSIC.box_at(cell.row() - 1, cell.column() - 1));
    if causes.is_empty() || !link.holds {
        None
    } else if row && column {
        Some("its last candidate".into())
    } else {
        let units = [(row, "row"), (column, "column"), (in_box, "box")];
        let units = units.into_iter().filter_map(|(is_shared, name)| is_shared.then_some(name));
        Some(format!("the last place in its {}", joined(units, "or")))
    }
}
