"""Rewards and advantages that teach nothing, or fall."""

from __future__ import annotations

from itertools import pairwise
from statistics import fmean, median, stdev
from typing import TYPE_CHECKING

from rldoctor.analysis.metrics.series import WINDOW, Run, Series, Sign, lasting, missing, run_of, sign
from rldoctor.analysis.metrics.vocabulary import DISTILLATION

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

NOTHING = 1e-6
MOSTLY_DROPPED = 0.8
STEPS_TO_LEARN = 40


def spreads(run: Run, of: str) -> dict[int, float]:
    """The highest less the lowest reward or advantage of each step."""
    highest, lowest = run.find(f"highest_{of}"), run.find(f"lowest_{of}")
    low = lowest.by_step if lowest else {}
    return {step: high - low[step] for step, high in highest.by_step.items() if step in low} if highest else {}


def _lasts(start: int, steps: int) -> bool:
    """Through the whole log, or its last few steps."""
    return steps - start >= min(WINDOW, steps)


def flat_reward(job: Job) -> Sign | None:
    """Every sample of each recent step gets the same reward. Kinds: `always`, `fell`, `solved`."""
    run = run_of(job)
    if run.logs(DISTILLATION):
        return None
    reward = run.need("reward")
    deviation = run.find("reward_spread")
    spread = spreads(run, "reward") or (deviation.by_step if deviation else {})
    if not spread:
        reward = run.need("reward", 3)
    values = reward.values
    start = lasting([spread.get(step, abs(value - values[-1])) < NOTHING for step, value in reward.by_step.items()])
    if not _lasts(start, len(values)) or max(values[start:]) - min(values[start:]) > NOTHING:
        return None
    kind = "always" if not start else "solved" if values[-1] >= max(values) else "fell"
    return sign(reward, start, kind, before=values.index(max(values)) if kind == "fell" else 0)


def no_advantage(job: Job) -> Sign | None:
    run = run_of(job)
    if run.logs(DISTILLATION):
        return None
    spread = spreads(run, "advantage")
    series = run.find("group_spread") or run.find("highest_advantage")
    if series is None:
        raise missing("highest_advantage")
    start = lasting([abs(value) + spread.get(step, 0) < NOTHING for step, value in series.by_step.items()])
    return sign(series, start) if _lasts(start, len(series.steps)) else None


def dropped_groups(job: Job) -> Sign | None:
    """`now` is the share of generated groups that filtering drops."""
    run = run_of(job)
    if series := run.find("groups_kept_percent"):
        share = 1 - series.recent / 100
    elif series := run.find("groups_dropped"):
        if series.steps[-1].step < run.steps[-1].step - 1:  # it is logged only where some were dropped
            return None
        share = series.recent / (series.recent + job.batch.prompts)
    elif series := run.find("generation_rounds"):
        share = 1 - 1 / max(series.recent - 1, 1)  # at least: the last round may have been needed for one group
    else:
        return None
    return sign(series, len(series.steps) - series.window)._replace(now=share) if share >= MOSTLY_DROPPED else None


def _bounds(run: Run, reward: Series) -> tuple[float, float]:
    lowest, highest = run.find("lowest_reward"), run.find("highest_reward")
    low = median(lowest.values) if lowest else 0.0
    high = max(highest.values) if highest else 1.0
    return min(low, *reward.values), max(high, *reward.values)


def is_solved(run: Run) -> bool:
    """The mean reward is within a tenth of the highest that a sample got."""
    reward = run.find("reward")
    if reward is None:
        return False
    low, high = _bounds(run, reward)
    return reward.recent > low + 0.9 * (high - low)


def gain(values: list[float], part: int) -> float:
    """How far the last `part` values lie above those before them, in standard errors."""
    before, after = values[-2 * part : -part], values[-part:]
    error = ((stdev(before) ** 2 + stdev(after) ** 2) / part) ** 0.5
    return (fmean(after) - fmean(before)) / max(error, NOTHING)


def is_improving(run: Run) -> bool:
    reward = run.find("reward")
    return bool(reward and len(reward.steps) >= 6 and gain(reward.values, max(3, len(reward.steps) // 4)) > 2)


def reward_collapse(job: Job) -> Sign | None:
    """It lost half of its height above the lowest reward, and far more than it moves from step to step."""
    run = run_of(job)
    reward = run.need("reward", 4)
    smoothed, values, (low, high) = reward.smoothed(), reward.values, _bounds(run, reward)
    peak = max(smoothed[reward.window - 1 :])
    top = smoothed.index(peak)
    jitter = median(abs(after - before) for before, after in pairwise(values[: max(top + 1, len(values) // 2)]))
    least = (high - low) * (0.1 if len(values) >= 12 else 0.3)  # a short log shows little of its noise
    enough = max((peak - low) / 2, least, min(4 * jitter, 0.9 * (peak - low)))
    start = lasting([peak - value > enough for value in values])
    if len(values) - start < max(2, min(WINDOW, len(values) // 4)):
        return None
    return sign(reward, start, before=values.index(max(values[: top + 1])))


def reward_stalled(job: Job) -> Sign | None:
    """A long run from its first step whose reward is where it began."""
    run = run_of(job)
    reward = run.need("reward", STEPS_TO_LEARN)
    if job.log.resumed_at or reward.steps[0].step > 10 or is_solved(run) or run.logs(DISTILLATION):
        return None
    values, (low, high) = reward.values, _bounds(run, reward)
    first, last = fmean(values[:10]), fmean(values[-len(values) // 4 :])
    if abs(last - first) > (high - low) / 50 or max(gain(values, len(values) // 2), gain(values, 10)) > 2:
        return None
    return sign(reward, 0)._replace(before=first, now=last)


def frozen_validation(job: Job) -> Sign | None:
    """Four validations in a row gave the very same score, neither nothing nor everything."""
    run = run_of(job)
    score = run.need("validation_score", 4)
    is_coarse = round(score.values[-1] * 30, 1).is_integer() or round(score.values[-1], 2) == score.values[-1]
    if len(set(score.values)) > 1 or is_coarse or score.steps[-1].step - score.steps[0].step < 10:
        return None  # a score such as 9 of 30 recurs by chance
    return sign(score, 0)
