//! Turns the bytes of a file into UTF-8 text with line feeds.

mod encoding;
mod gzip;

use std::io::{self, Cursor, ErrorKind, Read};
use std::{fmt, mem};

use encoding::Encoding;
use gzip::Unpacked;

/// How much of a file is looked at to tell what it is.
const HEAD_BYTES: usize = 512;

/// Plain ASCII goes straight into the caller's buffer. No read waits for more than a line.
pub(super) struct Source<R> {
    bytes: Unpacked<R>,
    /// `None` until the first read.
    encoding: Option<Encoding>,
    /// Bytes that are not yet decoded, such as half a character.
    undecoded: Vec<u8>,
    decoded: Cursor<Vec<u8>>,
    /// Whether the last read ended with a carriage return, which went out as a line feed.
    after_return: bool,
}

impl<R> fmt::Debug for Source<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("encoding", &self.encoding).finish_non_exhaustive()
    }
}

impl<R: Read> Source<R> {
    pub fn new(bytes: R) -> Self {
        Self {
            bytes: Unpacked::new(bytes),
            encoding: None,
            undecoded: Vec::new(),
            decoded: Cursor::default(),
            after_return: false,
        }
    }

    fn start(&mut self) -> io::Result<Encoding> {
        let mut head = read_head(&mut self.bytes)?;
        if head.starts_with(gzip::MAGIC) {
            self.bytes.unpack(head);
            head = read_head(&mut self.bytes)?;
        }
        let (encoding, mark) = Encoding::of(&head)?;
        self.undecoded = head.split_off(mark);
        self.decode(encoding, false);
        Ok(*self.encoding.insert(encoding))
    }

    fn decode(&mut self, encoding: Encoding, ended: bool) {
        let (text, used) = encoding.decode(&self.undecoded, ended);
        self.undecoded.drain(..used);
        self.decoded = Cursor::new(text.into_bytes());
    }

    fn read_text(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let encoding = self.encoding.map_or_else(|| self.start(), Ok)?;
        loop {
            let count = self.decoded.read(buffer)?;
            if count > 0 {
                return Ok(count);
            }
            let count = read_some(&mut self.bytes, buffer)?;
            let bytes = &buffer[..count];
            let is_plain = encoding == Encoding::Utf8 && bytes.is_ascii();
            if self.undecoded.is_empty() && (is_plain || count == 0) {
                return Ok(count);
            }
            self.undecoded.extend_from_slice(bytes);
            self.decode(encoding, count == 0);
            if count == 0 {
                return self.decoded.read(buffer);
            }
        }
    }

    /// Turns each lone carriage return into a line feed, and returns the new length.
    fn mend_line_ends(&mut self, text: &mut [u8]) -> usize {
        let mut length = text.len();
        if mem::take(&mut self.after_return) && text[0] == b'\n' {
            text.copy_within(1.., 0);
            length -= 1;
        }
        let mut start = 0;
        while let Some(offset) = memchr::memchr(b'\r', &text[start..length]) {
            start += offset + 1;
            if !matches!(text[start..length], [b'\n', ..] | [b'\r', b'\n', ..]) {
                text[start - 1] = b'\n';
                self.after_return = start == length;
            }
        }
        length
    }
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.read_text(buffer)?;
            if count == 0 {
                return Ok(0);
            }
            let length = self.mend_line_ends(&mut buffer[..count]);
            if length > 0 {
                return Ok(length);
            }
        }
    }
}

fn read_some(bytes: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match bytes.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            outcome => return outcome,
        }
    }
}

/// Enough bytes for any signature, unless a line or the input ends first.
fn read_head(bytes: &mut impl Read) -> io::Result<Vec<u8>> {
    let (mut head, mut filled) = (vec![0; HEAD_BYTES], 0);
    while filled < 12 && !head[..filled].contains(&b'\n') {
        match read_some(bytes, &mut head[filled..])? {
            0 => break,
            count => filled += count,
        }
    }
    head.truncate(filled);
    Ok(head)
}
