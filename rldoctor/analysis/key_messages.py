"""Faults of keys and values as a log shows them, with or without the job's config."""

from __future__ import annotations

import re

from msgspec import structs

from rldoctor.analysis.crash import Hit, Signature, find_hits
from rldoctor.analysis.keys import choices, signs, syntax, values
from rldoctor.analysis.keys.meaning import Meaning, meaning_of
from rldoctor.analysis.keys.problem import Problem, Remedy, is_retired, removal, setting
from rldoctor.analysis.keys.required import missing_key
from rldoctor.analysis.keys.spelling import likeness
from rldoctor.analysis.keys.unknown import explained
from rldoctor.evidence.config.overrides import plain_value
from rldoctor.evidence.logs.summary import Line
from rldoctor.frameworks.binding import Change
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema import fit, store
from rldoctor.frameworks.schema.tree import join, tree_of
from rldoctor.frameworks.schema.types import HYDRA_TREES, VersionChoice
from rldoctor.frameworks.verl.trees import ROLLOUT

FULL_KEY = Signature("full_key: ", r"full_key: (?P<key>\S+)")  # OmegaConf prints it below each of its messages
MAX_LINES_BELOW = 4
VERSION_STRIDE = 3


def rejected_key(job: Job, hit: Hit) -> Problem | None:
    """Hydra and argparse name the whole key. A class, the `owner`, names only its last part."""
    line, name, owner = hit.line, str(hit.groups["name"]), hit.groups.get("owner") or ""
    if job.runs("verl") and (problem := _engine_argument(job, line, name.replace("-", "_"))):
        return problem
    if "multiple values" in line.text:
        return None
    is_override = "Could not override" in line.text
    is_flag = job.framework.arguments == "flags" and "unexpected keyword" not in line.text
    is_whole = is_override or "section" in hit.groups or is_flag
    key = join(hit.groups.get("section", ""), name) if is_whole else _key_named(job, line, name, owner)
    if key is None or (is_override and _only_lacks_plus(job, key)):
        return None
    job = _on_version_without(job, key)
    meaning = _meaning_in_range(job, key) if job.framework.name else Meaning("unknown")
    return explained(job, key, meaning._replace(key=None) if meaning.key == key else meaning, "error")


def needless_plus(job: Job, hit: Hit) -> Problem:
    """Where the key is a fork's own, the schema would have an edit write the `+` again."""
    problem = signs.has_needless_plus(hit.groups["name"], "error")
    return problem if job.framework.is_declared(job, problem.key) else structs.replace(problem, safe=())


def missing_plus(job: Job, hit: Hit) -> Problem | None:
    key = hit.groups["name"]
    return signs.needs_plus(key, "error") if _only_lacks_plus(job, key) else None


def wrong_type(job: Job, hit: Hit) -> Problem | None:
    key, value = hit.groups.get("name") or _full_key(job, hit.line), hit.groups.get("value")
    entry = job.settings.given.get(key or "")
    return values.wrong_type(job, key, entry.value if entry else value, "error") if key else None


def invalid_choice(job: Job, hit: Hit) -> Problem | None:
    """A message without the key's name is tied to the key that holds the value."""
    line, value = hit.line, hit.groups["value"]
    name, listing = (hit.groups.get("name") or "").lower().replace(" ", "_"), str(hit.groups.get("choices") or "")
    holders = [key for key, entry in job.settings.given.items() if entry.value == value]
    named = [key for key in (*holders, *job.schema.defaults) if name and key.endswith(name)]
    named.sort(key=lambda key: (key not in holders, key not in job.framework.choices(job), len(key)))
    key = _full_key(job, line) or next(iter(named or holders), name)
    if job.runs("areal") and "-" in key:  # a flag of the server that AReaL starts from a section of its config
        key = next(filter(job.accepts, (f"{engine}.{key.replace('-', '_')}" for engine in ("sglang", "vllm"))), key)
    logged = [plain_value(item) for item in re.findall(r"[\w.+-]+", re.sub(r"<[^>]*>", "", listing))]
    known = job.framework.choices(job).get(key) or job.schema.choices.get(key) or logged
    known = known or job.schema.documented_choices.get(key, ())
    return choices.invalid_choice(job, key, value, [item for item in known if item != value], "error") if key else None


