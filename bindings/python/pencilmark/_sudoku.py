"""A puzzle as an object, and the other forms in which one may be given."""

import base64
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias, Unpack, runtime_checkable

from . import _engine
from ._api import call
from ._errors import InvalidPuzzle
from ._types import Json, Rules


@runtime_checkable
class Array(Protocol):
    """A numpy array or number, or anything like one."""

    def tolist(self) -> Any: ...


Cell: TypeAlias = int | str | None


class Sudoku:
    """A puzzle and its rules. It never changes, and draws itself in a notebook.

    ``cells`` is text, a flat list, a list of rows or an array. A blank is 0, ``None`` or ``"."``.

    >>> Sudoku([0, 0, 0, 0, 3, 4, 0, 0, 0, 0, 3, 2, 0, 0, 0, 0]).solve().rows[0]
    [1, 2, 4, 3]
    """

    def __init__(self, cells: "Puzzle", **rules: Unpack[Rules]) -> None:
        self._source = source_of(cells, rules)
        self._read = call("convert", **self._source, format="grid", drop_rules=True)

    @property
    def size(self) -> int:
        """The number of cells in a row."""
        return len(self._read["rows"])

    @property
    def rows(self) -> list[list[int]]:
        """The digits of each row, with 0 for a blank."""
        return [list(row) for row in self._read["rows"]]

    @property
    def cells(self) -> list[int]:
        """The digits in reading order, with 0 for a blank."""
        return [digit for row in self._read["rows"] for digit in row]

    @property
    def label(self) -> str | None:
        """The puzzle's name, if it has one."""
        return self._read.get("label")

    @property
    def rules(self) -> Json:
        """The keywords that would give other cells these rules."""
        own = ("puzzle", "came_with")
        return {key: text for key, text in self._read["source"].items() if key not in own}

    @property
    def ascii(self) -> str:
        """The grid as text, with lines between its boxes."""
        return str(self._read["text"])

    @property
    def svg(self) -> str:
        """A picture of the puzzle."""
        return self.convert("svg")

    def convert(self, format: str, *, drop_rules: bool = False) -> str:
        """The puzzle as ``"line"``, ``"sdk"``, ``"marks"`` or another of the command's formats.

        A format that can't hold its rules is refused, unless ``drop_rules`` asks for the digits.
        """
        return str(call("convert", **self._source, format=format, drop_rules=drop_rules)["text"])

    def solve(self, *, timeout: float | None = None) -> "Sudoku":
        """A new `Sudoku` with every cell filled. It raises what `pencilmark.solve` does."""
        return Sudoku(call("solve", **self._source, timeout=timeout)["solution"], **self.rules)

    def __str__(self) -> str:
        return str(self._read["puzzle"])

    def __repr__(self) -> str:
        keys = self._read["source"].items()
        keywords = "".join(f", {key}={text!r}" for key, text in keys if key != "puzzle")
        return f"Sudoku({str(self)!r}{keywords})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sudoku) and repr(self) == repr(other) and self.rows == other.rows

    def __hash__(self) -> int:
        return hash(repr(self))

    def _repr_svg_(self) -> str:
        return self.svg


Puzzle: TypeAlias = str | Sudoku | Sequence[Cell] | Sequence[Sequence[Cell]] | Array | Path | bytes
"""Whatever can be read as one puzzle. A path or bytes are a file of any format, or a picture."""


def read(file: Puzzle, **rules: Unpack[Rules]) -> list[str]:
    """Each puzzle of a file, a picture or a PDF, as text that any function takes."""
    return [found["puzzle"] for found in call("read", **source_of(file, rules))["puzzles"]]


def source_of(puzzle: Puzzle, rules: Rules) -> Json:
    """The keys that name ``puzzle`` in a request."""
    for keyword in rules.keys() - Rules.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {keyword!r}")
    keys = {keyword.removesuffix("_"): text for keyword, text in rules.items()}
    if isinstance(puzzle, Sudoku):
        return {**puzzle._source, **keys}
    if isinstance(puzzle, str):
        return {"puzzle": puzzle, **keys}
    if isinstance(puzzle, Path | bytes):
        return _source_of_file(puzzle.read_bytes() if isinstance(puzzle, Path) else puzzle, keys)
    return {"puzzle": json.dumps(puzzle, default=_as_list), **keys}


def _source_of_file(file: bytes, keys: Json) -> Json:
    """A picture becomes text here, since a photo is larger than a request may be."""
    try:
        text = _engine.transcribe(file, json.dumps(keys))
    except ValueError as error:
        raise InvalidPuzzle(str(error)) from None
    if text is None:
        return {"puzzle": "", "bytes": base64.b64encode(file).decode(), **keys}
    return {"puzzle": text, **keys}


def _as_list(cells: object) -> Any:
    if isinstance(cells, Array):
        return cells.tolist()
    raise TypeError(f"a puzzle is text, a list or an array, not {type(cells).__name__}")
