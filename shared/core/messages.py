"""Sentences for people, marked so that they can be translated: `t("Hello, {name}.", name=name)`.

A `Message` is its English sentence, which is what logs and the command line show. It also remembers
how it was made, so a worker can store one and a gateway can say it in each reader's language.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

from pydantic_core import core_schema

PLACEHOLDER = re.compile(r"\{(\w+)\}")

# A number is written as its language writes numbers, and a `Message` is translated too.
Value = str | int | float
# Gives a message in some language, and any other text as it is.
Say = Callable[[str], str]


class Message(str):
    """As a model's field it is stored whole, and written out by the `Say` given as `context`."""

    source: str
    values: Mapping[str, Value]
    plural: str | None
    context: str | None

    def __new__(
        cls,
        source: str,
        values: Mapping[str, Value] | None = None,
        plural: str | None = None,
        context: str | None = None,
    ) -> Self:
        values = values or {}
        shown = {name: v if isinstance(v, str) else f"{v:,}" for name, v in values.items()}
        english = plural if plural and values["count"] != 1 else source
        self = super().__new__(cls, "".join(fill(english, shown)))
        self.source, self.values, self.plural, self.context = source, values, plural, context
        return self

    def __reduce__(self) -> tuple[object, ...]:
        return Message, (self.source, self.values, self.plural, self.context)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        writing = core_schema.plain_serializer_function_ser_schema(_write, info_arg=True)
        return core_schema.no_info_plain_validator_function(_read, serialization=writing)

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, str]:
        return {"type": "string"}


def t(text: str, /, **values: Value) -> Message:
    return Message(text, values)


def tn(one: str, many: str, count: float, /, **values: Value) -> Message:
    """A sentence whose form depends on a number, which it may show as `{count}`."""
    return Message(one, {"count": count, **values}, plural=many)


def tc(context: str, text: str, /, **values: Value) -> Message:
    """For English words with two senses. `context` tells a translator which is meant."""
    return Message(text, values, context=context)


def joined(sentences: Iterable[Message]) -> Message:
    values = {str(number): sentence for number, sentence in enumerate(sentences)}
    return Message(" ".join(f"{{{name}}}" for name in values), values)


def fill(pattern: str, values: Mapping[str, str]) -> list[str]:
    """The pattern's pieces, with values for its placeholders. Not `format`, which can run code."""
    pieces = PLACEHOLDER.split(pattern)
    pieces[1::2] = [values.get(name, f"{{{name}}}") for name in pieces[1::2]]
    return pieces


def _write(message: str, info: core_schema.SerializationInfo[Say | None]) -> object:
    if info.round_trip and isinstance(message, Message):
        return _stored(message)
    return str(info.context(message) if info.context else message)


def _stored(message: Message) -> dict[str, object]:
    values = {n: _stored(v) if isinstance(v, Message) else v for n, v in message.values.items()}
    optional = {"values": values, "plural": message.plural, "context": message.context}
    return {"source": message.source} | {name: each for name, each in optional.items() if each}


def _read(given: Any) -> Message:
    """Plain text, as in older records, is translated if a catalog has that very sentence."""
    if isinstance(given, str):
        return given if isinstance(given, Message) else Message(given)
    if not isinstance(given, dict):
        raise ValueError("A message is text")
    values = {n: _read(v) if isinstance(v, dict) else v for n, v in given.get("values", {}).items()}
    return Message(given["source"], values, given.get("plural"), given.get("context"))
