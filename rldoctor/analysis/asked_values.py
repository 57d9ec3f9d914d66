"""The values that a failure's own message asks for, as in "X requires use_mbridge=True"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from rldoctor.analysis.keys.problem import is_read
from rldoctor.errors import otherwise
from rldoctor.frameworks.job import Job

MAX_MESSAGE = 600
_NAME = r"[`'\"]?(?:self\.|config\.)*(?P<name>[a-z]\w*(?:[._]\w+)+)[`'\"]?"
_VALUE = r"[`'\"]?(?P<value>true|false|\d{1,9})(?!\w|\.\d)"
_DEMAND = re.compile(
    r"\b(?:requires?|needs?|set|setting|use|pass)\b(.*?)(?=\b(?:but|got|when|if|unless|or)\b|\.\s|$)", re.I
)
_PAIR = re.compile(rf"{_NAME}(?: ?= ?| to be | to ){_VALUE}", re.I)
_MUST = re.compile(rf"{_NAME} (?:must|should) be (?:set to )?{_VALUE}[`'\"]?(?! (?:or|and|to)\b)", re.I)
_REFUSED = re.compile(
    rf"{_NAME}(?:=True)? is (?:not (?:yet )?(?:supported|ready|implemented|compatible)|incompatible)"
    rf"|(?:not support|(?:not |in)compatible with|not supported with) {_NAME.replace('name', 'other')}(?!\w|=False)"
)
_SIDE_ROLES = re.compile(r"critic|reward|\.ref\.|^ref\.|teacher|auxiliary")


def changes_for(job: Job, message: str) -> dict[str, Any]:
    """The first setting that differs from what is asked, with those asked for in the same breath."""
    for asked in _readings(message[:MAX_MESSAGE]):
        if found := {key: value for name, value in asked.items() if (key := _key_to_change(job, name, value))}:
            return found
    return {}


def _readings(message: str) -> Iterator[dict[str, Any]]:
    for demand in _DEMAND.finditer(message):
        if not re.search(r"(?:not|n't|you have|is|was|are) $", message[: demand.start()], re.I):
            yield {pair["name"]: _value(pair["value"]) for pair in _PAIR.finditer(demand[1])}
    yield from ({must["name"]: _value(must["value"])} for must in _MUST.finditer(message))
    refusals = [refusal["name"] or refusal["other"] for refusal in _REFUSED.finditer(message)]
    yield from ({name: False} for name in reversed(refusals))


def _value(text: str) -> bool | int:
    return int(text) if text.isdigit() else text.lower() == "true"


def _key_to_change(job: Job, name: str, value: bool | int) -> str | None:
    """Of the keys that end alike, one that the user wrote, or else the actor's or rollout's; if its value differs."""
    keys = [key for key in job.settings.leaves() if f".{key}".endswith(f".{name}") and is_read(job, key)]
    key = min(keys, key=lambda key: (key not in job.settings.given, bool(_SIDE_ROLES.search(key))), default=None)
    held = otherwise(lambda: job.settings.get(key), value) if key else value
    return key if type(held) is type(value) and held != value else None
