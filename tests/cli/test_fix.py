import subprocess
from pathlib import Path

import pytest

from rldoctor.cli import fix as fix_command
from tests.support.jobs import CONFIG, SCRIPT, base_text, run, write

pytestmark = pytest.mark.usefixtures("here")
FORMS = [("run.sh", SCRIPT, ":-3", ":-2"), ("my jobs/c.yaml", CONFIG, "size: 3", "size: 2")]


@pytest.mark.parametrize(("name", "text", "old", "new"), FORMS, ids=["script", "yaml"])
@pytest.mark.parametrize(
    "saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n").rstrip()], ids=["clean", "windows"]
)
def test_yes_the_patch_and_undo_agree(name, text, old, new, saved):
    path, fixed = Path(write(name, saved(text))), saved(text).replace(old, new).encode()
    patch = run("fix", name, "--diff").stdout_bytes
    assert path.read_bytes() == saved(text).encode()
    assert run("fix", name, "--yes").exit_code == 0
    assert path.read_bytes() == fixed
    assert run("undo", name).exit_code == 0
    assert path.read_bytes() == saved(text).encode()
    subprocess.run(["git", "apply", "--whitespace=nowarn"], input=patch, check=True)
    assert path.read_bytes() == fixed


def test_a_fix_that_changes_training_needs_unsafe():
    write("c.yaml", CONFIG.replace("size: 3", "size: 2").replace("global_batch_size: 64", "global_batch_size: 256"))
    result = run("fix", "c.yaml", "--yes")
    assert result.exit_code == 1
    assert "--unsafe" in result.stdout
    assert run("fix", "c.yaml", "--yes", "--unsafe").exit_code == 0
    assert "global_batch_size: 128" in Path("c.yaml").read_text()


@pytest.mark.parametrize(
    "message",
    [
        "_pickle.UnpicklingError: Weights only load failed. This file can still be loaded",
        "ValueError: The memory capacity is unbalanced. Some GPUs may be occupied by other processes.",
    ],
)
def test_yes_turns_no_check_off(message):
    script = SCRIPT.replace(":-3", ":-2")
    result = run("fix", write("run.sh", script), "--log", write("job.log", f"{message}\n"), "--yes")
    assert "Left: the edit " in result.stdout
    assert Path("run.sh").read_text() == script


def test_only_limits_the_fixes():
    write("c.yaml", CONFIG.replace("n: 8", "n: 8\n    gpu_memory_utilization: 60"))
    assert run("fix", "c.yaml", "--yes", "--only", "memory-fraction-range").exit_code == 1
    assert "gpu_memory_utilization: 0.6\n    tensor_parallel_size: 3" in Path("c.yaml").read_text()


def test_on_a_terminal_it_asks(monkeypatch):
    write("c.yaml", CONFIG)
    assert run("fix", "c.yaml").exit_code == 2
    monkeypatch.setattr(fix_command, "is_interactive", lambda: True)
    assert run("fix", "c.yaml", input="1\nn\nq\n").exit_code == 1
    assert Path("c.yaml").read_text() == CONFIG
    assert run("fix", "c.yaml", input="1\ny\n").exit_code == 0
    assert Path("c.yaml").read_text() == CONFIG.replace("size: 3", "size: 2")


def test_yes_leaves_an_edit_that_would_break_some_possible_version():
    text = SCRIPT.replace(":-3", ":-2").replace('"$@"', 'custom_reward_function.path=reward.py "$@"')
    write("run.sh", text)
    assert "Make sure that you run verl" in run("fix", "run.sh", "--yes", "--unsafe").stdout
    assert Path("run.sh").read_text() == text
    run("fix", "run.sh", "--yes", "--unsafe", "--framework-version", "0.9.1")
    assert " reward.custom_reward_function.path=reward.py" in Path("run.sh").read_text()


def test_a_fix_that_had_to_wait_for_another_is_applied():
    write("c.yaml", base_text("areal.yaml").replace("  batch_size: 64", "  batch_size: true"))
    assert run("review", "c.yaml", "--framework-version", "2.0.0").exit_code == 1
    assert run("fix", "c.yaml", "--yes", "--unsafe", "--framework-version", "2.0.0").exit_code == 0
