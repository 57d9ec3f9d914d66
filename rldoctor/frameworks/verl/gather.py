"""From a verl command or YAML file to its settings, and the tree of defaults that they lie over."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec import structs

from rldoctor.errors import InputError
from rldoctor.evidence.config import hydra
from rldoctor.evidence.config.entry import Entry, Origin
from rldoctor.evidence.config.overrides import read_override
from rldoctor.evidence.files import Document, Files
from rldoctor.evidence.launch import Launch, Word
from rldoctor.frameworks.base import Given, locate
from rldoctor.frameworks.verl.trees import ACTOR, Tree, engine_named, tree_of_keys

OTHER_JOBS = {
    r"(?<![a-z])sft|rm_trainer": "a supervised fine-tuning job",
    r"main_generation": "a generation job",
    r"main_eval": "an evaluation job",
    r"draft_train": "an offline drafter training job",
}
MAX_PATH_PARTS = 32
UNSEEN_ENTRY = "The entry's own config is not here, so its defaults are taken to be verl's."
_MAIN = re.compile(r"^\s*@hydra\.main\(([^@]{0,500}?)\)\s*^\s*def ", re.MULTILINE)


class Stock(NamedTuple):
    """The entry points and configs whose defaults the schemas hold."""

    entries: Mapping[str, str]  # pattern of a module -> the config that it names
    configs: Mapping[str, Tree]


class _Primary(NamedTuple):
    name: str
    folders: tuple[str, ...] = ()
    seen: bool = True  # false where neither the entry's source nor a schema says what its config holds


def module_of(launch: Launch) -> str:
    """`verl.trainer.main_ppo`, also where it is started by its path."""
    return launch.entry.removesuffix(".py").replace("/", ".").lstrip(".")


def other_kind(launch: Launch) -> str | None:
    name = module_of(launch).rpartition(".")[2]
    return next((kind for pattern, kind in OTHER_JOBS.items() if re.search(pattern, name)), None)


def stock_config(launch: Launch, stock: Stock) -> str | None:
    module = module_of(launch)
    return next((name for pattern, name in stock.entries.items() if re.search(rf"(^|\.){pattern}$", module)), None)


def from_launch(launch: Launch, arguments: list[Entry], files: Files, stock: Stock, source: str | None) -> Given:
    flags = hydra.config_flags(launch)
    primary = _primary(launch, flags, files, stock, source)
    tree = stock.configs.get(primary.name)
    path = hydra.find_config(primary.name, primary.folders, files)
    if path and not (tree and _is_shipped(path)):
        given = _composed(path, [word.text for word in launch.words], primary.folders, arguments, files, stock)
        return given if flags.name or flags.path else _as_defaults(given)
    settings = _settings(arguments)
    if foreign := next((entry for entry in arguments if _picks_foreign_actor(entry)), None):
        needs = f"the actor config {foreign.value}, which is not one of verl's"
        return Given(
            (*settings, Entry(f"{ACTOR}.strategy", None, foreign.origin, "force", needs)), notes=(UNSEEN_ENTRY,)
        )
    if tree and primary.seen:
        return Given(settings, _chosen(tree, arguments).variant)
    guessed = tree_of_keys(settings)
    tree = _chosen(guessed._replace(engine=engine_named(primary.name) or guessed.engine), arguments)
    if flags.name and primary.name not in stock.configs:
        needs = flags.name.unknown or f"the config {primary.name}.yaml, which is not here: review it from the checkout"
        return Given(settings, tree.variant, incomplete=needs)
    return Given(settings, tree.variant, notes=(UNSEEN_ENTRY,))


def from_file(path: str, arguments: list[Entry], files: Files, stock: Stock) -> Given:
    folder, name = os.path.split(os.path.abspath(path))
    if os.path.basename(folder) == ".hydra" and name in ("config.yaml", "overrides.yaml"):
        return _from_record(path, files, stock)
    return _composed(path, [], (), arguments, files, stock)


def _primary(launch: Launch, flags: hydra.ConfigFlags, files: Files, stock: Stock, source: str | None) -> _Primary:
    name, config_path, seen = stock_config(launch, stock), "config", True
    if name and not (flags.name or flags.path):
        return _Primary(name)
    entry = _entry_file(launch, files, source)
    if name is None:
        main = _MAIN.search(entry.text) if entry else None
        name, config_path = _argument(main, "config_name", 1), _argument(main, "config_path", 0) or config_path
        seen = name is not None
    config_path = flags.path.text if flags.path else config_path
    folders = [os.path.join(os.path.dirname(entry.path), config_path)] if entry else []
    name = flags.name.text.removesuffix(".yaml") if flags.name else name or "ppo_trainer"
    for word in filter(None, (flags.path, flags.dir)):
        folders += filter(None, [_folder_holding(name, word, launch, files)])
    found = tuple(os.path.normpath(folder) for folder in folders)
    return _Primary(name, found, seen)


def _folder_holding(name: str, folder: Word, launch: Launch, files: Files) -> str | None:
    """Scripts build this path from where they are run, which may not be where they are reviewed: try its ends too."""
    parts = folder.text.split("/")
    ends = ("/".join([*parts[start:], f"{name}.yaml"]) for start in range(min(len(parts), MAX_PATH_PARTS)))
    path = next(filter(None, (locate(Word(end), launch, files) for end in ends)), None)
    return path and (path.removesuffix(f"{name}.yaml") or os.curdir)


def _entry_file(launch: Launch, files: Files, source: str | None) -> Document | None:
    relative = launch.entry if launch.entry.endswith(".py") else launch.entry.replace(".", os.sep) + ".py"
    places = [locate(Word(relative), launch, files), source and os.path.join(source, relative)]
    return next(filter(None, (files.find(place) for place in places if place)), None)


def _argument(main: re.Match[str] | None, name: str, position: int) -> str | None:
    if main is None:
        return None
    if named := re.search(rf"""{name}\s*=\s*['"]([^'"]*)['"]""", main[1]):
        return named[1]
    positional = re.findall(r"""(?:^|,)\s*['"]([^'"]*)['"]""", main[1])
    return positional[position] if position < len(positional) else None


def _is_shipped(path: str) -> bool:
    """Whether a file with a stock config's name is the framework's own, and so is what the schema was read from."""
    folder = os.path.dirname(os.path.abspath(path)).replace(os.sep, "/")
    return bool(re.search(r"/(verl/trainer|verl/experimental/\w+|verl_speco|recipe/dapo)/config$", folder))


def _composed(
    path: str, words: list[str], folders: tuple[str, ...], arguments: list[Entry], files: Files, stock: Stock
) -> Given:
    provided = [name for name in stock.configs if _is_provided(name, folders or [os.path.dirname(path)], files)]
    # Of the search path, only what lies beside the file is followed: verl's own configs come from the schema.
    composition = hydra.compose(path, files, words, folders=folders, provided=provided)
    groups = {word.partition("=")[0].lstrip("+~") for word in composition.group_overrides}
    entries = (*composition.entries, *_settings(entry for entry in arguments if entry.key not in groups))
    bases = [stock.configs[name] for name in composition.missing if name in stock.configs]
    tree = bases[-1] if bases else tree_of_keys(entries)
    tree = tree._replace(engine=engine_named(" ".join(composition.missing)) or tree.engine)
    unread = [name for name in composition.missing if name not in stock.configs and not _is_verl_group(name)]
    return Given(
        entries,
        _chosen(tree, arguments).variant,
        config_file=composition.file,
        incomplete=f"{unread[0]}.yaml, which a defaults list names and which is not here" if unread else None,
    )


def _is_provided(name: str, folders: Iterable[str], files: Files) -> bool:
    path = hydra.find_config(name, folders, files)
    return path is None or _is_shipped(path)


def _is_verl_group(name: str) -> bool:
    groups = "actor|algorithm|critic|data|distillation|engine|model|model_engine|npu_profile|optim|profiler|ref"
    return bool(re.match(rf"({groups}|reward|reward_model|rollout|transfer_queue)/|reward_manager$|legacy_", name))


def _as_defaults(given: Given) -> Given:
    """An entry's own config is the framework's to its user, who changes it on the command line."""
    entries = (
        structs.replace(entry, origin=structs.replace(entry.origin, kind="default"))
        if entry.origin.kind == "yaml"
        else entry
        for entry in given.entries
    )
    return structs.replace(given, entries=tuple(entries), config_file=None)


def _settings(arguments: Iterable[Entry]) -> tuple[Entry, ...]:
    """Without Hydra's own settings and choices of a config for a package."""
    return tuple(entry for entry in arguments if not re.match(r"hydra[./]|[^@]*@", entry.key))


