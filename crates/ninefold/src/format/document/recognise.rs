//! Tells a document from puzzles in lines, by how the input starts.

use super::token::{Token, Tokens, Value, is_cells};

/// How far the first list may be from the start.
pub(super) const PREAMBLE_LIMIT: usize = 1 << 15;
/// How far the first cells may be from the bracket before them.
const LOOK_AHEAD: usize = 1 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Syntax {
    /// Nested lists, perhaps with code around them.
    Lists,
    /// A document on each line, as in JSON Lines.
    Records,
    Xml,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Document(Syntax),
    Lines,
    /// Only comments and prose so far, which need not wait.
    Nothing,
    /// Code, which a list may follow.
    Wait,
}

pub(super) fn recognise(text: &str) -> Verdict {
    let start = text.trim_start();
    if ["<?xml", "<opensudoku", "<!DOCTYPE", "<!--", "<game"].iter().any(|t| start.starts_with(t)) {
        return Verdict::Document(Syntax::Xml);
    }
    let (mut verdict, mut offset) = (Verdict::Nothing, 0);
    for line in start.split_inclusive('\n') {
        let code = line.split('#').next().unwrap_or("").trim_end();
        let is_comment = ["//", "/*", "* ", "%"].iter().any(|s| code.trim_start().starts_with(s));
        let head = code.split(['[', '{', '(']).next().unwrap_or("");
        if is_puzzle_text(head) && !(is_comment && head.contains(['/', '%'])) {
            return Verdict::Lines;
        }
        for (at, _) in code.match_indices(['[', '{', '(']).filter(|_| !is_comment).take(16) {
            let rest = &start[offset + at..];
            match opens_data(&rest[..rest.floor_char_boundary(LOOK_AHEAD)]) {
                Some(true) if offset + at == 0 && is_record(line) => {
                    return Verdict::Document(Syntax::Records);
                }
                Some(true) => return Verdict::Document(Syntax::Lists),
                Some(false) => {}
                None => verdict = Verdict::Wait,
            }
        }
        let keywords = [
            "import ", "from ", "def ", "class ", "package ", "use ", "public ", ":-", "```",
            "\"\"\"",
        ];
        if is_comment || code.ends_with(['=', '{']) || keywords.iter().any(|k| code.starts_with(k))
        {
            verdict = Verdict::Wait;
        }
        offset += line.len();
    }
    verdict
}

/// Whether this is a puzzle, a row or a border, and neither code nor prose.
fn is_puzzle_text(line: &str) -> bool {
    let cells = line.chars().filter(|c| matches!(c, '0'..='9' | '.' | '|' | '─'..='╿')).count();
    let letters = line.chars().filter(|c| c.is_alphabetic()).count();
    cells >= 36 || (cells >= 4 && cells > letters && !line.contains('='))
}

/// Whether the bracket that starts `text` opens cells or an object. `None` if it is too early.
fn opens_data(text: &str) -> Option<bool> {
    let (mut cells, mut depth, mut in_object) = (0, 0_usize, false);
    let mut tokens = Tokens::new(text).map(|(_, token)| token).peekable();
    while let Some(token) = tokens.next() {
        match token {
            Token::Open(_) if depth == 8 => return Some(true),
            Token::Open(bracket) => (depth, in_object) = (depth + 1, bracket == '{'),
            Token::Close(_) if depth <= 1 => return Some(false),
            Token::Close(_) => depth -= 1,
            Token::Mark(_) => {}
            Token::Word(atom) | Token::Text(atom) => {
                let is_text = matches!(token, Token::Text(_));
                match tokens.peek() {
                    _ if Value::of(atom).is_some() => cells += 1,
                    _ if (is_text || atom.len() >= 81) && is_cells(atom) => return Some(true),
                    Some(Token::Mark(':')) if in_object => return Some(true),
                    Some(Token::Open(_)) if !is_text => {}
                    None => return None,
                    _ => return Some(false),
                }
            }
        }
        if cells == 4 {
            return Some(true);
        }
    }
    None
}

/// Whether `line` is an object or a list by itself, and more than one row.
fn is_record(line: &str) -> bool {
    let (mut depth, mut cells, mut has_key) = (0, 0, false);
    for (_, token) in Tokens::new(line) {
        match token {
            Token::Open(_) => depth += 1,
            Token::Close(_) => depth -= 1,
            Token::Word(_) => cells += 1,
            Token::Text(text) => cells += text.len().max(1),
            Token::Mark(mark) => has_key |= mark == ':',
        }
    }
    depth == 0 && (has_key || cells > 64)
}
