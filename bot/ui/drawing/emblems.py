"""The marks that stand beside a name."""

from bot.ui.drawing.palette import CORAL, GOLD, INK, Colour, Fade
from bot.ui.drawing.sketch import Sketch

STEEL = Fade((226, 234, 255), (150, 166, 220))


def robot(sketch: Sketch) -> None:
    sketch.stroke([(50, 12), (50, 30)], 7, STEEL.bottom)
    sketch.oval(50, 11, 9, 9, CORAL)
    sketch.stroke([(11, 58), (89, 58)], 22, STEEL.bottom)
    head = [
        (10, 26),
        (30, 26),
        (70, 26),
        (90, 26),
        (90, 58),
        (90, 92),
        (70, 92),
        (30, 92),
        (10, 92),
        (10, 58),
    ]
    sketch.blob(head, STEEL)
    for x in (34, 66):
        sketch.oval(x, 52, 9, 9, INK)
    sketch.stroke([(37, 75), (63, 75)], 7, INK)


def crown(sketch: Sketch, colour: Colour = INK) -> None:
    """Dark, since a winner's plate is golden."""
    tips = [(9, 32), (50, 16), (91, 32)]
    sketch.shape([(18, 72), tips[0], (33, 50), tips[1], (67, 50), tips[2], (82, 72)], colour)
    for x, y in tips:
        sketch.oval(x, y, 8, 8, colour)
    sketch.stroke([(22, 83), (78, 83)], 10, colour)


def golden_crown(sketch: Sketch) -> None:
    crown(sketch, GOLD)
