//! The words of forcing chains: each link, and why the branches prove anything.

use super::joined;
use crate::logic::{Candidate, Inference, Step, Technique};
use crate::{Cell, Shape, Symbols};

/// The inner chains that have been referred to. Each has its place here, plus one, as its number.
type Numbered<'a> = Vec<&'a Step>;

impl Step {
    /// The branches and the conclusion, and then each inner chain once.
    pub(super) fn chains_in_words(&self, symbols: &Symbols) -> String {
        let mut inner = Numbered::new();
        let (mut lines, mut told) = (self.lines(&mut inner, symbols), 0);
        while let Some(&step) = inner.get(told) {
            told += 1;
            lines
                .push(format!("Inner chain {told}: {}", step.lines(&mut inner, symbols).join(" ")));
        }
        lines.join("\n")
    }

    fn lines<'a>(&'a self, inner: &mut Numbered<'a>, symbols: &Symbols) -> Vec<String> {
        let branches = self.chains.iter().map(|chain| branch(chain, inner, symbols));
        branches.chain([self.conclusion(symbols)]).collect()
    }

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
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub fn describe(&self, chain: &[Self], symbols: &Symbols) -> String {
        if self.alternation.is_some() {
            return super::alternating::sentence(self, chain, symbols);
        }
        self.sentence(chain, &self.outcome(chain, None, symbols), symbols)
    }

    fn sentence(&self, chain: &[Self], outcome: &str, symbols: &Symbols) -> String {
        let causes = joined(self.causes_in(chain).map(|cause| claim(cause, symbols)), "and");
        if causes.is_empty() {
            format!("Suppose {outcome}.")
        } else {
            format!("As {causes}, {outcome}.")
        }
    }

    /// What it claims, with its ground.
    fn outcome<'a>(
        &'a self,
        chain: &[Self],
        inner: Option<&mut Numbered<'a>>,
        symbols: &Symbols,
    ) -> String {
        let ground = match (self.pattern.as_deref(), inner) {
            (Some(pattern), _) if pattern.chains.is_empty() => Some(pattern.as_ground(symbols)),
            (Some(step), Some(inner)) => {
                let place = inner.iter().position(|&known| known == step).unwrap_or_else(|| {
                    inner.push(step);
                    inner.len() - 1
                });
                Some(format!("by inner chain {}", place + 1))
            }
            (Some(_), None) => Some("by an inner chain".into()),
            (None, _) => last_one_left(self, &Vec::from_iter(self.causes_in(chain))),
        };
        claim(self, symbols) + &ground.map_or(String::new(), |ground| format!(" ({ground})"))
    }

    fn causes_in<'a>(&self, chain: &'a [Self]) -> impl Iterator<Item = &'a Self> {
        self.causes.iter().filter_map(|&cause| chain.get(cause))
    }
}

/// A chain link by link. A link that follows from the one before it alone does not repeat that.
fn branch<'a>(chain: &'a [Inference], inner: &mut Numbered<'a>, symbols: &Symbols) -> String {
    let mut sentences: Vec<String> = Vec::new();
    for (index, link) in chain.iter().enumerate() {
        let outcome = link.outcome(chain, Some(inner), symbols);
        match (&link.causes[..], sentences.last_mut()) {
            ([0], _) if index == 1 => sentences.push(format!("Then {outcome}.")),
            (&[cause], Some(sentence)) if cause + 1 == index => {
                let before_full_stop = sentence.len() - 1;
                sentence.insert_str(before_full_stop, &format!(", so {outcome}"));
            }
            _ => sentences.push(link.sentence(chain, &outcome, symbols)),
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
