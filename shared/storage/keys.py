"""How keys are named. The name alone decides whether a key is backed up."""

KEPT = "parlour:"
LIVE = "parlour-live:"

DAY = 24 * 60 * 60
IDLE_LIFE = 30 * DAY


def kept(*parts: object) -> str:
    """The key of something that users would miss. Backups hold it; write it only in a `Change`."""
    return KEPT + _joined(parts)


def live(*parts: object) -> str:
    """The key or channel of something that a running site makes again by itself."""
    return LIVE + _joined(parts)


def _joined(parts: tuple[object, ...]) -> str:
    # Parts may come from a request, and must not be able to name another kind of key.
    return ":".join([str(part).replace("%", "%25").replace(":", "%3A") for part in parts])
