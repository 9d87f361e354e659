//! The settings that the driver takes from its surroundings.

use std::{collections::HashMap, env, ffi::OsString, time::Duration};

/// Where tools and the cache are looked for. The default is this process's environment.
#[derive(Clone, Debug)]
pub struct Environment {
    overrides: HashMap<String, OsString>,
    pub(crate) patience: Duration,
}

impl Default for Environment {
    fn default() -> Self {
        Self { overrides: HashMap::new(), patience: Duration::from_secs(15) }
    }
}

impl Environment {
    /// Makes the driver, but not its children, see `value` in the variable `name`.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.overrides.insert(name.to_owned(), value.into());
        self
    }

    /// Sets how long a tool may take to tell its version, and a program to say `ready`. A
    /// compiler gets four times as long.
    #[must_use]
    pub fn patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    pub(crate) fn compile_time(&self) -> Duration {
        self.patience.saturating_mul(4)
    }

    /// An empty variable counts as unset.
    pub(crate) fn variable(&self, name: &str) -> Option<OsString> {
        let value = self.overrides.get(name).cloned().or_else(|| env::var_os(name));
        value.filter(|value| !value.is_empty())
    }
}
