"""EasyR1: dataclass defaults, then the `config=` file, then a dot list. Every role shares every GPU."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import not_
from typing import TYPE_CHECKING, Any

from rldoctor.errors import NotApplicable
from rldoctor.evidence.config.entry import Entry
from rldoctor.evidence.launch import Launch, Word, option_value
from rldoctor.frameworks.base import Framework
from rldoctor.frameworks.binding import Binding, Change, Derived, constant, of_role
from rldoctor.frameworks.derive import converted, devices, only_when, scaled, short_dtype, unless_off
from rldoctor.frameworks.schema.store import history

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

LOADER_WORKERS = 8
GROUP_ESTIMATORS = ("grpo", "grpo_passk", "rloo")
DTYPES = ("bf16", "bfloat16", "fp16", "float16", "fp32", "float32")
KL_PENALTIES = ("kl", "abs", "mse", "low_var_kl", "full")
ESTIMATOR, SAMPLES = "algorithm.adv_estimator", "worker.rollout.n"
MOST_PIXELS, LEAST_PIXELS = "data.max_pixels", "data.min_pixels"

_RENAMES: dict[str, str | None] = {
    "data.system_prompt": None,
    "trainer.test_freq": "trainer.val_freq",
    "trainer.val_generations_to_log_to_wandb": "trainer.val_generations_to_log",
    "trainer.total_episodes": "trainer.total_epochs",
    "trainer.remove_previous_ckpt": None,
    "trainer.remove_ckpt_after_load": None,
    "worker.actor.clip_ratio": "worker.actor.clip_ratio_low",
    "worker.actor.entropy_coeff": None,
    "worker.actor.kl_loss_coef": "algorithm.kl_coef",
    "worker.actor.kl_loss_type": "algorithm.kl_penalty",
    "worker.reward.compute_score": None,
    "worker.reward.score_function": "worker.reward.reward_function",
    "worker.reward.score_function_kwargs": "worker.reward.reward_function_kwargs",
    "worker.reward.reward_type": None,
    "worker.rollout.do_sample": None,
    "worker.rollout.free_cache_engine": None,
    "worker.rollout.max_num_seqs": None,
    **{
        f"worker.{role}.{old}": f"worker.{role}.{new}"
        for role in ("actor", "critic")
        for old, new in (
            ("ulysses_sequence_parallel_size", "ulysses_size"),
            ("optim.warmup_style", "optim.lr_scheduler_type"),
            ("optim.lr_warmup_steps_ratio", "optim.lr_warmup_ratio"),
            ("fsdp.param_offload", "fsdp.enable_cpu_offload"),
            ("offload.param_offload", "offload.offload_params"),
            ("offload.optimizer_offload", "offload.offload_optimizer"),
        )
    },
    "worker.ref.offload.param_offload": "worker.ref.offload.offload_params",
    "worker.ref.offload.optimizer_offload": "worker.ref.offload.offload_optimizer",
}


class EasyR1(Framework):
    name = "easyr1"
    title = "EasyR1"
    arguments = "dotlist"
    renames = _RENAMES

    def lineage(self, version: str) -> Mapping[str, str]:
        """Nearly all that 0.3.1 changed came in its last week, after the keys of its development builds."""
        return {self.name: "0.3.0" if version.startswith("0.3.1.dev") else version}

    def config_path(self, launch: Launch) -> Word | None:
        return option_value(launch, "config")

    def read_arguments(self, launch: Launch) -> list[Entry]:
        return [entry for entry in super().read_arguments(launch) if entry.key != "config"]

    def choices(self, job: Job) -> Mapping[str, Sequence[Any]]:
        may_be_later = not job.choice.stated and job.runs(self.name, ">=0.3.2")  # later builds kept its keys
        schema = list(history(self.name).values())[-1] if may_be_later else job.schema
        choices: dict[str, Sequence[Any]] = {
            **schema.documented_choices,
            "algorithm.kl_penalty": KL_PENALTIES,
            "algorithm.kl_type": ("fixed", "adaptive"),
            "worker.actor.kl_loss_type": KL_PENALTIES,
            "worker.actor.loss_type": ("default", "gspo", "gspo_token", "cispo", "sapo"),
        }
        if job.runs(self.name, ">=0.3"):
            choices["worker.rollout.dtype"] = DTYPES
        if job.schema.defaults.get("worker.reward.reward_type") == "batch":
            choices["worker.reward.reward_type"] = ("batch", "sequential")
        for role in ("actor", "critic"):
            choices[f"worker.{role}.loss_avg_mode"] = ("token", "seq")
            choices[f"worker.{role}.optim.strategy"] = ("adamw", "adamw_bf16")
            choices[f"worker.{role}.optim.lr_scheduler_type"] = ("constant", "cosine")
        for role in ("actor", "critic", "ref"):
            choices[f"worker.{role}.fsdp.torch_dtype"] = (*DTYPES, None)
            choices |= {f"worker.{role}.fsdp.mp_{part}_dtype": DTYPES for part in ("param", "reduce", "buffer")}
        return {key: values for key, values in choices.items() if key in job.schema.defaults}

    def bind(self, job: Job) -> Mapping[str, Binding]:
        settings = job.settings
        bindings = _job_bindings(job) | of_role("rollout", _rollout_bindings(job))
        for role in ("actor", "critic"):
            bindings |= of_role(role, _model_bindings(job, role, role) | _training_bindings(job, role))
        bindings |= of_role("ref", _model_bindings(job, "ref", "actor"))
        for role in ("actor", "critic", "ref", "rollout"):
            bindings |= {f"{role}.gpus": bindings["cluster.gpus"], f"{role}.pool": constant("shared")}
        return bindings | {
            "actor.present": constant(True),
            "actor.forward.entropy": constant(False),
            "actor.update.entropy": constant("worker.actor.entropy_coeff" in job.schema.defaults),
            "actor.lora_rank": "worker.actor.model.lora.rank",
            "critic.present": Derived(lambda: settings.get(ESTIMATOR) == "gae", key=ESTIMATOR),
            "ref.present": Derived(lambda: not settings.get_or("algorithm.disable_kl"), key="algorithm.disable_kl"),
            "ref.own_weights": Derived(lambda: not job.actor.lora_rank),
        }


def _spelling(job: Job, *keys: str) -> str:
    """Whichever of the keys this release has."""
    return next((key for key in keys if key in job.schema.defaults), keys[0])


def _job_bindings(job: Job) -> dict[str, Binding]:
    settings = job.settings

    def kl_key() -> str:
        in_loss = "worker.actor.kl_loss_coef" in job.schema.defaults and settings.get("worker.actor.use_kl_loss")
        return "worker.actor.kl_loss_coef" if in_loss else "algorithm.kl_coef"

    def set_pixels(pixels: int) -> list[Change]:
        """An image that was scaled down is scaled up again to the least size."""
        keys = [MOST_PIXELS, LEAST_PIXELS] if (settings.get_or(LEAST_PIXELS) or 0) > pixels else [MOST_PIXELS]
        return [Change(key, pixels) for key in keys]

    return {
        "cluster.nodes": "trainer.nnodes",
        "cluster.gpus_per_node": "trainer.n_gpus_per_node",
        "cluster.gpus": devices(settings, "trainer.nnodes", "trainer.n_gpus_per_node"),
        "cluster.cpus_per_gpu": constant(1),
        "batch.prompts": "data.rollout_batch_size",
        "batch.samples_per_prompt": SAMPLES,
        "batch.loader_workers": constant(LOADER_WORKERS),
        "lengths.prompt": "data.max_prompt_length",
        "lengths.response": "data.max_response_length",
        "lengths.total": Derived(
            lambda: settings.get("data.max_prompt_length") + settings.get("data.max_response_length")
        ),
        "lengths.image_pixels": Derived(lambda: settings.get(MOST_PIXELS), set_pixels, MOST_PIXELS),
        "lengths.images": unless_off(settings, "worker.rollout.limit_images", off=0),
        "algorithm.estimator": ESTIMATOR,
        "algorithm.group_baseline": Derived(lambda: settings.get(ESTIMATOR) in GROUP_ESTIMATORS, key=ESTIMATOR),
        "algorithm.kl_coefficient": Derived(
            lambda: settings.get(kl_key()) if job.ref.present else 0.0,
            lambda value: [Change(kl_key(), value)],
            "algorithm.kl_coef",
        ),
        "algorithm.learning_rate": "worker.actor.optim.lr",
        "algorithm.filters_groups": "algorithm.online_filtering",
        "algorithm.entropy_coefficient": "worker.actor.entropy_coeff",
        "checkpoints.folder": converted(
            settings, "trainer.save_checkpoint_path", lambda folder: folder or _default_checkpoint_folder(job)
        ),
        "checkpoints.every": unless_off(settings, "trainer.save_freq"),
        "checkpoints.keep": unless_off(settings, "trainer.save_limit")
        if "trainer.save_limit" in job.schema.defaults
        else converted(settings, "trainer.remove_previous_ckpt", lambda removes: 1 if removes else None, bool),
        "data.train": "data.train_files",
        "data.validation": "data.val_files",
    }


def _default_checkpoint_folder(job: Job) -> str:
    return f"checkpoints/{job.settings.get('trainer.project_name')}/{job.settings.get('trainer.experiment_name')}"


def _rollout_bindings(job: Job) -> dict[str, Binding]:
    settings, section = job.settings, "worker.rollout"
    context = f"{section}.max_model_len"
    return {
        "present": constant(True),
        "backend": constant("vllm"),
        "model_path": "worker.actor.model.model_path",
        "dtype": converted(settings, f"{section}.dtype", short_dtype),
        "tp": f"{section}.tensor_parallel_size",
        "memory_fraction": f"{section}.gpu_memory_utilization",
        "context_length": converted(settings, context, lambda length: length or job.lengths.total)
        if context in job.schema.defaults
        else Derived(lambda: job.lengths.total),
        "batched_tokens": f"{section}.max_num_batched_tokens",
        "max_sequences": f"{section}.max_num_seqs",
        "chunked_prefill": f"{section}.enable_chunked_prefill",
        "eager": f"{section}.enforce_eager",
        "sleeps": constant(True),
        "temperature": f"{section}.temperature",
    }


def _model_bindings(job: Job, role: str, follows: str) -> dict[str, Binding]:
    """The reference has its own FSDP and offload settings, and copies the rest from the actor."""
    settings, own, shared = job.settings, f"worker.{role}", f"worker.{follows}"
    rank0_init = f"{own}.fsdp.enable_rank0_init"
    default_dtype = "bf16" if role == "ref" else "fp32"
    sp = _spelling(job, f"{shared}.ulysses_size", f"{shared}.ulysses_sequence_parallel_size")
    return {
        "backend": constant("fsdp"),
        "model_path": f"{shared}.model.model_path",
        "dtype": converted(settings, f"{own}.fsdp.mp_param_dtype", short_dtype),
        "weights_dtype": converted(
            settings, f"{own}.fsdp.torch_dtype", lambda name: short_dtype(name or default_dtype)
        ),
        "sp": sp,
        "loads_whole": converted(settings, rank0_init, not_, not_) if settings.has(rank0_init) else constant(True),
        "shard_size": unless_off(settings, f"worker.{follows}.fsdp.fsdp_size"),
        "zero_stage": converted(
            settings, f"{own}.fsdp.enable_full_shard", lambda full: 3 if full else 2, lambda stage: stage == 3
        ),
        "packed": f"{shared}.padding_free",
        "pads_to_caps": constant(True),
        "offload_params": _spelling(job, f"{own}.offload.offload_params", f"{own}.offload.param_offload"),
        "cpu_offload": _spelling(job, f"{own}.fsdp.enable_cpu_offload", f"{own}.fsdp.param_offload"),
        **_pass_bindings(job, "forward", shared, "experience"),
    }


def _training_bindings(job: Job, role: str) -> dict[str, Binding]:
    settings, section = job.settings, f"worker.{role}"
    return {
        "mini_batch": scaled(settings, f"{section}.global_batch_size", lambda: settings.get(SAMPLES)),
        "optimizer_bytes": Derived(lambda: _optimizer_bytes(job, role), key=f"{section}.optim.strategy"),
        "gradient_checkpointing": f"{section}.model.enable_gradient_checkpointing",
        "offload_optimizer": _spelling(
            job, f"{section}.offload.offload_optimizer", f"{section}.offload.optimizer_offload"
        ),
        **_pass_bindings(job, "update", section, "update"),
    }


def _optimizer_bytes(job: Job, role: str) -> int:
    """adamw keeps two moments in the weights' type; adamw_bf16 keeps two and a Kahan buffer, all in bf16."""
    if job.settings.get_or(f"worker.{role}.optim.strategy") == "adamw_bf16":
        return 6
    return 8 if job.value(f"{role}.weights_dtype") == "fp32" else 4


def _pass_bindings(job: Job, kind: str, section: str, purpose: str) -> dict[str, Binding]:
    """Dynamic batching makes the micro-batch a budget of that many full sequences, and still checks it as a count."""
    key = f"{section}.micro_batch_size_per_device_for_{purpose}"
    sequences = only_when(job.settings, key, lambda: bool(job.settings.get_or(f"{section}.dynamic_batching")))

    def sequence_tokens() -> int:
        return -(-job.lengths.total // int(job.value(f"{section.rpartition('.')[2]}.sp")))

    def budget() -> int | None:
        count = sequences.get()
        return None if count is None else int(count * sequence_tokens())

    def set_budget(tokens: int) -> list[Change]:
        if sequences.get() is None or tokens < sequence_tokens():
            raise NotApplicable(key)
        return [Change(key, tokens // sequence_tokens())]

    return {f"{kind}.micro_batch": key, f"{kind}.token_budget": Derived(budget, set_budget, key)}


FRAMEWORK = EasyR1()
