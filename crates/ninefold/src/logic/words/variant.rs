//! The words for the steps that only variants have.

use super::joined;
use crate::grid::rules::{Cells, Numbers};
use crate::logic::step::Grounds;
use crate::logic::{Step, Technique};
use crate::{DigitSet, Rule, Symbols, Unit};

/// So many sets of digits are listed.
const MOST_SETS: usize = 8;

/// Where to look, and for what.
pub(super) fn nudge(step: &Step, focus: Unit) -> String {
    use Technique::*;
    let place = match step.grounds.as_deref() {
        Some(Grounds::Cage { rule, .. }) => format!("at the cage of {} in {focus}", total(rule)),
        Some(Grounds::Clue { rule, .. }) if rule.cells().is_empty() => {
            return format!("Look in {focus} for digits that break the {}.", rule.title());
        }
        Some(Grounds::Clue { rule, .. }) => format!("at the {} in {focus}", rule.title()),
        Some(Grounds::Leftover { .. }) => format!("at the cages of {}", area(&step.units)),
        None => format!("in {focus}"),
    };
    let sought = match step.technique {
        CageRemainder => "the digit that completes its total",
        CageSets => "the sets of digits that make its total",
        CageArrangement => "the ways to share out its digits",
        CageDigit => "a digit that it cannot do without",
        Innies => "the sum of the cells that they leave over",
        Outies => "the sum of the cells that stick out",
        LockedDigit => "a digit whose places are all seen by another cell",
        ThermoBounds => "digits that are too low or too high",
        ArrowSum => "the sums that it can make",
        _ => "digits that it rules out",
    };
    format!("Look {place} for {sought}.")
}

pub(super) fn reason(step: &Step, symbols: &Symbols) -> String {
    let digits = step.digits_joined("and", symbols);
    match step.grounds.as_deref() {
        Some(Grounds::Cage { rule, rest, sets }) => cage(step, rule, *rest, sets, symbols),
        Some(Grounds::Clue { rule, side }) => clue(step, rule, *side, symbols),
        Some(&Grounds::Leftover { whole, total, rest }) => leftover(step, whole, total, rest),
        None => format!(
            "In {}, {digits} fits only in {}. A cell that must differ from all of those cannot hold it.",
            area(&step.units),
            joined(&step.cells, "or")
        ),
    }
}

fn total(rule: &Rule) -> i32 {
    rule.numbers()[0]
}

fn cage(step: &Step, rule: &Rule, rest: i32, sets: &[DigitSet], symbols: &Symbols) -> String {
    let name = format!("cage of {} at {}", total(rule), joined(rule.cells().iter().min(), "and"));
    let filled = total(rule) - rest;
    if step.technique == Technique::CageRemainder {
        return match filled {
            0 => format!("The {name} has only one cell."),
            _ => format!("The {name} has {filled} so far, which leaves {rest} for its last cell."),
        };
    }
    let sum = |set: &DigitSet| Vec::from_iter(set.iter().map(|it| it.to_string())).join("+");
    let ways = match sets.len() {
        ..=MOST_SETS => format!("only as {}", joined(sets.iter().map(sum), "or")),
        count => format!("with only {count} sets of digits"),
    };
    let sets = match filled {
        0 => format!("With its candidates, the {name} can be made {ways}."),
        _ => format!("The {name} still needs {rest}, which its candidates make {ways}."),
    };
    match step.technique {
        Technique::CageDigit => format!(
            "{sets} So it holds {}, which fits only in {}.",
            step.digits_joined("and", symbols),
            joined(&step.cells, "or")
        ),
        Technique::CageArrangement => {
            format!("{sets} Some candidates leave the other cells no way to complete a set.")
        }
        _ => sets,
    }
}

fn leftover(step: &Step, whole: i32, total: i32, rest: i32) -> String {
    let (area, cells) = (area(&step.units), joined(&step.cells, "and"));
    let (them, make) = (
        if step.units.len() == 1 { "it" } else { "them" },
        match step.cells.len() {
            1 => "is",
            _ => "make",
        },
    );
    let cages = match step.technique {
        Technique::Innies => format!("The cages inside {them} make {}", whole - total),
        _ => format!("The cages that cover {them} make {}", whole + total),
    };
    let place = if step.technique == Technique::Innies { "left over" } else { "sticking out" };
    let mut said = format!(
        "The digits of {area} add up to {whole}. {cages}, so {cells}, {place}, {make} {total}."
    );
    if rest != total {
        said += &format!(" With {} in place, that leaves {rest}.", total - rest);
    }
    if step.placements.is_empty() {
        said += " Some candidates cannot be part of that sum.";
    }
    said
}

fn clue(step: &Step, rule: &Rule, side: usize, symbols: &Symbols) -> String {
    let holds = |at: usize| {
        let (cell, options) = (step.cells[at], step.key_digits[at]);
        let digits = joined(options.iter().map(|it| symbols.label(it)), "or");
        match options.len() {
            1 => format!("{cell} is {digits}"),
            count if count == side => format!("{cell} can be any digit"),
            _ => format!("{cell} can be {digits}"),
        }
    };
    let statement = match rule.kind().arguments() {
        (Numbers::Weighted, _) | (_, Cells::FromOutside | Cells::Slant) => {
            format!("{} This one is {}.", rule.statement(side), total(rule))
        }
        _ => rule.statement(side),
    };
    match (step.technique, rule.cells(), &step.cells[..]) {
        (Technique::ThermoBounds, [bulb, .., tip], _) => format!(
            "The digits rise along the thermo from {bulb} to {tip}. So each is above the lowest \
             candidate of the cell before it, and below the highest of the cell after it."
        ),
        (Technique::ArrowSum, [circle, shaft @ ..], cells) => {
            let is_left = |&digit: &u8| {
                !step.eliminations.iter().any(|it| (it.cell, it.digit) == (*circle, digit))
            };
            let before = cells.iter().zip(&step.key_digits).find(|it| it.0 == circle);
            let sums =
                Vec::from_iter(before.into_iter().flat_map(|it| it.1.iter()).filter(is_left));
            let range = match sums[..] {
                [lowest, .., highest] => format!("at least {lowest} and at most {highest}"),
                _ => joined(sums, "or"),
            };
            format!(
                "The circle {circle} is the sum of {}. With the candidates that are left, that sum \
                 is {range}, and some candidates cannot be part of it.",
                joined(shaft, "and")
            )
        }
        (_, _, [_, _]) => format!(
            "{statement} Here {}, and {}. A digit needs a partner in the other cell.",
            holds(0),
            holds(1)
        ),
        (_, _, cells) => format!(
            "{statement} Some candidates of {} leave no way to meet that.",
            joined(cells, "and")
        ),
    }
}

/// Such as `box 2`, `rows 1 to 3` or `box 1 and box 4`.
fn area(units: &[Unit]) -> String {
    match units {
        [Unit::Row(first), .., Unit::Row(last)] => format!("rows {first} to {last}"),
        [Unit::Column(first), .., Unit::Column(last)] => format!("columns {first} to {last}"),
        _ => joined(units, "and"),
    }
}
