"""Randomness that replays."""

from random import Random


def chance(*occasion: object) -> Random:
    """The generator for one occasion, such as `chance(state.seed, "spin", state.spins)`.

    A state then needs only its seed and its counters, not a generator's 2.5 KB of internals.
    """
    return Random("/".join(map(str, occasion)))
