//! Free text: lines, drawn grids and array literals, among any words and code.

use super::tree::find::{Finder, Syntax};
use super::tree::place::Places;
use super::tree::{self, literal};
use super::{hodoku, opensudoku, simple_sudoku, solo, variants};
use crate::format::assemble::Assembler;
use crate::format::assemble::lines::{Item, Lines, Source, Starved};
use crate::format::line::text::Text;
use crate::format::line::{self, Line, classic, one_line};
use crate::format::model::batch::Batch;
use crate::format::model::decode;
use crate::format::model::error::{Cause, DOCUMENT_LIMIT, LINE_LIMIT};
use crate::format::model::mark::is_border;
use crate::format::model::name::Format;
use crate::format::model::options::Options;
use crate::format::model::role::Role;

/// Strings within strings are searched this deep.
const DEEPEST_STRING: u8 = 4;
/// The brackets of a line that are tried as the start of a literal.
const MOST_BRACKETS: usize = 16;
/// So many digits and dots before a bracket are a row or a puzzle, with a remark after it.
const LONGEST_HEAD: usize = 12;

pub fn assembler() -> Assembler {
    Assembler::new(classify)
}

/// Reads the contents of a string or a field.
pub fn read(text: &str, options: &Options) -> Batch {
    let (mut batch, written) =
        (Batch::new(), Text::new(text.trim().as_bytes(), 1, options.alphabet()));
    let mut options = Options { format: None, depth: options.depth + 1, ..options.clone() };
    let is_named = |c: char| c == '.' || options.alphabet().contains(c);
    if let Some((row, notes)) = opensudoku::game(text) {
        batch.push(row.and_then(|row| decode::line(row, &options)));
        batch.notes = notes;
    } else if text.chars().all(is_named) && !text.is_empty() {
        // Named symbols may be any punctuation.
        batch.push(decode::line(one_line::row_of(&written, &written.plain), &options));
    } else if options.depth <= DEEPEST_STRING {
        assembler().read(&mut Lines::all(text.as_bytes()), &mut options, &mut batch);
    }
    batch
}

fn classify(lines: &mut Lines, source: Source) -> Result<Option<Item>, Starved> {
    let (start, options) = (*lines, source.options);
    let Some(bytes) = lines.next()? else { return Ok(None) };
    if options.format.is_none()
        && bytes.len() <= LINE_LIMIT
        && options.symbols.is_none()
        && !variants::may_pass_for_cells(bytes)
        && let Some(line) =
            classic::drawn_line(bytes, lines.number).or_else(|| one_line::bare(bytes, lines.number))
    {
        return Ok(Some(Item::Line(line)));
    }
    if options.allows(Format::Json)
        && let Some((item, after)) = read_literal(start, bytes, source)?
    {
        *lines = after;
        return Ok(Some(item));
    }
    if bytes.len() > LINE_LIMIT {
        let is_comment = bytes[..LINE_LIMIT].trim_ascii_start().starts_with(b"#");
        let error = Cause::LongLine.at(lines.number, LINE_LIMIT + 1);
        return Ok(Some(Item::Line(if is_comment {
            Line::Comment
        } else {
            Line::whole(Err(error))
        })));
    }
    let variant = variants::read(bytes, lines, source)?;
    if let Some(item @ Item::Read(..)) = variant {
        return Ok(Some(item));
    }
    if let Some(item) = variants::refuse_stray_rules(bytes, lines, source)? {
        return Ok(Some(item));
    }
    let text = Text::new(bytes, lines.number, options.alphabet());
    if let Some(note) = simple_sudoku::player_move(&text) {
        return Ok(Some(Item::Read(Vec::new(), vec![note])));
    }
    let line = named_line(&text, options);
    // A link may stand beside a puzzle, but is none itself, however long.
    let has_puzzle =
        || matches!(&line, Line::Whole(Ok(row), _) if decode::line(row.clone(), options).is_ok());
    Ok(Some(variant.filter(|_| !has_puzzle()).unwrap_or(Item::Line(line))))
}

/// What a line is, with the one-line formats of other programs and the format that is named.
pub fn named_line(text: &Text, options: &Options) -> Line {
    let may_be_named =
        text.plain.contains([':', '#']) && !text.plain.trim_start().starts_with(['#', '/']);
    let solo = || solo::read(text).filter(|_| options.format != Some(Format::Hodoku));
    let hodoku = || hodoku::read(text).filter(|_| options.format != Some(Format::Solo));
    if may_be_named
        && !options.format.is_some_and(Format::is_for_variants)
        && let Some(row) = solo().or_else(hodoku)
    {
        return Line::whole(row);
    }
    match (line::classify(text), options.format) {
        (line @ (Line::Comment | Line::Empty), _) => line,
        (Line::Whole(..) | Line::Row(_), Some(Format::Json)) => Line::Prose(None),
        (_, Some(format))
            if matches!(format, Format::Solo | Format::Hodoku) || format.is_for_variants() =>
        {
            Line::whole(Err(text.error(text.plain.trim(), Cause::NotFormat(format))))
        }
        (Line::Row(row), _) if options.wants_lines() => Line::whole(Ok(row)),
        (line, _) => line,
    }
}

