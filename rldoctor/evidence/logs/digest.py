"""What one file says of its last run."""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from itertools import islice, pairwise
from typing import Literal

from msgspec import Struct, structs

from rldoctor.evidence.logs import dumps, environment, kinds, metrics, tracebacks
from rldoctor.evidence.logs.lines import Sheet, split_rows
from rldoctor.evidence.logs.phases import MILESTONES
from rldoctor.evidence.logs.skim import Keep, Skimmer
from rldoctor.evidence.logs.summary import Failure, Line, Log, Match, Phase

FIRST_MATCHES, LAST_MATCHES = 4, 8
MAX_FAILURES = 24  # of those that the job survived, and again of the others
CONTEXT_LINES, END_LINES = 2, 30
LATE_STEPS = 4  # buffered output can put a few steps after the traceback that ended the job

_RUN_STARTS = ("Started a local Ray instance", "Connected to Ray cluster", "Job submission server address")
_REPLAY = "last available logs (truncated"
_REPLAYED_LINES = 11
_FINISHES = (
    ("Final validation metrics", ""),
    ("training process successfully!", ""),
    ("Training completes! Total time", ""),
    ("' succeeded", r"^Job '\S+' succeeded"),
    ("Training Progress: 100%", ""),
)
_STEP_BARS = (
    ("Training Progress:", r"^Training Progress:.*\| *([1-9]\d{0,8})/"),
    ("Running step", r"^Running step.*\| *([1-9]\d{0,8})(?:\.\d*)?/"),
    ("Train step ", r"Train step (\d{1,9})/\d+ done"),
    ("epoch 0, step ", r"^epoch 0, step ([2-9]|\d{2,9})$"),  # early forks of verl, as a step begins
    ("Episode [", r"^Episode \[.*\| *([1-9]\d{0,8})/"),
)
_RESUMES = (
    ("Setting global step to", r"step to (\d{1,9})"),
    ("Load from checkpoint", r"global_step_(\d{1,9})"),
    ("Recovering from StepInfo", r"global_step=(\d{1,9})"),
)
# Kept for the playbooks that read them without being their signature.
ALWAYS_KEPT = (
    "' submitted successfully",
    "Tailing logs until the job exits",
    "LLM engine (v",
    " contains ",
    "total desired ",
    "dataset len: ",
    "Error processing one of the samples",
    "norm is not finite",
    "Started a local Ray instance",
    "After vllm offload in sharding manager",
    "Debugger client is connected",
    "Autoscaler status:",
    " 1 node_",
    ".0 CPU",
    ".0 GPU",
    ".0 NPU",
)

# What a job printed after a failure. `much` is a milestone, or many lines from the failure's process.
Sequel = Literal["nothing", "little", "much"]


class Digest(Struct):
    """In `log`, a standing is `survived` or `lead`: the root is chosen among all files."""

    log: Log
    frameworks: set[str]
    shows_progress: bool
    sequels: list[Sequel]  # of each failure in `log`


def keeps(literals: Collection[str]) -> dict[str, Keep]:
    """What the skimmer must keep of a long file for `digest` to read."""
    plain = [*literals, *environment.LITERALS, *(milestone.literal for milestone in MILESTONES), dumps.OVERRIDES]
    plain += [literal for literal, _ in (*_FINISHES, *_RESUMES)]
    wanted = dict.fromkeys(plain, Keep())
    wanted |= dict.fromkeys(tracebacks.LITERALS, Keep(before=1000, after=12_000, first=48_000, last=1, failure=True))
    wanted["Error: "] = Keep(1000, 2000, first=8000, pattern=rb"[a-z]Error: ", failure=True)
    wanted[tracebacks.OPENING] = Keep(before=1000, after=48_000, first=400_000, failure=True)
    wanted |= dict.fromkeys([*_RUN_STARTS, "+ python"], Keep(before=20_000, after=20_000, first=1))
    wanted |= {literal: Keep(after=200_000, first=1, last=1) for literal, _ in dumps.OPENINGS}
    wanted |= {literal: Keep(0, 0, progress=True) for literal, _ in _STEP_BARS}
    for form in metrics.FORMS:
        wanted[form.literal] = Keep(0, form.size, 3_000_000, 4, form.pattern.encode(), progress=True)
    return wanted


