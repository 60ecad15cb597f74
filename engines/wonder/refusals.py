"""Why a move of Поле Чудес is not made."""

from enum import StrEnum


class WonderWhy(StrEnum):
    SPIN_FIRST = "spin-first"
    ALREADY_SPUN = "already-spun"
    ALREADY_NAMED = "already-named"
    NOT_IN_ALPHABET = "not-in-alphabet"
    NOT_A_WORD = "not-a-word"
    ALREADY_NAMING = "already-naming"
    BOX_FIRST = "box-first"
    CANNOT_AFFORD = "cannot-afford"
    ALREADY_BOUGHT = "already-bought"
    LETTERS_FIRST = "letters-first"
    NO_MORE_LETTERS = "no-more-letters"
