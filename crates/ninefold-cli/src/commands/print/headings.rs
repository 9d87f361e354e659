//! The names of sections, from those of files.

use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::Path;

use crate::input::Input;

/// `Easy killers` for `books/easy_killers.txt`. Files of the same name go by their folders.
pub fn headings(inputs: &[Input]) -> Vec<String> {
    let mut uses = HashMap::<_, usize>::new();
    for input in inputs {
        if let Input::File(path) = input {
            *uses.entry(stem(path)).or_default() += 1;
        }
    }
    let heading = |input: &Input| {
        let Input::File(path) = input else { return "Puzzles".into() };
        let folder = path.parent().and_then(Path::file_name).filter(|_| uses[stem(path)] > 1);
        let name = folder.unwrap_or(stem(path)).to_string_lossy().replace('_', " ");
        let mut letters = name.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    };
    inputs.iter().map(heading).collect()
}

fn stem(path: &Path) -> &OsStr {
    let stem = path.file_stem().unwrap_or_default();
    let is_packed = path.extension().is_some_and(|ending| ending == "gz");
    Path::new(stem).file_stem().filter(|_| is_packed).unwrap_or(stem)
}
