"""The immutable values last turned into text, so that reading that text back costs nothing."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    """A move's state is decoded again for its delivery and for the next move. Bounded, and never stale:
    the text is the key.
    """

    def __init__(self, size: int = 256) -> None:
        self._size = size
        self._values: dict[str, T] = {}

    def get(self, text: str) -> T | None:
        return self._values.get(text)

    def remember(self, text: str, value: T) -> str:
        self._values[text] = value
        if len(self._values) > self._size:
            del self._values[next(iter(self._values))]
        return text
