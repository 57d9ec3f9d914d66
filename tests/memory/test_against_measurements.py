"""The model against PyTorch's tracking (tools/record_memory.py), a real card (record_verl.py) and published runs."""

import json
import statistics

import pytest

from rldoctor.analysis import memory
from rldoctor.analysis.memory import activations
from rldoctor.analysis.memory.observed import trainer_peak
from rldoctor.analysis.memory.result import GIB
from rldoctor.evidence.gpus import parse_gpu
from rldoctor.frameworks.models.config_json import read_shape
from tests.support.jobs import write
from tests.support.memory import A, base_job, published_job, recorded

HEADS = {
    "in-place": activations.IN_PLACE,
    "fp32": activations.FP32,
    "entropy": activations.ENTROPY._replace(forward=10),  # on fake tensors, logsumexp makes no temporary
    "value": activations.NO_LOGITS,
}
TENSORS = ("weights", "gradients", "optimizer", "activations", "logits", "buffers")
PUBLISHED = recorded("published.jsonl")


def published(*metrics):
    rows = [row for row in PUBLISHED if row["metric"] in metrics]
    return pytest.mark.parametrize("row", rows, ids=[row["model"].rpartition("/")[2] for row in rows])


def pass_errors(row):
    shape, tokens = read_shape("", row["config"]), row["sequences"] * row["length"]
    span = row["length"] * row.get("eager", False)
    style = activations.Style(HEADS[row["head"]], row["checkpointing"], bool(row["lora_rank"]), False, span)
    peaks = {"forward": activations.forward_peaks, "update": activations.update_peaks}
    return [max(usage.total for usage in peaks[name](shape, tokens, style)) / row[name] - 1 for name in peaks]


def sharded_range(row):
    settings = {
        "trainer.n_gpus_per_node": row["gpus"],
        "data.max_prompt_length": row["length"] // 2,
        "data.max_response_length": row["length"] // 2,
        f"{A}.actor.strategy": "fsdp2",
        f"{A}.actor.use_kl_loss": False,
        f"{A}.model.enable_gradient_checkpointing": row["checkpointing"],
        f"{A}.actor.ppo_mini_batch_size": 256,
        f"{A}.actor.ppo_micro_batch_size_per_gpu": row["sequences"],
    }
    job = base_job(
        settings=settings, model=write("config.json", json.dumps(row["config"])), logs=[lengths_log(row["length"])]
    )
    update = next(phase for phase in memory.estimate(job).gpu if phase.name == "update")
    return update.size(*TENSORS)


def lengths_log(mean, longest=None):
    metrics = f"prompt_length/mean:0 - response_length/mean:{mean} - response_length/max:{longest or mean}"
    return write("train.log", f"step:1 - actor/pg_loss:0.1 - {metrics}\n")


def test_passes_are_within_a_tenth_of_what_pytorch_tracks():
    rows = recorded("peaks.jsonl")
    assert len(rows) >= 30
    assert [row for row in rows if max(map(abs, pass_errors(row))) > 0.1] == []


@pytest.mark.parametrize("row", recorded("eager.jsonl"))
def test_eager_attention_is_near_what_pytorch_tracks(row):
    forward, update = map(abs, pass_errors(row))
    assert (forward < 0.11, update < 0.04) == (True, True)


@pytest.mark.parametrize("row", recorded("sharded.jsonl"))
def test_the_range_holds_what_an_fsdp2_rank_allocates(here, row):
    predicted = sharded_range(row)
    assert 0.96 * predicted.low <= row["peak"] / GIB <= predicted.high


