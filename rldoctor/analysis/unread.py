"""Settings that a release accepts, and that the job's code path never reads."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rldoctor.analysis.keys.problem import Problem, Remedy, changes, no_effect, release, setting
from rldoctor.analysis.verl_rewards import function_key
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trees import MODEL, ROLLOUT

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

# Key -> values that change nothing, and the first release whose agent loop passes it to the engine.
_SAMPLING = {"top_k": ((-1, 0), "0.7.1"), "ignore_eos": ((False,), "0.9"), "repetition_penalty": ((1,), None)}
_ACTOR = "actor_rollout_ref.actor"


def settings(job: Job) -> list[Problem]:
    run = Setup(job)
    if not job.runs("verl"):
        return list(_of_validation_only(run))
    rules = (
        _of_validation_only,
        _of_validation,
        _of_sampling,
        _of_chat_template,
        _of_reward_function,
        _of_fsdp_update,
        _of_attention,
        _of_early_engines,
        _of_engines,
        _of_schedule,
        _of_retired_workers,
        _of_fully_async,
    )
    return [problem for rule in rules for problem in rule(run)] if run.stock_workers else []


def _written(run: Setup, key: str) -> object:
    return run.get_or(key) if key in run.job.settings.given else None


def _of_validation_only(run: Setup) -> Iterator[Problem]:
    if _written(run, "trainer.val_only") and not run.get_or("trainer.val_before_train", True):
        why = "It ends the job after the validation before training. With that off, the job trains instead."
        yield no_effect("trainer.val_only", why, setting("trainer.val_before_train", True))


def _of_validation(run: Setup) -> Iterator[Problem]:
    temperature, samples = (f"{ROLLOUT}.val_kwargs.{name}" for name in ("temperature", "do_sample"))
    is_greedy = _written(run, temperature) and run.get_or(samples) is False and not run.serves_rollouts
    if is_greedy and run.get(f"{ROLLOUT}.val_kwargs.n") == 1:  # the playbook greedy-validation has several samples
        yield no_effect(temperature, "Validation decodes greedily while do_sample is off.", setting(samples, True))
    elif _written(run, samples) and run.get(temperature) == 0 and run.get(f"{ROLLOUT}.val_kwargs.n") == 1:
        why = "Validation still decodes greedily, since it has a temperature of its own, which is 0."
        yield no_effect(samples, why, setting(temperature, run.get(f"{ROLLOUT}.temperature")))
    elif _written(run, samples) is False and run.get(temperature) and run.at(">=0.5") and run.serves_rollouts:
        why = "The agent loop reads only the temperature, so validation samples and its scores vary."
        yield no_effect(samples, why, setting(temperature, 0))


def _of_sampling(run: Setup) -> Iterator[Problem]:
    for name, (neutral, since) in _SAMPLING.items():
        value = _written(run, f"{ROLLOUT}.{name}")
        if value in (None, *neutral) or not run.at(f">=0.5,<{since}" if since else ">=0.5") or not run.serves_rollouts:
            continue
        if not run.get_or(f"{ROLLOUT}.agent.agent_loop_config_path") and run.get(f"{ROLLOUT}.name") == "vllm":
            later = f"Upgrade to verl {since} to use it." if since else "It always sends 1.0."
            why = f"The agent loop of {release(run.job)} does not pass it to the engine, so it is ignored. {later}"
            yield no_effect(f"{ROLLOUT}.{name}", why)


def _of_reward_function(run: Setup) -> Iterator[Problem]:
    path = function_key(run.job)
    name = path.replace(".path", ".name")
    if _written(run, name) not in (None, "compute_score") and not run.get_or(path):
        yield no_effect(name, f"{path} is not set, so the built-in scorers run. Set it to the function's file.")


def _of_chat_template(run: Setup) -> Iterator[Problem]:
    if run.at("<0.6") and not run.get_or("data.custom_cls.path"):
        why = "The dataset passes arguments to the chat template only from verl 0.6. Upgrade, or edit the template."
        keys = (key for key in run.job.settings.given if key.startswith("data.apply_chat_template_kwargs."))
        yield from (no_effect(key, why) for key in keys)
    template = f"{MODEL}.custom_chat_template"
    if not _written(run, template) or not run.at(">=0.4.1,<0.7") or run.get_or("data.custom_cls.path"):
        return
    if not (run.at(">=0.6") if run.serves_rollouts else run.get(f"{ROLLOUT}.multi_turn.enable")):
        why = "The prompts are built with the model's own chat template. Put yours in its tokenizer_config.json."
        yield no_effect(template, why)


def _of_fsdp_update(run: Setup) -> Iterator[Problem]:
    if run.get_or(f"{_ACTOR}.strategy") not in ("fsdp", "fsdp2") or not run.at("<0.7"):
        return
    for role in (_ACTOR, "critic"):
        if _written(run, f"{role}.ppo_epochs") not in (None, 1) and run.at("<0.3"):
            why = "Before 0.3 the FSDP workers make one pass over each batch, and count more only in the MFU. Upgrade."
            yield no_effect(f"{role}.ppo_epochs", why)
        if _written(run, f"{role}.shuffle"):
            why = "Only the Megatron workers shuffle their mini-batches. data.shuffle orders the prompts."
            yield no_effect(f"{role}.shuffle", why, severity="note")


def _of_attention(run: Setup) -> Iterator[Problem]:
    if run.at("<0.6.1") and run.get_or(f"{_ACTOR}.strategy") in ("fsdp", "fsdp2"):
        for model in ("actor_rollout_ref.model", "critic.model"):
            key = f"{model}.override_config.attn_implementation"
            if _written(run, key) not in (None, "flash_attention_2"):
                yield no_effect(key, "Before 0.6.1 the FSDP workers always load flash_attention_2. Upgrade to choose.")


def _of_early_engines(run: Setup) -> Iterator[Problem]:
    if not run.at("<0.6"):
        return
    engine, sequences = run.get_or(f"{ROLLOUT}.name"), f"{ROLLOUT}.max_num_seqs"
    if engine == "vllm" and _written(run, sequences) not in (None, run.job.schema.defaults.get(sequences)):
        yield no_effect(sequences, "verl passes it to vLLM only from 0.6. Upgrade to use it.", severity="note")
    if engine == "sglang" or run.serves_rollouts:
        why = "Before 0.6 only the synchronous vLLM rollout passes its engine_kwargs on. Upgrade to use it."
        keys = (key for key in run.job.settings.given if key.startswith(f"{ROLLOUT}.engine_kwargs.{engine}."))
        yield from (no_effect(key, why, severity="note") for key in keys if _written(run, key) is not None)


def _of_engines(run: Setup) -> Iterator[Problem]:
    frozen, betas = f"{_ACTOR}.freeze_vision_tower", f"{_ACTOR}.optim.betas"
    if run.knows(frozen) and _written(run, frozen) and (run.engine == "megatron" or run.engine_workers):
        yield no_effect(frozen, "Only the FSDP workers of verl 0.6 and 0.7 freeze it. Here the vision tower trains.")
    if run.engine != "megatron":
        return
    if run.knows(betas) and (pair := _written(run, betas)) != run.job.schema.defaults[betas] and isinstance(pair, list):
        own = {f"{_ACTOR}.optim.override_optimizer_config.adam_beta{n}": beta for n, beta in enumerate(pair, 1)}
        if run.get_or(f"{_ACTOR}.optim.optimizer", "adam") == "adam" and run.job.settings.given.keys().isdisjoint(own):
            why = "Megatron's Adam keeps its own betas."
            yield no_effect(betas, why, Remedy("Pass them in override_optimizer_config", changes(own)))
    if run.at("<0.7") and _written(run, f"{MODEL}.lora_rank"):
        yield no_effect(f"{MODEL}.lora_rank", "Before 0.7 only FSDP has LoRA. Megatron trains every weight.")


def _of_schedule(run: Setup) -> Iterator[Problem]:
    steps, warm_up, share = (
        f"{_ACTOR}.optim.{name}" for name in ("total_training_steps", "lr_warmup_steps", "lr_warmup_steps_ratio")
    )
    length = _written(run, steps)
    is_overwritten = run.at(">=0.4") and run.trainer != "fully_async"
    if is_overwritten and length not in (None, -1, run.get_or("trainer.total_training_steps")):
        why = "The trainer overwrites it with the length of the run, which the learning rate schedule then follows."
        yield no_effect(steps, why, setting("trainer.total_training_steps", length))
    if run.engine == "megatron" and run.at(">=0.4,<0.4.1"):
        why = "Megatron has a learning rate schedule only from verl 0.4.1. Upgrade to use it."
        yield from (no_effect(key, why) for key in (warm_up, share) if _written(run, key) not in (None, -1, 0))
    unset = (None, -1, 0) if run.engine_workers else (None, -1)
    if run.engine == "fsdp" and run.knows(warm_up) and _written(run, warm_up) not in unset and run.get(share):
        yield no_effect(share, f"{warm_up} is set too, and takes its place.", setting(warm_up, -1))


def _of_retired_workers(run: Setup) -> Iterator[Problem]:
    """Keys that outlived the workers and rollouts that read them."""
    if not run.at(">=0.7"):
        return
    over_sample, tiled = f"{ROLLOUT}.over_sample_rate", f"{MODEL}.tiled_mlp.enabled"
    own_log_probs, bypass = f"{_ACTOR}.use_rollout_log_probs", "algorithm.rollout_correction.bypass_mode"
    if _written(run, over_sample):
        yield no_effect(over_sample, "Only the SGLang rollout of 0.6 aborted the slowest requests. All are waited for.")
    if _written(run, tiled) and run.engine_workers:
        yield no_effect(tiled, "Only the FSDP workers of verl 0.7 tile the MLP. It takes as much memory as without.")
    if _written(run, own_log_probs) is False and run.engine_workers and run.get_or(bypass):
        why = f"{bypass} decides whether the rollout's log-probs stand in for the old ones, and it is on."
        yield no_effect(own_log_probs, why, setting(bypass, False))


def _of_fully_async(run: Setup) -> Iterator[Problem]:
    if run.trainer != "fully_async":
        return
    if _written(run, "trainer.total_training_steps"):
        why = "Fully async training ends after rollout.total_rollout_steps prompts, or with the last epoch."
        yield no_effect("trainer.total_training_steps", why, severity="note")
    read_instead = {"rollout.n": f"{ROLLOUT}.n"} if run.at(">=0.7.1") else {"trainer.test_freq": "rollout.test_freq"}
    for key, read in read_instead.items():
        if _written(run, key) is not None and read not in run.job.settings.given and run.get(key) != run.get(read):
            yield no_effect(key, f"Fully async training reads {read}.", setting(read, run.get(key)))
