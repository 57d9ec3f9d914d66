"""Settings that take memory and that no concept describes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rldoctor.errors import Unknown
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.frameworks.concepts import Trainer
    from rldoctor.frameworks.job import Job

_ROLLOUT, _MODEL = "actor_rollout_ref.rollout", "actor_rollout_ref.model"
# A key or a section that brings in the model when it is set.
OTHER_MODELS = {
    "distillation teachers": ("distillation.enabled", "teacher.path", "teacher.train.path"),
    "speculative drafters": (
        f"{_ROLLOUT}.drafter.enable",
        f"{_ROLLOUT}.engine_kwargs.vllm.speculative_config",
        f"{_ROLLOUT}.engine_kwargs.sglang.speculative_algorithm",
    ),
    "multi-token heads": (f"{_MODEL}.mtp.enable", "actor.megatron.enable_mtp"),
    "auxiliary models": ("explorer.auxiliary_models",),
}
_ATTENTION = "override_config.attn_implementation"


def other_models(job: Job) -> list[str]:
    """What the estimate would need to cover the models that are none of the job's roles."""
    return [
        f"a memory model of {models} ({key}), which rldoctor lacks"
        for models, keys in OTHER_MODELS.items()
        for key in keys
        if job.settings.has(key) and _may_be_on(job, key)
    ]


def has_eager_attention(role: Trainer) -> bool:
    return bool(without_eager_attention(role))


def without_eager_attention(role: Trainer) -> list[Change]:
    """OpenRLHF's older flag chooses between FlashAttention and eager attention, and packing turns it on."""
    settings = role.job.settings
    if role.job.runs("openrlhf") and settings.has("flash_attn"):
        return [] if settings.get("flash_attn") or role.packed else [Change("flash_attn", True)]
    model = _MODEL if role.name in ("actor", "ref") else f"{role}.model"
    keys = (f"{model}.{_ATTENTION}", f"{role}.attn_impl", "ds.attn_implementation", "attn_implementation")
    return [Change(key, "sdpa") for key in keys if settings.has(key) and settings.get(key) == "eager"]


def _may_be_on(job: Job, key: str) -> bool:
    try:
        return bool(job.settings.get_or(key))
    except Unknown:
        return True
