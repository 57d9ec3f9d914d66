"""One message can have several causes, and the rest of the log says which to name."""

import pytest

from tests.support.jobs import findings, write

NO_MEMORY = "RuntimeError: DefaultCPUAllocator: can't allocate memory: you tried to allocate 48000000 bytes.\n"
TIMEOUT = "Watchdog caught collective operation timeout: WorkNCCL(SeqNum={}, OpType=BROADCAST, NumelIn={})\n"
NO_WORKFLOW = "AssertionError: `default_workflow_type` or `workflow_key` is required\n"


def found(playbook, framework, log):
    return findings(write("train.log", log), "--framework", framework)[playbook]


@pytest.mark.parametrize(("step", "is_leak"), [(1, False), (90, True)])
def test_a_late_allocation_failure_suggests_a_leak(here, step, is_leak):
    finding = found("host-allocation-failed", "verl", f"step:{step} - actor/grad_norm:0.2\n{NO_MEMORY}")
    assert ("leak" in finding["title"]) == is_leak


@pytest.mark.parametrize(("sequence", "size", "disagree"), [(70, 32, True), (70, 64, False), (71, 32, False)])
def test_ranks_disagree_only_within_one_collective(here, sequence, size, disagree):
    finding = found("collective-timeout", "verl", TIMEOUT.format(70, 64) + TIMEOUT.format(sequence, size))
    assert ("disagree" in finding["title"]) == disagree


@pytest.mark.parametrize(("folder", "key"), [("sample_strategy", "schema_type"), ("explorer", "default_workflow_type")])
def test_the_reader_of_a_buffer_decides_which_key_is_missing(here, folder, key):
    log = f'Traceback (most recent call last):\n  File "/w/trinity/{folder}/a.py", line 5, in read\n{NO_WORKFLOW}'
    assert found("workflow-missing", "trinity", log)["keys"][0].endswith(key)


def verl_script(*arguments):
    return write("run.sh", f"python3 -m verl.trainer.main_ppo {' '.join(arguments)}\n")


@pytest.mark.parametrize(
    ("step", "actor", "validating"), [(9, "TaskRunner", True), (5, "TaskRunner", False), (9, "WorkerDict", False)]
)
def test_a_driver_that_dies_as_validation_is_due_was_validating(here, step, actor, validating):
    script = verl_script("trainer.val_before_train=False", "trainer.test_freq=10")
    log = (
        f"step:{step} - actor/grad_norm:0.2\nTraceback (most recent call last):\n"
        "ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.\n"
        f"\tclass_name: {actor}\nThe actor is dead. Worker exit type: SYSTEM_ERROR\n"
    )
    finding = findings(script, "--log", write("train.log", log), "--framework-version", "0.5.0")["worker-killed"]
    assert ("data.val_batch_size" in finding["keys"]) == validating


@pytest.mark.parametrize(("gib", "offered"), [(40, True), (4, False)])
def test_a_large_swap_space_is_lowered_after_a_kill(here, gib, offered):
    script = verl_script(f"actor_rollout_ref.rollout.engine_kwargs.vllm.swap_space={gib}")
    log = write("train.log", "step:3 - actor/grad_norm:0.2\nKilled\n")
    finding = findings(script, "--log", log, "--framework-version", "0.4.1")["worker-killed"]
    assert any("swap_space" in fix["title"] for fix in finding["fixes"]) == offered


@pytest.mark.parametrize(("function", "blamed"), [("compute_score", True), ("init_model", False)])
def test_a_missing_gpu_is_put_down_to_the_reward_function_that_asked(here, function, blamed):
    log = f'Traceback (most recent call last):\n  File "/w/a.py", line 5, in {function}\n'
    finding = found("no-gpu-visible", "verl", f"{log}RuntimeError: No CUDA GPUs are available\n")
    assert ("reward function" in finding["title"]) == blamed


@pytest.mark.parametrize(("count", "is_fork"), [(2, False), (3, True)])
def test_several_keys_of_no_release_mark_a_fork_of_the_stated_version(here, count, is_fork):
    script = verl_script(*["retriever.topk=3", "do_search=true", "env.n_boxes=2"][:count])
    reported = findings(script, "--framework-version", "0.2")
    assert ("fork-key" in reported, "unknown-key" in reported) == (is_fork, not is_fork)
