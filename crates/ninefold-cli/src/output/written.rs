//! Puzzles and solutions in the format that `--to` names.

use ninefold::format::{self, Format, Loss, Writer};
use ninefold::{Grid, Puzzle, Symbols};

use super::answer::{Answer, Finding, Output, symbols_for};
use super::json;
use super::page::{Page, Topic};

pub struct Written {
    format: Format,
    writer: Writer,
    symbols: Option<Symbols>,
    writes_solutions: bool,
    /// Whether a puzzle that the format cannot hold is written as JSON.
    falls_back: bool,
}

impl Output for Written {
    fn answer(&mut self, page: &mut Page, puzzle: &Puzzle, answer: Answer<'_>) {
        match (answer, answer.solution()) {
            (Answer::Itself(_), _) => self.write(page, puzzle),
            (Answer::Listed { count: 1.., .. }, _) => {}
            (_, Some(solution)) => self.write_solution(page, puzzle, solution),
            (_, None) => self.write_gap(page, answer.finding()),
        }
    }

    fn invalid(&mut self, page: &mut Page, error: &str) {
        match self.format {
            Format::Json => json::invalid(page, error),
            _ => self.write_gap(page, Finding::Invalid),
        }
    }

    fn frame(&self) -> [&'static str; 2] {
        [self.writer.header(), self.writer.footer()]
    }

    fn refusal(&self, puzzle: &Puzzle) -> Option<String> {
        // A solution is true without its rules, unless the format would give a jigsaw boxes.
        let needs_no_rules = self.writes_solutions && (self.is_bare() || puzzle.has_boxes());
        if needs_no_rules { self.size_refusal(puzzle) } else { self.puzzle_refusal(puzzle) }
    }
}

impl Written {
    pub fn new(format: Format, symbols: Option<Symbols>, writes_solutions: bool) -> Self {
        Self {
            format,
            writer: writer(format, symbols.clone()),
            symbols,
            writes_solutions,
            falls_back: false,
        }
    }

    /// It writes a puzzle as a line, or as JSON if a line would lose some of it.
    pub fn lossless(symbols: Option<Symbols>) -> Self {
        Self { falls_back: true, ..Self::new(Format::Line, symbols, false) }
    }

    fn size_refusal(&self, puzzle: &Puzzle) -> Option<String> {
        self.writer.check(puzzle.shape()).err().map(|error| error.to_string())
    }

    /// Why the format cannot hold `puzzle` with its rules, if so.
    pub fn puzzle_refusal(&self, puzzle: &Puzzle) -> Option<String> {
        self.size_refusal(puzzle).or_else(|| {
            puzzle.variant_free().err().filter(|_| !self.falls_back)?;
            let error = self.writer.append(puzzle, &mut Vec::new()).err()?;
            Some(format!("{error}; --to json keeps every rule"))
        })
    }

    /// Whether the format has the digits alone, and says nothing of boxes.
    fn is_bare(&self) -> bool {
        matches!(self.format, Format::Line | Format::Csv)
    }

    /// Writes a puzzle that is not [refused](Output::refusal), and warns of what is lost.
    pub fn write(&self, page: &mut Page, puzzle: &Puzzle) {
        let (start, mut losses) = (page.text.len(), self.writer.append(puzzle, &mut page.text));
        if self.falls_back
            && !losses.as_ref().is_ok_and(|all| all.iter().all(|&it| it == Loss::Symbols))
        {
            page.text.truncate(start);
            losses = writer(Format::Json, self.symbols.clone()).append(puzzle, &mut page.text);
        }
        for loss in losses.expect("it was checked") {
            page.once(Topic::Loss(loss), format_args!("warning: {loss}{}", remedy(loss)));
        }
    }

    fn write_solution(&self, page: &mut Page, puzzle: &Puzzle, solution: &Grid) {
        if puzzle.variant_free().is_err() {
            let solved = puzzle.with_givens(solution.clone());
            if self.is_bare() {
                format::write_line(solution, symbols_for(&self.symbols, solution), &mut page.text);
                page.line("");
            } else if self.puzzle_refusal(&solved).is_none() {
                self.write(page, &solved);
            } else {
                self.write(page, &solution.clone().into());
            }
            return;
        }
        // These two can tell the givens from the digits that were found.
        let marked = matches!(self.format, Format::Sdx | Format::Hodoku)
            .then(|| puzzle.without_play().with_entries(solution.digits()).ok());
        self.write(page, &marked.flatten().unwrap_or_else(|| puzzle.with_givens(solution.clone())));
    }

    /// Puts the word for `finding` where a grid would stand, and leaves the file well formed.
    fn write_gap(&self, page: &mut Page, finding: Finding) {
        let word = finding.word();
        match self.format {
            Format::OpenSudoku => page.print(format_args!("  <!-- {word} -->\n")),
            format if format == Format::Csv || is_line_like(format) => page.line(word),
            _ => page.print(format_args!("# {word}\n\n")),
        }
    }
}

/// The writer for `--to` and `--symbols`.
pub fn writer(format: Format, symbols: Option<Symbols>) -> Writer {
    match symbols {
        Some(symbols) => Writer::new(format).symbols(symbols),
        None => Writer::new(format),
    }
}

/// Whether `format` is a list with a line for each puzzle, and no other structure.
pub fn is_line_like(format: Format) -> bool {
    matches!(
        format,
        Format::Line
            | Format::Sdm
            | Format::Hodoku
            | Format::Solo
            | Format::Sukaku
            | Format::Fpuzzles
            | Format::SudokuPad
            | Format::Iss
    )
}

fn remedy(loss: Loss) -> &'static str {
    match loss {
        Loss::PencilMarks | Loss::LoneMark | Loss::Entries => "; --to json keeps them apart",
        Loss::Boxes => "; --box names it when reading, and --to grid keeps it",
        Loss::Symbols => "; --input-symbols names them when reading, and --to json keeps them",
        _ => "",
    }
}
