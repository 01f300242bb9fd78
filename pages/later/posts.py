"""The page of one post that is kept for later: to write, change, preview, play or discard it."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from accounts.limits import spend
from campaigns.models import Member
from pages.common import add_refusal, gm_view, member_view, sent_data, status_for, viewing_as
from pages.later.forms import LaterPostForm
from pages.scene.composer import base_in, new_token, submission_key
from pages.scene.links import place_of_post
from pages.scene.preview_html import preview_html
from play import later_posts, later_scenes
from play.previews import GivesAway
from rulebook.errors import Refusal
from threads.access import access_post
from threads.drafts import ChangedElsewhere, version_of
from threads.later_posts import access_later_post, access_later_scene
from threads.models import LaterPost
from threads.post_store import find_submission


@gm_view
def new(request: HttpRequest, member: Member) -> HttpResponse:
    later = LaterPost(member=member)
    if scene_key := request.GET.get("scene"):
        later.scene = access_later_scene(member, scene_key)
    return _edit(request, member, later, is_letter="letter" in request.GET)


@member_view
def later_post(request: HttpRequest, member: Member, later_key: str) -> HttpResponse:
    if viewing_as(request):
        raise Http404
    try:
        later = access_later_post(member, later_key)
        if request.POST.get("do") == "discard":
            later_posts.discard(member=member, key=later.key)
            messages.success(request, "It is discarded.")
            return redirect(_back(member, later))
        if request.POST.get("do") == "unschedule":
            return _unschedule(request, member, later)
        return _edit(request, member, later, is_letter=bool(later.letter))
    except Http404:
        return _gone(request, member, later_key)


def _gone(request: HttpRequest, member: Member, key: str) -> HttpResponse:
    """Its time may have come while its page was open."""
    post = find_submission(member, key)
    text = request.POST.get("text", "")
    if text and request.POST.get("do") in ("save", "preview"):
        title = "It has been posted already" if post else "It is no longer kept for later"
        context = {"status": 409, "title": title, "advice": "Your changes were not saved.", "text": text}
        return render(request, "error.html", context, status=409)
    if post is None:
        raise Http404
    messages.info(request, "That has been posted already.")
    return redirect(place_of_post(access_post(member, post.pk)))


def _unschedule(request: HttpRequest, member: Member, later: LaterPost) -> HttpResponse:
    if later_posts.unschedule(member=member, key=later.key):
        messages.success(request, "It is no longer scheduled, and is your draft again.")
        return redirect(reverse("thread", args=[member.campaign_id, later.thread_id]) + "?last#composer")
    messages.success(request, "It is no longer scheduled, and waits here for you.")
    return redirect(_back(member, later))


def _edit(request: HttpRequest, member: Member, later: LaterPost, *, is_letter: bool) -> HttpResponse:
    form = LaterPostForm(member, later, sent_data(request), is_letter=is_letter)
    token = request.POST.get("token") or new_token()
    context: dict[str, Any] = {"told": "told" in request.POST, "was_refused": later.refusal}
    if form.is_valid():
        try:
            if request.POST.get("do") != "preview":
                return _save(request, member, later, form, token)
            spend("preview", request.user)
            tried = later_scenes.try_post(member=member, later=later_posts.reworded(member, later, form.wording()))
            context["previews"] = [(tried, tried.preview and preview_html(tried.preview))]
        except ChangedElsewhere as refusal:
            _offer_both_texts(form, access_later_post(member, later.key).text)
            form.add_error("text", f"{refusal.message} Both texts are here, with yours last. Trim them, and save.")
        except Refusal as refusal:
            context["told"] |= isinstance(refusal, GivesAway)
            add_refusal(form, refusal)
    context |= {"member": member, "later": later, "form": form, "token": token, "back": _back(member, later)}
    return render(request, "later/post.html", context, status=status_for(form))


def _save(request: HttpRequest, member: Member, later: LaterPost, form: LaterPostForm, token: str) -> HttpResponse:
    posts_now = request.POST.get("do") == "post" and later.pk is not None
    if posts_now:
        # Whatever time the form shows no longer matters.
        form.cleaned_data["due_at"] = ""
    wording = form.wording()
    told = "told" in request.POST
    if later.pk is None:
        key = submission_key(token, repr(wording))
        scene_key = later.scene.key if later.scene else ""
        later_posts.write_ahead(member=member, key=key, wording=wording, scene_key=scene_key, told=told)
    elif posts_now:
        post = later_posts.post_now(
            member=member, key=later.key, wording=wording, base=base_in(request.POST), told=told
        )
        return redirect(place_of_post(post))
    else:
        later_posts.change(member=member, key=later.key, wording=wording, base=base_in(request.POST), told=told)
    messages.success(request, "It is scheduled." if wording.due_at else "It is kept for later.")
    return redirect(_back(member, later))


def _offer_both_texts(form: LaterPostForm, stored: str) -> None:
    data = form.data.copy()  # type: ignore[attr-defined]
    data["text"] = f"{stored}\n\n{data['text']}"
    data["base"] = version_of(stored)
    form.data = data


def _back(member: Member, later: LaterPost) -> str:
    if later.scene:
        return reverse("later_scene", args=[member.campaign_id, later.scene.key])
    return reverse("later", args=[member.campaign_id])
