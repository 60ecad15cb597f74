"""Data, one folder a language: Fluent messages and the built-in packs."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable


def folder(language: str) -> Traversable:
    return files(__name__) / language


@cache
def languages() -> tuple[str, ...]:
    """Every folder with a `common.ftl` is a language."""
    return tuple(sorted(each.name for each in files(__name__).iterdir() if (each / "common.ftl").is_file()))
