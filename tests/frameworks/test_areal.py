from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rldoctor.engine.review import review
from rldoctor.errors import InputError, NotApplicable
from rldoctor.evidence.case import Context
from rldoctor.frameworks.areal.allocation import read_parts, with_size
from tests.support.jobs import base_text, findings, run, write

LAUNCHER = "python3 -m areal.infra.launcher.{} train.py --config job.yaml"


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def job_of(*sets, base="areal.yaml", version="latest"):
    (diagnosis,) = review(write("job.yaml", base_text(base)), Context(sets=sets, framework_version=version))
    return diagnosis.job


def script_findings(command, text=None, *options):
    write("job.yaml", text or base_text("areal.yaml"))
    return findings(write("run.sh", f"#!/bin/bash\n{command}\n"), "--framework-version", "latest", *options)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sglang:d4p1t2", [("sglang", 8)]),
        ("sglang.d4+d2p2", [("sglang", 4), ("megatron", 4)]),
        ("vllm[rollout]:d2t2 | fsdp[actor]:d2c2", [("vllm", 4), ("fsdp", 4)]),
        ("megatron:d2p2t2c2e4", [("megatron", 16)]),
        ("sglang:d2+attn:d2t2p2|ffn:d1e4p2", [("sglang", 2), ("megatron", 8)]),
        ("megatron:(attn:d2t2p2|ffn:d1e4p2)", [("megatron", 8)]),
        ("fsdp:d2d4", [("fsdp", 4)]),
        ("sglang:d4+eval", [("sglang", 4)]),
        ("sglang:d4+", []),
        ("fsdp", []),
        ("d1" * 5000, []),
    ],
    ids=lambda value: str(value)[:40],
)
def test_allocations_give_backends_and_gpus(text, expected):
    assert [(part.kind, part.gpus) for part in read_parts(text)] == expected


@given(
    st.dictionaries(st.sampled_from("dtpc"), st.integers(1, 8), min_size=1), st.sampled_from("tpc"), st.integers(1, 8)
)
def test_a_changed_size_keeps_the_gpus_or_is_refused(sizes, letter, size):
    (part,) = read_parts("megatron:" + "".join(f"{name}{value}" for name, value in sizes.items()))
    if part.gpus % (part.model_parallel // part.size(letter) * size):
        with pytest.raises(NotApplicable):
            with_size(part, letter, size)
    else:
        (changed,) = read_parts(str(with_size(part, letter, size)))
        assert (changed.gpus, changed.size(letter)) == (part.gpus, size)


@given(st.text("dtpce0124:|+()[] .attnffsglang", max_size=30))
def test_whatever_is_read_reads_back_the_same(text):
    for part in read_parts(text):
        assert [again.sizes for again in read_parts(str(part))] == [part.sizes]


def test_a_size_is_set_inside_the_string_that_holds_it():
    (change,) = job_of(base="areal-spmd.yaml", version="0.5.1").rollout.change("tp", 2)
    assert (change.key, change.new) == ("allocation_mode", "sglang:d2t2+d4")
    (change,) = job_of(base="areal-ref.yaml").ref.change("sp", 2)
    assert (change.key, change.new) == ("actor.backend", "fsdp:d2c2")


def test_a_ref_takes_gpus_only_if_it_is_used_and_separate():
    separate = "ref.scheduling_strategy.type=separation"
    assert job_of(base="areal-ref.yaml").cluster.gpus == 8
    assert job_of(separate, base="areal-ref.yaml").cluster.gpus == 12
    assert job_of(separate, "actor.kl_ctl=0", base="areal-ref.yaml").cluster.gpus == 8


def test_only_the_named_engine_counts():
    assert job_of().rollout.memory_fraction == 0.8
    vllm = job_of("rollout.backend=vllm:d4").rollout
    assert (vllm.memory_fraction, vllm.key("memory_fraction")) == (0.9, "vllm.gpu_memory_utilization")


def test_the_token_limit_is_shared_by_context_parallel_gpus():
    actor = job_of("actor.backend=fsdp:d2c2").actor
    assert actor.update.token_budget == 4096
    assert [change.new for change in actor.update.change("token_budget", 5000)] == [10000]


def test_a_script_is_fixed_where_it_overrides_the_file():
    assert "allocation-string" in script_findings("python3 train.py --config job.yaml actor.backend=d4")
    run("fix", "run.sh", "--yes", "--framework", "areal", "--framework-version", "latest")
    assert Path("run.sh").read_text().endswith("actor.backend=fsdp:d4\n")


def test_a_scheduler_is_needed_only_without_a_launcher():
    text = base_text("areal.yaml").replace("type: local", "type: null") + "allocation_mode: sglang:d4+fsdp:d4\n"
    assert "scheduler-type-missing" in script_findings("python3 train.py --config job.yaml", text)
    assert script_findings("python3 train.py --config job.yaml scheduler.type=local", text) == {}
    assert script_findings(LAUNCHER.format("local"), text) == {}
    assert findings("job.yaml") == {}


def test_the_ray_launcher_needs_every_gpu_used():
    text = base_text("areal.yaml").replace("sglang:d4", "sglang:d2") + "allocation_mode: sglang:d2+fsdp:d4\n"
    assert "allocation-exceeds-cluster" in script_findings(LAUNCHER.format("ray"), text)
    assert script_findings(LAUNCHER.format("local"), text) == {}


def test_lora_is_refused_under_a_launcher():
    text = base_text("areal.yaml") + "allocation_mode: sglang:d4+fsdp:d4\n"
    assert "needs-single-controller" in script_findings(LAUNCHER.format("local") + " +actor.use_lora=true", text)


def test_a_defaults_list_is_followed():
    write("base.yaml", base_text("areal.yaml"))
    path = write("job.yaml", "defaults: [base, _self_]\nrollout:\n  backend: sglang:d2t2\n")
    (diagnosis,) = review(path, Context(framework="areal"))
    assert (diagnosis.job.rollout.tp, diagnosis.job.actor.gpus) == (2, 4)


@pytest.mark.parametrize("kind", ["sft", "rw", "dpo"])
def test_other_kinds_of_job_are_refused(kind):
    text = f"experiment_name: a\ntrial_name: b\nactor:\n  backend: fsdp:d8\ntrain_dataset:\n  type: {kind}\n"
    with pytest.raises(InputError, match="RL training jobs only"):
        review(write("job.yaml", text), Context())


def test_the_legacy_trainer_is_refused():
    with pytest.raises(InputError, match="realhf"):
        review(write("job.yaml", "exp_ctrl:\n  total_train_epochs: 1\n"), Context(framework="areal"))


@pytest.mark.parametrize(
    ("section", "refused"), [("bonus: {floor: 1, decay: 2, cutoff: 3}", False), ("bonus: 1", True)]
)
def test_a_recipe_may_give_a_role_a_section_of_its_own(section, refused):
    write("job.yaml", base_text("areal.yaml").replace("\nactor:\n", f"\nactor:\n  {section}\n"))
    assert ("unknown-key" in findings("job.yaml", "--framework-version", "latest")) == refused
