//! Where answers go: standard output, or a file that appears only when it is complete.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::input::Input;
use crate::interrupt;
use crate::status::Failure;
use crate::terminal::{printable, say, screened};

/// Binary formats that people expect from a file's name, and that no subcommand writes.
const FOREIGN_ENDINGS: [&str; 7] = ["arrow", "feather", "gz", "ods", "parquet", "xlsx", "zip"];

pub struct Destination {
    name: String,
    target: Target,
    /// Whether escape sequences in the text are our own.
    keeps_colour: bool,
}

enum Target {
    Terminal(anstream::Stdout),
    Standard(io::Stdout),
    /// A device or a named pipe, which cannot be replaced.
    Direct(File),
    /// Written beside `path`, and renamed at the end. Dropping it removes it.
    Draft {
        draft: NamedTempFile,
        path: PathBuf,
    },
}

impl Destination {
    pub fn open<'a>(
        path: Option<&Path>,
        inputs: impl IntoIterator<Item = &'a Input>,
    ) -> Result<Self, Failure> {
        let path = path.filter(|&path| path != "-");
        let name = path.map_or("standard output".into(), |path| printable(&path.to_string_lossy()));
        let existing = match path {
            Some(path) => path.is_file().then(|| Handle::from_path(path).ok()).flatten(),
            None => Handle::stdout().ok().filter(is_regular),
        };
        if let Some(input) =
            existing.as_ref().and_then(|file| inputs.into_iter().find(|input| input.reads(file)))
        {
            return Err(Failure::OutputIsInput(input.name()));
        }
        let ending = path.and_then(|path| path.extension()?.to_str()).map(str::to_ascii_lowercase);
        if let Some(ending) = ending.filter(|ending| FOREIGN_ENDINGS.contains(&&**ending)) {
            say(format_args!(
                "warning: {name} will not be a real .{ending} file, whatever its name"
            ));
        }
        // As in `--output /dev/stdout >> log`, where a rename would drop what the log held.
        let is_standard = existing.is_some() && existing == Handle::stdout().ok();
        let target = match path {
            Some(path) if !is_standard => Target::file(path),
            _ if io::stdout().is_terminal() => Ok(Target::Terminal(anstream::stdout())),
            _ => Ok(Target::Standard(io::stdout())),
        };
        match target {
            Ok(target) => Ok(Self { name, target, keeps_colour: false }),
            Err(source) => Err(Failure::Write { name, source }),
        }
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.target, Target::Terminal(_))
    }

    pub fn has_colour(&self) -> bool {
        self.is_terminal() && colour_is_wanted()
    }

    /// Says whether the text will hold our own colours. Any other escape sequence is foreign.
    pub fn keep_colour(&mut self, keeps_colour: bool) {
        self.keeps_colour = keeps_colour;
    }

    /// Writes `text` through, so that whoever waits for it gets it now.
    pub fn write(&mut self, text: &[u8]) -> io::Result<()> {
        let writer: &mut dyn Write = match &mut self.target {
            Target::Terminal(terminal) => {
                terminal.write_all(screened(text, self.keeps_colour).as_bytes())?;
                return terminal.flush();
            }
            Target::Standard(standard) => standard,
            Target::Direct(file) => file,
            Target::Draft { draft, .. } => draft.as_file_mut(),
        };
        writer.write_all(text)?;
        writer.flush()
    }

    /// Writes the whole output at once. A reader that has seen enough is no failure.
    pub fn finish(mut self, text: &[u8]) -> Result<(), Failure> {
        match self.write(text) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(self.failure(error)),
            _ => self.close(true),
        }
    }

    pub fn failure(&self, source: io::Error) -> Failure {
        Failure::Write { name: self.name.clone(), source }
    }

    /// Gives a file its final name, provided that it is `complete`.
    pub fn close(self, complete: bool) -> Result<(), Failure> {
        // A run that an interrupt cut short is not complete.
        interrupt::give_way();
        let Self { name, target: Target::Draft { draft, path }, .. } = self else { return Ok(()) };
        if !complete {
            return Err(Failure::Incomplete(name));
        }
        // Some file systems report a full disk only now.
        let saved = draft.as_file().sync_all().and_then(|()| Ok(draft.persist(path)?));
        saved.map(drop).map_err(|source| Failure::Write { name, source })
    }
}

pub fn colour_is_wanted() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

fn is_regular(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}

impl Target {
    fn file(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if let Some(old) = &old {
            // A rename would also replace a file that the user may not write.
            let file = File::options().write(true).open(path)?;
            if !old.is_file() {
                return Ok(Self::Direct(file));
            }
        }
        // A symbolic link stays, and the file behind it is replaced.
        let path = behind_links(path)?;
        let folder = path.parent().unwrap_or(&path);
        fs::metadata(folder)?;
        interrupt::watch();
        let mut registered = interrupt::draft();
        let draft = tempfile::Builder::new()
            .prefix(".ninefold-")
            .make_in(folder, |path| File::create_new(path))?;
        *registered = Some(draft.path().to_owned());
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Draft { draft, path })
    }
}

/// The file that `path` leads to, which need not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (fs::canonicalize(&path), fs::read_link(&path)) {
        (Err(error), Ok(target)) if error.kind() == io::ErrorKind::NotFound => {
            behind_links(&path.with_file_name("").join(target))
        }
        (Err(error), _) if error.kind() == io::ErrorKind::NotFound => Ok(path),
        (resolved, _) => resolved,
    }
}
