"""Finding what a move adds to the dice."""

import re
from dataclasses import dataclass, replace

from rulebook.importers.markup import level, word_set

COMMON = word_set(
    """cool hard hot sharp weird hx history str dex con int wis cha strength dexterity constitution intelligence wisdom
    charisma blood heart mind spirit cold volatile dark charm tough edge meat style synth iron shadow wits might speed
    danger freak savior superior mundane luck grace daring wit will body soul reason presence vitality"""
)
"""Words that count as stats where nothing else marks them as one, as in a heading."""

# Letters in any script, with any apostrophes or hyphens inside: "Hard", "Rook's", "cyber-deck".
_WORD = r"[^\W\d_]+(?:['-][^\W\d_]+)*"
# A call for a roll. `rest` is what it adds, as far as the next punctuation.
_ROLL = re.compile(
    r"""(?<![\w-])(?:
      # "roll+", "roll 2d6 and add ", "rolling with "
      roll(?:s|ing)?\ ?(?:(?:2d6|the\ dice|two\ dice|\+\ ?2d6)\ ?)?
        (?P<sign>\(?\+|plus\ |(?:and\ )?add(?:ing)?\ |with\ \+?|using\ |(?<=2d6)-|(?<=2d6\ )-|minus\ )
      | 2d6\ ?(?P<bare>[+-])                    # "2d6+"
      | (?:roll|stat)\ ?:\ ?\+?(?=[^\W\d])      # "Roll: ", "Stat: +"
      # With no sign: "roll Meat", "make a Cool check"
      | (?P<plain>(?:roll|test)\ |make\ an?\ (?=\+?\w+\ (?:roll|check|test)\b)\+?)
    )\ ?[\[(<{]?(?P<rest>[^\n.,;:!?()\[\]]{0,70})""",
    re.I | re.X,
)
# "…, roll.", "then roll 2d6 and see"
_NO_STAT = re.compile(
    r"(?:^|[.,:] |\band |\bthen )roll(?: 2d6| the dice| flat)?(?:[.:,]| ?\(| ?$| and (?:see|consult))", re.I | re.M
)
# "use Danger instead of"
_INSTEAD = re.compile(rf"\buse \+?({_WORD}) instead of\b", re.I)
# Before a "roll" that is no call for one: "instead of ", "your next ".
_NOT_THIS = re.compile(r"\b(?:instead of|rather than|in place of|your|their|the|that|next|any|a|damage) $", re.I)
# After "roll+": "nothing", "0".
_NOTHING = re.compile(r"(?:nothing|no\b|none|zero|0\b)", re.I)
# After "roll+": "any stat", "the relevant one".
_ANY = re.compile(r"(?:(?:an?|the|your) )?(?:any|whichever|whatever|relevant|appropriate|chosen|stat\b|one of)", re.I)
# Another word for a stat, as in "the Label they name".
_A_STAT = re.compile(r"\b(?:stat|label|attribute|ability|approach)\b", re.I)
# After "roll+": "your ", "how many ".
_DETERMINER = re.compile(r"(?:your|their|the|its|his|her|an?|that|how many|number of|current) ", re.I)
# "barter spent", "harm suffered", "questions you"
_COUNTED = re.compile(rf"({_WORD}) (?:you\b|[a-z]+ed\b|spent|taken|paid|held|lost|dealt)", re.I)
# A further stat: " or +Cool", "/Cool", ", +Cool". The groups are any sign and the word.
_OTHERS = re.compile(rf"(?:,? or |, ?(?=\+|\w+,? or )| ?/ ?)(?:roll ?)?(\+|with )? ?({_WORD})", re.I)
# A line of a list of stats: "by force, +Str", "+Str if you use force".
_LISTED = re.compile(rf"\(?\+ ?({_WORD})\)?\.?$|^\+ ?({_WORD})(?=:| - | if | to | when )")
# "Rook's Hx", "Reputation with them", "Faction rating". The group is "Hx", "Reputation" or "Faction".
_OWNED = re.compile(rf"(?:{_WORD}'s )?({_WORD})(?: rating| score| stat| (?:in|with) .*)?$")
# A further stat, later in the sentence: " if you push, or +Cool". Its groups are those of _OTHERS.
_OR_ELSE = re.compile(rf"[^.\n+]{{0,80}}?\bor (\+) ?({_WORD})")
# What may follow the "Meat" of "roll Meat": ".", " (", " instead".
_STAT_ENDS = re.compile(r"[.,:\n]|$| \(| (?:spent|roll|check|test|instead|and|or)\b")
# After "roll+": "1", but not "1 for each ally".
_FLAT = re.compile(r"(\d)(?!\w)(?! ?(?:for|per|if|forward|ongoing))")
# "the size of your gang", less its "the".
_AMOUNT_OF = re.compile(r"(?:\S+ ){1,2}of ")
# "Street Smarts"
_TWO_WORD_STAT = re.compile(r"[A-Z][a-z]+ [A-Z][a-z]+")
# A line of a list of bonuses: "+1 if you pay well", "if you pay well, take +1."
_LISTED_BONUS = re.compile(r"^\+ ?\d (?:if|for)\b|\+ ?\d\)?\.?$")
# The end of a title: " (+Hard)", " - roll with Hard", ": Hard".
_STAT_IN_TITLE = re.compile(
    rf"(?: ?[(\[]| [-|] |: | (?=\+))(?P<sign>(?:roll ?)?\+|roll (?:with )?)? ?(?P<stat>{_WORD})[)\]]?$", re.I
)
# After the stat: "+1", " - 2", "+Armor".
_EXTRA = re.compile(rf" ?(?:[+-] ?\d\b|\+ ?{_WORD})")
# After the stat, a number that may open a result and so is no modifier: " - 7", "-7-9".
_NOT_A_MODIFIER = re.compile(r" ?- \d|.{2,3}[-+]")

