import inspect
import re
from pathlib import Path

import pytest

from rldoctor.engine.catalogue import BUILT_IN, load_catalogue, playbook_files, read_playbook
from rldoctor.engine.examples import check_playbook
from rldoctor.engine.review import review
from rldoctor.engine.scope import AnalysisModule
from rldoctor.evidence.case import Context
from tools.generate_reference import PAGE, reference


@pytest.mark.parametrize("path", playbook_files(BUILT_IN), ids=lambda path: Path(path).stem)
def test_examples_fire_and_fixes_converge(path):
    playbook = read_playbook(path)
    assert playbook.id == Path(path).stem
    assert playbook.sources
    assert {*playbook.supersedes, *playbook.follows} <= load_catalogue(Context()).playbooks.keys()
    assert check_playbook(playbook) == []


@pytest.mark.parametrize("path", sorted(Path(BUILT_IN, "_bases").iterdir()), ids=lambda path: path.name)
def test_healthy_jobs_are_quiet(path):
    version = None if "-" in path.stem else "latest"
    (diagnosis,) = review(str(path), Context(framework_version=version))
    assert [finding.title for finding in diagnosis.report.findings if finding.severity != "note"] == []
    assert {outcome.playbook.id: outcome.fault for outcome in diagnosis.outcomes if outcome.fault} == {}


def test_the_reference_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run make docs"


def test_the_functions_in_the_manual_keep_their_names_and_arguments():
    table = (PAGE.parent / "playbooks.md").read_text().partition("### Functions")[2].partition("## Fixes")[0]
    calls = re.findall(r"`(\w+)\.(\w+)\((.*?)\)`", table)
    assert len(calls) >= 16
    for module, name, arguments in calls:
        parameters = list(inspect.signature(getattr(AnalysisModule(module), name)).parameters)
        promised = arguments.replace("*", "").split(", ")
        assert parameters[: len(promised)] == promised, name
