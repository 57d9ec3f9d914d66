"""What filled the card when a trainer's pass ran out of memory, and the settings that govern it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from rldoctor.analysis import gpu_oom, switches
from rldoctor.analysis.memory import settings
from rldoctor.analysis.memory.advice import STATE_ADVICE, copies_sentence, state_keys, whole_copies_gib
from rldoctor.analysis.memory.observed import STEPS_TO_PROVE
from rldoctor.errors import otherwise

if TYPE_CHECKING:
    from rldoctor.analysis.gpu_oom import Oom
    from rldoctor.frameworks.concepts import Pass
    from rldoctor.frameworks.job import Job

Name = Literal["state", "copies", "images", "attention", "activations", "sequence", "micro-batch"]
_SCORES = r"eager_attention_forward|attn_weights|scaled_dot_product_attention|attn_mask|causal_mask"
COPIES_SHARE = 0.4  # of the card
_UNRELATED = "The train batch size does not change that, nor does the share of an engine that sleeps."


class Cause(NamedTuple):
    name: Name
    explanation: str
    keys: list[str]


def of_pass(job: Job, oom: Oom) -> Cause:
    name = _name(job, oom)
    company, concepts = otherwise(lambda: _company(job, oom), ("", []))
    sentences = [company, _mechanism(name, oom), _lateness(job, name), _fragmentation(oom)]
    keys = state_keys(job, oom.role) if name == "state" else _keys(job, oom, name)
    if _is_mostly_copies(job, oom):
        sentences, concepts = [copies_sentence(oom.role), *sentences], ["actor.zero_stage", *concepts]
    elif name in ("micro-batch", "sequence") and oom.is_small and (state := gpu_oom.outweighing_state(job, oom)):
        sentences.append(f"By the estimate, weights, gradients and optimizer state are the larger part: {state}.")
        keys += state_keys(job, oom.role)
    if name != "state" and oom.is_small and gpu_oom.far_below(job, oom):
        sentences.append("The estimate is well below the card, so look too for a leak or an engine that did not sleep.")
    if name == "micro-batch" and _may_not_recompute(job, oom):
        sentences.append("Megatron also keeps every layer's activations unless recomputation is turned on.")
        concepts.append(f"{oom.role}.gradient_checkpointing")
    return Cause(name, " ".join(filter(None, sentences)), [*switches.keys(job, *concepts), *keys])


def _is_mostly_copies(job: Job, oom: Oom) -> bool:
    return otherwise(lambda: whole_copies_gib(oom.role) > COPIES_SHARE * job.hardware.gpu_gib, False)


def _may_not_recompute(job: Job, oom: Oom) -> bool:
    unknown = otherwise(lambda: oom.role.gradient_checkpointing, None) is None
    return oom.kind == "update" and unknown and gpu_oom.on_megatron(job)


def _company(job: Job, oom: Oom) -> tuple[str, list[str]]:
    """What other roles needlessly keep on the card, and the concepts that would move it."""
    if job.rollout.present and job.rollout.pool == oom.role.pool and not job.rollout.sleeps:
        words = "The rollout engine does not sleep, so its KV cache stays on the card."
        return words, ["rollout.sleeps", "rollout.memory_fraction"]
    if resident := gpu_oom.resident_roles(job, oom.role):
        words = f"The {resident[0]} shares the card, and its optimizer state is not offloaded."
        return words, [f"{resident[0]}.offload_optimizer", f"{resident[0]}.offload_params"]
    return "", []


def _name(job: Job, oom: Oom) -> Name:
    if gpu_oom.state_bound(job, oom):
        return "state"
    if oom.in_vision and not oom.is_small:
        return "images"
    if oom.raised_in(_SCORES) and not oom.is_small:
        return "attention"
    if oom.kind == "update" and otherwise(lambda: not oom.role.gradient_checkpointing, False):
        return "activations"
    if oom.is_small and _is_mostly_copies(job, oom):
        return "copies"
    return "micro-batch" if otherwise(lambda: bool(settings.smaller_sizes(oom.batch_pass)), True) else "sequence"


def _mechanism(name: Name, oom: Oom) -> str:
    load, updates = _load(oom.batch_pass), oom.kind == "update"
    split = "sequence parallelism (Ulysses, ring attention or context parallel)"
    if name == "state":
        idle = "Offloading between phases does not help, since the update needs them all. " if updates else ""
        return f"The model weights, gradients and optimizer state fill the card. {idle}{STATE_ADVICE}"
    if name == "copies":
        return f"That leaves too little for the activations of one micro-batch{load}."
    if name == "images":
        return (
            "It ran out in the vision encoder, whose memory follows the image and video tokens of a micro-batch: "
            "the resolution (max_pixels) times the number of images or frames."
        )
    if name == "attention":
        return (
            "Eager attention, or an explicit attention mask, takes memory with the square of the sequence length. "
            "FlashAttention never builds that matrix."
        )
    if name == "activations":
        return (
            f"Gradient checkpointing (recomputation) is off for the {oom.role}, so every layer's activations of a "
            f"micro-batch{load} stay on the card until the backward pass. {_UNRELATED}"
        )
    held = "activations and logits" if oom.role.name in ("actor", "ref") else "activations"
    if name == "sequence":
        return (
            f"The {held} of one long sequence{load} do not fit, and the micro-batch cannot be smaller. That takes "
            f"{split} or a shorter sequence length. {_UNRELATED}"
        )
    sizing = f"Where one long sequence is too much, {split} splits it."
    if updates:
        return f"The update holds the {held} of one micro-batch{load} on top of the model state. {_UNRELATED} {sizing}"
    logits = ", whose logits and entropy take the tokens times the vocabulary" * (held != "activations")
    return (
        f"This forward pass has a micro-batch of its own{load}{logits}. The update's micro-batch and the train "
        f"batch size do not change it. {sizing}"
    )


def _load(batch_pass: Pass) -> str:
    def words() -> str:
        length = batch_pass.job.lengths.total
        if batch_pass.token_budget:
            return f" (a token budget of {batch_pass.token_budget:,} for each GPU, which dynamic batching fills)"
        if (count := batch_pass.micro_batch and settings.filled_micro_batch(batch_pass)) and count > 1:
            padding = "of up to" if batch_pass.role.packed else "with padding, of up to"
            return f" ({count} sequences {padding} {length:,} tokens)"
        return f" (up to {length:,} tokens)" if count else ""

    return otherwise(words, "")


def _lateness(job: Job, name: Name) -> str:
    if name == "state" or (steps := job.log.step_reached) <= STEPS_TO_PROVE:
        return ""
    words = f"It ran for {steps} steps: the peak follows the longest responses, so a step with longer ones tips it."
    if otherwise(lambda: job.actor.model.vision, False):
        words += " If idle memory climbs too, it is a leak, as of vLLM's encoder cache."
    return words


def _fragmentation(oom: Oom) -> str:
    if not oom.fragmented:
        return ""
    return f"Fragmentation adds to it: {oom.stranded:.0f} GiB were reserved by PyTorch but unallocated."


def _keys(job: Job, oom: Oom, name: Name) -> list[str]:
    batch_pass, role = oom.batch_pass, oom.role
    known = otherwise(lambda: ["token_budget" if batch_pass.token_budget else "micro_batch"], None)
    sizes = [f"{batch_pass.name}.{size}" for size in known or ("micro_batch", "token_budget")]
    concepts = {
        "images": ["lengths.image_pixels", "lengths.images", *sizes],
        "activations": [f"{role}.gradient_checkpointing", *sizes],
        "copies": sizes,
        "micro-batch": [*sizes, f"{role}.sp"],
    }
    return switches.keys(job, *concepts.get(name, [f"{role}.sp", "lengths.response"]))
