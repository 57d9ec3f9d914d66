"""Faults in how keys and values are written. Each check gives Problems, which carry their own remedies."""

from __future__ import annotations

from rldoctor.analysis.keys.choices import invalid_choices
from rldoctor.analysis.keys.problem import Problem, changes, holder
from rldoctor.analysis.keys.required import missing_keys
from rldoctor.analysis.keys.signs import missing_plus, needless_plus
from rldoctor.analysis.keys.syntax import broken_interpolations, malformed_overrides
from rldoctor.analysis.keys.unknown import foreign_keys, fork_keys, ignored_keys, rejected_keys, runs_fork
from rldoctor.analysis.keys.values import wrong_types
from rldoctor.errors import Unknown
from rldoctor.frameworks.job import Job

__all__ = [
    "broken_interpolations",
    "changes",
    "foreign_keys",
    "fork_keys",
    "holder",
    "ignored_keys",
    "invalid_choices",
    "items",
    "malformed_overrides",
    "missing_keys",
    "missing_plus",
    "needless_plus",
    "rejected_keys",
    "runs_fork",
    "wrong_types",
]


def items(job: Job, problems: list[Problem]) -> list[Problem | None]:
    """For a playbook's `each`. With a log there is one more, None, for a fault that the log alone shows."""
    if job.given.incomplete and not problems:
        raise Unknown(job.given.incomplete)
    return [*problems, None] if job.case.log else [*problems]
