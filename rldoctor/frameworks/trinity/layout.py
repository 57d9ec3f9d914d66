"""How Trinity-RFT divides its GPU budget, and which of two keys for one setting is in effect."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from rldoctor.errors import NotApplicable, Unknown, otherwise
from rldoctor.frameworks.releases import satisfies

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

ROLLOUT = "explorer.rollout_model"
NESTED = "trainer.trainer_config"
OFFLINE_ALGORITHMS = ("sft", "dpo", "cpt")
ENGINE_SIZES = ("tensor_parallel_size", "pipeline_parallel_size", "data_parallel_size")
_LENGTHS = ("prompt_tokens", "response_tokens", "model_len")
_NESTED_ROLES = {"actor": "actor_rollout_ref.actor", "ref": "actor_rollout_ref.ref", "critic": "critic"}


class Engines(NamedTuple):
    """The replicas of one model in the explorer."""

    key: str
    kind: str
    replicas: int
    tp: int
    pp: int
    dp: int

    @property
    def size(self) -> int:
        return 0 if self.kind in ("tinker", "external") else self.tp * self.pp * self.dp

    @property
    def gpus(self) -> int:
        return self.replicas * self.size


def mode(job: Job) -> str:
    """Trinity switches to colocate when it has to look at the cluster and finds one GPU."""
    settings = job.settings
    detects = not (settings.get("cluster.node_num") and settings.get("cluster.gpu_per_node"))
    one_gpu = job.hardware.find("nodes") == 1 == job.hardware.find("gpus_per_node")
    return "colocate" if detects and one_gpu and job.runs("trinity", ">=0.5") else str(settings.get("mode"))


def is_remote(job: Job) -> bool:
    """Whether a service, and not the cluster, runs the model."""
    return any(job.settings.get_or(f"model.{service}.enable") for service in ("tinker", "external_model"))


def nodes(job: Job) -> int:
    return int(job.settings.get("cluster.node_num") or job.hardware.nodes)


def gpus_per_node(job: Job) -> int:
    return int(job.settings.get("cluster.gpu_per_node") or job.hardware.gpus_per_node)


def engines(job: Job) -> list[Engines]:
    """The rollout model first, then the auxiliary ones."""
    auxiliary = job.settings.get_or("explorer.auxiliary_models")
    count = len(auxiliary) if isinstance(auxiliary, list) else 0
    return [_engines(job, key) for key in (ROLLOUT, *(f"explorer.auxiliary_models.{index}" for index in range(count)))]


def _engines(job: Job, key: str) -> Engines:
    sizes = [job.settings.get_or(f"{key}.{name}", 1) for name in ("engine_num", *ENGINE_SIZES)]
    if not all(str(size).isdigit() and int(size) > 0 for size in sizes):
        raise Unknown(f"positive sizes in {key}")
    return Engines(key, str(job.settings.get_or(f"{key}.engine_type", "vllm")), *map(int, sizes))


def explorer_gpus(job: Job) -> int:
    return 0 if mode(job) == "train" or is_remote(job) else sum(model.gpus for model in engines(job))


def trainer_gpus(job: Job) -> int:
    """What the explorer leaves. It is zero or negative in a job that asks for too much."""
    return 1 if mode(job) == "colocate" else nodes(job) * gpus_per_node(job) - explorer_gpus(job)


def trainer_fits_nodes(job: Job) -> bool:
    trainer, per_node = trainer_gpus(job), gpus_per_node(job)
    within_one = trainer <= per_node if job.runs("trinity", ">=0.4") else nodes(job) == 1
    return within_one or trainer % per_node == 0


def trains(job: Job) -> bool:
    return mode(job) in ("both", "train", "colocate") and not is_remote(job)


def ignores_nested(job: Job) -> bool:
    """0.6 has two trainers. The one for verl 0.8 and later, which a fresh install gets, freezes many nested keys."""
    with suppress(Unknown):
        if satisfies(job.package("verl"), "<0.8"):
            return False
    # Where the version is a range, nested keys suggest an older one.
    may_be_older = len(job.choice.candidates) > 1 and otherwise(lambda: job.settings.is_given(NESTED), False)
    return job.runs("trinity", ">=0.6") and not may_be_older


def nested_key(role: str, name: str) -> str:
    return f"{NESTED}.{_NESTED_ROLES[role]}.{name}"


def key_in_effect(job: Job, nested: str, top: str, frozen: bool = True) -> str:
    """A nested verl key wins over Trinity's own, unless the release ignores it."""
    if top not in job.schema.defaults:
        return nested
    written = job.settings.given.get(nested)
    return nested if written and written.value is not None and not (frozen and ignores_nested(job)) else top


def model_lengths(job: Job) -> tuple[int, int, int]:
    """Prompt, response and total, with the missing ones derived as Trinity derives them."""
    prompt, response, total = (job.settings.get_or(f"model.max_{name}") for name in _LENGTHS)
    if total is None:
        if prompt is None or response is None:
            raise Unknown("the longest sequence: set model.max_model_len")
        total = prompt + response
    if response is None:
        prompt = total // 2 if prompt is None else min(prompt, total - 1)
        response = total - prompt
    elif prompt is None:
        response = min(response, total - 1)
        prompt = total - response
    return prompt, response, total


def train_batch(job: Job) -> int:
    """In samples."""
    return int(job.settings.get_or("buffer.train_batch_size") or job.batch.samples)


def tasksets(job: Job) -> list[Mapping[str, Any]]:
    """The training tasksets, from whichever of the two keys is used."""
    settings, key = job.settings, "buffer.explorer_input.taskset"
    one = settings.get(key) if settings.is_given(key) else None
    return [taskset for taskset in (one, *(settings.get_or(f"{key}s") or ())) if isinstance(taskset, Mapping)]


def replicas_for(gpus: int, size: int) -> int:
    """Rollout engines of this size that fill these GPUs."""
    if size < 1 or gpus < size or gpus % size:
        raise NotApplicable(f"{ROLLOUT}.engine_num")
    return gpus // size
