"""The framework, package versions and hardware that a log gives away."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from msgspec import structs

from rldoctor.evidence.config.entry import Entry
from rldoctor.evidence.hardware import Hardware
from rldoctor.evidence.logs.lines import Sheet

# In order: SpeCo and Trinity run verl's code, and EasyR1's package is also named verl.
FRAMEWORKS = {
    "speco": ("verl_speco", "SpecoTaskRunner", "[speco ", "'speco': {", "drafter/spec_decode/"),
    "trinity": ("/trinity/", "trinity run ", "Explore step ", "Trainer finished."),
    "mindspeed_rl": ("mindspeed_rl", "grpo/score/mean", "cli/train_grpo.py", "timing/resharding_to_infer"),
    "areal": ("(AReaL) ", "/areal/", "areal.launcher", "areal.infra.", " areal.engine.", "Memory-Usage "),
    "openrlhf": ("/openrlhf/", "openrlhf.cli", "ModelRayActor", "PolicyModelActor", "Train epoch [", "Global step "),
    "easyr1": (
        "verl/trainer/main.py",
        "verl.trainer.main ",
        "verl/trainer/ray_trainer.py",
        "verl/workers/rollout/vllm_rollout_spmd.py",
        "ray::Runner.run",
        "rollout_batch_size",
        "Start generating batch",
        "mfu_actor",
    ),
    "verl": ("actor_rollout_ref", "/verl/", "verl.trainer.", "TaskRunner", "[validate_config]", "critic/score/mean"),
}
_PROCESSES = {"SpecoTaskRunner": "speco", "Explorer": "trinity", "Runner": "easyr1", "TaskRunner": "verl"}
_PROCESSES |= {"TaskRunnerV1": "verl", "PolicyModelActor": "openrlhf"}

_VERSION = r"(\d+\.\d+(?:\.\d+)*(?:\.?(?:post|dev|rc|a|b)\d*)*)"
VERSIONS = (
    ("vllm", "LLM engine (v", rf"LLM engine \(v{_VERSION}"),
    ("vllm", "vLLM API server version", rf"version {_VERSION}"),
    ("nccl", "NCCL version ", rf"NCCL version {_VERSION}"),
    ("nccl", "using nccl==", rf"nccl=={_VERSION}"),
    ("cuda", "NCCL version ", rf"NCCL version [\d.]+\+cuda{_VERSION}"),
    ("transformers", '"transformers_version"', rf'^\s*"transformers_version": "{_VERSION}'),
    ("deepspeed", "DeepSpeed info: version=", rf"version={_VERSION}"),
    ("torch", "PyTorch version: ", rf"^PyTorch version: {_VERSION}"),
    ("ray", "Ray version: ", rf"^\s*Ray version: {_VERSION}"),
    ("python", "/lib/python3.", r'File "[^"]*/lib/python(3\.\d+)/'),
)
_LISTED = re.compile(
    r"vllm|sglang|torch|torch-npu|vllm-ascend|transformers|ray|flash-attn|flashinfer-python|deepspeed|megatron-core"
    r"|tensordict|torch-memory-saver|numpy|triton|transformer-engine|verl|areal|openrlhf|trinity-rft|mindspeed-rl|peft"
)
_LISTING = re.compile(rf"(?:\[pip3?\] )?([A-Za-z][\w.-]{{1,30}})(?:==| +: | +){_VERSION}(?:\+\S+)?(?: +/\S+)?")
_INSTALLED = "Successfully installed "
_OWN_NAMES = {"trinity-rft": "trinity", "mindspeed-rl": "mindspeed_rl"}

HARDWARE = (
    ("gpu_gib", "total capac", r"total capac[ia]?ty of (\d+\.\d+) GiB"),
    ("gpu_gib", "GiB total capacity", r"(\d+\.\d+) GiB total capacity"),
    ("gpu_gib", "device memory used/total (GB)", r"used/total \(GB\): [\d.]+/(\d+\.\d+)"),
    ("gpu_gib", "Free memory on device", r"\([\d.]+/(\d+\.\d+) GiB\)"),
    ("gpu_gib", "total_gpu_memory", r"total_gpu_memory[ (=]+(\d+\.\d+) ?GiB"),
    ("gpu_gib", " in sharding manager: ", r"manager: [\d.]+ GB / (\d+\.\d+) GB"),
    ("gpu_name", "GPU has compute capability", r"Your (.{1,60}) GPU has compute capability"),
    ("host_ram_gib", "Memory on the node (IP", r"was [\d.]+GB(?: used)? / (\d+\.\d+)GB"),
)
LITERALS = (_INSTALLED, *(literal for _, literal, _ in (*VERSIONS, *HARDWARE)))


def frameworks_in(sheet: Sheet) -> set[str]:
    processes = {row.process for row in sheet.rows}
    named = {name for name, literals in FRAMEWORKS.items() if any(map(sheet.has, literals))}
    named |= {"openrlhf" for process in processes if "ModelRayActor" in (process or "")}
    return named | {name for process, name in _PROCESSES.items() if process in processes}


def choose_framework(seen: set[str], config: Sequence[Entry]) -> str | None:
    """A folder may be named after another framework, so a printed config outranks names in the text."""
    sections = {entry.key.partition(".")[0] for entry in config}
    if "actor_rollout_ref" in sections:
        return "speco" if "speco" in seen or "speco" in sections else "verl"
    if {"worker", "data"} <= sections:
        return "easyr1"
    if {"experiment_name", "trial_name"} <= sections:
        return "areal"
    return next((name for name in FRAMEWORKS if name in seen), None)


def find_packages(sheet: Sheet) -> dict[str, str]:
    """From what libraries print, and from a `pip install`, `pip list` or `pip freeze` in the log."""
    packages = {}
    installed = (word for index in sheet.find(_INSTALLED) for word in sheet.rows[index].text.split())
    for text in (*("==".join(word.rsplit("-", 1)) for word in installed), *(row.text for row in sheet.rows)):
        if len(text) < 160 and (listed := _LISTING.fullmatch(text)):
            name = listed[1].lower().replace("_", "-")
            if _LISTED.fullmatch(name):
                packages[_OWN_NAMES.get(name, name)] = listed[2]
    for name, literal, pattern in VERSIONS:
        if found := next(sheet.search(literal, pattern), None):
            packages.setdefault(name, found[1][1])
    return packages


def find_hardware(sheet: Sheet) -> Hardware:
    values: dict[str, str | float] = {}
    for field, literal, pattern in HARDWARE:
        if found := next(sheet.search(literal, pattern), None):
            values.setdefault(field, found[1][1] if field == "gpu_name" else float(found[1][1]))
    return structs.replace(Hardware(), **{field: value for field, value in values.items() if value})


def merge_hardware(parts: Iterable[Hardware]) -> Hardware:
    known = {field: value for part in parts for field, value in structs.asdict(part).items() if value is not None}
    return Hardware(**known)
