"""Prints figures beside their targets. A row is a name, a figure, its unit and the most that it may be."""

from pathlib import Path
from tempfile import TemporaryDirectory


async def print_rows(title, rows):
    """Returns whether every target is met."""
    print(f"| {title} | Measured | At most | Verdict |\n| --- | --- | --- | --- |")
    all_met = True
    async for name, value, unit, target in rows:
        all_met &= (is_met := value <= target)
        figure = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
        verdict = "met" if is_met else "**missed**"
        print(f"| {name} | {figure} {unit} | {target:,} {unit} | {verdict} |", flush=True)
    return all_met


async def print_table(title, measure):
    with TemporaryDirectory() as folder:
        return await print_rows(title, measure(Path(folder)))
