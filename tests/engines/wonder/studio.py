"""A game to play in a test, with a drum that stops where the test says."""

from dataclasses import replace
from typing import TypeVar

from engines.protocol import Move, Played, Refusal
from engines.wonder import Event, Phase, Puzzle, Sector, Setup, State, View, Wonder, fold, puzzles_needed
from engines.wonder.drum import sector_of

WONDER = Wonder()
WORDS = ("барабан", "самовар", "капуста", "телескоп", "молоко")

EventT = TypeVar("EventT")


def puzzles(*answers: str) -> tuple[Puzzle, ...]:
    return tuple(Puzzle(f"p{at}", f"Вопрос {at}", answer) for at, answer in enumerate(answers, 1))


class Studio:
    def __init__(self, setup: Setup, seed: int) -> None:
        begun = WONDER.start(setup, seed)
        self.state = begun.state
        self.last = begun.events
        self.events = list(begun.events)

    @property
    def view(self) -> View:
        return WONDER.view(self.state, None)

    @property
    def seat(self) -> int:
        return self.view.seat

    @property
    def people(self) -> set[int]:
        return {player.seat for player in self.view.players if not player.robot}

    @property
    def kinds(self) -> list[str]:
        """Of the last move's events."""
        return [event.kind for event in self.last]

    def all(self, kind: type[EventT]) -> list[EventT]:
        return [event for event in self.events if isinstance(event, kind)]

    def points(self, seat: int) -> int:
        return next(player.points for player in self.view.players if player.seat == seat)

    def money(self, seat: int) -> int:
        return next(player.money for player in self.view.players if player.seat == seat)

    def play(self, kind: str, value: str = "") -> Played[State, Event]:
        played = WONDER.apply(self.state, self.seat, Move(kind, value))
        assert not isinstance(played, Refusal), played
        self.state, self.last = played.state, played.events
        self.events.extend(played.events)
        return played

    def refusal(self, kind: str, value: str = "") -> Refusal:
        refusal = WONDER.apply(self.state, self.seat, Move(kind, value))
        assert isinstance(refusal, Refusal), refusal
        return refusal

    def spin(self, sector: Sector = 100) -> None:
        while sector_of(self.state.seed, self.state.spins) != sector:
            self.state = replace(self.state, spins=self.state.spins + 1)
        self.play("spin")

    def name(self, letters: str, on: Sector = 100) -> None:
        for letter in letters:
            self.spin(on)
            self.play("letter", letter)

    def time_out(self) -> None:
        self.play(*WONDER.timeout_move(self.state))

    def robot(self) -> None:
        self.play(*WONDER.robot_move(self.view))

    def hand_to(self, seat: int) -> None:
        assert seat in self.state.round.seats
        while self.seat != seat:
            self.time_out()

    def win(self, seat: int | None = None, on: Sector | None = None) -> int:
        """Have a seat, or whoever is to move, name the word."""
        seat = self.seat if seat is None else seat
        self.hand_to(seat)
        if on:
            self.spin(on)
        self.play("word", self.state.board.puzzle.answer)
        return seat

    def lose(self) -> None:
        """Let a robot win the round."""
        self.win(next(player.seat for player in self.view.players if player.robot))

    def play_as_a_person(self) -> None:
        """Name common letters, and the word once 60% of it is open."""
        view = self.view
        if view.phase is not Phase.TURN or view.sector is None:
            self.robot()
        elif view.cells.count("_") <= 0.4 * len(view.cells):
            self.play("word", fold(self.state.board.puzzle.answer))
        else:
            common = "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЪETAOINSHRDLCUMWFGYPBVKJXQZ"
            left = (
                letter for letter in common if letter in view.alphabet.letters and letter not in view.named
            )
            self.play("letter", next(left))


def quick(word: str = "барабан", *, people: int = 3, super_word: str = "молоко", seed: int = 0) -> Studio:
    return Studio(Setup((False,) * people, show=False, puzzles=puzzles(word, super_word)), seed)


def show(people: int, *, robots: int = 0, seed: int = 0) -> Studio:
    lobby = (False,) * people + (True,) * robots
    return Studio(Setup(lobby, show=True, puzzles=puzzles(*WORDS[: puzzles_needed(show=True)])), seed)


def in_the_shop(*, super_word: str = "молоко", seed: int = 0) -> Studio:
    """The champion has 1 600 points, and has found money."""
    game = quick(super_word=super_word, seed=seed)
    game.name("АБР")
    at_the_boxes = game.state
    game.play("box", "0")
    if not game.money(game.seat):
        game.state = at_the_boxes
        game.play("box", "1")
    game.win(on=1000)
    return game


def at_the_offer(*, super_word: str = "молоко", seed: int = 0) -> Studio:
    """The champion has bought a samovar."""
    game = in_the_shop(super_word=super_word, seed=seed)
    game.play("buy", "samovar")
    game.play("leave-shop")
    return game


def in_the_super_game(letters: str = "", *, super_word: str = "молоко") -> Studio:
    game = at_the_offer(super_word=super_word)
    game.play("accept")
    for letter in letters:
        game.play("letter", letter)
    return game


def in_phase(phase: Phase) -> Studio:
    game = quick()
    match phase:
        case Phase.BOXES:
            game.name("АБР")
        case Phase.SHOP:
            game = in_the_shop()
        case Phase.OFFER:
            game = at_the_offer()
        case Phase.SUPER_LETTERS:
            game = in_the_super_game()
        case Phase.SUPER_WORD:
            game = in_the_super_game("ОАЕ")
    assert game.view.phase is phase
    return game


PHASES_IN_PLAY = [phase for phase in Phase if phase is not Phase.OVER]
