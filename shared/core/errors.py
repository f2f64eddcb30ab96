"""The ways in which Parlour says no.

A refusal has a `code` for programs and a sentence for people. The gateway turns one into an HTTP
error and the command line into one line on standard error. Whatever raises one has changed nothing.
A sentence that a player may meet is marked with `t`, so that the gateway can translate it.
"""


class Refusal(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail

    def __str__(self) -> str:
        return self.detail


class Invalid(Refusal):
    """The request makes no sense, or breaks a rule, whenever it is sent."""


class TooLarge(Refusal):
    """The input is over a stated limit."""


class Unidentified(Refusal):
    """Nobody knows who is asking."""


class Forbidden(Refusal):
    """The asker may see this thing, but may not do that to it."""


class NotFound(Refusal):
    """There is no such thing, as far as the asker may know."""


class Conflict(Refusal):
    """The request does not fit the state that things are in now."""


class TooMany(Refusal):
    """A rate limit or a cap was met; the same request will work later."""

    def __init__(self, code: str, detail: str, retry_after: int = 5) -> None:
        super().__init__(code, detail)
        self.retry_after = retry_after


class Unavailable(Refusal):
    """The site cannot do this at present, through no fault of the asker."""
