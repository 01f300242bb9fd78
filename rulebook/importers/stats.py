"""Finding what a move adds to the dice."""

import re
from dataclasses import dataclass

from rulebook.importers.markup import level, word_set

COMMON = word_set(
    """cool hard hot sharp weird hx history str dex con int wis cha strength dexterity constitution intelligence wisdom
    charisma blood heart mind spirit cold volatile dark charm tough edge meat style synth iron shadow wits might speed
    danger freak savior superior mundane luck grace daring wit will body soul reason presence vitality"""
)
"""Words that count as stats where nothing else marks them as one, as in a heading."""

_WORD = r"[^\W\d_]+(?:['-][^\W\d_]+)*"
_ROLL = re.compile(
    r"""(?<![\w-])(?:
      roll(?:s|ing)?\ ?(?:(?:2d6|the\ dice|two\ dice|\+\ ?2d6)\ ?)?
        (?P<sign>\(?\+|plus\ |(?:and\ )?add(?:ing)?\ |with\ \+?|using\ |(?<=2d6)-|(?<=2d6\ )-|minus\ )
      | 2d6\ ?(?P<bare>[+-])
      | (?:roll|stat)\ ?:\ ?\+?(?=[^\W\d])
      | (?P<plain>(?:roll|test)\ |make\ an?\ (?=\+?\w+\ (?:roll|check|test)\b)\+?)
    )\ ?[\[(<{]?(?P<rest>[^\n.,;:!?()\[\]]{0,70})""",
    re.I | re.X,
)
_NO_STAT = re.compile(
    r"(?:^|[.,:] |\band |\bthen )roll(?: 2d6| the dice| flat)?(?:[.:,]| ?\(| ?$| and (?:see|consult))", re.I | re.M
)
_INSTEAD = re.compile(rf"\buse \+?({_WORD}) instead of\b", re.I)
_NOT_THIS = re.compile(r"\b(?:instead of|rather than|in place of|your|their|the|that|next|any|a|damage) $", re.I)
_NOTHING = re.compile(r"(?:nothing|no\b|none|zero|0\b)", re.I)
_ANY = re.compile(r"(?:(?:an?|the|your) )?(?:any|whichever|whatever|relevant|appropriate|chosen|stat\b|one of)", re.I)
_A_STAT = re.compile(r"\b(?:stat|label|attribute|ability|approach)\b", re.I)
_DETERMINER = re.compile(r"(?:your|their|the|its|his|her|an?|that|how many|number of|current) ", re.I)
_COUNTED = re.compile(rf"({_WORD}) (?:you\b|[a-z]+ed\b|spent|taken|paid|held|lost|dealt)", re.I)
_OTHERS = re.compile(rf"(?:,? or |, ?(?=\+|\w+,? or )| ?/ ?)(?:roll ?)?(\+|with )? ?({_WORD})", re.I)
_LISTED = re.compile(rf"\(?\+ ?({_WORD})\)?\.?$|^\+ ?({_WORD})(?=:| - | if | to | when )")
_OWNED = re.compile(rf"(?:{_WORD}'s )?({_WORD})(?: rating| score| stat| (?:in|with) .*)?$")
_OR_ELSE = re.compile(rf"[^.\n+]{{0,80}}?\bor (\+) ?({_WORD})")
_STAT_ENDS = re.compile(r"[.,:\n]|$| \(| (?:spent|roll|check|test|instead|and|or)\b")
_MOST_OFFERED = 10
_NOT_STATS = word_set(
    "advantage disadvantage it them you him her this to and or on if as for in with of at again twice result results "
    "outcome outcomes effect effects"
)


@dataclass(frozen=True)
class RollClause:
    """One "roll+something". With no stats, no number and no pick, it adds nothing."""

    start: int
    end: int
    stats: tuple[str, ...] = ()
    number: str = ""
    pick: bool = False
    subtracts: bool = False
    modifier: int = 0
    unread: str = ""


def roll_clauses(text: str, known: frozenset[str] = COMMON) -> list[RollClause]:
    text = level(text)
    found, place = [], 0
    while match := _ROLL.search(text, place):
        place = match.start("rest")
        before = text[max(match.start() - 20, 0) : match.start()]
        noun = match[0].lower().startswith("rolls") and before.endswith((" to ", " on ", " all ", " of "))
        if not (noun or _NOT_THIS.search(before)) and (clause := _read(text, match, known)):
            found.append(clause)
    bare = None if found else _NO_STAT.search(text)
    return [_read_bare(text, bare, known)] if bare else found


def _read_bare(text: str, match: re.Match[str], known: frozenset[str]) -> RollClause:
    """ "…and roll." adds nothing, unless the lines below it say "by force, +Str" or "if you pay well, take +1"."""
    below = text[match.end() :].split("\n")[1:12]
    if len(stats := listed_stats(below, known)) > 1:
        return RollClause(match.start(), match.end(), stats)
    if sum(bool(re.search(r"^\+ ?\d (?:if|for)\b|\+ ?\d\)?\.?$", line)) for line in below) > 1:
        return RollClause(match.start(), match.end(), number="the bonuses that apply", pick=True)
    return RollClause(match.start(), match.end())


