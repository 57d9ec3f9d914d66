"""Case to Job."""

from __future__ import annotations

import re

from msgspec import structs

from rldoctor.errors import InputError
from rldoctor.evidence.case import Case
from rldoctor.evidence.config.entry import Entry, Origin
from rldoctor.evidence.config.overrides import read_override
from rldoctor.evidence.files import Files
from rldoctor.evidence.load import reread
from rldoctor.evidence.logs.summary import Line, Log
from rldoctor.frameworks.base import NEEDS_CONFIG, Framework, Given
from rldoctor.frameworks.detect import detect, load_framework
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema.types import Schema, VersionChoice

MAX_SETTINGS = 5000
MAX_ARGUMENTS = 600


def build_job(case: Case, files: Files, log_suffices: bool = False) -> Job:
    """The job at the newest version that it may run on. A log that failed, or suffices, replaces a refused config."""
    name, pasted = _read_paste(case, files) or (detect(case, files), None)
    framework = load_framework(name)
    if not name:
        given = Given(incomplete=NEEDS_CONFIG, env=_environment(case))
        return Job(case, files, framework, given, VersionChoice(("0",), ""), lambda version: Schema("", version), "0")
    from rldoctor.frameworks.schema.choose import find_releases

    try:
        given = pasted or _gather(framework, case, files)
    except InputError as error:
        if not (case.log and (log_suffices or case.log.failures) and (case.launch or case.config_file)):
            raise
        case = structs.replace(case, launch=None, config_file=None)
        given = _gather(framework, case, files)
        given = structs.replace(given, notes=(f"Only the log was used: {error}", *given.notes))
    given = _complete(_as_started(given, framework, case, files), case)
    choice, schema_of = find_releases(name, case, files, framework.with_full_names(given, case, ()))
    given = framework.with_full_names(given, case, schema_of(choice.candidates[-1]).defaults)
    return Job(case, files, framework, given, choice, schema_of, choice.candidates[-1])


def rebuild_job(job: Job, files: Files) -> Job:
    """The job as it would be launched from edited files, at the same version."""
    case = reread(job.case, files)
    given = _complete(_gather(job.framework, case, files), case)
    if given.variant != job.given.variant:
        from rldoctor.frameworks.schema.choose import find_releases

        choice, schema_of = find_releases(job.framework.name, case, files, given)
        version = job.version if job.version in choice.candidates else choice.candidates[-1]
        return Job(case, files, job.framework, given, choice, schema_of, version)
    return job.replace(case=case, files=files, given=job.framework.with_full_names(given, case, job.schema.defaults))


def _read_paste(case: Case, files: Files) -> tuple[str, Given] | None:
    if not case.pasted_file or (case.log and case.log.config):
        return None
    from rldoctor.frameworks.paste import read_paste

    try:
        return read_paste(files.read(case.pasted_file), case.context.framework)
    except InputError:
        log = case.log
        if log and log.is_blank and not any(log.matches.values()) and not any(map(_is_logged, log.context)):
            raise
        return None  # then it is a log alone


def _is_logged(line: Line) -> bool:
    return bool(line.process or re.search(r"\d\d:\d\d:\d\d|\b(INFO|WARN|WARNING)\b", line.text))


def _gather(framework: Framework, case: Case, files: Files) -> Given:
    if case.launch or case.config_file:
        given = framework.gather(case, files)
        missing = given.incomplete or (case.launch.incomplete if case.launch else None)
        if not (missing and case.log and case.log.config):
            return _filled_from_log(structs.replace(given, incomplete=missing), case.log)
    log = case.log
    entries = log and (log.config or _echoed_flags(framework, log) or log.overrides)
    if not log or not entries:
        return Given(variant=framework.variant_in(log) if log else "", incomplete=NEEDS_CONFIG)
    whole = log.config or framework.are_whole(entries)
    note = f"The config is {'the one printed' if log.config else 'rebuilt from the arguments'} in the log."
    return Given(entries, framework.variant_of(entries), incomplete=None if whole else NEEDS_CONFIG, notes=(note,))


def _filled_from_log(given: Given, log: Log | None) -> Given:
    """An argument that the script takes from its environment has the value that the job printed."""
    printed = {entry.key: entry for entry in (*log.overrides, *log.config) if not entry.unknown} if log else {}
    filled = {
        place: structs.replace(entry, value=printed[entry.key].value, unknown=None)
        for place, entry in enumerate(given.entries)
        if entry.unknown and entry.origin.kind == "argument" and entry.key in printed
    }
    if not filled:
        return given
    entries = tuple(filled.get(place, entry) for place, entry in enumerate(given.entries))
    note = "Values that the script leaves to its environment are taken from the log."
    return structs.replace(given, entries=entries, notes=(*given.notes, note))


def _echoed_flags(framework: Framework, log: Log) -> tuple[Entry, ...]:
    if framework.arguments != "flags" or not log.command:
        return ()
    from rldoctor.evidence.shell.launches import launch_of_argv

    launch = launch_of_argv(log.command, ".", {})
    return tuple(framework.read_arguments(launch)) if launch else ()


def _complete(given: Given, case: Case) -> Given:
    entries = list(given.entries)
    for text in case.context.sets:
        options = read_override(text.lstrip("-"), Origin("option"), "dotlist")
        if not options:
            raise InputError(f"--set takes KEY=VALUE, not {text!r}")
        entries += [
            entry if entry.operation == "delete" else structs.replace(entry, operation="force") for entry in options
        ]
    arguments = sum(entry.origin.kind == "argument" for entry in entries)
    if len(entries) > MAX_SETTINGS or arguments > MAX_ARGUMENTS:
        raise InputError(f"is past the limit of {MAX_SETTINGS:,} settings, or {MAX_ARGUMENTS} arguments", case.source)
    return structs.replace(given, entries=tuple(entries), env=given.env | _environment(case))


def _as_started(given: Given, framework: Framework, case: Case, files: Files) -> Given:
    """A running job keeps the values that it was started with, whatever its files now say."""
    if not case.live or not (case.launch or case.config_file):
        return given
    run, started = case.live.run, case.log.config if case.log else ()
    kept = given.entries
    if not started and run and (run.launch or run.documents):
        files_then = Files(files.documents | run.documents, closed=files.closed)
        started = framework.gather(structs.replace(case, launch=run.launch or case.launch), files_then).entries
        keys = {entry.key for entry in started}
        kept = tuple(entry for entry in kept if entry.key in keys)
    written = {entry.key: entry.value for entry in kept}
    drifted = (entry for entry in started if entry.key not in written or written[entry.key] != entry.value)
    running = (
        entry if entry.origin.kind == "log" else structs.replace(entry, origin=Origin("log")) for entry in drifted
    )
    return structs.replace(given, entries=(*kept, *running))


def _environment(case: Case) -> dict[str, str | None]:
    exported = case.launch.env if case.launch else {}
    return {**case.context.env, **{name: None if word.unknown else word.text for name, word in exported.items()}}
