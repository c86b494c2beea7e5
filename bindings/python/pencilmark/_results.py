"""What the engine answers, as objects. The fields are the keys of its JSON."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from typing import Any, Self

from ._types import (
    Candidate,
    CheckupFields,
    HintFields,
    Json,
    RatingFields,
    StepFields,
    TraceFields,
)


@dataclass(frozen=True)
class _Record:
    @classmethod
    def _of(cls, record: Json, /, **others: Any) -> Self:
        return cls(**{own.name: record.get(own.name) for own in fields(cls)} | others)


@dataclass(frozen=True)
class Rating(RatingFields, _Record):
    """How hard a puzzle is. What was not asked for, or does not apply, is ``None``."""


@dataclass(frozen=True)
class Checkup(CheckupFields, _Record):
    """What a setter wants to know of a puzzle. What was not found in a few seconds is ``None``."""

    record: Json = field(repr=False, compare=False)
    """All that ``pencilmark check --format json`` says of it."""


@dataclass(frozen=True)
class Step(StepFields, _Record):
    """One deduction. It prints as its sentence, and draws itself in a notebook."""

    _draw: Callable[[], str] = field(repr=False, compare=False)

    @classmethod
    def _read(cls, record: Json, draw: Callable[[], str]) -> "Step":
        effects = {
            key: [Candidate(**candidate) for candidate in record[key]]
            for key in ("placements", "eliminations")
        }
        return cls._of(record, **effects, _draw=draw)

    @property
    def svg(self) -> str:
        """The step, drawn on the position in which it is taken."""
        return self._draw()

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True)
class Trace(TraceFields, _Record):
    """Every step of a solve, or with the status ``stuck`` or ``timeout`` the steps so far."""

    steps: list[Step] = field(repr=False)
    record: Json = field(repr=False, compare=False)
    """The whole trace, ready for ``json.dump`` and then for ``pencilmark verify``."""

    def __str__(self) -> str:
        return "\n".join(f"{number}. {step}" for number, step in enumerate(self.steps, 1))


@dataclass(frozen=True)
class Hint(HintFields, _Record):
    """Help from a position. It prints as its sentence, and draws itself in a notebook.

    Its status is ``no-solution`` if it points out a mistake.
    """

    technique: str | None
    """Its name, from the level ``technique`` on."""
    step: Step | None = field(repr=False)
    """At the level ``full``."""
    svg: str = field(repr=False)

    def __str__(self) -> str:
        return self.text

    def _repr_svg_(self) -> str:
        return self.svg


@dataclass(frozen=True)
class Order(_Record):
    """How one order of strategies did on all the puzzles."""

    order: str
    solved: int
    """The puzzles that it finished with no guess."""
    unfinished: int
    """The puzzles on which it ran out of time."""
    steps: int
    guesses: int
    seconds: float
    record: Json = field(repr=False, compare=False)
    """All that ``pencilmark bench --format json`` says of it."""


@dataclass(frozen=True)
class Comparison:
    """Orders of strategies side by side. It prints as a table."""

    orders: list[Order]
    table: str = field(repr=False)

    def __str__(self) -> str:
        return self.table
