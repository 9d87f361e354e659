//! What can go wrong between the driver and a program.

use std::{io, path::PathBuf, process::ExitStatus, time::Duration};

use ninefold::{GaveUp, Unsupported};

use crate::{Language, output::printable, protocol::MAX_SIDE};

/// Why a language gave no answer. What a child wrote is quoted with control characters escaped.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message shows what its fields are")]
pub enum Error {
    #[error(transparent)]
    GaveUp(#[from] GaveUp),
    #[error("the {} solver takes grids up to {MAX_SIDE}×{MAX_SIDE}, not {side}×{side}", language.title())]
    TooLarge { language: Language, side: usize },
    #[error("the {} solver does not take pencil marks", language.title())]
    PencilMarks { language: Language },
    #[error("the {} {}", language.title(), why.by("solver"))]
    Variant { language: Language, why: Unsupported },
    #[error("{} needs `{tool}`, which is not on PATH; {}, or name it in {variable}", language.title(), language.install_hint())]
    Missing { language: Language, tool: &'static str, variable: &'static str },
    #[error("{version} is too old; {}", language.install_hint())]
    TooOld { language: Language, version: String },
    #[error("{variable} names `{}`, which is not a program that can be run", printable(value))]
    BadOverride { variable: &'static str, value: String },
    #[error("cannot keep programs in {}: {cause}; set NINEFOLD_CACHE to a private directory", printable(&path.to_string_lossy()))]
    Cache { path: PathBuf, cause: io::Error },
    #[error("cannot run {who}: {cause}")]
    Spawn { who: String, cause: io::Error },
    #[error("the {} solver did not compile{}", language.title(), quote(output))]
    Compile { language: Language, output: String },
    #[error("{who} stopped unexpectedly ({}){}", ending(*status), quote(stderr))]
    Crashed { who: String, status: Option<ExitStatus>, stderr: String },
    #[error("{who} did not {task} within {limit:?}{}", quote(stderr))]
    Hung { who: String, task: &'static str, limit: Duration, stderr: String },
    #[error("{who} flooded its {stream}, and was stopped")]
    Flood { who: String, stream: &'static str },
    #[error("{who} wrote `{line}` instead of {expected}")]
    Garbage { who: String, line: String, expected: &'static str },
    #[error("{who} refused the puzzle: {message}")]
    Refused { who: String, message: String },
    #[error("{who} gave a wrong answer: {reason}")]
    WrongAnswer { who: String, reason: &'static str },
}

fn ending(status: Option<ExitStatus>) -> String {
    status.map_or_else(|| "it closed its output".to_owned(), |status| status.to_string())
}

/// Sets a child's words apart from ours, indented below the message.
fn quote(text: &str) -> String {
    let lines: String = text.lines().flat_map(|line| ["\n    ", line]).collect();
    if lines.is_empty() { lines } else { format!(":{lines}") }
}
