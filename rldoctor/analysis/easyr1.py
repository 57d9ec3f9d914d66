"""The paths that EasyR1 drops, and the models that its patches support."""

from __future__ import annotations

from typing import TYPE_CHECKING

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

OPTIONAL_PATHS = {
    "Format prompt file": "data.format_prompt",
    "Image directory": "data.image_dir",
    "Chat template file": "data.override_chat_template",
    "Model checkpoint": "trainer.load_checkpoint_path",
}


def padding_free_models(job: Job) -> list[str]:
    """A development build may have the keys of the last release and the models of the next."""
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
