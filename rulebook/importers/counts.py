"""Finding the numbers in a result: how many picks and whose, hold, and forward."""

import re
from dataclasses import dataclass

from rulebook.importers.drafts import Chooser
from rulebook.importers.markup import level

ALL = -1
"""The count of "both" and "all", until the list is known."""

_NAMED = dict(zip(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"], range(1, 10), strict=True))
_N = rf"(?:[1-9](?![\d+]|-\w|d\d)|(?:{'|'.join(_NAMED)})\b(?!-\w))"
_WHOM = r"(?:(?:the\ (?:gm|mc|keeper|dm)|them|their\ player|him|her|(?:the|that|your)\ \w+(?:'s\ player)?)\ )?"
_PICK = re.compile(
    rf"""\b(?:
      (?P<verb>choose|pick|select|ask)(?:s|ing)?\ ?{_WHOM}(?:(?P<upto>up\ to)\ |any\ |only\ |just\ |exactly\ )?
        (?:(?P<n>{_N}|a\ single\b)|(?P<all>both|all)\b(?:\ (?P<of>{_N})|\ (?:but|except)\ (?P<but>{_N}))?
          |(?P<a>an?|another|either)\b)
      | (?:get|take|gain|do|have|suffer)s?\ (?:(?P<all2>both|all)(?:\ (?P<of2>{_N}))?|(?P<n2>{_N}))
        (?=\ ?(?:[.:;]|$)|\ (?:of\ the(?:se|\ following|\ options)|from\b|options?\b|questions?\b))
      | answers?\ (?P<n4>{_N})\ questions?\b
      | (?P<all3>(?:all|both)\ (?:of\ the(?:se|\ following)|(?:are\ )?true|apply))
      | (?P<n3>{_N})\ (?:of\ (?:the(?:se|\ following|\ options|\ below)|those)
          |(?:\w+\ )?from\ (?:(?:the|this)\ (?:list|following)|below))
    )""",
    re.I | re.X,
)
_BARE = re.compile(
    rf"(?:(?:instead|only|just|any|it's|you get) ){{0,2}}(?:(?P<all>both|all)(?: (?P<of>{_N}))?|(?P<n>{_N}))"
    r"(?= ?(?:[.,:;]|$)| (?:instead|is\b|are\b|appl(?:y|ies)|of the(?:m(?! ?\w)|se| following)|or the other))",
    re.I,
)
_MORE = re.compile(r"\b(?:more|additional|another|second)\b", re.I)
_HOLD = re.compile(
    rf"""\b(?:holds?[ -]?(?:up\ to\ |\+)?(?P<a>{_N}|[1-9](?=-[a-z]))(?![ -]for[ -](?:1|one)\b|:1|\ of\ |\ at\ a\ time)
      | (?:gain|get|take|have|receive|generate)s?\ \+?(?P<b>{_N}|[1-9](?=-h))[ -]?holds?\b
      | ^\+?(?P<c>{_N}|[1-9](?=-h))[ -]?holds?\b
      | (?:hold\ (?:it\ )?for|^spend(?=\ \w+\.))\ (?P<loose>{_N}))""",
    re.I | re.X,
)
OTHERS_HOLD = re.compile(
    rf"\b(?:mc|gm|dm|keeper|they) (?:(?:also|each|can|may|will) )?(?:holds? {_N}|(?:gain|get|take)s? {_N} hold)", re.I
)
_LAST_NUMBER = re.compile(rf"(?<![+-])(?<![+-] )(?<!by )(?<!to )(?<!no )\b({_N})(?: of them| instead)?[.:]?$", re.I)
_NOT_COUNTED = r"(?:harm|damage|armou?r|forward|ongoing|and|for|from|more|the|that|who)"
_AMOUNT = re.compile(rf"(?<![+-])\b({_N}|[1-9](?=-[a-z]))[ -](?!{_NOT_COUNTED}s?\b)([a-z]{{3,}}?)s?\b", re.I)
_GM = re.compile(r"\b(?:gm|mc|dm|keeper|game ?master|master of ceremonies|referee|narrator|storyteller)\b", re.I)
_THEM = re.compile(
    r"\b(?:they|he|she|their player|(?:the|your) (?:target|victim|opponent|enemy|foe|counterpart|attacker|defender))\b",
    re.I,
)
_YOU = re.compile(r"\byou\b", re.I)
_FORWARD = re.compile(r"\b(?:take|get|gain|carry|have)s? (?:an? )?([+-] ?\d|\d(?= forward)) ?(forward\b)?", re.I)
_CONDITION = re.compile(r"\b(?:when(?:ever)?|while|if|against|to|on|for)\b.*", re.I)
_NOT_THE_MOVER = re.compile(r"\b(?:they|them|their|ally|allies|he|she|teammate|everyone|or|either|may|can)\b", re.I)
SPENDING = re.compile(r"\b(?:spend|spent|expend|use (?:your |\w+ )?holds?|1[ -]for[ -]1|one[ -]for[ -]one)", re.I)


@dataclass(frozen=True)
class Count:
    start: int
    end: int
    number: int
    chooser: Chooser = "mover"
    optional: bool = False
    more: bool = False
    """It adds to the picks of a hit: "choose one more"."""
    needs_list: bool = False
    """The words count picks only if there is a list: "the GM chooses a complication"."""
    bare: bool = False
    """It has no verb, and takes that of the result before: "On a 7-9, just 1"."""
    but: int = 0
    """How many are left out of ALL: "all but one"."""

    def of(self, options: list[str]) -> int:
        return max(len(options) - self.but, 0) if self.number == ALL else self.number


def picks_in(text: str) -> list[Count]:
    text = level(text)
    matches = list(_PICK.finditer(text))
    # In "the GM offers 2 of these, and you choose 1", the pick is the one with the verb.
    said = any(match["verb"] and match["n"] for match in matches)
    found = [_count(text, match) for match in matches if not (said and match["n3"])]
    if bare := _BARE.match(text):
        number = _number(bare["n"] or bare["of"] or "")
        found = [Count(0, bare.end(), number, needs_list=True, bare=True), *(c for c in found if c.start >= bare.end())]
    return found


def hold_in(text: str) -> tuple[int, bool, bool]:
    """How much is held, whether the wording is plain about it, and whether it adds to a hit's hold."""
    text = OTHERS_HOLD.sub("", text)
    match = _HOLD.search(level(text))
    if not match:
        return 0, True, False
    more = "+" in match[0] or bool(re.match(r" (?:more|additional|extra)", text[match.end() :]))
    return _number(match["a"] or match["b"] or match["c"] or match["loose"]), not match["loose"], more


def last_number_in(text: str) -> int:
    """The number that ends "On a 7-9, you learn one", where the verb is the other result's."""
    match = _LAST_NUMBER.search(level(text))
    return _number(match[1]) if match else 0


def amounts_in(text: str) -> dict[str, int]:
    """Each thing that is counted, as in "gain 3 Cover" or "suffer two consequences"."""
    return {match[2].lower(): _number(match[1]) for match in _AMOUNT.finditer(level(text))}


def forward_in(text: str) -> tuple[int, str]:
    """The mover's own forward, and when it applies if not to the very next roll."""
    for sentence in re.split(r"(?<=[.!?;])\s+|\n", text):
        match = _FORWARD.search(level(sentence))
        if not match:
            continue
        before, after = sentence[: match.start()], sentence[match.end() :].strip(" .;")
        acting = re.search(r"\b(?:when(?:ever)?|while|if)\b[^,]{0,30}\bact(?:ing)? on\b[^,.]{0,60}", sentence, re.I)
        if acting and (match[2] or not re.match(r"-?(?:harm|armor|damage)", after)):
            return int(match[1].replace(" ", "")), acting[0]
        subject = re.split(r"\byou\b", before, flags=re.I)[-1]
        if match[2] and not _NOT_THE_MOVER.search(subject) and not re.search(r"\b(?:if|when)\b", before, re.I):
            condition = _CONDITION.match(after)
            if not re.match(r",? ?or\b", after):
                return int(match[1].replace(" ", "")), condition[0] if condition else ""
    return 0, ""


def chooser_in(words: str) -> Chooser:
    """Whoever was named last in the words that lead up to "choose"."""
    people: list[tuple[re.Pattern[str], Chooser]] = [(_GM, "gm"), (_THEM, "target"), (_YOU, "mover")]
    named = [(match.end(), who) for pattern, who in people for match in pattern.finditer(words)]
    return max(named)[1] if named else "mover"


def inline_options(words: str) -> list[str]:
    """The options in ": flee, submit, or fight on." at the start of these words."""
    match = re.match(r"[^:.\n]{0,40}: ?([^\n]+?)(?:\.(?: |$)|$)", words)
    if not match:
        return []
    listed = match[1]
    if len(numbered := re.split(r"(?:^|[,;]? (?:or )?)\(?[1-9a-f]\) ", listed)) > 2 and not numbered[0]:
        return numbered[1:]
    for separator in (r" // ", r"; (?:or )?", r",? OR ", r", or ", r" or ", r" / "):
        parts = re.split(separator, listed)
        if len(parts) > 1:
            if len(parts) == 2 and separator in (r", or ", r" or "):
                parts = [*parts[0].split(", "), parts[1]]
            return [part.strip(" ,") for part in parts if part.strip(" ,")]
    return listed.split(", ") if listed.count(", ") >= 2 else []


def options_in_a_row(line: str) -> list[str]:
    """The options of a line that is nothing else: "Options: fast, cheap, lasting", or several questions."""
    if re.match(r"(?:options|choices|questions):", line, re.I) and "?" not in line:
        return inline_options(line)
    questions = [f"{words.rpartition(':')[2].strip()}?" for words in line.split("?") if words.strip()]
    return questions if len(questions) > 1 and line.endswith("?") and ". " not in line else []


def _count(text: str, match: re.Match[str]) -> Count:
    lead = re.split(r"[.;:!?\n]", text[max(match.start() - 80, 0) : match.start()])[-1]
    clause = re.split(r",|\b(?:and|but|then)\b", lead)[-1]
    third_person = bool(match["verb"]) and match[0][len(match["verb"]) :].startswith("s")
    chooser = "mover" if match["n4"] else chooser_in(clause if clause.strip() or not third_person else lead)
    written = next((match[name] for name in ("n", "of", "n2", "of2", "n3", "n4") if match[name]), "")
    return Count(
        match.start(),
        match.end(),
        1 if match["a"] or written.lower() == "a single" else _number(written),
        chooser,
        optional=bool(match["upto"] or re.search(r"\b(?:may|option of)\b", clause, re.I)),
        more=bool(_MORE.search(text[match.start() : match.end() + 12]) or re.search(r"\balso $", clause)),
        needs_list=not (match["verb"] and match["n"]),
        but=_number(match["but"]) if match["but"] else 0,
    )


def _number(written: str) -> int:
    return int(written) if written.isdigit() else _NAMED.get(written.lower(), ALL)
