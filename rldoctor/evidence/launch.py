"""One training command, as the shell would start it."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from rldoctor.evidence.files import Span, Splice
from rldoctor.evidence.hardware import Hardware


class Word(Struct, frozen=True):
    """One argument or variable value after expansion."""

    text: str
    span: Span | None = None  # None where it was typed, or read from a process
    unknown: str | None = None  # what would settle it; `text` then holds what is known, such as `key=`
    variable: str | None = None  # the variable that gave the value


ProblemKind = Literal[
    "cut-short", "unset-variable", "unbound-variable", "dropped-arguments", "spaced-equals", "typographic", "syntax"
]
Certainty = Literal["certain", "likely", "possible"]


class Problem(Struct, frozen=True):
    """A slip in the script itself. The launch holds what the author meant, where that is plain."""

    kind: ProblemKind
    span: Span
    subject: str  # the argument, variable or character at fault
    cause: str
    variable: str | None = None
    lost: tuple[str, ...] = ()  # names of the arguments that never reach the job
    certainty: Certainty = "certain"  # that it harms the job
    repair: tuple[Splice, ...] = ()


class Reading(Struct, frozen=True):
    """How a launch was read, so that an edit can read it again."""

    script: str | None
    command: tuple[str, ...]
    env: dict[str, str]
    index: int = 0


class RayStart(Struct, frozen=True):
    """One `ray start`. A count is None where Ray detects it, or the script does not settle it."""

    head: bool
    gpus: int | None = None
    cpus: int | None = None
    address: str | None = None  # `--node-ip-address`, where it is written out


class Launch(Struct, frozen=True):
    entry: str  # the module (`verl.trainer.main_ppo`), script (`cli/train_grpo.py`) or program (`trinity`)
    words: tuple[Word, ...]  # the arguments after the entry, wrappers removed
    env: dict[str, Word] = {}  # what the command's environment has, as far as the script and the user set it
    cwd: str = "."
    script: str | None = None
    branch: str | None = None  # label, where unknown command output picked between several
    assumed: dict[str, str] = {}  # `${X:-d}` defaults that were taken
    incomplete: str | None = None  # what would settle arguments that could not be read at all
    hardware: Hardware = Hardware()  # from #SBATCH lines
    device: str | None = None  # `gpu` or `npu`, where the branch stands for one
    problems: tuple[Problem, ...] = ()
    submitted: bool = False  # through `ray job submit`, so `env` is the runtime env and what `ray start` was given
    no_wait: bool = False  # `ray job submit --no-wait`
    ray_starts: tuple[RayStart, ...] = ()
    late_variables: tuple[str, ...] = ()  # in `env`, but set only after the script's own `ray start`
    reading: Reading | None = None


def option_value(launch: Launch, *names: str) -> Word | None:
    """The value of the last `--name value` or `--name=value`."""
    found = None
    for word, following in zip(launch.words, (*launch.words[1:], None), strict=False):
        name, equals, value = word.text.partition("=")
        if name in names:
            found = Word(value, word.span, word.unknown) if equals else following
    return found
