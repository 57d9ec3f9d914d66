"""The settings that a failure can be blamed on."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from rldoctor.errors import NotApplicable, Unknown, otherwise
from rldoctor.evidence.config.entry import ancestors
from rldoctor.evidence.config.overrides import spell_value
from rldoctor.evidence.redact import is_secret

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_SWITCHES = ("enable", "enabled")
_BACKENDS = ("megatron", "veomni", "torchtitan", "sglang", "vllm", "trtllm")


class Suspect(NamedTuple):
    key: str
    value: Any  # an ellipsis where it is unknown
    why: str

    def __str__(self) -> str:
        setting = self.key if self.value is ... else f"{self.key}={spell_value(self.value)[:60]}"
        return f"{setting} ({self.why})"


class Candidates:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.values: dict[str, Any] = {}
        for key in dict.fromkeys([*job.settings.given, *job.schema.defaults]):
            with suppress(Unknown, NotApplicable):
                value = job.settings.get(key)
                if not is_secret(key) and (value is None or isinstance(value, str | int | float | list)):
                    self.values[key] = value
        self._absent: set[str] = set()
        with suppress(Unknown, NotApplicable):
            self._absent |= {role.name for role in (job.ref, job.critic) if not role.present}
            self._absent |= set(_BACKENDS) - {job.actor.backend, job.rollout.backend}

    def is_written(self, key: str) -> bool:
        return otherwise(lambda: self.job.settings.is_given(key), False)

    def is_changed(self, key: str) -> bool:
        """Written by the user, other than the default, and in use."""
        return self.is_written(key) and self.values[key] != self.job.schema.defaults.get(key) and self.is_in_use(key)

    def is_in_use(self, key: str) -> bool:
        """Not in a section that is switched off, or that is for a role or backend which the job lacks."""
        switches = (f"{section}.{name}" for section in ancestors(key) for name in _SWITCHES)
        is_off = any(not self.values.get(switch, True) for switch in switches if switch != key)
        return not is_off and self._absent.isdisjoint(key.split(".")[:-1])

    def suspect(self, key: str, why: str) -> Suspect:
        """A default that only refers to another key blames that key."""
        value = self.values[key]
        if not self.is_written(key):
            with self.job.settings.recording() as reads:
                self.job.settings.get(key)
            key = next(each for each in reversed(reads) if each == key or self.values.get(each, ...) == value)
        return Suspect(key, value, why)

    def of_concepts(self, concepts: str, why: str) -> Iterator[Suspect]:
        for concept in concepts.split():
            with suppress(Unknown, NotApplicable):
                key = self.job.key(concept)
                if self.job.settings.incomplete and key not in self.values:
                    yield Suspect(key, ..., why)
                elif self.job.value(concept) is not None and key in self.values and self.is_in_use(key):
                    yield self.suspect(key, why)
