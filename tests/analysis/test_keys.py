"""Faults of keys and values, with OmegaConf and Hydra as the judges where they decide."""

from dataclasses import field, make_dataclass
from pathlib import Path

import pytest
import yaml
from hydra import compose, initialize_config_dir
from hydra.errors import ConfigCompositionException
from omegaconf import OmegaConf
from omegaconf.errors import OmegaConfBaseException

from rldoctor.analysis import keys
from rldoctor.engine.review import read_cases
from rldoctor.evidence.case import Context
from rldoctor.frameworks.build import build_job
from tests.support.jobs import SCRIPT, base_text, findings, run, write

LATEST = ("--framework-version", "latest")
TRACEBACK = "Traceback (most recent call last):\n"
ACTOR, ROLLOUT = "actor_rollout_ref.actor", "actor_rollout_ref.rollout"


def job_of(path, version="latest"):
    cases, files = read_cases(path, Context(framework_version=version))
    return build_job(cases[0], files)


def script(*overrides, entry="verl.trainer.main_ppo"):
    text = SCRIPT.replace(":-3", ":-2").replace('"$@"', " ".join(overrides))
    return write("run.sh", text.replace("verl.trainer.main_ppo", entry))


def config(name, settings):
    tree = OmegaConf.create(base_text(f"{name}.yaml"))
    for key, value in settings.items():
        OmegaConf.update(tree, key, value, merge=False)
    return write("config.yaml", OmegaConf.to_yaml(tree))


@pytest.mark.parametrize("value", [8, 8.0, "8", "1e3", "x", True, "yes", None, [1], ["a"], ""], ids=repr)
def test_types_are_judged_as_omegaconf_does(here, value):
    fields = {
        "trainer.nnodes": int,
        "algorithm.gamma": float,
        "data.shuffle": bool,
        "data.prompt_key": str,
        "trainer.max_steps": int | None,
        "trainer.logger": list[str],
    }
    rejected = set()
    for key, annotation in fields.items():
        try:
            OmegaConf.merge(OmegaConf.structured(make_dataclass("C", [("a", annotation, field())])), {"a": value})
        except (OmegaConfBaseException, TypeError):
            rejected.add(key)
    problems = keys.wrong_types(job_of(config("easyr1", dict.fromkeys(fields, value))))
    assert {problem.key for problem in problems if problem.severity == "error"} == rejected


@pytest.mark.parametrize(
    "overrides",
    [
        "seed=2",
        "+seed=2",
        "++seed=2",
        "total_train_steps=5",
        "+total_train_steps=5",
        "+total_train_steps=5 total_train_steps=6",
        "+total_train_steps=5 +total_train_steps=6",
        "~seed +seed=2",
        "+rollout.queue_size=8",
        "+gconfig.stop=[a]",
        "gconfig=null",
        "actor.scheduling_spec.0.mem=8",
    ],
)
def test_signs_are_judged_as_hydra_does(here, overrides):
    written = {"seed": 1, "rollout.queue_size": None, "gconfig.stop": ["b"], "actor.scheduling_spec": [{"mem": 4}]}
    tree = yaml.safe_load(Path(config("areal", written)).read_text())
    tree.pop("total_train_steps", None)
    write("config.yaml", yaml.safe_dump(tree))
    try:
        with initialize_config_dir(str(here), version_base=None):
            refused = not compose("config", overrides.split())
    except ConfigCompositionException:
        refused = True
    job = job_of(write("run.sh", f"python3 train.py --config config.yaml {overrides.replace('~seed', repr('~seed'))}"))
    assert bool(keys.missing_plus(job) or keys.needless_plus(job)) == refused


