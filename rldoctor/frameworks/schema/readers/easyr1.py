"""EasyR1's dataclasses. Its package is named `verl`."""

from __future__ import annotations

import ast

from rldoctor.evidence.files import Files
from rldoctor.frameworks.schema.dataclass_reader import read_dataclass
from rldoctor.frameworks.schema.python_source import PythonSource, assignments
from rldoctor.frameworks.schema.types import Schema

ESTIMATORS = "verl.trainer.ray_trainer.AdvantageEstimator"
LOGGERS = "verl.utils.logger.logger.LOGGERS"


def read(folder: str, files: Files) -> list[Schema]:
    source = PythonSource(folder, files)
    tables = read_dataclass(source, "verl.trainer.config.PPOConfig")
    for key, registry in (("algorithm.adv_estimator", ESTIMATORS), ("trainer.logger", LOGGERS)):
        if names := _registered(source, registry):
            tables.documented_choices[key] = names
    return [tables.schema("easyr1", source.version("verl"))]


def _registered(source: PythonSource, registry: str) -> tuple[str, ...]:
    """An enum's values or a table's keys, to which forks and later builds add."""
    found = source.find(registry)
    match found.node if found else None:
        case ast.ClassDef(body=body):
            nodes: list[ast.expr | None] = [value for _, value in assignments(body)]
        case ast.Dict(keys=keys):
            nodes = keys
        case _:
            nodes = []
    return tuple(str(node.value) for node in nodes if isinstance(node, ast.Constant))
