"""The Ray nodes that a script starts, and ways to fit a job's pools of GPUs into fewer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from rldoctor.errors import NotApplicable
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.evidence.launch import RayStart
    from rldoctor.frameworks.concepts import Role
    from rldoctor.frameworks.job import Job

USUAL_NODE_GPUS = 8
_VERL_POOL = ("nnodes", "n_gpus_per_node")


def starts(job: Job) -> tuple[RayStart, ...]:
    return job.case.launch.ray_starts if job.case.launch else ()


def lone_head_gpus(job: Job) -> int | None:
    found = starts(job)
    return found[0].gpus if len(found) == 1 and found[0].head else None


def node_gpus(job: Job) -> list[int]:
    """The GPUs of each node that has some, where the script states them for a head and its workers."""
    found = starts(job)
    stated = len(found) > 1 and all(start.gpus is not None for start in found)
    return [start.gpus for start in found if start.gpus] if stated else []


def node_cpus(job: Job) -> int | None:
    """The most CPUs that the script gives a node with GPUs, where it states them for each."""
    counts = [start.cpus for start in starts(job) if start.gpus != 0]
    return max(filter(None, counts)) if counts and all(counts) else None


def leaves_ray_to_driver(job: Job) -> bool:
    """Whether nothing in the script speaks of Ray, not even the name of a helper that could start it."""
    launch = job.case.launch
    if not launch or not launch.script or launch.submitted or launch.ray_starts or job.env("RAY_ADDRESS"):
        return False
    return not re.search(r"(?i)(?<![a-z])ray(?![a-z])", _script_code(job))


def unsplit_host_list(job: Job) -> tuple[str, str] | None:
    """The array, and the variable with Slurm's host names that is quoted into its one element."""
    code = _script_code(job)
    for hosts in re.findall(r'\b(\w+)="?\$\(scontrol show hostnames?\b[^|)\n]*\)', code):
        if array := re.search(rf'\b(\w+)=\( *"\$\{{?{hosts}\}}?" *\)', code):
            return array[1], hosts
    return None


def _script_code(job: Job) -> str:
    return re.sub(r"(?m)^\s*#.*", "", "\n".join(document.text for document in job.own_documents()))


def granted_gpus(job: Job) -> int:
    """What the script's #SBATCH lines reserve, or else what it leaves visible; 0 where it says neither."""
    from rldoctor.analysis.layout import visible_devices

    slurm = job.case.launch.hardware if job.case.launch else None
    if slurm and slurm.nodes and slurm.gpus_per_node:
        return slurm.nodes * slurm.gpus_per_node
    return visible.devices if (visible := visible_devices(job)) else 0


def pools(job: Job) -> list[Role]:
    """One role of each set that shares GPUs."""
    roles: list[Role] = [*job.trainers, *[job.rollout] * job.rollout.present]
    found: dict[str, Role] = {}
    for role in roles:
        found.setdefault(role.pool, role)
    return list(found.values())


def shares(job: Job) -> str:
    return " + ".join(f"{role.gpus} for the {role}" for role in pools(job))


def likely_gpus(job: Job) -> int | None:
    """The cluster that several pools are probably meant for, where together they need more than it has."""
    sizes, total = [role.gpus for role in pools(job)], job.cluster.gpus
    largest = max(sizes, default=0)
    if len(sizes) < 2:
        return None
    if largest <= USUAL_NODE_GPUS < total:
        return USUAL_NODE_GPUS
    # Its flags ask each role for nodes and GPUs, so users give each the whole cluster.
    all_alike = job.runs("openrlhf") and all(role.gpus == largest for role in job.trainers)
    is_small_cluster = set(sizes) == {2} or largest == 2 * USUAL_NODE_GPUS
    return largest if all_alike and is_small_cluster and total & (total - 1) else None


def shrunk(job: Job, gpus: int) -> list[Change]:
    """Halves the largest of several pools until they fit into `gpus` together."""
    changes: dict[str, Change] = {}
    if len(pools(job)) < 2 and not job.runs("openrlhf"):  # elsewhere the cluster's own keys size a lone pool
        raise NotApplicable("one pool")
    if job.runs("trinity"):
        return _trinity_on_one_node(job, gpus)
    while job.cluster.gpus > gpus:
        step = next(_halvings(job), None)
        if not step:
            raise NotApplicable("no pool can shrink")
        changes |= {change.key: change for change in step}
        job = job.with_changes(step)
    return list(changes.values())


def _trinity_on_one_node(job: Job, gpus: int) -> list[Change]:
    from rldoctor.analysis.trinity import rollout_shapes

    declared = [*job.cluster.change("nodes", 1), *job.cluster.change("gpus_per_node", gpus)]
    shape = next(rollout_shapes(job.with_changes(declared), gpus / 2), None)
    if not shape or gpus > job.cluster.gpus_per_node:
        raise NotApplicable("an explorer and a trainer on one node")
    return declared + shape


def _halvings(job: Job) -> Iterator[list[Change]]:
    """Of two pools as large, the actor's is the later to shrink: it holds the most."""
    for role in sorted(pools(job), key=lambda role: (-role.gpus, role is job.actor)):
        with suppress(NotApplicable):
            if role.gpus > 1 and (changes := _halved(job, role)):
                yield changes


def _halved(job: Job, role: Role) -> list[Change]:
    if job.runs("openrlhf"):
        from rldoctor.frameworks.openrlhf.flags import Flags

        flags = Flags(job)
        if role is job.rollout and role.gpus == role.tp:
            return list(flags.set("vllm.tensor_parallel_size", role.tp // 2))
        if role is not job.rollout and (nodes := flags.get(f"{role}.num_nodes")) > 1:
            sharing = [other for other in job.trainers if other.pool == role.pool]
            return [change for other in sharing for change in flags.set(f"{other}.num_nodes", nodes // 2)]
        return list(role.change("gpus", role.gpus // 2))
    if not job.runs("verl"):
        return []
    from rldoctor.frameworks.verl.setup import Setup

    run = Setup(job)
    section = run.rollout_pool if role.pool == "rollout" else "trainer"
    keys = [run.reward_key(name) if role.pool == "reward" else f"{section}.{name}" for name in _VERL_POOL]
    return [Change(key, run.get(key) // 2) for key in keys if run.get(key) > 1][:1]


def colocated(job: Job, gpus: int) -> list[Change]:
    """OpenRLHF with every role and the engines on the same `gpus` of one node."""
    from rldoctor.analysis.openrlhf import flags, setting

    if not job.runs("openrlhf", ">=0.6.1") or gpus > USUAL_NODE_GPUS or flags(job).get("train.async_enable"):
        raise NotApplicable("colocating all roles")
    if not job.rollout.present or gpus % job.rollout.tp:
        raise NotApplicable("engines that fill the GPUs")
    values: dict[str, object] = {"train.colocate_all": True, "vllm.num_engines": gpus // job.rollout.tp}
    values |= {"vllm.enable_sleep": True, "vllm.gpu_memory_utilization": min(job.rollout.memory_fraction, 0.5)}
    values |= {name: False for name in ("train.colocate_critic_reward",) if flags(job).get(name)}
    for role in job.trainers:
        values |= {f"{role}.num_nodes": 1, f"{role}.num_gpus_per_node": gpus}
    return setting(job, values)
