"""A very fast Sudoku solver for grids from 4x4 to 64x64.

A puzzle is a string, nested lists, a NumPy array or a `Puzzle`, and its solution comes in the same
form. Bad input raises `ValueError`, and running out of `timeout` seconds raises `TimeoutError`.

>>> solve("...3..4114..3...")
'4123234114323214'
"""

from . import _native
from ._batches import check_many, solve_many
from ._files import read
from ._generating import generate, generate_many
from ._results import (
    Ambiguity,
    Candidate,
    Cell,
    Clash,
    Diagnosis,
    Drawing,
    Explanation,
    Figure,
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
    check,
    count,
    diagnose,
    explain,
    figures,
    hint,
    is_solvable,
    rate,
    solutions,
    solve,
    spare,
)
from ._squares import Grid, Puzzle

__version__: str = _native.VERSION

__all__ = [
    "Ambiguity",
    "Candidate",
    "Cell",
    "Clash",
    "Diagnosis",
    "Drawing",
    "Explanation",
    "Figure",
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
    "candidates",
    "check",
    "check_many",
    "count",
    "diagnose",
    "explain",
    "figures",
    "generate",
    "generate_many",
    "hint",
    "is_solvable",
    "rate",
    "read",
    "solutions",
    "solve",
    "solve_many",
    "spare",
]

# Pickles then hold public names only, so they outlast any change to the private modules.
for _name in __all__:
    globals()[_name].__module__ = __name__
