"""Where a step's time goes, and whether time and host RAM grow."""

from __future__ import annotations

from itertools import pairwise
from statistics import median
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis.metrics.series import Run, Series, Sign, run_of, sign
from rldoctor.analysis.metrics.updates import samples_ahead
from rldoctor.analysis.metrics.vocabulary import OCCASIONAL, PHASES
from rldoctor.errors import Unknown
from rldoctor.evidence.citation import Citation

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

# The share of the time at which a phase is worth a note, and at which it is extreme.
_SHARES = {"generation": (0.6, 0.92), "update": (0.6, 0.85), "critic_update": (0.5, 0.85)}
_PASSES = ("update", "critic_update", "log_prob", "ref", "values")
_OVERHEAD_SHARES = (0.3, 0.5)
_ALL_PASSES_SHARES = (0.85, 0.93)
_SECONDS_WORTH_A_WARNING = 20
_LEAST_GROWTH_GIB = 10


class Dominant(NamedTuple):
    phase: str
    label: str
    share: float
    seconds: float  # per step
    is_extreme: bool
    breakdown: str
    citations: list[Citation]


def phases(run: Run) -> dict[str, Series]:
    return {name: series for name in PHASES if (series := run.find(name))}


def core_seconds(run: Run) -> dict[int, float]:
    """Each step's time without validation and saving, which some releases count in the step and others do not."""
    timed = {name: series.by_step for name, series in phases(run).items()}
    stated = run.find("step")
    totals = stated.by_step if stated else {}
    regular = {step for name, seconds in timed.items() if name not in OCCASIONAL for step in seconds}
    core = {}
    for step in sorted(totals or regular):
        parts = {name: seconds[step] for name, seconds in timed.items() if step in seconds}
        extra = sum(parts.pop(name, 0.0) for name in OCCASIONAL)
        total = totals.get(step, sum(parts.values()))
        core[step] = total - extra if total - sum(parts.values()) >= 0.9 * extra else total
    return core


def dominant_phase(job: Job) -> Dominant | None:
    run = run_of(job)
    core, timed = core_seconds(run), phases(run)
    if not (timed and run.find("step")) and not {"generation", "update"} <= timed.keys():
        raise Unknown("the times of generation and update among the log's step metrics")
    steps = list(core)[1:] or list(core)  # the first step compiles and fills caches
    # A run validates and saves at its end, whatever its intervals.
    costs = {name: _cost(series, steps[:-1] if name in OCCASIONAL else steps) for name, series in timed.items()}
    occasional = sum(costs.get(name, 0.0) for name in OCCASIONAL)
    total = max(median(core[step] for step in steps) + occasional, sum(costs.values()))
    if total <= 0:
        return None
    share = {name: cost / total for name, cost in sorted(costs.items(), key=lambda pair: -pair[1])}
    name = next((name for name in share if share[name] >= _SHARES.get(name, _OVERHEAD_SHARES)[0]), None)
    passes = sum(share.get(each, 0.0) for each in _PASSES)
    if name is None and passes >= _ALL_PASSES_SHARES[0]:
        name = next(each for each in share if each in _PASSES)
    if name is None:
        return None
    is_extreme = costs[name] >= _SECONDS_WORTH_A_WARNING and (
        share[name] >= _SHARES.get(name, _OVERHEAD_SHARES)[1] or passes >= _ALL_PASSES_SHARES[1]
    )
    if name == "update" and samples_ahead(run, job):
        is_extreme = False  # a trainer that never waits for samples is the aim
    breakdown = ", ".join(f"{PHASES[each].label} {costs[each]:.3g} s" for each in share if share[each] >= 0.03)
    values = timed[name].values
    typical = values.index(sorted(values)[len(values) // 2])
    return Dominant(
        name, PHASES[name].label, share[name], costs[name], is_extreme, breakdown, timed[name].cite(typical)
    )


def slow_in(job: Job, *names: str) -> Dominant | None:
    """The dominant phase if it is one of these. `passes` stands for the trainers' forward and backward passes."""
    slow = dominant_phase(job)
    return slow if slow and (slow.phase in names or ("passes" in names and slow.phase in _PASSES)) else None


def _cost(series: Series, steps: list[int]) -> float:
    """Seconds per step: its usual time, by the share of steps in which it takes any."""
    seconds = series.by_step
    runs = [seconds[step] for step in steps if seconds.get(step, 0) > 0.05]
    return median(runs) * len(runs) / len(steps) if len(runs) >= min(2, len(steps)) and runs else 0.0


def slowdown(job: Job) -> Sign | None:
    """Forward and backward passes cost by the token, so one that slows faster than sequences grow has another cause."""
    run = run_of(job)
    length = run.find("response_length") or run.need("sequence_length")
    run.need("update", 12)
    longest = run.find("longest_response")
    growth = max(1.0, *(each.recent / max(each.early, 1) for each in (length, longest or length)))
    for name in ("update", "log_prob", "ref", "weight_sync"):
        if (series := run.find(name)) and len(series.steps) >= 12:
            warm = Series(series.name, series.steps[1:])
            if min(warm.values[-warm.window :]) > max(
                2 * growth**2 * warm.early, warm.early + _SECONDS_WORTH_A_WARNING
            ):
                return sign(warm, len(warm.steps) - warm.window, PHASES[name].label)._replace(before=warm.early)
    return None


def ram_growth(job: Job) -> Sign | None:
    """The floor of the node's RAM rose in each quarter of the run. A jump at a first save or validation is no leak."""
    ram = run_of(job).need("host_ram", 6)
    values, parts = ram.values[1:], 4
    floors = [min(values[part * len(values) // parts : (part + 1) * len(values) // parts]) for part in range(parts)]
    rise = floors[-1] - floors[0]
    if rise < max(_LEAST_GROWTH_GIB, floors[0] / 10) or any(high - low < rise / 8 for low, high in pairwise(floors)):
        return None
    return sign(ram, 1, before=1)._replace(now=values[-1], steps=ram.steps[-1].step - ram.steps[1].step)
