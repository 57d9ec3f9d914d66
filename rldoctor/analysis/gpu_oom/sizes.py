"""The sizes, shares and offloads that would answer an out-of-memory error."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from math import ceil, floor
from typing import TYPE_CHECKING

from rldoctor.analysis.gpu_oom.message import Oom
from rldoctor.analysis.gpu_oom.modelled import modelled_phase
from rldoctor.analysis.memory import settings
from rldoctor.analysis.memory.advice import card_gib
from rldoctor.analysis.memory.phases import estimate
from rldoctor.errors import otherwise
from rldoctor.frameworks.binding import Change, last_by_key

if TYPE_CHECKING:
    from rldoctor.frameworks.concepts import Pass, Trainer
    from rldoctor.frameworks.job import Job

MOST_FRACTION = 0.9
MOST_CUT = 0.35  # of the card, that one fix takes from the engine


def smaller(batch_pass: Pass, oom: Oom) -> list[int]:
    """Sizes for the pass, best first: at most half, and such that the failed request is a small part of the card."""
    sizes = settings.smaller_sizes(batch_pass)
    current = batch_pass.token_budget or settings.filled_micro_batch(batch_pass)
    shrink = oom.total / 6 / oom.asked if oom.asked and oom.total else 1
    enough = [size for size in sizes if size <= shrink * current]
    fitting = [size for size in enough if otherwise(partial(_fits, batch_pass, size, oom), False)]
    return list(dict.fromkeys([*fitting, *enough, *reversed(sizes)]))


def by_tokens(batch_pass: Pass) -> list[Change]:
    """Dynamic batching, where verl 0.1 cannot cut a micro-batch below all the samples of one prompt."""
    job, smallest = batch_pass.job, batch_pass.micro_batch or 0
    if not job.runs("verl", "<0.2") or batch_pass.role.name == "critic" or not batch_pass.role.packed:
        return []
    if smallest < 2 or smallest != job.settings.get_or("actor_rollout_ref.rollout.n"):
        return []
    budget = job.lengths.total * min(smallest // 2, 4)
    actor = "actor_rollout_ref.actor"
    return [Change(f"{actor}.use_dynamic_bsz", True), Change(f"{actor}.ppo_max_token_len_per_gpu", budget)]


def later_passes(job: Job, oom: Oom, size: int) -> list[Change]:
    """The same size for the passes that the job did not reach, where they are as large as the one that failed."""
    concept = settings.size_concept(oom.batch_pass)
    failed = getattr(oom.batch_pass, concept)
    later = [job.actor.update, *[job.ref.forward] * job.ref.present] if oom.role is job.actor else []
    larger = [each for each in later if otherwise(partial(_is_at_least, each, concept, failed), False)]
    return [change for each in larger for change in otherwise(partial(each.change, concept, size), ())]


def halved_passes(job: Job) -> list[Change]:
    """The next smaller size for each pass that has one."""
    changes = (otherwise(partial(_halved, each), ()) for each in job.passes)
    return last_by_key(change for some in changes for change in some)


def lower_shares(job: Job, gib: float | None = None) -> list[float]:
    """Shares that give up `gib` and what the model finds lacking, yet let the engine start; the best first."""
    if otherwise(lambda: job.rollout.backend, "") == "hf":  # it generates with the trainer's model
        return []
    current, card = job.rollout.memory_fraction, card_gib(job)
    model = otherwise(lambda: estimate(job), None)
    beside = [phase.total.at(0.5) for phase in (model.gpu if model else ()) if "KV cache" in phase.parts]
    lacking = max(gib or 0, max(beside, default=0) - card) / card
    wanted = floor(20 * (current - max(0.1, min(MOST_CUT, lacking + 0.03))) + 1e-6) / 20
    least = model.engine.needs.low / card + 0.05 if model and model.engine else 0
    lower = [share for share in reversed(settings.FRACTIONS) if least <= share < current]
    return sorted(lower, key=lambda share: abs(share - wanted))


def higher_shares(job: Job, gib: float | None = None, least: float = 0) -> list[float]:
    """Shares that add `gib` and some room to work in, the best first."""
    current, card = job.rollout.memory_fraction, job.hardware.find("gpu_gib")
    needed = max(least, current + (gib / card if gib and card else 0))
    wanted = ceil(20 * (needed + (0.1 if gib or least else 0.2)) - 1e-6) / 20
    higher = [share for share in settings.FRACTIONS if needed < share <= MOST_FRACTION]
    return sorted(higher, key=lambda share: abs(share - wanted))


def wider_engines(job: Job) -> list[int]:
    return [size for size in settings.engine_sizes(job.rollout) if size > job.rollout.tp]


def wider(job: Job, role: Trainer, *concepts: str) -> list[list[Change]]:
    """Changes that raise one parallel size, the mildest first."""
    return [
        list(settings.turned(job, f"{role}.{concept}", size))
        for concept in concepts
        if concept == "sp" or role.backend == "megatron"
        for size in settings.parallel_sizes(role, concept)
        if size > getattr(role, concept)
    ]


def split_sequences(job: Job, batch_pass: Pass) -> list[list[Change]]:
    """More GPUs for each sequence. A token budget counts for each GPU, so it falls as they rise."""
    found = []
    for changes in wider(job, batch_pass.role, "sp"):
        role = getattr(job.with_changes(changes), batch_pass.role.name)
        after = role.update if batch_pass.kind == "update" else role.forward
        budgets = settings.smaller_sizes(after) if after.token_budget else []
        found.append([*changes, *(after.change("token_budget", budgets[0]) if budgets else ())])
    return found


def offloads(job: Job, but: Trainer | None = None) -> list[Change]:
    """Changes that move idle roles' weights and optimizer state off the GPUs of `but`, or else of the engine."""
    changes: list[Change] = []
    for role in job.trainers:
        if role is not but and role.pool == (but or job.rollout).pool and not role.cpu_offload:
            concepts = ("offload_params", "offload_optimizer")[: 1 + role.trains]
            for concept in (each for each in concepts if not getattr(role, each)):
                changes += otherwise(partial(role.change, concept, True), ())
    return list(dict.fromkeys(changes))


def resident_roles(job: Job, but: Trainer | None = None) -> list[Trainer]:
    """The trained roles that keep their optimizer state on the GPUs of `but`, or else of the engine."""
    sharing = (
        role for role in job.trainers if role.trains and role is not but and role.pool == (but or job.rollout).pool
    )
    return [role for role in sharing if not (role.offload_optimizer or role.cpu_offload or role.cpu_optimizer)]


def _is_at_least(batch_pass: Pass, concept: str, size: int) -> bool:
    return bool((getattr(batch_pass, concept) or 0) >= size)


def _halved(batch_pass: Pass) -> Sequence[Change]:
    sizes = settings.smaller_sizes(batch_pass)
    return batch_pass.change(settings.size_concept(batch_pass), sizes[0]) if sizes else ()


def _fits(batch_pass: Pass, size: int, oom: Oom) -> bool:
    job, concept = batch_pass.job, settings.size_concept(batch_pass)
    phase = modelled_phase(job.with_changes(batch_pass.change(concept, size)), oom)
    return phase is not None and phase.total.high <= job.hardware.gpu_gib
