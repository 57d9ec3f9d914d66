"""What the policy writes: its entropy, its length, and how well a draft model predicts it."""

from __future__ import annotations

from contextlib import suppress
from itertools import pairwise
from typing import TYPE_CHECKING
from unicodedata import name

from rldoctor.analysis.metrics.rewards import is_improving, is_solved
from rldoctor.analysis.metrics.series import Run, Series, Sign, lasting, run_of, sign
from rldoctor.errors import NotApplicable, Unknown
from rldoctor.evidence.citation import Citation

if TYPE_CHECKING:
    from rldoctor.frameworks.binding import Change
    from rldoctor.frameworks.job import Job

MOST_ENTROPY = 13.0  # nats of a uniform choice among the largest vocabularies
NOISE_ENTROPY = 5.0
SPENT_ENTROPY = 0.04
SOME_TRUNCATED = 0.1
_SCRIPT_GROUPS = dict.fromkeys(("HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"), "CJK")


def _entropy(job: Job, run: Run, steps: int) -> Series:
    """Per token. verl sums it over each response where it sums the loss so."""
    entropy, mode = run.need("entropy", steps), ""
    with suppress(Unknown):
        mode = str(job.settings.get_or("actor_rollout_ref.actor.loss_agg_mode"))
    if "token-sum" in mode or max(entropy.values) > MOST_ENTROPY:
        raise Unknown("an entropy per token among the log's step metrics")
    return entropy


def garbled(job: Job) -> Sign | None:
    """Entropy near that of random tokens. Kinds: `always`, or `jumped` from one step to the next."""
    entropy = _entropy(job, run_of(job), 1)
    values = entropy.values
    start = lasting([value >= NOISE_ENTROPY for value in values])
    if start == len(values):
        return None
    if not start:
        return sign(entropy, 0, "always") if entropy.steps[0].step <= 2 else None
    adjacent = entropy.steps[start].step - entropy.steps[start - 1].step == 1
    steady = all(after < 2 * before + 0.1 for before, after in pairwise(values[:start][-4:]))
    jumped = adjacent and steady and values[start - 1] < NOISE_ENTROPY / 3
    return sign(entropy, start, "jumped", before=start - 1) if jumped else None


def printed_noise(job: Job) -> list[Citation]:
    """Kept lines that change between five scripts or more within words, as random tokens do and no language does."""
    lines = [line for line in job.log.context if not line.text.isascii() and _is_noise(line.text)]
    return [Citation(line.text.strip()[:120], line.file, line.number) for line in lines[:2]]


def _is_noise(text: str) -> bool:
    words = [
        {
            _SCRIPT_GROUPS.get(script, script)
            for script in (name(each, "?").split()[0] for each in word if each.isalpha())
        }
        for word in text.split()
    ]
    return len(set().union(*words)) >= 5 and sum(len(scripts) > 1 for scripts in words) >= 3


def entropy_blow_up(job: Job) -> Sign | None:
    """A rise that is mild, or comes with a better reward, is exploration."""
    run = run_of(job)
    entropy = _entropy(job, run, 4)
    smoothed, reward = entropy.smoothed(), run.find("reward")
    low = min(smoothed[entropy.window - 1 :])
    gains = is_improving(run) or not (reward and reward.recent < 0.9 * max(reward.smoothed()))
    if entropy.recent < max(3 * low, 3.0 if is_improving(run) else 2.0 if gains else 1.0):
        return None
    start = lasting([value >= 2 * low for value in smoothed])
    return sign(entropy, start, before=entropy.values.index(min(entropy.values[: max(start, 1)])))


def entropy_collapse(job: Job) -> Sign | None:
    """The kind is `stalled` where the reward has stopped short of its ceiling."""
    run = run_of(job)
    entropy = _entropy(job, run, 5)
    spent = min(SPENT_ENTROPY, entropy.early / 8)
    if not 0 <= entropy.recent < spent:
        return None
    stalled = run.find("reward") and not is_solved(run) and not is_improving(run)
    return sign(entropy, lasting([value < spent for value in entropy.smoothed()]), "stalled" if stalled else "")


def truncation(job: Job) -> Sign | None:
    """Kinds: `always`, `grew` where responses once fitted, or `shrank` where the policy learnt to be brief."""
    run = run_of(job)
    share, longest = run.need("truncated"), run.find("longest_response")
    # Some trainers count the responses that are as long as the batch's longest, cut off or not.
    at_a_cap = longest is None or longest.recent == max(longest.values)
    if share.recent < SOME_TRUNCATED <= share.early and (length := run.find("response_length")):
        shrank = length.recent < 0.7 * length.early
        return sign(share, 0, "shrank")._replace(now=share.early) if shrank else None
    if share.recent < SOME_TRUNCATED or not at_a_cap:
        return None
    if share.early < min(SOME_TRUNCATED, share.recent / 3):
        return sign(share, lasting([value >= SOME_TRUNCATED for value in share.smoothed()]), "grew")
    return sign(share, 0, "always")


def longer_responses(job: Job, response: int) -> list[Change]:
    """The response limit, with the budgets that must hold a whole sequence."""
    changes = list(job.lengths.change("response", response))
    after = job.with_changes(changes)
    total = after.lengths.total
    for each in after.passes:
        with suppress(NotApplicable):
            if each.token_budget and each.token_budget * each.role.sp < total:
                changes += each.change("token_budget", -(-total // each.role.sp))
    with suppress(NotApplicable):
        if after.rollout.context_length < total:
            changes += after.rollout.change("context_length", total)
    with suppress(NotApplicable):
        if job.lengths.total <= after.rollout.batched_tokens < total:
            changes += after.rollout.change("batched_tokens", total)
    return changes


def prompt_truncation(job: Job) -> Sign | None:
    run = run_of(job)
    share = run.need("truncated_prompts")
    if share.recent < SOME_TRUNCATED or run.need("longest_prompt").recent != job.lengths.prompt:
        return None
    return sign(share, 0)


def length_collapse(job: Job) -> Sign | None:
    length = run_of(job).need("response_length", 4)
    short = min(length.early / 10, 32)
    if length.recent > short or length.early <= 0:
        return None
    return sign(length, lasting([value <= short for value in length.smoothed()]))


def rejected_drafts(job: Job) -> Sign | None:
    """An acceptance length of 1 means that no drafted token was kept."""
    run = run_of(job)
    if run.find("acceptance_length") is None:
        return None
    length = run.need("acceptance_length", 3)
    is_learning = length.recent > length.early + 0.05
    if not 1 <= length.recent < 1.2 or is_learning:
        return None
    return sign(length, lasting([value < 1.2 for value in length.smoothed()]))
