"""A real two-node Ray cluster with logical GPUs. It connects to this machine alone, and leaves nothing behind."""

from __future__ import annotations

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from rldoctor.demo import nodes
from rldoctor.errors import InputError


class LocalCluster:
    def __init__(self, python: str = sys.executable, **head_options: Any) -> None:
        self.python, self._head_options = python, head_options
        self.token = secrets.token_hex(32)
        self.gcs, self.dashboard, self.node_ids = "", "", list[str]()
        self._process: subprocess.Popen[str] | None = None

    def __enter__(self) -> LocalCluster:
        try:
            return self._try_start()
        except InputError:  # a start fails now and then, and the ports that it was given may have been taken since
            return self._try_start()

    def _try_start(self) -> LocalCluster:
        is_short = len(tempfile.gettempdir()) < 12  # a socket's path holds 107 bytes
        self.folder = Path(tempfile.mkdtemp(prefix="rld", dir=None if is_short else "/tmp"))
        try:
            self._start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if process := self._process:
            with suppress(OSError, subprocess.TimeoutExpired):
                process.communicate(timeout=10)
            nodes.sweep(process.pid)
            process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    @property
    def env(self) -> dict[str, str]:
        """By default Ray reports its usage, asks cloud metadata services and probes an outward route."""
        return {
            "HOME": str(self.folder),
            "RAY_TMPDIR": str(self.folder),
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_USAGE_STATS_REPORT_URL": "off",  # it would still post that it is disabled
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # nodes take the loopback address
            "RAY_AUTH_TOKEN": self.token,
            "RAY_DASHBOARD_STARTUP_TIMEOUT_S": "150",
            "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",
            "RAY_enable_worker_prestart": "0",
            "RAY_prestart_worker_first_driver": "0",
        }

    def owns(self, pid: int) -> bool:
        return self._process is not None and nodes.is_member(pid, self._process.pid)

    def start(self, argv: Sequence[str], cwd: Path, log: Path, env: Mapping[str, str] | None = None) -> int:
        """Starts a program that finds the cluster by RAY_ADDRESS and ends with it, and gives its pid."""
        assert self._process and self._process.stdin
        request = {"argv": list(argv), "cwd": str(cwd), "log": str(log), "env": dict(env or {})}
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return int(self._answer())

    def _start(self) -> None:
        (self.folder / "ray").mkdir()
        (self.folder / "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")  # no metadata look-up
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("RAY_", "CUDA_VISIBLE"))}
        inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # without cached bytecode, Ray misses its own deadlines
        inherited.setdefault("PYTHONUSERBASE", os.path.expanduser("~/.local"))  # as HOME changes
        with (self.folder / "nodes.log").open("w") as log:
            self._process = subprocess.Popen(
                [self.python, nodes.__file__, str(self.folder), json.dumps(self._head_options)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=self.folder,
                env=inherited | self.env,
                text=True,
                start_new_session=True,
            )
        started = self._answer()
        self.gcs, self.dashboard, self.node_ids = started["gcs"], started["dashboard"] or "", started["nodes"]

    def _answer(self) -> Any:
        assert self._process and self._process.stdout
        if line := self._process.stdout.readline():
            return json.loads(line)
        raise InputError(f"Ray did not start: {last_line(self.folder / 'nodes.log')}")


def last_line(log: Path) -> str:
    return log.read_text(errors="replace").strip().rpartition("\n")[2][:300]
