//! Gathers the lines of a variant puzzle, and hands them to the reader of their dialect.

use super::draft::Draft;
use super::fault::Fault;
use super::recognise::{Dialect, Recognised, recognise, redirected, unquoted};
use super::{fpuzzles, iss, killers, link, lz, solo, sudoku_maker, sudokupad};
use crate::format::assemble::lines::{Item, Lines, Source, Starved};
use crate::format::line::classic;
use crate::format::model::batch::Found;
use crate::format::model::error::{Cause, LINE_LIMIT};
use crate::format::model::note::{Guesses, Topic};
use crate::grid::WAY_OUT;
use crate::grid::rules::HAS_VARIANTS;

/// How often a text that is cut short is read again with more lines.
const MOST_ATTEMPTS: usize = 64;

/// Reads the variant puzzle in `line`, if it has one. `lines` follow it, and may go on with it.
pub fn read(line: &[u8], lines: &mut Lines, source: Source) -> Result<Option<Item>, Starved> {
    let (options, number) = (source.options, lines.number);
    let lossy;
    let written = match str::from_utf8(line) {
        Ok(written) => written,
        Err(_) => {
            lossy = String::from_utf8_lossy(line);
            &*lossy
        }
    };
    let Some(Recognised { dialect, offset, text }) = recognise(written) else { return Ok(None) };
    let may_be_symbols = dialect == Dialect::ShortKiller && options.alphabet().contains(['<', '^']);
    if may_be_symbols || options.format.is_some_and(|format| !dialect.is_in(format)) {
        return Ok(None);
    }
    let error = |cause: fn(String) -> Cause, why: &str| {
        let column = written[..offset].trim_start_matches('\u{feff}').chars().count() + 1;
        cause(["this ", dialect.name(), " ", why].concat()).at(number, column)
    };
    if let Dialect::Elsewhere(why) = dialect {
        return Ok(Some(Item::Link(error(Cause::Link, why))));
    }
    if !HAS_VARIANTS {
        let why = ["needs the engine for variants, which this build leaves out", WAY_OUT].concat();
        let error = error(Cause::Variant, &why);
        return Ok(Some(Item::Read(vec![Err(error)], Vec::new())));
    }
    let may_join = !source.is_list && !options.wants_lines();
    let (mut notes, text) = (Vec::new(), text.trim_end());
    let draft = match dialect {
        Dialect::Iss => {
            let mut string = iss::lines::without_spaces(text);
            if may_join && let Some(doubt) = iss::lines::join(&mut string, line, lines)? {
                notes.push(doubt.at(number));
            }
            read_dialect(dialect, &string)
        }
        Dialect::IssLink if may_join => {
            let mut text = text.to_owned();
            // Nothing in the string tells that it is cut short.
            iss::lines::join_link(&mut text, line, lines)?;
            read_dialect(dialect, &text)
        }
        _ if may_join => read_wrapped(dialect, text, line.len(), lines)?,
        _ => read_dialect(dialect, text),
    };
    let after = memchr::memchr2(b' ', b'\t', text.as_bytes()).and_then(|at| recognise(&text[at..]));
    let is_second =
        |other: &Recognised| !matches!(other.dialect, Dialect::Iss | Dialect::Elsewhere(_));
    notes.extend(after.filter(is_second).map(|_| Topic::SecondGrid.at(number)));
    let outcome = match draft.and_then(|draft| draft.finish(options)) {
        Ok(puzzle) => {
            notes.extend(puzzle.has_unread_rules().then(|| Topic::UnreadRules.at(number)));
            Ok(Found { puzzle, line: number, guesses: Guesses::default() })
        }
        Err(fault) => Err(error(Cause::Variant, &fault.to_string())),
    };
    Ok(Some(Item::Read(vec![outcome], notes)))
}

/// Reads `text`, which ends a line of `width` bytes, with as many of `lines` as it lacks.
fn read_wrapped(
    dialect: Dialect,
    text: &str,
    mut width: usize,
    lines: &mut Lines,
) -> Result<Result<Draft, Fault>, Starved> {
    let mut draft = read_dialect(dialect, text);
    let mut joined = String::new();
    for attempt in 1..=MOST_ATTEMPTS {
        if !matches!(draft, Err(Fault::CutShort)) {
            break;
        }
        let before = joined.len();
        // A line that is shorter than the one above it is likely to be the last.
        while joined.len() <= LINE_LIMIT
            && let Some((piece, length)) =
                next_piece(dialect, text.is_empty() && joined.is_empty(), lines)?
        {
            joined += piece;
            let is_last = length < std::mem::replace(&mut width, length) && attempt < MOST_ATTEMPTS;
            if is_last || dialect != Dialect::Packed && attempt < MOST_ATTEMPTS {
                break;
            }
        }
        if joined.len() == before {
            break;
        }
        draft = read_dialect(dialect, &[text, &joined].concat());
    }
    Ok(draft)
}

