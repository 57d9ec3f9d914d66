"""The labelled cases, which the playbooks were written with: this guards against regression and measures nothing."""

import json
from pathlib import Path

import pytest

from rldoctor.engine.context import make_context
from rldoctor.engine.repair import Repair
from rldoctor.engine.review import read_cases, review
from tests.support.jobs import write

CASES = Path(__file__).parent / "data" / "cases"
VERDICTS = [
    json.loads(line) for path in sorted(CASES.glob("verdicts/*.jsonl")) for line in path.read_text().splitlines()
]


def errors(findings):
    return [finding for finding in findings if finding.severity == "error"]


def changed_keys(fixes):
    return {change.key for fix in fixes for change in fix.changes}


@pytest.mark.parametrize("case", VERDICTS, ids=lambda case: case["id"])
def test_the_verdict_agrees_with_the_frameworks_own(case, here):
    context = make_context(framework_version=case["framework_version"])
    repair = Repair(*read_cases(write(case["file"], case["text"]), context))
    found = errors(repair.open_findings())
    if case["verdict"] == "accepted":
        assert [finding.title for finding in found] == []
        return
    assert {key for finding in found for key in finding.keys} & set(case["keys"])
    repair.apply_all(unsafe=True)
    assert [finding.title for finding in errors(repair.open_findings())] == []


@pytest.mark.parametrize(
    "folder", sorted(path.parent for path in CASES.glob("*/*/case.json")), ids=lambda folder: folder.name
)
def test_a_reported_cause_comes_first(folder, monkeypatch):
    monkeypatch.chdir(folder)
    case = json.loads(Path("case.json").read_text())
    context = make_context(
        framework=None if case["config"] else case["framework"],
        framework_version=case["framework_version"],
        gpu=case["gpu"],
        host_ram=case["host_ram_gb"],
    )
    target, *logs = filter(None, (case["config"], case["log"]))
    first, right = review(target, context, logs)[0].report.findings[0], set(case["fix_keys"])
    fixes = first.fixes[:2]
    prose = " ".join(
        [first.title, first.explanation, *(text for fix in fixes for text in (fix.title, *fix.steps))]
    ).lower()
    names_key = not right or right & set(first.keys) or any(key.lower() in prose for key in right)
    assert changed_keys(fixes) & right or (names_key and any(word in prose for word in case["fix_words"]))
    assert not (offered := changed_keys(fixes[:1])) or offered - set(case["wrong_fix_keys"])
