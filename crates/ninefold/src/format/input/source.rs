//! Turns the bytes of a file into text with line feeds.

use std::io::{self, ErrorKind, Read};
use std::{fmt, mem};

use infer::MatcherType;

use super::cleaner::Cleaner;
use super::encoding::{Decoded, decoded};
use super::gzip::{self, Unpacked};

/// How much of a file is looked at to tell what it is.
const HEAD_BYTES: usize = 512;
/// Enough for the signature of most files.
const SIGNATURE_BYTES: usize = 12;

pub struct Source<R> {
    bytes: Decoded<Unpacked<R>>,
    has_started: bool,
    pub cleaner: Cleaner,
}

impl<R> fmt::Debug for Source<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").finish_non_exhaustive()
    }
}

impl<R: Read> Source<R> {
    pub fn new(bytes: R) -> Self {
        let bytes = decoded(Unpacked::Unread(bytes));
        Self { bytes, has_started: false, cleaner: Cleaner::default() }
    }

    /// Reads some text. It waits for no more than a line.
    pub fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let mut count = self.bytes.read(buffer)?;
            if !mem::replace(&mut self.has_started, true) {
                while (1..SIGNATURE_BYTES).contains(&count) && !buffer[..count].contains(&b'\n') {
                    match self.bytes.read(&mut buffer[count..])? {
                        0 => break,
                        more => count += more,
                    }
                }
                refuse_binary(&buffer[..count.min(HEAD_BYTES)])?;
            }
            let length = self.cleaner.clean(&mut buffer[..count]);
            if length > 0 || count == 0 {
                return Ok(length);
            }
        }
    }
}

/// Whether the bytes of a file that starts with `head` are its text: not gzip, and not UTF-16.
pub fn passes_through(head: [u8; 2]) -> bool {
    head != gzip::MAGIC && !matches!(head, [0xff, 0xfe] | [0xfe, 0xff])
}

/// Names a file that is no text. A signature alone proves little: a 16×16 may start with `BM`.
fn refuse_binary(head: &[u8]) -> io::Result<()> {
    let controls = head.iter().filter(|byte| matches!(byte, 1..=8 | 14..=26 | 28..=31)).count();
    let has_padding = head.windows(4).any(|bytes| bytes == [0; 4]);
    let is_odd = controls > 0 || has_padding || head.starts_with(b"%PDF");
    let named = infer::get(head).filter(|kind| is_odd && kind.matcher_type() != MatcherType::Text);
    let message = match named {
        Some(kind) => {
            let advice = match (kind.matcher_type(), kind.extension()) {
                (_, "jpg" | "png" | "webp") => "scan it as a picture",
                (MatcherType::Image | MatcherType::Video, _) => "save it as JPEG or PNG",
                (_, "xls" | "xlsx" | "ods") => "save the sheet as CSV",
                (MatcherType::Doc, _) | (_, "pdf") => "copy the puzzle out of it",
                (MatcherType::Archive, _) => "unpack it first",
                _ => "it holds no puzzle",
            };
            let name = match (kind.matcher_type(), kind.extension()) {
                (MatcherType::Image, extension) => {
                    format!("{} image", extension.to_ascii_uppercase())
                }
                (_, extension @ ("zip" | "tar")) => format!("{extension} archive"),
                (_, extension) => format!(".{extension} file"),
            };
            format!("this is a {name}, not text; {advice}")
        }
        None if has_padding || (controls > 2 && controls * 20 > head.len()) => {
            "this is binary data, not text".into()
        }
        None => return Ok(()),
    };
    Err(io::Error::new(ErrorKind::InvalidData, message))
}
