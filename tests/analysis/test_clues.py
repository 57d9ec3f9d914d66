"""What a failure that no playbook knows is blamed on."""

import pytest

from rldoctor.analysis import clues
from tests.support.jobs import write
from tests.support.memory import A, base_job, job_of

ENGINE = "/env/site-packages/vllm/config.py"


def log_of(message, file="/w/verl/utils/a.py", function="run"):
    frame = f'  File "{file}", line 5, in {function}'
    return write("train.log", f"Traceback (most recent call last):\n{frame}\n{message}\n")


def blamed(message, settings=None, **place):
    return [each.key for each in clues.suspects(base_job(settings=settings, logs=[log_of(message, **place)]))]


@pytest.mark.parametrize(
    ("message", "file", "key"),
    [
        ("ValueError: max_model_len is odd", ENGINE, f"{A}.rollout.max_model_len"),
        ("ValueError: lower the GPU memory utilization", ENGINE, f"{A}.rollout.gpu_memory_utilization"),
        ("ValueError: bad tp_size", ENGINE, f"{A}.rollout.tensor_model_parallel_size"),
        ("ValueError: bad sp_size", "/w/verl/a.py", f"{A}.actor.ulysses_sequence_parallel_size"),
        ("AssertionError: rollout.response_length is odd", ENGINE, "data.max_response_length"),
    ],
)
def test_a_name_in_the_message_leads_to_the_key_that_the_user_sets(here, message, file, key):
    assert blamed(message, file=file)[0].rpartition(".")[2] == key.rpartition(".")[2]
    assert not any(each.startswith(("reward", "critic")) for each in blamed(message, file=file))


def test_a_product_of_settings_blames_its_factors(here):
    settings = {"data.train_batch_size": 12, f"{A}.rollout.n": 5}
    assert blamed("ValueError: cannot split 60 rows", settings)[:2] == list(settings)


@pytest.mark.parametrize(("logger", "keys"), [("[console,mlflow]", ["trainer.logger"]), ("[console]", [])])
def test_a_changed_choice_is_blamed_for_a_failure_in_its_code(here, logger, keys):
    assert blamed("LookupError: 7", {"trainer.logger": logger}, file="/env/site-packages/mlflow/a.py") == keys


@pytest.mark.parametrize(
    ("message", "key", "value"),
    [
        ("ValueError: this path takes no temperature", f"{A}.rollout.temperature", 0.7),
        ("TypeError: '<' not supported between instances of 'NoneType' and 'int'", "trainer.critic_warmup", "null"),
        ("NotImplementedError", f"{A}.actor.strategy", "fsdp2"),
    ],
)
def test_a_changed_setting_is_blamed_for_its_name_its_type_or_a_refused_choice(here, message, key, value):
    assert key in blamed(message, {key: value})
    assert key not in blamed(message)


@pytest.mark.parametrize(("function", "is_blamed"), [("update_weights", True), ("update_actor", False)])
def test_a_feature_is_blamed_in_the_phases_that_it_changes(here, function, is_blamed):
    key = f"{A}.model.lora_rank"
    assert (key in blamed("IndexError: 7", {key: 32}, function=function)) == is_blamed


def test_a_log_alone_names_the_key_without_a_value(here):
    job = job_of(log_of("ValueError: the prompt length is odd"), framework="easyr1")
    assert str(clues.suspects(job)[0]).startswith("data.max_prompt_length (")


@pytest.mark.parametrize(
    ("message", "word"),
    [
        ("AssertionError: 7 is not divisible by 2", "multiple"),
        ("ValueError: the input of 9 tokens exceeds 8", "overlong"),
        ("OSError: the path length cannot exceed 107 bytes", None),
        ("RuntimeError: Expected all tensors to be on the same device", "offloading"),
        ("LookupError: the moon is in the wrong phase", None),
    ],
)
def test_kinds_of_fault(here, message, word):
    kind = clues.kind_of(base_job(logs=[log_of(message)]))
    assert word in kind.meaning if word else kind is None
