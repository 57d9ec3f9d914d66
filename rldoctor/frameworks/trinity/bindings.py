"""Trinity-RFT's keys as concepts."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING, Any

from rldoctor.errors import NotApplicable, Unknown
from rldoctor.frameworks.binding import Binding, Change, Derived, constant, of_role
from rldoctor.frameworks.derive import converted, long_dtype, short_dtype
from rldoctor.frameworks.trinity import layout
from rldoctor.frameworks.trinity.layout import NESTED, ROLLOUT

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_WITHOUT_REF = ("sft", "cpt", "dapo", "asymre", "raft", "sppo", "on_policy_distill", "jsd")
_GROUP_ADVANTAGES = ("grpo", "grpo_verl", "rloo", "opmd", "asymre", "step_wise_grpo", "rec", "gigpo")
_DEFAULT_ADVANTAGES = {
    **dict.fromkeys(("dapo", "cispo", "gspo", "sapo", "mix", "mix_chord"), "grpo"),
    "sppo": "opmd",
    "topr": "reinforce",
    "multi_step_grpo": "step_wise_grpo",
}
_MODEL = f"{NESTED}.actor_rollout_ref.model"
_TEMPERATURE = "buffer.explorer_input.taskset.rollout_args.temperature"


def bind(job: Job) -> dict[str, Binding]:
    bindings = _job(job) | _lengths(job) | of_role("rollout", _rollout(job))
    for role in ("actor", "ref", "critic"):
        concepts = _trainer(job, role) | _passes(job, role) | _trainer_memory(job, role)
        bindings |= of_role(role, concepts)
    return bindings


def _setting(job: Job, key: str, default: Any) -> Derived:
    """`default` stands for null, and for a key that the release lacks."""

    def value() -> Any:
        elsewhere = job.runs("trinity", "<0.3.2") and job.settings.get("trainer.trainer_config_path")
        if elsewhere and key.startswith(NESTED) and not job.settings.is_given(NESTED):
            raise Unknown(f"the verl settings in {elsewhere}: copy them under {NESTED}")
        found = job.settings.get_or(key)
        return default if found is None else found

    return Derived(value, lambda new: [Change(key, new)], key)


def _job(job: Job) -> dict[str, Binding]:
    get, get_or = job.settings.get, job.settings.get_or

    def gpus() -> int:
        return job.cluster.nodes * job.cluster.gpus_per_node if layout.trains(job) else layout.explorer_gpus(job)

    def estimator() -> str:
        algorithm = get("algorithm.algorithm_type")
        return str(get("algorithm.advantage_fn") or _DEFAULT_ADVANTAGES.get(algorithm, algorithm))

    def coefficient(kind: str, name: str, default: float) -> Derived:
        key = f"algorithm.{kind}_loss_fn_args.{name}"

        def value() -> float:
            off = get(f"algorithm.{kind}_loss_fn") == "none" or (kind == "kl" and not job.ref.present)
            return 0.0 if off else float(_setting(job, key, default).get())

        return Derived(value, lambda new: [Change(key, new)], key)

    def paths(tasksets: Any) -> list[str]:
        return [taskset["path"] for taskset in tasksets or () if taskset.get("path")]

    def declared(key: str, value: Any) -> Derived:
        def read() -> int:
            if layout.is_remote(job):
                raise NotApplicable(key)
            return int(value(job))

        return Derived(read, lambda new: [Change(key, new)], key)

    rate, keep = "algorithm.optimizer.lr", "trainer.max_checkpoints_to_keep"
    rate = rate if rate in job.schema.defaults else layout.nested_key("actor", "optim.lr")
    keep = keep if keep in job.schema.defaults else f"{NESTED}.trainer.max_actor_ckpt_to_keep"
    evaluation = "buffer.explorer_input.eval_tasksets"
    return {
        "cluster.nodes": declared("cluster.node_num", layout.nodes),
        "cluster.gpus_per_node": declared("cluster.gpu_per_node", layout.gpus_per_node),
        "cluster.gpus": Derived(gpus, key="cluster.gpu_per_node"),
        "batch.prompts": "buffer.batch_size",
        "batch.samples_per_prompt": "algorithm.repeat_times",
        "algorithm.estimator": Derived(estimator, key="algorithm.algorithm_type"),
        "algorithm.group_baseline": Derived(
            lambda: layout.mode(job) in ("both", "colocate", "explore") and estimator() in _GROUP_ADVANTAGES,
            key="algorithm.algorithm_type",
        ),
        "algorithm.kl_coefficient": coefficient("kl", "kl_coef", 0.001),
        "algorithm.entropy_coefficient": coefficient("entropy", "entropy_coef", 0.0),
        "algorithm.learning_rate": _setting(job, rate, 1e-6),
        "checkpoints.folder": "checkpoint_root_dir",
        "checkpoints.every": _setting(job, "trainer.save_interval", 0)._replace(
            get=lambda: get("trainer.save_interval") or None
        ),
        "checkpoints.keep": _setting(job, keep, None)._replace(get=lambda: get_or(keep) or None),
        "data.train": Derived(lambda: paths(layout.tasksets(job)), key="buffer.explorer_input.taskset.path"),
        "data.validation": Derived(lambda: paths(get_or(evaluation)) or None, key=evaluation),
    }


def _lengths(job: Job) -> dict[str, Binding]:
    def set_total(total: int) -> Sequence[Change]:
        """Stated prompt and response limits shrink with it, the prompt's first."""
        prompt, response = (job.settings.get_or(f"model.max_{name}_tokens") for name in ("prompt", "response"))
        changes = [Change("model.max_model_len", total)]
        room = total - min(prompt or total // 2, total // 2)
        if response and response + (prompt or 1) > total and response > room:
            response = room
            changes.append(Change("model.max_response_tokens", response))
        if prompt and prompt + (response or 1) > total:
            changes.append(Change("model.max_prompt_tokens", total - (response or total // 2)))
        return changes

    def part(index: int, key: str) -> Derived:
        return Derived(lambda: layout.model_lengths(job)[index], lambda value: [Change(key, value)], key)

    total = part(2, "model.max_model_len")._replace(set=set_total)
    return {
        "lengths.prompt": part(0, "model.max_prompt_tokens"),
        "lengths.response": part(1, "model.max_response_tokens"),
        "lengths.total": total,
        "rollout.context_length": total,
    }


def _rollout(job: Job) -> dict[str, Binding]:
    get, count = job.settings.get, f"{ROLLOUT}.engine_num"

    def model() -> layout.Engines:
        return layout.engines(job)[0]

    def size(field: str, name: str) -> Derived:
        """The setter keeps the rollout's GPUs, and so the trainer's."""
        key = f"{ROLLOUT}.{name}"

        def set_size(value: int) -> Sequence[Change]:
            replicas = layout.replicas_for(model().gpus, model().size // getattr(model(), field) * value)
            return [Change(key, value), Change(count, replicas)]

        return Derived(lambda: getattr(model(), field), set_size, key)

    def colocated() -> bool:
        return layout.mode(job) == "colocate"

    def present() -> bool:
        served = get(f"{ROLLOUT}.engine_type") in ("tinker", "external")
        return layout.mode(job) != "train" and not served and not layout.is_remote(job)

    def set_temperature(value: float) -> Sequence[Change]:
        return [Change(_TEMPERATURE if job.settings.is_given(_TEMPERATURE) else "model.temperature", value)]

    share = f"{ROLLOUT}.gpu_memory_utilization"
    return {
        "present": Derived(present),
        "model_path": "model.model_path",
        "backend": Derived(lambda: model().kind.removesuffix("_async"), key=f"{ROLLOUT}.engine_type"),
        "gpus": Derived(
            lambda: model().gpus, lambda value: [Change(count, layout.replicas_for(value, model().size))], count
        ),
        "pool": Derived(lambda: "trainer" if colocated() else "explorer"),
        "dtype": converted(
            job.settings, f"{ROLLOUT}.dtype", lambda name: "bf16" if name == "auto" else short_dtype(name), long_dtype
        ),
        **{field: size(field, name) for field, name in zip(("tp", "pp", "dp"), layout.ENGINE_SIZES, strict=True)},
        "memory_fraction": Derived(
            lambda: min(get(share), 0.25) if colocated() else get(share), lambda value: [Change(share, value)], share
        ),
        "eager": f"{ROLLOUT}.enforce_eager",
        "temperature": Derived(
            lambda: next(
                value
                for key in (_TEMPERATURE, "model.temperature", None)
                if (value := job.settings.get_or(key) if key else 1.0) is not None
            ),
            set_temperature,
            _TEMPERATURE,
        ),
    }


def _either(job: Job, nested: str, top: str, default: Any, frozen: bool = True) -> Derived:
    return _setting(job, layout.key_in_effect(job, nested, f"trainer.{top}", frozen), default)


def _trainer(job: Job, role: str) -> dict[str, Binding]:
    get, get_or, trainer = job.settings.get, job.settings.get_or, getattr(job, role)
    strategy = _either(job, layout.nested_key(role, "strategy"), "trainer_strategy", "fsdp")

    def present() -> bool:
        algorithm = get("algorithm.algorithm_type")
        needed = {"actor": True, "ref": algorithm not in _WITHOUT_REF, "critic": algorithm == "ppo"}
        return needed[role] and layout.trains(job)

    def gpus() -> int:
        if layout.trainer_gpus(job) < 1 or not layout.trainer_fits_nodes(job):
            raise NotApplicable("the trainer's GPUs")
        return layout.trainer_gpus(job)

    def set_gpus(value: int) -> Sequence[Change]:
        return job.change("rollout.gpus", job.rollout.gpus + layout.trainer_gpus(job) - value)

    def size(megatron_name: str, fsdp: Derived | None = None) -> Derived:
        name = f"megatron.{megatron_name}_parallel_size"
        megatron = _either(job, layout.nested_key(role, name), name, 1, frozen=False)

        def setting() -> Derived | None:
            return megatron if str(strategy.get()).startswith("megatron") else fsdp

        def set_size(value: int) -> Sequence[Change]:
            if not (found := setting()) or not found.set:
                raise NotApplicable(name)
            return found.set(value)

        return Derived(lambda: max(found.get(), 1) if (found := setting()) else 1, set_size, (fsdp or megatron).key)

    def lora_rank() -> int:
        return int(get_or("model.lora_configs.0.lora_rank", 32)) if role == "actor" and has_lora() else 0

    def has_lora() -> bool:
        return bool(get_or("model.lora_configs"))

    ulysses = "ulysses_sequence_parallel_size"
    path = "model.critic_model_path" if role == "critic" else "model.model_path"
    padding = f"{NESTED}.critic.model" if role == "critic" else _MODEL
    bindings: dict[str, Binding] = {
        "present": Derived(present),
        "model_path": Derived(lambda: get(path) or get("model.model_path"), key=path),
        "backend": strategy,
        "gpus": Derived(gpus, set_gpus, f"{ROLLOUT}.engine_num"),
        "pool": constant("trainer"),
        "tp": size("tensor_model"),
        "pp": size("pipeline_model"),
        "ep": size("expert_model"),
        "sp": size("context", _either(job, layout.nested_key(role, ulysses), ulysses, 1)),
        "packed": _either(job, f"{padding}.use_remove_padding", "use_remove_padding", job.runs("trinity", ">=0.3")),
        "lora_rank": Derived(lora_rank, key="model.lora_configs"),
        "own_weights": Derived(lambda: role != "ref" or not has_lora()),
    }
    if trainer.trains:
        batch = "buffer.train_batch_size"
        bindings["mini_batch"] = Derived(lambda: layout.train_batch(job), lambda value: [Change(batch, value)], batch)
    return bindings


def stated_budget(job: Job, role: str) -> Derived:
    """The token budget as configured, before any release raises it."""
    name = "log_prob_max_token_len_per_gpu" if role == "ref" else "ppo_max_token_len_per_gpu"
    setting = _either(job, layout.nested_key(role, name), "max_token_len_per_gpu", None)

    def tokens() -> int:
        if stated := setting.get():
            return int(stated)
        if job.runs("trinity", "<0.3.2"):
            return 16384 if role == "actor" else int(stated_budget(job, "actor").get())
        return ceil(2 * job.lengths.total / int(getattr(job, role).sp))

    return setting._replace(get=tokens)


def sequences_assured(job: Job, role: str) -> int:
    """Releases raise a low budget until it holds this many sequences of the longest length."""
    if layout.ignores_nested(job) or job.runs("trinity", "<0.3.1" if role != "ref" else "<0.3.2"):
        return 0
    return 2 if job.runs("trinity", ">=0.3.2,<0.5.1") else 1


def _passes(job: Job, role: str) -> dict[str, Binding]:
    trainer = getattr(job, role)
    prefix = "log_prob_" if role == "ref" else ""
    packs_by_default = role != "actor" and job.runs("trinity", ">=0.3")
    dynamic = _either(job, layout.nested_key(role, f"{prefix}use_dynamic_bsz"), "use_dynamic_bsz", packs_by_default)
    fixed = _setting(job, layout.nested_key(role, f"{prefix or 'ppo_'}micro_batch_size_per_gpu"), 1)
    stated = stated_budget(job, role)

    def budget() -> int:
        assured = sequences_assured(job, role)
        return max(int(stated.get()), ceil(assured * job.lengths.total / trainer.sp) if assured else 0)

    def only_if(packs: bool, setting: Derived) -> Derived:
        def set_value(value: int) -> Sequence[Change]:
            if bool(dynamic.get()) != packs or not setting.set:
                raise NotApplicable(setting.key)
            return setting.set(value)

        return Derived(lambda: setting.get() if bool(dynamic.get()) == packs else None, set_value, setting.key)

    def set_budget(value: int) -> Sequence[Change]:
        assert stated.key
        if value * trainer.sp < sequences_assured(job, role) * job.lengths.total:
            raise NotApplicable(stated.key)
        return [Change(stated.key, value)]

    concepts = {
        "token_budget": only_if(True, Derived(budget, set_budget, stated.key)),
        "micro_batch": only_if(False, fixed),
    }
    kinds = ("update", "forward") if trainer.trains else ("forward",)
    return {f"{kind}.{name}": binding for kind in kinds for name, binding in concepts.items()}


def _trainer_memory(job: Job, role: str) -> dict[str, Binding]:
    trainer = getattr(job, role)
    model = f"{NESTED}.critic.model" if role == "critic" else _MODEL
    fsdp = f"{model}.fsdp_config" if role == "critic" else layout.nested_key(role, "fsdp_config")

    def offload(name: str) -> Derived:
        """0.6's trainer for older verl overwrites the nested flags, and its other trainer keeps them."""
        top = f"trainer.{name}"
        overwritten = top in job.schema.defaults and not layout.ignores_nested(job)
        return _setting(job, top, False) if overwritten else _either(job, f"{fsdp}.{name}", name, False, frozen=False)

    def is_fsdp() -> bool:
        return not str(trainer.backend).startswith("megatron")

    chunking = layout.nested_key(role, "entropy_from_logits_with_chunking")
    return {
        "weights_dtype": Derived(lambda: "fp32" if trainer.trains and is_fsdp() else "bf16"),
        "optimizer_bytes": Derived(lambda: 8 if is_fsdp() else 12),
        "zero_stage": Derived(lambda: 3 if is_fsdp() else 1),
        "gradient_checkpointing": _setting(job, f"{model}.enable_gradient_checkpointing", True),
        "forward.entropy": constant(role == "actor"),
        "update.entropy": Derived(lambda: role == "actor" and job.settings.get("algorithm.entropy_loss_fn") != "none"),
        "fused_logits": _setting(job, f"{model}.use_fused_kernels", False),
        "chunked_entropy": _setting(job, chunking, False),
        "offload_activations": _setting(job, f"{model}.enable_activation_offload", False),
        "offload_params": offload("param_offload"),
        "offload_optimizer": offload("optimizer_offload"),
        "cpu_offload": Derived(is_fsdp) if role == "ref" else offload("offload_policy"),
    }
