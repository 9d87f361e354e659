"""Times `ninefold canonical` against a peer on one thread, and measures the memory of `dedupe`."""

from __future__ import annotations

import argparse
import os
import shlex
import subprocess
import tempfile
import time
from pathlib import Path


def timed(command: list[str], source: Path, output: Path) -> tuple[float, int]:
    """The seconds of a whole process, and its peak memory in kB."""
    with source.open() as reading, output.open("w") as writing:
        began = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command, stdin=reading, stdout=writing).pid, 0)
    if status != 0:
        raise SystemExit(f"{shlex.join(command)} failed")
    return time.perf_counter() - began, usage.ru_maxrss


def race(options: argparse.Namespace, name: str, puzzles: str, folder: Path) -> None:
    """Both get the same shuffles, and must find the same classes among them."""
    lines = puzzles.splitlines()[: options.count // 2]
    copies = options.count // len(lines)
    shuffle = [options.ninefold, "shuffle", "--seed=1", f"--count={copies}", "-o", folder / "in"]
    subprocess.run(shuffle, input="\n".join(lines), text=True, check=True)
    commands = [[options.ninefold, "canonical", "--threads=1"]]
    commands += [shlex.split(options.peer)] if options.peer else []
    best, classes = [float("inf")] * len(commands), []
    for _ in range(options.runs):
        for at, command in enumerate(commands):
            best[at] = min(best[at], timed(command, folder / "in", folder / f"out{at}")[0])
    for at in range(len(commands)):
        numbers: dict[str, int] = {}
        forms = (folder / f"out{at}").read_text().split()
        classes.append([numbers.setdefault(form, len(numbers)) for form in forms])
    ours = classes[0]
    if ours != [it for it in ours[::copies] for _ in range(copies)] or classes[-1] != ours:
        raise SystemExit(f"{name}: the forms do not agree on which puzzles are equivalent")
    each = [f"{1e6 * seconds / len(ours):.2f}" for seconds in best]
    print(f"| {name} | {' | '.join(each)} | {best[-1] / best[0]:.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ninefold", help="the command")
    parser.add_argument("files", nargs="*", type=Path, help="more sets of 9x9 puzzles")
    parser.add_argument("--peer", help="a command that prints a form for each line of its input")
    parser.add_argument("--count", type=int, default=200_000, help="puzzles in each set")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--lines", type=int, default=10_000_000, help="the input of dedupe")
    options = parser.parse_intermixed_args()

    def made(*arguments: str | Path) -> str:
        return subprocess.check_output([options.ninefold, *arguments], text=True)

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if options.lines > 0:
            # Before this process grows, since a child starts with its parent's peak. Random givens
            # are as good as puzzles here, and come far faster.
            digits = bytes(49 + byte % 9 if byte < 81 else 46 for byte in range(256))
            with (folder / "in").open("wb") as file:
                file.writelines(
                    os.urandom(81).translate(digits) + b"\n" for _ in range(options.lines)
                )
            seconds, peak = timed([options.ninefold, "dedupe"], folder / "in", Path(os.devnull))
            print(f"dedupe of {options.lines:,} lines: {seconds:.1f} s and {peak / 1000:.0f} MB\n")
        print("| set | Ninefold, µs |" + " peer, µs |" * bool(options.peer) + " ratio |")
        print("|---|--:|--:|" + "--:|" * bool(options.peer))
        for name, wish in [("minimal", "--minimal"), ("easy", "--difficulty=easy")]:
            race(options, name, made("generate", wish, "--count=10000", "--seed=1"), folder)
        for path in options.files:
            race(options, path.stem, made("convert", path), folder)


if __name__ == "__main__":
    main()
