//! What `hint` says.

use ninefold::logic::{Hint, Step, Technique};
use ninefold::{Cell, Puzzle};

use super::json::names;
use super::picture::Picture;
use crate::report::{Finding, Mode, Report};

/// What ends a hint for a puzzle with several solutions, which no reasoning can finish.
fn caveat(has_several: bool) -> String {
    if has_several { format!(" {}", Finding::Multiple.sentence()) } else { String::new() }
}

impl Report {
    /// Where to look. No form of it holds the step's cells or effects.
    pub fn nudge(&mut self, puzzle: &Puzzle, step: &Step, has_several: bool) {
        let picture = Picture::of_nudge(puzzle, step);
        let text = step.nudge(&self.symbols_of(puzzle)) + &caveat(has_several);
        self.hint(puzzle, step.technique.name(), &text, &picture, |_| {});
        if self.is_drawn() {
            let more = if step.placements.is_empty() { ", and on to the next digit" } else { "" };
            self.print(format_args!("{}. --full gives the whole step{more}.\n", step.technique));
        }
    }

    /// The steps up to the next placement, of which the first is drawn.
    pub fn full_hint(&mut self, puzzle: &Puzzle, steps: &[Step], has_several: bool) {
        let picture = Picture::of_step(puzzle, &steps[0]);
        if self.is_drawn() {
            self.picture(puzzle, &picture);
            (1..).zip(steps).for_each(|(n, step)| self.numbered_step(puzzle, n, step));
            if has_several {
                self.line(Finding::Multiple.sentence());
            }
            return;
        }
        let symbols = self.symbols_of(puzzle);
        let texts: Vec<_> = steps.iter().map(|step| step.describe(&symbols)).collect();
        let word = Technique::name(steps[0].technique);
        self.hint(
            puzzle,
            word,
            &(texts.join("\nNext: ") + &caveat(has_several)),
            &picture,
            |report| {
                report.steps_key(puzzle, steps);
            },
        );
    }

    pub fn mistakes(&mut self, puzzle: &Puzzle, entries: &[Cell], marks: &[Cell]) {
        let text = Hint::describe_mistakes(entries, marks);
        let picture = Picture::of_cells(puzzle, &[entries, marks].concat(), !marks.is_empty());
        self.hint(puzzle, "mistake", &text, &picture, |report| {
            let (entries, marks) = (names(entries), names(marks));
            report
                .print(format_args!(",\"wrong_entries\":{entries},\"wrong_pencil_marks\":{marks}"));
        });
    }

    pub fn finished(&mut self, puzzle: &Puzzle) {
        let picture = Picture::of_cells(puzzle, &[], false);
        self.hint(puzzle, "finished", "The grid is full and correct.", &picture, |_| {});
    }

    fn hint(
        &mut self,
        puzzle: &Puzzle,
        word: &str,
        text: &str,
        picture: &Picture<'_>,
        more_keys: impl FnOnce(&mut Self),
    ) {
        match self.style.mode {
            Mode::Json => self.object(puzzle, Finding::Solved, |report| {
                report.print(format_args!(",\"hint\":\"{word}\",\"text\":"));
                report.string(text);
                more_keys(report);
            }),
            Mode::Drawn { .. } => {
                self.picture(puzzle, picture);
                self.paragraph(text);
            }
            _ => self.paragraph(&format!("{word} - {text}")),
        }
    }

    fn picture(&mut self, puzzle: &Puzzle, picture: &Picture<'_>) {
        let colour = self.style.mode == Mode::Drawn { colour: true };
        self.push(&picture.draw(&self.symbols_of(puzzle), colour));
    }
}
