"""The check that a fix passes before it is offered: edit in memory, read again, run the playbooks again."""

from __future__ import annotations

import ast
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec import structs

from rldoctor.analysis.words import version_runs
from rldoctor.engine.describe import shown_value
from rldoctor.engine.playbook import Playbook
from rldoctor.engine.report import ChangedValue, Fix, Safety
from rldoctor.engine.run import Outcome, applies, run_playbook
from rldoctor.engine.scope import Evaluator
from rldoctor.engine.syntax import parse
from rldoctor.errors import InputError, NotApplicable, Unknown
from rldoctor.evidence.files import Splice
from rldoctor.evidence.redact import redact
from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.build import rebuild_job
from rldoctor.frameworks.job import Job

if TYPE_CHECKING:
    from rldoctor.engine.diagnose import Diagnosis

Edit = Change | Splice
PENDING = "This edit is in the files already. The job keeps its old settings until you launch it again."


class FixChecker:
    def __init__(self, job: Job, playbooks: Sequence[Playbook], outcomes: Mapping[str, Outcome]) -> None:
        self.job, self._outcomes = job, dict(outcomes)
        self._playbooks = [playbook for playbook in playbooks if playbook.config and applies(playbook, job)]

    def check(self, edits: Sequence[Edit], safety: Safety, must_clear: Playbook | None = None) -> Fix | None:
        from rldoctor.edits.diff import unified_diff
        from rldoctor.edits.instructions import instructions
        from rldoctor.edits.plan import needed_changes, plan_edits
        from rldoctor.edits.splice import NoPlace

        job = self.job
        changes = needed_changes(job, [edit for edit in edits if isinstance(edit, Change)])
        splices = [edit for edit in edits if isinstance(edit, Splice)]
        if not changes and not splices:
            return None
        if job.case.live and changes and self._is_written(changes):
            steps = [PENDING, *self._relaunch(changes)]
            return Fix(title="", safety=safety, steps=tuple(map(redact, steps)), pending_restart=True)
        if not splices and not self._clears(job.with_changes(changes), must_clear, changes):
            return None
        steps = []
        try:
            texts = plan_edits(job, changes, splices)
            after = rebuild_job(job, job.files.edited(texts))
            if not texts or not all(_took_effect(after, change) for change in changes):
                raise NoPlace("another setting overrides the edit")
        except (NoPlace, InputError):
            if splices:
                return None
            texts, after, steps = {}, job.with_changes(changes), instructions(job, changes)
        if not self._clears(after, must_clear) or self._breaks_another(after):
            return None
        steps += self._relaunch(changes) if job.case.live else []
        if versions := _versions_having(job, changes):
            steps.insert(0, f"Make sure that you run {job.framework.title} {versions}: other versions lack this key.")
        return Fix(
            title="",
            safety=safety,
            versions=versions,
            steps=tuple(map(redact, steps)),
            changes=tuple(shown for change in changes for shown in _changed_values(job, change)),
            diff=redact(unified_diff(job.files, texts)) if texts else None,
            texts=texts,
        )

    def _is_written(self, changes: Sequence[Change]) -> bool:
        from rldoctor.edits.plan import needed_changes

        try:
            return not needed_changes(self._as_written, changes)
        except InputError:
            return False

    def _relaunch(self, changes: Sequence[Change]) -> list[str]:
        from rldoctor.analysis.relaunch import advice

        return advice(self.job, changes)

    @cached_property
    def _as_written(self) -> Job:
        """What a relaunch would run, as against the running job."""
        return rebuild_job(self.job, self.job.files)

    @cached_property
    def _evaluator(self) -> Evaluator:
        return Evaluator(self.job)

    def _before(self, playbook: Playbook) -> Outcome:
        if playbook.id not in self._outcomes:
            self._outcomes[playbook.id] = run_playbook(playbook, self._evaluator, ["config"])
        return self._outcomes[playbook.id]

    def _clears(self, after: Job, playbook: Playbook | None, untried: Sequence[Change] = ()) -> bool:
        """`untried` changes are not in the text yet; one that mends how a key is spelt shows only there."""
        if playbook is None or any(not _is_value_change(self.job, change) for change in untried):
            return True
        outcome = run_playbook(playbook, Evaluator(after), ["config"])
        return outcome.fault is None and len(outcome.firings) < len(self._before(playbook).config_firings())

    def _breaks_another(self, after: Job) -> bool:
        evaluator = Evaluator(after)
        for playbook in self._playbooks:
            if playbook.config and _can_be_error(parse(playbook.config.severity)):
                firings = run_playbook(playbook, evaluator, ["config"]).firings
                if any(firing.severity == "error" for firing in firings) and self._passed_before(playbook):
                    return True
        return False

    def _passed_before(self, playbook: Playbook) -> bool:
        before = self._before(playbook)
        return before.needs is None and all(
            firing.severities["config"] != "error" for firing in before.config_firings()
        )


def offer(diagnosis: Diagnosis, title: str, changes: Sequence[Change], safety: Safety) -> Fix | None:
    """A checked fix for changes that come from no playbook."""
    fix = diagnosis.checker.check(changes, safety)
    return fix and structs.replace(fix, title=title)


def _can_be_error(severity: ast.expr) -> bool:
    if isinstance(severity, ast.IfExp):
        return _can_be_error(severity.body) or _can_be_error(severity.orelse)
    word = severity.value if isinstance(severity, ast.Constant) else getattr(severity, "id", None)
    return word not in ("warning", "note")


def _versions_having(job: Job, changes: Sequence[Change]) -> str | None:
    """None where every possible version has the keys that the changes bring in."""
    written = (each.new if each.action == "rename" else each.key for each in changes if each.action != "remove")
    keys = [key for key in written if key not in job.settings.given and job.accepts(key)]
    candidates = job.choice.candidates if keys else ()
    having = [version for version in candidates if all(map(job.at_version(version).accepts, keys))]
    return version_runs(candidates, having) if len(having) < len(candidates) else None


def _is_value_change(job: Job, change: Change) -> bool:
    return change.action == "set" and not change.env and job.settings.has(change.key)


def _current(job: Job, key: str) -> Any:
    try:
        return shown_value(key, job.settings.get(key))
    except (Unknown, NotApplicable):
        entry = job.settings.given.get(key)
        return entry and shown_value(key, entry.value)


def _took_effect(after: Job, change: Change) -> bool:
    if change.env or change.action != "set":
        return True
    entry = after.settings.given.get(change.key)
    return bool(entry and entry.value == change.new) or _current(after, change.key) == shown_value("", change.new)


def _changed_values(job: Job, change: Change) -> list[ChangedValue]:
    old = shown_value(change.key, job.given.env.get(change.key)) if change.env else _current(job, change.key)
    if change.action != "rename":
        return [ChangedValue(change.key, old, shown_value(change.key, change.new))]
    if change.new == change.key:
        return [ChangedValue(change.key, old, old)]
    return [ChangedValue(change.key, old, None), ChangedValue(change.new, _current(job, change.new), old)]
