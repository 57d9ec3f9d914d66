"""Where the version is a range, a finding is an error only if it holds across the range."""

from __future__ import annotations

from rldoctor.analysis.words import version_runs
from rldoctor.engine.playbook import Playbook
from rldoctor.engine.run import Outcome, applies, run_playbook
from rldoctor.engine.scope import Evaluator
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.releases import satisfies


def _runs_fork(job: Job) -> bool:
    from rldoctor.analysis import keys

    return keys.runs_fork(job)


class VersionRange:
    """A playbook runs once for each behaviour that it tells apart, and on every version only if it fires."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._candidates = job.choice.candidates
        self._lineages = {version: job.framework.lineage(version) for version in self._candidates}
        self._evaluators = {job.version: Evaluator(job)}
        self._groups: dict[object, list[str]] = {}
        self.newest_outcomes: dict[str, Outcome] = {}
        self.only_on: dict[str, str] = {}  # playbook to the versions on which it fires, if not on all

    def run(self, playbook: Playbook) -> Outcome | None:
        newest, *older = self._behaviours(playbook) or [""]
        if not newest:
            return self._without_framework(playbook)
        outcome = run_playbook(playbook, self._evaluator(newest))
        if newest == self._job.version and not outcome.firings:  # a firing's severity may yet be lowered
            self.newest_outcomes[playbook.id] = outcome
        found_on = newest
        if not outcome.config_firings():
            for version in older:
                if "error" in self._severities(playbook, version):
                    found_on, outcome = version, run_playbook(playbook, self._evaluator(version))
                    break
        if len(self._candidates) > 1 and outcome.config_firings():
            self._qualify(outcome, found_on)
        return outcome

    def _behaviours(self, playbook: Playbook) -> list[str]:
        """The newest version of each group that the playbook's own version tests treat alike, newest first."""
        key = (tuple(playbook.frameworks.items()), playbook.version_tests)
        if key not in self._groups:
            groups: dict[tuple[bool, ...], str] = {}
            for version in reversed(self._candidates):
                if not playbook.frameworks or any(self._passes(version, *test) for test in key[0]):
                    groups.setdefault(tuple(self._passes(version, *test) for test in key[1]), version)
            self._groups[key] = list(groups.values())
        return self._groups[key]

    def _passes(self, version: str, framework: str, versions: str) -> bool:
        lineage = self._lineages[version]
        return framework in lineage and satisfies(lineage[framework], versions)

    def _without_framework(self, playbook: Playbook) -> Outcome | None:
        """A log can show a framework's own failure even when nothing names the framework."""
        job = self._job
        if job.framework.name or not (job.case.log and playbook.log and playbook.log.signatures):
            return None
        outcome = run_playbook(playbook, self._evaluator(job.version), ["log"])
        return outcome if outcome.firings else None

    def _evaluator(self, version: str) -> Evaluator:
        if version not in self._evaluators:
            self._evaluators[version] = Evaluator(self._job.at_version(version))
        return self._evaluators[version]

    def _qualify(self, outcome: Outcome, found_on: str) -> None:
        playbook = outcome.playbook
        severities = {each: self._severities(playbook, each) for each in self._candidates if each != found_on}
        holds = {each: each == found_on or bool(severities[each]) for each in self._candidates}
        if not all(holds.values()):
            self.only_on[playbook.id] = version_runs(self._candidates, list(filter(holds.get, holds)))
        if not all("error" in found for found in severities.values()):
            log = self._job.case.log
            # Forks seldom follow upstream, so their version is the oldest that fits.
            runs_another = bool(log and log.has_trained) or (not holds[self._candidates[0]] and _runs_fork(self._job))
            for firing in outcome.config_firings():
                if firing.severities["config"] == "error":
                    firing.severities["config"] = "note" if runs_another and not all(holds.values()) else "warning"

    def _severities(self, playbook: Playbook, version: str) -> list[str]:
        evaluator = self._evaluator(version)
        if not applies(playbook, evaluator.job):
            return []
        return [firing.severity for firing in run_playbook(playbook, evaluator, ["config"]).firings]
