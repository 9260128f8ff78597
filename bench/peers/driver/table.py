"""The report, as a Markdown table that can be printed a row at a time."""

from collections.abc import Sequence

from .goals import OURS, Figures
from .rows import Row
from .units import duration, size

LEGEND = "A ratio is the rival's figure over ours: above 1, thimble is ahead."

_FIGURE_WIDTH = len("10.0 MiB")
_RIVAL_WIDTH = len("10.0 MiB  1.00x")
_GOAL_WIDTH = len("at most 0.35 of it: MISSED")


class Table:
    def __init__(self, rows: Sequence[Row], peers: Sequence[str]) -> None:
        variants = (row.against.name for row in rows if row.against)
        self._rivals = [*peers, *dict.fromkeys(variants)]
        name_width = max(len(row.name) for row in rows)
        self._widths = [name_width, _FIGURE_WIDTH, *(_RIVAL_WIDTH for _ in self._rivals), _GOAL_WIDTH]

    def heading(self) -> str:
        titles = self._line(["work", OURS, *self._rivals, "goal"])
        return titles + "\n" + self._line(["-" * width for width in self._widths])

    def line(self, row: Row, figures: Figures) -> str:
        show = size if row.measures_memory else duration
        ours = figures[OURS]

        def cell(rival: str) -> str:
            if rival not in figures:
                return ""
            return show(figures[rival]) + (f" {figures[rival] / ours:5.2f}x" if ours else "")

        verdict = row.goal.judge(figures) if row.goal else ""
        return self._line([row.name, show(ours), *map(cell, self._rivals), verdict])

    def _line(self, cells: Sequence[str]) -> str:
        """Words to the left, and figures to the right."""
        aligns = ["<", *(">" for _ in cells[2:]), "<"]
        columns = zip(cells, aligns, self._widths, strict=True)
        return "| " + " | ".join(f"{cell:{align}{width}}" for cell, align, width in columns) + " |"
