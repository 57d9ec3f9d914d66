"""What a framework module provides."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from rldoctor.errors import InputError
from rldoctor.evidence.case import Case
from rldoctor.evidence.config.entry import Entry, Origin
from rldoctor.evidence.config.overrides import read_override, spell_value
from rldoctor.evidence.files import Files
from rldoctor.evidence.launch import Launch, Word
from rldoctor.frameworks.binding import Binding
from rldoctor.frameworks.schema.types import HYDRA_TREES

if TYPE_CHECKING:
    from rldoctor.evidence.logs.summary import Log
    from rldoctor.frameworks.job import Job

NEEDS_CONFIG = "the job's config or launch script"
NEEDS_LOG = "the job's log: pass --log"
NEEDS_LIVE = "the running job: use rldoctor attach"


class Given(Struct, frozen=True):
    """What the user wrote, whatever the version, in the order in which it takes effect."""

    entries: tuple[Entry, ...] = ()
    variant: str = ""  # Schema.variant
    config_file: str | None = None  # the YAML file in which a missing key can be added
    incomplete: str | None = None  # what is missing, where these entries are not all there is
    env: dict[str, str | None] = {}  # None: set, but to an unknown value
    notes: tuple[str, ...] = ()  # how the input was read, for the report


class Framework:
    """Used as it is for a job whose framework is not known. A module subclasses it and names an instance FRAMEWORK."""

    name = ""
    title = "an unknown framework"
    arguments: Literal["hydra", "dotlist", "flags", "none"] = "none"  # how its command line sets keys
    renames: Mapping[str, str | None] = {}  # a key or section that some release lacks -> its successor; None if dropped
    passed_on: Mapping[str, Sequence[str]] = {}  # a section that goes to another library -> its common arguments

    def lineage(self, version: str) -> Mapping[str, str]:
        """The frameworks whose playbooks apply, with their versions."""
        return {self.name: version}

    def bind(self, job: Job) -> Mapping[str, Binding]:
        """Concepts by name (`actor.tp`, `ref.forward.micro_batch`). No value may be read until a getter is called."""
        return {}

    def choices(self, job: Job) -> Mapping[str, Sequence[Any]]:
        """The only values that this job's release takes for a key, where the schema does not say."""
        return {}

    def config_path(self, launch: Launch) -> Word | None:
        """The YAML file that the command names."""
        return None

    def read_file(self, path: str, files: Files) -> tuple[Entry, ...]:
        from rldoctor.evidence.config.yaml_file import read_entries

        return read_entries(files.read(path))

    def read_arguments(self, launch: Launch) -> list[Entry]:
        if self.arguments not in ("hydra", "dotlist"):
            return []
        return [
            entry
            for index, word in enumerate(launch.words)
            for entry in read_override(word.text, argument_origin(word, index), self.arguments, word.unknown)
        ]

    def gather(self, case: Case, files: Files) -> Given:
        """The config file and then the command's arguments. Raises InputError for another kind of job, such as SFT."""
        launch, path, incomplete = case.launch, case.config_file, None
        if launch and not path and (word := self.config_path(launch)):
            path = locate(word, launch, files)
            incomplete = None if path else word.unknown or f"the config file {word.text}, which is not here"
        entries = [*(self.read_file(path, files) if path else ()), *(self.read_arguments(launch) if launch else ())]
        return Given(tuple(entries), config_file=path and os.path.normpath(path), incomplete=incomplete)

    def with_full_names(self, given: Given, case: Case, names: Collection[str]) -> Given:
        """The arguments as a parser that has these names reads them, where it takes abbreviations."""
        return given

    def versions_with(self, entry: str) -> str:
        """The versions that have this entry point, as a specifier."""
        return ""

    def variant_of(self, entries: tuple[Entry, ...]) -> str:
        """Schema.variant for a config that came from a log or a paste."""
        return ""

    def variant_in(self, log: Log) -> str:
        """Schema.variant for a log that holds no settings."""
        return ""

    def are_whole(self, arguments: Sequence[Entry]) -> bool:
        """Whether the arguments that a log shows are the whole config: the defaults must come with the framework."""
        return self.arguments == "flags"

    def is_declared(self, job: Job, key: str) -> bool:
        """Whether Hydra's composed config has the key before the command's overrides, so that it takes no `+`."""
        return any(entry.key == key for entry in job.given.entries if entry.origin.kind == "yaml")

    def spell(self, job: Job, key: str, value: Any) -> tuple[str, ...]:
        """The arguments that set a key. Hydra takes `++` whether or not the config declares it."""
        versions = job.choice.candidates if self.arguments == "hydra" else ()
        declared = [self.is_declared(job.at_version(version), key) for version in versions]
        file_is_unseen = not job.given.config_file and self.name not in HYDRA_TREES
        sign = "" if all(declared) else "++" if any(declared) or file_is_unseen else "+"
        return (f"{sign}{key}={spell_value(value)}",)

    def not_rl(self, kind: str, source: str) -> InputError:
        return InputError(f"this is {kind} of {self.title}, and rldoctor reviews RL training jobs only", source)


def argument_origin(word: Word, index: int) -> Origin:
    file, line = (word.span.file, word.span.line) if word.span else (None, None)
    return Origin("argument", file, line, word=index, variable=word.variable)


def locate(word: Word, launch: Launch, files: Files) -> str | None:
    """A path that a command names. Scripts are run from their own folder or from one above it."""
    if word.unknown:
        return None
    folders = [launch.cwd]
    if launch.script:
        folder = os.path.dirname(launch.script)
        depth = os.path.abspath(folder).count(os.sep)
        folders += [os.path.join(folder, *[os.pardir] * level) for level in range(min(depth, 6))]
    paths = (os.path.normpath(os.path.join(folder, word.text)) for folder in folders)
    return next((path for path in paths if files.exists(path)), None)
