//! Picks the output, and does what all outputs have in common.

use ninefold::diagnose::Diagnosis;
use ninefold::format::{Format, Keep, Record};
use ninefold::textbook::Change;
use ninefold::{Puzzle, Symbols};

use super::answer::{Answer, Output};
use super::drawn::Drawn;
use super::json::Json;
use super::lines::Lines;
use super::page::Page;
use super::records::{Columns, KeptRecord, Records};
use super::trace::{self, Film};
use super::written::{self, Written};
use crate::status::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Lines,
    Json,
    Drawn {
        colour: bool,
    },
    /// The puzzles themselves, in the format of `convert --to`.
    Puzzles(Format),
    /// Their solutions, in the format of `solve --to`.
    Solutions(Format),
    /// The puzzles themselves as lines, or as JSON where a line would lose something.
    Lossless,
    Records(Columns),
}

/// How answers are written.
#[derive(Clone, Debug)]
pub struct Style {
    pub mode: Mode,
    /// `None` writes each puzzle in its own.
    pub symbols: Option<Symbols>,
    /// Whether a puzzle may get several lines, so that plain ones end with an empty line.
    pub paragraphs: bool,
    pub keep: Keep,
}

impl Style {
    pub fn is_drawn(&self) -> bool {
        matches!(self.mode, Mode::Drawn { .. })
    }

    /// Whether the output would turn a guess about the boxes into a statement.
    pub fn states_boxes(&self) -> bool {
        matches!(
            self.mode,
            Mode::Puzzles(
                Format::Grid
                    | Format::Solo
                    | Format::PencilMarks
                    | Format::Fpuzzles
                    | Format::SudokuPad
                    | Format::Iss
            )
        )
    }
}

/// An enum rather than a trait object, so that the common answers are written inline.
enum Chosen {
    Lines(Lines),
    Json(Json),
    Drawn(Drawn),
    Written(Written),
    Records(Records),
}

macro_rules! dispatch {
    ($report:expr, $output:ident => $call:expr) => {
        match &mut $report.output {
            Chosen::Lines($output) => $call,
            Chosen::Json($output) => $call,
            Chosen::Drawn($output) => $call,
            Chosen::Written($output) => $call,
            Chosen::Records(records) => {
                let $output = &mut records.row($report.record.as_ref());
                $call
            }
        }
    };
}

/// Writes answers on a page.
pub struct Report {
    pub page: Page,
    output: Chosen,
    ends_with_empty_line: bool,
    keeps_records: bool,
    /// Where the current puzzle came from.
    record: Option<KeptRecord>,
}

impl Report {
    pub fn new(style: &Style) -> Self {
        let Style { mode, symbols, paragraphs, keep } = style.clone();
        let (output, ends_with_empty_line) = match mode {
            Mode::Lines => (Chosen::Lines(Lines { symbols }), paragraphs),
            Mode::Json | Mode::Solutions(Format::Json) => (Chosen::Json(Json::new(symbols)), false),
            Mode::Drawn { colour } => (Chosen::Drawn(Drawn { symbols, colour }), true),
            Mode::Records(columns) => (Chosen::Records(Records::new(columns, symbols)), false),
            Mode::Lossless => (Chosen::Written(Written::lossless(symbols)), false),
            Mode::Puzzles(format) | Mode::Solutions(format) => (
                Chosen::Written(Written::new(format, symbols, mode == Mode::Solutions(format))),
                paragraphs && written::is_line_like(format),
            ),
        };
        Self {
            page: Page::default(),
            output,
            ends_with_empty_line,
            keeps_records: keep != Keep::Nothing,
            record: None,
        }
    }

    #[inline(always)]
    pub fn answer(&mut self, puzzle: &Puzzle, answer: Answer<'_>) {
        self.page.raise(answer.finding().status());
        if let Answer::Fault(error) = answer {
            self.page.message(error);
        }
        dispatch!(self, output => output.answer(&mut self.page, puzzle, answer));
    }

    /// Writes nothing of the current record, but still the header of its table.
    pub fn leave_out(&mut self) {
        if let Chosen::Records(records) = &mut self.output {
            records.row(self.record.as_ref()).head(&mut self.page);
        }
    }

    /// A puzzle that is unreadable or refused. `error` names the place and the cause.
    pub fn invalid(&mut self, error: &str) {
        self.unreadable(error, "");
    }

    /// The same, with a `pointer` to the fault that only the message has.
    pub fn unreadable(&mut self, error: &str, pointer: &str) {
        self.page.raise(Status::BadInput);
        self.page.message(format_args!("{error}{pointer}"));
        dispatch!(self, output => output.invalid(&mut self.page, error));
    }

    #[inline]
    pub fn end_puzzle(&mut self) {
        self.page.puzzles += 1;
        if self.ends_with_empty_line {
            self.page.line("");
        }
    }

    /// What stands before and after all the answers.
    pub fn frame(&mut self) -> [&'static str; 2] {
        dispatch!(self, output => output.frame())
    }

    /// Why no answer to `puzzle` could be written, if so.
    #[inline(always)]
    pub fn refusal(&mut self, puzzle: &Puzzle) -> Option<String> {
        dispatch!(self, output => output.refusal(puzzle))
    }

    /// Whether a person reads it, who also gets remarks and reasons.
    pub fn is_drawn(&self) -> bool {
        matches!(self.output, Chosen::Drawn(_))
    }

    /// A line that only a person gets.
    pub fn remark(&mut self, text: &str) {
        if self.is_drawn() {
            self.page.line(text);
        }
    }

    /// Reasons for the last answer, which only a person gets.
    pub fn reasons(&mut self, puzzle: &Puzzle, diagnosis: &Diagnosis) {
        if let Chosen::Drawn(drawn) = &self.output {
            drawn.reasons(&mut self.page, puzzle, diagnosis);
        }
    }

    /// A line for each change of a search, where answers are lines or drawings.
    pub fn list(&mut self, puzzle: &Puzzle, changes: &[Change]) {
        if let Chosen::Lines(Lines { symbols }) | Chosen::Drawn(Drawn { symbols, .. }) =
            &self.output
        {
            trace::list(&mut self.page, puzzle, changes, symbols);
        }
    }

    /// The next frame of a search, which only a person gets.
    pub fn play(&mut self, film: &mut Film<'_>, changes: &[Change], steps: u64) {
        if let Chosen::Drawn(Drawn { symbols, .. }) = &self.output {
            film.show(&mut self.page, changes, steps, symbols);
        }
    }

    /// Names the record of the next answers. It is asked for only if its columns are kept.
    #[inline(always)]
    pub fn set_record<'a>(&mut self, record: impl FnOnce() -> Option<Record<'a>>) {
        if self.keeps_records {
            match record() {
                Some(record) => self.record.get_or_insert_default().copy_from(record),
                None => self.record = None,
            }
        }
    }

    pub fn record(&self) -> Option<Record<'_>> {
        self.record.as_ref().map(KeptRecord::as_record)
    }

    /// The current record, for an answer that comes later.
    pub fn take_record(&mut self) -> Option<KeptRecord> {
        self.record.take()
    }
}