def missing_value(job: Job, hit: Hit) -> Problem | None:
    """Hydra's refusal of an override is chained to the message that a missing key gives."""
    key = _full_key(job, hit.line) or str(hit.groups["name"])
    if "is not in struct" not in hit.text and "Missing key" not in hit.text:
        return missing_key(job, key, "error")
    if find_hits(job.log, [Signature("Could not override")]):
        return None
    if hit.failure and any(frame.function in ("__setitem__", "__setattr__") for frame in hit.failure.frames):
        advice = "Hydra locks the config against new keys. Declare the key, or make the write inside open_dict."
        return Problem((key,), "error", f"The code writes {key}, which the config does not declare", advice)
    default = next((s.defaults[key] for s in store.history(job.framework.name).values() if key in s.defaults), ...)
    title = f"The code reads {key}, which the config lacks"
    detail = "The config files are probably from another version than the code."
    if default is ... and job.framework.name:
        detail = "No release has this key, so it is a bug in that code, or a fork's code runs with another's config."
    detail += " Upgrade, or take the YAML files and the code from one commit."
    meant = meaning_of(job, key, guess=False) if job.framework.name and not tree_of(job.schema).lists(key) else None
    if meant and meant.cause == "version":
        moved = (new for old, new in job.framework.renames.items() if new and old.startswith(f"{key}."))
        successor = meant.key or next(moved, None)
        fate = f"was moved or renamed (see {successor})" if successor else "belongs to other versions"
        advice = "Update the code that reads it, or install the version that it was written for."
        return Problem((key, *filter(None, [successor])), "error", f"The code reads {key}, which {fate}", advice)
    return Problem((key,), "error", title, detail, guesses=() if default is ... else (setting(key, default),))


def malformed(job: Job, hit: Hit) -> Problem:
    entries = [entry for entry in (*job.given.entries, *job.log.overrides) if entry.malformed]
    key = hit.groups.get("name") or ""
    if entry := next((entry for entry in entries if entry.key == key or not key), None):
        return syntax.malformed(job, entry)
    title = f"Hydra cannot parse the override {key}" if key else "Hydra cannot parse an argument of the command"
    detail = "Look for a list without brackets, a space or bracket outside quotes, or a word that is not KEY=VALUE."
    return Problem((key,) if key else (), "error", title, detail)


def broken_interpolation(job: Job, hit: Hit) -> Problem:
    line, target = hit.line, str(hit.groups["name"])
    holders = (key for key, entry in job.settings.given.items() if f"${{{target}}}" in str(entry.value))
    key = _full_key(job, line) or next(holders, None)
    if key is None:
        return Problem((target,), "error", f"A value refers to {target}, which does not exist")
    problem = syntax.broken_interpolation(job, key, f"it refers to {target}, which does not exist", "error")
    return (
        problem
        if key in job.settings.given
        else Problem(problem.keys, "error", problem.title, last_resort=(removal(key),))
    )


def _engine_argument(job: Job, line: Line, name: str) -> Problem | None:
    """verl passes `engine_kwargs` on unchecked, as keywords or as the flags of `vllm serve`."""
    if name == "cuda_graph_sizes" and "unrecognized arguments" in line.text:  # the one flag that verl names otherwise
        detail = "Before 0.9 verl passes it as a flag that vLLM 0.11.1 removed. Upgrade verl to keep the setting."
        sizes = f"{ROLLOUT}.cudagraph_capture_sizes"
        return Problem((sizes,), "error", f"The installed vLLM does not take {sizes}", detail, (removal(sizes),))
    written = (key for key in job.settings.given if ".engine_kwargs." in key and key.endswith(f".{name}"))
    is_flag = "unrecognized arguments" in line.text and job.given.incomplete and line.pid
    key = next(written, f"{ROLLOUT}.engine_kwargs.vllm.{name}" if is_flag else None)
    if key is None or "Could not override" in line.text:
        return None
    if "multiple values" not in line.text:
        title = f"The installed rollout engine has no argument {name}"
        detail = f"{key} is passed on to it as it is. The argument is misspelt, or was removed from this version."
        return Problem((key,), "error", title, detail, last_resort=(removal(key),))
    own, title = f"{ROLLOUT}.{name}", f"The rollout engine gets {name} twice"
    move = Remedy(f"Rename it to {own}", (Change(key, own, "rename"),))
    safe = (move,) * (job.accepts(own) and own not in job.settings.given)
    return Problem((key,), "error", title, f"verl passes it already, and {key} adds it.", safe, (), (removal(key),))


