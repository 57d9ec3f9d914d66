"""What memory allows of speed, on the job's card or a usual one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rldoctor.analysis.memory.advice import with_card
from rldoctor.analysis.memory.phases import estimate
from rldoctor.analysis.memory.result import GIB
from rldoctor.errors import NotApplicable

if TYPE_CHECKING:
    from rldoctor.frameworks.binding import Change
    from rldoctor.frameworks.job import Job


def cached_sequences(job: Job) -> float:
    """The most sequences at the length cap that an engine's KV cache holds."""
    engine = estimate(with_card(job)).engine
    if not (engine and engine.kv_cache):
        raise NotApplicable("an engine's KV cache")
    return engine.kv_cache.high * GIB / engine.kv_bytes_per_token / job.lengths.total


def fits_with(job: Job, changes: Sequence[Change], *phases: str) -> bool:
    """Whether even the high end of these phases fits after the changes."""
    after = with_card(job).with_changes(changes)
    return all(each.total.high <= after.hardware.gpu_gib for each in estimate(after).gpu if each.name in phases)