/// Whether a literal starts in `line`, the first of `lines`.
pub fn starts_literal(lines: Lines, line: &[u8], is_list: bool) -> Result<bool, Starved> {
    let line = &line[..line.len().min(LINE_LIMIT)];
    for at in memchr::memchr3_iter(b'[', b'{', b'(', line).take(MOST_BRACKETS) {
        let head = String::from_utf8_lossy(&line[..at]);
        let is_comment = head.contains('#')
            || ["//", "%"].iter().any(|mark| head.trim_start().starts_with(mark));
        if is_comment
            || head.contains(is_border)
            || head.chars().filter(|c| matches!(c, '0'..='9' | '.')).count() > LONGEST_HEAD
        {
            break;
        }
        let ahead = if is_list { &line[at..] } else { &lines.rest[at..] };
        let (ahead, is_all) = match ahead.get(..literal::LOOK_AHEAD) {
            Some(ahead) => (ahead, true),
            None if is_list || lines.is_last => (ahead, true),
            None => (&ahead[..memchr::memrchr(b'\n', ahead).map_or(0, |end| end + 1)], false),
        };
        match literal::opens_data(ahead) {
            Some(true) => return Ok(true),
            None if !is_all => return Err(Starved),
            _ => {}
        }
    }
    Ok(false)
}

/// Reads the literal that starts in `line`, the first of `lines`, and gives the lines after it.
/// One that is broken or holds no puzzle is left to be read as other text is.
fn read_literal<'a>(
    mut lines: Lines<'a>,
    line: &[u8],
    source: Source,
) -> Result<Option<(Item, Lines<'a>)>, Starved> {
    if !starts_literal(lines, line, source.is_list)? {
        return Ok(None);
    }
    let (text, is_all) = match lines.rest.get(..=DOCUMENT_LIMIT) {
        _ if source.is_list => (
            &lines.rest[..memchr::memchr(b'\n', lines.rest).map_or(line.len(), |end| end + 1)],
            true,
        ),
        Some(text) => (text, false),
        None => (lines.rest, lines.is_last),
    };
    let mut finder = Finder::new(Places::new(text, lines.number + 1), Syntax::Code, read);
    let parsed = literal::parse(text, 0);
    let length = match &parsed {
        Ok((_, length)) => *length,
        Err((_, Cause::Unclosed(_))) => text.len(),
        Err((offset, _)) => *offset,
    };
    // A plain line is a puzzle wherever it stands, which lets the input be cut after any.
    let mut starts = memchr::memchr_iter(b'\n', &text[..length]).map(|end| &text[end + 1..length]);
    let is_open = length == text.len() && !is_all && (parsed.is_err() || !text.ends_with(b"\n"));
    let nodes = match parsed {
        _ if starts.any(|rest| classic::split_line(rest).is_some()) => return Ok(None),
        _ if is_open && text.len() <= DOCUMENT_LIMIT => return Err(Starved),
        Ok((nodes, _)) if !is_open => nodes,
        Err((_, Cause::Unclosed(_) | Cause::Mismatch { .. })) if !is_open => return Ok(None),
        other => {
            let (offset, cause) = other.err().filter(|_| !is_open).unwrap_or((0, Cause::TooLarge));
            let error = finder.places.error(offset, cause);
            lines.skip(memchr::memrchr(b'\n', &text[..length]).map_or(0, |end| end + 1));
            lines.next()?;
            return Ok(Some((Item::Read(vec![Err(error)], Vec::new()), lines)));
        }
    };
    lines.skip(length);
    if let Some(row) = tree::single_row(&nodes, &mut finder.places) {
        let is_bare = nodes
            .iter()
            .all(|node| node.key.is_empty() && node.atom().is_none_or(|word| word == "-"));
        return Ok(Some((
            Item::Line(if is_bare { Line::Row(row) } else { Line::Prose(Some(row)) }),
            lines,
        )));
    }
    // What is real JSON is read as such, escapes and all.
    let json =
        str::from_utf8(&text[..length]).ok().and_then(|text| tree::json::parse(text, 0).ok());
    let nodes = json.map_or(nodes, |node| vec![node]);
    nodes.iter().for_each(|node| finder.variable(node, source.options));
    let is_solution = nodes.iter().any(|node| {
        node.atom().is_none() && matches!(Role::of_name(&node.key), Role::Solution | Role::Progress)
    });
    Ok((is_solution || !finder.outcomes.is_empty())
        .then_some((Item::Read(finder.outcomes, finder.notes), lines)))
}
