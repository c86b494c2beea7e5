"""Work on many puzzles at once."""

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, TypeVar, Unpack, overload

from . import _engine
from ._api import Chain, call_each, listed
from ._errors import PencilmarkError
from ._one import rating_keys
from ._results import Comparison, Order, Rating
from ._sudoku import Array, Puzzle, source_of
from ._types import Json, Rules

Answer = TypeVar("Answer")


@overload
def solve_many(
    puzzles: Iterable[Puzzle],
    *,
    return_exceptions: Literal[False] = False,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> list[str]: ...
@overload
def solve_many(
    puzzles: Iterable[Puzzle],
    *,
    return_exceptions: bool,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> list[str | PencilmarkError]: ...
def solve_many(
    puzzles: Iterable[Puzzle],
    *,
    return_exceptions: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> list[Any]:
    """What `solve` gives for each puzzle, in order, on all cores unless ``threads`` says otherwise.

    The first bad puzzle raises its exception, which names its index. With ``return_exceptions``,
    each bad puzzle has its exception in the list instead. ``timeout`` is for each puzzle.
    """
    puzzles = _each(puzzles)
    solutions: list[Any]
    others: Sequence[int]
    if rules or timeout is not None:
        solutions, others = [None] * len(puzzles), range(len(puzzles))
    else:
        solutions, others = _engine.solve_plain(puzzles, threads)

    sources = (source_of(puzzles[index], rules) for index in others)
    for index, reply in zip(others, call_each("solve", sources, timeout, threads), strict=True):
        solutions[index] = _answer(index, reply, lambda it: it["solution"], return_exceptions)
    return solutions


@overload
def rate_many(
    puzzles: Iterable[Puzzle],
    *,
    scale: Chain | None = None,
    strategies: Chain | None = None,
    return_exceptions: Literal[False] = False,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> list[Rating]: ...
@overload
def rate_many(
    puzzles: Iterable[Puzzle],
    *,
    scale: Chain | None = None,
    strategies: Chain | None = None,
    return_exceptions: bool,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> list[Rating | PencilmarkError]: ...
def rate_many(
    puzzles: Iterable[Puzzle],
    *,
    scale: Chain | None = None,
    strategies: Chain | None = None,
    return_exceptions: bool = False,
    threads: int | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> list[Any]:
    """What `rate` gives for each puzzle, in order. The other keywords are those of `solve_many`."""
    keys = rating_keys(scale, strategies)
    requests = (source_of(puzzle, rules) | keys for puzzle in _each(puzzles))
    replies = enumerate(call_each("rate", requests, timeout, threads))
    return [_answer(index, reply, Rating._of, return_exceptions) for index, reply in replies]


def compare(
    puzzles: Iterable[Puzzle],
    orders: Sequence[Chain] = ("classic", "human"),
    *,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Comparison:
    """Time each order of strategies on the puzzles against the first, like ``pencilmark bench``.

    ``timeout`` stops an order on any puzzle that takes it that long.
    """
    sources = [json.dumps(source_of(puzzle, rules)) for puzzle in _each(puzzles)]
    lines, table = _engine.compare(sources, [listed(order) or "" for order in orders], timeout)
    records = map(json.loads, lines.splitlines())
    return Comparison([Order._of(record, record=record) for record in records], table)


def _each(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    if isinstance(puzzles, str):
        raise TypeError("expected several puzzles, not one text: try its splitlines()")
    return list(puzzles.tolist() if isinstance(puzzles, Array) else puzzles)


def _answer(
    index: int,
    reply: Json | PencilmarkError,
    read: Callable[[Json], Answer],
    return_exceptions: bool,
) -> Answer | PencilmarkError:
    if not isinstance(reply, PencilmarkError):
        return read(reply)
    if return_exceptions:
        return reply
    raise type(reply)(f"puzzle {index}: {reply}")
