"""Scripts of verl's forks, in their checkouts and alone."""

import pytest
from omegaconf import OmegaConf

from rldoctor.errors import InputError
from rldoctor.evidence.files import Files
from rldoctor.frameworks.schema.readers import verl as reader
from rldoctor.frameworks.schema.store import history
from tests.support.jobs import SCRIPT, findings, reports, write

ACTOR, ROLLOUT = "actor_rollout_ref.actor", "actor_rollout_ref.rollout"
TRAINER = "verl/trainer/config/ppo_trainer.yaml"
OWN_KEYS = ("env.env_name=shop", "env.history_length=2", "algorithm.step_weight=1")

pytestmark = pytest.mark.usefixtures("here")


def script(*overrides, entry="verl.trainer.main_ppo", without="no line"):
    lines = [line for line in SCRIPT.splitlines(keepends=True) if without not in line]
    text = "".join(lines).replace(":-3", ":-2").replace('"$@"', " ".join(overrides))
    return write("run.sh", text.replace("verl.trainer.main_ppo", entry))


def test_estimators_and_losses_that_a_fork_does_not_register_are_read():
    write(f"fork/{TRAINER}", f"algorithm: {{adv_estimator: gae}}\n{ACTOR}.policy_loss.loss_mode: vanilla\n")
    write("fork/verl/trainer/ppo/ray_trainer.py", "class E(Enum):\n    MyPO = 'mypo'\nif loss_mode != 'mine': pass\n")
    (schema,) = reader.read("fork", Files())
    assert list(schema.documented_choices.values()) == [("mypo",), ("mine",)]


def test_a_checkout_without_a_group_of_its_defaults_is_no_schema():
    write(f"fork/{TRAINER}", "defaults:\n  - data@data: legacy_data\n  - _self_\ntrainer: {nnodes: 1}\n")
    with pytest.raises(InputError, match=r"legacy_data\.yaml in its defaults"):
        reader.read("fork", Files())
    write("fork/verl/trainer/config/data/legacy_data.yaml", "train_files: a.parquet\n")
    assert "data.train_files" in reader.read("fork", Files())[0].defaults


def test_an_entry_whose_name_only_holds_sft_is_reviewed():
    assert "group-of-one" in findings(script(f"{ROLLOUT}.n=1", entry="recipe.osft.main_osft"))


def test_a_fork_may_repeat_prompts_by_its_own_key():
    assert "group-of-one" in findings(script(f"{ROLLOUT}.n=1"))
    assert "group-of-one" not in findings(script(f"{ROLLOUT}.n=1", "agent_grpo.n=8"))


def test_one_path_that_hydra_cannot_parse_is_not_called_a_list():
    title = findings(script("data.train_files=~/train.parquet"))["malformed-override"]["title"]
    assert title == "Hydra cannot parse the value of data.train_files without quotes"


@pytest.mark.parametrize(
    ("playbook", "overrides", "without", "severity"),
    [
        ("required-key", [], "rollout.name", "error"),
        ("reward-keys-unread", ["custom_reward_function.path=r.py"], "no line", "warning"),
    ],
)
def test_an_old_way_of_writing_is_a_warning_until_the_version_is_known(playbook, overrides, without, severity):
    path = script(*overrides, without=without)
    assert findings(path)[playbook]["severity"] == "warning"
    assert findings(path, "--framework-version", "latest")[playbook]["severity"] == severity


def test_a_plain_word_in_another_section_is_no_successor():
    path = script("algorithm.filter_groups.enable=True")
    assert "reward_model.enable" not in findings(path, "--framework-version", "0.2")["unknown-key"]["title"]


def test_a_default_that_a_recipe_repeats_was_not_written_by_the_user():
    write("mine/main.py", "@hydra.main(config_path='.', config_name='mine')\ndef main(config): pass\n")
    write("mine/mine.yaml", "defaults: [ppo_trainer, _self_]\ndata: {image_key: images}\n")
    cut = ("data.truncation=left", "data.filter_overlong_prompts=False")
    version = ("--framework-version", "0.5.0")
    assert "image-tokens" not in findings(script(*cut, entry="mine.main"), *version)
    assert "image-tokens" in findings(script(*cut, "data.image_key=images", entry="mine.main"), *version)


@pytest.mark.parametrize(("default", "fires"), [("dummy", True), ("dummy_dtensor", False)])
def test_a_build_whose_default_is_an_old_load_format_knows_it(default, fires):
    tree = OmegaConf.create()
    for key, value in (history("verl")["0.6.0"].defaults | {f"{ROLLOUT}.load_format": default}).items():
        OmegaConf.update(tree, key, value)
    write(TRAINER, OmegaConf.to_yaml(tree))
    path = script(f"{ROLLOUT}.mode=async", f"{ROLLOUT}.load_format=dummy_dtensor")
    assert ("load-format-unknown" in findings(path)) == fires


def versions(path, *options):
    return reports("review", path, *options)[0]["framework"]["version"].split(" to ")


def test_a_fork_is_dated_near_the_oldest_version_that_fits():
    since = "algorithm.use_kl_in_reward=False"
    assert versions(script(since))[-1] == list(history("verl"))[-1]
    assert versions(script(since, *OWN_KEYS)) == ["0.4.0", "0.6.0"]
    assert versions(script(since, *OWN_KEYS, "algorithm.filter_groups.enable=True")) == ["0.4.0", "0.6.0"]
    graphs = (f"{ROLLOUT}.enforce_eager=False", f"{ROLLOUT}.free_cache_engine=False")
    assert versions(script(since, *OWN_KEYS, *graphs)) == ["0.4.0", "0.4.1"]


def test_a_log_keeps_every_version_of_a_fork_open():
    log = write("train.log", "Traceback (most recent call last):\nKeyError: 'prompt'\n")
    assert versions(script(*OWN_KEYS), "--log", log)[-1] == list(history("verl"))[-1]


def test_a_key_of_another_release_in_a_fork_is_a_note():
    newer, version = f"{ACTOR}.clip_ratio_high=0.28", ("--framework-version", "0.2")
    assert findings(script(newer), *version)["unknown-key"]["severity"] == "error"
    assert findings(script(newer, *OWN_KEYS, "data.hints=1"), *version)["unknown-key"]["severity"] == "note"


def test_a_key_in_a_forks_own_section_is_not_misplaced():
    assert "ignored-key" in findings(script("+memory.top_k=4"))
    assert "ignored-key" not in findings(script("+memory.top_k=4", "+memory.skills_file=a.json"))
