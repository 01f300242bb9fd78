"""A move's own page in the editor, with its source beside it if it was pasted."""

import json

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from pages.common import number_in, refusals_on
from pages.pack_editor import draft_paths
from pages.pack_editor.draft_paths import Data
from pages.pack_editor.editor import Editor, Link, draft_view
from pages.pack_editor.move_form import OUTCOME, MoveForm
from play.pack_drafts import change_draft
from rulebook.format.ids import new_id


@draft_view
def move(request: HttpRequest, editor: Editor, index: str) -> HttpResponse:
    spot = draft_paths.top(editor.data).child("moves").child(index)
    unplaced, place = editor.review.get("unplaced", []), number_in(request.GET.get("from"))
    passage = unplaced[place] if spot.is_new and place is not None and place < len(unplaced) else None
    noted = {"source": passage} if passage else editor.review.get("moves", {}).get((spot.value or {}).get("id"), {})
    initial = {"text": passage["text"], "rolled": False} if passage else {}
    form = MoveForm(editor.pack, spot.value, request.POST if request.method == "POST" else None, initial=initial)
    crumbs = editor.crumbs(spot)
    if editor.review:
        crumbs[1] = Link(editor.url("pack_review"), "Review")
    if form.is_valid():
        with refusals_on(form):
            editor.check_fresh(spot.fingerprint)
            changed, data = form.applied(editor.data)
            old_id = changed["id"]
            if editor.review and "name" in form.changed_data:
                data = _follow_name(changed, data)
            if noted:
                editor.review["moves"].pop(old_id, None)
                editor.review["moves"][changed["id"]] = {"source": noted["source"], "doubts": [], "checked": True}
                if passage:
                    passage["used"] = "Made into a move."
            then, where = request.POST.get("then", ""), spot.where
            if then == OUTCOME and "roll" not in changed:
                changed["outcome"] = changed.get("outcome") or {}
                where += "/outcome"
            elif then.startswith("on-") and f"{then}-text" in form.fields and "roll" in changed:
                changed.setdefault("results", {}).setdefault(then[3:], {})
                where += f"/results/{then[3:]}"
            data = draft_paths.top(data).child("moves").child(index).replaced(changed)
            change_draft(editor.draft, data, editor.review or None)
            if then == "more" or where != spot.where:
                return redirect(editor.url("pack_part", where))
            if then == "try":
                return redirect(f"{editor.url('pack_draft_try')}?move={changed['id']}")
            messages.success(request, f"{changed['name']} is kept in the draft.")
            return redirect(f"{crumbs[1].href}#move-{spot.path[-1]}")
    return editor.render("move", form=form, spot=spot, crumbs=crumbs, noted=noted, faults=editor.faults(spot.path))


def _follow_name(move: Data, data: Data) -> Data:
    """A pasted move that is renamed takes a new id, unless more than playbooks already point to the old one."""
    old, books = move["id"], data.get("playbooks", [])
    if json.dumps(data | {"playbooks": []}).count(json.dumps(old)) > 1:
        return data
    move["id"] = new_id(move["name"], {each["id"] for each in data["moves"]} - {old}, "move")
    for book in books:
        for key in {"moves", "later_moves"} & book.keys():
            book[key] = [move["id"] if name == old else name for name in book[key]]
    return data
