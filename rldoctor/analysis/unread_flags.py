"""Flags that OpenRLHF accepts, and that do nothing in this job."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rldoctor.analysis.keys.problem import Problem, Remedy, no_effect, setting
from rldoctor.frameworks.openrlhf.bindings import has_reward_function
from rldoctor.frameworks.openrlhf.flags import Flags

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_EVALUATION_STEPS = 10


def settings(job: Job) -> list[Problem]:
    flags = Flags(job)
    return [problem for rule in (_of_training, _of_memory, _of_output) for problem in rule(job, flags)]


def _of_training(job: Job, flags: Flags) -> Iterator[Problem]:
    if flags.get(flag := "reward.normalize_enable") and has_reward_function(flags) and not job.critic.present:
        why = "It applies the mean and deviation stored in a reward model. A function's or server's scores stay raw."
        yield no_effect(flags.key(flag), why, severity="note")
    if flags.get("pretrain_data") and job.runs("openrlhf", ">=0.7.1"):
        yield no_effect("pretrain_data", "The PTX loss on pre-training data was removed in 0.7.1.")
    elif flags.given("ptx_coef") and flags.get("ptx_coef") and not flags.get("pretrain_data"):
        yield no_effect("ptx_coef", "It weighs the loss on --pretrain_data, which is not given.", severity="note")
    adapter = next(filter(flags.given, ("ds.lora.alpha", "ds.lora.target_modules")), None)
    if adapter and not job.actor.lora_rank:
        why = f"Without {flags.spelt('ds.lora.rank')} there is no adapter, and all weights are trained."
        yield no_effect(flags.key(adapter), why, severity="note")


def _of_memory(job: Job, flags: Flags) -> Iterator[Problem]:
    if flags.get(flag := "ref.offload") and job.actor.zero_stage != 3:
        why = "DeepSpeed offloads weights only under ZeRO stage 3, so the frozen models stay on their GPUs."
        yield no_effect(flags.key(flag), why, _if_sharding_works(job, flags), "note")


def _if_sharding_works(job: Job, flags: Flags) -> Remedy | None:
    return setting(flags.key("ds.zero_stage"), 3) if job.rollout.present else None


def _of_output(job: Job, flags: Flags) -> Iterator[Problem]:
    if flags.get(flag := "eval.dataset") and flags.get("eval.steps") == -1:
        why = f"{flags.spelt('eval.steps')} is -1, which means never, so nothing is evaluated."
        yield no_effect(flags.key(flag), why, setting(flags.key("eval.steps"), _EVALUATION_STEPS), "note")
    if flags.get(flag := "ckpt.disable_ds") and job.checkpoints.every and job.runs("openrlhf", ">=0.7.1,<0.9.2"):
        why = "This release saves the actor's DeepSpeed checkpoint, with its optimizer state, all the same."
        yield no_effect(flags.key(flag), why)
