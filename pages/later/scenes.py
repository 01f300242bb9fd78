"""The page of a scene that is written ahead."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.limits import spend
from campaigns.models import Member
from pages.common import add_refusal, gm_view, refusals_on, sent_data, status_for
from pages.scene.composer import new_token, submission_key
from pages.scene.links import thread_url
from pages.scene.preview_html import preview_html
from pages.scene.thread_settings import ThreadForm
from play import later_scenes
from play.previews import GivesAway
from rulebook.errors import Refusal
from threads.later_posts import access_later_scene


class LaterSceneForm(ThreadForm):
    # It joins whichever chapter is being played when it opens.
    chapter = None  # type: ignore[assignment]


@gm_view
def new(request: HttpRequest, member: Member) -> HttpResponse:
    form = LaterSceneForm(member, sent_data(request))
    token = request.POST.get("token") or new_token()
    if form.is_valid():
        with refusals_on(form):
            key = submission_key(token, form.cleaned_data["title"])
            later_scenes.save_scene(member=member, key=key, **form.cleaned_data)
            return redirect("later_scene", member.campaign_id, key)
    context = {"member": member, "form": form, "token": token}
    return render(request, "later/scene.html", context, status=status_for(form))


@gm_view
def later_scene(request: HttpRequest, member: Member, scene_key: str) -> HttpResponse:
    scene = access_later_scene(member, scene_key)
    if scene.opened:
        return redirect(thread_url(scene.opened))
    pressed = request.POST.get("do")
    if pressed == "discard":
        later_scenes.discard_scene(member=member, key=scene.key)
        messages.success(request, "The scene is discarded.")
        return redirect("later", member.campaign_id)
    cast = later_scenes.cast_of(member, scene)
    initial = {"title": scene.title, "note": scene.note, "cast": cast, "limited": scene.limited}
    form = LaterSceneForm(member, sent_data(request), keeping=cast, initial=initial)
    context: dict[str, Any] = {"member": member, "form": form, "told": "told" in request.POST}
    if form.is_valid():
        try:
            scene = later_scenes.save_scene(member=member, key=scene.key, **form.cleaned_data)
            if pressed == "open":
                thread = later_scenes.open_scene(member=member, key=scene.key, told=context["told"])
                return redirect(thread_url(thread))
            if pressed != "preview":
                messages.success(request, "The scene is saved.")
                return redirect(request.path)
            spend("preview", request.user)
            tries = later_scenes.try_scene(member=member, scene=scene)
            context["previews"] = [(tried, tried.preview and preview_html(tried.preview)) for tried in tries]
        except Refusal as refusal:
            context["told"] |= isinstance(refusal, GivesAway)
            add_refusal(form, refusal)
    context |= {"scene": scene, "openers": scene.posts.select_related("persona").order_by("pk")}
    return render(request, "later/scene.html", context, status=status_for(form))
