"""Which finding leads, and what a failure without a signature still tells."""

import pytest

from rldoctor.engine.diagnose import diagnose
from rldoctor.engine.review import read_cases
from rldoctor.errors import InputError
from rldoctor.evidence.case import Context
from tests.support.jobs import SCRIPT, findings, reports, write

HEALTHY = SCRIPT.replace("TP:-3", "TP:-2")
ROLLOUT = "actor_rollout_ref.rollout"
TIMEOUT = "Watchdog caught collective operation timeout: WorkNCCL(SeqNum=4000, OpType=ALLREDUCE, Timeout(ms)=600000)\n"


def crash(function, exception, source="pass", file="verl/trainer/ppo/ray_trainer.py"):
    return (
        "Error executing job with overrides: []\nTraceback (most recent call last):\n"
        f'  File "/w/{file}", line 9, in {function}\n    {source}\n{exception}\n'
    )


def review(script, log, *settings):
    sets = [word for setting in settings for word in ("--set", setting)]
    return findings(write("run.sh", script), "--log", write("train.log", log), "--framework-version", "0.6.1", *sets)


def first(found):
    return next(iter(found.values()))


@pytest.mark.parametrize(
    ("function", "leader"), [("init_workers", "engine-gpus"), ("update_policy", "unrecognised-failure")]
)
def test_a_start_up_fault_leads_only_if_the_job_died_at_start_up(here, function, leader):
    found = review(SCRIPT, crash(function, "LookupError: no moon"))
    assert first(found)["playbook"] in (leader, leader.replace("gpus", "heads"))
    assert found["engine-gpus"]["severity"] == "error"


@pytest.mark.parametrize(("function", "leads"), [("generate_sequences", True), ("compute_log_prob", False)])
def test_a_fault_of_the_rollout_leads_only_until_the_job_is_past_it(here, function, leads):
    found = review(HEALTHY, crash(function, "LookupError: no moon"), f"{ROLLOUT}.mode=async")
    assert (first(found)["playbook"] == "raw-chat") == leads


def test_a_finding_leads_if_the_failure_names_its_key(here):
    found = review(SCRIPT, crash("update_policy", "LookupError: odd tensor_model_parallel_size"))
    assert first(found)["playbook"].startswith("engine-")


@pytest.mark.parametrize(
    ("log", "settings", "key"),
    [
        (crash("fit", "AssertionError", f"assert config.{ROLLOUT}.n == 1"), [], f"{ROLLOUT}.n"),
        (crash("fit", "ValueError: bad test_freq"), [], "trainer.test_freq"),
        (crash("fit", "ValueError: cannot use 'grpo'"), [], "algorithm.adv_estimator"),
        (crash("fit", "ValueError: size 1700 exceeds 1536"), [], "data.max_prompt_length"),
        (
            crash("add", "IndexError: no", file="vllm/lora/manager.py"),
            ["actor_rollout_ref.model.lora_rank=8"],
            "actor_rollout_ref.model.lora_rank",
        ),
        (crash("add", "IndexError: no", file="vllm/lora/manager.py"), [], None),
        (crash("fit", "ValueError: the name of the path is not the mode"), [], None),
    ],
)
def test_an_unknown_failure_blames_the_settings_that_it_points_at(here, log, settings, key):
    assert review(HEALTHY, log, *settings)["unrecognised-failure"]["keys"][:1] == ([key] if key else [])


@pytest.mark.parametrize(
    ("exception", "blamed"),
    [("TypeError: f() takes 1 argument", True), ("TypeError: cannot unpack non-iterable NoneType object", False)],
)
def test_versions_are_suspected_for_a_changed_call_only(here, exception, blamed):
    fix = review(HEALTHY, crash("fit", exception))["unrecognised-failure"]["fixes"][0]
    assert ("version" in fix["title"]) is blamed


def test_one_failure_gets_one_fallback(here):
    log = crash("compute_score", "RuntimeError: stack expects each tensor to be equal size")
    assert [name for name, each in review(HEALTHY, log).items() if each["severity"] == "error"] == [
        "reward-function-raised"
    ]


def test_a_time_out_under_dynamic_batching_is_not_met_with_a_longer_one(here):
    found = review(HEALTHY, TIMEOUT, "actor_rollout_ref.actor.use_dynamic_bsz=True")
    fix = found["collective-timeout"]["fixes"][0]
    assert not fix["changes"] and "use_dynamic_bsz" in fix["steps"][0]


def test_a_driver_alone_on_its_node_is_told_to_join_the_others(here):
    log = "Started a local Ray instance.\nValueError: Total available GPUs 8.0 is less than total desired GPUs 16\n"
    assert "ray start" in first(review(HEALTHY, log, "trainer.nnodes=2"))["fixes"][0]["steps"][0]


def test_overrides_without_a_model_are_not_taken_for_the_whole_config(here):
    log = crash("fit", "LookupError: no moon").replace("[]", "['algorithm.adv_estimator=grpo']")
    assert list(findings(write("train.log", log), "--framework", "verl")) == ["unrecognised-failure"]


def test_a_log_alone_names_the_keys_that_a_config_would_get_edited(here):
    log = write(
        "train.log",
        crash("init_model", "AssertionError: model context length should be greater than total sequence length"),
    )
    assert "data.max_response_length" in findings(log, "--framework", "verl")["model-context"]["keys"]


def test_a_config_that_cannot_be_read_leaves_the_log(here):
    script = write("run.sh", "python3 main_async_ppo.py allocation_mode=d4 actor.type._class=qwen2\n")
    log = write("train.log", crash("save", "OSError: [Errno 28] No space left on device"))
    (report,) = reports("review", script, "--log", log)
    assert report["findings"][0]["playbook"] == "disk-full"
    assert "realhf" in report["notes"][0]


@pytest.mark.parametrize(("truncated", "is_sick"), [(0.6, True), (0.01, False)])
def test_a_refused_config_yields_only_to_a_log_that_shows_a_fault(here, truncated, is_sick):
    script = write("run.sh", "python3 main_async_ppo.py allocation_mode=d4 actor.type._class=qwen2\n")
    step = f"RPC name actor_train returns\n╒══╕\n│ ppo_actor/no_eos_ratios/avg │ {truncated} │\n╘══╛\n"
    log = write("train.log", step * 3)
    if is_sick:
        (report,) = reports("review", script, "--log", log)
        assert report["findings"][0]["playbook"] == "truncated-responses"
        assert report["notes"][0].startswith("Only the log was used")
    else:
        with pytest.raises(InputError, match="realhf"):
            diagnose(*_only_case(script, log))


def _only_case(script, log):
    (case,), files = read_cases(script, Context(), [log])
    return case, files


def test_a_moved_key_that_old_code_reads_is_traced(here):
    log = write("train.log", crash("main", "omegaconf.errors.ConfigAttributeError: Key 'ray_init' is not in struct"))
    found = findings(log, "--framework", "verl", "--framework-version", "0.6.1")
    assert "ray_kwargs.ray_init.num_cpus" in found["required-key"]["title"]


def test_a_milder_finding_never_hides_the_crash(here):
    playbook = (
        "id: mild\nsummary: s\ntitle: t\nexplanation: e\nsources: []\nsupersedes: [unrecognised-failure]\n"
        "config: {severity: note, steps: [{ask: a, when: true}]}\n"
    )
    write("mine/mild.yaml", playbook)
    log = write("train.log", crash("fit", "LookupError: no moon"))
    found = findings(write("run.sh", HEALTHY), "--log", log, "--playbooks", "mine")
    assert "mild" in found
    assert first(found)["playbook"] == "unrecognised-failure"
