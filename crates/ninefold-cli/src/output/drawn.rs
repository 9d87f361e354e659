//! Drawings and sentences, for a person at a terminal.

use ninefold::diagnose::Diagnosis;
use ninefold::{Cell, Grid, Puzzle, Spare, Symbols};

use super::answer::{Answer, Finding, Hint, Output, symbols_for};
use super::board;
use super::page::Page;
use super::picture::{Picture, narrowed_by};
use super::sentences::{self, Passage};
use crate::wording::{LINE_WIDTH, counted, wrapped};

pub struct Drawn {
    pub symbols: Option<Symbols>,
    pub colour: bool,
}

impl Output for Drawn {
    #[cold]
    fn answer(&mut self, page: &mut Page, puzzle: &Puzzle, answer: Answer<'_>) {
        let symbols = symbols_for(&self.symbols, puzzle.givens());
        // The puzzle is shown with most answers, so that one sees how it was read.
        let show = |page: &mut Page| self.grid(page, &puzzle.filled(), puzzle);
        match answer {
            Answer::Word(_) | Answer::Searched { solution: None, .. } | Answer::Itself(None) => {
                show(page);
                page.line(answer.finding().sentence());
            }
            Answer::Solution(grid, _) | Answer::Searched { solution: Some(grid), .. } => {
                self.grid(page, grid, puzzle);
            }
            Answer::Fault(_) => page.line(Finding::Fault.sentence()),
            Answer::Count { count, limit } => {
                show(page);
                page.line(&count_sentence(count, limit));
            }
            Answer::Listed { count, limit } => page.line(&count_sentence(count, limit)),
            Answer::Diagnosis(diagnosis) => {
                let shown = puzzle.progress().unwrap_or(puzzle).filled();
                let cells = cells_to_mark(diagnosis);
                page.push(&board::marked(&shown, puzzle, symbols, self.colour, &cells));
                page.line(answer.finding().sentence());
                self.reasons(page, puzzle, diagnosis);
            }
            Answer::Candidates(cells) => {
                page.push(&board::candidates(cells, puzzle, symbols, self.colour));
                page.line(answer.finding().sentence());
                page.line("Each cell shows the digits that it holds in some solution.");
            }
            Answer::Spare(spare) => {
                let filled = puzzle.filled();
                page.push(&board::marked(&filled, puzzle, symbols, self.colour, &spare.givens));
                spare_clues(page, puzzle, spare);
            }
            Answer::Rating(rating) => {
                show(page);
                passages(page, &sentences::rating(rating));
            }
            Answer::Explanation { position, steps, finding, rating } => {
                self.grid(page, &position.filled(), puzzle);
                page.line("r3c4 is the cell in row 3 and column 4.");
                passages(page, &sentences::explanation(steps, finding, rating, symbols));
            }
            Answer::Canonical(..) | Answer::Grade(_) => unreachable!("their runs are undrawn"),
            Answer::Hint(hint) => self.hint(page, puzzle, hint, symbols),
            Answer::Itself(Some(rating)) => {
                show(page);
                let givens = puzzle.givens().digits().iter().filter(|&&digit| digit != 0).count();
                let (givens, level) = (counted(givens as u64, "given"), rating.level());
                let score = sentences::score(rating, rating.hardest);
                page.line(&format!("{givens}, {level} ({score})."));
            }
        }
    }

    fn invalid(&mut self, page: &mut Page, _: &str) {
        page.line(Finding::Invalid.sentence());
    }
}

impl Drawn {
    /// A paragraph for each reason, broken after commas and colons.
    pub fn reasons(&self, page: &mut Page, puzzle: &Puzzle, diagnosis: &Diagnosis) {
        let symbols = symbols_for(&self.symbols, puzzle.givens());
        for sentence in sentences::reasons(puzzle, diagnosis, symbols) {
            let mut width = 0;
            for piece in sentence.split_inclusive([',', ':']) {
                if width > 0 && width + piece.len() > LINE_WIDTH {
                    page.push("\n ");
                    width = 1;
                }
                page.push(piece);
                width += piece.len();
            }
            page.line("");
        }
    }

