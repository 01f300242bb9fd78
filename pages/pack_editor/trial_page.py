"""Trying a move of a pack or a draft. It is a GET, since nothing is stored."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from pages.common import refusals_on
from pages.pack_editor.editor import Editor, Link, draft_view
from pages.pack_editor.fields import Words
from pages.pack_editor.packs import access_shelved
from rulebook.engine.card_text import Term
from rulebook.engine.data import Card, Offer, Result
from rulebook.engine.totals import counted
from rulebook.format.moves import Band, Move
from rulebook.format.pack import Pack
from rulebook.trials import Setup, Trial, try_move


class Faces(Words):
    def clean(self, value: Any) -> list[int]:
        text = super().clean(value)
        if not re.fullmatch(r"[ ,+]*(?:[0-9]{1,4}(?:[ ,+]+|$))*", text):
            raise forms.ValidationError("Give whole numbers with spaces between them, as in “4 5”.")
        return [int(number) for number in re.findall("[0-9]+", text)]


class TryForm(forms.Form):
    dice = Faces(max_length=100, initial="4 5", help_text="In the order needed: the move’s, then any others.")
    stat = forms.ChoiceField(required=False)
    value = forms.IntegerField(required=False, min_value=-20, max_value=20, initial=1, label="The stat or tie is")
    picks = Faces(max_length=100, help_text="Numbers from the first list that comes up, to see what they do.")
    against_pc = forms.BooleanField(required=False, label="The target is a player’s character")

    def __init__(self, pack: Pack, move: Move, data: Any) -> None:
        super().__init__(data)
        stats = move.roll.stats if move.roll else []
        choices = [(stat.id, stat.name) for stat in pack.stats if stat.id in stats or "any" in stats]
        self.fields["stat"].choices = choices  # type: ignore[attr-defined]
        if len(choices) < 2:
            del self.fields["stat"]
        for entry in move.inputs:
            options: dict[str, Any] = {"label": entry.label, "required": False, "initial": entry.default}
            if entry.type == "number":
                self.fields[f"in-{entry.id}"] = forms.IntegerField(min_value=entry.min, max_value=entry.max, **options)
            elif entry.type == "choice":
                self.fields[f"in-{entry.id}"] = forms.ChoiceField(choices=[(c, c) for c in entry.choices], **options)
            elif entry.type == "flag":
                self.fields[f"in-{entry.id}"] = forms.BooleanField(**options)

    def setup(self) -> Setup:
        given = self.cleaned_data
        inputs = {
            name[3:]: value for name, value in given.items() if name.startswith("in-") and value not in (None, "")
        }
        return Setup(
            given["dice"], given.get("stat", ""), given["value"] or 0, given["against_pc"], inputs, given["picks"]
        )


@dataclass
class Shown:
    card: Card
    band: Band | None
    terms: list[Term]
    lines: list[str]
    offers: list[tuple[str, Offer]]


@login_required
def try_saved(request: HttpRequest, ref: str) -> HttpResponse:
    pack = access_shelved(request, ref).pack
    return _try(request, pack, Link(reverse("pack", args=[ref]), pack.name))


@draft_view
def try_draft(request: HttpRequest, editor: Editor) -> HttpResponse:
    if editor.faults():
        messages.error(request, "Moves can be tried once what is listed below is mended.")
        return redirect(editor.url("pack_draft"))
    return _try(
        request, editor.pack, Link(editor.url("pack_review" if editor.review else "pack_draft"), editor.draft.name)
    )


def _try(request: HttpRequest, pack: Pack, back: Link) -> HttpResponse:
    move = pack.move.get(request.GET.get("move", "")) or next(iter(pack.moves), None)
    page: dict[str, Any] = {"pack": pack, "move": move, "crumbs": [back]}
    if move:
        form = page["form"] = TryForm(pack, move, request.GET if "dice" in request.GET else None)
        if form.is_valid():
            with refusals_on(form):
                trial = page["trial"] = try_move(pack, move, form.setup())
                page["cards"] = list(_cards(pack, trial, trial.card, [trial.after] if trial.after else []))
    return render(request, "pack_editor/try.html", page)


def _cards(pack: Pack, trial: Trial, card: Card, more: list[Result]) -> Iterator[Shown]:
    results = [card.paid, card.outcome, *more]
    offers = [offer for result in results for offer in result.offers if offer is not trial.answered]
    yield Shown(
        card,
        None if card.total is None else pack.band_for(card.move, card.total),
        counted(pack, card.rolled.terms, card.rolled.helps),
        [line.text.full for result in results for line in result.lines],
        [(trial.names.get(offer.owner, "The GM"), offer) for offer in offers],
    )
    for result in results:
        for follower in result.cards:
            yield from _cards(pack, trial, follower, [])
