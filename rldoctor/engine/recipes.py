"""A playbook's fixes as changes, each offered only if it passes the check."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec import structs

from rldoctor.engine.describe import ASK_FOR_CONFIG, optional, text_of
from rldoctor.engine.faults import FAULTS
from rldoctor.engine.fixes import Edit, FixChecker
from rldoctor.engine.playbook import FixRecipe
from rldoctor.engine.report import Fix
from rldoctor.engine.run import Firing
from rldoctor.engine.scope import Scope
from rldoctor.engine.syntax import parse
from rldoctor.errors import NotApplicable, Unknown
from rldoctor.evidence.files import Splice
from rldoctor.frameworks.binding import Change

MAX_CANDIDATES = 24
_ANY_VALUE = "a valid value"


def fixes_for(firing: Firing, checker: FixChecker) -> tuple[Fix, ...]:
    """Checked fixes in the playbook's order; one that another repeats is left out."""
    fixes: dict[object, Fix] = {}
    for recipe in firing.scope.playbook.fixes:
        try:
            with suppress(NotApplicable, Unknown):
                if firing.scope.evaluate(recipe.when) and (fix := _cook(recipe, firing, checker)):
                    fixes.setdefault(repr(fix.changes) if fix.changes else fix.title, fix)
        except FAULTS as fault:
            firing.scope.gaps.append(f"{recipe.title}: {fault!r}")
    return _portable_first(list(fixes.values()))


def _portable_first(fixes: list[Fix]) -> tuple[Fix, ...]:
    """Among fixes of one safety, those that work on every possible version lead."""
    ordered = sorted(fixes, key=lambda fix: fix.versions is not None)
    queues = {fix.safety: iter([each for each in ordered if each.safety == fix.safety]) for fix in fixes}
    return tuple(next(queues[fix.safety]) for fix in fixes)


def _cook(recipe: FixRecipe, firing: Firing, checker: FixChecker) -> Fix | None:
    if not (recipe.set or recipe.remove or recipe.rename or recipe.env or recipe.changes):
        return _worded(Fix(title="", safety=recipe.safety), recipe, firing.scope)
    must_clear = firing.scope.playbook if "config" in firing.severities else None
    try:
        for scope in _choices(recipe, firing.scope):
            with suppress(NotApplicable):
                if fix := checker.check(list(_edits(recipe, scope)), recipe.safety, must_clear):
                    return _worded(fix, recipe, scope)
    except Unknown:
        return _by_hand(recipe, firing.scope)
    return None


def _choices(recipe: FixRecipe, scope: Scope) -> Iterable[Scope]:
    for name, expression in recipe.choose.items():
        return (scope.with_names({name: value}) for value in islice(scope.evaluate(expression), MAX_CANDIDATES))
    return [scope]


def _edits(recipe: FixRecipe, scope: Scope) -> Iterator[Edit]:
    for name, expression in recipe.set.items():
        target, value = scope.target(parse(name)), scope.evaluate(expression)
        if isinstance(target, tuple):
            yield from target[0].change(target[1], value)
        elif scope.job.accepts(target):
            yield Change(target, value)
        else:
            raise NotApplicable(target)
    yield from (Change(scope.render(key), action="remove") for key in recipe.remove)
    yield from (Change(scope.render(old), scope.render(new), "rename") for old, new in recipe.rename.items())
    for name, expression in recipe.env.items():
        value = scope.evaluate(expression)
        yield Change(name, None if value is None else str(value), "remove" if value is None else "set", env=True)
    yield from _flattened(scope.evaluate(recipe.changes) or ())


def _flattened(edits: Any) -> Iterator[Edit]:
    if isinstance(edits, Change | Splice):
        yield edits
    elif isinstance(edits, str):
        raise TypeError(f"{edits!r} is not a change")
    else:
        yield from (edit for part in edits for edit in _flattened(part))


def _worded(fix: Fix, recipe: FixRecipe, scope: Scope) -> Fix:
    return structs.replace(
        fix,
        title=text_of(scope, recipe.title),
        tradeoff=text_of(scope, recipe.tradeoff),
        steps=(*filter(None, (text_of(scope, step) for step in recipe.steps)), *fix.steps),
        held=bool(optional(scope, recipe.hold)),
        end_processes=tuple(optional(scope, recipe.end_processes) or ()),
    )


def _by_hand(recipe: FixRecipe, scope: Scope) -> Fix | None:
    """Without the values to compute an edit from, name its keys."""
    keys = [scope.key_of(parse(name)) for name in recipe.set]
    if not keys:
        return None
    scope = Scope(scope.evaluator, scope.playbook, scope.names | dict.fromkeys(recipe.choose, _ANY_VALUE))
    title = text_of(scope, recipe.title)
    step = f"Change {' and '.join(keys)}. {ASK_FOR_CONFIG}"
    reads_well = not scope.gaps and _ANY_VALUE not in title.removesuffix(f" to {_ANY_VALUE}")
    return Fix(title=title if reads_well else f"Change {' and '.join(keys)}", safety="manual", steps=(step,))
