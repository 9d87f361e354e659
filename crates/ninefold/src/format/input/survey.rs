//! Tells from the first lines of the input whether it is a file of records, a document or free text.

use serde::de::IgnoredAny;

use crate::format::assemble::lines::{Lines, Starved};
use crate::format::layouts::tree::place::Places;
use crate::format::layouts::{csv, json, text, tree, variants};
use crate::format::line::fields::Splitter;
use crate::format::line::text::Text;
use crate::format::line::{Line, markup};
use crate::format::model::error::LINE_LIMIT;
use crate::format::model::mark::is_figure;
use crate::format::model::name::Format;
use crate::format::model::options::Options;
use crate::format::model::role::Role;
use crate::format::model::row::Spacing;
use crate::grid::Shape;

/// A header or a document is not looked for after so many lines.
const LONGEST_PREAMBLE: u64 = 1000;
/// The lines in which JSON Lines show a whole record, even if the first are broken.
const FIRST_RECORDS: usize = 16;
/// A longer first line is a document.
const LONGEST_FIRST_RECORD: usize = 1 << 20;

pub enum Layout<'a> {
    Text,
    DataSet { header: Option<&'a [u8]>, delimiter: u8 },
    JsonLines,
    Json,
    Xml,
}

/// The layout, and the lines from which it is to be read.
pub fn survey<'a>(all: Lines<'a>, options: &Options) -> Result<(Layout<'a>, Lines<'a>), Starved> {
    let mut lines = all;
    let (start, first) = loop {
        let start = lines;
        match lines.next()?.map(<[u8]>::trim_ascii) {
            Some([] | [b'#', b' ', ..] | [b'/', b'/', ..])
                if lines.number < LONGEST_PREAMBLE && !lines.is_cut => {}
            first => break (start, first.unwrap_or_default()),
        }
    };
    let is_tagged = str::from_utf8(first).is_ok_and(|line| markup::after_tag(line).is_some());
    let is_xml = matches!(first, [b'<', b'?' | b'!' | b'a'..=b'z' | b'A'..=b'Z', ..])
        && first.contains(&b'>')
        && !is_tagged;
    if options.format.map_or(is_xml, |format| format == Format::OpenSudoku) {
        return Ok((Layout::Xml, start));
    }
    // Markdown, a forum's `[url=…]` and the time of a chat message start as a list does.
    let mut label = first.iter().skip(1).take_while(|&&byte| byte != b']');
    let is_bracketed_link = first.starts_with(b"[")
        && (first.ends_with(b")") || !label.any(|byte| b"\"'{[".contains(byte)))
        && variants::has_puzzle(first);
    if options.allows(Format::Json)
        && !is_tagged
        && !is_bracketed_link
        && let Some(layout) = json_layout(start, first)?
    {
        return Ok((layout, start));
    }
    let may_be_records = options.format.is_none() || options.wants_lines();
    let data_set = if may_be_records { data_set(all, options)? } else { None };
    Ok(data_set.unwrap_or((Layout::Text, all)))
}

/// How JSON is laid out, if `first`, the first of `lines`, starts any.
fn json_layout<'a>(mut lines: Lines, first: &[u8]) -> Result<Option<Layout<'a>>, Starved> {
    let start = lines.rest;
    let is_list =
        matches!(first, [b'[', rest @ ..] if !rest.first().is_some_and(u8::is_ascii_uppercase));
    let is_object = first.starts_with(b"{")
        || first == b"null"
        || (first.ends_with(b"}") && first.windows(2).any(|pair| pair == b"\":"));
    if !is_list && !is_object {
        return Ok(None);
    }
    let mut is_one_list = false;
    for count in 0..FIRST_RECORDS {
        let Some(line) = next_filled(&mut lines)? else { break };
        if line.len() > LONGEST_FIRST_RECORD {
            break;
        }
        let seen = &start[..start.len() - lines.rest.len()];
        let is_unfinished =
            serde_json::from_slice::<IgnoredAny>(seen).is_err_and(|error| error.is_eof());
        match json::value(line, 0) {
            Ok(node) if node.atom().is_some() || (count > 0 && is_unfinished) => {}
            Ok(node)
                if tree::single_row(std::slice::from_ref(&node), &mut Places::new(line, 1))
                    .is_some() =>
            {
                return Ok(Some(if count == 0 { Layout::Text } else { Layout::Json }));
            }
            // A line with several puzzles is the whole document, unless more follow.
            Ok(node) if count == 0 && json::holds_several(&node, line) => is_one_list = true,
            Ok(node)
                if count == 0
                    || is_one_list
                    || (node.is_object() && is_object && line.starts_with(b"{")) =>
            {
                return Ok(Some(Layout::JsonLines));
            }
            _ => {}
        }
    }
    Ok((is_list || first.starts_with(b"{")).then_some(Layout::Json))
}

