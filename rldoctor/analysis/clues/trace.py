"""Clues in where a failure was raised: the features that it ran through, and the settings that share its words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from rldoctor.analysis.clues.candidates import Candidates, Suspect
from rldoctor.evidence.logs.summary import Failure

INNER_FRAMES = 4
MOST_KEYS_OF_A_WORD = 6  # a word in more of a job's keys and values does not single one out
_OFF = (None, False, 0, "", "none", "null")
_LABELS = r"(?:project|experiment|trial)_name$|^(?:project|name)$"
# Words of most tracebacks, of the paths that models and data lie in, and backends, which every failure is in.
_EVERYWHERE = re.compile(
    r"batch|buffer|call|check|compute|config|data|false|file|forward|free|from|init|input|load|local|loss|main|memory|models?"
    r"|none|output|path|prompts?|python\d?|remote|site|torch|train(?:er)?|true|utils|value|verl|with|work(?:ers?|space)"
    r"|checkpointing|gradient|fsdp|megatron|sglang|vllm"
)


class Feature(NamedTuple):
    """An optional part of a job. `trace` finds it in a failure, and `switch` finds the keys that turn it on."""

    name: str
    trace: str
    switch: str
    least: int = 1  # the value from which a number turns it on
    phases: str = ""  # those whose code it changes, even where a failure shows no frame of its own


_PASSES, _ENGINE = "log-prob ref update", "rollout weight-sync"
_FEATURES = (
    Feature("LoRA", r"(?<![a-z])lora|peft", r"lora[._]rank$|use_lora$", phases="weight-sync wake-up save"),
    Feature(
        "the fused kernels",
        r"fused_linear|linear_cross_entropy|forward_with_\w+_backend",
        "use_fused_kernels$",
        phases=_PASSES,
    ),
    Feature("the Liger kernels", "liger", "use_liger", phases=_PASSES),
    Feature("router replay", r"routed_experts|rout(?:er|ing)_replay", r"routing_replay$", phases=_PASSES),
    Feature("sequence parallelism", r"ulysses|ring_(?:flash_)?attn", r"ulysses\w*_size$|ring_attn_size$", 2, _PASSES),
    Feature("context parallelism", r"context_parallel|_cp_", r"context_parallel_size$", 2, _PASSES),
    Feature(
        "pipeline parallelism", r"pipelining_with|p2p_communication", r"pipeline_model_parallel_size$", 2, "weight-sync"
    ),
    Feature("expert parallelism", r"token_dispatcher|deep_?ep", r"expert_(?:model_)?parallel_size$", 2, "weight-sync"),
    Feature(
        "the engine's data parallelism", r"follower node|dp_rank|data_parallel", r"rollout\.data_parallel_size$", 2
    ),
    Feature("dynamic batching", r"rearrange_micro|dynamic_batch", r"actor\.(?:use_dynamic_bsz|dynamic_batching)$"),
    Feature(
        "padding removal", r"rmpad|unpad|varlen|packed_seq|cu_seqlens", "remove_padding$|padding_free$|packing_sam"
    ),
    Feature("offloading", r"offload|load_\w+_to_gpu|reload_states", r"offload\w*$|deepspeed\w*enable_sleep$"),
    Feature(
        "the engine's sleep mode", r"wake_up|\bsleep\b|memory_occupation", r"free_cache_engine$|vllm.enable_sleep$"
    ),
    Feature("torch.compile", r"_dynamo|_inductor", r"torch_compile$"),
    Feature("prefix caching", r"prefix_cach|radix_cache", r"enable_prefix_caching$"),
    Feature("chunked prefill", r"chunked_prefill", r"enable_chunked_prefill$"),
    Feature(
        "speculative decoding",
        r"spec_decode|speculative|eagle|\bmtp",
        r"(?:mtp|drafter)\.enable$|enable_mtp$|speculative",
        phases=_ENGINE,
    ),
    Feature("quantisation", r"quantiz|fp8|bitsandbytes", r"quantization$|fp8$|load_in_4bit$", phases=_ENGINE),
    Feature(
        "multi-turn rollout",
        r"loss_mask|tool_agent|tool_parser|/tools/|multi[-_]turn",
        r"multi_turn[._]enable$",
        phases="rollout",
    ),
    Feature("asynchronous saving", r"async_save|async_utils|filesystem_async", r"async_save$", phases="save"),
    Feature("the distributed checkpoint", r"dist_checkpointing", r"use_dist_checkpointing$"),
    Feature("balancing by length", r"_balance_batch", r"balance_batch$"),
    Feature("the overlong-prompt filter", r"filter_out_long|filter_overlong|doc2len", r"filter_overlong_prompts$"),
    Feature("profiling", r"profiler", r"profiler\.(?:enable|tool)$"),
    Feature("dumping generations", r"_dump_generations|log_rollout_data", r"(?:rollout|validation)_data_dir$"),
    Feature("logging generations", r"log_val_generations|GenerationsLogger", r"val_generations\w*$"),
    Feature("the KL term", r"ref_log_prob", r"use_kl_loss$|use_kl_in_reward$"),
    Feature("online filtering", r"filter", r"online_filtering$|filter_groups\.enable$|dynamic_filtering\w*$"),
    Feature("the reward function", r"compute_score|reward_f(?:n|unc)", r"reward_function(?:\.path)?$|remote_rm_url$"),
    Feature("the custom dataset", r"__getitem__|collate", r"custom_cls\.path$"),
    Feature(
        "the data loader's workers", r"DataLoader worker|utils/worker\.py", r"(?:dataloader_|dataset\.)num_workers$"
    ),
    Feature("validation", r"\b_validate\b", r"val_before_train$"),
    Feature("resuming", r"load_checkpoint|load_ckpt", r"resume_from_path$|load_checkpoint(?:_path)?$|resume_mode$"),
    Feature("the reward model", r"RewardModel|compute_rm_score", r"reward_model\.enable$"),
)


def switched(root: Failure, candidates: Candidates) -> Iterator[Suspect]:
    for place in _places(root, with_source=True):
        for feature in _FEATURES:
            if re.search(feature.trace, place, re.IGNORECASE) and (key := _switch_of(feature, candidates)):
                yield candidates.suspect(key, f"it failed in {feature.name}")


def in_phase(root: Failure, candidates: Candidates) -> Iterator[Suspect]:
    for feature in _FEATURES:
        if root.phase in feature.phases.split() and (key := _switch_of(feature, candidates)):
            yield candidates.suspect(key, f"this phase runs other code with {feature.name}")


def _switch_of(feature: Feature, candidates: Candidates) -> str | None:
    on = (key for key, value in candidates.values.items() if re.search(feature.switch, key) and _is_on(value, feature))
    return next(filter(candidates.is_in_use, on), None)


def changed(root: Failure, candidates: Candidates) -> Iterator[Suspect]:
    """Switches and choices that differ from their default, and share a rare word with the failure."""
    values = candidates.values
    words = {key: _words_of(key, value) for key, value in values.items() if value not in _OFF}
    spread = Counter(word for key in words if candidates.is_in_use(key) for word in words[key])
    keys = [key for key in words if candidates.is_changed(key) and not re.search(_LABELS, key)]
    for place in _places(root, with_source=False):
        seen = {word for word in _split(place) if not _EVERYWHERE.fullmatch(word)}
        for key in keys:
            if shared := sorted(word for word in words[key] & seen if spread[word] <= MOST_KEYS_OF_A_WORD):
                yield Suspect(key, values[key], f"changed from its default, and the failure speaks of {shared[0]}")


def _places(root: Failure, *, with_source: bool) -> list[str]:
    """From the message outwards."""
    return [root.message[:300]] + [
        f"{'/'.join(frame.file.split('/')[-3:])} {frame.function} {frame.source if with_source else ''}"
        for frame in reversed(root.frames[-INNER_FRAMES:])
    ]


def _words_of(key: str, value: Any) -> set[str]:
    """A switch is known by its name, and a choice by its value. Sizes are left to the message's numbers."""
    if value is True:
        return _split(key.removesuffix(".enable").rpartition(".")[2]) - {"enable"}
    items = value if isinstance(value, list) else [value]
    return {word for item in items if isinstance(item, str) for word in _split(item.rpartition("/")[2])}


def _split(text: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]{4,}\d?|[A-Z]{4,}\d?(?![a-z])", text)}


def _is_on(value: Any, feature: Feature) -> bool:
    return value not in _OFF and (isinstance(value, bool) or not isinstance(value, int) or value >= feature.least)
