"""Workarounds for faults of engines and kernels, under each framework's own keys."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from rldoctor.errors import NotApplicable, Unknown
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_MODEL, _ACTOR, _REF, _ROLLOUT = (f"actor_rollout_ref.{part}" for part in ("model", "actor", "ref", "rollout"))
_MEGATRON = f"{_ACTOR}.megatron.override_transformer_config"
_VLLM = f"{_ROLLOUT}.engine_kwargs.vllm"
_FEW_SIZES = [8, 16, 32, 64, 128]

# Switch -> (framework, versions that obey the keys, values). The first row that fits the job is used.
_SWITCHES: dict[str, list[tuple[str, str, dict[str, Any]]]] = {
    "remote-code": [
        ("trinity", "", {"model.trust_remote_code": True}),
        ("verl", "", {f"{_MODEL}.trust_remote_code": True, "data.trust_remote_code": True}),
        ("easyr1", "", {"worker.actor.model.trust_remote_code": True, "worker.rollout.trust_remote_code": True}),
    ],
    "no-flash-attention": [
        (
            "verl",
            ">=0.6.1",
            {f"{_MODEL}.override_config.attn_implementation": "sdpa", f"{_MODEL}.use_remove_padding": False},
        ),
        ("openrlhf", ">=0.8.10", {"ds.attn_implementation": "sdpa", "ds.packing_samples": False}),
        ("openrlhf", "", {"flash_attn": False, "ds.packing_samples": False}),
    ],
    "flash-attention-2": [
        ("verl", ">=0.6.1", {f"{_MODEL}.override_config.attn_implementation": "flash_attention_2"}),
        ("openrlhf", ">=0.8.10", {"ds.attn_implementation": "flash_attention_2"}),
        ("areal", "", {"actor.attn_impl": "flash_attention_2"}),
    ],
    "eager-attention": [
        (
            "verl",
            ">=0.6.1",
            {f"{_MODEL}.override_config.attn_implementation": "eager", f"{_MODEL}.use_remove_padding": False},
        ),
        ("openrlhf", ">=0.8.10", {"ds.attn_implementation": "eager", "ds.packing_samples": False}),
    ],
    "any-megatron-attention": [
        ("verl", ">=0.6", {f"{_MEGATRON}.attention_backend": "auto"}),
    ],
    "no-deepep": [
        (
            "verl",
            ">=0.4",
            {f"{_MEGATRON}.moe_enable_deepep": False, f"{_MEGATRON}.moe_token_dispatcher_type": "alltoall"},
        ),
    ],
    "no-liger": [("verl", "", {f"{_MODEL}.use_liger": False}), ("openrlhf", "", {"ds.use_liger_kernel": False})],
    "no-prefix-cache": [
        ("trinity", "", {"explorer.rollout_model.enable_prefix_caching": False}),
        ("verl", ">=0.6", {f"{_ROLLOUT}.enable_prefix_caching": False}),
        ("openrlhf", "", {"vllm.enable_prefix_caching": False}),
    ],
    "no-engine-stats": [("verl", "", {f"{_ROLLOUT}.disable_log_stats": True})],
    "few-graphs": [  # before 0.9, the rollout's own key becomes a flag that vLLM dropped in 0.11.1
        ("verl", ">=0.7.1,<0.9", {f"{_VLLM}.compilation_config.cudagraph_capture_sizes": _FEW_SIZES}),
        ("verl", ">=0.6", {f"{_ROLLOUT}.cudagraph_capture_sizes": _FEW_SIZES}),
    ],
    "no-sleep": [("verl", ">=0.7", {f"{_ROLLOUT}.enable_sleep_mode": False})],
    "no-compile": [
        ("verl", "", {f"{_ACTOR}.use_torch_compile": False, f"{_REF}.use_torch_compile": False}),
        ("easyr1", "", {"worker.actor.use_torch_compile": False, "worker.ref.use_torch_compile": False}),
        ("openrlhf", "", {"ds.deepcompile": False}),
    ],
    "no-custom-all-reduce": [("areal", "", {"sglang.disable_custom_all_reduce": True})],
    "no-image-cache": [
        ("verl", ">=0.7.1", {f"{_VLLM}.mm_processor_cache_gb": 0}),
        ("verl", ">=0.4.1", {f"{_VLLM}.disable_mm_preprocessor_cache": True}),
    ],
    "more-swap": [("verl", ">=0.4", {f"{_VLLM}.swap_space": 32}), ("areal", "", {"vllm.swap_space": 32})],
    "sglang-triton": [  # verl 0.4 and 0.5 have the key, but do not pass it on
        ("verl", ">=0.6", {f"{_ROLLOUT}.engine_kwargs.sglang.attention_backend": "triton"}),
        ("areal", "", {"sglang.attention_backend": "triton"}),
    ],
    "sglang-flashinfer": [
        ("verl", ">=0.6", {f"{_ROLLOUT}.engine_kwargs.sglang.attention_backend": "flashinfer"}),
        ("areal", "", {"sglang.attention_backend": "flashinfer"}),
    ],
}


def _spelt(job: Job, name: str) -> str:
    if not job.runs("openrlhf"):
        return name
    from rldoctor.frameworks.openrlhf.flags import Flags

    return Flags(job).key(name)


def _values(job: Job, switch: str) -> dict[str, Any]:
    for framework, versions, values in _SWITCHES[switch]:
        if job.framework.name in (framework, "speco") and job.runs(framework, versions):
            spelt = {_spelt(job, name): value for name, value in values.items()}
            return {key: value for key, value in spelt.items() if job.accepts(key)}
    return {}


def turn(job: Job, switch: str) -> list[Change]:
    """The changes that make up a workaround. A fix is dropped where the framework has no key for it."""
    if not (values := _values(job, switch)):
        raise NotApplicable(switch)
    if job.runs("openrlhf"):
        from rldoctor.analysis import openrlhf

        return openrlhf.setting(job, values)
    return [Change(key, value) for key, value in values.items()]


def keys(job: Job, *names: str) -> list[str]:
    """The job's keys for switches, concepts (`rollout.eager`) and variables (`NCCL_DEBUG`); none for what it lacks."""
    found: list[str] = []
    for name in names:
        with suppress(NotApplicable, Unknown):
            found += _values(job, name) if name in _SWITCHES else [name if name.isupper() else job.key(name)]
    return found
