"""The playbook format, as docs/playbooks.md describes it."""

from __future__ import annotations

from typing import Any, Literal

from msgspec import Struct

from rldoctor.analysis.crash import Signature
from rldoctor.engine.report import Safety, Severity

Expression = str | bool | int | float | None
Stage = Literal["parsing", "start-up", "rollout"]
ROUTES = ("config", "log", "live")


class Strict(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Step(Strict, frozen=True):
    ask: str
    when: Expression
    shows: str = ""
    cites: str | None = None


class Route(Strict, frozen=True):
    severity: str
    steps: tuple[Step, ...] = ()
    signatures: tuple[Signature, ...] = ()
    stops_at: Stage | None = None
    title: str | None = None
    explanation: str | None = None


class FixRecipe(Strict, frozen=True):
    title: str
    safety: Safety
    tradeoff: str = ""
    steps: tuple[str, ...] = ()
    when: Expression = True
    set: dict[str, Expression] = {}
    remove: tuple[str, ...] = ()
    rename: dict[str, str] = {}
    env: dict[str, Expression] = {}
    changes: str | None = None
    choose: dict[str, str] = {}
    hold: Expression = False
    end_processes: str | None = None


class Example(Strict, frozen=True):
    fires: bool | Severity
    framework: str | None = None
    version: str = "latest"
    base: str | None = None
    set: dict[str, Any] = {}
    remove: tuple[str, ...] = ()
    script: str | None = None
    config: str | None = None
    log: str | None = None
    live: dict[str, Any] | None = None
    options: dict[str, Any] = {}
    changes: dict[str, Any] = {}


class Playbook(Strict, frozen=True):
    id: str
    summary: str
    title: str
    explanation: str
    sources: tuple[str, ...]
    frameworks: dict[str, str] = {}
    let: dict[str, Expression] = {}
    each: dict[str, str] = {}
    config: Route | None = None
    log: Route | None = None
    live: Route | None = None
    keys: str | None = None
    pids: str | None = None
    priority: int = 0
    supersedes: tuple[str, ...] = ()
    follows: tuple[str, ...] = ()
    fallback: bool = False
    fixes: tuple[FixRecipe, ...] = ()
    examples: tuple[Example, ...] = ()  # left out of the catalogue
    file: str = ""  # this and the next are filled in at load
    version_tests: tuple[tuple[str, str], ...] = ()  # the arguments of its `job.runs` calls

    @property
    def routes(self) -> dict[str, Route]:
        return {name: route for name in ROUTES if (route := getattr(self, name))}
