"""Keys that a release lacks: it either rejects them or never reads them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from rldoctor.analysis.keys.problem import (
    Problem,
    Remedy,
    Severity,
    has_own_config_class,
    has_started,
    holder,
    is_hydras_own,
    is_read,
    is_retired,
    release,
    removal,
    runs_own_code,
    settings_in,
)
from rldoctor.analysis.keys.signs import is_in_composed_config
from rldoctor.analysis.words import listed
from rldoctor.evidence.config.entry import Entry, ancestors
from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema.fit import FORK_KEYS
from rldoctor.frameworks.schema.store import history
from rldoctor.frameworks.schema.tree import tree_of
from rldoctor.frameworks.schema.types import HYDRA_TREES

if TYPE_CHECKING:
    from rldoctor.analysis.keys.meaning import Meaning

# `extension`: the user's script may have added it to the config class.
Fate = Literal["rejected", "extension", "ignored"]
MAX_EXPLAINED = 60
HF_MICRO_BATCH = "actor_rollout_ref.rollout.micro_batch_size"  # the HF rollout reads it, and no YAML declares it
REWARD_MICRO_BATCH = "reward_model.ppo_micro_batch_size_per_gpu"  # likewise, for the early Megatron reward model


def rejected_keys(job: Job) -> list[Problem]:
    rejections = [
        (key, meaning, certain) for key, meaning, certain in _rejections(job) if certain or meaning.cause != "unknown"
    ]
    # A fork takes keys from other releases and reuses their names, and only its own copy can tell.
    is_unread_fork = bool(rejections) and job.framework.name in HYDRA_TREES and not job.choice.own and runs_fork(job)
    problems = []
    for key, meaning, certain in rejections:
        may_be_forks = is_unread_fork and meaning.cause in ("version", "misplaced")
        problems.append(explained(job, key, meaning, "error" if certain else "note" if may_be_forks else "warning"))
    return list(_by_section(job, problems))


def fork_keys(job: Job) -> list[Problem]:
    """Keys that resemble nothing, where the schema may not be the user's own."""
    keys = [key for key, meaning, certain in _rejections(job) if not certain and meaning.cause == "unknown"]
    title = f"No known release of {job.framework.title} has {listed(keys)}"
    is_expected = runs_own_code(job) or has_started(job) or _mark_a_fork(job, keys)
    severity: Severity = "note" if is_expected else "warning"
    return [Problem(tuple(keys), severity, title)] if keys else []


def runs_fork(job: Job) -> bool:
    """Whether a job has several keys that no release has, so that it was written for another project's copy."""
    return any(_mark_a_fork(job, problem.keys) for problem in fork_keys(job))


def _mark_a_fork(job: Job, keys: Sequence[str]) -> bool:
    """verl's own keys in another framework's job are a mix-up."""
    return len(keys) > 1 and (job.framework.name in HYDRA_TREES or sum(not _is_verls(key) for key in keys) > 1)


def foreign_keys(job: Job) -> list[str]:
    """Keys that resemble none of any release, whether or not the version is stated."""
    return [key for key, meaning, _ in _rejections(job) if meaning.cause == "unknown"]


def ignored_keys(job: Job) -> list[Problem]:
    """Code may read any key that is added to a Hydra tree, so only one that resembles a real key is a warning."""
    problems, unexplained = [], []
    for key, entry, _ in _unlisted(job, ("ignored",)):
        if (runs_own_code(job) and entry.origin.kind == "yaml") or _is_refused_in_log(job, key):
            continue
        if key == HF_MICRO_BATCH and job.settings.get_or("actor_rollout_ref.rollout.name") == "hf":
            continue
        if key == REWARD_MICRO_BATCH and job.runs("verl", "<0.4"):
            continue
        meaning = _meaning(job, key, guess=False)
        if meaning.cause == "misplaced" and _is_in_forks_section(job, key):
            continue
        if meaning.sure and meaning.key and (meaning.cause == "misspelt" or not runs_own_code(job)):
            problems.append(explained(job, key, meaning, "warning", ignored=True))
        elif job.choice.stated and not runs_own_code(job) and entry.origin.kind != "yaml":
            unexplained.append(key)
    title = f"{release(job)} declares no {listed(unexplained)}, so it may have no effect"
    note = Problem(tuple(unexplained), "note", title, last_resort=(removal(*unexplained),))
    return [*_by_section(job, problems), *([note] if unexplained else [])]


