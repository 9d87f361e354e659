//! A child process that can neither block the driver nor outlive it.
//!
//! Each pipe has a thread, so every wait here is on a channel and obeys a [`Limit`]. The child
//! leads a process group (a job on Windows), which is killed as a whole.

use std::{
    io::{self, Write},
    process::{Command, ExitStatus, Stdio},
    sync::{
        Arc, Mutex, Weak,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use ninefold::{CancelToken, GaveUp};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::{
    Error,
    limit::{Limit, TICK},
    output::{Tail, TooLong, forward_lines, lock, printable},
};

/// How long a child that has closed its output gets to exit, and the other way round.
const GRACE: Duration = Duration::from_secs(1);
/// The most that a tool run to its end may write to standard output.
const MAX_TOOL_OUTPUT: usize = 64 << 10;

static CHILDREN: Mutex<Vec<Weak<Mutex<Child>>>> = Mutex::new(Vec::new());

/// Kills every program and tool that is running, with their own children. Calls that were waiting
/// for one return [`GaveUp::Cancelled`]. Cancel their tokens first, so that none starts another.
///
/// It takes locks: call it from a thread, as the `ctrlc` crate does, not from a signal handler.
pub fn kill_children() {
    for child in lock(&CHILDREN).iter().filter_map(Weak::upgrade) {
        lock(&child).kill();
    }
}

/// A child and its descendants, which die when this is dropped.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // A failure means that nothing is left to kill.
        if self.0.start_kill().is_ok() {
            let _ = self.0.wait();
        }
    }
}

enum Child {
    Running(Group),
    Exited(ExitStatus),
    Killed,
}

impl Child {
    fn kill(&mut self) {
        if let Self::Running(_) = self {
            *self = Self::Killed;
        }
    }

    /// The exit status, once there is one.
    fn poll(&mut self) -> Result<Option<ExitStatus>, GaveUp> {
        if let Self::Running(Group(group)) = self
            && let Ok(Some(status)) = group.try_wait()
        {
            // What the child left behind goes now, before the group's number can be reused.
            *self = Self::Exited(status);
        }
        match self {
            Self::Running(_) => Ok(None),
            Self::Exited(status) => Ok(Some(*status)),
            Self::Killed => Err(GaveUp::Cancelled),
        }
    }
}

pub(crate) struct Process {
    /// How messages refer to it.
    who: String,
    child: Arc<Mutex<Child>>,
    input: Sender<String>,
    lines: Receiver<Result<String, TooLong>>,
    stderr: Tail,
    stderr_reader: JoinHandle<()>,
}

/// What a tool that ran to its end left behind, fit to show.
pub(crate) struct Finished {
    pub status: ExitStatus,
    /// Standard output, then the tail of standard error.
    pub output: String,
}

impl Process {
    pub fn spawn(who: &str, command: Command) -> Result<Self, Error> {
        Self::connect(who, command).map_err(|cause| Error::Spawn { who: who.to_owned(), cause })
    }

    fn connect(who: &str, command: Command) -> io::Result<Self> {
        // Held throughout, so that `kill_children` cannot miss a child that is starting.
        let mut children = lock(&CHILDREN);
        let (mut group, input) = spawn_with_writer(command)?;
        let pipes = group.stdout().take().zip(group.stderr().take());
        let child = Arc::new(Mutex::new(Child::Running(Group(group))));
        let (stdout, mut errors) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;

        let (line_sender, lines) = mpsc::sync_channel(1);
        thread::Builder::new().spawn(move || forward_lines(stdout, &line_sender))?;
        let stderr = Tail::default();
        let mut tail = stderr.clone();
        let stderr_reader =
            thread::Builder::new().spawn(move || drop(io::copy(&mut errors, &mut tail)))?;

        children.retain(|child| child.strong_count() > 0);
        children.push(Arc::downgrade(&child));
        Ok(Self { who: who.to_owned(), child, input, lines, stderr, stderr_reader })
    }

    /// Runs a tool to its end. `task` says what it failed to do if it takes longer than `time`.
    pub fn run(
        command: Command,
        task: &'static str,
        time: Duration,
        cancel: &CancelToken,
    ) -> Result<Finished, Error> {
        let limit = Limit::new(cancel, Some(time));
        limit.check()?;
        let who = format!("`{}`", printable(&command.get_program().to_string_lossy()));
        let process = Self::spawn(&who, command)?;
        process.finish(&limit).map_err(|error| process.blame_timeout(error, task, time))
    }

