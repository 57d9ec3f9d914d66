"""Where a log without an error stops."""

from __future__ import annotations

from pathlib import Path

import pytest

from rldoctor.analysis import waits
from rldoctor.engine.examples import stage
from rldoctor.engine.playbook import Example
from rldoctor.errors import NotApplicable
from rldoctor.frameworks.build import build_job
from rldoctor.frameworks.job import Job

NCCL = "(WorkerDict pid=7) NCCL version 2.21.5+cuda12.4\n"
NOISE = "(WorkerDict pid=7) a warning\n"
STEP = "(TaskRunner pid=6) step:1 - actor/grad_norm:0.2\n"
SAVE = "(TaskRunner pid=6) local_global_step_folder: /ckpt/global_step_2\n"


def job_with(log: str, folder: Path) -> Job:
    return build_job(*stage(Example(fires=True, framework="verl", log=log), str(folder)))


@pytest.mark.parametrize(
    ("log", "place", "line"),
    [
        (NCCL, "connect", 1),
        (NCCL + 2 * NOISE + "\n\n", "connect", 1),
        (NCCL.replace("\n", "\r\n"), "connect", 1),
        (NCCL + "Training Progress:   0%|  | 0/58\n", "first-step", 2),
        (STEP + SAVE, "save", 2),
        (NCCL + 'Traceback (most recent call last):\n  File "a.py", line 1, in run\nKeyboardInterrupt\n', "connect", 1),
    ],
)
def test_the_last_known_line_is_the_place(log: str, place: str, line: int, tmp_path: Path) -> None:
    ending = waits.ending(job_with(log, tmp_path))
    assert (ending.place, ending.line.number) == (place, line)


@pytest.mark.parametrize(
    "log",
    [
        NCCL + 3 * NOISE,
        STEP + NCCL,
        SAVE + NOISE,
        NCCL + 'Traceback (most recent call last):\n  File "a.py", line 1, in run\nValueError: no\n',
    ],
)
def test_a_job_that_went_on_or_failed_has_no_place(log: str, tmp_path: Path) -> None:
    with pytest.raises(NotApplicable):
        waits.ending(job_with(log, tmp_path))