    fn grid(&self, page: &mut Page, grid: &Grid, puzzle: &Puzzle) {
        let symbols = symbols_for(&self.symbols, grid);
        page.push(&board::grid(grid, puzzle, symbols, self.colour));
    }

    fn hint(&self, page: &mut Page, puzzle: &Puzzle, hint: Hint<'_>, symbols: &Symbols) {
        let picture = match hint {
            Hint::Nudge { position, step, .. } => Picture::of_nudge(position, step),
            Hint::Steps { position, steps, .. } => Picture::of_step(position, &steps[0]),
            Hint::Mistakes { entries, pencil_marks: marks } => {
                Picture::of_cells(puzzle, &[entries, marks].concat(), !marks.is_empty())
            }
            Hint::Finished => Picture::of_cells(puzzle, &[], false),
        };
        page.push(&picture.draw(symbols, self.colour));
        if let Hint::Steps { position, steps, has_several } = hint {
            let mut position = position.clone();
            for (number, step) in (1..).zip(steps) {
                // A player's pattern is learnt by seeing it. A variant's many small steps are not.
                let is_pattern = step.rating().is_none() && puzzle.variant_free().is_ok();
                if number > 1 && is_pattern && step.needs_candidates {
                    page.push(&Picture::of_step(&position, step).draw(symbols, self.colour));
                }
                position = narrowed_by(position, step);
                paragraph(page, &sentences::numbered_step(number, step, symbols));
            }
            if has_several {
                page.line(Finding::Multiple.sentence());
            }
            return;
        }
        paragraph(page, &sentences::hint(hint, symbols).1);
        if let Hint::Nudge { step, .. } = hint {
            let more = if step.placements.is_empty() { ", and on to the next digit" } else { "" };
            page.print(format_args!("{}. --full gives the whole step{more}.\n", step.technique));
        }
        if matches!(hint, Hint::Mistakes { pencil_marks: [_, ..], .. }) {
            page.line("If your marks are only partial notes, add --marks notes.");
        }
    }
}

fn spare_clues(page: &mut Page, puzzle: &Puzzle, spare: &Spare) {
    let list = sentences::spare(puzzle, spare);
    if !list.is_empty() {
        paragraph(page, &format!("Any one of these could go, and leave one solution: {list}."));
    }
    if spare.gave_up.is_some() {
        page.line("The time ran out before everything was tried; --timeout gives it more.");
    } else if list.is_empty() {
        page.line("Minimal: this puzzle has one solution, and nothing to spare.");
    }
}

fn count_sentence(count: u64, limit: u64) -> String {
    let solutions = counted(count, "solution");
    match count {
        0 => Finding::Unsolvable.sentence().into(),
        _ if count == limit => format!("At least {solutions}: the limit stopped the search."),
        _ => format!("Exactly {solutions}."),
    }
}

/// The cells at fault, or else those that are left open.
fn cells_to_mark(diagnosis: &Diagnosis) -> Vec<Cell> {
    let clashing = diagnosis.clashes.iter().flat_map(|clash| clash.cells);
    let others = [&diagnosis.conflict, &diagnosis.wrong_entries, &diagnosis.wrong_pencil_marks];
    let at_fault: Vec<Cell> = clashing.chain(others.into_iter().flatten().copied()).collect();
    match &diagnosis.ambiguity {
        Some(ambiguity) if at_fault.is_empty() => ambiguity.cells.clone(),
        _ => at_fault,
    }
}

fn passages(page: &mut Page, passages: &[Passage]) {
    for passage in passages {
        match passage {
            Passage::Line(text) => page.line(text),
            Passage::Paragraph(text) => paragraph(page, text),
        }
    }
}

fn paragraph(page: &mut Page, text: &str) {
    page.push(&wrapped(text));
}
