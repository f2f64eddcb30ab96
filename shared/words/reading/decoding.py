"""Stage 1: bytes to text, and a plain refusal for what is not text."""

import codecs
import re

from shared.core.errors import Invalid
from shared.core.messages import Message, joined, t
from shared.words.language import Language
from shared.words.reading.table import Report, excerpt

_OTHER_FORMATS = {
    b"%PDF-": t("The file is a PDF."),
    b"{\\rtf": t("The file is rich text."),
    b"\xd0\xcf\x11\xe0": t("The file is an old or password-protected Office file."),
    b"\x1f\x8b": t("The file is compressed."),
    b"\x89PNG": t("The file is a picture."),
    b"\xff\xd8\xff": t("The file is a picture."),
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html)", re.IGNORECASE)


def decode(data: bytes, language: Language, choice: str | None, report: Report) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    for start, what_it_is in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise not_a_word_file(what_it_is)
    if choice:
        return _decode_as(data, choice), choice

    import charset_normalizer  # 2.5 MB that a gateway seldom needs

    # Any short text is also Chinese in UTF-16, so that is offered only where there are zero bytes.
    unmarked = ["UTF-16-LE", "UTF-16-BE"] if 0 in data else []
    offered = ["UTF-8", "UTF-16", "UTF-32", *unmarked, *language.code_pages]
    # A list is not prose: odd text rules out no encoding, and letter frequencies favour none.
    matches = charset_normalizer.from_bytes(
        data, cp_isolation=offered, threshold=100, language_threshold=2, preemptive_behaviour=False
    )
    # The best comes first, but Word's bullets can make good UTF-8 look like a mess.
    match = min(matches, key=lambda each: unmarked or each.encoding != "utf_8", default=None)
    if match is None:
        raise not_a_word_file(
            t("The file is binary, or text in an encoding that must be named with --encoding.")
        )
    name = next(
        name for name in offered if codecs.lookup(name).name == codecs.lookup(match.encoding).name
    )
    if name in language.code_pages:
        detail = t(
            "The file is not UTF-8, or mixes two encodings. "
            "It was read as {encoding}: check the accents.",
            encoding=name,
        )
        others = [other for other in (*language.code_pages, "ISO-8859-15") if other != name]
        report.doubt(detail, "encoding", *others)
    return str(match), name


def _decode_as(data: bytes, encoding: str) -> str:
    name = excerpt(encoding)
    try:
        # These two are for host names, and take quadratic time.
        if codecs.lookup(encoding).name in ("punycode", "idna"):
            raise LookupError(encoding)
        return data.decode(encoding)
    except UnicodeError:
        detail = t("The file is damaged, or not {encoding} text.", encoding=name)
        raise not_a_word_file(detail) from None
    except (LookupError, ValueError):
        detail = t("There is no text encoding called “{name}”.", name=name)
        raise Invalid("unknown_encoding", detail) from None


def check_is_text(text: str) -> None:
    """A stray control code is forgiven; a binary file has them throughout."""
    start = text[:65_536]
    if len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise not_a_word_file(t("The file is binary, not text."))
    if _MARKUP.match(start):
        raise not_a_word_file(t("The file is a web page or XML."))
    if not text.strip():
        raise Invalid("empty_file", t("The file is empty."))


def not_a_word_file(what_it_is: Message) -> Invalid:
    remedy = t("Save the words as plain text, CSV or xlsx.")
    return Invalid("not_a_word_file", joined([what_it_is, remedy]))