def explained(job: Job, key: str, meaning: Meaning, severity: Severity, *, ignored: bool = False) -> Problem:
    lacks = f"{release(job)} ignores {key}" if ignored else f"{release(job)} has no key {key}"
    asks = f"did you mean {meaning.key}?"
    successor = f"its name there is {meaning.key}" if meaning.sure else asks
    advice = {
        "misspelt": asks,
        "misplaced": f"it belongs at {meaning.key}" if meaning.sure else asks,
        "version": successor if meaning.key else "it belongs to other versions",
        "foreign": f"that is {meaning.home}'s name" + (f" for {meaning.key}" if meaning.key else ""),
        "variant": f"it is a key of the {meaning.home} config, which this job does not select",
    }
    title = f"{lacks}: {advice[meaning.cause]}" if meaning.cause in advice else lacks
    detail = f"The key exists in {meaning.home}." if meaning.cause == "version" and meaning.home else ""
    keys = (key, *filter(None, [meaning.key]), *holder(job, key))
    if meaning.key is None:
        dropped = meaning.sure and severity == "error"
        switch = _variant_switch(job, meaning)
        safe, resort = ((removal(key),), ()) if dropped else ((), (removal(key),))
        return Problem(keys, severity, title, detail, safe, switch, resort)
    move = _move(job, key, meaning.key)
    is_safe = meaning.sure and not ignored and len(move.changes) == 1
    return Problem(keys, severity, title, detail, (move,) * is_safe, (move,) * (not is_safe), (removal(key),))


def _meaning(job: Job, key: str, *, guess: bool) -> Meaning:
    from rldoctor.analysis.keys.meaning import meaning_of

    return meaning_of(job, key, guess=guess)


def _rejections(job: Job) -> Iterator[tuple[str, Meaning, bool]]:
    """With whether the schema is certain to be the one that the job meets."""
    unlisted = _unlisted(job, ("rejected", "extension"))
    is_fork = _is_fork(job, [key for key, _, _ in unlisted])
    for key, entry, fate in unlisted:
        certain = job.choice.stated and not (
            is_fork or entry.origin.kind == "paste" or _has_unread_defaults(job) or has_started(job)
        )
        certain = certain and not _is_recipes_section(job, key, entry)
        meaning = _meaning(job, key, guess=certain and fate == "rejected")
        if is_fork and meaning.cause == "misplaced" and "." not in tree_of(job.schema).first_unlisted(key):
            meaning = meaning._replace(cause="unknown", key=None, sure=False)  # in a section of the fork's own
        is_selected = meaning.cause == "variant" and _selected_engine(job) == meaning.home  # by a fix being tried
        if not is_selected and (fate == "rejected" or _is_no_extension(job, key, meaning)):
            yield key, meaning, certain


def _is_fork(job: Job, unlisted: Sequence[str]) -> bool:
    """A fork of verl keeps the version number that it started from, and shows in several keys that no release has."""
    if (job.framework.name != "verl" and job.choice.stated) or len(unlisted) < FORK_KEYS:
        return False
    foreign = (key for key in unlisted if _meaning(job, key, guess=False).cause == "unknown")
    return len(set(map(tree_of(job.schema).first_unlisted, foreign))) >= FORK_KEYS


def _is_recipes_section(job: Job, key: str, entry: Entry) -> bool:
    """AReaL's recipes also subclass a role's config, to give it a section of their own."""
    section = tree_of(job.schema).first_unlisted(key)
    if job.framework.name != "areal" or entry.origin.kind != "yaml" or section == key or "." not in section:
        return False
    inside = [other for other in job.settings.given if other.startswith(f"{section}.")]
    return sum(_meaning(job, other, guess=False).cause == "unknown" for other in inside) >= FORK_KEYS


def _is_in_forks_section(job: Job, key: str) -> bool:
    """Whether it lies in a top-level section that no release has, among other keys that resemble nothing."""
    section = key.partition(".")[0]
    if job.framework.name != "verl" or any(tree_of(schema).lists(section) for schema in history("verl").values()):
        return False
    others = (other for other in job.settings.given if other.startswith(f"{section}."))
    return any(other in job.schema.defaults or _meaning(job, other, guess=False).cause == "unknown" for other in others)


def _unlisted(job: Job, fates: Sequence[Fate]) -> list[tuple[str, Entry, Fate]]:
    """A job accepted the config that it printed, so those entries are left out."""
    tree = tree_of(job.schema)
    found: dict[str, tuple[str, Entry, Fate]] = {}
    if not job.framework.name:
        return []
    for entry in job.given.entries:
        if entry.operation == "delete":
            found.pop(entry.key, None)
        elif entry.origin.kind not in ("log", "default"):
            for key, _ in settings_in(job, entry):
                lacked = not tree.accepts(key) or (entry.operation == "set" and is_retired(job, key))
                if lacked and not is_hydras_own(key) and (fate := _fate(job, key, entry)):
                    found[key] = (key, entry, fate)
    return [item for item in found.values() if item[2] in fates][:MAX_EXPLAINED]


def _fate(job: Job, key: str, entry: Entry) -> Fate | None:
    tree, name = tree_of(job.schema), job.framework.name
    wrong = tree.first_unlisted(key)
    if name in HYDRA_TREES:
        if entry.origin.kind == "argument" and entry.operation == "set":
            return "rejected" if _has_unread_defaults(job) or not is_in_composed_config(job, entry) else None
        return "rejected" if _builds_dataclass(job, wrong.rpartition(".")[0]) else "ignored"
    if name == "mindspeed_rl":
        if key == "model" or _is_unused_model(job, key):
            return None
        return "rejected" if "." in wrong and not wrong.startswith("profiler_config") else "ignored"
    if name != "areal" or "." in wrong or _is_verls(key):
        return "rejected"
    is_override = entry.origin.kind == "argument" and entry.operation == "set" and not job.given.incomplete
    return "rejected" if is_override and not is_in_composed_config(job, entry) else "extension"


