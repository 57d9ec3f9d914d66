"""Settings that a framework accepts, and then ignores or overwrites in favour of another."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis.keys.problem import is_read

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_COPIED_TO_REF = (
    *("micro_batch_size_per_device_for_experience", "padding_free", "dynamic_batching", "use_torch_compile"),
    *("ulysses_size", "ulysses_sequence_parallel_size"),
)
_ENTROPY_SAVERS = ("entropy_from_logits_with_chunking", "entropy_checkpointing")  # the ref computes no entropy
_READ_ON_THE_ACTOR = ("strategy", "ulysses_sequence_parallel_size", "use_torch_compile", *_ENTROPY_SAVERS)
_EASYR1 = {
    "worker.rollout.prompt_length": "data.max_prompt_length",
    "worker.rollout.response_length": "data.max_response_length",
    "worker.rollout.trust_remote_code": "worker.actor.model.trust_remote_code",
    **{f"worker.actor.{name}": f"algorithm.{name}" for name in ("disable_kl", "use_kl_loss", "kl_penalty", "kl_coef")},
    **{f"worker.ref.{name}": f"worker.actor.{name}" for name in _COPIED_TO_REF},
}


class Overruled(NamedTuple):
    key: str
    by: str


def settings(job: Job) -> list[Overruled]:
    """Those that the user gave another value than the key that counts."""
    pairs = _verl(job) if job.runs("verl") else _trinity(job) if job.runs("trinity") else _EASYR1
    get = job.settings.get

    def is_declared(key: str) -> bool:
        return key in job.schema.defaults and key not in job.schema.undeclared

    return [
        Overruled(key, by)
        for key, by in pairs.items()
        if key in job.settings.given and is_declared(by) and (is_declared(key) or job.runs("trinity"))
        if job.settings.is_given(key) and get(key) not in (None, get(by)) and is_read(job, key)
    ]


def _verl(job: Job) -> dict[str, str]:
    from rldoctor.frameworks.verl.setup import Setup
    from rldoctor.frameworks.verl.trees import ACTOR, MODEL, REF

    run, pairs = Setup(job), {}
    if not run.stock_workers:
        return {}
    bounds = [f"{ACTOR}.clip_ratio_{side}" for side in ("low", "high")]
    if unwritten := [key for key in bounds if key not in job.settings.given]:  # both default to 0.2, not to clip_ratio
        pairs[f"{ACTOR}.clip_ratio"] = unwritten[0]
    if run.engine == "fsdp" and run.at(">=0.8"):
        pairs[f"{ACTOR}.fsdp_config.strategy"] = f"{ACTOR}.strategy"
        pairs[f"{REF}.fsdp_config.strategy"] = f"{REF}.strategy"
        pairs["critic.fsdp.strategy"] = "critic.strategy"
        pairs["critic.ulysses_sequence_parallel_size"] = "critic.fsdp.ulysses_sequence_parallel_size"
    elif run.engine == "fsdp" and not run.engine_workers:
        pairs |= {f"{ACTOR}.fsdp_config.{name}": f"{ACTOR}.{name}" for name in _READ_ON_THE_ACTOR}
        pairs |= {f"{REF}.{name}": f"{ACTOR}.{name}" for name in ("strategy", *_ENTROPY_SAVERS)}
        pairs[f"{ACTOR}.optim.clip_grad"] = f"{ACTOR}.grad_clip"
        pairs[f"{ACTOR}.optim.warmup_style"] = f"{ACTOR}.optim.lr_scheduler_type"
    elif run.engine == "fsdp":
        pairs[f"{ACTOR}.strategy"] = f"{ACTOR}.fsdp_config.strategy"
    if run.engine == "megatron":
        modes = (f"{ACTOR}.router_replay.mode", f"{ACTOR}.megatron.router_replay.mode")
        unread, read = modes if run.engine_workers else reversed(modes)
        if unread in job.settings.given and run.get_or(unread) != "disabled":
            pairs[unread] = read
    if run.at(">=0.8"):
        pairs[f"{ACTOR}.grad_clip"] = f"{ACTOR}.optim.clip_grad"
        pairs[f"{ACTOR}.use_remove_padding"] = f"{MODEL}.use_remove_padding"
        pairs[f"{MODEL}.lora_rank" if run.engine == "megatron" else f"{MODEL}.lora.rank"] = run.lora_key()
    given, defaults = job.settings.given, job.schema.defaults  # a whole config lists defaults that nobody chose
    return {key: by for key, by in pairs.items() if key in given and given[key].value != defaults.get(key)}


def _trinity(job: Job) -> dict[str, str]:
    """It fills verl's nested config from its own keys."""
    from rldoctor.frameworks.trinity import layout

    if not layout.trains(job):
        return {}
    actor, pairs = "actor_rollout_ref.actor", {}
    if job.settings.get_or("trainer.max_checkpoints_to_keep") is not None:
        pairs["trainer.max_actor_ckpt_to_keep"] = "trainer.max_checkpoints_to_keep"
    if layout.ignores_nested(job):
        same = ("ulysses_sequence_parallel_size", "use_dynamic_bsz", "grad_clip")
        pairs |= {f"{actor}.{name}": f"trainer.{name}" for name in same}
        pairs[f"{actor}.ppo_max_token_len_per_gpu"] = "trainer.max_token_len_per_gpu"
        pairs[f"{actor}.strategy"] = "trainer.trainer_strategy"
        pairs["actor_rollout_ref.model.use_remove_padding"] = "trainer.use_remove_padding"
    else:
        flags = ("param_offload", "optimizer_offload", "offload_policy")
        pairs |= {f"{actor}.fsdp_config.{flag}": f"trainer.{flag}" for flag in flags}
        pairs[f"{actor}.optim.lr"] = "algorithm.optimizer.lr"
    return {f"{layout.NESTED}.{nested}": own for nested, own in pairs.items()}
