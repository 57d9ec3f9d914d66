"""The app: it polls off the UI thread, and hands each reading to the tab in view."""

from __future__ import annotations

import gc
import threading
from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar

from textual.app import App, ComposeResult, SystemCommand
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.notifications import SeverityLevel
from textual.screen import Screen
from textual.widgets import Input, Static, TabbedContent, TabPane

from rldoctor.edits.history import apply_edits, undo
from rldoctor.engine.report import Finding, Fix, Report
from rldoctor.errors import InputError
from rldoctor.evidence.files import Files
from rldoctor.evidence.redact import redact
from rldoctor.report import lines
from rldoctor.tui import feed as feeds
from rldoctor.tui.dialogs import FixDialog, Help, Question
from rldoctor.tui.feed import Feed, Reading
from rldoctor.tui.footer import KeyRow
from rldoctor.tui.paint import Palette
from rldoctor.tui.panes.base import Pane
from rldoctor.tui.panes.cluster import ClusterPane
from rldoctor.tui.panes.config import ConfigPane
from rldoctor.tui.panes.findings import FindingsPane
from rldoctor.tui.panes.fit import FitPane
from rldoctor.tui.panes.log import LogPane
from rldoctor.tui.panes.metrics import MetricsPane
from rldoctor.tui.panes.timelines import TimelinesPane

PANES: tuple[type[Pane], ...] = (FindingsPane, ClusterPane, TimelinesPane, ConfigPane, FitPane, MetricsPane, LogPane)


class Polled(Message):
    def __init__(self, feed: Feed, result: Reading | Exception) -> None:
        super().__init__()
        self.feed, self.result = feed, result


