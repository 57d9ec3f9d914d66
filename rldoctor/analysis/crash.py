"""Which log lines match a playbook, how each stands to the crash, and what playbooks ask of the crash."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from rldoctor.errors import NotApplicable
from rldoctor.evidence.citation import Citation
from rldoctor.evidence.logs.summary import CUT_OFF, STANDINGS, Failure, Frame, Line, Log, Phase
from rldoctor.evidence.logs.summary import Standing as Standing

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_PHASE_WORDS: dict[Phase | None, str] = {
    "start-up": " during start-up",
    "rollout": " during rollout",
    "wake-up": " as the rollout engine woke up",
    "reward": " while computing rewards",
    "log-prob": " in the log-prob pass",
    "ref": " in the reference model's pass",
    "update": " in the update",
    "weight-sync": " during the weight sync",
    "save": " while saving a checkpoint",
    None: "",
}


class Signature(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    pattern: str | None = None


class Hit(Struct, frozen=True):
    line: Line
    standing: Standing
    phase: Phase | None
    groups: dict[str, Any]  # the pattern's named groups, numbers converted; a playbook reads them as `hit.name`
    failure: Failure | None = None  # that the line is part of

    @property
    def text(self) -> str:
        return self.line.text


def find_hits(log: Log, signatures: Sequence[Signature]) -> list[Hit]:
    """Best first: by standing, then a message before the source line that raised it, then by signature."""
    hits = [hit for signature in signatures for hit in _hits(log, signature)]
    return sorted(hits, key=lambda hit: (STANDINGS.index(hit.standing), _is_source(hit)))


def _hits(log: Log, signature: Signature) -> Iterator[Hit]:
    places: list[tuple[Line, Standing, Phase | None, Failure | None]] = [
        (line, "cascade" if _is_in_clean_up(failure, line) else failure.standing, failure.phase, failure)
        for failure in log.failures
        for line in reversed(failure.lines)
        if signature.text in line.text
    ]
    for match in reversed(log.matches.get(signature.text, ())):
        places.append((match.line, match.standing, match.phase, None))
    for line, standing, phase, failure in places:
        if found := re.search(signature.pattern or "", line.text):
            groups = {name: _number(value) for name, value in found.groupdict().items()}
            yield Hit(line, standing, phase, groups, failure)


def _is_in_clean_up(failure: Failure, line: Line) -> bool:
    """Whether the line is of an exception that was raised while a severe root was being handled."""
    between = (each for each in failure.lines if failure.line.number < each.number < line.number)
    is_severe_root = failure.standing == "root" and failure.weight == "severe"
    return is_severe_root and any("During handling of the above exception" in each.text for each in between)


def _is_source(hit: Hit) -> bool:
    return hit.failure is not None and any(frame.source == hit.text.strip() for frame in hit.failure.frames)


def _number(text: str | None) -> Any:
    if text and re.fullmatch(r"-?(?:\d{1,30}|\d{1,3}(?:,\d{3}){1,9})", text):
        return int(text.replace(",", ""))
    return float(text) if text and re.fullmatch(r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,3})?", text) else text


def failed(job: Job) -> bool:
    """Whether the log shows a failure that the job did not survive."""
    return any(failure.standing == "root" for failure in job.log.failures)


def root(job: Job) -> Failure:
    """The first real failure. Where there is none, the route that asks is skipped."""
    if not failed(job):
        raise NotApplicable("a failure")
    return job.log.failures[0]


def may_explain(job: Job, hit: Hit) -> bool:
    """As `explains`, but only after a failure; an earlier exception or NCCL warning counts too."""
    earlier = hit.standing == "lead" and (hit.failure is not None or "NCCL WARN" in hit.text)
    return failed(job) and (earlier or explains(job, hit))


def cascade(job: Job) -> list[Failure]:
    return [failure for failure in job.log.failures if failure.standing == "cascade"]


def most_repeated(job: Job) -> Failure:
    """The ordinary exception that was printed most often. Where there is none, the route that asks is skipped."""
    if not (failures := [failure for failure in job.log.failures if failure.weight == "ordinary"]):
        raise NotApplicable("an exception")
    return max(failures, key=lambda failure: failure.copies)


def text(job: Job) -> str:
    """All lines of the first real failure, with frames and chained exceptions; empty where there is none."""
    return "\n".join(line.text for each in job.log.failures if each.standing == "root" for line in each.lines)


def mentions(job: Job, *words: str) -> bool:
    """Whether any of the words is anywhere in the first real failure."""
    whole = text(job)
    return any(word in whole for word in words)


def passed_through(job: Job, *words: str) -> bool:
    """Whether any of the words is in a file, function, source line or Ray call of the first real failure."""
    failures = [failure for failure in job.log.failures if failure.standing == "root"]
    names = [name for failure in failures for name in failure.tasks]
    names += [frame.text for failure in failures for frame in failure.frames]
    return any(word in name for word in words for name in names)


def raised_in(job: Job, *words: str) -> bool:
    """Whether any of the words is in the file, function or source line where the first real failure was raised."""
    frames = [frame for failure in job.log.failures if failure.standing == "root" for frame in failure.frames[-1:]]
    return any(word in frame.text for word in words for frame in frames)


def explains(job: Job, hit: Hit) -> bool:
    """Whether the line is the first real failure, or came before nothing but symptoms or silence."""
    if hit.standing == "lead":
        return not failed(job) or root(job).weight in ("symptom", "wrapper")
    return hit.standing == "root"


def driver_died(job: Job) -> bool:
    """Whether the actor that Ray reports dead is the one that runs the training loop."""
    return bool(re.search(r"class_name: (?:\w*Task)?Runner\b", text(job)))


def number(job: Job, pattern: str) -> Any:
    """The pattern's first group in the first real failure, as a number if it is one; None without a match."""
    found = re.search(pattern, text(job))
    return _number(found[1]) if found else None


