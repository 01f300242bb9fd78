"""Bytes to text, however an editor saved them."""

import codecs
import re

from rulebook.errors import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# How these files start: PDF, RTF, old Word, PNG, JPEG, GIF and gzip.
_NOT_TEXT = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"\x1f\x8b")
# Any line end but a plain newline, such as Windows' "\r\n" or a form feed.
_LINE_END = re.compile("\r\r\n|\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
# A terminal's colour code: "\x1b[31m".
_COLOURS = re.compile(r"\x1b\[[0-9;]{0,20}m")
# What has no place in text: control characters such as "\x00", a byte order mark, half of a surrogate pair.
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f\ufeff\ud800-\udfff]")
# A first line such as "```yaml".
_FENCE = re.compile(r"\s*(```\w*) *\n")


def decode(data: bytes, name: str) -> str:
    """UTF-8, UTF-16 or Windows-1252, with every kind of line end made a newline."""
    if not data.startswith(_NOT_TEXT):
        for encoding in _encodings(data):
            try:
                text = data.decode(encoding)
            except UnicodeDecodeError:
                continue
            if _reads_as_text(text):
                return _unfenced(tidy(text))
    raise Refusal(f"{name} is not plain text. Copy the words out of it, or save it as text in UTF-8.")


def _reads_as_text(text: str) -> bool:
    """Whether no more than about one character in a hundred is a control character."""
    controls = _CONTROL.findall(_COLOURS.sub("", text).rstrip("\x00"))
    return len(controls) <= 1 + len(text) // 100


def tidy(text: str) -> str:
    text = _COLOURS.sub("", text)
    text = _LINE_END.sub("\n", text)
    return _CONTROL.sub("", text)


def _unfenced(text: str) -> str:
    """Without the code fence that a chat puts round a whole file. Every line keeps its number."""
    fence = _FENCE.match(text)
    if not (fence and text.rstrip().endswith("\n```")):
        return text
    return text[: fence.start(1)] + text[fence.end(1) :].rstrip().removesuffix("```")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # In UTF-16, every other byte of English text is zero.
    even_zeros = data[0::2].count(0)
    odd_zeros = data[1::2].count(0)
    if odd_zeros - even_zeros > len(data) // 4:
        return ["utf-16-le"]
    if even_zeros - odd_zeros > len(data) // 4:
        return ["utf-16-be"]
    return ["utf-8", "cp1252"]
