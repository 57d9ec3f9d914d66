"""Bytes to clean lines, and search over them."""

from __future__ import annotations

import json
import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from msgspec import structs

from rldoctor.evidence.logs.summary import Line
from rldoctor.evidence.redact import REDACTED, redact

MAX_LINE = 64 * 1024
MAX_KEPT_LINE = 2000

# A paste keeps `[36m` and loses the escape before it.
_ESCAPE = re.compile(r"(?:\x1b|\ufffd|\^\[|\\x1b|\\033)\[[0-9;?]{0,20}[A-Za-z]|\[\d\d?(?:;\d\d?){0,3}m(?![\w\]]\])")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ufeff]")
_BAR_END = re.compile(r"(/(?:s|it)\] {0,80})(?=[^\s\[,'\"])")
_RAY_PREFIX = r"\((?:\w+[ ])?pid=\d+(?:,[ ]ip=[\d.]+)?\)"
_GLUED_PREFIX = re.compile(rf"(?<=[^\s)])(?={_RAY_PREFIX}|slurmstepd: error: )")
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
# What Docker, Kubernetes and job platforms put before every line. A plainer time may be the job's own logger.
_STAMP = re.compile(
    rf"""^(?:\[pod/\S+\]\ )?\d{{4}}-\d\d-\d\dT{_CLOCK}(?:Z|[+-]\d\d:?\d\d)(?:\ std(?:out|err)\ [FP])?(?:\ |\r?$)
       | ^\[pod/\S+\]\ ?
       | ^\[?\d{{4}}-\d\d-\d\d[ T]{_CLOCK}\]?:?\ (?={_RAY_PREFIX})""",
    re.VERBOSE | re.MULTILINE,
)
_PREFIX = re.compile(
    r"""\((?:(?P<name>[^()]{1,120}?)\ )?pid=(?P<pid>\d{1,10}|gcs_server)(?:,\ ip=[\w.:-]+)?\)\ ?
      | \((?P<service>raylet|autoscaler\ \+\w+|gcs_server)(?:,\ ip=[\w.:-]+)?\)\ ?
      | \[(?P<rank>rank\ ?\d+|default\d+)\]:\ ?
      | ^\ {0,3}(?P<task>\d{1,4}):[ ]
      | \[(?P<role>actor|ref|critic|teacher|main|(?:eval-|proxy-)?rollout)\]\ *""",
    re.VERBOSE,
)
_REPEATED = re.compile(r" ?\[repeated (\d{1,9})x across cluster\]")
_LEVEL = r"(?:DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL|FATAL)"
_LOGGER = re.compile(
    rf"""{_LEVEL}\ \d\d-\d\d\ {_CLOCK}\ \[?[\w./<>-]+:\d+\]\ ?                     # vLLM, Trinity, OpenRLHF
       | (?:\(AReaL\)\ )?\d{{8}}-{_CLOCK}\ .{{1,80}}?\ {_LEVEL}:\ ?
       | \[Rank\ \d+\ \|[^\]]{{0,30}}\]\ [\d-]+\ {_CLOCK}\ {_LEVEL}\ \[\S+\]\ =>\ ?    # Ascend
       | \d{{4}}-\d\d-\d\d\ {_CLOCK}\s+(?:-\ [\w.]+\ )?[-|]?\ ?{_LEVEL}\s*(?:[\w.]+:\d+\ --|[-|:])?\ ?
       | \[\d{{4}}-\d\d-\d\d\ {_CLOCK}[^\]]{{0,60}}\](?:\ ?\[[\w.:/-]+\]){{0,4}}(?:\ -)?\ ?  # SGLang, DeepSpeed, Hydra
       | \[?[IWEF]\d{{3,4}}\ {_CLOCK}\ (?:\d+\ )?[^\]\s]+\]\ ?                       # torch
       | {_LEVEL}:(?:\d{{4}}-\d\d-\d\d\ {_CLOCK}|[\w./]+):(?:\d+:)?\ ?
       | \d{{4}}-\d\d-\d\d\ {_CLOCK}:?(?:\ |$)""",
    re.VERBOSE,
)
_WANDB_KEY = re.compile(r"""(use_wandb[= ]['"]?)(?!None|True|False|--)\w+""")


class Row(NamedTuple):
    """A line while it is being read. `body` is its text after the logger's prefix."""

    text: str
    body: str
    number: int
    process: str | None
    pid: int | None
    repeats: int  # Ray printed it late, for so many processes

    @property
    def logger(self) -> str:
        return self.text[: len(self.text) - len(self.body)]


