//! Ninefold's instruction sets, and which of them this CPU has.

use std::env;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::ValueEnum;

/// The environment variable that caps the instruction set.
pub const CAP: &str = "NINEFOLD_SIMD";

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Level {
    Avx512,
    Avx2,
    Portable,
}

impl Level {
    pub fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Portable => "portable",
        }
    }

    /// Whether the library really runs at this level when capped to it.
    /// The cap holds for a whole process, so a child has to ask.
    pub fn is_available(self) -> Result<bool> {
        let child = Command::new(env::current_exe()?)
            .arg("--print-instruction-set")
            .env(CAP, self.name())
            .output()?;
        ensure!(child.status.success(), "cannot learn the instruction set: {}", child.status);
        Ok(child.stdout.trim_ascii() == self.name().as_bytes())
    }
}