def _meaning_in_range(job: Job, key: str) -> Meaning:
    """A log alone leaves a wide range of versions, and the key may be a slip for one of an older release."""
    meaning = meaning_of(job, key, guess=True)
    older = job.choice.candidates[::-VERSION_STRIDE][1:] if meaning.cause != "version" and not meaning.sure else ()
    others = (meaning_of(job.at_version(version), key, guess=False) for version in older)
    return next((other for other in others if other.sure and other.cause == "misspelt"), meaning)


def _full_key(job: Job, line: Line) -> str | None:
    for hit in find_hits(job.log, [FULL_KEY]):
        if hit.line.file == line.file and 0 <= hit.line.number - line.number <= MAX_LINES_BELOW:
            return re.sub(r"\[(\d+)\]", r".\1", str(hit.groups["key"]))
    return None


def _key_named(job: Job, line: Line, name: str, owner: str) -> str | None:
    """A class that verl builds from a section knows only the last part of the key."""
    tree, suffix = tree_of(job.schema), _full_key(job, line) or name
    if "unexpected keyword" in line.text and suffix.rpartition(".")[2] != name:  # Hydra names the section that it built
        suffix = join(suffix, name)
    written = [inner for entry in job.given.entries for inner, _ in tree.with_items(entry.key, entry.value)]
    matches = [key[: f".{key}.".index(f".{suffix}.") + len(suffix)] for key in written if f".{suffix}." in f".{key}."]
    if "unexpected keyword" in line.text and not owner.endswith("Config"):  # an engine's argument, if the user added it
        return next((key for key in matches if tree.is_free(key) and not tree.declares(key)), None)
    if matches:
        return min(matches, key=lambda key: (tree.accepts(key), -_resemblance(owner, key.rpartition(".")[0])))
    is_foreign = job.framework.name not in HYDRA_TREES or owner.endswith("TransformerConfig")  # Megatron's own class
    if "unexpected keyword" in line.text and is_foreign:
        return None
    if "." in suffix or (_full_key(job, line) and job.framework.name not in HYDRA_TREES):
        return suffix
    sections = job.schema.closed_sections or [section for section in tree.sections if "*" not in section]
    best = max(sorted(sections), key=lambda section: _home_score(job, section, name, owner), default="")
    return join(best, name) if best and _home_score(job, best, name, owner)[0] else name


def _home_score(job: Job, section: str, name: str, owner: str) -> tuple[float, int]:
    target = str(job.schema.defaults.get(f"{section}._target_", ""))
    if owner:
        return float(target.endswith(f".{owner}")), -len(section)
    closest = max(
        (likeness(name, child) for child in tree_of(job.schema).children[section] if child != name), default=0
    )
    return closest * (closest >= 0.84), -len(section)


def _resemblance(owner: str, section: str) -> float:
    return likeness(owner.removesuffix("Config").lower(), section.rpartition(".")[2])


def _only_lacks_plus(job: Job, key: str) -> bool:
    tree = tree_of(job.schema)
    is_declared = job.framework.name in HYDRA_TREES and tree.declares(key)
    return tree.accepts(key) and not is_declared and not is_retired(job, key)


def _on_version_without(job: Job, key: str) -> Job:
    """The log proves that the job's version lacks the key, whatever its other keys suggest."""
    history = store.history(job.framework.name, job.schema.variant)
    lacking = {version: schema for version, schema in history.items() if not tree_of(schema).lists(key)}
    if not tree_of(job.schema).lists(key) or not lacking or job.choice.stated:
        return job
    candidates = fit.best_for_keys(lacking, job.given.entries)
    choice = VersionChoice(candidates, job.choice.how)
    return Job(job.case, job.files, job.framework, job.given, choice, history.__getitem__, candidates[-1])
