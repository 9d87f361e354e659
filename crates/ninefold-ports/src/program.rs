//! How each language's program is built and started.

use std::{
    env::consts::{ARCH, EXE_EXTENSION, OS},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use ninefold::CancelToken;

use crate::{
    Environment, Error, Language,
    cache::{self, Entry},
    limit::Limit,
    process::Process,
    toolchain,
};

/// A program that is on disk and ready to start.
pub(crate) struct Program {
    language: Language,
    tools: Vec<PathBuf>,
    entry: Entry,
    file_name: &'static str,
}

impl Program {
    /// Writes the source out and compiles it, unless the cache has the result. Rust has no program.
    pub fn prepare(
        language: Language,
        environment: &Environment,
        cancel: &CancelToken,
    ) -> Result<Option<Self>, Error> {
        let Some((file_name, text)) = language.source() else { return Ok(None) };
        let tools = toolchain::locate(language, environment)?;
        let compiler_in = |directory: &Path| compiler(language, &tools[0], directory, file_name);

        // The version tells compilers apart that one wrapper script stands for in turn.
        let recipe = match compiler_in(Path::new("")) {
            Some(command) => Some((
                toolchain::version(&language.tools()[0], &tools[0], environment, cancel)?,
                fs::metadata(&tools[0]).and_then(|file| file.modified()).ok(),
                format!("{command:?} on {ARCH} {OS}"),
            )),
            None => None,
        };
        let name = format!("{language}-{}", cache::fingerprint((text, recipe)));

        let time = environment.compile_time();
        let entry = cache::entry(environment, &name, &Limit::new(cancel, Some(time)), &|draft| {
            fs::write(draft.join(file_name), text).map_err(cache::at(draft))?;
            let Some(command) = compiler_in(draft) else { return Ok(()) };
            let finished = Process::run(command, "finish compiling", time, cancel)?;
            if finished.status.success() && compiled_file(language, draft).is_file() {
                return Ok(());
            }
            let silent = || format!("the compiler made no program ({})", finished.status);
            let output = if finished.output.is_empty() { silent() } else { finished.output };
            Err(Error::Compile { language, output })
        })?;
        Ok(Some(Self { language, tools, entry, file_name }))
    }

    /// The command that serves puzzles. It runs in the user's directory, where version managers
    /// look for their settings, but is never allowed to load code from there.
    pub fn command(&self) -> Command {
        let directory = &self.entry.path;
        let source = directory.join(self.file_name);
        let mut command = match self.language {
            Language::C => Command::new(compiled_file(self.language, directory)),
            Language::Java => Command::new(&self.tools[1]),
            _ => Command::new(&self.tools[0]),
        };
        match self.language {
            // A JVM that is killed would leave its file of counters behind.
            Language::Java => {
                command.args(["-XX:-UsePerfData", "-cp"]).arg(directory).arg("Solution")
            }
            // Isolated mode ignores PYTHONPATH, in which an empty entry means the current directory.
            Language::Python => command.arg("-I").arg(source),
            Language::JavaScript => command.arg(source),
            // The user's start-up file could print, or redefine what the program calls.
            Language::Prolog => command.args(["-f", "none"]).arg(source),
            Language::C | Language::Rust => &mut command,
        }
        .arg("--serve");
        command
    }
}

/// The command that compiles the source in `directory`, for the languages that have one.
fn compiler(language: Language, tool: &Path, directory: &Path, file_name: &str) -> Option<Command> {
    let mut command = Command::new(tool);
    match language {
        Language::C => command.args(["-O2", "-o"]).arg(compiled_file(language, directory)),
        // Without a class path, javac takes classes and sources from the current directory.
        Language::Java => command
            .args(["-encoding", "UTF-8", "-proc:none", "-cp"])
            .arg(directory)
            .arg("-d")
            .arg(directory),
        _ => return None,
    }
    .arg(directory.join(file_name));
    Some(command)
}

fn compiled_file(language: Language, directory: &Path) -> PathBuf {
    match language {
        Language::Java => directory.join("Solution.class"),
        _ => directory.join("sudoku").with_extension(EXE_EXTENSION),
    }
}
