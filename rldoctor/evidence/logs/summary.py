"""What is kept of a job's logs."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from rldoctor.evidence.config.entry import Entry
from rldoctor.evidence.hardware import Hardware

Phase = Literal["start-up", "rollout", "wake-up", "reward", "log-prob", "ref", "update", "weight-sync", "save"]

# root: part of the first real failure. lead: the job made no progress after it, but it is not that failure.
# cascade: part of a failure that followed from the root. survived: the job went on after it.
Standing = Literal["root", "lead", "cascade", "survived"]
STANDINGS: tuple[Standing, ...] = ("root", "lead", "cascade", "survived")

# severe: no job recovers from it. symptom: another process's failure can cause it. wrapper: it only reports another.
Weight = Literal["severe", "ordinary", "symptom", "wrapper"]
CUT_OFF = "cut-off traceback"  # the kind of a failure whose exception is missing


class Line(Struct, frozen=True):
    """A log line without colour codes and the prefixes of Ray and of ranks."""

    text: str
    file: str
    number: int
    process: str | None = None
    pid: int | None = None


class Frame(Struct, frozen=True):
    file: str
    line: int
    function: str
    source: str = ""

    @property
    def text(self) -> str:
        """What a search for words in a traceback looks through."""
        return f"{self.file} {self.function} {self.source}"


class Failure(Struct, frozen=True):
    """One traceback with the exceptions chained to it, or one abort or kill."""

    kind: str  # the exception's class without its module, or words such as `segmentation fault`
    message: str
    line: Line  # where the message starts
    lines: tuple[Line, ...] = ()  # all of it, without logger prefixes
    frames: tuple[Frame, ...] = ()  # outermost first, up to where it was raised
    tasks: tuple[str, ...] = ()  # the Ray calls that it passed through, outermost first: `WorkerDict.update_actor`
    pid: int | None = None  # of the process that raised it
    weight: Weight = "ordinary"
    fatal: bool = False  # the log shows that it ended the job
    phase: Phase | None = None
    standing: Standing = "lead"
    copies: int = 1  # times that it was printed, by any process


class Match(Struct, frozen=True):
    line: Line
    standing: Standing
    phase: Phase | None = None


class StepMetrics(Struct, frozen=True):
    step: int
    values: dict[str, float]  # under the framework's own names
    file: str | None = None
    line: int | None = None


class Log(Struct, frozen=True):
    """The last run in the logs."""

    files: tuple[str, ...] = ()
    framework: str | None = None
    packages: dict[str, str] = {}  # versions that the log shows, by lower-case distribution or framework name
    hardware: Hardware = Hardware()
    config: tuple[Entry, ...] = ()  # the whole resolved config, where the job printed it
    overrides: tuple[Entry, ...] = ()  # from Hydra's error line or a `set -x` echo
    entry: str | None = None  # the entry module, as in Launch
    command: tuple[str, ...] = ()  # the training command's words, where the shell or Ray echoed it
    steps: tuple[StepMetrics, ...] = ()
    step_reached: int = 0  # the last step that metrics or a progress bar show
    resumed_at: int = 0
    failures: tuple[Failure, ...] = ()  # the root first, where there is one
    matches: dict[str, tuple[Match, ...]] = {}  # by literal: its first and last few lines outside the failures
    context: tuple[Line, ...] = ()  # the lines around failures and matches, and each file's end, in order
    finished: bool = False  # training reached its end
    earlier_runs: int = 0
    earlier_failure: Line | None = None  # the last that ended one of them

    @property
    def has_trained(self) -> bool:
        """A resumed run's progress bar starts at its checkpoint."""
        return bool(self.steps) or self.step_reached > self.resumed_at

    @property
    def is_blank(self) -> bool:
        """It shows nothing of how the job was set up or how it went."""
        shown = (self.config, self.overrides, self.command, self.steps, self.step_reached, self.failures, self.finished)
        return not any(shown)