def _is_verls(key: str) -> bool:
    sections = ("actor_rollout_ref.", "algorithm.", "data.", "trainer.")
    return key.startswith(sections) and any(key in schema.defaults for schema in history("verl").values())


def _is_refused_in_log(job: Job, key: str) -> bool:
    failures = job.case.log.failures if job.case.log else ()
    return any(f"'{key.rpartition('.')[2]}'" in failure.message for failure in failures)


def _builds_dataclass(job: Job, section: str) -> bool:
    targets = (f"{part}._target_" for part in (section, *ancestors(section)))
    written = (job.settings.given.get(target) for target in targets)
    retargeted = any(entry and entry.value != job.schema.defaults.get(entry.key) for entry in written)
    return section in job.schema.closed_sections and not retargeted and is_read(job, f"{section}.")


def _is_unused_model(job: Job, key: str) -> bool:
    in_use = {f"model.{entry.value}." for entry in job.settings.given.values() if entry.key.endswith(".model")}
    return key.startswith("model.") and not key.startswith(tuple(in_use))


def _has_unread_defaults(job: Job) -> bool:
    """A recipe's own YAML or parser adds keys, and may not be at hand."""
    if job.framework.name not in HYDRA_TREES:
        return runs_own_code(job)
    from rldoctor.frameworks.verl.gather import UNSEEN_ENTRY

    words = job.case.launch.words if job.case.launch else ()
    searches = any(word.text.lstrip("+").startswith("hydra.searchpath") for word in words)
    is_unseen = UNSEEN_ENTRY in job.given.notes or job.schema.variant != job.given.variant
    return searches or is_unseen or bool(job.given.incomplete)


def _is_no_extension(job: Job, key: str, meaning: Meaning) -> bool:
    """AReaL's scripts subclass its config to add top-level keys, often named like a nested one (`n_samples`).

    Such a key is taken as misplaced only where it is the one addition, and the nested key is left unset.
    """
    if meaning.cause == "misplaced":
        added = {other.partition(".")[0] for other, _, _ in _unlisted(job, ("extension",))}
        return meaning.sure and added == {key}
    if meaning.cause == "version":
        return not has_own_config_class(job)
    return meaning.cause == "misspelt" and meaning.sure


def _move(job: Job, key: str, meant: str) -> Remedy:
    entry, taken = job.settings.given.get(key), job.settings.given.get(meant)
    if entry is None or taken is None or entry.unknown:
        return Remedy(f"Rename it to {meant}", (Change(key, meant, "rename"),))
    if entry.value == taken.value:
        return Remedy(f"Remove it, as {meant} has the same value", removal(key).changes)
    return Remedy(f"Move its value to {meant}", (*removal(key).changes, Change(meant, entry.value)))


def _selected_engine(job: Job) -> object:
    entry = job.settings.given.get("model_engine")
    return entry and entry.value


def _variant_switch(job: Job, meaning: Meaning) -> tuple[Remedy, ...]:
    if (
        meaning.cause != "variant"
        or meaning.home not in ("megatron", "veomni", "torchtitan")
        or "model_engine" not in job.schema.defaults
    ):
        return ()
    return (Remedy(f"Select it with model_engine={meaning.home}", (Change("model_engine", meaning.home),)),)


def _by_section(job: Job, problems: list[Problem]) -> Iterator[Problem]:
    """One wrong section makes one problem, however many keys it holds."""
    groups: dict[tuple[str, bool, bool], list[Problem]] = {}
    for problem in problems:
        section = tree_of(job.schema).first_unlisted(problem.key)
        groups.setdefault((section, bool(problem.safe), bool(problem.guesses)), []).append(problem)
    for (section, _, _), (first, *others) in groups.items():
        group = [first, *others]
        yield (
            Problem(
                tuple(key for problem in group for key in problem.keys),
                first.severity,
                first.title,
                f"{first.detail} {len(group)} keys under {section} are affected.".strip(),
                _together(section, [problem.safe for problem in group]),
                _together(section, [problem.guesses for problem in group]),
                _together(section, [problem.last_resort for problem in group]),
            )
            if others
            else first
        )


def _together(section: str, remedies: list[tuple[Remedy, ...]]) -> tuple[Remedy, ...]:
    firsts = [each[0] for each in remedies if each]
    changes = {repr(change): change for remedy in firsts for change in remedy.changes}
    same = len({remedy.title for remedy in firsts}) == 1
    suffix = "" if same else f", and likewise the other keys under {section}"
    return (Remedy(firsts[0].title + suffix, tuple(changes.values())),) if firsts else ()
