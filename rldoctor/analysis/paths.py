"""Paths of models and data that are wrong on their face, on any machine."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from rldoctor.errors import NotApplicable, Unknown

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

DATA = ("data.train", "data.validation")
MODELS = ("actor.model_path", "critic.model_path", "reward.model_path")


def _of(job: Job, concepts: tuple[str, ...]) -> Iterator[tuple[str, Any]]:
    """Each key with its value. A path that cannot be read says nothing about the others."""
    for concept in concepts:
        role = concept.partition(".")[0]
        with suppress(NotApplicable, Unknown):
            if role == "data" or getattr(job, role).present:
                yield job.key(concept), job.settings.get(job.key(concept))


def _items(value: Any) -> list[str]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]


def data_ending(job: Job, *endings: str) -> list[str]:
    """The data keys that hold a path with one of these endings."""
    return [key for key, value in _of(job, DATA) if any(item.endswith(endings) for item in _items(value))]


def without_slashes(job: Job) -> dict[str, Any]:
    """The paths that end in a slash, without it."""
    return {
        key: [item.rstrip("/") for item in _items(value)] if isinstance(value, list) else value.rstrip("/")
        for key, value in _of(job, (*MODELS, *DATA))
        if key in job.settings.given and any(item.endswith("/") and item.strip("/") for item in _items(value))
        if "${" not in str(job.settings.given[key].value)
    }


def placeholders(job: Job) -> list[str]:
    """Keys left at verl's sample paths under the home folder. The critic's has a playbook of its own."""
    return [
        key
        for key, value in _of(job, (*DATA, "actor.model_path", "reward.model_path"))
        if value is None or (key not in job.settings.given and str(value).startswith("~/"))
    ]


def data_named_in(job: Job, text: str) -> list[str]:
    """The data keys whose path a message quotes; all of them where it quotes none."""
    named = [key for key, value in _of(job, DATA) if any(item.lstrip("~.") in text for item in _items(value) if item)]
    return named or [job.key(concept) for concept in DATA if concept in job.bindings]


def local_splits(job: Job) -> dict[str, str]:
    """Data files that EasyR1 is asked for a split of, other than `train`, with the file alone."""
    parts = {key: value.partition("@") for key, value in _of(job, DATA) if isinstance(value, str)}
    return {
        key: path
        for key, (path, _, split) in parts.items()
        if split and not split.startswith("train") and path.endswith((".parquet", ".json", ".jsonl", ".csv"))
    }
