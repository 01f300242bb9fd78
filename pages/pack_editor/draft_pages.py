"""The editor: a draft's front page, and a page for each part and list inside it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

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
from pages.pack_editor.draft_paths import Data, DraftSpot
from pages.pack_editor.editor import Editor, EditorLink, draft_view, form_view
from pages.pack_editor.part_form import PartForm
from pages.pack_editor.sheet_forms import SectionForm, form_for
from play.pack_drafts import data_as_of, last_revision, save_draft
from rulebook.errors import Refusal
from rulebook.format.checks import Path
from rulebook.format.ids import new_id
from rulebook.format.validation import PackError

CHAPTERS = {
    "Moves and playbooks": ("moves", "move_groups", "playbooks", "bands", "modifier_cap"),
    "The character sheet": ("stats", "tracks", "ties", "conditions", "texts", "sections", "advancement"),
    "Harm": ("harm", "tags", "groups", "vehicles", "battle"),
    "The table": ("gm", "threat_kinds", "name_lists", "session", "optional_rules", "reference"),
}
# What the front page adds in one step, with the place of a new one and the query for its form.
_ADDITIONS = {
    "Playbook": ("playbooks", ""),
    "Move": ("moves", ""),
    "Stat": ("stats", ""),
    "Condition": ("conditions", ""),
    "Counter": ("sections", "?kind=counter"),
    "List": ("sections", "?kind=list"),
}
# Once one of these is added, nothing is left to add on a page of its own.
_WHOLE_IN_ONE_FORM = ("Stat", "Condition", "SheetSection")


@dataclass
class DraftListItem:
    """An item of a list. A form about it posts to `action`, with `was`. A button in another form names `where`."""

    link: EditorLink
    action: str
    was: str
    where: str = ""


@dataclass
class DraftList:
    """A list as it is shown, on its own page or on that of the part that holds it."""

    title: str
    help: str
    rows: list[DraftListItem]
    href: str
    noun: str
    kinds: dict[str, str]
    # The place of a new item.
    where: str = ""


@dataclass
class Inside:
    """What a part holds that has pages of its own."""

    parts: list[DraftListItem] = field(default_factory=list)
    lists: list[DraftList] = field(default_factory=list)


@draft_view
def overview(request: HttpRequest, editor: Editor) -> HttpResponse:
    top = draft_paths.top(editor.data)
    chapters = {}
    for title, names in CHAPTERS.items():
        chapters[title] = [_link(editor, top.child(name)) for name in names]
    additions = []
    for title, (name, query) in _ADDITIONS.items():
        additions.append(EditorLink(editor.href(top.child(name).child(draft_paths.NEW)) + query, title))
    return editor.render(
        "draft",
        chapters=chapters,
        additions=additions,
        playbooks=[EditorLink(editor.href(book), book.title) for book in top.child("playbooks").children()],
        faults=editor.faults(),
        undo_to=last_revision(editor.draft),
    )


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
    if seat := memberships(draft.owner).filter(campaign_id=draft.campaign_id or 0, role=Role.GM).first():
        address = f"{reverse('campaign_pack_switch', args=[seat.campaign_id])}?to={version.pk}"
        if draft.base_id == seat.campaign.pack_version_id:
            # The draft had all of the campaign's rules, so whatever it lacks now was taken out on purpose.
            address += "&plain=1"
        return redirect(address)
    if request.POST.get("then") == "play":
        return redirect(f"{reverse('campaign_new')}?pack={version.pk}")
    return redirect("pack", version.pk)


@require_POST
@draft_view
def discard(request: HttpRequest, editor: Editor) -> HttpResponse:
    editor.draft.delete()
    messages.success(request, "The draft was discarded.")
    return redirect("packs")


@require_POST
@form_view
def undo(request: HttpRequest, editor: Editor) -> HttpResponse:
    with refusals_as_messages(request):
        earlier = data_as_of(editor.draft, request.POST.get("to", ""))
        if earlier is None:
            raise Refusal("That change is too long ago to undo.")
        editor.keep_as_it_is(earlier)
        messages.success(request, "The last change was undone. Undo again to have it back.")
    return redirect(editor.url("pack_draft"))


@form_view
def part(request: HttpRequest, editor: Editor, where: str = "") -> HttpResponse:
    spot = draft_paths.find(editor.data, where, request.GET.get("kind", ""))
    # A new effect has no form until its kind has been picked, on its list's page.
    if "discriminator" in spot.schema and spot.parent:
        return redirect(editor.href(spot.parent))
    if spot.shape != "part" and request.POST.get("act"):
        with refusals_as_messages(request):
            _keep_arranged(editor, editor.data, request.POST["act"])
        return redirect(editor.href(spot))
    if action := request.POST.get("action"):
        with refusals_as_messages(request):
            if action == "add" and spot.shape == "keyed":
                return redirect(editor.url("pack_part", f"{spot.where}/{_add_key(editor, spot)}"))
            _keep_arranged(editor, editor.data, f"{action} {spot.where}")
        return redirect(_above(editor, spot))
    if spot.shape == "part":
        return _form_page(request, editor, spot)
    if then := request.POST.get("then"):
        return redirect(_onward(editor, then))
    if spot.shape == "list":
        return _render(editor, "list", spot, listing=_listing(editor, spot))
    return _render(editor, "keyed", spot, rows=_rows(editor, spot), keys=_keys(spot))


def _render(editor: Editor, template: str, spot: DraftSpot, **context: Any) -> HttpResponse:
    faults = editor.faults(spot.path) if spot.path else []
    return editor.render(template, spot=spot, crumbs=editor.crumbs(spot), faults=faults, help=_help(spot), **context)


def _form_page(request: HttpRequest, editor: Editor, spot: DraftSpot) -> HttpResponse:
    """Every button on it keeps the form first, so that none loses what was typed."""
    form = form_for(spot, editor.pack, editor.posted, kind=request.GET.get("kind", ""))
    # The pack's own lists and parts are on the draft's front page.
    children = spot.children() if spot.path else []
    if form.is_valid() and not editor.only_redraws:
        with refusals_on(form):
            try:
                return redirect(_keep_form(editor, form, has_more=bool(children)))
            except PackError as error:
                form.show(error)
    usual = Inside()
    rare = Inside()
    for child in [] if spot.is_new else children:
        key = str(child.path[-1])
        # Of the kinds of section, only a list has options.
        if spot.model == "SheetSection" and not child.value:
            continue
        is_rare = spot.model == "SheetSection" or (not child.value and labels.is_rare(spot.model, key))
        inside = rare if is_rare else usual
        if child.shape == "list":
            inside.lists.append(_listing(editor, child))
        else:
            inside.parts.append(_item(editor, child, _link(editor, child)))
    new_kind = form.kind if isinstance(form, SectionForm) else ""
    back = _above(editor, spot)
    return _render(editor, "part", spot, form=form, usual=usual, rare=rare, back=back, new_kind=new_kind)


def _keep_form(editor: Editor, form: PartForm, *, has_more: bool) -> str:
    """Returns where to go next."""
    spot = form.spot
    posted = editor.request.POST
    data = editor.data
    changed = []
    if spot.is_new or form.has_changed():
        data = spot.replaced(form.part())
        changed = [(spot.path, form.before())] if spot.value else []
    if posted.get("act"):
        _keep_arranged(editor, data, posted["act"], changed)
        return editor.url("pack_part", spot.where)
    editor.keep(data, changed=changed)
    if spot.is_new or form.has_changed():
        messages.success(editor.request, "Kept in the draft.")
    if posted.get("then"):
        return _onward(editor, posted["then"])
    if spot.is_new and has_more and spot.model not in _WHOLE_IN_ONE_FORM:
        return editor.url("pack_part", spot.where)
    if spot.is_new and len(spot.path) == 2 and spot.model in _WHOLE_IN_ONE_FORM:
        return editor.url("pack_draft")
    return _above(editor, spot)


def _onward(editor: Editor, where: str) -> str:
    """The page that a button leads to. For a new effect, its kind was picked beside the button."""
    kind = editor.request.POST.get(f"kind of {where}")
    address = editor.href_near(where)
    if kind:
        return f"{address}?{urlencode({'kind': kind})}"
    return address


def _above(editor: Editor, spot: DraftSpot) -> str:
    """The page that shows this spot among others."""
    above = spot.parent
    if above is None or not above.path:
        return editor.url("pack_draft")
    # A list inside a part is shown on that part's page. The pack's own lists have pages to themselves.
    holder = above.parent
    if above.shape == "list" and holder and holder.shape == "part" and holder.path:
        return editor.href(holder) if holder.model == "Playbook" else editor.url("pack_part", holder.where)
    return editor.url("pack_part", above.where)


def _keep_arranged(editor: Editor, data: Data, act: str, changed: Iterable[tuple[Path, Data]] = ()) -> None:
    """Keep the data with one part removed or moved up its list. `act` is such as "remove moves/3"."""
    action, _, where = act.partition(" ")
    spot = draft_paths.find(data, where)
    if action == "remove" and spot.is_optional:
        _remove(editor, spot, changed)
        return
    if action == "up" and spot.parent and not spot.is_new:
        index = spot.path[-1]
        if isinstance(index, int) and index > 0:
            items = list(spot.parent.value)
            items[index - 1], items[index] = items[index], items[index - 1]
            data = spot.parent.replaced(items)
    editor.keep(data, changed=changed)


def _add_key(editor: Editor, spot: DraftSpot) -> str:
    mapping = spot.value or {}
    offered = _keys(spot)
    key = editor.request.POST.get("key", "")
    if offered is None:
        # "options" is the name of a move's main list.
        key = new_id(key, {*mapping, "options"}, "list")
    elif key not in offered:
        raise Refusal("Pick one of those offered.")
    holds_lists = json_schema.inside(spot.schema).get("type") == "array"
    empty: object = [] if holds_lists else {}
    editor.keep(spot.replaced(mapping | {key: empty}))
    return key


def _remove(editor: Editor, spot: DraftSpot, changed: Iterable[tuple[Path, Data]]) -> None:
    faults_before = len(editor.faults())
    try:
        editor.keep(spot.replaced(None), changed=changed)
    except PackError:
        if spot.parent and len(spot.parent.value) > 1:
            raise
        raise Refusal("That list needs at least one entry. Add another before you remove this one.") from None
    if len(editor.faults()) > faults_before:
        messages.warning(
            editor.request,
            f"Other rules relied on “{spot.title}”. The draft’s front page lists what to mend, and can undo this.",
        )


def _help(spot: DraftSpot) -> str:
    if spot.parent and spot.parent.shape == "part":
        return labels.help_for(spot.parent.model, str(spot.path[-1]), spot.schema)
    return labels.help_for(spot.model, "", spot.schema)


def _link(editor: Editor, spot: DraftSpot) -> EditorLink:
    if spot.is_new:
        note = f"Not used. {_help(spot)}"
    elif spot.is_optional:
        note = spot.summary or "In use."
    else:
        note = spot.summary or _help(spot)
    return EditorLink(editor.href(spot), spot.title, note)


def _item(editor: Editor, spot: DraftSpot, link: EditorLink) -> DraftListItem:
    return DraftListItem(link, action=editor.url("pack_part", spot.where), was=editor.was, where=spot.where)


def _rows(editor: Editor, spot: DraftSpot) -> list[DraftListItem]:
    return [
        _item(editor, child, EditorLink(editor.href(child), child.title, child.summary)) for child in spot.children()
    ]


def _listing(editor: Editor, spot: DraftSpot) -> DraftList:
    new = spot.child(draft_paths.NEW)
    kinds = json_schema.kinds_of(new.schema)
    # Effects are offered in the order of `labels.EFFECTS`.
    kind_titles = {}
    for kind in (*labels.EFFECTS, *kinds):
        if kind in kinds:
            kind_titles[kind] = labels.title({}, {"do": kind})
    return DraftList(
        title=spot.title,
        help=_help(spot),
        rows=_rows(editor, spot),
        href=editor.href(new),
        noun=labels.noun(new.schema),
        kinds=kind_titles,
        where=f"{spot.where}/{draft_paths.NEW}",
    )


def _keys(spot: DraftSpot) -> dict[str, str] | None:
    """The keys that a mapping may still take, or None where the GM names them."""
    fixed = spot.schema.get("propertyNames", {}).get("enum")
    if fixed:
        keys = {key: labels.choice(key) for key in fixed}
    else:
        keys = draft_paths.band_names(spot)
    if not keys:
        return None
    used = spot.value or {}
    return {key: name for key, name in keys.items() if key not in used}
