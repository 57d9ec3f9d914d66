"""Most likely cause first."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from rldoctor.analysis import crash
from rldoctor.engine.describe import blamed_keys
from rldoctor.engine.playbook import Stage
from rldoctor.engine.report import SEVERITIES
from rldoctor.engine.run import Firing, Outcome

_STANDINGS = {"root": 0, "lead": 1}
_AFTER_ROLLOUT = ("log-prob", "ref", "update", "save")
_WARNING = SEVERITIES.index("warning")


def ranked(outcomes: Sequence[Outcome], on_some_versions: Collection[str] = ()) -> list[Firing]:
    firings = [firing for outcome in outcomes for firing in outcome.firings]
    firings = [firing for firing in firings if not any(_supersedes(other, firing) for other in firings)]
    if any(_explains_crash(firing) for firing in firings):
        firings = [firing for firing in firings if not firing.scope.playbook.fallback and not _is_cascade(firing)]
    unexplained = any(firing.scope.playbook.fallback for firing in firings)
    firings.sort(key=lambda firing: _order(firing, unexplained, on_some_versions))
    fallbacks = [firing for firing in firings if firing.scope.playbook.fallback]  # all speak of the same failure
    return _causes_first([each for each in firings if not each.scope.playbook.fallback or each is fallbacks[0]])


def _causes_first(firings: list[Firing]) -> list[Firing]:
    ordered: list[Firing] = []
    met: set[int] = set()

    def place(firing: Firing) -> None:
        if id(firing) in met:
            return
        met.add(id(firing))
        for cause in (other for other in firings if other.scope.playbook.id in firing.scope.playbook.follows):
            if not (_is_prediction(cause) and _stops_at(cause) and _is_outrun(cause)):
                place(cause)
        ordered.append(firing)

    for each in firings:
        place(each)
    return ordered


def _supersedes(firing: Firing, other: Firing) -> bool:
    """A failure in the log gives way only to another error, so that a crash is never reported as healthy."""
    is_outweighed = other.severities.get("log") == "error" and firing.severity != "error"
    return other.scope.playbook.id in firing.scope.playbook.supersedes and not is_outweighed


def _explains_crash(firing: Firing) -> bool:
    if firing.scope.playbook.fallback or firing.severities.get("log") != "error":
        return False
    return firing.hit is not None and firing.hit.standing in _STANDINGS


def _is_cascade(firing: Firing) -> bool:
    return firing.hit is not None and firing.hit.standing == "cascade" and len(firing.severities) == 1


def _is_prediction(firing: Firing) -> bool:
    return list(firing.severities) == ["config"]


def _stops_at(firing: Firing) -> Stage | None:
    route = firing.scope.playbook.config
    return route.stops_at if route else None


def _is_outrun(firing: Firing) -> bool:
    """Whether the log shows the job past the point at which this fault would have stopped it."""
    job = firing.scope.job
    log = job.case.log
    if not log or firing.severity != "error":
        return False
    if log.steps or log.finished:
        return True
    root = crash.root(job) if crash.failed(job) else None
    if log.step_reached or (root and root.phase in _AFTER_ROLLOUT):
        return _stops_at(firing) is not None
    if root and root.phase not in (None, "start-up"):
        return _stops_at(firing) in ("parsing", "start-up")
    return _stops_at(firing) == "parsing" and bool(
        log.config or any(line.pid for line in log.context) or (root and root.tasks)
    )


def _is_named_by_crash(firing: Firing) -> bool:
    from rldoctor.analysis import clues

    return firing.severity != "note" and any(clues.names_key(firing.scope.job, key) for key in blamed_keys(firing))


def _order(firing: Firing, unexplained: bool, on_some_versions: Collection[str]) -> tuple[int, ...]:
    playbook, severity = firing.scope.playbook, SEVERITIES.index(firing.severity)
    is_prediction = _is_prediction(firing)
    if _explains_crash(firing) and firing.hit:
        witness = _STANDINGS[firing.hit.standing]
    elif playbook.fallback or _is_cascade(firing):
        witness = (5 if playbook.fallback else 4) if severity < _WARNING else 2
    elif not is_prediction:
        witness = 2
    elif unexplained and _is_named_by_crash(firing):
        severity, witness = 0, 2
    elif _is_outrun(firing):
        severity, witness = _WARNING, 3
    else:
        witness = 3 if severity < _WARNING else 4
    is_doubtful = is_prediction and playbook.id in on_some_versions
    return severity, witness, playbook.fallback, -len(firing.severities), is_doubtful, -playbook.priority