def listed_stats(lines: list[str], known: frozenset[str]) -> tuple[str, ...]:
    """The stats of lines such as "by force, +Str", or of one that is only "(+Str)"."""
    found = [match for line in lines if (match := _LISTED.search(line))]
    words = [match[1] or match[2] for match in found]
    stats = tuple(word.lower() for word in words if word.lower() not in ("forward", "ongoing"))
    if len(stats) == 1:
        return stats if found[0].start() == 0 else ()
    sure = known.intersection(stats) or len(stats) > 2 or all(word[0].isupper() for word in words)
    return stats if sure else ()


def stand_in(text: str) -> str:
    """The stat in "use Danger instead of Superior"."""
    match = _INSTEAD.search(text)
    return match[1].lower() if match else ""


def stat_in_title(title: str, known: frozenset[str]) -> tuple[str, str]:
    """Split "Go Aggro (+Hard)" into the name and the stat."""
    match = re.search(
        rf"(?: ?[(\[]| [-|] |: | (?=\+))((?:roll ?)?\+|roll (?:with )?)? ?({_WORD})[)\]]?$", level(title), re.I
    )
    if match and match.start() and (match[1] or match[2].lower() in known):
        return title[: match.start()].strip(), match[2].lower()
    return title, ""


def _read(text: str, match: re.Match[str], known: frozenset[str]) -> RollClause | None:
    start, at, rest = match.start(), match.start("rest"), match["rest"].strip()
    sign = (match["sign"] or match["bare"] or "").strip().lower()
    subtracts = sign in ("-", "minus")
    if match["plain"]:
        return _read_plain(text, match, known)
    if _NOTHING.match(rest):
        return RollClause(start, at + len(rest))
    if flat := re.match(r"(\d)(?!\w)(?! ?(?:for|per|if|forward|ongoing))", rest):
        return RollClause(start, at + 1, modifier=-int(flat[1]) if subtracts else int(flat[1]))
    if _ANY.match(rest):
        return RollClause(start, at + len(rest), pick=True)
    determiner = _DETERMINER.match(rest)
    skip = determiner.end() if determiner else 0
    word = re.match(_WORD, rest[skip:])
    if not word or word[0].lower() in _NOT_STATS:
        return None
    stat, end = word[0].lower(), at + skip + word.end()
    counted = _COUNTED.match(rest, skip)
    if stat not in known:
        named = determiner and determiner[0].lower() in ("your ", "current ") and rest[skip:] == word[0]
        things = counted and stat.endswith("s") and not stat.endswith("ss")
        owned = _OWNED.match(rest, skip)
        if (determiner or "'s" in stat) and not named and owned and owned[1][0].isupper() and not _A_STAT.search(rest):
            return RollClause(start, at + len(rest), (owned[1].lower(),), number=rest, subtracts=subtracts)
        amount = word[0].islower() and re.match(r"(?:\S+ ){1,2}of ", rest)
        if (determiner and not named) or things or amount:
            if sign in ("with", "using") and determiner and determiner[0].lower().startswith("a"):
                return None
            number = "" if _A_STAT.search(rest) else rest
            return RollClause(start, at + len(rest), number=number, pick=True, subtracts=subtracts)
        if counted or subtracts:
            return RollClause(start, end, (stat,), number=counted[0] if counted else word[0], subtracts=subtracts)
        if re.fullmatch(r"[A-Z][a-z]+ [A-Z][a-z]+", rest) and rest.split()[1].lower() not in _NOT_STATS:
            stat, end = rest.lower(), at + len(rest)
    return _with_others(text, RollClause(start, end, (stat,), subtracts=subtracts), known)


def _read_plain(text: str, match: re.Match[str], known: frozenset[str]) -> RollClause | None:
    """ "roll Meat": with no sign, the word must be a known stat, or a lone word with a capital."""
    word = re.match(rf"(?:your )?({_WORD})", match["rest"])
    if not word or word[1].lower() in _NOT_STATS:
        return None
    end = match.start("rest") + word.end()
    lone = word[1][0].isupper() and _STAT_ENDS.match(text, end)
    if lone and text.startswith(" spent", end):
        return RollClause(match.start(), end, (word[1].lower(),), number=f"{word[1]} spent")
    if lone or (word[1].lower() in known and match["plain"].lower() != "test "):
        return _with_others(text, RollClause(match.start(), end, (word[1].lower(),)), known)
    return None


def _is_stat(other: re.Match[str], known: frozenset[str]) -> bool:
    word = other[2].lower()
    if word in ("forward", "ongoing"):
        return False
    return other[1] == "+" or word in known or (other[2][0].isupper() and word not in _NOT_STATS | {"when", "the"})


def _with_others(text: str, first: RollClause, known: frozenset[str]) -> RollClause:
    stats, end = list(first.stats), first.end
    while len(stats) < _MOST_OFFERED:
        other = _OTHERS.match(text, end) or _OR_ELSE.match(text, end)
        if not (other and _is_stat(other, known)):
            break
        stats.append(other[2].lower())
        end = other.end()
    more = re.match(rf" ?(?:[+-] ?\d\b|\+ ?{_WORD})", text[end : end + 40])
    extra = more[0].replace(" ", "") if more else ""
    modifier = int(extra) if extra[1:].isdigit() and not re.match(r" ?- \d|.{2,3}[-+]", text[end : end + 5]) else 0
    unread = "" if extra[1:].isdigit() else extra
    return RollClause(first.start, end, tuple(stats), subtracts=first.subtracts, modifier=modifier, unread=unread)
