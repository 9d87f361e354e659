// Written by release/rust_api.py.

mod Answer {
    fn patterns(a: ninefold_ports::Answer) {
        match a {
            ninefold_ports::Answer { solution, steps, search_time } => {
                let _: Option<ninefold::Grid> = solution;
                let _: u64 = steps;
                let _: std::time::Duration = search_time;
            }
        }
    }
    fn traits_0(
        a: ninefold_ports::Answer,
    ) -> impl Clone
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Environment {
    fn with(
        a: ninefold_ports::Environment,
        b: &str,
        c: impl Into<std::ffi::OsString>,
    ) -> ninefold_ports::Environment {
        <ninefold_ports::Environment>::with(a, b, c)
    }
    fn patience(
        a: ninefold_ports::Environment,
        b: std::time::Duration,
    ) -> ninefold_ports::Environment {
        <ninefold_ports::Environment>::patience(a, b)
    }
    fn traits_0(
        a: ninefold_ports::Environment,
    ) -> impl Clone
    + Default
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Error {
    fn patterns(a: ninefold_ports::Error) {
        match a {
            ninefold_ports::Error::GaveUp(part0) => {
                let _: ninefold::GaveUp = part0;
            }
            ninefold_ports::Error::TooLarge { language, side } => {
                let _: ninefold_ports::Language = language;
                let _: usize = side;
            }
            ninefold_ports::Error::PencilMarks { language } => {
                let _: ninefold_ports::Language = language;
            }
            ninefold_ports::Error::Variant { language, why } => {
                let _: ninefold_ports::Language = language;
                let _: ninefold::Unsupported = why;
            }
            ninefold_ports::Error::Missing { language, tool, variable } => {
                let _: ninefold_ports::Language = language;
                let _: &'static str = tool;
                let _: &'static str = variable;
            }
            ninefold_ports::Error::TooOld { language, version } => {
                let _: ninefold_ports::Language = language;
                let _: String = version;
            }
            ninefold_ports::Error::BadOverride { variable, value } => {
                let _: &'static str = variable;
                let _: String = value;
            }
            ninefold_ports::Error::Cache { path, cause } => {
                let _: std::path::PathBuf = path;
                let _: std::io::Error = cause;
            }
            ninefold_ports::Error::Spawn { who, cause } => {
                let _: String = who;
                let _: std::io::Error = cause;
            }
            ninefold_ports::Error::Compile { language, output } => {
                let _: ninefold_ports::Language = language;
                let _: String = output;
            }
            ninefold_ports::Error::Crashed { who, status, stderr } => {
                let _: String = who;
                let _: Option<std::process::ExitStatus> = status;
                let _: String = stderr;
            }
            ninefold_ports::Error::Hung { who, task, limit, stderr } => {
                let _: String = who;
                let _: &'static str = task;
                let _: std::time::Duration = limit;
                let _: String = stderr;
            }
            ninefold_ports::Error::Flood { who, stream } => {
                let _: String = who;
                let _: &'static str = stream;
            }
            ninefold_ports::Error::Garbage { who, line, expected } => {
                let _: String = who;
                let _: String = line;
                let _: &'static str = expected;
            }
            ninefold_ports::Error::Refused { who, message } => {
                let _: String = who;
                let _: String = message;
            }
            ninefold_ports::Error::WrongAnswer { who, reason } => {
                let _: String = who;
                let _: &'static str = reason;
            }
            _ => {}
        }
    }
    fn traits_0(
        a: ninefold_ports::Error,
    ) -> impl From<ninefold::GaveUp>
    + Send
    + Sync
    + Unpin
    + std::error::Error
    + std::fmt::Debug
    + std::fmt::Display {
        a
    }
}

mod Language {
    fn patterns(a: ninefold_ports::Language) {
        match a {
            ninefold_ports::Language::C => {}
            ninefold_ports::Language::Java => {}
            ninefold_ports::Language::Python => {}
            ninefold_ports::Language::JavaScript => {}
            ninefold_ports::Language::Prolog => {}
            ninefold_ports::Language::Rust => {}
        }
    }
    const _: [ninefold_ports::Language; 6] = <ninefold_ports::Language>::ALL;
    const fn name(a: ninefold_ports::Language) -> &'static str {
        <ninefold_ports::Language>::name(a)
    }
    const fn title(a: ninefold_ports::Language) -> &'static str {
        <ninefold_ports::Language>::title(a)
    }
    const fn source(a: ninefold_ports::Language) -> Option<(&'static str, &'static str)> {
        <ninefold_ports::Language>::source(a)
    }
    const fn install_hint(a: ninefold_ports::Language) -> &'static str {
        <ninefold_ports::Language>::install_hint(a)
    }
    fn variables(a: ninefold_ports::Language) -> Vec<&'static str> {
        <ninefold_ports::Language>::variables(a)
    }
    fn detect(
        a: ninefold_ports::Language,
    ) -> Result<ninefold_ports::Toolchain, ninefold_ports::Error> {
        <ninefold_ports::Language>::detect(a)
    }
    fn detect_in(
        a: ninefold_ports::Language,
        b: &ninefold_ports::Environment,
    ) -> Result<ninefold_ports::Toolchain, ninefold_ports::Error> {
        <ninefold_ports::Language>::detect_in(a, b)
    }
    fn traits_0(
        a: ninefold_ports::Language,
    ) -> impl Clone
    + Copy
    + Eq
    + PartialEq
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::fmt::Display
    + std::hash::Hash
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod Port {
    fn start(
        a: ninefold_ports::Language,
        b: ninefold::CancelToken,
    ) -> Result<ninefold_ports::Port, ninefold_ports::Error> {
        <ninefold_ports::Port>::start(a, b)
    }
    fn start_in(
        a: ninefold_ports::Language,
        b: ninefold::CancelToken,
        c: &ninefold_ports::Environment,
    ) -> Result<ninefold_ports::Port, ninefold_ports::Error> {
        <ninefold_ports::Port>::start_in(a, b, c)
    }
    fn language(a: &ninefold_ports::Port) -> ninefold_ports::Language {
        <ninefold_ports::Port>::language(a)
    }
    fn start_up(a: &ninefold_ports::Port) -> std::time::Duration {
        <ninefold_ports::Port>::start_up(a)
    }
    fn solve(
        a: &mut ninefold_ports::Port,
        b: &ninefold::Puzzle,
        c: ninefold::textbook::Algorithm,
        d: Option<std::time::Duration>,
    ) -> Result<ninefold_ports::Answer, ninefold_ports::Error> {
        <ninefold_ports::Port>::solve(a, b, c, d)
    }
    fn traits_0(a: ninefold_ports::Port) -> impl Send + Unpin {
        a
    }
}

mod Toolchain {
    fn version<'this>(a: &'this ninefold_ports::Toolchain) -> &'this str {
        <ninefold_ports::Toolchain>::version(a)
    }
    fn paths<'this>(a: &'this ninefold_ports::Toolchain) -> &'this [std::path::PathBuf] {
        <ninefold_ports::Toolchain>::paths(a)
    }
    fn traits_0(
        a: ninefold_ports::Toolchain,
    ) -> impl Clone
    + Send
    + Sync
    + Unpin
    + std::fmt::Debug
    + std::panic::RefUnwindSafe
    + std::panic::UnwindSafe {
        a
    }
}

mod kill_children {
    fn kill_children() {
        ninefold_ports::kill_children()
    }
}
