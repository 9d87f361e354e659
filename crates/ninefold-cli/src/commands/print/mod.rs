//! `ninefold print`

mod collection;
mod design;
mod headings;
mod study;
mod warnings;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use ninefold::print::{Book, Cutout, Font, Item};
use ninefold::{Symbols, Verdict};

use crate::destination::Destination;
use crate::input::Input;
use crate::options::{self, Reading, threads_for};
use crate::progress;
use crate::status::{Failure, Status};
use crate::terminal::say;
use collection::{Collection, refused};
use design::{Design, read_fonts};
use study::{Study, unfit};

const AFTER_HELP: &str = "\
Puzzles are numbered and show their level, and their solutions follow at the back. One that has no
solution or several is printed with neither, and gets a warning. So does one that repeats another.
A PDF has its fonts embedded. An SVG is one picture, with the pages one below the other. A book
holds at most 10,000 puzzles and 1,000,000 cells.

Examples:
  ninefold generate --count 12 | ninefold print --title 'For the train' -o book.pdf
  ninefold print many.txt --paper 6x9in --gutter 0.25in --title-page --sections level -o book.pdf
  ninefold print puzzle.txt --crop -o puzzle.svg
  ninefold print puzzle.txt --solution -o solution.png";

const PNG_PIXELS: u32 = 1500;
/// A PDF under such a name would be a surprise.
const OTHER_ENDINGS: [&str; 12] =
    ["bmp", "docx", "eps", "gif", "html", "jpeg", "jpg", "ps", "tif", "tiff", "txt", "webp"];

/// Make a puzzle book as PDF or SVG, or a picture of one puzzle
#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct Print {
    /// A file, a puzzle typed in place, or - for standard input, which is the default
    #[arg(value_name = "PUZZLES", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// Write to FILE, which appears only once it is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write this format [default: by the ending of FILE, else pdf]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Option<Medium>,

    /// Leave the solutions out
    #[arg(long)]
    no_solutions: bool,

    /// Draw one puzzle alone, with no page around it, as a PNG always does
    #[arg(long)]
    crop: bool,

    /// Draw one puzzle's solution alone
    #[arg(long, conflicts_with = "no_solutions")]
    solution: bool,

    /// Make a PNG so many pixels wide and high [default: 1500]
    #[arg(long, value_name = "N")]
    pixels: Option<u32>,

    /// Set titles and headings, and what the built-in font lacks, in this TrueType or OpenType
    /// font; it may be repeated
    #[arg(long = "font", value_name = "FILE")]
    fonts: Vec<PathBuf>,

    /// Give up on solving or rating a puzzle after this long [default: never]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds, allow_negative_numbers = true)]
    timeout: Option<Duration>,

    /// Solve and rate on N threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = options::thread_count)]
    threads: Option<NonZeroUsize>,

    /// Write digits as the first characters of ALPHABET, or as `numbers` [default: as read]
    #[arg(long, value_name = "ALPHABET", value_parser = options::symbols)]
    symbols: Option<Symbols>,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    design: Design,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Medium {
    Pdf,
    Svg,
    Png,
}

impl Print {
    pub fn run(mut self) -> Result<Status, Failure> {
        options::check_environment()?;
        let (book, medium) = (self.design.empty_book()?, self.medium()?);
        let is_alone = self.crop || self.solution || medium == Medium::Png;
        self.refuse_idle_options(medium, is_alone)?;
        let fonts = read_fonts(&self.fonts)?;
        let arguments = std::mem::take(&mut self.inputs);
        let inputs = Input::from_arguments(arguments, self.reading.input_symbols.as_ref());
        let destination = Destination::open(self.output.as_deref(), &inputs)?;
        if medium != Medium::Svg && destination.is_terminal() {
            let advice = match medium {
                Medium::Png => "a PNG is not for a terminal; name a file, as in `-o puzzle.png`",
                _ => "a PDF is not for a terminal; name a file, as in `-o book.pdf`",
            };
            return Err(Failure::Puzzle(advice.into()));
        }
        let all = Collection::read(inputs, &self.reading, self.symbols.clone())?;
        let (bytes, status) = if is_alone {
            self.cutout(&all, fonts, medium)?
        } else {
            let book = fonts.into_iter().fold(book, Book::font);
            self.book(book, &all, medium).map(|(bytes, status)| (Some(bytes), status))?
        };
        bytes.map_or(Ok(()), |bytes| destination.finish(&bytes))?;
        Ok(status.max(all.status))
    }

