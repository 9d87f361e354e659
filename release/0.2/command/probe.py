"""Uses every subcommand and option that release 0.2 added. The argument is the command's path."""

from __future__ import annotations

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv[1])
HERE = Path(__file__).resolve().parent

SMALL = "...3..4114..3..."
FULL = "4123234114323214"
TWO = "..1..4.....2.2.."
CLASH = "...3..4114..4..."
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
ANSWERS = [FULL, "4123234114323241", "41232341143232..", "1234341221434321", "none"]
FILES = {
    "small": SMALL,
    "verdicts": f"{SMALL}\n{TWO}\n{CLASH}\n...3..4114..3..5",
    "diagonal": json.dumps({"puzzle": "123.3...........", "rules": ["diagonal", "odd r1c1"]}),
    "data.csv": f"id,puzzle\n7,{SMALL}\n8,{CLASH}\n9,{SMALL}",
    "answers.csv": "puzzle,reply\n" + "\n".join(f"{SMALL},{answer}" for answer in ANSWERS),
    "marks.json": json.dumps({"puzzle": SMALL, "pencil_marks": [[2]] + [[]] * 15}),
    "written.jsonl": (HERE.parent / "puzzles" / "written.jsonl").read_text("utf-8").rstrip(),
}
RULES = "killer diagonal jigsaw windoku anti-knight thermo arrow kropki"

# What is kept of an output.
View = Callable[[str], object]


def exact(output: str) -> object:
    """Each line, or its keys and values if it is a JSON object."""
    return [json.loads(line) if line[:1] == "{" else line for line in output.split("\n")]


def first_words(output: str) -> object:
    return [line.split(" ")[0] for line in output.split("\n")]


def is_there(output: str) -> object:
    return bool(output)


def verdicts(output: str) -> object:
    """Not the puzzles themselves, which a seed gives only within one release."""
    return first_words(run("check", output)[1])


def kind(output: str) -> object:
    return [name for name in ("%PDF-", "<svg", "PNG") if name in output[:8]]


def run(line: str, text: str = "") -> tuple[int, str]:
    words = [PROGRAM, *shlex.split(line)]
    ran = subprocess.run(words, input=text.encode(), capture_output=True, timeout=120)
    return ran.returncode, ran.stdout.decode(errors="replace")


def note(name: str, value: object) -> None:
    print(json.dumps([name, value]))


def observe(line: str, view: View = exact, text: str = "") -> None:
    status, output = run(line, text)
    note(line, {"exit": status, "output": view(output)})


def observe_shape(line: str) -> None:
    status, output = run(line)
    note(line, {"exit": status})
    note(f"shape of {line}", exact(output))


def variants() -> None:
    observe("count --limit 1000 written.jsonl")
    observe("convert --to json written.jsonl")
    for command in ("solve", "check", "count", "candidates"):
        observe(f"{command} diagonal")
        observe(f"{command} --json 123.3........... --rule diagonal")
    observe("candidates verdicts")
    observe("spare diagonal verdicts", first_words)
    observe("spare --json diagonal")
    observe("check --why --json diagonal --rule 'even r1c1'", is_there)
    observe_shape("explain --json diagonal")
    for name in ("fpuzzles", "sudokupad", "iss"):
        observe(f"solve --from {name}", exact, run(f"convert --to {name} diagonal")[1])
    for rule in RULES.split():
        observe(f"generate --seed 1 --difficulty easy --rule {rule}", verdicts)


def reasoning() -> None:
    for marks in ("candidates", "notes"):
        observe(f"hint marks.json --marks {marks}", first_words)
        observe(f"explain marks.json --marks {marks}", is_there)
    for style in ("rating", "player"):
        observe(f"hint small --style {style}", first_words)
        observe_shape(f"explain small --json --style {style}")
    observe(f"rate --up-to 5 {HARD}", lambda output: output.split()[0].endswith("+"))
    observe("solve --algorithm backtrack --trace small")
    observe(f"convert --to sukaku --candidates {HARD}")


def collections() -> None:
    observe("canonical verdicts")
    observe_shape("canonical --json small")
    observe("dedupe data.csv")
    observe("dedupe data.csv --against small --to line")
    observe("shuffle small --seed 1 --count 3", lambda output: run("canonical", output)[1])
    observe(f"minimize {FULL} --seed 1 --keep-symmetry --to line", verdicts)
    observe(f"minimize {TWO} {CLASH}")
    observe("generate --seed 1 --pattern x..x.xx..xx.x...", verdicts)
    observe("grade answers.csv", lambda output: [it.split()[:2] for it in output.splitlines()])
    observe("grade answers.csv --answer reply --json")
    observe("grade answers.csv --to csv")
    for command in ("check", "rate", "canonical"):
        observe(f"{command} data.csv --to csv")


def printing() -> None:
    font = HERE.parents[2] / "crates/ninefold/fonts/Inter-Bold.otf"
    Path("font.otf").write_bytes(font.read_bytes())
    papers = "a3 a5 a6 b5 legal 6x9in 170x240mm 14.8x21cm 6x9"
    options = [
        *(f"--paper {paper}" for paper in papers.split()),
        *("--gutter 0.25in", "--gutter 6mm", "--title-page", "--subtitle Two", "--author Me"),
        *("--copyright 2027", "--sections level", "--sections file", "--first-number 121"),
        *("--large-print", "--font font.otf", "--crop", "--crop --to svg", "--solution"),
        "--to png --pixels 300",
    ]
    for option in options:
        observe(f"print small {option}", kind)
    run(f"print {HARD} --pixels 450 -o picture.png")
    observe("convert picture.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for file, content in FILES.items():
            Path(file).write_text(content + "\n", encoding="utf-8")
        variants()
        reasoning()
        collections()
        printing()
