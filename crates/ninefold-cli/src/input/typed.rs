//! Tells a puzzle typed in place from the name of a file that is missing.

use ninefold::{Puzzle, Symbols};

/// Whether an argument that names no file was meant as a puzzle, even one that cannot be read.
pub fn looks_typed(text: &str, symbols: Option<&Symbols>) -> bool {
    text.parse::<Puzzle>().map_or_else(|error| error.is_about_link_or_string(), |_| true)
        || text.trim().contains('\n')
        || is_link(text)
        || is_bracketed(text.trim())
        || (!looks_like_path(text)
            && (is_mostly_cells(text, symbols) || is_game_id(text) || text.starts_with(['{', '['])))
}

pub fn looks_like_path(text: &str) -> bool {
    let has_extension = text.rsplit_once('.').is_some_and(|(stem, extension)| {
        !stem.contains('.') && extension.starts_with(char::is_alphabetic) && extension.len() <= 4
    });
    has_extension || (text.contains(['/', '\\']) && !text.contains('#'))
}

fn is_mostly_cells(text: &str, symbols: Option<&Symbols>) -> bool {
    let alphabet = symbols.and_then(Symbols::alphabet).unwrap_or("");
    let is_cell = |&c: &char| {
        c.is_ascii_digit() || c.is_ascii_uppercase() || "._-*x".contains(c) || alphabet.contains(c)
    };
    let cells = text.chars().filter(is_cell).count();
    cells >= 12 && (cells >= 60 || cells * 2 > text.chars().count())
}

fn is_link(text: &str) -> bool {
    let is_scheme = |word: &str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic());
    text.split_once("://").is_some_and(|(scheme, _)| is_scheme(scheme))
        || (text.starts_with("www.") && text.contains('/'))
}

/// JSON, an array literal or markup.
fn is_bracketed(text: &str) -> bool {
    let pairs = [('{', '}'), ('[', ']'), ('<', '>')];
    pairs.iter().any(|&(open, close)| text.starts_with(open) && text.ends_with(close))
}

/// Solo's `9jx:…` or `3x3#seed`, or HoDoKu's `:0000:…`.
fn is_game_id(text: &str) -> bool {
    text.strip_prefix(':').unwrap_or(text).split_once([':', '#']).is_some_and(|(head, _)| {
        head.starts_with(|c: char| c.is_ascii_digit())
            && head.chars().all(|c| c.is_ascii_alphanumeric())
    })
}
