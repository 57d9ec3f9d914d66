"""What a release accepts."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

HYDRA_TREES = ("verl", "speco")  # their defaults are YAML, to which `+` and the user's own YAML may add any key
REQUIRED = "???"
COMPUTED = "${python:}"  # a default that only running the framework would give; reading it raises Unknown
ITEM = "*"  # in a key, any index of a list or any name of a mapping whose items are sections


class Schema(Struct, frozen=True):
    """An optional section appears in `defaults` twice: as None, and through its keys' own defaults."""

    framework: str
    version: str  # PEP 440; a default branch is the next release's `.dev0`
    variant: str = ""  # which tree, where a release has several
    defaults: dict[str, Any] = {}  # flat; interpolations unresolved; `???` is required
    types: dict[str, str] = {}  # as annotated: `int`, `float | None`, `list[str]`, `enum`, `section | None`
    choices: dict[str, tuple[Any, ...]] = {}  # the release rejects any other value
    open_sections: frozenset[str] = frozenset()  # these take any key
    item_defaults: dict[str, Any] = {}  # of keys inside items: `stages.*.mode`. The other tables spell them alike
    repeats: dict[str, str] = {}  # a section inside an item -> the section whose keys it takes
    documented_choices: dict[str, tuple[Any, ...]] = {}  # listed by the release, but not checked when it loads
    undeclared: frozenset[str] = frozenset()  # keys of `defaults` that Hydra's own YAML lacks, so that they need `+`
    closed_sections: frozenset[str] = frozenset()  # in a Hydra tree, built into a dataclass that takes no other key


class VersionChoice(Struct, frozen=True):
    candidates: tuple[str, ...]  # schema versions, oldest first
    how: str  # how that was decided, for the report
    stated: bool = False  # the schema is the user's own version, so an unknown key is an error
    label: str | None = None  # the user's version, where it is known but has no schema of its own
    own: bool = False  # the schema was read from the user's own copy
