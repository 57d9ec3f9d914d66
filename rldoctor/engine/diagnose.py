"""Case to Report: run the playbooks across the job's possible versions, check fixes, rank findings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from rldoctor.engine.catalogue import load_catalogue
from rldoctor.engine.describe import describe, shown_value
from rldoctor.engine.fixes import FixChecker
from rldoctor.engine.playbook import Playbook
from rldoctor.engine.rank import ranked
from rldoctor.engine.recipes import fixes_for
from rldoctor.engine.report import Finding, Fix, FrameworkInfo, Report, Unchecked
from rldoctor.engine.run import Firing, Outcome
from rldoctor.engine.secrets import without_secrets
from rldoctor.engine.versions import VersionRange
from rldoctor.errors import InputError
from rldoctor.evidence.case import Case
from rldoctor.evidence.files import Files
from rldoctor.frameworks.build import build_job
from rldoctor.frameworks.detect import by_keys, load_framework
from rldoctor.frameworks.job import Job

MAX_FIXED = 12  # findings of one playbook whose fixes are checked; the next ones get theirs as these clear


@dataclass(frozen=True)
class Diagnosis:
    report: Report
    job: Job
    checker: FixChecker
    outcomes: Sequence[Outcome]

    @property
    def case(self) -> Case:
        return self.job.case

    @property
    def files(self) -> Files:
        return self.job.files


def diagnose(case: Case, files: Files) -> Diagnosis:
    """A config that is refused stays so, unless the log shows a fault by itself."""
    try:
        job = build_job(case, files)
    except InputError:
        diagnosis = _diagnose(build_job(case, files, log_suffices=True), case)
        # A blank log's warnings only guess at why it ends.
        grave = ("error",) if case.log and case.log.is_blank else ("error", "warning")
        if any(each.severity in grave and "log" in each.routes for each in diagnosis.report.findings):
            return diagnosis
        raise
    return _diagnose(job, case)


def _diagnose(job: Job, case: Case) -> Diagnosis:
    catalogue = load_catalogue(case.context)
    ignored = catalogue.ignored(case.context, job.own_documents())
    playbooks = [playbook for playbook in catalogue.playbooks.values() if playbook.id not in ignored]
    versions = VersionRange(job)
    outcomes = [outcome for playbook in playbooks if (outcome := versions.run(playbook))]
    _temper(job, outcomes)
    checkers = {job.version: FixChecker(job, playbooks, versions.newest_outcomes)}
    later = {id(firing) for outcome in outcomes for firing in outcome.firings[MAX_FIXED:]}
    firings = ranked(outcomes, versions.only_on)
    findings = [_finding(each, versions, playbooks, checkers, id(each) not in later) for each in firings]
    report = Report(
        source=case.source,
        framework=_framework(job),
        branch=case.launch.branch if case.launch else None,
        findings=tuple(findings),
        unchecked=tuple(
            Unchecked(each.playbook.id, each.needs) for each in outcomes if each.needs and not each.firings
        ),
        passed=sum(outcome.passed for outcome in outcomes),
        memory=_memory(job),
        notes=tuple(_notes(job, firings)),
        assumed=shown_value("", case.launch.assumed) if case.launch else {},
        sources=case.live.sources if case.live else (),
    )
    return Diagnosis(without_secrets(report, job), job, checkers[job.version], outcomes)


def _temper(job: Job, outcomes: Sequence[Outcome]) -> None:
    """A prediction of failure yields to a run of this very config that trained."""
    log = job.case.log
    if log and log.has_trained and not (job.case.launch or job.case.config_file):
        for firing in (firing for outcome in outcomes for firing in outcome.firings):
            if firing.severities == {"config": "error"}:
                firing.severities["config"] = "note" if log.finished else "warning"


def _notes(job: Job, firings: Sequence[Firing]) -> Iterator[str]:
    yield from job.given.notes
    case, log = job.case, job.case.log
    if log and log.earlier_runs:
        yield f"The log holds {log.earlier_runs + 1} runs, and this is about the last."
    if log and (line := log.earlier_failure):
        yield f"An earlier run failed at line {line.number} of {line.file}: {line.text.strip()[:160]}"
    if log and log.is_blank and not (case.live or case.pasted_file or any(firing.hit for firing in firings)):
        yield "The log shows no config, step or traceback, so it tells little."
    if case.context.framework and (seen := by_keys(job.settings.given)) and seen not in job.lineage:
        yield f"Its keys look like {load_framework(seen).title}'s, not {job.framework.title}'s: check --framework."


def _finding(
    firing: Firing,
    versions: VersionRange,
    playbooks: Sequence[Playbook],
    checkers: dict[str, FixChecker],
    with_fixes: bool,
) -> Finding:
    job = firing.scope.job
    if job.version not in checkers:
        checkers[job.version] = FixChecker(job, playbooks, {})
    finding = describe(firing, fixes_for(firing, checkers[job.version]) if with_fixes else ())
    if not (only := versions.only_on.get(finding.playbook)) or finding.routes != ("config",):
        return finding
    caveat = f"This holds on {job.framework.title} {only} only; pass --framework-version to settle it."
    is_dated = job.version != job.choice.candidates[-1]
    check = f"Make sure that you run {job.framework.title} {only}: later versions do not need this."
    return structs.replace(
        finding,
        title=f"{finding.title} (on {only})",
        explanation=f"{finding.explanation} {caveat}",
        fixes=tuple(_held(fix, check if is_dated else None) for fix in finding.fixes),
    )


def _held(fix: Fix, check: str | None) -> Fix:
    """On the other versions the job is healthy, and an edit that was not made for them may harm it."""
    if fix.versions:
        return structs.replace(fix, held=True)
    return structs.replace(fix, held=True, steps=(check, *fix.steps)) if check and fix.changes else fix


def _framework(job: Job) -> FrameworkInfo | None:
    if not job.framework.name:
        return None
    first, last = job.choice.candidates[0], job.choice.candidates[-1]
    version = job.choice.label or (last if first == last else f"{first} to {last}")
    return FrameworkInfo(job.framework.name, version, job.choice.how)


def _memory(job: Job) -> Any:
    if job.hardware.find("gpu_gib") is None:
        return None
    from rldoctor.analysis import memory

    return memory.summarise(job)
