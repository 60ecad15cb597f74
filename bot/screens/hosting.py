"""What a host sees of their own questions before the game."""

from collections.abc import Sequence

from bot.screens.board import Board, Button, rows
from bot.screens.buttons import CancelButton, HostButton
from bot.screens.html import paragraphs
from bot.screens.words import Words


def preview(words: Words, pairs: Sequence[tuple[str, str]], remarks: str) -> Board:
    listed = [
        words(
            "host-super-pair" if number == len(pairs) else "host-pair",
            number=number,
            question=clue,
            word=word,
        )
        for number, (clue, word) in enumerate(pairs, 1)
    ]
    start = Button(words.label("button-start"), HostButton(do="start").pack(), style="success")
    anew = Button(words.label("button-type-anew"), HostButton(do="anew").pack())
    cancel = Button(words.label("button-cancel"), CancelButton().pack())
    return Board(paragraphs(remarks, *listed, words("host-ready")), rows([start], [anew, cancel]))
