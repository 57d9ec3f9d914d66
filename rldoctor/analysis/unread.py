"""Settings that a release accepts, and that the job's code path never reads."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rldoctor.analysis.keys.problem import Problem, Remedy, Severity, release, removal, setting
from rldoctor.analysis.verl_rewards import function_key
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trees import ROLLOUT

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
    )
    return [problem for rule in rules for problem in rule(run)] if run.stock_entry else []


def _unread(key: str, why: str, cure: Remedy | None = None, severity: Severity = "warning") -> Problem:
    keys = (key, *(change.key for change in (cure.changes if cure else ())))
    return Problem(keys, severity, f"{key} has no effect", why, (), (cure,) if cure else (), (removal(key),))


def _written(run: Setup, key: str) -> object:
    return run.get_or(key) if key in run.job.settings.given else None


def _of_validation_only(run: Setup) -> Iterator[Problem]:
    if _written(run, "trainer.val_only") and not run.get_or("trainer.val_before_train", True):
        why = "It ends the job after the validation before training. With that off, the job trains instead."
        yield _unread("trainer.val_only", why, setting("trainer.val_before_train", True))


def _of_validation(run: Setup) -> Iterator[Problem]:
    temperature, samples = (f"{ROLLOUT}.val_kwargs.{name}" for name in ("temperature", "do_sample"))
    is_greedy = _written(run, temperature) and run.get_or(samples) is False and not run.serves_rollouts
    if is_greedy and run.get(f"{ROLLOUT}.val_kwargs.n") == 1:  # the playbook greedy-validation has several samples
        yield _unread(temperature, "Validation decodes greedily while do_sample is off.", setting(samples, True))


def _of_sampling(run: Setup) -> Iterator[Problem]:
    for name, (neutral, since) in _SAMPLING.items():
        value = _written(run, f"{ROLLOUT}.{name}")
        if value in (None, *neutral) or not run.at(f">=0.5,<{since}" if since else ">=0.5") or not run.serves_rollouts:
            continue
        if not run.get_or(f"{ROLLOUT}.agent.agent_loop_config_path") and run.get(f"{ROLLOUT}.name") == "vllm":
            later = f"Upgrade to verl {since} to use it." if since else "It always sends 1.0."
            why = f"The agent loop of {release(run.job)} does not pass it to the engine, so it is ignored. {later}"
            yield _unread(f"{ROLLOUT}.{name}", why)


def _of_reward_function(run: Setup) -> Iterator[Problem]:
    path = function_key(run.job)
    name = path.replace(".path", ".name")
    if _written(run, name) not in (None, "compute_score") and not run.get_or(path):
        yield _unread(name, f"{path} is not set, so the built-in scorers run. Set it to the function's file.")


def _of_chat_template(run: Setup) -> Iterator[Problem]:
    if run.at("<0.6") and not run.get_or("data.custom_cls.path"):
        why = "The dataset passes arguments to the chat template only from verl 0.6. Upgrade, or edit the template."
        keys = (key for key in run.job.settings.given if key.startswith("data.apply_chat_template_kwargs."))
        yield from (_unread(key, why) for key in keys)


def _of_fsdp_update(run: Setup) -> Iterator[Problem]:
    if run.get_or(f"{_ACTOR}.strategy") not in ("fsdp", "fsdp2") or not run.at("<0.7"):
        return
    for role in (_ACTOR, "critic"):
        if _written(run, f"{role}.ppo_epochs") not in (None, 1) and run.at("<0.3"):
            why = "Before 0.3 the FSDP workers make one pass over each batch, and count more only in the MFU. Upgrade."
            yield _unread(f"{role}.ppo_epochs", why)
        if _written(run, f"{role}.shuffle"):
            why = "Only the Megatron workers shuffle their mini-batches. data.shuffle orders the prompts."
            yield _unread(f"{role}.shuffle", why, severity="note")


def _of_attention(run: Setup) -> Iterator[Problem]:
    if run.at("<0.6.1") and run.get_or(f"{_ACTOR}.strategy") in ("fsdp", "fsdp2"):
        for model in ("actor_rollout_ref.model", "critic.model"):
            key = f"{model}.override_config.attn_implementation"
            if _written(run, key) not in (None, "flash_attention_2"):
                yield _unread(key, "Before 0.6.1 the FSDP workers always load flash_attention_2. Upgrade to choose.")


def _of_early_engines(run: Setup) -> Iterator[Problem]:
    if not run.at("<0.6"):
        return
    engine, sequences = run.get_or(f"{ROLLOUT}.name"), f"{ROLLOUT}.max_num_seqs"
    if engine == "vllm" and _written(run, sequences) not in (None, run.job.schema.defaults.get(sequences)):
        yield _unread(sequences, "verl passes it to vLLM only from 0.6. Upgrade to use it.", severity="note")
    if engine == "sglang" or run.serves_rollouts:
        why = "Before 0.6 only the synchronous vLLM rollout passes its engine_kwargs on. Upgrade to use it."
        keys = (key for key in run.job.settings.given if key.startswith(f"{ROLLOUT}.engine_kwargs.{engine}."))
        yield from (_unread(key, why, severity="note") for key in keys if _written(run, key) is not None)
