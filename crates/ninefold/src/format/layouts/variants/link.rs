//! The parts of a link, which is never opened.

use std::borrow::Cow;

/// The value of the parameter `key`, and all that follows it.
pub fn parameter<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    let starts = memchr::memchr3_iter(b'?', b'&', b';', link.as_bytes());
    starts.filter_map(|at| link[at + 1..].strip_prefix(key)?.strip_prefix('=')).next()
}

/// The link to which `link` leads, if it is a redirect such as those of Outlook and Google.
pub fn target(link: &str) -> Option<String> {
    let values = ["url", "q", "u"].into_iter().filter_map(|key| parameter(link, key));
    let value = values.filter(|value| value.starts_with("http")).max_by_key(|value| value.len())?;
    Some(decoded_once(value.split('&').next()?).into_owned())
}

/// `text` with each `%XX` undone. One that was encoded twice, as `%252B`, is undone twice.
pub fn decoded(text: &str) -> Cow<'_, str> {
    decoded_with(text, |code| code.trim_start_matches("25"))
}

/// The same, but only once.
pub fn decoded_once(text: &str) -> Cow<'_, str> {
    decoded_with(text, |code| code)
}

fn decoded_with(text: &str, innermost: fn(&str) -> &str) -> Cow<'_, str> {
    let Some((head, rest)) = text.split_once('%') else { return text.into() };
    let mut plain = String::with_capacity(text.len());
    plain += head;
    for part in rest.split('%') {
        let code = innermost(part).split_at_checked(2);
        match code.and_then(|(code, rest)| Some((u8::from_str_radix(code, 16).ok()?, rest))) {
            Some((byte, rest)) => {
                plain.push(char::from(byte));
                plain += rest;
            }
            None => plain.extend(["%", part]),
        }
    }
    plain.into()
}
