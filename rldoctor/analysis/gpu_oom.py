"""A GPU or NPU out-of-memory error: its numbers, where it struck, and the sizes that would answer it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from math import ceil, floor
from typing import TYPE_CHECKING, Literal, NamedTuple

from rldoctor.analysis import crash
from rldoctor.analysis.memory import advice, settings
from rldoctor.analysis.memory.advice import COMMON_CARD_GIB, STATE, breakdown
from rldoctor.analysis.memory.observed import DEVICE_OOM
from rldoctor.analysis.memory.phases import estimate
from rldoctor.errors import NotApplicable, otherwise
from rldoctor.frameworks.binding import Change, last_by_key

if TYPE_CHECKING:
    from rldoctor.analysis.crash import Hit
    from rldoctor.analysis.memory.result import Phase, Range
    from rldoctor.analysis.memory.search import Plan
    from rldoctor.frameworks.concepts import Pass, Trainer
    from rldoctor.frameworks.job import Job

Kind = Literal["load", "engine", "wake-up", "forward", "update", "weight-sync", "save", "held", "unplaced"]
OTHERS_SHARE = 0.25  # of the card; a sleeping engine and the contexts hold far less
STRANDED_SHARE = 0.15
MOST_FRACTION = 0.9
MOST_CUT = 0.35  # of the card, that one fix takes from the engine
SMALL_REQUEST_GIB = 2.5  # a layer's worth; the logits of a long micro-batch are far more
STATE_SHARES = (0.9, 0.8)  # of the card: leaves no micro-batch room; leaves one that is already small none

_SIZE = r"(\d{1,9}(?:\.\d{1,9})?) ?(GiB|MiB|KiB|bytes)"
_UNITS = {"GiB": 1, "MiB": 2**-10, "KiB": 2**-20, "bytes": 2**-30}
_WAKING = r"cumem_allocator|camem_allocator|torch_memory_saver|create_and_map|aclrtMallocPhysical"
_ENGINE_FILES = r"[/\\](?:vllm|vllm_ascend|sglang)[/\\]"
_STATE_CALLS = (
    r"optim[/\\]|_init_group|optimizer\.step\(|optimizer_step|load_\w*optimizer|load_\w+_model_to_gpu|load_fsdp_model"
    r"|reload_states|initialize_optimizer_states|unscale_and_clip|fused_adam|step_with_ready_grads"
)
_SENDING = r"update_weights|update_params|sync_model_weights|per_tensor_generator|state_dict\b"
_FIRST_USE = r"set_?[dD]evice|_lazy_init|_cuda_init|mem_get_info|cudaMemGetInfo"  # these need only a context
_OTHER_ENGINES = {
    "reward_model": r"Reward(?:Loop|Model)Manager\(|reward(?:_loop)?/reward_model\.py",
    "teacher": r"TeacherModelManager\(|teacher_loop/teacher_model\.py",
}
_VISION = r"\.visual\b|vision_(?:tower|model)|get_(?:image|video)_features|mm_encoder|multimodal_embed|embed_multimodal"
_KINDS: dict[str | None, Kind] = {
    "start-up": "load",
    "rollout": "engine",
    "wake-up": "wake-up",
    "log-prob": "forward",
    "ref": "forward",
    "reward": "forward",
    "update": "update",
    "weight-sync": "weight-sync",
    "save": "save",
}


class Oom(NamedTuple):
    """Sizes are in GiB, and None where the message does not give them."""

    kind: Kind
    role: Trainer
    device: str
    asked: float | None
    free: float | None
    total: float | None
    stranded: float | None  # reserved by PyTorch and not in use
    others: float | None  # held by other processes
    calls: str  # the traceback's files, functions and source lines

    @property
    def batch_pass(self) -> Pass:
        return self.role.update if self.kind == "update" else self.role.forward

    @property
    def request(self) -> str:
        """Words to end a title with."""
        if self.asked is None or self.free is None:
            return ""
        digits = 5 if f"{self.asked:.3g}" == f"{self.free:.3g}" else 3
        return f", asking for {self.asked:.{digits}g} GiB with {self.free:.{digits}g} GiB free"

    @property
    def fragmented(self) -> bool:
        if self.stranded is None or self.asked is None or self.total is None:
            return False
        return max(self.asked, STRANDED_SHARE * self.total) < self.stranded < self.total

    @property
    def is_small(self) -> bool:
        """Whether the request was only the last straw."""
        return self.asked is not None and self.asked < SMALL_REQUEST_GIB

    @property
    def in_vision(self) -> bool:
        return self.inside(_VISION)

    def inside(self, pattern: str) -> bool:
        return re.search(pattern, self.calls) is not None

    def raised_in(self, pattern: str) -> bool:
        return re.search(pattern, self.calls.rpartition("\n")[2]) is not None


def read_oom(job: Job, hit: Hit) -> Oom:
    """Raises NotApplicable for a line about host memory."""
    if not re.search(DEVICE_OOM, hit.text):
        raise NotApplicable("a device's memory")
    failure = hit.failure
    text = "\n".join([hit.text, failure.message if failure else ""])
    frames = [frame.text for frame in failure.frames] if failure else []
    calls = "\n".join([*(failure.tasks if failure else ()), *frames])
    asked, total = _gib(text, f"Tried to allocate {_SIZE}"), _gib(text, f"capac\\w+ of {_SIZE}", f"{_SIZE} total capac")
    free, allocated = _gib(text, f"{_SIZE} (?:is )?free"), _gib(text, f"{_SIZE} (?:is|already) allocated")
    stranded, reserved = _gib(text, f"{_SIZE} is reserved by"), _gib(text, f"{_SIZE} reserved in total")
    if reserved is not None and allocated is not None:
        stranded = reserved - allocated
    others = _others(text, total, free, None if allocated is None else allocated + (stranded or 0))
    kind = _kind(hit, text, calls)
    beside_trainer = otherwise(lambda: job.rollout.pool == job.actor.pool, True)
    expected = kind in ("engine", "wake-up", "weight-sync") and beside_trainer
    if total and others and others > OTHERS_SHARE * total > (asked or 0) and not expected:
        kind = "held"
    if kind in ("load", "unplaced") and asked is None and re.search(_FIRST_USE, calls.rpartition("\n")[2]):
        kind = "held"
    device = "NPU" if re.search(r"NPU|aclrt|EL0004|camem", text) else "GPU"
    return Oom(kind, _role(job, hit, calls), device, asked, free, total, stranded, others, calls)


def state_bound(job: Job, oom: Oom) -> bool:
    """Whether weights, gradients and optimizer state fill the card, so that no micro-batch is small enough."""
    phase, card = _modelled(job, oom), job.hardware.find("gpu_gib")
    if oom.inside(_STATE_CALLS):
        return True
    if not (phase and card):
        return False
    state, batch = phase.size(*STATE), phase.size("activations", "logits")
    crowded = oom.is_small and state.high > STATE_SHARES[1] * card and batch.at(0.5) < card - state.low
    return state.low > STATE_SHARES[0] * card or crowded


def outweighing_state(job: Job, oom: Oom) -> Range | None:
    """The model state, where it takes far more of this phase than the activations and logits can."""
    if not (phase := _modelled(job, oom)):
        return None
    state = phase.size(*STATE)
    return state if state.at(0.5) > 2 * phase.size("activations", "logits").high else None


def far_below(job: Job, oom: Oom) -> bool:
    """Whether the model leaves this phase a third of the card to spare, even with sequences at the cap."""
    phase, card = _modelled(job, oom), job.hardware.find("gpu_gib")
    return bool(phase and card and phase.total.high < card * 2 / 3)


def on_megatron(job: Job) -> bool:
    """Where there is no config, the traceback has chosen the schema."""
    return otherwise(lambda: job.actor.backend == "megatron", job.schema.variant.endswith("megatron"))


def foreseen(job: Job, oom: Oom) -> bool:
    """Whether the model says that this phase cannot fit."""
    phase, card = _modelled(job, oom), job.hardware.find("gpu_gib")
    return bool(phase and card and phase.total.low > card)


def plans(job: Job, oom: Oom) -> list[Plan]:
    """The safe plans, less those that leave the model state as it is where that is what ran out."""
    safe = [plan for plan in advice.plans(job) if plan.safe]
    if oom.kind != "load" and not state_bound(job, oom):
        return safe
    return [plan for plan in safe if _held(plan.job, oom) < _held(job, oom)]


def predicted(job: Job, oom: Oom) -> str:
    phase = _modelled(job, oom)
    if not phase or ("KV cache" in phase.parts and job.hardware.find("gpu_gib") is None):
        return ""
    return f"estimated for the {phase.label} phase: {phase.total} ({breakdown(phase)})"


def engine_needs(job: Job) -> str:
    if not (engine := otherwise(lambda: estimate(job).engine, None)):
        return ""
    share = f"; its share is {engine.share:.0f} GiB" if engine.share else ""
    return f"estimated: {engine.needs} to start, of which {engine.weights:.1f} GiB are its weights{share}"


def engine_is_heavy(job: Job) -> bool:
    """Whether its weights alone take over half of the card, which no share makes up for."""
    engine = estimate(job).engine
    return bool(engine and engine.weights > (job.hardware.find("gpu_gib") or COMMON_CARD_GIB) / 2)


def resident_gib(job: Job) -> float:
    """The most that the job's other roles hold on the engine's GPUs."""
    rollout = [phase for phase in estimate(job).gpu if phase.role == "rollout"]
    return sum(phase.size(*STATE).high for phase in rollout)


def smaller(batch_pass: Pass, oom: Oom) -> list[int]:
    """Sizes for the pass, best first: at most half, and such that the failed request is a small part of the card."""
    sizes = settings.smaller_sizes(batch_pass)
    current = batch_pass.token_budget or settings.filled_micro_batch(batch_pass)
    shrink = oom.total / 6 / oom.asked if oom.asked and oom.total else 1
    enough = [size for size in sizes if size <= shrink * current]
    fitting = [size for size in enough if otherwise(partial(_fits, batch_pass, size, oom), False)]
    return list(dict.fromkeys([*fitting, *enough, *reversed(sizes)]))


def later_passes(job: Job, oom: Oom, size: int) -> list[Change]:
    """The same size for the passes that the job did not reach, where they are as large as the one that failed."""
    concept = settings.size_concept(oom.batch_pass)
    failed = getattr(oom.batch_pass, concept)
    later = [job.actor.update, *[job.ref.forward] * job.ref.present] if oom.role is job.actor else []
    larger = [each for each in later if otherwise(partial(_is_at_least, each, concept, failed), False)]
    return [change for each in larger for change in otherwise(partial(each.change, concept, size), ())]


def halved_passes(job: Job) -> list[Change]:
    """The next smaller size for each pass that has one."""
    changes = (otherwise(partial(_halved, each), ()) for each in job.passes)
    return last_by_key(change for some in changes for change in some)


def lower_shares(job: Job, gib: float | None = None) -> list[float]:
    """Shares that give up `gib` and what the model finds lacking, yet let the engine start; the best first."""
    if otherwise(lambda: job.rollout.backend, "") == "hf":  # it generates with the trainer's model
        return []
    current, card = job.rollout.memory_fraction, job.hardware.find("gpu_gib") or COMMON_CARD_GIB
    model = otherwise(lambda: estimate(job), None)
    beside = [phase.total.at(0.5) for phase in (model.gpu if model else ()) if "KV cache" in phase.parts]
    lacking = max(gib or 0, max(beside, default=0) - card) / card
    wanted = floor(20 * (current - max(0.1, min(MOST_CUT, lacking + 0.03))) + 1e-6) / 20
    least = model.engine.needs.low / card + 0.05 if model and model.engine else 0
    lower = [share for share in reversed(settings.FRACTIONS) if least <= share < current]
    return sorted(lower, key=lambda share: abs(share - wanted))


def higher_shares(job: Job, gib: float | None = None, least: float = 0) -> list[float]:
    """Shares that add `gib` and some room to work in, the best first."""
    current, card = job.rollout.memory_fraction, job.hardware.find("gpu_gib")
    needed = max(least, current + (gib / card if gib and card else 0))
    wanted = ceil(20 * (needed + (0.1 if gib or least else 0.2)) - 1e-6) / 20
    higher = [share for share in settings.FRACTIONS if needed < share <= MOST_FRACTION]
    return sorted(higher, key=lambda share: abs(share - wanted))


def wider_engines(job: Job) -> list[int]:
    return [size for size in settings.engine_sizes(job.rollout) if size > job.rollout.tp]


def wider(job: Job, role: Trainer, *concepts: str) -> list[list[Change]]:
    """Changes that raise one parallel size, the mildest first."""
    return [
        list(settings.turned(job, f"{role}.{concept}", size))
        for concept in concepts
        if concept == "sp" or role.backend == "megatron"
        for size in settings.parallel_sizes(role, concept)
        if size > getattr(role, concept)
    ]


def split_sequences(job: Job, batch_pass: Pass) -> list[list[Change]]:
    """More GPUs for each sequence. A token budget counts for each GPU, so it falls as they rise."""
    found = []
    for changes in wider(job, batch_pass.role, "sp"):
        role = getattr(job.with_changes(changes), batch_pass.role.name)
        after = role.update if batch_pass.kind == "update" else role.forward
        budgets = settings.smaller_sizes(after) if after.token_budget else []
        found.append([*changes, *(after.change("token_budget", budgets[0]) if budgets else ())])
    return found


def offloads(job: Job, but: Trainer | None = None) -> list[Change]:
    """Changes that move idle roles' weights and optimizer state off the GPUs of `but`, or else of the engine."""
    changes: list[Change] = []
    for role in job.trainers:
        if role is not but and role.pool == (but or job.rollout).pool and not role.cpu_offload:
            concepts = ("offload_params", "offload_optimizer")[: 1 + role.trains]
            for concept in (each for each in concepts if not getattr(role, each)):
                changes += otherwise(partial(role.change, concept, True), ())
    return list(dict.fromkeys(changes))


