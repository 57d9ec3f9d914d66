"""The settings that bear on memory, each with the values that a job may give it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from math import ceil
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from rldoctor.analysis import layout, sequence_split
from rldoctor.analysis.arithmetic import divisors, divisors_below
from rldoctor.analysis.memory.tokens import rank_sequences
from rldoctor.errors import NotApplicable, Unknown, otherwise
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.frameworks.concepts import Pass, Rollout, Trainer
    from rldoctor.frameworks.job import Job

FRACTIONS = tuple(step / 20 for step in range(2, 19))
PARALLEL_SIZES = ("sp", "tp", "pp", "ep")
OFFLOADS = ("offload_params", "offload_optimizer", "offload_activations", "cpu_offload", "cpu_optimizer")
COMPENSATED = {
    "easyr1": ("worker.{role}.optim.strategy", "adamw_bf16"),
    "areal": ("{role}.optimizer.type", "adam_bf16"),
}
_LAYERED_SYNC = (  # without these, verl's LoRA sync gathers the whole model on each GPU
    Change("actor_rollout_ref.rollout.layered_summon", True),
    Change("actor_rollout_ref.rollout.load_format", "safetensors"),
)
LORA_RANK = 32
SHORTEST_RESPONSE = 512


class Kind(NamedTuple):
    label: str
    cost: int  # to throughput, as a rank; from 20 it changes what is trained
    tradeoff: str
    faster_when_off: bool = True  # undoing it is a use for spare memory


KINDS = {
    "context_length": Kind("engine's context length", 0, "", False),
    "loads_whole": Kind("{role}'s loading of the whole model on each GPU", 0, "", False),
    "packed": Kind("{role}'s padding removal", 0, "", False),
    "sleeps": Kind("engine's sleep", 1, "Waking the engine adds seconds to each step.", False),
    "forward.micro_batch": Kind("{role}'s forward micro-batch", 1, "The pass runs in more pieces."),
    "forward.token_budget": Kind("{role}'s forward token budget", 1, "The pass runs in more pieces."),
    "chunked_entropy": Kind("{role}'s chunked entropy", 2, "", False),
    "memory_fraction": Kind("engine's share of the card", 2, "The KV cache sets how many sequences decode at once."),
    "update.micro_batch": Kind("{role}'s update micro-batch", 3, "Gradients accumulate over more pieces."),
    "update.token_budget": Kind("{role}'s update token budget", 3, "Gradients accumulate over more pieces."),
    "offload_optimizer": Kind("{role}'s optimizer offload", 4, "Offloading takes host RAM and seconds of each step."),
    "offload_params": Kind("{role}'s weight offload", 4, "Offloading takes host RAM and seconds of each step."),
    "rollout.tp": Kind("engine's tensor parallel size", 5, "There are fewer, wider engines."),
    "shard_size": Kind("{role}'s shard group", 5, "Weights are gathered from more GPUs.", False),
    "gradient_checkpointing": Kind("{role}'s gradient checkpointing", 6, "The update takes about a third longer."),
    "zero_stage": Kind("{role}'s ZeRO stage", 6, "More state is gathered over the network."),
    "fused_logits": Kind("{role}'s fused log-prob kernels", 7, "The model must support the fused head.", False),
    "ep": Kind("{role}'s expert parallel size", 7, "Tokens are routed between more GPUs."),
    "sp": Kind("{role}'s sequence parallel size", 8, "Each attention layer exchanges tokens between GPUs."),
    "tp": Kind("{role}'s tensor parallel size", 8, "Each layer waits for more GPUs."),
    "pp": Kind("{role}'s pipeline parallel size", 9, "Pipeline stages idle at the start and end of each batch."),
    "offload_activations": Kind("{role}'s activation offload", 10, "Activations cross to host RAM and back."),
    "cpu_optimizer": Kind("{role}'s optimizer on the CPU", 11, "The optimizer steps on the CPU, in host RAM."),
    "cpu_offload": Kind("{role}'s CPU offload", 12, "Each layer is copied in from host RAM, which is slow."),
    "lora_rank": Kind("{role}'s LoRA rank", 20, "Only adapters train, and need a larger learning rate.", False),
    "response": Kind("response length", 21, "Longer responses are cut off.", False),
}


class Knob(NamedTuple):
    label: str
    concept: str
    values: tuple[Any, ...]  # the leanest first
    current: Any
    kind: Kind

    @property
    def safe(self) -> bool:
        return self.kind.cost < 20

    @property
    def leaner(self) -> tuple[Any, ...]:
        """The mildest first."""
        return self.values[: self.values.index(self.current)][::-1]

    @property
    def roomier(self) -> tuple[Any, ...]:
        return self.values[self.values.index(self.current) + 1 :]

    def action(self, value: Any) -> str:
        if isinstance(value, bool):
            return f"turn {'on' if value else 'off'} the {self.label}"
        return f"set the {self.label} to {'all GPUs' if value is None else value}"


def knobs(job: Job) -> list[Knob]:
    """Those that this job can set, the cheapest first."""
    found: dict[str, Knob] = {}
    for concept, values in _candidates(job):
        with suppress(Unknown, NotApplicable, TypeError):
            if knob := _knob(job, concept, values):
                found.setdefault(_identity(job, knob), knob)
    return sorted(found.values(), key=lambda knob: knob.kind.cost)


def turned(job: Job, concept: str, value: Any) -> Sequence[Change]:
    """Roles that share the actor's parallel layout keep sharing it."""
    role, _, name = concept.partition(".")
    if role != "rollout" and name in PARALLEL_SIZES:
        return layout.resized_together(job, getattr(job, role), name, value)
    if concept == "actor.lora_rank" and value and job.runs("verl") and job.accepts(_LAYERED_SYNC[0].key):
        return [*job.change(concept, value), *_LAYERED_SYNC]
    return job.change(concept, value)


