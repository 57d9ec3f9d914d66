"""Values of the wrong type."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from rldoctor.analysis.keys.expected import COUNT, default_of, expected_type, kind_of, resolved_value
from rldoctor.analysis.keys.problem import (
    Problem,
    Remedy,
    Severity,
    holder,
    is_checked_at_load,
    is_read,
    removal,
    setting,
    shown,
    written_values,
)
from rldoctor.analysis.keys.required import missing_key
from rldoctor.analysis.keys.unknown import runs_fork
from rldoctor.evidence.config.entry import Entry, ancestors
from rldoctor.evidence.config.overrides import plain_value
from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.derive import written_section
from rldoctor.frameworks.interpolation import REFERENCE, absolute
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema.tree import tree_of
from rldoctor.frameworks.schema.types import COMPUTED, HYDRA_TREES, REQUIRED

_TRUE, _FALSE = ("true", "yes", "y", "on"), ("false", "no", "n", "off")
_NOTHING = ("none", "null", "nil", "")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_KINDS = {"int": "a whole number", "float": "a number", "bool": "true or false", "str": "text", "list": "a list"}
_BOUNDS = re.compile(r"[\d.]+_[\d.]+")  # verl's thresholds also take `0.5_4.0`
_NEEDED_SECTION = re.compile(r"actor_rollout_ref\.(rollout|actor(\.(fsdp_config|megatron|optim))?)")


def wrong_types(job: Job) -> list[Problem]:
    problems, sources = {}, {}
    for key, value, entry in written_values(job):
        annotation = expected_type(job, key)
        if type(value).__name__ == annotation and value != "None":
            continue
        if reference := REFERENCE.fullmatch(str(value)):
            sources[key] = absolute(reference[1], key)
        value = resolved_value(job, key, value)
        if value != REQUIRED and (severity := _misfit(job, key, value, annotation, entry)):
            problems[key] = wrong_type(job, key, value, severity)
    at_source = (problem for key, problem in problems.items() if sources.get(key) not in problems)
    return [*at_source, *_sections_for_lists(job), *_values_for_sections(job)]


def _sections_for_lists(job: Job) -> Iterator[Problem]:
    """One item of a list, written without its dash."""
    written = (key for key, entry in job.settings.given.items() if entry.origin.kind == "yaml")
    for key in dict.fromkeys(section for leaf in written for section in ancestors(leaf)):
        if kind_of(job.schema.types.get(key, "")) == "list" and is_checked_at_load(job, key):
            mend = Remedy("Make it the list's one item", setting(key, [written_section(job.settings, key)]).changes)
            yield Problem((key,), "error", f"{key} takes a list, not a section of keys", safe=(mend,))


def _values_for_sections(job: Job) -> Iterator[Problem]:
    """Hydra lets an override replace a whole section. verl's workers fail on that, though some sections may be null."""
    if job.framework.name not in HYDRA_TREES:
        return
    for key, entry in job.settings.given.items():
        is_plain = entry.origin.kind == "argument" and entry.operation != "delete" and not entry.unknown
        if not is_plain or key not in job.schema.closed_sections or not key.startswith("actor_rollout_ref."):
            continue
        is_text = isinstance(entry.value, str) and "${" not in entry.value
        if (is_text or (entry.value is None and _NEEDED_SECTION.fullmatch(key))) and is_read(job, f"{key}."):
            title = f"{key} takes a section of keys, not {shown(key, entry.value)}"
            yield Problem(
                (key,), "error", title, guesses=_moved_inside(job, key, entry.value), last_resort=(removal(key),)
            )


def _moved_inside(job: Job, section: str, value: Any) -> tuple[Remedy, ...]:
    """Text in place of a section may be meant for its main key, as in `optimizer: adam`."""
    keys = [f"{section}.{name}" for name in ("type", "path", "name")] if isinstance(value, str) else []
    return tuple(
        Remedy(f"Set {key} to {shown(key, value)}", (Change(section, key, "rename"),))
        for key in keys
        if key in job.schema.defaults and key not in job.settings.given
    )


def wrong_type(job: Job, key: str, value: Any, severity: Severity) -> Problem:
    annotation = expected_type(job, key)
    kind = kind_of(annotation)
    wanted = _KINDS.get(kind, "a section of keys" if kind in ("section", "dict") else "another type")
    title = f"{key} takes {wanted}, not {'the text ' * isinstance(value, str)}{shown(key, value)}"
    if value == "":
        title = f"{key} takes {wanted}, and is empty, as when a shell variable is not set"
    elif value == "None":
        title = f"{key}=None is the text 'None'; no value is written null"
    plain, guessed = _conversions(value, annotation, default_of(job, key))
    return Problem(
        (key, *holder(job, key)),
        severity,
        title,
        safe=tuple(setting(key, new) for new in plain),
        guesses=(*(setting(key, new) for new in guessed), *_moved_inside(job, key, value)),
        last_resort=_back_to_default(job, key),
    )