def digest(file: str, skimmer: Skimmer, literals: Collection[str]) -> Digest:
    rows = [row for window in skimmer.windows() for row in split_rows(window.data, window.number)]
    absent = skimmer.absent()
    whole = _without_replay(Sheet(file, rows, absent))
    start, earlier_runs = _last_run(whole)
    sheet = Sheet(file, whole.rows[start:], absent) if start else whole
    steps = metrics.find_steps(sheet)
    timeline = _Timeline(sheet, [index for index, step in steps])
    found = tracebacks.find_failures(sheet)
    failures = timeline.judge(found)
    inside = {index: failure for each, failure in zip(found, failures, strict=True) for index in each.indexes}
    kept = _distinct(failures)
    listed = {index for place in kept for index in found[place].indexes}
    matches = {literal: timeline.matches(literal, listed, inside) for literal in literals}
    marked = [*listed, *(index for indexed in matches.values() for index in indexed)]
    command = dumps.find_command(sheet)
    log = Log(
        files=(file,),
        packages=environment.find_packages(sheet),
        hardware=environment.find_hardware(sheet),
        config=dumps.find_config(sheet),
        overrides=dumps.find_overrides(sheet, command),
        entry=_entry(command[1] if command else (), failures),
        command=command[1] if command else (),
        steps=metrics.merge_steps(step for _, step in steps),
        step_reached=max([timeline.bar_step, *(step.step for _, step in steps)]),
        resumed_at=max((int(match[1]) for line in _RESUMES for _, match in sheet.search(*line)), default=0),
        failures=tuple(
            tracebacks.with_text(found[place]._replace(failure=failure), sheet) for place, failure in kept.items()
        ),
        matches={literal: tuple(indexed.values()) for literal, indexed in matches.items() if indexed},
        context=tuple(sheet.line(index) for index in _around(marked, len(sheet.rows))),
        finished=timeline.finish is not None,
        earlier_runs=earlier_runs,
        earlier_failure=_last_fatal_line(Sheet(file, whole.rows[:start], absent)) if start else None,
    )
    sequels = [timeline.sequel(found[place].indexes[-1], inside) for place in kept]
    return Digest(log, environment.frameworks_in(sheet), bool(timeline.progress), sequels)


def _without_replay(sheet: Sheet) -> Sheet:
    """`ray job submit` prints the last lines of a failed job a second time."""
    first_traceback = next(sheet.find(tracebacks.OPENING), len(sheet.rows))
    starts = [index + 1 for index in sheet.find(_REPLAY) if index > first_traceback]
    replayed = {index for start in starts for index in range(start, start + _REPLAYED_LINES)}
    rows = [row for index, row in enumerate(sheet.rows) if index not in replayed] if replayed else None
    return Sheet(sheet.file, rows, sheet.absent) if rows else sheet


def _last_fatal_line(sheet: Sheet) -> Line | None:
    failures = (found.failure for found in reversed(tracebacks.find_failures(sheet)))
    return next((each.line for each in failures if each.fatal and each.weight != "wrapper"), None)


