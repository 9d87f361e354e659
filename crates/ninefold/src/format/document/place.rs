//! Turns offsets into lines and columns.

use super::error::Fault;
use crate::format::error::{Cause, ParseError};

/// It counts from the offset last asked for, so that one long line is not counted over and over.
pub(super) struct Places<'a> {
    text: &'a str,
    offset: usize,
    line: u64,
    column: usize,
}

impl<'a> Places<'a> {
    pub fn new(text: &'a str, line: u64) -> Self {
        Self { text, offset: 0, line, column: 1 }
    }

    pub fn at(&mut self, offset: usize) -> (u64, u32) {
        let offset = self.text.floor_char_boundary(offset);
        let between = &self.text[offset.min(self.offset)..offset.max(self.offset)];
        let lines = between.bytes().filter(|&byte| byte == b'\n').count() as u64;
        let forward = offset >= self.offset;
        self.line = if forward { self.line + lines } else { self.line - lines };
        self.column = match (lines, forward) {
            (0, true) => self.column + between.chars().count(),
            (0, false) => self.column - between.chars().count(),
            _ => self.text[..offset].chars().rev().take_while(|&c| c != '\n').count() + 1,
        };
        self.offset = offset;
        (self.line, self.column as u32)
    }

    pub fn error(&mut self, offset: usize, fault: Fault) -> ParseError {
        let (line, column) = self.at(offset);
        Cause::Document(fault).at(line, column as usize)
    }
}
