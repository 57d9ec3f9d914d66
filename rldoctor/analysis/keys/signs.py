"""Hydra's `+` and `~`: each is an error where it is missing or needless."""

from __future__ import annotations

from rldoctor.analysis.keys.problem import Problem, Remedy, Severity, is_hydras_own, is_retired
from rldoctor.errors import otherwise
from rldoctor.evidence.config.entry import Entry, ancestors, is_within
from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema.fit import blocks_plus
from rldoctor.frameworks.schema.tree import tree_of
from rldoctor.frameworks.schema.types import HYDRA_TREES
from rldoctor.frameworks.settings import Settings


def missing_plus(job: Job) -> list[Problem]:
    tree = tree_of(job.schema)
    problems = [
        needs_plus(entry.key, _severity(job))
        for entry in _overrides(job, "set")
        if not is_in_composed_config(job, entry) and tree.accepts(entry.key) and not is_retired(job, entry.key)
    ]
    return [] if problems and _is_forked(job) else problems


def _is_forked(job: Job) -> bool:
    """A fork's YAML declares keys of its own, and may declare these."""
    from rldoctor.analysis.keys.unknown import runs_fork

    return runs_fork(job)


def needless_plus(job: Job) -> list[Problem]:
    blocked = (entry for entry in _overrides(job, "add") if _is_taken(job, entry))
    return [has_needless_plus(entry.key, _severity(job)) for entry in blocked]


def needs_plus(key: str, severity: Severity) -> Problem:
    title = f"{key} is not in the YAML config, so Hydra needs +{key}"
    return Problem((key,), severity, title, safe=(Remedy(f"Write +{key}", (Change(key, key, "rename"),)),))


def has_needless_plus(key: str, severity: Severity) -> Problem:
    title = f"{key} is in the config already, so Hydra refuses +{key}"
    return Problem((key,), severity, title, safe=(Remedy("Drop the +", (Change(key, key, "rename"),)),))


def is_in_composed_config(job: Job, entry: Entry) -> bool:
    """Whether Hydra has the key when it comes to this override."""
    key = entry.key
    if job.framework.name in HYDRA_TREES and key in job.schema.defaults and key not in job.schema.undeclared:
        return True
    earlier = _earlier(job, entry)
    if any(is_within(other.key, key) for other in earlier) or job.framework.is_declared(job, key):
        return True
    holders = {other.key: other.value for other in earlier}
    if job.framework.name in HYDRA_TREES:
        holders = job.schema.defaults | holders
        if tree_of(job.schema).is_section(key):
            return True
    return any(_has_items(holders.get(section)) for section in ancestors(key))


def _has_items(value: object) -> bool:
    return isinstance(value, list) or (isinstance(value, str) and value.startswith("${"))


def _overrides(job: Job, operation: str) -> list[Entry]:
    """Without the YAML, nothing is known about what it declares."""
    if job.framework.arguments != "hydra" or job.given.incomplete:
        return []
    entries = (entry for entry in job.given.entries if entry.origin.kind == "argument")
    return [entry for entry in entries if entry.operation == operation and _is_plain(job, entry)]


def _is_plain(job: Job, entry: Entry) -> bool:
    """Not a group's choice, nor a key inside an argument's mapping, which Hydra merges."""
    words, index = job.case.launch.words if job.case.launch else (), entry.origin.word
    name = words[index].text.lstrip("+").partition("=")[0] if index is not None and index < len(words) else entry.key
    return name == entry.key and not is_hydras_own(name) and name not in ("model", "model_engine")


def _earlier(job: Job, entry: Entry) -> list[Entry]:
    """The YAML files' entries, and the overrides that added a key before this one."""
    earlier: list[Entry] = []
    for other in job.given.entries:
        if other is entry:
            break
        if other.operation == "delete":
            earlier = [kept for kept in earlier if not is_within(kept.key, other.key)]
        elif other.origin.kind != "argument" or other.operation != "set":
            earlier.append(other)
    return earlier


def _is_taken(job: Job, entry: Entry) -> bool:
    position = next(index for index, other in enumerate(job.given.entries) if other is entry)
    before = job.given.entries[:position]
    last = next((other for other in reversed(before) if other.key == entry.key), None)
    if entry.unknown or (last and last.unknown):
        return False
    if last:
        value = None if last.operation == "delete" else last.value
    elif job.framework.name in HYDRA_TREES and job.framework.is_declared(job, entry.key):
        value = job.schema.defaults.get(entry.key)
    else:
        return False
    return blocks_plus(_resolved(job, before, entry.key) if "${" in str(value) else value, entry.value)


def _resolved(job: Job, entries: tuple[Entry, ...], key: str) -> object:
    return otherwise(lambda: Settings(job.schema, entries, job.given.env).get(key), None)


def _severity(job: Job) -> Severity:
    """A fork's YAML may declare other keys than the release's."""
    return "error" if job.choice.stated or job.framework.name not in HYDRA_TREES else "warning"
