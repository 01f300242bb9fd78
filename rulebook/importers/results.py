"""What each result gives: its words, picks, hold and forward."""

import re
from dataclasses import replace
from itertools import chain

from rulebook.importers import counts
from rulebook.importers.bands import HIT
from rulebook.importers.drafts import ASK, BEST, MISS, STRONG, TIERS, WEAK, DraftMove, DraftPick, DraftTier
from rulebook.importers.markup import level
from rulebook.importers.pieces import Piece
from rulebook.names import fold

_CHOOSING = re.compile(r"\b(?:choose|pick|select)s?\b|\b(?:this|the) list\b", re.I)
_AS_WEAK = re.compile(r"\b(?:as|addition to|same as|like) (?:on |for |with )?(?:an? |the )?7 ?- ?9\b", re.I)
_AS_STRONG = re.compile(
    r"^(?:as above|that,? and|the same)\b|\b(?:as|addition to) (?:on |for |with )?(?:an? )?10\+", re.I
)


class Results:
    """Fills a draft's tiers from its pieces, and notes which lists that used."""

    def __init__(self, move: DraftMove, pieces: list[Piece]) -> None:
        self.move = move
        self.pieces = pieces
        self.lists = [index for index, piece in enumerate(pieces) if piece.options]
        self.used: set[int] = set()
        self.led: set[str] = set()

    def fill(self) -> None:
        move = self.move
        named = {tier for piece in self.pieces for tier in piece.tiers}
        move.tiers = {tier: DraftTier() for tier in TIERS if tier in named or tier in HIT}
        # What a hit gives comes first, so that 10+ and 7-9 can add to it or replace it.
        for index, piece in sorted(enumerate(self.pieces), key=lambda item: item[1].tiers != HIT):
            for tier in piece.tiers:
                self.add(tier, index, piece)
        self.take_named_amounts()
        self.take_echo(STRONG, WEAK)
        self.take_echo(WEAK, STRONG)
        self.take_spends()
        self.take_shared()
        self.inherit(STRONG, WEAK, _AS_WEAK)
        self.inherit(WEAK, STRONG, _AS_STRONG)
        if BEST in move.tiers:
            self.inherit(BEST, STRONG, re.compile(""))
        self.take_uncounted()
        self.take_loose_list()

    def add(self, name: str, index: int, piece: Piece) -> None:
        tier = self.move.tiers[name]
        if piece.text:
            tier.text = f"{tier.text} {piece.text[0].upper()}{piece.text[1:]}".strip()
        hold, plain, more = counts.hold_in(piece.text)
        if hold:
            tier.hold = tier.hold + hold if more else hold
            if not plain:
                self.move.doubt(f"The number on {TIERS[name]} was read as hold {hold}.")
        forward, when = counts.forward_in(piece.text)
        if forward:
            tier.forward, tier.forward_when = forward, when
        if not hold:
            self.add_picks(name, index, piece.text)

    def add_picks(self, name: str, index: int, text: str) -> None:
        tier = self.move.tiers[name]
        for count in counts.picks_in(text):
            if counts.SPENDING.search(text[: count.start]):
                return
            if count.bare and count.number > 0 and self.held():
                tier.hold = count.number  # "On a 10+, hold 3. On a 7-9, just 1."
                return
            options = self.options_for(index, count, text)
            if not options and (count.needs_list or tier.picks):
                continue
            self.place(name, DraftPick(count.of(options), options, count.chooser, count.optional), count, index)
            return

    def held(self) -> bool:
        return any(tier.hold for tier in self.move.tiers.values())

    def place(self, name: str, pick: DraftPick, count: counts.Count, index: int) -> None:
        picks = self.move.tiers[name].picks
        same = next((p for p in picks if _same(p.options, pick.options) and p.chooser == pick.chooser), None)
        if same:
            same.count = same.count + pick.count if count.more else pick.count
            pick = same
        else:
            # The first pick is the one that tells the results apart: the mover's, and not that of every hit.
            first = pick.chooser == "mover" and name not in self.led
            picks.insert(0 if first else len(picks), pick)
        if self.pieces[index].tiers != HIT:
            self.led.add(name)
        if not pick.options:
            self.move.doubt(f"{TIERS[name]} picks {pick.count}, but no list was found.")
        elif pick.count > len(pick.options):
            self.move.doubt(f"{TIERS[name]} picks {pick.count} from a list of only {len(pick.options)}.")

    def options_for(self, index: int, count: counts.Count, text: str) -> list[str]:
        """The list that a pick means: in its own sentence, right below it, or shared with another result."""
        piece, after = self.pieces[index], text[count.end :]
        inline = counts.inline_options(after)
        if inline and not (piece.options and after.rstrip().endswith(":")):
            return inline
        vague = (
            count.needs_list and count.number == 1 and re.search(r"\b(?:an?|another|either)$", text[: count.end], re.I)
        )
        if vague and not (piece.options or count.more or re.search(r"\b(?:list|below|above|following)\b", after)):
            return self.list_called(after)
        earlier = [place for place in self.lists if place < index]
        later = [place for place in self.lists if place >= index]
        of_one_result = bool(earlier) and len(self.pieces[earlier[-1]].tiers) == 1
        looks_back = "above" in after[:40] or piece.tiers == (MISS,) or (of_one_result and not text.endswith(":"))
        if piece.options:
            place = index
        elif earlier and (looks_back or not later):
            place = earlier[-1]
        elif later:
            place = later[0]
        else:
            shared = (pick.options for tier in self.move.tiers.values() for pick in tier.picks if pick.options)
            written = (
                counts.inline_options(p.text[c.end :])
                for p in self.pieces[index + 1 : index + 4]
                for c in counts.picks_in(p.text)
            )
            rows = (counts.options_in_a_row(p.text) for p in self.pieces[index + 1 :])
            return list(next(filter(None, chain(shared, written, rows)), []))
        self.use(place)
        return list(self.pieces[place].options)

    def list_called(self, words: str) -> list[str]:
        """The list headed "Glitches", for the words after "choose a"."""
        noun = re.match(r" ([^\W\d_]{4,})", words)
        for place in self.lists if noun else ():
            piece = self.pieces[place]
            if noun and len(piece.text) < 50 and noun[1].lower() in piece.text.lower():
                self.use(place)
                return list(piece.options)
        return []

    def take_named_amounts(self) -> None:
        """A thing that both hits count is hold if the move spends it, and else picks from a list that nothing uses."""
        strong, weak = (self.move.tiers[name] for name in HIT)
        on_strong, on_weak = counts.amounts_in(strong.text), counts.amounts_in(weak.text)
        words = " ".join(piece.text for piece in self.pieces)
        free = [place for place in self.lists if place not in self.used and self.pieces[place].tiers != (MISS,)]
        for noun in sorted(on_strong.keys() & on_weak.keys()):
            if self.held() or strong.picks or weak.picks:
                return
            if re.search(rf"\bspend (?:\S+ ){{0,2}}(?:\d-)?{noun}", words, re.I):
                strong.hold, weak.hold = on_strong[noun], on_weak[noun]
                self.move.doubt(f"“{noun.title()}” was read as hold.")
            elif free and any(piece.marker for piece in self.pieces[: free[0] + 1]):
                for tier, number in ((strong, on_strong[noun]), (weak, on_weak[noun])):
                    tier.picks.append(DraftPick(number, list(self.pieces[free[0]].options)))
                self.use(free[0])
                self.move.doubt(f"Each “{noun}” was read as a pick from the list.")

    def take_echo(self, name: str, other: str) -> None:
        """A result that ends in a bare number picks from the list of the other."""
        tier, picks = self.move.tiers[name], self.move.tiers[other].picks
        number = counts.last_number_in(tier.text)
        if picks and 0 < number <= len(picks[0].options) and not (tier.picks or tier.hold):
            tier.picks.append(replace(picks[0], count=number))
            self.move.doubt(f"The number that ends {TIERS[name]} was read as picks from the list of {TIERS[other]}.")

    def use(self, place: int) -> None:
        self.used |= {other for other in self.lists if _same(self.pieces[other].options, self.pieces[place].options)}

    def take_spends(self) -> None:
        if not self.held():
            return
        free = [place for place in self.lists if place not in self.used]
        led = [place for place in free if counts.SPENDING.search(self.pieces[place].text)]
        below = [place for place in free if any(piece.marker for piece in self.pieces[: place + 1])]
        for place in (led or below or free)[:1]:
            self.move.spends = list(self.pieces[place].options)
            self.use(place)
        if not self.move.spends:
            self.move.doubt("It gives hold, but no list of what hold buys was found.")

    def take_shared(self) -> None:
        """Numbers in words about the whole move: "Take +1 when you act on it"."""
        tiers = self.move.tiers
        for index, piece in enumerate(self.pieces):
            forward, when = counts.forward_in(piece.text)
            if forward and "act" in when and piece.tiers != (MISS,):
                for name in HIT:
                    tiers[name].forward, tiers[name].forward_when = forward, when
            loose = not piece.marker and piece.options and index not in self.used and counts.picks_in(piece.text)
            if loose and any(p.marker for p in self.pieces[:index]) and not any(t.picks for t in tiers.values()):
                for name in HIT:
                    self.add_picks(name, index, piece.text)
                self.move.doubt("The text doesn't say which results give the pick, so every hit does.")

    def inherit(self, name: str, other: str, wording: re.Pattern[str]) -> None:
        tier, source = self.move.tiers[name], self.move.tiers[other]
        if not wording.search(level(tier.text)):
            return
        if not tier.text.startswith(source.text[:20]):
            tier.text = f"{source.text} {tier.text}".strip()
        tier.picks = tier.picks or [replace(pick) for pick in source.picks]
        tier.hold = tier.hold or source.hold
        if not tier.forward:
            tier.forward, tier.forward_when = source.forward, source.forward_when

    def take_uncounted(self) -> None:
        """A list below a result that names no number is kept with no count, for the GM to fill in."""
        for place in self.lists:
            piece = self.pieces[place]
            last_by_chance = piece.tiers == (MISS,) and not piece.text.endswith((":", "…"))
            if place in self.used or last_by_chance or all(self.move.tiers[name].picks for name in piece.tiers):
                continue
            self.use(place)
            for name in piece.tiers:
                chooser = counts.chooser_in(re.split(r"[.;] ", piece.text)[-1])
                one = re.search(r"\b(?:an? \w+|(?:choose|pick)s?(?: between)?|either)(?=[.:]$)", piece.text, re.I)
                self.move.tiers[name].picks.append(DraftPick(1 if one else 0, list(piece.options), chooser))
                said = f"“{one[0]}” was read as one pick" if one else "it doesn't say how many to pick"
                self.move.doubt(f"{TIERS[name]} has a list, and {said}.")
        for tier in self.move.tiers.values():
            offered = re.search(r"\b(?:choose|pick)s?(?=: )", tier.text, re.I)
            if offered and not tier.picks and " or " in tier.text[offered.end() :]:
                options = counts.inline_options(tier.text[offered.end() :])
                tier.picks += (
                    [DraftPick(1, options, counts.chooser_in(tier.text[: offered.start()]))] if options else []
                )

    def take_loose_list(self) -> None:
        """A list that is chosen from, by no result in particular: "choose an effect and roll"."""
        free = [place for place in self.lists if place not in self.used]
        chosen = any(_CHOOSING.search(piece.text) for piece in self.pieces)
        if free and chosen and not self.move.options and self.move.stat != ASK:
            self.move.pick = DraftPick(0, list(self.pieces[free[0]].options))
            self.use(free[0])
            self.move.doubt("It has a list, but no result says how many to pick from it.")


def _same(one: list[str], other: list[str]) -> bool:
    return len(one) == len(other) and all(fold(a) == fold(b) for a, b in zip(one, other, strict=True))
