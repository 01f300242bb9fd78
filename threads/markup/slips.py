"""Spotting what was meant to be secret and, as typed, would be published."""

import re
from functools import lru_cache

from rulebook.errors import Refusal
from rulebook.names import within_edits
from threads.markup.people import People
from threads.markup.typed_text import code_spans, excerpt, refuse, shadow

_OURS = ("private", "note", "language")
_OTHER_SITES = frozenset(
    {"secret", "whisper", "pm", "dm", "gm", "gmonly", "priv", "pvt", "hide", "hidden", "lang", "tell", "msg", "w"}
)
# These are slips only when someone's name comes next.
_SHORT_TAGS = frozenset({"p", "pr", "pri", "prv", "prvt", "pv", "not"})
_SHORT_WHISPERS = frozenset({"wh", "ww", "whis", "t", "to", "m"})
_FORMATTING = frozenset({"b", "i", "u", "s", "quote", "url", "img", "color", "list", "ooc", "spoiler", "center"})

_TAG = re.compile(
    r"(?P<bracket>[\[({<])[ *_]*+(?P<slash>[/\\]?) *+"
    r"(?P<word>[^\W\d_](?:(?:[^\W_]|[\xad -]){0,10}[^\W_](?= *=)|(?>(?:[^\W_]|\xad){0,30})))[*_]*+"
    r"(?=(?P<rest>[^\n]{0,100}))"
    r"|\b(?P<bare>private|note|language) *+=[^\[\]\n]{0,100}\]",
    re.IGNORECASE,
)
_TO = r" *+(?:(?:too?|for|2)\b|[-:=–—])? *+=?@?"
_ADDRESS = re.compile(_TO + r"([^\]:,]{1,80})[\]:,]", re.IGNORECASE)
_BEFORE_NAME = re.compile(_TO, re.IGNORECASE)
# The first is how RPoL shows a private line, and so how one arrives when it is pasted.
_UNBRACKETED = re.compile(
    r"^[ >*_]*+private to (?P<name>[^\n:,]{1,80})[:,]|\[ *+for (?:the )?(?:gm|dm|mc)(?:'s eyes)? only\b",
    re.IGNORECASE | re.MULTILINE,
)
_SLASHED = re.compile(r"(?<![^\W_])[/\\!?](?P<word>[^\W\d_]{1,30}+)[:,.=]? *+(?:to +)?@?", re.IGNORECASE)
_DICE = re.compile(r"[0-9]*d[0-9]", re.IGNORECASE)
_ANY_SECRET = re.compile(r"\[ *+/? *+(?:private|note|language)\b|^ *+/(?:w|whisper|gmroll)\b", re.IGNORECASE | re.M)


@lru_cache(maxsize=1024)
def _meant(word: str) -> str | None:
    if word in _OTHER_SITES:
        return "language" if word == "lang" else "private"
    if word in ("vote", "none", "not", "nope"):
        return None
    for tag, edits in (("private", 2), ("language", 2), ("note", 1), ("whisper", 1), ("secret", 1)):
        if within_edits(word, tag, edits):
            return tag if tag in _OURS else "private"
    return None


def _is_slip(tag: re.Match[str], people: People) -> bool:
    word, rest = tag["word"].lower(), tag["rest"]
    after = rest.lstrip()
    if tag["bracket"] != "[":
        named = after.startswith("=") or (bool(tag["slash"]) and after[:1] in (")", "}", ">", "]"))
        addressed = word == "private" and after.lower().startswith("to ")
        return word in _OURS and (named or (addressed and _addresses(rest, people)))
    if tag["slash"] or after.startswith("="):
        return True
    if re.match(r"[^\[\]]*\]\((?:https?:|/)", rest):
        return False
    if word in _OURS and after.startswith("]"):
        return True
    if _meant(word) == "language":
        return after.startswith(":") or people.is_language(re.split(r"[\]:]", after)[0])
    if within_edits(word, "private", 1) and word != "pirate":
        lead = _BEFORE_NAME.match(rest)
        named = bool(lead and people.called(people.name_at(rest, lead.end())[0]))
        return named or bool(re.match(r"(?i)to\b|[^\[\]]{0,40}:|\S*\]|$", after))
    if word in ("secret", "whisper", "gm", "gmonly") and re.match(r"(?i)only\b|:|to\b[^\]]*:", after):
        return word != "gm" or not after.startswith(":")
    return _addresses(rest, people)


