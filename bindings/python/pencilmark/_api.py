"""Calls to the engine's JSON API."""

import json
import sys
import traceback
import warnings
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import Any, TypeAlias

from . import _engine
from ._errors import BY_STATUS, InputWarning, PencilmarkError, Unsure
from ._types import Json

Chain: TypeAlias = str | Sequence[str]
"""Strategy ids or presets in the order to try them: ``"classic"``, ``["hidden-single", "aic"]``."""


def call(route: str, /, *, timeout: float | None = None, **request: Any) -> Json:
    """Call any route of the JSON API with its own keys, and return its reply.

    >>> call("count", puzzle="." * 16)["count"]
    288
    """
    (reply,) = call_each(route, [request], timeout, threads=None)
    if isinstance(reply, PencilmarkError):
        raise reply
    return reply


def call_each(
    route: str, requests: Iterable[Mapping[str, Any]], timeout: float | None, threads: int | None
) -> list[Json | PencilmarkError]:
    texts = [json.dumps(request) for request in requests]
    return [_read(*answer) for answer in _engine.call_each(route, texts, timeout, threads)]


def _read(is_reply: bool, text: str) -> Json | PencilmarkError:
    record: Json = json.loads(text)
    if not is_reply:
        error = BY_STATUS.get(record.get("status"), PencilmarkError)(record["error"])
        if isinstance(error, Unsure):
            error.doubtful = record["doubtful"]
        return error
    for warning in record.get("warnings", ()):
        warnings.warn(warning, InputWarning, stacklevel=_depth_in_package())
    return record


def _depth_in_package() -> int:
    """The stack level at which a warning points at the user's own line."""
    frames = traceback.walk_stack(sys._getframe())
    own = takewhile(lambda it: it[0].f_globals.get("__package__") == __package__, frames)
    return len(list(own))


def listed(names: Chain | None) -> str | None:
    """A list of names as the API spells it."""
    return names if names is None or isinstance(names, str) else ",".join(names)
