//! lz-string, in which f-puzzles, SudokuPad and Sudoku Maker pack their JSON into a link.
//!
//! It is LZW over UTF-16 units. A character carries six bits, highest first, and a number is read
//! lowest bit first. The crate `lz-str` cannot stop at a limit, which a few kilobytes can exceed.

use std::collections::HashMap;

use super::fault::Fault;

pub const UNPACKED_LIMIT: usize = 4 << 20;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Codes 0 and 1 announce a unit of 8 or 16 bits, and the entries follow this one.
const END: usize = 2;
const FOREIGN: u8 = u8::MAX;

/// The bits of each character, lowest first. A form turns `+` into a space, and `-` is `/` in a URI.
const BITS: [u8; 256] = {
    let (mut bits, mut value) = ([FOREIGN; 256], 0);
    while value < ALPHABET.len() {
        bits[ALPHABET[value] as usize] = (value as u8).reverse_bits() >> 2;
        value += 1;
    }
    bits[b' ' as usize] = bits[b'+' as usize];
    bits[b'-' as usize] = bits[b'/' as usize];
    bits
};

struct Bits<'a> {
    text: std::slice::Iter<'a, u8>,
    held: u64,
    count: u32,
}

impl Bits<'_> {
    #[inline]
    fn take(&mut self, width: u32) -> Result<usize, Fault> {
        while self.count < width {
            match self.text.next().map(|&byte| BITS[usize::from(byte)]) {
                None => return Err(Fault::CutShort),
                Some(FOREIGN) => return Err(Fault::Damaged),
                Some(bits) => self.held |= u64::from(bits) << self.count,
            }
            self.count += 6;
        }
        let number = self.held & ((1 << width) - 1);
        (self.held, self.count) = (self.held >> width, self.count - width);
        Ok(number as usize)
    }
}

/// Unpacks the start of `packed`, up to its end code. Half a surrogate pair becomes U+FFFD, which
/// spoils only titles.
pub fn unpack(packed: &str) -> Result<String, Fault> {
    let mut bits = Bits { text: packed.as_bytes().iter(), held: 0, count: 0 };
    let mut text = Vec::with_capacity(4 * packed.len());
    // Every entry is a stretch of the text so far.
    let mut entries = Vec::with_capacity(packed.len());
    entries.resize(END + 1, 0..0);
    let mut previous = 0..0;
    loop {
        let (start, code) = (text.len(), bits.take(entries.len().ilog2() + 1)?);
        match code {
            END => return String::from_utf8(text).map_err(|_| Fault::Damaged),
            0 | 1 => {
                let unit = char::from_u32(bits.take(8 << code)? as u32).unwrap_or('\u{fffd}');
                text.extend_from_slice(unit.encode_utf8(&mut [0; 4]).as_bytes());
                entries.push(start..text.len());
            }
            _ if code < entries.len() => text.extend_from_within(entries[code].clone()),
            _ if code == entries.len() && start > 0 => {
                text.extend_from_within(previous.clone());
                text.extend_from_within(start..start + unit_length(text[start]));
            }
            _ => return Err(Fault::Damaged),
        }
        if text.len() > UNPACKED_LIMIT {
            return Err(Fault::TooLarge);
        }
        if start > 0 {
            entries.push(previous.start..start + unit_length(text[start]));
        }
        previous = start..text.len();
    }
}

/// The length in UTF-8 of the character that starts with `byte`.
fn unit_length(byte: u8) -> usize {
    byte.leading_ones().max(1) as usize
}

/// Packs `text` in the base64 flavour.
pub fn pack(text: &str) -> String {
    let mut bits = Vec::new();
    let mut put = |number: usize, width: u32| bits.extend((0..width).map(|at| number >> at & 1));
    // The code of each entry, by that of its start and its last unit. One unit has the start 0.
    let mut codes = HashMap::new();
    // The reader learns the entry that a code begins only after the next code.
    let (mut size, mut is_first) = (END + 1, true);
    let mut previous = None;
    let mut units = text.encode_utf16().peekable();
    while let Some(first) = units.next() {
        let width = size.ilog2() + 1;
        let known = codes.get(&(0, first)).copied();
        if known.is_none() {
            let is_wide = first > 0xff;
            put(usize::from(is_wide), width);
            put(usize::from(first), if is_wide { 16 } else { 8 });
            codes.insert((0, first), size);
            size += 1;
        }
        codes.extend(previous.map(|previous| ((previous, first), size)));
        size += usize::from(!std::mem::take(&mut is_first));
        let mut code = codes[&(0, first)];
        if known.is_some() {
            while let Some(&longer) = units.peek().and_then(|&unit| codes.get(&(code, unit))) {
                code = longer;
                units.next();
            }
            put(code, width);
        }
        previous = Some(code);
    }
    put(END, size.ilog2() + 1);
    bits.resize((bits.len() + 1).next_multiple_of(6), 0);
    let character = |six: &[usize]| ALPHABET[six.iter().fold(0, |value, bit| 2 * value + bit)];
    let packed = String::from_iter(bits.chunks(6).map(character).map(char::from));
    let padding = "=".repeat(packed.len().next_multiple_of(4) - packed.len());
    packed + &padding
}
