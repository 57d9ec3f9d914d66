"""Facts about an AReaL job that no concept holds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from rldoctor.errors import NotApplicable
from rldoctor.frameworks.areal import layout
from rldoctor.frameworks.areal.allocation import Part, with_gpus
from rldoctor.frameworks.areal.layout import fit_into, has_section, is_spmd, scheduler, shares_with_rollout, target_of
from rldoctor.frameworks.binding import Change, last_by_key

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

__all__ = ["fit_into"]  # imported only for playbooks

ALLOCATOR_VARIABLES = ("PYTORCH_CUDA_ALLOC_CONF", "PYTORCH_ALLOC_CONF")


def sections(job: Job, *keys: str) -> list[str]:
    """Those that the user filled in. AReaL validates each, whether or not the job uses it."""
    return [key for key in keys if has_section(job, key)]


def engine_sections(job: Job) -> list[str]:
    return sections(job, "actor", "ref", "critic", "teacher.train")


def may_only_serve(job: Job) -> bool:
    """A config for online mode, without its command, may be for a script that starts no trainer."""
    return job.case.launch is None and job.settings.get_or("rollout.agent.mode") == "online"


def allocation_keys(job: Job) -> list[str]:
    return list(dict.fromkeys(layout.allocation_key(job, role) for role in roles(job)))


def gpus_by_pool(job: Job) -> list[str]:
    return [f"{gpus} for the {pool}" for pool, gpus in layout.pools(job).items()]


def gpus_declared(job: Job) -> int:
    """The local scheduler has one node, and the default of 32 nodes means nothing to it."""
    one_node = scheduler(job) == "local" and not job.settings.is_given("cluster.n_nodes")
    return int((1 if one_node else job.settings.get("cluster.n_nodes")) * job.settings.get("cluster.n_gpus_per_node"))


def colocate_with_actor(job: Job) -> list[Change]:
    """For the ref and critic that have GPUs of their own."""
    roles = [role for role in ("ref", "critic") if role in layout.pools(job)]
    strategy = {"type": "colocation", "target": "actor"}
    return [Change(f"{role}.scheduling_strategy.{name}", value) for role in roles for name, value in strategy.items()]


def colocated(job: Job) -> list[str]:
    asked = [role for role in roles(job) if job.settings.get(f"{role}.scheduling_strategy.type") == "colocation"]
    return [] if is_spmd(job) else asked


def roles(job: Job) -> list[str]:
    return [role for role in layout.ROLES if layout.has_role(job, role)]


def workers(job: Job, role: str) -> int:
    """A trainer has one for each GPU, and the rollout one for each server."""
    part = layout.part_of(job, role)
    return part.size("d") if role == "rollout" else part.gpus


def gpus(job: Job, role: str) -> int:
    return layout.part_of(job, role).gpus


def match_target(job: Job, role: str) -> list[Change]:
    other = str(target_of(job, role))
    if "rollout" not in (role, other):
        return [Change(f"{role}.backend", f"${{{other}.backend}}")] if job.runs("areal", ">=1.0.3") else []
    servers = layout.part_of(job, "rollout")
    single = with_gpus(Part(servers.start, servers.end, servers.backend, {}), gpus(job, "actor"))
    return layout.set_parts(job, {"rollout": single})


def partial_nodes(job: Job) -> list[str]:
    """Pools that do not fill whole nodes."""
    per_node = job.settings.get("cluster.n_gpus_per_node")
    return [f"{gpus} for the {pool}" for pool, gpus in layout.pools(job).items() if gpus % per_node]


def whole_node_splits(job: Job) -> Iterator[list[Change]]:
    per_node, total = job.settings.get("cluster.n_gpus_per_node"), gpus_declared(job)
    for actor in sorted(range(per_node, total, per_node), key=lambda size: abs(size - job.actor.gpus)):
        with suppress(NotApplicable):
            parts = layout.resize_pool(job, "actor", actor) | layout.resize_pool(job, "rollout", total - actor)
            yield layout.set_parts(job, parts)


def offloading(job: Job) -> list[str]:
    """The keys that ask for a role to be paused between its phases."""
    keys = [f"{role}.offload" for role in sections(job, "actor", "ref", "critic", "teacher")]
    in_place = job.settings.get("actor.weight_update_mode") == "awex" and job.settings.get_or("actor._version") == "v1"
    asked = [key for key in keys if job.settings.get_or(key) and not (in_place and key == "actor.offload")]
    if shares_with_rollout(job) and not in_place:
        asked += [f"{role}.scheduling_strategy.type" for role in ("rollout", "actor") if target_of(job, role)]
    return asked


def specs(job: Job, role: str) -> list[Mapping[str, Any]]:
    found = job.settings.get(f"{role}.scheduling_spec") if job.settings.is_given(f"{role}.scheduling_spec") else ()
    return [spec for spec in found if isinstance(spec, Mapping)] if isinstance(found, list) else []


def spec_key(job: Job, role: str) -> str:
    """The list that the role's spec is, or refers to."""
    written = job.settings.given.get(f"{role}.scheduling_spec")
    return f"{'actor' if written and written.value == '${actor.scheduling_spec}' else role}.scheduling_spec"


def scheduled_specs(job: Job) -> list[str]:
    """One role for each spec that a scheduler starts workers from."""
    if is_spmd(job):
        return []
    return list({spec_key(job, role): role for role in roles(job) if not target_of(job, role)}.values())


def with_spec_values(job: Job, role: str, **values: Any) -> list[Change]:
    key = spec_key(job, role)
    if specs(job, role):
        return [Change(f"{key}.0.{name}", value) for name, value in values.items()]
    return [Change(key, [{"gpu": 1, "cmd": worker_command(job)} | values])]


def worker_command(job: Job) -> str:
    return f"python3 -m areal.{'infra' if job.runs('areal', '>=1.0') else 'scheduler'}.rpc.rpc_server"


def without_expandable_segments(job: Job) -> list[Change]:
    """A change for each place that turns them on for the trainers; none where they are off."""

    def others(value: Any) -> str | None:
        options = [option.strip() for option in str(value).split(",")]
        kept = [option for option in options if option.lower() != "expandable_segments:true"]
        return ",".join(kept) if len(kept) < len(options) else None

    changes = []
    for name in ALLOCATOR_VARIABLES:
        if (kept := others(job.env(name))) is not None:
            changes.append(Change(name, kept or None, "set" if kept else "remove", env=True))
        for role in sections(job, "actor", "ref", "critic"):
            key = f"{spec_key(job, role)}.0.env_vars.{name}"
            if specs(job, role) and others(job.settings.get_or(key)) is not None:
                changes.append(Change(key, others(job.settings.get(key)) or "expandable_segments:False"))
    return last_by_key(changes)


def micro_batches_needed(job: Job, role: str) -> int:
    """In each mini-batch of each rank. Megatron wants two for each pipeline stage."""
    part = layout.part_of(job, role)
    stages = part.size("p") if part.kind == "megatron" else 1
    return int(max(job.settings.get(f"{role}.mb_spec.n_mbs") or 1, 2 * stages if stages > 1 else 1))
