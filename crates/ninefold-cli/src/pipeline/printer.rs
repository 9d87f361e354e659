//! Puts pages in order and prints them.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::mem;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use ninefold::CancelToken;

use super::schedule::Turn;
use crate::destination::Destination;
use crate::output::{Page, Topic};
use crate::progress::Progress;
use crate::status::{Failure, Status};
use crate::sync::lock;

/// For each thread, how much output may wait behind a slow puzzle before the workers do too.
const BACKLOG_PER_THREAD: usize = 2 << 20;
const MOST_BACKLOG: usize = 8 << 20;
/// Roughly what a waiting page or message costs beside its text.
const OVERHEAD: usize = 256;
/// Smaller buffers are cheap to make, and not worth keeping.
const WORTH_KEEPING: usize = 32 << 10;

pub struct Printer {
    order: Mutex<Order>,
    advanced: Condvar,
    /// Apart from `order`, so that pages can be handed in while a write blocks.
    output: Mutex<Output>,
    backlog_limit: usize,
    cancel: CancelToken,
}

#[derive(Default)]
struct Order {
    /// Every turn that is not printed in full.
    slots: BTreeMap<Turn, Slot>,
    /// The weight of the pages in `slots`.
    backlog: usize,
    printing: bool,
    waiting: usize,
    /// Printed pages' buffers, whose memory is already mapped.
    spare: Vec<Vec<u8>>,
}

#[derive(Default)]
struct Slot {
    pages: Vec<Page>,
    complete: bool,
}

