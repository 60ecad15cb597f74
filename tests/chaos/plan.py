"""What a chaos run is to do."""

from dataclasses import dataclass

MODES = ("polling", "webhook", "cluster")


@dataclass(frozen=True, kw_only=True)
class Plan:
    """`games` are played at once: a chat that finishes plays again for as long as kills are to come.

    `think` and `lull` are the mean seconds before a move and before a kill. `flaw` names one in `flaws.py`.
    """

    mode: str
    games: int = 200
    kills: int = 50
    redis_kills: int = 10
    failing: float = 0.1
    seed: int = 1
    pictures: bool = False
    think: float = 0.6
    lull: float = 0.5
    patience: float = 600
    flaw: str = ""

    @property
    def replicas(self):
        return 1 if self.mode == "polling" else 3