def _addresses(rest: str, people: People) -> bool:
    address = _ADDRESS.match(rest)
    return bool(address and people.called(address[1]))


def _slip(tag: re.Match[str], people: People) -> str | None:
    """The kind of secret that this was meant to be, if any."""
    word = (tag["bare"] or tag["word"]).lower()
    meant = _meant(word)
    if meant and (tag["bare"] or _is_slip(tag, people)):
        return meant
    if tag["bracket"] != "[" or word in _FORMATTING:
        return None
    if word in _SHORT_TAGS and tag["rest"].lstrip().startswith("=") and _addresses(tag["rest"], people):
        return "private"
    if word.startswith("private") and _addresses(word.removeprefix("private") + tag["rest"], people):
        return "private"
    return "language" if tag["slash"] and people.is_language(word) else None


def _looks_secret(source: str, start: int, meant: str) -> Refusal:
    typed = excerpt("".join(source[start : start + 60].partition("]")[:2]))
    example = "Elvish" if meant == "language" else "Name"
    return refuse(
        f"“{typed}” looks like a secret, but everyone would read it. Write [{meant}={example}]…[/{meant}], "
        "or put it between `backticks` to show it as it is."
    )


def check_tags(source: str, people: People) -> None:
    """Refuse anything like a secret tag in text whose well-formed ones have been cut out."""
    plain = shadow(source)
    for tag in _TAG.finditer(plain):
        if meant := _slip(tag, people):
            raise _looks_secret(source, tag.start(), meant)
    for found in _UNBRACKETED.finditer(plain):
        if not found["name"] or people.called(found["name"].partition(" and ")[0]):
            raise _looks_secret(source, found.start(), "private")


def check_tildes(text: str) -> None:
    """Markdown takes the text between two rows of tildes for code, where people mean them as scene breaks."""
    for start, end in code_spans(text) if "~~~" in text else ():
        if text[start] == "~" and _ANY_SECRET.search(text, start, end):
            raise refuse(
                "The text between two lines of ~~~ is shown as code, so everyone would read the secret in it. "
                "For a scene break write * * * instead."
            )


@lru_cache(maxsize=1024)
def _is_whisper(word: str) -> bool:
    near = (("whisper", 2), ("private", 1), ("secret", 1))
    return word in _OTHER_SITES or word == "note" or any(within_edits(word, one, edits) for one, edits in near)


def check_line(line: str) -> None:
    """Refuse a line that starts with a slash, is no command, and looks like a whisper."""
    word = re.match(r"/ *(\w*)", line.lower())
    typed = word[1] if word else ""
    if _is_whisper(typed):
        raise refuse(f"“/{typed}” would be read by everyone. To whisper, write /w Name and then the words.")


def check_whispers(source: str, people: People) -> None:
    """Refuse a misplaced or misspelt whisper or secret roll, in text whose good ones have been cut out."""
    plain = shadow(source)
    for found in _SLASHED.finditer(plain):
        word, typed = found["word"].lower(), source[found.start() : found.start() + 60]
        if within_edits(word, "gmroll", 1) and _DICE.match(plain, found.end()):
            raise refuse(f"Everyone would read “{excerpt(typed)}”. Write /gmroll at the start of a line of its own.")
        glued = re.fullmatch(r"(?i:whisper)(.+)|[wW]([A-Z].+)", found["word"])
        addressed = glued and people.called(glued[1] or glued[2])
        if not addressed and (_is_whisper(word) or word in _SHORT_WHISPERS):
            addressed_to = people.name_at(plain, found.end())[0]
            addressed = people.called(addressed_to) or people.nearly_called(addressed_to)
        if addressed:
            raise refuse(
                f"Everyone would read “{excerpt(typed)}”. To whisper, write /w Name and the words on a line of its "
                "own. To show it as it is, put it between `backticks`."
            )
