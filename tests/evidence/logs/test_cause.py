import io
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from rich.console import Console

from rldoctor.analysis.crash import Signature, find_hits
from rldoctor.evidence.logs.phases import phase_of_calls
from rldoctor.evidence.logs.read import LogScanner

STEP = "(TaskRunner pid=1) step:{} - actor/grad_norm:0.2\n"
START = "2025-01-01 10:00:00,000\tINFO worker.py:1841 -- Started a local Ray instance.\n"
HYDRA_END = "\nSet the environment variable HYDRA_FULL_ERROR=1 for a complete stack trace.\n"
OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
TIMEOUT = "(WorkerDict pid=3) [rank1]:[E101 10:00:00.1 NCCL.cpp:6] Watchdog caught collective operation timeout\n"
DIED = (
    "ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.\n\tpid: 2\n"
    "The actor is dead because its worker process has died. Worker exit type: SYSTEM_ERROR"
)


def traceback(error, function="run", prefix="", file="/job/worker.py", source="work()"):
    lines = ["Traceback (most recent call last):", f'  File "{file}", line 7, in {function}', f"    {source}", error]
    return "".join(f"{prefix}{line}\n" for line in "\n".join(lines).split("\n"))


def fatal(error):
    return traceback(error, "<module>", file="/job/main.py")


def scan(*texts, literals=()):
    scanner = LogScanner(literals)
    for number, text in enumerate(texts):
        scanner.feed(f"{number}.log", text.encode())
    return scanner.summary()


def standings(*texts):
    return [(failure.kind, failure.standing) for failure in scan(*texts).failures]


