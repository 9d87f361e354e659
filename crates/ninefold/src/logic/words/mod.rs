//! A step in plain words.

mod alternating;
mod forcing;
mod naming;
mod player;
mod variant;

use std::collections::BTreeMap;
use std::fmt::Display;

use super::technique::{players_own, variants_own};
use super::{Candidate, HAS_PLAYER, Step, Technique};
use crate::grid::rules::HAS_VARIANTS;
use crate::{Cell, Symbols, Unit};

impl Step {
    /// The unit in which to start looking for the step. A trial has none.
    pub fn focus(&self) -> Option<Unit> {
        let assumed = self.chains.iter().flatten().map(|link| link.candidate.cell);
        let changed = self.placements.iter().chain(&self.eliminations).map(|found| found.cell);
        let first = self.cells.iter().copied().chain(assumed).chain(changed).next();
        // A clue such as a sandwich may lie along a column.
        let line = |first: Cell| {
            let is_upright = self.grounds.is_some()
                && self.cells.len() > 1
                && self.cells.iter().all(|cell| cell.column() == first.column());
            if is_upright { Unit::Column(first.column()) } else { Unit::Row(first.row()) }
        };
        let unit = self.units.first().copied().or(first.map(line));
        unit.filter(|_| self.technique != Technique::Trial)
    }

    /// A sentence that says where to look and for what. It names no cell.
    pub fn nudge(&self, symbols: &Symbols) -> String {
        use Technique::*;
        let Some(unit) = self.focus() else {
            return "No technique applies here, so only a trial goes further.".into();
        };
        let (digits, size) = (self.digits_joined("and", symbols), number(self.digits.len()));
        let sought = match self.technique {
            FullHouse => "the one digit that it lacks".into(),
            HiddenSingle => "a digit that has only one place left".into(),
            NakedSingle => "a cell in which only one digit fits".into(),
            Pointing | DirectPointing => "a digit whose places all lie in one line".into(),
            Claiming | DirectClaiming => "a digit whose places all lie in one box".into(),
            NakedPair | NakedTriple | NakedQuad => {
                format!("{size} cells that have only {size} candidates between them")
            }
            HiddenPair | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple => {
                format!("{size} digits that have only {size} places between them")
            }
            XWing | Swordfish | Jellyfish => {
                let lines = number(self.units.len() / 2);
                format!(
                    "the places of {digits}: {lines} lines keep it within {lines} that cross them"
                )
            }
            XyWing | XyzWing => {
                "a cell whose every candidate rules out the same digit elsewhere".into()
            }
            UniqueRectangle => {
                "a corner of a rectangle in which two digits could trade places".into()
            }
            UniqueLoop => "part of a loop in which two digits could trade places".into(),
            Bug => "a cell with more than two candidates: nearly all others have just two".into(),
            AlignedPair | AlignedTriple => {
                "cells whose combinations of digits would leave another cell with none".into()
            }
            Cycle => "a candidate whose consequences lead round in a circle".into(),
            ForcingChain => "an assumption that leads to its own opposite".into(),
            Nishio => "a place for a digit that leaves that digit no room elsewhere".into(),
            MultipleChains => "alternatives that all lead to the same result".into(),
            DynamicChains | DynamicChainsPlus | NestedChains | Trial => {
                "an assumption whose consequences, taken together, settle a candidate".into()
            }
            players_own!() if HAS_PLAYER => player::sought(self, symbols),
            variants_own!() if HAS_VARIANTS => return variant::nudge(self, unit),
            players_own!() | variants_own!() => unreachable!("this build has no such step"),
        };
        format!("Look in {unit} for {sought}.")
    }

    /// The reasoning and what follows from it. Each branch of a chain has a line of its own, and
    /// so has each inner chain, after them.
    pub fn describe(&self, symbols: &Symbols) -> String {
        let alternating = self.alternating_chain();
        if self.chains.is_empty()
            || alternating.is_some() && player::is_told_as_a_pattern(self.technique)
        {
            return format!("{} {}", self.reason(symbols), self.effect(symbols));
        }
        if let Some(chain) = alternating {
            return format!("{}\n{}", alternating::walk(chain, symbols), self.conclusion(symbols));
        }
        self.chains_in_words(symbols)
    }

    /// For a chain, the sentences after its [links](super::Inference::describe): why they prove it, and
    /// what follows. It is empty for any other step.
    pub fn conclusion(&self, symbols: &Symbols) -> String {
        if self.chains.is_empty() {
            return String::new();
        }
        format!("{} {}", self.reason(symbols), self.effect(symbols))
    }

