"""OpenRLHF's flags as concepts."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from rldoctor.errors import NotApplicable, Unknown
from rldoctor.frameworks.binding import Binding, Change, Derived, constant, of_role
from rldoctor.frameworks.derive import converted, devices, only_when, unless_off
from rldoctor.frameworks.openrlhf.flags import Flags

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

TRAINERS = ("actor", "ref", "critic", "reward")
GROUP_ESTIMATORS = ("rloo", "reinforce_baseline", "group_norm", "dr_grpo")


def bind(job: Job) -> dict[str, Binding]:
    flags = Flags(job)
    bindings = _job_bindings(job, flags) | _length_bindings(job, flags)
    for role in TRAINERS:
        bindings |= of_role(role, _trainer_bindings(job, flags, role))
    return bindings | of_role("rollout", _rollout_bindings(job, flags))


def uses_ray(job: Job) -> bool:
    return not job.case.launch or not job.case.launch.entry.removesuffix(".py").endswith("train_ppo")


def has_reward_function(flags: Flags) -> bool:
    return bool(flags.get("train.agent_func_path") or flags.get("reward.remote_url"))


def _switch(flags: Flags, name: str, read: Callable[[], Any] | None = None) -> Derived:
    return Derived(read or (lambda: bool(flags.get(name))), lambda on: flags.set(name, on), flags.key(name))


def _job_bindings(job: Job, flags: Flags) -> dict[str, Binding]:
    def gpus() -> int:
        pools: dict[str, int] = {}
        for role in (*job.trainers, *[job.rollout] * job.rollout.present):
            pools.setdefault(role.pool, role.gpus)
        return sum(pools.values())

    def estimator() -> str:
        return str(flags.get("algo.advantage.estimator", "gae"))

    estimator_key = flags.key("algo.advantage.estimator")
    return {
        "cluster.gpus": Derived(gpus, key=flags.key("actor.num_gpus_per_node")),
        "cluster.cpus_per_gpu": constant(1),
        "batch.prompts": flags.key("rollout.batch_size"),
        "batch.samples_per_prompt": _or_default(flags, "rollout.n_samples_per_prompt", 1),
        "batch.loader_workers": flags.key("data.dataloader_num_workers"),
        "algorithm.estimator": _or_default(flags, "algo.advantage.estimator", "gae"),
        "algorithm.group_baseline": Derived(lambda: estimator() in GROUP_ESTIMATORS, key=estimator_key),
        "algorithm.kl_coefficient": flags.key("algo.kl.init_coef"),
        "algorithm.entropy_coefficient": converted(job.settings, flags.key("actor.entropy_coef"), lambda c: c or 0.0),
        "algorithm.learning_rate": flags.key("actor.adam.lr"),
        "algorithm.filters_groups": _switch(flags, "algo.dynamic_filtering_enable"),
        "checkpoints.folder": flags.key("ckpt.path"),
        "checkpoints.every": unless_off(job.settings, flags.key("ckpt.save_steps")),
        "checkpoints.keep": flags.key("ckpt.max_num"),
        "data.train": converted(job.settings, flags.key("data.prompt_dataset"), _paths),
        "data.validation": converted(job.settings, flags.key("eval.dataset"), _paths),
    }


def _paths(datasets: Any) -> list[str] | None:
    return str(datasets).split(",") if datasets else None


def _or_default(flags: Flags, name: str, default: Any) -> Binding:
    return flags.key(name) if flags.has(name) else constant(default)


def _length_bindings(job: Job, flags: Flags) -> dict[str, Binding]:
    """Before 0.9.8 prompt and response have their own caps, and `max_len` only sizes the engine."""
    total = flags.key("data.max_len")
    if flags.has("prompt_max_len"):
        return {
            "lengths.prompt": "prompt_max_len",
            "lengths.response": "generate_max_len",
            "lengths.total": Derived(lambda: flags.get("prompt_max_len") + flags.get("generate_max_len")),
            "rollout.context_length": converted(job.settings, total, lambda length: length or job.lengths.total)
            if job.runs("openrlhf", ">=0.3.2")
            else Derived(lambda: _whole_context(job)),
        }
    return {
        "lengths.prompt": constant(None),
        "lengths.response": flags.key("rollout.max_new_tokens"),
        "lengths.total": total,
        "lengths.images": unless_off(job.settings, flags.key("data.max_images_per_prompt"), off=0),
        "rollout.context_length": total,
    }


def _whole_context(job: Job) -> int:
    """Where vLLM is given no length."""
    if (positions := job.rollout.model.max_positions) is None:
        raise Unknown("the model's context length: pass --model with its folder")
    return positions


def _is_present(job: Job, flags: Flags, role: str) -> bool:
    if role == "ref":
        return job.runs("openrlhf", "<0.6") or flags.get("algo.kl.init_coef") > 0
    if role == "critic":
        return job.algorithm.estimator == "gae"
    return role == "actor" or not has_reward_function(flags)


def _pool(job: Job, flags: Flags, role: str) -> str:
    """`colocate_critic_reward` gives those two a group of their own, even beside `colocate_all`."""
    if not uses_ray(job):
        return "actor"
    if role == "rollout":
        return "actor" if flags.get("train.colocate_all") and not flags.get("train.async_enable") else role
    if role in ("critic", "reward") and flags.get("train.colocate_critic_reward") and job.critic.present:
        return "critic"
    if role == "critic" and flags.get("colocate_actor_critic"):
        return "actor"
    if role == "reward" and flags.get("colocate_ref_reward"):
        return "ref"
    return (
        "actor"
        if flags.get("train.colocate_all") or (role == "ref" and flags.get("train.colocate_actor_ref"))
        else role
    )


def _model_path(flags: Flags, role: str) -> Derived:
    def path() -> str:
        fallbacks = {"critic": ["critic", "actor" if has_reward_function(flags) else "reward"], "reward": ["reward"]}
        for owner in fallbacks.get(role, ["actor"]):
            if name := flags.get(f"{owner}.model_name_or_path"):
                return str(name).partition(",")[0]
        raise Unknown(f"the {role}'s model: pass --model")

    name = f"{role if role in ('critic', 'reward') else 'actor'}.model_name_or_path"
    return Derived(path, lambda value: flags.set(name, value), flags.key(name))


def _gpus(job: Job, flags: Flags, role: str) -> Derived:
    """Roles that share GPUs must have the same shape, so the setter resizes them together."""
    own = devices(job.settings, flags.key(f"{role}.num_nodes"), flags.key(f"{role}.num_gpus_per_node"))

    def count() -> Any:
        if not uses_ray(job):
            return job.hardware.nodes * job.hardware.gpus_per_node
        return own.get()

    def resize(gpus: int) -> list[Change]:
        nodes, pool = flags.get(f"{role}.num_nodes"), _pool(job, flags, role)
        engines_follow = job.rollout.present and job.rollout.pool == pool
        if not uses_ray(job) or gpus < nodes or gpus % nodes or (engines_follow and gpus % job.rollout.tp):
            raise NotApplicable(f"{role}.gpus")
        sizes = {"vllm.num_engines": gpus // job.rollout.tp} if engines_follow else {}
        for other in job.trainers:
            if other.pool == pool:
                sizes |= {f"{other}.num_nodes": nodes, f"{other}.num_gpus_per_node": gpus // nodes}
        return [Change(flags.key(name), size) for name, size in sizes.items() if flags.get(name) != size]

    return Derived(count, resize, own.key)


def _dtype(flags: Flags) -> Binding:
    if flags.has("ds.param_dtype"):
        return flags.key("ds.param_dtype")
    return Derived(lambda: "bf16" if flags.get("bf16") else "fp32", lambda t: flags.set("bf16", t == "bf16"), "bf16")


def _trainer_bindings(job: Job, flags: Flags, role: str) -> dict[str, Binding]:
    def packed() -> bool:
        ring_forces_it = job.runs("openrlhf", ">=0.8.4") and flags.get("ds.ring_attn_size") > 1
        return bool(flags.get("ds.packing_samples") or flags.get("train.dynamic_batch_enable") or ring_forces_it)

    stage = flags.key("ds.zero_stage")
    bindings: dict[str, Binding] = {
        "present": Derived(lambda: _is_present(job, flags, role)),
        "model_path": _model_path(flags, role),
        "backend": constant("deepspeed"),
        "gpus": _gpus(job, flags, role),
        "pool": Derived(lambda: _pool(job, flags, role), key=flags.key("train.colocate_all")),
        "own_process": Derived(lambda: role != "actor" and uses_ray(job)),
        "dtype": _dtype(flags),
        "weights_dtype": Derived(lambda: "nf4" if flags.get("ds.load_in_4bit") else job.actor.dtype),
        "tp": flags.key("ds.tensor_parallel_size"),
        "sp": flags.key("ds.ring_attn_size"),
        "ring_attention": constant(True),
        "forward.entropy": constant(False),
        "packed": _switch(flags, "ds.packing_samples", packed),
        **_pass_bindings(job, flags, "forward", "rollout"),
    }
    if role in ("ref", "reward"):
        return bindings | {
            "zero_stage": converted(job.settings, stage, lambda value: 3 if value == 3 else 0),
            "cpu_offload": _switch(
                flags, f"{role}.offload", lambda: flags.get(f"{role}.offload") and job.actor.zero_stage == 3
            ),
        }
    sleeps = _switch(
        flags, "ds.enable_sleep", lambda: bool(flags.get("ds.enable_sleep")) and not flags.get("ds.adam_offload")
    )
    return bindings | {
        "zero_stage": stage,
        "optimizer_bytes": constant(12),
        "mini_batch": flags.key("train.batch_size"),
        "gradient_checkpointing": _switch(flags, "actor.gradient_checkpointing_enable"),
        "lora_rank": flags.key("ds.lora.rank"),
        "offload_optimizer": sleeps,
        "update.entropy": Derived(lambda: role == "actor" and flags.get("actor.entropy_coef") is not None),
        "cpu_optimizer": _switch(flags, "ds.adam_offload"),
        **_pass_bindings(job, flags, "update", "train"),
    }


def _pass_bindings(job: Job, flags: Flags, kind: str, section: str) -> dict[str, Binding]:
    def dynamic() -> bool:
        return bool(flags.get("train.dynamic_batch_enable"))

    budget = only_when(job.settings, flags.key(f"{section}.max_tokens_per_gpu"), dynamic)
    return {
        f"{kind}.micro_batch": only_when(job.settings, flags.key(f"{section}.micro_batch_size"), lambda: not dynamic()),
        f"{kind}.token_budget": budget._replace(
            get=lambda: (budget.get() or flags.get("train.max_tokens_per_gpu")) if dynamic() else None
        ),
    }


def _rollout_bindings(job: Job, flags: Flags) -> dict[str, Binding]:
    engines, tp = flags.key("vllm.num_engines"), flags.key("vllm.tensor_parallel_size")

    def set_gpus(gpus: int) -> list[Change]:
        if gpus < job.rollout.tp or gpus % job.rollout.tp:
            raise NotApplicable(engines)
        return [Change(engines, gpus // job.rollout.tp)]

    def set_tp(size: int) -> list[Change]:
        """Keeps the rollout's GPUs, as colocation requires."""
        if size < 1 or job.rollout.gpus % size:
            raise NotApplicable(tp)
        return [Change(tp, size), Change(engines, job.rollout.gpus // size)]

    def memory_fraction(fraction: float) -> float:
        lowered = job.runs("openrlhf", "<=0.6.0") and fraction >= 0.9 and flags.get("train.colocate_all")
        return 0.4 if lowered else fraction

    return {
        "present": Derived(lambda: bool(flags.get("vllm.num_engines")), key=engines),
        "backend": constant("vllm"),
        "model_path": _model_path(flags, "rollout"),
        "gpus": Derived(lambda: (flags.get("vllm.num_engines") or 0) * job.rollout.tp, set_gpus, engines),
        "pool": Derived(lambda: _pool(job, flags, "rollout"), key=flags.key("train.colocate_all")),
        "tp": Derived(lambda: flags.get("vllm.tensor_parallel_size", 1), set_tp, tp),
        "memory_fraction": converted(job.settings, flags.key("vllm.gpu_memory_utilization"), memory_fraction)
        if flags.has("vllm.gpu_memory_utilization")
        else constant(0.9),
        "eager": _switch(flags, "vllm.enforce_eager"),
        "sleeps": _switch(
            flags, "vllm.enable_sleep", lambda: bool(flags.get("vllm.enable_sleep") and flags.get("train.colocate_all"))
        ),
        "temperature": _or_default(flags, "rollout.temperature", 1.0),
    }
