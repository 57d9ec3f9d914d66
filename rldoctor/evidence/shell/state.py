"""What a shell holds while a script is evaluated."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from msgspec import Struct

from rldoctor.evidence.files import Files, Span
from rldoctor.evidence.hardware import Hardware
from rldoctor.evidence.launch import Problem, RayStart
from rldoctor.evidence.shell.phrases import MAX_NESTING
from rldoctor.evidence.shell.syntax import Node, Simple, TooLarge
from rldoctor.evidence.shell.values import Piece, Source, Value, text_of

if TYPE_CHECKING:
    from rldoctor.evidence.shell.record import Start

MAX_STEPS = 200_000
MAX_VALUE_CHARACTERS = 1 << 20
MAX_ITEMS = 20_000
CHARACTERS_PER_STEP = 200


class Maybe(Struct, frozen=True):
    """The status of a test that cannot be settled here."""

    label: str
    negated: bool = False
    assumed: bool | None = None  # what an empty environment gives; the other way is tried only if no job starts
    implies: tuple[str, str] | None = None  # an unknown, and the text that it has where the test holds


Status = int | Maybe


def negate(status: Status) -> Status:
    if isinstance(status, Maybe):
        return Maybe(status.label, not status.negated, status.assumed, status.implies)
    return int(not status)


class Leave(Exception):
    """`exit`, `return`, `break` or `continue`."""

    def __init__(self, kind: str, status: Status = 0, levels: int = 1) -> None:
        self.kind, self.status, self.levels = kind, status, levels


class Variable(Struct, frozen=True):
    items: Mapping[int | str, Value]  # a scalar is item 0; never changed in place
    flags: str = ""  # as `declare` names them: x, a, A, i, n, l, u
    assignment: Span | None = None


class Budget:
    """Shared by all the branches of a script."""

    def __init__(self) -> None:
        self.steps = 0

    def spend(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > MAX_STEPS:
            raise TooLarge(f"{MAX_STEPS:,} evaluation steps")

    def weigh(self, value: Value) -> Value:
        size = len(text_of(value))
        if size > MAX_VALUE_CHARACTERS or len(value) > MAX_ITEMS:
            raise TooLarge(f"{MAX_VALUE_CHARACTERS >> 20} MiB or {MAX_ITEMS:,} parts in one value")
        self.spend(size // CHARACTERS_PER_STEP + len(value) // 4)
        return value


class Run:
    """One way through a script, shared by its subshells and the scripts that it starts."""

    def __init__(self, files: Files, budget: Budget, choices: Mapping[str, bool], ignore_exits: bool) -> None:
        self.files, self.budget, self.choices, self.ignore_exits = files, budget, choices, ignore_exits
        self.decisions: dict[str, tuple[Maybe, bool]] = {}
        self.learnt: dict[str, str] = {}  # unknowns whose text follows from a decision
        self.guesses = 0  # times that an unsettled test was met
        self.programs = 0  # outside programs passed over
        self.depth = 0
        self.starts: list[Start] = []
        self.problems: list[Problem] = []
        self.assumed: dict[str, str] = {}
        self.written: dict[str, Value] = {}
        self.sources: list[Source] = []
        self.missing_source: str | None = None
        self.cluster_env: dict[str, Variable] = {}  # what `ray start` was given
        self.ray_starts: list[RayStart] = []
        self.ray_variables: list[set[str]] = []  # the names exported to each `ray start` that runs here
        self.hardware = Hardware()
        self.sbatch_options = ""
        self.unread: tuple[str, Span | None] | None = None  # a command whose name is unknown
        self.exited = False

    def decide(self, status: Status) -> bool:
        if not isinstance(status, Maybe):
            return status == 0
        self.guesses += 1
        if status.label not in self.decisions:
            holds = self.choices.get(status.label, status.assumed is not False)
            self.decisions[status.label] = (status, holds)
            if holds and status.implies:
                self.learnt[status.implies[0]] = status.implies[1]
        return self.decisions[status.label][1] != status.negated

    @contextmanager
    def nested(self) -> Iterator[None]:
        self.depth += 1
        try:
            if self.depth > MAX_NESTING:
                raise TooLarge(f"{MAX_NESTING} levels of functions and scripts")
            yield
        finally:
            self.depth -= 1

    def settled(self, value: Value) -> Value:
        return tuple([Piece(self.learnt[piece.unknown]) if piece.unknown in self.learnt else piece for piece in value])

    def has_reported(self, variable: str) -> bool:
        return any(problem.variable == variable for problem in self.problems)

    def report(self, problem: Problem) -> None:
        if problem not in self.problems:
            self.problems.append(problem)


class Shell:
    def __init__(self, run: Run, source: Source, execute: Callable[[Shell, Node], Status], cwd: str) -> None:
        self.run, self.source, self._execute, self.cwd = run, source, execute, cwd
        self.variables: dict[str, Variable] = {}
        self.functions: dict[str, tuple[Node, Source]] = {}
        self.arguments: list[Value] = []
        self.name = "bash"  # $0
        self.options: frozenset[str] = frozenset()
        self.scopes: list[dict[str, Variable | None]] = []  # what each function's locals hide
        self.folders: tuple[str, ...] = ()
        self.status: Status = 0
        self.testing = 0  # inside a condition, where `set -e` does not apply
        self.input: list[Value] | None = None  # one item, which `read` shortens
        self.output: list[Value] | None = None  # None where nothing reads it
        self.command: Simple | None = None
        self.callers: tuple[Span, ...] = ()  # the commands in files that led here, outermost first
        self.submitted: Submission | None = None

    def execute(self, node: Node) -> Status:
        return self._execute(self, node)

    def subshell(self) -> Shell:
        self.run.budget.spend(1 + len(self.variables) // 100)
        child = copy.copy(self)
        child.variables, child.functions = dict(self.variables), dict(self.functions)
        child.scopes = [dict(scope) for scope in self.scopes]
        return child

    def until_exit(self, node: Node) -> Status:
        try:
            return self.execute(node)
        except Leave as leave:
            return leave.status

    def exported(self) -> dict[str, Variable]:
        return {name: held for name, held in self.variables.items() if "x" in held.flags and 0 in held.items}

    def target(self, name: str) -> str:
        """The variable that a name stands for, through `declare -n`."""
        held = self.variables.get(name)
        return text_of(held.items[0]) if held and "n" in held.flags and 0 in held.items else name

    def get(self, name: str) -> Value | None:
        held = self.variables.get(name)
        return held.items.get(0) if held else None

    def set(self, name: str, value: Value, flags: str = "", assignment: Span | None = None) -> None:
        held = self.variables.get(name) or Variable({})
        flags = "".join({*held.flags, *flags, *("x" if self.options & {"a", f"export {name}"} else "")})
        self.variables[name] = Variable({**held.items, 0: self.run.budget.weigh(value)}, flags, assignment)

    def write(self, value: Value) -> None:
        if self.output is not None:
            self.output.append(self.run.budget.weigh(value))

    def here(self) -> Span | None:
        span = self.source.span(self.command.start, self.command.end) if self.command else None
        return span or (self.callers[-1] if self.callers else None)


class Submission(Struct, frozen=True):
    """How `ray job submit` was called."""

    no_wait: bool
    runtime_env: Value | None  # the JSON
    runtime_env_file: str | None
    submit: Value  # the word `submit`, after which an option can be added
