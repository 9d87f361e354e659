//! The languages, their sources and the tools that they need.

use std::fmt;

/// A language in which the textbook search is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    /// Compiled with `cc`.
    C,
    /// Compiled with `javac` and run with `java`.
    Java,
    /// Run with `python3`, or `python` on Windows.
    Python,
    /// Run with `node`.
    JavaScript,
    /// Run with `swipl`.
    Prolog,
    /// The library's own textbook search, run in this process.
    Rust,
}

/// A compiler or an interpreter.
pub(crate) struct Tool {
    pub command: &'static str,
    /// The environment variable that names another program in its place.
    pub variable: &'static str,
    pub version_flag: &'static str,
}

const CC: Tool = Tool { command: "cc", variable: "NINEFOLD_CC", version_flag: "--version" };
const JAVAC: Tool = Tool { command: "javac", variable: "NINEFOLD_JAVAC", version_flag: "-version" };
const JAVA: Tool = Tool { command: "java", variable: "NINEFOLD_JAVA", version_flag: "-version" };
/// Python's installer for Windows makes no `python3`. That name usually only opens the Store.
const PYTHON: Tool = Tool {
    command: if cfg!(windows) { "python" } else { "python3" },
    variable: "NINEFOLD_PYTHON",
    version_flag: "--version",
};
const NODE: Tool = Tool { command: "node", variable: "NINEFOLD_NODE", version_flag: "--version" };
const SWIPL: Tool =
    Tool { command: "swipl", variable: "NINEFOLD_SWIPL", version_flag: "--version" };

impl Language {
    /// Every language, in the order in which they are shown.
    pub const ALL: [Self; 6] =
        [Self::C, Self::Java, Self::Python, Self::JavaScript, Self::Prolog, Self::Rust];

    /// The name on a command line, such as `javascript`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::C => "c",
            Self::Java => "java",
            Self::Python => "python",
            Self::JavaScript => "javascript",
            Self::Prolog => "prolog",
            Self::Rust => "rust",
        }
    }

    /// The name in a sentence, such as `JavaScript`.
    pub const fn title(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::Prolog => "Prolog",
            Self::Rust => "Rust",
        }
    }

    /// The program's file name and text. Rust has none, being part of the library.
    pub const fn source(self) -> Option<(&'static str, &'static str)> {
        match self {
            Self::C => Some(("sudoku.c", include_str!("../c/sudoku.c"))),
            Self::Java => Some(("Solution.java", include_str!("../java/Solution.java"))),
            Self::Python => Some(("sudoku.py", include_str!("../python/sudoku.py"))),
            Self::JavaScript => Some(("sudoku.mjs", include_str!("../javascript/sudoku.mjs"))),
            Self::Prolog => Some(("sudoku.pl", include_str!("../prolog/sudoku.pl"))),
            Self::Rust => None,
        }
    }

    /// How to get the language's tools on this operating system.
    pub const fn install_hint(self) -> &'static str {
        let [mac, windows, other] = match self {
            Self::C => [
                "install a C compiler: xcode-select --install",
                "install GCC or Clang, and set NINEFOLD_CC to it",
                "install a C compiler (Debian, Ubuntu: apt install gcc libc6-dev)",
            ],
            Self::Java => [
                "install a JDK, 16 or later: brew install --cask temurin",
                "install a JDK, 16 or later: winget install Microsoft.OpenJDK.21",
                "install a JDK, 16 or later (Debian, Ubuntu: apt install default-jdk-headless)",
            ],
            Self::Python => [
                "install Python 3: brew install python",
                "install Python 3: winget install Python.Python.3.13",
                "install Python 3 (Debian, Ubuntu: apt install python3)",
            ],
            Self::JavaScript => [
                "install Node.js: brew install node",
                "install Node.js: winget install OpenJS.NodeJS.LTS",
                "install Node.js (Debian, Ubuntu: apt install nodejs)",
            ],
            Self::Prolog => [
                "install SWI-Prolog: brew install swi-prolog",
                "install SWI-Prolog: winget install SWI-Prolog.SWI-Prolog",
                "install SWI-Prolog (Debian, Ubuntu: apt install swi-prolog-nox)",
            ],
            Self::Rust => ["built in: nothing to install"; 3],
        };
        if cfg!(target_os = "macos") {
            mac
        } else if cfg!(windows) {
            windows
        } else {
            other
        }
    }

    /// The environment variables that name other programs in place of the language's tools.
    pub fn variables(self) -> Vec<&'static str> {
        self.tools().iter().map(|tool| tool.variable).collect()
    }

    /// The tools that the language needs, its compiler first.
    pub(crate) const fn tools(self) -> &'static [Tool] {
        match self {
            Self::C => &[CC],
            Self::Java => &[JAVAC, JAVA],
            Self::Python => &[PYTHON],
            Self::JavaScript => &[NODE],
            Self::Prolog => &[SWIPL],
            Self::Rust => &[],
        }
    }
}

/// Writes the [name](Language::name).
impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
