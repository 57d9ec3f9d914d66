"""verl settings that work only together with another."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from rldoctor.analysis.keys.problem import Problem, Remedy, setting_all, shown
from rldoctor.errors import NotApplicable, otherwise
from rldoctor.frameworks.schema.types import REQUIRED
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trees import ACTOR, MODEL, REF, ROLLOUT

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

Ways = Sequence[Mapping[str, Any]]  # each is a set of values that would meet the need
_BRIDGE = f"{ACTOR}.megatron.use_mbridge"


def unmet(job: Job) -> list[Problem]:
    run, problems = Setup(job), list[Problem]()
    of_engine = (_of_megatron, _of_experts, _of_recomputation, _of_per_token_loss) if run.engine == "megatron" else ()
    for rules in (_of_trainer, _of_fsdp_workers, _of_critic, _of_rewards, *of_engine):
        with suppress(NotApplicable):
            problems += rules(run)
    return problems


def _needs(run: Setup, key: str, needed: str, why: str, *, safe: Ways = (), others: Ways = ()) -> Problem:
    title = f"{key}={shown(key, run.get(key))} needs {needed}"
    return Problem((needed.partition("=")[0], key), "error", title, why, _remedies(safe), _remedies(others))


def _remedies(ways: Ways) -> tuple[Remedy, ...]:
    return tuple(map(setting_all, ways))


def _of_trainer(run: Setup) -> Iterator[Problem]:
    estimator, legacy, mtp = "algorithm.adv_estimator", "trainer.use_legacy_worker_impl", f"{MODEL}.mtp.enable"
    if run.at(">=0.7.1") and run.get(estimator) == "gdpo" and not run.get_or("algorithm.gdpo_reward_keys"):
        why = "GDPO normalises each part of the reward, so list the keys of the dict that the reward function returns."
        yield _needs(run, estimator, "algorithm.gdpo_reward_keys", why)
    rank, engine = f"{MODEL}.lora_rank", f"{ROLLOUT}.name"
    has_adapter = run.engine == "fsdp" and run.get_or(rank) and not run.get_or(f"{MODEL}.lora.merge")
    if has_adapter and run.at("<0.8") and run.stock_workers and run.get(engine) == "sglang":
        why = "Before verl 0.8, the SGLang rollout cannot load a LoRA adapter."
        yield _needs(run, rank, f"{engine}=vllm", why, safe=[{engine: "vllm"}])
    squares, fused = f"{ACTOR}.calculate_sum_pi_squared", f"{MODEL}.use_fused_kernels"
    if run.at(">=0.8") and run.get_or(squares) and run.get_or(fused):
        why = "The sum is taken over the full logits, which the fused kernels never hold."
        yield _needs(run, squares, f"{fused}=False", why, safe=[{fused: False}])
    if not run.at(">=0.7.1,<0.8") or run.engine_workers or not run.stock_entry:
        return
    if run.trainer in ("fully_async", "one_step_off") or run.engine in ("veomni", "torchtitan"):
        why = "This trainer or engine has no legacy workers."
        yield _needs(run, f"{ACTOR}.strategy", f"{legacy}=disable", why, safe=[{legacy: "disable"}])
    elif run.engine == "fsdp" and run.get_or(mtp):
        why = "The FSDP workers do not support multi-token prediction (MTP)."
        yield _needs(run, mtp, f"{ACTOR}.strategy=megatron", why, others=[{mtp: False}])


def _of_fsdp_workers(run: Setup) -> Iterator[Problem]:
    if run.engine != "fsdp" or not run.stock_workers:
        return
    adapter, rank = f"{MODEL}.lora_adapter_path", f"{MODEL}.lora_rank"
    is_served = run.knows(adapter) and run.get(adapter) and not run.get_or(f"{MODEL}.lora.merge")
    if is_served and run.get(f"{ROLLOUT}.name") == "vllm" and not (run.get(rank) or run.get_or(f"{MODEL}.lora.rank")):
        why = "vLLM is started without LoRA unless a rank is set. Give it the r of adapter_config.json."
        yield Problem((rank, adapter), "warning", f"{adapter} needs {rank}", why)
    own, actors = (f"{role}.ulysses_sequence_parallel_size" for role in (REF, ACTOR))
    if REF in _loading_roles(run) and not run.engine_workers and run.get(own) > 1 and run.get(actors) == 1:
        why = "The reference model splits sequences over the actor's Ulysses groups, and the actor has none."
        yield _needs(run, own, f"{actors}={run.get(own)}", why, safe=[{own: 1}, {actors: run.get(own)}])


def _of_critic(run: Setup) -> Iterator[Problem]:
    if not run.has_critic or not run.stock_entry:
        return
    strategy, fused, estimator = "critic.strategy", f"{MODEL}.use_fused_kernels", "algorithm.adv_estimator"
    if run.at(">=0.8") and run.trainer in ("fully_async", "one_step_off"):
        why = "The async trainers fail as they build a critic, whose config has moved. They run only without one."
        yield _needs(run, estimator, f"{estimator}=grpo", why, others=[{estimator: "grpo"}])
    elif run.at("<0.8") and run.engine_workers and run.get(strategy) == "fsdp2":
        why = "In verl 0.7 the engine workers build a critic only with the first FSDP."
        yield _needs(run, "trainer.use_legacy_worker_impl", f"{strategy}=fsdp", why, safe=[{strategy: "fsdp"}])
    elif run.at(">=0.4.1") and not run.engine_workers and run.get_or(fused) and _shares_vision_class(run):
        why = "The fused kernels patch the model's class, which the critic shares, so its value head gets no logits."
        yield _needs(run, estimator, f"{fused}=False", why, safe=[{fused: False}])


def _shares_vision_class(run: Setup) -> bool:
    """A text critic has a class of its own, for token classification."""
    job = run.job
    return job.critic.model_path == job.actor.model_path and otherwise(lambda: job.critic.model.vision, False)


def _of_rewards(run: Setup) -> Iterator[Problem]:
    if not run.knows("reward.reward_manager.source"):
        return
    source, module = "reward.reward_manager.source", "reward.reward_manager.module.path"
    if run.get(source) == "importlib" and not run.get(module):
        yield _needs(run, source, module, "The manager's class is loaded from that file.")
    if run.reward("enable"):
        enable, engine, skip = map(run.reward_key, ("enable", "rollout.name", "rollout.skip_tokenizer_init"))
        if run.get(engine) == REQUIRED:
            why = "A server scores the responses, and its engine is required: it has no default."
            yield _needs(run, enable, engine, why, safe=[{engine: run.get(f"{ROLLOUT}.name")}])
        if run.get_or(skip):
            yield _needs(run, enable, f"{skip}=False", "The reward server is sent text.", safe=[{skip: False}])


def _loading_roles(run: Setup) -> tuple[str, ...]:
    return (ACTOR, *[REF] * (run.has_ref and not run.ref_in_actor), *["critic"] * run.has_critic)


def _of_experts(run: Setup) -> Iterator[Problem]:
    deepep, dispatcher = (
        f"{ACTOR}.megatron.override_transformer_config.moe_{name}"
        for name in ("enable_deepep", "token_dispatcher_type")
    )
    if run.get_or(deepep) and run.get_or(dispatcher) != "flex":
        why = "Megatron has DeepEP only in its flex token dispatcher."
        yield _needs(run, deepep, f"{dispatcher}=flex", why, safe=[{dispatcher: "flex"}, {deepep: False}])
    if run.engine_workers or run.get_or(_BRIDGE) or not run.stock_workers:
        return
    switches = [f"{role}.megatron.use_dist_checkpointing" for role in _loading_roles(run) if role != "critic"]
    switch = next((key for key in switches if run.get_or(key) is False), None)
    if switch and run.get_or(f"{ACTOR}.load_weight", True) and otherwise(lambda: run.job.actor.model.experts, 0):
        why = (
            "verl's own loader reads only dense layers from a Hugging Face folder. Load the experts with mbridge, or "
            "convert them with scripts/converter_hf_to_mcore.py and give each role that dist_checkpointing_path."
        )
        keys, ways = ((_BRIDGE, switch), [{_BRIDGE: True}]) if run.knows(_BRIDGE) else ((switch,), [])
        title = f"A mixture of experts needs {' or '.join(f'{key}=True' for key in keys)}"
        yield Problem(keys, "error", title, why, _remedies(ways))


def _of_megatron(run: Setup) -> Iterator[Problem]:
    for role in _loading_roles(run):
        switch, path = f"{role}.megatron.use_dist_checkpointing", f"{role}.megatron.dist_checkpointing_path"
        if run.get_or(switch) and not run.get(path) and run.get_or(f"{role}.load_weight", True):
            why = "The first weights are then loaded from that converted checkpoint, and not from the model's folder."
            yield _needs(run, switch, path, why, safe=[{switch: False}])
    if run.at("<0.7") and run.get_or(background := f"{ACTOR}.checkpoint.async_save"):
        why = "Before verl 0.7 the background save is prepared and never started, so its files stay unwritten."
        cure = _remedies([{background: False}])
        yield Problem((background,), "warning", f"With {background}, checkpoints are incomplete", why, cure)
    if run.engine_workers:
        return
    shuffle, seed = f"{ACTOR}.shuffle", f"{ACTOR}.data_loader_seed"
    if run.knows(seed) and run.get(shuffle) and run.get(seed) is None:
        why = "All ranks of one model must shuffle the mini-batches alike."
        yield _needs(run, shuffle, seed, why, safe=[{seed: 42}])
    dtype, mtp = f"{ACTOR}.megatron.dtype", f"{MODEL}.mtp.enable"
    for key, is_on in ((dtype, run.get_or(dtype) in ("float16", "fp16")), (mtp, run.get_or(mtp))):
        if is_on and run.knows(key) and not run.get(_BRIDGE):
            yield _needs(run, key, f"{_BRIDGE}=True", "Only the bridge builds such a model.", safe=[{_BRIDGE: True}])


def _of_per_token_loss(run: Setup) -> Iterator[Problem]:
    """Whether Megatron-Bridge turns it on for context parallelism shows only in the log."""
    mode, log = f"{ACTOR}.loss_agg_mode", run.job.case.log
    if not run.at(">=0.9") or run.get(mode) != "seq-mean-token-mean":
        return
    is_logged = log and any("with calculate_per_token_loss" in failure.message for failure in log.failures)
    is_on = is_logged or run.get_or(f"{ACTOR}.megatron.override_transformer_config.calculate_per_token_loss")
    if is_on and not run.get_or(f"{ACTOR}.megatron.dynamic_context_parallel"):
        why = "Megatron computes the loss per token, as under context parallelism, and cannot average each sequence."
        yield _needs(run, f"{ACTOR}.strategy", f"{mode}=token-mean", why, others=[{mode: "token-mean"}])


def _of_recomputation(run: Setup) -> Iterator[Problem]:
    prefix = f"{ACTOR}.megatron.override_transformer_config.recompute_"
    granularity, method, layers = (prefix + name for name in ("granularity", "method", "num_layers"))
    if not run.at(">=0.5"):
        return
    if run.get(granularity) == "full":
        lacking = {key: value for key, value in ((method, "uniform"), (layers, 1)) if run.get_or(key) is None}
        if lacking:
            why = "Megatron must be told how to group the layers that it recomputes."
            yield _needs(run, granularity, next(iter(lacking)), why, safe=[lacking])
    elif run.get(granularity) == "selective" and run.get_or(layers) is not None:
        why = "Selective recomputation applies to every layer."
        yield _needs(run, granularity, f"{layers}=null", why, safe=[{layers: None}])
