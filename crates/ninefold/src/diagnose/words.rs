//! A diagnosis in sentences.

use super::cages::{self, Slip};
use super::{Ambiguity, Diagnosis, Repair, clash};
use crate::{Cell, Puzzle, Symbols};

/// Longer lists are cut short.
const MOST_CLASHES: usize = 5;
const MOST_REPAIRS: usize = 5;
const MOST_CELLS: usize = 30;
const MOST_RULES: usize = 30;

impl Diagnosis {
    /// The findings on `puzzle` in sentences for people, without the verdict. Long lists are cut
    /// short. This has to be the diagnosis of `puzzle`.
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub fn describe(&self, puzzle: &Puzzle, symbols: &Symbols) -> Vec<String> {
        sentences(puzzle, self, symbols)
    }
}

fn sentences(puzzle: &Puzzle, diagnosis: &Diagnosis, symbols: &Symbols) -> Vec<String> {
    let mut said = Vec::from_iter(cage_slip(puzzle, diagnosis));
    for clash in diagnosis.clashes.iter().take(MOST_CLASHES) {
        let ([first, second], digit) = (clash.cells, symbols.label(clash.digit));
        said.push(format!("{first} and {second} both hold {digit} in {}.", clash.unit));
    }
    if let Some(more @ 1..) = diagnosis.clashes.len().checked_sub(MOST_CLASHES) {
        said.push(format!("Further clashes: {more}."));
    }
    let broken = clash::broken_rules(puzzle.progress().unwrap_or(puzzle));
    for (place, cells) in broken.take(MOST_CLASHES) {
        let cells = cells.iter().map(|&cell| Cell::at(cell, puzzle.shape()).to_string());
        let rule = &puzzle.rules()[place];
        said.push(format!("The rule `{rule}` is broken in {}.", list(cells, MOST_CELLS)));
    }
    if let Some(more @ 1..) = diagnosis.broken_rules.len().checked_sub(MOST_CLASHES) {
        said.push(format!("Further broken rules: {more}."));
    }
    said.extend(conflict(puzzle, diagnosis));
    for (cells, what) in [
        (&diagnosis.wrong_entries, "Wrong entries"),
        (&diagnosis.wrong_pencil_marks, "Pencil marks that leave out the right digit"),
    ] {
        if !cells.is_empty() {
            said.push(format!("{what}: {}.", list(cells.iter().map(Cell::to_string), MOST_CELLS)));
        }
    }
    let is_played = puzzle.entries().or(puzzle.progress().and_then(Puzzle::entries)).is_some();
    if is_played && said.is_empty() && diagnosis.gave_up.is_none() {
        said.push("No entry is wrong so far.".into());
    }
    if !diagnosis.repairs.is_empty() {
        let repairs = diagnosis.repairs.iter().map(|&repair| advice(repair, puzzle, symbols));
        let repairs = list(repairs, MOST_REPAIRS);
        said.push(format!("Likely typos, each leaving one solution, best first: {repairs}."));
    }
    if let Some(ambiguity) = &diagnosis.ambiguity {
        said.extend(about(ambiguity, symbols));
    }
    said
}

fn cage_slip(puzzle: &Puzzle, diagnosis: &Diagnosis) -> Option<String> {
    // Cages may overlap or leave gaps on purpose, so a sound puzzle gets no remark.
    let is_faulty = !diagnosis.conflict_rules.is_empty() || diagnosis.ambiguity.is_some();
    let place = |(cell, cages): (Cell, usize)| match cages {
        0 => format!("{cell} is in no cage"),
        2 => format!("{cell} is in two cages"),
        _ => format!("{cell} is in {cages} cages"),
    };
    match cages::slip(puzzle)? {
        Slip::Total { found, needed } => Some(format!(
            "The cages cover the grid, but their totals make {found} instead of {needed}."
        )),
        Slip::Cover(cells) => {
            is_faulty.then(|| list(cells.into_iter().map(place), MOST_CELLS) + ".")
        }
    }
}

fn conflict(puzzle: &Puzzle, diagnosis: &Diagnosis) -> Option<String> {
    let filled = if is_about_givens(puzzle, diagnosis) { "givens" } else { "cells" };
    let cells = list(diagnosis.conflict.iter().map(Cell::to_string), MOST_CELLS);
    let rules = diagnosis.conflict_rules.iter().map(|&at| format!("`{}`", puzzle.rules()[at]));
    let rules = list(rules, MOST_RULES);
    let sentence = match (&*diagnosis.conflict, &*diagnosis.conflict_rules) {
        ([], []) => return None,
        ([], [_]) => format!("No grid fits the rule {rules}."),
        // The sentence on the broken rule has said it.
        (_, [rule]) if diagnosis.broken_rules.contains(rule) => return None,
        (_, []) => format!("These {filled} cannot all be right: {cells}."),
        ([], _) => format!("These rules cannot all be right: {rules}."),
        _ => format!("These {filled} and rules cannot all be right: {cells}, {rules}."),
    };
    let caveat =
        if diagnosis.conflict_may_shrink { " Fewer of them may conflict too." } else { "" };
    Some(sentence + caveat)
}

fn is_about_givens(puzzle: &Puzzle, diagnosis: &Diagnosis) -> bool {
    diagnosis.conflict.iter().all(|cell| puzzle.givens().digits()[cell.index(puzzle.shape())] != 0)
}

fn advice(repair: Repair, puzzle: &Puzzle, symbols: &Symbols) -> String {
    let cell = repair.cell();
    let typed = symbols.label(puzzle.givens().digits()[cell.index(puzzle.shape())]);
    match repair {
        Repair::Change { digit, .. } => {
            format!("change {cell} from {typed} to {}", symbols.label(digit))
        }
        Repair::Shift { to, .. } => format!("move the {typed} from {cell} to {to}"),
        Repair::Remove { .. } => format!("remove the {typed} from {cell}"),
    }
}

fn about(ambiguity: &Ambiguity, symbols: &Symbols) -> Vec<String> {
    let count = match ambiguity.count {
        count @ ..1000 => count.to_string(),
        count => format!("{},{:03}", count / 1000, count % 1000),
    };
    let bound = if ambiguity.limited { "at least" } else { "exactly" };
    let cells = match ambiguity.cells.len() {
        ..=MOST_CELLS => list(ambiguity.cells.iter().map(Cell::to_string), MOST_CELLS),
        many => format!("{many} cells"),
    };
    let mut said = vec![format!("It has {bound} {count} solutions, which differ in {cells}.")];
    if !ambiguity.givens.is_empty() {
        let givens = ambiguity
            .givens
            .iter()
            .map(|&(cell, digit)| format!("{cell}={}", symbols.label(digit)));
        said.push(format!("To make it unique, add {}.", list(givens, usize::MAX)));
    }
    said
}

fn list(items: impl ExactSizeIterator<Item = String>, most: usize) -> String {
    let more = items.len().saturating_sub(most);
    let shown = items.take(most).collect::<Vec<_>>().join(", ");
    if more == 0 { shown } else { format!("{shown} and {more} more") }
}
