"""Bytes to text, and a quick refusal for what is not text."""

import codecs
import re

from shared.core.errors import Invalid
from shared.words.language import Language
from shared.words.reading.table import Notes, excerpt

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_OTHER_FORMATS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x1f\x8b": "compressed",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_WINDOWS_PAGES = {
    "Windows-1250": "bs cs hr hu pl ro sk sl sq",
    "Windows-1251": "be bg mk ru sr uk",
    "Windows-1253": "el",
    "Windows-1254": "az tr",
    "Windows-1255": "he",
    "Windows-1256": "ar fa",
    "Windows-1257": "et lt lv",
}
# Excel's Macintosh and MS-DOS kinds of CSV keep accented letters where Windows-1252 has signs
# that would never follow a small letter.
_EXCEL_PAGES = {
    "CP850": re.compile(rb"[a-z][\x81\x82]"),
    "Mac-Roman": re.compile(rb"[a-z][\x87-\x8a\x8d-\x90\x9f]"),
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|html)", re.IGNORECASE)
_PEEK = 65_536


def decode(data: bytes, language: Language, encoding: str | None, notes: Notes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    for start, kind in _OTHER_FORMATS.items():
        if data.startswith(start):
            raise not_a_word_file(kind)
    if encoding := encoding or _wide_encoding(data):
        return _decode_as(data, encoding), encoding
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        return data.decode(), "UTF-8"
    except UnicodeDecodeError:
        check_is_text(data[:_PEEK].decode("latin-1"))

    encoding = _legacy_encoding(data, language)
    others = [name for name in ("Windows-1252", "ISO-8859-15", "Mac-Roman") if name != encoding]
    detail = f"The file is not UTF-8, so it was read as {encoding}: check the accents."
    notes.doubt(detail, "encoding", *others)
    return _decode_mixed(data, encoding), encoding


def check_is_text(text: str) -> None:
    """A stray control code is forgiven; a binary file has them throughout."""
    start = text[:_PEEK]
    if len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise not_a_word_file("binary, not text")
    if _MARKUP.match(start):
        raise not_a_word_file("a web page or XML")


def not_a_word_file(kind: str) -> Invalid:
    return Invalid(
        "not_a_word_file", f"The file is {kind}. Save the words as plain text, CSV or xlsx."
    )


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in its high bytes, which are tiny for European alphabets.
    start = data[:_PEEK]
    for encoding, high in (("UTF-16-LE", start[1::2]), ("UTF-16-BE", start[::2])):
        if 0 in high and sum(byte < 7 for byte in high) > 0.8 * len(high):
            return encoding
    return None


def _decode_as(data: bytes, encoding: str) -> str:
    name = excerpt(encoding)
    try:
        # These two are for host names, and take quadratic time.
        if codecs.lookup(encoding).name in ("punycode", "idna"):
            raise LookupError(encoding)
        return data.decode(encoding)
    except UnicodeError:
        raise not_a_word_file(f"damaged, or not {name} text") from None
    except (LookupError, ValueError):
        raise Invalid("unknown_encoding", f"There is no text encoding called “{name}”.") from None


def _legacy_encoding(data: bytes, language: Language) -> str:
    for encoding, codes in _WINDOWS_PAGES.items():
        if language.code in codes.split():
            return encoding
    for encoding, telltale in _EXCEL_PAGES.items():
        if telltale.search(data):
            return encoding
    return "Windows-1252"


def _decode_mixed(data: bytes, encoding: str) -> str:
    """Keeps the lines that are good UTF-8, as in a file that was edited on two systems."""
    text = data.decode(errors="surrogateescape")
    return re.sub(
        r"(?<![^\r\n])[^\r\n\udc80-\udcff]*+[\udc80-\udcff][^\r\n]*",
        lambda line: line[0].encode(errors="surrogateescape").decode(encoding, "replace"),
        text,
    )
