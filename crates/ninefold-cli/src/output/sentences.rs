//! The wording that several outputs share. Each lays it out in its own way.

use ninefold::diagnose::Diagnosis;
use ninefold::logic::{self, Rating, Score, Step, Technique};
use ninefold::{DigitSet, Puzzle, Spare, Symbols};

use super::answer::{Finding, Hint};
use crate::wording::counted;

const CUT_SHORT: &str =
    "The time ran out before the diagnosis was complete; --timeout gives it more.";

/// A line, or a paragraph that may be wrapped and in which a line feed allows a break.
pub enum Passage {
    Line(String),
    Paragraph(String),
}

pub fn reasons(puzzle: &Puzzle, diagnosis: &Diagnosis, symbols: &Symbols) -> Vec<String> {
    let mut said = diagnosis.describe(puzzle, symbols);
    said.extend(diagnosis.gave_up.map(|_| CUT_SHORT.to_owned()));
    said
}

/// The symbols of `digits` in one word. Numbers get commas between them.
pub fn digits(digits: DigitSet, symbols: &Symbols) -> String {
    let labels = Vec::from_iter(digits.iter().map(|digit| symbols.label(digit).to_string()));
    labels.join(if symbols.alphabet().is_some() { "" } else { "," })
}

/// The text of each rule at `places`.
pub fn rules_at(puzzle: &Puzzle, places: &[usize]) -> Vec<String> {
    places.iter().map(|&place| puzzle.rules()[place].to_string()).collect()
}

/// The spare givens and then the spare rules, between semicolons.
pub fn spare(puzzle: &Puzzle, spare: &Spare) -> String {
    let givens = spare.givens.iter().map(ToString::to_string);
    Vec::from_iter(givens.chain(rules_at(puzzle, &spare.rules))).join("; ")
}

/// The first word of a hint, and its text.
pub fn hint(hint: Hint<'_>, symbols: &Symbols) -> (&'static str, String) {
    // No reasoning can finish a puzzle with several solutions.
    let with_caveat = |text: String, has_several: bool| {
        if has_several { format!("{text} {}", Finding::Multiple.sentence()) } else { text }
    };
    match hint {
        Hint::Nudge { step, has_several, .. } => {
            (step.technique.name(), with_caveat(step.nudge(symbols), has_several))
        }
        Hint::Steps { steps, has_several, .. } => {
            let texts: Vec<_> = steps.iter().map(|step| words(step, symbols)).collect();
            (steps[0].technique.name(), with_caveat(texts.join("\nNext: "), has_several))
        }
        Hint::Mistakes { entries, pencil_marks } => {
            ("mistake", logic::Hint::describe_mistakes(entries, pencil_marks))
        }
        Hint::Finished => ("finished", "The grid is full and correct.".into()),
    }
}

pub fn explanation(
    steps: &[Step],
    finding: Finding,
    rating: Option<&Rating>,
    symbols: &Symbols,
) -> Vec<Passage> {
    let mut said = Vec::new();
    let first_trial = steps.iter().position(|step| step.technique == Technique::Trial);
    for (index, step) in steps.iter().enumerate() {
        if first_trial == Some(index) {
            let warning = "The techniques end here. What follows rests on a trial.";
            said.push(Passage::Line(warning.into()));
        }
        said.push(Passage::Paragraph(numbered_step(index + 1, step, symbols)));
    }
    said.push(Passage::Line(format!("Summary: {}.", counted(steps.len() as u64, "step"))));
    for &technique in Technique::ALL {
        let uses = steps.iter().filter(|step| step.technique == technique).count();
        if uses > 0 {
            said.push(Passage::Line(format!("{uses:5} × {technique}")));
        }
    }
    match rating {
        Some(rating) => said.extend(self::rating(rating)),
        None => said.push(Passage::Line(finding.sentence().into())),
    }
    let hardest = rating.and_then(|rating| rating.technique);
    if hardest.is_some_and(|hardest| steps.iter().all(|step| step.technique != hardest)) {
        said.push(Passage::Line("The rating comes from the steps of --style rating.".into()));
    }
    said
}

pub fn numbered_step(number: usize, step: &Step, symbols: &Symbols) -> String {
    let score = step.rating().map_or(String::new(), |score| format!(" ({score})"));
    format!("{number}. {}{score}: {}", step.technique, words(step, symbols))
}

fn words(step: &Step, symbols: &Symbols) -> String {
    let eureka = step.eureka(symbols).map(|line| format!("\nEureka: {line}"));
    step.describe(symbols) + &eureka.unwrap_or_default()
}

pub fn rating(rating: &Rating) -> Vec<Passage> {
    let (hardest, level) = (rating.hardest, rating.level().name());
    let Some(technique) = rating.technique else {
        return vec![Passage::Line(format!("Rating {hardest}: the grid is already full."))];
    };
    let whole = if rating.is_lower_bound {
        let techniques =
            if rating.gave_up.is_some() { "techniques tried in time" } else { "techniques tried" };
        format!("Rating {hardest}+, at least {level}: the {techniques} do not finish this puzzle.")
    } else {
        format!("Rating {hardest}, {level}. Hardest technique: {technique}.")
    };
    let opening = format!(
        "Up to the first placement (EP): {}. First step (ED): {}.",
        score(rating, rating.until_first_placement),
        score(rating, rating.first_step)
    );
    vec![Passage::Paragraph(whole), Passage::Paragraph(opening)]
}

/// One of the scores of `rating`, with a `+` if it may be higher. Where the techniques end before
/// the first placement or step, that score is the bound itself, so any lower score is exact.
pub fn score(rating: &Rating, score: Score) -> String {
    format!("{score}{}", if rating.is_lower_bound && score == rating.hardest { "+" } else { "" })
}