    fn reason(&self, symbols: &Symbols) -> String {
        use Technique::*;
        let (cells, size) = (joined(&self.cells, "and"), number(self.cells.len()));
        let digits = self.digits_joined("and", symbols);
        let unit = |index: usize| joined(self.units.get(index), "and");
        let placed = joined(self.placements.iter().map(|found| symbols.label(found.digit)), "and");
        let (home, last) = (unit(0), joined(self.units.last(), "and"));
        let single = if self.placements.is_empty() {
            String::new()
        } else {
            format!(" That leaves one place for {placed} in {last}.")
        };
        match self.technique {
            FullHouse => format!("Only one cell of {home} is empty, and only {placed} is missing."),
            HiddenSingle => format!("There is only one place left for {placed} in {home}."),
            NakedSingle => format!("Every digit but {placed} is ruled out in {cells}."),
            Pointing | Claiming | DirectPointing | DirectClaiming => format!(
                "In {home}, {digits} fits only in {}, so it can be nowhere else in {}.{single}",
                joined(&self.cells, "or"),
                unit(1)
            ),
            NakedPair | NakedTriple | NakedQuad => format!(
                "The {size} cells {cells} can hold only {digits}, so they use those digits up in {home}."
            ),
            HiddenPair | HiddenTriple | HiddenQuad | DirectHiddenPair | DirectHiddenTriple => {
                format!(
                    "In {home}, {digits} fit only in {cells}, which leaves those cells no room for \
                 another digit.{single}"
                )
            }
            XWing | Swordfish | Jellyfish => {
                let (base, cover) = self.units.split_at(self.units.len() / 2);
                format!(
                    "In {}, {digits} fits only in {}. Each of the former needs its own {digits}, so \
                     together they supply every {digits} of the latter, whose other cells get none.",
                    joined(base, "and"),
                    joined(cover, "and")
                )
            }
            XyWing | XyzWing => {
                let removed =
                    joined(self.eliminations.first().map(|e| symbols.label(e.digit)), "or");
                let holders = &self.cells[usize::from(self.technique == XyWing)..];
                let [pivot, one, other] = [0, 1, 2].map(|index| self.cells[index]);
                let [own, first, second] = [0, 1, 2].map(|index| {
                    joined(self.key_digits[index].iter().map(|digit| symbols.label(digit)), "or")
                });
                format!(
                    "{pivot} can hold only {own}, {one} only {first}, and {other} only {second}. \
                     Whichever digit {pivot} takes, {} must be {removed}, so no cell that shares a \
                     row, column or box with each of those can be.",
                    joined(holders, "or")
                )
            }
            UniqueRectangle | UniqueLoop => format!(
                "If {cells} held only {digits}, those digits could trade places and give a second \
                 solution. The puzzle has just one, so one of these cells holds another digit. {}",
                self.way_out(symbols)
            ),
            Bug => format!(
                "Without the extra {digits} in {cells}, every empty cell would have two \
                 candidates, and every digit two places in each row, column and box that lacks it. \
                 Such a grid never has just one solution, so an extra candidate is right. {}",
                self.way_out(symbols)
            ),
            AlignedPair | AlignedTriple => format!(
                "List the combinations of digits for {cells}. Drop those that repeat a digit in a \
                 row, column or box, and those that take every candidate from a cell that sees \
                 them all. A candidate that is in none of the rest is impossible."
            ),
            Cycle | ForcingChain | Nishio | MultipleChains | DynamicChains | DynamicChainsPlus
            | NestedChains => {
                let name = naming::sentence(self, symbols).map(|sentence| sentence + " ");
                name.unwrap_or_default() + &self.moral(symbols)
            }
            players_own!() if HAS_PLAYER => player::reason(self, symbols),
            variants_own!() if HAS_VARIANTS => variant::reason(self, symbols),
            players_own!() | variants_own!() => unreachable!("this build has no such step"),
            Trial => "This is a trial, not a deduction: no technique applies, so the digit is \
                      taken from a solution that a search found."
                .into(),
        }
    }

    /// What follows from a pattern that a puzzle with one solution must avoid.
    fn way_out(&self, symbols: &Symbols) -> String {
        let is_inside = self.eliminations.iter().all(|removed| self.cells.contains(&removed.cell));
        let cell = joined(self.eliminations.first().map(|removed| removed.cell), "and");
        let digit = joined(self.eliminations.first().map(|e| symbols.label(e.digit)), "and");
        match (self.units.first(), is_inside) {
            (None, true) => format!("Only {cell} has such a candidate."),
            (None, false) => format!(
                "That can only be {digit}, so no cell that sees all its places in the pattern can \
                 hold it."
            ),
            (Some(unit), true) => format!(
                "In {unit}, two of the cells are the only places for a digit that they share. One \
                 takes that digit, so the other must be the one that breaks the pattern."
            ),
            (Some(unit), false) => format!(
                "The cells that can break the pattern all lie in {unit}. Counted as one cell, they \
                 form a pair, triple or larger set with other cells there."
            ),
        }
    }

    fn effect(&self, symbols: &Symbols) -> String {
        let mut by_digit = BTreeMap::<u8, Vec<Cell>>::new();
        for &Candidate { cell, digit } in &self.eliminations {
            by_digit.entry(digit).or_default().push(cell);
        }
        // Digits that leave the same cells are named together.
        let mut alike: Vec<(Vec<u8>, Vec<Cell>)> = Vec::new();
        for (digit, cells) in by_digit {
            match alike.iter_mut().find(|(_, others)| *others == cells) {
                Some((digits, _)) => digits.push(digit),
                None => alike.push((vec![digit], cells)),
            }
        }
        let removals = alike.iter().map(|(digits, cells)| {
            let digits = joined(digits.iter().map(|&digit| symbols.label(digit)), "and");
            format!("{digits} from {}", joined(cells, "and"))
        });
        let removals = removals.collect::<Vec<_>>().join("; ");
        let mut said = Vec::new();
        if !removals.is_empty() {
            said.push(format!("Remove {removals}."));
        }
        for &Candidate { cell, digit } in &self.placements {
            said.push(format!("Put {} in {cell}.", symbols.label(digit)));
        }
        said.join(" ")
    }

    fn digits_joined(&self, conjunction: &str, symbols: &Symbols) -> String {
        joined(self.digits.iter().map(|digit| symbols.label(digit)), conjunction)
    }
}

/// Such as `a, b and c`.
fn joined(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four"].get(count).unwrap_or(&"several")
}
