"""`rldoctor fix`."""

from __future__ import annotations

import os
import shlex
import sys

import click
from msgspec import structs

from rldoctor.cli import options
from rldoctor.cli.output import complain, emit, is_interactive, log_progress, show, write
from rldoctor.edits.diff import patch_folder, unified_diff
from rldoctor.edits.history import apply_edits
from rldoctor.engine.catalogue import load_catalogue
from rldoctor.engine.repair import Repair
from rldoctor.engine.report import Finding, Fix, Report
from rldoctor.engine.review import read_cases
from rldoctor.errors import InputError
from rldoctor.evidence.case import Context
from rldoctor.evidence.redact import redact
from rldoctor.report import lines, text
from rldoctor.report.lines import Line


@click.command("fix", cls=options.JobCommand, short_help="Edit the job's script or config.")
@click.argument("path", required=False, type=options.PATH)
@options.log_option
@click.option("--diff", is_flag=True, help="Print the patch that --yes would apply, and write nothing.")
@click.option("-y", "--yes", is_flag=True, help="Apply the first safe fix of each error and warning.")
@click.option("--unsafe", is_flag=True, help="Also allow fixes that change training.")
@click.option(
    "--only", multiple=True, metavar="PLAYBOOK", shell_complete=options.complete_playbook, help="Fix just this."
)
@options.context_options
@options.format_option
def command(
    path: str | None,
    typed: tuple[str, ...],
    logs: tuple[str, ...],
    diff: bool,
    yes: bool,
    unsafe: bool,
    only: tuple[str, ...],
    context: Context,
    output_format: str,
) -> None:
    """Walk through the findings and apply the fixes that you choose. `rldoctor undo PATH` takes them back."""
    if bool(path) == bool(typed):
        raise click.UsageError("Name one script or config, or give a command after --.")
    if not (yes or diff or is_interactive()):
        raise click.UsageError("There is no terminal to ask on: pass --yes to apply fixes, or --diff to see them.")
    wanted = [load_catalogue(context).require(name, "--only") for name in only]
    try:
        with log_progress() as progress:
            repair = Repair(*read_cases(path or typed, context, logs, progress), wanted)
        if yes or diff:
            repair.apply_all(unsafe=unsafe)
        else:
            _ask(repair)
        if repair.texts and not diff:
            apply_edits(path or next(iter(repair.texts)), repair.original, repair.texts)
    except click.Abort:
        raise InputError("interrupted, so nothing was edited; answer q to keep the fixes chosen so far") from None
    except InputError as error:
        sys.exit(emit([Report(source=path or "command", problem=redact(str(error)))], output_format))
    reports = _reports_left(repair)
    if diff:
        _print_patch(repair)
    elif output_format == "text":
        _summarise(repair, reports, unsafe=unsafe, path=path)
    else:
        emit(reports, output_format)
    sys.exit(max(report.status for report in reports))


def _reports_left(repair: Repair) -> list[Report]:
    left = repair.open_findings()
    reports = (diagnosis.report for diagnosis in repair.diagnoses)
    return [structs.replace(each, findings=tuple(filter(left.__contains__, each.findings))) for each in reports]


def _print_patch(repair: Repair) -> None:
    patch = unified_diff(repair.original, repair.texts)
    if patch and (folder := patch_folder(repair.texts)) != os.getcwd():
        complain(f"apply this patch in {folder}")
    if not patch:
        complain("there is nothing that --yes would edit")
    elif sys.stdout.isatty():
        write(lines.printable(patch.replace("\r\n", "\n")), newline=False)
    else:
        write(patch.encode(errors="surrogateescape"), newline=False)


def _ask(repair: Repair) -> None:
    while finding := repair.next_finding():
        repair.pass_over(finding)
        show([Line(""), *text.finding_lines(finding)])
        edits = {str(number): fix for number, fix in enumerate(finding.fixes, 1) if fix.texts}
        if not edits:
            continue
        answer = click.prompt("Fix number, (s)kip or (q)uit", "s", type=click.Choice([*edits, "s", "q"], False))
        if answer == "q":
            return
        if answer != "s" and _confirm(edits[answer]):
            repair.apply(finding, edits[answer])


def _confirm(fix: Fix) -> bool:
    show(lines.diff_lines(fix, whole=True))
    return click.confirm("Is the step above done? Apply" if fix.held and fix.steps else "Apply", default=not fix.held)


def _summarise(repair: Repair, reports: list[Report], *, unsafe: bool, path: str | None) -> None:
    for finding, fix in repair.applied:
        show([Line(finding.title, "bold", "✔ fixed ", "good"), *lines.fix_lines(fix, "  ", whole_diff=False)])
    left = [finding for report in reports for finding in report.findings if finding.severity != "note"]
    for finding in left:
        first = [line for fix in finding.fixes[:1] for line in lines.fix_lines(fix, "  Fix: ", whole_diff=False)]
        show([lines.title_line(finding), *first, Line(_why_left(finding, unsafe=unsafe), "dim", "  Left: ")])
    if repair.texts:
        undo = shlex.quote(path or next(iter(repair.texts)))
        show([Line(f"Edited {', '.join(repair.texts)}. To take it back: rldoctor undo {undo}")])
    else:
        show([Line("Nothing was edited." if left else "Nothing to fix.")])


def _why_left(finding: Finding, *, unsafe: bool) -> str:
    edits = [fix for fix in finding.fixes if fix.texts]
    if held := next((fix for fix in edits if fix.held), None):
        waits = held.steps and held is finding.fixes[0]
        return "the edit waits for the step above." if waits else "the edit is your choice; run fix without --yes."
    if edits and not unsafe and all(fix.safety != "safe" for fix in edits):
        return "its fix changes training; pass --unsafe to allow that."
    if edits:
        return "it was not chosen."
    return "there is no file to edit." if any(fix.changes for fix in finding.fixes) else "no edit cures it."