def resident_roles(job: Job, but: Trainer | None = None) -> list[Trainer]:
    """The trained roles that keep their optimizer state on the GPUs of `but`, or else of the engine."""
    sharing = (
        role for role in job.trainers if role.trains and role is not but and role.pool == (but or job.rollout).pool
    )
    return [role for role in sharing if not (role.offload_optimizer or role.cpu_offload or role.cpu_optimizer)]


def starting_engine(job: Job) -> str | None:
    """The section of verl's reward model or teacher, if the job failed as it started that engine."""
    frames = [frame for failure in job.log.failures if failure.standing != "survived" for frame in failure.frames]
    calls = "\n".join(f"{frame.file} {frame.source}" for frame in frames)
    word = next((word for word, pattern in _OTHER_ENGINES.items() if re.search(pattern, calls)), None)
    shares = (key for key in [*job.settings.given, *job.schema.defaults] if key.endswith(".gpu_memory_utilization"))
    return next((key.rpartition(".")[0] for key in shares if word and word in key and job.settings.get_or(key)), None)


def unslept_gib(job: Job) -> float:
    """The most that vLLM left on the card when its sleep freed nothing."""
    lines = crash.printed(job, "Sleep mode freed 0.0")
    return max((_gib(line.text, f"{_SIZE} memory is still") or 0 for line in lines), default=0)


