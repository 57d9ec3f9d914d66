"""Settings that a release accepts, and that the job's code path never reads."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rldoctor.analysis.keys.problem import Problem, Remedy, release, removal, setting
from rldoctor.analysis.verl_rewards import function_key
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trees import ROLLOUT

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

# Key -> values that change nothing, and the first release whose agent loop passes it to the engine.
_SAMPLING = {"top_k": ((-1, 0), "0.7.1"), "ignore_eos": ((False,), "0.9"), "repetition_penalty": ((1,), None)}


def settings(job: Job) -> list[Problem]:
    run = Setup(job)
    if not job.runs("verl"):
        return list(_of_validation_only(run))
    rules = (_of_validation_only, _of_validation, _of_sampling, _of_chat_template, _of_reward_function)
    return [problem for rule in rules for problem in rule(run)] if run.stock_entry else []


def _unread(key: str, why: str, cure: Remedy | None = None) -> Problem:
    keys = (key, *(change.key for change in (cure.changes if cure else ())))
    return Problem(keys, "warning", f"{key} has no effect", why, (), (cure,) if cure else (), (removal(key),))


def _written(run: Setup, key: str) -> object:
    return run.get_or(key) if key in run.job.settings.given else None


def _of_validation_only(run: Setup) -> Iterator[Problem]:
    if _written(run, "trainer.val_only") and not run.get_or("trainer.val_before_train", True):
        why = "It ends the job after the validation before training. With that off, the job trains instead."
        yield _unread("trainer.val_only", why, setting("trainer.val_before_train", True))


def _of_validation(run: Setup) -> Iterator[Problem]:
    temperature, samples = (f"{ROLLOUT}.val_kwargs.{name}" for name in ("temperature", "do_sample"))
    is_greedy = _written(run, temperature) and run.get_or(samples) is False and not run.serves_rollouts
    if is_greedy and run.get(f"{ROLLOUT}.val_kwargs.n") == 1:  # the playbook greedy-validation has several samples
        yield _unread(temperature, "Validation decodes greedily while do_sample is off.", setting(samples, True))


def _of_sampling(run: Setup) -> Iterator[Problem]:
    for name, (neutral, since) in _SAMPLING.items():
        value = _written(run, f"{ROLLOUT}.{name}")
        if value in (None, *neutral) or not run.at(f">=0.5,<{since}" if since else ">=0.5") or not run.serves_rollouts:
            continue
        if not run.get_or(f"{ROLLOUT}.agent.agent_loop_config_path") and run.get(f"{ROLLOUT}.name") == "vllm":
            later = f"Upgrade to verl {since} to use it." if since else "It always sends 1.0."
            why = f"The agent loop of {release(run.job)} does not pass it to the engine, so it is ignored. {later}"
            yield _unread(f"{ROLLOUT}.{name}", why)


def _of_reward_function(run: Setup) -> Iterator[Problem]:
    path = function_key(run.job)
    name = path.replace(".path", ".name")
    if _written(run, name) not in (None, "compute_score") and not run.get_or(path):
        yield _unread(name, f"{path} is not set, so the built-in scorers run. Set it to the function's file.")


def _of_chat_template(run: Setup) -> Iterator[Problem]:
    if run.at("<0.6") and not run.get_or("data.custom_cls.path"):
        why = "The dataset passes arguments to the chat template only from verl 0.6. Upgrade, or edit the template."
        keys = (key for key in run.job.settings.given if key.startswith("data.apply_chat_template_kwargs."))
        yield from (_unread(key, why) for key in keys)
