//! The places in the source that a panic would name. Once panics trap, nothing reads them.

use std::collections::HashMap;

/// Where the linker puts the constants: right after the stack.
const BASE: usize = 1 << 20;

/// Zeroes each place in the segment of constants, and the name of its file.
///
/// A place is four words: the address and the length of the name, a line and a column. The name
/// ends in `.rs` and a zero byte.
pub fn erase(constants: &mut [u8]) {
    let mut names = HashMap::new();
    for at in (0..constants.len().saturating_sub(15)).step_by(4) {
        let (words, _) = constants[at..at + 16].as_chunks::<4>();
        let [address, length] = [0, 1].map(|word| u32::from_le_bytes(words[word]) as usize);
        let Some(start) = address.checked_sub(BASE) else { continue };
        if let Some([name @ .., 0]) = constants.get(start..=start + length)
            && name.ends_with(b".rs")
            && name.iter().all(u8::is_ascii_graphic)
        {
            names.insert(start, length);
            constants[at..at + 16].fill(0);
        }
    }
    for (start, length) in names {
        constants[start..start + length].fill(0);
    }
}
