//! Tools and programs that misbehave, played by shell scripts.
#![cfg(unix)]

use std::{
    env, fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
    thread,
    time::{Duration, Instant},
};

use ninefold::{CancelToken, GaveUp, Puzzle, Shape, textbook::Algorithm};
use ninefold_ports::{Answer, Environment, Error, Language, Port, kill_children};
use tempfile::TempDir;

const SOLVED: &str = "echo solved 10 5 4 1 2 3 2 3 4 1 1 4 3 2 3 2 1 4";
/// Starts a grandchild, and records both process ids.
const FAMILY: &str = "sleep 60 & echo $$ $! > \"$HERE/new\"; mv \"$HERE/new\" \"$HERE/pids\"";
const SHORT: Duration = Duration::from_millis(500);
const LONG: Option<Duration> = Some(Duration::from_secs(30));

/// A private directory with a cache and a stand-in tool.
struct Stage {
    directory: TempDir,
    environment: Environment,
    /// `kill_children` reaches every test, and a fork keeps a script being written from running.
    _alone: MutexGuard<'static, ()>,
}

impl Stage {
    fn new(script: &str) -> Self {
        static ALONE: Mutex<()> = Mutex::new(());
        let _alone = ALONE.lock().unwrap_or_else(PoisonError::into_inner);
        let directory = tempfile::tempdir().unwrap();
        let here = directory.path();
        set_mode(here, 0o700);
        let tool = here.join("tool");
        fs::write(&tool, format!("#!/bin/sh\nHERE='{}'\n{script}\n", here.display())).unwrap();
        set_mode(&tool, 0o700);
        let environment = Environment::default()
            .with("NINEFOLD_CACHE", here.join("the cache"))
            .with("NINEFOLD_PYTHON", &tool)
            .with("NINEFOLD_JAVAC", &tool)
            .with("NINEFOLD_CC", &tool);
        Self { directory, environment, _alone }
    }

    /// The real C compiler, behind a script that counts its runs.
    fn counting_compiler() -> Self {
        Self::new(
            "[ $1 = --version ] && { cat \"$HERE/version\" 2>/dev/null; exit 0; }
             echo >> \"$HERE/runs\"; exec cc \"$@\" -O0",
        )
    }

    fn compiler_runs(&self) -> usize {
        fs::read(self.path("runs")).unwrap().len()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    fn start(&self, language: Language) -> Result<Port, Error> {
        Port::start_in(language, CancelToken::new(), &self.environment)
    }

    fn pids(&self) -> Vec<String> {
        eventually(|| self.path("pids").exists());
        let text = fs::read_to_string(self.path("pids")).unwrap();
        text.split_whitespace().map(str::to_owned).collect()
    }

    fn assert_no_survivor(&self) {
        let pids = self.pids();
        eventually(|| !pids.iter().any(|pid| is_alive(pid)));
    }
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(mode)).unwrap();
}

fn is_alive(pid: &str) -> bool {
    let state = if cfg!(target_os = "linux") {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        stat.rsplit(')').next().unwrap().to_owned()
    } else {
        let ps = Command::new("ps").args(["-o", "stat=", "-p", pid]).output().unwrap();
        String::from_utf8(ps.stdout).unwrap()
    };
    state.trim().starts_with(|state| !matches!(state, 'Z' | 'X'))
}

