"""Folds what several curves declare into one list, and keeps every way in which they differ."""

import re
from dataclasses import dataclass, field, replace

from thimble_gen.declarations import HeaderError
from thimble_gen.reference.header import Entry


@dataclass
class Merged:
    """One entry's wordings, each with the curves that have it. The first is the one to show."""

    wordings: dict[Entry, list[str]] = field(default_factory=dict)

    @property
    def shown(self) -> Entry:
        return next(iter(self.wordings))

    @property
    def curves(self) -> list[str]:
        return sorted(curve for curves in self.wordings.values() for curve in curves)


def _anonymous(entry: Entry, curve: str) -> Entry:
    def rename(text: str) -> str:
        return re.sub(rf"\b(thimble|THIMBLE)_(?:{curve}|{curve.upper()})_", r"\1_CURVE_", text)

    declarations, names = tuple(map(rename, entry.declarations)), tuple(map(rename, entry.names))
    return replace(entry, comment=rename(entry.comment), declarations=declarations, names=names)


def merge(entries_of: dict[str, tuple[Entry, ...]]) -> list[Merged]:
    """An entry that earlier curves lack goes after the one that it follows on its own curve."""
    order: list[tuple[str, ...]] = []
    merged: dict[tuple[str, ...], Merged] = {}
    for curve, entries in entries_of.items():
        place = 0
        for entry in (_anonymous(entry, curve) for entry in entries):
            key = (entry.title, *entry.names)
            if key not in merged:
                order.insert(place, key)
                merged[key] = Merged()
            if curve in merged[key].curves:
                raise HeaderError(f"{curve} has this twice: {key}")
            merged[key].wordings.setdefault(entry, []).append(curve)
            place = order.index(key) + 1
    return [merged[key] for key in order]


def changed_numbers(shown: Entry, other: Entry) -> dict[str, str] | None:
    """What to put for each number of one entry to get the other, if that is all that it takes."""
    old, new = (
        re.split(r"\b(\d+)\b", " ".join(" ".join([entry.comment, *entry.declarations]).split()))
        for entry in (shown, other)
    )
    if old[::2] != new[::2]:
        return None
    changes = dict(zip(old[1::2], new[1::2], strict=True))
    if [changes[number] for number in old[1::2]] != new[1::2]:
        return None
    return {number: value for number, value in changes.items() if number != value}
