"""Where a framework cuts a whole step's batch into equal parts."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from math import gcd, lcm
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis import crash
from rldoctor.analysis.arithmetic import multiples_near, round_up
from rldoctor.errors import Unknown
from rldoctor.frameworks.binding import Change, last_by_key

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job


class Deal(NamedTuple):
    """Prompts dealt out to workers."""

    key: str
    prompts: int
    workers: int
    noun: str


class Cut(NamedTuple):
    """Sequences cut into micro-batches."""

    key: str
    size: int
    sequences: int
    whose: str


def uneven_deals(job: Job) -> list[Deal]:
    return [deal for deal in _deals(job) if deal.prompts % deal.workers]


def prompt_step(job: Job) -> int:
    """The prompt counts that every deal takes are its multiples."""
    return lcm(*(deal.workers for deal in _deals(job)))


def prompt_counts(job: Job) -> list[int]:
    """Counts that every deal takes, the nearest first. Those that are also whole mini-batches come before the rest."""
    prompts, step = uneven_deals(job)[0].prompts, prompt_step(job)
    mini_batch = 1 if job.runs("areal") else max(job.actor.mini_batch // job.batch.samples_per_prompt, 1)
    whole = [count for count in multiples_near(lcm(step, mini_batch), prompts, 2) if prompts / 2 < count < prompts * 2]
    return [*whole, *multiples_near(step, prompts), lcm(step, prompts)]


def with_prompts(job: Job, prompts: int) -> list[Change]:
    """Resizes the first uneven batch, and any mini-batch that was the whole of it."""
    deal = uneven_deals(job)[0]
    keys = {other.key for other in _deals(job) if other.prompts == deal.prompts}
    changes = [Change(key, prompts) for key in sorted(keys)]
    if job.runs("areal"):  # it counts mini-batches, which follow the batch
        return changes
    group = job.batch.samples_per_prompt
    for role in job.trainers:
        if role.trains and deal.prompts == job.batch.prompts and role.mini_batch == deal.prompts * group:
            changes += role.change("mini_batch", prompts * group)
    return last_by_key(changes)


def verl_deal(job: Job, rows: int, workers: int, validating: bool) -> Deal | None:
    """The batch size that gave the rows which verl could not deal out, with or without each prompt's samples."""
    group = 1 if validating else job.settings.get_or("actor_rollout_ref.rollout.n", 1)
    for key in ["data.val_batch_size"] if validating else ["data.gen_batch_size", "data.train_batch_size"]:
        prompts = job.settings.get_or(key)
        if prompts and rows in (prompts, prompts * group):
            return Deal(key, prompts, workers // gcd(workers, rows // prompts), "workers")
    return None


def verl_generation(job: Job) -> Deal | None:
    """DAPO's batch for one round of generation, where it does not divide. From 0.5 it is repeated first."""
    from rldoctor.frameworks.verl.setup import Setup

    run, prompts = Setup(job), job.settings.get_or("data.gen_batch_size")
    if not prompts or prompts == job.batch.prompts or not job.schema.variant.startswith("dapo"):
        return None
    if run.serves_rollouts:
        workers = run.get_or("actor_rollout_ref.rollout.agent.num_workers", 1)
    else:
        workers = job.actor.gpus if run.at("<0.6") and run.engine == "fsdp" else 1
    workers //= gcd(workers, job.batch.samples_per_prompt) if run.at(">=0.5") else 1
    return Deal("data.gen_batch_size", prompts, workers, "workers") if workers and prompts % workers else None


def uneven_cuts(job: Job) -> list[Cut]:
    cuts = _verl_cuts(job) if job.runs("verl") else _easyr1_cuts(job) if job.runs("easyr1") else _mindspeed_cuts(job)
    uneven = [cut for cut in cuts if cut.sequences > 0 and (cut.size < 1 or cut.sequences % cut.size)]
    return list({cut.key: cut for cut in uneven}.values())


def _deals(job: Job) -> list[Deal]:
    """Layouts that do not divide their devices are left to the rules about those."""
    if job.runs("mindspeed_rl"):
        deals = list(_mindspeed_deals(job))
    elif job.runs("areal"):
        key, prompts = job.batch.key("prompts"), job.batch.prompts
        deals = [Deal(key, prompts, role.dp, f"data-parallel ranks of the {role}") for role in job.trainers]
    else:
        first_round = job.settings.get_or("data.mini_rollout_batch_size")
        key = "data.mini_rollout_batch_size" if first_round else job.batch.key("prompts")
        deals = [Deal(key, job.settings.get(key), job.actor.gpus, "GPUs")]
    return [deal for deal in deals if deal.workers > 0]


def _mindspeed_deals(job: Job) -> Iterator[Deal]:
    from rldoctor.frameworks.mindspeed_rl.roles import RoleConfig

    for role in job.trainers:
        config = RoleConfig(job, role.name)
        key, prompts = config.key("global_batch_size"), config.required("global_batch_size")
        if role is not job.critic and role.gpus % role.model_parallel == 0:
            yield Deal(key, prompts, role.dp, f"data-parallel ranks of the {role}")
            if role is job.actor and job.algorithm.filters_groups:
                yield Deal(job.batch.key("prompts"), job.batch.prompts, role.dp, "data-parallel ranks of the actor")
        if role is job.actor and role.gpus % job.rollout.engine_gpus == 0:
            yield Deal(key, prompts, role.gpus // job.rollout.engine_gpus, "rollout engines")
        if role is job.actor and not job.reward.present and job.runs("mindspeed_rl", ">=2.2"):
            yield Deal(key, prompts, job.hardware.find("nodes") or 1, "nodes, each with a rule reward worker")


def _verl_cuts(job: Job) -> Iterator[Cut]:
    """Log-prob passes in the engine workers, or of images before 0.5. V1 first pads to whole mini-batches."""
    from rldoctor.frameworks.verl.setup import Setup

    run = Setup(job)
    chunks_images = run.at(">=0.3,<0.5") and run.engine == "fsdp" and _has_images(job)
    if not run.engine_workers and not chunks_images:
        return
    roles = [] if run.get_or("algorithm.rollout_correction.bypass_mode") else [job.actor]
    for role in [*roles, job.ref] if job.ref.present and job.ref.own_weights else roles:
        size, samples = role.forward.micro_batch, job.batch.samples
        if not size or role.dp < 1 or role.gpus % role.model_parallel or samples % role.dp:
            continue
        if run.v1_mode == "separate_async":
            samples //= run.get("trainer.v1.separate_async.parameter_sync_step")
        if run.v1_mode:
            samples = round_up(samples, lcm(job.actor.dp, *(each.mini_batch for each in job.trainers if each.trains)))
        if run.engine_workers or not _chunks_evenly(samples // role.dp, size):
            yield Cut(role.forward.key("micro_batch"), size, samples // role.dp, f"Each {role} rank's")


def _has_images(job: Job) -> bool:
    """Where the job names their column, or its log shows a batch of them being cut."""
    with suppress(Unknown):
        if "data.image_key" in job.settings.given:
            return job.actor.model.vision
        return crash.passed_through(job, "chunk(num_micro_batches)")
    return False


def _chunks_evenly(rows: int, size: int) -> bool:
    """Older releases cut rows // size equal chunks, which may each be larger than asked."""
    return 0 < size <= rows and rows % (rows // size) == 0


def _easyr1_cuts(job: Job) -> Iterator[Cut]:
    """The trainer checks the whole step; without dynamic batching, each rank then splits its share."""
    for role in job.trainers:
        key, size = role.forward.key("micro_batch"), role.forward.micro_batch or 0
        if role.trains and job.runs("easyr1", ">=0.3"):
            yield Cut(key, size, job.batch.samples, "The step's")
        if role.trains and role.forward.token_budget is None and role.dp > 0 and job.batch.samples % role.dp == 0:
            share = job.batch.samples // role.dp
            if job.runs("easyr1", ">=0.3.2") or not _chunks_evenly(share, size):
                yield Cut(key, size, share, "Each GPU's")


def _mindspeed_cuts(job: Job) -> Iterator[Cut]:
    """The validator checks micro_batch_size even where a token budget replaces it."""
    from rldoctor.frameworks.mindspeed_rl.roles import RoleConfig

    for role in job.trainers:
        config = RoleConfig(job, role.name)
        batches = {config.required("global_batch_size")}
        if role is job.actor:
            batches.add(job.batch.prompts)
        if role is job.critic or role.dp <= 0:
            continue
        for prompts in sorted(batches):
            if prompts % role.dp == 0:
                share = prompts // role.dp * job.batch.samples_per_prompt
                yield Cut(config.key("micro_batch_size"), config.required("micro_batch_size"), share, "Each rank's")
