"""Facts about a verl job that take more than a line."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from math import lcm
from typing import TYPE_CHECKING, Any, NamedTuple

from rldoctor.analysis.arithmetic import divisors_below
from rldoctor.analysis.keys.problem import is_read
from rldoctor.evidence.config.entry import is_within
from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.verl.gather import UNSEEN_ENTRY
from rldoctor.frameworks.verl.passes import PASSES, PassKeys
from rldoctor.frameworks.verl.setup import Setup
from rldoctor.frameworks.verl.trees import ACTOR, ENGINES, REF, ROLLOUT

if TYPE_CHECKING:
    from rldoctor.frameworks.concepts import Pass
    from rldoctor.frameworks.job import Job

FIRST_MICRO_BATCH_TOKENS = 8192
_ENGINE_SECTION = re.compile(rf"({ACTOR}|{REF}|critic|critic\.model)\.(?P<name>fsdp_config|fsdp|{'|'.join(ENGINES)})\.")
_MOVED_REWARD_KEYS = {
    "custom_reward_function": "reward.custom_reward_function",
    "sandbox_fusion": "reward.sandbox_fusion",
    "reward_model.reward_manager": "reward.reward_manager.name",
    "reward_model.reward_kwargs": "reward.reward_kwargs",
    "reward_model.num_workers": "reward.num_workers",
    "reward_model.reward_loop_source": "reward.reward_manager.source",
    "reward_model.reward_loop_module_path": "reward.reward_manager.module.path",
    "reward_model.reward_loop_class_name": "reward.reward_manager.module.name",
    "reward_model.model.path": "reward.reward_model.model_path",
    **{
        f"reward_model.{name}": f"reward.reward_model.{name}"
        for name in ("enable", "enable_resource_pool", "n_gpus_per_node", "nnodes", "rollout")
    },
}
_PROFILER_CONTENTS = {
    "torch": ("cuda", "cpu", "memory", "shapes", "stack"),
    "npu": ("npu", "cpu", "memory", "shapes", "module", "stack"),
}


class FixedPass(NamedTuple):
    """A pass whose micro-batch keys verl checks."""

    of: Pass
    keys: PassKeys
    overall: int | None
    per_gpu: int | None


class BadValue(NamedTuple):
    key: str
    value: Any
    rule: str
    replacement: Any


def defaults_are_known(job: Job) -> bool:
    """False where the entry's own config could not be read, and may set what the command leaves out."""
    return UNSEEN_ENTRY not in job.given.notes


def setup(job: Job) -> Setup:
    return Setup(job)


def fixed_passes(job: Job) -> list[FixedPass]:
    """verl skips its checks of the log-prob passes by the actor's switch, not by their own."""
    run, found = Setup(job), []
    for name, keys in PASSES.items():
        role_name, _, kind = name.partition(".")
        if name == "critic.forward" or not run.knows(keys.overall) or (role_name == "reward" and run.at(">=0.7")):
            continue
        switches = [keys.switch, f"{ACTOR}.use_dynamic_bsz"] if role_name in ("actor", "ref") else [keys.switch]
        role = getattr(job, role_name)
        if role.present and not all(map(run.get_or, switches)):
            found.append(FixedPass(getattr(role, kind), keys, run.get_or(keys.overall), run.get_or(keys.per_gpu)))
    return found


def unset_passes(job: Job) -> list[FixedPass]:
    """Megatron's workers before 0.8 demand some micro-batch sizes even beside a token budget."""
    run, passes = Setup(job), fixed_passes(job)
    if run.engine == "megatron" and run.at(">=0.4") and not run.engine_workers:
        names = ["ref.forward"] + ["actor.forward"] * run.at("<0.6") + ["actor.update"] * run.at("<0.6")
        for name in names:
            keys, (role_name, _, kind) = PASSES[name], name.partition(".")
            role = getattr(job, role_name)
            if role.present and all(each.keys != keys for each in passes):
                passes.append(FixedPass(getattr(role, kind), keys, run.get_or(keys.overall), run.get_or(keys.per_gpu)))
    return [each for each in passes if each.overall is None and each.per_gpu is None]


def named_pass(message: str) -> PassKeys:
    """The pass that one of verl's checks speaks of. Its messages leave the `ppo_` out of some keys."""
    words: dict[str, tuple[str, ...]] = {
        "ref.forward": ("ref.ref", "ref policy"),
        "actor.forward": ("rollout.log_prob", "forward compute"),
    }
    words |= {"critic.update": ("critic",), "reward.forward": ("reward_model",)}
    return PASSES[next((name for name, told in words.items() if any(map(message.__contains__, told))), "actor.update")]


