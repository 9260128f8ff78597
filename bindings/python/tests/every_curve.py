"""Marks that run a test on each class of a kind. The library must have every curve."""

import importlib
import random
from typing import Any

import pytest

import thimble

MODULES: list[Any] = [importlib.import_module(f"thimble.{name}") for name in thimble.curves()]


def integers(count: int, modulus: int) -> list[int]:
    source = random.Random(modulus + count)
    return [source.randrange(1, modulus) for _ in range(count)]


def curves_with(name: str) -> pytest.MarkDecorator:
    modules = [module for module in MODULES if hasattr(module, name)]
    return pytest.mark.parametrize("curve", modules, ids=lambda module: module.__name__)


class Kind:
    """A field or a group of one curve, with the classes that belong to it."""

    def __init__(self, curve: Any, name: str) -> None:
        self.curve, self.name, self.element = curve, name, getattr(curve, name)
        self.array = getattr(curve, f"{name}Array")

    def related(self, suffix: str) -> Any:
        return getattr(self.curve, self.name + suffix)

    def __str__(self) -> str:
        return f"{self.curve.__name__}.{self.name}"


def _every(argument: str, *names: str) -> pytest.MarkDecorator:
    kinds = [Kind(module, name) for module in MODULES for name in names if hasattr(module, name)]
    return pytest.mark.parametrize(argument, kinds, ids=str)


every_field = _every("field", "Fp", "Fr")
every_group = _every("group", "G1", "G2", "Point")