@pytest.mark.parametrize("row", recorded("verl_h200.jsonl"), ids=lambda row: row["model"].rpartition("/")[2])
@pytest.mark.parametrize("with_log", [False, True])
def test_the_range_holds_what_verl_allocates_on_a_real_card(here, row, with_log):
    totals = [sum(pair) for pair in row["lengths"]]
    logs = [lengths_log(statistics.mean(totals), max(totals))] if with_log else []
    phases = memory.estimate(published_job(row | {"framework": "verl", "version": "0.9.1"}, "H200", logs)).gpu
    compared = [(phase, row["peaks"][phase.name]["allocated"]) for phase in phases if phase.name in row["peaks"]]
    assert len(compared) >= 2
    for phase, allocated in compared:
        assert phase.total.low <= (allocated + row["context"]) / GIB <= phase.total.high
        assert allocated / GIB <= 1.05 * phase.size(*TENSORS).high


def engine_of(row):
    settings = row["settings"]
    rollout = {
        "name": row["framework"],
        "tensor_model_parallel_size": settings.get("tensor_parallel_size") or settings["tp"],
        "gpu_memory_utilization": settings.get("gpu_memory_utilization", 0.9),
        "max_num_seqs": 1024,  # a server's default on these cards
    }
    return {f"{A}.rollout.{key}": value for key, value in rollout.items()}


@published("engine/weights")
def test_engine_weights(row):
    engine = memory.estimate(base_job(settings=engine_of(row), model=row["model"])).engine
    assert engine.weights == pytest.approx(row["value"], rel=0.02)


@published("engine/kv_cache")
def test_kv_cache(row):
    engine = memory.estimate(base_job(settings=engine_of(row), model=row["model"])).engine
    if row["framework"] == "sglang":  # the report gives the tokens that the cache holds, and not what was free
        assert 367404 * engine.kv_bytes_per_token / GIB == pytest.approx(row["value"], rel=0.01)
    else:
        assert engine.kv_cache.at(0.5) == pytest.approx(row["value"], rel=0.08)


@published("engine/activation_peak", "engine/non_torch")
def test_an_engines_working_memory_is_in_its_range(row):
    engine = memory.estimate(base_job(settings=engine_of(row), model=row["model"])).engine
    predicted = getattr(engine, row["metric"].removeprefix("engine/"))
    assert predicted.low <= row["value"] <= predicted.high


@published("gpu_fit", "peak_vram")
def test_no_published_outcome_is_contradicted(row):
    verdict = memory.summarise(published_job(row, row["gpu"])).verdict
    assert verdict in (("tight", "oom") if row["value"] == "oom" else ("tight", "fits"))


@published("peak_vram")
def test_no_published_peak_is_above_the_range(row):
    assert row["value"] <= memory.estimate(published_job(row, row["gpu"])).gpu_peak.high


@published("gpu_fit")
def test_the_verdict_is_decisive_at_a_third_and_at_three_times_the_card(row):
    size = parse_gpu(row["gpu"]).gpu_gib
    verdicts = [memory.summarise(published_job(row, f"X-{size * factor:.0f}GB")).verdict for factor in (1 / 3, 3)]
    assert verdicts == ["oom", "fits"]


@published("perf/max_memory_allocated_gb")
def test_logged_peaks_are_in_the_range(here, row):
    if row["value"] > 80:
        assert memory.summarise(published_job(row, "H100")).verdict != "oom"  # it finished; the figure counts the pool
        return
    logs = [lengths_log(row["mean_length"])] if "mean_length" in row else []
    model = memory.estimate(published_job(row, row["gpu"] or "H100", logs))
    engine, trainer = model.engine, trainer_peak(model)
    low, high = (engine.weights + engine.kv_cache.at(end) if logs else 0 for end in (0, 1))  # the sleeping pool
    assert trainer.low + low <= row["value"] <= trainer.high + high


@published("allocated_after_critic_init")
def test_weight_shards(row):

    load = memory.estimate(
        published_job(row | {"settings": row["settings"] | {"algorithm.adv_estimator": "grpo"}}, "H100")
    )
    assert load.gpu[0].parts["weights"].low == pytest.approx(row["value"], rel=0.01)
