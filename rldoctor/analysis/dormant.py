"""verl options that were given a value, while the feature that reads them is off."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple

from rldoctor.analysis.keys.problem import Problem, Remedy, Severity, changes, no_effect, setting, shown
from rldoctor.analysis.verl_rewards import arguments_key, function_key, manager_key
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trees import ACTOR, MODEL, ROLLOUT

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job


class Feature(NamedTuple):
    switch: str
    on: Any
    options: tuple[str, ...]
    without: str  # what the job does while the switch is off
    severity: Severity = "warning"
    along: tuple[tuple[str, Any], ...] = ()  # what else it needs, unless the job sets that


def _in(section: str, names: str) -> tuple[str, ...]:
    return tuple(f"{section}.{name}" for name in names.split())


_LOSS, _BUFFER = f"{ACTOR}.policy_loss", "reward_model.overlong_buffer"
_PLAIN_LOSS, _NO_PENALTY = "The loss is the plain clipped one.", "Long responses are not penalised."
_NO_WEIGHTS, _NO_REWARD_MODEL = "The loss gets no importance weights.", "No reward model is loaded."
_FACTOR, _LOG_PROBS = (f"{_BUFFER}.penalty_factor", 1.0), (f"{ROLLOUT}.calculate_log_probs", True)
_MEGATRON, _FIRST_WEIGHTS = f"{ACTOR}.megatron", f"The first weights come from {MODEL}.path."
_FEATURES = (
    Feature(f"{_LOSS}.loss_mode", "kl_cov", _in(_LOSS, "kl_cov_ratio ppo_kl_coef"), _PLAIN_LOSS),
    Feature(f"{_LOSS}.loss_mode", "clip_cov", _in(_LOSS, "clip_cov_ratio clip_cov_lb clip_cov_ub"), _PLAIN_LOSS),
    Feature(f"{_BUFFER}.enable", True, _in(_BUFFER, "len penalty_factor"), _NO_PENALTY, along=(_FACTOR,)),
    Feature(*_FACTOR, (f"{_BUFFER}.enable",), f"The factor is 0 by default. {_NO_PENALTY}"),
    Feature("algorithm.filter_groups.enable", True, ("algorithm.filter_groups.metric",), "No group is filtered out."),
    Feature("algorithm.rollout_is_threshold", 2.0, ("algorithm.rollout_is",), _NO_WEIGHTS, along=(_LOG_PROBS,)),
    Feature("algorithm.rollout_is", True, ("algorithm.rollout_is_threshold",), _NO_WEIGHTS, "note"),
    Feature(*_LOG_PROBS, ("algorithm.rollout_is_threshold",), _NO_WEIGHTS),
    Feature("algorithm.use_kl_in_reward", True, _in("algorithm.kl_ctrl", "type target_kl"), "No KL controller runs."),
    Feature("reward_model.enable", True, ("reward_model.model.path",), _NO_REWARD_MODEL),
    Feature("reward.reward_model.enable", True, ("reward.reward_model.model_path",), _NO_REWARD_MODEL),
    Feature(f"{_MEGATRON}.use_dist_checkpointing", True, (f"{_MEGATRON}.dist_checkpointing_path",), _FIRST_WEIGHTS),
    Feature(f"{MODEL}.lora_rank", 32, _in(MODEL, "lora_alpha target_modules"), "Every weight is trained."),
    Feature(
        f"{MODEL}.use_fused_kernels",
        True,
        (f"{MODEL}.fused_kernel_options.impl_backend",),
        "All logits are held in memory.",
        "note",
    ),
    Feature(
        f"{ACTOR}.use_dynamic_bsz",
        True,
        (f"{ACTOR}.ppo_max_token_len_per_gpu",),
        "The micro-batch size alone sets how many tokens a GPU holds, and so its memory.",
        "note",
    ),
    Feature(
        "trainer.test_freq",
        10,
        _in("trainer", "validation_data_dir log_val_generations"),
        "Validation never runs once training has begun.",
        "note",
    ),
)


def settings(job: Job) -> list[Problem]:
    run = Setup(job)
    rules = (
        _of_switches,
        _of_decay,
        _of_memory_savers,
        _of_clipping,
        _of_generation_batch,
        _of_turns,
        _of_rewards,
        _of_logged_samples,
    )
    return [problem for rule in rules for problem in rule(run)] if run.stock_workers else []


def _chosen(run: Setup, key: str) -> Any:
    """The value that the user gave a key of this release, unless it is the default."""
    if key not in run.job.settings.given or not run.knows(key):
        return None
    return None if run.get_or(key) == run.job.schema.defaults[key] else run.get_or(key)


def _of_switches(run: Setup) -> Iterator[Problem]:
    """A switch that is written out is off on purpose, as in a script that serves several experiments."""
    for feature in _FEATURES:
        option = next((key for key in feature.options if _chosen(run, key)), None)
        if option and run.knows(feature.switch) and not run.job.settings.is_given(feature.switch):
            if _is_on_elsewhere(run, feature.switch):
                continue
            left = f"{feature.switch} is left at {shown(feature.switch, run.get(feature.switch))}"
            why = f"It is not read while {left}. {feature.without}"
            along = changes({key: value for key, value in feature.along if key not in run.job.settings.given})
            cure = setting(feature.switch, feature.on)
            yield no_effect(option, why, Remedy(cure.title, cure.changes + along), feature.severity)


def _is_on_elsewhere(run: Setup, switch: str) -> bool:
    """LoRA and the reward model can each be turned on by another key too."""
    if switch.endswith("reward_model.enable"):
        return bool(run.reward("enable"))
    return switch.endswith(".lora_rank") and run.ref_in_actor


def _of_decay(run: Setup) -> Iterator[Problem]:
    floor = f"{ACTOR}.optim.min_lr_ratio"
    styles = _in(f"{ACTOR}.optim", "lr_scheduler_type warmup_style")
    if run.engine == "fsdp" and _chosen(run, floor) and "cosine" not in map(run.get_or, styles):
        why = "It is the floor of the cosine schedule. The learning rate stays constant after the warm-up."
        yield no_effect(floor, why, setting(run.first_known(*styles), "cosine"))


def _of_memory_savers(run: Setup) -> Iterator[Problem]:
    chunks, packs = f"{ACTOR}.entropy_from_logits_with_chunking", f"{MODEL}.use_remove_padding"
    if run.engine == "fsdp" and _chosen(run, chunks) and not run.get(packs):
        yield no_effect(chunks, "The entropy is chunked only for packed sequences.", setting(packs, True), "note")
    offload, share = _in(f"{ACTOR}.optim.override_optimizer_config", "optimizer_cpu_offload optimizer_offload_fraction")
    if run.engine == "megatron" and bool(run.get_or(offload)) != bool(run.get_or(share)):
        option, lacking, on = (offload, share, 1.0) if run.get_or(offload) else (share, offload, True)
        if lacking not in run.job.settings.given:
            why = f"Megatron keeps the optimizer in GPU memory unless {lacking} is set too."
            yield no_effect(option, why, setting(lacking, on))
    switch, own = f"{MODEL}.enable_gradient_checkpointing", f"{_MEGATRON}.override_transformer_config.recompute_"
    is_asked = run.engine == "megatron" and switch in run.job.settings.given and run.get(switch)
    if is_asked and run.at(">=0.5") and not run.get_or(f"{own}granularity"):
        why = f"From verl 0.5, Megatron keeps every activation in GPU memory unless {own}granularity is set."
        cure = Remedy("Recompute activations in Megatron", tuple(run.job.actor.change("gradient_checkpointing", True)))
        yield no_effect(switch, why, cure, "note")


def _of_clipping(run: Setup) -> Iterator[Problem]:
    bound = next((key for key in _in(ACTOR, "clip_ratio_high clip_ratio_low") if _chosen(run, key)), None)
    mini_batch, is_on_policy = f"{ACTOR}.ppo_mini_batch_size", run.trainer == "v0" or run.recipe == "dapo"
    if not bound or not is_on_policy or run.get_or("algorithm.rollout_correction.bypass_mode"):
        return
    if run.get(f"{ACTOR}.ppo_epochs") == 1 and (size := run.get(mini_batch)) == run.get("data.train_batch_size"):
        why = (
            "The mini-batch is the whole train batch, so each step makes one on-policy update. The ratio is then "
            "always 1: nothing is clipped, and pg_clipfrac and ppo_kl stay at 0."
        )
        yield no_effect(bound, why, setting(mini_batch, size // 2) if size % 2 == 0 else None, "note")


def _of_generation_batch(run: Setup) -> Iterator[Problem]:
    drawn, trained = "data.gen_batch_size", "data.train_batch_size"
    if drawn not in run.job.settings.given or run.trainer not in ("v0", "recipe"):
        return
    if not run.get_or("algorithm.filter_groups.enable") and run.get(drawn) not in (None, run.get(trained)):
        why = f"Without group filtering, each step generates and trains on all {run.get(drawn)} prompts of {drawn}."
        yield no_effect(trained, why, setting(drawn, run.get(trained)))


def _of_turns(run: Setup) -> Iterator[Problem]:
    """The playbook tools-never-called speaks for a job that has tools."""
    enable, partner, tools = _in(f"{ROLLOUT}.multi_turn", "enable interaction_config_path tool_config_path")
    asked = next((key for key in (partner, enable) if _chosen(run, key)), None)
    if not asked or run.get_or(tools) or not run.stock_entry or not run.at("<0.7"):
        return
    sglang = {f"{ROLLOUT}.name": "sglang", f"{ROLLOUT}.mode": "sync", enable: True, "data.return_raw_chat": True}
    if run.serves_rollouts and (asked == enable or run.at(">=0.6")):
        return
    if lacking := {key: value for key, value in sglang.items() if run.get(key) != value}:
        why = "This rollout ends every episode after one turn. SGLang's multi-turn rollout runs more."
        if list(lacking) != ["data.return_raw_chat"]:
            yield no_effect(asked, why, Remedy("Run SGLang's multi-turn rollout", changes(lacking)))


def _of_rewards(run: Setup) -> Iterator[Problem]:
    job, enable, sandbox = run.job, f"{_BUFFER}.enable", "reward_model.sandbox_fusion.url"
    arguments = arguments_key(job)
    is_added = enable in job.settings.given and run.get(enable) and run.stock_entry and not run.knows(enable)
    if is_added and not job.settings.has(f"{arguments}.overlong_buffer_cfg"):
        buffer = {"enable": True, "len": job.lengths.total // 8, "penalty_factor": 1.0, "log": False}
        values = {
            f"{arguments}.overlong_buffer_cfg.{name}": run.get_or(f"{_BUFFER}.{name}", usual)
            for name, usual in buffer.items()
        }
        values |= {manager_key(job): "dapo", f"{arguments}.max_resp_len": job.lengths.response}
        why = f"Only the DAPO recipe reads that section. {_NO_PENALTY}"
        yield no_effect(enable, why, Remedy("Pass the overlong penalty to the dapo manager", changes(values)))
    if _chosen(run, sandbox) and run.get_or(function_key(job)):
        yield no_effect(sandbox, "Only the built-in code scorer is given it, and a custom function runs.", None, "note")


def _of_logged_samples(run: Setup) -> Iterator[Problem]:
    samples, folder = _in("trainer", "log_val_generations validation_data_dir")
    if _chosen(run, samples) and run.get("trainer.logger") in ("console", ["console"]) and not run.get_or(folder):
        why = "Only a tracker such as wandb or TensorBoard shows them, and the console is the only logger."
        yield no_effect(samples, why, setting(folder, "validation_samples"), "note")
