"""The keys of verl's reward function and manager that take effect. verl 0.7.1 moved them under `reward`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rldoctor.frameworks.verl.setup import Setup

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job


def function_key(job: Job) -> str:
    return _in_effect(job, "custom_reward_function.path", "reward.custom_reward_function.path")


def manager_key(job: Job) -> str:
    return _in_effect(job, "reward_model.reward_manager", "reward.reward_manager.name")


def arguments_key(job: Job) -> str:
    return _in_effect(job, "reward_model.reward_kwargs", "reward.reward_kwargs")


def _in_effect(job: Job, old: str, new: str) -> str:
    run = Setup(job)
    if not run.knows("reward.reward_manager.name"):
        return old
    is_written = any(
        f"{key}.".startswith(f"{old}.") and entry.value is not None for key, entry in job.settings.given.items()
    )
    return old if is_written and run.migrates_reward_keys else new
