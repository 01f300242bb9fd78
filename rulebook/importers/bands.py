"""Finding the words that open a result: "On a 10+", "7-9 =", "On a miss"."""

import re
from dataclasses import dataclass

from rulebook.importers.drafts import BEST, MISS, STRONG, WEAK
from rulebook.importers.markup import level

HIT = (STRONG, WEAK)
ALWAYS = (STRONG, WEAK, MISS)

_NUMBERS = (
    r"(?:7-9\+|7,\ ?8,?\ (?:or\ |and\ )?9\b|10\ or\ 11\b|\d\d?\ ?(?:-|to|through)\ ?\d\d?(?![\d+])"
    r"|seven(?:-|\ to\ |-to-|\ through\ )nine\b"
    r"|(?:seven|ten|twelve)(?:[ -]plus|\ (?:or|and)\ (?:up|more|higher|better))\b"
    r"|six(?:[ -]minus|\ (?:or|and)\ (?:less|lower|under|below))\b"
    r"|\d\d?\ ?(?:\+|plus\b|(?:(?:or|and)\ )?(?:up|more|higher|better|above|over|greater)\b)"
    r"|\d\d?\ ?(?:-(?!\w)|(?:or|and)\ (?:less|lower|under|below|worse)\b|minus\b)"
    r"|(?:[<>]=?|[≤≥])\ ?\d\d?|-6\b)"
)
_WORDS = (
    r"(?:(?:(?:strong|weak|full|partial|mixed|complete|total|critical)\ )?(?:hit|success)(?:\ or\ (?:a\ )?miss)?"
    r"|(?:up|mixed|down)\ ?beat|partial|miss|fail(?:ure)?|botch)\b"
)
_SPELLED = {"six": 6, "seven": 7, "nine": 9, "ten": 10, "twelve": 12}
BAND = re.compile(rf"{_NUMBERS}|{_WORDS}", re.I | re.X)
_MARKER = re.compile(
    rf"""(?:
      (?:\badvanced:\ )?\b(?P<on>(?:on|with|for|if\ you\ (?:roll(?:ed)?|get|score)
        |if\ (?:the|your)\ (?:roll|result|total)\ is)
        \ (?:an?\ |any\ (?=hit|success))?(?:(?:roll|result|total)\ of\ )?)
        (?P<a>{_NUMBERS}|{_WORDS})(?:\ ?\((?:{_NUMBERS}|{_WORDS})\))?
      | \bif\ you\ (?P<b>miss|fail|hit)(?=,)
      | \b(?P<c>on\ any\ result|whatever\ you\ roll)
      | \b{_WORDS}\ ?\((?P<d>{_NUMBERS})\)
      | \b(?P<e>{_WORDS})(?=\ ?[:=]|\ -\ )
      | [(\[]?(?<![\w+-])(?P<f>{_NUMBERS})[)\]]?(?:\ ?\({_WORDS}\))?
    )(?:\ ?(?:->|=>|[:=,.|→]|-(?!\d)))?\ ?""",
    re.I | re.X,
)
ORNAMENTS = "✴✳✷✸✹✶★☆⋆*•·▶►▸‣◆◇♦❖→|"
_SENTENCE_START = re.compile(rf"(?:^|[.!?:;…\n{ORNAMENTS}]|[.!?][\"')\]])[ (]*$")
_CLAUSE_START = re.compile(r"(?:[,(]|\b(?:and|but|then|while)| -|\w-(?=$)|\+ ?\w+) ?$", re.I)
_AFTER_STAT = re.compile(r"(?:roll\w* ?(?:\+|with) ?\w+\)?,?| -| /) ?$", re.I)
_REFERENCE = re.compile(r"(?:list|results?|options?|harm|damage)\b", re.I)


@dataclass(frozen=True)
class Marker:
    start: int
    end: int
    tiers: tuple[str, ...]
    band: str
    opens_sentence: bool
    usual: bool
    """False for a band such as 5–8, which fits none of the usual results exactly."""


def markers(text: str) -> list[Marker]:
    """Those that open a result, and not those that only mention one ("as on a 7-9")."""
    text = level(text)
    found: list[Marker] = []
    for match in _MARKER.finditer(text):
        band = next(match[name] for name in "abcdef" if match[name])
        tiers, usual = tiers_of(band)
        before = text[max(match.start() - 30, 0) : match.start()]
        opens = bool(_SENTENCE_START.search(before))
        lead = (match["on"] or "").lower()
        if lead.startswith("on"):
            counts = opens or match[0][0] == "O" or (bool(_CLAUSE_START.search(before)) and _goes_on(text, match))
        elif match["f"]:
            labelled = match[0].rstrip().endswith((":", "=")) and not re.search(r"\b(?:as|to|of|the|a) $", before, re.I)
            listed = bool(found) and before.endswith(", ")
            placed = opens or labelled or listed or bool(_AFTER_STAT.search(before))
            alone = (
                match[0].rstrip().endswith((":", "="))
                and before[-1:] in "\n"
                and not _REFERENCE.match(text, match.end())
            )
            counts = (usual and placed and not _REFERENCE.match(text, match.end())) or (alone and _near_usual(band))
        else:
            follows = bool(found and lead) and before.endswith((", ", ", and ")) and _goes_on(text, match)
            counts = (opens or follows) and (usual or not lead)
        if counts and tiers:
            found.append(Marker(match.start(), match.end(), tiers, band, opens, usual))
    return found


def opens_with_result(line: str) -> bool:
    line = line.lstrip(ORNAMENTS + " ")
    found = markers(line[:80])
    return bool(found) and found[0].start == 0


def tiers_of(band: str) -> tuple[tuple[str, ...], bool]:
    """The results that a band stands for, and whether it fits them exactly."""
    band = re.sub(r"[a-z]+", lambda word: str(_SPELLED.get(word[0], word[0])), band.lower()).replace("-plus", "+")
    numbers = [int(number) for number in re.findall(r"\d+", band)]
    if not numbers:
        return _tiers_in_words(band), True
    low, high = numbers[0], numbers[-1]
    if len(numbers) == 1:
        if re.search(r"[-<≤]|less|lower|under|below|worse|minus", band):
            low, high = 0, high - (band[0] == "<" and "=" not in band)
        else:
            low, high = low + (band[0] == ">" and "=" not in band), 99
    if low > high:
        return (), False
    if low >= 11:
        return (BEST,), low == 12
    tiers = tuple(tier for tier, total in ((STRONG, 10), (WEAK, 8), (MISS, 4)) if low <= total <= high)
    return tiers, (low <= 2 and high == 6) or (low, high) in ((7, 9), (7, 11), (7, 99), (10, 11), (10, 12), (10, 99))


def _tiers_in_words(band: str) -> tuple[str, ...]:
    if " or " in band or band.startswith(("on any", "whatever")):
        return ALWAYS
    if band.startswith(("miss", "fail", "botch", "down")):
        return (MISS,)
    if band.startswith(("weak", "partial", "mixed")):
        return (WEAK,)
    if band.startswith("critical"):
        return (BEST,)
    return (STRONG,) if band.startswith(("strong", "full", "complete", "total", "up")) else HIT


def _goes_on(text: str, match: re.Match[str]) -> bool:
    return not match[0].rstrip().endswith(".") and match.end() < len(text)


def _near_usual(band: str) -> bool:
    return (
        all(2 <= int(number) <= 15 for number in re.findall(r"\d+", band))
        and max(map(int, re.findall(r"\d+", band))) >= 5
    )
