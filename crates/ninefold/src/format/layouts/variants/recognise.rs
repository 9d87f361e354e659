//! Finds the text of a variant puzzle in a line, by how it starts. A build without variants does
//! this too, so that it can say what it has been given.

use super::link::{parameter, target};
use crate::format::model::name::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Iss,
    IssLink,
    /// The JSON of f-puzzles, SudokuPad or Sudoku Maker in lz-string. Its keys tell which.
    Packed,
    Solo,
    ShortKiller,
    PerfectSudoku,
    SumoCue,
    SudokuWiki,
    /// A link that holds one of the others as a parameter.
    Redirect,
    /// A link that cannot be read, with the reason.
    Elsewhere(&'static str),
}

impl Dialect {
    pub fn name(self) -> &'static str {
        match self {
            Self::Iss => "ISS string",
            Self::Solo => "Solo ID",
            Self::ShortKiller | Self::PerfectSudoku => "killer string",
            Self::SumoCue => "SumoCue string",
            _ => "link",
        }
    }

    /// Whether it is read when the user has named `format`.
    pub fn is_in(self, format: Format) -> bool {
        match format {
            Format::Line | Format::Csv => true,
            Format::Iss => matches!(self, Self::Iss | Self::IssLink | Self::Redirect),
            Format::Fpuzzles | Format::SudokuPad => {
                matches!(self, Self::Packed | Self::Redirect | Self::Elsewhere(_))
            }
            Format::Solo => self == Self::Solo,
            _ => false,
        }
    }
}

pub struct Recognised<'a> {
    pub dialect: Dialect,
    /// Where its word starts in the line.
    pub offset: usize,
    /// The line from where the puzzle itself starts.
    pub text: &'a str,
}

const SHORT: Dialect = Dialect::Elsewhere(
    "is a short one: it holds only a key to a puzzle on a server, and links are never opened; \
     open it yourself, and copy the long link",
);
const SHORTENERS: [&str; 6] = ["tinyurl.com", "bit.ly", "t.co", "is.gd", "git.io", "goo.gl"];
const SUDOKUPAD_HOSTS: [&str; 3] = ["sudokupad", "crackingthecryptic", "cracking-the-cryptic"];
/// How ISS's items without arguments start. Any other has a `~`.
const BARE_ITEMS: [&str; 8] =
    ["Anti", "Strict", "Global", "NoBoxes", "Windoku", "Disjoint", "Dutch", "Chaos"];
/// A link that is forwarded may gain a redirect each time.
const MOST_REDIRECTS: usize = 3;
/// Fewer characters of lz-string hold no grid, and may be a word.
const SHORTEST_PACKED: usize = 16;

/// Whether `line` has a variant puzzle, and not just a link to one.
pub fn has_puzzle(line: &[u8]) -> bool {
    let found = str::from_utf8(line).ok().and_then(recognise);
    found.is_some_and(|found| !matches!(found.dialect, Dialect::Elsewhere(_)))
}

/// Whether `line` starts one of the texts that can be all letters, digits and dots.
#[inline]
pub fn may_pass_for_cells(line: &[u8]) -> bool {
    matches!(
        line,
        [b'N', b'4', ..]
            | [b'f' | b's' | b'c', b'p' | b'c' | b't', ..]
            | [b'.', b'A'..=b'Z', b'a'..=b'z', ..]
    ) && has_puzzle(line)
}

pub fn recognise(line: &str) -> Option<Recognised<'_>> {
    // Lines of digits, blanks and capitals lose next to no time here.
    let is_telling = |byte: u8| {
        byte.is_ascii_lowercase() | matches!(byte, b'<' | b'>' | b'^' | b'`' | b'~' | b'%')
    };
    if !line.bytes().fold(false, |any, byte| any | is_telling(byte)) {
        return None;
    }
    let start = line.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if start.starts_with('#') || start.starts_with("//") {
        return None;
    }
    let mut is_in_word = false;
    for (offset, character) in line.char_indices() {
        let was_in_word = is_in_word;
        is_in_word = character.is_ascii_graphic() && !"\"'`([]<>,;|*".contains(character);
        if character == '#' && !was_in_word {
            break;
        }
        let is_first = offset == line.len() - start.len();
        if !was_in_word
            && (is_in_word || is_first)
            && let Some((dialect, text)) = word(&line[offset..])
        {
            return Some(Recognised { dialect, offset, text });
        }
    }
    None
}

