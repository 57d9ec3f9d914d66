"""Faults staged on real Ray. RLDOCTOR_TEST_RAY_PYTHON names another environment's Python, to try another Ray."""

import json
import os
import shutil
import signal
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from rldoctor.analysis import pending, stalls
from rldoctor.demo.cluster import LocalCluster
from rldoctor.edits.processes import end_processes
from rldoctor.engine.attach import snapshot_of
from rldoctor.engine.catalogue import BUILT_IN
from rldoctor.engine.diagnose import diagnose
from rldoctor.errors import InputError
from rldoctor.evidence.case import Context
from rldoctor.evidence.cluster import discover, scan_nodes
from rldoctor.evidence.live import ProcessId
from rldoctor.evidence.snapshot import replay
from tests.support import live
from tests.support.jobs import SCRIPT, write
from tests.support.live import eventually, finding_of, found, json_report, live_findings, report_of, run_cli, source

pytestmark = pytest.mark.ray
PYTHON = os.environ.get("RLDOCTOR_TEST_RAY_PYTHON", sys.executable)
STAGE = Path(live.__file__).with_name("ray_stage.py")


class Stage:
    def __init__(self, cluster, folder):
        self.cluster, self.folder, self.scenes = cluster, folder, []

    def scene(self, name, *arguments, **env):
        ready, log = (self.folder / f"{name}{len(self.scenes)}.{suffix}" for suffix in ("json", "log"))
        env = {"SCENE": name, "READY": str(ready), **env}
        pid = self.cluster.start([PYTHON, str(STAGE), *arguments], self.folder, log, env)
        eventually(lambda: ready.exists() or not psutil.pid_exists(pid), 180)
        assert ready.exists(), log.read_text()
        self.scenes.append(json.loads(ready.read_text()))
        return self.scenes[-1]

    def attach(self, scene=None, address=None, **options):
        options = {"token": self.cluster.token, "include": self.cluster.owns, **options}
        return live.attach(address, job=scene and scene["job"], **options)

    def process(self, word, index=0):
        own = (process for process in psutil.process_iter(["cmdline"]) if self.cluster.owns(process.pid))
        return [process for process in own if word in " ".join((process.info["cmdline"] or [])[:3])][index]

    def raylet(self, node):
        raylets = (self.process("raylet/raylet", index) for index in (0, 1))
        return next(raylet for raylet in raylets if f"--node_id={self.cluster.node_ids[node]}" in raylet.cmdline())

    def clear(self):
        for pid in (scene[part] for part in ("child", "driver") for scene in self.scenes if part in scene):
            with suppress(psutil.Error):
                if self.cluster.owns(pid):
                    psutil.Process(pid).kill()


@pytest.fixture(scope="module")
def cluster():
    with LocalCluster(PYTHON) as started:
        yield started


@pytest.fixture
def stage(cluster, tmp_path, monkeypatch):
    for name, value in cluster.env.items():
        monkeypatch.setenv(name, value)
    staged = Stage(cluster, tmp_path)
    yield staged
    staged.clear()
    with staged.attach() as attachment:
        eventually(lambda: not attachment.poll(live.PATIENCE)[0].live.groups)


@contextmanager
def frozen(process):
    process.suspend()
    try:
        yield
    finally:
        process.resume()


def test_a_healthy_job_with_a_forked_child_and_a_second_driver_is_quiet(stage):
    scene, other = stage.scene("healthy"), stage.scene("idle_driver")
    with stage.attach() as attachment:
        report, seen = report_of(attachment), attachment.poll()[0].live
    assert live_findings(report) == []
    assert report.source == f"job {scene['job']} on {stage.cluster.dashboard}"
    assert other["job"] in source(report, "other jobs").detail
    assert source(report, "processes").ok
    assert scene["child"] in [process.pid for process in seen.hosts[0].processes]
    assert len([job for job in seen.jobs if job.running]) == 2, "attaching made a job"

    asked = []
    with stage.attach(choose=lambda question, labels: asked.append(labels) or 1) as attachment:
        assert attachment.poll(live.PATIENCE)[0].live.job_id == other["job"]
    assert len(asked[0]) == 2
    with stage.attach({"job": "nope"}) as attachment, pytest.raises(InputError, match=scene["job"]):
        attachment.poll(live.PATIENCE)


