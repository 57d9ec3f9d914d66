"""The type and default that a release has for a key."""

from __future__ import annotations

import re
from typing import Any

from rldoctor.analysis.keys.problem import (
    is_checked_at_load,
)
from rldoctor.errors import otherwise
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema.tree import tree_of
from rldoctor.frameworks.schema.types import REQUIRED

COUNT = re.compile(r"(size|_per_gpu|_length|_len|nodes?|_npus|\.n|samples_per_prompt|epochs)$")


def expected_type(job: Job, key: str) -> str:
    """As annotated, or else as the default shows it."""
    tree = tree_of(job.schema)
    pattern = tree.pattern(key)
    if annotation := job.schema.types.get(pattern):
        return annotation
    default = tree.leaves.get(pattern)
    if is_checked_at_load(job, key) or not isinstance(default, int | float | list):
        return ""
    return "float" if type(default) is int and not COUNT.search(key) else type(default).__name__


def resolved_value(job: Job, key: str, value: Any) -> Any:
    """`???` where an interpolation gives nothing that can be judged."""
    if not isinstance(value, str) or "${" not in value:
        return value
    return otherwise(lambda: job.settings.get(key), REQUIRED)


def default_of(job: Job, key: str) -> Any:
    tree = tree_of(job.schema)
    return tree.leaves.get(tree.pattern(key), REQUIRED)


def kind_of(annotation: str) -> str:
    return annotation.partition(" ")[0].partition("[")[0]
