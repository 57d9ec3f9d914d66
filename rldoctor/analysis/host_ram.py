"""Why a job ran out of host RAM, and the settings that keep state there."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from statistics import median
from typing import TYPE_CHECKING, Literal, NamedTuple

from rldoctor.analysis import crash, ray_oom, switches
from rldoctor.analysis.metrics.series import Run
from rldoctor.errors import NotApplicable, Unknown, otherwise
from rldoctor.frameworks.releases import satisfies

if TYPE_CHECKING:
    from rldoctor.frameworks.binding import Change
    from rldoctor.frameworks.concepts import Trainer
    from rldoctor.frameworks.job import Job

Cause = Literal[
    "leftovers", "other", "validation", "reward", "driver", "leak", "save", "resume", "offload", "load", "size"
]

SETTLED_STEPS = 10  # every phase has reached its usual size long before
LEAKY_VLLM = ">=0.6.4,<0.8"
RTENSOR_LEAK = ">=0.5.3,<1.0.4"  # of AReaL
_OPTIMIZER = ("cpu_optimizer", "offload_optimizer")
_WEIGHTS = ("cpu_offload", "offload_params", "offload_activations")
_VALIDATION_MARKS = (
    r"(?P<begins>test_gen_batch meta info|Start validation)|validation metrics|Finish validation|step:\d"
)
_MEDIA_KEYS = ("data.image_key", "data.video_key")
_SCORING = r"compute_reward|compute_score|reward_fn\(|reward_func|remote_rm"


class KnownLeak(NamedTuple):
    cause: str
    cure: str


_OLD_VLLM = KnownLeak("vLLM 0.7 keeps finished requests in every worker", "Upgrade vLLM to 0.8.2 or later")
_LEAKS = {
    ("verl", "<0.4"): _OLD_VLLM,
    ("easyr1", "<0.3"): KnownLeak(
        f"{_OLD_VLLM.cause}, and this EasyR1 leaves its image cache on", f"{_OLD_VLLM.cure}, and EasyR1 to 0.3"
    ),
    ("areal", RTENSOR_LEAK): KnownLeak(
        "the workers keep the RTensors that they fetch and return, step after step", "Upgrade to AReaL 1.0.4"
    ),
}


def cause(job: Job) -> Cause:
    """For a log that shows a kill for host memory."""
    if ray_oom.leftovers(job):
        return "leftovers"
    holder = ray_oom.kill(job).holder if ray_oom.shown(job) else None
    if holder == "other":
        return "other"
    if _first_validation(job) and (holder in ("driver", "agents") or otherwise(lambda: job.actor.model.vision, False)):
        return "validation"
    if (holder == "driver" or crash.driver_died(job)) and _validation_was_next(job):
        return "validation"
    if holder == "reward" or (holder in (None, "driver") and _was_in(job, _SCORING)):
        return "reward"
    if holder in ("driver", "agents"):
        return "driver"
    if grew(job):
        return "leak"
    if phase(job) == "save":
        return "save"
    if _was_in(job, "load_checkpoint|load_ckpt"):
        return "resume"
    parked = {concept for role, concept in _parked(job, _OPTIMIZER + _WEIGHTS) if role.trains}
    from_the_start = parked & {"cpu_optimizer", "cpu_offload"} or (parked and job.actor.backend == "megatron")
    if phase(job) == "start-up" and not from_the_start:
        return "load"
    return "offload" if parked else "size"


def phase(job: Job) -> str | None:
    return crash.root(job).phase if crash.failed(job) else None


def _was_in(job: Job, calls: str) -> bool:
    """A kill has no frames of its own, but the failures that it causes show what the job was waiting for."""
    failures = [failure for failure in job.log.failures if failure.standing != "survived"]
    names = [f"{frame.function} {frame.source} {frame.file}" for failure in failures for frame in failure.frames]
    names += [task for failure in failures for task in failure.tasks]
    names += [row.command for row in ray_oom.kill(job).rows[:1]] if ray_oom.shown(job) else []
    return any(re.search(calls, name) for name in names)


def _first_validation(job: Job) -> bool:
    marks = [found for line in job.log.context if (found := re.search(_VALIDATION_MARKS, line.text))]
    if not _was_in(job, r"\b_validate\b") and not (phase(job) == "rollout" and marks and marks[-1]["begins"]):
        return False
    get, every = job.settings.get, "trainer.val_freq" if job.runs("easyr1") else "trainer.test_freq"
    late = otherwise(lambda: not get("trainer.val_before_train") and steps_done(job) <= get(every), False)
    return late or steps_done(job) <= 0


def _validation_was_next(job: Job) -> bool:
    """verl logs a step after its validation, so a job that dies in the first one last shows the step before."""
    get = job.settings.get
    if not job.runs("verl") or phase(job) not in (None, "rollout") or not job.log.step_reached:
        return False
    return otherwise(
        lambda: not get("trainer.val_before_train") and job.log.step_reached + 1 == get("trainer.test_freq"), False
    )


def may_be_validating(job: Job) -> bool:
    """Whether the log leaves it open that validation was under way."""
    skips_first = otherwise(lambda: not job.settings.get("trainer.val_before_train"), False)
    elsewhere = job.log.step_reached or skips_first or _was_in(job, r"^(?:fit|init_workers) ")
    return _was_in(job, r"\b_validate\b") or not elsewhere


def carries_images(job: Job) -> bool:
    return otherwise(lambda: job.actor.model.vision, any(map(job.settings.is_given, _MEDIA_KEYS)))


def reads_dataset(job: Job) -> bool:
    """Whether it was loading or filtering the data files, before any batch."""
    filtering = phase(job) in (None, "start-up") and any("Filtering prompts" in line.text for line in job.log.context)
    return not job.log.step_reached and (filtering or _was_in(job, "_read_files|filter_out_long|load_dataset"))


def slurm_limit(job: Job) -> float | None:
    """The GiB on each node that the script's #SBATCH lines ask for."""
    return job.case.launch.hardware.host_ram_gib if job.case.launch else None


