"""Why a request waits, from a pasted `ray status` or an autoscaler warning. Both give totals, not nodes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from rldoctor.analysis.crash import cite
from rldoctor.analysis.words import counted
from rldoctor.evidence.citation import Citation
from rldoctor.evidence.live import accelerators
from rldoctor.evidence.logs.summary import Line

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

Reason = Literal["no-gpus", "gpus", "uneven", "cpus", "storage", "unknown"]

_NUMBER = r"\d{1,9}(?:\.\d{1,20})?"
_BUNDLE = re.compile(r"\{(?P<shape>[^{}]{1,300})\}(?: ?\* ?(?P<count>\d{1,6}))?")
_AMOUNT = re.compile(rf"'(CPU|GPU|NPU)': ({_NUMBER})")
_USAGE = re.compile(
    rf"^\s*(?P<used>{_NUMBER})/(?P<total>{_NUMBER}) (?P<name>CPU|GPU|NPU)\b"
    rf"(?: \((?P<in_groups>{_NUMBER}) used of (?P<reserved>{_NUMBER}) reserved)?"
)
_NODES = re.compile(r"^\s*(\d{1,6}) node_[0-9a-f]+\s*$")


class Status(NamedTuple):
    nodes: int
    total: dict[str, float]
    free: dict[str, float]
    evidence: list[Citation]


class Demand(NamedTuple):
    reason: Reason
    why: str
    gpus: int
    cpus: float
    status: Status


def last_status(lines: Sequence[Line]) -> Status:
    start = max((place for place, line in enumerate(lines) if "Autoscaler status:" in line.text), default=0)
    nodes, total, free, usage = 0, {}, {}, []
    for line in lines[start:]:
        if found := _NODES.match(line.text):
            nodes += int(found[1])
        elif found := _USAGE.match(line.text):
            idle_in_groups = float(found["reserved"] or 0) - float(found["in_groups"] or 0)
            total[found["name"]] = float(found["total"])
            free[found["name"]] = max(float(found["total"]) - float(found["used"]) - idle_in_groups, 0.0)
            usage.append(line)
    return Status(nodes, total, free, cite(*usage))


def asked(text: str) -> dict[str, float]:
    """The sum of the bundles that a line names."""
    amounts: Counter[str] = Counter()
    for bundle in _BUNDLE.finditer(text):
        amounts.update({name: float(x) * int(bundle["count"] or 1) for name, x in _AMOUNT.findall(bundle["shape"])})
    return dict(amounts)


def waiting(job: Job, text: str) -> Demand:
    """`text` is the line that names the request."""
    wanted, status = asked(text), last_status(job.log.context)
    gpus, cpus = accelerators(wanted), wanted.get("CPU", 0.0)
    storage = not gpus and "(SPREAD)" in text and job.runs("verl", ">=0.7")
    reason, why = _judge(gpus, cpus, "STRICT_PACK" in text or "No available node types" in text, status)
    if storage and reason in ("cpus", "unknown"):
        reason, why = "storage", f"TransferQueue's storage units take one CPU each, and {why}"
    return Demand(reason, why, round(gpus), cpus, status)


def _judge(gpus: float, cpus: float, one_node: bool, status: Status) -> tuple[Reason, str]:
    needs = " and ".join(counted(count, noun) for count, noun in ((gpus, "GPU"), (cpus, "CPU")) if count)
    needs = f"it needs {needs or 'a custom resource'}{' on one node' if one_node else ''}"
    if not status.total:
        return "unknown", f"{needs}, which no node has free"
    all_gpus, free_gpus = accelerators(status.total), accelerators(status.free)
    all_cpus, free_cpus = status.total.get("CPU", 0.0), status.free.get("CPU", 0.0)
    if gpus and not all_gpus:
        return "no-gpus", f"{needs}, and Ray sees no GPU"
    if gpus > free_gpus:
        held = "; the rest are already in use" if gpus <= all_gpus else ""
        return "gpus", f"{needs}, and {free_gpus:g} of the cluster's {counted(all_gpus, 'GPU')} are free{held}"
    if cpus > free_cpus:
        return "cpus", f"{needs}, and {free_cpus:g} of the cluster's {counted(all_cpus, 'CPU')} are free"
    if one_node and status.nodes > 1 and cpus > all_cpus / status.nodes:
        return "cpus", f"{needs}, and a node has {all_cpus / status.nodes:g} CPUs on average"
    if one_node and gpus and status.nodes != 1:
        return "uneven", f"{needs} (STRICT_PACK), and the {free_gpus:g} free GPUs lie on uneven nodes"
    return "unknown", f"{needs}, and the cluster's totals look sufficient"
