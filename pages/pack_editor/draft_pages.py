"""The editor: a draft's front page, and a page for each part and list inside it."""

from dataclasses import dataclass

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns.access import memberships
from campaigns.models import Role
from pages.campaign.current_user import signed_in
from pages.common import refusals_as_messages, refusals_on
from pages.pack_editor import draft_paths, json_schema, labels
from pages.pack_editor.draft_paths import Spot
from pages.pack_editor.editor import Editor, Link, draft_view
from pages.pack_editor.part_form import PartForm
from play.pack_drafts import change_draft, save_draft
from rulebook.errors import Refusal
from rulebook.format.ids import new_id
from rulebook.format.validation import PackError

CHAPTERS = {
    "Moves and playbooks": ("moves", "playbooks", "bands", "modifier_cap"),
    "The character sheet": ("stats", "tracks", "ties", "conditions", "texts", "advancement"),
    "Harm": ("harm", "tags", "groups", "vehicles", "battle"),
    "The table": ("session", "optional_rules", "reference"),
}


@dataclass
class Row:
    link: Link
    action: str
    was: str


@dataclass
class Listing:
    """A list as it is shown, on its own page or on that of the part that holds it."""

    title: str
    help: str
    rows: list[Row]
    href: str
    noun: str
    kinds: dict[str, str]


@draft_view
def overview(request: HttpRequest, editor: Editor) -> HttpResponse:
    top = draft_paths.top(editor.data)
    chapters = {title: [_link(editor, top.child(name)) for name in names] for title, names in CHAPTERS.items()}
    return editor.render("draft", chapters=chapters, faults=editor.faults())


@require_POST
@login_required
def save(request: HttpRequest, draft_id: int) -> HttpResponse:
    try:
        draft = save_draft(signed_in(request), draft_id)
    except PackError as error:
        messages.error(request, f"Nothing was saved: {error.problems[0].message}.")
        return redirect("pack_draft", draft_id)
    version = draft.saved
    assert version
    messages.success(request, f"Saved {version}.")
    if draft.campaign_id and memberships(draft.owner).filter(campaign_id=draft.campaign_id, role=Role.GM).exists():
        return redirect(f"{reverse('campaign_pack_switch', args=[draft.campaign_id])}?to={version.pk}")
    if request.POST.get("then") == "play":
        return redirect(f"{reverse('campaign_new')}?pack={version.pk}")
    return redirect("pack", version.pk)


@require_POST
@draft_view
def discard(request: HttpRequest, editor: Editor) -> HttpResponse:
    editor.draft.delete()
    messages.success(request, "The draft was discarded.")
    return redirect("packs")


@draft_view
def part(request: HttpRequest, editor: Editor, where: str = "") -> HttpResponse:
    spot = draft_paths.find(editor.data, where, request.GET.get("kind", ""))
    if "discriminator" in spot.schema and spot.parent:
        return redirect(editor.href(spot.parent))
    if request.POST.get("action"):
        with refusals_as_messages(request):
            return redirect(_arrange(editor, spot, request.POST["action"]))
        return redirect(_above(editor, spot))
    page = {"spot": spot, "crumbs": editor.crumbs(spot), "faults": editor.faults(spot.path) if spot.path else []}
    page["help"] = _help(spot)
    if spot.shape == "list":
        return editor.render("list", listing=_listing(editor, spot), **page)
    if spot.shape == "keyed":
        return editor.render("keyed", rows=_rows(editor, spot), keys=_keys(spot), **page)
    form = PartForm(spot, editor.pack, request.POST if request.method == "POST" else None)
    inner = spot.children() if spot.path else []
    if form.is_valid():
        with refusals_on(form):
            try:
                editor.check_fresh(spot.fingerprint)
                change_draft(editor.draft, spot.replaced(form.part()))
            except PackError as error:
                form.show(error)
            else:
                messages.success(request, "Kept in the draft.")
                return redirect(editor.url("pack_part", spot.where) if spot.is_new and inner else _above(editor, spot))
    inner = [] if spot.is_new else inner
    lists = [_listing(editor, each) for each in inner if each.shape == "list"]
    parts = [_link(editor, each) for each in inner if each.shape != "list"]
    return editor.render("part", form=form, lists=lists, parts=parts, back=_above(editor, spot), **page)


