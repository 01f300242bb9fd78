"""What can be done to a post. Each opens under the post with htmx, and on a page of its own without."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from campaigns.access import visible_personas
from campaigns.models import Member
from moves.card_html import with_inline_dice
from moves.cards import cards_for
from pages.common import campaign_view, is_htmx, member_view, number_in, refusals_as_messages, take_unsent
from pages.scene.composer import base_in, new_token, submission_key
from pages.scene.links import place_of_post, thread_url
from pages.scene.post_html import render_posts
from pages.scene.responses import plain, played
from pages.scene.stage import ThreadStage
from play import submissions, threads
from play.roll_readers import loose_secret_rolls
from rulebook.errors import Refusal
from threads import history, readers
from threads.access import access_post, can_delete, can_edit, can_reveal
from threads.drafts import ChangedElsewhere, get_draft, save_draft, version_of
from threads.markup import fill, to_text
from threads.models import Post
from threads.post_store import find_submission
from threads.post_views import show_posts

# In the Reveal form, this sets a roll's id apart from a part's number.
_ROLL = "roll-"


def show_tool(request: HttpRequest, member: Member, post: Post, name: str, context: dict[str, Any]) -> HttpResponse:
    context = context | {
        "member": member,
        "post": post,
        "tool": f"scene/tools/{name}.html",
        "back": place_of_post(post),
    }
    status = 422 if context.get("error") else 200
    if is_htmx(request):
        context["in_place"] = True
        context["text_first"] = "text" in context
        return render(request, "scene/_tool.html", context, status=status)
    views = show_posts(member, [post])
    context["shown"] = render_posts(request, ThreadStage(member, post.thread), views, live=False)[0]
    return render(request, "scene/tool.html", context, status=status)


def done(request: HttpRequest, post: Post) -> HttpResponse:
    if is_htmx(request):
        return played(HttpResponse(), show=post.pk)
    return redirect(place_of_post(post))


@member_view
def edit(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    post = access_post(member, post_id)
    if not can_edit(member, post):
        raise Http404
    if request.method != "POST":
        source = history.source_for_editing(member, post)
        context = {"text": take_unsent(request, request.path) or source, "base": version_of(source)}
        return show_tool(request, member, post, "edit", context)
    text = request.POST.get("text", "")
    try:
        submissions.submit_edit(member=member, post_id=post.pk, text=text, base=base_in(request.POST))
    except Refusal as refusal:
        context = {"text": text, "base": request.POST.get("base", ""), "error": refusal.message}
        if isinstance(refusal, ChangedElsewhere):
            # Once the writer has seen the other text, saving again replaces it.
            context["other_text"] = history.source_for_editing(member, post)
            context["base"] = version_of(context["other_text"])
        return show_tool(request, member, post, "edit", context)
    return done(request, post)


@member_view
def carry_on(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    post = access_post(member, post_id)
    if post.author_id != member.pk or post.deleted:
        raise Http404
    about_post = {
        "readers": readers.in_words(member, readers.readers_of(post)),
        "base": version_of(history.whole_source(post.parts.all())),
    }
    if request.method != "POST":
        context = about_post | {"text": take_unsent(request, request.path), "token": new_token()}
        return show_tool(request, member, post, "carry_on", context)
    text = request.POST.get("text", "")
    token = request.POST.get("token", "")
    key = submission_key(token, text)
    if "was_sent" in request.GET:
        # static/js/kept.js asks this of text that it kept, in case only the answer was lost.
        was_sent = find_submission(member, key)
        return HttpResponse(status=204 if was_sent else 200)
    try:
        submissions.submit_addition(member=member, post_id=post.pk, text=text, key=key, base=base_in(request.POST))
    except Refusal as refusal:
        context = about_post | {"text": text, "token": token, "error": refusal.message}
        if isinstance(refusal, submissions.CarriedOnMeanwhile):
            context["added"] = refusal.added
        return show_tool(request, member, post, "carry_on", context)
    return done(request, post)


@member_view
def delete(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    post = access_post(member, post_id)
    if request.method == "POST":
        return done(request, threads.delete_post(member=member, post_id=post.pk))
    if not can_delete(member, post):
        raise Http404
    return show_tool(request, member, post, "delete", {})


@member_view
def reveal(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    post = access_post(member, post_id)
    if not can_reveal(member, post):
        raise Http404
    error = ""
    if request.method == "POST":
        try:
            _reveal_chosen_part(member, post, request.POST)
            return done(request, post)
        except Refusal as refusal:
            error = refusal.message
    view = show_posts(member, [post])[0]
    players = visible_personas(member).filter(owner__isnull=False, retired_at=None).exclude(owner=post.author)
    secrets = [(str(part.number), part.label, to_text(fill(part.frame, {}))) for part in view.secrets]
    for card in loose_secret_rolls(view, cards_for(member, [post.pk]).get(post.pk, [])):
        secrets.append((f"{_ROLL}{card.id}", "Secret roll", card.sentence))
    return show_tool(request, member, post, "reveal", {"secrets": secrets, "players": players, "error": error})


def _reveal_chosen_part(member: Member, post: Post, form: QueryDict) -> None:
    chosen = form.get("number", "")
    number = number_in(chosen.removeprefix(_ROLL))
    if number is None:
        raise Refusal("Choose the part to reveal.")
    persona_ids = []
    if "everyone" not in form:
        # An id that can't be read becomes 0, which is refused. Left out, it could leave none, which means everyone.
        persona_ids = [number_in(text) or 0 for text in form.getlist("to")]
        if not persona_ids:
            raise Refusal("Tick who is to see it, or reveal it to everyone.")
    if chosen.startswith(_ROLL):
        threads.reveal_loose_roll(member=member, post_id=post.pk, roll_id=number, to=persona_ids)
    else:
        threads.reveal_part(member=member, post_id=post.pk, number=number, to=persona_ids)


@campaign_view
@require_safe
def earlier_versions(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    post = access_post(member, post_id)
    cards = cards_for(member, [post.pk]).get(post.pk, [])
    newest_first = with_inline_dice(history.history(member, post)[::-1], cards)
    return show_tool(request, member, post, "history", {"versions": newest_first})


@member_view
def quote(request: HttpRequest, member: Member, post_id: int) -> HttpResponse:
    """A script takes the markup and puts it in the composer. Without one, a button adds it to the draft."""
    post = access_post(member, post_id)
    markup = history.quote(member, post)
    if is_htmx(request):
        return plain(markup)
    if request.method != "POST":
        return show_tool(request, member, post, "quote", {"markup": markup})
    draft = get_draft(member, post.thread)
    with refusals_as_messages(request):
        if draft:
            text = f"{draft.text.rstrip()}\n\n{markup}".lstrip()
            save_draft(member, post.thread, text=text, persona_id=draft.persona_id, move=draft.move)
        else:
            save_draft(member, post.thread, text=markup)
    return redirect(f"{thread_url(post.thread)}?last#composer")