def split_rows(data: bytes, first_number: int) -> Iterator[Row]:
    text = _STAMP.sub("", _CONTROL.sub("", _ESCAPE.sub("", data.decode("utf-8", "replace"))))
    for number, line in enumerate(text.removesuffix("\n").split("\n"), first_number):
        if "%|" in line:
            line = _BAR_END.sub("\\1\r", line)
        if line.count("pid=") > line.startswith("(") or "slurmstepd" in line:
            line = _GLUED_PREFIX.sub("\r", line)
        if line.startswith('{"') and '"label":' in line:
            line = _event_message(line)
        if "\r" not in line:
            yield _row(line, number)
            continue
        rows = [_row(part, number) for part in _without_redrawn_bars(line.rstrip("\r").split("\r"))]
        yield from [row for row in rows if row.text] or rows[:1]


def _event_message(line: str) -> str:
    """Ray's event log holds each message in a line of JSON."""
    try:
        return str(json.loads(line)["message"]).replace("\n", "\r")
    except (ValueError, KeyError, RecursionError):
        return line


def _without_redrawn_bars(parts: list[str]) -> Iterator[str]:
    for part, following in zip(parts, [*parts[1:], ""], strict=True):
        if "%|" not in part or "%|" not in following or part[:12] != following[:12]:
            yield part


def _row(text: str, number: int) -> Row:
    process, pid, repeats, start = None, None, 0, 0
    while prefix := _PREFIX.match(text, start):
        start = prefix.end()
        if prefix["pid"] and prefix["pid"].isdigit():
            process, pid = prefix["name"] or process, int(prefix["pid"])
        elif pid is None:
            process = prefix["service"] or prefix["rank"] or prefix["task"] or prefix["role"] or prefix["pid"]
    text = text[start : start + MAX_LINE].rstrip()
    if "x across cluster]" in text and (repeated := _REPEATED.search(text)):
        text, repeats = text[: repeated.start()], int(repeated[1])
    logger = _LOGGER.match(text)
    return Row(text, text[logger.end() :] if logger else text, number, process, pid, repeats)


class Sheet:
    """The rows that were kept of one file. Literals in `absent` are known not to occur, and are not searched for."""

    def __init__(self, file: str, rows: Sequence[Row], absent: Collection[str] = ()) -> None:
        self.file, self.rows, self.absent = file, rows, absent
        self._text = "\n".join(row.text for row in rows)
        self._starts = [0, *accumulate(len(row.text) + 1 for row in rows)]

    def find(self, literal: str) -> Iterator[int]:
        """The indexes of the rows that hold the literal."""
        if literal in self.absent:
            return
        offset = self._text.find(literal)
        while offset >= 0:
            index = bisect_right(self._starts, offset) - 1
            yield index
            offset = self._text.find(literal, self._starts[index + 1])

    def search(self, literal: str, pattern: str) -> Iterator[tuple[int, re.Match[str]]]:
        """The pattern's matches in the bodies of the rows that hold the literal."""
        for index in self.find(literal):
            if match := re.search(pattern, self.rows[index].body):
                yield index, match

    def has(self, literal: str) -> bool:
        return next(self.find(literal), None) is not None

    def following(self, index: int, limit: int) -> Iterator[Row]:
        """What the process of a row printed next, among the next `limit` lines."""
        first = self.rows[index]
        for row in self.rows[index + 1 : index + 1 + limit]:
            if row.number > first.number + limit:
                return
            if (row.process, row.pid) == (first.process, first.pid):
                yield row

    def line(self, index: int, around: str = "") -> Line:
        """A row as it may be kept: cut short, around a literal if one is given, and redacted."""
        row = self.rows[index]
        return Line(_kept(row.text, around), self.file, row.number, row.process, row.pid)

    def bare_line(self, index: int) -> Line:
        row = self.rows[index]
        line = self.line(index)
        return line if row.body == row.text else structs.replace(line, text=_kept(row.body, ""))


def scrub(text: str) -> str:
    """OpenRLHF also takes a secret under a name that reads like a switch."""
    return redact(_WANDB_KEY.sub(rf"\1{REDACTED}", text))


def _kept(text: str, around: str) -> str:
    if len(text) <= MAX_KEPT_LINE:
        return scrub(text)
    end = text.find(around) + len(around) + MAX_KEPT_LINE // 2
    if end <= MAX_KEPT_LINE:
        return scrub(text[:MAX_KEPT_LINE]) + "…"
    return "…" + scrub(text[max(0, end - 2 * MAX_KEPT_LINE) : end])[-MAX_KEPT_LINE:]