def test_a_killed_worker_leaves_orphans_that_hide_its_death(stage):
    scene = stage.scene("healthy")
    os.kill(scene["pids"][0], signal.SIGKILL)
    with stage.attach(scene) as attachment:
        assert finding_of(attachment, "worker-vanished").pids == (scene["pids"][0], scene["child"])
        orphans = finding_of(attachment, "orphaned-workers")
        assert orphans.pids == (scene["child"],)
        assert end_processes(orphans.fixes[0].end_processes) == [f"pid {scene['child']} ended"]
        assert finding_of(attachment, "rank-died").pids == (scene["pids"][0],)
        assert [finding.playbook for finding in live_findings(report_of(attachment))] == ["rank-died"]


def test_a_killed_driver_task_is_its_own_jobs_error(stage):
    killed, healthy = stage.scene("loading"), stage.scene("loading")
    with stage.attach(healthy) as attachment:
        eventually(lambda: sum(bool(worker.task) for worker in attachment.poll(live.PATIENCE)[0].live.workers) == 2)
        os.kill(killed["pids"][0], signal.SIGKILL)
        assert finding_of(attachment, "orphaned-workers").pids == (killed["child"],)
        assert not found(report_of(attachment), "worker-vanished")
    with stage.attach() as attachment:
        first, *others = (diagnosis.report for diagnosis in attachment.sample())
    assert killed["job"] in first.source
    assert "the worker of main_task" in found(first, "worker-vanished")[0].title
    assert [live_findings(report) for report in others if live_findings(report)] == []


def test_the_split_is_found_from_the_drivers_own_config(stage):
    config = Path(shutil.copy(Path(BUILT_IN, "_bases", "trinity.yaml"), stage.folder))
    os.utime(config, (0, 0))
    scene = stage.scene("split", "run", "--config", "trinity.yaml")
    done = run_cli("attach", stage.cluster.dashboard, "--job", scene["job"], "--format", "json")
    finding = next(each for each in json_report(done)["findings"] if each["playbook"] == "cross-node-split")
    assert any("+  node_num: 2" in (fix["diff"] or "") for fix in finding["fixes"])

    with stage.attach(scene) as attachment:
        report_of(attachment)
        config.write_text(config.read_text().replace("node_num: 1", "node_num: 2"))
        report = report_of(attachment)
    assert found(report, "cross-node-split"), "the running job still declares one node"
    assert found(report, "config-drift")[0].keys == ("cluster.node_num",)


def test_a_submitted_job_is_traced_back_to_the_users_script(stage):
    ready, ray = stage.folder / "ready", Path(PYTHON).with_name("ray")
    driver = f"import ray, time\nray.init()\nopen({str(ready)!r}, 'w').close()\ntime.sleep(600)\n"
    write(stage.folder / "work/verl/trainer/main_ppo.py", driver)
    submit = f"{ray} job submit --address {stage.cluster.dashboard} --submission-id mine --working-dir . -- {PYTHON}"
    script = write(stage.folder / "work/run.sh", SCRIPT.replace("python3", submit))
    stage.cluster.start(["bash", "run.sh"], script.parent, stage.folder / "submit.log")
    eventually(ready.exists, 180)

    def include(pid):  # the driver leads a session of its own
        with suppress(psutil.Error):
            return any(stage.cluster.owns(each.pid) for each in (psutil.Process(pid), *psutil.Process(pid).parents()))

    with stage.attach({"job": "mine"}, include=include) as attachment:
        diagnosis = diagnose(*attachment.poll(live.PATIENCE))
    end_processes([ProcessId(diagnosis.case.live.run.pid, diagnosis.case.live.run.started)])
    assert list(found(diagnosis.report, "engine-gpus")[0].fixes[0].texts) == [str(script)]
    assert source(diagnosis.report, "log").detail.endswith("job-driver-mine.log")