@pytest.mark.parametrize(
    ("name", "written", "meant"),
    [
        ("easyr1", "worker.rollout.Temperature", "worker.rollout.temperature"),
        ("easyr1", "worker.rolout.top_p", "worker.rollout.top_p"),
        ("easyr1", "worker.critic.lr", "worker.critic.optim.lr"),
        ("easyr1", "worker.rollout.tp_size", "worker.rollout.tensor_parallel_size"),
        ("easyr1", "worker.actor.optim.learning_rate", "worker.actor.optim.lr"),
        ("easyr1", "data.train_batch_size", "data.rollout_batch_size"),
        ("easyr1", "trainer.total_episodes", "trainer.total_epochs"),
        ("areal", "total_train_epoch", "total_train_epochs"),
        ("trinity", "buffer.repeat_times", "algorithm.repeat_times"),
        ("mindspeed_rl", "generate_config.temperature", "generate_config.sampling_config.temperature"),
    ],
)
def test_what_was_meant(here, name, written, meant):
    (problem,) = keys.rejected_keys(job_of(config(name, {written: 1})))
    assert (problem.severity, problem.keys) == ("error", (written, meant))


def test_a_key_of_a_later_version_names_the_versions(here):
    (problem,) = keys.rejected_keys(job_of(config("trinity", {"trainer.param_offload": True}), "0.5.2"))
    assert problem.detail.startswith("The key exists in 0.6.0")


def test_a_wrong_section_is_one_finding_and_one_fix(here):
    path = write("config.yaml", base_text("easyr1.yaml").replace("  rollout:", "  rollouts:"))
    assert len(keys.rejected_keys(job_of(path))) == 1
    run("fix", path, "--yes", *LATEST)
    assert yaml.safe_load(Path(path).read_text()) == yaml.safe_load(base_text("easyr1.yaml"))


def test_faults_inside_list_items_are_mended_there(here):
    key = "buffer.explorer_input.eval_tasksets"
    path = config(
        "trinity", {key: [{"name": "a", "path": "b", "splt": "test", "prompt_key": "q", "repeat_times": "two"}]}
    )
    assert run("fix", path, "--yes", *LATEST).exit_code == 0
    (item,) = OmegaConf.select(OmegaConf.load(path), key)
    assert item == {"name": "a", "path": "b", "split": "test", "format": {"prompt_key": "q"}, "repeat_times": 2}


def test_a_float_for_a_whole_number_is_mended(here):
    path = config("easyr1", {"trainer.max_steps": 1e3})
    run("fix", path, "--yes", *LATEST)
    assert "max_steps: 1000\n" in Path(path).read_text()


@pytest.mark.parametrize(
    ("options", "severity"),
    [((), "warning"), (("--framework-version", "0.6.7"), "warning"), (("--framework-version", "0.6"), "error")],
)
def test_an_unknown_key_is_an_error_only_at_a_stated_version(here, options, severity):
    assert findings(script("trainer.total_epoch=2"), *options)["unknown-key"]["severity"] == severity


def test_a_forks_keys_are_one_note_that_fix_leaves_alone(here):
    path = script("max_turns=2", "data.max_obs_length=500", f"{ROLLOUT}.n_agent=5", "algorithm.adv_estimator=gigpo")
    before, found = Path(path).read_text(), findings(path)
    assert (found["fork-key"]["severity"], len(found["fork-key"]["keys"])) == ("note", 3)
    assert "invalid-choice" not in found
    assert "error" not in {finding["severity"] for finding in found.values()}
    run("fix", path, "--yes")
    assert Path(path).read_text() == before


def test_a_forks_own_section_holds_no_misplaced_key(here):
    own = ("env.seed=0", "data.max_obs_length=500", f"{ROLLOUT}.n_agent=5")
    assert "unknown-key" not in findings(script(*own, "env.resources_per_worker.num_cpus=1"))
    assert "unknown-key" in findings(script(*own, "data.total_epochs=2"))


def test_a_recipe_that_is_not_here_may_have_any_key(here):
    found = findings(script("prime.beta=1", "+trainer.extra=1", entry="recipe.ours.main"), *LATEST)
    assert {name: found[name]["severity"] for name in found if "key" in name} == {"fork-key": "note"}


def test_an_absent_roles_values_are_not_errors(here):
    found = findings(script("critic.ppo_epochs=many", "critic.optim.lr_scheduler_type=linear"), *LATEST)
    assert found["wrong-type"]["severity"] == "warning"
    assert "invalid-choice" not in found


