"""Pasting or uploading rules, and reviewing what was read."""

from dataclasses import dataclass
from itertools import chain

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts import limits
from campaigns import form_text
from pages.campaign.current_user import signed_in
from pages.campaign.reference.entries import Entry
from pages.campaign.reference.moves import move_entry
from pages.common import number_in, refusals_as_messages, refusals_on
from pages.pack_editor import labels
from pages.pack_editor.draft_paths import Data
from pages.pack_editor.editor import Editor, draft_view
from pages.pack_editor.fields import ManyFiles, Words
from play.pack_drafts import change_draft, import_draft
from rulebook.errors import Refusal
from rulebook.format.ids import new_id
from rulebook.format.moves import Move
from rulebook.format.pack import Pack
from rulebook.importers.drafts import FOOTER, HEADING
from rulebook.importers.files import MOST_BYTES
from rulebook.names import fold

_PICKERS = {"mover": "the player", "gm": "the GM", "target": "the target", "ally": "the ally"}


class ImportForm(forms.Form):
    name = Words(required=True, max_length=200, label="The game’s name")
    text = Words(
        rows=14, strip=False, label="Paste the rules", help_text="Straight from a forum post, a PDF or your notes."
    )
    uploads = ManyFiles(
        required=False,
        allow_empty_file=True,
        label="Or upload files",
        help_text="Text, or Foundry VTT’s JSON, .db and TOML files, singly or zipped. Up to 5 MB in all.",
    )


@dataclass
class Reviewed:
    index: int
    id: str
    entry: Entry
    does: list[str]
    playbooks: list[str]
    noted: Data


@login_required
def paste(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        with refusals_on(form):
            text, uploads = form.cleaned_data["text"], form.cleaned_data["uploads"]
            if not (text.strip() or uploads):
                raise Refusal("Paste some rules, or choose a file.", field="text")
            limits.spend("upload", user)
            pasted = [("The pasted text", text.encode())] if text.strip() else []
            files = chain(pasted, ((upload.name, upload.read(MOST_BYTES + 1)) for upload in uploads))
            return redirect(
                "pack_review", import_draft(user, form_text.name(form.cleaned_data["name"], most=200), files).pk
            )
    return render(request, "pack_editor/import.html", {"form": form})


@draft_view
def review(request: HttpRequest, editor: Editor) -> HttpResponse:
    if not editor.review:
        raise Http404
    if request.method == "POST":
        with refusals_as_messages(request):
            done = _act(editor)
            change_draft(editor.draft, editor.data, editor.review)
            messages.success(request, done)
            return redirect(editor.url("pack_review"))
        editor = Editor(request, editor.draft)
    pack = editor.pack
    moves = [
        Reviewed(
            index,
            move.id,
            move_entry(pack, move),
            _does(pack, move),
            [book.name for book in pack.playbooks if move.id in book.moves + book.later_moves],
            editor.review["moves"].get(move.id, {}),
        )
        for index, move in enumerate(pack.moves)
    ]
    left = list(enumerate(editor.review["unplaced"]))
    page = {
        "unplaced": [(place, passage) for place, passage in left if passage["reason"] not in (HEADING, FOOTER)],
        "trimmings": [(place, passage) for place, passage in left if passage["reason"] in (HEADING, FOOTER)],
    }
    doubted = [each for each in moves if each.noted.get("doubts")]
    return editor.render(
        "review", moves=moves, doubted=doubted, ticked=request.POST.getlist("move"), faults=editor.faults(), **page
    )


def _does(pack: Pack, move: Move) -> list[str]:
    """The numbers that were read, apart from the words that they were read from."""
    said = []
    results = [(band.span, move.results.get(band.id)) for band in pack.bands_of(move)[::-1]]
    for span, result in [*results, ("No roll", move.outcome)]:
        for effect in result.effects if result else ():
            if effect.do == "choose":
                said.append(f"{span}: {_PICKERS[effect.who]} {'may pick' if effect.may else 'picks'} {effect.count}")
            elif effect.do == "hold":
                said.append(f"{span}: hold {effect.amount}")
            elif effect.do == "bonus" and effect.alters == "roll":
                said.append(f"{span}: {effect.amount:+} {'when it applies' if effect.conditional else 'forward'}")
    return said


def _act(editor: Editor) -> str:
    post, data = editor.request.POST, editor.data
    if "keep" in post:
        return _keep(editor, number_in(post["keep"]))
    ticked = [move for move in data["moves"] if move["id"] in post.getlist("move")]
    if not ticked:
        raise Refusal("Tick the moves first.")
    ids = [move["id"] for move in ticked]
    counted = f"{len(ids)} move{'s' * (len(ids) > 1)}"
    name = form_text.line(post.get("playbook", ""), field="playbook", most=200) if post.get("action") == "group" else ""
    if post.get("action") == "group" and not name:
        raise Refusal("Give the playbook a name.")
    for book in data.get("playbooks", ()):
        for key in {"moves", "later_moves"} & book.keys():
            book[key] = [each for each in book[key] if each not in ids]
    if post.get("action") == "drop":
        data["moves"] = [move for move in data["moves"] if move["id"] not in ids]
        sources = (editor.review["moves"].pop(each)["source"] for each in ids if each in editor.review["moves"])
        editor.review["unplaced"] += [source | {"reason": "You left it out."} for source in sources]
        return f"Left out {counted}."
    for move in ticked:
        move["basic"] = not name
    if name:
        _group(data, name, ids, number_in(post.get("picks")))
    return f"Put {counted} in {name}." if name else f"Everyone now has {counted} that you ticked."


def _group(data: Data, name: str, ids: list[str], picks: int | None) -> None:
    books = data.setdefault("playbooks", [])
    book = next((book for book in books if fold(book["name"]) == fold(name)), None)
    if book is None:
        book = {"id": new_id(name, {each["id"] for each in books}, "playbook"), "name": name}
        books.append(book)
    listed = book.setdefault("moves" if picks is None else "later_moves", [])
    listed += ids
    if picks is not None:
        book["pick_moves"] = min(picks, len(listed))


def _keep(editor: Editor, place: int | None) -> str:
    unplaced = editor.review["unplaced"]
    if place is None or place >= len(unplaced) or unplaced[place].get("used"):
        raise Refusal("That passage has been placed already.")
    passage = unplaced[place]
    first, _, rest = passage["text"].strip().partition("\n")
    text = rest.strip() if rest and len(first) <= 70 else passage["text"]
    pages = [text[start : start + 10_000] for start in range(0, len(text), 10_000)]
    title = labels.shortened(first.strip("#*= ")) or "Notes"
    editor.data.setdefault("reference", []).extend({"title": title, "text": page} for page in pages)
    passage["used"] = "Kept in the rules reference."
    return f"“{title}” is now a page of the rules reference."
