"""What the log says of an out-of-memory error: the numbers, the phase and the role."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Literal, NamedTuple

from rldoctor.analysis import crash
from rldoctor.analysis.memory.observed import DEVICE_OOM
from rldoctor.errors import NotApplicable, otherwise

if TYPE_CHECKING:
    from rldoctor.analysis.crash import Hit
    from rldoctor.frameworks.concepts import Pass, Trainer
    from rldoctor.frameworks.job import Job

Kind = Literal["load", "engine", "wake-up", "forward", "update", "weight-sync", "save", "held", "unplaced"]
OTHERS_SHARE = 0.25  # of the card; a sleeping engine and the contexts hold far less
STRANDED_SHARE = 0.15
SMALL_REQUEST_GIB = 2.5  # a layer's worth; the logits of a long micro-batch are far more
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

    @property
    def in_state(self) -> bool:
        return self.inside(_STATE_CALLS)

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
    beside_trainer = "transformers/generation/" in calls or otherwise(lambda: job.rollout.pool == job.actor.pool, True)
    expected = kind in ("engine", "wake-up", "weight-sync") and beside_trainer
    if total and others and others > OTHERS_SHARE * total > (asked or 0) and not expected:
        kind = "held"
    if kind in ("load", "unplaced") and asked is None and re.search(_FIRST_USE, calls.rpartition("\n")[2]):
        kind = "held"
    device = "NPU" if re.search(r"NPU|aclrt|EL0004|camem", text) else "GPU"
    return Oom(kind, _role(job, hit, calls), device, asked, free, total, stranded, others, calls)


def on_megatron(job: Job) -> bool:
    """Where there is no config, the traceback has chosen the schema."""
    return otherwise(lambda: job.actor.backend == "megatron", job.schema.variant.endswith("megatron"))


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