def _is_at_least(batch_pass: Pass, concept: str, size: int) -> bool:
    return bool((getattr(batch_pass, concept) or 0) >= size)


def _halved(batch_pass: Pass) -> Sequence[Change]:
    sizes = settings.smaller_sizes(batch_pass)
    return batch_pass.change(settings.size_concept(batch_pass), sizes[0]) if sizes else ()


def _gib(text: str, *patterns: str) -> float | None:
    found = next(filter(None, (re.search(pattern, text) for pattern in patterns)), None)
    return float(found[1]) * _UNITS[found[2]] if found else None


def _others(text: str, total: float | None, free: float | None, pytorch: float | None) -> float | None:
    """In a container the failing process is listed like any other, by its pid on the host."""
    if total is None or free is None or pytorch is None:
        return None
    listed = sorted(float(size) * _UNITS[unit] for size, unit in re.findall(rf"Process \d+ has {_SIZE}", text))
    own = _gib(text, f"this process has {_SIZE}") or next((size for size in listed if size >= pytorch), pytorch)
    return max(0, total - free - own)


def _kind(hit: Hit, text: str, calls: str) -> Kind:
    if re.search(_WAKING, f"{text}\n{calls}") and hit.phase != "start-up":
        return "wake-up"
    if hit.phase == "wake-up" and re.search(_SENDING, calls):  # verl sends the weights within its wake_up
        return "weight-sync"
    if "Failed to update parameter online" in text:  # SGLang catches the error, and prints no traceback
        return "weight-sync"
    in_engine = re.search(f"{_ENGINE_FILES}|warming up", f"{calls}\n{text}") or re.search(
        r"vLLM|SGLang|EngineCore|LLMRayActor|Worker_TP", hit.line.process or ""
    )
    if in_engine and hit.phase in (None, "start-up", "log-prob"):  # its sampler computes log-probs too
        return "engine"
    if hit.phase in (None, "start-up") and "checkpoint_engine" in calls:
        return "weight-sync"
    if hit.phase is None and re.search(_STATE_CALLS, calls):
        return "update"
    if hit.phase is None and "execute_batch" in calls:  # OpenRLHF runs only forward passes through it
        return "forward"
    return _KINDS.get(hit.phase, "unplaced")


def _role(job: Job, hit: Hit, calls: str) -> Trainer:
    if hit.phase in ("ref", "reward"):
        return job.ref if hit.phase == "ref" else job.reward
    is_critic = re.search(r"update_critic|compute_values|CriticModel|dp_critic|critic\.ppo_update|critic_wg", calls)
    return job.critic if is_critic else job.actor


def _modelled(job: Job, oom: Oom) -> Phase | None:
    names = {"engine": ["rollout"], "wake-up": ["rollout"], "forward": ["log-prob", "ref", "forward"]}
    wanted = names.get(oom.kind, [oom.kind.replace("-", " ")])
    phases = otherwise(lambda: estimate(job).gpu, ())
    return next((each for each in phases if each.name in wanted and each.role in ("rollout", oom.role.name)), None)


def _held(job: Job, oom: Oom) -> float:
    phase = _modelled(job, oom)
    return phase.size(*STATE, "KV cache").high if phase else 0


def _fits(batch_pass: Pass, size: int, oom: Oom) -> bool:
    job, concept = batch_pass.job, settings.size_concept(batch_pass)
    phase = _modelled(job.with_changes(batch_pass.change(concept, size)), oom)
    return phase is not None and phase.total.high <= job.hardware.gpu_gib
