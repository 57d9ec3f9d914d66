"""Which releases a job may be running, and their schemas."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import pairwise

from msgspec import structs
from packaging.version import InvalidVersion, Version

from rldoctor.errors import InputError
from rldoctor.evidence import copies
from rldoctor.evidence.case import Case
from rldoctor.evidence.files import Files
from rldoctor.frameworks.base import Given
from rldoctor.frameworks.detect import load_framework
from rldoctor.frameworks.schema import checkout, fit
from rldoctor.frameworks.schema.store import history, load_schema
from rldoctor.frameworks.schema.types import HYDRA_TREES, Schema, VersionChoice

Releases = tuple[VersionChoice, Callable[[str], Schema]]


def find_releases(name: str, case: Case, files: Files, given: Given) -> Releases:
    """From `--source`, `--framework-version`, the checkout, the job's own word, the install or else the keys."""
    if not history(name):
        return VersionChoice(("0",), "no framework was recognised"), lambda version: Schema(name, version)
    context, remark = case.context, ""
    if context.source and not files.closed:
        if not copies.holds(name, context.source):
            raise InputError(f"is no checkout of {name}: it has no {copies.MARKERS[name]}", context.source)
        return _own(name, context.source, given, f"read from --source {context.source}")
    if context.framework_version:
        return _bundled(name, given, _from_option(name, context.framework_version, given, case))
    shown, shown_by = _shown_version(name, case)
    if not files.closed and (copy := _local_copy(name, case, given)):
        folder, kind = copy
        try:
            releases = _own(name, folder, given, f"read from the {kind} in {folder}")
        except InputError as error:
            remark = f"; the {kind} could not be read ({error})"
        else:
            if kind == "checkout" or shown is None or shown == _parse(releases[0].label or releases[0].candidates[0]):
                return releases
    schemas = fit.agreeing_with_log(history(name, given.variant), case.log)
    choice = _from_number(schemas, shown, given, shown_by) if shown else _from_keys(name, schemas, given, case)
    return _bundled(name, given, structs.replace(choice, how=choice.how + remark, stated=False))


def _local_copy(name: str, case: Case, given: Given) -> tuple[str, str] | None:
    """A log or a pasted report may come from any machine, so what is on this one says nothing about it."""
    if not (case.launch or case.config_file):
        return None
    if folder := copies.find_checkout(name, case, given.config_file):
        return folder, "checkout"
    if folder := copies.find_install(name):
        return folder, "install"
    return None


def _bundled(name: str, given: Given, choice: VersionChoice) -> Releases:
    return choice, lambda version: load_schema(name, version, given.variant)


def _own(name: str, folder: str, given: Given, how: str) -> Releases:
    schemas = checkout.read_schemas(name, folder)
    if not schemas:
        raise InputError(f"holds no config of {name}", folder)
    own = next((schema for schema in schemas if schema.variant == given.variant), schemas[0])
    declared = _parse(own.version)
    number = fit.most_like(history(name, own.variant), own, str(declared))
    schema = structs.replace(own, version=number)
    label = own.version if own.version and declared != Version(number) else None
    how += f", whose keys are closest to those of {number}" if declared != Version(number) else ""
    return VersionChoice((schema.version,), how, stated=True, label=label, own=True), lambda version: schema


def _shown_version(name: str, case: Case) -> tuple[Version | None, str]:
    for evidence, shown_by in ((case.live, "shown by the running job"), (case.log, "shown by the log")):
        if evidence and (version := _parse(evidence.packages.get(name, ""))):
            return version, shown_by
    return None, ""


def _from_option(name: str, text: str, given: Given, case: Case) -> VersionChoice:
    how, known = "given with --framework-version", history(name)
    if text.lower() == "latest":
        return VersionChoice((list(known)[-1],), "the newest schema, as --framework-version asks", stated=True)
    later = next((number for number in known if number.startswith(f"{text}+")), None)
    if later and text in known and fit.outgrows(known[text], known[later], given.entries):
        how += "; later builds and their forks kept this number, and the job has their keys"
        return VersionChoice((later,), how, label=text)
    if text in known and not Version(text).is_devrelease:
        following = dict(pairwise(known)).get(text) if name == "openrlhf" else None
        if following and fit.may_be_later_build(known[text], known[following], given.entries, case.log):
            how += f"; its default branch keeps this number, and the job has flags that came with {following}"
            return VersionChoice((text,), how)
        return VersionChoice((text,), how, stated=True)
    version = _parse(text.removesuffix(".x").removesuffix(".*"))
    if version is None:
        newest = next((number for number in reversed(list(known)) if not Version(number).is_devrelease), "1.0.0")
        examples = f"a release such as {newest}, a prefix, a dev build or latest"
        raise InputError(f"--framework-version takes {examples}, and {text!r} is none of these")
    is_prefix = len(version.release) < 3 and str(version) == version.base_version
    if is_prefix and (matching := fit.with_prefix(known, version)):
        return VersionChoice(matching, f"{text}, {how}", stated=not Version(matching[0]).is_devrelease)
    choice = _from_number(known, version, given, how)
    # Many commits share a dev number, so its own schema is never certain, and a neighbour may fit better.
    return VersionChoice((text,), how) if text in choice.candidates else choice


def _from_number(schemas: Mapping[str, Schema], version: Version, given: Given, how: str) -> VersionChoice:
    known = list(schemas)
    if version.is_devrelease:
        near = {number: schemas[number] for number in fit.around(known, version)}
        how += "; a development build, so the nearest schemas that fit its keys are used"
        return VersionChoice(fit.best_for_keys(near, given.entries), how, label=str(version))
    if exact := [number for number in known if Version(number) == version]:
        return VersionChoice((exact[0],), how, stated=True)
    nearest = fit.nearest(known, version)
    return VersionChoice((nearest,), f"{how}; it has no schema, so the nearest is used, {nearest}", label=str(version))


def _from_keys(name: str, schemas: Mapping[str, Schema], given: Given, case: Case) -> VersionChoice:
    is_unseen = name in HYDRA_TREES and given.incomplete and any(each.origin.word for each in given.entries)
    candidates = fit.best_for_keys(schemas, given.entries, slack=bool(is_unseen))  # its YAML may declare any key
    candidates = fit.dated_by_frames(candidates, case.log)
    if case.launch:
        candidates = fit.dated_by_entry(candidates, load_framework(name).versions_with(case.launch.entry), case.log)
    if name == "verl":
        from rldoctor.frameworks.verl import dating

        if not (case.log or case.live):
            candidates = dating.of_fork(schemas, given.entries) or candidates
        candidates = dating.before_per_gpu_sizes(candidates, given.entries, "<0.3" if case.log else "<0.4")
    is_narrowed = len(candidates) < len(history(name, given.variant))
    how = "inferred from the keys" if is_narrowed else "not known, as nothing tells versions apart"
    return VersionChoice(candidates, how)


def _parse(text: str) -> Version | None:
    try:
        return Version(text)
    except InvalidVersion:
        return None
