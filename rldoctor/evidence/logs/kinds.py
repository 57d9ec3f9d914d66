"""What each kind of failure says about the cause of a crash."""

from __future__ import annotations

import re
from typing import NamedTuple

from rldoctor.evidence.logs.summary import Weight

RAY_MEMORY_KILL = "killed due to the node running low on memory"
KILL_COUNT = "memory kill"  # the raylet's periodic line, which has no figures
ABORT = "Fatal Python error: "  # its stack follows, innermost first
HYDRA_END = "Set the environment variable HYDRA_FULL_ERROR=1"
INTERRUPTIONS = ("KeyboardInterrupt", "cancelled by Slurm", "terminated")  # kinds that come from outside the job


class Event(NamedTuple):
    """A failure that comes without a traceback."""

    literal: str
    kind: str
    weight: Weight
    pattern: str = ""
    fatal: bool = False


EVENTS = (
    Event(RAY_MEMORY_KILL, "OutOfMemoryError", "severe"),
    Event("killed due to memory pressure (OOM)", KILL_COUNT, "severe", r"\b[1-9]\d* Workers \(tasks / actors\) k"),
    Event("oom-kill event", "out-of-memory kill", "severe", fatal=True),
    Event("oom_kill event", "out-of-memory kill", "severe", fatal=True),
    Event("ut of memory: Kill", "out-of-memory kill", "severe"),
    Event(": Out Of Memory", "out-of-memory kill", "severe", r"^srun: error", fatal=True),
    Event("OOMKilled", "out-of-memory kill", "severe", r"(?i)reason\W+OOMKilled|\sOOMKilled\s+\d", fatal=True),
    Event(" CANCELLED AT ", "cancelled by Slurm", "symptom", fatal=True),
    Event("Killed", "killed", "symptom", r"^Killed$|: line \d+: +\d+ Killed\b", fatal=True),
    Event("Segmentation fault", "segmentation fault", "severe", r"^(?:Fatal Python.*|.* line \d+: +\d+ |srun.*)?Segm"),
    Event("HSA_STATUS_ERROR_OUT_OF_RESOURCES", "ROCm abort", "severe", r"Aborting with error"),
    Event("*** SIGSEGV received", "segmentation fault", "severe"),
    Event("*** SIGBUS received", "bus error", "severe"),
    Event("Bus error", "bus error", "severe", r"^(?:Fatal Python.*|.* line \d+: +\d+ |srun.*)?Bus error"),
    Event("*** SIGFPE received", "floating point exception", "severe"),
    Event("*** SIGILL received", "illegal instruction", "severe"),
    Event("*** SIGABRT received", "abort", "symptom"),
    Event("*** SIGTERM received", "terminated", "wrapper"),
    Event(ABORT, "abort", "symptom", r"^Fatal Python error: "),
    Event("Watchdog caught collective operation timeout", "collective time-out", "symptom"),
    Event("watchdog thread terminated with exception", "abort", "ordinary"),
    Event("what():  ", "abort", "ordinary", r"^\s*what\(\):"),
    Event("Unhandled exception: ", "abort", "ordinary", r"logging\.cc:\d+: Unhandled exception: "),
    Event("CUDA Error: ", "CUDA error", "severe", r"^CUDA Error: "),
    Event("CUDA error (", "CUDA error", "severe", r"^CUDA error \(\S+:\d+\): "),  # FlashAttention, which then exits
    Event("` failed.", "device-side assert", "severe", r"thread: \[[\d,]+\] Assertion `"),
    Event("Check failed: ", "failed check", "symptom", r"\.(?:cc|h):\d+:.*Check failed: "),
    Event("A worker died or was killed while executing", "worker death", "symptom"),
    Event("has been marked dead because", "node death", "symptom"),
    Event(": error: ", "usage error", "ordinary", r"^[\w./-]+\.py: error: ", fatal=True),
    Event(": No module named", "ModuleNotFoundError", "ordinary", r"^\S*python[\d.]*: No module named", fatal=True),
    Event(": Error while finding module", "ModuleNotFoundError", "ordinary", r"^\S*python[\d.]*: ", fatal=True),
    Event(": can't open file ", "FileNotFoundError", "ordinary", r"^\S*python[\d.]*: ", fatal=True),
    Event("Job entrypoint command failed", "job failure", "wrapper", fatal=True),
)

_WRAPPER = re.compile(
    r"Engine ?[Cc]ore (?:initialization failed|encountered an (?:issue|error))|Engine process failed to start"
    r"|WorkerProc (?:initialization )?failed|[Ss]ee (?:the )?(?:root cause|stack trace)|check the stack trace above"
    r"|^(?:EngineDeadError|EngineGenerateError|AsyncEngineDeadError|ChildFailedError|JobException|WorkerFailedError"
    r"|SystemExit|CancelledError|RayTaskError|ProcessExitedException)\b"
    r"|Background loop (?:has errored|is stopped)|Event loop is closed|cannot schedule new futures"
    r"|\] failed to be inspected|groups with no materializable trajectories|^AssertionError: val_metrics=\{\}"
    r"|^EngineCallError: .*: Unknown error$"
    r"|because (?:its owner has died|it was killed by `ray\.kill`|all references to the actor were removed)"
)
_SYMPTOM = re.compile(
    r"^(?:ActorDiedError|RayActorError|ActorUnavailableError|WorkerCrashedError|OwnerDiedError|NodeDiedError"
    r"|LocalRayletDiedError|ObjectLostError|TaskCancelledError|RayChannel(?:Timeout)?Error|GetTimeoutError|EOFError"
    r"|BrokenPipeError|Connection(?:Reset|Refused|Aborted)?Error|ClientConnectorError|ServerDisconnectedError"
    r"|RemoteDisconnected|APIConnectionError|DistStoreError|DistNetworkError|TimeoutError|Empty|Again"
    r"|KeyboardInterrupt|SignalException)\b"
    r"|collective operation timeout|Connection (?:closed|reset) by (?:remote )?peer|remote process exited"
    r"|NCCL communicator was aborted|ncclRemoteError|Socket Timeout|[Tt]imed out (?:waiting|after)|wait timeout after"
    r"|died unexpectedly|exited unexpectedly|is killed by signal: (?:Killed|Terminated|Aborted)|: cancelled$"
    r"|Failed after \d+ retries|[Ss]erver (?:process terminated|launch failed)|ailed to get register_center_actor"
)
_SEVERE = re.compile(
    r"(?:CUDA|HIP|NPU|XPU) (?:[Ee]rror|out of memory)|^(?:OutOfMemoryError|AcceleratorError|OutOfDiskError)"
    r"|CUBLAS_STATUS_|Cuda failure|No space left on device|Disk quota exceeded|PytorchStreamWriter failed"
    r"|Cannot allocate memory|can't allocate memory|std::bad_alloc"
)
_LOST_PEER = re.compile(
    r"Connection|Disconnected|BrokenPipe|EOFError|ActorUnavailable|RemoteError|remote process|DistNetworkError|retries"
)


def lost_peer(kind: str, message: str) -> bool:
    """Among symptoms, whether it shows only that another process had gone."""
    return bool(_LOST_PEER.search(f"{kind}: {message}"))


def weigh(kind: str, message: str, default: Weight = "ordinary") -> Weight:
    text = f"{kind}: {message}"
    if _SEVERE.search(text):
        return "severe"
    if _WRAPPER.search(text):
        return "wrapper"
    return "symptom" if _SYMPTOM.search(text) else default
