"""Joins the digests of a job's files, and tells the first real failure from what followed it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from rldoctor.evidence.logs import environment, kinds
from rldoctor.evidence.logs.digest import FIRST_MATCHES, LAST_MATCHES, MAX_FAILURES, Digest, Sequel, identity
from rldoctor.evidence.logs.metrics import merge_steps
from rldoctor.evidence.logs.summary import CUT_OFF, STANDINGS, Failure, Log, Match, Standing

MAX_CONTEXT_LINES = 8000


def join(digests: Sequence[Digest]) -> Log:
    logs = [digest.log for digest in digests]
    config = next((log.config for log in logs if log.config), ())
    finished = any(log.finished for log in logs)
    failures = _rank(_candidates(digests, finished))
    root = failures[0] if failures and failures[0].standing == "root" else None
    return Log(
        files=tuple(file for log in logs for file in log.files),
        framework=environment.choose_framework({name for digest in digests for name in digest.frameworks}, config),
        packages={name: version for log in reversed(logs) for name, version in log.packages.items()},
        hardware=environment.merge_hardware(log.hardware for log in reversed(logs)),
        config=config,
        overrides=next((log.overrides for log in logs if log.overrides), ()),
        entry=next((log.entry for log in logs if log.entry), None),
        command=next((log.command for log in logs if log.command), ()),
        steps=merge_steps(step for log in logs for step in log.steps),
        step_reached=max((log.step_reached for log in logs), default=0),
        resumed_at=max((log.resumed_at for log in logs), default=0),
        failures=failures,
        matches=_matches(digests, root, finished),
        context=tuple(line for log in _root_file_first(logs, root) for line in log.context)[:MAX_CONTEXT_LINES],
        finished=finished and not root,
        earlier_runs=max((log.earlier_runs for log in logs), default=0),
        earlier_failure=next((log.earlier_failure for log in logs if log.earlier_failure), None),
    )


def _root_file_first(logs: Sequence[Log], root: Failure | None) -> list[Log]:
    return sorted(logs, key=lambda log: not root or root.line.file not in log.files)


def _unordered(digest: Digest, digests: Sequence[Digest]) -> bool:
    """The job made progress, but this file does not show when."""
    return not digest.shows_progress and any(other.shows_progress for other in digests)


class _Candidate(NamedTuple):
    failure: Failure
    sequel: Sequel

    @property
    def distance_from_cause(self) -> int:
        failure = self.failure
        if failure.weight == "severe":
            return int(failure.kind == kinds.KILL_COUNT)
        if failure.weight == "ordinary":
            return 1 if failure.fatal else 2 if failure.tasks else 5 if self.sequel == "much" else 3
        return 7 if failure.weight == "wrapper" else 6 if kinds.lost_peer(failure.kind, failure.message) else 4

    @property
    def ends_job(self) -> bool:
        failure = self.failure
        if failure.standing == "survived" or failure.kind in kinds.INTERRUPTIONS:
            return False
        unraised = not failure.frames and not failure.kind.endswith("Error") and failure.weight == "symptom"
        return failure.fatal or failure.weight == "severe" or unraised


def _candidates(digests: Sequence[Digest], finished: bool) -> list[_Candidate]:
    """Where nothing shows that the job ended, an exception after which it went on printing was caught."""
    candidates = []
    for digest in digests:
        unordered = _unordered(digest, digests)
        for failure, sequel in zip(digest.log.failures, digest.sequels, strict=True):
            doubtful = unordered and not failure.tasks and not failure.fatal
            if doubtful and failure.weight == "ordinary" and failure.copies > 2 and failure.line.pid is None:
                failure = structs.replace(failure, standing="survived")  # one process printed it again and again
            candidates.append(_Candidate(failure, "much" if doubtful else sequel))
    ended = any(candidate.ends_job for candidate in candidates)
    judged = []
    for failure, sequel in candidates:
        caught = not ended and (sequel == "much" or failure.kind == CUT_OFF)
        if (caught or finished) and not failure.fatal:
            failure = structs.replace(failure, standing="survived")
        judged.append(_Candidate(failure, sequel))
    return judged


def _rank(candidates: Sequence[_Candidate]) -> tuple[Failure, ...]:
    """The root, then what led to it or followed from it, then what the job survived."""
    survived = [failure for failure, _ in candidates if failure.standing == "survived"]
    open_ended = [candidate for candidate in candidates if candidate.failure.standing != "survived"]
    if not open_ended:
        return tuple(survived[:MAX_FAILURES])
    leads = [candidate.failure for candidate in open_ended]
    first = min(open_ended, key=lambda candidate: candidate.distance_from_cause).failure
    copies = [failure for failure in leads if _same(failure, first)]
    fullest = max(copies, key=lambda failure: (len(failure.tasks), len(failure.frames), len(failure.message) > 400))
    phases = (failure.phase for failure in sorted([fullest, *copies, *leads], key=lambda failure: not failure.frames))
    root = structs.replace(
        fullest,
        standing="root",
        fatal=any(candidate.ends_job or candidate.sequel == "nothing" for candidate in open_ended),
        phase=next(filter(None, phases), None),
        copies=sum(failure.copies for failure in copies),
    )
    others = [
        structs.replace(failure, standing=_standing(failure, root, earlier=place < leads.index(first)))
        for place, failure in enumerate(leads)
        if failure is not fullest
    ]
    others.sort(key=lambda failure: STANDINGS.index(failure.standing))
    return (root, *others[: 2 * MAX_FAILURES], *survived[:MAX_FAILURES])


def _same(one: Failure, other: Failure) -> bool:
    """Native code prints a message, and Python then raises it."""
    same_signal = one.kind == other.kind and one.kind.islower() and one.weight == other.weight == "severe"
    return same_signal or identity(one) == identity(other) or (len(other.message) > 20 and other.message in one.message)


def _standing(failure: Failure, root: Failure, earlier: bool) -> Standing:
    if _same(failure, root) or _same(root, failure):
        return "root"
    if earlier and failure.weight == "ordinary" and not failure.fatal and not failure.tasks:
        return "lead" if root.weight == "symptom" else "survived"
    return "lead" if earlier and failure.weight != "wrapper" else "cascade"


def _matches(digests: Sequence[Digest], root: Failure | None, finished: bool) -> dict[str, tuple[Match, ...]]:
    joined: dict[str, list[Match]] = {}
    for digest in digests:
        survived = not root and (finished or _unordered(digest, digests))
        for literal, matches in digest.log.matches.items():
            joined.setdefault(literal, []).extend(
                structs.replace(match, standing="survived") if survived else match for match in matches
            )
    return {
        literal: (*matches[:FIRST_MATCHES], *matches[FIRST_MATCHES:][-LAST_MATCHES:])
        for literal, matches in joined.items()
    }