def _last_run(sheet: Sheet) -> tuple[int, int]:
    """Its first row, and the count of earlier runs.

    A line that a run prints once starts another run when it comes again after a step or a failure.
    """
    openings = [[index for index in sheet.find(text) if not sheet.rows[index].pid] for text in _RUN_STARTS]
    openings.append([index for index, _ in sheet.search(*dumps.OPENINGS[0])])
    openings.append([index for index, echo in sheet.search(*dumps.ECHOES[0]) if dumps.ENTRY.search(echo[1])])
    hydra_ends = _hydra_ends(sheet)
    if all(len(indexes) < 2 for indexes in (*openings, hydra_ends)):
        return 0, 0
    ends = {index for found in tracebacks.find_failures(sheet) for index in found.indexes}
    ends.update(hydra_ends, (index for index, _ in metrics.find_steps(sheet)))
    ends.update(index for finish in _FINISHES for index, _ in sheet.search(*finish))
    ordered = sorted(ends)
    cuts = [[index + 1 for index in hydra_ends[:-1]]]
    for indexes in openings:
        last_ends = [(before, ordered[: bisect_left(ordered, index)][-1:]) for before, index in pairwise(indexes)]
        cuts.append([end[0] + 1 for before, end in last_ends if end and end[0] > before])
    start = max((cut for each in cuts for cut in each), default=0)
    return start, max(map(len, cuts))


def _hydra_ends(sheet: Sheet) -> list[int]:
    """Of ends that follow the same message within a few lines, the last: two writers of one file leave such an echo."""
    rows = sheet.rows
    ends = [index for index in sheet.find(kinds.HYDRA_END) if not rows[index].pid]
    echoed = {
        end
        for end, later in pairwise(ends)
        if later - end <= _REPLAYED_LINES and rows[end - 2].text == rows[later - 2].text
    }
    return [end for end in ends if end not in echoed]


class _Timeline:
    """Where a file shows steps, milestones and the end of training."""

    def __init__(self, sheet: Sheet, steps: list[int]) -> None:
        self.sheet, self.steps = sheet, steps
        bars: dict[tuple[str, str], int] = {}  # a bar is drawn again as it closes, which is no progress
        for literal, pattern in _STEP_BARS:
            for index, match in sheet.search(literal, pattern):
                bars.setdefault((match[0].partition(":")[0], match[1]), index)
        self.bar_step = max((int(count) for _, count in bars), default=0)
        self.finish = min((index for finish in _FINISHES for index, _ in sheet.search(*finish)), default=None)
        self.bars = sorted(bars.values())
        self.progress = sorted([*steps, *self.bars])
        self._phases: dict[int, Phase | None] = dict.fromkeys(self.progress)
        self._phases |= dict.fromkeys(islice(sheet.find(_STEP_BARS[0][0]), 1))  # verl's first bar ends its start-up
        for literal, phase in MILESTONES:
            self._phases |= {index: phase for index in sheet.find(literal) if not sheet.rows[index].repeats}
        self._milestones = sorted(self._phases)

    def phase_at(self, index: int) -> Phase | None:
        place = bisect_right(self._milestones, index)
        phase = self._phases[self._milestones[place - 1]] if place else None
        return None if phase == "start-up" and self.progress and self.progress[0] < index else phase

    def survived(self, index: int) -> bool:
        return self.finish is not None or (bool(self.progress) and index < self.progress[-1])

    def sequel(self, end: int, inside: Collection[int]) -> Sequel:
        rows = self.sheet.rows
        later = [
            rows[index]
            for index in range(end + 1, min(end + 2000, len(rows)))
            if index not in inside and rows[index].text and not rows[index].repeats
        ]
        speaker = (rows[end].process, rows[end].pid)  # lines without any prefix may be the prose of a pasted report
        own = sum((row.process, row.pid) == speaker and bool(row.pid or row.logger) for row in later)
        if own > END_LINES or (self._milestones and end < self._milestones[-1]):
            return "much"
        return "little" if own or sum(bool(row.pid) for row in later) > END_LINES else "nothing"

    def judge(self, found: Sequence[tracebacks.Found]) -> list[Failure]:
        """A failure that the job survived before is taken as survived again."""
        failures = []
        usual: set[object] = set()
        for failure, indexes, tolerated in found:
            if failure.fatal:
                later_steps = max(len(marks) - bisect_right(marks, indexes[-1]) for marks in (self.steps, self.bars))
                in_teardown = self.finish is not None and self.finish < indexes[0] and failure.phase != "save"
                survived = in_teardown or (later_steps > LATE_STEPS and "Error in " not in self._before(indexes[0]))
            else:
                familiar = failure.weight == "ordinary" and bool(_marks(failure) & usual)
                survived = familiar or (tolerated and failure.weight != "severe") or self.survived(indexes[-1])
            if survived:
                usual |= _marks(failure)
            phase = failure.phase or (None if failure.tasks else self.phase_at(indexes[0]))
            failures.append(structs.replace(failure, standing="survived" if survived else "lead", phase=phase))
        return failures

    def _before(self, index: int) -> str:
        return " ".join(row.body for row in self.sheet.rows[max(0, index - 1) : index + 1])

    def matches(self, literal: str, listed: Collection[int], inside: dict[int, Failure]) -> dict[int, Match]:
        """By row index. A line that the job survived earlier in the same words is a usual warning."""
        indexes = [index for index in self.sheet.find(literal) if index not in listed]
        if len(indexes) > FIRST_MATCHES + LAST_MATCHES:
            indexes = indexes[:FIRST_MATCHES] + indexes[-LAST_MATCHES:]
        matches, usual = {}, set()
        for index in indexes:
            line = self.sheet.line(index, literal)
            shape = _shape(line.text)
            survived = inside[index].standing == "survived" if index in inside else self.survived(index)
            if survived:
                usual.add(shape)
            matches[index] = Match(line, "survived" if shape in usual else "lead", self.phase_at(index))
        return matches


