"""The registry. A game joins the bot by standing in this list."""

from bot.games.game import AnyGame, Game
from bot.games.senior.record import SeniorGame
from bot.games.wonder.record import WonderGame
from bot.games.zelen.record import ZelenGame

__all__ = ["GAMES", "AnyGame", "Game"]

_ALL: tuple[AnyGame, ...] = (SeniorGame(), WonderGame(), ZelenGame())
GAMES: dict[str, AnyGame] = {game.name: game for game in _ALL}
