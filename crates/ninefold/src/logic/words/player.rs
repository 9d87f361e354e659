//! The words of the players' techniques, for someone who has not met them.

use super::alternating::affirmed;
use super::{joined, number};
use crate::logic::{Inference, Step, Technique};
use crate::{Cell, DigitSet, Symbols};

use Technique::*;

const SEEING: &str = "A cell sees those that share a row, column or box with it.";

/// What to look for, without naming a cell.
pub(super) fn sought(step: &Step, symbols: &Symbols) -> String {
    let digits = step.digits_joined("and", symbols);
    match step.technique {
        RemotePair => format!("a cell with only {digits}, from which a chain of such cells leads"),
        Skyscraper => format!("the two places of {digits}, and a parallel line that also has two"),
        TwoStringKite => {
            format!("the two places of {digits}, and a crossing line that also has two")
        }
        TurbotFish => {
            format!("the two places of {digits}, and another row, column or box that also has two")
        }
        EmptyRectangle => {
            format!("the places of {digits}, which all lie in one row and one column")
        }
        WWing => {
            "a digit with two places, which link two cells that have the same two candidates".into()
        }
        HiddenRectangle => format!("a corner of a rectangle in which {digits} could trade places"),
        SueDeCoq => "cells where it meets a box, whose digits other cells of both share out".into(),
        SimpleColouring => {
            format!("a place of {digits} from which to colour its either-or pairs in turn")
        }
        XChain => format!("the two places of {digits}, from which a chain of such pairs leads"),
        XyChain => "a cell with two candidates, from which a chain of such cells leads".into(),
        Aic => "an either-or that is part of a chain of them".into(),
        GroupedAic => "an either-or of a chain in which neighbouring places count as one".into(),
        AlsXz | AlsXyWing => {
            "one or more cells with a spare candidate, tied by a digit to other such cells".into()
        }
        _ => {
            let lines = number(step.units.len() / 2);
            format!(
                "the places of {digits}: but for some in one box, {lines} lines keep it within \
                 {lines} that cross them"
            )
        }
    }
}

/// Whether the reason does without the chain link by link.
pub(super) fn is_told_as_a_pattern(technique: Technique) -> bool {
    !matches!(technique, XChain | XyChain | Aic | GroupedAic)
}

pub(super) fn reason(step: &Step, symbols: &Symbols) -> String {
    let words = Words { step, symbols };
    let chain = step.alternating_chain().unwrap_or_default();
    let reason = match step.technique {
        Skyscraper | TwoStringKite | TurbotFish => words.two_links(chain),
        EmptyRectangle => words.empty_rectangle(chain),
        WWing => words.w_wing(chain),
        RemotePair => words.remote_pair(),
        XChain | XyChain | Aic | GroupedAic => words.chain(chain),
        SimpleColouring => words.colouring(),
        AlsXz => words.als_xz(),
        AlsXyWing => words.als_xy_wing(),
        HiddenRectangle => return words.hidden_rectangle(),
        SueDeCoq => return words.sue_de_coq(),
        _ => return words.finned_fish(),
    };
    if reason.contains(" see") { format!("{reason} {SEEING}") } else { reason }
}

struct Words<'a> {
    step: &'a Step,
    symbols: &'a Symbols,
}

