//! A puzzle that comes as an object, with no rule dropped in silence.

use ninefold::data::PuzzleData;

use crate::Invalid;

/// Keys that state no rule, in lower case and without `_`, so that `lower_bound` is `lowerBound`.
const HARMLESS_KEYS: [&str; 3] = [
    // The packages' results, which a caller may have merged into the puzzle.
    "line notes error verdict rating ep ed level technique lowerbound kind text step steps complete \
     wrongentries wrongpencilmarks clashes conflict repairs ambiguity losses solution usesmarks \
     conflictrules brokenrules sparegivens sparerules",
    // The command's JSON lines.
    "status count limited",
    // Labels.
    "id name title author source date difficulty seed size",
];

/// Fails if `data` has a key that could be a rule, since the answer would ignore it.
pub(crate) fn refuse_unknown_keys(data: &PuzzleData) -> Result<(), Invalid> {
    // Beside steps, `candidates` is part of a result. Alone, it may be meant to restrict the cells.
    let has_steps = data.unknown_keys().any(|key| key == "step" || key == "steps");
    let is_of_result = |key: &str| has_steps && key == "candidates";
    match data.unknown_keys().find(|key| !is_harmless(key) && !is_of_result(key)) {
        None => Ok(()),
        Some(key) => Err(Invalid(format!(
            "the puzzle has the unknown key {key:?}, which may be a rule; state it under \
             \"rules\", or remove the key to go on without it"
        ))),
    }
}

fn is_harmless(key: &str) -> bool {
    let key = key.replace('_', "").to_ascii_lowercase();
    HARMLESS_KEYS.iter().flat_map(|keys| keys.split(' ')).any(|harmless| harmless == key)
}