def parks_engines(job: Job) -> bool:
    rollout = job.rollout
    return otherwise(lambda: rollout.backend == "vllm" and rollout.sleeps and rollout.sleep_level == 1, False)


def engine_started(job: Job) -> bool:
    return "vllm" in job.log.packages or job.runs("openrlhf") or _was_in(job, r"\bsleep\b|_build_rollout")


def steps_done(job: Job) -> int:
    return job.log.step_reached - job.log.resumed_at


def leaky_vllm(job: Job) -> bool:
    return "vllm" in job.log.packages and satisfies(job.log.packages["vllm"], LEAKY_VLLM)


def known_leak(job: Job) -> KnownLeak | None:
    """Where the log does not show vLLM's version, the release's age stands for it."""
    if leaky_vllm(job):
        return _OLD_VLLM
    if "vllm" in job.log.packages and not job.runs("areal"):
        return None
    return next((leak for release, leak in _LEAKS.items() if oldest_stated(job).runs(*release)), None)


def oldest_stated(job: Job) -> Job:
    """A version such as 1.0 stands for several releases, and the early ones have the leaks."""
    return job.at_version(job.choice.candidates[0]) if job.choice.stated else job


def growth_gib(job: Job) -> float | None:
    """How far the node's logged RAM rose after the first steps; None if too few steps report it."""
    ram = Run(job.log.steps).find("host_ram")
    used = ram.values if ram else []
    return median(used[-3:]) - median(used[1:4]) if len(used) >= 7 else None


def grew(job: Job) -> bool:
    """A run that lasted has been through each phase, unless this was its first save."""
    growth = growth_gib(job)
    if growth is not None:
        return growth > 0.05 * (job.log.hardware.host_ram_gib or 200.0)
    if steps_done(job) < SETTLED_STEPS:
        return False
    return leaky_vllm(job) or phase(job) != "save" or _saved_before(job)


def _saved_before(job: Job) -> bool:
    return otherwise(lambda: bool(job.checkpoints.every and steps_done(job) > job.checkpoints.every), False)


def _parked(job: Job, concepts: tuple[str, ...]) -> Iterator[tuple[Trainer, str]]:
    for role in (job.actor, job.critic, job.ref, job.reward):
        for concept in concepts:
            with suppress(Unknown, NotApplicable):
                if role.present and getattr(role, concept):
                    yield role, concept


def parked_keys(job: Job) -> list[str]:
    """The settings that keep state in host RAM."""
    return [change.key for change in (*optimizer_on_gpu(job), *weights_on_gpu(job))]


def possible_keys(job: Job) -> list[str]:
    """Where the config is not at hand, the settings that would keep the actor's state in host RAM."""
    concepts = (*_OPTIMIZER, *_WEIGHTS[:2]) if job.given.incomplete else ()
    return list(dict.fromkeys(switches.keys(job, *(f"actor.{concept}" for concept in concepts))))


def optimizer_on_gpu(job: Job) -> list[Change]:
    """A CPU optimizer goes first: it holds its state on the host all the time."""
    return _turned_off(job, _OPTIMIZER[:1]) or _turned_off(job, _OPTIMIZER)


def weights_on_gpu(job: Job) -> list[Change]:
    return _turned_off(job, _WEIGHTS)


def _turned_off(job: Job, concepts: tuple[str, ...]) -> list[Change]:
    changes: dict[str, Change] = {}
    for role, concept in _parked(job, concepts):
        with suppress(Unknown, NotApplicable):
            changes |= {change.key: change for change in role.change(concept, False)}
    return list(changes.values())
