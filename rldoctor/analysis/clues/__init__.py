"""What a failure without a known signature still tells: its kind of fault, and the settings that it points at."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from rldoctor.analysis import crash
from rldoctor.analysis.clues import message, trace
from rldoctor.analysis.clues.candidates import Candidates, Suspect
from rldoctor.analysis.clues.kinds import kind_of as kind_of

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

MAX_SUSPECTS = 4
_INTERFACE_KINDS = ("AttributeError", "TypeError", "ImportError", "KeyError", "NotImplementedError")


def suspects(job: Job) -> list[Suspect]:
    """The settings that the first real failure points at, the most direct first."""
    root, candidates, kind = crash.root(job), Candidates(job), kind_of(job)
    clues = (
        message.named(root, candidates),
        message.mentioned(root, candidates),
        message.variables(root, candidates),
        message.mistyped(root, candidates),
        message.refused(root, candidates),
        message.meant(root, candidates),
        message.sized(root, candidates),
        trace.switched(root, candidates),
        trace.changed(root, candidates),
        candidates.of_concepts(kind.concepts if kind else "", "a usual cause"),
        trace.in_phase(root, candidates),
    )
    found: dict[str, Suspect] = {}
    for each in (suspect for clue in clues for suspect in clue):
        found.setdefault(each.key, each)
    return list(found.values())[:MAX_SUSPECTS]


def names_key(job: Job, key: str) -> bool:
    """Whether the first real failure's message, or the line that raised it, spells the key's last part."""
    return crash.failed(job) and message.spelt(key, message.words(crash.root(job))) > 0


def library(job: Job) -> str | None:
    """The installed package that raised the first real failure."""
    frames = crash.root(job).frames[-1:]
    found = re.search(r"-packages/(\w+)/", frames[0].file) if frames else None
    return found[1] if found else None


def is_interface_fault(job: Job) -> bool:
    """Whether the exception is of a kind that code raises where it meets another version than it was written for."""
    root = crash.root(job)
    if not library(job) and (root.kind == "KeyError" or "NoneType" in root.message):
        return False  # the job's own data, more likely
    return root.kind in _INTERFACE_KINDS or "values to unpack" in root.message