def _misfit(job: Job, key: str, value: Any, annotation: str, entry: Entry) -> Severity | None:
    kind, default = kind_of(annotation), default_of(job, key)
    if value == "" and entry.origin.variable:
        return None  # a fault of the script
    if is_checked_at_load(job, key):
        if value is None:
            return "error" if kind and not annotation.endswith("None") and default is not None else None
        if not _converts(value, annotation):
            is_widened = kind == "str" and isinstance(value, list) and runs_fork(job)  # to take several files
            return "note" if is_widened else "error"
    elif _breaks_untyped(job, key, value, annotation):
        return "error" if is_read(job, key) and entry.origin.kind != "log" else "warning"
    elif kind == "bool" and isinstance(value, str) and value.lower() not in _TRUE:
        return "warning"  # any text counts as true
    takes_null = default is None and tree_of(job.schema).pattern(key) in tree_of(job.schema).leaves
    return "warning" if value == "None" and takes_null and job.framework.arguments != "flags" else None


def _converts(value: Any, annotation: str) -> bool:
    """As OmegaConf's typed nodes do."""
    kind = kind_of(annotation)
    if kind == "list":
        item = annotation.partition("[")[2].partition("]")[0]
        return isinstance(value, list) and all(
            each is None or "${" in str(each) or _converts(each, item) for each in value
        )
    if kind in ("section", "dict"):
        return hasattr(value, "items")
    if kind and (isinstance(value, list) or hasattr(value, "items")):
        return False
    if kind == "bool":
        return str(value).lower() in (*_TRUE, *_FALSE) or _converts(value, "int")
    try:
        return kind not in ("int", "float") or (int if kind == "int" else float)(str(value)) is not None
    except ValueError:
        return False


def _breaks_untyped(job: Job, key: str, value: Any, annotation: str) -> bool:
    """Nothing converts the value, so it fails when code first computes with it. argparse does convert text."""
    kind = kind_of(annotation)
    if job.framework.arguments == "flags":
        return kind in ("int", "float") and isinstance(value, str | float) and not _converts(value, kind)
    if kind == "list":
        return type(value) in (int, float) or (
            isinstance(value, str) and annotation.startswith(("list[int", "list[fl"))
        )
    if kind == "int" and isinstance(value, float):
        return bool(COUNT.search(key)) and value != int(value) if abs(value) < 1e18 else False
    is_text = isinstance(value, str) and value != default_of(job, key) and not _BOUNDS.fullmatch(value)
    return kind in ("int", "float") and (is_text or isinstance(value, list))


def _conversions(value: Any, annotation: str, default: Any) -> tuple[list[Any], list[Any]]:
    """The values that plainly are what was meant, and those that may be."""
    kind, text = kind_of(annotation), str(value).strip().lower()
    if isinstance(value, str) and text in _NOTHING:
        return [None] * (annotation.endswith("None") or default is None), []
    if kind == "list" and isinstance(value, str | int | float):
        return [split_list(str(value))], []
    if isinstance(value, list) and value and kind != "list":
        joined = ",".join(map(str, value)) if kind == "str" else value[0]
        return ([joined], []) if kind == "str" or len(value) == 1 else ([], [joined])
    if kind == "bool":
        from rldoctor.analysis.keys.spelling import by_likeness

        near = by_likeness(text, (*_TRUE, *_FALSE, "enable", "disable"))
        return [name in (*_TRUE, "enable") for _, name in near[:1]], []
    numbers = list(_numbers(text)) if kind in ("int", "float") else []
    exact = [number for number in numbers[:1] if len(numbers) == 1 and (kind == "float" or number == int(number))]
    if kind == "int":
        return [int(number) for number in exact], [max(1, round(number)) for number in numbers if not exact]
    return exact, [] if exact else numbers


def split_list(text: str) -> list[Any]:
    items = re.split(r"\s*,\s*", text.strip().strip("[]()").strip())
    return [plain_value(item.strip("'\"")) for item in items if item]


def _numbers(text: str) -> Iterator[float]:
    """`16k` may be 16384 or 16000."""
    text = re.sub(r"(?<=\d)[,_](?=\d{3}\b)", "", text)
    if text in _NUMBERS:
        yield _NUMBERS.index(text)
    elif match := re.fullmatch(r"(\d{1,12}) ?\* ?(\d{1,12})", text):
        yield int(match[1]) * int(match[2])
    elif match := re.fullmatch(r"(-?\d{1,18}(?:\.\d*)?(?:e[+-]?\d\d?)?) ?([a-z%]*)[,;]?", text):
        number = plain_value(match[1].lstrip("0") or "0") if match[1].isdigit() else float(match[1])
        units = {"k": (1024, 1000), "%": (0.01,), "": (1,)}.get(match[2], (1, 1))
        yield from (number * unit for unit in units)


def _back_to_default(job: Job, key: str) -> tuple[Remedy, ...]:
    default = default_of(job, key)
    if default == REQUIRED:
        missing = missing_key(job, key, "error")
        return (*missing.safe, *missing.guesses, removal(key))
    if default == COMPUTED or "${" in str(default):
        return (removal(key),)
    return (Remedy(f"Use the default, {shown(key, default)}", setting(key, default).changes),)
