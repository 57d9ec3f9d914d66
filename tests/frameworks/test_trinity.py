from pathlib import Path

import pytest

from rldoctor.engine.review import review
from rldoctor.errors import InputError, Unknown
from rldoctor.evidence.case import Context
from tests.support.jobs import base_text, findings, run, write

ENGINE = "explorer.rollout_model"
NESTED = "trainer.trainer_config.actor_rollout_ref.actor"
LONG_EPISODES = (
    "model.max_model_len=131072",
    f"{NESTED}.use_dynamic_bsz=true",
    f"{NESTED}.ppo_max_token_len_per_gpu=50000",
    f"{NESTED}.ulysses_sequence_parallel_size=2",
)
WARM_UP = """stages:
  - stage_name: warm-up
    mode: train
    algorithm: {algorithm_type: sft}
    buffer:
      train_batch_size: 64
      trainer_input: {experience_buffer: {path: data/chat}}
"""


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def job_of(*sets, version="latest", text=None):
    path = write("job.yaml", text or base_text("trinity.yaml"))
    (diagnosis,) = review(path, Context(sets=sets, framework_version=version))
    return diagnosis.job


def test_the_trainer_gets_what_the_engines_leave():
    judge = "explorer.auxiliary_models=[{model_path: judge, tensor_parallel_size: 2}]"
    assert job_of(judge).actor.gpus == 2
    assert job_of("mode=train").actor.gpus == 8
    assert not job_of("mode=explore").actor.present


def test_setters_go_through_the_engine_count():
    job = job_of()
    assert job.with_changes(job.actor.change("gpus", 6)).rollout.gpus == 2
    wider = job.with_changes(job.rollout.change("tp", 2))
    assert (wider.settings.get(f"{ENGINE}.engine_num"), wider.actor.gpus) == (2, 4)


@pytest.mark.parametrize(
    ("version", "budget", "sp"),
    [("0.3.0", 50000, 2), ("0.3.1", 65536, 2), ("0.4.0", 131072, 2), ("0.5.2", 65536, 2), ("0.6.0", 262144, 1)],
)
def test_each_release_has_its_own_effective_budget(version, budget, sp):
    actor = job_of(*LONG_EPISODES, version=version).actor
    assert (actor.update.token_budget, actor.sp) == (budget, sp)


def test_settings_in_another_file_are_unknown():
    with pytest.raises(Unknown, match=r"verl\.yaml"):
        _ = job_of("trainer.trainer_config_path=verl.yaml", version="0.3.0").actor.sp


@pytest.mark.parametrize("total", [1024, 2560, 8192])
def test_a_new_total_leaves_valid_lengths(total):
    job = job_of("model.max_prompt_tokens=1024")
    lengths = job.with_changes(job.lengths.change("total", total)).lengths
    assert lengths.total == total
    assert min(lengths.prompt, lengths.response) > 0
    assert lengths.prompt + lengths.response <= total


def test_ulysses_must_divide_the_trainer_gpus():
    write("job.yaml", base_text("trinity.yaml"))
    found = findings("job.yaml", "--set", "trainer.ulysses_sequence_parallel_size=3")
    assert found["trainer-gpus"]["severity"] == "error"


def test_a_stage_replaces_whole_sections_and_is_fixed_in_place():
    stage = "  - stage_name: rl\n    explorer:\n      rollout_model:\n        engine_num: 8\n"
    text = base_text("trinity.yaml").replace("tensor_parallel_size: 1", "tensor_parallel_size: 2") + WARM_UP + stage
    assert job_of(text=text).rollout.tp == 1
    assert list(findings("job.yaml")) == ["no-gpus-for-trainer"]
    run("fix", "job.yaml", "--yes")
    assert Path("job.yaml").read_text() == text.replace("engine_num: 8", "engine_num: 4")


def test_the_command_names_the_file_and_may_load_plugins():
    write("job.yaml", base_text("trinity.yaml").replace("type: grpo", "type: my_algorithm"))
    options = ("--framework-version", "latest")
    assert "invalid-choice" in findings(write("run.sh", "trinity run --config job.yaml\n"), *options)
    assert findings(write("run.sh", "trinity run -c job.yaml --plugin-dir plugins\n"), *options) == {}


def test_an_offline_job_is_refused():
    text = "mode: train\nalgorithm: {algorithm_type: sft}\ncluster: {node_num: 1}\nbuffer: {train_batch_size: 8}\n"
    with pytest.raises(InputError, match="RL training jobs only"):
        review(write("job.yaml", text), Context(framework="trinity"))


@pytest.mark.parametrize(("version", "size"), [(None, 2), ("0.6.0", 1)])
def test_nested_keys_count_unless_the_release_is_known_to_ignore_them(version, size):
    assert job_of(f"{NESTED}.ulysses_sequence_parallel_size=2", version=version).actor.sp == size
