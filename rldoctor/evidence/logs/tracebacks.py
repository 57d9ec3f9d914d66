"""Rebuilds each process's tracebacks, aborts and kills from interleaved lines."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple, get_args

from msgspec import structs

from rldoctor.evidence.logs import kinds
from rldoctor.evidence.logs.lines import MAX_KEPT_LINE, Row, Sheet, scrub
from rldoctor.evidence.logs.phases import phase_of_calls
from rldoctor.evidence.logs.summary import CUT_OFF, Failure, Frame, Weight

OPENING = "Traceback (most recent call last)"
LITERALS = (OPENING, "() (pid=", kinds.HYDRA_END, *(event.literal for event in kinds.EVENTS))
MAX_LINES = 400
MAX_STRANGERS = 12  # lines of other output inside one traceback
MAX_MESSAGE_LINES = 16
MAX_KILL_LINES = 200

_FRAME = re.compile(r'\s*File "(?P<file>[^"]+)", line (?P<line>\d{1,9})(?:,? in (?P<function>\S+))?')
_BOXED_FRAME = re.compile(r"│ (?P<file>\S+\.py):(?P<line>\d{1,9}) in (?P<function>\S+)")  # as Rich draws it
_TASK = re.compile(r"ray::(?P<title>[^\s()]+)\(\) \(pid=(?P<pid>\d{1,10})")
_RAISED = re.compile(r"(?P<name>[A-Za-z_][\w.]*)(?:\((?P<cause>\w+)\))?(?::\s*(?P<message>.*))?", re.DOTALL)
_LARGEST_PROCESS = re.compile(r"^\d+\s+[\d.]+\s+ray::(\w+\.(?!run\b)\S+)", re.MULTILINE)
_EXCEPTION_NAME = re.compile(r"(?:^|\.)(?:[A-Z]\w*(?:Error|Exception|Interrupt|Exit)|Exception)$")
_CHAIN = ("During handling of the above exception", "The above exception was the direct cause")
_GROUP_MARGIN = re.compile(r"^\s*[|+] ")
_DECORATION = re.compile(r"\s*(?:[~^]+|\.\.\..*|\[Previous line repeated.*|[+-]{5,}.*|[│╰].*)?")
_OTHER_OUTPUT = re.compile(rf"%\||^step[: ]\d|^\+ |^\$ |Warning: |^wandb:|^Error executing job|{kinds.HYDRA_END}")
_ENDS_JOB = re.compile(
    r"Error executing job with overrides|Error in (?:Trainer|Explorer)\b|Scheduler hit an exception"
    r"|(?:EngineCore|WorkerProc) (?:failed to start|hit an exception|encountered a fatal error)"
)
_TOLERATED = re.compile(r"Exception ignored |--- Logging error ---|Error in atexit|[Rr]etrying|[Ff]alling back")
_TOLERATED_FILES = re.compile(r"reward_score|math_verify|sympy|latex2|/wandb/|resource_tracker")
_DASHBOARD = re.compile(r"/ray/dashboard/(?:dashboard|head)\.py$")


class Found(NamedTuple):
    failure: Failure
    indexes: list[int]
    tolerated: bool  # it was printed by code that goes on


class _Raised:
    def __init__(self, kind: str, message: str, index: int, frames: list[Frame], weight: Weight = "ordinary") -> None:
        self.kind, self.index, self.frames, self.default_weight = kind, index, frames, weight
        self.message = [message]

    @property
    def weight(self) -> Weight:
        if _TASK.search(self.message[0]) and self.default_weight == "wrapper":
            return "wrapper"
        return kinds.weigh(self.kind, "\n".join(self.message)[:4000], self.default_weight)


class _Draft:
    """A failure while its lines arrive."""

    def __init__(self, first: Row, preamble: str) -> None:
        self.first, self.preamble = first, preamble
        self.indexes: list[int] = []
        self.frames: list[Frame] = []
        self.raised: list[_Raised] = []
        self.tasks: list[str] = []
        self.pid, self.number = first.pid, first.number
        self.in_frames, self.in_message, self.fatal = True, False, False
        self.strangers = 0

    def add(self, index: int, row: Row) -> None:
        if len(self.indexes) >= MAX_LINES:
            del self.indexes[MAX_LINES // 2]
        self.indexes.append(index)
        self.number, self.strangers = row.number, 0

    def add_frame(self, frame: re.Match[str]) -> None:
        self.in_frames, self.in_message = True, False
        if len(self.frames) >= MAX_LINES // 2:
            del self.frames[MAX_LINES // 4]
        self.frames.append(Frame(frame["file"], int(frame["line"]), frame["function"] or ""))

    def add_raised(self, kind: str, message: str, index: int, weight: Weight = "ordinary") -> None:
        self.raised = [*self.raised[:20], _Raised(kind, message, index, list(self.frames), weight)]
        self.in_frames, self.in_message = False, True

    def continues_message(self, row: Row, body: str) -> bool:
        message = self.raised[-1].message
        if kinds.RAY_MEMORY_KILL in message[0]:
            return len(message) < MAX_KILL_LINES and not message[-1].startswith("Refer to the documentation")
        same_logger = not row.logger or row.logger[-12:] == self.first.logger[-12:]
        goes_on = bool(body) or not message[-1] or message[-1].endswith(":") or message[-1].startswith(kinds.ABORT)
        return same_logger and goes_on and len(message) < MAX_MESSAGE_LINES and not _OTHER_OUTPUT.search(body)


class _Reader:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.wrapped_until = -1  # the last row of a frame that was read with its first
        self.drafts: list[_Draft] = []
        self.open: dict[tuple[str | None, int | None], _Draft] = {}
        self.events = {
            index: event for event in reversed(kinds.EVENTS) for index, _ in sheet.search(event.literal, event.pattern)
        }

    def read(self) -> None:
        starts = {
            index for text in (OPENING, 'File "', "() (pid=", "Error", "Exception") for index in self.sheet.find(text)
        }
        starts.update(self.events)
        for index, row in enumerate(self.sheet.rows):
            draft = self.open.get((row.process, row.pid))
            if draft and (row.number > draft.number + MAX_LINES or draft.strangers > MAX_STRANGERS):
                del self.open[row.process, row.pid]
                draft = None
            if draft or index in starts:
                self._take(index, row, None if row.repeats else draft)
        for index in self.sheet.find(kinds.HYDRA_END):
            self._hydra_error(index)

    def _begin(self, index: int) -> _Draft:
        row = self.sheet.rows[index]
        earlier = [other for other in self.sheet.rows[max(0, index - 4) : index] if other.pid == row.pid and other.text]
        draft = _Draft(row, " ".join(other.text[:200] for other in [*earlier[-1:], row]))
        self.drafts.append(draft)
        if not row.repeats:
            self.open[row.process, row.pid] = draft
        return draft

    def _take(self, index: int, row: Row, draft: _Draft | None) -> None:
        body = _GROUP_MARGIN.sub("", row.body)
        if index <= self.wrapped_until:
            return
        if body.startswith("│ /"):
            body, joined = _unwrapped(body, self.sheet.rows[index + 1 : index + 3])
            self.wrapped_until = index + joined
        if draft and body.lstrip().startswith(_CHAIN):
            draft.in_frames, draft.in_message, draft.frames = True, False, []
        elif OPENING in body or _TASK.search(body) or _frame(body):
            if row.repeats:
                return
            draft = self._take_call(index, body, draft)
        elif draft and draft.in_frames and self._take_inside(index, body, draft):
            pass
        elif not (draft := self._take_outside(index, body, draft)):
            return
        draft.add(index, row)

    def _take_call(self, index: int, body: str, draft: _Draft | None) -> _Draft:
        """An opening line, the title of a Ray call, or a frame. Some messages quote a further traceback."""
        quoted = draft and draft.in_message and (OPENING not in body or _quotes_traceback(draft, body))
        restarts = draft and draft.in_frames and draft.frames and body.lstrip().startswith(OPENING)
        if not draft or restarts or not (draft.in_frames or quoted):
            draft = self._begin(index)
        if frame := _frame(body):
            draft.add_frame(frame)
            return draft
        if task := _TASK.search(body):
            draft.tasks, draft.pid = [*draft.tasks[:20], task["title"]], int(task["pid"])
        if (raised := _RAISED.fullmatch(body)) and _EXCEPTION_NAME.search(raised["name"]):
            draft.add_raised(raised["cause"] or _short(raised["name"]), raised["message"] or "", index, "wrapper")
        draft.in_frames, draft.in_message = True, False
        return draft

    def _take_inside(self, index: int, body: str, draft: _Draft) -> bool:
        """A source line, or the exception that ends the frames."""
        if _DECORATION.fullmatch(body):
            return True
        last = draft.frames[-1] if draft.frames else None
        if raised := _RAISED.fullmatch(body):
            name = _short(raised["name"])
            dotted, capitalised = name != raised["name"], name[:1].isupper() and not name.isupper()
            after_source = last and last.source and (dotted or capitalised)
            other_class = after_source or (dotted and capitalised and raised["message"])
            if _EXCEPTION_NAME.search(name) or (other_class and not draft.strangers and " = " not in body):
                draft.add_raised(raised["cause"] or name, raised["message"] or "", index)
                return True
        if index in self.events or _OTHER_OUTPUT.search(body):
            return False
        if last and not last.source and not draft.strangers:
            draft.frames[-1] = Frame(last.file, last.line, last.function, body.strip()[:300])
            return True
        return bool(last) and body.startswith("    ")

    def _take_outside(self, index: int, body: str, draft: _Draft | None) -> _Draft | None:
        row, event = self.sheet.rows[index], self.events.get(index)
        raised = _RAISED.fullmatch(body.strip())
        raised = raised if raised and raised["message"] and _EXCEPTION_NAME.search(raised["name"]) else None
        if draft and draft.in_message and not (event or raised) and draft.continues_message(row, body):
            draft.raised[-1].message.append(body)
            return draft
        if draft:
            draft.in_message, draft.strangers = False, draft.strangers + 1
        if raised:
            draft = self._begin(index)
            draft.add_raised(raised["cause"] or _short(raised["name"]), raised["message"], index)
        elif event:
            draft = self._begin(index)
            draft.add_raised(event.kind, body.strip(), index, event.weight)
            draft.fatal, draft.in_message = event.fatal, kinds.RAY_MEMORY_KILL in body or body.startswith(kinds.ABORT)
        if draft and row.process == "raylet" and kinds.RAY_MEMORY_KILL in body:
            self.open[None, None] = draft  # only the first line of the raylet's message has its prefix
        return draft if raised or event else None

    def _hydra_error(self, end: int) -> None:
        """Hydra ends every failure with the same line, and prints its own errors without a traceback."""
        rows = self.sheet.rows
        before = [draft for draft in self.drafts if draft.indexes[0] < end and draft.first.pid is None]
        if before and (before[-1].frames or rows[end].number - before[-1].number <= MAX_MESSAGE_LINES):
            before[-1].fatal = True
            return
        indexes: list[int] = []
        for index in range(end - 1, max(-1, end - MAX_MESSAGE_LINES), -1):
            if rows[index].pid or rows[index].logger or _OTHER_OUTPUT.search(rows[index].body):
                break
            indexes[:0] = [index] if rows[index].body else []
        if indexes:
            draft = self._begin(indexes[0])
            draft.add_raised("Hydra error", "\n".join(rows[index].body for index in indexes), indexes[0])
            draft.indexes, draft.fatal = indexes, True


def _frame(body: str) -> re.Match[str] | None:
    return _FRAME.match(body) or _BOXED_FRAME.match(body)


def _unwrapped(body: str, following: Sequence[Row]) -> tuple[str, int]:
    """Rich breaks a frame that is wider than its box at a space, or inside the path. Also gives the rows joined."""
    text = body.strip("│ ")
    for joined, row in enumerate(following, 1):
        if _BOXED_FRAME.match(f"│ {text}") or not row.body.startswith("│"):
            break
        rest = row.body.strip("│ ")
        text += f" {rest}" if text.endswith(" in") or f"{rest} ".startswith("in ") else rest
        if _BOXED_FRAME.match(f"│ {text}"):
            return f"│ {text}", joined
    return body, 0


def _short(name: str) -> str:
    return name.rpartition(".")[2]


def _quotes_traceback(draft: _Draft, body: str) -> bool:
    message = draft.raised[-1].message
    announced = body.startswith("Original ") or message[-1].endswith("in subprocess:")
    return announced or (len(message) > 1 and message[-1].strip() in ("", '"""'))


