"""One draft to the data of a move."""

import re
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from rulebook.format.ids import new_id
from rulebook.importers.counts import forward_in
from rulebook.importers.drafts import ASK, BEST, MISS, STRONG, WEAK, DraftMove, DraftPick, DraftTier
from rulebook.names import fold

Data = dict[str, Any]

TIES = ("hx", "history", "bond", "bonds", "strings", "debt", "debts")
"""What is rolled "with" another character, and so is a tie and not a stat."""
ASKED = "bonus"
"""The input that holds a number which the player gives with the move."""

_BANDS = ((MISS, "Miss", MISS), (WEAK, "Weak hit", WEAK), (STRONG, "Strong hit", STRONG), (BEST, "Great hit", STRONG))
_ALSO_CALLED = re.compile(r"(.+?) \((?:or|aka|a\.k\.a\.) (.+)\)", re.I)


@dataclass
class Sheet:
    """The ids that the words of the drafts were given."""

    stats: dict[str, str] = field(default_factory=dict)
    ties: dict[str, str] = field(default_factory=dict)


def band_data(lows: list[int]) -> list[Data]:
    """Bands from the lowest total of each one above a miss."""
    bands = []
    for (key, name, tone), low, above in zip(_BANDS, [None, *lows], [*lows, None], strict=False):
        band = {"id": key, "name": name, "min": low, "max": above and above - 1, "tone": tone}
        bands.append({k: v for k, v in band.items() if v is not None} | ({"like": STRONG} if key == BEST else {}))
    return bands


def asked_number(label: str, *, subtracts: bool = False) -> tuple[Data, Data]:
    """The input, and the addend that reads it."""
    label = (label[:1].upper() + label[1:])[:200]
    entry = {"id": ASKED, "label": label, "min": -20, "max": 20, "default": 0}
    return entry, {"label": label, "amount": f"-{ASKED}" if subtracts else ASKED}


def move_data(draft: DraftMove, sheet: Sheet, earlier: list[Data], bands: list[Data] | None) -> Data:
    move = _named(draft, earlier)
    move |= {key: text for key, text in (("trigger", draft.trigger), ("text", draft.notes[:10_000])) if text}
    lists = _Lists()
    if draft.rolled:
        move["roll"] = _roll(draft, sheet, move)
        if BEST in draft.tiers and len(bands or ()) < len(_BANDS):
            lows = [band["min"] for band in bands[1:]] if bands else [7, 10]
            move["bands"] = band_data([*lows, max(12, lows[-1] + 1)])
        move["results"] = {name: _result(name, tier, draft, lists) for name, tier in draft.tiers.items()}
        if draft.pick:
            lists.name_for(draft.pick.options)
    else:
        move["outcome"] = {"effects": lists.choose(draft.pick)} if draft.pick else {}
    if lists.named:
        move["options"] = lists.named.pop("options")
    return move | ({"lists": lists.named} if lists.named else {})


def _named(draft: DraftMove, earlier: list[Data]) -> Data:
    name = draft.name.title() if draft.name.isupper() and draft.name.isascii() and "'" not in draft.name else draft.name
    also = _ALSO_CALLED.fullmatch(name)
    stem = (also[1] if also else name)[:190]
    taken = {fold(known) for move in earlier for known in (move["name"], *move.get("aliases", ()))}
    name = next(each for n in count(1) if fold(each := stem if n == 1 else f"{stem} ({n})") not in taken)
    if name != stem:
        draft.doubt("Another move has the same name, so this one is numbered.")
    aliases = [alias[:200] for alias in also[2].split(" or ") if alias and fold(alias) not in taken] if also else []
    move = {"id": new_id(name, {move["id"] for move in earlier}, "move"), "name": name}
    return move | ({"aliases": aliases} if aliases else {})


def _roll(draft: DraftMove, sheet: Sheet, move: Data) -> Data:
    stats = [sheet.stats[stat] for stat in draft.stats or [draft.stat] if stat in sheet.stats]
    add: list[Data] = []
    if draft.stat == ASK and not draft.number and sheet.stats:
        stats = stats or ["any"]
    elif draft.stat in sheet.ties and not draft.number:
        add.append({"label": draft.stat.title(), "amount": sheet.ties[draft.stat]})
        move["target"] = {"need": "required", "pc": True}
    elif stats and draft.subtracts:
        add, stats = [{"label": draft.stat.title()[:200], "amount": f"-{stats[0]}"}], []
    elif draft.number or (draft.stat and not stats):
        label = draft.number or ("Stat" if draft.stat == ASK else draft.stat)
        entry, addend = asked_number(label, subtracts=draft.subtracts)
        move["inputs"], add, stats = [entry], [addend], []
    if draft.modifier:
        add.append({"label": move["name"], "amount": draft.modifier})
    return {key: value for key, value in (("stats", stats), ("add", add)) if value}


def _result(name: str, tier: DraftTier, draft: DraftMove, lists: "_Lists") -> Data:
    effects = _forward(tier.forward, tier.forward_when)
    if tier.hold:
        spends = lists.name_for(draft.spends or ["Spend it as the move says."])
        effects.append({"do": "hold", "amount": tier.hold} | spends)
    if name == MISS and not tier.picks and re.search(r"\b(?:gm|mc|keeper|worst)\b", tier.text, re.I):
        effects.append({"do": "remind"})
    effects += [effect for pick in tier.picks for effect in lists.choose(pick)]
    return {key: value for key, value in (("text", tier.text[:10_000]), ("effects", effects)) if value}


def _forward(amount: int, when: str) -> list[Data]:
    if not amount:
        return []
    bonus: Data = {"do": "bonus", "amount": amount} | ({"conditional": True, "label": when} if when else {})
    return [bonus | ({"uses": "ongoing", "until": "scene"} if re.match("whenever|while", when, re.I) else {})]


class _Lists:
    def __init__(self) -> None:
        self.named: dict[str, list[Data]] = {}

    def name_for(self, options: list[str]) -> Data:
        """The `list` key of an effect, which the move's first list does without."""
        wanted = list(map(fold, options))
        name = next((n for n, known in self.named.items() if [fold(o["text"]) for o in known] == wanted), "")
        if not name:
            name = f"list-{len(self.named) + 1}" if self.named else "options"
            to_them = sum(bool(re.search(r"\byour?\b", text, re.I)) for text in options) * 2 > len(options)
            self.named[name] = [_option(text, "target" if to_them else "gm") for text in options]
        return {} if name == "options" else {"list": name}

    def choose(self, pick: DraftPick) -> list[Data]:
        listed = self.name_for(pick.options) if pick.options else {}
        if not (pick.options and pick.count):
            return []
        effect: Data = {"do": "choose", "count": min(pick.count, len(pick.options), 100)} | listed
        return [
            effect
            | ({"who": pick.chooser} if pick.chooser != "mover" else {})
            | ({"may": True} if pick.optional else {})
        ]


def _option(text: str, answerer: str) -> Data:
    effects = _forward(*forward_in(text))
    return (
        {"text": text} | ({"asks": answerer} if text.endswith("?") else {}) | ({"effects": effects} if effects else {})
    )
