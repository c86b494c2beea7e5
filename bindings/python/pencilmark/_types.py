# Generated from crates/jobs by `UPDATE_TYPES=1 cargo test --lib packages`. Do not edit.

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias, TypedDict

Json: TypeAlias = dict[str, Any]


class Rules(TypedDict, total=False):
    """The keywords that describe a puzzle, spelt as for the command's options of those names."""

    from_: str
    """The format that it is in, as `--from` takes it. Without it, the format is detected."""
    label: str
    """A name for the puzzle."""
    ignore_unread: bool
    """Whether to answer for the puzzle as it was read, even if a rule may be missing."""
    unread: list[str]
    """What came with it that may be a rule and was not understood."""
    boxes: str
    rules: str
    regions: str
    cages: str
    symbols: str
    constraints: str
    came_with: str


class Candidate(NamedTuple):
    """A digit in a cell such as `r4c5`."""

    cell: str
    digit: int


@dataclass(frozen=True)
class RatingFields:
    grade: str | None
    """It is null if the chain can't finish the puzzle."""
    hardest: str | None
    """The id of the hardest strategy needed."""
    strategies: dict[str, int] | None = field(repr=False)
    """How often each strategy was used."""
    er: float | None
    """The Sudoku Explainer rating, for a classic puzzle."""
    ep: float | None
    """The same, up to the first placement."""
    ed: float | None
    """The same, of the first step."""
    minutes: float | None
    """The time that a person is expected to take."""
    depth: int | None
    """The trial-and-error depth, if `scale` names it."""
    break_in: Json | None = field(repr=False)
    """The step that opens a variant."""


@dataclass(frozen=True)
class CheckupFields:
    status: str
    """How the job went."""
    error: str | None
    """The cause, unless the status is `ok`."""
    valid: bool
    """Whether it has exactly one solution."""
    clues: int
    """The number of givens."""
    minimal: bool | None
    """Whether it needs every given and constraint."""
    redundant: list[str] | None
    """Each given or constraint that could go, alone."""
    symmetry: list[str]
    """The symmetries that the givens, regions and constraints share."""
    repairs: list[Json] | None = field(repr=False)
    """Each change to one cell that gives it exactly one solution."""
    backdoors: list[str] | None = field(repr=False)
    """The digits after any one of which singles finish it."""
    automorphisms: int | None
    """How many rearrangements leave it as it is."""
    conflict: Json | None = field(repr=False)
    """Why it has no solution."""
    suggestions: list[str] | None
    """Givens that together would make the solution unique."""
    mistakes: list[Json] | None = field(repr=False)
    """A player's wrong digits and wrongly erased candidates."""
    reading: list[Json] | None = field(repr=False)
    """What each group of a link's drawings was taken for."""


@dataclass(frozen=True)
class StepFields:
    strategy: str
    text: str
    placements: list[Candidate]
    eliminations: list[Candidate]
    proof: Json = field(repr=False)
    pattern: Json | None = field(repr=False)
    about: str | None
    """The clue that it is about."""
    notation: str | None
    """A chain, in Eureka notation."""
    rating: float | None
    """Its Sudoku Explainer rating, in the `se` chain."""
    search: Json | None = field(repr=False)
    """The guesses and retreats of backtracking."""
    grid: str | None
    """With `candidates`: the grid before the step, on one line."""
    candidates: list[str] | None = field(repr=False)
    """With `candidates`: for each cell, the symbols that it may hold before the step."""


@dataclass(frozen=True)
class TraceFields:
    puzzle: str
    """The puzzle on one line, or the start of the text that failed to be one."""
    status: str
    """How the job went."""
    grade: str | None
    solution: str | None
    version: int
    start: Json = field(repr=False)
    brief: bool | None
    """Whether steps were left out because no placement needs them."""


@dataclass(frozen=True)
class HintFields:
    status: str
    """How the job went."""
    level: str
    text: str
    key: list[Json] = field(repr=False)
    """What the marks in its picture mean."""
    mistake: bool
