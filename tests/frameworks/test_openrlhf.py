import argparse
import shlex

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rldoctor.engine.context import make_context
from rldoctor.engine.review import review
from rldoctor.errors import InputError, NotApplicable
from rldoctor.evidence.files import Files
from rldoctor.evidence.launch import Word
from rldoctor.frameworks.openrlhf.arguments import read_flags
from rldoctor.frameworks.openrlhf.flags import FLAT
from rldoctor.frameworks.schema.readers.openrlhf import read
from rldoctor.frameworks.schema.store import load_schema, versions
from tests.support.jobs import base_text, findings, run, write

ENTRY = "python3 -m openrlhf.cli.train_ppo_ray"
SOURCE = """
if __name__ == "__main__":
    parser.add_argument("--size", type=int, default=int(1e3))
    parser.add_argument("--fast", action="store_true")
    parser.add_argument("--range", type=float, nargs=2, default=(-1, 1))
    parser.add_argument("--kind", choices=["a", "b"], required=True)
    parser.add_argument("--name", default=make_name())
    for role in ("actor", "critic"):
        parser.add_argument(f"--{role}.lr", type=float, default=1e-6 if role == "actor" else 9e-6)
"""


def job_of(flags, version="0.8.5"):
    (diagnosis,) = review(write("run.sh", f"{ENTRY} {flags}\n"), make_context(framework_version=version))
    return diagnosis.job


def values(text):
    return {entry.key: entry.value for entry in read_flags([Word(word) for word in shlex.split(text)])}


def test_schema_is_read_from_argparse_calls(here):
    write("openrlhf/cli/train_ppo_ray.py", SOURCE)
    write("version.txt", "0.9.9\n")
    (schema,) = read(".", Files())
    assert schema.version == "0.9.9"
    assert schema.defaults | {"name": None} == {
        "size": 1000,
        "fast": False,
        "range": [-1, 1],
        "kind": "???",
        "name": None,
        "actor.lr": 1e-6,
        "critic.lr": 9e-6,
    }
    assert (schema.types["range"], schema.types["fast"], schema.choices) == (
        "tuple[float, float]",
        "bool",
        {"kind": ("a", "b")},
    )


def test_a_folder_that_is_no_checkout_is_named(here):
    with pytest.raises(InputError, match="not an OpenRLHF checkout"):
        read(".", Files())
    write("openrlhf/cli/train_ppo_ray.py", "def (")
    with pytest.raises(InputError, match=r"train_ppo_ray.py:1: is not valid Python"):
        read(".", Files())


def test_every_flat_flag_has_its_dotted_name():
    flat, dotted = (load_schema("openrlhf", version).defaults for version in ("0.10.1", "0.10.2"))
    assert set(FLAT) <= set(dotted)
    assert set(flat) - set(dotted) - set(FLAT.values()) == {"actor_init_on_gpu", "perf", "ptx_coef"}


@given(
    st.lists(
        st.one_of(
            st.sampled_from(["--packing_samples", "--packing_sam"]).map(lambda flag: [flag]),
            st.tuples(st.sampled_from(["--zero_stage", "--zero_st"]), st.integers(-9, 9).map(str)).map(list),
            st.integers(-9, 9).map(lambda size: [f"--train_batch_size={size}"]),
            st.lists(st.integers(-9, 9).map(str), min_size=2, max_size=2).map(
                lambda two: ["--reward_clip_range", *two]
            ),
            st.sampled_from(["7", "a b", "x=y", "--a b"]).map(lambda text: ["--input_key", text]),
        )
    )
)
def test_flags_are_read_as_argparse_reads_them(groups):
    parser = argparse.ArgumentParser(argument_default=argparse.SUPPRESS)
    parser.add_argument("--packing_samples", action="store_true")
    parser.add_argument("--zero_stage", type=int)
    parser.add_argument("--train_batch_size", type=int)
    parser.add_argument("--reward_clip_range", type=float, nargs=2)
    parser.add_argument("--input_key")
    words = [word for group in groups for word in group]
    assert values(shlex.join(words)) == vars(parser.parse_args(words))
    assert [entry.origin.word_count for entry in read_flags(list(map(Word, words)))] == list(map(len, groups))


def test_an_ambiguous_prefix_stays_as_written():
    assert values("--micro_ 2") == {"micro_": 2}


def test_unreadable_words_spoil_only_the_flag_that_takes_them():
    unread = Word("", unknown="the output of a command")
    switch, size = read_flags([Word("--bf16"), unread, Word("--zero_stage"), unread])
    assert (switch.value, switch.unknown, size.unknown) == (True, None, unread.unknown)


@pytest.mark.parametrize(
    ("flags", "gpus"),
    [
        ("", 8 * 4 + 2),
        ("--colocate_actor_ref --colocate_critic_reward", 8 * 2 + 2),
        ("--colocate_all_models", 8),
        ("--colocate_all_models --async_train", 8 + 2),
        ("--colocate_all_models --colocate_critic_reward", 8 * 2),
        ("--advantage_estimator rloo --init_kl_coef 0 --remote_rm_url reward.py", 8 + 2),
    ],
)
def test_gpus_are_counted_once_for_each_pool(here, flags, gpus):
    assert job_of(f"--vllm_num_engines 2 {flags}").cluster.gpus == gpus


