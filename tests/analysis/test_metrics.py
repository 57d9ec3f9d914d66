import random
from math import exp, inf, nan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rldoctor.analysis import metrics
from rldoctor.analysis.metrics.costs import core_seconds
from rldoctor.analysis.metrics.series import Run
from rldoctor.errors import NotApplicable, Unknown
from rldoctor.evidence.case import Case
from rldoctor.evidence.files import Files
from rldoctor.evidence.logs.summary import Log, StepMetrics
from rldoctor.frameworks.build import build_job
from tests.support.jobs import SCRIPT, base_text, findings, write
from tests.support.metrics import write_metrics

pytestmark = pytest.mark.usefixtures("here")

# Reward, gradient norm, entropy, generation time and update time.
NAMES = {
    "verl": "critic/score/mean actor/grad_norm actor/entropy timing_s/gen timing_s/update_actor",
    "jsonl": "critic/score/mean actor/grad_norm actor/entropy_loss timing/gen timing/update_actor",
    "easyr1": "reward/overall actor/grad_norm actor/entropy_loss timing_s/gen timing_s/update_actor",
    "areal": "ppo_actor/task_reward/avg ppo_actor/update/grad_norm ppo_actor/update/entropy/avg"
    " timeperf/rollout timeperf/train_step",
    "trinity": "experience_pipeline/group_advantages/reward_mean/mean actor/grad_norm actor/entropy_loss"
    " time/read_experience time/update_actor",
    "openrlhf": "rollout/reward_mean actor_grad_norm entropy_loss timing/generation timing/ppo_train",
    "mindspeed_rl": "grpo/score/mean actor/grad_norm actor/entropy timing/rollout timing/update",
}
SIGNS = [
    getattr(metrics, name) for name in metrics.__all__ if name not in ("longer_responses", "printed_noise", "slow_in")
]
VERL = [
    *(f"critic/{name}/{part}" for name in ("score", "advantages") for part in ("mean", "max", "min")),
    *(f"actor/{name}" for name in ("grad_norm", "entropy", "kl_loss", "ppo_kl")),
    *(f"response_length/{part}" for part in ("mean", "max", "clip_ratio")),
    *(f"timing_s/{phase}" for phase in ("gen", "update_actor", "testing", "step")),
    *("rollout_corr/kl", "train/num_gen_batches", "perf/cpu_memory_used_gb", "rollout/spec_accept_length"),
]


def job_with(rows):
    steps = tuple(StepMetrics(step, row) for step, row in enumerate(rows, 1))
    return build_job(Case("train.log", log=Log(steps=steps)), Files())


def signs_of(job):
    found = {}
    for function in SIGNS:
        try:
            found[function.__name__] = function(job)
        except (Unknown, NotApplicable):
            continue
    return {name: sign for name, sign in found.items() if sign}


@pytest.mark.parametrize("form", NAMES)
def test_one_sickness_is_seen_in_every_framework_s_log(form):
    columns = (
        [0.5, 0.6, 0.6, 0.6, 0.1, 0.05, 0.02],
        [0.3, 0.2, 0.3, 0.3, nan, nan, nan],
        [0.4, 0.4, 0.7, 1.3, 2.5, 3.9, 4.5],
        980.0,
        20.0,
    )
    log = write_metrics("train.log", dict(zip(NAMES[form].split(), columns, strict=True)), form)
    found = findings(log, "--framework", form.replace("jsonl", "verl"))
    assert list(found) == ["non-finite-gradients", "entropy-blow-up", "reward-collapse", "dominant-phase"]
    cited = found["non-finite-gradients"]["evidence"][0]
    assert cited["text"] == f"step 5: {NAMES[form].split()[1]} = nan"
    assert (cited["file"], cited["line"] >= 5) == ("train.log", True)


def test_a_config_cause_comes_before_its_symptom():
    log = write_metrics("train.log", {"actor/grad_norm": [nan] * 4})
    script = write("run.sh", SCRIPT.replace(":-3", ":-2").replace("per_gpu=4", "per_gpu=64", 1))
    assert list(findings(script, "--log", log))[:2] == ["micro-batch-size", "non-finite-gradients"]


def test_zero_rewards_are_put_down_to_truncation():
    zeros = {f"critic/score/{part}": 0.0 for part in ("mean", "max", "min")}
    log = write_metrics("train.log", zeros | {"response_length/clip_ratio": [0.99, 1.0, 0.98]})
    found = findings(write("run.sh", base_text("verl-dynamic.sh")), "--log", log, "--framework-version", "latest")
    assert list(found)[:2] == ["truncated-responses", "flat-reward"]
    change = found["truncated-responses"]["fixes"][0]["changes"][0]
    assert (change["key"], change["new"]) == ("data.max_response_length", 2 * change["old"])


