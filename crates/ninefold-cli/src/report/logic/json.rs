//! The JSON keys of ratings and steps.

use ninefold::logic::{Candidate, Inference, Rating, Step, Technique};
use ninefold::{Puzzle, Symbols};
use serde_json::{Value, json};

use crate::report::Report;

impl Report {
    pub(super) fn rating_keys(&mut self, rating: &Rating) {
        self.print(format_args!(
            ",\"rating\":{},\"lower_bound\":{},\"ep\":{},\"ed\":{},\"level\":\"{}\",\"technique\":{}",
            rating.hardest,
            rating.is_lower_bound,
            rating.until_first_placement,
            rating.first_step,
            rating.level().name(),
            json!(rating.technique.map(Technique::name))
        ));
    }

    pub(super) fn steps_key(&mut self, puzzle: &Puzzle, steps: &[Step]) {
        let symbols = self.symbols_of(puzzle);
        let steps: Value = steps.iter().map(|step| object(step, &symbols)).collect();
        self.print(format_args!(",\"steps\":{steps}"));
    }
}

pub fn names(items: impl IntoIterator<Item = impl ToString>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn object(step: &Step, symbols: &Symbols) -> Value {
    let candidate = |&Candidate { cell, digit }: &Candidate| json!({"cell": cell.to_string(), "digit": symbols.label(digit).to_string()});
    let link = |link: &Inference| {
        let mut object = candidate(&link.candidate);
        object["holds"] = json!(link.holds);
        object["causes"] = json!(link.causes);
        object
    };
    let score = f64::from(step.score.tenths()) / 10.0;
    json!({
        "technique": step.technique.name(),
        "rating": (step.technique != Technique::Trial).then_some(score),
        "text": step.describe(symbols),
        "cells": names(&step.cells),
        "digits": names(step.digits.iter().map(|digit| symbols.label(digit))),
        "units": names(&step.units),
        "chains": Value::from_iter(step.chains.iter().map(|c| Value::from_iter(c.iter().map(link)))),
        "placements": Value::from_iter(step.placements.iter().map(candidate)),
        "eliminations": Value::from_iter(step.eliminations.iter().map(candidate)),
    })
}
