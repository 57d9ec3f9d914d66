"""Which versions fit a job's keys, a version number or a copy of the framework."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from packaging.version import Version

from rldoctor.evidence.config.entry import Entry
from rldoctor.evidence.logs.summary import Log
from rldoctor.frameworks.releases import satisfies
from rldoctor.frameworks.schema.tree import tree_of
from rldoctor.frameworks.schema.types import HYDRA_TREES, REQUIRED, Schema

FORK_KEYS = 3  # so many keys that no version has mark a fork
ABSENT_PER_REJECTED = 5  # forks add keys that later releases have too, but seldom drop many
_NO_ENTRY = re.compile(r"(No module named|can't open file).*train_ppo")
_REFUSAL = re.compile(r"Could not (override|append to config\. An item is already at) '([\w.]+)'")


def best_for_keys(schemas: Mapping[str, Schema], entries: Sequence[Entry], slack: int = 0) -> tuple[str, ...]:
    """The versions that reject the fewest keys. A config that a job printed is whole, so absent keys count too."""
    own = {entry.key for entry in entries if entry.origin.kind == "default"}  # a recipe's, whatever the version
    entries = [entry for entry in entries if entry.key not in own]
    printed = {entry.key for entry in entries if entry.origin.kind == "log"}
    in_files = {entry.key for entry in entries if entry.origin.kind != "argument"}
    is_argument_list = len({entry.origin.line for entry in entries if entry.origin.kind == "log"}) == 1
    whole = any(
        len(printed) > _absent(schema, ()) / 2 and not (is_argument_list and schema.framework in HYDRA_TREES)
        for schema in schemas.values()
    )
    rejections = {
        version: [_rejections(schema, entry, entry.key in in_files) for entry in entries]
        for version, schema in schemas.items()
    }
    dropped = _dropped_by_fork(rejections)
    misfits = {
        version: (
            sum(rejections[version]) + (_absent(schema, printed) / ABSENT_PER_REJECTED if whole else 0),
            dropped.get(version, 0),
        )
        for version, schema in schemas.items()
    }
    fewest, *others = min(misfits.values())
    return tuple(version for version, misfit in misfits.items() if misfit <= (fewest + slack, *others))


def _absent(schema: Schema, keys: Iterable[str]) -> int:
    return len((schema.defaults.keys() - schema.undeclared).difference(keys))


def outgrows(old: Schema, new: Schema, entries: Sequence[Entry]) -> bool:
    """Whether several keys came only with the later version. One alone may be a slip."""
    return sum(_rejections(old, entry, False) > _rejections(new, entry, False) for entry in entries) > 1


def _dropped_by_fork(rejections: Mapping[str, Sequence[int]]) -> dict[str, int]:
    """For a fork, the keys that each version has dropped: forks take keys from later releases, and revive none."""
    columns = [column for column in zip(*rejections.values(), strict=True) if any(column)]
    if sum(map(all, columns)) < FORK_KEYS:
        return {}
    return {
        version: sum(bool(column[at]) and not all(column[:at]) for column in columns)
        for at, version in enumerate(rejections)
    }


def agreeing_with_log(schemas: Mapping[str, Schema], log: Log | None) -> Mapping[str, Schema]:
    """Hydra's refusal of an override proves whether the job's version declares the key."""
    refusals = {(found[2], found[1] != "override") for text in _complaints(log) if (found := _REFUSAL.search(text))}
    agreeing = {
        version: schema
        for version, schema in schemas.items()
        if schema.framework in HYDRA_TREES and all(tree_of(schema).declares(key) == has for key, has in refusals)
    }
    return agreeing or schemas


def _complaints(log: Log | None) -> list[str]:
    if not log:
        return []
    lines = [line for failure in log.failures for line in failure.lines]
    lines += [match.line for matches in log.matches.values() for match in matches]
    return [line.text for line in lines]


def dated_by_entry(versions: tuple[str, ...], having_it: str, log: Log | None) -> tuple[str, ...]:
    """A job's entry point exists in its version, unless the log or the keys say otherwise."""
    if not having_it or any(_NO_ENTRY.search(text) for text in _complaints(log)):
        return versions
    return tuple(version for version in versions if satisfies(version, having_it)) or versions


