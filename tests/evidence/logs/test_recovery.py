import argparse
import json
import math
import pprint

import pytest
import yaml

from rldoctor.evidence.config.entry import flatten
from rldoctor.evidence.logs.metrics import MAX_STEPS
from rldoctor.evidence.logs.read import LogScanner

VERL = {
    "actor_rollout_ref": {"actor": {"lr": 1e-06, "clip": -0.5, "kwargs": {}}, "model": {"path": "a {long} path " * 12}},
    "data": {"files": [f"/data/part-{number}/train.parquet" for number in range(6)], "seed": None},
    "trainer": {"logger": ["console"], "nnodes": 2, "resume": True},
}
EASYR1 = {"data": VERL["data"], "worker": VERL["actor_rollout_ref"], "trainer": VERL["trainer"]}


def scan(text):
    scanner = LogScanner([])
    scanner.feed("train.log", text.encode())
    return scanner.summary()


def printed(text, process="TaskRunner"):
    """With another worker's lines in between."""
    return "".join(f"\x1b[36m({process} pid=1)\x1b[0m {line}\n(W pid=2) {{'x': [\n" for line in text.splitlines())


def values(entries):
    return {entry.key: entry.value for entry in entries}


@pytest.mark.parametrize(
    ("config", "text", "framework"),
    [(VERL, pprint.pformat(VERL), "verl"), (EASYR1, json.dumps(EASYR1, indent=2), "easyr1")],
)
def test_a_printed_config_comes_back_exactly_with_its_lines(config, text, framework):
    log = scan(printed(text))
    assert (values(log.config), log.framework) == (dict(flatten(config)), framework)
    line = next(entry.origin.line for entry in log.config if entry.key == "trainer.nnodes")
    assert "nnodes" in printed(text).splitlines()[line - 1]


def test_another_process_may_write_into_the_middle_of_a_line():
    text = printed(pprint.pformat(VERL)).replace(",\n(W pid=2)", ",(W pid=2)")
    assert values(scan(text).config) == dict(flatten(VERL))


def test_a_cut_off_config_is_not_taken_for_the_whole():
    assert scan(printed(pprint.pformat(VERL).rpartition("\n")[0])).config == ()


def test_openrlhfs_namespace_without_its_wandb_key():
    namespace = argparse.Namespace(vllm_num_engines=2, use_wandb="c0ffee", ds=argparse.Namespace(betas=(0.9, 0.95)))
    assert values(scan(f"{namespace}\n").config) == {
        "vllm_num_engines": 2,
        "use_wandb": "REDACTED",
        "ds.betas": [0.9, 0.95],
    }


def test_overrides_from_hydra_even_when_the_line_is_cut_off():
    log = scan("""Error executing job with overrides: ['a.b=1', "+c=['x']", 'd=cut""")
    assert [(entry.key, entry.value, entry.operation) for entry in log.overrides] == [
        ("a.b", 1, "set"),
        ("c", ["x"], "add"),
    ]


def test_the_command_that_the_shell_echoed():
    log = scan("+ python3 prepare.py x=1\n+ python3 -m verl.trainer.main_ppo a.b=2 'c=[x,y]'\n+ tee out.log\n")
    assert (log.entry, values(log.overrides)) == ("verl.trainer.main_ppo", {"a.b": 2, "c": ["x", "y"]})


def test_no_secret_is_kept():
    config = VERL | {"env": {"WANDB_API_KEY": "hunter2hunter2"}}
    text = printed(pprint.pformat(config)) + "+ python -m openrlhf.cli.train_ppo_ray --use_wandb hunter2hunter2\n"
    text += "Error executing job with overrides: ['+env.HF_TOKEN=hunter2hunter2']\n"
    text += 'Traceback (most recent call last):\n  File "a.py", line 1\n    login(api_key="hunter2hunter2")\n'
    log = scan(text + "ValueError: bad password=hunter2hunter2\n")
    assert log.config and log.command and log.overrides and log.failures
    assert "hunter2" not in repr(log)


def test_versions_and_hardware():
    log = scan(
        "Torch_Memory_Saver==0.0.8\nray        2.43.0\n"
        "INFO 03-03 08:05:12 llm_engine.py:234] Initializing a V1 LLM engine (v0.8.5.post1) with config\n"
        "CUDA out of memory. GPU 3 has a total capacity of 79.15 GiB of which 1.00 GiB is free.\n"
    )
    assert log.packages == {"torch-memory-saver": "0.0.8", "ray": "2.43.0", "vllm": "0.8.5.post1"}
    assert (log.hardware.gpu_gib, log.hardware.gpus_per_node) == (79.15, None)


