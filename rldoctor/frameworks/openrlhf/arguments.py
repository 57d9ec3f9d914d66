"""A command's flags, read as argparse reads them."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

from msgspec import structs

from rldoctor.evidence.config.entry import Entry
from rldoctor.evidence.config.overrides import plain_value
from rldoctor.evidence.launch import Word
from rldoctor.frameworks.base import argument_origin
from rldoctor.frameworks.schema.store import history

_FLAG = re.compile(r"--(?P<name>[A-Za-z_][\w.-]*)(?:=(?P<value>.*))?", re.DOTALL)


def read_flags(words: Sequence[Word]) -> list[Entry]:
    """Each flag takes the words up to the next one. A switch is True, and several values are a list."""
    starts = [(index, match) for index, word in enumerate(words) if (match := _FLAG.fullmatch(word.text))]
    ends = [index for index, _ in starts[1:]] + [len(words)]
    return [_entry(match, words[index:end], index) for (index, match), end in zip(starts, ends, strict=False)]


def named_among(entry: Entry, words: Sequence[Word], names: Collection[str]) -> Entry:
    """What one release takes for an abbreviation is a whole flag to a fork, and the reverse."""
    index = entry.origin.word
    is_flag = entry.origin.kind == "argument" and index is not None and index < len(words)
    flag = _FLAG.fullmatch(words[index or 0].text) if is_flag else None
    if not flag or flag["name"] in _types():  # another release's flag is reported as that
        return entry
    return structs.replace(entry, key=_in_full(flag["name"], names))


def value_count(flag_type: str) -> int | None:
    """How many values a flag of this type takes; None for any number."""
    if flag_type.startswith("list"):
        return None
    return 0 if flag_type == "bool" else flag_type.count(",") + 1


def _entry(flag: re.Match[str], words: Sequence[Word], index: int) -> Entry:
    key = _in_full(flag["name"], _types())
    inline = flag["value"] is not None or bool(words[0].unknown)
    values = [structs.replace(words[0], text=flag["value"] or "")] * inline + list(words[1:])
    count = value_count(_types()[key]) if key in _types() else None
    if count is not None and all(word.unknown for word in values[count:]):
        values = values[:count]  # unreadable words past its own are more flags, which this one does not depend on
    origin = structs.replace(
        argument_origin(words[0], index),
        word_count=len(values) + 1 - (inline and bool(values)),
        variable=values[0].variable if values else None,
    )
    unknown = next((word.unknown for word in values if word.unknown), None)
    if unknown:
        return Entry(key, None, origin, unknown=unknown)
    if count is not None and len(values) != count and not _takes(key, len(values)):
        cause = f"it takes {('no value', 'one value', 'two values')[min(count, 2)]} and has {len(values) or 'none'}"
        return Entry(key, [word.text for word in values], origin, unknown=f"a usable --{key}", malformed=cause)
    return Entry(key, _value([word.text for word in values], _types().get(key, "")), origin)


def _value(texts: Sequence[str], flag_type: str) -> Any:
    numeric = "str" not in flag_type
    items = [_number(text) if numeric else text for text in texts]
    if not items:
        return [] if flag_type.startswith("list") else True
    return items[0] if len(items) == 1 else items


def _number(text: str) -> Any:
    """Text that is no integer is left for the flag's type to convert or refuse: `1e5` is a float and no int."""
    value = plain_value(text)
    return value if type(value) is int else text


def _takes(key: str, count: int) -> bool:
    """Whether any release's flag takes this many values."""
    return any(value_count(s.types[key]) == count for s in history("openrlhf").values() if key in s.types)


def _in_full(name: str, names: Collection[str]) -> str:
    """argparse accepts any prefix that only one flag has."""
    if name in names:
        return name
    matches = [key for key in names if key.startswith(name) and ("." in key) == ("." in name)]
    return matches[0] if len(matches) == 1 else name


@cache
def _types() -> Mapping[str, str]:
    """Of every release's flags, as the last release that has each declares it."""
    types: dict[str, str] = {}
    for schema in history("openrlhf").values():
        types |= schema.types
    return types
