"""What AReaL's parser rejects in an allocation string, and the nearest string that it takes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from math import gcd
from typing import TYPE_CHECKING, NamedTuple

from msgspec import structs

from rldoctor.errors import NotApplicable, Unknown
from rldoctor.frameworks.areal import layout
from rldoctor.frameworks.areal.allocation import ENGINES, TRAINERS, Part, read_parts, with_gpus, with_part
from rldoctor.frameworks.binding import Change

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

_STRAY = re.compile(r"\d\s*[,_-]|[a-z]\s*0\d")
_LETTERS = {"m": "t", "s": "c"}  # model and sequence parallelism, as other tools spell them


class Mistake(NamedTuple):
    key: str
    text: str
    reason: str
    mended: list[str]
    certain: bool = True


def mistakes(job: Job) -> list[Mistake]:
    return [mistake for key in _keys(job) if (mistake := _mistake(job, key))]


def missing_backends(job: Job) -> list[Change]:
    """A value for each section's unset backend, from allocation_mode where the file still has one."""
    roles = [role for role in layout.ROLES if role == "rollout" or layout.has_section(job, role)]
    unset = [role for role in roles if not job.settings.is_given(f"{role}.backend")]
    return [Change(f"{role}.backend", _backend_for(job, role)) for role in unset]


def _backend_for(job: Job, role: str) -> str:
    if role in ("actor", "rollout"):
        with suppress(Unknown):
            return str(_mended(job, structs.replace(layout.part_of(job, role), name=None), role))
    return _fresh(job, role)[0]


def _keys(job: Job) -> Iterator[str]:
    per_role = job.runs("areal", layout.PER_ROLE_BACKENDS)
    if not per_role or layout.launcher(job):
        yield "allocation_mode"
    if not per_role:
        return
    for role in layout.ROLES:
        key = f"{role}.backend"
        if job.settings.is_given(key) and layout.has_role(job, role) and layout.allocation_key(job, role) == key:
            yield key
    if layout.has_section(job, "teacher"):
        key = f"teacher.{job.settings.get_or('teacher.engine_type')}.backend"
        if job.settings.is_given(key):
            yield key


def _mistake(job: Job, key: str) -> Mistake | None:
    text = str(job.settings.get(key))
    parts, role = read_parts(text), key.removeprefix("teacher.").partition(".")[0]
    if not parts:
        return Mistake(key, text, "is not of the form backend:sizes" if text else "is not set", _fresh(job, role))
    if len(parts) > 1 and key != "allocation_mode":
        own = [part for part in parts if (part.kind in ENGINES) == (role == "rollout")]
        mended = [str(_mended(job, part, role)) for part in own]
        return Mistake(key, text, "holds several roles, but each role has a key of its own", mended)
    reasons = [reason for part in parts for reason in _reasons(job, part, role, text[part.start : part.end])]
    if reasons:
        repaired = text
        for part in reversed(parts):
            repaired = with_part(repaired, _mended(job, part, role))
        return Mistake(key, text, reasons[0], [repaired])
    reason = next(_joining_reasons(parts), None)
    if reason:
        return Mistake(key, text, reason, [])
    if key == "allocation_mode" and len(parts) == 1 and parts[0].kind in TRAINERS:
        return _without_engine(job, text, parts[0])
    return None