def test_megatron_keys_select_megatron(here):
    path = script(f"{ACTOR}.megatron.tensor_model_parallel_size=2")
    run("fix", path, "--yes", "--unsafe", *LATEST)
    assert "model_engine=megatron" in Path(path).read_text()


def test_a_log_makes_a_forks_key_an_error(here):
    log = write("train.log", "Could not override 'trainer.colour'.\nTo append to your config use +trainer.colour=red\n")
    found = findings(script("trainer.colour=red"), "--log", log)["unknown-key"]
    assert (found["severity"], found["keys"]) == ("error", ["trainer.colour"])


def test_a_log_overrules_the_version_that_the_keys_suggest(here):
    old = "critic.model.fsdp_config.param_offload"
    found = findings(script(f"{old}=True"), "--log", write("train.log", f"Could not override '{old}'.\n"))
    assert found["unknown-key"]["keys"] == [old, "critic.fsdp.param_offload"]


@pytest.mark.parametrize(
    ("framework", "message", "playbook", "key"),
    [
        (
            "verl",
            "TypeError: RolloutConfig.__init__() got an unexpected keyword argument 'enforce_eagre'",
            "unknown-key",
            f"{ROLLOUT}.enforce_eager",
        ),
        (
            "trinity",
            "ValueError: Invalid configuration: Key 'engine_nums' not in 'InferenceModelConfig'\n"
            "    full_key: explorer.rollout_model.engine_nums",
            "unknown-key",
            "explorer.rollout_model.engine_num",
        ),
        (
            "mindspeed_rl",
            "ValueError: The key: num_gpus is missing, causing the setup to fail. Please check.",
            "unknown-key",
            "rl_config.actor_resource.num_npus",
        ),
        (
            "areal",
            "ValueError: Found removed config key(s) {'behave_imp_weight_cap'} under 'actor'. Config keys",
            "unknown-key",
            "actor.rejection_sampling.upper",
        ),
        (
            "openrlhf",
            "train_ppo_ray.py: error: unrecognized arguments: --vllm_enable_sleeep",
            "unknown-key",
            "vllm_enable_sleep",
        ),
        (
            "openrlhf",
            "train_ppo_ray.py: error: argument --kl_estimator: invalid choice: 'k4' (choose from 'k1', 'k2', 'k3')",
            "invalid-choice",
            "kl_estimator",
        ),
        (
            "verl",
            "omegaconf.errors.ConfigAttributeError: Key 'balance_batch' is not in struct\n"
            "    full_key: trainer.balance_batch",
            "required-key",
            "trainer.balance_batch",
        ),
        ("verl", "Ambiguous value for argument 'trainer.logger=console,wandb'", "malformed-override", "trainer.logger"),
    ],
)
def test_a_log_alone(here, framework, message, playbook, key):
    log = write("train.log", f"{TRACEBACK if 'Error' in message else ''}{message}\n")
    assert key in findings(log, "--framework", framework)[playbook]["keys"]


def test_a_librarys_own_argument_is_not_blamed_on_the_config(here):
    log = write("train.log", f"{TRACEBACK}TypeError: EngineArgs.__init__() got an unexpected keyword argument 'seed'\n")
    assert "unknown-key" not in findings(script(), "--log", log)
    log = write("train.log", Path(log).read_text().replace("seed", "turbo"))
    assert "unknown-key" in findings(script(f"+{ROLLOUT}.engine_kwargs.vllm.turbo=1"), "--log", log)


def test_a_refused_plus_is_dropped_although_older_versions_need_it(here):
    path = script("+trainer.val_before_train=False")
    log = write("train.log", "Could not append to config. An item is already at 'trainer.val_before_train'.\n")
    run("fix", path, "--yes", "--log", log)
    assert " trainer.val_before_train=False" in Path(path).read_text()


def test_mindspeed_takes_a_mapping_where_the_default_is_none(here):
    path = config("mindspeed_rl", {"rl_config.integrated_mode_config": {"ref_model_load_path": "./ref"}})
    assert keys.rejected_keys(job_of(path)) == []
