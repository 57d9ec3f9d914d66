"""Facts about an EasyR1 job that no concept holds."""

from __future__ import annotations

import re
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis import crash, knobs
from rldoctor.evidence.launch import Launch, Word
from rldoctor.frameworks.base import locate
from rldoctor.frameworks.releases import satisfies

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_PADDING_FREE = {
    "": "llama gemma gemma2 mistral qwen2 qwen2_vl qwen2_5_vl",
    ">=0.3.1": "qwen3 qwen3_moe",
    ">=0.3.2": "qwen2_moe",
    ">=0.3.3": "qwen3_vl qwen3_vl_moe",
}

PIXEL_BYTES = 24  # three channels and two frames, in fp32
USUAL_PIXELS = 1024 * 1024
_EXAMPLE = re.compile(r"examples/(?:format_prompt|(?:reward|score)_function)/(math|r1v|dapo)(?:_format)?\.(?:jinja|py)")

OPTIONAL_PATHS = {
    "Format prompt file": "data.format_prompt",
    "Image directory": "data.image_dir",
    "Chat template file": "data.override_chat_template",
    "Model checkpoint": "trainer.load_checkpoint_path",
}


def padding_free_models(job: Job) -> list[str]:
    """A development build may have the keys of the last release and the models of the next."""
    if not (job.choice.stated or job.choice.label):
        return " ".join(_PADDING_FREE.values()).split()
    builds = (job.version, job.choice.label or job.version)
    rows = (names for versions, names in _PADDING_FREE.items() if any(satisfies(each, versions) for each in builds))
    return " ".join(rows).split()


def dropped_paths(job: Job) -> list[str]:
    """Keys whose path is not on this machine, and which EasyR1 would reset to null."""
    launch = job.case.launch or Launch("", ())
    paths = {key: job.settings.get_or(key) for key in OPTIONAL_PATHS.values()}
    return [key for key, path in paths.items() if path and not locate(Word(str(path)), launch, job.files)]


def path_key(description: str) -> str:
    """The key that EasyR1's message describes."""
    return OPTIONAL_PATHS[description]


def pixels_gib(job: Job) -> float:
    """The pixel values of one GPU's share of a step, with an image of usual size in each prompt."""
    pixels = max(min(job.lengths.image_pixels or USUAL_PIXELS, USUAL_PIXELS), job.settings.get("data.min_pixels") or 0)
    return float(job.batch.samples / job.actor.gpus * pixels * PIXEL_BYTES / 2**30)


def example_reward(job: Job) -> str | None:
    """Which of the example reward functions the job names, if any."""
    return example_name(knobs.value(job, "reward_function"))


def example_name(path: str | None) -> str | None:
    found = _EXAMPLE.search(str(path))
    return found[1] if found else None


def reward_part(job: Job, name: str) -> list[float]:
    """One of the scores that the reward function returns, in each step that logs it."""
    return [step.values[f"reward/{name}"] for step in job.log.steps if f"reward/{name}" in step.values]


class Filling(NamedTuple):
    rounds: int
    kept: int
    wanted: int

    @property
    def rounds_needed(self) -> int:
        return ceil(self.wanted * self.rounds / max(self.kept, 1))


def filling(job: Job) -> Filling | None:
    """How far the batch was filled after the last round of generation that left it short."""
    counts = _last(job, " < rollout_batch_size=", r"current_batch_size=(\d{1,9}) < rollout_batch_size=(\d{1,9})")
    rounds = _last(job, "num_try_make_batch=", r"num_try_make_batch=(\d{1,9})")
    return Filling(int(rounds[1]), int(counts[1]), int(counts[2])) if counts and rounds else None


def _last(job: Job, literal: str, pattern: str) -> re.Match[str] | None:
    lines = sorted(crash.printed(job, literal), key=lambda line: -line.number)
    return next(filter(None, (re.search(pattern, line.text) for line in lines)), None)
