"""Slips in the launch script itself."""

from __future__ import annotations

from itertools import accumulate

from msgspec import Struct

from rldoctor.evidence.citation import Citation
from rldoctor.evidence.files import Splice
from rldoctor.evidence.launch import Problem
from rldoctor.frameworks.job import Job

_SEVERITIES = {"certain": "error", "likely": "warning", "possible": "note"}
_LIST_WIDTH = 60


class Slip(Struct, frozen=True):
    severity: str
    line: int
    cause: str
    subject: str  # the arguments, variables or characters at fault, shortened
    variables: str
    keys: tuple[str, ...]
    lost: int  # arguments that never reach the job
    citations: tuple[Citation, ...]
    repair: tuple[Splice, ...]


def slips(job: Job, kind: str) -> list[Slip]:
    """One for each certain problem of this kind, and one for all the uncertain ones."""
    problems = [problem for problem in job.case.launch.problems if problem.kind == kind] if job.case.launch else []
    doubtful = sorted((each for each in problems if each.certainty != "certain"), key=lambda each: each.certainty)
    groups = [[problem] for problem in problems if problem.certainty == "certain"] + [doubtful]
    return [_slip(group) for group in groups if group]


def logged_blanks(job: Job, slip: Slip) -> list[str]:
    """Keys that the log shows with nothing in the variable's place, but for names and folders, which any text suits."""
    words = job.case.launch.words if job.case.launch else ()
    blanked = {word.text.lstrip("+") for word in words if word.unknown}
    printed = (*job.log.overrides, *job.log.config)
    needed = [key for key in slip.keys if not key.endswith(("_name", "_dir"))]
    blanks = (entry.key for entry in printed if entry.key in needed and f"{entry.key}={entry.value}" in blanked)
    return list(dict.fromkeys(blanks))


def takes_number(job: Job, key: str) -> bool:
    return type(job.schema.defaults.get(key)) in (int, float)


def _slip(problems: list[Problem]) -> Slip:
    first = problems[0]
    subjects = [name for problem in problems for name in problem.lost or (problem.subject,)]
    variables = [problem.variable for problem in problems if problem.variable]
    keys = (name.lstrip("+~-") for name in (*subjects, *variables))
    return Slip(
        _SEVERITIES[first.certainty],
        first.span.line,
        first.cause,
        _listed(subjects),
        _listed(variables),
        tuple(dict.fromkeys(key for key in keys if key[:1].isalpha() and first.kind != "typographic")),
        len(first.lost),
        tuple(Citation(problem.cause, problem.span.file, problem.span.line) for problem in problems),
        tuple(splice for problem in problems for splice in problem.repair),
    )


def _listed(names: list[str]) -> str:
    names = list(dict.fromkeys(names))
    shown = max(1, sum(width <= _LIST_WIDTH for width in accumulate(len(name) + 2 for name in names)))
    return ", ".join(names[:shown]) + (f" and {len(names) - shown} more" if len(names) > shown else "")
