"""verl's Hydra configs, with what the dataclasses that its sections are built into add to them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import structs

from rldoctor.errors import InputError
from rldoctor.evidence.config import hydra
from rldoctor.evidence.config.entry import Entry, ancestors
from rldoctor.evidence.files import Files
from rldoctor.frameworks.schema.dataclass_reader import Tables, read_dataclass
from rldoctor.frameworks.schema.python_source import PythonSource
from rldoctor.frameworks.schema.types import COMPUTED, ITEM, REQUIRED, Schema
from rldoctor.frameworks.verl.trees import ACTOR, ENGINES, ROLLOUT, TRAINERS, Tree

CONFIG = os.path.join("verl", "trainer", "config")
CONFIG_FOLDERS = (CONFIG, "verl/experimental/*/config", "recipe/*/config", "recipe/*/src/config")
BUILT = ("actor_rollout_ref.", "critic.", "distillation.")  # other sections name a class and are read as they are
SET_BY_VERL = re.compile(r"(^|\.)(_target_|engine|model_config|global_batch_info|loss_settings)(\.|$)")
FREE_FORM = re.compile(r".*?\.(?:\w*_kwargs|override_\w*config|ray_init|teacher_models)(?=\.|$)")
COUNT = re.compile(r"(_size|_length|_len|_per_gpu|_per_node|nnodes|\.n|_epochs|_tokens|_seqs|_workers|_rank)$")
OPTIONAL_READ = r"""\b(?:data_)?config((?:\.\w+)*\.get\(\s*['"]\w+)"""
READERS = {  # files that read keys with `.get`, and the sections that `config` may be in them
    "verl/trainer/main_ppo*.py": ("", "data"),
    "verl/trainer/ppo/**/*.py": ("",),
    "verl/utils/dataset/rl_dataset.py": ("data",),
    "verl/workers/*_workers.py": ("actor_rollout_ref", "critic", "reward_model"),
    "verl/workers/actor/*.py": (ACTOR,),
    "verl/workers/rollout/*/*.py": (ROLLOUT,),
    "verl/experimental/*_loop/**/*.py": ("",),
}
REGISTRIES = {  # key -> the files that register its values, and how
    "algorithm.adv_estimator": (
        "verl/trainer/ppo/*.py",
        r"""^    [A-Z]\w* = ['"](\w+)['"]|(?:register_adv_est\(|adv_estimator == )['"](\w+)['"]""",
    ),
    f"{ACTOR}.policy_loss.loss_mode": (
        "verl/trainer/ppo/*.py",
        r"""^@register_policy_loss\(['"](\w+)['"]|\bloss_mode [=!]= ['"](\w+)['"]""",
    ),
    f"{ROLLOUT}.name": ("verl/workers/rollout/base.py", r'^    \("(\w+)", "a?sync"\)'),
    f"{ROLLOUT}.checkpoint_engine.backend": ("verl/checkpoint_engine/*.py", r'EngineRegistry\.register\("(\w+)"'),
    "reward.reward_manager.name": (
        "verl/experimental/reward_loop/reward_manager/*.py",
        r'^@register(?:_manager)?\("(\w+)"',
    ),
}


def read(folder: str, files: Files) -> list[Schema]:
    """Every tree that the release has."""
    release = Release(folder, files)
    trees = [Tree(trainer, engine) for trainer in TRAINERS for engine in ("", *ENGINES[: 2 if trainer else None])]
    schemas = [schema for tree in trees if (schema := release.read_tree(tree))]
    if not schemas:
        raise InputError(f"has no {CONFIG}/ppo_trainer.yaml, so it is not a release of verl", folder)
    return schemas


class Release:
    def __init__(self, folder: str, files: Files) -> None:
        self.folder, self.files, self.source = folder, files, PythonSource(folder, files)
        self._classes: dict[tuple[str, str], Tables] = {}
        self._registered = {key: self._matches(*registry) for key, registry in REGISTRIES.items()}
        self._registered["trainer.logger"] = self._loggers()
        self._optional = {
            (section + re.sub(r"""get\(\s*['"]""", "", read)).lstrip(".")
            for pattern, sections in READERS.items()
            for read in self._matches(pattern, OPTIONAL_READ)
            for section in sections
        }

    def read_tree(self, tree: Tree) -> Schema | None:
        path = self._config(tree.config_name)
        selects_engine = tree.engine and not (path and tree.engine == "megatron")
        path = path or self._config(Tree(tree.trainer).config_name)
        if path is None or (selects_engine and tree.engine not in self._engines()):
            return None
        overrides = [f"model_engine={tree.engine}"] if selects_engine else []
        return self.schema(self.compose(path, overrides), tree.variant)

    def compose(self, path: str, overrides: list[str]) -> tuple[Entry, ...]:
        folders = [os.path.dirname(path), os.path.join(self.folder, CONFIG)]
        composition = hydra.compose(path, self.files, overrides, folders=folders)
        # Forks whose .gitignore lists `data` lose that group, and every key of it would seem unknown.
        if composition.missing and path == os.path.join(self.folder, CONFIG, "ppo_trainer.yaml"):
            raise InputError(f"names {composition.missing[0]}.yaml in its defaults, which is not there", path)
        return composition.entries

    def schema(self, entries: Iterable[Entry], variant: str) -> Schema:
        declared = {entry.key: entry.value for entry in entries}
        tables = Tables(defaults=dict(declared))
        tables.types = {key: kind for key, value in declared.items() if (kind := type_of(key, value))}
        tables.open_sections = {key for key, value in declared.items() if value == {}}
        tables.open_sections |= {match[0] for key in declared if (match := FREE_FORM.match(key))}
        tables.open_sections -= {f"{ROLLOUT}.val_kwargs"}
        tables.documented_choices = {key: names for key, names in self._registered.items() if names and key in declared}
        if "model_engine" in declared:
            tables.choices["model_engine"] = self._engines()
        closed = {
            section for section, target in _targets(declared) if self._add_class(tables, section, target, declared)
        }
        sections = {parent for key in declared for parent in ancestors(key)}
        lenient = sections - closed
        optional = {key for key in self._optional - sections if key.rpartition(".")[0] in lenient}
        tables.open_sections |= optional - declared.keys()
        version = self.files.find(os.path.join(self.folder, "verl", "version", "version"))
        return structs.replace(
            tables.schema("verl", version.text.strip() if version else ""),
            variant=variant,
            undeclared=frozenset((tables.defaults.keys() | optional) - declared.keys()),
            closed_sections=frozenset(closed),
        )

    def _add_class(self, tables: Tables, section: str, target: str, declared: dict[str, Any]) -> bool:
        """Adds the fields of the class that a section is built into. False where the release does not build it."""
        if f"{ROLLOUT}._target_" not in declared or not self.source.find(target):  # 0.5 names classes and builds none
            return False
        if (section, target) not in self._classes:
            self._classes[section, target] = read_dataclass(self.source, target, f"{section}.")
        fields = self._classes[section, target]
        sections = {parent for key in declared if key.startswith(section) for parent in ancestors(key)}
        for key, default in fields.defaults.items():
            owner = next(parent for parent in ancestors(key) if f"{parent}._target_" in declared)
            below_a_value = any(parent in declared for parent in ancestors(key))
            if owner != section or below_a_value or SET_BY_VERL.search(key[len(section) :]) or ITEM in key.split("."):
                continue
            if key in fields.open_sections and f"{key}._target_" not in declared:
                tables.open_sections.add(key)
            if key in sections:
                continue
            tables.defaults.setdefault(key, None if default in (REQUIRED, COMPUTED) else default)
            if kind := _annotated(fields.types.get(key, ""), tables.defaults[key]):
                tables.types[key] = kind
            if key in fields.choices and key.rpartition(".")[0] == section:
                tables.choices[key] = fields.choices[key]
        return True

    def _config(self, name: str) -> str | None:
        found = (path for place in CONFIG_FOLDERS for path in self._paths(os.path.join(place, f"{name}.yaml")))
        return next(found, None)

    def _engines(self) -> tuple[str, ...]:
        paths = self._paths(os.path.join(CONFIG, "model_engine", "*.yaml"))
        return tuple(os.path.basename(path).removesuffix(".yaml") for path in paths)

    def _paths(self, pattern: str) -> list[str]:
        return self.files.glob(self.folder, pattern)

    def _matches(self, pattern: str, expression: str) -> tuple[str, ...]:
        texts = (self.files.read(path).text for path in self._paths(pattern))
        matches = (match for text in texts for match in re.finditer(expression, text, re.MULTILINE))
        return tuple(dict.fromkeys(name for match in matches for name in match.groups() if name))

    def _loggers(self) -> tuple[str, ...]:
        listed = self._matches("verl/utils/tracking.py", r"supported_backend = \[([^\]]*)\]")
        return (*re.findall(r"\w+", listed[0]), "tracking") if listed else ()


def _targets(declared: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for key, target in declared.items():
        if key.endswith("._target_") and key.startswith(BUILT):
            yield key.removesuffix("._target_"), str(target)


def type_of(key: str, default: Any) -> str:
    """Hydra checks no types. These are the ones that verl's arithmetic and conditions need."""
    if isinstance(default, bool):
        return "bool"
    if isinstance(default, int | float):
        return "int" if isinstance(default, int) and COUNT.search(key) else "float"
    return "int | None" if default is None and COUNT.search(key) else ""


def _annotated(annotation: str, default: Any) -> str:
    kind = annotation.removesuffix(" | None")
    if kind not in ("int", "float", "bool") and not kind.startswith("list"):
        return ""
    return f"{kind} | None" if default is None else annotation
