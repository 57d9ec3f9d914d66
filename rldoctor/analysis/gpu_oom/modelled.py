"""What the memory model says of the phase that ran out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rldoctor.analysis.gpu_oom.message import Oom
from rldoctor.analysis.memory import advice
from rldoctor.analysis.memory.advice import STATE, breakdown, card_gib
from rldoctor.analysis.memory.phases import estimate
from rldoctor.errors import otherwise

if TYPE_CHECKING:
    from rldoctor.analysis.memory.result import Phase, Range
    from rldoctor.analysis.memory.search import Plan
    from rldoctor.frameworks.job import Job

STATE_SHARES = (0.9, 0.8)  # of the card: leaves no micro-batch room; leaves one that is already small none


def state_bound(job: Job, oom: Oom) -> bool:
    """Whether weights, gradients and optimizer state fill the card, so that no micro-batch is small enough."""
    phase, card = modelled_phase(job, oom), job.hardware.find("gpu_gib")
    if oom.in_state:
        return True
    if not (phase and card):
        return False
    state, batch = phase.size(*STATE), phase.size("activations", "logits")
    crowded = oom.is_small and state.high > STATE_SHARES[1] * card and batch.at(0.5) < card - state.low
    return state.low > STATE_SHARES[0] * card or crowded


def outweighing_state(job: Job, oom: Oom) -> Range | None:
    """The model state, where it takes far more of this phase than the activations and logits can."""
    if not (phase := modelled_phase(job, oom)):
        return None
    state = phase.size(*STATE)
    return state if state.at(0.5) > 2 * phase.size("activations", "logits").high else None


def far_below(job: Job, oom: Oom) -> bool:
    """Whether the model leaves this phase a third of the card to spare, even with sequences at the cap."""
    phase, card = modelled_phase(job, oom), job.hardware.find("gpu_gib")
    return bool(phase and card and phase.total.high < card * 2 / 3)


def foreseen(job: Job, oom: Oom) -> bool:
    """Whether the model says that this phase cannot fit."""
    phase, card = modelled_phase(job, oom), job.hardware.find("gpu_gib")
    return bool(phase and card and phase.total.low > card)


def plans(job: Job, oom: Oom) -> list[Plan]:
    """The safe plans, less those that leave the model state as it is where that is what ran out."""
    safe = [plan for plan in advice.plans(job) if plan.safe]
    if oom.kind != "load" and not state_bound(job, oom):
        return safe
    return [plan for plan in safe if _held(plan.job, oom) < _held(job, oom)]


def predicted(job: Job, oom: Oom) -> str:
    phase = modelled_phase(job, oom)
    if not phase or ("KV cache" in phase.parts and job.hardware.find("gpu_gib") is None):
        return ""
    return f"estimated for the {phase.label} phase: {phase.total} ({breakdown(phase)})"


def engine_needs(job: Job) -> str:
    if not (engine := otherwise(lambda: estimate(job).engine, None)):
        return ""
    share = f"; its share is {engine.share:.0f} GiB" if engine.share else ""
    return f"estimated: {engine.needs} to start, of which {engine.weights:.1f} GiB are its weights{share}"


def engine_is_heavy(job: Job) -> bool:
    """Whether its weights alone take over half of the card, which no share makes up for."""
    engine = estimate(job).engine
    return bool(engine and engine.weights > card_gib(job) / 2)


def resident_gib(job: Job) -> float:
    """The most that the job's other roles hold on the engine's GPUs."""
    rollout = [phase for phase in estimate(job).gpu if phase.role == "rollout"]
    return sum(phase.size(*STATE).high for phase in rollout)


def modelled_phase(job: Job, oom: Oom) -> Phase | None:
    names = {"engine": ["rollout"], "wake-up": ["rollout"], "forward": ["log-prob", "ref", "forward"]}
    wanted = names.get(oom.kind, [oom.kind.replace("-", " ")])
    phases = otherwise(lambda: estimate(job).gpu, ())
    return next((each for each in phases if each.name in wanted and each.role in ("rollout", oom.role.name)), None)


def _held(job: Job, oom: Oom) -> float:
    phase = modelled_phase(job, oom)
    return phase.size(*STATE, "KV cache").high if phase else 0
