"""The questions that can be asked about one puzzle.

Each takes the keywords of `Rules`, and gives up after ``timeout`` seconds if there is one.
"""

from functools import partial
from typing import Literal, Unpack

from ._api import Chain, call, listed
from ._results import Checkup, Hint, Rating, Step, Trace
from ._sudoku import Puzzle, Sudoku, source_of
from ._types import Json, Rules


def solve(puzzle: Puzzle, *, timeout: float | None = None, **rules: Unpack[Rules]) -> str:
    """The puzzle's only solution, on one line.

    Raises `InvalidPuzzle`, `NoSolution`, `MultipleSolutions`, `UnreadRule` or `OutOfTime`,
    which name the cause.
    """
    return str(call("solve", **source_of(puzzle, rules), timeout=timeout)["solution"])


def count(
    puzzle: Puzzle, limit: int = 1_000_000, *, timeout: float | None = None, **rules: Unpack[Rules]
) -> int:
    """The number of solutions, up to ``limit``. Clashing givens have none."""
    return int(call("count", **source_of(puzzle, rules), limit=limit, timeout=timeout)["count"])


def candidates(
    puzzle: Puzzle, *, timeout: float | None = None, **rules: Unpack[Rules]
) -> list[str]:
    """For each cell in reading order, the symbols that some solution puts there."""
    return list(call("candidates", **source_of(puzzle, rules), timeout=timeout)["candidates"])


def check(puzzle: Puzzle, *, timeout: float | None = None, **rules: Unpack[Rules]) -> Checkup:
    """Whether the puzzle is valid and minimal, or else what is wrong with it and how to mend it."""
    reply = call("check", **source_of(puzzle, rules), timeout=timeout)
    return Checkup._of(reply, record=reply)


def rate(
    puzzle: Puzzle,
    *,
    scale: Chain | None = None,
    strategies: Chain | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Rating:
    """How hard the puzzle is, on each ``scale`` of ``grade``, ``se`` and ``time``, by default all.

    Unless ``scale`` names them, each gets a few seconds' work, and is then ``None``.
    The scale ``depth`` comes only when it is named.
    """
    request = source_of(puzzle, rules) | rating_keys(scale, strategies)
    return Rating._of(call("rate", **request, timeout=timeout))


def rating_keys(scale: Chain | None, strategies: Chain | None) -> Json:
    return {"scale": listed(scale), "strategies": listed(strategies)}


def explain(
    puzzle: Puzzle,
    *,
    strategies: Chain | None = None,
    brief: bool = False,
    full: bool = False,
    shortest: bool = False,
    candidates: bool = False,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Trace:
    """Every step to the solution, as a person would take it, with the grade and the solution.

    ``brief`` keeps only the eliminations that a placement needs, and ``shortest`` looks for the
    least to read. A variant gets only the steps that it needs, unless ``full`` asks for all.
    ``candidates`` gives each step the position before it, as for training a model.
    """
    request = source_of(puzzle, rules) | {"strategies": listed(strategies)}
    request |= {"brief": brief, "full": full, "shortest": shortest}
    reply = call("explain", **request, candidates=candidates, timeout=timeout)
    steps = [
        Step._read(step, partial(_draw, request, index))
        for index, step in enumerate(reply["steps"])
    ]
    return Trace._of(reply, steps=steps, record=reply)


def _draw(request: Json, index: int) -> str:
    return str(call("explain", **request, draw=index)["svg"])


def hint(
    puzzle: Puzzle,
    level: Literal["nudge", "technique", "full"] = "full",
    *,
    strategies: Chain | None = None,
    timeout: float | None = None,
    **rules: Unpack[Rules],
) -> Hint:
    """The easiest next step from a puzzle or a game in progress, or else a mistake in it."""
    request = source_of(puzzle, rules) | {"level": level, "strategies": listed(strategies)}
    reply = call("hint", **request, timeout=timeout)
    found, svg = reply["hint"], reply["svg"]
    return Hint._of(
        reply | found,
        technique=found["technique"] and found["technique"]["name"],
        step=found["step"] and Step._read(found["step"], partial(str, svg)),
    )


def generate(
    grade: str | None = None,
    *,
    size: int | None = None,
    rules: Chain | None = None,
    with_: Chain | None = None,
    symmetry: str | None = None,
    seed: int | None = None,
    timeout: float | None = 60,
) -> Sudoku:
    """A new puzzle with one solution. The same ``seed`` makes the same puzzle.

    ``rules`` are fixed ones such as ``"diagonal"``. ``with_`` names kinds of clue to make too, such
    as ``"killer"``, or a puzzle such as ``"kakuro"``, which then has its usual ``size`` in place
    of 9. There may be no such puzzle, so `OutOfTime` comes after a minute by default.
    """
    request = {"grade": grade, "size": size, "rules": listed(rules), "with": listed(with_)}
    reply = call("generate", **request, symmetry=symmetry, seed=seed, timeout=timeout)
    keywords: Json = {key: reply[key] for key in Rules.__annotations__ if key in reply}
    return Sudoku(reply["puzzle"], **keywords)