#[track_caller]
fn eventually(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(20), "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

fn solve(port: &mut Port, timeout: Option<Duration>) -> Result<Answer, Error> {
    port.solve(&"...3..4114..3...".parse().unwrap(), Algorithm::Singles, timeout)
}

#[track_caller]
fn assert_says<T>(result: Result<T, Error>, expected: &str) {
    let message = result.err().expect("it should have failed").to_string();
    assert!(message.contains(expected), "{message}");
    assert!(message.len() < 16 << 10, "{} bytes", message.len());
    assert!(!message.contains(|c: char| c.is_control() && c != '\n'), "{message:?}");
}

#[test]
fn a_missing_tool_comes_with_advice() {
    let stage = Stage::new("");
    let bare = stage.environment.clone().with("PATH", stage.path("")).with("NINEFOLD_SWIPL", "");
    assert_says(Language::Prolog.detect_in(&bare), "`swipl`, which is not on PATH; install SWI");
    for (language, variable) in [
        (Language::C, "NINEFOLD_CC"),
        (Language::Java, "NINEFOLD_JAVAC"),
        (Language::Java, "NINEFOLD_JAVA"),
        (Language::Python, "NINEFOLD_PYTHON"),
        (Language::JavaScript, "NINEFOLD_NODE"),
        (Language::Prolog, "NINEFOLD_SWIPL"),
    ] {
        let wrong = stage.environment.clone().with(variable, stage.path("nothing"));
        let result = Port::start_in(language, CancelToken::new(), &wrong);
        assert_says(result, &format!("{variable} names"));
    }
}

#[test]
fn a_tool_that_gives_no_version() {
    for (script, expected) in [("echo broken >&2; exit 127", "broken"), ("yes", "flooded")] {
        assert_says(Language::Python.detect_in(&Stage::new(script).environment), expected);
    }
    let stage = Stage::new(&format!("{FAMILY}; wait"));
    let hasty = stage.environment.clone().patience(SHORT);
    assert_says(Language::Python.detect_in(&hasty), "did not tell its version");
    stage.assert_no_survivor();
}

#[test]
fn an_old_jdk_is_named_before_it_fails_to_compile() {
    for version in ["javac 11.0.22", "javac 1.8.0_392"] {
        let stage = Stage::new(&format!("echo {version}"));
        assert_says(Language::Java.detect_in(&stage.environment), "too old; install a JDK, 16");
        assert_says(stage.start(Language::Java), version);
    }
}

#[test]
fn a_compiler_that_fails() {
    for (script, expected) in [
        ("echo 'sudoku.c:1: oops' >&2; exit 1", "did not compile:\n    sudoku.c:1: oops"),
        ("exit 0", "made no program"),
        ("sleep 60", "did not finish compiling"),
    ] {
        let mut stage = Stage::new(&format!("[ $1 = --version ] && exit; {script}"));
        stage.environment = stage.environment.clone().patience(SHORT);
        assert_says(stage.start(Language::C), expected);
    }
}

#[test]
fn a_program_that_does_not_get_ready() {
    for (script, expected) in [
        ("echo hello; wait", "wrote `hello` instead of `ready`"),
        ("echo no module >&2; exit 3", "(exit status: 3):\n    no module"),
        ("wait", "did not say `ready` within 500ms"),
    ] {
        let mut stage = Stage::new(&format!("{FAMILY}; {script}"));
        stage.environment = stage.environment.clone().patience(SHORT);
        assert_says(stage.start(Language::Python), expected);
        stage.assert_no_survivor();
    }
}

#[test]
fn a_bad_answer_is_explained_and_the_program_is_replaced() {
    for (script, expected) in [
        (r"printf 'a\033[2Jb\n' >&2; exit 9", r"a\u{1b}[2Jb"),
        ("seq 20000 >&2; echo last words >&2; exit 1", "20000\n    last words"),
        ("kill -9 $$", "signal: 9"),
        (r"printf '\377\033]0;x\007\n'", "instead of an answer"),
        ("echo", "instead of an answer"),
        ("echo solved 1 1 1 2 3", "instead of an answer"),
        ("echo unsolvable -1 1", "instead of an answer"),
        ("echo unsolvable 1 1 1", "instead of an answer"),
        ("echo solved 1 1 5 1 2 3 2 3 4 1 1 4 3 2 3 2 1 4", "instead of an answer"),
        ("echo solved 1 1 0 1 2 3 2 3 4 1 1 4 3 2 3 2 1 4", "does not solve"),
        ("echo solved 1 1 1 1 2 3 2 3 4 1 1 4 3 2 3 2 1 4", "does not solve"),
        ("echo solved 1 1 1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1", "does not solve"),
        ("echo unsolvable 1 1", "but there is one"),
        ("echo error too hard", "refused the puzzle: too hard"),
        ("yes", "wrote `y`"),
        ("cat /dev/zero", "flooded its standard output"),
        ("yes >&2", "flooded its standard error"),
    ] {
        let stage = Stage::new(&format!(
            "[ -e \"$HERE/pids\" ] && {{ echo ready; read line; {SOLVED}; exit; }}
             {FAMILY}; echo ready; read line; {script}; wait"
        ));
        let mut port = stage.start(Language::Python).unwrap();
        assert_says(solve(&mut port, LONG), expected);
        stage.assert_no_survivor();
        let answer = solve(&mut port, LONG).unwrap();
        assert_eq!((answer.steps, answer.search_time), (10, Duration::from_micros(5)));
    }
}

#[test]
fn a_program_that_closes_its_output() {
    let stage = Stage::new(&format!("echo ready; read line; exec >&-; {FAMILY}; wait"));
    assert_says(solve(&mut stage.start(Language::Python).unwrap(), LONG), "closed its output");
    stage.assert_no_survivor();
}

#[test]
fn a_grid_that_is_too_large() {
    let stage = Stage::new("echo ready; read line");
    let puzzle = Puzzle::new(Shape::new(6, 6).unwrap(), &[0; 1296]).unwrap();
    let result = stage.start(Language::Python).unwrap().solve(&puzzle, Algorithm::Singles, LONG);
    assert_says(result, "up to 25×25, not 36×36");
}

#[test]
fn nothing_outlives_a_timeout() {
    for reading in ["read line", "true", "exec <&-"] {
        let stage = Stage::new(&format!("trap '' TERM; {FAMILY}; echo ready; {reading}; wait"));
        let mut port = stage.start(Language::Python).unwrap();
        let result = solve(&mut port, Some(Duration::from_millis(50)));
        assert!(matches!(result, Err(Error::GaveUp(GaveUp::TimedOut))), "{result:?}");
        stage.assert_no_survivor();
    }
}

#[test]
fn nothing_outlives_a_cancel_or_kill_children() {
    for stop in [CancelToken::cancel, |_: &CancelToken| kill_children()] {
        let stage = Stage::new(&format!("echo ready; read line; {FAMILY}; wait"));
        let cancel = CancelToken::new();
        let mut port =
            Port::start_in(Language::Python, cancel.clone(), &stage.environment).unwrap();
        let search = thread::spawn(move || (solve(&mut port, LONG), port));
        stage.pids();
        stop(&cancel);
        let (result, _port) = search.join().unwrap();
        assert!(matches!(result, Err(Error::GaveUp(GaveUp::Cancelled))), "{result:?}");
        stage.assert_no_survivor();
    }
}

#[test]
fn a_program_outlives_the_thread_that_started_it_but_not_its_port() {
    let stage = Stage::new(&format!("{FAMILY}; echo ready; read line; {SOLVED}; wait"));
    let environment = stage.environment.clone();
    let start = move || Port::start_in(Language::Python, CancelToken::new(), &environment);
    let mut port = thread::spawn(start).join().unwrap().unwrap();
    solve(&mut port, LONG).unwrap();
    assert!(stage.pids().iter().all(|pid| is_alive(pid)));
    drop(port);
    stage.assert_no_survivor();
}

/// This test program again, running `test` alone as a driver on the given stage.
fn driver(stage: &Stage, test: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["--exact", test]).stdout(Stdio::null());
    command.env("IS_DRIVER", "1").env("NINEFOLD_CACHE", stage.path("the cache"));
    command
}

