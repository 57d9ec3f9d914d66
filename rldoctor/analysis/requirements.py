"""The library versions that each release of a framework declares."""

from __future__ import annotations

import json
import os
import re
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from packaging.version import Version

from rldoctor.analysis import crash

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

TABLE = os.path.join(os.path.dirname(__file__), "requirements.json")
_DISTRIBUTIONS = {
    "antlr4": "antlr4-python3-runtime",
    "cv2": "opencv-python",
    "fla": "flash-linear-attention",
    "flashinfer": "flashinfer-python",
    "google": "protobuf",
    "hydra": "hydra-core",
    "megatron": "megatron-core",
    "PIL": "pillow",
    "pkg_resources": "setuptools<81",
    "sklearn": "scikit-learn",
    "transfer_queue": "TransferQueue",
    "yaml": "pyyaml",
}
# Classes and functions of each library that the frameworks call, as error messages name them.
_INTERFACES = {
    "vllm": r"EngineArgs|\b(?:Async)?LLM(?:Engine)?\b|SamplingParams"
    r"|\b(?:Vllm|Cache|Parallel|Scheduler|Compilation)Config"
    r"|Executor\b|WorkerWrapperBase|ModelRunner|LoRA(?:Model|Request)|collective_rpc|init_app_state|OpenAIServing",
    "sglang": r"ServerArgs|TokenizerManager|ReqInput|_launch_subprocesses",
    "megatron": r"TransformerConfig|get_megatron_optimizer|GPTModel|'ModelType'|\bOptimizerConfig\.__init__.*'use_",
    "transformers": r"_flash_attention_forward|Attention\.forward|ForCausalLM\.__init__|DynamicCache"
    r"|(?:ForCausalLM|ForConditionalGeneration|Model)\.forward\(\) (?!.*'temperature')"
    r"|Tokenizer\w* has no",
    "peft": r"\bLoraConfig",
    "deepspeed": r"DeepSpeed\w+",
    "tensordict": r"'TensorDict'|TensorDict\w*\.\w+\(\)",
}
_LIBRARY_FILE = re.compile(r"-packages/(vllm|sglang|megatron|mbridge|transformer_engine|deepspeed|peft)/")
_PACKAGE = re.compile(r"-packages/(\w+)/")
_PLAIN_VALUE = re.compile(r"'(?:NoneType|str|int|float|list|dict|tuple|DictConfig|ListConfig|numpy\.\w+)' object")


@cache
def _table() -> dict[str, dict[str, dict[str, str]]]:
    with open(TABLE, encoding="utf-8") as file:
        table: dict[str, dict[str, dict[str, str]]] = json.load(file)
    return table


def distribution(module: str) -> str:
    """What to install for a module."""
    top = module.partition(".")[0]
    return _DISTRIBUTIONS.get(top, top.replace("_", "-"))


def advice(job: Job, *modules: str) -> str:
    """A step that names the versions which the job's release declares, or the newest release before it."""
    releases = _table().get(job.framework.name, {})
    packages = [distribution(module) for module in modules]
    if job.choice.stated or job.choice.label or len(job.choice.candidates) == 1:
        earlier = [release for release in releases if Version(release) <= Version(job.version)]
        release = max(earlier, key=Version, default="")
        declared = releases.get(release, {})
        if pins := [f"'{package}{declared[package]}'" for package in packages if package in declared]:
            return f"{job.framework.name} {release} declares {' and '.join(pins)}. Install that on every node."
    return f"Install the version of {' and '.join(packages)} that your release's requirements or Docker image name."


def changed_library(job: Job) -> str | None:
    """The library whose interface the first failure, a bad call or a missing attribute, did not fit."""
    failure = crash.root(job)
    message = failure.message.partition("\n")[0]
    if failure.kind not in ("TypeError", "AttributeError", "ValidationError") or _PLAIN_VALUE.search(message):
        return None
    named = next((library for library, names in _INTERFACES.items() if re.search(names, message)), None)
    # A bad call is raised in the caller's frame, so a library's own frame means that two libraries disagree.
    inside = _LIBRARY_FILE.search(failure.frames[-1].file) if failure.frames else None
    # A model's own code is written against one version of transformers.
    remote = crash.raised_in(job, "transformers_modules") or "all_tied_weights_keys" in message
    return named or (inside[1] if inside else "transformers" if remote else None)


def failed_import(job: Job) -> list[str]:
    """The installed packages from the innermost one that was being imported down to the one that raised, if any."""
    frames = [frame for frame in crash.root(job).frames if "runpy" not in frame.file]
    imported = [
        index
        for index, (caller, frame) in enumerate(pairwise(frames), 1)
        if frame.function == "<module>" or caller.source.startswith(("import ", "from "))
    ]
    found = [_PACKAGE.search(frame.file) for frame in frames[imported[-1] :]] if imported else []
    return list(dict.fromkeys(package[1] for package in found if package)) if found and found[0] else []
