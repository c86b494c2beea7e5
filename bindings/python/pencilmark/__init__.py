"""Solve, rate, explain and generate Sudoku.

>>> import pencilmark
>>> pencilmark.solve("....34....32....")
'1243342141322314'

A puzzle is text in any format that the command reads, a list of cells or of rows, a numpy array,
or a `Sudoku`. Every call releases the interpreter's lock, and Ctrl-C stops it.
"""

from importlib.metadata import version

from ._api import Chain, call
from ._errors import (
    InputWarning,
    InvalidPuzzle,
    MultipleSolutions,
    NoSolution,
    OutOfTime,
    PencilmarkError,
    UnreadRule,
    Unsure,
)
from ._many import compare, rate_many, solve_many
from ._one import candidates, check, count, explain, generate, hint, rate, solve
from ._results import Checkup, Comparison, Hint, Order, Rating, Step, Trace
from ._sudoku import Puzzle, Sudoku, read
from ._types import Candidate, Rules

__version__ = version("pencilmark")

__all__ = [
    "Candidate",
    "Chain",
    "Checkup",
    "Comparison",
    "Hint",
    "InputWarning",
    "InvalidPuzzle",
    "MultipleSolutions",
    "NoSolution",
    "Order",
    "OutOfTime",
    "PencilmarkError",
    "Puzzle",
    "Rating",
    "Rules",
    "Step",
    "Sudoku",
    "Trace",
    "UnreadRule",
    "Unsure",
    "call",
    "candidates",
    "check",
    "compare",
    "count",
    "explain",
    "generate",
    "hint",
    "rate",
    "rate_many",
    "read",
    "solve",
    "solve_many",
]
