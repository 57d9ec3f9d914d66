"""Changes that need less host RAM and leave training as it is, the most apt for the log first."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis import host_ram, ray_oom, saving, switches
from rldoctor.errors import NotApplicable, Unknown, otherwise
from rldoctor.frameworks.binding import Change, last_by_key
from rldoctor.frameworks.releases import satisfies

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

VALIDATION_PROMPTS = 128
USUAL_SWAP_GIB = 4
STATE_BYTES = 16  # for each parameter
LEAKY_PREFIX_CACHE = ">=0.11.1,<0.16"
_ON_GPU = "That takes GPU memory in every phase; rldoctor fit shows whether there is room."


class Relief(NamedTuple):
    title: str
    tradeoff: str
    changes: Sequence[Change]


Maker = Callable[["Job"], Relief | None]


def options(job: Job) -> list[Relief]:
    return _that_apply(job, _in_order(job))


def for_leaks(job: Job) -> list[Relief]:
    return _that_apply(job, _FOR_LEAKS)


def keys(reliefs: Sequence[Relief]) -> list[str]:
    return list(dict.fromkeys(change.key for relief in reliefs for change in relief.changes))


def swap_space(job: Job, gib: int) -> list[Change]:
    return [Change(key, gib) for key in switches.keys(job, "more-swap")]


def _that_apply(job: Job, makers: Iterable[Maker]) -> list[Relief]:
    found = []
    for make in makers:
        with suppress(Unknown, NotApplicable):
            if (relief := make(job)) and relief.changes:
                found.append(relief)
    return found


def _in_order(job: Job) -> Iterator[Maker]:
    cause = host_ram.cause(job)
    if cause == "validation":
        yield smaller_validation
    yield _usual_swap_space
    if cause == "leak":
        yield from _FOR_LEAKS
    if host_ram.phase(job) == "save":
        yield from (_sharded_optimizer_file, _no_export, _last_export_only)
    if cause == "load":
        yield from (_wider_engines, _waking_engines) if _engines_hold_most(job) else ()
        yield from (_first_rank_loads, _zero_3)
        yield from (_weights_on_gpu,) if otherwise(lambda: job.actor.offload_params, False) else ()
        yield from (_wider_engines,) if host_ram.engine_started(job) else ()
    else:
        yield from (_more_nodes, _optimizer_on_gpu) if _state_outgrows_gpus(job) else (_optimizer_on_gpu, _more_nodes)
        yield _weights_on_gpu
        yield from () if host_ram.phase(job) == "save" else (_wider_engines,)


def smaller_validation(job: Job) -> Relief:
    if not job.runs_any({"verl": ">=0.4", "easyr1": ">=0.3"}):
        raise NotApplicable("a validation batch size")
    now = otherwise(lambda: job.settings.get("data.val_batch_size"), 0) or 0
    prompts = otherwise(lambda: job.batch.prompts, VALIDATION_PROMPTS)
    size = min(prompts, VALIDATION_PROMPTS, now // 2 if now > 1 else prompts)
    title = f"Validate {size} prompts at a time"
    return Relief(title, "Validation takes longer.", [Change("data.val_batch_size", size)])


def _usual_swap_space(job: Job) -> Relief | None:
    """Only vLLM's V0 engine allocates it. Forks of early verl have a key of their own."""
    if not job.runs("verl", "<0.5"):
        return None
    for key in ("actor_rollout_ref.rollout.swap_space", *switches.keys(job, "more-swap")):
        if isinstance(gib := job.settings.get_or(key), int | float) and gib > USUAL_SWAP_GIB:
            title = f"Lower vLLM's swap_space, which pins {gib:g} GiB of host RAM for each GPU, to {USUAL_SWAP_GIB}"
            return Relief(title, "Fewer preempted requests can wait in host RAM.", [Change(key, USUAL_SWAP_GIB)])
    return None


def no_image_cache(job: Job) -> Relief | None:
    if job.rollout.backend != "vllm" or not job.actor.model.vision:
        return None
    title, tradeoff = "Turn off vLLM's multimodal processor cache", "An image is processed again for each sample."
    return Relief(title, tradeoff, switches.turn(job, "no-image-cache"))


def _no_prefix_cache(job: Job) -> Relief | None:
    if not (satisfies(job.package("vllm"), LEAKY_PREFIX_CACHE) and job.actor.model.vision):
        return None
    if not any(map(job.settings.get_or, switches.keys(job, "no-prefix-cache"))):
        return None
    title = f"Turn off prefix caching, with which vLLM {job.package('vllm')} keeps the images of finished requests"
    tradeoff = "Shared prompts are computed again. vLLM 0.17 has no such leak."
    return Relief(title, tradeoff, switches.turn(job, "no-prefix-cache"))