def micro_batches(job: Job, each: FixedPass, wanted: int | None = None) -> list[int]:
    """Sizes that divide a rank's share, from `wanted` down; without it, from a size that is modest for the lengths."""
    role = each.of.role
    sequences = role.mini_batch if each.of.kind == "update" else job.batch.samples
    if not wanted:
        wanted = job.actor.update.micro_batch or FIRST_MICRO_BATCH_TOKENS // job.lengths.total
    return divisors_below(sequences // max(role.dp, 1), max(wanted, 1)) or [1]


def to_per_gpu(job: Job, each: FixedPass, size: int) -> list[Change]:
    """Replaces the overall form by the per-GPU one."""
    written = job.settings.origin(each.keys.overall).kind == "argument"
    dropped = Change(each.keys.overall, action="remove") if written else Change(each.keys.overall, None)
    return [dropped, Change(each.keys.per_gpu, size)]


def overall_faults(job: Job) -> list[FixedPass]:
    """Sizes that are too small come first: they fail in every release."""
    faulty = [each for each in fixed_passes(job) if overall_fault(job, each)]
    return sorted(faulty, key=lambda each: (each.overall or 0) >= each.of.role.dp)


def overall_sizes(job: Job, faulty: list[FixedPass], per_gpu: bool) -> list[Change]:
    """The nearest sizes that work, under the per-GPU keys or the present ones."""
    changes = []
    for each in faulty:
        role = each.of.role
        size = max((each.overall or 0) // role.dp, 1)
        if per_gpu:
            changes += to_per_gpu(job, each, micro_batches(job, each, size)[0])
        else:
            share = job.settings.get(role.key("mini_batch")) // role.dp if each.of.kind == "update" else size
            changes.append(Change(each.keys.overall, (divisors_below(share, size) or [1])[0] * role.dp))
    return changes


def overall_fault(job: Job, each: FixedPass) -> str | None:
    """Why verl rejects the overall micro-batch of this pass."""
    run, role, size = Setup(job), each.of.role, each.overall
    if size is None or each.per_gpu is not None:
        return None
    if misfit := _overall_misfit(job, each, size):
        return misfit
    if role.name in ("actor", "ref") and run.engine_workers:
        return "this release's workers read only the per-GPU key"
    if role.name == "actor" and each.of.kind == "update" and run.engine == "megatron" and run.at(">=0.4"):
        return "the check of a Megatron batch reads only the per-GPU key"
    return None


def _overall_misfit(job: Job, each: FixedPass, size: int) -> str | None:
    run, role = Setup(job), each.of.role
    if size < role.dp:
        return f"divided by the {role.dp} ranks it rounds down to zero"
    if each.of.kind == "update" and run.at(">=0.2") and run.validates:
        mini_batch = run.get(role.key("mini_batch"))
        return f"it does not divide the mini-batch of {mini_batch}" if mini_batch % size else None
    return None


def refitted(job: Job, changes: Sequence[Change]) -> list[Change]:
    """The changes, and new overall micro-batches where the old ones would no longer fit."""
    after = job.with_changes(changes)
    misfits = [each for each in overall_faults(after) if _overall_misfit(after, each, each.overall or 0)]
    return [*changes, *overall_sizes(after, misfits, per_gpu=False)]


def is_only_dated(job: Job, faulty: list[FixedPass]) -> bool:
    """Whether the sizes are sound, and the job may well be for a release that still reads their keys."""
    may_be_old = job.at_version(job.choice.candidates[0]).runs("verl", "<0.4")
    return may_be_old and job.runs("verl", ">=0.4") and not any(_overall_misfit(job, x, x.overall or 0) for x in faulty)


def batch_step(job: Job) -> int:
    """The number that `train_batch_size × n` must be a multiple of."""
    run, actor = Setup(job), job.actor
    fixed = not run.get_or(f"{ACTOR}.use_dynamic_bsz")
    step = 1 if run.trainer == "v1" else actor.dp
    if run.validates and run.at(">=0.2") and (fixed or run.at("<0.6")):
        megatron = run.get(f"{ACTOR}.strategy") == "megatron" and run.at(">=0.4")
        step = actor.dp * (run.get_or(f"{ACTOR}.ppo_micro_batch_size_per_gpu") or 1) if megatron else actor.gpus
    if run.at("<0.5") and run.engine == "fsdp" and not run.serves_rollouts and run.trainer == "v0":
        return lcm(step, actor.gpus * run.get_or(f"{ROLLOUT}.n", 1)) if _stock_sampling(job) else step
    return step


def _stock_sampling(job: Job) -> bool:
    """Whether prompts are dealt out to the workers before they are repeated, as forks with their own loop do not."""
    return bool(job.batch.samples_per_prompt == job.settings.get_or(f"{ROLLOUT}.n", 1))


def foreign_engine_keys(job: Job) -> list[str]:
    """Keys of an engine other than the one whose config is composed."""
    run = Setup(job)
    return [
        key
        for key, entry in job.settings.given.items()
        if (match := _ENGINE_SECTION.match(key))
        and not match["name"].startswith(run.engine)
        and entry.origin.kind == "argument"
        and entry.operation == "set"
        and not job.framework.is_declared(job, key)
    ]


def wanted_engine(job: Job) -> str | None:
    """The engine that the strategy or the keys ask for, where the FSDP config is the one composed."""
    run = Setup(job)
    if (
        run.engine != "fsdp"
        or job.given.incomplete
        or not defaults_are_known(job)
        or run.get_or("model_engine") in ENGINES
    ):
        return None
    strategy = run.get(f"{ACTOR}.strategy")
    if strategy in ENGINES and not job.settings.has(f"{ACTOR}.{strategy}.use_distributed_optimizer"):
        return str(strategy)
    keys = foreign_engine_keys(job)
    job.settings.note_reads(keys)
    return next((match["name"] for key in keys if (match := _ENGINE_SECTION.match(key))), None)


def unread_reward_keys(job: Job) -> dict[str, str]:
    """Reward keys of 0.7.0 that the user set and that this entry does not copy, with their successors."""
    run, found = Setup(job), {}
    for key, entry in job.settings.given.items():
        if key.startswith(("custom_reward_function", "sandbox_fusion", "reward_model")) and entry.value is not None:
            old = next((old for old in _MOVED_REWARD_KEYS if is_within(key, old)), None)
            new = old and _MOVED_REWARD_KEYS[old] + key[len(old) :]
            if new and entry.origin.kind != "default" and run.get(key) != run.get_or(new):
                found[key] = new
    return {} if not found or run.migrates_reward_keys else found


def renamed(keys: dict[str, str]) -> list[Change]:
    return [Change(old, new, "rename") for old, new in keys.items()]


def unset(job: Job, name: str) -> list[Change]:
    """Removes every role's key of this name that the job sets."""
    return [Change(key, action="remove") for key in job.settings.given if key.endswith(f".{name}")]


def bad_profiler_values(job: Job) -> list[BadValue]:
    """Building a role's config checks the options of every profiler, also of one that is off."""
    keys = [key for key in job.settings.given if "tool_config." in key and key in job.schema.defaults]
    return [bad for key in keys if is_read(job, key) for bad in _profiler_faults(job, key)]


def _profiler_faults(job: Job, key: str) -> Iterator[BadValue]:
    value, (*_, tool, name) = job.settings.get(key), key.split(".")
    allowed = _PROFILER_CONTENTS.get(tool)
    items = value if isinstance(value, list) else [value]
    if name == "contents" and allowed and (items != value or not set(map(str, items)) <= set(allowed)):
        yield BadValue(key, value, f"must be a list out of {', '.join(allowed)}", [x for x in items if x in allowed])
    if not isinstance(value, int) or isinstance(value, bool):
        return
    least = 1 if tool == "torch_memory" else 0
    if value < least:
        yield BadValue(key, value, f"must be at least {least}", job.schema.defaults[key])
    elif name == "profile_token_end" and value <= (job.settings.get_or(f"{key[:-3]}start") or -1):
        yield BadValue(key, value, "must be above profile_token_start", None)


def empty_pool(job: Job) -> str | None:
    """The size, not above zero, of a pool that the job needs."""
    run = Setup(job)
    sections = filter(None, ("trainer", run.rollout_pool, run.has_teachers and "distillation"))
    keys = [f"{section}.{name}" for section in sections for name in ("nnodes", "n_gpus_per_node")]
    if run.reward("enable_resource_pool"):
        keys += [run.reward_key("nnodes"), run.reward_key("n_gpus_per_node")]
    return next((key for key in keys if run.get(key) <= 0), None)


def weight_bytes_sent(job: Job) -> int:
    """The old FSDP workers send weights as they store them, the others in bf16."""
    run = Setup(job)
    return 4 if run.engine == "fsdp" and not run.engine_workers and job.actor.weights_dtype == "fp32" else 2


def bypass_loss(job: Job) -> list[Change]:
    """The actor's loss reads the correction from its own section."""
    loss, section = f"{ACTOR}.policy_loss", "algorithm.rollout_correction"
    written = [key for key in job.settings.given if key.startswith(f"{section}.")]
    copies = [Change(loss + key.removeprefix("algorithm"), job.settings.get(key)) for key in written]
    return [Change(f"{loss}.loss_mode", "bypass_mode"), *copies]


def reward_micro_batch(job: Job) -> list[Change]:
    """Under the key that the Megatron reward model reads before 0.4."""
    return [Change("reward_model.ppo_micro_batch_size_per_gpu", job.reward.forward.micro_batch or 1)]


def saved_world_size(job: Job) -> int | None:
    """The GPU count of the FSDP checkpoint that the job would resume from, where it is on this machine."""
    run = Setup(job)
    if run.get("trainer.resume_mode") == "resume_path":
        folder = os.path.join(job.cwd, str(run.get("trainer.resume_from_path")))
    elif run.get("trainer.resume_mode") == "auto":
        root = os.path.join(job.cwd, os.path.expanduser(job.checkpoints.folder))
        latest = job.files.find(os.path.join(root, "latest_checkpointed_iteration.txt"))
        folder = os.path.join(root, f"global_step_{latest.text.strip()}") if latest else ""
    else:
        return None
    shards = job.files.glob(folder, "actor/model_world_size_*_rank_0.pt") if folder else []
    match = re.search(r"size_(\d+)_rank", shards[0]) if shards else None
    return int(match[1]) if match else None
