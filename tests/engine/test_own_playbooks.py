import re
from pathlib import Path

import pytest

from tests.support.jobs import ENGINE_TP, SCRIPT, findings, reports, run, write

DOCUMENTED = re.search(r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/playbooks.md").read_text(), re.S)[1]
pytestmark = pytest.mark.usefixtures("here")


def review(playbook, *options):
    write("own/rule.yaml", playbook)
    script = write("run.sh", SCRIPT.replace(":-3", ":-4"))
    return script, "--playbooks", str(Path("own").resolve()), "--framework-version", "latest", *options


def test_the_documented_playbook_runs_and_passes_its_examples():
    arguments = review(DOCUMENTED, "--set", "trainer.nnodes=4", "--set", "trainer.n_gpus_per_node=2")
    assert findings(*arguments)["rollout-too-wide"]["fixes"][0]["changes"] == [{"key": ENGINE_TP, "old": 4, "new": 2}]
    assert run("check-playbooks", arguments[2]).stdout == "1 playbook checked, 0 failed.\n"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("when: rollout.tp", "when: rollout.tpp", "did you mean 'tp'"),
        ("when: rollout.tp", "when: open('x') or rollout.tp", "unknown name 'open'"),
        ("when: rollout.tp", "when: job.__class__ or rollout.tp", "is private"),
        ("when: rollout.tp", "when: layout.os or rollout.tp", "unknown name 'layout.os'"),
        ("tp > cluster", "tp >> > cluster", "not a valid expression"),
        ("safety: safe", "safty: safe", "safty"),
        ("easyr1:", "easyr2:", "unknown framework"),
        ("rollout-too-wide", "engine-gpus", "is taken"),
    ],
)
def test_a_mistake_is_named_with_its_file(old, new, message):
    result = run("review", *review(DOCUMENTED.replace(old, new)))
    assert result.exit_code == 2
    assert "rule.yaml" in result.stderr
    assert message in result.stderr


def test_an_unknown_value_leaves_it_unchecked():
    (report,) = reports(
        "review", *review(DOCUMENTED.replace("tp > cluster.gpus_per_node", "tp > hardware.gpus_per_node"))
    )
    assert {"playbook": "rollout-too-wide", "needs": "the cluster's shape: pass --cluster"} in report["unchecked"]


@pytest.mark.parametrize(
    "edit",
    ["{rollout.tp: 3}", "{rollout.tp: 4, batch.prompts: 256}", "{rollout.tp: 2, cfg.trainer.invented: 1}"],
    ids=["breaks another check", "does not clear", "invents a key"],
)
def test_a_fix_that_fails_the_check_is_not_offered(edit):
    playbook = DOCUMENTED.replace("tp > cluster.gpus_per_node", "tp > 3").replace(
        "{rollout.tp: cluster.gpus_per_node}", edit
    )
    assert findings(*review(playbook))["rollout-too-wide"]["fixes"] == []


def test_the_cause_of_a_cause_comes_first_even_in_a_ring():
    for name, cause, priority in (("effect", "link", 99), ("link", "origin", 0), ("origin", "effect", 0)):
        write(
            f"own/{name}.yaml",
            DOCUMENTED.replace("rollout-too-wide", f"{name}\nfollows: [{cause}]\npriority: {priority}"),
        )
    found = findings(*review(DOCUMENTED, "--set", "trainer.nnodes=4", "--set", "trainer.n_gpus_per_node=2"))
    assert [name for name in found if name in ("effect", "link", "origin")] == ["origin", "link", "effect"]


def test_one_file_can_be_checked():
    write("own/other.yaml", DOCUMENTED.replace("rollout-too-wide", "other"))
    assert run("check-playbooks", write("own/rule.yaml", DOCUMENTED)).stdout == "1 playbook checked, 0 failed.\n"