/// The puzzle that starts `text`, if one does.
fn word(text: &str) -> Option<(Dialect, &str)> {
    let dialect = if text.starts_with("3x3::k:") || text.starts_with("3x3:d:k:") {
        Dialect::PerfectSudoku
    } else if text.starts_with("SumoCueV") {
        Dialect::SumoCue
    } else if is_iss(text) {
        Dialect::Iss
    } else if is_solo(text) {
        Dialect::Solo
    } else if is_short_killer(text) {
        Dialect::ShortKiller
    } else {
        let id = sudokupad_id(text).unwrap_or(text);
        return if is_packed(id) { Some((Dialect::Packed, id)) } else { any_link(text) };
    };
    Some((dialect, text))
}

/// A link, which may be a redirect or stand in a forum's `[url=…]`.
fn any_link(text: &str) -> Option<(Dialect, &str)> {
    let text = text.strip_prefix("url=").or(text.strip_prefix("URL=")).unwrap_or(text);
    link(text).or_else(|| match redirected(text)?.0 {
        dialect @ Dialect::Elsewhere(_) => Some((dialect, text)),
        _ => Some((Dialect::Redirect, text)),
    })
}

/// The puzzle of the link to which the redirect at the start of `text` leads.
pub fn redirected(text: &str) -> Option<(Dialect, String)> {
    let first = text.starts_with("http").then(|| target(unquoted(text)))?;
    std::iter::successors(first, |link| target(link))
        .take(MOST_REDIRECTS)
        .find_map(|target| link(&target).map(|(dialect, text)| (dialect, text.to_owned())))
}

fn link(text: &str) -> Option<(Dialect, &str)> {
    let address = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or(text);
    let rest = address.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || ".-".contains(c));
    let host = address[..address.len() - rest.len()].trim_start_matches("www.");
    if !host.contains('.') || !rest.starts_with(['/', '?']) {
        return None;
    }
    let path = rest.trim_start_matches('/');
    let first_word = &path[..memchr::memchr(b' ', path.as_bytes()).unwrap_or(path.len())];
    let value = |key| {
        let value = parameter(first_word, key)?;
        Some(&path[first_word.len() - value.len()..])
    };
    let packed = |text| Some((Dialect::Packed, text));
    if host == "f-puzzles.com" {
        value("load").map_or_else(|| value("id").map(|id| (SHORT, id)), packed)
    } else if host.ends_with("sudokumaker.app") {
        packed(value("puzzle")?)
    } else if SUDOKUPAD_HOSTS.iter().any(|name| host.contains(name)) {
        let id = value("puzzleid").unwrap_or(path.trim_start_matches("sudoku/"));
        match sudokupad_id(id) {
            Some(payload) if payload.starts_with('N') || payload.is_empty() => packed(payload),
            _ if id.starts_with("scf") => Some((
                Dialect::Elsewhere("is in SudokuPad's `scf` form, which is not supported"),
                id,
            )),
            _ => id.starts_with(char::is_alphanumeric).then_some((SHORT, id)),
        }
    } else if host == "sigh.github.io" {
        Some((Dialect::IssLink, value("q")?))
    } else if host == "sudokuwiki.org" {
        let is_page = |name: &&str| {
            path.get(..name.len()).is_some_and(|page| page.eq_ignore_ascii_case(name))
        };
        ["killer", "jigsaw", "sudokux", "sudoku_x", "windoku"]
            .into_iter()
            .find(is_page)
            .and(value("bd"))
            .map(|_| (Dialect::SudokuWiki, path))
    } else if first_word.starts_with("penpa") && first_word.contains("p=") {
        Some((Dialect::Elsewhere("is one of Penpa+, whose rules are only drawings"), path))
    } else if SHORTENERS.contains(&host) {
        Some((SHORT, path))
    } else {
        let id = &path[first_word.find("solo.html#")? + "solo.html#".len()..];
        is_solo(id).then_some((Dialect::Solo, id))
    }
}

