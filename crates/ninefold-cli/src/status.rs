//! How a run ends.

use std::io::{self, ErrorKind};

/// The exit status. The highest that applies is the one returned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Fine = 0,
    Unsolvable = 1,
    BadInput = 2,
    GaveUp = 3,
}

/// What stops a whole run.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("NINEFOLD_SIMD is {0:?}, but must be avx512, avx2 or portable")]
    InstructionSet(String),
    #[error("{0} is both an input and the output; write to another file")]
    OutputIsInput(String),
    #[error("cannot write to {name}: {source}")]
    Write { name: String, source: io::Error },
    #[error("{0} was not written, because an input could not be read")]
    Incomplete(String),
    #[error("cannot start a thread: {0}")]
    Thread(io::Error),
    #[error("{0}")]
    Puzzle(String),
    #[error(transparent)]
    Port(#[from] ninefold_ports::Error),
}

/// The outcome of a command that only prints. A reader that has seen enough is no failure.
pub fn printed(result: io::Result<()>) -> Result<Status, Failure> {
    match result {
        Err(source) if source.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Write { name: "standard output".into(), source })
        }
        _ => Ok(Status::Fine),
    }
}
