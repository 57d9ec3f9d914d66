"""What a job's checkpoints hold, where saving or resuming failed, and the changes that avoid that part."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Literal

from rldoctor.analysis import crash
from rldoctor.errors import NotApplicable, otherwise
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

Part = Literal["export", "optimizer"]

_SECTION = "actor_rollout_ref.actor.checkpoint"
_NO_OPTIMIZER = {
    "easyr1": ("trainer.save_model_only",),
    "areal": ("recover.no_save_optim", "recover.no_load_optim"),
    "mindspeed_rl": ("actor_config.no_save_optim", "actor_config.no_load_optim"),
}
_TRACES: dict[Part, str] = {
    "export": r"\.from_config\(|save_model\.|Unknown architecture|\.architectures|full_state_dict|AutoModelFor"
    r"|save_hf_weights|bridge\.save_weights",
    "optimizer": r"_optim_utils|optimizer\S*\.py|optimizer\.(?:load_|sharded_)?state_dict|_optim_state|parameter_state",
}


def contents_key(job: Job) -> str:
    """verl's list of what a checkpoint holds."""
    for key in (f"{_SECTION}.save_contents", f"{_SECTION}.contents"):
        if key in job.schema.defaults:
            return key
    raise NotApplicable("a list of checkpoint contents")


def contents(job: Job) -> list[str]:
    parts = job.settings.get(contents_key(job))
    return [str(part) for part in parts] if isinstance(parts, list) else [str(parts)]


def without_export(job: Job) -> list[Change]:
    """Shards in place of the whole Hugging Face model, which the merger can make later."""
    parts = contents(job)
    if "hf_model" not in parts:
        raise NotApplicable("a Hugging Face export")
    return [Change(contents_key(job), ["model", *(part for part in parts if part not in ("model", "hf_model"))])]


def without_optimizer(job: Job) -> list[Change]:
    if job.runs("openrlhf"):
        from rldoctor.analysis import openrlhf

        return openrlhf.setting(job, {"ckpt.disable_ds": True, "ckpt.save_hf": True})
    for framework, keys in _NO_OPTIMIZER.items():
        if job.runs(framework) and all(map(job.accepts, keys)):
            return [Change(key, True) for key in keys]
    usual = ["model", "optimizer", "extra"]
    return [
        Change(contents_key(job), [part for part in otherwise(lambda: contents(job), usual) if part != "optimizer"])
    ]


def resume_without_optimizer(job: Job) -> list[Change]:
    for key, value in ((f"{_SECTION}.load_contents", ["model", "extra"]), ("recover.no_load_optim", True)):
        if key in job.schema.defaults:
            return [Change(key, value)]
    raise NotApplicable("a choice of what to load")


def keeping(job: Job, count: int) -> list[Change]:
    """At most so many checkpoints of each trained model."""
    if job.runs("verl", "<0.3") and job.accepts("trainer.remove_previous_ckpt_in_save"):
        return [Change("trainer.remove_previous_ckpt_in_save", True)]
    changes: list[Change] = []
    if otherwise(lambda: (job.checkpoints.keep or count + 1) > count, True):
        changes += job.checkpoints.change("keep", count)
    critic = "trainer.max_critic_ckpt_to_keep"
    if otherwise(lambda: job.critic.present and not job.settings.get(critic), False):
        changes.append(Change(critic, count))
    return changes


def resumes_unasked(job: Job) -> bool:
    """Whether it picks up whatever checkpoint lies in its folder."""
    get = job.settings.get
    if job.runs("easyr1"):
        return bool(get("trainer.find_last_checkpoint") and not get("trainer.load_checkpoint_path"))
    if job.runs("openrlhf"):
        return any(map(job.settings.get_or, ("ckpt.load_enable", "load_checkpoint")))
    return job.runs("verl") and get("trainer.resume_mode") == "auto"


def new_folder(job: Job) -> list[Change]:
    """Turning resuming off in its place would overwrite the old checkpoints."""
    if not resumes_unasked(job):
        raise NotApplicable("an automatic resume")
    return other_folder(job)


def other_folder(job: Job) -> list[Change]:
    return list(job.checkpoints.change("folder", f"{str(job.checkpoints.folder).rstrip('/')}-new"))


def failed_part(job: Job) -> Part | None:
    """The part of saving or loading that raised the first real failure."""
    places = [frame.text for frame in crash.root(job).frames]
    return next(
        (part for place in reversed(places) for part, trace in _TRACES.items() if re.search(trace, place)), None
    )


def step_folder(path: object) -> str | None:
    """A path up to the global_step_N in it."""
    found = re.match(r"(.*global_step_\d+)(?:/|$)", str(path))
    return found[1] if found else None
