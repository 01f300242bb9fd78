"""Spotting what was meant to be secret and, as typed, would be published."""

import re

from rulebook.names import within_edits
from threads.markup.people import People
from threads.markup.typed import excerpt, refuse, shadow

_OTHER_SITES = frozenset(
    {"secret", "whisper", "pm", "dm", "gm", "gmonly", "priv", "pvt", "hide", "hidden", "lang", "tell", "msg", "w"}
)
_TAG = re.compile(
    r"(?P<bracket>[\[({<]) *+(?P<slash>[/\\]?) *+"
    r"(?P<word>[^\W\d_](?:[\w\xad -]{0,10}\w(?= *=)|[\w\xad]{0,14}+))(?=(?P<rest>[^\n]{0,100}))"
    r"|\b(?P<bare>private|note|language) *+=[^\[\]\n]{0,100}\]",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r" *+(?:to\b|for\b|[-:–—])? *+@?([^\]:,]{1,80})[\]:,]", re.IGNORECASE)


def _meant(word: str) -> str | None:
    if word in _OTHER_SITES:
        return "language" if word == "lang" else "private"
    for tag, edits in (("private", 2), ("language", 2), ("note", 1)):
        if word not in ("vote", "none", "not", "nope") and within_edits(word, tag, edits):
            return tag
    return None


def _is_slip(tag: re.Match[str], people: People) -> bool:
    word, rest = tag["word"].lower(), tag["rest"]
    after = rest.lstrip()
    if tag["bracket"] != "[":
        named = after.startswith("=") or (bool(tag["slash"]) and after[:1] in (")", "}", ">", "]"))
        addressed = word == "private" and after.lower().startswith("to ")
        return word in ("private", "note", "language") and (named or (addressed and _addresses(rest, people)))
    if tag["slash"] or after.startswith("="):
        return True
    if re.match(r"[^\[\]]*\]\((?:https?:|/)", rest):
        return False
    if within_edits(word, "private", 1) and re.match(r"(?i)to\b|[:\]]|$", after):
        return True
    if word in ("secret", "whisper", "gm", "gmonly") and re.match(r"(?i)only\b|:|to\b[^\]]*:", after):
        return word != "gm" or not after.startswith(":")
    return _addresses(rest, people)


def _addresses(rest: str, people: People) -> bool:
    address = _ADDRESS.match(rest)
    return bool(address and people.called(address[1]))


def check_tags(source: str, people: People) -> None:
    """Refuse anything like a secret tag in text whose well-formed ones have been cut out."""
    meanings: dict[str, str | None] = {}
    for tag in _TAG.finditer(shadow(source)):
        word = (tag["bare"] or tag["word"]).lower()
        if word not in meanings:
            meanings[word] = _meant(word)
        meant = meanings[word]
        if meant and (tag["bare"] or _is_slip(tag, people)):
            typed = excerpt("".join(source[tag.start() : tag.start() + 60].partition("]")[:2]))
            example = "Elvish" if meant == "language" else "Name"
            raise refuse(
                f"“{typed}” looks like a secret, but everyone would read it. Write [{meant}={example}]…[/{meant}], "
                "or put it between `backticks` to show it as it is."
            )


def check_line(line: str) -> None:
    """Refuse a line that starts with a slash, is no command, and looks like a whisper."""
    word = re.match(r"/ *(\w*)", line.lower())
    typed = word[1] if word else ""
    if typed in _OTHER_SITES | {"private", "note"} or within_edits(typed, "whisper", 2):
        raise refuse(f"“/{typed}” would be read by everyone. To whisper, write /w Name and then the words.")
