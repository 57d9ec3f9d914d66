import pytest

from rldoctor.engine.review import read_cases
from rldoctor.errors import InputError, NotApplicable, Unknown
from rldoctor.evidence.case import Context
from rldoctor.evidence.files import Files
from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.build import build_job
from rldoctor.frameworks.schema.readers import verl as reader
from rldoctor.frameworks.schema.store import history, versions
from rldoctor.frameworks.verl.trees import ACTOR, REF, ROLLOUT
from rldoctor.frameworks.verl.vocabulary import RENAMES
from tests.support.jobs import base_text, findings, run, write

pytestmark = pytest.mark.usefixtures("here")
CUSTOM = """hydra:
  searchpath: [file://verl/trainer/config]
defaults: [ppo_megatron_trainer, _self_]
data:
  train_batch_size: 96
game: {turns: 3}
"""


def job_at(path, version="latest"):
    cases, files = read_cases(path, Context(framework_version=version))
    return build_job(cases[0], files)


def job_of(*overrides, version="latest", base="verl.sh"):
    return job_at(write("run.sh", base_text(base).replace('"$@"', " ".join(overrides))), version)


def command(text, version="latest"):
    return job_at(write("scripts/run.sh", f"python3 {text} {ROLLOUT}.name=vllm\n"), version)


@pytest.mark.parametrize("version", [each for each in versions("verl") if not each.startswith("0.1") or "10" in each])
def test_the_same_script_means_the_same_in_every_release(version):
    job = job_of(version=version)
    sizes = (job.cluster.gpus, job.batch.samples, job.actor.mini_batch, job.actor.update.micro_batch)
    assert (*sizes, job.lengths.total, job.ref.forward.micro_batch) == (8, 2048, 512, 4, 3072, 8)
    assert [role.name for role in job.trainers] == ["actor", "ref"]


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("-m verl.trainer.main_ppo", ""),
        ("verl/trainer/main_ppo.py model_engine=veomni", "veomni"),
        ("-m verl.trainer.main_ppo --config-path=config --config-name ppo_megatron_trainer.yaml", "megatron"),
        ("-m recipe.dapo.main_dapo -cn dapo_megatron_trainer", "dapo-megatron"),
        ("-m verl.experimental.fully_async_policy.fully_async_main model_engine=megatron", "fully_async-megatron"),
        ("-m verl_speco.main --config-name=speco_veomni_trainer", "veomni"),
    ],
)
def test_the_command_selects_the_tree(text, variant):
    job = command(text)
    assert (job.schema.variant, job.given.incomplete) == (variant, None)


def test_a_custom_config_is_found_although_the_script_expects_another_working_directory():
    write("examples/config/game.yaml", CUSTOM)
    job = command("-m verl.trainer.main_ppo --config-path=/srv/verl/examples/config --config-name=game game.turns=5")
    assert (job.schema.variant, job.batch.prompts, job.settings.get("game.turns")) == ("megatron", 96, 5)
    assert (job.settings.origin("data.train_batch_size").line, job.given.config_file) == (
        5,
        "examples/config/game.yaml",
    )
    assert job.framework.spell(job, "game.turns", 1) == ("game.turns=1",)


def test_a_missing_config_leaves_defaults_unknown():
    job = command("-m verl.trainer.main_ppo --config-name=game data.max_prompt_length=64")
    assert job.lengths.prompt == 64
    with pytest.raises(Unknown, match=r"game\.yaml"):
        job.batch.prompts  # noqa: B018


def test_an_entry_of_the_users_own_is_followed_to_its_config():
    write("game/conf/play.yaml", CUSTOM)
    write("game/main.py", "@hydra.main(\n    'conf', config_name='play', version_base=None\n)\ndef main(config): ...\n")
    job = command("-m game.main")
    assert (job.batch.prompts, job.settings.origin("data.train_batch_size").kind) == (96, "default")


def test_keys_of_an_entry_that_is_not_here_are_no_errors():
    write("run.sh", base_text("verl.sh").replace("verl.trainer.main_ppo", "game.main game.turns=3"))
    assert "error" not in {each["severity"] for each in findings("run.sh", "--framework-version", "latest").values()}


@pytest.mark.parametrize("entry", ["fsdp_sft_trainer", "main_generation"])
def test_other_jobs_are_refused(entry):
    with pytest.raises(InputError, match="RL training jobs only"):
        command(f"-m verl.trainer.{entry}")


def test_what_hydra_saved_of_a_run_is_read():
    write("outputs/.hydra/overrides.yaml", f"- data.train_batch_size=32\n- {ROLLOUT}.n=4\n")
    write("outputs/.hydra/hydra.yaml", "hydra:\n  job:\n    config_name: ppo_megatron_trainer\n")
    job = job_at("outputs/.hydra/overrides.yaml")
    assert (job.schema.variant, job.batch.samples, job.settings.origin(f"{ROLLOUT}.n").line) == ("megatron", 128, 2)


