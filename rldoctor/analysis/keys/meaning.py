"""What the user meant by a key that the release lacks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from rldoctor.analysis.keys.spelling import CLOSE, FAINT, SAME, by_likeness, likeness
from rldoctor.analysis.words import version_runs
from rldoctor.errors import NotApplicable, Unknown
from rldoctor.evidence.config.entry import is_within
from rldoctor.frameworks.base import Given
from rldoctor.frameworks.detect import FRAMEWORKS, load_framework
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema import store
from rldoctor.frameworks.schema.tree import KeyTree, join, tree_of
from rldoctor.frameworks.schema.types import ITEM, Schema

Cause = Literal["variant", "version", "misspelt", "misplaced", "foreign", "unknown"]
ROLES = frozenset(("actor", "ref", "critic", "rollout", "reward", "reward_model", "teacher", "distillation"))
MAX_RENAMES = 6
_remembered = lru_cache(maxsize=2048)  # each version and each fix that is tried asks about the same keys
_alike = _remembered(by_likeness)


class Meaning(NamedTuple):
    cause: Cause
    key: str | None = None  # what to write in its place
    sure: bool = False
    home: str = ""  # the versions, variant or framework that has the key


def meaning_of(job: Job, key: str, *, guess: bool) -> Meaning:
    """Without `guess` it may be a fork's key, so only close likenesses count."""
    tree = tree_of(job.schema)
    if variant := _other_variant(job, key, guess):
        return Meaning("variant", home=variant)
    versions = _versions_with(job.framework.name, job.schema.variant, key)
    renamed, successor = _follow(job.framework.renames, key, tree)
    if renamed:
        return Meaning("version", successor, sure=True, home=versions)
    if place := _open_place(job, key):
        return Meaning("misplaced", place, sure=True)
    respellings, moves = list(_respellings(job, key, guess)), list(_moves(job, key))
    near = [*respellings, *moves] if any(meant.sure for meant in respellings) else [*moves, *respellings]
    if versions:
        successors = (
            meant.key
            for meant in near
            if (_is_related(key, meant) if meant in moves else _replaced(job, key, str(meant.key)))
        )
        return Meaning("version", next(successors, None), home=versions)
    if sure := next((meant for meant in near if meant.sure), None):
        return sure
    if not guess:
        return Meaning("unknown")
    foreign = _foreign(job, key, whole=bool(moves))
    if foreign and (foreign.key or not near):
        return foreign
    return next(iter(near), None) or _free_place(tree, key) or _moved_and_misspelt(tree, key)


def _open_place(job: Job, key: str) -> str | None:
    """Where an argument of another library goes, in a section that passes anything on to it."""
    name = key.rpartition(".")[2]
    sections = (section for section, names in job.framework.passed_on.items() if name in names)
    places = (f"{section}.{name}" for section in sections if job.settings.has(section))
    return next((place for place in places if place != key and not tree_of(job.schema).by_name.get(name)), None)


def _other_variant(job: Job, key: str, guess: bool) -> str:
    name, path, wrong = job.framework.name, key.split("."), tree_of(job.schema).first_unlisted(key)
    likely = [variant for variant in store.variants(name) if not variant or variant in path]
    others = [variant for variant in store.variants(name) if guess and "-" not in variant]
    for variant in dict.fromkeys(likely + sorted(others, key=lambda variant: variant != "megatron")):
        schema = store.history(name, variant).get(job.version) if variant != job.schema.variant else None
        own = store.history(name, job.schema.variant).get(job.version)
        if schema and own and tree_of(schema).declares(wrong) and not tree_of(own).lists(wrong):
            return variant or "FSDP"
    return ""


@_remembered
def _versions_with(name: str, variant: str, key: str) -> str:
    history = store.history(name, variant)
    return version_runs(list(history), [version for version, schema in history.items() if tree_of(schema).lists(key)])


def _follow(renames: Mapping[str, str | None], key: str, tree: KeyTree) -> tuple[bool, str | None]:
    """Whether the framework's table knows the key, and its name in this release, which may be an older one."""
    backwards = {new: old for old, new in renames.items() if new}
    for table in (renames, backwards):
        current = key
        for _ in range(MAX_RENAMES):
            old = max((name for name in table if is_within(current, name)), key=len, default=None)
            if old is None:
                break
            if table[old] is None:
                return True, None
            current = f"{table[old]}{current[len(old) :]}"
            if tree.accepts(current):
                return True, current
    return False, None


def _is_related(key: str, moved: Meaning) -> bool:
    """A plain word such as `enable` names different things in unrelated sections."""
    *sections, name = key.split(".")
    return moved.sure or "_" in name or not set(sections).isdisjoint(str(moved.key).split("."))


def _replaced(job: Job, old: str, new: str) -> bool:
    """A successor never stood beside the key that it replaced."""
    trees = map(tree_of, store.history(job.framework.name, job.schema.variant).values())
    return not any(tree.lists(old) and tree.lists(new) for tree in trees)


def _respellings(job: Job, key: str, guess: bool) -> Iterator[Meaning]:
    """A key that stands beside the one it resembles is more likely a fork's than a slip."""
    tree = tree_of(job.schema)
    wrong = tree.first_unlisted(key)
    section, _, name = wrong.rpartition(".")
    alike = list(_alike(name, tuple(tree.children.get(tree.pattern(section), ())), FAINT if guess else CLOSE))
    alike.sort(key=lambda pair: (pair[0] < SAME, pair[0] < CLOSE or not _is_common(job, join(section, pair[1]))))
    for score, sibling in alike:
        meant = join(section, sibling) + key[len(wrong) :]
        if sibling != ITEM and tree.accepts(meant) and _same_kind(job, key, meant):
            yield Meaning("misspelt", meant, sure=score >= CLOSE and (score >= SAME or meant not in job.settings.given))


