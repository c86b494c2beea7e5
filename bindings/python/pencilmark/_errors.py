"""An exception for each status that the engine gives a puzzle."""

from collections.abc import Sequence


class PencilmarkError(ValueError):
    """The engine has no answer. Raised as it is for a bad option, such as an unknown rule."""


class InvalidPuzzle(PencilmarkError):
    """The input is not a puzzle, or its givens break a rule."""


class NoSolution(PencilmarkError):
    """The givens agree, but nothing completes them."""


class MultipleSolutions(PencilmarkError):
    """The puzzle has more than one solution."""


class UnreadRule(PencilmarkError):
    """Part of the input may be a rule and was not understood. ``ignore_unread`` answers anyway."""


class Unsure(PencilmarkError):
    """A picture was read, but some cells need a look. ``ignore_unread`` answers anyway."""

    doubtful: Sequence[str] = ()
    """The cells, as in ``"r1c2"``."""


class OutOfTime(PencilmarkError):
    """The work took longer than its ``timeout``."""


class InputWarning(UserWarning):
    """Part of the input was not used, such as an unknown key."""


BY_STATUS: dict[str | None, type[PencilmarkError]] = {
    "invalid": InvalidPuzzle,
    "no-solution": NoSolution,
    "multiple-solutions": MultipleSolutions,
    "timeout": OutOfTime,
    "unread-rule": UnreadRule,
    "unsure": Unsure,
}
