"""What playbooks ask of the model before launch."""

from __future__ import annotations

import re
from functools import partial
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

from msgspec import structs

from rldoctor.analysis import switches
from rldoctor.analysis.memory import drivers
from rldoctor.analysis.memory.observed import has_run
from rldoctor.analysis.memory.phases import estimate
from rldoctor.analysis.memory.result import GIB, Estimate, Phase, Verdict
from rldoctor.analysis.memory.settings import OFFLOADS, in_bf16, size_concept
from rldoctor.analysis.memory.trainer import dtype_bytes
from rldoctor.analysis.words import joined
from rldoctor.errors import Unknown, otherwise

if TYPE_CHECKING:
    from rldoctor.analysis.memory.search import Plan
    from rldoctor.frameworks.concepts import Pass, Trainer
    from rldoctor.frameworks.job import Job

COMMON_CARD_GIB = 79.2
STATE = ("weights", "gradients", "optimizer")
PASSES = ("log-prob", "ref", "update")
STATE_ADVICE = "No batch size changes that: it takes more GPUs, more sharding, CPU offload, bf16 weights or LoRA."
# Of the card, what the middle of a phase's range must reach. The frameworks' own examples stay below the second.
AT_RISK, WELL_BEYOND = 0.92, 1.55
FILLED_AT_RISK, FILLED_BEYOND = 1.1, 1.3  # of the card, for the high end of a pass that is sure to be full
CROWDED = 0.75  # of the card: with this much model state, no smaller micro-batch leaves much room
STAND_IN_SIZES = ("1.5", "3", "7", "14", "32", "72")  # billions of parameters, of Qwen2.5
_PART_WORDS = {"optimizer": "optimizer state", "buffers": "gathered weights and buffers"}
_HOST_PARTS: dict[str, tuple[str, list[str]]] = {
    "offloaded state": ("the offloaded weights and optimizer state", []),
    "offloaded activations": ("the offloaded activations", []),
    "sleeping engines": ("the copy of its weights that each sleeping engine keeps", ["rollout.tp", "rollout.sleeps"]),
    "checkpoint": ("the copies made to load or save the model", ["actor.weights_dtype"]),
    "processes": ("the worker processes themselves", ["cluster.gpus_per_node"]),
    "loader workers": ("the data loader workers", ["batch.loader_workers"]),
    "object store": ("the batch, with any images", ["batch.prompts", "lengths.image_pixels"]),
}
_on_common_card: WeakKeyDictionary[Job, Job] = WeakKeyDictionary()
_suppositions: WeakKeyDictionary[Job, Supposition] = WeakKeyDictionary()


class Pressure(NamedTuple):
    """Where a job's GPU memory goes."""

    title: str
    explanation: str
    breakdown: str
    keys: list[str]
    state_bound: bool = False
    crowded: bool = False  # the state alone nearly fills the card in an update


class Supposition(NamedTuple):
    """A job with stand-ins for the card, the model and the GPU count, where they are not known."""

    job: Job
    condition: str  # empty if nothing was supposed
    options: list[str]  # that would settle it


def suppose_usual(job: Job) -> Supposition:
    if job not in _suppositions:
        supposed, lacking = job, {}
        if job.hardware.find("gpu_gib") is None:
            supposed, lacking["--gpu"] = on_common_card(job), "the cards have 80 GB"
        if otherwise(lambda: job.actor.model, None) is None:
            name = _stand_in(job.actor.model_path)
            supposed, lacking["--model"] = _in_context(supposed, model=f"Qwen/{name}"), f"the model is like {name}"
        if otherwise(lambda: job.actor.gpus, None) is None and job.hardware.find("nodes") is None:
            hardware = structs.replace(supposed.case.context.hardware, nodes=1, gpus_per_node=8)
            supposed, lacking["--cluster"] = _in_context(supposed, hardware=hardware), "there are eight GPUs"
        _suppositions[job] = Supposition(supposed, joined(list(lacking.values())), list(lacking))
    return _suppositions[job]


def _stand_in(path: str) -> str:
    """No larger than the size in the path. Without one it is small, so that only the logits count."""
    stated = re.findall(r"(?<![a-z0-9.])(\d{1,3}(?:\.\d)?)b(?![a-z0-9])", str(path).lower())
    sizes = [size for size in STAND_IN_SIZES if stated and float(size) <= float(stated[-1])]
    return f"Qwen2.5-{(sizes or STAND_IN_SIZES[:1])[-1]}B-Instruct"


