"""What the bodies of requests have in common."""

import datetime
import re
from base64 import b64decode
from typing import Annotated, Self, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StrictInt, model_validator

from shared.core.errors import Invalid
from shared.core.messages import t

T = TypeVar("T")


class Body(BaseModel):
    # A mistyped field is refused, not passed over in silence.
    model_config = ConfigDict(extra="forbid")


class Versioned(Body):
    version: StrictInt | None = Field(
        None, description="The version that this is based on. Refused if the game has moved on."
    )


class TextOrFile(Body):
    text: str | None = Field(None, description="Pasted text.")
    file: str | None = Field(None, description="Or a file, in base64.")

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.text is None) == (self.file is None):
            raise ValueError(t("Send either `text` or `file`"))
        return self

    def content(self) -> bytes | str:
        try:
            return (self.text or "") if self.file is None else b64decode(self.file, validate=True)
        except ValueError:
            raise Invalid("bad_request", t("`file` is not base64.")) from None


def _written_as_a_date(value: object) -> object:
    if not (isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value)):
        raise ValueError(t("A date is written like 2027-01-31"))
    return value


Day = Annotated[datetime.date, BeforeValidator(_written_as_a_date)]
# An id, a code, or the name of a list or a time zone.
Handle = Annotated[str, Field(min_length=1, max_length=64)]
# What a person typed, before it is tidied and held to a limit of its own.
Typed = Annotated[str, Field(max_length=2000)]
# A long list with a fault in every item is refused at the first.
Items = Annotated[list[T], Field(fail_fast=True)]
