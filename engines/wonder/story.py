"""The last lines of the board."""

from engines.wonder.events import Accepted, Crowned, Event, Greeted, Invited, Offered

STORY_LENGTH = 14


def continued(story: tuple[Event, ...], events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Each round, the shop, the offer and the super game start afresh. The greeting opens the first round."""
    for event in events:
        afresh = isinstance(event, Invited | Crowned | Offered | Accepted) and story != (Greeted(),)
        story = (event,) if afresh else (*story, event)
    return story[-STORY_LENGTH:]