def on_common_card(job: Job) -> Job:
    """The job on 80 GB cards."""
    if job not in _on_common_card:
        hardware = structs.replace(job.case.context.hardware, gpu_gib=COMMON_CARD_GIB)
        _on_common_card[job] = _in_context(job, hardware=hardware)
    return _on_common_card[job]


def with_card(job: Job) -> Job:
    return job if job.hardware.find("gpu_gib") else on_common_card(job)


def card_gib(job: Job) -> float:
    """The job's card, or else a common one."""
    return float(job.hardware.find("gpu_gib") or COMMON_CARD_GIB)


def _in_context(job: Job, **facts: object) -> Job:
    return job.replace(case=structs.replace(job.case, context=structs.replace(job.case.context, **facts)))


def gpu_verdict(job: Job) -> Verdict:
    """Raises Unknown where part of the job is not modelled and the rest fits. A job that has run is never `oom`."""
    model = estimate(job)
    if model.gpu_verdict == "unknown":
        if model.gpu_peak.against(model.gpu_gib) == "tight":
            return "tight"
        raise Unknown(model.missing[0] if model.missing else "the GPU model: pass --gpu")
    return "tight" if model.gpu_verdict == "oom" and has_run(job) else model.gpu_verdict


def likely_overflows(job: Job) -> bool:
    """Whether the geometric middle of some phase's range is beyond the card."""
    model = estimate(job)
    geometric = any(phase.total.low * phase.total.high > job.hardware.gpu_gib**2 for phase in model.gpu)
    return geometric or well_beyond(job) or _filled_peak(job) > FILLED_BEYOND


def at_risk(job: Job) -> bool:
    """Whether some phase is near the card at middling lengths and beyond it at the cap, or far beyond it there."""
    card = job.hardware.gpu_gib
    totals = (phase.total for phase in estimate(job).gpu)
    beyond = any(total.high > (card if total.at(0.5) > AT_RISK * card else 1.25 * card) for total in totals)
    return beyond or _filled_peak(job) > FILLED_AT_RISK


def well_beyond(job: Job) -> bool:
    """Whether even middling lengths are far beyond the card, or a large fixed count of sequences is at the cap."""
    model, card = estimate(job), job.hardware.gpu_gib
    if model.fullest(0.5).total.at(0.5) > WELL_BEYOND * card:
        return True
    phase = model.fullest(1)
    if phase.total.high < 1.42 * card or phase.role == "rollout":
        return False
    batch_pass = _pass_of(job, phase)
    if batch_pass.role.packed and "gsm8k" in str(otherwise(lambda: job.data.train, "")).lower():
        return False  # its answers stay far below any cap
    return not batch_pass.token_budget and (batch_pass.micro_batch or 0) > 8 and not _state_bound(phase, 1)


def _pass_of(job: Job, phase: Phase) -> Pass:
    role: Trainer = getattr(job, phase.role)
    return role.update if phase.name == "update" else role.forward


def _filled_peak(job: Job) -> float:
    """Of the card, the high end of the passes that are sure to get their tokens: a budget, or one sequence."""
    phases = (each for each in estimate(job).gpu if each.name in PASSES and not _state_bound(each, 1))
    passes = ((each.total.high, _pass_of(job, each)) for each in phases)
    highs = [high for high, each in passes if each.token_budget or each.micro_batch == 1]
    return max(highs, default=0) / job.hardware.gpu_gib


def plans(job: Job) -> list[Plan]:
    from rldoctor.analysis.memory.search import search_of

    return search_of(job).plans()


def best_plan(job: Job) -> list[Plan]:
    """The first of `plans` that leaves training unchanged, without the search for others."""
    from rldoctor.analysis.memory.search import search_of

    plan = search_of(job).plan(lambda knob: knob.safe)
    return [plan] if plan else []


def gpus_advice(job: Job) -> str:
    from rldoctor.analysis.memory.growth import more_gpus
    from rldoctor.analysis.memory.search import search_of

    more = otherwise(lambda: more_gpus(search_of(job)), None)
    return more.advice if more else "Use cards with more memory, or a smaller model"