impl Words<'_> {
    fn listed(&self, digits: DigitSet) -> String {
        joined(digits.iter().map(|digit| self.symbols.label(digit)), "and")
    }

    fn digits(&self) -> String {
        self.listed(self.step.digits)
    }

    fn removed(&self) -> DigitSet {
        self.step.eliminations.iter().map(|removed| removed.digit).collect()
    }

    /// The cells of a group, and its digits.
    fn group(&self, index: usize) -> (String, String) {
        let group = &self.step.groups[index];
        let mut cells: Vec<Cell> = group.iter().map(|candidate| candidate.cell).collect();
        cells.dedup();
        (joined(cells, "and"), self.listed(group.iter().map(|it| it.digit).collect()))
    }

    fn two_links(&self, chain: &[Inference]) -> String {
        let [start, joint, next, end] = [0, 1, 2, 3].map(|index| chain[index].candidate.cell);
        let (digit, first, second) = (self.digits(), self.step.units[0], self.step.units[1]);
        let (joints, ends) = match self.step.technique {
            Skyscraper => ("lie in one line, like the feet of two towers", "the two tops"),
            TwoStringKite => ("share a box, the kite", "the ends of its two strings"),
            _ => ("see each other", "the two far ends"),
        };
        format!(
            "In {first}, {digit} fits only in {start} or {joint}, and in {second} only in {next} or \
             {end}. {joint} and {next} {joints}, so at most one of them is {digit}. That puts \
             {digit} in at least one of {ends}, {start} and {end}, so no cell that sees both can \
             hold it."
        )
    }

    fn empty_rectangle(&self, chain: &[Inference]) -> String {
        let [arm, other_arm, near, far] = [0, 1, 2, 3].map(|it| joined(chain[it].cells(), "or"));
        let (digit, square, line) = (self.digits(), self.step.units[0], self.step.units[1]);
        format!(
            "In {square}, {digit} fits only in {arm} or in {other_arm}: one row and one column, which \
             leaves a rectangle empty. In {line}, {digit} fits only in {near} or {far}. If it is in {near}, \
             it is not in {other_arm}, so {square} has it in {arm}. Otherwise it is in {far}. No \
             cell that sees it in both cases can be {digit}."
        )
    }

    fn w_wing(&self, chain: &[Inference]) -> String {
        let [one, near, far, other] = [0, 2, 3, 5].map(|index| chain[index].candidate.cell);
        let [left, tie] = [0, 1].map(|index| self.symbols.label(chain[index].candidate.digit));
        format!(
            "{one} and {other} can each hold only {}. In {}, {tie} fits only in {near}, which sees \
             {one}, or in {far}, which sees {other}. So one of the two loses {tie} and is {left}, \
             and no cell that sees both can be {left}.",
            self.digits(),
            self.step.units[0]
        )
    }

    fn remote_pair(&self) -> String {
        let cells = &self.step.cells;
        format!(
            "{} can each hold only {}. Each sees the next, so the two digits take turns, and the \
             ends {} and {} differ. Like a pair, they take both digits from any cell that sees both.",
            joined(cells, "and"),
            self.digits(),
            cells[0],
            cells[cells.len() - 1]
        )
    }

    fn chain(&self, chain: &[Inference]) -> String {
        let kind = match self.step.technique {
            XChain => "An X-chain links rows, columns and boxes in which a digit has two places.",
            XyChain => "An XY-chain links cells that have two candidates.",
            Aic => "This chain links either-ors: a cell's two candidates, or a digit's two places.",
            _ => "This chain links either-ors, and counts places where a box meets a line as one.",
        };
        let [first, last] = [0, chain.len() - 1].map(|it| affirmed(&chain[it], self.symbols));
        if chain.len() % 2 == 1 {
            format!(
                "{kind} It closes into a loop, so either all of it holds or the opposite of all of \
                 it. Each candidate to remove clashes with a digit that is placed, whichever way it \
                 goes."
            )
        } else if first == last {
            format!("{kind} The assumption leads to its own opposite, so {first}.")
        } else {
            format!(
                "{kind} If one end is false, the other is true: {first}, or {last}. A candidate \
                 that clashes with both is impossible."
            )
        }
    }

    fn colouring(&self) -> String {
        let (digit, one, other) = (self.digits(), self.group(0).0, self.group(1).0);
        let outcome = match self.step.groups.iter().position(|it| *it == self.step.eliminations) {
            Some(colour) => format!(
                "Two cells of the {} colour see each other, so it is the false one.",
                ["first", "second"][colour]
            ),
            None => "So no cell that sees both colours can hold it.".into(),
        };
        format!(
            "Where {digit} has just two places in a row, column or box, give them opposite colours. \
             That gives one colour to {one}, and the other to {other}. All cells of one colour are \
             {digit}, and none of the other. {outcome}"
        )
    }

    fn finned_fish(&self) -> String {
        let (bases, covers) = self.step.units.split_at(self.step.units.len() / 2);
        let (bases, covers) = (joined(bases, "and"), joined(covers, "and"));
        let (digit, fins) = (self.digits(), self.group(1).0);
        let name = if self.step.groups[1].len() == 1 { "fin" } else { "fins" };
        let sashimi = match self.step.technique {
            SashimiXWing | SashimiSwordfish | SashimiJellyfish => {
                " It is called sashimi because a line has just one place that is no fin."
            }
            _ => "",
        };
        format!(
            "In {bases}, {digit} fits only in {covers}, but for the {name} {fins}. If no fin is \
             {digit}, each of {bases} puts its {digit} in a different one of {covers}, whose other \
             cells get none. If a fin is, the rest of its box gets none. Either way, the other cells \
             of {covers} in the box of the {name} cannot be {digit}.{sashimi}"
        )
    }

    fn hidden_rectangle(&self) -> String {
        let Step { cells, units, digits, .. } = self.step;
        let removed = self.listed(self.removed());
        let kept = self.listed(DigitSet(digits.0 & !self.removed().0));
        let [corner, one, opposite, other] = [0, 1, 2, 3].map(|index| cells[index]);
        format!(
            "{corner} can hold only {}. In {} and {}, {kept} fits only in the rectangle {}. If \
             {opposite} were {removed}, {one} and {other} would be {kept}, and {corner} {removed}. \
             The two digits could then trade places and give a second solution, but the puzzle has \
             just one.",
            self.digits(),
            units[0],
            units[1],
            joined(cells, "and")
        )
    }

    fn sue_de_coq(&self) -> String {
        let [(core, digits), (in_line, line_digits), (in_box, box_digits)] =
            [0, 1, 2].map(|index| self.group(index));
        let (line, square) = (self.step.units[0], self.step.units[1]);
        format!(
            "Where {line} meets {square}, {core} can hold only {digits}. Add {in_line} in {line}, \
             with {line_digits}, and {in_box} in {square}, with {box_digits}. None of {digits} is \
             in both additions, so no digit can repeat, and all the digits are needed to fill these \
             cells. That uses up {line_digits} in {line}, {box_digits} in {square}, and any other \
             of {digits} in both."
        )
    }

    fn sets(&self) -> String {
        let set = |(index, name): (usize, char)| {
            let (cells, digits) = self.group(index);
            format!("{name} is {cells}, with {digits}.")
        };
        format!(
            "An almost locked set has one digit more than it has cells, so if it loses one digit, \
             it takes all the others. {}",
            Vec::from_iter((0..self.step.groups.len()).zip('A'..).map(set)).join(" ")
        )
    }

    fn als_xz(&self) -> String {
        let (sets, tie) = (self.sets(), self.listed(self.step.key_digits[0]));
        if self.step.key_digits[0].len() > 1 {
            return format!(
                "{sets} For each of {tie}, every place in A sees every place in B. So each set takes \
                 one of those and all its other digits. No cell can hold a digit if it sees all its \
                 places in a set, or for {tie} in both sets."
            );
        }
        format!(
            "{sets} Every {tie} in A sees every {tie} in B: that is X, the restricted digit. So one \
             set goes without it and takes {}, the Z. No cell that sees all places of such a digit in both sets can hold it.",
            self.listed(self.removed())
        )
    }

    fn als_xy_wing(&self) -> String {
        let [x, y] = [0, 1].map(|index| self.listed(self.step.key_digits[index]));
        format!(
            "{} B is the pivot: every {x} in A sees every {x} in B, and every {y} in C every {y} in \
             B. B cannot lose both, so A goes without {x} or C without {y}, and that set takes {}. No cell that sees \
             all places of such a digit in A and C can hold it.",
            self.sets(),
            self.listed(self.removed())
        )
    }
}