fn sudokupad_id(id: &str) -> Option<&str> {
    ["fpuzzles", "fpuz", "scl", "ctc"].iter().find_map(|prefix| id.strip_prefix(prefix))
}

/// `N4` is what lz-string makes of `{`, and `Ig` of a quote after it.
fn is_packed(text: &str) -> bool {
    let is_code = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/-% ".contains(byte);
    (text.starts_with("N4Ig") || text.starts_with("N4Sw"))
        && text.as_bytes().get(..SHORTEST_PACKED).is_some_and(|start| start.iter().all(is_code))
}

fn is_iss(text: &str) -> bool {
    // An empty item does no harm.
    let Some(item) = text.strip_prefix("..").or(text.strip_prefix('.')) else { return false };
    let rest = item.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let arguments = ["~", "%7E", "%7e"].iter().find_map(|tilde| rest.strip_prefix(tilde));
    match (&item[..item.len() - rest.len()], arguments) {
        ("", Some(given)) => matches!(given.as_bytes(), [b'R' | b'r', _, b'C' | b'c', ..]),
        (name, Some(_)) => {
            name.starts_with(char::is_uppercase) && (name.len() > 1 || "XV".contains(name))
        }
        ("Or" | "And", None) if rest.trim().is_empty() => true,
        (name, None) => {
            // Any other name, known or not, counts if an item with arguments follows.
            let is_name = matches!(name.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..]);
            BARE_ITEMS.iter().any(|start| name.starts_with(start))
                || (is_name && rest.starts_with('.') && unquoted(rest).contains('~'))
        }
    }
}

/// An ID whose parameters name a variant, or give the boxes as one number.
fn is_solo(text: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let after_size = text.trim_start_matches(is_digit);
    let flags = after_size.strip_prefix('x').filter(|rest| rest.starts_with(is_digit));
    let flags = flags.map_or(after_size, |rest| rest.trim_start_matches(is_digit));
    let rest = flags.trim_start_matches(|c| "xkjarmdtbieu248".contains(c));
    let Some(description) = rest.strip_prefix(':').or(rest.strip_prefix("%3A")) else {
        return false;
    };
    let is_code = |byte: &u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b',' | b'%');
    let length = description.bytes().take_while(is_code).count();
    let is_variant = flags[..flags.len() - rest.len()].contains(['x', 'k', 'j']);
    let is_square = text.starts_with(['2', '3', '4']) && flags.len() + 1 == text.len();
    let has_runs = description[..length].contains(char::is_lowercase);
    (1..=2).contains(&(text.len() - after_size.len()))
        && has_runs
        && (is_variant || (is_square && description[..length].matches(is_digit).count() > 3))
}

/// At least a row of totals and pointers.
fn is_short_killer(text: &str) -> bool {
    let is_total = |byte: &u8| matches!(byte, b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'j');
    let is_cell = |byte: &&u8| is_total(byte) || b"<>^v`',.".contains(byte);
    let length = text.as_bytes().iter().take(100).take_while(is_cell).count();
    let (cells, rest) = text.as_bytes().split_at(length);
    let count = |pointers: &[u8]| cells.iter().filter(|byte| pointers.contains(byte)).count();
    let has_pointers = match length {
        9 => rest.trim_ascii().is_empty() && count(b"<^") >= 2,
        0..27 => false,
        // Quotes and commas are also those of a list, and a dot is also a blank.
        81 if count(b"<>^`") > 0 && count(b"<>^v`',") >= 27 => true,
        _ => count(b"<^") > 0 && count(b"<>^`") * 6 >= length,
    };
    has_pointers
        && !rest.first().is_some_and(|&byte| byte.is_ascii_graphic() && byte != b'"')
        && !text.starts_with(['<', '^', '`', '\'', ','])
        && cells.iter().any(is_total)
}

/// `text` up to the quote, bracket or space that ends it.
pub fn unquoted(text: &str) -> &str {
    let is_end = |byte: u8| !byte.is_ascii_graphic() || b"\"'`)[]>|;".contains(&byte);
    text[..text.bytes().position(is_end).unwrap_or(text.len())].trim_end_matches(',')
}
