"""What a log without its script says of the version, and of the faults that its config predicts."""

import pprint

import pytest

from rldoctor.engine.review import review
from rldoctor.evidence.case import Context
from rldoctor.frameworks.schema.store import history
from tests.support.jobs import write


def diagnosed(text):
    return review(write("train.log", text), Context(framework="verl"), ())[0]


def dump(version, **changes):
    tree = {}
    for key, value in (history("verl")[version].defaults | changes).items():
        *sections, name = key.split(".")
        branch = tree
        for section in sections:
            branch = branch.setdefault(section, {})
        branch.setdefault(name, value)
    return pprint.pformat(tree) + "\n"


def test_a_fork_that_took_a_few_later_keys_is_dated_by_the_keys_that_it_lacks(here):
    later = {"actor_rollout_ref.rollout.mode": "sync", "actor_rollout_ref.rollout.agent.num_workers": 8}
    assert diagnosed(dump("0.2", **later)).job.version.startswith("0.2")


def test_a_long_list_of_overrides_is_not_taken_for_the_whole_config(here):
    schemas = history("verl")
    common = [key for key in schemas["0.4.0"].defaults if key in schemas["0.5.0"].defaults][:90]
    overrides = [f"{key}=1" for key in common]
    assert "0.5.0" in diagnosed(f"Error executing job with overrides: {overrides}\n").job.choice.candidates


def test_main_task_dates_a_traceback(here):
    frame = '  File "/w/verl/trainer/main_ppo.py", line 9, in main_task'
    assert diagnosed(f"Traceback (most recent call last):\n{frame}\nLookupError: 7\n").job.version.startswith("0.2")


@pytest.mark.parametrize(("resume", "has_error"), [("", False), ("Setting global step to 3\n", True)])
def test_a_bar_that_has_moved_disproves_a_predicted_failure(here, resume, has_error):
    config = dump("0.4.0", **{"data.train_batch_size": 8, "actor_rollout_ref.actor.ppo_mini_batch_size": 64})
    findings = diagnosed(f"{config}{resume}Training Progress: 3%|#| 3/100 [00:01<00:09]\n").report.findings
    assert any(finding.severity == "error" for finding in findings) == has_error


@pytest.mark.parametrize(("entry", "fires"), [("verl.trainer.main_ppo", True), ("recipe.dapo.main_dapo", False)])
def test_the_entry_that_the_log_shows_counts_as_a_script_s_does(here, entry, fires):
    report = diagnosed(f"+ python3 -m {entry}\n" + dump("0.5.0", **{"reward_model.reward_manager": "dapo"})).report
    assert ("dapo-manager-without-buffer" in [finding.playbook for finding in report.findings]) == fires


def test_hydra_names_the_section_and_the_constructor_the_key(here):
    log = """Traceback (most recent call last):
  File "/w/main.py", line 9, in <module>
hydra.errors.InstantiationException: Error in call to target 'verl.workers.config.rollout.SamplingConfig':
TypeError("SamplingConfig.__init__() got an unexpected keyword argument 'max_tokens'")
full_key: actor_rollout_ref.rollout.val_kwargs
"""
    assert diagnosed(log).report.findings[0].keys[0] == "actor_rollout_ref.rollout.val_kwargs.max_tokens"
    assert "out of order" in diagnosed(log.partition("TypeError")[0] + "Odd(out of order)\n").report.findings[0].title
