"""How many prompts a job has to fill its batches with."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, NamedTuple

from rldoctor.analysis import crash
from rldoctor.analysis.arithmetic import divisors_below
from rldoctor.errors import NotApplicable
from rldoctor.evidence.citation import Citation
from rldoctor.frameworks.binding import Change, last_by_key

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_CAPS = ("data.train_data_num", "data.train_max_samples", "data.max_samples", "max_samples")


class Size(NamedTuple):
    read: int
    kept: int  # by the filter of overlong prompts
    evidence: list[Citation]

    @property
    def mostly_filtered(self) -> bool:
        return self.kept * 2 < self.read


def size(job: Job, split: str) -> Size | None:
    """Of `train` or `validation`, which verl's log counts in that order."""
    sizes: list[Size] = []
    lines = crash.printed(job, "dataset len: ") if job.case.log else []
    for line in sorted(set(lines), key=lambda line: line.number):
        if not (found := re.search(r"(filter )?dataset len: (\d{1,12})", line.text)):
            continue
        rows = int(found[2])
        before = sizes.pop() if found[1] and sizes else Size(rows, rows, [])
        sizes.append(Size(before.read, rows, before.evidence + crash.cite(line)))
    return dict(zip(("train", "validation"), sizes, strict=False)).get(split)


def cap_key(job: Job) -> str:
    """The setting that keeps only so many training prompts."""
    for key in _CAPS:
        if job.settings.has(key):
            return key
    raise NotApplicable("a cap on the prompts")


def smaller_batches(job: Job, prompts: int) -> list[int]:
    """Batches up to `prompts` that divide the present one, so that they suit the same GPUs; then the others."""
    whole = divisors_below(job.batch.prompts, prompts)
    return whole[:6] + [count for count in range(prompts, 0, -1)[:12] if count not in whole]


def with_batch(job: Job, prompts: int) -> list[Change]:
    """Also shrinks the mini-batches that would be larger than the batch."""
    changes, samples = list(job.batch.change("prompts", prompts)), prompts * job.batch.samples_per_prompt
    for role in job.trainers:
        if role.trains and role.mini_batch > samples:
            changes += role.change("mini_batch", samples)
    return last_by_key(changes)
