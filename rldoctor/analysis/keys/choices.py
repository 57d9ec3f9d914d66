"""Values outside a key's choices."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from rldoctor.analysis.keys.expected import default_of, expected_type, kind_of, resolved_value
from rldoctor.analysis.keys.problem import (
    Problem,
    Remedy,
    Severity,
    holder,
    is_checked_at_load,
    is_read,
    runs_own_code,
    setting,
    shown,
    written_values,
)
from rldoctor.analysis.keys.unknown import runs_fork
from rldoctor.analysis.words import listed
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema.tree import tree_of
from rldoctor.frameworks.schema.types import HYDRA_TREES, REQUIRED

_REGISTRY = re.compile(
    r"estimator|loss_mode|loss_type|manager|algorithm_type|_fn$|_type$|_mode$|rollout\.name|strategy"
)


def invalid_choices(job: Job) -> list[Problem]:
    schema, tree, own = job.schema, tree_of(job.schema), job.framework.choices(job)
    problems = []
    for key, value, _ in written_values(job):
        pattern = tree.pattern(key)
        choices = own.get(key) or own.get(pattern) or schema.choices.get(pattern)
        documented = schema.documented_choices.get(pattern)
        if not (choices or documented) or (job.case.log and job.case.log.steps):
            continue
        value = resolved_value(job, key, value)
        if _is_among(job, key, value, choices or documented or ()) or not is_read(job, key):
            continue
        enforced = bool(choices) and _is_whole_list(job, key, value, choices or (), key not in own or bool(documented))
        problem = invalid_choice(job, key, value, choices or documented or (), "error" if enforced else "warning")
        if not (enforced or problem.safe) and _REGISTRY.search(key) and _may_register_more(job):
            continue
        if choices or problem.safe or job.framework.name not in HYDRA_TREES:  # verl's lists can be added to at run time
            problems.append(problem)
    return problems


def invalid_choice(job: Job, key: str, value: Any, choices: Sequence[Any], severity: Severity) -> Problem:
    from rldoctor.analysis.keys.spelling import by_likeness, is_slip

    if isinstance(value, list):
        kept = [item for item in value if item in choices]
        wrong = next(item for item in value if item not in choices)
    else:
        kept, wrong = None, value
    by_text = {"null" if choice is None else str(choice): choice for choice in choices}
    text = {"None": "null", "False": "off", "True": "on"}.get(str(wrong), str(wrong))
    near = [name for score, name in by_likeness(text, by_text, 0.3) if score >= 0.7 or name in text or text in name]
    slips = [name for name in near if is_slip(text, name)]
    default = default_of(job, key)
    others = [by_text[name] for name in near] + [default] * (default in choices) + list(choices)

    def remedies(values: Sequence[Any]) -> tuple[Remedy, ...]:
        return tuple(setting(key, new if kept is None else [*kept, new]) for new in dict.fromkeys(values))

    title = f"{key} cannot be {shown(key, wrong)}" + (f": did you mean {near[0]}?" if near else "")
    safe = remedies([by_text[slips[0]]] if len(slips) == 1 else [])
    detail = f"It takes {listed(by_text, 13).replace(' and ', ' or ')}." if choices else ""
    return Problem((key, *holder(job, key)), severity, title, detail, safe, () if safe else remedies(others))


def _may_register_more(job: Job) -> bool:
    """A job that only its keys date before verl 0.2 runs a fork too."""
    return runs_fork(job) or (
        not job.choice.stated and job.runs("verl", "<0.2") and job.version == job.choice.candidates[-1]
    )


def _is_among(job: Job, key: str, value: Any, choices: Sequence[Any]) -> bool:
    if value == REQUIRED or value == default_of(job, key) or hasattr(value, "items"):
        return True
    kind = kind_of(expected_type(job, key))
    if isinstance(value, list):
        return kind != "list" or all(item in choices for item in value)
    if kind == "enum":
        return not isinstance(value, str) or value in choices or value.lower() in choices
    if value is None and is_checked_at_load(job, key) and not expected_type(job, key).endswith("None"):
        return True  # a fault of type
    return value in choices or (value is not None and str(value) in map(str, filter(None, choices)))


def _is_whole_list(job: Job, key: str, value: Any, choices: Sequence[Any], from_schema: bool) -> bool:
    """Forks and recipes register their own estimators and losses, but none under a slip of the fingers."""
    from rldoctor.analysis.keys.spelling import is_slip

    is_release = bool(job.case.context.framework_version) and not job.case.context.source
    if not _REGISTRY.search(key) or ((is_release or (from_schema and job.choice.stated)) and not runs_own_code(job)):
        return True
    return any(is_slip(str(value), str(choice)) for choice in choices)
