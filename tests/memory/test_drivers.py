import pytest

from tests.support.jobs import findings
from tests.support.memory import A, base_path


@pytest.mark.parametrize(
    ("changes", "key", "words"),
    [
        ({"actor.ppo_micro_batch_size_per_gpu": 32}, "actor.ppo_micro_batch_size_per_gpu", "32 sequences of up to"),
        (
            {"actor.use_dynamic_bsz": True, "actor.ppo_max_token_len_per_gpu": 65536},
            "actor.ppo_max_token_len_per_gpu",
            "a token budget of 65,536",
        ),
        ({"model.enable_gradient_checkpointing": False}, "model.enable_gradient_checkpointing", "every layer's"),
        ({"rollout.gpu_memory_utilization": 0.85}, "rollout.gpu_memory_utilization", "85% of the card"),
        ({"actor.ppo_micro_batch_size_per_gpu": 32, "actor.entropy_coeff": 0.001}, "actor.entropy_coeff", "copies"),
    ],
)
def test_the_explanation_names_the_setting_that_dominates(changes, key, words):
    sets = [word for name, value in changes.items() for word in ("--set", f"{A}.{name}={value}")]
    finding = findings(base_path("verl.sh"), "--gpu", "H100", "--framework-version", "0.6.1", *sets)["gpu-tight"]
    assert f"({A}.{key})" in finding["explanation"]
    assert words in finding["explanation"]
    assert f"{A}.{key}" in finding["keys"]