@pytest.mark.parametrize(
    "prefix",
    [
        "",
        "\x1b[36m(WorkerDict pid=2, ip=192.0.2.1)\x1b[0m ",
        "[36m(WorkerDict pid=2)[0m ",
        "(vLLMHttpServer pid=5) (EngineCore_DP0 pid=2) ERROR 01-22 09:42:00 [core.py:58] ",
        "(VllmWorker rank=0 pid=2) ERROR 01-22 09:42:00 multiproc_executor.py:58] ",
        "[rank3]: ",
        "3: ",
        "[actor]    ",
        "2025-01-01T10:00:00.123Z ",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_prefixes_and_line_ends_leave_the_same_failure(prefix, newline):
    (root,) = scan(traceback("ValueError: bad size", "update_policy", prefix).replace("\n", newline)).failures
    assert (root.kind, root.message, root.line.number, root.phase) == ("ValueError", "bad size", 4, "update")
    assert [(frame.function, frame.source) for frame in root.frames] == [("update_policy", "work()")]


def test_a_paste_without_indentation_keeps_source_lines_apart_from_the_exception():
    text = traceback("socket.gaierror: no such name", source="config: Config = load()")
    (root,) = scan("\n".join(line.strip() for line in text.splitlines())).failures
    assert (root.kind, root.frames[0].source) == ("gaierror", "config: Config = load()")


def test_interleaved_processes_are_rebuilt_apart():
    one = traceback("KeyError: 'a'", "first", "(W pid=2) ").splitlines(keepends=True)
    two = traceback("TypeError: b", "second", "(W pid=3) ").splitlines(keepends=True)
    failures = scan("".join(a + b for a, b in zip(one, two, strict=True))).failures
    assert [(each.kind, each.pid, each.frames[0].function) for each in failures] == [
        ("KeyError", 2, "first"),
        ("TypeError", 3, "second"),
    ]


def test_a_traceback_that_starts_behind_a_progress_bar():
    (root,) = scan("(pid=9) Update policy:  50%|##  | 2/4 [00:01<00:01,  1.0s/it]" + fatal("KeyError: 1")).failures
    assert (root.fatal, root.phase, len(root.frames)) == (True, "update", 1)


def test_a_real_chain_is_one_failure_named_by_its_last_real_exception():
    code = "try:\n    {}['a']\nexcept KeyError as error:\n    raise ValueError('no a\\nsee the manual') from error"
    stderr = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    log = scan(stderr)
    assert [(each.kind, each.message) for each in log.failures] == [("ValueError", "no a\nsee the manual")]
    assert find_hits(log, [Signature("KeyError")])[0].standing == "root"


def test_a_real_segmentation_fault_has_its_stack():
    code = "import faulthandler as f; f.enable()\ndef update_policy(): f._sigsegv()\nupdate_policy()"
    (root,) = scan(subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr).failures
    assert (root.kind, root.phase, root.frames[-1].function) == ("segmentation fault", "update", "update_policy")


def test_a_traceback_that_rich_drew():
    console = Console(file=io.StringIO(), width=400)
    try:
        int("x")
    except ValueError:
        console.print_exception(width=400)
    (root,) = scan(console.file.getvalue()).failures
    assert (root.kind, root.frames[0].function) == ("ValueError", "test_a_traceback_that_rich_drew")


@pytest.mark.parametrize("length", range(1, 97, 4))
def test_a_frame_that_rich_wrapped(tmp_path, length):
    path, console = tmp_path / f"{'p' * length}.py", Console(file=io.StringIO(), width=100)
    path.write_text("def update_policy(): int('x')\nupdate_policy()\n")
    try:
        runpy.run_path(str(path))
    except ValueError:
        console.print_exception()
    (root,) = scan(console.file.getvalue()).failures
    assert (root.frames[-1].file, root.frames[-1].function, root.phase) == (str(path), "update_policy", "update")


def test_a_warning_just_before_the_crash_does_not_excuse_it():
    assert standings("a.py:1: UserWarning: falling back\n" + fatal("TypeError: real")) == [("TypeError", "root")]


def test_ray_wrappers_give_the_raising_process_and_the_phase():
    wrapped = (
        "ray.exceptions.RayTaskError(OutOfMemoryError): ray::TaskRunner.run() (pid=1, ip=192.0.2.1)\n"
        '  File "trainer.py", line 1, in fit\n'
        "ray.exceptions.RayTaskError(OutOfMemoryError): ray::WorkerDict.ref_compute_ref_log_prob() (pid=2, ip=x)\n"
        '  File "actor.py", line 2, in forward\n' + OOM
    )
    (root,) = scan(fatal(wrapped)).failures
    assert (root.pid, root.phase, root.tasks[0]) == (2, "ref", "TaskRunner.run")
    assert root.message.startswith("CUDA out of memory")


@pytest.mark.parametrize(
    ("name", "kind", "phase"),
    [
        ("init", "ValueError", "start-up"),
        ("raise", "RuntimeError", "update"),
        ("kill", "worker death", "update"),
        ("segv", "segmentation fault", "update"),
    ],
)
def test_output_of_real_ray_crashes(name, kind, phase):
    """Recorded from Ray 2.61: two nested actors, whose workers also print a caught exception in every step."""
    root, *others = scan((Path(__file__).parents[2] / "data" / "ray_crashes" / f"{name}.txt").read_text()).failures
    assert (root.kind, root.standing, root.phase, root.fatal) == (kind, "root", phase, True)
    assert all(other.standing == "survived" for other in others if "invalid literal" in other.message)


def test_the_cascade_is_folded_under_the_first_real_failure():
    text = STEP.format(1) + traceback(OOM, prefix="(W pid=2) ") + TIMEOUT + fatal(DIED) + HYDRA_END
    expected = [("OutOfMemoryError", "root"), ("collective time-out", "cascade"), ("ActorDiedError", "cascade")]
    assert standings(text) == expected


def test_a_cause_that_ray_forwards_after_the_drivers_traceback_is_still_the_root():
    late = "(W pid=2) terminate called after throwing an instance of 'x'\n(W pid=2)   what():  thread: no resource\n"
    assert standings(fatal(DIED) + HYDRA_END + late)[0] == ("abort", "root")


def test_a_time_out_outranks_the_death_that_it_caused():
    assert standings(TIMEOUT + fatal(DIED))[0] == ("collective time-out", "root")


def test_a_dead_worker_outranks_the_lost_connections_of_its_peers():
    peer = traceback("RuntimeError: Connection closed by peer", prefix="(W pid=3) ")
    assert standings(peer + fatal(DIED))[0] == ("ActorDiedError", "root")


def test_a_slurm_kill_in_the_error_file_explains_deaths_in_the_output_file():
    kill = "slurmstepd: error: Detected 1 oom_kill event in StepId=7.0.\n"
    assert standings(STEP.format(1) + fatal(DIED), kill)[0] == ("out-of-memory kill", "root")


def test_what_a_workers_own_file_repeats_was_caught():
    assert standings(STEP.format(3), traceback("KeyError: 1") * 3, fatal(DIED))[1] == ("KeyError", "survived")


def test_copies_from_many_ranks_are_counted():
    text = "".join(traceback(f"ValueError: rank {pid}", prefix=f"(W pid={pid}) ") for pid in range(2, 10))
    assert [failure.copies for failure in scan(text).failures] == [8]


CAUGHT = traceback("KeyError: 'x'", prefix="(Agent pid=4) ")


@pytest.mark.parametrize(
    "texts",
    [
        [CAUGHT + STEP.format(1)],
        [CAUGHT + "Training Progress:  10%|#  | 1/10 [00:01<00:09]\n"],
        [CAUGHT + "(W pid=2) Loading checkpoint shards: 100%\n"],
        [CAUGHT + STEP.format(1) + CAUGHT.replace("'x'", "'another sample'")],
        [STEP.format(1), CAUGHT],
        [STEP.format(1) + traceback("TimeoutError: slow", prefix="(R pid=4) ", file="/verl/utils/reward_score/m.py")],
        ["Exception ignored in: <function Loader.__del__>\n" + traceback("OSError: closed")],
        [traceback("ImportError: triton", prefix="WARNING 01-22 09:42:00 [x.py:1] ")],
        ["'Final validation metrics: {}'\n(W pid=2) *** SIGSEGV received at time=1\n" + fatal(DIED)],
        [STEP.format(1) + '(Agent pid=4) Traceback (most recent call last):\n(Agent pid=4)   File "a.py", line 1\n'],
    ],
)
def test_what_the_job_survived_is_no_root(texts):
    assert {standing for _, standing in standings(*texts)} == {"survived"}


def test_a_caught_exception_in_the_last_step_does_not_hide_the_crash():
    assert standings(CAUGHT + fatal("TypeError: real")) == [("TypeError", "root"), ("KeyError", "survived")]


def test_prose_after_a_pasted_traceback_is_no_progress():
    assert standings(traceback("TypeError: real") + "my config:\n  size: 4\n" * 40) == [("TypeError", "root")]


def test_buffered_steps_after_the_fatal_traceback_do_not_undo_it():
    assert standings(fatal("TypeError: real") + STEP.format(8) + STEP.format(9)) == [("TypeError", "root")]


def test_a_bar_that_closes_after_the_failure_is_no_progress():
    bar = "Training Progress:  10%|#  | 1/10 [00:{}<00:09]\n"
    assert standings(bar.format(10) + traceback(OOM, prefix="(W pid=2) ") + bar.format(50))[0][1] == "root"


def test_trinitys_explorer_goes_on_after_its_trainer_failed():
    trainer = "(Trainer pid=2) ERROR 11-21 10:44:09 [trainer.py:93] "
    steps = "".join(f"(Explorer pid=3) Step {step}: {{'reward': 0.5}}\n" for step in range(9))
    text = f"{trainer}Error in Trainer:\n" + traceback("KeyError: 1", prefix=trainer) + steps + "> Trainer finished.\n"
    assert standings(text) == [("KeyError", "root")]


def test_a_log_of_several_runs_is_about_its_last():
    log = scan(START + STEP.format(7) + fatal(OOM) + HYDRA_END + START + STEP.format(1), literals=["out of memory"])
    assert (log.earlier_runs, log.failures, log.step_reached) == (1, (), 1)
    assert not find_hits(log, [Signature("out of memory")])


def test_the_lines_that_ray_job_submit_repeats_are_not_another_run():
    crash = fatal("TypeError: real") + HYDRA_END
    status = (
        "Status message: Job entrypoint command failed with exit code 1, last available logs (truncated to 20,000):\n"
    )
    log = scan(crash + status + crash)
    assert (log.earlier_runs, log.failures[0].kind, log.failures[0].line.number) == (0, "TypeError", 4)


def test_hydras_own_error_has_no_traceback():
    (root,) = scan("+ python3 -m x\nCould not override 'a.b'.\nTo append use +a.b=1\n" + HYDRA_END).failures
    assert (root.fatal, root.message) == (True, "Could not override 'a.b'.\nTo append use +a.b=1")


def test_hits_have_a_standing_and_numbers():
    text = "slow link 1\n" + STEP.format(1) + "slow link 2\nlow on blocks: 1,024\n"
    text += traceback("AssertionError", source="assert size % ranks == 0") + fatal(DIED)
    literals = ["slow link", "low on blocks", "size % ranks", "actor died"]
    log = scan(text, literals=literals)
    best = [find_hits(log, [Signature(literal)])[0].standing for literal in literals]
    assert best == ["survived", "lead", "root", "cascade"]
    assert find_hits(log, [Signature("low on", r"x(?P<n>\d)")]) == []
    assert find_hits(log, [Signature("low on blocks", r": (?P<n>[\d,]+)")])[0].groups == {"n": 1024}


@pytest.mark.parametrize(
    ("calls", "phase"),
    [
        (["generate_sequences", "__enter__", "wake_up"], "wake-up"),
        (["init_workers", "profile_run", "execute_model"], "start-up"),
        (["WorkerDict.actor_rollout_ref_compute_log_prob"], "log-prob"),
        (["WorkerDict.actor_rollout_ref_compute_ref_log_prob", "compute_log_prob"], "ref"),
        (["train_step", "WorkerDict.ref_compute_log_probs"], "ref"),
        (["ppo_train", "_broadcast_to_vllm"], "weight-sync"),
        (["update_actor", "logprobs_from_logits"], "update"),
        (["ppo_update", "train_batch"], "update"),
        (["make_experience", "ReferenceModelActor.forward"], "ref"),
        (["IntegratedWorker.update"], "update"),
        (["_save_checkpoint"], "save"),
        (["ray.get(main_task.remote(config, compute_score))"], None),
    ],
)
def test_phases(calls, phase):
    assert phase_of_calls(calls) == phase


@pytest.mark.parametrize(
    "error",
    [
        "RuntimeError: Sync replay buffer selected terminal groups with no materializable trajectories.",
        "AssertionError: val_metrics={}",
    ],
)
def test_an_empty_batch_follows_from_what_failed_in_the_background(error):
    episode = traceback("KeyError: 'question'", "_run_agent_loop", "(AgentLoopWorkerTQ pid=2) ")
    assert standings(episode + fatal(error)) == [("KeyError", "root"), (error.partition(":")[0], "cascade")]


@pytest.mark.parametrize(
    "stamp",
    [
        "2025-11-22T16:59:59.044215465Z ",
        "2025-11-22T16:59:59+08:00 stderr F ",
        "[pod/job-0/ray] ",
        "2025-11-22 16:59:59 ",
        "[2025-11-22 16:59:59] ",
    ],
)
def test_a_platform_stamp_on_every_line_leaves_the_same_root(stamp):
    text = STEP.format(1) + traceback(OOM, "update_policy", "(WorkerDict pid=2) ") + "Killed\n"
    log = scan("".join(stamp + line for line in text.splitlines(keepends=True)))
    root = log.failures[0]
    assert (root.kind, root.standing, root.pid, root.phase) == ("OutOfMemoryError", "root", 2, "update")
    assert len(log.steps) == 1


def test_a_role_prefix_that_fills_its_column_needs_no_space():
    (root,) = scan(traceback("ValueError: bad size", prefix="[eval-rollout]")).failures
    assert (root.kind, root.line.process) == ("ValueError", "eval-rollout")


def test_ray_goes_on_without_its_dashboard():
    text = traceback("RuntimeError: Module A failed to start.", "<module>", file="/env/ray/dashboard/dashboard.py")
    assert standings(text + START) == [("RuntimeError", "survived")]


@pytest.mark.parametrize(("bars", "standing"), [(1, "root"), (9, "survived")])
def test_a_moving_progress_bar_shows_that_another_program_failed(bars, standing):
    progress = "".join(f"Training Progress: {n}%|#| {n}/100 [00:01<00:09]\n" for n in range(1, bars + 1))
    assert standings(fatal("OSError: no port") + progress) == [("OSError", standing)]


def test_the_wait_for_the_register_center_follows_the_failure_of_rank_0():
    worker = traceback("ImportError: no kernel", prefix="(WorkerDict pid=2) ")
    waited = fatal("AssertionError: failed to get register_center_actor: a in []")
    assert standings(worker + waited) == [("ImportError", "root"), ("AssertionError", "cascade")]


def test_an_echo_of_the_last_lines_is_no_second_run():
    log = scan(START + fatal("ValueError: 2 GPUs") + HYDRA_END + "ValueError: 2 GPUs\n" + HYDRA_END)
    assert (log.earlier_runs, len(log.failures[0].frames)) == (0, 1)


def test_slurm_may_write_into_the_middle_of_a_line():
    notice = "slurmstepd: error: *** JOB 7 ON n1 CANCELLED AT 2025-01-01T10:00:00 ***"
    log = scan(STEP.format(1).rstrip() + notice + "\n")
    assert (log.failures[0].message, log.steps[0].values) == (notice, {"actor/grad_norm": 0.2})


def test_an_exception_in_the_clean_up_after_running_out_of_memory_is_cascade():
    chain = "\nDuring handling of the above exception, another exception occurred:\n\n"
    log = scan(traceback(OOM) + chain + fatal("AssertionError: not sharded"))
    standing = {text: find_hits(log, [Signature(text)])[0].standing for text in ("out of memory", "not sharded")}
    assert standing == {"out of memory": "root", "not sharded": "cascade"}


def test_the_failure_of_an_earlier_run_is_kept_by_its_line():
    log = scan(START + fatal(OOM) + START + fatal("FileNotFoundError: no checkpoint"))
    assert (log.failures[0].kind, log.earlier_failure.number, log.earlier_failure.text) == ("FileNotFoundError", 5, OOM)


@pytest.mark.parametrize(
    ("bar", "phase"), [("", "start-up"), ("Training Progress:   0%| | 0/58 [00:00<?, ?it/s]\n", None)]
)
def test_the_first_progress_bar_ends_the_start_up(bar, phase):
    log = scan(f"Size of train dataloader: 29\n{bar}CUresult error\n", literals=["CUresult"])
    assert log.matches["CUresult"][0].phase == phase
