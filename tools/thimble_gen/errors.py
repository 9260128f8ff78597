"""How the generator refuses a curve."""


class CurveError(Exception):
    """A curve file that does not define a usable curve; the message says why."""


def require(holds: bool, reason: str) -> None:
    if not holds:
        raise CurveError(reason)