fn act_as_driver(languages: &[Language]) -> bool {
    let is_driver = env::var_os("IS_DRIVER").is_some();
    for &language in languages.iter().filter(|_| is_driver) {
        solve(&mut Port::start(language, CancelToken::new()).unwrap(), LONG).unwrap();
    }
    is_driver
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_dies_with_its_driver() {
    if act_as_driver(&[Language::Python]) {
        return;
    }
    let stage = Stage::new(
        "echo ready; read line; echo $$ > \"$HERE/new\"; mv \"$HERE/new\" \"$HERE/pids\"
         exec sleep 60",
    );
    let mut driver = driver(&stage, "a_program_dies_with_its_driver");
    let mut driver = driver.env("NINEFOLD_PYTHON", stage.path("tool")).spawn().unwrap();
    let was_alive = is_alive(&stage.pids()[0]);
    driver.kill().unwrap();
    driver.wait().unwrap();
    assert!(was_alive);
    stage.assert_no_survivor();
}

#[test]
fn files_in_the_current_directory_shadow_nothing() {
    if act_as_driver(&Language::ALL) {
        return;
    }
    let stage = Stage::new("");
    let python = ["typing.py", "dataclasses.py", "enum.py", "math.py", "collections.py"];
    let others = ["String.java", "Solution.class", "stdio.h", "package.json", "lists.pl"];
    for name in python.into_iter().chain(others) {
        fs::write(stage.path(name), "this is not code (").unwrap();
    }
    let mut driver = driver(&stage, "files_in_the_current_directory_shadow_nothing");
    driver.current_dir(stage.path("")).env("PYTHONPATH", ".").env("CLASSPATH", ".");
    assert!(driver.arg("--nocapture").status().unwrap().success());
}

#[test]
fn runs_that_start_at_once_compile_once_for_each_compiler() {
    let stage = Stage::counting_compiler();
    let environment = &stage.environment;
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let port = Port::start_in(Language::C, CancelToken::new(), environment);
                solve(&mut port.unwrap(), LONG).unwrap();
            });
        }
    });
    assert_eq!(stage.compiler_runs(), 1);
    assert_eq!(fs::metadata(stage.path("the cache")).unwrap().permissions().mode() & 0o777, 0o700);
    fs::write(stage.path("version"), "cc 99").unwrap();
    stage.start(Language::C).unwrap();
    assert_eq!(stage.compiler_runs(), 2);
}