fn next_filled<'a>(lines: &mut Lines<'a>) -> Result<Option<&'a [u8]>, Starved> {
    loop {
        match lines.next_within(LONGEST_FIRST_RECORD)? {
            Some(line) if line.trim_ascii().is_empty() && lines.number < LONGEST_PREAMBLE => {}
            line => return Ok(line),
        }
    }
}

/// The data set that starts before any other puzzle, if there is one.
fn data_set<'a>(
    mut lines: Lines<'a>,
    options: &Options,
) -> Result<Option<(Layout<'a>, Lines<'a>)>, Starved> {
    // The lines of words just above, each with the lines from it on.
    let mut above: Vec<(&[u8], Lines)> = Vec::new();
    while lines.number < LONGEST_PREAMBLE {
        let start = lines;
        let Some(bytes) = lines.next()?.filter(|line| line.len() <= LINE_LIMIT) else { break };
        // The commas of such a text set no fields apart, unless a header says so.
        if variants::has_puzzle(bytes) {
            let header = above
                .last()
                .map(|&(header, _)| header)
                .filter(|header| Splitter::of(header).is_some());
            let delimiter = header.and_then(|header| named_columns(header, bytes, true));
            return Ok(delimiter.map(|delimiter| (Layout::DataSet { header, delimiter }, start)));
        }
        let is_id =
            bytes.starts_with(b"#") && !bytes.starts_with(b"# ") && Splitter::of(bytes).is_some();
        let is_marked = is_id && (!above.is_empty() || !bytes.iter().any(u8::is_ascii_digit));
        let line = text::named_line(
            &Text::new(&bytes[usize::from(is_marked)..], lines.number, options.alphabet()),
            options,
        );
        if matches!(line, Line::Comment | Line::Empty)
            || (!above.is_empty() && bytes.iter().all(|byte| b",;\t".contains(byte)))
        {
            continue;
        }
        let is_whole = matches!(line, Line::Whole(..)) || is_lone_puzzle(&line, bytes);
        if let Some(&(header, _)) = above.last()
            && let Some(delimiter) = named_columns(header, bytes, is_whole)
        {
            return Ok(Some((Layout::DataSet { header: Some(header), delimiter }, start)));
        }
        let follows_fields = above
            .last()
            .is_some_and(|(line, _)| Splitter::of(line).is_some() && !is_sentence(line));
        if follows_fields
            && let Some(&(header, _)) = above.last()
            && let Some(delimiter) = quoted_lines(header, start)?
        {
            return Ok(Some((Layout::DataSet { header: Some(header), delimiter }, start)));
        }
        match line {
            // A first record may be cut short before its first delimiter.
            Line::Row(row) if follows_fields && row.spacing == Spacing::None => {}
            Line::Whole(..)
                if follows_fields && Splitter::of(bytes).is_none() && !bytes.contains(&b' ') => {}
            _ if above.is_empty() && is_numbered(bytes) => {}
            _ if is_whole => return Ok(unnamed_columns(&above, bytes, start)),
            Line::Row(row) if row.width() < Shape::MIN_SIDE => {}
            Line::Prose(_) if follows_fields || !text::starts_literal(start, bytes, false)? => {}
            _ => break,
        }
        above.push((bytes, start));
    }
    Ok(None)
}

/// Whether a row is rather a 4×4 with nothing else on its line.
fn is_lone_puzzle(line: &Line, bytes: &[u8]) -> bool {
    matches!(line, Line::Row(row) if row.width() == 16)
        && bytes.len() == 16
        && bytes.iter().all(|byte| b".01234".contains(byte))
}

/// Whether a line is the `0,1,2` that a data frame writes for columns without names.
fn is_numbered(line: &[u8]) -> bool {
    let fields = line.strip_prefix(b",").unwrap_or(line).split(|&byte| byte == b',');
    let count = fields.clone().count();
    !(Shape::MIN_SIDE..=Shape::MAX_SIDE).contains(&count)
        && line.contains(&b',')
        && fields.zip(0..).all(|(field, number)| field == number.to_string().as_bytes())
}

