"""Ray's message on killing a worker for host memory: who held the memory, and who was merely killed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from rldoctor.errors import NotApplicable
from rldoctor.evidence.citation import Citation

if TYPE_CHECKING:
    from rldoctor.frameworks.job import Job

FAR_PIDS = 20_000  # a run's start-up takes a few thousand
SMALL_PID_MAX = 65_536  # below it, pids wrap within hours and say nothing of age
TABLE_ROWS = 10
SWARM_ROWS = 4
SMALL_GIB = 4  # less than a GPU worker holds
MATERIAL_SHARE = 0.05  # of the node's RAM

_GIB = r"(\d{1,9}(?:\.\d+)?)GB"
_USAGE = re.compile(rf"was\s+{_GIB}(?:\s+used)?\s+/\s+{_GIB}")
_THRESHOLD = re.compile(r"usage\s+threshold\s+of\s+(0?\.\d+|1)|threshold\s+of\s+\d+B\s+\((\d+(?:\.\d+)?)%")
_VICTIM = re.compile(rf"name=([^,\n]+),(?:[^\n]{{0,300}}?\s)?pid=(\d{{1,10}}),\s+(?:actual )?memory\s+used={_GIB}")
_ROW = re.compile(r"^[ \t]*(\d{1,10})[ \t]+(\d{1,9}\.\d+)[ \t]+(\S.*?)\s*$", re.MULTILINE)
_DRIVER = re.compile(r"ray::(?:main_task|train|PPOTrainer(?:\.fit)?|(?!Workflow)\w*Runner\w*(?:\.run)?)$")
_AGENTS = re.compile(r"ray::\w*(?:AgentLoopWorker|WorkflowRunner)")
_REWARD = re.compile(r"ray::(?:reward_func|\w*Reward(?:Loop|Manager|Compute)\w*)")
_OF_A_JOB = re.compile(r"ray::|VLLM::|sglang::|multiprocessing|verl|areal|openrlhf|trinity|mindspeed|vllm|sglang")
_RAY_ITSELF = re.compile(r"ray::(?:IDLE|DashboardAgent|RuntimeEnvAgent)|/ray/|raylet|gcs_server")
_STARTING = re.compile(r"init_model")
_TRAINING = re.compile(r"generate_sequences|log_prob|update_(?:actor|critic)|save_checkpoint")


class Process(Struct, frozen=True):
    """`gib` is private memory, so rows add up without double counting, to a lower bound."""

    pid: int
    gib: float
    command: str


class Group(Struct, frozen=True):
    processes: tuple[Process, ...]

    @property
    def gib(self) -> float:
        return sum(process.gib for process in self.processes)

    @property
    def pids(self) -> list[int]:
        return [process.pid for process in self.processes]

    @property
    def count(self) -> int:
        return len(self.processes)

    @property
    def title(self) -> str:
        commands = {process.command for process in self.processes}
        return (commands.pop() if len(commands) == 1 else _family(self.processes[0].command))[:80]

    def __str__(self) -> str:
        return f"{self.count} × {self.title}" if self.count > 1 else self.title


class Kill(Struct, frozen=True):
    used_gib: float
    total_gib: float
    threshold: float | None
    victims: tuple[Process, ...]
    rows: tuple[Process, ...]  # the node's ten largest processes, whoever started them

    @property
    def excess_gib(self) -> float:
        """Above the threshold."""
        return max(0.0, self.used_gib - self.total_gib * (self.threshold or 0.95))

    @property
    def unlisted_gib(self) -> float:
        return max(0.0, self.used_gib - sum(row.gib for row in self.rows))

    @property
    def groups(self) -> list[Group]:
        """Processes of one kind together, largest first."""
        families: dict[str, list[Process]] = {}
        for row in self.rows:
            families.setdefault(_family(row.command), []).append(row)
        return sorted((Group(tuple(rows)) for rows in families.values()), key=lambda group: -group.gib)

    @property
    def swarm(self) -> Group | None:
        """Small actors of one class, as an agent's environments are, of which the table shows only the first."""
        if len(self.rows) < TABLE_ROWS:
            return None
        last = next(group for group in self.groups if self.rows[-1] in group.processes)
        is_actor = last.title.startswith("ray::") and not (_DRIVER.match(last.title) or _RAY_ITSELF.search(last.title))
        is_cut_off = last.count >= SWARM_ROWS and self._is_mostly_unlisted and "WorkerDict" not in last.title
        is_many = last.count == TABLE_ROWS or is_cut_off
        return last if is_actor and is_many and last.gib < last.count * SMALL_GIB else None

    @property
    def _is_mostly_unlisted(self) -> bool:
        return self.unlisted_gib > 0.75 * self.used_gib

    @property
    def culprit(self) -> Group | None:
        return self.swarm or (self.groups[0] if self.rows else None)

    @property
    def holder(self) -> Literal["workers", "driver", "agents", "reward", "other", "unlisted"]:
        """`driver` includes its forked loader workers. `other` is a program that is no part of the job."""
        if self.culprit and (_AGENTS.match(self.culprit.title) or self.swarm):
            return "agents"  # they are many, so most of them are unlisted
        if self.culprit is None or self._is_mostly_unlisted:
            return "unlisted"
        if _DRIVER.match(self.culprit.title):
            return "driver"
        if _REWARD.match(self.culprit.title):
            return "reward"
        return "workers" if _OF_A_JOB.search(self.culprit.title) or _RAY_ITSELF.search(self.culprit.title) else "other"

    @property
    def bystanders(self) -> list[Process]:
        """Victims that were not among the large holders."""
        largest = max((row.gib for row in self.rows), default=0.0)
        blamed = self.culprit.pids if self.culprit else []
        return [victim for victim in self.victims if victim.pid not in blamed and victim.gib < largest / 2]


