"""Where a log without an error stops, and the settings that keep ranks from waiting for each other."""

from __future__ import annotations

import re
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis import crash
from rldoctor.errors import NotApplicable
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.evidence.logs.summary import Line
    from rldoctor.frameworks.job import Job


class _Place(NamedTuple):
    name: str
    pattern: str
    noise: int = 0  # unknown lines that may follow it, as the ranks' warnings do
    last_step: int | None = 0  # the latest step at which a job waits here; None for any
    process: str = ""  # only where this Ray actor printed it


# In the order in which a job passes them.
_PLACES = (
    _Place("ray", r"Started a local Ray instance"),
    _Place("filter", r"Filtering (?:prompts longer than|overlong prompts).* 0%.*<\?", 1),
    _Place("workers", r"colocated worker base class|Total training steps: "),
    _Place("workers", r"Setting ds_accelerator to "),
    _Place("workers", r"init engine \(profile, ", process="LLMRayActor"),
    _Place(
        "load", r"Loading checkpoint shards: 100%|[Mm]onkey patch|Flash Attention 2|wrap.policy: |to perform barrier", 2
    ),
    _Place("download", r"(?:Fetching \d+ files|Downloading shards)(?!.*100%)"),
    _Place("build", r"as PyTorch extensions root", 1),
    _Place(
        "connect",
        r"^NCCL version \d|NCCL INFO |is using nccl==|Init torch distributed begin|\[Gloo\] Rank \d+ is connected"
        r"|No available shared memory broadcast block found|P2P access cache|\[c10d\] The (?:IPv6|client socket)",
        2,
    ),
    _Place("graphs", r"Captur(?:ing|e) (?:CUDA graph|cuda ?graph)(?!.*(?:100%| end))", 1),
    _Place("server", r"Waiting for server ready"),
    _Place("sync", r"init_process_group: master_address"),
    _Place("login", r"wandb: (?:Enter your choice|Paste an API key|Network error)", 1),
    _Place("validation", r"test_gen_batch meta info|Start validation\.\.\.", last_step=None),
    _Place("batch", r"\[Rollout\] Finish generating sequences"),
    _Place("first-step", r"Training Progress: +0%|Requesting \d+ samples from queue"),
    _Place("first-sync", r"Train epoch \[(\d+)/\1\]: 100%", last_step=1),
    _Place("first-sync", r"^update weight: \S*embed", last_step=1),
    _Place("save", r"local_global_step_folder", last_step=None),
)
_PYTHON_WARNING = r"\.py:\d+: \w+Warning: |^\s*warnings\.warn\("
_MOST_NOISE = max(place.noise for place in _PLACES)
_PCIE_CARDS = r"RTX|PCIE|\b(?:[2-5]0[89]0|A[456]000|A10G?|A30|A40|L4|L20|L40S?|T4)\b"
_DYNAMIC_SWITCHES = (
    *(f"actor_rollout_ref.{name}use_dynamic_bsz" for name in ("actor.", "rollout.log_prob_", "ref.log_prob_")),
    "critic.use_dynamic_bsz",
    "worker.actor.dynamic_batching",
)


class Ending(NamedTuple):
    place: str
    line: Line


def ending(job: Job) -> Ending:
    """Where a log stops, or was interrupted, short of the end of training. Elsewhere the route is skipped."""
    log = job.log
    if job.case.live or log.finished or (crash.failed(job) and not _was_given_up(job)):
        raise NotApplicable("a log that just stops")
    files = (list(lines) for _, lines in groupby(_before_failure(job), key=lambda line: line.file))
    found = [each for lines in files if (each := _last_place(lines))]
    if found:
        place, line = max(found, key=lambda each: _PLACES.index(each[0]))
        if place.last_step is None or log.step_reached <= place.last_step:
            return Ending(place.name, line)
    raise NotApplicable("a known place")


def _was_given_up(job: Job) -> bool:
    root = crash.root(job)
    return root.kind == "KeyboardInterrupt" or ("DUE TO TIME LIMIT" in root.message and not job.log.step_reached)


def _last_place(lines: list[Line]) -> tuple[_Place, Line] | None:
    for after, line in enumerate(reversed(lines[-_MOST_NOISE - 1 :])):
        for place in _PLACES:
            if place.process in (line.process or "") and re.search(place.pattern, line.text):
                return (place, line) if after <= place.noise else None
    return None


def _before_failure(job: Job) -> list[Line]:
    lines = [line for line in job.log.context if line.text.strip() and not re.search(_PYTHON_WARNING, line.text)]
    if not crash.failed(job):
        return lines
    first = min((*crash.root(job).lines, crash.root(job).line), key=lambda line: line.number)
    return [line for line in lines if line.file == first.file and line.number < first.number]


def still_loading(job: Job) -> bool:
    """Whether a rank had read only part of the model's shards when the job failed."""
    bars = [line.text for line in _before_failure(job) if "checkpoint shards" in line.text]
    return bool(bars) and "100%" not in bars[-1]


def spans_nodes(job: Job) -> bool:
    """OpenRLHF states nodes only by role, so there the GPUs are counted, at eight a node unless that is known."""
    if job.runs("openrlhf"):
        return job.cluster.gpus > (job.hardware.find("gpus_per_node") or 8)
    return job.cluster.nodes > 1 or job.cluster.gpus > job.cluster.gpus_per_node


def lacks_nvlink(job: Job) -> bool:
    return bool(re.search(_PCIE_CARDS, job.hardware.gpu_name.upper()))


def fixed_micro_batches(job: Job) -> list[Change]:
    """Turns dynamic batching off, with one sequence at a time, which every token budget holds."""
    first = next((key for key in _DYNAMIC_SWITCHES if job.settings.has(key)), None)
    switches = [key for key in _DYNAMIC_SWITCHES if key == first or key in job.settings.given]
    changes = [Change(key, False) for key in switches]
    if not changes:
        raise NotApplicable("dynamic batching")
    for each in job.with_changes(changes).passes:
        if each.token_budget is None and each.micro_batch is None:
            changes += each.change("micro_batch", 1)
    return changes
