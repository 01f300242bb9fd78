"""Finding the words that open a result: "On a 10+", "7-9 =", "On a miss"."""

import re
from dataclasses import dataclass

from rulebook.importers.drafts import BEST, MISS, STRONG, WEAK
from rulebook.importers.markup import level

HIT = (STRONG, WEAK)
ALWAYS = (STRONG, WEAK, MISS)

# A band in numbers. Line by line: "7-9" or "7, 8, or 9"; "seven to nine"; "ten or more"; "six or less"; "10+" or "10
# and up"; "6-" or "6 or lower"; ">=10" or "-6".
_NUMBERS = (
    r"(?:7-9\+|7,\ ?8,?\ (?:or\ |and\ )?9\b|10\ or\ 11\b|\d\d?\ ?(?:-|to|through)\ ?\d\d?(?![\d+])"
    r"|seven(?:-|\ to\ |-to-|\ through\ )nine\b"
    r"|(?:seven|ten|twelve)(?:[ -]plus|\ (?:or|and)\ (?:up|more|higher|better))\b"
    r"|six(?:[ -]minus|\ (?:or|and)\ (?:less|lower|under|below))\b"
    r"|\d\d?\ ?(?:\+|plus\b|(?:(?:or|and)\ )?(?:up|more|higher|better|above|over|greater)\b)"
    r"|\d\d?\ ?(?:-(?!\w)|(?:or|and)\ (?:less|lower|under|below|worse)\b|minus\b)"
    r"|(?:[<>]=?|[≤≥])\ ?\d\d?|-6\b)"
)
# A band in words: "hit", "weak hit", "partial success", "hit or miss", "mixed beat", "failure".
_WORDS = (
    r"(?:(?:(?:strong|weak|full|partial|mixed|complete|total|critical)\ )?(?:hit|success)(?:\ or\ (?:a\ )?miss)?"
    r"|(?:up|mixed|down)\ ?beat|partial|miss|fail(?:ure)?|botch)\b"
)
_SPELLED = {"six": 6, "seven": 7, "nine": 9, "ten": 10, "twelve": 12}
# A band written either way: "10+", "miss".
BAND = re.compile(rf"{_NUMBERS}|{_WORDS}", re.I | re.X)
# The words that may open a result. Each way of writing them has its own group for the band.
_MARKER = re.compile(
    rf"""(?:
      # "On a 10+", "if you roll a 7-9", "with a hit (7+)"
      (?:\badvanced:\ )?\b(?P<lead>(?:on|with|for|if\ you\ (?:roll(?:ed)?|get|score)
        |if\ (?:the|your)\ (?:roll|result|total)\ is)
        \ (?:an?\ |any\ (?=hit|success))?(?:(?:roll|result|total)\ of\ )?)
        (?P<after_lead>{_NUMBERS}|{_WORDS})(?:\ ?\((?:{_NUMBERS}|{_WORDS})\))?
      | \bif\ you\ (?P<verb>miss|fail|hit)(?=,)                                 # "If you miss,"
      | \b(?P<always>on\ any\ result|whatever\ you\ roll)
      | \b{_WORDS}\ ?\((?P<bracketed>{_NUMBERS})\)                              # "Strong hit (10+)"
      | \b(?P<label>{_WORDS})(?=\ ?[:=]|\ -\ )                                  # "Miss:"
      | [(\[]?(?<![\w+-])(?P<bare>{_NUMBERS})[)\]]?(?:\ ?\({_WORDS}\))?         # "7-9", "[10+]", "6- (miss)"
    )(?:\ ?(?:->|=>|[:=,.|→]|-(?!\d)))?\ ?                                      # The punctuation after any of them
    """,
    re.I | re.X,
)
_BAND_GROUPS = ("after_lead", "verb", "always", "bracketed", "label", "bare")
ORNAMENTS = "✴✳✷✸✹✶★☆⋆*•·▶►▸‣◆◇♦❖→|"
# The next four match the end of the text before a band. This one: "…roll+Hard. ", "✴ ", or no text at all.
_SENTENCE_START = re.compile(rf"(?:^|[.!?:;…\n{ORNAMENTS}]|[.!?][\"')\]])[ (]*$")
# "…hold 3, ", "…hold 3 but ", "…roll+Hard "
_CLAUSE_START = re.compile(r"(?:[,(]|\b(?:and|but|then|while)| -|\w-(?=$)|\+ ?\w+) ?$", re.I)
# "…roll+Hard, ", "…roll with Cool ", "…hold 3 / "
_AFTER_STAT = re.compile(r"(?:roll\w* ?(?:\+|with) ?\w+\)?,?| -| /) ?$", re.I)
# "…same as ", "…from the "
_MENTIONS = re.compile(r"\b(?:as|to|of|the|a) $", re.I)
# The word after numbers that open no result: "the 7-9 list", "2-3 harm".
_REFERENCE = re.compile(r"(?:list|results?|options?|harm|damage)\b", re.I)
# What makes a lone number the top of its band: "6-", "<7", "6 or less".
_AND_BELOW = re.compile(r"[-<≤]|less|lower|under|below|worse|minus")

