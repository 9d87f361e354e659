//! The words of an alternating chain: link by link, and in Eureka notation.

use super::joined;
use crate::logic::{Candidate, HAS_PLAYER, Inference, Step, Technique};
use crate::{Cell, Symbols};

impl Step {
    /// For a chain of the [player's style](crate::logic::Style::Player), its line of Eureka
    /// notation, such as `(4)r1c2 = (4)r1c7 - (4)r5c7 = (4)r5c3 => r2c3<>4`.
    ///
    /// `=` joins two claims of which at least one is true, and `-` two of which at most one is.
    pub fn eureka(&self, symbols: &Symbols) -> Option<String> {
        let chain = self.alternating_chain()?;
        if self.technique != Technique::RemotePair {
            return Some(notation(chain, &self.eliminations, symbols));
        }
        // The chain removes the digit of its ends, and with the two digits traded the other one.
        let both = chain[0].candidate.digit + chain[1].candidate.digit;
        let lines = self.digits.iter().filter_map(|own| {
            let victims = self.eliminations.iter().copied().filter(|it| it.digit == own);
            let traded = |link: &Inference| {
                let is_own = own == chain[0].candidate.digit;
                let digit = if is_own { link.candidate.digit } else { both - link.candidate.digit };
                Inference { candidate: Candidate { digit, ..link.candidate }, ..link.clone() }
            };
            let (chain, victims) =
                (Vec::from_iter(chain.iter().map(traded)), Vec::from_iter(victims));
            (!victims.is_empty()).then(|| notation(&chain, &victims, symbols))
        });
        Some(Vec::from_iter(lines).join("; "))
    }

    pub(super) fn alternating_chain(&self) -> Option<&[Inference]> {
        let chain = self.chains.first().filter(|_| HAS_PLAYER)?;
        chain.first()?.alternation.is_some().then_some(chain)
    }
}

fn notation(chain: &[Inference], victims: &[Candidate], symbols: &Symbols) -> String {
    let label = |digit| symbols.label(digit);
    let node =
        |link: &Inference| format!("({}){}", label(link.candidate.digit), merged(link.cells()));
    let strong_links = chain.chunks(2).map(|ends| match ends {
        [one, other] if one.cells() == other.cells() => {
            let [first, second] = [one, other].map(|link| label(link.candidate.digit));
            format!("({first}={second}){}", one.candidate.cell)
        }
        _ => Vec::from_iter(ends.iter().map(node)).join(" = "),
    });
    let removed = victims.iter().map(|it| format!("{}<>{}", it.cell, label(it.digit)));
    let (chain, removed) = (Vec::from_iter(strong_links), Vec::from_iter(removed));
    format!("{} => {}", chain.join(" - "), removed.join(", "))
}

/// Cells of one line, as `r1c45`. Past 9 the numbers take commas.
fn merged(cells: &[Cell]) -> String {
    let numbers = |number: fn(Cell) -> usize| {
        let mut all: Vec<String> = cells.iter().map(|&cell| number(cell).to_string()).collect();
        all.dedup();
        all.join(if all.iter().any(|number| number.len() > 1) { "," } else { "" })
    };
    format!("r{}c{}", numbers(Cell::row), numbers(Cell::column))
}

/// The whole chain, with a sentence for each strong link.
pub(super) fn walk(chain: &[Inference], symbols: &Symbols) -> String {
    let sentences = chain.chunks(2).enumerate().map(|(index, ends)| {
        let opening = if index == 0 { "Suppose" } else { "Then" };
        let outcomes = Vec::from_iter(ends.iter().map(|link| outcome(link, symbols)));
        format!("{opening} {}.", outcomes.join(if index == 0 { ". Then " } else { ", so " }))
    });
    Vec::from_iter(sentences).join(" ")
}

/// One link as a sentence that stands alone.
pub(super) fn sentence(link: &Inference, chain: &[Inference], symbols: &Symbols) -> String {
    match link.causes.first().and_then(|&cause| chain.get(cause)) {
        Some(cause) => format!("As {}, {}.", claim(cause, symbols), outcome(link, symbols)),
        None => format!("Suppose {}.", outcome(link, symbols)),
    }
}

fn outcome(link: &Inference, symbols: &Symbols) -> String {
    let claim = claim(link, symbols);
    match link.alternation.as_ref().and_then(|alternation| alternation.unit) {
        Some(unit) if link.cells().len() > 1 => format!("{claim} (the last places in {unit})"),
        Some(unit) => format!("{claim} (the last place in {unit})"),
        None if link.holds => format!("{claim} (its last candidate)"),
        None => claim,
    }
}

fn claim(link: &Inference, symbols: &Symbols) -> String {
    match link.cells() {
        _ if link.holds => affirmed(link, symbols),
        [cell] => format!("{cell} is not {}", symbols.label(link.candidate.digit)),
        cells => {
            format!("{} are not {}", joined(cells, "and"), symbols.label(link.candidate.digit))
        }
    }
}

/// That the digit of the link is in one of its cells.
pub(super) fn affirmed(link: &Inference, symbols: &Symbols) -> String {
    let one_of = if link.cells().len() > 1 { "one of " } else { "" };
    format!("{one_of}{} is {}", joined(link.cells(), "and"), symbols.label(link.candidate.digit))
}
