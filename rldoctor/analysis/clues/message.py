"""Clues in a failure's message and in the line that raised it: names, values and sizes."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from rldoctor.analysis.clues.candidates import Candidates, Suspect
from rldoctor.analysis.script import takes_number
from rldoctor.errors import NotApplicable, Unknown
from rldoctor.evidence.logs.summary import Failure
from rldoctor.evidence.redact import is_secret

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_SIZES = r"length|_len\b|_len_|batch_size|tokens|pixels"
_SIZE_WORDS = r"(?i)size|shape|len|token|batch|dimension|divisible|exceed|chunk|split"
_LENGTHS = "lengths.prompt lengths.response"
_GPUS = "cluster.gpus_per_node cluster.nodes"
# What engines, trainers and the frameworks' inner code call a setting, and the concepts that it stands for.
_ENGINE_NAMES = {
    r"infer_tp|infer_world_size|tensor.parallel|\btp_size": "rollout.tp",
    r"gpu.memory.utilization|mem.fraction.static": "rollout.memory_fraction",
    r"max_model_len|maximum model length|context.length": f"rollout.context_length {_LENGTHS}",
    r"max_num_batched_tokens": "rollout.batched_tokens",
    r"max_num_seqs|max.running.requests": "rollout.max_sequences",
    r"bfloat16|float16|\bdtype": "rollout.dtype",
    r"cuda.?graph|graph capture": "rollout.eager",
}
_TRAINER_NAMES = {
    r"tensor.(?:model.)?parallel|\btp_size|num_query_groups": "actor.tp",
    r"pipeline.(?:model.)?parallel|\bpp_size": "actor.pp",
    r"expert.(?:model.)?parallel|\bep_size": "actor.ep",
    r"(?:sequence|context).parallel|\b[sc]p_size": "actor.sp",
    r"mini.?batch|train_batch_size": "actor.mini_batch",
    r"micro.?batch|gradient_acc": "actor.update.micro_batch",
    r"max_token_len|max_tokens_per": "actor.update.token_budget lengths.response",
    r"bfloat16|float16|\bdtype": "actor.dtype actor.weights_dtype",
}
_COMMON_NAMES = {
    r"world.size|\bdp_size|(?:available|desired|number of) GPUs": _GPUS,
    r"prompt.(?:length|len\b)|prompt \(length": "lengths.prompt",
    r"maximum context length": f"rollout.context_length {_LENGTHS}",
    r"max_new_tokens|\bmax_tokens\b|response.length": "lengths.response",
    r"image (?:tokens|features)|pixel": "lengths.image_pixels lengths.prompt",
}
_PLAIN_NAMES = ("temperature", "strategy", "truncation", "quantization", "dtype", "seed", "logger", "backend", "gamma")
_CHOICES = r"(?:strategy|adv_estimator|reward_manager|rollout\.name|_mode|_type|kl_penalty)$"
_ENGINE_FRAME = r"vllm|sglang|/rollout/|_rollout\b"
_TOTALS: tuple[tuple[Callable[[Job], int], str, str], ...] = (
    (lambda job: job.lengths.total, _LENGTHS, "prompt + response length"),
    (lambda job: job.batch.samples, "batch.prompts batch.samples_per_prompt", "the step's sample count"),
    (lambda job: job.batch.prompts, "batch.prompts", "its value"),
    (lambda job: job.actor.mini_batch, "actor.mini_batch", "the mini-batch's sample count"),
    (lambda job: job.actor.gpus, _GPUS, "the number of GPUs"),
)


def words(root: Failure) -> str:
    return "\n".join([root.message[:2000], *(frame.source for frame in root.frames[-1:])])


def spelt(key: str, text: str) -> int:
    """How many of the key's last parts the text spells. One plain word, such as `name`, says nothing."""
    parts = key.split(".")
    if parts[-1] not in text:
        return 0
    counts = range(len(parts), 0 if "_" in parts[-1] else 1, -1)
    return next((n for n in counts if re.search(rf"(?<!\w){re.escape('.'.join(parts[-n:]))}(?!\w)", text)), 0)


