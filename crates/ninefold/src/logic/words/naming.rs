//! The name that players have for a forcing chain or a cycle. Those are 9×9 only.

use crate::grid::units::{BOX, COLUMN, ROW};
use crate::logic::player::name_of_two_links;
use crate::logic::{Candidate, Step, Technique};
use crate::{DigitSet, Shape, Symbols};

use super::joined;

/// A sentence such as "This chain is a skyscraper on 4.", if the chain is such a pattern.
pub(super) fn sentence(step: &Step, symbols: &Symbols) -> Option<String> {
    let chain = step.chains.first()?;
    let all: Vec<Candidate> = chain.iter().map(|link| link.candidate).collect();
    // The part that goes from a false claim to a true one, so that each pair is a strong link.
    let path = match (step.technique, chain.first()?.holds) {
        (Technique::Cycle, _) => [&all[1..], &all[..1]].concat(),
        (Technique::ForcingChain, true) => all.get(1..all.len() - 1)?.to_vec(),
        (Technique::ForcingChain, false) => all.get(2..)?.to_vec(),
        _ => return None,
    };
    let is_open = step.technique == Technique::ForcingChain;
    let digits: DigitSet = path.iter().map(|candidate| candidate.digit).collect();
    let in_cell: Vec<bool> = path.chunks_exact(2).map(|it| it[0].cell == it[1].cell).collect();
    let keeps_digits = path.get(1..)?.chunks_exact(2).all(|weak| weak[0].digit == weak[1].digit);
    let joins_one_digit = keeps_digits && path[0].digit == path[path.len() - 1].digit;
    let name = match (digits.len(), &in_cell[..]) {
        (1, [_, _]) if is_open => two_links(&path),
        (1, _) => "an X-chain",
        _ if !joins_one_digit => return None,
        (2, [true, false, true]) => "a W-wing",
        _ if in_cell.contains(&false) => return None,
        (2, _) => "a remote pair",
        _ => return Some("This chain is an XY-chain.".into()),
    };
    let digits = joined(digits.iter().map(|digit| symbols.label(digit)), "and");
    Some(format!("This chain is {name} on {digits}."))
}

fn two_links(path: &[Candidate]) -> &'static str {
    let shared = |first: usize| {
        let [one, other] = [path[first], path[first + 1]]
            .map(|candidate| Shape::CLASSIC.units_of(candidate.cell.index(Shape::CLASSIC)));
        [ROW, COLUMN, BOX].map(|kind| one[kind] == other[kind])
    };
    // Pointing has been tried, so a box's two places in one line are that line's only ones too.
    let kind = |first| shared(first).iter().position(|&is_shared| is_shared).unwrap_or(BOX);
    match name_of_two_links([kind(0), kind(2)], shared(1)) {
        Technique::Skyscraper => "a skyscraper",
        Technique::TwoStringKite => "a two-string kite",
        _ => "a turbot fish",
    }
}

#[test]
fn a_forcing_chain_is_named_by_its_inner_links() {
    let named = |claims: &[(usize, usize, u8)]| {
        let link = |(index, &(row, column, digit)): (usize, &(usize, usize, u8))| {
            let cell = crate::Cell::at(9 * (row - 1) + column - 1, Shape::CLASSIC);
            crate::logic::Inference {
                candidate: Candidate { cell, digit },
                holds: index % 2 == 0,
                causes: Vec::from_iter(index.checked_sub(1)),
                pattern: None,
                alternation: None,
            }
        };
        let chain = claims.iter().chain(&claims[..1]).enumerate().map(link).collect();
        let step = Step { chains: vec![chain], ..Step::new(Technique::ForcingChain, 66) };
        let puzzle = crate::Puzzle::new(Shape::CLASSIC, &[0; 81]).unwrap();
        sentence(&step, puzzle.givens().symbols()).unwrap_or_default()
    };
    let towers = [(4, 8, 8), (5, 9, 8), (5, 1, 8), (9, 1, 8), (9, 8, 8)];
    assert_eq!(named(&towers), "This chain is a skyscraper on 8.");
    let kite = [(4, 8, 5), (3, 8, 5), (3, 4, 5), (2, 6, 5), (4, 6, 5)];
    assert_eq!(named(&kite), "This chain is a two-string kite on 5.");
    let wing = [(2, 9, 5), (2, 2, 5), (2, 2, 8), (3, 2, 8), (3, 9, 8), (9, 9, 8), (9, 9, 5)];
    assert_eq!(named(&wing), "This chain is a W-wing on 5 and 8.");
}