def in_bf16(role: Trainer) -> list[Change]:
    """Stored weights in bf16, where updates survive it: frozen under LoRA, or with a compensating optimizer."""
    job = role.job
    if otherwise(lambda: role.weights_dtype, "fp32") != "fp32":
        raise NotApplicable("fp32 weights")
    changes = list(role.change("weights_dtype", "bf16"))
    if otherwise(lambda: role.lora_rank, 0):
        return changes
    key, name = COMPENSATED.get(job.framework.name, ("", ""))
    if not job.accepts(key := key.format(role=role)):
        raise NotApplicable("an optimizer for bf16 weights")
    return [*changes, Change(key, name)]


def size_concept(batch_pass: Pass) -> str:
    return "token_budget" if otherwise(lambda: batch_pass.token_budget, None) else "micro_batch"


def filled_micro_batch(batch_pass: Pass) -> int:
    """A micro-batch beyond the sequences that a rank has holds only those, so halving it may change nothing."""
    size = batch_pass.micro_batch or 1
    return min(size, ceil(otherwise(lambda: rank_sequences(batch_pass), None) or size))


def smaller_sizes(batch_pass: Pass) -> list[int]:
    """Below its present size, the largest first. Divisors keep every batch divisible; a budget holds one sequence."""
    if not (budget := batch_pass.token_budget):
        sizes: list[int] = []
        for divisor in divisors_below(batch_pass.micro_batch or 1, filled_micro_batch(batch_pass) / 2):
            if not sizes or 1.5 * divisor <= sizes[-1]:
                sizes.append(divisor)
        return sizes
    job = batch_pass.job
    least = ceil(job.lengths.total * budget / (layout.tokens_held(job, batch_pass) or budget))
    return sorted({max(least, budget >> shift) for shift in range(1, 7) if least < budget}, reverse=True)


