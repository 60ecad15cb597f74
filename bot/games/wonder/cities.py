"""Russian place names in the genitive: «Иван из Нижнего Новгорода»."""

import re
from functools import cache, lru_cache
from typing import Any

from pymorphy3 import MorphAnalyzer

_WORD = re.compile(r"[а-яё]+(?:-[а-яё]+)*", re.IGNORECASE)
_ON_A_RIVER = re.compile(r"[- ]на[- ]", re.IGNORECASE)
_ABBREVIATION = re.compile(r"[А-ЯЁ]{2}[а-яё]")
_TOWN = re.compile(r"^(?:г\.|г\s|город\s)\s*", re.IGNORECASE)


@cache
def _morphology() -> Any:
    return MorphAnalyzer()


@lru_cache(maxsize=1024)
def genitive(city: str) -> str:
    """A name with a word that the dictionary does not know is left as it was typed."""
    city = _TOWN.sub("", city) or city
    river = _ON_A_RIVER.search(city)
    name, rest = (city[: river.start()], city[river.start() :]) if river else (city, "")
    words = _WORD.findall(name)
    if not words or _ABBREVIATION.search(name):
        return city
    # The last word leads, and those before it agree with it: «Великие Луки» is plural.
    plural = len(words) > 1 and any("plur" in p.tag for p in _nominatives(words[0]) if "ADJF" in p.tag)
    forms = [_inflected(word, plural=plural, leading=word is words[-1]) for word in words]
    if None in forms:
        return city
    replacements = iter(forms)
    return _WORD.sub(lambda _: str(next(replacements)), name) + rest


def _nominatives(word: str) -> list[Any]:
    morphology = _morphology()
    return (
        [p for p in morphology.parse(word) if "nomn" in p.tag]
        if morphology.word_is_known(word.lower())
        else []
    )


def _inflected(word: str, *, plural: bool, leading: bool) -> str | None:
    parses = [p for p in _nominatives(word) if "plur" in p.tag or not plural]
    if not parses:
        return _compound(word) if "-" in word else None
    wanted = "Geox" if leading else "ADJF"
    best = max(parses, key=lambda p: (wanted in p.tag, not {"Name", "Surn"} & p.tag.grammemes))
    form = best.inflect({"gent"})
    return _capitalised(form.word, word) if form else None


def _compound(word: str) -> str | None:
    """«Каменск-Уральский» changes in both halves, «Усть-Лабинск» only in the last."""
    first, _, last = word.rpartition("-")
    tail = _inflected(last, plural=False, leading=True)
    if tail is None:
        return None
    both = any("ADJF" in p.tag for p in _nominatives(last))
    return f"{(both and _inflected(first, plural=False, leading=True)) or first}-{tail}"


def _capitalised(form: str, model: str) -> str:
    if model.isupper():
        return form.upper()
    if "ё" not in model.lower():
        form = form.replace("ё", "е")
    parts = zip(form.split("-"), model.split("-"), strict=False)
    return "-".join(part.capitalize() if original[0].isupper() else part for part, original in parts)
