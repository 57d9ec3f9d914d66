import pytest

from rldoctor.analysis.memory.settings import parallel_sizes
from rldoctor.engine.context import make_context
from rldoctor.engine.review import review
from rldoctor.errors import NotApplicable, Unknown
from rldoctor.frameworks.easyr1 import FRAMEWORK
from rldoctor.frameworks.schema.store import history
from tests.support.jobs import base_text, findings, write


def job_of(arguments="", version="latest", base="easyr1.yaml"):
    write("examples/config.yaml", base_text(base))
    script = write("examples/run.sh", f"python3 -m verl.trainer.main config=examples/config.yaml {arguments}\n")
    (diagnosis,) = review(script, make_context(framework_version=version))
    return diagnosis.job


def test_the_command_overrides_its_config_file(here):
    job = job_of("trainer.nnodes=2 worker.actor.ulysses_size=4")
    assert (job.cluster.gpus, job.actor.dp, job.ref.sp, job.actor.mini_batch) == (16, 4, 4, 128 * 8)
    assert "config" not in job.settings.given


def test_a_config_file_that_is_elsewhere_leaves_its_values_unknown(here):
    (diagnosis,) = review(write("run.sh", "python -m verl.trainer.main config=absent.yaml\n"), make_context())
    with pytest.raises(Unknown, match=r"absent\.yaml"):
        diagnosis.job.value("batch.prompts")


def test_concepts_follow_renamed_keys(here):
    march = job_of("worker.actor.kl_loss_coef=0.02", "0.2.0.dev2", "easyr1-march.yaml")
    assert march.actor.key("sp") == "worker.actor.ulysses_sequence_parallel_size"
    assert (march.algorithm.kl_coefficient, march.ref.present) == (0.02, True)
    assert not job_of("algorithm.disable_kl=true").ref.present


def test_dynamic_batching_makes_the_micro_batch_a_token_budget(here):
    update = job_of().actor.update
    assert (update.micro_batch, update.token_budget) == (2, 2 * 3072)
    assert [change.new for change in update.change("token_budget", 4000)] == [1]
    with pytest.raises(NotApplicable):
        update.change("token_budget", 3000)
    assert job_of("worker.actor.dynamic_batching=false").actor.update.token_budget is None


def test_a_mini_batch_is_set_in_whole_prompts(here):
    actor = job_of().actor
    assert [change.new for change in actor.change("mini_batch", 256)] == [32]
    with pytest.raises(NotApplicable):
        actor.change("mini_batch", 100)


def test_renames_lead_to_keys_of_the_newest_release():
    *older, newest = history("easyr1").values()
    for old, new in FRAMEWORK.renames.items():
        assert any(old in schema.defaults for schema in older)
        assert new is None or new in newest.defaults


def test_a_penalty_that_only_fails_in_the_first_update_is_caught(here):
    write("config.yaml", base_text("easyr1.yaml").replace("algorithm:", "algorithm:\n  kl_penalty: k9"))
    finding = findings("config.yaml", "--framework-version", "latest")["invalid-choice"]
    assert (finding["severity"], finding["keys"]) == ("error", ["algorithm.kl_penalty"])


@pytest.mark.parametrize(("base", "version"), [("", "latest"), ("", "0.3.1"), ("-march", "0.2.0.dev2")])
def test_healthy_jobs_are_quiet(here, base, version):
    found = findings(write("config.yaml", base_text(f"easyr1{base}.yaml")), "--framework-version", version)
    assert [name for name, finding in found.items() if finding["severity"] != "note"] == []


@pytest.mark.parametrize(
    ("pixels", "keys"), [(262144, ["data.max_pixels"]), (100352, ["data.max_pixels", "data.min_pixels"])]
)
def test_smaller_images_are_not_scaled_up_again(here, pixels, keys):
    changes = job_of().lengths.change("image_pixels", pixels)
    assert {change.key: change.new for change in changes} == dict.fromkeys(keys, pixels)


@pytest.mark.parametrize(("options", "refused"), [((), False), (("--framework-version", "0.3.2"), True)])
def test_a_model_of_a_later_build_is_refused_only_by_a_stated_version(here, options, refused):
    text = base_text("easyr1.yaml").replace("Qwen2.5-7B", "Qwen3-VL-8B")
    write("config.yaml", text.replace("  reward:", "  reward:\n    reward_type: batch"))
    assert ("padding-free-architecture" in findings("config.yaml", *options)) == refused


def test_no_memory_fix_splits_the_sequences_of_a_vision_model(here):
    assert 2 in parallel_sizes(job_of().actor, "sp")
    assert parallel_sizes(job_of("worker.actor.model.model_path=Qwen/Qwen2.5-VL-7B-Instruct").actor, "sp") == []


def test_the_builds_before_0_3_1_have_the_faults_of_0_3_0():
    assert [FRAMEWORK.lineage(version)["easyr1"] for version in ("0.3.1.dev1", "0.3.1")] == ["0.3.0", "0.3.1"]


@pytest.mark.parametrize(("version", "refused"), [("0.3.3.dev0", False), ("0.3.2", True)])
def test_a_later_build_with_the_keys_of_0_3_2_has_the_file_logger(here, version, refused):
    job = job_of("worker.reward.reward_type=batch", version)
    assert (job.version, "file" not in FRAMEWORK.choices(job)["trainer.logger"]) == ("0.3.2", refused)


@pytest.mark.parametrize(("logger", "refused"), [("sheet", False), ("wandb", True)])
def test_a_checkout_has_its_own_loggers(here, logger, refused):
    trainer = "@dataclass\nclass Trainer:\n    logger: tuple[str] = ('console',)\n"
    write("verl/trainer/config.py", f"{trainer}@dataclass\nclass PPOConfig:\n    trainer: Trainer = Trainer()\n")
    write("verl/utils/logger/logger.py", "LOGGERS = {'console': Console, 'sheet': Sheet}\n")
    found = findings(write("run.sh", f"python3 -m verl.trainer.main trainer.logger=[{logger}]\n"))
    assert ("invalid-choice" in found) == refused


@pytest.mark.parametrize(
    ("added", "expected"),
    [
        ("data.hint_key=h algorithm.mock_data=m", ("note", "note", "warning")),
        ("data.train_batch_size=8 trainer.total_training_steps=9", ("warning", "error", "error")),
    ],
)
def test_a_fork_may_have_other_types_and_defaults(here, added, expected):
    arguments = f"data.train_files=[a,b] data.max_response_length=9000 worker.actor.dynamic_batching=true {added}"
    found = findings(write("run.sh", f"python3 -m verl.trainer.main {arguments}\n"))
    assert tuple(found[name]["severity"] for name in ("fork-key", "wrong-type", "batched-tokens")) == expected