def _without_engine(job: Job, text: str, trainer: Part) -> Mistake | None:
    """Not certain, as a training script may build its own inference client."""
    if not job.runs("areal", ">=0.5,<1.0.3") or not job.settings.is_given("rollout"):
        return None
    gpus, mended = _cluster_gpus(job), []
    with suppress(NotApplicable):
        kept = trainer if trainer.gpus < gpus else with_gpus(trainer, gpus // 2)
        mended.append(f"{_configured_engine(job)}:d{gpus - kept.gpus}+{kept}")
    reason = "names no inference backend, which the RL trainer needs even for servers that are started separately"
    return Mistake("allocation_mode", text, reason, mended, certain=False)


def _backends(job: Job, role: str) -> tuple[str, ...]:
    trainers = TRAINERS if job.runs("areal", ">=0.5.2") else TRAINERS[:2]
    return {"rollout": ENGINES, "allocation_mode": trainers + ENGINES}.get(role, trainers)


def _reasons(job: Job, part: Part, role: str, written: str) -> Iterator[str]:
    if part.backend is None and job.runs("areal", layout.PER_ROLE_BACKENDS):
        yield "names no backend"
    if part.kind not in _backends(job, role):
        yield f"names {part.kind}, which is not one of {', '.join(_backends(job, role))}"
    if part.mark != ":" and not (part.mark == "." and part.kind in ENGINES and job.runs("areal", "<0.4.1")):
        yield "needs a colon after the backend"
    letters = _letters(part)
    if not part.sizes.keys() <= set(letters) or not (part.ffn or {}).keys() <= set("dtpe") or _STRAY.search(written):
        yield f"may hold only the letters {', '.join(letters)}, each followed by a number"
    elif 0 in (*part.sizes.values(), *(part.ffn or {}).values()):
        yield "has a size of 0"
    else:
        yield from _size_reasons(part)


def _letters(part: Part) -> str:
    return "dtp" if part.kind in ENGINES else "dtpce" if part.ffn is None else "dtpc"


def _size_reasons(part: Part) -> Iterator[str]:
    ffn = part.ffn or {}
    experts = part.size("p") * part.size("e") * ffn.get("t", 1)
    if part.kind in ENGINES and ffn:
        yield "splits attention from experts, which only a trainer can"
    if part.kind == "fsdp" and max(part.size("p"), part.size("e")) > 1:
        yield "asks FSDP for pipeline or expert parallelism, which it lacks"
    if ffn.get("p", part.size("p")) != part.size("p"):
        yield "gives attention and experts different pipeline sizes"
    if "d" in ffn and ffn["d"] * experts != part.gpus:
        yield f"puts attention on {part.gpus} GPUs and the experts on {ffn['d'] * experts}"
    if part.gpus % experts:
        yield f"spreads the experts over {experts} GPUs, which does not divide its {part.gpus}"


def _joining_reasons(parts: tuple[Part, ...]) -> Iterator[str]:
    names = [part.name for part in parts if part.name]
    if len(set(names)) < len(names):
        yield "uses a name twice"
    if len(parts) > 2 and len(names) < len(parts):
        yield "has three or more parts, so each needs a name, as in fsdp[actor]:d4"
    for before, part in pairwise(parts):
        if part.shares and part.name and part.gpus != before.gpus:
            yield "joins parts of different sizes with |"


def _mended(job: Job, part: Part, role: str) -> Part:
    """The part on the same number of GPUs."""
    from difflib import get_close_matches

    allowed = _backends(job, role)
    backend = part.backend
    if backend is not None or job.runs("areal", layout.PER_ROLE_BACKENDS):
        guess = structs.replace(part, backend=None).kind if role != "rollout" else _configured_engine(job)
        backend = next(iter(get_close_matches((backend or guess).lower(), allowed, 1)), guess)
    part = structs.replace(part, backend=backend, mark=":", sizes=_plain(part.sizes), ffn=part.ffn and _plain(part.ffn))
    gpus = part.gpus
    if part.kind in (*ENGINES, "fsdp"):
        part = structs.replace(part, ffn=None)
    letters = "dtc" if part.kind == "fsdp" else _letters(part)
    sizes = {letter: size for letter, size in part.sizes.items() if letter in letters}
    ffn = part.ffn and {letter: size for letter, size in part.ffn.items() if letter in "dtpe"}
    experts = sizes if ffn is None else ffn
    room = gpus // sizes.get("p", 1)
    for letter in "e" if ffn is None else "te":
        if letter in experts:
            experts[letter] = gcd(experts[letter], room)
            room //= experts[letter]
    if ffn and "p" in ffn:
        ffn["p"] = sizes.get("p", 1)
    return with_gpus(structs.replace(part, sizes=sizes, ffn=ffn), gpus)


def _plain(sizes: dict[str, int]) -> dict[str, int]:
    return {_LETTERS.get(name[0].lower(), name[0].lower()): max(size, 1) for name, size in sizes.items()}


def _configured_engine(job: Job) -> str:
    return "vllm" if job.settings.is_given("vllm") and not job.settings.is_given("sglang") else "sglang"


def _cluster_gpus(job: Job) -> int:
    nodes = job.settings.get("cluster.n_nodes") if job.settings.is_given("cluster.n_nodes") else 1
    return int(nodes * job.settings.get("cluster.n_gpus_per_node"))


def _fresh(job: Job, role: str) -> list[str]:
    """Plain data parallelism on the GPUs that the other side leaves."""
    gpus = _cluster_gpus(job)
    if role == "allocation_mode":
        with suppress(Unknown, NotApplicable):
            return [f"{layout.part_of(job, 'rollout')}+{layout.part_of(job, 'actor')}"]
        return [f"{_configured_engine(job)}:d{max(gpus // 2, 1)}+fsdp:d{max(gpus // 2, 1)}"]
    if role in ("ref", "critic"):
        return ["${actor.backend}"]
    other = gpus // 2
    with suppress(Unknown):
        other = layout.part_of(job, "actor" if role == "rollout" else "rollout").gpus
    return [f"{_configured_engine(job) if role == 'rollout' else 'fsdp'}:d{max(gpus - other, 1)}"]
