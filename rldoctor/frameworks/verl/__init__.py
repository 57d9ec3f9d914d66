"""verl, its recipes and its forks."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from rldoctor.evidence.case import Case
from rldoctor.evidence.config.entry import Entry, is_within
from rldoctor.evidence.files import Files
from rldoctor.frameworks.base import Framework, Given
from rldoctor.frameworks.binding import Binding
from rldoctor.frameworks.schema.tree import tree_of
from rldoctor.frameworks.verl import gather
from rldoctor.frameworks.verl.bindings import bind_job
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trainers import bind_trainers
from rldoctor.frameworks.verl.trees import CONFIGS, tree_of_keys
from rldoctor.frameworks.verl.vocabulary import PASSED_ON, RENAMES, choices

if TYPE_CHECKING:
    from rldoctor.evidence.logs.summary import Log
    from rldoctor.frameworks.job import Job

ENTRIES = {
    r"verl\.trainer\.main_ppo(_sync)?": "ppo_trainer",
    r"(recipe|verl\.experimental)\.fully_async_policy\.fully_async_main": "fully_async_ppo_trainer",
    r"(recipe|verl\.experimental)\.one_step_off_policy\.\w*main_ppo": "one_step_off_ppo_trainer",
    r"recipe\.dapo\.(src\.)?main_dapo": "dapo_trainer",
}
_MEGATRON_WORKERS = re.compile(r"/workers/(?:megatron_workers|actor/megatron_actor|engine/megatron/)")


class Verl(Framework):
    name = "verl"
    title = "verl"
    arguments = "hydra"
    renames = RENAMES
    passed_on = PASSED_ON
    stock = gather.Stock(ENTRIES, CONFIGS)

    def gather(self, case: Case, files: Files) -> Given:
        launch = case.launch
        if launch and (kind := gather.other_kind(launch)):
            raise self.not_rl(kind, case.source)
        arguments = self.read_arguments(launch) if launch else []
        if case.config_file:
            return gather.from_file(case.config_file, arguments, files, self.stock)
        return gather.from_launch(launch, arguments, files, self.stock, case.context.source) if launch else Given()

    def variant_of(self, entries: tuple[Entry, ...]) -> str:
        return tree_of_keys(entries).variant

    def variant_in(self, log: Log) -> str:
        """Any job may import Megatron's workers, so only their calls count."""
        calls = (frame for failure in log.failures for frame in failure.frames if frame.function != "<module>")
        return "megatron" if any(_MEGATRON_WORKERS.search(frame.file) for frame in calls) else ""

    def are_whole(self, arguments: Sequence[Entry]) -> bool:
        """Without the model, they were abridged or go with a config file that Hydra's line does not name."""
        return any(entry.key == "actor_rollout_ref.model.path" for entry in arguments)

    def is_declared(self, job: Job, key: str) -> bool:
        if key in job.schema.defaults and key not in job.schema.undeclared:
            return True
        if tree_of(job.schema).declares(key) and key in tree_of(job.schema).sections:
            return True
        # Where the entry's own config could not be read, a key that the command sets without `+` may be one of its own.
        unseen = job.given.incomplete or gather.UNSEEN_ENTRY in job.given.notes
        return any(
            is_within(entry.key, key)
            for entry in job.given.entries
            if entry.origin.kind in ("yaml", "default") or (unseen and entry.operation == "set")
        )

    def choices(self, job: Job) -> Mapping[str, Sequence[Any]]:
        return choices(Setup(job))

    def bind(self, job: Job) -> Mapping[str, Binding]:
        setup = Setup(job)
        return bind_job(setup) | bind_trainers(setup)


FRAMEWORK = Verl()