def test_a_job_on_one_node_is_not_split(stage):
    shutil.copy(Path(BUILT_IN, "_bases", "trinity.yaml"), stage.folder)
    with stage.attach(stage.scene("together", "run", "--config", "trinity.yaml")) as attachment:
        report = report_of(attachment)
    assert report.framework.name == "trinity"
    assert not found(report, "cross-node-split")


def reasons(attachment):
    report = report_of(attachment)
    return {finding.title.split()[2]: finding.title for finding in found(report, "placement-group-pending")}


def test_pending_groups_get_their_reasons_by_dashboard_and_by_gcs(stage, monkeypatch):
    scene = stage.scene("pending")
    with stage.attach(scene) as attachment:
        monkeypatch.setattr(pending, "PATIENCE_SECONDS", 600)
        assert reasons(attachment) == {}
        monkeypatch.setattr(pending, "PATIENCE_SECONDS", 0)
        eventually(lambda: "3 nodes" in reasons(attachment).get("spread", ""))  # Ray tells strategies seconds later
        eventually(lambda: "4 + 4" in reasons(attachment)["fragmented"])  # and frees the last job's GPUs as late
        by_dashboard = reasons(attachment)
        assert "greedy cannot start: it is short of CPUs" in finding_of(attachment, "actor-pending").title
        with frozen(stage.process("dashboard/dashboard.py")):
            by_gcs, report = reasons(attachment), report_of(attachment)
        assert not source(report, "dashboard").ok
        assert source(report, "GCS").ok
        eventually(lambda: source(report_of(attachment), "dashboard").ok)
    for titles in (by_dashboard, by_gcs):
        assert "fragmented: it needs 8 GPUs on one node, and the 8 free ones lie as 4 + 4" in titles["fragmented"]
        assert "impossible on these nodes: it needs 16 GPUs on one node" in titles["impossible"]
        assert "short of CPUs" in titles["hungry"]
        assert "it needs 3 nodes, and the cluster has 2" in titles["spread"]


def test_a_group_waits_for_another_job(stage, monkeypatch):
    monkeypatch.setattr(pending, "PATIENCE_SECONDS", 0)
    holder, waiter = stage.scene("holder"), stage.scene("waiter")
    with stage.attach() as attachment:
        assert f"held by job {holder['job']}" in eventually(lambda: reasons(attachment))["waiter"]
        assert attachment.poll()[0].live.job_id == waiter["job"]


def test_a_stall_names_its_phase_and_the_rank_that_differs(stage, monkeypatch):
    scene = stage.scene("stalled")
    with stage.attach(scene) as attachment:
        monkeypatch.setattr(stalls, "SHORTEST_STALL", 600)
        eventually(lambda: sum(bool(actor.call) for actor in attachment.poll()[0].live.actors) == 3)
        assert live_findings(report_of(attachment)) == []
        monkeypatch.setattr(stalls, "SHORTEST_STALL", 0.5)
        stall = finding_of(attachment, "no-progress")
        attachment.take_stacks()
        stacks = finding_of(attachment, "worker-stacks")
    assert "since step 3" in stall.title
    assert "update phase" in stall.title
    assert stall.pids == (scene["pids"][2],)
    if "No stack" in stacks.title:  # tracing is not allowed here
        assert "py-spy dump --pid" in stacks.fixes[0].steps[0]
    else:
        assert stacks.pids == (scene["pids"][2],)
        assert "compute_log_prob" in stacks.evidence[0].text


def test_a_slow_rank_is_a_straggler(stage):
    scene = stage.scene("straggling")
    with stage.attach(scene) as attachment:
        assert finding_of(attachment, "straggler").pids == (scene["pids"][1],)


