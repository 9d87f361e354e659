//! What a book for sale has beyond plain sheets, and one puzzle alone.

use ninefold::collection::repeats;
use ninefold::print::{Book, Cutout, Item, PrintError};
use ninefold::{Puzzle, Solver, Verdict};
use serde::Deserialize;

use crate::{Invalid, Unanswered};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Design {
    title_page: Option<bool>,
    subtitle: Option<String>,
    author: Option<String>,
    copyright: Option<String>,
    gutter: Option<String>,
    first_number: Option<u32>,
    large_print: Option<bool>,
    sections: Option<Sections>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged, expecting = "expected \"level\", or a heading for each puzzle")]
enum Sections {
    By(String),
    Headings(Vec<String>),
}

impl Design {
    /// For so many `puzzles`.
    pub fn empty_book(&self, puzzles: usize) -> Result<Book, Invalid> {
        type SetText = fn(Book, &str) -> Result<Book, PrintError>;
        let mut book = match &self.sections {
            None => Book::new(),
            Some(Sections::Headings(all)) if all.len() == puzzles => Book::new(),
            Some(Sections::By(key)) if key == "level" => Book::new().sections_by_level(),
            Some(_) => {
                let cause = "sections: expected \"level\", or a heading for each puzzle";
                return Err(Invalid(cause.into()));
            }
        };
        let texts: [(_, SetText); 3] = [
            (&self.subtitle, Book::subtitle),
            (&self.author, Book::author),
            (&self.copyright, Book::copyright),
        ];
        for (text, set) in texts {
            if let Some(text) = text {
                book = set(book, text)?;
            }
        }
        if let Some(gutter) = &self.gutter {
            book = book.gutter(gutter.parse().map_err(|why| Invalid(format!("gutter: {why}")))?);
        }
        if let Some(number) = self.first_number {
            book = book.first_number(number);
        }
        if self.title_page == Some(true) {
            book = book.title_page();
        }
        Ok(if self.large_print == Some(true) { book.large_print() } else { book })
    }

    /// Starts one if the puzzle at `index` has another heading than the one before it.
    pub fn start_section(&self, book: &mut Book, index: usize) -> Result<(), Invalid> {
        match &self.sections {
            Some(Sections::Headings(all)) if all[..index].last() != Some(&all[index]) => {
                Ok(book.section(&all[index])?)
            }
            _ => Ok(()),
        }
    }
}

pub fn warnings(book: &Book, puzzles: &[Puzzle], is_svg: bool) -> Vec<String> {
    let repeats = repeats(puzzles);
    let repeat = repeats.first().map(|(repeat, first)| {
        let count = repeats.len();
        format!("puzzles[{repeat}] is equivalent to puzzles[{first}]; repeats in all: {count}")
    });
    let missing = if is_svg { None } else { lacking(&book.missing_from_pdf()) };
    repeat.into_iter().chain(missing).collect()
}

/// The warning about `characters` that no font has, if there are any.
pub fn lacking(characters: &[char]) -> Option<String> {
    let characters = String::from_iter(characters);
    (!characters.is_empty()).then(|| {
        format!("no font here can draw {characters}, so texts show ? and grids use numbers")
    })
}

/// The `puzzle` alone, or its solution if it `is_solved`.
///
/// # Errors
/// If a solution is wanted and there is not exactly one, or the solver gives up.
pub fn cutout(puzzle: &Puzzle, is_solved: bool, solver: &mut Solver) -> Result<Cutout, Unanswered> {
    let mut item = Item::new(puzzle.clone());
    if is_solved {
        let Verdict::Unique(solution) = solver.check(puzzle)? else {
            return Err(Invalid("a solution is only drawn if there is exactly one".into()).into());
        };
        item = item.solution(solution).map_err(Invalid::from)?;
    }
    Ok(Cutout::new(item))
}
