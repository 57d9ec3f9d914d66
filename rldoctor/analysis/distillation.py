"""The teachers of verl's on-policy distillation, and settings that they refuse."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis.keys.problem import Problem, removal, setting
from rldoctor.errors import otherwise
from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trees import ACTOR, MODEL, ROLLOUT

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_TEACHERS, _LOSS = "distillation.teacher_models", "distillation.distillation_loss"
_DEFAULT = f"{_TEACHERS}.teacher_model"
_DEFAULT_SIZES = {"tensor_model_parallel_size": 2, "data_parallel_size": 1, "pipeline_model_parallel_size": 1}
_VOCABULARY_PADDING = 0.01  # sizes of one family pad the same vocabulary a little differently


class Teacher(NamedTuple):
    section: str
    replica_gpus: int
    replicas: int


def teachers(job: Job) -> list[Teacher]:
    """Those that run: any added entry replaces the default one."""
    written = (".".join(key.split(".")[:3]) for key in job.settings.given if key.startswith(f"{_TEACHERS}."))
    get = job.settings.get_or
    return [
        Teacher(
            section,
            prod(get(f"{section}.inference.{name}", size) for name, size in _DEFAULT_SIZES.items()),
            get(f"{section}.num_replicas") or 0,
        )
        for section in [section for section in dict.fromkeys(written) if section != _DEFAULT] or [_DEFAULT]
    ]


def gpus_wanted(job: Job) -> int:
    """The default teacher fills the pool with whole replicas; added ones state their number."""
    first, *_ = running = teachers(job)
    if first.section == _DEFAULT:
        return Setup(job).gpus("distillation") // first.replica_gpus * first.replica_gpus
    return sum(teacher.replica_gpus * teacher.replicas for teacher in running)


def replicas_that_fill(job: Job) -> list[Change]:
    """Deals the pool out to the added teachers in turn; nothing where they cannot fill it."""
    running = teachers(job)
    counts, left = dict.fromkeys(running, 0), Setup(job).gpus("distillation")
    while fitting := [teacher for teacher in running if teacher.replica_gpus <= left]:
        teacher = min(fitting, key=counts.__getitem__)
        counts[teacher] += 1
        left -= teacher.replica_gpus
    if left or not all(counts.values()):
        return []
    return [Change(f"{each.section}.num_replicas", count) for each, count in counts.items() if count != each.replicas]


def problems(job: Job) -> list[Problem]:
    run, running = Setup(job), teachers(job)
    found = [*_of_entries(run, running), *_of_top_k(run, running)]
    return found + [problem for teacher in running for problem in _of_teacher(run, teacher.section)]


def _of_entries(run: Setup, running: list[Teacher]) -> Iterator[Problem]:
    is_routed, path = running[0].section != _DEFAULT, f"{_DEFAULT}.model_path"
    if is_routed and run.get_or(path):
        why = "verl silently drops the entry named teacher_model once another is added. Give it another name."
        yield Problem((path,), "warning", f"The teacher {run.get(path)} is never used", why)
    required = ("model_path", "key") if is_routed else ("model_path",)
    for key in (f"{teacher.section}.{name}" for teacher in running for name in required):
        if run.get_or(key) is None:
            why = "Each teacher needs a model and, as one of several, the value of teacher_key that selects it."
            yield Problem((key,), "error", f"Distillation needs {key}", why)


def _of_teacher(run: Setup, section: str) -> Iterator[Problem]:
    from rldoctor.frameworks.models.find import find_shape

    job, temperature, path = run.job, f"{section}.inference.temperature", f"{section}.model_path"
    if run.at("<0.9") and run.get_or(temperature, 1) != 1:
        title = f"The teacher's temperature is {run.get(temperature)}, and this release takes only 1"
        why = "It inherits the student's rollout temperature, though a teacher only scores tokens and samples none."
        yield Problem((temperature, f"{ROLLOUT}.temperature"), "error", title, why, (setting(temperature, 1.0),))
    if model := run.get_or(path):
        ratio = otherwise(lambda: find_shape(str(model), job.files, job.cwd).vocab / job.actor.model.vocab, 1.0)
        if abs(ratio - 1) > _VOCABULARY_PADDING:
            why = "It scores the student's token ids as they are, and under another tokenizer they mean other words."
            title = f"The teacher {model} has another vocabulary than the student"
            yield Problem((path, f"{MODEL}.path"), "warning", title, why)


def _of_top_k(run: Setup, running: list[Teacher]) -> Iterator[Problem]:
    mode, fused, gradient = f"{_LOSS}.loss_mode", f"{MODEL}.use_fused_kernels", f"{_LOSS}.use_policy_gradient"
    if run.get(mode) != "forward_kl_topk":
        return
    if run.engine == "fsdp" and run.get(fused):
        why = "The loss is computed from the student's logits, which the fused kernels never return."
        title = "The top-k distillation loss does not work with use_fused_kernels"
        yield Problem((fused, mode), "error", title, why, (setting(fused, False),))
    for padded in (f"{ACTOR}.pad_to_length", f"{ACTOR}.fsdp_config.pad_to_length", f"{ACTOR}.megatron.pad_to_length"):
        if padded in run.job.settings.given and run.get(padded):
            title, why = "The top-k distillation loss does not work with pad_to_length", "The engine refuses the two."
            yield Problem((padded, mode), "error", title, why, (setting(padded, False),))
    top_k = run.get(f"{_LOSS}.topk")
    for limit in (f"{teacher.section}.inference.engine_kwargs.vllm.max_logprobs" for teacher in running):
        if top_k and run.get_or(limit) is not None and run.get(limit) < top_k:
            title = f"The teacher's max_logprobs of {run.get(limit)} is below the loss's topk of {top_k}"
            yield Problem((limit,), "error", title, "Left unset, it follows topk.", (removal(limit),))
    if run.get(gradient):
        title = "With use_policy_gradient, the top-k distillation loss teaches little"
        why = "The update then moves only the sampled token, and drops what the teacher says of the others."
        yield Problem((gradient, mode), "warning", title, why, (), (setting(gradient, False),))
