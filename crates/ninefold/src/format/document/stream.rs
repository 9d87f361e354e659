//! Takes documents from a stream: whole, or by the line where each line is one.

use std::io::{self, Read};
use std::mem;

use super::recognise::{PREAMBLE_LIMIT, Syntax, Verdict, recognise};
use crate::format::Format;

/// The most bytes of one document, which has to be held whole.
pub(super) const DOCUMENT_LIMIT: usize = 64 << 20;
const READ_BYTES: usize = 1 << 18;

/// What the input has turned out to be.
#[derive(Debug, Default)]
pub(in crate::format) struct Stream {
    pub syntax: Option<Syntax>,
    is_lines: bool,
    /// A failure that waits until the text before it has been handed on.
    pub failure: Option<io::Error>,
}

impl Stream {
    /// Reads on into `text` until that is known to start a document or not, if it is still open.
    pub fn recognise(
        &mut self,
        source: &mut impl Read,
        text: &mut Vec<u8>,
        format: Option<Format>,
    ) -> io::Result<()> {
        let mut ended = false;
        while self.syntax.is_none() && !self.is_lines {
            let is_all = ended || text.len() >= PREAMBLE_LIMIT;
            let lines = memchr::memrchr(b'\n', text).map_or(0, |end| end + 1);
            let known = &text[..if is_all { text.len() } else { lines }];
            match (format, recognise(&String::from_utf8_lossy(known))) {
                (Some(Format::OpenSudoku), _) => self.syntax = Some(Syntax::Xml),
                (Some(format), _) if format != Format::Json => self.is_lines = true,
                (_, Verdict::Document(syntax)) => self.syntax = Some(syntax),
                (None, Verdict::Lines) => self.is_lines = true,
                (None, Verdict::Nothing) if lines > 0 => break,
                (None, _) if is_all => break,
                (Some(_), _) if is_all => self.syntax = Some(Syntax::Lists),
                _ => ended = !read_line(source, text, PREAMBLE_LIMIT)?,
            }
        }
        Ok(())
    }

    /// The next documents, and whether they are the last. `text` is what was read ahead.
    pub fn take(&mut self, source: &mut impl Read, text: &mut Vec<u8>) -> (Vec<u8>, bool) {
        let by_line = self.syntax == Some(Syntax::Records);
        while text.len() <= DOCUMENT_LIMIT {
            if by_line && let Some(end) = memchr::memrchr(b'\n', text) {
                let rest = text.split_off(end + 1);
                return (mem::replace(text, rest), false);
            }
            match read_line(source, text, DOCUMENT_LIMIT + 1) {
                Ok(true) => {}
                outcome => {
                    self.failure = outcome.err();
                    break;
                }
            }
        }
        (mem::take(text), true)
    }
}

/// Appends to `text` until a line feed has come or it has `limit` bytes. `false` at the end.
fn read_line(source: &mut impl Read, text: &mut Vec<u8>, limit: usize) -> io::Result<bool> {
    let mut buffer = vec![0; READ_BYTES.min(limit)];
    while text.len() < limit {
        let room = buffer.len().min(limit - text.len());
        let count = source.read(&mut buffer[..room])?;
        text.extend_from_slice(&buffer[..count]);
        if count == 0 || buffer[..count].contains(&b'\n') {
            return Ok(count > 0);
        }
    }
    Ok(true)
}
