"""Memory by phase and part, on each GPU and each node."""

from rldoctor.analysis.memory.advice import (
    at_risk,
    best_plan,
    copies_sentence,
    gpu_keys,
    gpu_verdict,
    gpus_advice,
    host_breakdown,
    host_load,
    likely_overflows,
    on_common_card,
    plans,
    pressure,
    state_keys,
    suppose_usual,
    update_at_risk,
    well_beyond,
    with_card,
)
from rldoctor.analysis.memory.extras import without_eager_attention
from rldoctor.analysis.memory.observed import has_run, observations, summarise
from rldoctor.analysis.memory.phases import estimate
from rldoctor.analysis.memory.result import Estimate, MemorySummary
from rldoctor.analysis.memory.room import cached_sequences, fits_with
from rldoctor.analysis.memory.settings import Knob, in_bf16, knobs, turned

__all__ = [
    "Estimate",
    "Knob",
    "MemorySummary",
    "at_risk",
    "best_plan",
    "cached_sequences",
    "copies_sentence",
    "estimate",
    "fits_with",
    "gpu_keys",
    "gpu_verdict",
    "gpus_advice",
    "has_run",
    "host_breakdown",
    "host_load",
    "in_bf16",
    "knobs",
    "likely_overflows",
    "observations",
    "on_common_card",
    "plans",
    "pressure",
    "state_keys",
    "summarise",
    "suppose_usual",
    "turned",
    "update_at_risk",
    "well_beyond",
    "with_card",
    "without_eager_attention",
]
