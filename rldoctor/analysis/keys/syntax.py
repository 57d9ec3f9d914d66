"""Values that Hydra or OmegaConf cannot parse or resolve."""

from __future__ import annotations

import re

from rldoctor.analysis.keys.expected import expected_type
from rldoctor.analysis.keys.problem import Problem, Remedy, Severity, removal, setting, shown
from rldoctor.analysis.keys.values import split_list
from rldoctor.errors import NotApplicable, Unknown
from rldoctor.evidence.config.entry import Entry
from rldoctor.evidence.files import Splice
from rldoctor.frameworks.interpolation import REFERENCE, BrokenInterpolation, absolute
from rldoctor.frameworks.job import Job
from rldoctor.frameworks.schema.types import HYDRA_TREES

_LISTS = ("logger", "_files", "contents")  # keys that take one text or a list of them


def malformed_overrides(job: Job) -> list[Problem]:
    replaced = {entry.key for entry in job.given.entries if entry.origin.kind == "option"}
    written = (entry for entry in job.given.entries if entry.malformed and entry.origin.kind != "log")
    return [malformed(job, entry) for entry in written if entry.key not in replaced]


def malformed(job: Job, entry: Entry) -> Problem:
    key, text = entry.key, str(entry.value)
    if re.search(r"<[\w -]+>", text):
        return Problem((key,), "warning", f"{key} still holds a placeholder, {shown(key, text)}", "Fill it in.")
    rest, cuts = _cut_off_words(job, entry)
    kind, whole = expected_type(job, key), " ".join([text, *rest])
    value: object = whole
    if whole.startswith("[") or kind.startswith("list") or (key.endswith(_LISTS) and "," in whole):
        value = split_list(whole)
        title = f"{key} is cut short by a space in its list" if rest else f"{key} is not written as a list: [a,b]"
    elif kind.startswith(("int", "float")):
        value = int(text.replace(",", "")) if re.fullmatch(r"\d{1,3}(,\d{3})*,?", text) else None
        title = f"{key} takes one number, not {shown(key, text)}"
    else:
        value = None if text.startswith("{") else whole
        title = f"Hydra cannot parse the value of {key}" + (" without quotes" if value else "")
    mend = setting(key, value)
    safe = () if value is None else (Remedy(mend.title, (*mend.changes, *cuts)),)
    guesses = (setting(key, split_list(text)[0]),) if value is None and re.match(r"\d", text) else ()
    return Problem((key,), "error", title, f"{str(entry.malformed).rstrip('.')}.", safe, guesses, (removal(key),))


def broken_interpolations(job: Job) -> list[Problem]:
    """Only the value whose own reference fails is blamed, and not those that refer to it."""
    problems = []
    certain = job.choice.stated or job.framework.name not in HYDRA_TREES
    for key, entry in job.settings.given.items():
        if isinstance(entry.value, str | list) and "${" in str(entry.value) and entry.origin.kind != "log":
            try:
                job.settings.get(key)
            except BrokenInterpolation as error:
                if match := re.match(rf"a value for {re.escape(key)}(?:\.\d[\w.]*)?: (.*)", error.needs, re.DOTALL):
                    severity: Severity = "error" if certain and entry.origin.kind != "paste" else "warning"
                    problems.append(broken_interpolation(job, key, match[1], severity))
            except (Unknown, NotApplicable):
                continue
    return problems


def broken_interpolation(job: Job, key: str, reason: str, severity: Severity) -> Problem:
    from rldoctor.analysis.keys.meaning import meaning_of

    entry = job.settings.given.get(key)
    text = entry.value if entry and isinstance(entry.value, str) else ""
    title = f"{key} cannot be resolved: {reason.partition(' (')[0]}"
    for match in REFERENCE.finditer(text):
        if job.settings.has(target := absolute(match[1], key)):
            continue
        if match[1].isupper():
            mend = setting(key, text.replace(match[0], f"${{oc.env:{match[1]}}}"))
            return Problem((key,), severity, title, "A variable is read with ${oc.env:NAME}.", guesses=(mend,))
        meaning = meaning_of(job, target, guess=True)
        if meaning.key and meaning.key != key:
            mends = (setting(key, text.replace(match[0], f"${{{meaning.key}}}")),)
            safe, guesses = (mends, ()) if meaning.sure else ((), mends)
            return Problem(
                (key, target), severity, title, f"Did you mean {meaning.key}?", safe, guesses, (removal(key),)
            )
    unclosed = (setting(key, text + "}"),) if re.fullmatch(r"\$\{[\w.]+", text) else ()
    return Problem((key,), severity, title, safe=unclosed, last_resort=(removal(key),))


def _cut_off_words(job: Job, entry: Entry) -> tuple[list[str], list[Splice]]:
    """The rest of a list that the shell split at its spaces, and the edit that removes those words."""
    launch, index = job.case.launch, entry.origin.word
    if launch is None or index is None or not str(entry.value).startswith("[") or "]" in str(entry.value):
        return [], []
    words = launch.words[index:]
    end = next((at for at, word in enumerate(words) if at and ("]" in word.text or "=" in word.text)), 0)
    first, last = words[0].span, words[end].span
    if not end or "=" in words[end].text or not first or not last or first.file != last.file or last.end <= first.end:
        return [], []
    return [word.text for word in words[1 : end + 1]], [Splice(first.file, first.end, last.end, "")]