def test_the_tables_of_areals_legacy_trainer_are_counted():
    table = "INFO: RPC name {} returns{}\n╒══╕\n│ ppo_actor/kl │ {} │\n╘══╛\n"
    calls = [
        ("actor_train", "", 1),
        ("critic_train", "", 7),
        ("actor_train", " (1/2)", 2),
        ("actor_train", " (2/2)", 8),
    ]
    steps = scan("".join(table.format(*call) for call in calls)).steps
    assert [(step.step, step.values) for step in steps] == [(1, {"ppo_actor/kl": 1}), (2, {"ppo_actor/kl": 2})]


@pytest.mark.parametrize(
    "text",
    [
        "step:3 - actor/lr:1e-06 - actor/norm:nan",
        "Training Progress:  5%|# | 2/40 [01:00<19:00, 30.0s/it]step:3 - actor/lr:np.float64(1e-06) - actor/norm:nan",
        "step 3: - actor/lr:0.000001 - actor/norm:nan",
        "Step 3\n" + yaml.dump({"actor": {"lr": 1e-6, "norm": math.nan}}),
        "INFO 08-17 23:31:48 [monitor.py:9] Step 3: {'actor/lr': 1e-06, 'actor/norm': np.float32(nan), 'tag': 'x'}",
        "INFO 08-17 23:31:48 ppo_trainer.py:5] ✨ Global step 3: {'actor/lr': 1e-06, 'actor/norm': tensor(nan)}",
        "(AReaL) 20260106-02:14:37.902 StatsLogger INFO: Epoch 1/3 Step 3/100 Train step 3/300 done.\n"
        "(AReaL) 20260106-02:14:37.902 StatsLogger INFO: Stats (1/1):\n╒══╕\n"
        "│ actor/lr │  1.0000e-06 │ actor/norm │ nan │\n╘══╛",
        "[2025-06-01 10:00:00] iteration: 3 / 100 | actor/lr : 1.000000e-06 | actor/norm : nan",
        json.dumps({"step": 3, "data": {"actor/lr": 1e-6, "actor/norm": math.nan}}),
        json.dumps({"step": 3, "actor": {"lr": 1e-6, "norm": math.nan}}),
    ],
)
def test_each_form_of_step_metrics(text):
    (step,) = scan(printed(text)).steps
    assert (step.step, list(step.values), step.values["actor/lr"]) == (3, ["actor/lr", "actor/norm"], 1e-6)
    assert math.isnan(step.values["actor/norm"])


def test_metrics_beside_a_bar_count_finished_bars():
    bar = "Train epoch [1/1]: {}%|##| 2/2 [00:01<00:00,  1.0s/it, pg={}, rm=0.5]"
    text = "".join(f"{bar.format(50, 9)}\r{bar.format(100, pg)}\r{bar.format(100, pg)}\n" for pg in (0.1, 0.2))
    assert [(step.step, step.values["pg"]) for step in scan(text).steps] == [(1, 0.1), (2, 0.2)]


def test_a_models_own_steps_are_no_metrics():
    assert scan("[response] Step 1: add them.\nStep 2\nanswer: 4\nthe next step:3 - done\n").steps == ()


def test_old_steps_are_thinned_and_new_ones_kept():
    steps = [step.step for step in scan("".join(f"step:{step} - a:1\n" for step in range(5000))).steps]
    assert (len(steps), steps[0], steps[-1000:]) == (MAX_STEPS, 0, list(range(4000, 5000)))


def test_a_printed_config_may_break_after_its_first_key():
    text = pprint.pformat(VERL).replace("{'actor_rollout_ref': ", "{'actor_rollout_ref': \n", 1)
    assert values(scan(printed(text)).config) == dict(flatten(VERL))


def test_pip_install_gives_versions_and_a_forks_actor_the_framework():
    log = scan("Successfully installed flash-attn-2.7.0 openrlhf-0.5.0 zss-1.2\n(ActorModelRayActorBOX pid=3) ready\n")
    assert (log.framework, log.packages) == ("openrlhf", {"flash-attn": "2.7.0", "openrlhf": "0.5.0"})
