"""The form for the usual parts of a move. Whatever else the move has is left as it is."""

import copy
from dataclasses import dataclass
from typing import Any

from django import forms

from pages.pack_editor import labels
from pages.pack_editor.draft_paths import Data
from pages.pack_editor.fields import Lines, Words
from rulebook.errors import Refusal
from rulebook.format.checks import RESERVED
from rulebook.format.ids import new_id, new_word
from rulebook.format.moves import Move
from rulebook.format.pack import Pack
from rulebook.importers.move_builder import ASKED, asked_number
from rulebook.names import fold

OUTCOME = "outcome"
CHOOSERS = [("mover", "The player"), ("gm", "The GM"), ("target", "The target"), ("ally", "The ally")]
_NUMBERS = {"picks": ("choose", "count"), "hold": ("hold", "amount"), "forward": ("bonus", "amount")}


@dataclass
class ResultFields:
    key: str
    title: str
    tone: str
    text: forms.BoundField
    numbers: list[forms.BoundField]
    others: list[str]


def _simple(effects: list[Data], kind: str) -> Data | None:
    """The first effect of a kind, if this form can show all that matters about it."""
    richer = {"when", "unless", "options", "standing", "alters", "on", "moves", "against", "turns"}
    found = (e for e in effects if e["do"] == kind and not richer & e.keys() and isinstance(e.get("count", 1), int))
    return next(found, None)


