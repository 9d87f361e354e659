//! Tells where an ISS string ends. ISS ignores line ends, but a file may hold a string on each line.

use crate::format::assemble::lines::{Lines, Starved};
use crate::format::layouts::variants::recognise::{Dialect, recognise, unquoted};
use crate::format::line::classic;
use crate::format::model::error::LINE_LIMIT;
use crate::format::model::note::Topic;

/// No editor or mail program wraps at a greater width.
const WIDEST_WRAP: usize = 132;
/// So many line ends in a row hardly fall between items by chance.
const LINES_TO_A_CUT: usize = 4;
/// A line of so many givens is a puzzle, even with no other item.
const MANY_GIVENS: usize = 17;

/// The string that `text` starts with, which may have spaces between its items and words after it.
pub fn without_spaces(text: &str) -> String {
    let mut string = String::with_capacity(text.len());
    for word in text.split_ascii_whitespace() {
        let goes_on = word.starts_with('.') || word.contains('~') || string.ends_with('~');
        if word.starts_with('#') || !(goes_on || string.is_empty() || is_tail(word)) {
            break;
        }
        let part = unquoted(word);
        string += part;
        if part.len() < word.len() {
            break;
        }
    }
    string
}

/// Whether `word` is the end of a cell or of a given, cut off by a line end.
fn is_tail(word: &str) -> bool {
    word.contains(['R', 'C', '_'])
        && word.contains(|c: char| c.is_ascii_digit())
        && word.bytes().all(|byte| byte.is_ascii_hexdigit() || b"RGg_".contains(&byte))
}

/// Adds to `string`, which stands on the line `first`, the lines that go on with it. Returns a note
/// if a line may as well be a part of this puzzle as one of its own.
pub fn join(
    string: &mut String,
    first: &[u8],
    lines: &mut Lines,
) -> Result<Option<Topic>, Starved> {
    let (first, mut doubt) = (without_mail_quote(first), None);
    let indent = |line: &[u8]| line.len() - line.trim_ascii_start().len();
    let (is_whole, mut has_shape) = (may_be_whole(string), string.contains(".Shape~"));
    let (mut ahead, mut width, mut is_wrapped) = (*lines, first.len(), false);
    while let Some(line) = ahead.next()?.map(without_mail_quote) {
        let Ok(text) = str::from_utf8(line.trim_ascii()) else { break };
        if text.starts_with('#') {
            continue;
        }
        if text.is_empty() || classic::as_cells(line).is_some() || string.len() > LINE_LIMIT {
            break;
        }
        let is_full = width == first.len() && width <= WIDEST_WRAP && line.len() <= width;
        let goes_on = match recognise(text) {
            Some(found) if found.dialect == Dialect::Iss && text.starts_with('.') => {
                is_wrapped = is_wrapped
                    || (is_full
                        && line.len() == width
                        && is_cut_later(ahead, width - indent(line))?);
                let is_set_off = indent(line) > indent(first) || (is_wrapped && is_full);
                if has_shape && text.contains(".Shape~") {
                    false
                } else if is_whole && may_be_whole(text) && !is_set_off {
                    let is_short = first.len().max(line.len()) <= WIDEST_WRAP;
                    if !is_short || indent(first) == 0 || indent(line) < indent(first) {
                        return Ok(is_short.then_some(Topic::SeparateStrings).or(doubt));
                    }
                    doubt = Some(Topic::JoinedStrings);
                    true
                } else {
                    true
                }
            }
            Some(_) => false,
            None => {
                is_wrapped = true;
                let is_piece = unquoted(text).bytes().all(is_in_item);
                is_piece
                    && (text.contains('~') || is_tail(text) || (is_full && is_end(text, string)))
            }
        };
        if !goes_on {
            break;
        }
        has_shape |= text.contains(".Shape~");
        *string += &without_spaces(text);
        (*lines, width) = (ahead, line.len());
    }
    Ok(doubt)
}

/// `line` without the `> ` or `> > ` that a reply puts before it.
fn without_mail_quote(mut line: &[u8]) -> &[u8] {
    while let Some(rest) = line.trim_ascii_start().strip_prefix(b">") {
        line = rest.strip_prefix(b" ").unwrap_or(rest);
    }
    line
}

/// Whether one of the next `lines` of this `width` starts within an item, as only wrapping does.
fn is_cut_later(mut lines: Lines, width: usize) -> Result<bool, Starved> {
    for _ in 0..LINES_TO_A_CUT {
        match lines.next()?.map(without_mail_quote).map(<[u8]>::trim_ascii_start) {
            Some(line @ [b'.', ..]) if line.len() == width => {}
            Some(line @ [b'~' | b'_' | b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z', ..]) => {
                return Ok(line.contains(&b'~') && line.iter().copied().all(is_in_item));
            }
            _ => break,
        }
    }
    Ok(false)
}

/// Whether `text`, which has no `~`, is rather the last characters of `string` than a title or a grid.
fn is_end(text: &str, string: &str) -> bool {
    let item = &string[string.rfind('.').unwrap_or(0)..];
    let is_in_name = !item.contains('~') && text.starts_with(|c: char| c.is_ascii_lowercase());
    let is_name = item == "." || text.split('.').skip(1).any(|name| name.len() > 6);
    text.len() <= 3
        || is_in_name
        || item.starts_with(".Jigsaw~")
        || (is_name && !text.contains(".."))
}

fn is_in_item(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b".~_-=%".contains(&byte)
}

fn may_be_whole(line: &str) -> bool {
    line.trim_matches('.').contains('.')
        || (line.starts_with(".~") && line.matches('~').count() >= MANY_GIVENS)
}

/// Adds to `link`, which stands on the line `first`, the pieces into which it was wrapped.
pub fn join_link(link: &mut String, first: &[u8], lines: &mut Lines) -> Result<(), Starved> {
    let first = without_mail_quote(first);
    let (mut ahead, mut width) = (*lines, first.len());
    // Whatever its width, a line that starts within an item is no string of its own.
    let is_cut = |text: &str| text.contains('~') && !text.starts_with('.');
    while width <= WIDEST_WRAP
        && link.len() <= LINE_LIMIT
        && let Some(line) = ahead.next()?.map(without_mail_quote)
        && let Ok(text) = str::from_utf8(line.trim_ascii())
        && unquoted(text).bytes().all(is_in_item)
        && !text.is_empty()
        && ((width == first.len() && line.len() <= width) || is_cut(text))
        && (text.contains(['~', '%']) || is_tail(text) || is_end(text, link))
        && classic::as_cells(line).is_none()
    {
        *link += text;
        (*lines, width) = (ahead, line.len());
    }
    Ok(())
}
