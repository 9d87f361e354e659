//! The records of `solve --to csv`: the input's own columns, and then the solution.

use ninefold::Puzzle;

use super::{Finding, Report};

impl Report {
    /// Writes all that comes before the solution's field.
    pub(super) fn start_record(&mut self, puzzle: Option<&Puzzle>) {
        self.page.header.get_or_insert_with(|| b"puzzle,solution\n".into());
        match puzzle {
            Some(puzzle) => self.write(puzzle),
            None => self.line(Finding::Invalid.word()),
        }
        self.page.text.pop();
        self.push(",");
    }

    pub(super) fn end_record(&mut self) {}
}