    fn finish(&self, limit: &Limit) -> Result<Finished, Error> {
        let mut output = String::new();
        while let Some(line) = self.next_line(limit)? {
            output += &(printable(&line) + "\n");
            if output.len() > MAX_TOOL_OUTPUT {
                return Err(self.flood("standard output"));
            }
        }
        loop {
            if let Some(status) = self.poll()? {
                return Ok(Finished { status, output: output + &self.last_words() });
            }
            limit.check()?;
            thread::sleep(TICK / 10);
        }
    }

    /// Queues text for the child. One that does not read shows by not answering.
    pub fn send(&self, text: String) {
        self.stderr.clear();
        let _ = self.input.send(text);
    }

    /// A line that is already waiting, if there is one.
    pub fn waiting_line(&self) -> Result<Option<String>, Error> {
        self.lines.try_recv().ok().transpose().map_err(|TooLong| self.flood("standard output"))
    }

    /// Whether [`kill_children`] has been here.
    pub fn was_killed(&self) -> bool {
        self.poll().is_err()
    }

    /// The next line from a child that owes one.
    pub fn read_line(&self, limit: &Limit) -> Result<String, Error> {
        if let Some(line) = self.next_line(limit)? {
            return Ok(line);
        }
        wait_briefly(|| self.poll() != Ok(None));
        let status = self.poll()?;
        lock(&self.child).kill();
        Err(Error::Crashed { who: self.who.clone(), status, stderr: self.last_words() })
    }

    /// Turns the timeout of a limit that the user did not set into a fault of the child.
    pub fn blame_timeout(&self, error: Error, task: &'static str, limit: Duration) -> Error {
        match error {
            Error::GaveUp(GaveUp::TimedOut) => {
                Error::Hung { who: self.who.clone(), task, limit, stderr: self.stderr.text() }
            }
            other => other,
        }
    }

    /// The next line, or `None` at the end of the output.
    fn next_line(&self, limit: &Limit) -> Result<Option<String>, Error> {
        let mut exited: Option<Instant> = None;
        loop {
            limit.check()?;
            if self.stderr.is_flooded() {
                return Err(self.flood("standard error"));
            }
            match self.lines.recv_timeout(TICK) {
                Ok(Ok(line)) => return Ok(Some(line)),
                Ok(Err(TooLong)) => return Err(self.flood("standard output")),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
            // A daemon that left the group can hold the pipe open for ever.
            if self.poll()?.is_some() && exited.get_or_insert_with(Instant::now).elapsed() > GRACE {
                return Ok(None);
            }
        }
    }

    fn poll(&self) -> Result<Option<ExitStatus>, GaveUp> {
        lock(&self.child).poll()
    }

    fn last_words(&self) -> String {
        wait_briefly(|| self.stderr_reader.is_finished());
        self.stderr.text()
    }

    fn flood(&self, stream: &'static str) -> Error {
        Error::Flood { who: self.who.clone(), stream }
    }
}

fn wait_briefly(is_done: impl Fn() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < GRACE {
        thread::sleep(TICK / 10);
    }
}

/// Starts the child from the thread that feeds it. Linux kills a child when the *thread* that
/// started it ends, and this one lasts as long as the returned sender, wherever that moves.
fn spawn_with_writer(command: Command) -> io::Result<(Box<dyn ChildWrapper>, Sender<String>)> {
    let (input, texts) = mpsc::channel::<String>();
    let (report, spawned) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let mut group = spawn_group(command);
        let mut stdin = group.as_mut().ok().and_then(|group| group.stdin().take());
        let _ = report.send(group);
        for text in texts {
            stdin.take_if(|stdin| stdin.write_all(text.as_bytes()).is_err());
        }
    })?;
    Ok((spawned.recv().map_err(io::Error::other)??, input))
}

fn spawn_group(mut command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(target_os = "linux")]
    command.wrap(process_wrap::std::PropagateThreadDeath::new(
        rustix::process::Signal::KILL.as_raw(),
    )?);
    // With `KillOnDrop`, Windows ends the job even if this process is killed.
    #[cfg(windows)]
    command.wrap(process_wrap::std::KillOnDrop).wrap(process_wrap::std::JobObject);
    command.spawn()
}