def test_planted_secrets_reach_no_snapshot_and_a_remote_log_is_followed(stage, tmp_path):
    secret = "Zq7planted0Zq7planted0"
    scene = stage.scene("printing", f"trainer.api_key={secret}", PLANTED_API_KEY=secret, PLANTED_OTHER=secret)
    for include in (stage.cluster.owns, lambda pid: False):
        with stage.attach(scene, stage.cluster.dashboard, include=include) as attachment:
            case, files = attachment.poll(live.PATIENCE)
        diagnosis = diagnose(case, files)
        data = snapshot_of([diagnosis])
        assert secret.encode() not in data
        assert stage.cluster.token.encode() not in data
    assert case.log.steps[0].step == 1
    assert "2 of 2 nodes unscanned" in source(diagnosis.report, "processes").detail
    assert "orphaned-workers" in [unchecked.playbook for unchecked in diagnosis.report.unchecked]
    (tmp_path / "saved.json").write_bytes(data)
    assert diagnose(*replay([str(tmp_path / "saved.json")], Context())[0]).report.passed == diagnosis.report.passed


def test_scan_nodes_reaches_a_node_that_the_local_scan_cannot_see(stage, monkeypatch):
    hidden = stage.raylet(1).pid

    def include(pid):
        with suppress(psutil.Error):
            return stage.cluster.owns(pid) and hidden not in [pid, *(p.pid for p in psutil.Process(pid).parents())]

    def scanned():
        with stage.attach(include=include) as attachment:
            eventually(lambda: all(host.kill_gib for host in attachment.poll(live.PATIENCE)[0].live.hosts))
            assert "1 of 2 nodes unscanned" in source(report_of(attachment), "processes").detail
        with stage.attach(include=include, scan_nodes=True) as attachment:
            return attachment.sample()[0].report

    monkeypatch.setattr(scan_nodes, "MARGIN_GIB", 0.0)
    assert source(scanned(), "processes").ok
    monkeypatch.setattr(scan_nodes, "MARGIN_GIB", 1e6)
    assert "--collector | ssh" in source(scanned(), "node scan").detail


def test_a_wrong_token_is_named_by_dashboard_and_by_gcs(stage, monkeypatch):
    with stage.attach() as attachment:
        attachment.poll(live.PATIENCE)
        if not attachment.reader.dashboard.get("/api/version").count(b'"2.6'):
            pytest.skip("this Ray has no token by default")
    done = run_cli("attach", stage.cluster.dashboard, env={"RAY_AUTH_TOKEN": "wrong"})
    assert "refused the token" in done.stderr
    monkeypatch.setattr(discover, "local_clusters", lambda processes: [])
    with stage.attach(address=stage.cluster.gcs, token="wrong") as attachment:
        assert "token is missing or wrong" in source(report_of(attachment), "GCS").detail


def test_a_frozen_gcs_is_an_error_until_it_thaws(stage):
    with stage.attach() as attachment:
        assert not found(report_of(attachment), "gcs-unresponsive")
        with frozen(gcs := stage.process("gcs_server")):
            assert finding_of(attachment, "gcs-unresponsive").pids == (gcs.pid,)
            assert source(report_of(attachment), "GCS").age > 0
        eventually(lambda: not found(report_of(attachment), "gcs-unresponsive"))


def test_spilling(stage):
    with stage.attach() as attachment:
        assert not found(report_of(attachment), "object-store-spilling")
        stage.scene("spilling")
        assert finding_of(attachment, "object-store-spilling").severity == "warning"


def test_without_a_dashboard_a_memory_kill_a_dead_node_and_a_dead_gcs_are_found(tmp_path):
    config = {"memory_usage_threshold": 0.001, "health_check_period_ms": 500, "health_check_initial_delay_ms": 0}
    with LocalCluster(PYTHON, include_dashboard=False, _system_config=config) as doomed:
        stage = Stage(doomed, tmp_path)
        with stage.attach(stage.scene("killed_for_memory")) as attachment:
            kill = finding_of(attachment, "worker-memory-kill")
            assert kill.severity == "error"
            assert any("GiB in use" in citation.text for citation in kill.evidence)
            assert found(report_of(attachment), "host-ram-nearly-full"), "the lowered threshold was not seen"
            assert not found(report_of(attachment), "node-dead")
            stage.raylet(1).kill()
            assert finding_of(attachment, "node-dead").severity == "error"
            stage.process("gcs_server").kill()
            assert finding_of(attachment, "gcs-unresponsive").severity == "error"
