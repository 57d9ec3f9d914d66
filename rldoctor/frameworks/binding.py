"""How a concept is tied to a framework's keys."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from msgspec import Struct


class Change(Struct, frozen=True):
    key: str
    new: Any = None
    action: Literal["set", "remove", "rename"] = "set"  # `new` of a rename is the new key; the same key mends its `+`
    env: bool = False  # the key is an environment variable


def last_by_key(changes: Iterable[Change]) -> list[Change]:
    """The last change of each key, in the order in which the keys first came."""
    return list({change.key: change for change in changes}.values())


class Derived(NamedTuple):
    """A computed concept. Its setter may change several keys, or refuse by raising NotApplicable."""

    get: Callable[[], Any]
    set: Callable[[Any], Sequence[Change]] | None = None
    key: str | None = None  # the key to name when the concept is mentioned


Binding = str | Derived  # a key whose value is the concept's, or a computation


def constant(value: Any) -> Derived:
    return Derived(lambda: value)


def of_role(role: str, bindings: Mapping[str, Binding]) -> dict[str, Binding]:
    return {f"{role}.{concept}": binding for concept, binding in bindings.items()}