def printed(job: Job, literal: str) -> list[Line]:
    """The kept lines that hold a literal. It must be the signature of some playbook, or one that is always kept."""
    return [hit.line for hit in find_hits(job.log, [Signature(literal)])]


def step_reached(job: Job) -> int:
    """The last step that the log shows, or 0."""
    return job.log.step_reached


def during(phase: Phase | None) -> str:
    """Words to end a title with, such as ` in the update`; none for an unknown phase."""
    return _PHASE_WORDS[phase]


def headline(failure: Failure) -> str:
    lines = failure.message.split("\n")
    first = " ".join(lines[: 1 + lines[0].endswith(":")]).strip()  # a colon only announces the next line
    first = first if len(first) <= 160 else first[:159] + "…"
    if not first or not failure.kind.isidentifier() or failure.kind.islower():
        return first or failure.kind
    return f"{failure.kind}: {first}"


def location(failure: Failure) -> str:
    """Where it was raised, and the last frame outside installed packages if that is another."""
    own = [frame for frame in failure.frames if "-packages/" not in frame.file and "/lib/python" not in frame.file]
    frames = dict.fromkeys([*failure.frames[-1:], *own[-1:]])
    return ", called from ".join(map(_place, frames)) or f"{failure.line.file}:{failure.line.number}"


def _place(frame: Frame) -> str:
    file = "/".join(frame.file.rpartition("-packages/")[2].split("/")[-4:])
    return f"{file}:{frame.line} ({frame.function})" if frame.function else f"{file}:{frame.line}"


def cite(*lines: Line) -> list[Citation]:
    return [Citation(line.text.strip(), line.file, line.number) for line in lines]


def cite_cascade(job: Job) -> list[Citation]:
    """One line for the first few failures that followed from the root."""
    return [Citation(f"then: {headline(each)}", each.line.file, each.line.number) for each in cascade(job)[:3]]


def elsewhere(job: Job) -> bool:
    """Whether the log only reports another process's failure, or ends with a submission that it did not follow."""
    if failed(job):
        return root(job).weight == "wrapper" and root(job).kind not in ("terminated", "AssertionError", CUT_OFF)
    return bool(printed(job, "' submitted successfully")) and not printed(job, "Tailing logs until the job exits")


def other_logs(job: Job) -> list[str]:
    """Commands that get the logs which this one only refers to."""
    whole = "\n".join(line.text for failure in job.log.failures for line in failure.lines)
    whole += "\n".join(line.text for line in job.log.context)
    commands = [f"ray job logs {name} > job.log" for name in re.findall(r"\bJob '([\w-]+)' (?:sub|fail)", whole)[-1:]]
    if pid := re.search(r"(?:Worker PID|^\s*pid): (\d+)", whole, re.MULTILINE):
        node = re.search(r"(?:Worker IP address|^\s*ip): ([\d.]+)", whole, re.MULTILINE)
        where = f" on {node[1]}" if node else ""
        commands.append(
            f"cat /tmp/ray/session_latest/logs/worker-*-{pid[1]}.{{out,err}} > worker.log  #{where or ' on its node'}"
        )
    if job.runs("areal"):
        commands.append("rldoctor review FILEROOT/logs/USER/EXPERIMENT/TRIAL  # AReaL keeps a log for each role")
    return commands or ["rldoctor review /tmp/ray/session_latest/logs  # on the node of the process that failed"]


def unequal_collectives(job: Job) -> list[int]:
    """The sizes with which ranks timed out in one and the same broadcast or reduction, if they differ."""
    sizes: dict[str, set[int]] = {}
    for line in printed(job, "Watchdog caught collective operation timeout"):
        if found := re.search(r"(SeqNum=\d+, OpType=(?:BROADCAST|ALLREDUCE)), NumelIn=(\d{1,30})", line.text):
            sizes.setdefault(found[1], set()).add(int(found[2]))
    return next((sorted(each) for each in sizes.values() if len(each) > 1), [])
