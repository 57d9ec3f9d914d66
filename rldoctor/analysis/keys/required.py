"""Keys that have no default."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from rldoctor.analysis.keys.problem import (
    Problem,
    Remedy,
    Severity,
    has_own_config_class,
    has_started,
    runs_own_code,
    setting,
    written_values,
)
from rldoctor.analysis.words import listed
from rldoctor.errors import NotApplicable, Unknown, otherwise
from rldoctor.evidence.config.entry import ancestors
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema.tree import tree_of
from rldoctor.frameworks.schema.types import HYDRA_TREES, ITEM, REQUIRED

MOST_FORGOTTEN = 8  # a config that lacks more is more likely an excerpt than the whole
BACKENDS = (
    "actor.backend",
    "ref.backend",
    "critic.backend",
    "rollout.backend",
)  # the playbook backend-missing has these


def missing_keys(job: Job) -> list[Problem]:
    if job.given.incomplete:
        raise Unknown(job.given.incomplete)
    given = job.settings.given
    keys = [key for key, default in job.schema.defaults.items() if default == REQUIRED and key not in given]
    keys += [key for key, entry in given.items() if entry.value == REQUIRED and entry.origin.kind != "log"]
    if job.framework.name in HYDRA_TREES:  # these raise only when code reads the key
        keys = [key for key in keys if key in _keys_in_use(job)]
    keys = [key for key in keys if not (job.framework.name == "areal" and key in BACKENDS)]
    missing = [key for key in keys if _is_missing(job, key)] + list(_missing_in_items(job))
    is_pasted = any(entry.origin.kind == "paste" for entry in job.given.entries)
    if not missing or is_pasted or has_started(job):  # then the config at hand is an excerpt
        return []
    has_own_class = has_own_config_class(job) or (runs_own_code(job) and not job.choice.stated)
    severity: Severity = "warning" if has_own_class or len(missing) > MOST_FORGOTTEN else "error"
    each_severity: Severity = "note" if _has_unseen_config(job) else severity
    problems = [missing_key(job, key, each_severity) for key in missing]
    routine = [problem for problem in problems if problem.safe]
    if len(routine) < 2:
        return problems
    filled = tuple(problem.key for problem in routine)
    fill_in = Remedy("Fill them in", tuple(change for each in routine for change in each.safe[0].changes))
    together = Problem(filled, severity, f"{listed(filled)} are required and have no value", safe=(fill_in,))
    return [together, *(problem for problem in problems if not problem.safe)]


def missing_key(job: Job, key: str, severity: Severity) -> Problem:
    name = key.rpartition(".")[2]
    shared = "cluster.fileroot" if name == "fileroot" else name
    follows = job.framework.name == "areal" and shared != key and job.settings.has(shared)
    label = "run" if name in ("experiment_name", "trial_name", "stage_name") else None
    value = f"${{{shared}}}" if follows else label
    safe = (setting(key, value),) if value else ()
    guesses = () if safe else tuple(setting(key, value) for value in _likely_values(job, key))
    return Problem((key,), severity, f"{key} is required and has no value", safe=safe, guesses=guesses)


def _has_unseen_config(job: Job) -> bool:
    """An entry's own config, which is not at hand, may give the missing keys their values."""
    if job.framework.name not in HYDRA_TREES:
        return False
    from rldoctor.frameworks.verl.gather import UNSEEN_ENTRY

    return UNSEEN_ENTRY in job.given.notes


def _is_missing(job: Job, key: str) -> bool:
    """Not in an optional section that the job leaves out."""
    for section in ancestors(key):
        if job.schema.defaults.get(section, REQUIRED) is None and not job.settings.is_given(section):
            return False
    return bool(otherwise(lambda: job.settings.get(key), None) == REQUIRED)


def _keys_in_use(job: Job) -> Iterator[str]:
    for concept in ("rollout.backend", "actor.backend", "actor.model_path", "data.train"):
        with suppress(NotApplicable, Unknown):
            yield job.key(concept)


def _missing_in_items(job: Job) -> Iterator[str]:
    required = [key.rpartition(f".{ITEM}.") for key, value in job.schema.item_defaults.items() if value == REQUIRED]
    if not required:
        return
    for key, value, _ in written_values(job):
        if not isinstance(value, list):
            continue
        names = [name for holder, _, name in required if holder == tree_of(job.schema).pattern(key) and "." not in name]
        for index, item in enumerate(value):
            yield from (f"{key}.{index}.{name}" for name in names if isinstance(item, dict) and name not in item)


def _likely_values(job: Job, key: str) -> list[object]:
    if key.endswith("_dataset.type"):
        return ["rl"]
    choices = job.framework.choices(job).get(key) or job.schema.choices.get(key, ())
    return ["vllm"] if key.endswith("rollout.name") else list(choices)
