//! The private directory in which programs are built and kept.
//!
//! An entry is a directory with a checksum of its files. It is built under a lock and renamed into
//! place, so nobody sees half of one, and it is built again if the checksum no longer fits.

use std::{
    fs::{self, DirBuilder, File, TryLockError},
    hash::{DefaultHasher, Hash, Hasher},
    io,
    path::{Path, PathBuf},
    thread,
};

use ninefold::GaveUp;
use tempfile::TempDir;

use crate::{
    Environment, Error,
    limit::{Limit, TICK},
};

const CHECKSUM_FILE: &str = "checksum";

/// A finished entry.
pub(crate) struct Entry {
    pub path: PathBuf,
    /// Holds the entry when there is no cache to keep it in.
    _temporary: Option<TempDir>,
}

/// Fills an empty directory.
type Build<'a> = &'a dyn Fn(&Path) -> Result<(), Error>;

/// A short name for `value`. It tells accidents apart; privacy is what keeps others out.
pub(crate) fn fingerprint(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Finds or builds the entry `name`. `limit` bounds the wait for another run that is building it.
pub(crate) fn entry(
    environment: &Environment,
    name: &str,
    limit: &Limit,
    build: Build,
) -> Result<Entry, Error> {
    let kept = |root: &Path| {
        let root = private_directory(root).map_err(at(root))?;
        Ok(Entry { path: entry_in(&root, name, limit, build)?, _temporary: None })
    };
    if let Some(chosen) = environment.variable("NINEFOLD_CACHE") {
        return kept(Path::new(&chosen));
    }
    match usual_root(environment).map(|root| kept(&root)) {
        None | Some(Err(Error::Cache { .. })) => temporary_entry(build),
        Some(result) => result,
    }
}

fn usual_root(environment: &Environment) -> Option<PathBuf> {
    let absolute = |name| environment.variable(name).map(PathBuf::from).filter(|p| p.is_absolute());
    let caches = if cfg!(windows) {
        absolute("LOCALAPPDATA")
    } else {
        let below_home = if cfg!(target_os = "macos") { "Library/Caches" } else { ".cache" };
        let home = absolute("HOME").filter(|home| home.is_dir());
        absolute("XDG_CACHE_HOME").or(home.map(|home| home.join(below_home)))
    };
    caches.map(|caches| caches.join("ninefold"))
}

fn temporary_entry(build: Build) -> Result<Entry, Error> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let temporary = builder.prefix("ninefold-").tempdir().map_err(at(&std::env::temp_dir()))?;
    let path = resolve(temporary.path()).map_err(at(temporary.path()))?;
    build(&path)?;
    Ok(Entry { path, _temporary: Some(temporary) })
}

fn entry_in(root: &Path, name: &str, limit: &Limit, build: Build) -> Result<PathBuf, Error> {
    let path = root.join(name);
    if is_intact(&path) {
        return Ok(path);
    }
    let _lock = lock_file(&path.with_extension("lock"), limit)?;
    if is_intact(&path) {
        return Ok(path);
    }
    let draft = path.with_extension("draft");
    remove(&draft).and_then(|()| create_private(&draft)).map_err(at(root))?;
    let built = build(&draft).and_then(|()| publish(&draft, &path).map_err(at(root)));
    if built.is_err() {
        let _ = remove(&draft);
    }
    built.map(|()| path)
}

fn publish(draft: &Path, path: &Path) -> io::Result<()> {
    fs::write(draft.join(CHECKSUM_FILE), checksum(draft)?)?;
    remove(path)?;
    fs::rename(draft, path)
}

/// The system lets go of the lock when its holder dies, so none is ever stale.
fn lock_file(path: &Path, limit: &Limit) -> Result<File, Error> {
    let file = File::create(path).map_err(at(path))?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(cause)) => return Err(at(path)(cause)),
            Err(TryLockError::WouldBlock) => thread::sleep(TICK),
        }
        limit.check().map_err(|reason| match reason {
            GaveUp::TimedOut => at(path)(io::Error::other("another run does not let go of it")),
            other => other.into(),
        })?;
    }
}

fn is_intact(entry: &Path) -> bool {
    let recorded = || fs::read_to_string(entry.join(CHECKSUM_FILE));
    checksum(entry).is_ok_and(|actual| recorded().is_ok_and(|recorded| recorded == actual))
}

/// Covers the name, permissions and contents of each file.
fn checksum(entry: &Path) -> io::Result<String> {
    let mut files = Vec::new();
    for file in fs::read_dir(entry)? {
        let file = file?;
        let metadata = file.metadata()?;
        if metadata.is_file() && file.file_name() != CHECKSUM_FILE {
            #[cfg(unix)]
            let permissions = std::os::unix::fs::MetadataExt::mode(&metadata);
            #[cfg(not(unix))]
            let permissions = metadata.permissions().readonly();
            files.push((file.file_name(), permissions, fs::read(file.path())?));
        }
    }
    files.sort();
    Ok(fingerprint(files))
}

fn remove(path: &Path) -> io::Result<()> {
    match fs::symlink_metadata(path) {
        Ok(metadata) if metadata.is_dir() => fs::remove_dir_all(path),
        Ok(_) => fs::remove_file(path),
        Err(_) => Ok(()),
    }
}

fn create_private(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

fn private_directory(path: &Path) -> io::Result<PathBuf> {
    create_private(path)?;
    let path = resolve(path)?;
    #[cfg(unix)]
    check_privacy(&path)?;
    Ok(path)
}

/// The absolute path, in a form that every tool takes.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    // On Windows a canonical path starts with `\\?\`, which Java and Node.js refuse.
    let path = if cfg!(windows) { std::path::absolute(path) } else { path.canonicalize() }?;
    match std::env::join_paths([&path]) {
        Ok(_) => Ok(path),
        Err(_) => Err(io::Error::other("its name would split a Java class path")),
    }
}

/// We run what is in the directory, so nobody else may be able to change it or swap it for another.
#[cfg(unix)]
fn check_privacy(directory: &Path) -> io::Result<()> {
    use std::os::unix::fs::MetadataExt;

    const STICKY: u32 = 0o1000;
    const GROUP_WRITES: u32 = 0o020;
    const ALL_WRITE: u32 = 0o002;

    let user = rustix::process::geteuid().as_raw();
    let own = fs::metadata(directory)?;
    if own.uid() != user {
        return Err(io::Error::other("it belongs to another user"));
    }
    if own.mode() & (GROUP_WRITES | ALL_WRITE) != 0 {
        return Err(io::Error::other("other users can write to it"));
    }
    for above in directory.ancestors().skip(1) {
        let above = fs::metadata(above)?;
        // Many systems give each user a group of their own, with the user's number.
        let others = if above.gid() == user { ALL_WRITE } else { GROUP_WRITES | ALL_WRITE };
        let is_open = above.mode() & others != 0 && above.mode() & STICKY == 0;
        if is_open || ![0, user].contains(&above.uid()) {
            return Err(io::Error::other("other users can write to a directory above it"));
        }
    }
    Ok(())
}

/// Names the place of a file error.
pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::Cache { path: path.to_owned(), cause }
}
