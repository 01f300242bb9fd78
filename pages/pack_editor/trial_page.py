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

from moves.cards import CardView, unsaved_card
from moves.models import Roll, RollKind
from moves.stored_results import show_outcome, stamped
from pages.common import refusals_on
from pages.pack_editor.editor import Editor, EditorLink, draft_view
from pages.pack_editor.fields import Words
from pages.pack_editor.packs import access_shelved
from rulebook.engine.card_text import Term
from rulebook.engine.data import Card, Offer, Result
from rulebook.engine.totals import counted
from rulebook.format.moves import Band, Move
from rulebook.format.pack import Pack
from rulebook.trials import Setup, Trial, try_move

# Such as "4 5", "4,5" or "4+5".
_NUMBERS = re.compile(r"[ ,+]*(?:[0-9]{1,4}(?:[ ,+]+|$))*")
# Begins the name of each field that stands for one of the move's own inputs.
_INPUT = "in-"


class Faces(Words):
    """A list of whole numbers."""

    def clean(self, value: Any) -> list[int]:
        text = super().clean(value)
        if not _NUMBERS.fullmatch(text):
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
        for asked in move.inputs:
            name = f"{_INPUT}{asked.id}"
            options: dict[str, Any] = {"label": asked.label, "required": False, "initial": asked.default}
            if asked.type == "number":
                self.fields[name] = forms.IntegerField(min_value=asked.min, max_value=asked.max, **options)
            elif asked.type == "choice":
                self.fields[name] = forms.ChoiceField(choices=[(choice, choice) for choice in asked.choices], **options)
            elif asked.type == "flag":
                self.fields[name] = forms.BooleanField(**options)

    def setup(self) -> Setup:
        given = self.cleaned_data
        inputs = {}
        for name, value in given.items():
            if name.startswith(_INPUT) and value not in (None, ""):
                inputs[name.removeprefix(_INPUT)] = value
        return Setup(
            dice=given["dice"],
            stat=given.get("stat", ""),
            value=given["value"] or 0,
            against_pc=given["against_pc"],
            inputs=inputs,
            picks=given["picks"],
        )


@dataclass
class TriedCard:
    """A move that the trial made: the one that was tried, or one that followed from it."""

    card: Card
    band: Band | None
    terms: list[Term]
    lines: list[str]
    # Who would be asked, and what.
    offers: list[tuple[str, Offer]]
    # The card as a thread would show it.
    view: CardView | None = None


@login_required
def try_saved(request: HttpRequest, ref: str) -> HttpResponse:
    pack = access_shelved(request, ref).pack
    return _try(request, pack, EditorLink(reverse("pack", args=[ref]), pack.name))


@draft_view
def try_draft(request: HttpRequest, editor: Editor) -> HttpResponse:
    if editor.faults():
        messages.error(request, "Moves can be tried once what is listed below is mended.")
        return redirect(editor.url("pack_draft"))
    route = "pack_review" if editor.review else "pack_draft"
    return _try(request, editor.pack, EditorLink(editor.url(route), editor.draft.name))


def _try(request: HttpRequest, pack: Pack, back: EditorLink) -> HttpResponse:
    move = pack.move.get(request.GET.get("move", ""))
    if move is None and pack.moves:
        move = pack.moves[0]
    page: dict[str, Any] = {"pack": pack, "move": move, "crumbs": [back]}
    if move:
        form = TryForm(pack, move, request.GET if "dice" in request.GET else None)
        page["form"] = form
        if form.is_valid():
            with refusals_on(form):
                trial = try_move(pack, move, form.setup())
                page["trial"] = trial
                page["cards"] = list(_cards(pack, trial, trial.card, trial.after))
    return render(request, "pack_editor/try.html", page)


def _cards(pack: Pack, trial: Trial, card: Card, after_picks: Result | None = None) -> Iterator[TriedCard]:
    """The card, and then those that follow from it."""
    results = [card.paid, card.outcome]
    if after_picks:
        results.append(after_picks)
    offers = []
    for result in results:
        for offer in result.offers:
            if offer is not trial.answered:
                offers.append((trial.names.get(offer.owner, "The GM"), offer))
    view = _view(pack, trial, card, after_picks)
    yield TriedCard(
        card=card,
        band=None if card.total is None else pack.band_for(card.move, card.total),
        terms=counted(pack, card.rolled.terms, card.rolled.helps),
        lines=[line.text for line in view.lines],
        offers=offers,
        view=view,
    )
    for result in results:
        for follower in result.cards:
            yield from _cards(pack, trial, follower)


def _view(pack: Pack, trial: Trial, card: Card, after_picks: Result | None) -> CardView:
    """Worded as play would word it, on a row that is never saved and so belongs to no event."""
    roll = Roll(kind=RollKind.MOVE, title=card.move.name, lines=stamped(card.paid.lines, seq=0))
    show_outcome(roll, pack, card, seq=0)
    if after_picks:
        roll.lines += stamped(after_picks.lines, seq=0)
    return unsaved_card(roll, character=trial.names.get(card.rolled.frame.mover, ""))
