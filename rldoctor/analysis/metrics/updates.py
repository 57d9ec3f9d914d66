"""Gradients and KL terms that are not finite, vanish or explode."""

from __future__ import annotations

from math import nan
from statistics import median
from typing import TYPE_CHECKING

from rldoctor.analysis import crash
from rldoctor.analysis.metrics.rewards import NOTHING, spreads
from rldoctor.analysis.metrics.series import WINDOW, Run, Series, Sign, is_finite, lasting, missing, run_of, sign
from rldoctor.analysis.metrics.vocabulary import ASYNCHRONOUS
from rldoctor.errors import Unknown

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

SKIPPED_UPDATE = "norm is not finite"
STEPS_TO_BE_STUCK = 3
RARE = 0.05


def _non_finite(run: Run, measure: str) -> Sign | None:
    """Kinds: `always`, `stuck` (from some step on), `often`, `rare`."""
    series, applied = run.raw(measure), run.find("update_applied")
    if series is None:
        return None
    # AReaL logs NaN for a norm that it did not compute.
    fine = {step for step, share in applied.by_step.items() if share == 1} if applied else set()
    bad = [not is_finite(value) and step not in fine for step, value in series.by_step.items()]
    if not any(bad):
        return None
    start, last = lasting(bad), len(bad) - 1 - bad[::-1].index(True)
    if not start or len(bad) - start >= STEPS_TO_BE_STUCK:
        kind, count = "stuck" if start else "always", len(bad) - start
    else:
        kind, count, start = "often" if sum(bad) > RARE * len(bad) else "rare", sum(bad), bad.index(True)
    citations = series.cite(start, last, max(start - 1, 0))
    return Sign(series.name, nan, series.values[last], series.steps[start].step, count, citations, kind)


def non_finite_gradients(job: Job) -> Sign | None:
    """The kind is `warned` where only the workers' warnings show it."""
    run, warnings = Run(job.log.steps), crash.printed(job, SKIPPED_UPDATE)
    measures = ("grad_norm", "critic_grad_norm", "loss", "kl")
    signs = [found for measure in measures if (found := _non_finite(run, measure))]
    cited = crash.cite(*warnings[-1:])
    if signs:
        worst = max(signs, key=lambda found: found.kind in ("always", "stuck"))
        return worst._replace(citations=[*worst.citations, *cited])
    if warnings:
        return Sign("grad_norm", nan, nan, job.log.step_reached, len(warnings), cited, "warned")
    if not any(map(run_of(job).raw, measures)):
        raise missing("grad_norm")
    return None


def non_finite_reward(job: Job) -> Sign | None:
    run = run_of(job)
    if run.raw("reward") is None:
        raise missing("reward")
    return _non_finite(run, "reward")


def zero_gradients(job: Job) -> Sign | None:
    """Samples have advantages, and no gradient comes of them."""
    run = run_of(job)
    norm, advantages = run.need("grad_norm", 3), spreads(run, "advantage")
    start = lasting([value == 0 and advantages.get(step, 0) > NOTHING for step, value in norm.by_step.items()])
    return sign(norm, start) if len(norm.steps) - start >= min(WINDOW, len(norm.steps)) else None


def samples_ahead(run: Run, job: Job) -> bool:
    """Whether samples may come from older weights than the trainer's."""
    staleness = run.find("staleness")
    if run.logs(ASYNCHRONOUS) or (staleness and max(staleness.values) > 0) or job.runs("trinity"):
        return True
    try:
        return job.runs("openrlhf") and any(map(job.settings.get_or, ("async_train", "train.async_enable")))
    except Unknown:
        return True


def _exploded(series: Series | None, least: float) -> Sign | None:
    """Ten times its usual size for several steps. One spike is clipped, and does no harm."""
    if series is None or len(series.steps) < 5:
        return None
    sizes = [abs(value) for value in series.values]
    usual = median([size for size in sizes[: max(2, len(sizes) // 3)] if size] or [least / 10])
    over = [size >= max(least, 10 * usual) for size in sizes]
    window = max(2, series.window)
    if sum(over[-window:]) <= window / 2:
        return None
    start = next(index for index in range(len(over)) if over[index] and 2 * sum(over[index:]) > len(over) - index)
    before = min(range(max(start, 1)), key=lambda index: abs(sizes[index] - usual))
    return sign(series, start, before=before)


def explosion(job: Job) -> Sign | None:
    """The one that began first. Kinds: `grad_norm`, `kl`, `update_kl`."""
    run = run_of(job)
    floors = {"grad_norm": 2.0, "kl": 1.0, "update_kl": 1.0 if samples_ahead(run, job) else 0.1}
    run.need(next(filter(run.find, floors), "grad_norm"), 5)
    signs = [found._replace(kind=name) for name in floors if (found := _exploded(run.find(name), floors[name]))]
    return min(signs, key=lambda found: found.since, default=None)


def clipped(job: Job) -> Sign | None:
    """The clip takes the gradient of a tenth of the tokens. A healthy run loses under a hundredth."""
    share = run_of(job).need("clipped", 3)
    return sign(share, lasting([value >= 0.1 for value in share.smoothed()])) if share.recent >= 0.1 else None


def first_ratio_off(job: Job) -> Sign | None:
    """With one update for each batch the ratio is 1, so nothing should be clipped."""
    run = run_of(job)
    share = run.need("clipped")
    return sign(share, 0) if share.recent > 1e-4 and not samples_ahead(run, job) else None


def reference_gap(job: Job) -> Sign | None:
    """Before any update the actor is the reference, so their KL is about 0."""
    kl = run_of(job).need("kl")
    if kl.steps[0].step > 1 or job.log.resumed_at or abs(kl.values[0]) < 0.5:
        return None
    return sign(Series(kl.name, kl.steps[:1]), 0)


def rollout_gap(job: Job) -> Sign | None:
    """Kinds: `numeric`, or `gross` where no rounding or lag explains it."""
    run = run_of(job)
    lag = 10 if samples_ahead(run, job) else 1
    limits = {"probability_gap": (0.01, 0.2), "rollout_kl": (0.05, 1.0)}
    run.need(next(filter(run.find, limits), "probability_gap"))
    for measure, (numeric, gross) in limits.items():
        if (series := run.find(measure)) and abs(series.recent) > numeric * lag:
            start = lasting([abs(value) > numeric * lag for value in series.smoothed()])
            return sign(series, start, "gross" if abs(series.recent) > gross else "numeric")
    return None
