"""Which versions of verl a script was likely written for, by its keys alone."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from rldoctor.evidence.config.entry import Entry
from rldoctor.frameworks.releases import satisfies
from rldoctor.frameworks.schema import fit
from rldoctor.frameworks.schema.tree import tree_of
from rldoctor.frameworks.schema.types import Schema
from rldoctor.frameworks.verl.trees import ROLLOUT

FORK_SPAN = 4  # a fork seldom follows upstream, so it lies among the first few versions that fit its keys
COPIED_FROM_DAPO = ("algorithm.filter_groups.", "data.gen_batch_size")  # into forks, long before verl had them


def of_fork(schemas: Mapping[str, Schema], entries: Sequence[Entry]) -> tuple[str, ...]:
    """Empty unless several overrides have names that no version knows."""
    written = [entry for entry in entries if entry.origin.kind == "argument" and entry.operation == "set"]
    if not _have_foreign_names(schemas, written):
        return ()
    versions = fit.best_for_keys(schemas, [entry for entry in entries if not entry.key.startswith(COPIED_FROM_DAPO)])
    values = {entry.key: entry.value for entry in written}
    if values.get(f"{ROLLOUT}.enforce_eager") is False and values.get(f"{ROLLOUT}.free_cache_engine") is False:
        # CUDA graphs once needed this pair; from 0.5 it keeps the engine from sleeping.
        versions = tuple(version for version in versions if satisfies(version, "<0.5")) or versions
    return versions[:FORK_SPAN]


def before_per_gpu_sizes(candidates: tuple[str, ...], entries: Sequence[Entry], early: str) -> tuple[str, ...]:
    """Of `early` verl, the builds before 0.2 for a script with their micro-batch keys alone, as their forks have."""
    names = [entry.key for entry in entries if "micro_batch_size" in entry.key and entry.value is not None]
    is_old = len(names) > 1 and not any(name.endswith("_per_gpu") for name in names)
    older = tuple(version for version in candidates if satisfies(version, "<0.2"))
    return older if is_old and older and satisfies(candidates[-1], early) else candidates


def _have_foreign_names(schemas: Mapping[str, Schema], entries: Sequence[Entry]) -> bool:
    keys = {entry.key for entry in entries}
    for schema in reversed(list(schemas.values())):
        keys = {key for key in keys if not tree_of(schema).accepts(key)}
        if len(keys) < fit.FORK_KEYS:
            return False
    trees = [tree_of(schema) for schema in schemas.values()]
    foreign = [key for key in keys if not any(key.rpartition(".")[2] in tree.by_name for tree in trees)]
    return len(foreign) >= fit.FORK_KEYS
