//! The options that say what a book looks like.

use std::fs::File;
use std::path::PathBuf;

use ninefold::print::{Book, Font, Gutter, PrintError, Trim};

use super::collection::refused;
use crate::status::Failure;
use crate::terminal::printable;

/// None of these means anything to a grid alone.
#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "The book")]
pub struct Design {
    /// Head every page with TEXT
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Open with a title page, and with contents if there are sections
    #[arg(long)]
    title_page: bool,

    /// Put TEXT under the title, on a title page
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,

    /// Name the author, on a title page
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,

    /// Put TEXT on the back of a title page
    #[arg(long, value_name = "TEXT")]
    copyright: Option<String>,

    /// The size of the pages: a4, a5, letter, 6x9in, 170x240mm and the like [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Trim>,

    /// Make facing pages for binding, with LENGTH added at the spine, such as 0.25in or 6mm
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    gutter: Option<Gutter>,

    /// Make a section for each level or for each file, with headings and bookmarks
    #[arg(long, value_name = "BY", ignore_case = true)]
    sections: Option<Sections>,

    /// Number the puzzles from N [default: 1]
    #[arg(long, value_name = "N")]
    first_number: Option<u32>,

    /// Put 1, 2, 4 or 6 puzzles on a page [default: by their number and size]
    #[arg(long, value_name = "N")]
    per_page: Option<usize>,

    /// Set one puzzle on a page, in bold, and the solutions in at least 18 points
    #[arg(long)]
    large_print: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Sections {
    Level,
    File,
}

impl Design {
    pub fn has_a_section_per_file(&self) -> bool {
        self.sections == Some(Sections::File)
    }

    pub fn empty_book(&self) -> Result<Book, Failure> {
        type SetText = fn(Book, &str) -> Result<Book, PrintError>;
        let mut book = Book::new().trim(self.paper.unwrap_or_default());
        let texts: [(_, _, SetText); 4] = [
            ("--title", &self.title, Book::title),
            ("--subtitle", &self.subtitle, Book::subtitle),
            ("--author", &self.author, Book::author),
            ("--copyright", &self.copyright, Book::copyright),
        ];
        for (option, text, set) in texts {
            if let Some(text) = text {
                book = set(book, text).map_err(refused(option))?;
            }
        }
        if let Some(count) = self.per_page {
            book = book.per_page(count).map_err(refused("--per-page"))?;
        }
        if let Some(gutter) = self.gutter {
            book = book.gutter(gutter);
        }
        if let Some(number) = self.first_number {
            book = book.first_number(number);
        }
        if self.title_page {
            book = book.title_page();
        }
        if self.large_print {
            book = book.large_print();
        }
        if self.sections == Some(Sections::Level) {
            book = book.sections_by_level();
        }
        Ok(book)
    }
}

pub fn read_fonts(paths: &[PathBuf]) -> Result<Vec<Font>, Failure> {
    let read = |path: &PathBuf| {
        let place = format!("--font {}", printable(&path.to_string_lossy()));
        let file = File::open(path).map_err(|why| Failure::Puzzle(format!("{place}: {why}")))?;
        Font::read(file).map_err(refused(&place))
    };
    paths.iter().map(read).collect()
}
