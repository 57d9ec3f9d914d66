"""What verl's recipes lack, since each has an entry and a training loop of its own."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from rldoctor.analysis.keys.problem import Problem, no_effect, setting, setting_all, shown
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trees import ACTOR, MODEL, REF, ROLLOUT

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_STRATEGY, _MODE, _ENGINE = f"{ACTOR}.strategy", f"{ROLLOUT}.mode", f"{ROLLOUT}.name"
_MAIN_PPO = "verl.trainer.main_ppo has it, but does not filter groups."
# Key or section -> the releases in which the DAPO recipe passes it by.
_UNREAD_BY_DAPO = {
    "trainer.rollout_data_dir": "<0.6",
    "reward_model.launch_reward_fn_async": "<0.7.1",
    "reward_model.reward_kwargs": "<0.7",
    "reward_model.sandbox_fusion.url": "<0.5",
    "algorithm.rollout_correction.bypass_mode": "<0.7",
}


def limits(job: Job) -> list[Problem]:
    run = Setup(job)
    rules = (_of_entries, _of_dapo, _unread_by_dapo, _of_dapo_dump) if run.recipe == "dapo" else (_of_entries,)
    return [problem for rule in rules for problem in rule(run)] if run.recipe else []


def _refused(run: Setup, key: str, why: str, values: dict[str, Any], *, is_safe: bool = True) -> Problem:
    title = f"The {run.recipe} recipe fails with {key}={shown(key, run.get(key))}"
    ways = (setting_all(values),)
    return Problem((key, *values), "error", title, why, ways if is_safe else (), () if is_safe else ways)


def _strategies(run: Setup, name: str) -> dict[str, Any]:
    written = [key for key in (f"{REF}.strategy", "reward_model.strategy") if key in run.job.settings.given]
    return dict.fromkeys((_STRATEGY, "critic.strategy", *written), name)


def _of_entries(run: Setup) -> Iterator[Problem]:
    if not run.at("<0.7"):
        return
    recipe, strategy, mode = run.recipe, run.get(_STRATEGY), run.get_or(_MODE)
    bare = "Its entry stops with a bare NotImplementedError"
    if recipe in ("dapo", "prime", "spin", "sppo") and strategy == "fsdp2" and run.at("<0.5"):
        yield _refused(run, _STRATEGY, f"{bare}: it takes fsdp2 only from verl 0.5.", _strategies(run, "fsdp"))
    elif recipe == "one_step_off_policy" and strategy == "fsdp":
        yield _refused(run, _STRATEGY, f"{bare} for all but fsdp2 and megatron.", _strategies(run, "fsdp2"))
    elif recipe.endswith("_policy") and run.at(">=0.6") and strategy != run.get("critic.strategy"):
        why = "Its entry stops with a bare AssertionError unless actor and critic agree, even when no critic is used."
        yield _refused(run, "critic.strategy", why, {"critic.strategy": strategy})
    if recipe in ("dapo", "flowrl", "prime", "one_step_off_policy") and mode == "async":
        why = "Before verl 0.7 it has only the synchronous rollout, and no agent loop."
        yield _refused(run, _MODE, why, {_MODE: "sync"})
    elif recipe == "fully_async_policy" and mode == "sync":
        yield _refused(run, _MODE, "It generates only through rollout servers.", {_MODE: "async"})
    if recipe == "one_step_off_policy" and run.get(_ENGINE) == "sglang" and (run.at("<0.6") or strategy == "megatron"):
        why = "It sends weights to SGLang only from verl 0.6, and only from FSDP2."
        yield _refused(run, _ENGINE, why, {_ENGINE: "vllm"})


def _of_dapo(run: Setup) -> Iterator[Problem]:
    turns, manager, estimator = f"{ROLLOUT}.multi_turn.enable", "reward_model.reward_manager", "algorithm.adv_estimator"
    if run.at("<0.7") and run.get_or(turns) and run.get(_ENGINE) == "sglang":
        why = f"Its loop keeps the messages from the rollout, whatever data.return_raw_chat says. {_MAIN_PPO}"
        yield _refused(run, turns, why, {turns: False}, is_safe=False)
    if run.at("<0.7") and manager in run.job.settings.given and run.get(manager) in ("naive", "prime"):
        why = "It passes max_resp_len and the overlong buffer to the manager, and this one takes neither."
        yield _refused(run, manager, why, {manager: "dapo"})
    if run.at("<0.6.1") and run.get_or(f"{MODEL}.lora_rank") and run.get(f"{ACTOR}.use_kl_loss"):
        why = "LoRA has no separate reference worker, and before verl 0.6.1 the recipe calls one for the KL loss."
        yield _refused(run, f"{MODEL}.lora_rank", why, {f"{ACTOR}.use_kl_loss": False}, is_safe=False)
    if run.at(">=0.4.1,<0.7.1") and run.get(estimator) in ("gae", "reinforce_plus_plus", "grpo_passk"):
        why = f"This estimator reads the algorithm's config, which the recipe does not pass on. {_MAIN_PPO}"
        yield _refused(run, estimator, why, {estimator: "grpo"}, is_safe=False)


def _unread_by_dapo(run: Setup) -> Iterator[Problem]:
    for name, versions in _UNREAD_BY_DAPO.items():
        keys = [key for key in run.job.settings.given if f"{key}.".startswith(f"{name}.") and run.get_or(key)]
        if keys and run.at(versions):
            yield no_effect(keys[0], f"The DAPO recipe of this release never reads it. {_MAIN_PPO}")


def _of_dapo_dump(run: Setup) -> Iterator[Problem]:
    folder, balance = "trainer.rollout_data_dir", "trainer.balance_batch"
    if run.at(">=0.6") and run.get_or(folder) and run.get(balance):
        title = f"In {folder}, the reward function's extra fields belong to other responses"
        why = (
            "The DAPO recipe scores the batch, reorders it to balance the ranks, and dumps acc and the other extra "
            "fields in the old order. Filtering groups shifts them too. Training is not affected."
        )
        yield Problem((balance, folder), "note", title, why, guesses=(setting(balance, False),))
