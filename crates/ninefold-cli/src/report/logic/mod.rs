//! Ratings, hints and explanations as the command tells them.

mod hint;
mod json;
mod picture;

use ninefold::Puzzle;
use ninefold::logic::{Rating, Score, Step, Technique};
use unicode_width::UnicodeWidthStr;

use super::{Finding, Mode, Report, counted};

const LINE_WIDTH: usize = 78;

/// One of the scores of `rating`, with a `+` if it may be higher. Where the techniques end before
/// the first placement or step, that score is the bound itself, so any lower score is exact.
fn marked(rating: &Rating, score: Score) -> String {
    format!("{score}{}", if rating.is_lower_bound && score == rating.hardest { "+" } else { "" })
}

impl Report {
    pub fn rating(&mut self, puzzle: &Puzzle, rating: &Rating) {
        match self.style.mode {
            Mode::Json => self.object(puzzle, Finding::Unique, |report| report.rating_keys(rating)),
            Mode::Drawn { .. } => {
                self.grid(&puzzle.filled(), puzzle);
                self.rating_sentences(rating);
            }
            _ => self.print(format_args!(
                "{} {} {} {} {}\n",
                marked(rating, rating.hardest),
                marked(rating, rating.until_first_placement),
                marked(rating, rating.first_step),
                rating.level().name(),
                rating.technique.map_or("none", Technique::name)
            )),
        }
    }

    /// The whole path. Only a `finding` of unique comes with a rating.
    pub fn explanation(
        &mut self,
        puzzle: &Puzzle,
        steps: &[Step],
        finding: Finding,
        rating: Option<&Rating>,
    ) {
        self.raise(finding.status());
        if self.style.mode == Mode::Json {
            return self.object(puzzle, finding, |report| {
                rating.into_iter().for_each(|rating| report.rating_keys(rating));
                report.steps_key(puzzle, steps);
            });
        }
        if self.is_drawn() {
            self.grid(&puzzle.filled(), puzzle);
            self.line("r3c4 is the cell in row 3 and column 4.");
        }
        let first_trial = steps.iter().position(|step| step.technique == Technique::Trial);
        for (index, step) in steps.iter().enumerate() {
            if first_trial == Some(index) {
                self.line("The techniques end here. What follows rests on a trial.");
            }
            self.numbered_step(puzzle, index + 1, step);
        }
        self.print(format_args!("Summary: {}.\n", counted(steps.len() as u64, "step")));
        for &technique in Technique::ALL {
            let uses = steps.iter().filter(|step| step.technique == technique).count();
            if uses > 0 {
                self.print(format_args!("{uses:5} × {technique}\n"));
            }
        }
        match rating {
            Some(rating) => self.rating_sentences(rating),
            None => self.line(finding.sentence()),
        }
    }

    fn numbered_step(&mut self, puzzle: &Puzzle, number: usize, step: &Step) {
        let title = match step.technique {
            Technique::Trial => step.technique.to_string(),
            technique => format!("{technique} ({})", step.score),
        };
        self.paragraph(&format!("{number}. {title}: {}", step.describe(&self.symbols_of(puzzle))));
    }

    fn rating_sentences(&mut self, rating: &Rating) {
        let (score, level) = (rating.hardest, rating.level().name());
        let Some(technique) = rating.technique else {
            return self.print(format_args!("Rating {score}: the grid is already full.\n"));
        };
        self.paragraph(&if rating.is_lower_bound {
            format!("Rating {score}+, at least {level}: the techniques do not finish this puzzle.")
        } else {
            format!("Rating {score}, {level}. Hardest technique: {technique}.")
        });
        self.paragraph(&format!(
            "Up to the first placement (EP): {}. First step (ED): {}.",
            marked(rating, rating.until_first_placement),
            marked(rating, rating.first_step)
        ));
    }

    /// `text` on one line, or for a person on lines that fit, all but the first indented.
    fn paragraph(&mut self, text: &str) {
        if !self.is_drawn() {
            return self.line(&text.replace('\n', " "));
        }
        for (index, line) in text.lines().enumerate() {
            let mut width = if index == 0 { 0 } else { LINE_WIDTH };
            for word in line.split(' ') {
                if width + 1 + word.width() > LINE_WIDTH {
                    self.push("\n  ");
                    width = 2;
                }
                let gap = if width == 0 { "" } else { " " };
                self.print(format_args!("{gap}{word}"));
                width += gap.len() + word.width();
            }
        }
        self.line("");
    }
}