class Leftovers(Struct, frozen=True):
    """Processes of an earlier run."""

    group: Group
    confidence: Literal["high", "medium"]
    reasons: str


def _family(command: str) -> str:
    return command.partition(".")[0] if command.startswith("ray::") else re.sub(r"(?<=[A-Z_])\d+\b", "", command)


def parse(text: str) -> Kill | None:
    """Either format of the message, with tabs or spaces; None if the text holds neither."""
    usage = _USAGE.search(text)
    if not usage or not float(usage[2]):
        return None
    limit = _THRESHOLD.search(text)
    threshold = limit and (float(limit[1]) if limit[1] else float(limit[2]) / 100)
    victims = {int(pid): Process(int(pid), float(gib), _victim_name(name)) for name, pid, gib in _VICTIM.findall(text)}
    table = _ROW.findall(text.partition("MEM(GB)")[2])[:TABLE_ROWS]
    rows = tuple(Process(int(pid), float(gib), command) for pid, gib, command in table)
    return Kill(float(usage[1]), float(usage[2]), threshold, tuple(victims.values()), rows)


def _victim_name(name: str) -> str:
    """An actor is named after its creation task, whatever it was doing."""
    return name.rpartition(":")[2].removesuffix(".__init__")


def _logged(job: Job) -> list[tuple[Kill, Sequence[Citation]]]:
    kills = [(parse(failure.message), failure) for failure in job.log.failures]
    return [
        (kill, [Citation(line.text, line.file, line.number) for line in failure.lines])
        for kill, failure in sorted(kills, key=lambda pair: not (pair[0] and pair[0].rows))
        if kill
    ]


def shown(job: Job) -> bool:
    """Whether the log has the message with its figures, and not only the raylet's count of kills."""
    return bool(_logged(job))


def kill(job: Job) -> Kill:
    if not shown(job):
        raise NotApplicable("Ray's message on a memory kill")
    return _logged(job)[0][0]


def cite_rows(job: Job, pids: Iterable[int]) -> list[Citation]:
    """The table's lines for these processes."""
    wanted = {str(pid) for pid in pids}
    lines = [line for _, lines in _logged(job)[:1] for line in lines]
    rows = [line for line in lines if (row := _ROW.match(line.text)) and row[1] in wanted]
    return [Citation(" ".join(line.text.split()), line.file, line.line) for line in rows]


def accounting(kill: Kill) -> str:
    """Where the memory was, in one line."""
    parts = [f"{group.gib:.1f} in {group}" for group in kill.groups[:3] if group.gib >= 0.01 * kill.used_gib]
    parts += [f"{kill.unlisted_gib:.1f} in shared memory and unlisted processes"] if kill.rows else []
    return f"{kill.used_gib:.1f} of {kill.total_gib:.1f} GiB in use" + (": " + ", ".join(parts) if parts else "")


def victim_note(kill: Kill) -> str:
    if not kill.bystanders:
        return ""
    victim = kill.bystanders[0]
    return (
        f"The killed {victim.command} (pid {victim.pid}, {victim.gib:.2f} GiB) was a bystander: "
        "Ray picks by age and retries, not by size."
    )


def leftovers(job: Job) -> Leftovers | None:
    own = {line.pid for line in job.log.context if line.pid}
    return leftovers_in(kill(job), own, bool(job.log.step_reached)) if shown(job) else None


def leftovers_in(kill: Kill, own_pids: Iterable[int] = (), stepped: bool = False) -> Leftovers | None:
    """A live run forks loader workers too, under its driver's title. Only timing or pids tell them apart."""
    own = {*own_pids, *(victim.pid for victim in kill.victims)}
    loading = [row.pid for row in kill.rows if _STARTING.search(row.command)]
    drivers = [row for row in kill.rows if _DRIVER.match(row.command) and row.pid not in own]
    if loading and not stepped:
        found = _beside_a_start(kill, drivers, [*loading, *(victim.pid for victim in kill.victims)], own)
    else:
        found = _before_a_run(kill, drivers)
    material = found and found.group.gib >= max(kill.excess_gib, MATERIAL_SHARE * kill.total_gib)
    return found if material else None


def _beside_a_start(kill: Kill, drivers: list[Process], run: list[int], own: set[int]) -> Leftovers | None:
    trained = [row for row in kill.rows if row.pid not in own and _TRAINING.search(row.command)]
    suspects = [*(drivers if len(drivers) > 1 else ()), *trained]
    far = [row for row in suspects if min(abs(row.pid - pid) for pid in run) > FAR_PIDS]
    early = "This run was still loading its models, before it forks loader workers or trains"
    if len(far) > 1:
        distance = min(abs(row.pid - pid) for row in far for pid in run)
        reasons = f"{early}, and their pids lie {distance:,} from its own, which span {max(run) - min(run):,}."
        return Leftovers(Group(tuple(far)), "high", reasons)
    older = [row for row in suspects if row.pid < min(run)]
    return Leftovers(Group(tuple(older)), "medium", f"{early}, and their pids are lower.") if len(older) > 2 else None


def _before_a_run(kill: Kill, drivers: list[Process]) -> Leftovers | None:
    run = [row.pid for row in kill.rows if row.command.startswith("ray::") and "Worker" in row.command]
    run += [victim.pid for victim in kill.victims if _DRIVER.match(f"ray::{victim.command}")]
    older = [row for row in drivers if run and SMALL_PID_MAX < row.pid < min(run) - FAR_PIDS]
    if len(older) < 3:
        return None
    distance = min(run) - max(row.pid for row in older)
    reasons = f"A run's own loader workers start after its GPU workers, and these pids are {distance:,} lower."
    return Leftovers(Group(tuple(older)), "medium", reasons)