def test_only_megatrons_ref_has_an_offload_switch():
    fsdp = job_of(f"{REF}.fsdp_config.param_offload=False")
    assert fsdp.ref.offload_params
    with pytest.raises(NotApplicable):
        fsdp.ref.change("offload_params", True)
    offloaded = ("--config-name=ppo_megatron_trainer", f"{ACTOR}.megatron.param_offload=True")
    old, new = (job_of(*offloaded, version=version) for version in ("0.6.1", "0.7.0"))
    assert (old.ref.offload_params, new.ref.offload_params) == (False, True)
    assert old.ref.change("offload_params", True) == [Change(f"{REF}.megatron.param_offload", True)]


def test_early_forks_count_micro_batches_in_prompts_over_all_gpus():
    job = command(f"-m verl.trainer.main_ppo {ACTOR}.ppo_micro_batch_size=16 {ROLLOUT}.n=5", "0.1+20250126")
    assert job.actor.update.micro_batch == 10
    assert job.actor.update.change("micro_batch", 5) == [Change(f"{ACTOR}.ppo_micro_batch_size", 8)]


def test_an_agent_fork_takes_its_group_size_in_its_own_key():
    job = job_of(f"{ROLLOUT}.n=2", f"{ROLLOUT}.n_agent=3", version="0.2")
    assert job.batch.samples_per_prompt == 6
    assert job.batch.change("samples_per_prompt", 8) == [Change(f"{ROLLOUT}.n_agent", 8), Change(f"{ROLLOUT}.n", 1)]


def test_the_log_gives_the_values_that_the_script_leaves_to_its_environment():
    path = write("run.sh", base_text("verl.sh").replace('"$@"', f"{ROLLOUT}.tensor_model_parallel_size=$TP"))
    log = write("train.log", f"Error executing job with overrides: ['{ROLLOUT}.tensor_model_parallel_size=3']\n")
    assert "engine-gpus" not in findings(path)
    assert "engine-gpus" in findings(path, "--log", log)


def test_a_pass_takes_only_the_size_that_it_reads():
    job = job_of(base="verl-dynamic.sh")
    assert (job.ref.forward.token_budget, job.ref.forward.micro_batch) == (16384, None)
    with pytest.raises(NotApplicable):
        job.actor.update.change("micro_batch", 1)


def test_a_lora_actor_is_its_own_ref():
    job = job_of("actor_rollout_ref.model.lora_rank=8", f"{ROLLOUT}.log_prob_micro_batch_size_per_gpu=2")
    assert (job.ref.own_weights, job.ref.forward.micro_batch, job.rollout.sleep_level) == (False, 2, 1)


def test_separate_pools_add_up():
    job = job_of("async_training.require_batches=2", base="verl-async.sh")
    assert (job.cluster.gpus, job.actor.gpus, job.rollout.gpus, job.batch.prompts) == (8, 4, 4, 64)
    assert job.rollout.pool != job.actor.pool and not job.rollout.sleeps


@pytest.mark.parametrize(("version", "length"), [("0.6.1", 4096), ("0.7.0", 32768), ("0.8.0", 4096)])
def test_the_engines_context_follows_the_release(version, length):
    assert job_of(f"{ROLLOUT}.max_model_len=4096", version=version).rollout.context_length == length


def test_every_new_name_exists_in_some_release():
    keys = {f"{key}." for tree in ("", "megatron") for each in history("verl", tree).values() for key in each.defaults}
    assert [new for new in RENAMES.values() if new and not any(key.startswith(f"{new}.") for key in keys)] == []


def test_a_fork_is_read_with_its_own_keys_classes_and_estimators():
    config = (
        "actor_rollout_ref:\n  rollout:\n    _target_: verl.rollout.Config\n    n: 2\nalgorithm: {adv_estimator: gae}\n"
    )
    write("fork/verl/trainer/config/ppo_trainer.yaml", config)
    write("fork/verl/rollout.py", "@dataclass\nclass Config:\n    n: int = 1\n    turns: int = 4\n")
    write("fork/verl/trainer/ppo/core_algos.py", 'class Estimator(Enum):\n    GAE = "gae"\n    MINE = "mine"\n')
    (schema,) = reader.read("fork", Files())
    assert (schema.defaults[f"{ROLLOUT}.n"], schema.undeclared) == (2, {f"{ROLLOUT}.turns"})
    assert (schema.closed_sections, schema.documented_choices) == (
        {ROLLOUT},
        {"algorithm.adv_estimator": ("gae", "mine")},
    )


def test_a_checkpoint_of_another_gpu_count_is_found_on_request():
    write("saved/latest_checkpointed_iteration.txt", "20\n")
    write("saved/global_step_20/actor/model_world_size_4_rank_0.pt", "")
    job_of("trainer.default_local_dir=saved")
    assert "resume-gpu-count" in findings("run.sh", "--check-paths", "--framework-version", "latest")


def test_specos_own_queue_is_turned_off_and_verls_is_left(here):
    text = base_text("speco.sh").replace(
        '"$@"', "$DRAFTER.training.transfer_queue.enable=True transfer_queue.enable=True"
    )
    run("fix", write("run.sh", text), "--yes")
    assert (here / "run.sh").read_text() == text.replace(
        "training.transfer_queue.enable=True", "training.transfer_queue.enable=False"
    )
