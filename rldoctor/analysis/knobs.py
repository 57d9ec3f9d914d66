"""Settings that only the causes and cures of sick or slow runs touch, so that they are no concepts."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from rldoctor.errors import NotApplicable, Unknown
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_ACTOR, _ROLLOUT = "actor_rollout_ref.actor", "actor_rollout_ref.rollout"
_TASKSET = "buffer.explorer_input.taskset"

# By framework, newest spelling first.
_KEYS = {
    "reward_function": {
        "verl": "reward.custom_reward_function.path custom_reward_function.path",
        "easyr1": "worker.reward.reward_function worker.reward.score_function worker.reward.compute_score",
        "openrlhf": "reward.remote_url remote_rm_url",
        "mindspeed_rl": "rl_config.verifier_function",
        "trinity": f"{_TASKSET}.default_reward_fn_type",
    },
    "ignore_eos": {
        "verl": f"{_ROLLOUT}.ignore_eos",
        "easyr1": "worker.rollout.ignore_eos",
        "areal": "gconfig.ignore_eos",
        "trinity": "explorer.rollout_model.ignore_eos",
    },
    "greedy": {"areal": "gconfig.greedy"},
    "top_k": {
        "verl": f"{_ROLLOUT}.top_k",
        "easyr1": "worker.rollout.top_k",
        "areal": "gconfig.top_k",
        "trinity": f"{_TASKSET}.rollout_args.top_k",
    },
    "top_p": {
        "verl": f"{_ROLLOUT}.top_p",
        "easyr1": "worker.rollout.top_p",
        "areal": "gconfig.top_p",
        "openrlhf": "rollout.top_p top_p",
        "trinity": f"{_TASKSET}.rollout_args.top_p",
    },
    "lower_clip": {
        "verl": f"{_ACTOR}.clip_ratio_low {_ACTOR}.clip_ratio",
        "easyr1": "worker.actor.clip_ratio_low worker.actor.clip_ratio",
        "areal": "actor.eps_clip",
    },
    "upper_clip": {
        "verl": f"{_ACTOR}.clip_ratio_high",
        "easyr1": "worker.actor.clip_ratio_high",
        "areal": "actor.eps_clip_higher",
    },
    "policy_loss": {
        "verl": f"{_ACTOR}.policy_loss.loss_mode",
        "easyr1": "worker.actor.loss_type",
        "areal": "actor.importance_sampling_level",
    },
    "kl_loss": {
        "verl": f"{_ACTOR}.use_kl_loss",
        "easyr1": "algorithm.use_kl_loss worker.actor.use_kl_loss",
        "openrlhf": "algo.kl.use_loss use_kl_loss",
    },
    "kl_loss_estimator": {
        "verl": f"{_ACTOR}.kl_loss_type",
        "easyr1": "worker.actor.kl_loss_type algorithm.kl_penalty",
        "openrlhf": "algo.kl.estimator kl_estimator",
    },
    "gamma": {
        "verl": "algorithm.gamma",
        "easyr1": "algorithm.gamma",
        "areal": "actor.discount",
        "openrlhf": "algo.advantage.gamma gamma",
    },
    "lambda": {"verl": "algorithm.lam", "easyr1": "algorithm.lam", "openrlhf": "algo.advantage.lambd lambd"},
    "warm_up_share": {
        "verl": f"{_ACTOR}.optim.lr_warmup_steps_ratio",
        "easyr1": "worker.actor.optim.lr_warmup_ratio worker.actor.optim.lr_warmup_steps_ratio",
        "areal": "actor.optimizer.warmup_steps_proportion",
        "openrlhf": "actor.lr_warmup_ratio lr_warmup_ratio",
    },
    "warm_up_steps": {
        "verl": f"{_ACTOR}.optim.lr_warmup_steps",
        "easyr1": "worker.actor.optim.lr_warmup_steps",
        "areal": "actor.optimizer.warmup_steps",
    },
    "epochs": {
        "verl": "trainer.total_epochs",
        "easyr1": "trainer.total_epochs trainer.total_episodes",
        "areal": "total_train_epochs",
        "openrlhf": "train.num_episodes num_episodes",
    },
    "total_steps": {"verl": "trainer.total_training_steps", "easyr1": "trainer.max_steps"},
    "passes_per_batch": {
        "verl": f"{_ACTOR}.ppo_epochs",
        "easyr1": "worker.actor.ppo_epochs",
        "openrlhf": "train.max_epochs max_epochs",
    },
    "gradient_clip": {
        "verl": f"{_ACTOR}.grad_clip",
        "easyr1": "worker.actor.max_grad_norm",
        "areal": "actor.optimizer.gradient_clipping",
    },
    "lora_alpha": {
        "verl": "actor_rollout_ref.model.lora_alpha",
        "easyr1": "worker.actor.model.lora.alpha",
        "areal": "actor.lora_alpha",
        "openrlhf": "ds.lora.alpha lora_alpha",
    },
    "staleness": {"areal": "rollout.max_head_offpolicyness", "trinity": "synchronizer.sync_interval"},
    "asynchronous": {"openrlhf": "train.async_enable async_train"},
    "shuffle": {"verl": "data.shuffle", "easyr1": "data.shuffle", "areal": "train_dataset.shuffle"},
    "validation_interval": {
        "verl": "trainer.test_freq",
        "easyr1": "trainer.val_freq",
        "areal": "evaluator.freq_steps",
        "openrlhf": "eval.steps eval_steps",
        "trinity": "explorer.eval_interval",
    },
    "validation_samples": {
        "verl": f"{_ROLLOUT}.val_kwargs.n",
        "easyr1": "worker.rollout.val_override_config.n",
        "openrlhf": "eval.n_samples_per_prompt eval_n_samples_per_prompt",
    },
    "importance_correction": {"openrlhf": "algo.advantage.is_correction_enable enable_vllm_is_correction"},
}

_ALWAYS_THINKS = re.compile(r"deepseek-r1|r1-distill|qwq|[-_]thinking|deepscaler")
_THINKS_BY_DEFAULT = re.compile(r"qwen3-\d[\d.]*b(?:-a\d+b)?/?$")


def key_of(job: Job, knob: str) -> str:
    keys = (key for name, keys in _KEYS[knob].items() if job.runs(name) for key in keys.split())
    if key := next(filter(job.settings.has, keys), None):
        return key
    raise NotApplicable(knob)


def value(job: Job, knob: str, default: Any = None) -> Any:
    """The default stands for null, and for a knob that this release does not have."""
    with suppress(NotApplicable):
        if (found := job.settings.get(key_of(job, knob))) is not None:
            return found
    return default


def turn(job: Job, knob: str, value: Any) -> Change:
    return Change(key_of(job, knob), value)


def reaches_engine(job: Job, knob: str) -> bool:
    """verl's agent loop drops some sampling settings."""
    from rldoctor.analysis import unread

    return not job.runs("verl") or all(key_of(job, knob) not in each.keys for each in unread.settings(job))


