"""Models that a release cannot split by sequence, and failures that such a split causes."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from rldoctor.analysis import crash

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_ROUTINES = ("rotary_pos_emb", "preprocess_packed_seqs", "ulysses", "ring_attn")


def lacks_patch(job: Job) -> bool:
    """Whether the release lacks the model's patch, or slices its tokens before the images are placed."""
    actor = job.actor
    if actor.sp < 2:
        return False
    if actor.backend == "megatron":
        return job.runs("verl", "<0.6") and actor.model.vision
    if job.runs("verl", "<0.3") and actor.model.model_type not in ("llama", "qwen2"):
        return actor.packed
    if _slices_before_images(job):
        return actor.model.vision and actor.packed
    return job.runs("verl", "<0.8") and actor.model.model_type.startswith("qwen3_5")


def _slices_before_images(job: Job) -> bool:
    return job.runs("easyr1") or job.runs("verl", "<0.4")


def explains(job: Job, message: str) -> bool:
    """Whether a mismatch of sizes in the trainer is one between a whole sequence and its slice."""
    size = job.actor.sp
    if size < 2 or crash.passed_through(job, "vllm/", "sglang/"):
        return False
    if "features" in message:
        return _slices_before_images(job)
    if "value tensor of shape" in message and job.actor.backend == "megatron":  # image features meet a slice
        return True
    return _names_slice(message, size) or crash.passed_through(job, *_ROUTINES, "logprobs_from_logits")


def suggests(job: Job, message: str) -> bool:
    """The same for a log without a config: one length is a usual share of the other, where slices meet."""
    if crash.passed_through(job, "ulysses"):
        return True
    meets = crash.passed_through(job, "rotary_pos_emb", "logits") and not crash.passed_through(job, "vllm/", "sglang/")
    return meets and any(_names_slice(message, size) for size in (2, 4, 8))


def _names_slice(message: str, size: int) -> bool:
    """Sequences are padded to a multiple of the size before they are sliced."""
    lengths = [int(number) for number in re.findall(r"\d{2,12}", message)]
    return any(0 <= part * size - whole < size for part in lengths for whole in lengths)