_LOOK_BEHIND = 30
_LOOK_AHEAD = 80
_NO_TOP = 99
_TYPICAL_TOTALS = {STRONG: 10, WEAK: 8, MISS: 4}
_USUAL_HITS = ((7, 9), (7, 11), (7, _NO_TOP), (10, 11), (10, 12), (10, _NO_TOP))


@dataclass(frozen=True)
class Marker:
    """Where a result opens in a text. `band` is as written ("7-9"), and `tiers` are the results it stands for."""

    start: int
    end: int
    tiers: tuple[str, ...]
    band: str
    opens_sentence: bool
    usual: bool
    """False for a band such as 5–8, which fits none of the usual results exactly."""


def markers(text: str) -> list[Marker]:
    """The bands that open a result, and not those that only mention one ("as on a 7-9")."""
    text = level(text)
    accepted: list[Marker] = []
    for match in _MARKER.finditer(text):
        band = next(match[name] for name in _BAND_GROUPS if match[name])
        tiers, usual = tiers_of(band)
        before = text[max(match.start() - _LOOK_BEHIND, 0) : match.start()]
        opens_sentence = bool(_SENTENCE_START.search(before))
        marker = Marker(match.start(), match.end(), tiers, band, opens_sentence=opens_sentence, usual=usual)
        if tiers and _opens_result(marker, match, before, follows_another=bool(accepted)):
            accepted.append(marker)
    return accepted


def _opens_result(marker: Marker, match: re.Match[str], before: str, *, follows_another: bool) -> bool:
    if match["bare"]:
        return _bare_numbers_open_result(marker, match, before, follows_another=follows_another)
    lead = match["lead"] or ""
    if lead.lower().startswith("on"):
        if marker.opens_sentence or match[0].startswith("O"):
            return True
        return bool(_CLAUSE_START.search(before)) and _sentence_goes_on(match)
    if not lead:
        return marker.opens_sentence
    # "With a 10+, hold 3, and with a 7-9, hold 1."
    next_in_row = follows_another and before.endswith((", ", ", and ")) and _sentence_goes_on(match)
    return marker.usual and (marker.opens_sentence or next_in_row)


def _bare_numbers_open_result(marker: Marker, match: re.Match[str], before: str, *, follows_another: bool) -> bool:
    if _REFERENCE.match(match.string, match.end()):
        return False
    is_label = match[0].rstrip().endswith((":", "="))
    starts_line = not before or before.endswith("\n")
    if is_label and starts_line and _near_usual(marker.band):
        return True
    if not marker.usual:
        return False
    if marker.opens_sentence or _AFTER_STAT.search(before):
        return True
    if is_label and not _MENTIONS.search(before):
        return True
    return follows_another and before.endswith(", ")


def opens_with_result(line: str) -> bool:
    line = line.lstrip(ORNAMENTS + " ")
    results = markers(line[:_LOOK_AHEAD])
    return bool(results) and results[0].start == 0


def tiers_of(band: str) -> tuple[tuple[str, ...], bool]:
    """The results that a band stands for, and whether it fits them exactly."""
    band = re.sub(r"[a-z]+", _in_digits, band.lower()).replace("-plus", "+")
    numbers = _numbers_in(band)
    if not numbers:
        return _tiers_in_words(band), True
    low, high = _totals(band, numbers)
    if low > high:
        return (), False
    if low >= 11:
        return (BEST,), low == 12
    tiers = tuple(tier for tier, total in _TYPICAL_TOTALS.items() if low <= total <= high)
    usual_miss = low <= 2 and high == 6
    return tiers, usual_miss or (low, high) in _USUAL_HITS


def _in_digits(word: re.Match[str]) -> str:
    return str(_SPELLED.get(word[0], word[0]))


def _numbers_in(band: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", band)]


def _totals(band: str, numbers: list[int]) -> tuple[int, int]:
    """The lowest and the highest total in a band."""
    if len(numbers) > 1:
        return numbers[0], numbers[-1]
    number = numbers[0]
    if _AND_BELOW.search(band):
        if band.startswith("<") and "=" not in band:
            number -= 1
        return 0, number
    if band.startswith(">") and "=" not in band:
        number += 1
    return number, _NO_TOP


def _tiers_in_words(band: str) -> tuple[str, ...]:
    if " or " in band or band.startswith(("on any", "whatever")):
        return ALWAYS
    if band.startswith(("miss", "fail", "botch", "down")):
        return (MISS,)
    if band.startswith(("weak", "partial", "mixed")):
        return (WEAK,)
    if band.startswith("critical"):
        return (BEST,)
    if band.startswith(("strong", "full", "complete", "total", "up")):
        return (STRONG,)
    return HIT


def _sentence_goes_on(match: re.Match[str]) -> bool:
    return not match[0].rstrip().endswith(".") and match.end() < len(match.string)


def _near_usual(band: str) -> bool:
    """Whether the numbers could be totals of a roll, as "5-8" could and "1-3" could not."""
    numbers = _numbers_in(band)
    if not all(2 <= number <= 15 for number in numbers):
        return False
    return max(numbers) >= 5