def test_lengths_follow_the_release(here):
    old, new = job_of("--generate_max_len 4096 --max_len 9000"), job_of("--max_len 9000", "0.9.8")
    assert (old.lengths.total, old.rollout.context_length) == (5120, 9000)
    assert (new.lengths.prompt, new.lengths.response, new.lengths.total) == (None, None, 9000)


def test_a_pass_has_a_micro_batch_or_a_token_budget(here):
    forward = job_of("--use_dynamic_batch --train_max_tokens_per_gpu 9000", "0.9.0").actor.forward
    assert (forward.micro_batch, forward.token_budget) == (None, 9000)
    with pytest.raises(NotApplicable):
        forward.change("micro_batch", 1)


def test_the_engines_keep_their_gpus_when_resized(here):
    job = job_of("--vllm_num_engines 4 --vllm_tensor_parallel_size 2")
    assert job.with_changes(job.rollout.change("tp", 4)).settings.get("vllm_num_engines") == 2


def test_fix_edits_and_removes_flags(here):
    script = base_text("openrlhf.sh").replace("colocate_all", "colocate_all --train.async_enable")
    write("run.sh", script.replace("--ref.num_gpus_per_node 8", "--ref.num_gpus_per_node=4"))
    assert run("fix", "run.sh", "--yes", "--framework-version", "latest").exit_code == 0
    fixed = values((here / "run.sh").read_text().replace("\\\n", " "))
    assert fixed["ref.num_gpus_per_node"] == 8
    assert "vllm.enable_sleep" not in fixed


def test_a_flat_script_is_renamed_for_a_dotted_release(here):
    write("run.sh", base_text("openrlhf.sh").replace("--train.colocate_all", "--colocate_all_models"))
    assert "train.colocate_all" in findings("run.sh", "--framework-version", "latest")["unknown-key"]["keys"]


@pytest.mark.parametrize("entry", ["train_sft", "train_dpo", "train_rm"])
def test_other_kinds_of_job_are_refused(here, entry):
    with pytest.raises(InputError, match="RL training jobs only"):
        review(write("run.sh", f"deepspeed --module openrlhf.cli.{entry} --bf16\n"), make_context())


@pytest.mark.parametrize(
    ("base", "version"),
    [("", versions("openrlhf")[-1]), ("", "0.10.2"), ("-flat", "0.9.1"), ("-flat", "0.6.1"), ("-ppo", "0.5.0")],
)
def test_healthy_jobs_are_quiet(here, base, version):
    found = findings(write("run.sh", base_text(f"openrlhf{base}.sh")), "--framework-version", version)
    assert [name for name, finding in found.items() if finding["severity"] != "note"] == []


def test_a_forks_reward_server_is_no_job(here):
    text = f"python -m openrlhf.models.remote_rm.verifier --input_key message &\n{base_text('openrlhf.sh')}"
    (diagnosis,) = review(write("run.sh", text), make_context())
    assert diagnosis.job.case.launch.entry == "openrlhf.cli.train_ppo_ray"


def test_a_checkout_decides_what_a_flag_abbreviates(here):
    flags = "".join(f"parser.add_argument('--{name}')\n" for name in ("eval_data", "class_key"))
    write("openrlhf/cli/train_ppo_ray.py", flags)
    (diagnosis,) = review(write("run.sh", f"{ENTRY} --eval_data a --class b\n"), make_context())
    assert set(diagnosis.job.settings.given) == {"eval_data", "class_key"}
    assert set(job_of("--eval_data a").settings.given) == {"eval_dataset"}


@pytest.mark.parametrize(
    ("entry", "newest"), [("--module openrlhf.cli.train_ppo", "0.6.1"), ("examples/train_ppo.py", "0.3.5")]
)
def test_an_entry_point_dates_the_job(here, entry, newest):
    text = f"deepspeed {entry} --pretrain m --reward_pretrain r --micro_rollout_batch_size 4\n"
    (diagnosis,) = review(write("run.sh", text), make_context())
    assert diagnosis.job.version == newest
    assert {finding.severity for finding in diagnosis.report.findings} <= {"note"}


def test_a_log_shows_that_the_entry_point_is_gone(here):
    write("run.sh", "deepspeed --module openrlhf.cli.train_ppo --pretrain m --reward_pretrain r\n")
    found = findings("run.sh", "--log", write("job.log", "/usr/bin/python: No module named openrlhf.cli.train_ppo\n"))
    assert next(iter(found)) == "entry-point-removed"
    assert found["entry-point-removed"]["severity"] == "error"


@pytest.mark.parametrize(
    ("version", "refused", "severity"),
    [("0.6.4", False, "warning"), ("0.6.4", True, "error"), ("0.6.3", False, "error")],
)
def test_the_default_branch_has_the_next_releases_flags(here, version, refused, severity):
    write("run.sh", f"{ENTRY} --pretrain m --remote_rm_url r.py --vllm_num_engines 2 --eval_dataset e\n")
    log = write("job.log", "train_ppo_ray.py: error: unrecognized arguments: --eval_dataset e\n")
    found = findings("run.sh", "--framework-version", version, *["--log", log] * refused)
    assert found["unknown-key"]["severity"] == severity


@pytest.mark.parametrize(("flag", "missing"), [("--use_verifiable_reward", False), ("--reward_pretrian r", True)])
def test_a_fork_may_have_a_reward_flag_of_its_own(here, flag, missing):
    found = findings(write("run.sh", f"{ENTRY} --pretrain m --vllm_num_engines 2 --use_kl_loss {flag}\n"))
    assert ("reward-source-missing" in found) == missing
