"""Step metrics, in each form that a framework prints or saves them."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from rldoctor.evidence.logs.lines import Sheet
from rldoctor.evidence.logs.summary import StepMetrics

MAX_STEPS = 2000
MAX_VALUES = 400  # in one step

_NUMBER = r"[-+]?(?:\d+\.?\d*(?:[eE][-+]?\d+)?|\.\d+|nan|inf)"
_VALUE = rf"(?:(?:np\.\w+|tensor|array)\(\[?)?({_NUMBER})(?![\w.:/])"
_QUOTED = re.compile(rf"['\"]([^'\"]{{1,200}})['\"]: {_VALUE}")
_BARS = re.compile(rf"[|│] *([^\s|│:]+) *[:│] *{_VALUE}")
_DASHED = re.compile(rf" - ([^\s:]+):{_VALUE}")
_POSTFIX = re.compile(rf", ([\w/]+)={_VALUE}")
_NESTED = re.compile(rf"( *)([\w@./-]+):(?: ({_NUMBER}|-?\.inf|\.nan)| .*)?")

Pairs = Iterable[tuple[str, Any]]


def _pairs_in(pattern: re.Pattern[str]) -> Callable[[Sheet, int], Pairs]:
    return lambda sheet, index: pattern.findall(sheet.rows[index].body)


def _nested_lines(sheet: Sheet, index: int) -> Pairs:
    """EasyR1's YAML. Without its indentation the keys cannot be told apart, and it is left out."""
    path: list[tuple[int, str]] = []
    for row in sheet.following(index, MAX_VALUES):
        if not (match := _NESTED.fullmatch(row.body)):
            if row.logger or "%|" in row.body:
                continue
            return
        depth = len(match[1])
        path = [*(level for level in path if level[0] < depth), (depth, match[2])]
        if match[3] and depth:
            yield "/".join(name for _, name in path), re.sub(r"\.(?=nan|inf)", "", match[3])


def _step_block(sheet: Sheet, index: int) -> Pairs:
    """Trinity prints a dict on the line of `Step 3`, and EasyR1 YAML below it."""
    body = sheet.rows[index].body
    return _QUOTED.findall(body) if "{" in body else _nested_lines(sheet, index)


def _table(sheet: Sheet, index: int) -> Pairs:
    for row in sheet.following(index, MAX_VALUES):
        if "╘" in row.body or "Train step " in row.body:
            return
        yield from _BARS.findall(row.body)


def _json_line(sheet: Sheet, index: int) -> Pairs:
    try:
        record = json.loads(sheet.rows[index].body)
    except (ValueError, RecursionError):
        return []
    return _leaves(record["data"] if isinstance(record.get("data"), dict) else record)


def _leaves(tree: dict[str, Any], prefix: str = "") -> Pairs:
    for name, value in tree.items():
        if isinstance(value, dict) and prefix.count("/") < 8:
            yield from _leaves(value, f"{prefix}{name}/")
        elif type(value) in (int, float) and prefix + name != "step":
            yield prefix + name, repr(value)


class Form(NamedTuple):
    literal: str
    pattern: str  # starts at the literal; its group is the step, and without one the steps are counted
    read: Callable[[Sheet, int], Pairs]
    size: int = 0  # bytes that it may take after its first line


FORMS = (
    Form("step:", r"step:(\d{1,9}) - ", _pairs_in(_DASHED)),  # verl, SpeCo
    Form("step ", r"step (\d{1,9}): - ", _pairs_in(_DASHED)),  # early EasyR1
    Form("Step ", r"Step (\d{1,9})(?:: \{|\r?(?:\n|$))", _step_block, 8_000),
    Form("Global step ", r"Global step (\d{1,9}): \{", _pairs_in(_QUOTED)),  # OpenRLHF
    Form("Train step ", r"Train step (\d{1,9})/\d+ done", _table, 40_000),  # AReaL
    Form("actor_train returns", r"actor_train returns(?: \(1/\d+\))?\r?(?:\n|$)", _table, 40_000),  # realhf
    Form("iteration: ", r"iteration: +(\d{1,9}) */ *\d+ \|", _pairs_in(_BARS)),  # MindSpeed-RL
    Form('{"step":', r'\{"step": ?(\d{1,9}),', _json_line),
)


def find_steps(sheet: Sheet) -> list[tuple[int, StepMetrics]]:
    """With the index of each one's row, in order."""
    found = [
        (index, int(match[1]) if match.lastindex else count, form.read(sheet, index))
        for form in FORMS
        for count, (index, match) in enumerate(sheet.search(form.literal, form.pattern), 1)
        if form.literal != '{"step":' or match.start() == 0
    ]
    steps = [
        (index, StepMetrics(step, values, sheet.file, sheet.rows[index].number))
        for index, step, pairs in found or _progress_bars(sheet)
        if (values := _numbers(pairs))
    ]
    return sorted(steps, key=lambda pair: pair[0])


def _progress_bars(sheet: Sheet) -> Iterator[tuple[int, int, Pairs]]:
    """Early OpenRLHF shows metrics only beside a bar. Steps are then counted by the bars that finished."""
    previous, step = None, 0
    for index, bar in sheet.search("Train epoch [", r"Train epoch \[(\d+)/\1\]: 100%.*, (?:pg|act_loss)=.*"):
        if bar[0] != previous:
            previous, step = bar[0], step + 1
            yield index, step, _POSTFIX.findall(bar[0])


def _numbers(pairs: Pairs) -> dict[str, float]:
    return {key: float(value) for key, value in islice(pairs, MAX_VALUES)}


def merge_steps(steps: Iterable[StepMetrics]) -> tuple[StepMetrics, ...]:
    """One record for each step. Of a long run, the newest half is kept whole and the rest is thinned evenly."""
    merged: dict[int, StepMetrics] = {}
    for step in steps:
        if step.step in merged:
            step = StepMetrics(step.step, merged[step.step].values | step.values, step.file, step.line)
        merged[step.step] = step
    ordered, half = [merged[step] for step in sorted(merged)], MAX_STEPS // 2
    if len(ordered) <= MAX_STEPS:
        return tuple(ordered)
    old = ordered[:-half]
    return (*(old[place * len(old) // half] for place in range(half)), *ordered[-half:])
