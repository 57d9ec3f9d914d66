"""Which version a job is reviewed at, and how sure that is."""

import sys
from pathlib import Path

import pytest

from rldoctor.errors import InputError
from rldoctor.evidence.case import Case, Context
from rldoctor.evidence.config.entry import Entry, Origin
from rldoctor.evidence.files import Files
from rldoctor.evidence.logs.summary import Log
from rldoctor.frameworks.base import Given
from rldoctor.frameworks.schema import checkout, store
from rldoctor.frameworks.schema.choose import find_releases
from tests.support.jobs import findings, reports, write

FORK = """from dataclasses import dataclass, field
@dataclass
class Data:
    rollout_batch_size: int = 64
    hints: bool = False
@dataclass
class PPOConfig:
    data: Data = field(default_factory=Data)
"""


def choose(name, keys=(), kind="yaml", log=None, config_file=None, **context):
    given = Given(tuple(Entry(key, 1, Origin(kind)) for key in keys))
    choice, schema_of = find_releases(
        name, Case("", Context(**context), config_file=config_file, log=log), Files(), given
    )
    return choice, schema_of(choice.candidates[-1])


def fork(folder, text=FORK):
    write(f"{folder}/verl/__init__.py", "raise SystemExit('imported')\n__version__ = '0.3.1'\n")
    write(f"{folder}/verl/trainer/config.py", text)


@pytest.mark.parametrize(
    ("name", "option", "candidates", "stated"),
    [
        ("trinity", "0.3.1", ("0.3.1",), True),
        ("trinity", "v0.3.1", ("0.3.1",), True),
        ("trinity", "0.4", ("0.4.0", "0.4.1"), True),
        ("trinity", "0.4.x", ("0.4.0", "0.4.1"), True),
        ("trinity", "0.4.7", ("0.4.1",), False),
        ("trinity", "0.4.0.post1", ("0.4.0",), False),
        ("trinity", "0.4.0+ours", ("0.4.0",), False),
        ("trinity", "0.5.0rc1", ("0.5.0",), False),
        ("trinity", "0.0.1", ("0.2.0",), False),
        ("trinity", "0.4.1.dev0", ("0.4.0", "0.4.1", "0.5.0"), False),
        ("easyr1", "0.3", ("0.3.0", "0.3.1", "0.3.2"), True),
        ("easyr1", "0.3.1.dev0", ("0.3.1.dev0",), False),
        ("areal", "2.1", ("2.1.0.dev0",), False),
    ],
)
def test_the_option(name, option, candidates, stated):
    choice, _ = choose(name, framework_version=option)
    assert (choice.candidates, choice.stated) == (candidates, stated)


def test_latest_is_stated_and_a_later_release_is_not():
    newest = store.versions("areal")[-1:]
    assert choose("areal", framework_version="latest")[0].stated
    choice, _ = choose("areal", framework_version="99.0.0")
    assert (choice.candidates, choice.stated, choice.label) == (newest, False, "99.0.0")
    assert "nearest" in choice.how


def test_an_option_that_is_no_version():
    with pytest.raises(InputError, match="'newest' is none of these"):
        choose("areal", framework_version="newest")


def test_keys_give_a_range_that_a_forks_key_does_not_move():
    keys = ["trainer.trainer_strategy", "algorithm.optimizer.lr"]
    choice, _ = choose("trinity", keys)
    assert (choice.candidates[0], choice.candidates[-1], choice.stated) == (
        "0.3.3",
        store.versions("trinity")[-1],
        False,
    )
    assert choose("trinity", [*keys, "trainer.ours"])[0] == choice


@pytest.mark.parametrize(("suffix", "newest"), [("", "0.1+20250126"), ("_per_gpu", "0.2.0.post2")])
def test_overall_micro_batches_date_an_early_verl_job_before_the_sizes_per_gpu(suffix, newest):
    names = ("actor.fsdp_config.grad_offload", "actor.ppo_micro_batch_size", f"ref.log_prob_micro_batch_size{suffix}")
    assert choose("verl", [f"actor_rollout_ref.{name}" for name in names], "argument")[0].candidates[-1] == newest


def test_a_printed_config_is_told_by_the_keys_that_it_lacks():
    keys = store.load_schema("mindspeed_rl", "2.2.0").defaults
    assert choose("mindspeed_rl", keys, "log")[0].candidates == ("2.2.0",)


def test_a_logs_version_may_be_a_forks():
    choice, _ = choose("trinity", log=Log(packages={"trinity": "0.3.2"}))
    assert (choice.candidates, choice.stated, choice.how) == (("0.3.2",), False, "shown by the log")


