"""What cards and checkpoints support, and the variables that messages ask for."""

from __future__ import annotations

import pytest

from rldoctor.analysis import support, variables
from rldoctor.evidence.gpus import CAPABILITIES, CARDS, compute_capability, is_npu, supports_bf16


def test_every_nvidia_card_has_one_capability() -> None:
    listed = [card for cards in CAPABILITIES.values() for card in cards.split()]
    assert sorted(listed) == sorted(card for card in CARDS if not is_npu(card) and not card.startswith("MI"))
    assert all(supports_bf16(card) == (compute_capability(card) >= 8) for card in listed)


@pytest.mark.parametrize(
    ("name", "capability"),
    [("Tesla V100-SXM2", 7.0), ("NVIDIA GeForce RTX 5090", 12.0), ("h20", 9.0), ("MI300X", None), ("Mine", None)],
)
def test_capability_by_name(name: str, capability: float | None) -> None:
    assert compute_capability(name) == capability


def test_an_h200_is_no_h20() -> None:
    assert [support.is_h20(name) for name in ("NVIDIA H20-3e", "h20", "H200", "GH200")] == [True, True, False, False]


@pytest.mark.parametrize(
    ("path", "plain"),
    [
        ("Qwen/Qwen2.5-7B-Instruct-AWQ", "Qwen/Qwen2.5-7B-Instruct"),
        ("/models/Qwen3-8B-GPTQ-Int4/", "/models/Qwen3-8B"),
        ("unsloth/llama-3-8b-bnb-4bit", "unsloth/llama-3-8b"),
        ("/runs/rollout-fp8/Qwen3-8B", None),
        ("/models/DeepSeek-V3-FP8-bf16", None),
        ("OpenGVLab/InternVL3-8B", None),
    ],
)
def test_quantised_names(path: str, plain: str | None) -> None:
    assert support.unquantised(path) == plain


@pytest.mark.parametrize(
    ("message", "wordings"),
    [
        ("not in graph mode, please export TASK_QUEUE_ENABLE=1/0.", ["Set TASK_QUEUE_ENABLE=1"]),
        (
            "please set VLLM_ASCEND_ENABLE_MATMUL_ALLREDUCE to false or 0.",
            ["Set VLLM_ASCEND_ENABLE_MATMUL_ALLREDUCE=0"],
        ),
        ("Set the environment variable `SGLANG_ENABLE_X=true`", ["Set SGLANG_ENABLE_X=true"]),
        ("Please unset NVTE_FUSED_ATTN first", ["Unset NVTE_FUSED_ATTN"]),
        ("To go on, set the env var VLLM_ALLOW_LONG_MAX_MODEL_LEN=1", []),
        ("please set the environment variable ASCEND_LAUNCH_BLOCKING=1. Please unset ASCEND_LAUNCH_BLOCKING then", []),
        ("set TORCH_CUDA_ARCH_LIST=8.0, or set CUDA_VISIBLE_DEVICES=0,1", []),
        ("Set CUDA_HOME to your toolkit", []),
    ],
)
def test_variables_that_a_message_asks_for(message: str, wordings: list[str]) -> None:
    assert [variables.wording(change) for change in variables.requests_in(message)] == wordings
