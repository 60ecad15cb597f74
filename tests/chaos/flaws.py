"""Guards to take out of a bot process, to show that the run notices."""

from bot.store.change import Change


def _without_compare_and_set():
    Change.expect_revision = lambda change, topic, revision: None


FLAWS = {"no-compare-and-set": _without_compare_and_set}
