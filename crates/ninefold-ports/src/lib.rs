//! Runs one Sudoku search, written in six languages, with the tools found on this computer.
//!
//! This crate is an implementation detail of the `ninefold` command. **No promise covers its
//! API**, which may change in any release.
//!
//! ```
//! use ninefold::{CancelToken, textbook::Algorithm};
//! use ninefold_ports::{Language, Port};
//!
//! let mut port = Port::start(Language::Rust, CancelToken::new())?;
//! let answer = port.solve(&"...3..4114..3...".parse()?, Algorithm::Singles, None)?;
//! assert_eq!(answer.solution.unwrap().to_string(), "4123234114323214");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cache;
mod environment;
mod error;
mod language;
mod limit;
mod output;
mod port;
mod process;
mod program;
mod protocol;
mod toolchain;

pub use environment::Environment;
pub use error::Error;
pub use language::Language;
pub use port::{Answer, Port};
pub use process::kill_children;
pub use toolchain::Toolchain;
