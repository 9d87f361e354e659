//! An outside solver that stays running, so that its compiler stays warm, and times itself.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::cases::{Answer, Run};

/// How long an answer may take beyond the cap. The first one includes the start of the program.
const GRACE: Duration = Duration::from_secs(60);

pub struct Peer {
    child: Child,
    lines: Receiver<String>,
}

impl Peer {
    pub fn start(command: &str) -> Result<Self> {
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let words = words.context("the command of --iss is empty or has an open quote")?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot start {:?}", words[0]))?;
        let output = BufReader::new(child.stdout.take().context("it has no output")?);
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|l| sender.send(l))
        });
        Ok(Self { child, lines })
    }

    pub fn check(&mut self, puzzle: &str, cap: Duration) -> Result<Run> {
        let input = self.child.stdin.as_mut().context("it has no input")?;
        input.write_all(format!("{} {puzzle}\n", cap.as_millis()).as_bytes())?;
        let line = self.lines.recv_timeout(cap + GRACE).context("it gave no answer")?;
        read(&line).with_context(|| format!("it answered {line:?}"))
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read(line: &str) -> Result<Run> {
    let mut words = line.split_whitespace();
    let mut word = || words.next().unwrap_or_default();
    let time = Duration::try_from_secs_f64(word().parse::<f64>()? / 1000.0)?;
    let answer = match word() {
        "capped" => None,
        verdict => Some(Answer::read(verdict, word())?),
    };
    Ok(Run { time, answer })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_a_time_and_an_answer() {
        let run = read("1.5 unique 1,12,3").unwrap();
        assert_eq!(
            (run.time.as_micros(), run.answer),
            (1500, Some(Answer::Unique(vec![1, 12, 3])))
        );
        assert_eq!(read("20000 capped").unwrap().answer, None);
        assert!(
            ["unique", "-1 multiple", "1", "1 unique x"].iter().all(|line| read(line).is_err())
        );
    }
}
