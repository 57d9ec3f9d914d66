"""Faults of a framework's own that waste GPU memory, and the releases that mend them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.errors import NotApplicable, otherwise
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.analysis.gpu_oom import Oom
    from rldoctor.frameworks.job import Job

_ACTOR = "actor_rollout_ref.actor"
_BESIDE_ENGINE = ("engine", "wake-up", "weight-sync")


class Detour(NamedTuple):
    """A setting that avoids a fault without an upgrade."""

    title: str
    tradeoff: str
    key: str
    value: Callable[[Job], object]


class Fault(NamedTuple):
    framework: str
    mended_in: str
    what: str
    applies: Callable[[Job, Oom], bool]
    shown: bool = False  # by the traceback, and not only made possible by the config
    detour: Detour | None = None

    @property
    def sentence(self) -> str:
        return f"Before {self.framework} {self.mended_in}, {self.what}."


def _offloads_megatron(job: Job, oom: Oom, key: str | None = None) -> bool:
    offloads = oom.kind in _BESIDE_ENGINE and job.actor.backend == "megatron" and job.actor.offload_params
    return offloads and (key is None or bool(job.settings.get_or(f"{_ACTOR}.{key}")))


# With the number of the pull request that mended each; the first that applies is named.
FAULTS = (
    Fault(  # 4997
        "verl",
        "0.7.1",
        "FP8 rollout quantises the whole model into one list on every GPU before it sends any of it",
        lambda job, oom: oom.inside("quant_weights"),
        shown=True,
        detour=Detour(
            "Roll out without FP8 quantisation",
            "The engine's weights double, and decoding is slower.",
            "actor_rollout_ref.rollout.quantization",
            lambda job: None,
        ),
    ),
    Fault(  # 7055
        "verl",
        "0.9",
        "the NPU's causal attention mask is first built in fp32, at five times its size",
        lambda job, oom: oom.inside("_build_npu_attn_mask"),
        shown=True,
    ),
    Fault(  # 2908, 3094
        "verl",
        "0.6",
        "a worker moves its whole batch to the GPU at once, so here the train batch size does count",
        lambda job, oom: oom.inside(r"data = data\.to\(") and not oom.is_small,
        shown=True,
        detour=Detour(
            "Take half as many prompts a step",
            "Each step learns from half as many samples.",
            "data.train_batch_size",
            lambda job: max(1, job.batch.prompts // 2),
        ),
    ),
    Fault(  # 6593, 6848
        "verl",
        "0.9",
        "top-k distillation takes a log-softmax of the whole vocabulary, which use_chunked_topk later avoids",
        lambda job, oom: oom.inside("forward_kl_topk"),
        shown=True,
    ),
    Fault(  # 1189
        "OpenRLHF",
        "0.9.4",
        "the optimizer keeps the unsharded weights on the card after DeepSpeed's tensor parallel (AutoTP) split",
        lambda job, oom: oom.kind == "load" and job.actor.tp > 1,
        shown=True,
    ),
    Fault(  # 6952
        "verl",
        "0.9",
        "offloading leaves Transformer Engine's FP8 weight workspaces on the card",
        partial(_offloads_megatron, key="megatron.override_transformer_config.fp8"),
    ),
    Fault(  # 6635
        "verl",
        "0.9",
        "offloading leaves the master weights of the precision-aware optimizer on the card",
        partial(_offloads_megatron, key="optim.override_optimizer_config.use_precision_aware_optimizer"),
    ),
    Fault(  # 1766
        "verl",
        "0.4",
        "offloading leaves the expert parallel buffers of a MoE model on the card",
        lambda job, oom: _offloads_megatron(job, oom) and job.actor.ep > 1,
    ),
    Fault(  # 2678
        "verl",
        "0.6",
        "the Megatron trainer may leave tens of GiB in PyTorch's cache (empty_cache) while the engine runs",
        _offloads_megatron,
    ),
    Fault(  # 2977
        "verl",
        "0.6",
        "the engine wakes before the trainer's weights are offloaded again, so both are on the card",
        lambda job, oom: oom.kind == "wake-up" and job.actor.backend.startswith("fsdp") and job.actor.offload_params,
    ),
    Fault(  # 3020
        "verl",
        "0.6",
        "FSDP2 trains without expandable segments, and its temporary tensors fragment the cache",
        lambda job, oom: oom.fragmented and oom.role.backend == "fsdp2",
    ),
)


def avoiding(job: Job, fault: Fault | None) -> Sequence[Change]:
    if not (fault and fault.detour and job.accepts(fault.detour.key)):
        raise NotApplicable("a way round the fault")
    return [Change(fault.detour.key, fault.detour.value(job))]


def explained(fault: Fault | None, usual: str) -> str:
    """A fault that the traceback shows is the cause; one that is only possible comes after the usual one."""
    if not fault:
        return usual
    return fault.sentence if fault.shown and fault.detour else f"{usual} {fault.sentence}"


def blamed(fault: Fault | None, usual: list[str]) -> list[str]:
    return [fault.detour.key] if fault and fault.detour else usual


def known(job: Job, oom: Oom) -> Fault | None:
    """Where the version is a range, a traceback that shows a fault is taken to be from a release that has it."""
    oldest = job.at_version(job.choice.candidates[0])
    present = (f for f in FAULTS if (oldest if f.shown else job).runs(f.framework.lower(), f"<{f.mended_in}"))
    return next((each for each in present if otherwise(partial(each.applies, job, oom), False)), None)
