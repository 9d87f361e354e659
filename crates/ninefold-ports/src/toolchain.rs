//! Finding a language's tools.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use ninefold::CancelToken;

use crate::{
    Environment, Error, Language,
    language::Tool,
    process::{Finished, Process},
};

/// The Java program uses records.
const OLDEST_JDK: u32 = 16;

/// The tools that were found for a language.
#[derive(Clone, Debug)]
pub struct Toolchain {
    version: String,
    paths: Vec<PathBuf>,
}

impl Toolchain {
    /// The line in which the compiler or interpreter names its version.
    pub fn version(&self) -> &str {
        &self.version
    }

    /// Where the tools are: `javac` and `java` for Java, none for Rust, and otherwise one.
    pub fn paths(&self) -> &[PathBuf] {
        &self.paths
    }
}

impl Language {
    /// Finds the language's tools and asks for their version.
    ///
    /// # Errors
    /// If one is missing, fails or hangs.
    pub fn detect(self) -> Result<Toolchain, Error> {
        self.detect_in(&Environment::default())
    }

    /// [Detects](Self::detect) the tools in another environment.
    ///
    /// # Errors
    /// If one is missing, fails or hangs.
    pub fn detect_in(self, environment: &Environment) -> Result<Toolchain, Error> {
        let paths = locate(self, environment)?;
        // Every tool is asked, so that a broken one shows. The first speaks for the language.
        let ask =
            |(tool, path): (_, &PathBuf)| version(tool, path, environment, &CancelToken::new());
        let versions: Vec<_> =
            self.tools().iter().zip(&paths).map(ask).collect::<Result<_, _>>()?;
        let built_in = || concat!("ninefold ", env!("CARGO_PKG_VERSION")).to_owned();
        let version = versions.into_iter().next().unwrap_or_else(built_in);
        Ok(Toolchain { version, paths })
    }
}

/// The absolute path of each of the language's tools.
pub(crate) fn locate(language: Language, environment: &Environment) -> Result<Vec<PathBuf>, Error> {
    let here = env::current_dir().unwrap_or_default();
    let find = |name| which::which_in(name, environment.variable("PATH"), &here);
    let locate_tool = |&Tool { command, variable, .. }| match environment.variable(variable) {
        Some(name) => find(name.clone())
            .map_err(|_| Error::BadOverride { variable, value: name.to_string_lossy().into() }),
        None => {
            find(command.into()).map_err(|_| Error::Missing { language, tool: command, variable })
        }
    };
    language.tools().iter().map(|tool| Ok(here.join(locate_tool(tool)?))).collect()
}

pub(crate) fn version(
    tool: &Tool,
    path: &Path,
    environment: &Environment,
    cancel: &CancelToken,
) -> Result<String, Error> {
    let mut command = Command::new(path);
    command.arg(tool.version_flag);
    let Finished { status, output } =
        Process::run(command, "tell its version", environment.patience, cancel)?;
    if !status.success() {
        let who = format!("`{} {}`", tool.command, tool.version_flag);
        return Err(Error::Crashed { who, status: Some(status), stderr: output });
    }
    // A JVM first lists the options that it took from the environment.
    let line = output.lines().find(|line| !line.is_empty() && !line.contains("Picked up "));
    let version = line.unwrap_or("unknown version").to_owned();
    let major = version.strip_prefix("javac ").and_then(|it| it.split('.').next()?.parse().ok());
    if major.is_some_and(|major: u32| major < OLDEST_JDK) {
        return Err(Error::TooOld { language: Language::Java, version });
    }
    Ok(version)
}