def _data_parallel_only(job: Job) -> Relief | None:
    """Megatron's layouts are left alone, since its models seldom fit without them."""
    if not host_ram.oldest_stated(job).runs("areal", host_ram.RTENSOR_LEAK) or job.actor.backend == "megatron":
        return None
    after, changes = job, list[Change]()
    for concept in (each for each in ("tp", "sp") if getattr(job.actor, each) > 1):
        changes += after.actor.change(concept, 1)
        after = job.with_changes(changes)
    title = "Train with data parallelism alone: the other ranks of a parallel group keep every result that they return"
    return Relief(title, "Each GPU holds whole sequences.", last_by_key(changes))


_FOR_LEAKS = (_data_parallel_only, _no_prefix_cache, no_image_cache)


def _sharded_optimizer_file(job: Job) -> Relief | None:
    key = "actor_rollout_ref.actor.megatron.dist_ckpt_optim_fully_reshardable"
    if not job.settings.get(key):
        return None
    title = "Save the optimizer state from each rank; the fully reshardable format gathers it on one"
    return Relief(title, "A resume then needs the same tensor, pipeline and expert sizes.", [Change(key, False)])


def _no_export(job: Job) -> Relief:
    title = "Save shards only; hf_model gathers the whole model on the first rank"
    return Relief(title, "verl's model merger makes the Hugging Face model afterwards.", saving.without_export(job))


def _last_export_only(job: Job) -> Relief | None:
    key = "trainer.save_hf_checkpoint"
    title = "Write a Hugging Face model at the last step only, as it gathers all weights on the first rank"
    return Relief(title, "", [Change(key, "last")]) if job.settings.get(key) == "always" else None


def _first_rank_loads(job: Job) -> Relief | None:
    key = "worker.actor.fsdp.enable_rank0_init"
    return None if job.settings.get(key) else Relief("Load the weights on the first rank only", "", [Change(key, True)])


def _zero_3(job: Job) -> Relief | None:
    if job.actor.backend != "deepspeed" or job.actor.zero_stage == 3:
        return None
    title, tradeoff = "Shard the weights as they load, with ZeRO stage 3", "Each layer is gathered when it is used."
    return Relief(title, tradeoff, job.actor.change("zero_stage", 3))


def _optimizer_on_gpu(job: Job) -> Relief:
    return Relief("Keep the optimizer state on the GPUs", _ON_GPU, host_ram.optimizer_on_gpu(job))


def _state_outgrows_gpus(job: Job) -> bool:
    """Whether the actor's fully sharded weights, gradients and Adam state would alone fill its cards."""
    from rldoctor.analysis.memory.advice import card_gib

    card = card_gib(job) * 2**30
    return otherwise(lambda: job.actor.model.parameters * STATE_BYTES / job.actor.gpus > card, False)


def _more_nodes(job: Job) -> Relief | None:
    """OpenRLHF places each role by itself, so one role's whole state can land on one node."""
    if not job.runs("openrlhf") or not job.actor.cpu_optimizer or job.rollout.pool == job.actor.pool:
        return None
    from rldoctor.frameworks.openrlhf.flags import Flags

    flags, pools = Flags(job), {role.pool for role in job.trainers if role.trains}
    names = [f"{role}.num_nodes" for role in job.trainers if role.pool in pools]
    changes = [change for name in names for change in flags.set(name, 2 * flags.get(name))]
    title = "Train on twice the nodes, over which ZeRO divides the offloaded optimizer state"
    return Relief(title, "The cluster must have those nodes.", changes)


def _weights_on_gpu(job: Job) -> Relief:
    return Relief("Keep the weights on the GPUs", _ON_GPU, host_ram.weights_on_gpu(job))


def _engines_hold_most(job: Job) -> bool:
    culprit = ray_oom.kill(job).culprit if ray_oom.shown(job) else None
    return culprit is not None and "llm" in culprit.title.lower()


def _wider_engines(job: Job) -> Relief | None:
    from rldoctor.analysis import gpu_oom

    if not host_ram.parks_engines(job) or not (sizes := gpu_oom.wider_engines(job)):
        return None
    title = f"Spread each engine over {sizes[0]} GPUs, so that fewer copies sleep in host RAM"
    return Relief(title, "There are fewer, wider engines.", job.rollout.change("tp", sizes[0]))


def _waking_engines(job: Job) -> Relief | None:
    if not host_ram.parks_engines(job):
        return None
    title = "Keep the engines awake, as sleeping copies their weights to host RAM"
    return Relief(title, _ON_GPU, job.rollout.change("sleeps", False))
