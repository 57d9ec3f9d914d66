"""Which framework a job belongs to. Only that framework's module is imported."""

from __future__ import annotations

import importlib
import re
from collections.abc import Iterable, Sequence

from rldoctor.errors import InputError
from rldoctor.evidence.case import Case
from rldoctor.evidence.files import Files
from rldoctor.evidence.launch import Launch, option_value
from rldoctor.frameworks.base import Framework, locate

# The entry module or script, and keys that only this framework has. The first match wins: SpeCo and Trinity hold
# verl's keys, and EasyR1's package is also named verl.
_SIGNS: dict[str, tuple[str, str]] = {
    "speco": (r"verl_speco\b", r"speco\.|actor_rollout_ref\.rollout\.drafter\."),
    "trinity": (
        r"(.*/)?trinity$|trinity\.cli",
        r"explorer\.|synchronizer\.|buffer\.(explorer|trainer)_input|cluster\.node_num|algorithm\.algorithm_type",
    ),
    "mindspeed_rl": (r"(.*/)?cli[/.]train_(grpo|dapo|ppo|dpo)\b", r"(megatron_training|rl_config|generate_config)\."),
    "easyr1": (r"verl\.trainer\.main$", r"worker\.(actor|rollout|ref)\.|data\.rollout_batch_size"),
    "verl": (r"verl[./](trainer|experimental)[./]|recipe[./]", r"actor_rollout_ref\."),
    "areal": (r"areal[./]", r"(gconfig|actor\.mb_spec|cluster\.name_resolve)\.|allocation_mode$|trial_name$"),
    "openrlhf": (
        r"(.*/)?openrlhf[./]",
        r"(actor_num_nodes|vllm_num_engines|vllm\.num_engines|micro_rollout_batch_size)$",
    ),
}
FRAMEWORKS = tuple(_SIGNS)
_TOOLS = (
    r"sft|main_(generation|eval)|merger|convert|preprocess|serve_rm|draft_train"
    r"|openrlhf[./](?!.*(train|ppo|grpo))"  # such as a fork's reward server
)
_TITLES = "verl, verl-SpeCo, EasyR1, AReaL, Trinity-RFT, MindSpeed-RL or OpenRLHF"


def load_framework(name: str | None) -> Framework:
    framework: Framework = importlib.import_module(f"rldoctor.frameworks.{name}").FRAMEWORK if name else Framework()
    return framework


def by_keys(keys: Iterable[str]) -> str | None:
    """The framework that most of the telling keys belong to."""
    text = "\n".join(keys)
    counts = {name: len(re.findall(f"^(?:{signs})", text, re.M)) for name, (_, signs) in _SIGNS.items()}
    if counts["speco"]:
        return "speco"
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def by_entry(entry: str) -> str | None:
    return next((name for name, (pattern, _) in _SIGNS.items() if re.match(pattern, entry)), None)


def detect(case: Case, files: Files) -> str | None:
    if case.context.framework:
        return case.context.framework
    found = _of_launch(case.launch, files) if case.launch else None
    if not found and case.config_file:
        found = _of_file(case.config_file, files)
    if not found and (log := case.log):
        keys = (entry.key for entry in (*log.config, *log.overrides))
        found = by_keys(keys) or log.framework or by_entry(log.entry or "")
    return found


def training_cases(cases: Sequence[Case], files: Files) -> list[Case]:
    """Drops a script's other commands, such as data preparation, and branches for the other kind of device."""
    first = cases[0]
    if not first.launch and not first.config_file:
        if first.log and _is_tool(first.log.entry or "") and not first.log.failures:
            raise InputError(f"is a log of {first.log.entry}, and rldoctor reviews RL training jobs only", first.source)
        if first.log and first.log.is_blank and not any(line.text for line in first.log.context) and not first.live:
            raise InputError("is empty", first.source)
        return list(cases)
    known = [
        case for case in cases if case.launch and _of_launch(case.launch, files) and not _is_tool(case.launch.entry)
    ]
    known = known or [case for case in cases if detect(case, files)][-1:]
    if not known and first.log:
        return [cases[-1]]
    if not known:
        advice = "if it is one, name it with --framework"
        raise InputError(f"is not an RL training job of {_TITLES}; {advice}", first.source)
    if gpu := first.context.hardware.gpu_name:
        from rldoctor.evidence.gpus import is_npu

        other = "gpu" if is_npu(gpu) else "npu"
        known = [case for case in known if not case.launch or case.launch.device != other] or known
    return known


def _is_tool(entry: str) -> bool:
    return bool(re.search(_TOOLS, entry))


def _of_launch(launch: Launch, files: Files) -> str | None:
    named = by_entry(launch.entry)
    if named and named != "verl":
        return named
    keyed = by_keys(word.text.lstrip("+~-").partition("=")[0] for word in launch.words)
    if keyed or named:
        return keyed if keyed in ("speco", "easyr1") else named or keyed
    word = option_value(launch, "--config", "config")
    path = word and word.text.endswith((".yaml", ".yml")) and locate(word, launch, files)
    return _of_file(path, files) if path else None


def _of_file(path: str, files: Files) -> str | None:
    from rldoctor.evidence.config.yaml_file import read_entries, read_tree

    if path.endswith("overrides.yaml") and isinstance(overrides := read_tree(files.read(path)), list):
        return by_keys(str(override).lstrip("+~") for override in overrides)
    entries = read_entries(files.read(path))
    defaults = " ".join(str(entry.value) for entry in entries if entry.key in ("defaults", "hydra.searchpath"))
    return by_keys(entry.key for entry in entries) or ("verl" if re.search(r"ppo_\w*trainer", defaults) else None)