def may_be_later_build(release: Schema, following: Schema, entries: Sequence[Entry], log: Log | None) -> bool:
    """Whether the job has keys that came with the next release, none that it dropped, and no log that refuses them."""
    gains = {entry.key: _rejections(release, entry, False) - _rejections(following, entry, False) for entry in entries}
    new = [key for key, gain in gains.items() if gain > 0]
    is_refused = any(f"--{key}" in text for text in _complaints(log) for key in new)
    return bool(new) and min(gains.values()) >= 0 and not is_refused


def dated_by_frames(versions: tuple[str, ...], log: Log | None) -> tuple[str, ...]:
    """In verl 0.3, TaskRunner took the place of main_task."""
    frames = (frame for failure in log.failures for frame in failure.frames) if log else ()
    if not any(frame.function == "main_task" and frame.file.endswith("verl/trainer/main_ppo.py") for frame in frames):
        return versions
    return tuple(version for version in versions if Version(version).release < (0, 3)) or versions


def blocks_plus(current: object, new: object) -> bool:
    """Whether Hydra refuses `+key=new` where the key holds this value."""
    return current not in (None, REQUIRED) and not isinstance(new, list | dict)


def _rejections(schema: Schema, entry: Entry, in_file: bool) -> int:
    tree, key = tree_of(schema), entry.key
    declared = key in schema.defaults and key not in schema.undeclared
    if entry.operation == "add" and schema.framework in HYDRA_TREES:
        if declared:
            return blocks_plus(schema.defaults[key], entry.value)
        return tree.first_unlisted(key).rpartition(".")[0] in schema.closed_sections and not tree.accepts(key)
    if declared and not (isinstance(entry.value, list) and schema.item_defaults):
        return 0
    if entry.operation == "set" and not in_file and schema.framework in HYDRA_TREES:
        return not tree.declares(key)
    return sum(not tree.accepts(inner) for inner, _ in tree.with_items(key, entry.value))


def with_prefix(known: Iterable[str], prefix: Version) -> tuple[str, ...]:
    """The releases that start with it, or failing that the development builds."""
    matching = [version for version in known if Version(version).release[: len(prefix.release)] == prefix.release]
    return tuple([version for version in matching if not Version(version).is_devrelease] or matching)


def around(known: Sequence[str], build: Version) -> tuple[str, ...]:
    """Where a development build may lie. Projects number one after the coming release or after the last."""
    base = Version(build.base_version)
    releases = [version for version in map(Version, known) if not version.is_devrelease]
    first = max((release for release in releases if Version(release.base_version) < base), default=Version(known[0]))
    last = min((release for release in releases if Version(release.base_version) > base), default=Version(known[-1]))
    return tuple(version for version in known if first <= Version(version) <= last)


def nearest(known: Sequence[str], wanted: Version) -> str:
    """The one before it, unless only a later one is of its release or of its minor series."""
    base = Version(wanted.base_version)
    same_release = [version for version in known if Version(Version(version).base_version) == base]
    same_series = [version for version in known if Version(version).release[:2] == wanted.release[:2]]
    related = same_release or same_series
    pool = [version for version in related if not Version(version).is_devrelease] or related or known
    return next((version for version in reversed(pool) if Version(version) <= wanted), pool[0])


def most_like(schemas: Mapping[str, Schema], own: Schema, declared: str) -> str:
    """The bundled version whose rules apply to a checkout. Forks and default branches often keep an old number."""

    def distance(version: str) -> tuple[int, bool, int]:
        defaults = schemas[version].defaults
        changed = sum(value != defaults.get(key, value) for key, value in own.defaults.items())
        return len(own.defaults.keys() ^ defaults.keys()), version != declared, changed

    return min(reversed(list(schemas)), key=distance)
