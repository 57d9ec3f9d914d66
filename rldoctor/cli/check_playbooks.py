"""`rldoctor check-playbooks`."""

from __future__ import annotations

import os
import sys

import click

from rldoctor.analysis.words import counted
from rldoctor.cli.output import show
from rldoctor.engine.catalogue import BUILT_IN, playbook_files, read_playbook
from rldoctor.engine.examples import check_playbook
from rldoctor.report.lines import Line


@click.command("check-playbooks", short_help="Run the examples of your own playbooks.")
@click.argument("path", type=click.Path(exists=True))
def command(path: str) -> None:
    """Run the examples of a playbook, or of a folder's, apply their fixes and check that they clear the finding."""
    folder = path if os.path.isdir(path) else os.path.dirname(path) or "."
    folders = () if os.path.abspath(folder).startswith(BUILT_IN) else (folder,)
    paths, failed = playbook_files(folder) if folder == path else [path], 0
    for each in paths:
        problems = check_playbook(read_playbook(each), folders)
        failed += bool(problems)
        if problems:
            show(Line(f"{each}: {problem}", label="✖ ", label_style="error") for problem in problems)
    show([Line(f"{counted(len(paths), 'playbook')} checked, {failed} failed.")])
    sys.exit(int(bool(failed)))