def gpu_keys(job: Job) -> list[str]:
    """The keys that say how many GPUs the trained roles have."""
    trained = otherwise(lambda: [role for role in job.trainers if role.trains], [job.actor])
    by_nodes = [f"{role}_num_nodes" for role in trained] + [f"{role}.num_nodes" for role in trained]
    keys = _keys(job, [*(f"{role}.gpus" for role in trained), "cluster.nodes"])
    return list(dict.fromkeys([*keys, *filter(job.settings.has, by_nodes)]))


def state_keys(job: Job, role: Trainer) -> list[str]:
    """The keys that say how much of a role's model state each GPU holds."""
    concepts = ("zero_stage", "weights_dtype", "cpu_optimizer", "cpu_offload")
    halving = [change.key for change in otherwise(lambda: in_bf16(role), [])]
    return list(dict.fromkeys([*gpu_keys(job), *_keys(job, [f"{role}.{each}" for each in concepts]), *halving]))


def whole_copies_gib(role: Trainer) -> float:
    """The weights that DeepSpeed leaves unsharded on each of the role's GPUs, however many those are."""
    if role.backend != "deepspeed" or role.job.actor.zero_stage == 3 or role.weights_dtype == "nf4":
        return 0
    like_actor = role.job.actor.model
    shapes = [otherwise(partial(getattr, each, "model"), like_actor) for each in _sharing(role)]
    return sum(shape.parameters for shape in shapes) * dtype_bytes(role.weights_dtype) / role.tp / GIB


def copies_sentence(role: Trainer) -> str:
    if not (gib := whole_copies_gib(role)):
        return ""
    names = [each.name for each in _sharing(role)]
    models = f"{('two', 'three', 'four')[len(names) - 2]} models ({joined(names)})" if names[1:] else f"the {role}"
    return (
        f"ZeRO stage {role.job.actor.zero_stage} shards no weights, so every GPU holds a whole copy of {models}: "
        f"{gib:.0f} GiB before any activations. ZeRO-3 shards them."
    )


def _sharing(role: Trainer) -> list[Trainer]:
    return [each for each in role.job.trainers if each.pool == role.pool]


def offload_keys(job: Job) -> list[str]:
    """The keys that put state in host RAM."""
    return _keys(job, [f"{role}.{name}" for role in job.trainers for name in OFFLOADS if getattr(role, name)])


def host_breakdown(job: Job) -> str:
    phase = max(estimate(job).host, key=lambda each: each.total.low)
    return f"during {phase.name}: {breakdown(phase)}"


def host_load(job: Job) -> tuple[str, list[str]]:
    """The largest part of a node's RAM in a sentence, and the keys that govern it."""
    phase = max(estimate(job).host, key=lambda each: each.total.at(0.5))
    part, size = max(phase.parts.items(), key=lambda each: each[1].at(0.5))
    words, concepts = _HOST_PARTS[part]
    keys = [*_keys(job, concepts), *offload_keys(job)]
    return f"By the estimate, the largest part is {words}: {size} a node.", list(dict.fromkeys(keys))


def pressure(job: Job) -> Pressure:
    model = estimate(job)
    place = 0 if model.gpu_verdict == "oom" else 1
    phase, card, engine = model.fullest(place), job.hardware.gpu_gib, model.engine
    if engine and engine.needs.at(place) > (engine.share or 0) and phase.total.at(place) <= card:
        return Pressure(
            f"The rollout engine needs {engine.needs} to start, and its share of the card is {engine.share:.0f} GiB",
            "Its weights, its working memory and the KV cache of one sequence at its context length all come out of "
            f"that share{drivers.key_note(job, 'rollout.memory_fraction')}. Tensor parallelism spreads them.",
            f"engine weights {engine.weights:.1f} GiB, KV cache for {engine.context_length:,} tokens "
            f"{engine.context_length * engine.kv_bytes_per_token / GIB:.1f} GiB",
            _keys(job, ["rollout.memory_fraction", "rollout.tp", "rollout.context_length"]),
        )
    explanation, keys = _cause(job, model, phase, place)
    beyond = [each for each in model.gpu if each.total.high > card and each.name in PASSES]
    beyond = [each for each in beyond if each.name == "update" or not _state_bound(each, 1)]
    causes = [(each, *_cause(job, model, each, 1)) for each in sorted(beyond, key=lambda each: -each.total.high)]
    keys = list(dict.fromkeys([*keys, *(key for _, _, blamed in causes for key in blamed)]))
    for other, text, _ in [cause for cause in causes if cause[0].name != phase.name and cause[1] != explanation][:1]:
        new = (sentence for sentence in re.split(r"(?<=\.) ", text) if sentence not in explanation)
        explanation = " ".join([explanation, f"The {other.label} phase needs {other.total} too.", *new])
    title = f"The {phase.label} phase needs {phase.total} on each GPU, and the card has {card:.0f} GiB"
    crowded = phase.name == "update" and phase.size(*STATE).low > CROWDED * card
    return Pressure(title, explanation, breakdown(phase), keys, _state_bound(phase, place), crowded)


