"""Text as it was typed: its limits, and a copy of it that is safe to search for tags."""

import re
import unicodedata

from rulebook.errors import Refusal

MOST_CHARACTERS = 100_000
MOST_LINES = 10_000
MOST_MARKS = 10_000
MOST_ADDRESSES_IN_A_WORD = 20

# Controls, lone surrogates, direction overrides, and the noncharacters that our markers are made of.
_UNWANTED = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202d\u202e\ufdd0-\ufdef\ufeff\ufffe\uffff]")
# Windows' "\r\n", and every other way to end a line but "\n".
_LINE_END = re.compile("\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_MARKS = "[*_~`<|@\\&"
_SPACES = "\t\xa0\u1680\u202f\u205f\u3000\u200b\u200e\u200f\u2060" + "".join(map(chr, range(0x2000, 0x200B)))
# Other keyboards' forms of the characters that tags are made of: 【private＝Rook】 reads as [private=Rook].
_LOOKALIKES = str.maketrans("【】［］＝／：，“”„‟＠" + _SPACES, '[][]=/:,""""@' + " " * len(_SPACES))
_LOOKALIKE = re.compile("[" + "".join(map(chr, _LOOKALIKES)) + "]+")
# 2,000 accents or other non-ASCII signs in a row.
_RUN_OF_ACCENTS = re.compile(r"[^\w\s\x00-\x7f]{2000}")
_EXCERPT_LENGTH = 40

# What `shadow` writes over code.
MASK = "\ufdef"
# What may stand before the text of a line that is in a quote or a list: "> ", "- ", "> 1. " or nothing.
LINE_PREFIX = r"(?>(?: *+(?:>|[-*+•](?= )|\d{1,9}[.)](?= )))*) *+"
# The "python" of "```python", or nothing. Anything else there is the writer's words, as in "~~~ Later ~~~".
CODE_LANGUAGE = r"(?-i:[a-z0-9+#]{0,20})"
_CODE = re.compile(
    # The ``` or ~~~ that opens a block
    rf"^(?P<prefix>{LINE_PREFIX})(?P<fence>`{{3,}}+(?=[^`\n]*+$)|~{{3,}}+(?={CODE_LANGUAGE} *+$))"
    # [code] or [code=python]
    r"|(?P<tag>\[code(?:=[^\]\n]{0,30})?\])"
    # An escape such as \[. Editors add backslashes to pasted brackets, so one doesn't switch a secret off.
    r"|\\[\\\[`|(/](?!/?(?:private|note|language))"
    # `code`. A backtick that touches a word is somebody's apostrophe, and must not turn a secret into code.
    r"|(?<![\w`])(?P<ticks>`{1,3}+)(?!`)[^\n]{1,500}?(?<!`)(?P=ticks)(?![\w`])",
    re.MULTILINE | re.IGNORECASE,
)
# A quick look for any of the above, since most texts have none.
_MAY_BE_CODE = re.compile(r"[`\\]|~~~|\[code", re.IGNORECASE)
_CODE_END = re.compile(r"\[/code\]", re.IGNORECASE)
_MOST_UNCLOSED = 20


def refuse(message: str) -> Refusal:
    return Refusal(message, field="text")


def too_tangled() -> Refusal:
    return refuse("This text has more formatting than can be shown. Simplify it, or split it into several posts.")


def clean(text: str, most: int = MOST_CHARACTERS) -> str:
    # A browser sends each line end as two characters.
    if len(text) <= 2 * most:
        text = _UNWANTED.sub("", _LINE_END.sub("\n", text))
    if len(text) > most:
        raise refuse(f"That is {len(text):,} characters long. The most is {most:,}: split it in two.")
    return text


def clean_markup(text: str) -> str:
    text = clean(text)
    if text.count("\n") > MOST_LINES:
        raise refuse(f"That is more than {MOST_LINES:,} lines long. Split it in two.")
    if sum(map(text.count, _MARKS)) > MOST_MARKS:
        raise refuse(f"That has more than {MOST_MARKS:,} formatting marks, such as * and [. Split it in two.")
    # Putting a long run of accents in order takes quadratic time.
    if _RUN_OF_ACCENTS.search(text):
        raise too_tangled()
    # An address that is too long for a link is read to its end again from each "://" inside it.
    if any(word.count("://") > MOST_ADDRESSES_IN_A_WORD for word in text.split()):
        raise refuse(f"More than {MOST_ADDRESSES_IN_A_WORD} web addresses are run together. Put spaces between them.")
    # Normalizing can lengthen it, and what is stored must be short enough to be edited.
    return clean(unicodedata.normalize("NFC", text)).strip()


def code_spans(text: str) -> list[tuple[int, int]]:
    """Where code and backslash escapes are. Code that is never closed doesn't count."""
    if not _MAY_BE_CODE.search(text):
        return []
    spans = []
    at = unclosed = 0
    while code := _CODE.search(text, at):
        start, at = code.span()
        if code["fence"]:
            start = code.start("fence")
            closer = _fence_end(code["fence"]).search(text, at)
        elif code["tag"]:
            closer = _CODE_END.search(text, at)
        else:
            spans.append((start, at))
            continue
        if closer:
            at = closer.end()
            spans.append((start, at))
        else:
            # Each of these has cost a search to the end of the text.
            unclosed += 1
            if unclosed > _MOST_UNCLOSED:
                raise too_tangled()
    return spans


def _fence_end(fence: str) -> re.Pattern[str]:
    """A line of the same character as `fence`, at least as long: ```` closes ```."""
    return re.compile(rf"\n[ >]*+{fence[0]}{{{len(fence)},}}+ *+$", re.MULTILINE)


def shadow(text: str) -> str:
    """A copy of the same length, with look-alike characters made plain and code blotted out."""
    plain = _LOOKALIKE.sub(lambda run: run[0].translate(_LOOKALIKES), text)
    pieces = []
    at = 0
    for start, end in code_spans(plain):
        pieces += [plain[at:start], MASK * (end - start)]
        at = end
    return "".join(pieces) + plain[at:]


def excerpt(text: str) -> str:
    """The start of the text, to quote in a refusal, with "…" for any marker."""
    line = re.sub("<\ufdd0\\w+>", "…", text).strip().partition("\n")[0]
    if len(line) > _EXCERPT_LENGTH:
        return line[:_EXCERPT_LENGTH] + "…"
    return line