def test_a_config_inside_a_fork_has_the_forks_keys(here):
    fork("ours")
    path = write("ours/examples/a.yaml", "data: {rollout_batch_size: 8, hints: true, hintz: true}")
    found = findings(path)["unknown-key"]
    assert (found["severity"], set(found["keys"])) == ("error", {"data.hintz", "data.hints"})
    assert "checkout" in reports("review", path)[0]["framework"]["decided_by"]
    assert "hints" not in str(choose("easyr1", config_file=path, framework_version="latest")[1].defaults)


def test_source_must_be_a_checkout(here):
    fork("ours")
    assert choose("easyr1", source="ours")[1].defaults["data.rollout_batch_size"] == 64
    with pytest.raises(InputError, match="is no checkout of verl"):
        choose("verl", source="ours")


def test_a_copy_inside_the_projects_repository(here):
    fork("paper/EasyR1")
    assert not choose("easyr1", config_file="paper/a.yaml")[0].stated
    Path("paper/.git").mkdir()
    assert choose("easyr1", config_file="paper/a.yaml")[0].stated


def test_an_unreadable_checkout_falls_back_to_the_keys(here):
    fork("ours", "<<<<<<< HEAD\n")
    choice, _ = choose("easyr1", config_file="ours/a.yaml")
    assert not choice.stated
    assert "config.py:1: is not valid Python" in choice.how


def test_the_install_is_read_without_importing_it(here, monkeypatch):
    fork("site")
    monkeypatch.syspath_prepend(here / "site")
    choice, schema = choose("easyr1", config_file="a.yaml")
    assert choice.stated and "install" in choice.how and "data.hints" in schema.defaults
    assert "verl" not in sys.modules
    assert not choose("verl", config_file="a.yaml")[0].stated  # the package named verl is EasyR1's
    assert not choose("easyr1")[0].stated  # a log alone may be from any machine
    assert choose("easyr1", config_file="a.yaml", log=Log(packages={"easyr1": "0.3.2"}))[0].candidates == ("0.3.2",)


def test_the_cache_lasts_until_a_file_changes(here, monkeypatch):
    fork("ours")
    monkeypatch.setenv("XDG_CACHE_HOME", str(here / "cache"))
    first = checkout.read_schemas("easyr1", "ours")
    (saved,) = here.glob("cache/**/*.json")
    saved.write_text(saved.read_text().replace("hints", "saved"))
    checkout._readings.clear()
    assert "data.saved" in checkout.read_schemas("easyr1", "ours")[0].defaults
    saved.write_text("[1, 2")
    checkout._readings.clear()
    assert checkout.read_schemas("easyr1", "ours") == first
    fork("ours", FORK.replace("64", "128"))
    assert checkout.read_schemas("easyr1", "ours")[0].defaults["data.rollout_batch_size"] == 128


def test_a_dev_number_with_a_schema_yields_to_a_neighbour_that_has_the_keys():
    choice, schema = choose("easyr1", ["trainer.total_epochs"], framework_version="0.3.1.dev0")
    assert "trainer.total_epochs" in schema.defaults
    assert not choice.stated


def test_a_run_that_trained_makes_a_note_of_an_error_on_other_versions(here):
    words = "actor_rollout_ref.rollout.mode=sync actor_rollout_ref.rollout.name=vllm"
    path = write("run.sh", f"python3 -m verl.trainer.main_ppo {words}\n")
    log = write("train.log", "(main_task pid=7) step:1 - actor/grad_norm:0.2\n")
    assert findings(path)["rollout-sync-mode"]["severity"] == "warning"
    assert findings(path, "--log", log)["rollout-sync-mode"]["severity"] == "note"


def test_a_write_to_a_locked_config_is_not_called_a_read(here):
    frames = '  File "/w/main.py", line 1, in run\n  File "/v/omegaconf/dictconfig.py", line 310, in __setitem__\n'
    error = "omegaconf.errors.ConfigKeyError: Key 'mine' is not in struct\n    full_key: trainer.mine\n"
    log = write("train.log", f"Traceback (most recent call last):\n{frames}{error}")
    assert findings(log, "--framework", "verl")["required-key"]["title"].startswith("The code writes trainer.mine")


def test_a_fork_that_kept_the_first_number_is_reviewed_as_a_later_build():
    later = ["actor_rollout_ref.model.use_remove_padding", "actor_rollout_ref.actor.use_kl_loss"]
    choice, _ = choose("verl", later, framework_version="0.1")
    assert (choice.candidates, choice.stated) == (("0.1+20250126",), False)
    choice, _ = choose("verl", later[:1], framework_version="0.1")
    assert (choice.candidates, choice.stated) == (("0.1",), True)
