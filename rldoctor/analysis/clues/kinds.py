"""Broad kinds of fault, which a message shows even where no playbook knows it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis import crash
from rldoctor.analysis.clues.message import words

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job


class Kind(NamedTuple):
    pattern: str
    meaning: str
    concepts: str = ""  # the usual causes, the likeliest first


_SEQUENCE = r"(?:prompt|token|sequence|seq_len|context|input)"
_OVER = r"(?:longer than|too long|exceed|larger than|greater than)"
_KINDS = (
    Kind(
        r"divisible|divide[ds]? |multiple of|equal chunk|evenly|% ?[\w.()]+ == 0",
        "A size does not divide evenly: it must be a multiple of the number of parts that it is split into.",
    ),
    Kind(
        rf"{_SEQUENCE}.{{0,80}}{_OVER}|{_OVER}.{{0,80}}{_SEQUENCE}",
        "A sequence is longer than a limit allows. Raise the limit, or filter or truncate the overlong input.",
        "lengths.prompt lengths.response rollout.context_length",
    ),
    Kind(
        r"same device|two devices|on (?:the )?cpu\b|cpu tensor|device type cpu",
        "A tensor was on the CPU when it was needed on the GPU, which mostly comes from offloading.",
        "actor.cpu_offload actor.offload_params actor.offload_optimizer",
    ),
    Kind(
        r"\bnan\b|non.finite|not finite",
        "A value became NaN or infinite. That mostly follows a diverged update, fp16 or a bad weight sync.",
        "algorithm.learning_rate actor.dtype",
    ),
    Kind(
        r"(?:data|batch|loader)\w* is empty|empty (?:data|batch)|no (?:valid )?samples?\b|zero.size|of 0 elements",
        "A batch is empty: a filter may have dropped every sample, or there are fewer samples than parts to fill.",
        "batch.prompts lengths.prompt",
    ),
    Kind(
        r"FileNotFoundError|No such file|does not exist|does not appear to have a file",
        "A file is missing on the node that ran this. Give an absolute path that every node can read.",
    ),
    Kind(
        r"timed out|time.?out",
        "A wait timed out. The other side was slow, stuck or dead, so read its log before raising the limit.",
    ),
    Kind(
        r"deprecated|no longer|(?:been|was|is) removed",
        "The job uses something that was removed or renamed in this version.",
    ),
    Kind(
        r"not (?:yet |currently )?(?:support|implement|compatible)|unsupported|only support|NotImplemented",
        "This version does not support the combination of model and settings. Turn the feature off, or upgrade.",
    ),
)


def kind_of(job: Job) -> Kind | None:
    root = crash.root(job)
    text = f"{root.kind} {root.message[:500] or words(root)}"
    return next((kind for kind in _KINDS if re.search(kind.pattern, text, re.IGNORECASE)), None)
