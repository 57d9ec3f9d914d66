"""Recordings from an H200: snapshots with NVML's own readings, and verl's workers running out of memory.

tests/data/gpu/README.md says how they were made.
"""

from pathlib import Path

import pytest

from tests.support.jobs import findings, reports

RECORDINGS = Path(__file__).parent / "data" / "gpu"


def blamed(name):
    found = reports("attach", "--replay", str(RECORDINGS / f"{name}.json"))[0]["findings"]
    return {finding["playbook"]: finding["pids"] for finding in found if finding["pids"]}


@pytest.mark.parametrize(
    ("name", "playbook", "pid"),
    [
        ("ref-holds", "ref-not-offloaded", 1897),
        ("stranger", "gpu-held-by-other", 2566),
        ("orphan", "orphaned-workers", 3142),
    ],
)
def test_the_staged_process_is_blamed(name, playbook, pid):
    assert blamed(name)[playbook] == [pid]


def test_a_ref_that_gives_its_memory_back_is_not_blamed():
    assert blamed("ref-releases") == {}


@pytest.mark.parametrize(
    ("name", "playbook", "key"),
    [
        ("log-prob", "gpu-oom-log-prob", "actor_rollout_ref.rollout.log_prob_micro_batch_size_per_gpu"),
        ("no-checkpointing", "gpu-oom-update", "actor_rollout_ref.model.enable_gradient_checkpointing"),
    ],
)
def test_a_real_overflow_gets_its_phase_and_the_staged_setting(name, playbook, key):
    script, log = (str(RECORDINGS / f"{name}.{suffix}") for suffix in ("sh", "txt"))
    first = next(iter(findings(script, "--log", log, "--framework-version", "0.9.1").values()))
    assert (first["playbook"], first["fixes"][0]["changes"][0]["key"]) == (playbook, key)