def named(root: Failure, candidates: Candidates) -> Iterator[Suspect]:
    """Of the keys that end alike, those spelt most fully, then those in use, then those that the user wrote."""
    text = words(root)
    scores = {
        key: (count, candidates.is_in_use(key), candidates.is_written(key))
        for key in candidates.values
        if (count := spelt(key, text))
    }
    for key in sorted(scores, key=lambda key: (scores[key], -len(key)), reverse=True):
        rivals = [other for other in scores if other.rpartition(".")[2] == key.rpartition(".")[2]]
        best = max(rivals, key=lambda other: (scores[other], -len(other)))
        count, is_in_use, is_written = scores[key]
        if (key == best or (is_written and scores[key] == scores[best])) and (is_in_use or is_written or count > 1):
            yield candidates.suspect(key, "the failure names it")
    for key, value in candidates.values.items():
        quoted = isinstance(value, str) and len(value) > 2 and candidates.is_written(key)
        if quoted and re.search(rf"(?:['\"`]|: |=){re.escape(value)}(?:['\"`]|$)", root.message[:2000], re.MULTILINE):
            yield Suspect(key, value, "the message quotes its value")


def mentioned(root: Failure, candidates: Candidates) -> Iterator[Suspect]:
    """Changed settings whose name is one plain word, such as `temperature`."""
    headline = root.message.partition("\n")[0]
    for key, value in candidates.values.items():
        name = key.rpartition(".")[2]
        if name in _PLAIN_NAMES and re.search(rf"(?i)\b{name}\b", headline) and candidates.is_changed(key):
            yield Suspect(key, value, "the failure names it")


def mistyped(root: Failure, candidates: Candidates) -> Iterator[Suspect]:
    """Text or null in place of a number, where the failure is about that type."""
    for key, value in candidates.values.items():
        is_number = takes_number(candidates.job, key)
        is_met = isinstance(value, str | None) and f"'{type(value).__name__}'" in root.message
        if root.kind == "TypeError" and is_number and is_met and candidates.is_changed(key):
            yield Suspect(key, value, "its default is a number")


def refused(root: Failure, candidates: Candidates) -> Iterator[Suspect]:
    """A bare NotImplementedError mostly ends a chain of tests on a choice."""
    if root.kind == "NotImplementedError" and not root.message.strip():
        for key, value in candidates.values.items():
            if isinstance(value, str) and re.search(_CHOICES, key) and candidates.is_changed(key):
                yield Suspect(key, value, "this code may not know that choice")


def variables(root: Failure, candidates: Candidates) -> Iterator[Suspect]:
    text = words(root)
    for name, value in candidates.job.given.env.items():
        if "_" in name and name.isupper() and not is_secret(name) and re.search(rf"\b{re.escape(name)}\b", text):
            yield Suspect(name, value, "the failure names it")


def meant(root: Failure, candidates: Candidates) -> Iterator[Suspect]:
    """Settings that the message calls by another name. Where it was raised tells whose they are."""
    in_engine = any(re.search(_ENGINE_FRAME, f"{frame.file} {frame.function}") for frame in root.frames[-3:])
    for pattern, concepts in ((_ENGINE_NAMES if in_engine else _TRAINER_NAMES) | _COMMON_NAMES).items():
        if found := re.search(pattern, root.message[:500] or words(root), re.IGNORECASE):
            yield from candidates.of_concepts(concepts, f"the failure speaks of {found[0]}")


def sized(root: Failure, candidates: Candidates) -> Iterator[Suspect]:
    headline = root.message.partition("\n")[0]
    numbers = {int(digits) for digits in re.findall(r"(?<![\w.])\d{1,9}(?!\w|\.\d)", headline)}
    if not re.search(_SIZE_WORDS, headline):
        return
    for key, value in candidates.values.items():
        is_telling = isinstance(value, int) and value >= 100 and value in numbers
        if is_telling and candidates.is_written(key) and re.search(_SIZES, key):
            yield Suspect(key, value, "the message holds its value")
    for total, concepts, name in _TOTALS:
        with suppress(Unknown, NotApplicable):
            if (value := total(candidates.job)) > 4 and value in numbers:  # smaller ones are in any shape
                yield from candidates.of_concepts(concepts, f"the message holds {name}")
