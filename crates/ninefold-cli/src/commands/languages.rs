//! `ninefold languages`

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;

use ninefold_ports::{Error, Language, Toolchain};
use serde::Serialize;

use crate::destination::Destination;
use crate::interrupt;
use crate::status::{Failure, Status};
use crate::terminal::printable;

/// Show which languages are installed, and how to get the others
#[derive(clap::Args)]
pub struct Languages {
    /// Print one JSON object on each line
    #[arg(long)]
    json: bool,

    /// Write each language's program into DIR instead. A file that is there already is kept
    #[arg(long, value_name = "DIR", conflicts_with = "json", value_hint = clap::ValueHint::DirPath)]
    write_sources: Option<PathBuf>,
}

type Detected = (Language, Result<Toolchain, Error>);

impl Languages {
    pub fn run(self) -> Result<Status, Failure> {
        let text: String = match &self.write_sources {
            Some(folder) => write_sources(folder)?,
            None => detect_all().iter().map(if self.json { object } else { paragraph }).collect(),
        };
        Destination::open(None, [])?.finish(text.as_bytes()).map(|()| Status::Fine)
    }
}

/// Asks all the tools at once, since some are slow to start.
pub fn detect_all() -> [Detected; Language::ALL.len()] {
    interrupt::watch();
    let detected = thread::scope(|scope| {
        let ask = |language: Language| {
            (language, thread::Builder::new().spawn_scoped(scope, move || language.detect()))
        };
        Language::ALL.map(ask).map(|(language, asking)| match asking {
            Ok(asking) => (language, asking.join().expect("detection does not panic")),
            Err(_) => (language, language.detect()),
        })
    });
    interrupt::give_way();
    detected
}

fn paragraph((language, found): &Detected) -> String {
    let mut lines = Vec::new();
    match found {
        Ok(tools) => {
            lines.push(format!("found    {}", tools.version()));
            lines.extend(paths(tools).iter().map(|path| format!("runs     {path}")));
        }
        Err(error) => {
            lines.push(match error {
                Error::Missing { tool, .. } => format!("missing  `{tool}` is not on PATH"),
                Error::TooOld { version, .. } => format!("too old  {version}"),
                _ => format!("missing  {error}"),
            });
            lines.push(format!("to do    {}", language.install_hint()));
        }
    }
    if !language.variables().is_empty() {
        lines.push(format!("set by   {}", language.variables().join(", ")));
    }
    let names = [language.name()].into_iter().chain(std::iter::repeat(""));
    names.zip(lines).map(|(name, line)| format!("{name:10}  {}\n", printable(&line))).collect()
}

#[derive(Serialize)]
#[serde(untagged)]
enum Object<'a> {
    Found {
        found: bool,
        language: &'a str,
        paths: Vec<String>,
        variables: &'a [&'a str],
        version: &'a str,
    },
    Missing {
        error: String,
        found: bool,
        install: &'a str,
        language: &'a str,
        variables: &'a [&'a str],
    },
}

fn object((language, tools): &Detected) -> String {
    let (install, variables) = (&language.install_hint(), &language.variables());
    let (language, found) = (language.name(), tools.is_ok());
    let object = match tools {
        Ok(tools) => Object::Found {
            found,
            language,
            paths: paths(tools),
            variables,
            version: tools.version(),
        },
        Err(error) => {
            Object::Missing { error: error.to_string(), found, install, language, variables }
        }
    };
    serde_json::to_string(&object).expect("its keys are strings") + "\n"
}

fn paths(tools: &Toolchain) -> Vec<String> {
    tools.paths().iter().map(|path| path.display().to_string()).collect()
}

fn write_sources(folder: &Path) -> Result<String, Failure> {
    let name = |path: &Path| printable(&path.to_string_lossy());
    fs::create_dir_all(folder).map_err(|source| Failure::Write { name: name(folder), source })?;
    let write = |(file, text): (&str, &str)| {
        let path = folder.join(file);
        match write_new(&path, text) {
            Ok(outcome) => Ok(format!("{}: {outcome}\n", name(&path))),
            Err(source) => Err(Failure::Write { name: name(&path), source }),
        }
    };
    Language::ALL.into_iter().filter_map(Language::source).map(write).collect()
}

fn write_new(path: &Path, text: &str) -> io::Result<&'static str> {
    match File::create_new(path) {
        // Half a file would later pass for the user's own.
        Ok(mut file) => file.write_all(text.as_bytes()).map(|()| "written").inspect_err(|_| {
            let _ = fs::remove_file(path);
        }),
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        Err(_) if path.is_file() && fs::read(path)? == text.as_bytes() => Ok("up to date"),
        Err(_) => Ok("kept, because it differs; remove it to get the original"),
    }
}
