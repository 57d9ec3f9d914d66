"""A job's effective config: a flat map of what the user gave, over the release's defaults."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from rldoctor.errors import NotApplicable, Unknown
from rldoctor.evidence.config.entry import Entry, Origin, ancestors
from rldoctor.frameworks.interpolation import BrokenInterpolation, Interpolator
from rldoctor.frameworks.scalars import conform
from rldoctor.frameworks.schema.types import Schema

MAX_REFERENCE_DEPTH = 40
_DEFAULT = Origin("default")


class Settings:
    """`get` raises NotApplicable for a key that does not exist, and Unknown for a value that could not be read."""

    def __init__(
        self, schema: Schema, entries: Iterable[Entry], env: Mapping[str, str | None], incomplete: str | None = None
    ) -> None:
        self.schema = schema
        self.entries = tuple(entries)
        self.env = env
        self.incomplete = incomplete  # set where the entries are not all there is, so that no default can be trusted
        self.given: dict[str, Entry] = {}
        self._given_sections: set[str] = set()
        self._default_sections = _sections(tuple(schema.defaults))
        for entry in self.entries:
            self._apply(entry)
        self._interpolator = Interpolator(self.get, env)
        self._resolved: dict[str, tuple[Any, tuple[str, ...]]] = {}
        self._resolving: list[str] = []
        self._reads: list[str] = []
        self._recorders = 0

    def get(self, key: str) -> Any:
        if key not in self._resolved:
            with self.recording() as reads:
                value = self._resolve(key)
            self._resolved[key] = (value, (key, *dict.fromkeys(reads)))
        value, keys = self._resolved[key]
        self.note_reads(keys)
        return value

    def get_or(self, key: str, default: Any = None) -> Any:
        """For a key that some releases lack. An unreadable value still raises."""
        try:
            return self.get(key)
        except NotApplicable:
            return default

    def has(self, key: str) -> bool:
        """Whether the key exists, in the schema or because the user wrote it."""
        if entry := self.given.get(key):
            return entry.operation != "delete"
        return key in self.schema.defaults or key in self._given_sections or key in self._default_sections

    def is_given(self, key: str) -> bool:
        """Whether the user wrote it. A printed config or a recipe's own holds every key, so only changes count."""
        self.note_reads((key,))
        if entry := self.given.get(key):
            if entry.origin.kind in ("log", "default") and entry.value == self.schema.defaults.get(key, ...):
                return False
            return entry.operation != "delete"
        if key in self._given_sections:
            return True
        if self.incomplete:
            raise Unknown(self.incomplete)
        return False

    def origin(self, key: str) -> Origin:
        entry = self.given.get(key) or self._given_ancestor(key)
        return entry.origin if entry else _DEFAULT

    def leaves(self) -> list[str]:
        keys = dict.fromkeys([*self.schema.defaults, *self.given])
        sections = self._given_sections | self._default_sections
        return [key for key in keys if self.has(key) and (key not in sections or key in self.given)]

    def note_reads(self, keys: Iterable[str]) -> None:
        if self._recorders:
            self._reads += keys

    @contextmanager
    def recording(self) -> Iterator[list[str]]:
        """Collects the keys read inside the block: they are a finding's keys and evidence."""
        outer, self._reads = self._reads, []
        self._recorders += 1
        try:
            yield self._reads
        finally:
            self._recorders -= 1
            self._reads = outer

    def _apply(self, entry: Entry) -> None:
        if entry.key in self._given_sections:
            if entry.value == {} and entry.operation != "delete":
                return
            self.given = {key: old for key, old in self.given.items() if not key.startswith(entry.key + ".")}
            self._given_sections = {section for key in self.given for section in ancestors(key)}
        for section in ancestors(entry.key):
            self._given_sections.add(section)
            if section in self.given and not isinstance(self.given[section].value, list | str):
                del self.given[section]
        self.given[entry.key] = entry

    def _given_ancestor(self, key: str) -> Entry | None:
        return next((self.given[section] for section in ancestors(key) if section in self.given), None)

    def _resolve(self, key: str) -> Any:
        if key in self._resolving or len(self._resolving) > MAX_REFERENCE_DEPTH:
            raise BrokenInterpolation(f"a value for {key}: its interpolations form a loop")
        self._resolving.append(key)
        try:
            return conform(key, self._look_up(key), self.schema)
        finally:
            self._resolving.pop()

    def _look_up(self, key: str) -> Any:
        entry = self.given.get(key)
        if entry and not (entry.value == {} and key in self._default_sections):
            return self._value_of(entry)
        if (parent := self._given_ancestor(key)) and parent.value != {}:
            try:
                return _descend(self._value_of(parent), key[len(parent.key) + 1 :])
            except KeyError:
                pass
        if entry or key in self._given_sections:
            return self._section(key)
        if self.incomplete:
            raise Unknown(self.incomplete)
        if key in self.schema.defaults:
            return self._interpolator.resolve(self.schema.defaults[key], key)
        if key in self._default_sections:
            return self._section(key)
        return self._inside_default(key)

    def _inside_default(self, key: str) -> Any:
        """An item of a default list, or a key of a section that is a reference by default."""
        for section in ancestors(key):
            if isinstance(self.schema.defaults.get(section), list | str):
                try:
                    value = self._interpolator.resolve(self.schema.defaults[section], section)
                    return _descend(value, key[len(section) + 1 :])
                except KeyError:
                    break
        raise NotApplicable(key)

    def _value_of(self, entry: Entry) -> Any:
        if entry.operation == "delete":
            raise NotApplicable(entry.key)
        if entry.unknown:
            raise Unknown(entry.unknown)
        return self._interpolator.resolve(entry.value, entry.key)

    def _section(self, key: str) -> Section:
        prefix = key + "."
        names = (leaf[len(prefix) :].partition(".")[0] for leaf in self.leaves() if leaf.startswith(prefix))
        return Section(self, key, tuple(dict.fromkeys(names)))


class Section(Mapping[str, Any]):
    """A section's keys, each resolved when it is read."""

    def __init__(self, settings: Settings, key: str, names: tuple[str, ...]) -> None:
        self._settings, self._key, self._names = settings, key, names

    def __getitem__(self, name: str) -> Any:
        if name not in self._names:
            raise KeyError(name)
        return self._settings.get(f"{self._key}.{name}")

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


@lru_cache(maxsize=128)
def _sections(keys: tuple[str, ...]) -> frozenset[str]:
    parents = {key.rpartition(".")[0] for key in keys} - {""}
    return frozenset(parents.union(*map(ancestors, parents)))


def _descend(value: Any, path: str) -> Any:
    for name in path.split("."):
        if value is None:
            return None
        if isinstance(value, list) and name.isdigit() and int(name) < len(value):
            value = value[int(name)]
        elif isinstance(value, Mapping):
            value = value[name]
        else:
            raise KeyError(name)
    return value