class Doctor(App[None]):
    TITLE = "rldoctor"
    CSS_PATH = "app.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "fix", "Fix"),
        Binding("u", "undo", "Undo"),
        Binding("l", "evidence", "In log"),
        Binding("slash", "search", "Search"),
        Binding("j", "next_job", "Next job"),
        Binding("r", "poll", "Refresh", show=False),
        Binding("s", "stacks", "Stacks", show=False),
        Binding("t", "toggle_dark", "Light or dark", show=False),
        Binding("question_mark", "help", "Help"),
        Binding("q", "quit", "Quit"),
        Binding("ctrl+c", "quit", show=False, priority=True),
        *(Binding(str(number), f"tab('{pane.TITLE}')", show=False) for number, pane in enumerate(PANES, 1)),
    ]

    def __init__(self, *sources: Feed) -> None:
        super().__init__()
        self.feeds, self._sources = list(sources), sources
        self.reading: Reading | None = None
        self.problem: str | None = None
        self.polling = False
        self.animation_level = "none"  # each frame of a sliding underline delays the next key
        self._queued: list[Callable[[], None] | None] = []

    def compose(self) -> ComposeResult:
        yield Static(id="status")
        with TabbedContent():
            for number, pane in enumerate(PANES, 1):
                yield TabPane(f"{number} {pane.TITLE}", pane(), id=pane.TITLE)
        yield KeyRow(compact=True)

    def on_mount(self) -> None:
        self._main = self.screen
        self._tabs, self._findings = self.query_one(TabbedContent), self.query_one(FindingsPane)
        for pane in PANES[1:]:
            self._tabs.hide_tab(pane.TITLE)
        self._findings.take_focus()
        self.theme_changed_signal.subscribe(self, lambda theme: self._draw())
        self._draw()
        self.action_poll()

    def action_poll(self, first: Callable[[], None] | None = None) -> None:
        """A daemon thread, so that a source that hangs cannot hold up quitting."""
        if self.polling:
            self._queued.append(first)
            return
        self.polling = True
        threading.Thread(target=self._poll, args=(self.feeds[0], first), daemon=True).start()

    def _poll(self, feed: Feed, first: Callable[[], None] | None) -> None:
        try:
            if first:
                first()
            result: Reading | Exception = feeds.read(feed)
        except Exception as error:  # shown above the last good reading
            result = error
        self.post_message(Polled(feed, result))

    def on_polled(self, message: Polled) -> None:
        self.polling = False
        if message.feed is self.feeds[0]:
            self._take(message.result)
        if self._queued:
            first, self._queued = next(filter(None, self._queued), None), []
            self.action_poll(first)
        elif interval := self.feeds[0].interval:
            self.set_timer(interval, partial(self._poll_if_still, self.reading))

    def _poll_if_still(self, reading: Reading | None) -> None:
        if reading is self.reading and not self.polling:
            self.action_poll()

    def _take(self, result: Reading | Exception) -> None:
        if isinstance(result, Exception):
            self.problem = redact(str(result) if isinstance(result, InputError) else f"internal error: {result!r}")
        else:
            if self.reading:
                self._announce(self.reading.diagnosis.report, result.diagnosis.report)
            self.reading, self.problem = result, None
            for pane in PANES:
                self._main.query_one(pane).reading = None  # or each hidden tab would keep an old one in memory
                (self._tabs.show_tab if pane.has_content(result) else self._tabs.hide_tab)(pane.TITLE)
        self._draw()
        self.refresh_bindings()

    def _announce(self, before: Report, after: Report) -> None:
        old, new = ({each.playbook: each for each in reversed(report.findings)} for report in (before, after))
        for name, finding in new.items():
            if name not in old and finding.severity != "note":
                self._say(f"New: {finding.title}", finding.severity)
        unchecked = {item.playbook for item in after.unchecked}
        for name, finding in old.items():
            if name not in new and finding.severity != "note":
                self._say(f"{'Can no longer be checked' if name in unchecked else 'Cleared'}: {finding.title}")

    def _say(self, message: str, severity: SeverityLevel = "information") -> None:
        self.notify(lines.printable(message), severity=severity, markup=False)

    def _pane(self) -> Pane:
        return self._main.query_one(f"#{self._tabs.active or FindingsPane.TITLE}").query_one(Pane)

    def _draw(self) -> None:
        parts = [(" rldoctor ", "bold reverse blue"), (" ", "plain")]
        if self.reading:
            report = self.reading.diagnosis.report
            if len(self.feeds) > 1:
                parts.append((f"job {self._sources.index(self.feeds[0]) + 1} of {len(self.feeds)} (j: next)  ", "bold"))
            worst = report.findings[0].severity if report.findings else "good"
            parts += [(lines.tally(report).rpartition(",")[0], worst), (f"  {lines.headline(report)}", "plain")]
            broken = [source for source in report.sources if not source.ok]
            parts += [(f"\n ▲ {'; '.join(map(lines.source_text, broken))}", "yellow")] if broken else []
        self._draw_pane()
        if self.problem:
            parts.append((f"\n ✖ {self.problem}{' (what is shown is old)' if self.reading else ''}", "error"))
        self._main.query_one("#status").set_class(self.reading is None, "-whole")
        self._main.query_one("#status", Static).update(Palette(self.current_theme.dark).text(*parts))

    def _draw_pane(self) -> None:
        if self.reading and self._pane().has_content(self.reading):
            self._pane().show(self.reading)

    def on_tabbed_content_tab_activated(self) -> None:
        self._draw_pane()
        if not self._pane().has_focus_within:
            self._pane().take_focus()
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        case = self.reading.diagnosis.case if self.reading else None
        available = {
            "fix": bool(case) and self._pane() is self._findings,
            "undo": bool(self._undo_path()),
            "evidence": bool(case and case.log) and self._pane() is self._findings,
            "search": bool(self.reading and self.reading.settings),
            "next_job": len(self.feeds) > 1,
            "stacks": self.feeds[0].stacks is not None,
        }
        return available.get(action, True)

    def action_tab(self, title: str) -> None:
        if self.reading and next(pane for pane in PANES if title == pane.TITLE).has_content(self.reading):
            self.set_focus(None)
            self._tabs.active = title
            self._pane().take_focus()

    def action_search(self) -> None:
        self.action_tab(ConfigPane.TITLE)
        self._main.query_one(Input).focus()

    def action_evidence(self) -> None:
        self.action_tab(LogPane.TITLE)
        self._draw_pane()
        self._main.query_one(LogPane).show_evidence(self._findings.selected)

    def action_next_job(self) -> None:
        self.feeds.append(self.feeds.pop(0))
        self.reading, self._findings.fixed = None, set()
        self.action_poll()

    def action_stacks(self) -> None:
        self._say("Taking stack dumps…")
        self.action_poll(self.feeds[0].stacks)

    def action_help(self) -> None:
        self.push_screen(Help())

    def action_fix(self) -> None:
        if finding := self._findings.selected:
            self.guide(finding)

    def on_fit_pane_proposed(self, message: FitPane.Proposed) -> None:
        self.guide(message.finding)

    def guide(self, finding: Finding) -> None:
        if self.reading and finding.fixes:
            self.push_screen(FixDialog(finding), partial(self._chosen, finding, self.reading.diagnosis.files))
        else:
            self._say("There is no fix to apply for this finding.")

    def _chosen(self, finding: Finding, files: Files, fix: Fix | None) -> None:
        if fix is None:
            return

        def go_on(agreed: bool | None) -> None:
            if agreed:
                self._apply(finding, files, fix)

        if fix.end_processes:
            pids = ", ".join(str(process.pid) for process in fix.end_processes)
            self.push_screen(
                Question(f"End {len(fix.end_processes)} processes ({pids})? This cannot be undone."), go_on
            )
        elif fix.held:
            waits = "This edit is harmful until its steps are done. Are they done?"
            self.push_screen(Question(waits if fix.steps else f"{fix.tradeoff} Apply it?".strip()), go_on)
        else:
            go_on(True)

    def _apply(self, finding: Finding, files: Files, fix: Fix) -> None:
        if fix.end_processes:
            self.action_poll(partial(self._end_processes, fix))
            return
        try:
            apply_edits(self._undo_path() or next(iter(fix.texts)), files, fix.texts)
        except InputError as error:
            self._say(str(error), "error")
        else:
            self._findings.fixed.add(finding.playbook)
            self._say(f"Edited {', '.join(fix.texts)}. Press u to undo.")
        self.action_poll()

    def _end_processes(self, fix: Fix) -> None:
        from rldoctor.edits.processes import end_processes

        self._say("\n".join(end_processes(fix.end_processes)))

    def _undo_path(self) -> str | None:
        if not self.reading or self.reading.diagnosis.files.closed:
            return None
        job = self.reading.diagnosis.job
        return (job.case.launch and job.case.launch.script) or job.given.config_file

    def action_undo(self) -> None:
        try:
            self._say(f"Restored {', '.join(undo(self._undo_path() or ''))}.")
        except InputError as error:
            self._say(str(error), "warning")
        else:
            self._findings.fixed.clear()
            self.action_poll()

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        if self.reading:
            for index, finding in enumerate(self.reading.diagnosis.report.findings):
                yield SystemCommand(f"Finding: {finding.playbook}", finding.severity, partial(self._go_to, index))
            for pane in PANES:
                if pane.has_content(self.reading):
                    yield SystemCommand(f"Go to {pane.TITLE}", "Open this tab", partial(self.action_tab, pane.TITLE))
        for binding in self.BINDINGS:
            if isinstance(binding, Binding) and binding.description and self.check_action(binding.action, ()):
                run_it = partial(self.run_action, binding.action)
                yield SystemCommand(binding.description, f"Key: {self.get_key_display(binding)}", run_it)
        yield from (
            command for command in super().get_system_commands(screen) if command.title in ("Theme", "Screenshot")
        )

    def _go_to(self, index: int) -> None:
        self.action_tab(FindingsPane.TITLE)
        self._findings.select(index)


def run(*sources: Feed) -> int:
    """Opens the app, and gives the exit status of the last report."""
    gc.freeze()  # so that collections, which hold up drawing, pass over the imported modules
    app = Doctor(*sources)
    app.run()
    return app.reading.diagnosis.report.status if app.reading and not app.return_code else 2
