//! Puzzles and solutions in the format that `--to` names.

use ninefold::format::{Format, Loss, Writer};
use ninefold::{Grid, Puzzle};

use super::{Finding, Mode, Report, Style, Topic};

impl Style {
    /// The writer of `--to`.
    pub fn writer(&self) -> Option<Writer> {
        let (Mode::Puzzles(format) | Mode::Solutions(format)) = self.mode else { return None };
        Some(self.symbols.iter().cloned().fold(Writer::new(format), Writer::symbols))
    }

    /// What stands before and after all the answers.
    pub fn frame(&self) -> [&'static str; 2] {
        match self.writer() {
            // This header depends on the input.
            _ if self.mode == Mode::Solutions(Format::Csv) => ["", ""],
            Some(writer) => [writer.header(), writer.footer()],
            None => ["", ""],
        }
    }
}

/// Whether `format` is a list with a line for each puzzle, and no other structure.
pub fn is_line_like(format: Format) -> bool {
    matches!(format, Format::Line | Format::Sdm | Format::Hodoku | Format::Solo | Format::Sukaku)
}

impl Report {
    /// Why the format of `--to` cannot hold grids of this size, if so.
    pub fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        self.writer.as_ref()?.check(puzzle.shape()).err().map(|error| error.to_string())
    }

    /// Writes a puzzle that is not [refused](Self::refusal), and warns of what is lost.
    pub fn write(&mut self, puzzle: &Puzzle) {
        let writer = self.writer.as_ref().expect("a format was named");
        let losses = writer.append(puzzle, &mut self.page.text).expect("the size was checked");
        for loss in losses {
            self.once(Topic::Loss(loss), || format!("warning: {loss}{}", remedy(loss)));
        }
    }

    pub(super) fn write_solution(&mut self, format: Format, puzzle: &Puzzle, solution: &Grid) {
        if format == Format::Csv {
            self.start_record(Some(puzzle));
            return self.write(&solution.clone().into());
        }
        // These two can tell the givens from the digits that were found.
        let givens = Puzzle::from(puzzle.givens().clone());
        let marked = matches!(format, Format::Sdx | Format::Hodoku)
            .then(|| givens.with_entries(solution.digits()).ok());
        self.write(&marked.flatten().unwrap_or_else(|| solution.clone().into()));
    }

    /// Puts the word for `finding` where a grid would stand, and leaves the file well formed.
    pub(super) fn write_gap(&mut self, format: Format, puzzle: Option<&Puzzle>, finding: Finding) {
        let word = finding.word();
        match format {
            Format::Csv if self.style.mode == Mode::Solutions(format) => {
                self.start_record(puzzle);
                self.line(word);
            }
            Format::OpenSudoku => self.print(format_args!("  <!-- {word} -->\n")),
            _ if format == Format::Csv || is_line_like(format) => self.line(word),
            _ => self.print(format_args!("# {word}\n\n")),
        }
    }
}

fn remedy(loss: Loss) -> &'static str {
    match loss {
        Loss::PencilMarks | Loss::LoneMark | Loss::Entries => "; --to json keeps them apart",
        Loss::Boxes => "; --box names it when reading, and --to grid keeps it",
        Loss::Symbols => "; --input-symbols names them when reading, and --to json keeps them",
        _ => "",
    }
}