def _is_common(job: Job, key: str) -> bool:
    """The keys behind the concepts are the ones that people set."""
    return any(key == (binding if isinstance(binding, str) else binding.key) for binding in job.bindings.values())


def _same_kind(job: Job, key: str, meant: str) -> bool:
    tree, entry = tree_of(job.schema), job.settings.given.get(key)
    switch = key.rpartition(".")[2].startswith("use_") and not meant.rpartition(".")[2].startswith("use_")
    if switch and entry and isinstance(entry.value, bool) and not isinstance(job.schema.defaults.get(meant), bool):
        return False  # `use_x` turns on what `x` sets
    return not tree.is_section(tree.pattern(meant)) or (entry is not None and entry.value in (None, {}))


def _moves(job: Job, key: str) -> Iterator[Meaning]:
    """The same name elsewhere, nearest first. It is sure where no other place is as near, and the role stays."""
    tree, path = tree_of(job.schema), key.split(".")
    places = _places(tree, key, path[-1:])
    ranked = sorted(((_nearness(job, path, place), place) for place in places), reverse=True, key=lambda pair: pair[0])
    for position, (nearness, place) in enumerate(ranked):
        alone = position == 0 and (len(ranked) == 1 or ranked[1][0] < nearness)
        is_compound = "_" in path[-1].strip("_")
        keeps_role = ROLES & set(path) <= set(place.split(".")) or (len(ranked) == 1 and is_compound) or nearness[3] > 0
        is_telling = is_compound or (tree.first_unlisted(key) == key and path[-1] != "_target_")
        yield Meaning("misplaced", place, sure=alone and keeps_role and is_telling and place not in job.settings.given)


def _places(tree: KeyTree, key: str, names: list[str]) -> list[str]:
    """The keys that end in one of the names. A key in an item of a list stays in that item."""
    item = re.match(r".*\.\d+\.", key)
    prefix, pattern = (item[0], tree.pattern(item[0][:-1]) + ".") if item else ("", "")
    inside = (
        known.removeprefix(pattern)
        for name in names
        for known in tree.by_name.get(name, ())
        if known.startswith(pattern)
    )
    return [prefix + rest for rest in inside if ITEM not in rest]


def _nearness(job: Job, path: list[str], place: str) -> tuple[int, ...]:
    other = place.split(".")
    shared = len(set(path[:-1]) & set(other[:-1]))
    changes_role = bool(ROLES & set(other) - {"actor", "rollout"} - set(path))
    is_declared = place not in job.schema.undeclared
    same_roles = len(ROLES & set(path) & set(other))
    return not changes_role, same_roles, _is_common(job, place), shared, is_declared, -len(other)


@_remembered
def _free_place(tree: KeyTree, key: str) -> Meaning | None:
    """A key that another version declares in a section which this one leaves open, such as an engine's arguments."""
    section, _, name = key.rpartition(".")
    schemas = store.history(tree.schema.framework, tree.schema.variant).values()
    places = (known for schema in schemas for known in schema.defaults if known.endswith(f".{name}"))
    place = next((known for known in places if known.startswith(section) and tree.is_free(known)), None)
    return Meaning("misplaced", place) if place else None


@_remembered
def _moved_and_misspelt(tree: KeyTree, key: str) -> Meaning:
    path = key.split(".")
    if tree.first_unlisted(key) != key:
        return Meaning("unknown")
    close = [name for _, name in by_likeness(path[-1], tree.by_name, CLOSE)]
    best = max(_places(tree, key, close), key=lambda place: likeness(key, place), default=None)
    return Meaning("misplaced" if best else "unknown", best)


def _foreign(job: Job, key: str, *, whole: bool) -> Meaning | None:
    """Another framework's key, or unless `whole` its last name. The key of the same concept here is the one meant."""
    found = None
    for name in sorted(set(FRAMEWORKS) - {job.framework.name, "speco"}, key=lambda name: (name != "verl", name)):
        schemas = list(store.history(name).values())
        known, namesakes = schemas[-1].defaults, tree_of(schemas[-1]).by_name.get(key.rpartition(".")[2], ())
        if key not in known and (whole or not any(_ends_alike(key, other) for other in namesakes)):
            continue
        title = load_framework(name).title
        if meant := next(_through_concepts(job, key, schemas[-1]), None):
            return Meaning("foreign", meant, home=title)
        found = found or (Meaning("foreign", home=title) if key in known else None)
    return found


def _through_concepts(job: Job, key: str, schema: Schema) -> Iterator[str]:
    framework = load_framework(schema.framework)
    other = Job(job.case, job.files, framework, Given(), job.choice, lambda _: schema, schema.version)
    pairs = []
    for concept in other.bindings.keys() & job.bindings.keys():
        try:
            pairs.append((other.key(concept), job.key(concept)))
        except (NotApplicable, Unknown):
            continue
    pairs = [(theirs, ours) for theirs, ours in pairs if _ends_alike(key, theirs) and tree_of(job.schema).lists(ours)]
    yield from (
        ours for _, ours in sorted(pairs, key=lambda pair: (-likeness(key, pair[0]), ".actor." not in pair[1], pair))
    )


def _ends_alike(key: str, other: str) -> bool:
    name = key.rpartition(".")[2]
    return key == other or ("_" in name and name == other.rpartition(".")[2])
