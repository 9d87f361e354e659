"""A very fast Sudoku solver for grids from 4x4 to 64x64.

A puzzle is a string, nested lists, a NumPy array or a `Puzzle`, and its solution comes in the same
form. Bad input raises `ValueError`, and running out of `timeout` seconds raises `TimeoutError`.

>>> solve("...3..4114..3...")
'4123234114323214'
"""

from . import _native
from ._batches import check_many, solve_many
from ._collections import (
    canonical_many,
    dedupe,
    explain_many,
    grade_many,
    minimize_many,
    rate_many,
    shuffle_many,
    to_lines,
)
from ._files import read
from ._generating import generate, generate_many
from ._output import walk, write
from ._printing import book, picture
from ._results import (
    Ambiguity,
    Candidate,
    Canonical,
    Cell,
    Clash,
    Diagnosis,
    Drawing,
    Explanation,
    Figure,
    Grade,
    Hint,
    Inference,
    Rating,
    Repair,
    Spare,
    Step,
    Unit,
    UnitCells,
    Verdict,
)
from ._solving import (
    candidates,
    canonical,
    check,
    count,
    diagnose,
    explain,
    figures,
    grade,
    hint,
    is_solvable,
    rate,
    solutions,
    solve,
    spare,
    starting_candidates,
)
from ._squares import Grid, Puzzle

__version__: str = _native.VERSION

__all__ = [
    "Ambiguity",
    "Candidate",
    "Canonical",
    "Cell",
    "Clash",
    "Diagnosis",
    "Drawing",
    "Explanation",
    "Figure",
    "Grade",
    "Grid",
    "Hint",
    "Inference",
    "Puzzle",
    "Rating",
    "Repair",
    "Spare",
    "Step",
    "Unit",
    "UnitCells",
    "Verdict",
    "book",
    "candidates",
    "canonical",
    "canonical_many",
    "check",
    "check_many",
    "count",
    "dedupe",
    "diagnose",
    "explain",
    "explain_many",
    "figures",
    "generate",
    "generate_many",
    "grade",
    "grade_many",
    "hint",
    "is_solvable",
    "minimize_many",
    "picture",
    "rate",
    "rate_many",
    "read",
    "shuffle_many",
    "solutions",
    "solve",
    "solve_many",
    "spare",
    "starting_candidates",
    "to_lines",
    "walk",
    "write",
]

# Pickles then hold public names only, so they outlast any change to the private modules.
for _name in __all__:
    globals()[_name].__module__ = __name__