/// Takes the next line if it can be a piece of a wrapped text, and gives its length too. Only
/// the first piece may start as a puzzle does.
fn next_piece<'a>(
    dialect: Dialect,
    is_first: bool,
    lines: &mut Lines<'a>,
) -> Result<Option<(&'a str, usize)>, Starved> {
    let mut ahead = *lines;
    let Some(line) = ahead.next()? else { return Ok(None) };
    let text = str::from_utf8(line).unwrap_or_default().trim();
    let piece =
        if dialect == Dialect::ShortKiller { text } else { text.trim_start_matches(['>', ' ']) };
    // Only in these can a space have been a `+`.
    let has_words = piece.contains(' ') && !matches!(dialect, Dialect::Packed | Dialect::SumoCue);
    let is_other = recognise(piece).is_some_and(|found| {
        let is_row = found.dialect == Dialect::ShortKiller && piece.len() < 81;
        dialect != found.dialect || !(is_row || (is_first && found.text == piece))
    });
    if piece.is_empty()
        || piece.starts_with('#')
        || has_words
        || is_other
        || classic::as_cells(line).is_some()
    {
        return Ok(None);
    }
    *lines = ahead;
    Ok(Some((piece, line.len())))
}

/// Reads the puzzle at the start of `text`.
fn read_dialect(dialect: Dialect, text: &str) -> Result<Draft, Fault> {
    match dialect {
        // Labels have codes of their own, which must stay.
        Dialect::Iss if text.contains('~') => iss::read::read(text),
        Dialect::Iss | Dialect::IssLink => {
            let string = link::decoded_once(unquoted(text).split(['&', '#']).next().unwrap_or(""));
            let lines = string.lines().filter(|line| !line.trim_start().starts_with('#'));
            iss::read::read(&String::from_iter(lines.flat_map(|line| line.split([' ', '\t', '+']))))
        }
        Dialect::Redirect => match redirected(text) {
            // Only the redirect's next parameter shows that such a link is whole.
            Some((Dialect::IssLink, _)) if !unquoted(text).contains('&') => Err(Fault::CutShort),
            Some((dialect, target)) => read_dialect(dialect, &target),
            None => Err(Fault::Damaged),
        },
        // A line may end within a code such as `%2B`.
        _ if text
            .rsplit_once('%')
            .is_some_and(|(_, code)| ["", "2", "25", "252"].contains(&code)) =>
        {
            Err(Fault::CutShort)
        }
        Dialect::Packed => read_packed(&link::decoded(text)),
        Dialect::Solo => solo::read(&link::decoded(unquoted(text))),
        Dialect::ShortKiller => killers::short(text),
        Dialect::PerfectSudoku => killers::perfect_sudoku(text),
        Dialect::SumoCue => killers::sumo_cue(&link::decoded(text)),
        Dialect::SudokuWiki => killers::sudoku_wiki(&link::decoded(unquoted(text))),
        Dialect::Elsewhere(_) => Err(Fault::Lacks("a puzzle")),
    }
}

fn read_packed(packed: &str) -> Result<Draft, Fault> {
    let read = |packed: &str| {
        let text = lz::unpack(packed)?;
        read_json(&text)
            .or_else(|_| read_json(&sudokupad::lengthened(&text)))
            .or(Err(Fault::Damaged))
    };
    // A space is a `+`, or else what is left of a line end.
    read(packed).or_else(|fault| match fault {
        Fault::Damaged if packed.contains(' ') => read(&packed.replace(' ', "")).or(Err(fault)),
        _ => Err(fault),
    })?
}

/// The outer error says that the text is not JSON.
fn read_json(text: &str) -> serde_json::Result<Result<Draft, Fault>> {
    let document: serde_json_borrow::Value = serde_json::from_str(text)?;
    Ok(if document.get("grid").is_array() {
        fpuzzles::read::read(&document)
    } else if document.get("puzzle").is_object() {
        sudoku_maker::read(document.get("puzzle"))
    } else {
        sudokupad::read(&document)
    })
}
