"""What the card, the release and the checkpoint of a job support."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis import crash
from rldoctor.errors import NotApplicable, otherwise
from rldoctor.frameworks.releases import satisfies

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job


class Stack(NamedTuple):
    """The first releases that run a family of models."""

    family: str
    verl: str
    vllm: str
    transformers: str


_STACKS = {
    "qwen2_5_vl": Stack("Qwen2.5-VL", "0.3", "0.7.2", "4.49"),
    "qwen3": Stack("Qwen3", "0.3", "0.8.5", "4.51"),
    "qwen3_vl": Stack("Qwen3-VL", "0.6", "0.11", "4.57"),
    "qwen3_5": Stack("Qwen3.5", "0.7", "0.17", "5.2"),
}
_QUANTISED = r"(?i)[-_.](?:awq|gptq|fp8|int[48]|w[48]a(?:8|16)|bnb|[48]bit|gguf)(?![a-z0-9]).*"
_RESTORED = r"(?i)bf16|fp16|dequant"


def capability(job: Job) -> float:
    """The CUDA compute capability. The route that asks is skipped for other makes, and for cards that are not known."""
    name = job.hardware.gpu_name
    from rldoctor.evidence.gpus import compute_capability

    if (found := compute_capability(name)) is None:
        raise NotApplicable("a compute capability")
    return found


def lacks_bf16(job: Job) -> bool:
    name = job.hardware.gpu_name
    from rldoctor.evidence.gpus import supports_bf16

    return supports_bf16(name) is False


def is_h20(name: str) -> bool:
    return bool(re.search(r"(?i)\bH20(?!0)", name))


def card_is_npu(job: Job) -> bool:
    """Whether the card is named, and is an Ascend NPU."""
    if not (name := otherwise(lambda: job.hardware.gpu_name, None)):
        return False
    from rldoctor.evidence.gpus import is_npu

    return is_npu(name)


def trains_with_flash_attention(job: Job) -> bool:
    """Whether transformers loads the actor with FlashAttention."""
    if job.actor.backend not in ("fsdp", "fsdp2", "deepspeed"):
        return False
    if job.runs("openrlhf"):
        from rldoctor.frameworks.openrlhf.flags import Flags

        flags = Flags(job)
        name = "ds.attn_implementation" if flags.has("ds.attn_implementation") else "flash_attn"
        return job.actor.packed or flags.get(name) not in (False, None, "eager", "sdpa")
    key = "actor.attn_impl" if job.runs("areal") else "actor_rollout_ref.model.override_config.attn_implementation"
    chosen = job.runs_any({"areal": "", "verl": ">=0.6.1"}) and job.settings.has(key)
    return not chosen or "flash" in str(job.settings.get(key))


def bundles_old_vllm(job: Job) -> bool:
    """Whether the failure passed through code of a verl, or fork, from the time of vLLM 0.6.3."""
    if crash.passed_through(job, "vllm_rollout_spmd", "vllm/v1/", "sglang"):
        return False
    return crash.passed_through(job, "vllm_v_0_", "/vllm_rollout.py generate_sequences", "main_task")


def stack_for_model(job: Job) -> Stack | None:
    return _STACKS.get(job.actor.model.model_type.removesuffix("_moe"))


def predates_model(job: Job) -> str | None:
    """The vLLM that the log shows, or else the newest verl that the job may run, if the actor's model came later."""
    if not (stack := stack_for_model(job)):
        return None
    engine = otherwise(lambda: job.package("vllm"), None)
    if engine and satisfies(engine, f"<{stack.vllm}"):
        return f"vLLM {engine}"
    is_older = job.framework.name == "verl" and satisfies(job.choice.candidates[-1], f"<{stack.verl}")
    return f"verl {job.version}" if is_older else None


def unquantised(path: str) -> str | None:
    """A model's path without the quantisation that its last part names, or None if it names none."""
    folder, slash, name = path.rstrip("/").rpartition("/")
    found = re.search(_QUANTISED, name)
    return folder + slash + name[: found.start()] if found and not re.search(_RESTORED, found[0]) else None