def test_longer_responses_bring_their_token_budget():
    log = write_metrics("train.log", {"response_length/clip_ratio": [0.6]})
    budget = "actor_rollout_ref.actor.ppo_max_token_len_per_gpu"
    sizes = {"data.max_prompt_length": 1000, "data.max_response_length": 4000, budget: 5000}
    sets = [f"--set={key}={value}" for key, value in sizes.items()]
    text = base_text("verl-dynamic.sh")
    found = findings(write("run.sh", text), "--log", log, "--framework-version", "latest", *sets)
    changes = {change["key"]: change["new"] for change in found["truncated-responses"]["fixes"][0]["changes"]}
    assert (changes["data.max_response_length"], changes[budget]) == (8000, 9000)


def healthy_rows(rng):
    steps, samples, start, end = rng.choice([3, 8, 30, 120]), rng.choice([32, 128, 1024]), rng.random() / 2, 0.75
    for step in range(steps):
        progress = 1 - exp(-step / 25)
        chance = start + (end - start) * progress
        gen, update = rng.gauss(50, 4) * (3 if step == 0 else 1), rng.gauss(45, 2)
        yield {
            "critic/score/mean": max(1 / samples, rng.gauss(chance, (chance * (1 - chance) * 4 / samples) ** 0.5)),
            "critic/score/max": 1.0,
            "critic/score/min": 0.0,
            "actor/grad_norm": rng.lognormvariate(-1, 0.4) * (100 if step % 29 == 7 else 1),
            "actor/entropy": (0.5 - 0.42 * progress) * rng.lognormvariate(0, 0.1),
            "actor/kl_loss": 0.2 * progress,
            "response_length/mean": 300 + 400 * progress,
            "perf/cpu_memory_used_gb": rng.gauss(100, 3) + 60 * (step >= 20),
            "timing_s/gen": gen,
            "timing_s/update_actor": update,
            "timing_s/step": gen + update + 20,
        }


def test_healthy_runs_with_noise_spikes_and_a_jump_in_ram_show_nothing():
    rng = random.Random(0)
    assert [signs for _ in range(150) if (signs := signs_of(job_with(healthy_rows(rng))))] == []


def test_steady_growth_of_host_ram():
    sign = metrics.ram_growth(job_with({"actor/perf/cpu_memory_used_gb": 100.0 + 5 * step} for step in range(20)))
    assert (sign.before, sign.now, sign.steps) == (105, 195, 18)


def test_a_rare_overflow_is_only_a_note():
    log = write_metrics("train.log", {"actor/grad_norm": [0.3] * 30 + [inf] + [0.3] * 9})
    assert findings(log, "--framework", "verl")["non-finite-gradients"]["severity"] == "note"


def test_a_norm_that_areal_did_not_compute_is_no_fault():
    row = {"ppo_actor/update/grad_norm": nan, "ppo_actor/update/update_successful": 1.0}
    assert metrics.non_finite_gradients(job_with([row] * 4)) is None


def test_distillation_needs_no_reward():
    row = {"critic/score/mean": 0.0, "critic/score/max": 0.0, "critic/score/min": 0.0}
    assert metrics.flat_reward(job_with([row] * 4)).kind == "always"
    assert metrics.flat_reward(job_with([row | {"actor/distillation/loss": 0.4}] * 4)) is None


def test_a_metric_that_is_not_logged_is_unknown():
    with pytest.raises(Unknown, match="entropy"):
        metrics.entropy_collapse(job_with([{"actor/grad_norm": 0.3}] * 9))


@pytest.mark.parametrize("stated", [101.0, 301.0])
def test_a_step_s_time_leaves_out_validation_whether_or_not_it_was_counted(stated):
    row = {"timing_s/gen": 60.0, "timing_s/update_actor": 40.0, "timing_s/testing": 200.0, "timing_s/step": stated}
    assert core_seconds(Run([StepMetrics(5, row)])) == {5: 101.0}


ODD_VALUES = st.sampled_from([0.0, 1.0, -1.0, 0.01, 0.5, 7.0, 300.0, 1e29, 1e308, nan, inf])


@settings(max_examples=60)
@given(st.lists(st.fixed_dictionaries({}, optional=dict.fromkeys(VERL, ODD_VALUES)), max_size=14))
def test_any_values_give_no_sign_or_one_with_evidence(rows):
    assert all(sign.citations for sign in signs_of(job_with(rows)).values())
