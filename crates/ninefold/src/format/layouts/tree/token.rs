//! The words, strings and brackets that the array literals of most languages share.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A number or a name.
    Word(&'a [u8]),
    /// What stands between quotes, with its escapes.
    Text(&'a [u8]),
    Open(u8),
    Close(u8),
    /// `,`, `;`, `:`, `=` or a line feed.
    Mark(u8),
}

/// Each token with its offset. Comments and operators are left out.
pub struct Tokens<'a> {
    text: &'a [u8],
    offset: usize,
    /// Whether a `<` such as that of `<1,2,9>` is open.
    is_in_angles: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, offset: 0, is_in_angles: false }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (start, rest) = (self.offset, &self.text[self.offset..]);
            let until = |end: &[u8]| memchr::memmem::find(rest, end).unwrap_or(rest.len());
            let (length, token) = match *rest {
                [] => return None,
                [first @ (b'[' | b'{' | b'('), ..] => (1, Some(Token::Open(first))),
                [first @ (b']' | b'}' | b')'), ..] => (1, Some(Token::Close(first))),
                [b'<', b'0'..=b'9', b',', ..] => {
                    self.is_in_angles = true;
                    (1, Some(Token::Open(b'(')))
                }
                [b'>', ..] => {
                    (1, std::mem::take(&mut self.is_in_angles).then_some(Token::Close(b')')))
                }
                [first @ (b',' | b';' | b':' | b'=' | b'\n'), ..] => (1, Some(Token::Mark(first))),
                [b'#' | b'%', ..] | [b'/', b'/', ..] => (until(b"\n"), None),
                [b'/', b'*', ..] => ((until(b"*/") + 2).min(rest.len()), None),
                [b'\\', b'"' | b'\'' | b'\\', ..] => (2, None),
                [b'"' | b'\'' | b'`', ..] => match quoted(rest) {
                    Some((quotes, text)) => {
                        self.offset += text.len() + 2 * quotes;
                        return Some((start + quotes, Token::Text(text)));
                    }
                    None => (1, None),
                },
                // A word processor or a phone curls the quotes.
                [0xe2, 0x80, 0x9c | 0x9d, ..] => match curly_quoted(rest) {
                    Some(text) => {
                        self.offset += text.len() + 2 * '“'.len_utf8();
                        return Some((start + '“'.len_utf8(), Token::Text(text)));
                    }
                    None => (1, None),
                },
                _ => match word_length(rest) {
                    0 => (1, None),
                    // MATLAB continues a line with three dots.
                    length => (
                        length,
                        (&rest[..length] != b"...").then_some(Token::Word(&rest[..length])),
                    ),
                },
            };
            self.offset += length;
            if let Some(token) = token {
                return Some((start, token));
            }
        }
    }
}

fn word_length(text: &[u8]) -> usize {
    let mut length = 0;
    loop {
        length += match text.get(length) {
            Some(byte) if byte.is_ascii_alphanumeric() || b"_.-!*?".contains(byte) => 1,
            Some(0x80..) => {
                let chunk = text[length..text.len().min(length + 4)].utf8_chunks().next();
                match chunk.and_then(|chunk| chunk.valid().chars().next()) {
                    Some(letter) if letter.is_alphanumeric() => letter.len_utf8(),
                    _ => return length,
                }
            }
            _ => return length,
        }
    }
}

/// The number of quotes on each side of the string that starts `text`, and its contents.
/// A quote without a partner on its line is an apostrophe.
fn quoted(text: &[u8]) -> Option<(usize, &[u8])> {
    for triple in [b"\"\"\"", b"'''"] {
        if let Some(rest) = text.strip_prefix(triple) {
            return Some((3, &rest[..memchr::memmem::find(rest, triple)?]));
        }
    }
    let mut end = 1;
    loop {
        match *text.get(end)? {
            b'\n' => return None,
            b'\\' => end += 2,
            byte if byte == text[0] => return Some((1, &text[1..end])),
            _ => end += 1,
        }
    }
}

fn curly_quoted(text: &[u8]) -> Option<&[u8]> {
    let rest = &text['“'.len_utf8()..];
    let end =
        rest.windows(3).position(|next| matches!(next, [0xe2, 0x80, 0x9c | 0x9d] | [b'\n', ..]))?;
    (rest[end] != b'\n').then(|| &rest[..end])
}

/// The contents of a string, with the escapes undone that rows and alphabets need.
pub fn unescaped(written: &[u8]) -> Cow<'_, str> {
    let text = String::from_utf8_lossy(written);
    if !text.contains('\\') || text == "\\0" {
        return text;
    }
    let mut characters = text.chars();
    let next = || match characters.next()? {
        '\\' => characters.next().map(|escaped| match escaped {
            'n' => '\n',
            'r' | 't' => ' ',
            _ => escaped,
        }),
        character => Some(character),
    };
    std::iter::from_fn(next).collect()
}