    fn book(
        &self,
        mut book: Book,
        all: &Collection,
        medium: Medium,
    ) -> Result<(Vec<u8>, Status), Failure> {
        let study = Study {
            solver: options::solver(self.timeout),
            threads: threads_for(self.threads),
            keeps_solutions: !self.no_solutions,
        };
        let (items, lacks): (Vec<_>, Vec<_>) = study.all(&all.puzzles)?.into_iter().unzip();
        let mut headings = all.headings.iter().peekable();
        for (index, (item, place)) in items.into_iter().zip(&all.places).enumerate() {
            if let Some((_, heading)) = headings.next_if(|(start, _)| *start == index)
                && self.design.has_a_section_per_file()
            {
                book.section(heading).map_err(refused(place))?;
            }
            book.add(item).map_err(refused(place))?;
        }
        let (numbers, mut status) = (book.numbers(), Status::Fine);
        for ((lack, place), number) in lacks.into_iter().zip(&all.places).zip(&numbers) {
            if let Some((raised, why)) = lack {
                say(format_args!("{place}: puzzle {number} {why}"));
                status = status.max(raised);
            }
        }
        warnings::of_repeats(&all.puzzles, &all.places, &numbers);
        if medium == Medium::Pdf {
            warnings::of_missing(&book.missing_from_pdf());
        }
        let bytes = progress::during("Setting pages", None, || match medium {
            Medium::Svg => book.to_svg().into_bytes(),
            _ => book.to_pdf(),
        });
        Ok((bytes, status))
    }

    /// There is no picture of a solution unless there is exactly one.
    fn cutout(
        &self,
        all: &Collection,
        fonts: Vec<Font>,
        medium: Medium,
    ) -> Result<(Option<Vec<u8>>, Status), Failure> {
        let ([puzzle], [place]) = (&all.puzzles[..], &all.places[..]) else {
            let (second, count) = (&all.places[1], all.puzzles.len());
            let cause =
                format!("{second}: a PNG or a cropped picture holds one puzzle, not {count}");
            return Err(Failure::Puzzle(cause));
        };
        let (mut item, mut status) = (Item::new(puzzle.clone()), Status::Fine);
        match options::solver(self.timeout).check(puzzle) {
            Ok(Verdict::Unique(solution)) if self.solution => {
                item = item.solution(solution).map_err(refused(place))?;
            }
            Ok(Verdict::Unique(_)) => {}
            verdict if self.solution => {
                let (status, why) = unfit(&verdict);
                say(format_args!("{place}: the puzzle {why}, so no solution is drawn"));
                return Ok((None, if status == Status::Fine { Status::BadInput } else { status }));
            }
            verdict => {
                let why;
                (status, why) = unfit(&verdict);
                say(format_args!("{place}: the puzzle {why}"));
            }
        }
        if !self.solution {
            warnings::of_unstated_rules(puzzle);
        }
        let cutout = fonts.into_iter().fold(Cutout::new(item), Cutout::font);
        if medium != Medium::Svg {
            warnings::of_missing(&cutout.missing_symbols());
        }
        let bytes = match medium {
            Medium::Pdf => cutout.to_pdf(),
            Medium::Svg => cutout.to_svg().into_bytes(),
            Medium::Png => {
                cutout.to_png(self.pixels.unwrap_or(PNG_PIXELS)).map_err(refused("--pixels"))?
            }
        };
        Ok((Some(bytes), status))
    }

    fn medium(&self) -> Result<Medium, Failure> {
        let extension = self.output.as_ref().and_then(|path| path.extension()?.to_str());
        match (self.to, extension.map(str::to_ascii_lowercase).as_deref()) {
            (Some(medium), _) => Ok(medium),
            (None, Some("svg")) => Ok(Medium::Svg),
            (None, Some("png")) => Ok(Medium::Png),
            (None, Some(other)) if OTHER_ENDINGS.contains(&other) => Err(Failure::Puzzle(format!(
                "this command cannot write .{other}; name the file .pdf, .svg or .png, or give --to"
            ))),
            _ => Ok(Medium::Pdf),
        }
    }

    /// An option that would have no effect is a mistake.
    fn refuse_idle_options(&self, medium: Medium, is_alone: bool) -> Result<(), Failure> {
        let cause = if is_alone && self.design != Design::default() {
            "a PNG or a cropped picture is one grid alone, so it takes no title, paper or other \
             option of a book"
        } else if self.pixels.is_some() && medium != Medium::Png {
            "--pixels is the size of a PNG; name the file .png"
        } else if !self.fonts.is_empty() && medium == Medium::Svg {
            "--font is for PDF and PNG; the viewer of an SVG chooses its fonts"
        } else {
            return Ok(());
        };
        Err(Failure::Puzzle(cause.into()))
    }
}