def _shape(text: str) -> str:
    return re.sub(r"\b[0-9a-f]{8,}\b|\d+", "0", text[:200])


def identity(failure: Failure) -> tuple[str, str]:
    """Equal for the copies of a failure that several ranks print."""
    return failure.kind, _shape(failure.message.partition("\n")[0]) or str(failure.frames[-1:])


def _marks(failure: Failure) -> set[object]:
    """Ray drops the frames that it has printed before, and a message may quote a new sample each time."""
    opening = (failure.kind, *_shape(failure.message).split()[:5])
    return {*failure.frames[-1:], *([opening] if failure.message else ())}


def _distinct(failures: Sequence[Failure]) -> dict[int, Failure]:
    """By place: the first and the last few, with a count in place of the copies that add nothing."""
    firsts: dict[object, int] = {}
    distinct: dict[int, Failure] = {}
    for place, failure in enumerate(failures):
        first = firsts.setdefault((identity(failure), failure.standing, failure.fatal, failure.phase), place)
        distinct[first] = (
            structs.replace(distinct[first], copies=distinct[first].copies + 1) if first < place else failure
        )
    kept: set[int] = set()
    for standing in ("survived", "lead"):
        places = [place for place, failure in distinct.items() if failure.standing == standing]
        decisive = [place for place in places if distinct[place].fatal or distinct[place].weight == "severe"]
        kept.update(places[: MAX_FAILURES // 2], places[-MAX_FAILURES // 4 :], decisive[: MAX_FAILURES // 4])
    return {place: distinct[place] for place in sorted(kept)}


def _around(indexes: Sequence[int], count: int) -> list[int]:
    near = {index + step for index in indexes for step in range(-CONTEXT_LINES, CONTEXT_LINES + 1)}
    return sorted(index for index in {*near, *range(count - END_LINES, count)} if 0 <= index < count)


def _entry(command: Sequence[str], failures: Sequence[Failure]) -> str | None:
    files = (frame.file for failure in failures for frame in failure.frames)
    mains = (
        re.search(r".*/((?:verl|recipe|openrlhf/cli)/(?:\w+/)*(?:\w*main\w*|train_\w+))\.py$", file) for file in files
    )
    modules = (main[1].replace("/", ".") for main in mains if main)
    return next((word for word in command if dumps.ENTRY.fullmatch(word)), None) or next(modules, None)