#[test]
fn a_damaged_entry_is_built_again() {
    let stage = Stage::counting_compiler();
    stage.start(Language::C).unwrap();
    let files = fs::read_dir(stage.path("the cache")).unwrap();
    let entry = files.map(|file| file.unwrap().path()).find(|path| path.is_dir()).unwrap();
    let damages: [fn(&Path); 5] = [
        |entry| fs::write(entry.join("sudoku"), "").unwrap(),
        |entry| set_mode(&entry.join("sudoku"), 0o600),
        |entry| fs::remove_file(entry.join("sudoku")).unwrap(),
        |entry| fs::rename(entry, entry.with_extension("draft")).unwrap(),
        |entry| fs::remove_dir_all(entry).and_then(|()| fs::write(entry, "")).unwrap(),
    ];
    for (index, damage) in damages.into_iter().enumerate() {
        damage(&entry);
        solve(&mut stage.start(Language::C).unwrap(), LONG).unwrap();
        assert_eq!(stage.compiler_runs(), index + 2);
    }
}

#[test]
fn an_open_cache_is_refused_if_chosen_and_otherwise_avoided() {
    let stage = Stage::new("printf %s \"$2\" > \"$HERE/script\"; echo ready; read line");
    let open = stage.path("ninefold");
    fs::create_dir(&open).unwrap();
    set_mode(&open, 0o777);
    let start = |environment| Port::start_in(Language::Python, CancelToken::new(), &environment);
    let chosen = |path: &Path| stage.environment.clone().with("NINEFOLD_CACHE", path);

    let usual = chosen(Path::new("")).with("HOME", "");
    for caches in [stage.path(""), PathBuf::new(), stage.path("tool")] {
        let port = start(usual.clone().with("XDG_CACHE_HOME", caches)).unwrap();
        let script = PathBuf::from(fs::read_to_string(stage.path("script")).unwrap());
        let directory = script.parent().unwrap();
        assert_eq!(fs::metadata(directory).unwrap().permissions().mode() & 0o777, 0o700);
        drop(port);
        assert!(!directory.exists());
    }
    assert_says(start(chosen(&open)), "other users can write to it");
    assert_eq!(fs::read_dir(&open).unwrap().count(), 0);
    assert_says(start(chosen(&open.join("below"))), "a directory above it");
}
