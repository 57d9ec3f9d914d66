"""The verdict in the light of what a log or the live run shows, and those figures beside the model's."""

from __future__ import annotations

import re
from math import isfinite
from typing import TYPE_CHECKING

from rldoctor.analysis.memory.phases import estimate
from rldoctor.analysis.memory.result import Estimate, MemorySummary, Observed, Range, Verdict
from rldoctor.errors import Unknown

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

TRAINER_PEAK, DEVICE_USE, HOST_USE = "trainer's peak allocation", "fullest GPU now", "node's RAM in use"
TRAINER_PARTS = ("weights", "gradients", "optimizer", "activations", "logits", "buffers")
# The releases whose peak leaves out the pool of a sleeping engine.
TRAINER_ONLY_SINCE = {"verl": ">=0.7.1", "easyr1": ">=0.3.1", "trinity": ""}
STEPS_TO_PROVE = 2  # the optimizer's state first meets a full step in the second
DEVICE_OOM = (
    r"(?i:cuda|npu|hip|xpu|cumem\w*|curesult)\b.{0,60}out of memory|torch_memory_saver.{0,80}out of memory"
    r"|CU(?:BLAS|DNN)_STATUS_ALLOC_FAILED|Failed to CUDA calloc|Memory_Allocation_Failure|aclrtMallocPhysical"
    r"|cupy\.cuda\.memory\.OutOfMemoryError|OutOfMemoryError: Allocation on device|CUresult error +result=2\b"
    r"|HSA_STATUS_ERROR_OUT_OF_RESOURCES.*Free mem : \d{1,3} MB"  # with more free, it lacked threads or events
)


def summarise(job: Job) -> MemorySummary:
    try:
        model = estimate(job)
    except Unknown as unknown:
        return MemorySummary("unknown", needs=unknown.needs)
    seen = max((each.gib for each in observations(job) if each.predicted and each.what != HOST_USE), default=0)
    peak = Range(max(model.gpu_peak.low, seen), max(model.gpu_peak.high, seen))
    verdict: Verdict = model.verdict
    if (verdict == "oom" and has_run(job)) or (verdict == "fits" and _ran_out(job)):
        verdict = "tight"
    needs = None
    if verdict == "unknown":
        needs = model.missing[0] if model.missing else "the GPU model: pass --gpu"
    return MemorySummary(verdict, peak, model.host_peak, needs)


def has_run(job: Job) -> bool:
    """Whether the job has got through whole steps and not run out, which no estimate can gainsay."""
    log, live = job.case.log, job.case.live
    steps = max(len(log.steps) if log else 0, len(live.progress.steps.values) if live and live.progress else 0)
    return steps >= STEPS_TO_PROVE and not _ran_out(job)


def observations(job: Job) -> list[Observed]:
    model, found = estimate(job), []
    if peak := _highest(job, "max_memory_allocated_gb"):
        comparable = job.runs_any(TRAINER_ONLY_SINCE) and peak <= (model.gpu_gib or peak)
        label = TRAINER_PEAK if comparable else "peak allocation, with the sleeping engine's pool"
        found.append(Observed(label, peak, trainer_peak(model) if comparable else None))
    hosts = job.case.live.hosts if job.case.live else ()
    if used := max((gpu.used_gib or 0 for host in hosts for gpu in host.gpus), default=0):
        found.append(Observed(DEVICE_USE, used, model.gpu_peak))
    if ram := max([_highest(job, "cpu_memory_used_gb"), *(host.ram_used_gib or 0 for host in hosts)]):
        found.append(Observed(HOST_USE, ram, model.host_peak))
    return found


def trainer_peak(model: Estimate) -> Range:
    """What PyTorch would report as allocated in the actor's process."""
    sizes = [phase.size(*TRAINER_PARTS) for phase in model.gpu if phase.pool == model.gpu[0].pool]
    return Range(round(max(size.low for size in sizes), 2), round(max(size.high for size in sizes), 2))


def _highest(job: Job, metric: str) -> float:
    steps = job.case.log.steps if job.case.log else ()
    names = {name for step in steps[:8] for name in step.values if name.endswith(metric)}
    return max((value for step in steps for name in names if isfinite(value := step.values.get(name, 0))), default=0)


def _ran_out(job: Job) -> bool:
    failures = job.case.log.failures if job.case.log else ()
    return any(re.search(DEVICE_OOM, each.message) for each in failures if each.standing != "survived")
