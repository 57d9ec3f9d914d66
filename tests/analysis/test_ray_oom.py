from pathlib import Path

import pytest

from rldoctor.analysis.ray_oom import Kill, Process, accounting, leftovers_in, parse

SAMPLES = Path(__file__).parents[1] / "data" / "ray_oom"


@pytest.mark.parametrize("gap", ["\t", "   "])
@pytest.mark.parametrize(
    ("version", "used", "threshold", "victims", "hog"),
    [("2.43", 4.44, 0.186, [30372], 29511), ("2.61", 4.26, 0.178, [31186, 31316, 31187], 30681)],
)
def test_both_formats(version, used, threshold, victims, hog, gap):
    kill = parse((SAMPLES / f"{version}.txt").read_text().replace("\t", gap))
    assert (kill.used_gib, kill.total_gib, kill.threshold) == (used, 23.54, pytest.approx(threshold))
    assert [victim.pid for victim in kill.victims] == [victim.pid for victim in kill.bystanders] == victims
    assert (len(kill.rows), kill.culprit.pids, kill.holder) == (10, [hog], "other")


def killed(method, children, first_pid=500_000):
    workers = [Process(first_pid + 900 + rank, 25.0, f"ray::WorkerDict.actor_rollout_{method}") for rank in range(4)]
    loaders = [Process(pid, 12.0, "ray::main_task") for pid in children]
    return Kill(196.0, 200.0, 0.95, (Process(first_pid, 0.5, "main_task"),), (*workers, *loaders))


@pytest.mark.parametrize(
    ("small", "used", "holder"),
    [("WebshopWorker", 240.0, "agents"), ("WebshopWorker", 40.0, "workers"), ("IDLE", 240.0, "unlisted")],
)
def test_small_actors_at_the_foot_of_the_table_stand_for_many(small, used, holder):
    workers = [Process(pid, 8.0, "ray::WorkerDict") for pid in range(2)]
    others = [Process(pid, 1.0, f"ray::{small}") for pid in range(2, 10)]
    assert Kill(used, used / 0.96, 0.95, (), (*workers, *others)).holder == holder


def test_the_accounting_adds_up():
    assert accounting(killed("init_model", [7, 8])) == (
        "196.0 of 200.0 GiB in use: 100.0 in 4 × ray::WorkerDict.actor_rollout_init_model, "
        "24.0 in 2 × ray::main_task, 72.0 in shared memory and unlisted processes"
    )


@pytest.mark.parametrize(
    ("method", "children", "confidence"),
    [
        ("init_model", [3_000_000, 3_000_063], "high"),
        ("init_model", [498_000, 498_063, 498_126], "medium"),
        ("update_actor", [200_000, 200_063, 200_126], "medium"),
    ],
)
def test_leftovers(method, children, confidence):
    found = leftovers_in(killed(method, children))
    assert (found.group.pids, found.confidence) == (children, confidence)


@pytest.mark.parametrize(
    "kill",
    [
        killed("update_actor", range(503_000, 503_006)),  # its own loaders
        killed("update_actor", range(3_000_000, 3_000_006)),  # forked again in a later epoch
        killed("update_actor", range(900, 906), first_pid=30_000),  # pids that wrapped
        killed("init_model", range(500_100, 500_106)),  # forked to filter the dataset
        killed("init_model", [3_000_000]),  # another job's driver
    ],
)
def test_a_count_alone_is_no_leftover(kill):
    assert leftovers_in(kill) is None
