"""OmegaConf's `${...}`, resolved against flat settings."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from rldoctor.errors import NotApplicable, Unknown
from rldoctor.evidence.config.overrides import plain_value

REFERENCE = re.compile(r"\$\{\s*([\w.]+)\s*\}")
_SELECT = re.compile(r"\$\{oc\.select:\s*([\w.]+)\s*,\s*([\w./-]+|\[\])\s*\}")
MAX_TEXT = 100_000
MAX_BRACKETS = 50


class BrokenInterpolation(Unknown):
    """OmegaConf would raise on this value."""


def absolute(reference: str, key: str) -> str:
    """The key that `${reference}` names when it is written at `key`."""
    name = reference.lstrip(".")
    levels = len(reference) - len(name)
    return ".".join([*key.split(".")[:-levels], name]) if levels else name


class Interpolator:
    def __init__(self, look_up: Callable[[str], Any], env: Mapping[str, str | None]) -> None:
        self._look_up = look_up
        self._env = env

    def resolve(self, value: Any, key: str) -> Any:
        if isinstance(value, list):
            return _bounded([self.resolve(item, f"{key}.{index}") for index, item in enumerate(value)], key)
        if isinstance(value, dict):
            return _bounded({name: self.resolve(item, f"{key}.{name}") for name, item in value.items()}, key)
        if not isinstance(value, str) or "${" not in value:
            return value
        # The usual forms skip OmegaConf's parser, whose import takes longer than a whole review.
        if match := REFERENCE.fullmatch(value):
            return self._node(match[1], key)
        if match := _SELECT.fullmatch(value):
            return self._select(key, match[1], [] if match[2] == "[]" else plain_value(match[2]))
        if "\\" not in value and "${" not in REFERENCE.sub("", value):
            return _bounded(REFERENCE.sub(lambda match: str(self._node(match[1], key)), value), key)
        return self._parse(value, key)

    def _node(self, reference: str, key: str) -> Any:
        try:
            return self._look_up(absolute(re.sub(r"\[(\w+)\]", r".\1", reference), key))
        except NotApplicable:
            raise BrokenInterpolation(f"a value for {key}: it refers to {reference}, which does not exist") from None

    def _select(self, key: str, reference: str, default: Any = None) -> Any:
        try:
            value = self._look_up(absolute(reference, key))
        except NotApplicable:
            return default
        return default if value == "???" else value

    def _call(self, key: str, name: str, arguments: tuple[Any, ...]) -> Any:
        if name == "oc.select" and arguments:
            return self._select(key, str(arguments[0]), *arguments[1:2])
        if name != "oc.env" or not arguments:
            raise Unknown(f"the value of {key}, which the resolver {name} computes: pass --set {key}=VALUE")
        variable = str(arguments[0])
        if variable not in self._env and len(arguments) > 1:
            return None if arguments[1] is None else str(arguments[1])
        if self._env.get(variable) is None:
            raise Unknown(f"the variable {variable}: pass --env {variable}=VALUE")
        return self._env[variable]

    def _parse(self, text: str, key: str) -> Any:
        if sum(map(text.count, "{[")) > MAX_BRACKETS:
            raise Unknown(f"a value for {key} within the limit of {MAX_BRACKETS} brackets")
        from omegaconf.errors import GrammarParseError
        from omegaconf.grammar_parser import parse
        from omegaconf.grammar_visitor import GrammarVisitor

        def node(reference: str, memo: object) -> Any:
            return self._node(reference, key)

        def resolver(name: str, args: tuple[Any, ...], args_str: object) -> Any:
            return self._call(key, name, args)

        try:
            value = GrammarVisitor(node, resolver, None).visit(parse(text))
        except GrammarParseError as error:
            raise BrokenInterpolation(f"a value for {key}: its interpolation does not parse ({error})") from error
        return _bounded(value, key)


def _bounded(value: Any, key: str) -> Any:
    """References can double a value's size at each step."""
    if len(str(value)) > MAX_TEXT:
        raise Unknown(f"a value for {key} within the limit of {MAX_TEXT:,} characters")
    return value
