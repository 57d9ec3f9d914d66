"""OpenRLHF: argparse flags, flat until 0.10.1 and dotted since. DeepSpeed trains and vLLM generates."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from msgspec import structs

from rldoctor.evidence.case import Case
from rldoctor.evidence.config.entry import Entry
from rldoctor.evidence.files import Files
from rldoctor.evidence.launch import Launch
from rldoctor.frameworks.base import Framework, Given
from rldoctor.frameworks.binding import Binding
from rldoctor.frameworks.openrlhf.arguments import named_among, read_flags
from rldoctor.frameworks.openrlhf.bindings import bind
from rldoctor.frameworks.openrlhf.flags import RENAMES

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_OTHER_JOBS = {
    "train_sft": "an SFT job",
    "train_dpo": "a DPO job",
    "train_kto": "a KTO job",
    "train_kd": "a distillation job",
    "train_rm": "a reward model training job",
    "train_prm": "a process reward model training job",
    "serve_rm": "a reward model server",
    "batch_inference": "a batch inference job",
    "interactive_chat": "a chat session",
    "lora_combiner": "a LoRA merge",
}


class OpenRLHF(Framework):
    name = "openrlhf"
    title = "OpenRLHF"
    arguments = "flags"
    renames = RENAMES

    def gather(self, case: Case, files: Files) -> Given:
        if case.launch and (kind := _OTHER_JOBS.get(re.split(r"[./]", case.launch.entry.removesuffix(".py"))[-1])):
            raise self.not_rl(kind, case.source)
        return super().gather(case, files)

    def read_arguments(self, launch: Launch) -> list[Entry]:
        return read_flags(launch.words)

    def with_full_names(self, given: Given, case: Case, names: Collection[str]) -> Given:
        words = case.launch.words if case.launch else ()
        return structs.replace(given, entries=tuple(named_among(entry, words, names) for entry in given.entries))

    def versions_with(self, entry: str) -> str:
        if re.search(r"examples/train_ppo(_ray)?\.py$", entry):
            return "<0.3.6"
        return "<0.6.2" if entry.removesuffix(".py").endswith("train_ppo") else ""

    def spell(self, job: Job, key: str, value: Any) -> tuple[str, ...]:
        """A switch that is off, like a value of None, is spelt by leaving the flag out."""
        if value is None or isinstance(value, bool):
            return (f"--{key}",) if value else ()
        return (f"--{key}", *map(str, value if isinstance(value, list | tuple) else [value]))

    def bind(self, job: Job) -> Mapping[str, Binding]:
        return bind(job)


FRAMEWORK = OpenRLHF()
