"""Зелень: take vegetable cards for six rounds, while the cards that nobody took move the prices."""

from engines.zelen.cards import SMALL_MARKET, VEGETABLES, Card, Hand, Special, card_of
from engines.zelen.engine import Zelen, ZelenWhy
from engines.zelen.events import CardTaken, Event, GameEnded, RoundClosed, RowDealt
from engines.zelen.market import TOP_PRICE, Prices, collapsed, prices_after, worth
from engines.zelen.save_error import SaveError, SaveProblem
from engines.zelen.save_form import MAX_SAVE_BYTES
from engines.zelen.savefile import Player, Saved, read_save, write_save
from engines.zelen.score import Score, Term, score
from engines.zelen.state import PLAYERS, ROUNDS, SMALL_MARKET_PLAYERS, Place, Round, Setup, State, Strength
from engines.zelen.view import Memory, Result, View

__all__ = [
    "MAX_SAVE_BYTES",
    "PLAYERS",
    "ROUNDS",
    "SMALL_MARKET",
    "SMALL_MARKET_PLAYERS",
    "TOP_PRICE",
    "VEGETABLES",
    "Card",
    "CardTaken",
    "Event",
    "GameEnded",
    "Hand",
    "Memory",
    "Place",
    "Player",
    "Prices",
    "Result",
    "Round",
    "RoundClosed",
    "RowDealt",
    "SaveError",
    "SaveProblem",
    "Saved",
    "Score",
    "Setup",
    "Special",
    "State",
    "Strength",
    "Term",
    "View",
    "Zelen",
    "ZelenWhy",
    "card_of",
    "collapsed",
    "prices_after",
    "read_save",
    "score",
    "worth",
    "write_save",
]
