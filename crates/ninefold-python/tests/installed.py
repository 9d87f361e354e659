"""Run in an environment that holds the package alone. The arguments start its command."""

import subprocess
import sys
from importlib import metadata, util
from pathlib import Path

import ninefold
from cases import BY_NAME

folder = Path(ninefold.__file__).resolve().parent
assert Path(sys.prefix).resolve() in folder.parents
assert util.find_spec("numpy") is None
assert ninefold.__version__ == metadata.version("ninefold")
shipped = {file.name for file in metadata.files("ninefold")}
assert {"LICENSE-APACHE", "LICENSE-MIT", "py.typed", "_native.pyi"} <= shipped

for case in BY_NAME["hard"], BY_NAME["hexadecimal"]:
    assert ninefold.solve(case.puzzle) == case.answer
    assert ninefold.solve_many([case.puzzle]) == [case.answer]
    printed = subprocess.check_output([*sys.argv[1:], "solve", case.puzzle], text=True)
    assert printed == case.answer + "\n"
