"""Numbers that a framework can use only within bounds."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from rldoctor.analysis.keys.problem import written_values
from rldoctor.errors import NotApplicable, Unknown
from rldoctor.frameworks.schema.tree import tree_of

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_TESTS: dict[str, Callable[[float], bool]] = {
    "positive": lambda value: value > 0,
    "at least 0": lambda value: value >= 0,
    "above 0 and at most 1": lambda value: 0 < value <= 1,
    "below 1": lambda value: value < 1,
}

# The end of a key, what it must be, a value to offer (None for the default), and a key that makes it count.
_BOUNDS: dict[str, list[tuple[str, str, Any, str | None]]] = {
    "verl": [
        (r"rollout(?:\.val_kwargs)?\.top_p", "above 0 and at most 1", 1.0, None),
        (r"rollout(?:\.val_kwargs)?\.temperature", "at least 0", None, None),
        (r"rollout\.val_kwargs\.n", "positive", None, None),
    ],
    "easyr1": [(r"rollout\.top_p", "above 0 and at most 1", 1.0, None)],
    "areal": [
        (r"gconfig\.top_p", "above 0 and at most 1", 1.0, None),
        (r"total_train_epochs|train_dataset\.batch_size|gconfig\.(?:n_samples|max_new_tokens)", "positive", None, None),
        (r"ppo_n_minibatches|logprobs_chunk_size|archon\.pp_layers_per_stage", "positive", None, None),
        (r"actor\.sapo_tau_(?:pos|neg)", "positive", None, "actor.use_sapo_loss"),
        (r"optim_step_prefetch_layers|pp_(?:first|last)_stage_less_layers", "at least 0", None, None),
        (r"lm_head_loss_chunk_size|set_reward_finish_timeout", "at least 0", None, None),
    ],
    "trinity": [
        (r"synchronizer\.(?:explorer_|trainer_)?sync_interval|buffer\.batch_size", "positive", None, None),
        (r"(?:rollout_model|auxiliary_models\.\d+)\.(?:tensor|data|pipeline)_parallel_size", "positive", None, None),
        (r"rollout_model\.engine_num|trainer\.megatron\.context_parallel_size", "positive", None, None),
        (r"over_rollout\.ratio", "at least 0", None, "explorer.over_rollout.return_partial_tasks"),
        (r"over_rollout\.ratio", "below 1", 0.1, None),
    ],
}
_CONCEPTS = {
    **dict.fromkeys(("batch.prompts", "batch.samples_per_prompt", "lengths.prompt", "lengths.response"), "positive"),
    **dict.fromkeys(("lengths.total", "cluster.nodes", "cluster.gpus_per_node", "actor.gpus"), "positive"),
    **dict.fromkeys(("actor.update.micro_batch", "actor.forward.micro_batch", "ref.forward.micro_batch"), "positive"),
    "algorithm.learning_rate": "at least 0",
}


class Breach(NamedTuple):
    key: str
    value: float
    bound: str
    offer: Any


def breaches(job: Job) -> list[Breach]:
    return list({breach.key: breach for breach in (*_of_concepts(job), *_of_keys(job))}.values())


def _of_concepts(job: Job) -> Iterator[Breach]:
    """A default of 0 or below stands for "work it out"."""
    given = {key: entry.value for key, entry in job.settings.given.items() if isinstance(entry.value, int | float)}
    for concept, bound in _CONCEPTS.items():
        with suppress(NotApplicable, Unknown):
            key = job.key(concept)
            default = job.schema.defaults.get(key)
            if key not in given or _TESTS[bound](given[key]) or given[key] == default:
                continue
            is_used = job.ref.present if concept.startswith("ref.") else not _is_unused(job, key)
            if is_used and (value := job.value(concept)) is not None and not _TESTS[bound](value):
                is_usable = isinstance(default, int | float) and default > 0
                yield Breach(key, given[key], bound, default if is_usable else 1 if bound == "positive" else 1e-6)


def _of_keys(job: Job) -> Iterator[Breach]:
    rows, tree = _BOUNDS.get(job.framework.name, ()), tree_of(job.schema)
    if not rows:
        return
    for key, value, _ in written_values(job):
        if not isinstance(value, int | float):
            continue
        for ending, bound, offer, switch in rows:
            if _TESTS[bound](value) or not re.fullmatch(rf"(?:.*\.)?(?:{ending})", key):
                continue
            if (
                tree.pattern(key) in tree.leaves
                and (not switch or job.settings.get_or(switch))
                and not _is_unused(job, key)
            ):
                yield Breach(key, value, bound, tree.leaves[tree.pattern(key)] if offer is None else offer)


def _is_unused(job: Job, key: str) -> bool:
    if key == "cluster.n_gpus_per_node":
        return bool(job.settings.get(key) == 0)  # AReaL then runs on CPUs
    if key.startswith("trainer.megatron."):
        return not job.actor.backend.startswith("megatron")
    return key.endswith("engine_num") and job.settings.get("mode") == "train"
