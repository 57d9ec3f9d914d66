"""The cheapest settings with which a job fits, and uses for spare memory."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from math import inf
from typing import TYPE_CHECKING, Any, NamedTuple

from rldoctor.analysis import layout, mindspeed
from rldoctor.analysis.memory.phases import estimate
from rldoctor.analysis.memory.settings import OFFLOADS, Knob, knobs, turned
from rldoctor.analysis.words import joined
from rldoctor.errors import NotApplicable, Unknown, otherwise
from rldoctor.frameworks.binding import Change, last_by_key

if TYPE_CHECKING:
    from rldoctor.analysis.memory.result import Estimate
    from rldoctor.frameworks.job import Job

Key = frozenset[tuple[str, Any]]
# Places in the range to aim at: the high end, and where that is out of reach, shorter sequences.
AIMS = (1.0, 0.5, 0.2)
HOST_AIM = 0.5  # the host's high end counts every buffer as never given back
WORKING_CACHE = 0.03  # of the card, beyond the least that an engine starts with
SPARE_LIMIT = 0.95
CHEAP = 3  # the cost of a smaller micro-batch
CONVERTING = (".sp", "actor.tp", "critic.tp", ".pp", ".response")
CONSTRAINED = (".sp", ".tp", ".pp", ".ep", ".cpu_offload", ".packed", ".fused_logits")


class Turned(NamedTuple):
    knob: Knob
    value: Any


class Plan(NamedTuple):
    turns: tuple[Turned, ...]
    changes: tuple[Change, ...]
    job: Job
    estimate: Estimate

    @property
    def cost(self) -> int:
        return sum(turn.knob.kind.cost for turn in self.turns)

    @property
    def safe(self) -> bool:
        return all(turn.knob.safe for turn in self.turns)

    @property
    def title(self) -> str:
        text = joined([knob.action(value) for knob, value in self.turns])
        return text[:1].upper() + text[1:]

    @property
    def tradeoff(self) -> str:
        after = self.estimate
        offloads = any(knob.concept.endswith(OFFLOADS) for knob, _ in self.turns)
        host = f", and {after.host_peak} a node" if offloads else ""
        costs = [knob.kind.tradeoff for knob, value in self.turns if value in knob.leaner]
        return " ".join(filter(None, dict.fromkeys([f"The peak is then {after.gpu_peak} a GPU{host}.", *costs])))


def overflow(model: Estimate, aim: float) -> float:
    """GiB by which the phases, the engine and the host miss their room."""
    card = model.gpu_gib or 0
    excess = sum(max(0, phase.total.at(aim) - card) for phase in model.gpu)
    if model.engine and model.engine.share is not None:
        excess += 2 * max(0, model.engine.needs.at(aim) + WORKING_CACHE * card - model.engine.share)
    return excess + _host_overflow(model, min(aim, HOST_AIM)) / 8


def _host_overflow(model: Estimate, aim: float = HOST_AIM) -> float:
    limit = model.host_limit
    return 0 if limit is None else max(0, model.host_peak.at(aim) - limit)


class Search:
    """Turns knobs in order of cost while that helps, then takes back whatever the others made needless."""

    def __init__(self, job: Job, allows: Callable[[Plan], bool] = lambda plan: True) -> None:
        """`allows` is a slow check, so it is asked only of steps that help and that other rules constrain."""
        self._allows = allows
        self._answers: dict[Key, bool] = {frozenset(): True}
        self.start = Plan((), (), job, estimate(job))
        self._plans: dict[Key, Plan | None] = {frozenset(): self.start}
        self._resized: dict[Key, Job] = {}
        self._conflicts = _conflicts(job)
        self._knobs: dict[Job, list[Knob]] = {}

    def plans(self, count: int = 3) -> list[Plan]:
        """Those that leave training unchanged, the best first; where there is none, one that changes it."""
        if not (best := self.plan(lambda knob: knob.safe)):
            return list(filter(None, [self.plan(lambda knob: True)]))
        others = [] if self._spares_host(best, 1) else [self.plan(lambda knob: knob.safe, host_aim=1)]
        costliest = sorted(best.turns, key=lambda turn: -turn.knob.kind.cost)[: count - 1 - len(others)]
        others += [self.plan(partial(safe_but, turn.knob.concept)) for turn in costliest]
        found = {frozenset(map(repr, plan.changes)): plan for plan in (best, *others) if plan}
        return sorted(found.values(), key=self._rank)

    def plan(self, allowed: Callable[[Knob], bool], host_aim: float = HOST_AIM) -> Plan | None:
        plan = self.descend(allowed, host_aim)
        aim = _aim_met(plan.estimate)
        if aim is None or not overflow(self.start.estimate, aim):
            return None
        return self._relax(plan, aim, 1 if self._spares_host(plan, 1) else host_aim)

    def descend(self, allowed: Callable[[Knob], bool], host_aim: float = HOST_AIM) -> Plan:
        """A second round uses the values that the first made valid, such as a smaller budget over more GPUs."""
        plan = self.start
        for _ in range(2):
            before = plan
            for knob in filter(allowed, self._knobs_of(plan.job)):
                if not _score(plan.estimate):
                    return plan
                for values in _directions(knob, plan.estimate):
                    plan = self._scan(plan, knob, values, host_aim)
            if plan is before:
                break
        return plan

    def spare(self) -> list[Plan]:
        """Each alone, as far as the high end leaves room; the greatest gain first."""
        found = []
        for knob in reversed(self._knobs_of(self.start.job)):
            if not knob.kind.faster_when_off:
                continue
            best = None
            for value in knob.roomier:
                plan = self._apply((Turned(knob, value),))
                if not plan or not _leaves_room(plan.estimate):
                    break
                best = plan
            if best and best.estimate.gpu != self.start.estimate.gpu:
                found.append(best)
        return found

    def _knobs_of(self, job: Job) -> list[Knob]:
        if job not in self._knobs:
            self._knobs[job] = knobs(job)
        return self._knobs[job]

    def _scan(self, plan: Plan, knob: Knob, values: Iterable[Any], host_aim: float) -> Plan:
        earlier = next((turn.knob for turn in plan.turns if turn.knob.concept == knob.concept), None)
        others = tuple(turn for turn in plan.turns if turn.knob is not earlier)
        knob = knob._replace(current=earlier.current, values=_merged(earlier, knob)) if earlier else knob
        best = plan
        for value in values:
            if not (tried := self._apply((*others, Turned(knob, value)))):
                continue
            if _score(tried.estimate) < _score(best.estimate) - 0.05 and self._spares_host(tried, host_aim):
                best = tried if self._allowed(tried) else best
            elif best is not plan or _score(tried.estimate) > _score(best.estimate):
                break
        return best

    def _allowed(self, plan: Plan) -> bool:
        key = _key(turn for turn in plan.turns if turn.knob.concept.endswith(CONSTRAINED))
        if key not in self._answers:
            self._answers[key] = self._allows(plan)
        return self._answers[key]

    def _spares_host(self, plan: Plan, aim: float) -> bool:
        return _host_overflow(plan.estimate, aim) <= _host_overflow(self.start.estimate, aim)

    def _rank(self, plan: Plan) -> tuple[float, ...]:
        after = plan.estimate
        return not self._spares_host(plan, 1), -(_aim_met(after) or 0), plan.cost, len(plan.turns), after.gpu_peak.high

    def _relax(self, plan: Plan, aim: float, host_aim: float) -> Plan:
        """A cheap change stays for as long as it keeps the high end nearer to the card."""
        for turn in sorted(plan.turns, key=lambda turn: -turn.knob.kind.cost):
            kept_peak = max(plan.estimate.gpu_peak.high, plan.estimate.gpu_gib or 0)
            ceiling = kept_peak if turn.knob.kind.cost <= CHEAP else inf
            for value in _between(turn):
                milder = () if value == turn.knob.current else (Turned(turn.knob, value),)
                turns = tuple(kept for each in plan.turns for kept in (milder if each is turn else (each,)))
                tried = self._apply(turns)
                if not tried or tried.estimate.gpu_peak.high > ceiling:
                    continue
                if not overflow(tried.estimate, aim) and self._spares_host(tried, host_aim):
                    plan = tried
                    break
        return plan

    def _apply(self, turns: Sequence[Turned]) -> Plan | None:
        """None where a setter refuses, or the values do not go together."""
        key = _key(turns)
        if key not in self._plans:
            self._plans[key] = otherwise(lambda: self._build(turns), None)
        return self._plans[key]

    def _build(self, turns: Sequence[Turned]) -> Plan:
        """Parallel sizes and lengths go first, since other setters convert their values by them."""
        first = [turn for turn in turns if turn.knob.concept.endswith(CONVERTING)]
        job, changes = self.start.job, list[Change]()
        for count, (knob, value) in enumerate(first, 1):
            changes += turned(job, knob.concept, value)
            job = self._resized.setdefault(_key(first[:count]), job.with_changes(changes))
        changes += [each for turn in turns if turn not in first for each in turned(job, turn.knob.concept, turn.value)]
        job = self.start.job.with_changes(changes)
        if _conflicts(job) > self._conflicts:
            raise NotApplicable("these values together")
        return Plan(tuple(turns), tuple(last_by_key(changes)), job, estimate(job))


@lru_cache(maxsize=4)
def search_of(job: Job) -> Search:
    """Playbooks and `fit` ask about the same job, and share what was tried."""
    return Search(job)


def _key(turns: Iterable[Turned]) -> Key:
    return frozenset((knob.concept, value) for knob, value in turns)


def safe_but(concept: str, knob: Knob) -> bool:
    return knob.safe and knob.concept != concept


def _conflicts(job: Job) -> int:
    try:
        unpacked = sum(role.sp > 1 and not role.packed for role in job.trainers)
        uneven = sum(
            role.gpus % role.model_parallel > 0 or role.gpus % (role.ep * role.pp) > 0 for role in job.trainers
        )
        return unpacked + uneven + _refused(job) + len(layout.short_passes(job, job.lengths.total))
    except (Unknown, NotApplicable, ZeroDivisionError):
        return 0


def _refused(job: Job) -> bool:
    """What one framework alone forbids. Playbooks cannot ask for the slow check, so the search knows these."""
    if job.runs("easyr1", ""):
        offloaded = (role for role in job.trainers if role.trains and role.cpu_offload)
        return any(role.mini_batch > role.dp * (role.update.micro_batch or 1) for role in offloaded)
    return job.runs("mindspeed_rl", "") and not mindspeed.reshards(job, job.rollout.tp)


def _score(model: Estimate) -> float:
    return overflow(model, 1) + 4 * overflow(model, AIMS[-1])


def _aim_met(model: Estimate) -> float | None:
    return next((aim for aim in AIMS if not overflow(model, aim)), None)


def _leaves_room(model: Estimate) -> bool:
    return not overflow(model, 1) and model.gpu_peak.high <= SPARE_LIMIT * (model.gpu_gib or 0)


def _directions(knob: Knob, model: Estimate) -> list[tuple[Any, ...]]:
    """An engine may need a larger share, and the host less offloading. A pass that fits is left alone."""
    role, _, name = knob.concept.partition(".")
    if name == "memory_fraction" or (_host_overflow(model) and name in OFFLOADS):
        return [knob.leaner, knob.roomier]
    if "." in name:
        full = (phase for phase in model.gpu if phase.role == role and phase.total.high > (model.gpu_gib or 0))
        if not any((phase.name == "update") == name.startswith("update") for phase in full):
            return []
    return [knob.leaner]


def _merged(earlier: Knob, later: Knob) -> tuple[Any, ...]:
    return (*(value for value in later.leaner[::-1] if value not in earlier.values), *earlier.values)


def _between(turn: Turned) -> Sequence[Any]:
    """From the job's own value towards the one chosen, which is left out."""
    values = turn.knob.values
    if turn.value not in values:
        return [turn.knob.current]
    own, chosen = values.index(turn.knob.current), values.index(turn.value)
    return [values[index] for index in range(own, chosen, 1 if chosen > own else -1)]