def engine_sizes(engine: Rollout) -> list[int]:
    """Tensor parallel sizes that divide its GPUs and the model's heads, within a node unless it spans several now."""
    widest = max(engine.tp, otherwise(lambda: engine.job.cluster.gpus_per_node, 8))
    sizes = layout.head_splits_near(engine, engine.gpus // (engine.pp * engine.dp), engine.tp)
    return sorted(size for size in sizes if size <= widest)


def parallel_sizes(role: Trainer, concept: str) -> list[int]:
    """Sizes that divide the role's GPUs and what is split: heads, layers or experts."""
    current: int = getattr(role, concept)
    shape = otherwise(lambda: role.model, None)
    sizes = divisors(role.gpus // role.pp if concept == "ep" else role.dp * current)
    if concept == "pp":
        return [size for size in sizes if shape and shape.layers % size == 0 and not role.layer_list]
    if concept == "ep":
        return [size for size in sizes if shape and shape.experts and shape.experts % size == 0]
    if concept == "tp":
        return [size for size in sizes if size <= 8 and shape and shape.kv_heads % size == 0]
    if not role.packed or (shape and shape.linear):
        return []
    if shape and shape.vision and otherwise(lambda: _cannot_split(role.job), False):
        return []
    return [size for size in sizes if size <= 8 and (not shape or layout.splits_heads(role, size * role.tp))]


def _cannot_split(job: Job) -> bool:
    return sequence_split.lacks_patch(job.with_changes(job.actor.change("sp", 2)))


Values = Callable[[], Iterable[Any]]


def _identity(job: Job, knob: Knob) -> str:
    """Concepts that one key sets, as where the ref copies the actor's micro-batch, are one knob."""
    return repr(job.change(knob.concept, (knob.leaner or knob.roomier)[0]))


def _knob(job: Job, concept: str, read: Values) -> Knob | None:
    role, _, name = concept.partition(".")
    kind = KINDS.get(concept) or KINDS[name]
    if concept not in job.bindings:
        return None
    current, values = attrgetter(concept)(job), tuple(dict.fromkeys(read()))
    if current not in values or len(values) < 2:
        return None
    return Knob(kind.label.format(role=role), concept, values, current, kind)


def _candidates(job: Job) -> Iterator[tuple[str, Values]]:
    engine = job.rollout
    if otherwise(lambda: engine.present, False):
        yield "rollout.context_length", lambda: (min(job.lengths.total, engine.context_length), engine.context_length)
        yield "rollout.sleeps", lambda: (True, False) if engine.pool == job.actor.pool else ()
        yield "rollout.memory_fraction", lambda: sorted({*FRACTIONS, engine.memory_fraction})
        yield "rollout.tp", lambda: sorted({*engine_sizes(engine), engine.tp}, reverse=True)
    for role in otherwise(lambda: job.trainers, [job.actor]):
        yield from _role_candidates(role)
    yield "actor.lora_rank", lambda: (LORA_RANK, 0) if job.actor.backend != "megatron" else ()
    yield "lengths.response", lambda: _responses(job.lengths.response or 0)


def _role_candidates(role: Trainer) -> Iterator[tuple[str, Values]]:
    def switch() -> tuple[bool, bool]:
        return True, False

    if not otherwise(lambda: role.own_weights, False):
        return
    for batch_pass in (role.forward, role.update)[: 1 + role.trains]:
        yield f"{batch_pass.name}.{size_concept(batch_pass)}", partial(_pass_sizes, batch_pass)
    yield f"{role}.offload_params", switch
    yield f"{role}.cpu_offload", switch
    yield f"{role}.loads_whole", lambda: (False, True)
    if not role.trains:
        return
    for name in ("offload_optimizer", "gradient_checkpointing", "offload_activations", "cpu_optimizer"):
        yield f"{role}.{name}", switch
    yield f"{role}.packed", lambda: () if role.model.linear else switch()
    yield f"{role}.shard_size", lambda: (None, role.shard_size)
    yield f"{role}.zero_stage", lambda: (3, 2, role.zero_stage) if role.backend == "deepspeed" else ()
    for name in PARALLEL_SIZES:
        yield f"{role}.{name}", partial(_parallel, role, name)
    if role.name == "actor":
        yield "actor.chunked_entropy", lambda: switch() if role.packed and role.backend != "megatron" else ()
        yield "actor.fused_logits", switch


def _parallel(role: Trainer, concept: str) -> list[int]:
    if concept != "sp" and role.backend != "megatron":
        return []
    return sorted({*parallel_sizes(role, concept), getattr(role, concept)}, reverse=True)


def _pass_sizes(batch_pass: Pass) -> list[int]:
    if not (current := batch_pass.token_budget or batch_pass.micro_batch):
        return []
    at_hand = rank_sequences(batch_pass) or 0
    larger = [current * factor for factor in (2, 4, 8)]
    if batch_pass.token_budget:
        larger = [size for size in larger if size * batch_pass.role.sp <= at_hand * batch_pass.job.lengths.total]
    else:
        larger = [size for size in larger if size <= at_hand and at_hand % size == 0]
    return [*reversed(smaller_sizes(batch_pass)), current, *larger]


def _responses(length: int) -> list[int]:
    return [length >> shift for shift in (2, 1) if length >> shift >= SHORTEST_RESPONSE] + [length]
