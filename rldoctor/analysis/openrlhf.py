"""What OpenRLHF's entry point demands of its flags, by their dotted names at every version."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.openrlhf import bindings
from rldoctor.frameworks.openrlhf.flags import Flags
from rldoctor.frameworks.schema.store import history

if TYPE_CHECKING:
    from rldoctor.evidence.config.entry import Entry
    from rldoctor.frameworks.concepts import Trainer
    from rldoctor.frameworks.job import Job


class Refusal(NamedTuple):
    """An assertion that the flags fail, and the values that would pass it."""

    flag: str
    demand: str  # completes "--<flag> ..."
    remedy: Mapping[str, Any]
    safe: bool = False


def flags(job: Job) -> Flags:
    return Flags(job)


def uses_ray(job: Job) -> bool:
    return bindings.uses_ray(job)


def may_have_own_reward(job: Job) -> bool:
    """Forks score responses in an entry point of their own, or under flags that no release has."""
    entry = job.case.launch.entry.removesuffix(".py") if job.case.launch else "train_ppo"
    if not entry.endswith(("train_ppo", "train_ppo_ray")):
        return True
    named = [flag for flag in job.settings.given if re.search(r"reward|verif|(^|_)p?rm(_|$)", flag)]
    released = history("openrlhf").values()
    return any(
        all(flag not in schema.defaults for schema in released) and (flag in job.schema.defaults or _is_new(job, flag))
        for flag in named
    )


def _is_new(job: Job, flag: str) -> bool:
    from rldoctor.analysis import keys

    return any(flag in problem.keys for problem in keys.fork_keys(job))


def setting(job: Job, values: Mapping[str, Any]) -> list[Change]:
    return [change for name, value in values.items() for change in Flags(job).set(name, value)]


def miscounted_flags(job: Job) -> list[Entry]:
    return [entry for entry in job.settings.given.values() if entry.malformed and entry.key in job.schema.defaults]


def recounted(job: Job, entry: Entry) -> list[Change]:
    """A switch written as `--flag true`, or a pair written as `a,b`."""
    text = " ".join(entry.value).lower()
    if job.schema.types[entry.key] == "bool" and text in ("true", "1", "false", "0"):
        return [Change(entry.key, True) if text in ("true", "1") else Change(entry.key, action="remove")]
    pair = text.strip("[]()").replace(",", " ").split()
    return [Change(entry.key, pair)] if job.schema.types[entry.key].startswith("tuple") and len(pair) == 2 else []


def misshapen_roles(job: Job) -> list[tuple[Trainer, Trainer]]:
    """Each role that cannot share the GPUs of the role that made their placement group, with that role."""
    known = Flags(job)

    def shape(role: Trainer) -> tuple[int, int]:
        return known.get(f"{role}.num_nodes"), known.get(f"{role}.num_gpus_per_node")

    pairs = [(role, getattr(job, role.pool)) for role in job.trainers if role.pool != role.name]
    if job.critic.present and not job.reward.present and known.get("train.colocate_critic_reward"):
        pairs.append((job.reward, job.critic))  # compared even where no reward model is started
    return [
        (role, owner)
        for role, owner in pairs
        if (shape(role) != shape(owner) if role is job.ref or owner is not job.actor else role.gpus > owner.gpus)
    ]


def reshaped(job: Job, pairs: list[tuple[Trainer, Trainer]]) -> list[Change]:
    known = Flags(job)
    sizes = ("num_nodes", "num_gpus_per_node")
    return setting(job, {f"{role}.{size}": known.get(f"{owner}.{size}") for role, owner in pairs for size in sizes})


def old_size_rule(job: Job) -> str | None:
    """The rule on GPU counts that the job breaks, among those dropped in 0.7.1."""
    actor, engines = job.actor.gpus, Flags(job).get("vllm.num_engines") or 0
    critic = job.critic.gpus if job.critic.present else 1
    if job.runs("openrlhf", "<=0.5.5") and any(count & (count - 1) for count in (actor, critic)):
        return f"The actor's {actor} GPUs and the critic's {critic} must be powers of two"
    if actor % critic:
        return f"The critic's {critic} GPUs must divide the actor's {actor}"
    either_way = job.runs("openrlhf", ">=0.6")
    if job.runs("openrlhf", ">=0.5.6") and engines and actor % engines and not (either_way and engines % actor == 0):
        return f"The {engines} vLLM engines must divide the actor's {actor} GPUs"
    return None


def unevenly_called(job: Job) -> list[Trainer]:
    """ZeRO-3 roles whose ranks get different numbers of forward passes, although every pass needs them all."""
    if job.actor.zero_stage != 3 or not uses_ray(job):
        return []
    others = [role for role in job.trainers if role.dp != job.actor.dp and role.dp > 0]
    if job.runs("openrlhf", "<0.7.1"):
        return [role for role in others if not role.trains and job.actor.gpus % role.gpus]
    size = job.actor.forward.micro_batch
    return [role for role in others if size and math.ceil(job.batch.samples / size) % role.dp]


def whole_models(job: Job) -> list[Trainer]:
    """The roles whose weights every GPU holds unsharded, in the trainer that runs without Ray."""
    return [] if uses_ray(job) or job.actor.zero_stage == 3 else job.trainers


def unmet_dependencies(job: Job) -> list[Refusal]:
    return [*_rollout_dependencies(job, Flags(job)), *_training_dependencies(job, Flags(job))]


def _rollout_dependencies(job: Job, known: Flags) -> Iterator[Refusal]:
    asynchronous, sleep = known.spelt("train.async_enable"), "vllm.enable_sleep"
    if known.get("train.async_enable"):
        if known.get(sleep) and known.get("train.colocate_all"):
            yield Refusal(sleep, f"cannot be used with {asynchronous}", {sleep: False}, safe=True)
    else:
        if known.get(flag := "train.partial_rollout_enable"):
            yield Refusal(flag, f"needs {asynchronous}", {flag: False})
        flag = "rollout.vllm_generate_batch_size"
        if job.runs("openrlhf", ">=0.10") and (known.get(flag) or 0) > job.batch.prompts:
            yield Refusal(flag, f"can exceed the rollout batch only with {asynchronous}", {flag: None})
    for flag in ("eval.dataset", "algo.dynamic_filtering_enable"):
        if known.get(flag) and not bindings.has_reward_function(known):
            yield Refusal(flag, f"needs {known.spelt('reward.remote_url')} or an agent", {flag: None})
    if job.algorithm.filters_groups and job.batch.samples_per_prompt < 2:
        samples = "rollout.n_samples_per_prompt"
        yield Refusal("algo.dynamic_filtering_enable", f"needs {known.spelt(samples)} above 1", {samples: 4})


def _training_dependencies(job: Job, known: Flags) -> Iterator[Refusal]:
    if known.get(flag := "data.max_images_per_prompt"):
        if job.critic.present:
            remedy = {"algo.advantage.estimator": "reinforce"}
            yield Refusal(flag, "cannot be used with a critic, which the estimator gae has", remedy)
        if known.get(liger := "ds.use_liger_kernel"):
            yield Refusal(liger, "does not support vision-language models", {liger: False}, safe=True)
    if job.actor.tp > 1 and job.actor.zero_stage == 3 and job.runs("openrlhf", "<0.11"):
        flag = "ds.tensor_parallel_size"
        yield Refusal(flag, "cannot be used with ZeRO stage 3, which DeepSpeed's AutoTP refuses", {flag: None}, True)
    if known.get("pretrain_data") and known.get(flag := "ds.packing_samples") and job.runs("openrlhf", "<0.7.1"):
        yield Refusal(flag, "cannot be used with --pretrain_data", {flag: False}, safe=True)


def out_of_range(job: Job) -> list[Refusal]:
    known, refusals = Flags(job), []

    def check(flag: str, valid: Any, demand: str, value: Any) -> None:
        if known.get(flag) is not None and not valid(known.get(flag)):
            refusals.append(Refusal(flag, demand, {flag: value}))

    check("actor.dual_clip", lambda bound: bound > 1, "must be above 1", 3.0)
    lowest = 0 if job.runs("openrlhf", "<0.9.8") else float("-inf")
    check("reward.stop_properly_penalty_coef", lambda scale: lowest <= scale <= 1, "must lie between 0 and 1", 0.0)
    if known.get("train.async_enable"):
        check("train.async_queue_size", lambda size: size > 0, "must be positive", None)
    if job.algorithm.filters_groups:
        check("algo.dynamic_filtering_range", lambda pair: float(pair[0]) < float(pair[1]), "must rise", None)
    if known.given("data.prompt_dataset") and (count := len(job.data.train or ())):
        even = ",".join([str(1 / count)] * count)
        demand = f"needs one weight for each of the {count} datasets"
        check("data.prompt_probs", lambda weights: str(weights).count(",") + 1 == count, demand, even)
    return refusals
