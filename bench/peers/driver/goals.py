"""What a row should show. Each goal judges the figures of a row, which are keyed by contestant."""

from collections.abc import Mapping
from dataclasses import dataclass

from .units import size

OURS = "thimble"

Figures = Mapping[str, float]


def _verdict(goal: str, met: bool) -> str:
    return f"{goal}: {'met' if met else 'MISSED'}"


@dataclass(frozen=True)
class SpeedUp:
    rival: str
    factor: float

    def judge(self, figures: Figures) -> str:
        goal = f"{self.factor}x {self.rival}"
        if self.rival not in figures:
            return f"{goal}: not run"
        return _verdict(goal, figures[self.rival] >= self.factor * figures[OURS])


@dataclass(frozen=True)
class OverFastest:
    """A speed-up over the fastest of the rivals that ran."""

    factor: float

    def judge(self, figures: Figures) -> str:
        rivals = [name for name in figures if name != OURS]
        return SpeedUp(min(rivals, key=figures.__getitem__, default="the fastest"), self.factor).judge(
            figures
        )


@dataclass(frozen=True)
class AtMost:
    """The most time, as a share of a rival's."""

    rival: str
    share: float

    def judge(self, figures: Figures) -> str:
        return _verdict(f"at most {self.share} of it", figures[OURS] <= self.share * figures[self.rival])


@dataclass(frozen=True)
class MemoryCeiling:
    """The most bytes beyond the inputs. A row that has this goal measures memory, in place of time."""

    limit: int

    def judge(self, figures: Figures) -> str:
        return _verdict(f"at most {size(self.limit)}", figures[OURS] <= self.limit)


@dataclass(frozen=True)
class FasterAsDefault:
    """Of two ways that thimble offers, the faster should be its default."""

    ours: str
    rival: str

    def judge(self, figures: Figures) -> str:
        return f"best default: {self.ours if figures[OURS] <= figures[self.rival] else self.rival}"


Goal = SpeedUp | OverFastest | AtMost | MemoryCeiling | FasterAsDefault