struct Output {
    /// `None` once it has failed or been closed.
    destination: Option<Destination>,
    failure: Option<Failure>,
    status: Status,
    input_lost: bool,
    progress: Progress,
    messages_in_place: bool,
    /// What is still to be printed before the first page, and after the last.
    frame: [&'static str; 2],
    header: Option<Vec<u8>>,
    mentioned: Vec<Topic>,
}

impl Printer {
    /// `cancel` is cancelled when nothing more can be printed.
    pub fn new(
        destination: Destination,
        frame: [&'static str; 2],
        threads: usize,
        cancel: CancelToken,
    ) -> Self {
        let output = Output {
            messages_in_place: destination.is_terminal() && io::stderr().is_terminal(),
            destination: Some(destination),
            failure: None,
            status: Status::Fine,
            input_lost: false,
            progress: Progress::default(),
            frame,
            header: None,
            mentioned: Vec::new(),
        };
        Self {
            order: Mutex::default(),
            advanced: Condvar::new(),
            output: Mutex::new(output),
            backlog_limit: (threads * BACKLOG_PER_THREAD).min(MOST_BACKLOG),
            cancel,
        }
    }

    /// Holds later turns back until `turn` is complete. It must come before an earlier turn is.
    pub fn reserve(&self, turn: Turn) {
        lock(&self.order).slots.entry(turn).or_default();
    }

    /// Takes the page, leaves an empty one, and prints whatever is now next in order.
    pub fn hand_in(&self, turn: Turn, page: &mut Page, complete: bool) {
        let mut order = lock(&self.order);
        let full = take(page);
        order.backlog += weight(&full);
        let slot = order.slots.entry(turn).or_default();
        slot.pages.push(full);
        slot.complete = complete;
        if !order.printing {
            order = self.print_ready(order);
        }
        if page.text.capacity() == 0 {
            page.text = order.spare.pop().unwrap_or_default();
        }
    }

    fn print_ready<'a>(&'a self, mut order: MutexGuard<'a, Order>) -> MutexGuard<'a, Order> {
        order.printing = true;
        while let Some(mut first) = order.slots.first_entry() {
            let pages = match first.get_mut() {
                Slot { complete: true, .. } => first.remove().pages,
                Slot { pages, .. } if pages.is_empty() => break,
                Slot { pages, .. } => mem::take(pages),
            };
            drop(order);
            if !lock(&self.output).print(&pages) {
                self.cancel.cancel();
            }
            order = lock(&self.order);
            for mut page in pages {
                order.backlog -= weight(&page);
                if page.text.capacity() >= WORTH_KEEPING {
                    page.text.clear();
                    order.spare.push(page.text);
                }
            }
            if order.waiting > 0 {
                self.advanced.notify_all();
            }
        }
        order.printing = false;
        order
    }

    /// Waits while too much output is held back, unless it is all waiting for `turn`.
    pub fn wait_for_room(&self, turn: Turn) {
        let mut order = lock(&self.order);
        let is_awaited = |order: &Order| {
            let first = order.slots.first_key_value();
            first.is_none_or(|(&first, slot)| first >= turn && slot.pages.is_empty())
        };
        while order.backlog > self.backlog_limit
            && !is_awaited(&order)
            && !self.cancel.is_cancelled()
        {
            order.waiting += 1;
            order = self.advanced.wait(order).unwrap_or_else(PoisonError::into_inner);
            order.waiting -= 1;
        }
    }

    pub fn tick(&self, busy: bool) {
        lock(&self.output).progress.tick(busy);
    }

    pub fn interject(&self, message: &str) {
        lock(&self.output).progress.interject(message);
    }

    pub fn close(&self) -> Result<Status, Failure> {
        let mut output = lock(&self.output);
        output.progress.clear();
        let footer = Page { text: output.frame[1].into(), ..Page::default() };
        output.print(&[footer]);
        if let Some(destination) = output.destination.take() {
            destination.close(!output.input_lost)?;
        }
        output.failure.take().map_or(Ok(output.status), Err)
    }
}

/// The contents. A short text is copied, so that a large buffer does not wait nearly empty.
fn take(page: &mut Page) -> Page {
    let mut taken = mem::take(page);
    if taken.text.len() < WORTH_KEEPING {
        let copy = taken.text.clone();
        page.text = mem::replace(&mut taken.text, copy);
        page.text.clear();
    }
    taken
}

fn weight(page: &Page) -> usize {
    page.text.capacity() + (1 + page.messages.len()) * OVERHEAD
}

impl Output {
    /// Returns whether printing can go on.
    fn print(&mut self, pages: &[Page]) -> bool {
        for page in pages {
            let Some(destination) = &mut self.destination else { break };
            self.status = self.status.max(page.status);
            self.input_lost |= page.input_lost;
            self.progress.puzzles += page.puzzles;
            self.progress.listed_solutions += page.listed_solutions;
            if destination.is_terminal() || !page.messages.is_empty() {
                self.progress.clear();
            }
            for (topic, notice) in &page.notices {
                if !self.mentioned.contains(topic) {
                    self.mentioned.push(*topic);
                    self.progress.clear();
                    let _ = io::stderr().write_all(notice.as_bytes());
                }
            }
            let mut opening = Vec::from(mem::take(&mut self.frame[0]));
            if page.header.is_some() && page.header != self.header {
                if page.is_only_table && self.header.is_some() {
                    let reason = "the inputs have different columns, so they make no one table";
                    self.failure = Some(Failure::Puzzle(reason.into()));
                    self.destination = None;
                    return false;
                }
                self.header.clone_from(&page.header);
                opening.extend(page.header.iter().flatten());
            }
            let opened = if opening.is_empty() { Ok(()) } else { destination.write(&opening) };
            if let Err(error) =
                opened.and_then(|()| write(page, destination, self.messages_in_place))
            {
                // A reader that has seen enough is no failure.
                let is_failure = error.kind() != ErrorKind::BrokenPipe;
                self.failure = is_failure.then(|| destination.failure(error));
                self.destination = None;
            }
        }
        self.destination.is_some()
    }
}

/// On one screen each message stands beside its puzzle. Elsewhere a page's messages share a write.
fn write(page: &Page, destination: &mut Destination, messages_in_place: bool) -> io::Result<()> {
    let (mut written, mut messages) = (0, String::new());
    for (offset, message) in &page.messages {
        if messages_in_place {
            destination.write(&page.text[mem::replace(&mut written, *offset)..*offset])?;
            let _ = io::stderr().write_all(message.as_bytes());
        } else {
            messages += message;
        }
    }
    // The answers matter more than the messages, so a closed standard error stops nothing.
    let _ = io::stderr().write_all(messages.as_bytes());
    destination.write(&page.text[written..])
}
