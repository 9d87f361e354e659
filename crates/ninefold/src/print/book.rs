//! How a book is put together.

use std::collections::BTreeSet;

use super::edition::Edition;
use super::error::{Cause, MAX_CELLS, MAX_PUZZLES, MAX_TEXT, PrintError};
#[cfg(feature = "font-files")]
use super::font::Font;
use super::font::Typesetter;
use super::item::Item;
use super::paper::Paper;
#[cfg(feature = "publish")]
use super::paper::{Gutter, Trim};
use super::{board, layout, page, pdf, svg};

/// Numbered puzzles, followed by their solutions. It neither solves nor rates them.
///
/// Each of its texts has at most 500 characters, and control characters in them become spaces.
#[derive(Clone, Debug, Default)]
pub struct Book {
    pub(super) edition: Edition,
    cells: usize,
}

impl Book {
    /// An empty book on A4, without a title.
    pub fn new() -> Self {
        Self::default()
    }

    /// Heads every page with `title`.
    ///
    /// # Errors
    /// If it is too long.
    pub fn title(mut self, title: &str) -> Result<Self, PrintError> {
        self.edition.title = checked("a title", title)?;
        Ok(self)
    }

    /// Prints on `paper`.
    pub fn paper(mut self, paper: Paper) -> Self {
        self.edition.trim = paper.into();
        self
    }

    /// Puts `count` puzzles on a page. The default depends on their number and size, and the page's.
    ///
    /// # Errors
    /// Unless it is 1, 2, 4 or 6.
    pub fn per_page(mut self, count: usize) -> Result<Self, PrintError> {
        if !matches!(count, 1 | 2 | 4 | 6) {
            return Err(Cause::PerPage(count).into());
        }
        self.edition.per_page = Some(count);
        Ok(self)
    }

    /// Adds the next puzzle.
    ///
    /// # Errors
    /// If the book would have more than 10,000 puzzles or 1,000,000 cells.
    pub fn add(&mut self, item: Item) -> Result<(), PrintError> {
        let cells = self.cells + item.puzzle.shape().cell_count();
        if self.edition.items.len() == MAX_PUZZLES || cells > MAX_CELLS {
            return Err(Cause::Full.into());
        }
        self.cells = cells;
        self.edition.items.push(item);
        Ok(())
    }

    /// The characters that the PDF's fonts lack. In a text they show as `?` but stay text. A
    /// puzzle that has one among its symbols is printed with numbers.
    pub fn missing_from_pdf(&self) -> Vec<char> {
        let setter = Typesetter::new(&self.edition.fonts);
        let symbols = self.edition.items.iter().flat_map(|item| board::symbols(&item.puzzle));
        let mut missing = BTreeSet::new();
        for text in symbols.chain(self.edition.texts().map(|text| page::printable(text))) {
            missing.extend(text.chars().filter(|&character| !setter.has(character)));
        }
        missing.into_iter().collect()
    }

    /// The book as a PDF file.
    pub fn to_pdf(&self) -> Vec<u8> {
        let setter = Typesetter::new(&self.edition.fonts);
        pdf::write(layout::book(&self.edition, &setter), &setter)
    }

    /// The book as one SVG picture, with its pages one below the other. Its viewer chooses the fonts.
    pub fn to_svg(&self) -> String {
        svg::write(layout::book(&self.edition, &Typesetter::for_viewer()))
    }
}

#[cfg(feature = "publish")]
impl Book {
    /// Prints on pages of any size.
    pub fn trim(mut self, trim: Trim) -> Self {
        self.edition.trim = trim;
        self
    }

    /// Makes it a bound book. Its pages face each other, with `gutter` added to the inner margins
    /// and the page numbers outside, and there is an even number of them.
    pub fn gutter(mut self, gutter: Gutter) -> Self {
        self.edition.gutter = Some(gutter);
        self
    }

    /// Opens with a title page. The title is then small on the other pages, and sections get a
    /// table of contents and a page each for their names.
    pub fn title_page(mut self) -> Self {
        self.edition.title_page.get_or_insert_default();
        self
    }

    /// Has a [title page](Self::title_page), with `subtitle` under the title.
    ///
    /// # Errors
    /// If it is too long.
    pub fn subtitle(mut self, subtitle: &str) -> Result<Self, PrintError> {
        self.edition.title_page.get_or_insert_default().subtitle = checked("a subtitle", subtitle)?;
        Ok(self)
    }

    /// Has a [title page](Self::title_page) that names `author`.
    ///
    /// # Errors
    /// If it is too long.
    pub fn author(mut self, author: &str) -> Result<Self, PrintError> {
        self.edition.title_page.get_or_insert_default().author = checked("an author", author)?;
        Ok(self)
    }

    /// Has a [title page](Self::title_page), with `notice` on its back. That keeps its line breaks.
    ///
    /// # Errors
    /// If it is too long.
    pub fn copyright(mut self, notice: &str) -> Result<Self, PrintError> {
        checked("a notice", notice)?;
        let lines = Vec::from_iter(notice.trim().lines().map(page::printable));
        self.edition.title_page.get_or_insert_default().copyright = lines.join("\n");
        Ok(self)
    }

    /// Counts the puzzles from `number`, as a second volume would.
    pub fn first_number(mut self, number: u32) -> Self {
        self.edition.first_number = Some(number);
        self
    }

    /// Sets one puzzle on a page, in bold, and only as many solutions as leave their digits 18 points.
    pub fn large_print(mut self) -> Self {
        self.edition.is_large_print = true;
        self
    }

    /// Sorts the puzzles into a section for each level, in place of [named ones](Self::section).
    /// Those that have no level come last.
    pub fn sections_by_level(mut self) -> Self {
        self.edition.sections.are_levels = true;
        self
    }

    /// Starts a section with the next puzzle. It gets a new page, a heading and a bookmark.
    ///
    /// # Errors
    /// If its name is too long.
    pub fn section(&mut self, name: &str) -> Result<(), PrintError> {
        let start = (checked("a heading", name)?, self.edition.items.len());
        self.edition.sections.starts.push(start);
        Ok(())
    }

    /// The number that each puzzle is printed with, in the order in which they were added.
    // For the command and the packages. No promise covers it.
    #[doc(hidden)]
    pub fn numbers(&self) -> Vec<u64> {
        self.edition.numbers()
    }

    /// Sets the title page and the headings in `font`, and whatever the built-in font lacks. Of
    /// several fonts, the first that has a character draws it.
    #[cfg(feature = "font-files")]
    pub fn font(mut self, font: Font) -> Self {
        self.edition.fonts.push(font.0);
        self
    }
}

fn checked(what: &'static str, text: &str) -> Result<String, PrintError> {
    if text.chars().nth(MAX_TEXT).is_some() {
        return Err(Cause::Long(what).into());
    }
    Ok(page::printable(text).trim().to_owned())
}
