"""The setting behind the largest part of a phase, in a sentence that names it, and the concepts that govern it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rldoctor.analysis import switches
from rldoctor.analysis.memory.extras import has_eager_attention
from rldoctor.analysis.memory.settings import filled_micro_batch, size_concept, smaller_sizes
from rldoctor.analysis.words import counted
from rldoctor.errors import otherwise

if TYPE_CHECKING:
    from rldoctor.frameworks.concepts import Pass
    from rldoctor.frameworks.job import Job

Driver = tuple[str, list[str]]


def key_note(job: Job, concept: str) -> str:
    """The job's key in brackets, to follow the words for it; nothing where it has none."""
    return "".join(f" ({key})" for key in switches.keys(job, concept))


def of_engine(job: Job, *, beside_state: bool) -> Driver:
    share = f"{job.rollout.memory_fraction:.0%} of the card{key_note(job, 'rollout.memory_fraction')}"
    rest = (
        "That comes on top of the weights and optimizer state that the trainer leaves there unless it offloads them"
        if beside_state
        else "That leaves little room for CUDA graphs, communication buffers and what the trainer's allocator holds"
    )
    text = (
        f"The engine takes {share} for its weights and KV cache. {rest}, so it runs out of memory when it has to wake "
        "up after the first update."
    )
    return text, ["rollout.memory_fraction", "rollout.tp", "actor.offload_optimizer", "actor.offload_params"]


def of_pass(batch_pass: Pass) -> Driver:
    job, role, updates = batch_pass.job, batch_pass.role, batch_pass.kind == "update"
    drivers = [_size(batch_pass)]
    if updates and not role.gradient_checkpointing:
        concept = f"{role}.gradient_checkpointing"
        text = f"Gradient checkpointing{key_note(job, concept)} is off, so every layer's activations are kept."
        drivers.append((f"{text} Recomputation would drop them.", [concept]))
    if not role.packed and (batch_pass.token_budget or filled_micro_batch(batch_pass) > 1):
        concept = f"{role}.packed"
        drivers.append((f"Padding is not removed{key_note(job, concept)}, and takes memory as tokens do.", [concept]))
    if updates and role.name == "actor" and otherwise(lambda: job.algorithm.entropy_coefficient, 0):
        concept = "algorithm.entropy_coefficient"
        text = f"The entropy bonus{key_note(job, concept)} keeps more copies of the logits over the whole vocabulary."
        drivers += [] if role.fused_logits else [(text, [concept])]
    if has_eager_attention(role):
        drivers.append(("Eager attention grows with the square of the sequence length.", ["flash-attention-2"]))
    if not smaller_sizes(batch_pass):
        text = "It is one long sequence, which only sequence parallelism or a shorter length makes smaller."
        drivers.append((text, [f"{role}.sp", "lengths.response"]))
    return " ".join(text for text, _ in drivers), [concept for _, concepts in drivers for concept in concepts]


def _size(batch_pass: Pass) -> Driver:
    job, role = batch_pass.job, batch_pass.role
    concept = f"{batch_pass.name}.{size_concept(batch_pass)}"
    held = f"Most of it is the {'logits and ' * (role.name in ('actor', 'ref'))}activations of"
    if not (budget := batch_pass.token_budget):
        count, length = filled_micro_batch(batch_pass), job.lengths.total
        load = f"{counted(count, 'sequence')} of up to {length:,} tokens"
        return f"{held} one micro-batch{key_note(job, concept)}: {load}, whatever the train batch.", [concept]
    text = (
        f"{held} a token budget of {budget:,} for each GPU{key_note(job, concept)}. Dynamic batching fills it however "
        "short the sequences are, and neither a micro-batch size nor the train batch changes it."
    )
    inherited = role.trains and budget == role.update.token_budget
    return text, [concept, *[f"{role}.update.token_budget"] * inherited]
