//! Reading what a child writes, in bounded memory, and making it fit to show.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc::SyncSender},
};

/// Four times the length of the longest answer.
const MAX_LINE_BYTES: u64 = 8 << 10;
const TAIL_BYTES: usize = 2 << 10;
const FLOOD_BYTES: usize = 1 << 20;
const EXCERPT_CHARACTERS: usize = 80;

/// A line of standard output that is longer than any answer.
pub(crate) struct TooLong;

/// Passes lines on until the output ends, one is too long, or nobody listens.
pub(crate) fn forward_lines(output: impl Read, lines: &SyncSender<Result<String, TooLong>>) {
    let mut output = BufReader::new(output);
    loop {
        let mut line = Vec::new();
        let sent = match output.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
            Ok(0) | Err(_) => return,
            Ok(length) if length as u64 == MAX_LINE_BYTES => lines.send(Err(TooLong)),
            Ok(_) => lines.send(Ok(String::from_utf8_lossy(line.trim_ascii_end()).into_owned())),
        };
        if sent.is_err() {
            return;
        }
    }
}

/// The end of what has been written to it. Its clones are the same tail.
#[derive(Clone, Default)]
pub(crate) struct Tail(Arc<Mutex<Written>>);

#[derive(Default)]
struct Written {
    last: Vec<u8>,
    total: usize,
}

impl Tail {
    pub fn is_flooded(&self) -> bool {
        lock(&self.0).total > FLOOD_BYTES
    }

    pub fn clear(&self) {
        *lock(&self.0) = Written::default();
    }

    pub fn text(&self) -> String {
        let written = lock(&self.0);
        let text = String::from_utf8_lossy(written.last.trim_ascii());
        let lines: Vec<String> = text.lines().map(printable).collect();
        let cut = if written.total > written.last.len() { "…" } else { "" };
        format!("{cut}{}", lines.join("\n"))
    }
}

impl Write for Tail {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut written = lock(&self.0);
        written.total = written.total.saturating_add(bytes.len());
        written.last.extend_from_slice(bytes);
        let excess = written.last.len().saturating_sub(TAIL_BYTES);
        written.last.drain(..excess);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Escapes whatever a terminal would obey instead of showing.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        match character {
            '\t' => shown.push_str("    "),
            '"' | '\'' | '\\' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    shown
}

/// The start of a line, fit to show.
pub(crate) fn excerpt(line: &str) -> String {
    match line.char_indices().nth(EXCERPT_CHARACTERS) {
        Some((end, _)) => printable(&line[..end]) + "…",
        None => printable(line),
    }
}

/// Children must be killed even after a panic, so a poisoned lock is still taken.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