def _above(editor: Editor, spot: Spot) -> str:
    """The page that shows this spot among others."""
    above = spot.parent
    if above and above.shape == "list" and len(above.path) > 1 and above.parent and above.parent.shape == "part":
        above = above.parent
    return editor.url("pack_part", above.where) if above and above.path else editor.url("pack_draft")


def _arrange(editor: Editor, spot: Spot, action: str) -> str:
    """Remove a part, move it up its list, or add a key. Returns where to go next."""
    editor.check_fresh(spot.fingerprint)
    index = spot.path[-1] if spot.path else None
    if action == "add" and spot.shape == "keyed":
        keys, typed = _keys(spot), editor.request.POST.get("key", "")
        key = new_id(typed, {*(spot.value or ()), "options"}, "list") if keys is None else typed
        if keys is not None and key not in keys:
            raise Refusal("Pick one of those offered.")
        empty: object = [] if json_schema.inside(spot.schema).get("type") == "array" else {}
        change_draft(editor.draft, spot.replaced((spot.value or {}) | {key: empty}))
        return editor.url("pack_part", f"{spot.where}/{key}")
    if action == "up" and spot.parent and isinstance(index, int) and index and not spot.is_new:
        items = list(spot.parent.value)
        items[index - 1], items[index] = items[index], items[index - 1]
        change_draft(editor.draft, spot.parent.replaced(items))
    elif action == "remove" and spot.is_optional:
        faults = len(editor.faults())
        try:
            change_draft(editor.draft, spot.replaced(None))
        except PackError:
            raise Refusal("That list needs at least one entry. Add another before you remove this one.") from None
        if len(Editor(editor.request, editor.draft).faults()) > faults:
            messages.warning(
                editor.request,
                f"Other rules relied on “{spot.title}”. The draft’s front page lists what to mend before you save.",
            )
    return _above(editor, spot)


def _help(spot: Spot) -> str:
    if spot.parent and spot.parent.shape == "part":
        return labels.help_for(spot.parent.model, str(spot.path[-1]), spot.schema)
    return labels.help_for(spot.model, "", spot.schema)


def _link(editor: Editor, spot: Spot) -> Link:
    note = (
        f"Not used. {_help(spot)}" if spot.is_new else spot.summary or ("In use." if spot.is_optional else _help(spot))
    )
    return Link(editor.href(spot), spot.title, note)


def _rows(editor: Editor, spot: Spot) -> list[Row]:
    return [
        Row(Link(editor.href(each), each.title, each.summary), editor.url("pack_part", each.where), each.fingerprint)
        for each in spot.children()
    ]


def _listing(editor: Editor, spot: Spot) -> Listing:
    new = spot.child(draft_paths.NEW)
    kinds = json_schema.kinds_of(new.schema)
    named = {kind: labels.title({}, {"do": kind}) for kind in (*labels.EFFECTS, *kinds) if kind in kinds}
    href = editor.href(new) if new.model == "Move" else editor.url("pack_part", f"{spot.where}/{draft_paths.NEW}")
    return Listing(spot.title, _help(spot), _rows(editor, spot), href, labels.noun(new.schema), named)


def _keys(spot: Spot) -> dict[str, str] | None:
    """The keys that a mapping may still take, or None where the GM names them."""
    fixed = spot.schema.get("propertyNames", {}).get("enum")
    keys = {key: labels.choice(key) for key in fixed} if fixed else draft_paths.band_names(spot)
    return {key: name for key, name in keys.items() if key not in (spot.value or ())} if keys else None
