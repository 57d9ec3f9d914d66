"""Changes to environment variables, such as the one that a failure's own message asks for."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rldoctor.analysis import crash
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_REQUEST = re.compile(
    r"\b(?:(?P<unset>[Uu]nset)|[Ss]et|[Ss]etting|[Ee]xport) (?:the )?(?:env(?:ironment)? var(?:iable)? )?[`'\"]?"
    r"(?P<name>[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+)\b[`'\"]?"
    r"(?(unset)|(?: ?= ?| to )[`'\"]?(?P<value>\d+|[Tt]rue|[Ff]alse|spawn)(?!\w|[.,]\d))"
)
# These only make the next traceback longer, or switch off the check that has just found a fault.
_NO_CURE = re.compile(r"DEBUG|VERBOSE|LOG|TRACE|FULL_ERROR|_DSA$|ALLOW_|IGNORE_|SKIP_|TRUST_")
_ZERO_OR_ONE = {"false": "0", "true": "1"}


def assign(name: str, value: str) -> Change:
    return Change(name, value, env=True)


def unset(name: str) -> Change:
    return Change(name, action="remove", env=True)


def requests_in(message: str) -> Iterator[Change]:
    for found in _REQUEST.finditer(message):
        name, value = found["name"], found["value"]
        if _NO_CURE.search(name) or ("LAUNCH_BLOCKING" in name and f"incompatible with {name}" not in message):
            continue
        if found["unset"]:
            yield unset(name)
        else:  # vLLM reads its switches with int()
            yield assign(name, _ZERO_OR_ONE.get(value.lower(), value) if name.startswith("VLLM_") else value)


def requested(job: Job) -> Change | None:
    """The first change that the first real failure asks for, and that the job does not already have."""
    changes = requests_in(crash.root(job).message)
    return next((change for change in changes if change.new is None or job.env(change.key) != change.new), None)


def wording(change: Change) -> str:
    return f"Unset {change.key}" if change.action == "remove" else f"Set {change.key}={change.new}"
