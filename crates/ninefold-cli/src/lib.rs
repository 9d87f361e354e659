//! The `ninefold` command as a function, which the Python package ships too. The command is the
//! product: **no promise covers this API**.

mod args;
mod commands;
mod destination;
mod draw;
mod input;
mod interrupt;
mod menu;
mod pipe;
mod pipeline;
mod progress;
mod reading;
mod report;
mod status;
mod textbook;

use std::ffi::OsString;
use std::io::{self, Write};

use status::{Failure, Status};

/// Runs the command on the process's standard streams. `args` starts with the program's name.
///
/// Returns the exit status: 0 fine, 1 a puzzle has no solution, 2 bad input or usage, 3 gave up.
#[doc(hidden)]
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let args: Vec<OsString> = args.into_iter().map(Into::into).collect();
    let menu_reading = args::parse_for_menu(&args);
    let outcome = match (args::parse(args), menu_reading) {
        (Ok(command), _) => command.run(),
        (Err(_), Some(reading)) if menu::is_possible() => menu::run(&reading),
        (Err(usage), _) if usage.use_stderr() => {
            let _ = usage.print();
            Ok(Status::BadInput)
        }
        (Err(help), _) => status::printed(help.print()),
    };
    let status = outcome.unwrap_or_else(|failure: Failure| {
        // With standard error gone too, the exit status is all that is left to tell.
        let _ = writeln!(io::stderr(), "ninefold: {failure}");
        Status::BadInput
    });
    status as u8
}
