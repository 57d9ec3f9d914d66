"""A job as the evaluator met it, with the trail of every word, and the Launch that it becomes."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence

from msgspec import Struct

from rldoctor.evidence.files import Document, Files, Span
from rldoctor.evidence.launch import Launch, Problem, RayStart, Word
from rldoctor.evidence.shell.state import Run, Shell, Status, Submission, Variable
from rldoctor.evidence.shell.syntax import TooLarge
from rldoctor.evidence.shell.values import PLACEHOLDER, Piece, Value, marked, needs_of, slice_of, text_of, unknown

MAX_LAUNCHES = 200
_TOOLS = frozenset({"pip", "venv", "pytest", "http.server", "json.tool", "ensurepip"})
_DEVICES = {"gpu": "gpu", "cuda": "gpu", "npu": "npu", "ascend": "npu"}


class Start(Struct):
    entry: str
    entry_word: Value
    words: list[Value]
    env: dict[str, Variable]
    cwd: str
    commands: tuple[Span, ...]  # those that led to it, outermost first
    submitted: Submission | None
    problems: list[Problem]
    assumed: dict[str, str]
    written: dict[str, Value]
    device: str | None
    incomplete: str | None = None
    unparsed: bool = False  # it lies past a syntax error


def start_job(shell: Shell, entry: str, entry_word: Value, arguments: Sequence[Value]) -> Status:
    run, here = shell.run, shell.here()
    shell.write(unknown(f"the output of $(python {entry})"))
    if entry in _TOOLS:
        return 0
    if len(run.starts) >= MAX_LAUNCHES:
        raise TooLarge(f"{MAX_LAUNCHES} launches")
    run.budget.spend(len(arguments) + len(shell.variables) // 4)
    start = Start(
        entry,
        entry_word,
        [],
        shell.exported(),
        shell.cwd,
        (*shell.callers, here) if here and here not in shell.callers else shell.callers,
        shell.submitted,
        list(run.problems),
        dict(run.assumed),
        dict(run.written),
        _device(shell) if run.decisions else None,
    )
    for word in arguments:
        _add_word(start, word)
    run.starts.append(start)
    return 0


def _add_word(start: Start, word: Value) -> None:
    needs = needs_of(word)
    after_flag = start.words and re.fullmatch(r"--?[\w.-]+", marked(start.words[-1]))
    if not needs or after_flag or re.match(f"[^={PLACEHOLDER}]+=", marked(word)):
        start.words.append(word)
    elif not text_of(word) and all(piece.unset for piece in word if piece.unknown):
        start.assumed |= {piece.unset: "" for piece in word if piece.unset and piece.unset.isidentifier()}
    else:
        start.incomplete = needs


def _device(shell: Shell) -> str | None:
    for name, held in shell.variables.items():
        device = _DEVICES.get(text_of(shell.run.settled(held.items.get(0, ()))).lower())
        if device and re.search("device|platform|hardware|accelerator", name, re.IGNORECASE):
            return device
    for label, (_, holds) in shell.run.decisions.items():
        if re.search(r"(?<![a-z])npu|ascend|davinci", label, re.IGNORECASE):
            return "npu" if holds else "gpu"
        if holds and re.search("nvidia-smi.* succeeds", label):
            return "gpu"
    return None


def value_of(word: Value) -> Value:
    """What follows `key=`, or the whole word."""
    return slice_of(word, marked(word).find("=") + 1)


def place_of(piece: Piece, files: Files) -> Span | None:
    hop = next((hop for hop in reversed(piece.trail) if hop.file), None)
    if hop is None or hop.file is None:
        return None
    start, end = (hop.start, hop.end) if hop.role == "value" else hop.word
    return Span(hop.file, start, end, files.documents[hop.file].line_at(hop.start))


def _word(value: Value, files: Files, keyed: bool = True) -> Word:
    """A `key=value` word is placed where its `=` was written."""
    if not value:
        return Word("")
    index = next((index for index, piece in enumerate(value) if keyed and "=" in piece.text), None)
    anchor = value[index or 0]
    shared = 0 if index is None else max(0, len(anchor.trail) - 1)  # hops through which the whole word came
    names = (hop.variable for piece in value[index or 0 :] for hop in piece.trail[shared:] if hop.variable)
    typed = anchor.typed and (index is not None or anchor.typed == text_of(value))
    span = None if typed else place_of(anchor, files)
    return Word(text_of(value), span, needs_of(value), next(filter(str.isidentifier, names), None))


def to_launch(start: Start, run: Run) -> Launch:
    files, submitted = run.files, start.submitted
    late = set(start.env).difference(*run.ray_variables) if run.ray_variables and not submitted else set()
    return Launch(
        start.entry,
        tuple([_word(word, files) for word in start.words]),
        {name: _word(held.items[0], files, keyed=False) for name, held in start.env.items() if name != "HOME"},
        start.cwd,
        assumed=start.assumed,
        incomplete=start.incomplete,
        hardware=run.hardware,
        problems=tuple(dict.fromkeys(each for each in start.problems if each.kind == "syntax" or not start.unparsed)),
        submitted=submitted is not None,
        no_wait=bool(submitted and submitted.no_wait),
        ray_starts=tuple(run.ray_starts),
        late_variables=tuple(sorted(late)),
    )


def start_ray(shell: Shell, words: Sequence[Value], is_here: bool) -> None:
    """Without `--num-gpus`, a node on this machine gets the GPUs that the script leaves visible."""
    command = " ".join(map(marked, words))

    def count(option: str) -> int | None:
        found = re.search(rf" --num-{option}[= ](\d{{1,4}})(?: |$)", command)
        return int(found[1]) if found else None

    gpus, visible = count("gpus"), shell.exported().get("CUDA_VISIBLE_DEVICES")
    if is_here and visible and "--num-gpus" not in command:
        devices = marked(visible.items.get(0, ()))
        gpus = devices.count(",") + 1 if re.fullmatch(r"\d+(,\d+)*", devices) else None
    address = re.search(r" --node-ip-address[= ]([\w.]+)(?: |$)", command)
    shell.run.ray_starts.append(RayStart("--head" in command.split(), gpus, count("cpus"), address and address[1]))
    if is_here:
        shell.run.ray_variables.append(set(shell.exported()))


def written_configs(start: Start) -> list[Document]:
    """The YAML files that the script writes for the job. A part that is unknown becomes an unset variable."""

    def spelt(piece: Piece) -> str:
        name = next((hop.variable for hop in piece.trail if hop.variable), "COMMAND_OUTPUT")
        return f"${{oc.env:{name}}}" if piece.unknown else piece.text

    named = (os.path.normpath(os.path.join(start.cwd, text_of(value_of(word)))) for word in start.words)
    return [
        Document(path, "".join(map(spelt, start.written[os.path.abspath(path)])))
        for path in (named if start.written else ())
        if path.endswith((".yaml", ".yml")) and os.path.abspath(path) in start.written
    ]