def update_at_risk(role: Trainer) -> Phase | None:
    """The role's update on the job's hardware or its stand-ins, if sequences at the cap take it beyond the card."""
    job = suppose_usual(role.job).job
    updates = (phase for phase in estimate(job).gpu if (phase.name, phase.role) == ("update", role.name))
    return next((phase for phase in updates if phase.total.high > job.hardware.gpu_gib), None)


def breakdown(phase: Phase) -> str:
    parts = sorted(phase.parts.items(), key=lambda part: -part[1].at(0.5))
    return ", ".join(f"{_PART_WORDS.get(name, name)} {size}" for name, size in parts[:4])


def _state_bound(phase: Phase, place: float) -> bool:
    return phase.size(*STATE).at(place) > phase.size("activations", "logits").at(place)


def _cause(job: Job, model: Estimate, phase: Phase, place: float) -> tuple[str, list[str]]:
    if phase.role == "rollout" or phase.name == "weight sync":
        state = phase.size(*STATE)
        text, concepts = drivers.of_engine(job, beside_state=state.high > 0)
        keys = _keys(job, concepts)
        if state.low > job.hardware.gpu_gib / 2:
            return f"{text} That state alone takes {state}.", [*keys, *state_keys(job, job.actor)]
        if phase.size("engine weights").low > job.hardware.gpu_gib / 2:
            text = "Most of it is the engine's own weights, which only a larger tensor parallel size spreads."
        return text, keys
    if "KV cache" in phase.parts:
        sleep, share = (drivers.key_note(job, f"rollout.{name}") for name in ("sleeps", "memory_fraction"))
        text = f"The rollout engine does not sleep{sleep}, so it keeps its share{share} while the trainer runs."
        return text, _keys(job, ["rollout.sleeps", "rollout.memory_fraction"])
    role = getattr(job, phase.role)
    if _state_bound(phase, place):
        sharing = list(dict.fromkeys(each.role for each in model.gpu if each.pool == phase.pool))
        colocated = f" The {', '.join(sharing[:-1])} and {sharing[-1]} are colocated there." if sharing[1:] else ""
        where = "one GPU" if role.gpus == 1 else f"{role.gpus} GPUs"
        stored = drivers.key_note(job, f"{role}.weights_dtype")
        held = f"fp32 weights{stored}" if role.weights_dtype == "fp32" else "weights"
        held += ", gradients and optimizer state" * bool(phase.size("optimizer").high)
        copies = otherwise(lambda: copies_sentence(role), "")
        text = f"Most of it is the model's {held} on {where}.{f' {copies}' if copies else colocated} {STATE_ADVICE}"
        if phase.name == "update" and role.offload_optimizer and not role.cpu_offload:
            text += " Offloading between phases does not help, since the update needs it all."
        concepts = [f"{role}.pool"]
        if phase.name == "update" and not role.gradient_checkpointing:
            text += f" Gradient checkpointing is off too, so activations add {phase.size('activations')}."
            concepts += [f"{role}.gradient_checkpointing", f"{role}.update.{size_concept(role.update)}"]
        return text, [*state_keys(job, role), *_keys(job, concepts)]
    text, concepts = drivers.of_pass(_pass_of(job, phase))
    return text, _keys(job, concepts)


def _keys(job: Job, concepts: list[str]) -> list[str]:
    return list(dict.fromkeys(switches.keys(job, *concepts)))
