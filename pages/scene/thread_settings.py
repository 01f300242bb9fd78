"""Starting a thread, its settings, and the X-card."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.access import visible_personas
from campaigns.models import Member
from campaigns.packs import pack_of
from pages.common import gm_view, member_view, refusals_as_messages, refusals_on, reword, sent_data
from pages.prose_fields import ProseField, ProseForm
from pages.scene.links import thread_url
from pages.scene.old_pages import to_page
from pages.ticks import Ticks
from play import threads
from threads.access import access_thread, can_manage
from threads.groups import chapters_known_to, current_chapter
from threads.models import Thread, ThreadKind
from threads.thread_changes import MOST_IN_CHAPTER, MOST_IN_TITLE, kinds_open_to

KINDS = {
    ThreadKind.SCENE: "Scene: in character, with moves and dice",
    ThreadKind.TALK: "Table talk: out of character",
    ThreadKind.REFERENCE: "A page of the world: setting, maps and notes",
    ThreadKind.ARCHIVE: "Archive page: old posts from elsewhere, where commands do nothing",
}

# The newest. The rest of a large cast are folded away.
NPCS_IN_SIGHT = 12


class ThreadForm(ProseForm):
    title = forms.CharField(max_length=MOST_IN_TITLE)
    chapter = forms.CharField(
        max_length=MOST_IN_CHAPTER,
        required=False,
        widget=forms.TextInput({"list": "chapters", "autocomplete": "off"}),
        help_text="Optional. Threads of one chapter are listed together. Others go under their session.",
    )
    note = ProseField(
        label="Where we are",
        help_text="Optional. It stays at the top of every page: the place, the hour, what is at stake.",
    )
    cast = forms.TypedMultipleChoiceField(
        coerce=int,
        required=False,
        widget=Ticks,
        help_text="Their players are told of new posts. Anyone who posts here joins it.",
    )
    limited = forms.BooleanField(label="Only the cast’s players and the GMs can see it", required=False)

    def __init__(self, member: Member, *args: Any, keeping: list[int] | None = None, **kwargs: Any) -> None:
        """`keeping` holds the personas that are in the cast already, who are listed even if they have retired."""
        super().__init__(*args, **kwargs)
        self.chapters = chapters_known_to(member)
        keeping = keeping or []
        personas = [persona for persona in visible_personas(member) if not persona.retired_at or persona.pk in keeping]
        # The players' characters come first.
        personas.sort(key=lambda persona: (persona.owner_id is None, persona.name.casefold()))
        choices = [(persona.pk, persona.name) for persona in personas]
        self.fields["cast"].choices = choices  # type: ignore[attr-defined]
        npc_ids = sorted(persona.pk for persona in personas if persona.owner_id is None)
        self.fields["cast"].widget.folded = set(npc_ids[:-NPCS_IN_SIGHT])
        if not personas:
            del self.fields["cast"]
        reword(self, member.campaign)


class NewThreadForm(ThreadForm):
    kind = forms.ChoiceField(widget=forms.RadioSelect)
    field_order = ("title", "kind")

    def __init__(self, member: Member, *args: Any, **kwargs: Any) -> None:
        super().__init__(member, *args, **kwargs)
        # Pages are made in the world. A form that still asks for one here is given it.
        kinds = [
            kind for kind in kinds_open_to(member) if kind != ThreadKind.REFERENCE or self.data.get("kind") == kind
        ]
        choices = [(kind.value, pack_of(member.campaign).worded(KINDS[kind])) for kind in kinds]
        self.fields["kind"].choices = choices  # type: ignore[attr-defined]


class ThreadSettingsForm(ThreadForm):
    pinned = forms.BooleanField(label="Pinned: listed first", required=False)
    closed = forms.BooleanField(
        label="Closed: nobody can post, and bonuses for this scene end",
        help_text="Closing or archiving a scene marks, for all to see, the XP and ties gained in private there.",
        required=False,
    )
    archived = forms.BooleanField(label="Archived: put away, but still there to read and search", required=False)

    def __init__(self, member: Member, thread: Thread, *args: Any) -> None:
        cast = list(thread.cast.values_list("pk", flat=True))
        initial = {
            "title": thread.title,
            "chapter": thread.chapter,
            "note": thread.note,
            "cast": cast,
            "limited": thread.is_limited,
            "pinned": thread.pinned,
            "closed": thread.closed,
            "archived": thread.archived,
        }
        super().__init__(member, *args, keeping=cast, initial=initial)
        if not member.is_gm:
            self.fields = {key: self.fields[key] for key in ("title", "chapter", "note")}
        elif thread.pair:
            self.fields = {name: field for name, field in self.fields.items() if name not in ("cast", "limited")}


@member_view
def thread_new(request: HttpRequest, member: Member) -> HttpResponse:
    if not member.plays:
        raise Http404
    if request.method != "POST" and request.GET.get("kind") == ThreadKind.REFERENCE:
        return redirect("world_new", member.campaign_id)
    initial = {"kind": request.GET.get("kind", ThreadKind.SCENE)}
    if initial["kind"] == ThreadKind.SCENE:
        initial["chapter"] = current_chapter(member)
    form = NewThreadForm(member, sent_data(request), initial=initial)
    if form.is_valid():
        with refusals_on(form):
            thread = threads.create_thread(member=member, **form.cleaned_data)
            return redirect(thread_url(thread))
    return render(request, "scene/thread_form.html", {"member": member, "form": form})


@member_view
def thread_settings(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    thread = access_thread(member, thread_id)
    if not can_manage(member, thread):
        raise Http404
    if request.method != "POST" and thread.kind == ThreadKind.REFERENCE:
        return to_page(member, thread.pk)
    form = ThreadSettingsForm(member, thread, sent_data(request))
    if form.is_valid():
        with refusals_on(form):
            threads.update_thread(member=member, thread_id=thread.pk, **form.cleaned_data)
            return redirect(thread_url(thread))
    return render(request, "scene/thread_form.html", {"member": member, "form": form, "thread": thread})


@member_view
def x_card(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    thread = access_thread(member, thread_id)
    if not member.plays:
        raise Http404
    if request.method != "POST":
        return render(request, "scene/x_card.html", {"member": member, "thread": thread})
    with refusals_as_messages(request):
        threads.play_x_card(member=member, thread_id=thread.pk)
    return redirect(f"{thread_url(thread)}?last#end")


@gm_view
@require_POST
def resume(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    thread = access_thread(member, thread_id)
    threads.resume_scene(member=member, thread_id=thread.pk)
    messages.success(request, "The scene is open again.")
    return redirect(thread_url(thread))
