"""The keys that verl has renamed, and the values that it takes where its dataclasses do not say."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from rldoctor.errors import NotApplicable, Unknown
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trees import ACTOR, MODEL, REF, ROLLOUT

_NSYS = "global_profiler.global_tool_config.nsys"
_CORRECTION = "algorithm.rollout_correction"
_RECOMPUTE = ("method", "granularity", "num_layers")
_ROLES = (ACTOR, REF, "critic", "reward_model")
_REWARD_MODEL_DROPPED = (
    "strategy micro_batch_size micro_batch_size_per_gpu max_length use_dynamic_bsz forward_max_token_len_per_gpu "
    "launch_reward_fn_async profiler nccl_timeout megatron load_weight use_reward_loop ulysses_sequence_parallel_size "
    "model.input_tokenizer model.override_config model.use_shm model.use_remove_padding model.use_fused_kernels "
    "model.fsdp_config"
)

RENAMES: Mapping[str, str | None] = {
    # 0.3
    **{f"{role}.megatron.num_layers_per_virtual_pipeline_stage": None for role in _ROLES},
    f"{ACTOR}.fsdp_config.grad_offload": None,
    "critic.model.fsdp_config.grad_offload": None,
    "reward_model.model.fsdp_config.min_num_params": "reward_model.model.fsdp_config.wrap_policy.min_num_params",
    "trainer.remove_previous_ckpt_in_save": None,
    # 0.4
    f"{REF}.param_offload": f"{REF}.megatron.param_offload",
    "reward_model.param_offload": "reward_model.megatron.param_offload",
    "trainer.val_generations_to_log_to_wandb": "trainer.log_val_generations",
    f"{ACTOR}.checkpoint.contents": f"{ACTOR}.checkpoint.save_contents",
    "critic.checkpoint.contents": "critic.checkpoint.save_contents",
    f"{ROLLOUT}.multi_turn.max_turns": f"{ROLLOUT}.multi_turn.max_assistant_turns",
    f"{ROLLOUT}.chat_scheduler": None,
    # 0.5
    **{
        f"{model}.gradient_checkpointing_kwargs.activations_checkpoint_{name}": (
            f"{role}.megatron.override_transformer_config.recompute_{name}"
        )
        for model, role in ((MODEL, ACTOR), ("critic.model", "critic"))
        for name in _RECOMPUTE
    },
    "critic.kl_ctrl": "algorithm.kl_ctrl",
    f"{ROLLOUT}.use_fire_sampling": None,
    # 0.6
    **{f"{role}.profile": None for role in (ACTOR, REF)},
    **{f"{role}.profiler.discrete": f"{_NSYS}.discrete" for role in (*_ROLES, ROLLOUT, "actor_rollout_ref")},
    "actor_rollout_ref.profiler": f"{ACTOR}.profiler",
    f"{ROLLOUT}.multi_turn.completion_callback": None,
    "trainer.npu_profile": None,
    "trainer.profile_steps": "global_profiler.steps",
    "trainer.controller_nsight_options": f"{_NSYS}.controller_nsight_options",
    "trainer.worker_nsight_options": f"{_NSYS}.worker_nsight_options",
    "ray_init.num_cpus": "ray_kwargs.ray_init.num_cpus",
    "ray_init.timeline_json_file": "ray_kwargs.timeline_json_file",
    "algorithm.rollout_is": None,
    "algorithm.rollout_is_mode": None,
    "algorithm.rollout_is_level": f"{_CORRECTION}.rollout_is",
    "algorithm.rollout_is_threshold": f"{_CORRECTION}.rollout_is_threshold",
    "algorithm.rollout_is_threshold_lower": f"{_CORRECTION}.rollout_rs_threshold_lower",
    "algorithm.rollout_is_veto_threshold": f"{_CORRECTION}.rollout_token_veto_threshold",
    # 0.7
    f"{_CORRECTION}.use_policy_gradient": None,
    f"{_CORRECTION}.rollout_rs_threshold_lower": None,
    f"{_CORRECTION}.rollout_token_veto_threshold": None,
    **{f"{role}.profiler.tool_config.torch.step_{end}": None for role in _ROLES for end in ("start", "end")},
    f"{ROLLOUT}.update_weights_bucket_megabytes": f"{ROLLOUT}.checkpoint_engine.update_weights_bucket_megabytes",
    "reward_manager": "reward.reward_manager",
    "reward_model.sandbox_fusion": "reward.sandbox_fusion",
    **{f"reward_model.{name}": None for name in _REWARD_MODEL_DROPPED.split()},
    # 0.8
    "critic.model.fsdp_config": "critic.fsdp",
    "trainer.use_legacy_worker_impl": None,
    "data.sampler": None,
    "data.datagen": None,
    f"{ACTOR}.sum_pi_squared_checkpointing": None,
    f"{ROLLOUT}.multi_turn.interaction_config_path": None,
    f"{ROLLOUT}.skip_rollout": f"{ROLLOUT}.skip.enable",
    f"{ROLLOUT}.skip_dump_dir": f"{ROLLOUT}.skip.dump_dir",
    # 0.9
    f"{ROLLOUT}.skip": "skip.rollout",
    f"{ROLLOUT}.skip.max_dump_step": None,
    **{f"{role}.load_weight": None for role in _ROLES},
    **{f"{role}.megatron.grad_offload": None for role in _ROLES},
    **{f"{role}.router_replay": f"{role}.megatron.router_replay" for role in (ACTOR, REF)},
    "data.continuous_token": None,
}

PASSED_ON: Mapping[str, Sequence[str]] = {
    "data.apply_chat_template_kwargs": ("enable_thinking", "reasoning_effort"),
    f"{MODEL}.override_config": ("attn_implementation", "rope_scaling", "rope_theta", "max_position_embeddings"),
    f"{ROLLOUT}.engine_kwargs.vllm": (
        *("kv_cache_dtype", "limit_mm_per_prompt", "mm_processor_kwargs", "mm_processor_cache_gb", "swap_space"),
        *("disable_mm_preprocessor_cache", "compilation_config", "hf_overrides", "cpu_offload_gb"),
    ),
}


def choices(setup: Setup) -> dict[str, Sequence[Any]]:
    """Only for keys that the user set and that this job reads."""
    found = {}
    for key, values in _CHOICES.items():
        if key in setup.job.settings.given:
            with suppress(Unknown, NotApplicable):
                if allowed := values(setup, key):
                    found[key] = allowed
    return found


def _registered(setup: Setup, key: str) -> Sequence[Any]:
    """The names that verl registers, unless the job loads code that may add some."""
    extended = setup.trainer == "recipe" or setup.get_or(f"{MODEL}.external_lib")
    extended = extended or setup.job.env("VERL_USE_EXTERNAL_MODULES")
    return () if extended else setup.job.schema.documented_choices.get(key, ())


def _rollout_engines(setup: Setup, key: str) -> Sequence[Any]:
    if setup.at(">=0.6"):
        return _registered(setup, key)
    return ("vllm", "hf", *["sglang"] * setup.at(">=0.3"), *["sglang_async"] * setup.at(">=0.3,<0.5"))


def _kl_estimators(setup: Setup, key: str) -> Sequence[Any]:
    if not (setup.kl_in_reward if key.startswith("algorithm") else setup.get(f"{ACTOR}.use_kl_loss")):
        return ()
    names = ("kl", "abs", "mse", "low_var_kl", *("k1", "k2", "k3") * setup.at(">=0.3.1"))
    return (*names, *(f"{name}+" for name in names if setup.at(">=0.6")))


def _strategies(setup: Setup, key: str) -> Sequence[Any]:
    if key.startswith("critic") and not setup.has_critic and setup.at(">=0.8"):
        return ()
    since = {"fsdp": "", "megatron": "", "fsdp2": ">=0.3.1", "fsdp_turbo": ">=0.9.1", "veomni": ">=0.7.1"}
    since |= {"torchtitan": ">=0.7.1", "mindspeed": ">=0.8", "mindspeed_megatron": ">=0.8"}
    return [name for name, versions in since.items() if setup.at(versions)] if _stock(setup) else ()


def _schedules(setup: Setup, key: str) -> Sequence[Any]:
    if setup.at("<0.4") or setup.engine != "fsdp" or (key.startswith("critic") and not setup.has_critic):
        return ()
    return ("constant", "cosine", *[None] * (key.endswith("warmup_style") and setup.at(">=0.6")))


def _stock(setup: Setup) -> bool:
    return setup.trainer != "recipe" and not setup.job.env("VERL_USE_EXTERNAL_MODULES")


def _when(applies: Callable[[Setup], Any], *values: Any) -> Callable[[Setup, str], Sequence[Any]]:
    return lambda setup, key: values if applies(setup) else ()


_AGGREGATIONS = ("token-mean", "seq-mean-token-sum", "seq-mean-token-mean", "seq-mean-token-sum-norm")
_CHOICES: dict[str, Callable[[Setup, str], Sequence[Any]]] = {
    "algorithm.adv_estimator": _registered,
    f"{ACTOR}.policy_loss.loss_mode": lambda setup, key: (names := _registered(setup, key)) and ("vanilla", *names),
    f"{ROLLOUT}.name": _rollout_engines,
    f"{ROLLOUT}.checkpoint_engine.backend": lambda setup, key: (
        () if setup.get_or(f"{ROLLOUT}.checkpoint_engine.custom_backend_module") else _registered(setup, key)
    ),
    "reward.reward_manager.name": lambda setup, key: (
        _registered(setup, key) if setup.get("reward.reward_manager.source") == "register" else ()
    ),
    "algorithm.kl_penalty": _kl_estimators,
    f"{ACTOR}.kl_loss_type": _kl_estimators,
    f"{ACTOR}.strategy": _strategies,
    "critic.strategy": _strategies,
    "algorithm.kl_ctrl.type": _when(lambda setup: setup.kl_in_reward, "fixed", "adaptive"),
    f"{ACTOR}.loss_agg_mode": _when(lambda setup: setup.at(">=0.4,<0.6"), *_AGGREGATIONS),
    **{
        f"{role}.optim.{name}": _schedules
        for role in (ACTOR, "critic")
        for name in ("warmup_style", "lr_scheduler_type")
    },
    "data.truncation": _when(lambda setup: setup.at(">=0.4,<0.7"), "error", "left", "right", "middle"),
    "trainer.resume_mode": _when(lambda setup: setup.at(">=0.4"), "auto", "disable", "resume_path"),
    "trainer.use_legacy_worker_impl": _when(lambda setup: setup.at("<0.8"), "auto", "enable", "disable"),
    "trainer.v1.trainer_mode": _when(
        lambda setup: _stock(setup) and setup.v1_mode, "sync", "colocate_async", "separate_async"
    ),
    "trainer.v1.sampler.max_off_policy_strategy": _when(lambda setup: setup.v1_mode, "drop", "wait"),
    f"{ROLLOUT}.disaggregation.transfer_backend": _when(
        lambda setup: setup.get(f"{ROLLOUT}.disaggregation.enabled"), "nixl", "mooncake", "ascend", "mori", "fake"
    ),
    f"{ROLLOUT}.disaggregation.mooncake_protocol": _when(
        lambda setup: (
            setup.get(f"{ROLLOUT}.disaggregation.enabled")
            and setup.get(f"{ROLLOUT}.disaggregation.transfer_backend") == "mooncake"
        ),
        *("nvlink", "local", "rdma", "tcp"),
    ),
    f"{_CORRECTION}.rollout_is": _when(lambda setup: setup.at(">=0.7"), "token", "sequence", None),
    "distillation.distillation_loss.policy_loss_mode": _when(lambda setup: setup.has_teachers, "vanilla"),
    **{
        f"{role}.optim.{name}_dtype": _when(
            lambda setup: setup.engine == "megatron", "fp32", "float32", 32, "32", "bf16", "bfloat16"
        )
        for role in (ACTOR, "critic")
        for name in ("main_grads", "exp_avg", "exp_avg_sq")
    },
}
