"""Making a page, and writing on one."""

from typing import Any

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.models import Member
from pages.common import add_refusal, member_view, reword, sent_data, take_unsent
from pages.scene.composer import new_token, submission_key
from pages.scene.pictures import take_picture
from play import world
from rulebook.errors import Refusal
from threads.markup.whispers import with_picture
from threads.models import PageGroup, WorldPage
from threads.thread_changes import MOST_IN_TITLE
from threads.world import versions
from threads.world.access import access_page, can_write


class PageForm(forms.Form):
    """The text is not among its fields, since `play` checks that and the editor draws it."""

    name = forms.CharField(max_length=MOST_IN_TITLE, widget=forms.TextInput(attrs={"dir": "auto"}))
    # With these, a form that left the name or the group alone does not undo another person's change to them.
    name_was = forms.CharField(required=False, widget=forms.HiddenInput)
    group = forms.ChoiceField(choices=PageGroup.choices)
    group_was = forms.CharField(required=False, widget=forms.HiddenInput)
    hidden = forms.BooleanField(label="Hidden: only the GM sees it, until it is shown", required=False)

    def __init__(self, member: Member, page: WorldPage | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if page or not member.is_gm:
            del self.fields["hidden"]
        if page and page.persona:
            del self.fields["name"]
        reword(self, member.campaign)

    def if_changed(self, name: str) -> str | None:
        value: str | None = self.cleaned_data.get(name)
        return None if value == self.cleaned_data[f"{name}_was"] else value


@member_view
def page_new(request: HttpRequest, member: Member) -> HttpResponse:
    if not member.plays:
        raise Http404
    initial = {"name": request.GET.get("name", ""), "group": request.GET.get("group", PageGroup.PLACES)}
    form = PageForm(member, None, sent_data(request), initial=initial)
    return _editor(request, member, None, form, {"text": take_unsent(request, request.path)})


@member_view
def page_edit(request: HttpRequest, member: Member, page_token: str) -> HttpResponse:
    page = access_page(member, page_token)
    initial = {"name": page.name, "name_was": page.name, "group": page.group, "group_was": page.group}
    form = PageForm(member, page, sent_data(request), initial=initial)
    # A page that was locked meanwhile gives a player their text back, with the reason.
    if request.method == "POST" and member.plays:
        return _editor(request, member, page, form, {})
    if not can_write(member, page):
        raise Http404
    base = world.text_for(member, page)
    context: dict[str, Any] = {"base": base, "text": take_unsent(request, request.path) or base}
    if stamp := request.GET.get("version"):
        earlier = versions.versions(member, page, world.document_of(page))
        version = next((version for version in earlier if version.stamp == stamp), None)
        if version is None:
            raise Http404
        context |= {"text": version.text, "going_back": True}
    return _editor(request, member, page, form, context)


def _editor(
    request: HttpRequest, member: Member, page: WorldPage | None, form: PageForm, context: dict[str, Any]
) -> HttpResponse:
    context |= {"member": member, "page": page, "form": form, "token": new_token()}
    if request.method != "POST":
        return render(request, "world/edit.html", context)
    sent = request.POST
    context |= {"text": sent.get("text", ""), "base": sent.get("base", ""), "token": sent.get("token", "")}
    try:
        if request.FILES.get("picture"):
            context["text"] = with_picture(context["text"], take_picture(request, member))
        if "preview" in sent:
            name = page.name if page else sent.get("name", "")[:MOST_IN_TITLE]
            context["preview"] = world.preview(member=member, name=name, text=context["text"])
        elif form.is_valid():
            return redirect(_save(member, page, form, context))
    except Refusal as refusal:
        if isinstance(refusal, world.EditedMeanwhile):
            context |= {"text": refusal.text, "base": refusal.base}
        if refusal.field in ("text", "picture"):
            context["error"] = refusal.message
        else:
            add_refusal(form, refusal)
    return render(request, "world/edit.html", context, status=422 if form.errors or "error" in context else 200)


def _save(member: Member, page: WorldPage | None, form: PageForm, sent: dict[str, Any]) -> WorldPage:
    given = form.cleaned_data
    text = sent["text"]
    key = submission_key(sent["token"], f"{given}\n{text!r}") if sent["token"] else ""
    return world.submit_page(
        member=member,
        token=page.token if page else None,
        text=text,
        base=sent["base"],
        name=form.if_changed("name") if page else given["name"],
        group=form.if_changed("group") if page else given["group"],
        hidden=given.get("hidden", False),
        key=key,
    )