_LOOK_BEHIND = 20
_LOOK_AHEAD = 40
_LINES_AHEAD = 11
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
    """What is added, if the player must be asked for it: "barter spent"."""
    pick: bool = False
    """The player decides what is added."""
    subtracts: bool = False
    modifier: int = 0
    unread: str = ""
    """A second thing added, which a draft has no place for: the "+Armor" of "roll+Hard+Armor"."""


def roll_clauses(text: str, known: frozenset[str] = COMMON) -> list[RollClause]:
    text = level(text)
    clauses = []
    place = 0
    while match := _ROLL.search(text, place):
        # `rest` may hold another roll.
        place = match.start("rest")
        before = text[max(match.start() - _LOOK_BEHIND, 0) : match.start()]
        is_noun = match[0].lower().startswith("rolls") and before.endswith((" to ", " on ", " all ", " of "))
        if is_noun or _NOT_THIS.search(before):
            continue
        if clause := _read(text, match, known):
            clauses.append(clause)
    if clauses:
        return clauses
    if bare := _NO_STAT.search(text):
        return [_read_bare(text, bare, known)]
    return []


def _read_bare(text: str, match: re.Match[str], known: frozenset[str]) -> RollClause:
    """ "…and roll." adds nothing, unless the lines below it say "by force, +Str" or "if you pay well, take +1"."""
    below = text[match.end() :].split("\n")[1 : 1 + _LINES_AHEAD]
    stats = listed_stats(below, known)
    if len(stats) > 1:
        return RollClause(match.start(), match.end(), stats)
    bonuses = [line for line in below if _LISTED_BONUS.search(line)]
    if len(bonuses) > 1:
        return RollClause(match.start(), match.end(), number="the bonuses that apply", pick=True)
    return RollClause(match.start(), match.end())


def listed_stats(lines: list[str], known: frozenset[str]) -> tuple[str, ...]:
    """The stats of lines such as "by force, +Str", or of one that is only "(+Str)"."""
    matches = list(filter(None, map(_LISTED.search, lines)))
    words = [match[1] or match[2] for match in matches]
    stats = tuple(word.lower() for word in words if word.lower() not in ("forward", "ongoing"))
    if len(stats) == 1:
        return stats if matches[0].start() == 0 else ()
    sure = known.intersection(stats) or len(stats) > 2 or all(word[0].isupper() for word in words)
    return stats if sure else ()


