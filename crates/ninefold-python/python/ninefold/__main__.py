"""The `ninefold` command."""

import signal
import sys

from . import _native


def _main() -> int:
    # Python's handler would wait for the command to end. SIGPIPE stays ignored, as in any Rust
    # program: the command sees a closed pipe as an error from writing.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["ninefold", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(_main())
