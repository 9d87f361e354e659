//! What forums and source code put around a row: tags, fences and quotes.

/// Only known names are tags, as `[Puzzle]` is a title and `[12]` a cell.
const TAGS: [&str; 6] = ["code", "quote", "pre", "tt", "font", "br"];
const FENCE: &str = "```";

/// `line` without its markup. A line that is nothing else stays as it is.
pub(super) fn inside<'a>(line: &'a str, alphabet: &str) -> &'a str {
    if alphabet.contains(['[', '<', '`', '"', '\'']) {
        return line;
    }
    let mut inner = line;
    for strip in [after_tag, before_tag] {
        while let Some(rest) = strip(inner) {
            inner = rest;
        }
    }
    // The spaces may be a row of blanks, which has nine.
    let is_bare = inner.trim().is_empty() && inner.len() != 9;
    if is_bare { line } else { string(inner).unwrap_or(inner) }
}

fn after_tag(text: &str) -> Option<&str> {
    let text = text.trim_start();
    if let Some(rest) = text.strip_prefix(FENCE) {
        // A word after a fence names a language.
        return rest.starts_with(|c: char| c.is_ascii_digit() || ".|+".contains(c)).then_some(rest);
    }
    let (tag, rest) = text.strip_prefix(['[', '<'])?.split_once([']', '>'])?;
    is_tag(tag).then_some(rest)
}

fn before_tag(text: &str) -> Option<&str> {
    let text = text.trim_end();
    text.strip_suffix(FENCE).or_else(|| {
        let (rest, tag) = text.strip_suffix([']', '>'])?.rsplit_once(['[', '<'])?;
        is_tag(tag).then_some(rest)
    })
}

fn is_tag(tag: &str) -> bool {
    let name = tag.trim_matches('/').split(['=', ' ']).next().unwrap_or("");
    tag.len() < 60 && TAGS.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The text of a line that is one string, perhaps with what joins it to the next or ends a list.
fn string(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let quote = line.chars().next().filter(|c| matches!(c, '"' | '\'' | '`'))?;
    let (text, rest) = line[1..].split_once(quote)?;
    let code = rest.split('#').next()?.split("//").next()?;
    let is_alone = code.chars().all(|c| c.is_whitespace() || ",;+\\)]}".contains(c));
    // `"5",,,` is a row of a spreadsheet, and `'---'` a border.
    let is_border = quote == '\'' && rest.is_empty() && text.bytes().all(|byte| byte == b'-');
    (is_alone && text.len() >= 4 && code.matches([',', ';']).count() < 3 && !is_border)
        .then(|| text.strip_suffix("\\n").unwrap_or(text))
}