def _picks_foreign_actor(entry: Entry) -> bool:
    return entry.key.startswith("actor@") and entry.value != "dp_actor" and not engine_named(str(entry.value))


def _chosen(tree: Tree, arguments: Iterable[Entry]) -> Tree:
    for entry in arguments:
        if entry.key == "model_engine" or entry.key.startswith("actor@"):
            tree = tree._replace(engine=engine_named(str(entry.value)))
    return tree


def _from_record(path: str, files: Files, stock: Stock) -> Given:
    """What Hydra saved of a run. Editing it would change no later run, so it counts as a log."""
    from yaml import SequenceNode

    from rldoctor.evidence.config import yaml_file

    document = files.read(path)
    if os.path.basename(path) == "config.yaml":
        saved = yaml_file.read_entries(document)
        entries = tuple(
            structs.replace(item, origin=Origin("log", item.origin.file, item.origin.line)) for item in saved
        )
        return Given(entries, tree_of_keys(entries).variant)
    root = yaml_file.compose(document)
    if not isinstance(root, SequenceNode):
        raise InputError("is not a list of overrides, as Hydra writes it", path)
    arguments = [
        entry
        for item in root.value
        for entry in read_override(str(item.value), Origin("log", document.path, item.start_mark.line + 1), "hydra")
    ]
    run = files.find(os.path.join(os.path.dirname(path), "hydra.yaml"))
    names = (
        [entry.value for entry in yaml_file.read_entries(run) if entry.key == "hydra.job.config_name"] if run else []
    )
    name = str(names[0]).removesuffix(".yaml") if names else None
    tree = _chosen(stock.configs.get(name or "") or tree_of_keys(arguments), arguments)
    needs = (
        f"the defaults of {name}: review config.yaml beside this file" if name and name not in stock.configs else None
    )
    return Given(_settings(arguments), tree.variant, incomplete=needs)
