//! Writing puzzles in any [`Format`].

use super::capacity::{self, Loss};
use super::{grids, hodoku, json, marks, opensudoku, simple_sudoku, solo, variants};
use crate::draw::write_line;
use crate::format::model::name::Format;
use crate::format::model::note::shortened;
use crate::grid::rules::HAS_VARIANTS;
use crate::grid::{Grid, GridError, Puzzle, Rule, Shape, Symbols, Unsupported, WAY_OUT};

/// Writes puzzles in one format, and tells what that format could not hold.
///
/// A file is the [header](Self::header), any number of puzzles, and the [footer](Self::footer).
///
/// ```
/// use ninefold::Puzzle;
/// use ninefold::format::{Format, Writer};
///
/// let puzzle: Puzzle = "...3..4114..3...".parse()?;
/// let writer = Writer::new(Format::Csv);
/// let mut file = Vec::from(writer.header());
/// let losses = writer.append(&puzzle, &mut file)?;
/// file.extend(writer.footer().as_bytes());
/// assert_eq!(file, b"puzzle\n...3..4114..3...\n");
/// assert!(losses.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Writer {
    format: Format,
    symbols: Option<Symbols>,
}

/// Why a puzzle cannot be written at all.
#[derive(Clone, Debug, thiserror::Error)]
#[error(transparent)]
pub struct WriteError(Refusal);

#[derive(Clone, Debug, thiserror::Error)]
enum Refusal {
    #[error("the format {format} holds {sizes}, and this one is {side}×{side}")]
    Size { format: Format, sizes: &'static str, side: usize },
    #[error(transparent)]
    Symbols(GridError),
    #[error("the format {}", why.by(format.name()))]
    Variant { format: Format, why: Unsupported },
    #[error("the format {format} cannot hold the rule `{rule}`")]
    Rule { format: Format, rule: String },
    #[error("the format {0} needs the engine for variants, which this build leaves out{WAY_OUT}")]
    NoVariants(Format),
}

impl Writer {
    /// A writer of `format`, which keeps the symbols of each puzzle.
    pub fn new(format: Format) -> Self {
        Self { format, symbols: None }
    }

    /// Writes every puzzle in these symbols.
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols: Some(symbols), ..self }
    }

    /// What a file starts with. Most formats have nothing.
    pub fn header(&self) -> &'static str {
        match self.format {
            Format::Csv => "puzzle\n",
            Format::OpenSudoku => opensudoku::HEADER,
            _ => "",
        }
    }

    /// What a file ends with. Most formats have nothing.
    pub fn footer(&self) -> &'static str {
        if self.format == Format::OpenSudoku { opensudoku::FOOTER } else { "" }
    }

    /// Tells beforehand whether puzzles of `shape` can be written.
    ///
    /// # Errors
    /// If the format has no grids of this size, or there are too few symbols.
    pub fn check(&self, shape: Shape) -> Result<(), WriteError> {
        let (format, side) = (self.format, shape.side());
        if format.is_for_variants() && !HAS_VARIANTS {
            return Err(WriteError(Refusal::NoVariants(format)));
        }
        if let Some(sizes) = capacity::other_sizes(format, side) {
            return Err(WriteError(Refusal::Size { format, sizes, side }));
        }
        let covered = self.symbols.as_ref().map_or(Ok(()), |symbols| symbols.cover(shape));
        covered.map_err(|error| WriteError(Refusal::Symbols(error)))
    }

    /// Appends `puzzle` to `out` as whole lines of UTF-8, and returns what will not read back.
    /// A puzzle of several lines ends with an empty one.
    ///
    /// # Errors
    /// As for [`check`](Self::check), and if the format cannot hold one of the puzzle's rules.
    /// Nothing is appended then.
    pub fn append(&self, puzzle: &Puzzle, out: &mut Vec<u8>) -> Result<Vec<Loss>, WriteError> {
        let (format, shape) = (self.format, puzzle.shape());
        let side = shape.side();
        self.check(shape)?;
        if format != Format::Json && !format.is_for_variants() {
            puzzle.variant_free().map_err(|why| WriteError(Refusal::Variant { format, why }))?;
        }
        let mut losses = capacity::losses(format, puzzle);
        let mut symbols = self.symbols.as_ref().unwrap_or(puzzle.givens().symbols());
        let usual = Symbols::default_for(shape);
        if !is_plain(symbols, shape) && !capacity::takes_symbols(format, symbols, side) {
            // Numbers stay numbers, as plain digits or in Solo.
            losses.extend(symbols.alphabet().map(|_| Loss::Alphabet));
            symbols = &usual;
        }
        let start = out.len();
        write(format, puzzle, symbols, out).map_err(|rule| {
            WriteError(Refusal::Rule { format, rule: shortened(&rule.to_string()) })
        })?;
        let is_guessed = match format {
            Format::Solo | Format::Fpuzzles | Format::SudokuPad | Format::Iss => false,
            Format::Json => capacity::has_punctuation(symbols, side),
            _ => true,
        };
        if is_guessed && !is_plain(symbols, shape) && !self.reads_back(&out[start..], puzzle) {
            losses.push(Loss::Symbols);
        }
        Ok(losses)
    }

    /// Only the reader knows what it would guess, so it is asked.
    fn reads_back(&self, text: &[u8], puzzle: &Puzzle) -> bool {
        let file = [self.header(), &String::from_utf8_lossy(text), self.footer()].concat();
        file.parse::<Puzzle>().is_ok_and(|read| read.filled().digits() == puzzle.filled().digits())
    }
}

/// Fails with the first rule that `format` cannot hold.
fn write<'a>(
    format: Format,
    puzzle: &'a Puzzle,
    symbols: &Symbols,
    out: &mut Vec<u8>,
) -> Result<(), &'a Rule> {
    let filled = &*puzzle.filled();
    let text = match format {
        Format::Line | Format::Csv => {
            write_line(filled, symbols, out);
            String::new()
        }
        Format::Grid => {
            format!("{:#}\n", Grid::from_checked(filled.shape(), filled.digits(), symbols.clone()))
        }
        Format::Json => json::write(puzzle, symbols),
        Format::Sheet => grids::sheet(filled, symbols),
        Format::Sdk => grids::sdk(puzzle),
        Format::Sdm => grids::digits(filled.digits(), '0'),
        Format::Sdx => marks::sdx(puzzle),
        Format::Ss => simple_sudoku::write(filled),
        Format::OpenSudoku => opensudoku::write(filled),
        Format::Hodoku => hodoku::write(puzzle),
        Format::Solo => solo::write(filled),
        Format::PencilMarks => marks::pencil_marks(puzzle),
        Format::Sukaku => marks::sukaku(puzzle),
        Format::Fpuzzles if HAS_VARIANTS => variants::write_fpuzzles(puzzle)?,
        Format::SudokuPad if HAS_VARIANTS => variants::write_for_sudokupad(puzzle)?,
        Format::Iss if HAS_VARIANTS => variants::write_iss(puzzle)?,
        // `Writer::check` has refused them.
        Format::Fpuzzles | Format::SudokuPad | Format::Iss => return Ok(()),
    };
    out.extend_from_slice(text.as_bytes());
    out.push(b'\n');
    Ok(())
}

/// Whether every digit of `shape` is written as itself, which leaves nothing to guess.
fn is_plain(symbols: &Symbols, shape: Shape) -> bool {
    let digits = "123456789".get(..shape.side());
    digits.zip(symbols.alphabet()).is_some_and(|(digits, alphabet)| alphabet.starts_with(digits))
}