class MoveForm(forms.Form):
    name = Words(required=True, max_length=200)
    trigger = Words(rows=2, max_length=10_000, help_text="When you…")
    rolled = forms.BooleanField(required=False, label="It is rolled: 2d6")
    stats = forms.MultipleChoiceField(
        required=False,
        label="Add",
        widget=forms.CheckboxSelectMultiple,
        help_text="Tick several for the player to pick from.",
    )
    new_stat = Words(max_length=40, label="Or a new stat")
    number = Words(max_length=200, label="Or a number to ask for", help_text="Such as “coin spent”.")
    more_options = Lines(label="Add options", help_text="One a line. Picks and hold both use the options.")
    text = Words(rows=2, max_length=10_000, label="Other rules")

    def __init__(self, pack: Pack, move: Data | None, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        self.pack, self.move = pack, move or {"roll": {}}
        move, roll = self.move, self.move.get("roll")
        stats = {stat.id: stat.name for stat in pack.stats} | {"any": "Any stat"}
        self.fields["stats"].choices = list(stats.items())  # type: ignore[attr-defined]
        number = next((entry["label"] for entry in move.get("inputs", ()) if entry["id"] == ASKED), "")
        known = {"rolled": roll is not None, "stats": (roll or {}).get("stats", []), "number": number}
        self.initial = {key: move.get(key) for key in ("name", "trigger", "text")} | known | dict(self.initial)
        shaped = Move.model_validate({"id": "move", "name": "move", "bands": move.get("bands", [])})
        self.bands = pack.bands_of(shaped)[::-1]
        for key, _, result in self._results(move):
            self._add_result(key, result)
        for key, listed in self._lists(move):
            for index, option in enumerate(listed):
                self.fields[f"{key}-{index}"] = Words(rows=1, max_length=10_000, label=f"Option {index + 1}")
                self.initial[f"{key}-{index}"] = option["text"]

    def _results(self, move: Data) -> list[tuple[str, str, Data]]:
        rolled = [(f"on-{band.id}", band.id, move.get("results", {}).get(band.id, {})) for band in self.bands]
        return [*rolled, (OUTCOME, "", move.get("outcome") or {})]

    def _lists(self, move: Data) -> list[tuple[str, list[Data]]]:
        return [("option", move.get("options", [])), *((f"in-{k}", v) for k, v in move.get("lists", {}).items())]

    def _add_result(self, key: str, result: Data) -> None:
        self.fields[f"{key}-text"] = Words(rows=2, max_length=10_000, label="What happens")
        self.initial[f"{key}-text"] = result.get("text")
        for name, (kind, amount) in _NUMBERS.items():
            effect = _simple(result.get("effects", []), kind)
            least = -99 if name == "forward" else 0
            self.fields[f"{key}-{name}"] = forms.IntegerField(
                required=False, min_value=least, max_value=99, label=name.title()
            )
            self.initial[f"{key}-{name}"] = effect.get(amount, int(name == "picks")) if effect else None
            if name == "picks":
                self.fields[f"{key}-who"] = forms.ChoiceField(required=False, choices=CHOOSERS, label="Whose pick")
                self.initial[f"{key}-who"] = (effect or {}).get("who", "mover")

    def results(self) -> list[ResultFields]:
        shown = []
        titles = [(f"{band.span}: {band.name}", band.tone) for band in self.bands] + [("Without a roll", OUTCOME)]
        for (key, _, result), (title, tone) in zip(self._results(self.move), titles, strict=True):
            effects = result.get("effects", [])
            own = [_simple(effects, kind) for kind, _ in _NUMBERS.values()]
            others = [labels.title({}, effect) for effect in effects if not any(effect is each for each in own)]
            numbers = [self[f"{key}-{name}"] for name in ("picks", "who", "hold", "forward")]
            shown.append(ResultFields(key, title, tone, self[f"{key}-text"], numbers, others))
        return shown

    def lists(self) -> list[list[forms.BoundField]]:
        return [[self[f"{key}-{n}"] for n in range(len(listed))] for key, listed in self._lists(self.move)]

    def applied(self, data: Data) -> tuple[Data, Data]:
        """The move as it now is, and the pack's data with any new stat."""
        move, given = copy.deepcopy(self.move), self.cleaned_data
        move = {"id": move.get("id") or new_id(given["name"], self.pack.move, "move"), "name": given["name"]} | move
        for name in ("name", "trigger", "text"):
            _put(move, name, given[name])
        for key, listed in self._lists(move):
            texts = [given[f"{key}-{index}"] for index in range(len(listed))]
            listed[:] = [option | {"text": text} for option, text in zip(listed, texts, strict=True) if text]
        added = [
            {"text": text} | ({"asks": "gm"} if text.endswith("?") else {}) for text in given["more_options"] or ()
        ]
        _put(move, "options", move.get("options", []) + added)
        *rolled, (_, _, outcome) = self._results(move)
        if given["rolled"]:
            results = {band: self._result(move, key, result) for key, band, result in rolled}
            _put(move, "results", {band: result for band, result in results.items() if result})
            data = self._roll(move, data)
        else:
            move = {key: value for key, value in move.items() if key not in ("roll", "results")}
            if self._result(move, OUTCOME, outcome):
                move["outcome"] = outcome
        return move, data

    def _roll(self, move: Data, data: Data) -> Data:
        given, pack = self.cleaned_data, self.pack
        roll = move["roll"] = move.get("roll") or {}
        stats = list(given["stats"])
        if name := given["new_stat"]:
            same = next((stat.id for stat in pack.stats if fold(stat.name) == fold(name)), "")
            stats.append(same or new_word(name, {*RESERVED, *pack.stat, *pack.track, *pack.tie}, "stat"))
            if not same:
                data = data | {"stats": [*data.get("stats", ()), {"id": stats[-1], "name": name}]}
        _put(roll, "stats", ["any"] if "any" in stats else list(dict.fromkeys(stats)))
        if "number" in self.changed_data:
            old = [addend for addend in roll.get("add", ()) if addend["amount"] in (ASKED, f"-{ASKED}")]
            entry, addend = asked_number(given["number"], subtracts=any(a["amount"] != ASKED for a in old))
            keep = bool(given["number"])
            _put(move, "inputs", [each for each in move.get("inputs", ()) if each["id"] != ASKED] + [entry] * keep)
            _put(roll, "add", [each for each in roll.get("add", ()) if each not in old] + [addend] * keep)
        return data

    def _result(self, move: Data, key: str, result: Data) -> Data:
        given, effects = self.cleaned_data, result.get("effects", [])
        _put(result, "text", given[f"{key}-text"])
        for name, (kind, amount) in _NUMBERS.items():
            effect, number = _simple(effects, kind), given[f"{key}-{name}"]
            if effect is None and number:
                effect = {"do": kind}
                # A pick holds up the effects after it, so hold and forward go before.
                effects.insert(len(effects) if name == "picks" else 0, effect)
            if effect is None:
                continue
            if f"{key}-{name}" in self.changed_data:
                effect[amount] = number
                effects = [each for each in effects if number or each is not effect]
            if name == "picks" and number:
                self._check_picks(move, effect, f"{key}-picks")
                if f"{key}-who" in self.changed_data:
                    effect["who"] = given[f"{key}-who"] or "mover"
        _put(result, "effects", effects)
        return result

    def _check_picks(self, move: Data, effect: Data, field: str) -> None:
        name = effect.get("list", "options")
        listed = move.get("options", []) if name == "options" else move.get("lists", {}).get(name, [])
        room = sum(option.get("stacks", 1) for option in listed)
        if effect.get("count", 1) > room:
            have = f"only {room} option{'s' * (room > 1)}" if room else "no options"
            raise Refusal(f"The move has {have} to pick from. Add some below, or pick fewer.", field=field)


def _put(part: Data, key: str, value: Any) -> None:
    if value:
        part[key] = value
    else:
        part.pop(key, None)