fn is_sentence(line: &[u8]) -> bool {
    line.windows(2).any(|pair| pair == b", ")
}

fn names(line: &[u8], splitter: &mut Splitter) -> Vec<String> {
    splitter.split(line).into_iter().map(csv::contents).collect()
}

/// The delimiter, if `header` names a column of puzzles and `record` fits it.
fn named_columns(header: &[u8], record: &[u8], has_puzzle: bool) -> Option<u8> {
    let mut splitter = Splitter::of(header).unwrap_or(Splitter::new(
        if header.contains(&b'|') && !header.contains(&b' ') { b'|' } else { b',' },
    ));
    let names = names(header, &mut splitter);
    let is_word = |name: &str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
    let is_named = names.iter().any(|name| is_word(name) && Role::of_name(name).is_puzzle());
    // A spreadsheet fills up a title with empty fields.
    let is_title = names.iter().rev().take(2).all(String::is_empty);
    let fits = match names.len() {
        1 => has_puzzle || (header == b"puzzle" && record.len() > Shape::MAX_SIDE),
        _ => {
            record.contains(&splitter.delimiter)
                && (has_puzzle || !is_sentence(header) || names.iter().any(|name| name == "puzzle"))
        }
    };
    (is_named && !is_title && fits).then_some(splitter.delimiter)
}

/// The delimiter, if the first record of `lines` fits `header` and has line ends within quotes.
fn quoted_lines(header: &[u8], mut lines: Lines) -> Result<Option<u8>, Starved> {
    let Some(mut splitter) = Splitter::of(header) else { return Ok(None) };
    let record =
        csv::next_record(&mut lines, &mut splitter)?.filter(|record| record.contains(&b'\n'));
    let fits =
        record.is_some_and(|record| splitter.split(record).len() == splitter.split(header).len());
    Ok(fits.then_some(splitter.delimiter))
}

/// The data set whose first puzzle is in `record`, where no name says which column that is.
fn unnamed_columns<'a>(
    above: &[(&'a [u8], Lines<'a>)],
    record: &[u8],
    start: Lines<'a>,
) -> Option<(Layout<'a>, Lines<'a>)> {
    let mut splitter = Splitter::of(record)?;
    let (fields, delimiter) = (names(record, &mut splitter), splitter.delimiter);
    let is_cells = |field: &String| {
        field.len() >= 16
            && field.chars().filter(|&c| is_figure(c) || c.is_ascii_uppercase()).count() * 10
                > field.len() * 9
    };
    let column = fields.iter().position(is_cells);
    let is_name =
        |name: &String| name.len() <= Shape::MAX_SIDE && !name.contains(['=', '{', '[', '.']);
    let mut is_header = |line: &[u8]| {
        let names = names(line, &mut splitter);
        let is_title = names.len() > 2 && names[1..].iter().all(String::is_empty);
        let is_named =
            names.iter().any(|name| name.contains(char::is_alphabetic)) || is_numbered(line);
        names.len() == fields.len()
            && names.iter().all(is_name)
            && is_named
            && !is_title
            && !is_sentence(line)
            && column.is_none_or(|column| !names[column].is_empty())
    };
    // The lines just above that have fields are the header and records without a puzzle. One of
    // those may have lost its delimiters as well.
    let mut bare_lines = 0;
    let is_near = |(line, _): &&(&[u8], Lines)| {
        bare_lines += usize::from(!line.contains(&delimiter));
        bare_lines <= 1
    };
    let near = &above[above.len() - above.iter().rev().take_while(is_near).count()..];
    let header = near.iter().position(|(line, _)| is_header(line));
    let has_fields = |(line, _): &&(&[u8], Lines)| {
        line.contains(&delimiter) && !is_sentence(line) && column.is_some_and(|column| column > 0)
    };
    let first = header
        .map_or_else(|| near.len() - near.iter().rev().take_while(has_fields).count(), |at| at + 1);
    let (header, start) =
        (header.map(|at| near[at].0), near.get(first).map_or(start, |&(_, lines)| lines));
    let is_bare = (column.is_some() || fields.len() > Shape::MAX_SIDE) && !is_sentence(record)
        || column == Some(0) && above.is_empty();
    let is_code = record.starts_with(b"\"") && record.ends_with(b"\",") && fields.len() == 2;
    let is_rows = fields.iter().filter(|field| is_cells(field)).count() > 2 && header.is_none();
    (header.is_some() || (is_bare && !is_code && !is_rows))
        .then_some((Layout::DataSet { header, delimiter }, start))
}
