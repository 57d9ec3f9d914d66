"""Sizes that must agree between a job's roles, its model and its machines."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis.arithmetic import divisors_near
from rldoctor.errors import NotApplicable, Unknown
from rldoctor.evidence.launch import Word
from rldoctor.frameworks.base import locate
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.frameworks.concepts import Pass, Role, Trainer
    from rldoctor.frameworks.job import Job

VISIBILITY = ("CUDA_VISIBLE_DEVICES", "ASCEND_RT_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES")
_MEGATRON_SPLITS = {"tp": "tensor", "pp": "pipeline", "ep": "expert"}


class Visible(NamedTuple):
    variable: str
    devices: int


class Place(NamedTuple):
    key: str
    path: str


def splits_heads(role: Role, size: int) -> bool:
    """Query heads divide among the GPUs; KV heads divide too, or are copied evenly."""
    model = role.model
    is_copied = size % model.kv_heads == 0 and copies_kv_heads(role)
    return model.heads % size == 0 and (model.kv_heads % size == 0 or is_copied)


def copies_kv_heads(role: Role) -> bool:
    """verl's Ulysses does from 0.3.0.post1, which a version test cannot tell from 0.3.0.post0."""
    is_early = role.job.runs("verl", "<0.3") or (role.job.runs("verl") and role.job.version == "0.3.0.post0")
    return not (is_early and role.backend == "fsdp")


def head_splits_near(role: Role, gpus: int, size: int) -> list[int]:
    """Sizes that divide `gpus` and, where the model is known, its heads."""
    sizes = divisors_near(gpus, size)
    try:
        return [each for each in sizes if splits_heads(role, each)]
    except Unknown:
        return sizes


def resized_together(job: Job, role: Trainer, concept: str, value: int) -> list[Change]:
    """A parallel size for a role, and for the roles on its GPUs that had the same one."""
    changes = list(role.change(concept, value))
    for other in job.trainers:
        if other is not role and other.gpus == role.gpus and getattr(other, concept) == getattr(role, concept):
            changes += _if_settable(other, concept, value)
    return changes


def _if_settable(role: Role, concept: str, value: int) -> Sequence[Change]:
    try:
        return role.change(concept, value)
    except NotApplicable:
        return ()


def staged_layers(role: Trainer) -> tuple[int, int] | None:
    """The layers that Megatron deals out evenly and the stages that take them; None for a layout spelt out in full."""
    given = role.layer_list or {}
    if not isinstance(given, dict) or "pipeline_model_parallel_layout" in given:
        return None
    ends = [count for name, count in given.items() if name.startswith("num_layers_in_")]
    extra = sum(name.startswith("account_for_") for name in given)
    return role.model.layers - sum(ends) + extra, role.pp - len(ends)


def leaves_layers_over(role: Trainer) -> bool:
    layers, stages = staged_layers(role) or (0, 0)
    return stages > 0 and layers % stages != 0


def size_key(job: Job, role: Trainer, concept: str) -> str:
    """The key of a parallel size. A verl log without its config does not tell that Megatron's keys apply."""
    try:
        return role.key(concept)
    except NotApplicable:
        if not job.runs("verl"):
            raise
        return f"actor_rollout_ref.actor.megatron.{_MEGATRON_SPLITS[concept]}_model_parallel_size"


def decoder_layer(model_type: str) -> str | None:
    """The class of a decoder layer in transformers, for the families that name it after the model type."""
    found = re.fullmatch(r"(gemma\d?|llama|mistral|phi\d?|qwen\d(?:_5)?)(_moe)?(?:_text)?", model_type)
    return found and f"{found[1].capitalize()}{'Moe' * bool(found[2])}DecoderLayer"


def all_set(keys: Sequence[str], value: object) -> list[Change]:
    return [Change(key, value) for key in keys]


def tokens_held(job: Job, batch_pass: Pass) -> int | None:
    """The longest sequence that a token budget admits. Sequence parallelism spreads it over several budgets."""
    budget = batch_pass.token_budget
    return None if budget is None else budget * _budget_factor(job, batch_pass)


def short_passes(job: Job, tokens: int) -> list[Pass]:
    return [each for each in job.passes if (held := tokens_held(job, each)) is not None and held < tokens]


def raised_budgets(job: Job, tokens: int) -> list[Change]:
    passes = short_passes(job, tokens)
    return [
        change for each in passes for change in each.change("token_budget", ceil(tokens / _budget_factor(job, each)))
    ]


def _budget_factor(job: Job, batch_pass: Pass) -> int:
    return batch_pass.role.sp if not job.runs("mindspeed_rl") else 1


def shortened(job: Job, total: int) -> Sequence[Change]:
    """Caps sequences at `total` tokens, at the expense of the response."""
    try:
        return job.lengths.change("total", total)
    except NotApplicable:
        response = total - (job.lengths.prompt or 0)
        if response < 1:
            raise
        return job.lengths.change("response", response)


def visible_devices(job: Job) -> Visible | None:
    """What the script's own variable lets a one-node job see. A job that joins a running cluster is not bound by it."""
    if job.env("RAY_ADDRESS") or (job.case.launch and job.case.launch.submitted):
        return None
    for variable in VISIBILITY:
        if (value := job.env(variable)) and re.fullmatch(r"[\w-]+(, *[\w-]+)*,?", value):
            return Visible(variable, len(re.findall(r"[\w-]+", value)))
    return None


def missing_paths(job: Job) -> list[Place]:
    """Local paths of models and data that are not on this machine. Hub names and remote addresses are left out."""
    concepts = [f"{role.name}.model_path" for role in job.trainers] + ["data.train", "data.validation"]
    places: dict[str, Place] = {}
    for concept in concepts:
        try:
            value, key = job.value(concept), job.key(concept)
        except (NotApplicable, Unknown):
            continue
        for path in value if isinstance(value, list) else str(value or "").split(","):
            if _is_local(str(path)) and not _exists(job, str(path)):
                places.setdefault(path, Place(key, path))
    return list(places.values())


def _is_local(path: str) -> bool:
    is_hub_name = re.fullmatch(r"\w[\w.-]*(/[\w.-]+)?(@.*)?", path) and not re.search(r"\.(parquet|jsonl?|csv)$", path)
    return bool(path) and "://" not in path and not is_hub_name


def _exists(job: Job, path: str) -> bool:
    path = os.path.expanduser(path.partition("@")[0])
    if job.case.launch and locate(Word(path), job.case.launch, job.files):
        return True
    folder, name = os.path.split(path)  # MindSpeed-RL names a prefix of its data files
    return job.files.exists(path) or bool(job.files.glob(folder, f"{name}_*"))
