"""Facts about a Trinity-RFT job that no concept holds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from math import ceil, lcm
from typing import TYPE_CHECKING, Any, NamedTuple

from rldoctor.errors import NotApplicable
from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.derive import written_section
from rldoctor.frameworks.trinity import bindings, layout
from rldoctor.frameworks.trinity.layout import (
    OFFLINE_ALGORITHMS,
    ROLLOUT,
    Engines,
    explorer_gpus,
    train_batch,
    trainer_fits_nodes,
    trainer_gpus,
)
from rldoctor.frameworks.trinity.stages import algorithm_of

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

__all__ = ["trainer_gpus"]  # imported only for playbooks

MAX_ENGINES = 1024
_INPUT = "buffer.explorer_input"
_FILTERS = ("reward_filter", "reward_std_filter", "dapo_dynamic_sampling")


def mode(job: Job) -> str:
    """`remote` where a service runs the model, so that GPU rules do not apply."""
    return "remote" if layout.is_remote(job) else layout.mode(job)


def engines(job: Job) -> list[Engines]:
    return [] if mode(job) == "remote" else [model for model in layout.engines(job) if model.size]


def is_legacy(job: Job) -> bool:
    return not layout.ignores_nested(job)


def gpu_keys(job: Job) -> list[str]:
    keys = [f"{ROLLOUT}.engine_num", f"{ROLLOUT}.tensor_parallel_size", "cluster.gpu_per_node", "cluster.node_num"]
    keys += [key for name in layout.ENGINE_SIZES[1:] if job.settings.get_or(key := f"{ROLLOUT}.{name}", 1) > 1]
    return keys + (["explorer.auxiliary_models"] if len(layout.engines(job)) > 1 else [])


def fewer_auxiliary_engines(job: Job) -> Iterator[list[Change]]:
    """Each auxiliary model with half its engines, then a quarter, and so on down to one."""
    models = [model for model in layout.engines(job)[1:] if model.replicas > 1]
    for halvings in range(1, max((model.replicas.bit_length() for model in models), default=0)):
        yield [Change(f"{model.key}.engine_num", max(model.replicas >> halvings, 1)) for model in models]


def rollout_shapes(job: Job, gpus: float) -> Iterator[list[Change]]:
    """Rollouts that the cluster has room for, nearest to this many GPUs first. Engines shrink only if they must."""
    model, total = layout.engines(job)[0], job.cluster.nodes * job.cluster.gpus_per_node
    room = total - (explorer_gpus(job) - model.gpus) - layout.trains(job)
    for tp in (size for size in range(min(model.tp, total), 0, -1) if model.tp % size == 0):
        size = tp * model.pp * model.dp
        for count in sorted(range(1, min(room // size, MAX_ENGINES) + 1), key=lambda count: abs(count * size - gpus)):
            changes = [Change(f"{ROLLOUT}.engine_num", count), Change(f"{ROLLOUT}.tensor_parallel_size", tp)]
            if not layout.trains(job) or trainer_fits_nodes(job.with_changes(changes)):
                yield changes


def engine_misfit(job: Job, model: Engines) -> str | None:
    """Why the engine cannot be laid over the nodes."""
    per_node = job.cluster.gpus_per_node
    if job.runs("trinity", "<0.6"):
        straddles = model.gpus > per_node and per_node % model.size
        return f"must lie within one node of {per_node}" if straddles else None
    if model.size <= per_node:
        return None
    if model.size % per_node:
        return f"must fit in one node of {per_node} or fill whole nodes"
    return "spans nodes, where vLLM has no data parallelism" if model.kind.startswith("vllm") and model.dp > 1 else None


def engine_resizes(job: Job, model: Engines) -> Iterator[list[Change]]:
    """Engines without data parallelism inside, on the same GPUs if they can be."""
    per_node = job.cluster.gpus_per_node
    sizes = [tp for tp in range(min(model.tp, per_node), 0, -1) if per_node % tp == 0]
    plain = [
        Change(f"{model.key}.{name}", 1)
        for name, size in zip(layout.ENGINE_SIZES[1:], (model.pp, model.dp), strict=True)
        if size > 1
    ]
    for tp in sorted(sizes, key=lambda tp: model.gpus % tp > 0):
        count = max(model.gpus // tp, 1)
        yield [*plain, Change(f"{model.key}.tensor_parallel_size", tp), Change(f"{model.key}.engine_num", count)]


def colocate_excess(job: Job) -> list[Change]:
    """What must change for the job to run on one GPU."""
    keys = [f"{ROLLOUT}.{name}" for name in ("engine_num", *layout.ENGINE_SIZES)]
    keys.append("trainer.ulysses_sequence_parallel_size")
    changes = [Change(key, 1) for key in keys if job.settings.get_or(key, 1) > 1]
    if job.settings.get("explorer.auxiliary_models"):
        changes.append(Change("explorer.auxiliary_models", action="remove"))
    return changes


def batch_divisor(job: Job) -> int:
    """What the train batch must be a multiple of. From 0.5.2 the older trainer also checks roles that are unused."""
    if job.runs("trinity", "<0.5.2"):
        return job.actor.gpus
    roles = [job.actor, job.ref, job.critic] if is_legacy(job) else job.trainers
    if any(role.gpus % role.model_parallel for role in roles):
        raise NotApplicable("data parallel size")
    return lcm(*(role.dp for role in roles))


class Budget(NamedTuple):
    role: str
    key: str
    tokens: int  # for one sequence, over its GPUs


def raised_budgets(job: Job) -> list[Budget]:
    """Configured token budgets that the release overrides as too low for one sequence, the lowest first."""
    budgets = []
    for role in job.trainers:
        if bindings.sequences_assured(job, role.name) and role.forward.token_budget is not None:
            stated = bindings.stated_budget(job, role.name)
            budgets.append(Budget(role.name, str(stated.key), stated.get() * role.sp))
    return sorted((budget for budget in budgets if budget.tokens < job.lengths.total), key=lambda budget: budget.tokens)


def nodes_expected(job: Job) -> int:
    """Ray puts the explorer's group and each of the trainer's on the emptiest node."""
    explorer = ceil(explorer_gpus(job) / job.hardware.gpus_per_node)
    return min(explorer + ceil(job.actor.gpus / job.cluster.gpus_per_node), job.hardware.nodes)


def whole_nodes_each(job: Job) -> list[Change]:
    """Rounds the explorer and the trainer up to whole nodes, and the train batch to the trainer."""
    per_node, model = job.cluster.gpus_per_node, layout.engines(job)[0]
    explorer, trainer = (ceil(gpus / per_node) * per_node for gpus in (explorer_gpus(job), job.actor.gpus))
    count = layout.replicas_for(explorer - explorer_gpus(job) + model.gpus, model.size)
    changes = [Change("cluster.node_num", (explorer + trainer) // per_node), Change(f"{ROLLOUT}.engine_num", count)]
    if train_batch(job) % trainer:
        changes.append(Change("buffer.train_batch_size", max(round(train_batch(job) / trainer), 1) * trainer))
    return changes


def tasksets(job: Job) -> list[str]:
    """The keys of the training tasksets."""
    one = f"{_INPUT}.taskset"
    return [
        *([one] if job.settings.is_given(one) and job.settings.get(one) is not None else []),
        *items(job, f"{one}s"),
    ]


def workflows(job: Job) -> list[str]:
    """The names of the workflows that run the training tasks."""
    default = job.settings.get_or(f"{_INPUT}.default_workflow_type")
    return [str(name) for taskset in layout.tasksets(job) if (name := taskset.get("default_workflow_type") or default)]


def filters(job: Job) -> list[str]:
    """The built-in operators that the job uses to drop a share of every rollout."""
    operators = job.settings.get_or("data_processor.experience_pipeline.operators") or ()
    return [each["name"] for each in operators if isinstance(each, Mapping) and each.get("name") in _FILTERS]


def expert_samples(job: Job) -> int:
    """Of a train batch, what the mix strategy takes from the expert data."""
    get = job.settings.get_or
    if get("algorithm.algorithm_type") not in ("mix", "mix_chord") and get("algorithm.sample_strategy") != "mix":
        return 0
    return ceil(train_batch(job) * float(get("algorithm.sample_strategy_args.expert_data_ratio") or 0.5))


def items(job: Job, key: str) -> list[str]:
    """The key of each item of a list or mapping."""
    value = job.settings.get_or(key) if job.settings.is_given(key) else None
    names = range(len(value)) if isinstance(value, list) else value if isinstance(value, Mapping) else ()
    return [f"{key}.{name}" for name in names]


def lacking(job: Job, keys: list[str], name: str) -> list[str]:
    return [key for key in keys if not job.settings.get_or(f"{key}.{name}")]


def without_item(job: Job, item: str) -> Change:
    """Items of a list stay as they were written, interpolations included."""
    key, _, index = item.rpartition(".")
    if not index.isdigit():
        return Change(item, action="remove")
    kept = [value for number, value in enumerate(job.settings.given[key].value) if number != int(index)]
    return Change(key, kept) if kept else Change(key, action="remove")


def merged_tasksets(job: Job) -> list[Change]:
    one = f"{_INPUT}.taskset"
    merged = [written_section(job.settings, one), *job.settings.given[f"{one}s"].value]
    return [Change(one, action="remove"), Change(f"{one}s", merged)]


def incomplete_stages(job: Job) -> list[str]:
    """What each offline stage lacks. A stage inherits no part of a section that it has."""
    problems = []
    for index, stage in enumerate(job.settings.given["stages"].value if items(job, "stages") else ()):
        if not isinstance(stage, Mapping) or algorithm_of(stage, None) not in OFFLINE_ALGORITHMS:
            continue
        needed = ["buffer.train_batch_size", "buffer.trainer_input.experience_buffer.path"] if "buffer" in stage else []
        for name in needed:
            if not _written(stage, name):
                problems.append(f"stages.{index}.{name}")
    return problems


def _written(tree: Any, key: str) -> Any:
    for name in key.split("."):
        tree = tree.get(name) if isinstance(tree, Mapping) else None
    return tree


def taskset_files(job: Job, endings: tuple[str, ...]) -> list[str]:
    """The keys of tasksets that are read through `load_dataset`, and whose path has one of these endings."""
    section = "buffer.explorer_input"
    tasksets = {f"{section}.taskset": job.settings.get_or(f"{section}.taskset")}
    for name in ("tasksets", "eval_tasksets"):
        listed = job.settings.get_or(f"{section}.{name}") or ()
        tasksets |= {f"{section}.{name}.{index}": taskset for index, taskset in enumerate(listed)}
    return [
        f"{key}.path"
        for key, taskset in tasksets.items()
        if isinstance(taskset, Mapping) and str(taskset.get("path")).endswith(endings)
        if str(taskset.get("storage_type", "file")).lower() == "file"
    ]
