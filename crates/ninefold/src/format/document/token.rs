//! The words, strings and brackets that JSON and the array literals of most languages share.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A number or a name.
    Word(&'a str),
    /// What stands between quotes, with its escapes.
    Text(&'a str),
    Open(char),
    Close(char),
    /// `,`, `;`, `:`, `=` or a line feed.
    Mark(char),
}

/// Each token with its offset. Comments and operators are left out.
pub(super) struct Tokens<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (start, rest) = (self.offset, &self.text[self.offset..]);
            let first = rest.chars().next()?;
            let until = |end: &str| rest.find(end).unwrap_or(rest.len());
            let (length, token) = match first {
                '[' | '{' | '(' => (1, Some(Token::Open(first))),
                ']' | '}' | ')' => (1, Some(Token::Close(first))),
                ',' | ';' | ':' | '=' | '\n' => (1, Some(Token::Mark(first))),
                '#' | '%' => (until("\n"), None),
                '/' if rest.starts_with("//") => (until("\n"), None),
                '/' if rest.starts_with("/*") => ((until("*/") + 2).min(rest.len()), None),
                '\\' if rest[1..].starts_with(['"', '\'', '\\']) => (2, None),
                '"' | '\'' => match quoted(rest) {
                    Some((quotes, text)) => {
                        self.offset += text.len() + 2 * quotes;
                        return Some((start + quotes, Token::Text(text)));
                    }
                    None => (1, None),
                },
                _ if is_in_word(first) => {
                    let word = &rest[..rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())];
                    // MATLAB continues a line with three dots.
                    (word.len(), (word != "...").then_some(Token::Word(word)))
                }
                _ => (first.len_utf8(), None),
            };
            self.offset += length;
            if let Some(token) = token {
                return Some((start, token));
            }
        }
    }
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '.' | '-' | '!' | '*' | '?')
}

/// The number of quotes on each side of the string that starts `text`, and its contents.
/// A quote without a partner on its line is an apostrophe.
fn quoted(text: &str) -> Option<(usize, &str)> {
    for triple in ["\"\"\"", "'''"] {
        if let Some(rest) = text.strip_prefix(triple) {
            return rest.find(triple).map(|end| (3, &rest[..end]));
        }
    }
    let (bytes, mut end) = (text.as_bytes(), 1);
    loop {
        match *bytes.get(end)? {
            b'\n' => return None,
            b'\\' => end += 2,
            byte if byte == bytes[0] => return Some((1, &text[1..end])),
            _ => end += 1,
        }
    }
}

/// What a word or a short string says that a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Blank,
    Number(u16),
    Symbol(char),
}

impl Value {
    pub fn of(text: &str) -> Option<Self> {
        const BLANKS: [&str; 16] = [
            "",
            ".",
            "_",
            "-",
            "-1",
            "-1.",
            "-1.0",
            "null",
            "none",
            "nil",
            "nan",
            "np.nan",
            "na",
            "undefined",
            "nothing",
            "\\0",
        ];
        let text = text.trim();
        let mut characters = text.chars();
        match (characters.next(), characters.next()) {
            (Some(digit @ '0'..='9'), None) => return Some(Self::Number(digit as u16 - 48)),
            _ if BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(text)) => {
                return Some(Self::Blank);
            }
            (Some(symbol), None) => return Some(Self::Symbol(symbol)),
            // Prolog prints an unknown as `_123`.
            (Some('_'), _) => return Some(Self::Blank),
            _ => {}
        }
        let (number, suffix) =
            text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let is_whole = matches!(suffix, "" | "." | ".0" | "L" | "u" | "u8" | "i8" | "u32" | "i32");
        number.parse().ok().filter(|_| is_whole && number.len() < 4).map(Self::Number)
    }
}

/// Whether `text` is mostly digits and blanks, as a puzzle or a row is and a name is not.
pub(super) fn is_cells(text: &str) -> bool {
    let cells = text.bytes().filter(|byte| b"0123456789._-*".contains(byte)).count();
    let capitals = text.bytes().filter(u8::is_ascii_uppercase).count();
    let others = text.bytes().filter(u8::is_ascii_lowercase).count();
    cells + capitals >= 3 && cells + capitals > others
}