def stand_in(text: str) -> str:
    """The stat in "use Danger instead of Superior"."""
    match = _INSTEAD.search(text)
    return match[1].lower() if match else ""


def stat_in_title(title: str, known: frozenset[str]) -> tuple[str, str]:
    """Split "Go Aggro (+Hard)" into the name and the stat."""
    match = _STAT_IN_TITLE.search(level(title))
    if match and match.start() > 0:
        stat = match["stat"].lower()
        if match["sign"] or stat in known:
            return title[: match.start()].strip(), stat
    return title, ""


def _read(text: str, match: re.Match[str], known: frozenset[str]) -> RollClause | None:
    if match["plain"]:
        return _read_plain(text, match, known)
    rest = match["rest"].strip()
    rest_start = match.start("rest")
    sign = (match["sign"] or match["bare"] or "").strip().lower()
    subtracts = sign in ("-", "minus")
    if _NOTHING.match(rest):
        return RollClause(match.start(), rest_start + len(rest))
    if flat := _FLAT.match(rest):
        modifier = -int(flat[1]) if subtracts else int(flat[1])
        return RollClause(match.start(), rest_start + 1, modifier=modifier)
    if _ANY.match(rest):
        return RollClause(match.start(), rest_start + len(rest), pick=True)

    leading = _DETERMINER.match(rest)
    determiner = leading[0] if leading else ""
    phrase = rest.removeprefix(determiner)
    first_word = re.match(_WORD, phrase)
    if not first_word or first_word[0].lower() in _NOT_STATS:
        return None
    word = first_word[0]
    as_stat = RollClause(match.start(), rest_start + len(determiner + word), (word.lower(),), subtracts=subtracts)
    if word.lower() in known:
        return _with_others(text, as_stat, known)

    # The word is no known stat, so its setting must tell whether it is a stat or a number to ask for.
    whole = replace(as_stat, end=rest_start + len(rest))
    determiner = determiner.lower()
    own_stat = determiner in ("your ", "current ") and phrase == word  # "your Grit"
    if (determiner or "'s" in word.lower()) and not own_stat:
        owned = _OWNED.match(phrase)
        if owned and owned[1][0].isupper() and not _A_STAT.search(rest):
            return replace(whole, stats=(owned[1].lower(),), number=rest)
    counted = _COUNTED.match(phrase)
    counts_things = counted and word.lower().endswith("s") and not word.lower().endswith("ss")  # "questions you ask"
    is_amount = word.islower() and _AMOUNT_OF.match(rest)
    if (determiner and not own_stat) or counts_things or is_amount:
        if sign in ("with", "using") and determiner.startswith("a"):  # "roll with a friend"
            return None
        number = "" if _A_STAT.search(rest) else rest
        return replace(whole, stats=(), number=number, pick=True)
    if counted:
        return replace(as_stat, number=counted[0])
    if subtracts:
        return replace(as_stat, number=word)
    if _TWO_WORD_STAT.fullmatch(rest) and rest.split()[1].lower() not in _NOT_STATS:
        as_stat = replace(whole, stats=(rest.lower(),))
    return _with_others(text, as_stat, known)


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
    sign, written = other.groups()
    word = written.lower()
    if word in ("forward", "ongoing"):
        return False
    if sign == "+" or word in known:
        return True
    return written[0].isupper() and word not in _NOT_STATS | {"when", "the"}


def _with_others(text: str, first: RollClause, known: frozenset[str]) -> RollClause:
    """The clause with what follows its stat: others to pick from, and then anything more that is added."""
    stats = list(first.stats)
    end = first.end
    while len(stats) < _MOST_OFFERED:
        other = _OTHERS.match(text, end) or _OR_ELSE.match(text, end)
        if not (other and _is_stat(other, known)):
            break
        stats.append(other[2].lower())
        end = other.end()
    clause = RollClause(first.start, end, tuple(stats), subtracts=first.subtracts)
    after = text[end : end + _LOOK_AHEAD]
    extra = _EXTRA.match(after)
    if not extra:
        return clause
    added = extra[0].replace(" ", "")
    if not added[1:].isdigit():
        return replace(clause, unread=added)
    if _NOT_A_MODIFIER.match(after):
        return clause
    return replace(clause, modifier=int(added))