def find_failures(sheet: Sheet) -> list[Found]:
    reader = _Reader(sheet)
    reader.read()
    drafts = [draft for draft in reader.drafts if draft.raised or (draft.frames and OPENING in draft.preamble)]
    return [_finish(draft, sheet) for draft in sorted(drafts, key=lambda draft: draft.indexes[0])]


def _finish(draft: _Draft, sheet: Sheet) -> Found:
    """The lines are filled in later, for the few failures that are kept."""
    weight, raised = _headline(draft)
    message = "\n".join(raised.message).strip()
    frames = raised.frames or draft.frames
    every_frame = [frame for each in draft.raised for frame in each.frames] + draft.frames
    calls = dict.fromkeys(name for frame in every_frame for name in (frame.function, frame.source))
    failure = Failure(
        raised.kind,
        message,
        sheet.bare_line(raised.index),
        frames=tuple(frames[::-1] if message.startswith(kinds.ABORT) else frames),
        tasks=tuple(draft.tasks),
        pid=draft.pid,
        weight=weight,
        fatal=draft.fatal or _is_uncaught(draft) or bool(_ENDS_JOB.search(draft.preamble)),
        phase=phase_of_calls([*calls, *draft.tasks]) or phase_of_calls(_LARGEST_PROCESS.findall(message)[:1]),
    )
    return Found(failure, draft.indexes, not failure.fatal and _is_tolerated(draft))


