//! Runs the `console` blocks of the README and the docs.
//!
//! A line that starts with `$ ` is a command, and the lines after it are all that it prints. Where
//! they hold a drawn grid, the command runs on a terminal, with `NO_COLOR`.
#![cfg(unix)]

use std::{env, fs};

use super::*;

fn examples(text: &str) -> Vec<(&str, &str)> {
    let blocks = text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples = blocks.flat_map(|block| block.split("\n$ ").skip(1));
    examples.map(|example| example.split_once('\n').unwrap_or((example, ""))).collect()
}

fn output_of(line: &str, on_terminal: bool) -> String {
    // An example that builds the command first means the one under test.
    let line = match line.split_once(" -- ") {
        Some((cargo, args)) if cargo.starts_with("cargo run") => format!("ninefold {args}"),
        _ => line.to_owned(),
    };
    let binaries = Path::new(env!("CARGO_BIN_EXE_ninefold")).parent().unwrap().to_owned();
    let inherited = env::var_os("PATH").unwrap();
    let path = env::join_paths([binaries].into_iter().chain(env::split_paths(&inherited))).unwrap();
    let mut shell = Command::new("sh");
    shell.arg("-c").arg(format!("exec 2>&1; {line}")).current_dir(root());
    // A dumb terminal gets no progress line, however slow the machine.
    shell.env("PATH", path).env("NO_COLOR", "1").env("TERM", "dumb");
    if !on_terminal {
        return String::from_utf8(shell.output().unwrap().stdout).unwrap();
    }
    let screen = rexpect::session::spawn_command(shell, Some(60_000)).unwrap().exp_eof().unwrap();
    // The terminal library makes a character of each byte.
    let bytes =
        screen.chars().map(|byte| u8::try_from(byte).unwrap()).filter(|&byte| byte != b'\r');
    String::from_utf8(bytes.collect()).unwrap()
}

/// The command's messages, and all else. Answers that go through a pipe may come before or after them.
fn by_stream(output: &str) -> (Vec<&str>, Vec<&str>) {
    output.trim_end().lines().partition(|line| line.starts_with("ninefold: "))
}

#[test]
fn the_examples_print_what_they_show() {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.chain([root().join("README.md")]);
    let mut checked = 0;
    for page in pages.filter(|page| page.is_file() && page.extension().is_some_and(|e| e == "md")) {
        for (line, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let printed = output_of(line, shown.contains('┌'));
            assert_eq!(by_stream(&printed), by_stream(shown), "{page:?}: {line}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}