def unmeasured(job: Job) -> bool:
    """Whether there are no step metrics, which would settle what a setting only suggests."""
    return not (job.case.log and job.case.log.steps)


def kl_overflows(job: Job) -> bool:
    """The loss holds k3, whose exponential these releases do not bound. OpenRLHF clamps only the result."""
    if not job.runs_any({"verl": "<0.4.1", "easyr1": "<0.3.1", "openrlhf": ""}):
        return False
    try:
        return bool(value(job, "kl_loss")) and value(job, "kl_loss_estimator") in ("k3", "low_var_kl")
    except Unknown:  # k3 is the default of the loss that is logged under this name
        return any("actor/kl_loss" in step.values for step in job.log.steps)


def thinking_key(job: Job) -> str:
    """Trinity's engine follows the model's setting unless it has one of its own."""
    if not job.runs("trinity"):
        return "data.apply_chat_template_kwargs.enable_thinking"
    own, shared = "explorer.rollout_model.enable_thinking", "model.enable_thinking"
    return shared if job.settings.has(shared) and job.settings.get_or(own) is None else own


def thinking(job: Job) -> str:
    """By the model's name: `always`, `switchable` where the chat template could turn it off and does not, or empty."""
    name = str(job.actor.model_path).lower()
    if _ALWAYS_THINKS.search(name):
        return "always"
    if not _THINKS_BY_DEFAULT.search(name) or job.runs("areal"):
        return ""
    with suppress(Unknown):
        if job.settings.get_or(thinking_key(job)) is not False:
            return "switchable"
    return ""
