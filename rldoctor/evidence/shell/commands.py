"""Evaluates one simple command: a function, a builtin, a wrapper, another script, or a job."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rldoctor.evidence.shell import mistakes, ray_jobs, record, slurm
from rldoctor.evidence.shell.assign import assign, declare, restore
from rldoctor.evidence.shell.builtins import BUILTINS
from rldoctor.evidence.shell.expand import capture, expand_fields, expand_value
from rldoctor.evidence.shell.lexer import DECLARATIONS, parse
from rldoctor.evidence.shell.paths import absolute, find_document
from rldoctor.evidence.shell.programs import PROGRAMS
from rldoctor.evidence.shell.state import Leave, Maybe, Shell, Status, Variable
from rldoctor.evidence.shell.syntax import Phrase, Redirect, Simple, Substitution
from rldoctor.evidence.shell.values import (
    Piece,
    Source,
    Value,
    ValueSource,
    joined,
    marked,
    needs_of,
    plain,
    text_of,
    unknown,
)
from rldoctor.evidence.shell.wrappers import PYTHON, SHELLS, Unwrapped, program_name, unwrap

# They print nothing that a script reads, and are taken to succeed.
ROUTINE = re.compile(
    "mkdir|rm|cp|mv|ln|touch|chmod|sleep|wait|trap|ulimit|umask|shopt|kill|pkill|killall|module|conda|pip3?|wandb"
    "|wget|hf|huggingface-cli|tar|unzip|rsync|sync|alias|disown"
)
_ENVIRONMENT_SETUP = re.compile(r"bashrc|profile|activate|conda|set_?env\.(?:sh|bash)$|/modules?\b|lmod")
_CHOOSES_PYTHON = re.compile(r"-m$|\S+\.py$")


def run_simple(shell: Shell, node: Simple) -> Status:
    shell.command = node
    node = mistakes.close_up_assignment(shell, node)
    first = node.words[0] if node.words else None
    if isinstance(first, Phrase) and first.raw in DECLARATIONS:
        declare(shell, first.raw, node.words[1:])
        return 0
    words = expand_fields(shell, [word for word in node.words if isinstance(word, Phrase)])
    if not words:
        for assignment in node.assignments:
            assign(shell, assignment)
        substitutes = any("$(" in shell.source.text[item.start : item.end] for item in node.assignments)
        return shell.status if substitutes else 0
    hidden = {assignment.name: shell.variables.get(assignment.name) for assignment in node.assignments}
    before = len(shell.run.starts)
    try:
        for assignment in node.assignments:
            assign(shell, assignment, "x")
        if not node.redirects:
            return dispatch(shell, words)
        with redirected(shell, node.redirects):
            return dispatch(shell, words)
    finally:
        restore(shell, hidden)
        if node.cuts:
            for start in shell.run.starts[before:]:
                start.problems += mistakes.cut_short(shell.source, node)


@contextmanager
def redirected(shell: Shell, redirects: list[Redirect]) -> Iterator[None]:
    saved = shell.input, shell.output
    target, appends = None, False
    for redirect in redirects:
        if redirect.operator.startswith("<"):
            shell.input = [_input(shell, redirect)]
        elif redirect.descriptor in ("", "1") and redirect.target.raw != "1":
            path = expand_value(shell, redirect.target)
            to_file = "&" not in redirect.operator and not needs_of(path) and not text_of(path).startswith("/dev/")
            target, appends = absolute(shell, text_of(path)) if to_file else None, redirect.operator == ">>"
            shell.output = [] if to_file else None
    output = shell.output
    try:
        yield
    finally:
        shell.input, shell.output = saved
        if target and output is not None:
            before = shell.run.written.get(target, unknown(f"the file {target}")) if appends else ()
            shell.run.written[target] = shell.run.budget.weigh(before + joined(output, ""))


def _input(shell: Shell, redirect: Redirect) -> Value:
    part = redirect.target.parts[0] if redirect.target.parts else None
    if redirect.target.raw.startswith("<(") and isinstance(part, Substitution):
        return capture(shell, part.body)
    value = expand_value(shell, redirect.target)
    if redirect.operator.startswith("<<"):
        return (*value, Piece("\n")) if redirect.operator == "<<<" else value
    return shell.run.written.get(absolute(shell, text_of(value))) or unknown(f"the file {text_of(value)}")


def dispatch(shell: Shell, words: Sequence[Value]) -> Status:
    name, arguments = marked(words[0]), list(words[1:])
    if name in shell.functions:
        return _call(shell, name, arguments)
    if name in BUILTINS:
        return BUILTINS[name](shell, arguments)
    if name in ("source", ".") and arguments:
        return _source(shell, arguments[0], arguments[1:])
    if name == "eval":
        return run_source(shell, ValueSource(shell.run.budget.weigh(joined(arguments, " "))))
    if name in PROGRAMS and (output := PROGRAMS[name](shell, arguments)) is not None:
        shell.write(output)
        return 0
    if name == "tee" and shell.input:
        shell.run.written |= {absolute(shell, text_of(path)): shell.input[0] for path in arguments[:1]}
        shell.write(shell.input[0])
        return 0
    return _outside(shell, words)


def _outside(shell: Shell, words: Sequence[Value]) -> Status:
    name, texts = program_name(words[0]), [marked(word) for word in words[:3]]
    shell.run.programs += 1
    if needs := needs_of(words[0]) if not re.fullmatch(r"[\w.-]+", name) else None:
        return _unknown_command(shell, words, needs)
    if texts[:2] not in (["command", "-v"], ["command", "-V"]) and (found := unwrap(words)):
        return _run_wrapped(shell, found, words)
    if name in SHELLS or name.endswith((".sh", ".slurm", ".sbatch")):
        return _run_shell(shell, list(words[1:] if name in SHELLS else words))
    if PYTHON.fullmatch(name) or name.endswith(".py"):
        return _run_python(shell, list(words[1:] if PYTHON.fullmatch(name) else words), words)
    if name == "trinity" and texts[1:2] == ["run"]:
        return record.start_job(shell, name, words[0], words[1:])
    if name == "ray" and texts[1:2] == ["start"]:
        shell.run.cluster_env = shell.exported()
        record.start_ray(shell, words, is_here=True)
    elif name == "ssh" and "ray start " in " ".join(map(marked, words)):
        record.start_ray(shell, words, is_here=False)
    return (
        0 if ROUTINE.fullmatch(name) or texts[:2] in (["ray", "start"], ["ray", "stop"]) else _pass_over(shell, words)
    )


def _pass_over(shell: Shell, words: Sequence[Value], prints: bool = True) -> Status:
    """Arguments are left out of messages, but for the few that say what is probed: they may hold keys."""
    shown = [text_of(word) for word in words[:3]]
    shown = shown[:1] + [text for text in shown[1:] if re.fullmatch(r"[A-Za-z_ .+%-]{1,32}", text)]
    label = " ".join(shown)
    here = shell.here()
    if prints:
        shell.write(unknown(f"the output of $({label})" + (f" on line {here.line}" if here else "")))
    piped = needs_of(shell.input[0]) if shell.input else None
    if piped and (producer := re.search(r"\$\((.*)\)", piped)):
        label = f"{producer[1]} | {label}"
    return Maybe(f"`{label}` succeeds" + (f" on line {here.line}" if here and len(shown) < len(words) else ""))


def _unknown_command(shell: Shell, words: Sequence[Value], needs: str) -> Status:
    """`$PYTHON -m ...`, or a prefix such as `$PROFILER python ...`."""
    if len(words) > 1 and _CHOOSES_PYTHON.match(marked(words[1])):
        return _run_python(shell, list(words[1:]), words)
    if len(words) > 1 and not marked(words[1]).startswith("-") and len(words) < 1000:
        return dispatch(shell, words[1:])
    shell.run.unread = shell.run.unread or (needs, shell.here())
    return _pass_over(shell, words)


def _run_python(shell: Shell, rest: list[Value], words: Sequence[Value]) -> Status:
    while rest and (text := marked(rest[0])).startswith("-") and text != "-m":
        if text in ("-", "-c", "-V", "--version"):
            code = text_of(rest[1]) if text == "-c" and rest[1:] else "print"
            return _pass_over(shell, words, prints="print" in code or "write" in code)
        del rest[: 2 if text in ("-W", "-X") else 1]
    if rest and marked(rest[0]) == "-m":
        del rest[0]
    if not rest:
        return _pass_over(shell, words)
    if found := unwrap(rest):
        return _run_wrapped(shell, found, rest)
    if (needs := needs_of(rest[0])) and not re.fullmatch(r"[\w.-]+\.py", program_name(rest[0])):
        shell.run.unread = (needs, shell.here())
        return _pass_over(shell, words)
    return record.start_job(shell, text_of(rest[0]), rest[0], rest[1:])


def _run_wrapped(shell: Shell, found: Unwrapped, words: Sequence[Value]) -> Status:
    if not found.command:
        return 0
    child = shell.subshell()
    child.functions = {}
    if found.wrapper.clean_env:
        passed = {text_of(value) for option, value in found.options if option in found.wrapper.env_options.split()}
        child.variables = {name: held for name, held in child.variables.items() if name in {*passed, "HOME", "PWD"}}
    if found.name == "ray job submit":
        ray_jobs.submit(child, found, words[2])
    for option, value in found.options:
        if found.name == "env" and option in ("-u", "--unset"):
            child.variables.pop(text_of(value), None)
    for name, value in found.env.items():
        child.variables[name] = Variable({0: value}, "x")
    if found.name == "sbatch":
        shell.run.sbatch_options = " ".join(f"{option} {text_of(value)}" for option, value in found.options)
        found.command.insert(0, plain("bash"))
    try:
        with shell.run.nested():
            status = dispatch(child, found.command)
    except Leave as leave:
        status = leave.status
    if found.name == "exec":
        raise Leave("exit", status)
    return status


def _run_shell(shell: Shell, rest: list[Value]) -> Status:
    flags = ""
    while rest and (text := marked(rest[0])).startswith("-"):
        flags += "" if text.startswith("--") else text[1:]
        del rest[: 2 if text.endswith("o") else 1]
    child = new_process(shell)
    child.options = frozenset(flags) & {"e", "u"}
    source: Source | None
    if "c" in flags and rest:
        source, child.arguments = ValueSource(rest[0]), rest[2:]
    elif not rest:
        source = ValueSource(shell.input[0]) if shell.input else None
    else:
        source, child.arguments = _find_source(shell, rest[0]), rest[1:]
        if source is None:
            shell.run.unread = (needs_of(rest[0]) or f"the script {text_of(rest[0])}, which is not here", shell.here())
    if source is None:
        return _pass_over(shell, [plain("bash"), *rest])
    return run_script(child, source)


def new_process(shell: Shell) -> Shell:
    child = shell.subshell()
    child.variables = shell.exported() | {name: shell.variables[name] for name in ("PWD", "HOME") if shell.get(name)}
    child.functions, child.scopes, child.arguments, child.testing = {}, [], [], 0
    return child


def run_script(shell: Shell, source: Source) -> Status:
    """Evaluates a script in a shell of its own."""
    before, given = len(shell.run.starts), list(shell.arguments)
    if not isinstance(source, ValueSource):
        shell.name = source.path_from(shell.cwd)
        shell.set("BASH_SOURCE", plain(shell.name))
        slurm.allocate(shell, source.text)
    try:
        return run_source(shell, source)
    except Leave as leave:
        return leave.status
    finally:
        mistakes.check_forwarding(source, given, shell.run.starts[before:])


def run_source(shell: Shell, source: Source) -> Status:
    run = shell.run
    run.budget.spend(1 + len(source.text) // 200 + isinstance(source, ValueSource) * len(source.text) // 10)
    script = parse(source.text, source.indented)
    before = len(run.starts)
    run.sources.append(source)
    with _inside(shell, source):
        try:
            status = shell.execute(script.body)
            valid = len(run.starts)
            for node in script.salvaged:
                shell.until_exit(node)
            if script.error:
                mistakes.report_syntax(shell, source, script.error, run.starts[before:valid], run.starts[valid:])
            return status
        finally:
            if script.odd_spaces:
                for start in run.starts[before:]:
                    start.problems += mistakes.odd_spaces(source, script.odd_spaces)


@contextmanager
def _inside(shell: Shell, source: Source) -> Iterator[None]:
    saved = shell.source, shell.command, shell.callers
    if (here := shell.here()) and here not in shell.callers:
        shell.callers += (here,)
    shell.source, shell.command = source, None
    try:
        with shell.run.nested():
            yield
    finally:
        shell.source, shell.command, shell.callers = saved


def _find_source(shell: Shell, path: Value) -> Source | None:
    if needs_of(path):
        return None
    if (written := shell.run.written.get(absolute(shell, text_of(path)))) is not None:
        return ValueSource(written)
    document = find_document(shell, text_of(path))
    return Source(document) if document else None


def _source(shell: Shell, path: Value, arguments: list[Value]) -> Status:
    setup = _ENVIRONMENT_SETUP.search(text_of(path))
    source = None if setup and re.search("activate|conda", setup[0]) else _find_source(shell, path)
    if source is None:
        shell.run.missing_source = shell.run.missing_source or (None if setup else text_of(path) or "a sourced file")
        return 0
    saved, hidden = shell.arguments, {"BASH_SOURCE": shell.variables.get("BASH_SOURCE")}
    shell.arguments = arguments or saved
    if not isinstance(source, ValueSource):
        shell.set("BASH_SOURCE", plain(source.path_from(shell.cwd)))
    try:
        return run_source(shell, source)
    except Leave as leave:
        if leave.kind != "return":
            raise
        return leave.status
    finally:
        shell.arguments = saved if arguments else shell.arguments
        restore(shell, hidden)


def _call(shell: Shell, name: str, arguments: list[Value]) -> Status:
    body, source = shell.functions[name]
    saved, shell.arguments = shell.arguments, arguments
    shell.scopes.append({})
    try:
        with _inside(shell, source):
            return shell.execute(body)
    except Leave as leave:
        if leave.kind != "return":
            raise
        return leave.status
    finally:
        shell.arguments = saved
        restore(shell, shell.scopes.pop())
