//! Plain lines, for a pipe.

use ninefold::logic::{Rating, Technique};
use ninefold::{Grid, Puzzle, Symbols, format};

use super::answer::{Answer, Finding, Output, symbols_for};
use super::page::Page;
use super::sentences::{self, Passage, score};

pub struct Lines {
    pub symbols: Option<Symbols>,
}

impl Output for Lines {
    #[inline(always)]
    fn answer(&mut self, page: &mut Page, puzzle: &Puzzle, answer: Answer<'_>) {
        let symbols = || symbols_for(&self.symbols, puzzle.givens());
        match answer {
            Answer::Word(_) | Answer::Fault(_) | Answer::Searched { solution: None, .. } => {
                page.line(answer.finding().word());
            }
            Answer::Solution(grid, _) | Answer::Searched { solution: Some(grid), .. } => {
                self.grid(page, grid);
            }
            Answer::Itself(_) => self.grid(page, &puzzle.filled()),
            Answer::Canonical(form, _) => self.grid(page, form.givens()),
            Answer::Grade(grade) => {
                let cells = Vec::from_iter(grade.cells.iter().map(ToString::to_string));
                word_and_text(
                    page,
                    &format!("{} {:.3}", grade.standing, grade.share),
                    &cells.join(" "),
                );
            }
            Answer::Count { count, limit } => {
                page.push(itoa::Buffer::new().format(count));
                page.line(if count == limit { "+" } else { "" });
            }
            // The empty line ends the list.
            Answer::Listed { .. } => {}
            Answer::Diagnosis(diagnosis) => {
                let reasons = sentences::reasons(puzzle, diagnosis, symbols()).join(" ");
                word_and_text(page, answer.finding().word(), &reasons);
            }
            Answer::Candidates(cells) => {
                let words = cells.iter().map(|&digits| sentences::digits(digits, symbols()));
                page.line(&Vec::from_iter(words).join(" "));
            }
            Answer::Spare(spare) => {
                let list = sentences::spare(puzzle, spare);
                let word = match spare.gave_up {
                    Some(_) => Finding::Timeout.word(),
                    None if list.is_empty() => "minimal",
                    None => "spare",
                };
                word_and_text(page, word, &list);
            }
            Answer::Rating(rating) => rating_line(page, rating),
            Answer::Explanation { steps, finding, rating, .. } => {
                for passage in sentences::explanation(steps, finding, rating, symbols()) {
                    let (Passage::Line(text) | Passage::Paragraph(text)) = passage;
                    page.line(&text.replace('\n', " "));
                }
            }
            Answer::Hint(hint) => {
                let (word, text) = sentences::hint(hint, symbols());
                word_and_text(page, word, &text);
            }
        }
    }

    fn invalid(&mut self, page: &mut Page, _: &str) {
        page.line(Finding::Invalid.word());
    }
}

impl Lines {
    #[inline(always)]
    fn grid(&self, page: &mut Page, grid: &Grid) {
        format::write_line(grid, symbols_for(&self.symbols, grid), &mut page.text);
        page.text.push(b'\n');
    }
}

fn word_and_text(page: &mut Page, word: &str, text: &str) {
    page.push(word);
    page.push(if text.is_empty() { "" } else { " - " });
    page.line(&text.replace('\n', " "));
}

fn rating_line(page: &mut Page, rating: &Rating) {
    page.print(format_args!(
        "{} {} {} {} {}\n",
        score(rating, rating.hardest),
        score(rating, rating.until_first_placement),
        score(rating, rating.first_step),
        rating.level().name(),
        rating.technique.map_or("none", Technique::name)
    ));
}
