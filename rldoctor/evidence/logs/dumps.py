"""The config, overrides and command that a job prints."""

from __future__ import annotations

import ast
import re
import shlex
import warnings
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import structs

from rldoctor.evidence.config.entry import Entry, Origin
from rldoctor.evidence.config.overrides import read_override
from rldoctor.evidence.logs.lines import Row, Sheet
from rldoctor.evidence.redact import REDACTED, is_secret, redact

MAX_DUMP_LINES = 4000
MAX_DEPTH = 32
OVERRIDES = "Error executing job with overrides: "
# A literal, and the pattern of a line that holds it at the start of a dump.
OPENINGS = (
    ("{'actor_rollout_ref':", r"^\{'actor_rollout_ref':(?: \{|$)"),
    ('"data": {', r'^\s*"data": \{$'),
    ("Namespace(", r"^Namespace\("),
)
ECHOES = (
    ("+ ", r"^\++ (?!echo|export|printf|\w+=\S*$)(.*(?:python[\d.]*|trinity run|torchrun) .*)"),
    ("Running entrypoint for job ", r"^Running entrypoint for job \S+: (.*)"),
)
ENTRY = re.compile(
    r"(?:verl|verl_speco|recipe|openrlhf\.cli|areal(?:\.infra)?\.launcher)\.[\w.]+|trinity|(?:\S*/)?cli/train_\w+\.py"
)

_CONSTANTS = {"true": True, "false": False, "null": None}
_NOT_FINITE = ("inf", "nan", "Infinity", "NaN")
_STRING = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\"""")
_DUMP_LINE = re.compile(
    r"""\s*(?:['"{}\]]|[:,]$|\[['"\d{\[]\S*(?: '.*)?$|(?:-?[\d.e-]+|true|false|null|True|False|None)[\]},)]*$)"""
)
_SECTIONS = ({"actor_rollout_ref", "trainer"}, {"data", "worker", "trainer"})


def find_config(sheet: Sheet) -> tuple[Entry, ...]:
    """The last whole dump: a Python dict, JSON, or an argparse namespace."""
    starts = sorted(index for opening in OPENINGS for index, _ in sheet.search(*opening))
    for index in reversed(starts[-8:]):
        rows = _balanced(sheet, index)
        entries = tuple(_entries(_parse(rows), "", sheet.file, rows))
        keys = {entry.key.partition(".")[0] for entry in entries}
        if any(sections <= keys for sections in _SECTIONS) or _is_openrlhf(entries):
            return without_secrets(entries)
    return ()


def _is_openrlhf(entries: Iterable[Entry]) -> bool:
    return any(entry.key in ("vllm_num_engines", "vllm.num_engines") for entry in entries)


def _balanced(sheet: Sheet, index: int) -> list[Row]:
    """The rows up to where the brackets close, or none if they never do."""
    first = sheet.rows[index]
    if first.body.lstrip().startswith('"'):
        first = first._replace(body="{" + first.body)
    rows, depth = [], 0
    for row in (first, *sheet.following(index, MAX_DUMP_LINES)):
        if row is first or (_DUMP_LINE.match(row.body) and not row.logger and not row.repeats):
            code = _STRING.sub("", row.body)
            depth += sum(map(code.count, "{[(")) - sum(map(code.count, "}])"))
            rows.append(row)
            if not 0 < depth <= MAX_DEPTH:
                return rows if depth == 0 else []
    return []


def _parse(rows: list[Row]) -> ast.expr | None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # JSON has escapes that Python warns of
        try:
            return ast.parse("\n".join(row.body for row in rows), mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def _items(node: ast.expr | None) -> list[tuple[str, int, ast.expr]]:
    if isinstance(node, ast.Call):
        return [(str(item.arg), item.lineno, item.value) for item in node.keywords]
    if isinstance(node, ast.Dict):
        pairs = zip(node.keys, node.values, strict=True)
        return [(str(key.value), key.lineno, value) for key, value in pairs if isinstance(key, ast.Constant)]
    return []


def _entries(node: ast.expr | None, prefix: str, file: str, rows: list[Row]) -> Iterator[Entry]:
    for name, line, value in _items(node):
        key, origin = prefix + name, Origin("log", file, rows[line - 1].number)
        if _items(value):
            yield from _entries(value, f"{key}.", file, rows)
            continue
        try:
            yield Entry(key, _value(value), origin)
        except (ValueError, TypeError, RecursionError):
            yield Entry(key, None, origin, unknown=f"the value of {key}, which the log shows as an object")


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Constant(value=str() | int() | float() | None as value):
            return value
        case ast.Name(id=name) if name in _CONSTANTS:
            return _CONSTANTS[name]
        case ast.Name(id=name) if name in _NOT_FINITE:
            return float(name)
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return -_value(operand)
        case ast.List(elts=items) | ast.Tuple(elts=items):
            return [_value(item) for item in items]
        case ast.Dict():
            return {name: _value(value) for name, _, value in _items(node)}
    raise ValueError(node)


def find_command(sheet: Sheet) -> tuple[int, tuple[str, ...]] | None:
    """The last training command that `set -x` or Ray echoed, with the index of its row."""
    echoes = sorted((index, match[1]) for echo in ECHOES for index, match in sheet.search(*echo))
    for index, text in reversed(echoes[-50:]):
        try:
            words = shlex.split(text)
        except ValueError:
            continue
        if any(ENTRY.fullmatch(word) for word in words):
            return index, _without_secret_words(words)
    return None


def _without_secret_words(words: list[str]) -> tuple[str, ...]:
    return tuple(
        REDACTED if before.startswith("--") and _holds_secret(before[2:], word) else redact(word)
        for before, word in zip(["", *words], words, strict=False)
    )


def find_overrides(sheet: Sheet, command: tuple[int, tuple[str, ...]] | None) -> tuple[Entry, ...]:
    """Hydra's own list where it printed one, else the words of the command."""
    index, words = command or (0, ())
    entry = next((place for place, word in enumerate(words) if ENTRY.fullmatch(word)), 0)
    texts = list(words[entry + 1 :])
    if printed := list(sheet.find(OVERRIDES)):
        index = printed[-1]
        quoted = _STRING.findall(sheet.rows[index].body.partition(OVERRIDES)[2])
        items = (_parse([sheet.rows[index]._replace(body=item)]) for item in quoted)
        texts = [str(item.value) for item in items if isinstance(item, ast.Constant)]
    if not texts:
        return ()
    origin = Origin("log", sheet.file, sheet.rows[index].number)
    return without_secrets(entry for text in texts for entry in read_override(text, origin, "hydra"))


def without_secrets(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    return tuple(structs.replace(entry, value=_clean(entry.key, entry.value)) for entry in entries)


def _holds_secret(key: str, value: Any) -> bool:
    """OpenRLHF takes a W&B key as the value of a flag that reads like a switch."""
    named = is_secret(key) or key.endswith(("use_wandb", "wandb.key"))
    return named and isinstance(value, str) and bool(value) and not value.startswith("--")


def _clean(key: str, value: Any) -> Any:
    if _holds_secret(key, value):
        return REDACTED
    if isinstance(value, list):
        return [_clean(key, item) for item in value]
    if isinstance(value, dict):
        return {name: _clean(str(name), item) for name, item in value.items()}
    return redact(value) if isinstance(value, str) else value