def _headline(draft: _Draft) -> tuple[Weight, _Raised]:
    """Of a chain, the first severe exception; else the last of those that say most."""
    cut_off = _Raised(CUT_OFF, "the log ends inside a traceback", draft.indexes[-1], draft.frames, "wrapper")
    weighed = [(raised.weight, raised) for raised in draft.raised or [cut_off]]
    severe = [pair for pair in weighed if pair[0] == "severe"]
    return min([*severe, *reversed(weighed)], key=lambda pair: get_args(Weight).index(pair[0]))


def _is_uncaught(draft: _Draft) -> bool:
    """The driver printed it bare, from the top of its stack or out of a Ray call."""
    from_top = any(frame.function in ("<module>", "_run_module_as_main") for frame in draft.frames[:1])
    from_ray_get = bool(draft.tasks) and OPENING in draft.first.body
    is_bare = draft.first.pid is None and not draft.first.logger
    return (from_top or from_ray_get) and is_bare and not _is_of_dashboard(draft)


def _is_of_dashboard(draft: _Draft) -> bool:
    """ray.init quotes the dashboard's failure, and goes on without it."""
    return any(_DASHBOARD.search(frame.file) for frame in draft.frames)


def _is_tolerated(draft: _Draft) -> bool:
    if "WARN" in draft.first.logger or _is_of_dashboard(draft):
        return True
    in_lenient_code = any(_TOLERATED_FILES.search(frame.file) for frame in draft.frames)
    return not draft.tasks and (in_lenient_code or bool(_TOLERATED.search(draft.preamble)))


def with_text(found: Found, sheet: Sheet) -> Failure:
    """The failure as it may be kept: with its lines, and redacted."""
    failure = found.failure
    return structs.replace(
        failure,
        message="\n".join(scrub(line[:MAX_KEPT_LINE]) for line in failure.message.split("\n")),
        lines=tuple(sheet.bare_line(index) for index in found.indexes),
        frames=tuple(structs.replace(frame, source=scrub(frame.source)) for frame in failure.frames),
    )
