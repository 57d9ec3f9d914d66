"""A fault in how a key or value is written, and how each framework treats such faults."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from msgspec import Struct

from rldoctor.analysis.words import listed
from rldoctor.errors import otherwise
from rldoctor.evidence.config.entry import Entry, ancestors
from rldoctor.evidence.config.overrides import spell_value
from rldoctor.evidence.redact import REDACTED, is_secret
from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema.store import history
from rldoctor.frameworks.schema.tree import tree_of
from rldoctor.frameworks.schema.types import HYDRA_TREES

Severity = Literal["error", "warning", "note"]
TYPED = ("easyr1", "areal", "trinity")  # merged into dataclasses, so OmegaConf checks every key and type at start-up
MAX_SHOWN = 60
_ROLE_SECTIONS = {"critic.": "critic", "actor_rollout_ref.ref.": "ref", "reward_model.": "reward"}


class Remedy(Struct, frozen=True):
    title: str
    changes: tuple[Any, ...]  # Changes and Splices


class Problem(Struct, frozen=True):
    """`safe` remedies give what the user plainly meant; `guesses` and `last_resort` may change the training."""

    keys: tuple[str, ...]  # as written, and then as meant
    severity: Severity
    title: str
    detail: str = ""
    safe: tuple[Remedy, ...] = ()
    guesses: tuple[Remedy, ...] = ()
    last_resort: tuple[Remedy, ...] = ()

    @property
    def key(self) -> str:
        return self.keys[0]


def setting(key: str, value: Any) -> Remedy:
    return Remedy(f"Set {key} to {shown(key, value)}", (Change(key, value),))


def setting_all(values: Mapping[str, Any]) -> Remedy:
    return Remedy("Set " + " and ".join(f"{key}={shown(key, value)}" for key, value in values.items()), changes(values))


def changes(values: Mapping[str, Any]) -> tuple[Change, ...]:
    return tuple(Change(key, value) for key, value in values.items())


def removal(*keys: str) -> Remedy:
    return Remedy(f"Remove {listed(keys)}", tuple(Change(key, action="remove") for key in keys))


def no_effect(key: str, why: str, cure: Remedy | None = None, severity: Severity = "warning") -> Problem:
    keys = (key, *(change.key for change in (cure.changes if cure else ())))
    return Problem(keys, severity, f"{key} has no effect", why, (), (cure,) if cure else (), (removal(key),))


def shown(key: str, value: Any) -> str:
    text = REDACTED if is_secret(key.rpartition(".")[2]) else spell_value(value)
    return text if len(text) <= MAX_SHOWN else text[:MAX_SHOWN] + "..."


def release(job: Job) -> str:
    """The framework and its version, where there is just one."""
    if len(job.choice.candidates) > 1 or not job.framework.name:
        return job.framework.title if job.framework.name else "the framework"
    return f"{job.framework.title} {job.choice.label if job.choice.stated and job.choice.label else job.version}"


def is_hydras_own(key: str) -> bool:
    return key.partition(".")[0] in ("hydra", "defaults") or "@" in key or "/" in key


def settings_in(job: Job, entry: Entry) -> list[tuple[str, Any]]:
    """An entry and those inside it, but for the ones that are entries too, as those of Trinity's main stage are."""
    if not isinstance(entry.value, list):
        return [(entry.key, entry.value)]
    lifted = tuple(f"{key}." for other in job.given.entries if other is not entry and (key := other.origin.key_in_file))
    inside = tree_of(job.schema).with_items(entry.key, entry.value)
    return [(key, value) for key, value in inside if key == entry.key or not f"{key}.".startswith(lifted)]


def written_values(job: Job) -> Iterator[tuple[str, Any, Entry]]:
    """Each readable value that takes effect."""
    for entry in job.settings.given.values():
        if not entry.unknown and entry.operation != "delete":
            yield from ((key, value, entry) for key, value in settings_in(job, entry))


def holder(job: Job, key: str) -> list[str]:
    """The list that a key lies in."""
    return [section for section in ancestors(key) if section in job.settings.given]


def is_checked_at_load(job: Job, key: str) -> bool:
    return job.framework.name in TYPED and job.schema.open_sections.isdisjoint(ancestors(key))


def is_read(job: Job, key: str) -> bool:
    """Whether the job has the role that a key belongs to. verl never looks at the settings of an absent one."""
    role = next((name for prefix, name in _ROLE_SECTIONS.items() if key.removeprefix("reward.").startswith(prefix)), "")
    if not role or job.framework.name not in HYDRA_TREES:
        return True
    return otherwise(lambda: bool(getattr(job, role).present), False)


def runs_own_code(job: Job) -> bool:
    """Whether the entry point is a recipe or the user's own, which may read keys that the framework does not."""
    entry = job.case.launch.entry if job.case.launch else job.case.log and job.case.log.entry
    stock = ("verl.trainer.main_ppo", "verl_speco.main", "openrlhf.cli.train_ppo_ray")
    return job.framework.name in (*HYDRA_TREES, "openrlhf") and bool(entry) and entry not in stock


def has_own_config_class(job: Job) -> bool:
    """Whether an AReaL config has a top-level key that no release has, which its script must then define."""
    if job.framework.name != "areal":
        return False
    trees = [tree_of(schema) for schema in history("areal").values()]
    names = {key.partition(".")[0] for key in job.settings.given if key not in job.schema.defaults}
    return any(not is_hydras_own(name) and not any(tree.lists(name) for tree in reversed(trees)) for name in names)


def has_started(job: Job) -> bool:
    """Whether the log shows that the framework accepted the config."""
    log = job.case.log
    return bool(log and (log.config or log.steps or log.step_reached))


def is_retired(job: Job, key: str) -> bool:
    """Dropped from the YAML, although a dataclass still has a field of that name."""
    return key in job.schema.undeclared and key in job.framework.renames
