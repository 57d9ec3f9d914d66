"""Signs of a sick run in its step metrics. Each function gives None where the metrics look well."""

from rldoctor.analysis.metrics.costs import dominant_phase, ram_growth, slow_in, slowdown
from rldoctor.analysis.metrics.responses import (
    entropy_blow_up,
    entropy_collapse,
    garbled,
    length_collapse,
    longer_responses,
    printed_noise,
    prompt_truncation,
    rejected_drafts,
    truncation,
)
from rldoctor.analysis.metrics.rewards import (
    dropped_groups,
    flat_reward,
    frozen_validation,
    no_advantage,
    reward_collapse,
    reward_stalled,
)
from rldoctor.analysis.metrics.updates import (
    clipped,
    explosion,
    first_ratio_off,
    non_finite_gradients,
    non_finite_reward,
    reference_gap,
    rollout_gap,
    zero_gradients,
)

__all__ = [
    "clipped",
    "dominant_phase",
    "dropped_groups",
    "entropy_blow_up",
    "entropy_collapse",
    "explosion",
    "first_ratio_off",
    "flat_reward",
    "frozen_validation",
    "garbled",
    "length_collapse",
    "longer_responses",
    "no_advantage",
    "non_finite_gradients",
    "non_finite_reward",
    "printed_noise",
    "prompt_truncation",
    "ram_growth",
    "reference_gap",
    "rejected_drafts",
    "reward_collapse",
    "reward_stalled",
    "rollout_gap",
    "slow_in",
    "slowdown",
    "truncation",
    "zero_gradients",
]
